//! Runs a program as our own child, with a thread for each of its pipes, and no confinement.

use std::{
    io::{self, Read, Seek, Write},
    process::Stdio,
    sync::{
        Mutex,
        mpsc::{self, Receiver, RecvTimeoutError, SyncSender},
    },
    thread,
    time::{Duration, Instant},
};

use yut_core::run::Stop;

use super::{
    End, Finished, Job, Limit, Runner,
    capture::Capture,
    meter::Meter,
    system::{self, Tree},
};

struct Piped {
    job: Job,
    is_metered: bool,
    /// Resident programs that are waiting for a line.
    residents: Mutex<Vec<Running>>,
}

/// Limits wall time, and measures no memory.
pub(super) fn by_the_clock(job: Job) -> Box<dyn Runner> {
    Box::new(Piped { job, is_metered: false, residents: Mutex::default() })
}

/// Limits CPU time and memory, as the system measures them.
#[cfg(any(windows, target_os = "macos"))]
pub(super) fn metered(job: Job) -> Box<dyn Runner> {
    Box::new(Piped { job, is_metered: true, residents: Mutex::default() })
}

const STDOUT: usize = 0;
const STDERR: usize = 1;
const TICK: Duration = Duration::from_millis(10);
/// How long to wait for pipes that a stray descendant may be holding open.
const LAST_OUTPUT: Duration = Duration::from_secs(1);

impl Runner for Piped {
    fn run(&self, input: &[u8], stop: Stop) -> io::Result<Option<Finished>> {
        if self.job.resident {
            return self.ask(input, stop);
        }
        // A judge's standard input is a file, which programs size, seek and map.
        let mut stdin = tempfile::tempfile()?;
        stdin.write_all(input)?;
        stdin.rewind()?;
        let mut running = Running::start(self, stdin.try_clone()?.into())?;
        let pause = running.attend(&self.job, stop)?;
        let finished = running.end(pause, stop)?;
        let read_input = stdin.stream_position()? > 0;
        Ok(finished.map(|finished| Finished { read_input, ..finished }))
    }
}

impl Piped {
    fn ask(&self, line: &[u8], stop: Stop) -> io::Result<Option<Finished>> {
        let idle = self.residents.lock().expect("no holder panics").pop();
        let mut running = idle.map_or_else(|| Running::start(self, Stdio::piped()), Ok)?;
        running.tree.child.stdin.as_mut().expect("it was piped").write_all(line)?;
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
    tree: Tree,
    pieces: Receiver<(usize, Vec<u8>)>,
    captures: [Capture; 2],
    meter: Meter,
    is_metered: bool,
    is_ended: bool,
}

/// Why a program is no longer attended to.
enum Pause {
    Ended,
    Broke(Limit),
    Answered,
    Stopped,
}

impl Running {
    fn start(Piped { job, is_metered, .. }: &Piped, stdin: Stdio) -> io::Result<Running> {
        let mut command = system::command_of(job);
        command.envs(job.environment.iter().cloned());
        command.stdin(stdin).stdout(Stdio::piped()).stderr(Stdio::piped());
        if let Some(folder) = &job.folder {
            command.current_dir(folder);
        }
        let mut tree = Tree::start(&mut command, job)?;
        let (sender, pieces) = mpsc::sync_channel(4);
        forward(tree.child.stdout.take(), STDOUT, sender.clone());
        forward(tree.child.stderr.take(), STDERR, sender);
        Ok(Running {
            tree,
            pieces,
            captures: [Capture::stdout(job.limits.output), Capture::stderr()],
            meter: Meter::new(job),
            is_metered: *is_metered,
            is_ended: false,
        })
    }

    fn broken_limit(&mut self) -> Option<Limit> {
        self.meter.check(self.is_metered.then(|| self.tree.usage()).flatten())
    }

    fn overflowed(&self) -> bool {
        self.captures.iter().any(Capture::overflowed)
    }

    fn attend(&mut self, job: &Job, stop: Stop) -> io::Result<Pause> {
        if job.resident {
            // It has been waiting for us since its last line.
            self.meter.line_printed();
        }
        let mut looked = Instant::now();
        loop {
            match self.pieces.recv_timeout(TICK) {
                Ok((stream, piece)) => {
                    self.captures[stream].push(&piece);
                    let line_ended = stream == STDOUT && piece.contains(&b'\n');
                    if line_ended && job.resident {
                        return Ok(Pause::Answered);
                    } else if line_ended {
                        self.meter.line_printed();
                    }
                }
                Err(RecvTimeoutError::Timeout) => {}
                Err(RecvTimeoutError::Disconnected) => thread::sleep(TICK / 50),
            }
            if looked.elapsed() >= TICK {
                looked = Instant::now();
                if let Some(limit) = self.broken_limit() {
                    return Ok(Pause::Broke(limit));
                }
            }
            if self.tree.has_ended()? {
                return Ok(Pause::Ended);
            } else if self.overflowed() {
                return Ok(Pause::Broke(Limit::Output));
            } else if stop() {
                return Ok(Pause::Stopped);
            }
        }
    }

    fn end(mut self, pause: Pause, stop: Stop) -> io::Result<Option<Finished>> {
        let (broken, usage) = (self.broken_limit(), self.meter.usage());
        self.is_ended = true;
        let end = self.tree.end()?;
        let deadline = Instant::now() + LAST_OUTPUT;
        while !self.overflowed()
            && let Some(left) = deadline.checked_duration_since(Instant::now())
            && let Ok((stream, piece)) = self.pieces.recv_timeout(left)
        {
            self.captures[stream].push(&piece);
        }
        let end = match pause {
            // Ctrl-C may have reached the program too, and that is not its crash.
            Pause::Ended if end != End::Exited(0) && stop() => return Ok(None),
            Pause::Ended if self.overflowed() => End::Exceeded(Limit::Output),
            // It did finish, even if we were late to see it.
            Pause::Ended => broken.filter(|&it| it != Limit::Wall).map_or(end, End::Exceeded),
            Pause::Broke(limit) => End::Exceeded(limit),
            Pause::Answered | Pause::Stopped => return Ok(None),
        };
        let [stdout, stderr] = self.captures.each_mut().map(Capture::take);
        Ok(Some(Finished { end, usage, stdout, stderr, read_input: true }))
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        if !self.is_ended {
            self.tree.end().ok();
        }
    }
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
