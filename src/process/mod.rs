//! Process control: the one seam between the harness and the operating system.
//! All platform code that runs programs, and all `unsafe`, is below here.

#[cfg(all(target_os = "linux", any(target_arch = "x86_64", target_arch = "aarch64")))]
#[path = "linux/mod.rs"]
mod native;
#[cfg(not(all(target_os = "linux", any(target_arch = "x86_64", target_arch = "aarch64"))))]
use portable as native;
mod capture;
mod interrupt;
mod portable;

use std::{ffi::OsString, fs, io, path::Path, sync::LazyLock, time::Duration};

use serde::{Deserialize, Serialize};

pub(crate) use interrupt::Interrupt;
pub(crate) use native::supervise_if_asked;

use crate::{
    messages::{Gap, Signal},
    run::{Stop, Usage},
};

/// Far more than a JVM or a compiler uses.
pub(crate) const MOST_THREADS: usize = 512;

#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
pub(crate) struct Limits {
    pub cpu: Duration,
    /// Resident bytes.
    pub memory: Option<u64>,
    /// Bytes of standard output.
    pub output: usize,
}

/// What an untrusted program may reach.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub(crate) struct Confinement {
    /// Beyond the system's own programs and libraries.
    pub readable: Vec<OsString>,
    /// A compiler may start processes and write in its working folder; a run may do neither.
    pub compiling: bool,
}

/// A command, to be run any number of times.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub(crate) struct Job {
    /// The program's path, then its arguments.
    pub command: Vec<OsString>,
    /// Added to the harness's environment, or all there is when confined.
    pub environment: Vec<(OsString, OsString)>,
    /// A folder and a judge's stack, for anything but the user's own command.
    pub folder: Option<OsString>,
    pub limits: Limits,
    /// The time limit starts afresh with each line of output.
    pub limit_per_line: bool,
    /// The program stays for the next run. Each run hands it a line, and ends when it prints one.
    pub resident: bool,
    pub confinement: Option<Confinement>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Limit {
    Cpu,
    Wall,
    Memory,
    Output,
    Threads,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum End {
    Exited(i32),
    Signalled(i32),
    Exceeded(Limit),
}

#[derive(Debug)]
pub(crate) struct Finished {
    pub end: End,
    pub usage: Usage,
    pub stdout: Vec<u8>,
    /// Only its two ends, if it was long.
    pub stderr: Vec<u8>,
    /// Whether it read from the standard input that it was handed.
    pub read_input: bool,
}

impl Finished {
    /// A resident program's line. Its cost is not measured.
    fn answer(stdout: Vec<u8>) -> Finished {
        Finished {
            end: End::Exited(0),
            usage: Usage::default(),
            stdout,
            stderr: Vec::new(),
            read_input: true,
        }
    }
}

/// Runs one job, from any number of threads.
pub(crate) trait Runner: Send + Sync {
    /// `None` means that `stop` ended the run. No process outlives the call, but for a
    /// resident one, which ends with the runner.
    fn run(&self, input: &[u8], stop: Stop) -> io::Result<Option<Finished>>;
}

fn portable_chosen() -> bool {
    static CHOSEN: LazyLock<bool> =
        LazyLock::new(|| std::env::var_os("YUT_RUNNER").is_some_and(|name| name == "portable"));
    *CHOSEN
}

pub(crate) fn runner(job: Job) -> Box<dyn Runner> {
    if portable_chosen() { portable::runner(job) } else { native::runner(job) }
}

pub(crate) fn can_confine() -> bool {
    native::CONFINES && !portable_chosen()
}

/// What the sandbox cannot do on this system, if anything.
pub(crate) fn missing_protection() -> Vec<Gap> {
    if portable_chosen() { portable::missing_protection() } else { native::missing_protection() }
}

/// The words that hand a command line to the system's shell.
pub(crate) fn shell_command(line: &str) -> [&str; 3] {
    if cfg!(windows) { ["cmd", "/C", line] } else { ["/bin/sh", "-c", line] }
}

/// Whether the system would try to run this file.
pub(crate) fn is_executable(path: &Path) -> bool {
    #[cfg(unix)]
    return fs::metadata(path)
        .is_ok_and(|file| std::os::unix::fs::MetadataExt::mode(&file) & 0o111 != 0);
    #[cfg(not(unix))]
    path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("exe"))
}

/// A confined linker may not change modes, so its output is marked from outside.
pub(crate) fn make_executable(path: &Path) -> io::Result<()> {
    #[cfg(unix)]
    let permissions = std::os::unix::fs::PermissionsExt::from_mode(0o700);
    #[cfg(not(unix))]
    let permissions = fs::metadata(path)?.permissions();
    fs::set_permissions(path, permissions)
}

/// A signal's name, with its usual meaning in a contestant's program.
pub(crate) fn signal_name(signal: i32) -> Signal {
    #[cfg(unix)]
    let name = match signal {
        libc::SIGSEGV => return Signal::BadAddress,
        libc::SIGABRT => return Signal::Abort,
        libc::SIGFPE => return Signal::Division,
        libc::SIGILL => return Signal::BadInstruction,
        libc::SIGXFSZ => return Signal::FileSize,
        libc::SIGSYS => return Signal::Forbidden,
        _ => signal_hook::low_level::signal_name(signal),
    };
    #[cfg(not(unix))]
    let name: Option<&str> = None;
    name.map_or(Signal::Numbered { number: signal }, |name| Signal::Named { name: name.into() })
}
