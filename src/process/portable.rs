//! The runner for any system: wall-time and output limits, and no confinement.

use std::{
    io::{self, Read, Seek, Write},
    process::{Child, Command, ExitStatus, Stdio},
    sync::{
        Mutex,
        mpsc::{self, Receiver, RecvTimeoutError, SyncSender},
    },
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

struct Portable {
    job: Job,
    /// Resident programs that are waiting for a line.
    residents: Mutex<Vec<Running>>,
}

pub(super) fn runner(job: Job) -> Box<dyn Runner> {
    Box::new(Portable { job, residents: Mutex::default() })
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
        if self.job.resident {
            return self.ask(input, stop);
        }
        // A judge's standard input is a file, which programs size, seek and map.
        let mut stdin = tempfile::tempfile()?;
        stdin.write_all(input)?;
        stdin.rewind()?;
        let mut running = Running::start(&self.job, stdin.try_clone()?.into())?;
        let pause = running.attend(&self.job, stop)?;
        let finished = running.end(pause, stop)?;
        let read_input = stdin.stream_position()? > 0;
        Ok(finished.map(|finished| Finished { read_input, ..finished }))
    }
}

impl Portable {
    fn ask(&self, line: &[u8], stop: Stop) -> io::Result<Option<Finished>> {
        let idle = self.residents.lock().expect("no holder panics").pop();
        let mut running = idle.map_or_else(|| Running::start(&self.job, Stdio::piped()), Ok)?;
        running.child.stdin.as_mut().expect("it was piped").write_all(line)?;
        match running.attend(&self.job, stop)? {
            Pause::Answered => {
                let answer = Finished::answer(running.captures[STDOUT].take());
                self.residents.lock().expect("no holder panics").push(running);
                Ok(Some(answer))
            }
            other => running.end(other, stop),
        }
    }
}

/// A program that has been started. Dropping it ends it.
struct Running {
    child: Child,
    pieces: Receiver<(usize, Vec<u8>)>,
    captures: [Capture; 2],
    started: Instant,
    is_ended: bool,
}

/// Why a program is no longer attended to.
enum Pause {
    Ended(End),
    Answered,
    Stopped,
}

impl Running {
    fn start(job: &Job, stdin: Stdio) -> io::Result<Running> {
        let mut child = command(job).stdin(stdin).spawn()?;
        let (sender, pieces) = mpsc::sync_channel(4);
        forward(child.stdout.take(), STDOUT, sender.clone());
        forward(child.stderr.take(), STDERR, sender);
        let captures = [Capture::stdout(job.limits.output), Capture::stderr()];
        Ok(Running { child, pieces, captures, started: Instant::now(), is_ended: false })
    }

    fn overflowed(&self) -> bool {
        self.captures.iter().any(Capture::overflowed)
    }

    fn attend(&mut self, job: &Job, stop: Stop) -> io::Result<Pause> {
        let mut counted_from = Instant::now();
        loop {
            match self.pieces.recv_timeout(TICK) {
                Ok((stream, piece)) => {
                    self.captures[stream].push(&piece);
                    let line_ended = stream == STDOUT && piece.contains(&b'\n');
                    if line_ended && job.resident {
                        return Ok(Pause::Answered);
                    } else if line_ended && job.limit_per_line {
                        counted_from = Instant::now();
                    }
                }
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => thread::sleep(TICK / 50),
            }
            if let Some(status) = self.child.try_wait()? {
                return Ok(Pause::Ended(end_of(status)));
            } else if counted_from.elapsed() > job.limits.cpu {
                return Ok(Pause::Ended(End::Exceeded(Limit::Wall)));
            } else if self.overflowed() {
                return Ok(Pause::Ended(End::Exceeded(Limit::Output)));
            } else if stop() {
                return Ok(Pause::Stopped);
            }
        }
    }

    fn end(mut self, pause: Pause, stop: Stop) -> io::Result<Option<Finished>> {
        let usage = Usage { time: self.started.elapsed(), memory: None };
        self.is_ended = true;
        end_tree(&mut self.child)?;
        let deadline = Instant::now() + LAST_OUTPUT;
        while !self.overflowed()
            && let Some(left) = deadline.checked_duration_since(Instant::now())
            && let Ok((stream, piece)) = self.pieces.recv_timeout(left)
        {
            self.captures[stream].push(&piece);
        }
        let end = match pause {
            // Ctrl-C may have reached the program too, and that is not its crash.
            Pause::Ended(end) if end != End::Exited(0) && stop() => return Ok(None),
            Pause::Ended(_) if self.overflowed() => End::Exceeded(Limit::Output),
            Pause::Ended(end) => end,
            Pause::Answered | Pause::Stopped => return Ok(None),
        };
        let [stdout, stderr] = self.captures.each_mut().map(Capture::take);
        Ok(Some(Finished { end, usage, stdout, stderr, read_input: true }))
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        if !self.is_ended {
            end_tree(&mut self.child).ok();
        }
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
