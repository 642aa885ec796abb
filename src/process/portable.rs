//! The runner for any system: wall-time and output limits, and no confinement.

use std::{
    io::{self, Read, Seek, Write},
    process::{Child, Command, ExitStatus, Stdio},
    sync::mpsc::{self, RecvTimeoutError, SyncSender},
    thread,
    time::{Duration, Instant},
};

use super::{End, Finished, Job, Limit, Runner, capture::Capture};
use crate::{
    messages::Gap,
    run::{Stop, Usage},
};

#[cfg_attr(target_os = "linux", allow(dead_code))]
pub(super) const CONFINES: bool = false;

struct Portable(Job);

pub(super) fn runner(job: Job) -> Box<dyn Runner> {
    Box::new(Portable(job))
}

pub(super) fn missing_protection() -> Vec<Gap> {
    vec![Gap::Portable]
}

/// This runner needs no second process.
#[cfg_attr(target_os = "linux", allow(dead_code))]
pub(crate) fn supervise_if_asked() {}

const STDOUT: usize = 0;
const STDERR: usize = 1;
const TICK: Duration = Duration::from_millis(10);
/// How long to wait for pipes that a stray descendant may be holding open.
const LAST_OUTPUT: Duration = Duration::from_secs(1);

impl Runner for Portable {
    fn run(&self, input: &[u8], stop: Stop) -> io::Result<Option<Finished>> {
        let job = &self.0;
        // A judge's standard input is a file, which programs size, seek and map.
        let mut stdin = tempfile::tempfile()?;
        stdin.write_all(input)?;
        stdin.rewind()?;
        let mut child = command(job).stdin(stdin.try_clone()?).spawn()?;
        let (sender, pieces) = mpsc::sync_channel(4);
        forward(child.stdout.take(), STDOUT, sender.clone());
        forward(child.stderr.take(), STDERR, sender);
        let mut captures = [Capture::stdout(job.limits.output), Capture::stderr()];
        let started = Instant::now();
        let mut counted_from = started;
        let end = loop {
            match pieces.recv_timeout(TICK) {
                Ok((stream, piece)) => {
                    if job.limit_per_line && stream == STDOUT && piece.contains(&b'\n') {
                        counted_from = Instant::now();
                    }
                    captures[stream].push(&piece);
                }
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => thread::sleep(TICK / 50),
            }
            if let Some(status) = child.try_wait()? {
                break Some(end_of(status));
            } else if counted_from.elapsed() > job.limits.cpu {
                break Some(End::Exceeded(Limit::Wall));
            } else if captures.iter().any(Capture::overflowed) {
                break Some(End::Exceeded(Limit::Output));
            } else if stop() {
                break None;
            }
        };
        let usage = Usage { time: started.elapsed(), memory: None };
        end_tree(&mut child)?;
        let deadline = Instant::now() + LAST_OUTPUT;
        while !captures.iter().any(Capture::overflowed)
            && let Some(left) = deadline.checked_duration_since(Instant::now())
            && let Ok((stream, piece)) = pieces.recv_timeout(left)
        {
            captures[stream].push(&piece);
        }
        let overflow =
            captures.iter().any(Capture::overflowed).then_some(End::Exceeded(Limit::Output));
        let [stdout, stderr] = captures.map(|capture| capture.bytes);
        // Ctrl-C may have reached the program too, and that is not its crash.
        let end = end.filter(|end| *end == End::Exited(0) || !stop());
        let read_input = stdin.stream_position()? > 0;
        Ok(end.map(|end| Finished {
            end: overflow.unwrap_or(end),
            usage,
            stdout,
            stderr,
            read_input,
        }))
    }
}

fn command(job: &Job) -> Command {
    let mut command = Command::new(&job.command[0]);
    // cmd.exe has quoting rules of its own, so its command line goes as typed.
    #[cfg(windows)]
    if let [_, switch, line] = &job.command[..]
        && switch == "/C"
    {
        std::os::windows::process::CommandExt::raw_arg(command.arg(switch), line);
    }
    if command.get_args().len() == 0 {
        command.args(&job.command[1..]);
    }
    command.envs(job.environment.iter().cloned());
    command.stdout(Stdio::piped()).stderr(Stdio::piped());
    if let Some(folder) = &job.folder {
        command.current_dir(folder);
    }
    #[cfg(unix)]
    std::os::unix::process::CommandExt::process_group(&mut command, 0);
    command
}

fn forward(
    pipe: Option<impl Read + Send + 'static>,
    stream: usize,
    to: SyncSender<(usize, Vec<u8>)>,
) {
    let Some(mut pipe) = pipe else { return };
    thread::spawn(move || {
        let mut buffer = [0; 1 << 14];
        while let Ok(read @ 1..) = pipe.read(&mut buffer) {
            if to.send((stream, buffer[..read].to_vec())).is_err() {
                break;
            }
        }
    });
}

pub(super) fn end_of(status: ExitStatus) -> End {
    #[cfg(unix)]
    if let Some(signal) = std::os::unix::process::ExitStatusExt::signal(&status) {
        return End::Signalled(signal);
    }
    End::Exited(status.code().unwrap_or(-1))
}

/// Ends the program and what it started. Failure means that they have gone already.
fn end_tree(child: &mut Child) -> io::Result<()> {
    #[cfg(unix)]
    {
        use rustix::process::{Pid, Signal, kill_process_group};
        kill_process_group(Pid::from_child(child), Signal::KILL).ok();
    }
    #[cfg(windows)]
    if child.try_wait()?.is_none() {
        Command::new("taskkill").args(["/T", "/F", "/PID", &child.id().to_string()]).output().ok();
    }
    child.kill().ok();
    child.wait().map(drop)
}
