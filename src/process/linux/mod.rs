//! The Linux runner. Each worker talks to a small *supervisor*, a second `yut` process that
//! starts and watches the program. That has three uses:
//!
//! - A seccomp filter is installed once and inherited, where one for each run would double its cost.
//! - A child's peak memory starts at its parent's size, and the harness may hold whole tables.
//! - It sees the harness go, even by `kill -9`, and ends the program and its descendants.

mod files;
mod meter;
mod procfs;
mod supervisor;
mod sys;
mod syscalls;
mod watch;
mod wire;

use std::{
    io::{self, BufReader},
    os::unix::process::CommandExt,
    process::{Child, ChildStdout, Command, Stdio},
    sync::Mutex,
    time::Duration,
};

use rustix::event::{PollFd, PollFlags};
use yut_core::{findings::Gap, run::Stop};

use super::{Finished, Job, Runner};

pub(crate) use supervisor::supervise_if_asked as prepare;

pub(super) const CONFINES: bool = true;
const STOP_CHECK: Duration = Duration::from_millis(20);

struct Pool {
    job: Job,
    idle: Mutex<Vec<Supervisor>>,
}

pub(super) fn runner(job: Job) -> Box<dyn Runner> {
    Box::new(Pool { job, idle: Mutex::default() })
}

pub(super) fn missing_protection() -> Vec<Gap> {
    let landlock = match sys::landlock_version() {
        0 => Some(Gap::Landlock),
        1 | 2 => Some(Gap::NewerLandlock),
        _ => None,
    };
    landlock.into_iter().chain((!sys::has_seccomp()).then_some(Gap::Seccomp)).collect()
}

impl Runner for Pool {
    fn run(&self, input: &[u8], stop: Stop) -> io::Result<Option<Finished>> {
        let idle = self.idle.lock().expect("no holder panics").pop();
        let mut supervisor = idle.map_or_else(|| Supervisor::start(&self.job), Ok)?;
        let finished = supervisor.run(input, stop)?;
        if finished.is_some() {
            self.idle.lock().expect("no holder panics").push(supervisor);
        }
        Ok(finished)
    }
}

struct Supervisor {
    process: Child,
    replies: Option<BufReader<ChildStdout>>,
}

impl Supervisor {
    fn start(job: &Job) -> io::Result<Self> {
        // This path still names the running binary after an upgrade has replaced its file.
        let mut process = Command::new("/proc/self/exe")
            .arg0("yut")
            .arg(supervisor::ARGUMENT)
            .process_group(0)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()?;
        let replies = process.stdout.take().map(BufReader::new);
        let mut supervisor = Supervisor { process, replies };
        supervisor.send(&serde_json::to_vec(job)?)?;
        Ok(supervisor)
    }

    fn send(&mut self, message: &[u8]) -> io::Result<()> {
        wire::send(self.process.stdin.as_mut().expect("open until dropped"), [message])
    }

    fn run(&mut self, input: &[u8], stop: Stop) -> io::Result<Option<Finished>> {
        // A supervisor that could not start has left its reason in the reply pipe.
        self.send(input).ok();
        let replies = self.replies.as_mut().expect("open until dropped");
        while !watch::poll(&mut [PollFd::new(replies.get_ref(), PollFlags::IN)], STOP_CHECK)? {
            if stop() {
                return Ok(None);
            }
        }
        wire::receive_result(replies).map(Some)
    }
}

impl Drop for Supervisor {
    fn drop(&mut self) {
        // Closing its pipes tells it to end the program and go; `wait` closes the other one.
        self.replies = None;
        self.process.wait().ok();
    }
}
