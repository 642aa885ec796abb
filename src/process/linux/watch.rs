//! One run, from its start until nothing is left of it.

use std::{
    io::{self, PipeReader, PipeWriter, Read, Seek, Write},
    os::fd::{AsFd, BorrowedFd, OwnedFd},
    process::ExitStatus,
    time::Duration,
};

use rustix::{
    event::{PollFd, PollFlags, Timespec},
    io::{Errno, ioctl_fionbio},
    process::{Pid, WaitId, WaitIdOptions, WaitOptions, wait, waitid},
};
use yut_core::run::Usage;

use super::{
    meter::{Meter, TICK},
    procfs,
    sys::{self, Launcher},
};
use crate::process::{End, Finished, Job, Limit, capture::Capture, unix::end_of};

const BUSY_RETRIES: usize = 10;

/// Whether any descriptor became ready in time.
pub(super) fn poll(descriptors: &mut [PollFd], timeout: Duration) -> io::Result<bool> {
    match rustix::event::poll(descriptors, Timespec::try_from(timeout).ok().as_ref()) {
        Err(Errno::INTR) => Ok(false),
        ready => Ok(ready? > 0),
    }
}

struct Drain {
    pipe: Option<PipeReader>,
    capture: Capture,
}

impl Drain {
    fn new(pipe: PipeReader, capture: Capture) -> io::Result<Self> {
        ioctl_fionbio(&pipe, true)?;
        Ok(Drain { pipe: Some(pipe), capture })
    }

    /// Reads what is there, up to the limit. Says whether a line ended.
    fn read(&mut self) -> bool {
        let (mut buffer, mut line_ended) = ([0; 1 << 14], false);
        // A pipe holds four of these, and a fast writer must not keep us from the meter.
        for _ in 0..64 {
            let Some(pipe) = self.pipe.as_mut().filter(|_| !self.capture.overflowed()) else {
                break;
            };
            match pipe.read(&mut buffer) {
                Ok(read @ 1..) => {
                    self.capture.push(&buffer[..read]);
                    line_ended |= buffer[..read].contains(&b'\n');
                }
                Err(error) if error.kind() == io::ErrorKind::WouldBlock => break,
                _ => self.pipe = None,
            }
        }
        line_ended
    }
}

/// A program that has been started.
pub(super) struct Running<'a> {
    pid: Pid,
    exit_notice: Option<OwnedFd>,
    drains: [Drain; 2],
    meter: Meter<'a>,
    /// Our copies of the output pipes stay open, so that the end of the program wakes us only once.
    _outputs: [PipeWriter; 2],
}

/// Why a program is no longer attended to.
enum Pause {
    Ended,
    Broke(Limit),
    Answered,
}

/// Runs the job once. If `harness` closes, the program is killed at once.
pub(super) fn run(
    launcher: &mut Launcher,
    job: &Job,
    input: &[u8],
    harness: BorrowedFd,
) -> io::Result<Finished> {
    let mut stdin = launcher.input_file(input)?;
    let mut running = Running::start(launcher, job, stdin.as_fd())?;
    let pause = running.attend(job, harness);
    let finished = running.end(launcher, job, pause)?;
    Ok(Finished { read_input: stdin.stream_position()? > 0, ..finished })
}

/// A resident program, with the pipe to its standard input.
pub(super) type Resident<'a> = (Running<'a>, PipeWriter);

/// Hands a line to a resident program, which is started if need be, and waits for a line back.
pub(super) fn ask<'a>(
    resident: &mut Option<Resident<'a>>,
    launcher: &mut Launcher,
    job: &'a Job,
    line: &[u8],
    harness: BorrowedFd,
) -> io::Result<Finished> {
    let (mut running, mut to_stdin) = match resident.take() {
        Some(resident) => resident,
        None => {
            let (stdin, to_stdin) = io::pipe()?;
            ioctl_fionbio(&to_stdin, true)?;
            (Running::start(launcher, job, stdin.as_fd())?, to_stdin)
        }
    };
    match to_stdin.write_all(line).and_then(|()| running.attend(job, harness)) {
        Ok(Pause::Answered) => {
            let answer = Finished::answer(running.drains[0].capture.take());
            *resident = Some((running, to_stdin));
            Ok(answer)
        }
        other => running.end(launcher, job, other),
    }
}

impl<'a> Running<'a> {
    fn start(launcher: &mut Launcher, job: &'a Job, stdin: BorrowedFd) -> io::Result<Self> {
        let ((from_stdout, stdout), (from_stderr, stderr)) = (io::pipe()?, io::pipe()?);
        let drains = [
            Drain::new(from_stdout, Capture::stdout(job.limits.output))?,
            Drain::new(from_stderr, Capture::stderr())?,
        ];
        let mut spawn = || launcher.spawn([stdin, stdout.as_fd(), stderr.as_fd()]);
        let mut started = spawn();
        // A program just copied from the cache is held open by any process forked at that moment.
        for _ in 0..BUSY_RETRIES {
            if started
                .as_ref()
                .is_err_and(|error| error.kind() == io::ErrorKind::ExecutableFileBusy)
            {
                std::thread::sleep(TICK);
                started = spawn();
            }
        }
        let pid = started?;
        let (exit_notice, meter) = (launcher.exit_notice(pid), Meter::new(job, pid));
        Ok(Running { pid, exit_notice, drains, meter, _outputs: [stdout, stderr] })
    }

    /// Serves the program's pipes until it ends, breaks a limit or, if it is resident, answers.
    fn attend(&mut self, job: &Job, harness: BorrowedFd) -> io::Result<Pause> {
        let timeout = if self.exit_notice.is_some() { TICK } else { TICK / 10 };
        loop {
            let mut descriptors = vec![PollFd::new(&harness, PollFlags::empty())];
            descriptors
                .extend(self.exit_notice.iter().map(|notice| PollFd::new(notice, PollFlags::IN)));
            let outputs = self.drains.iter().flat_map(|drain| &drain.pipe);
            descriptors.extend(outputs.map(|pipe| PollFd::new(pipe, PollFlags::IN)));
            poll(&mut descriptors, timeout)?;
            if !descriptors[0].revents().is_empty() {
                return Err(io::ErrorKind::BrokenPipe.into());
            }
            let still_unreaped =
                WaitIdOptions::EXITED | WaitIdOptions::NOHANG | WaitIdOptions::NOWAIT;
            if waitid(WaitId::Pid(self.pid), still_unreaped)?.is_some() {
                return Ok(Pause::Ended);
            }
            let line_ended = self.drains[0].read();
            if line_ended {
                self.meter.line_printed();
            }
            self.drains[1].read();
            if let Some(limit) = self.meter.check().or(self.overflow()) {
                return Ok(Pause::Broke(limit));
            }
            if line_ended && job.resident {
                return Ok(Pause::Answered);
            }
        }
    }

    fn overflow(&self) -> Option<Limit> {
        self.drains.iter().any(|drain| drain.capture.overflowed()).then_some(Limit::Output)
    }

    /// Leaves nothing of the program.
    pub fn kill(&self, launcher: &Launcher, job: &Job) -> io::Result<(ExitStatus, Usage)> {
        launcher.kill(self.pid);
        let reaped = sys::reap(self.pid);
        if job.may_start_processes() {
            end_orphans(launcher);
        }
        reaped
    }

    fn end(
        mut self,
        launcher: &Launcher,
        job: &Job,
        pause: io::Result<Pause>,
    ) -> io::Result<Finished> {
        let (status, usage) = self.kill(launcher, job)?;
        for drain in &mut self.drains {
            drain.read();
        }
        let stopped_for = if let Pause::Broke(limit) = pause? { Some(limit) } else { None };
        let overflow = self.overflow();
        let (usage, broken) = self.meter.finish(usage);
        let end = broken.or(stopped_for).or(overflow).map_or(end_of(status), End::Exceeded);
        let [stdout, stderr] = self.drains.map(|drain| drain.capture.bytes);
        Ok(Finished { end, usage, stdout, stderr, read_input: true })
    }
}

/// Ends the descendants that left the process group, generation by generation.
fn end_orphans(launcher: &Launcher) {
    while let Ok(reaped) = wait(WaitOptions::NOHANG) {
        if reaped.is_none() {
            procfs::own_children().into_iter().for_each(|child| launcher.kill(child));
            std::thread::sleep(TICK / 10);
        }
    }
}
