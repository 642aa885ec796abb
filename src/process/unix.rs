//! What Linux and macOS share: process groups, signals and modes.

use std::{
    fs, io,
    os::unix::{
        fs::{MetadataExt, PermissionsExt},
        process::{CommandExt, ExitStatusExt},
    },
    path::Path,
    process::{Child, Command, ExitStatus},
};

use rustix::process::{Pid, WaitId, WaitIdOptions, kill_process_group, waitid};
use yut_core::{findings::Signal, run::Usage};

use super::{End, Job};

/// A program, and what it has started in its process group.
pub(super) struct Tree {
    pub child: Child,
}

impl Tree {
    pub fn start(command: &mut Command, _: &Job) -> io::Result<Tree> {
        Ok(Tree { child: command.process_group(0).spawn()? })
    }

    /// It stays unreaped, so that it can be measured, and its id is not given to another.
    pub fn has_ended(&mut self) -> io::Result<bool> {
        let options = WaitIdOptions::EXITED | WaitIdOptions::NOHANG | WaitIdOptions::NOWAIT;
        Ok(waitid(WaitId::Pid(Pid::from_child(&self.child)), options)?.is_some())
    }

    pub fn usage(&self) -> Option<Usage> {
        #[cfg(target_os = "macos")]
        return super::macos::usage(Pid::from_child(&self.child));
        #[cfg(not(target_os = "macos"))]
        None
    }

    pub fn end(&mut self) -> io::Result<End> {
        // Failure means that they have gone already.
        kill_process_group(Pid::from_child(&self.child), rustix::process::Signal::KILL).ok();
        self.child.kill().ok();
        self.child.wait().map(end_of)
    }
}

pub(super) fn command_of(job: &Job) -> Command {
    let mut command = Command::new(&job.command[0]);
    command.args(&job.command[1..]);
    command
}

pub(super) fn end_of(status: ExitStatus) -> End {
    status.signal().map_or(End::Exited(status.code().unwrap_or(-1)), End::Signalled)
}

/// The words that hand a command line to the system's shell.
pub(crate) fn shell_command(line: &str) -> [&str; 3] {
    ["/bin/sh", "-c", line]
}

/// Whether the system would try to run this file.
pub(crate) fn is_executable(path: &Path) -> bool {
    fs::metadata(path).is_ok_and(|file| file.mode() & 0o111 != 0)
}

/// A confined linker may not change modes, so its output is marked from outside.
pub(crate) fn make_runnable(built: &Path) -> io::Result<()> {
    fs::set_permissions(built, fs::Permissions::from_mode(0o700))
}

/// A signal's name, with its usual meaning in a contestant's program.
pub(crate) fn signal_name(signal: i32) -> Signal {
    match signal {
        libc::SIGSEGV => Signal::BadAddress,
        libc::SIGABRT => Signal::Abort,
        libc::SIGFPE => Signal::Division,
        libc::SIGILL => Signal::BadInstruction,
        libc::SIGXFSZ => Signal::FileSize,
        libc::SIGSYS => Signal::Forbidden,
        _ => signal_hook::low_level::signal_name(signal)
            .map_or(Signal::Numbered { number: signal }, |name| Signal::Named {
                name: name.into(),
            }),
    }
}
