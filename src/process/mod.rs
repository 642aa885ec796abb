//! Process control: the one seam between the harness and the operating system.
//! All platform code that runs programs, and all `unsafe`, is below here.

mod capture;
mod interrupt;
#[cfg(all(target_os = "linux", any(target_arch = "x86_64", target_arch = "aarch64")))]
mod linux;
#[cfg(target_os = "macos")]
mod macos;
mod meter;
mod piped;
mod portable;
#[cfg(unix)]
mod unix;
#[cfg(windows)]
mod windows;

cfg_select! {
    all(target_os = "linux", any(target_arch = "x86_64", target_arch = "aarch64")) => {
        use linux as native;
        use unix as system;
    }
    target_os = "macos" => { use {macos as native, unix as system}; }
    windows => { use {windows as native, windows as system}; }
    _ => { use {portable as native, unix as system}; }
}

use std::{ffi::OsString, io, sync::LazyLock, time::Duration};

use serde::{Deserialize, Serialize};
use yut_core::{
    findings::Gap,
    run::{Stop, Usage},
};

pub(crate) use interrupt::Interrupt;
pub(crate) use native::prepare;
pub(crate) use system::{is_executable, make_runnable, shell_command, signal_name};
#[cfg(windows)]
pub(crate) use windows::short_path;

/// Far more than a JVM or a compiler uses.
pub(crate) const MOST_THREADS: usize = 512;
/// Deep recursion works, while endless recursion is a crash and not MLE.
#[cfg_attr(not(any(windows, target_os = "linux")), allow(dead_code))]
const STACK: u64 = 256 << 20;

#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
pub(crate) struct Limits {
    pub cpu: Duration,
    /// Resident bytes.
    pub memory: Option<u64>,
    /// Bytes of standard output.
    pub output: usize,
}

impl Limits {
    /// How long a program may spend asleep or blocked.
    fn most_idle(&self) -> Duration {
        self.cpu.mul_f32(1.5) + Duration::from_millis(500)
    }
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
    /// By a signal or, on Windows, an exception.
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
