//! The Windows runner: the piped one, with each program in a Job Object.

mod crash;
mod job_object;
mod stack;

use std::{
    ffi::OsString,
    os::windows::{
        ffi::{OsStrExt, OsStringExt},
        process::CommandExt,
    },
    path::Path,
    process::Command,
};

use windows_sys::Win32::{
    Storage::FileSystem::GetShortPathNameW,
    System::Diagnostics::Debug::{
        SEM_FAILCRITICALERRORS, SEM_NOGPFAULTERRORBOX, SEM_NOOPENFILEERRORBOX, SetErrorMode,
    },
};
use yut_core::findings::Gap;

use super::Job;

pub(crate) use crash::signal_name;
pub(super) use job_object::Tree;
pub(crate) use stack::enlarge as make_runnable;
pub(super) use stack::runner;

pub(super) const CONFINES: bool = false;
const SHELL: [&str; 2] = ["cmd", "/C"];

pub(super) fn missing_protection() -> Vec<Gap> {
    vec![Gap::Windows]
}

/// Programs inherit this mode, so neither a crash nor a missing DLL waits for a click.
#[allow(unsafe_code)]
pub(crate) fn prepare() {
    // SAFETY: it takes no pointer, and only sets flags of this process.
    unsafe {
        SetErrorMode(SEM_FAILCRITICALERRORS | SEM_NOGPFAULTERRORBOX | SEM_NOOPENFILEERRORBOX)
    };
}

/// The old 8.3 form of a path, which every code page can spell, where the disk keeps one.
#[allow(unsafe_code)]
pub(crate) fn short_path(path: &Path) -> OsString {
    let (long, mut short) = (Vec::from_iter(path.as_os_str().encode_wide().chain([0])), [0; 1024]);
    // SAFETY: `long` ends in a zero, and no more is written to `short` than its length.
    let length =
        unsafe { GetShortPathNameW(long.as_ptr(), short.as_mut_ptr(), short.len() as u32) };
    short
        .get(..length as usize)
        .filter(|it| !it.is_empty())
        .map_or(path.into(), OsString::from_wide)
}

/// The words that hand a command line to the system's shell.
pub(crate) fn shell_command(line: &str) -> [&str; 3] {
    [SHELL[0], SHELL[1], line]
}

pub(super) fn command_of(job: &Job) -> Command {
    let mut command = Command::new(&job.command[0]);
    match &job.command[..] {
        // With /S, cmd takes off the outer quotes and reads the rest as typed. /D skips AutoRun.
        [shell, switch, line] if [shell, switch] == SHELL => {
            command.raw_arg(format!("/D /S /C \"{}\"", line.display()))
        }
        words => command.args(&words[1..]),
    };
    command
}

/// Whether the system would try to run this file.
pub(crate) fn is_executable(path: &Path) -> bool {
    crate::files::has_extension(path, &["exe"])
}
