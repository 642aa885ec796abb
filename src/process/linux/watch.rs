//! One run, from its start until nothing is left of it.

use std::{
    io::{self, PipeReader, Read, Seek},
    os::fd::{AsFd, BorrowedFd},
    time::Duration,
};

use rustix::{
    event::{PollFd, PollFlags, Timespec},
    io::{Errno, ioctl_fionbio},
    process::{Pid, WaitId, WaitIdOptions, WaitOptions, wait, waitid},
};

use super::{
    meter::{Meter, TICK},
    procfs,
    sys::{self, Launcher},
};
use crate::process::{End, Finished, Job, Limit, capture::Capture, portable::end_of};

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

/// Runs the job once. If `harness` closes, the program is killed at once.
pub(super) fn run(
    launcher: &mut Launcher,
    job: &Job,
    input: &[u8],
    harness: BorrowedFd,
) -> io::Result<Finished> {
    let mut stdin = launcher.input_file(input)?;
    let ((from_stdout, stdout), (from_stderr, stderr)) = (io::pipe()?, io::pipe()?);
    let mut drains = [
        Drain::new(from_stdout, Capture::stdout(job.limits.output))?,
        Drain::new(from_stderr, Capture::stderr())?,
    ];
    let pid = launcher.spawn([stdin.as_fd(), stdout.as_fd(), stderr.as_fd()])?;
    // Our copies of the output pipes stay open, so that the end of the program wakes us only once.
    let mut meter = Meter::new(job, pid);
    let stopped_for = attend(launcher, pid, &mut drains, &mut meter, harness);

    launcher.kill(pid);
    let (status, usage) = sys::reap(pid)?;
    if job.may_start_processes() {
        end_orphans(launcher);
    }
    for drain in &mut drains {
        drain.read();
    }
    let (usage, broken) = meter.finish(usage);
    let overflow = drains.iter().any(|drain| drain.capture.overflowed()).then_some(Limit::Output);
    let end = broken.or(stopped_for?).or(overflow).map_or(end_of(status), End::Exceeded);
    let [stdout, stderr] = drains.map(|drain| drain.capture.bytes);
    Ok(Finished { end, usage, stdout, stderr, read_input: stdin.stream_position()? > 0 })
}

/// Serves the program's pipes until it ends or breaks a limit.
fn attend(
    launcher: &Launcher,
    pid: Pid,
    drains: &mut [Drain; 2],
    meter: &mut Meter,
    harness: BorrowedFd,
) -> io::Result<Option<Limit>> {
    let exit_notice = launcher.exit_notice(pid);
    let timeout = if exit_notice.is_some() { TICK } else { TICK / 10 };
    loop {
        let mut descriptors = vec![PollFd::new(&harness, PollFlags::empty())];
        descriptors.extend(exit_notice.iter().map(|notice| PollFd::new(notice, PollFlags::IN)));
        let outputs = drains.iter().flat_map(|drain| &drain.pipe);
        descriptors.extend(outputs.map(|pipe| PollFd::new(pipe, PollFlags::IN)));
        poll(&mut descriptors, timeout)?;
        if !descriptors[0].revents().is_empty() {
            return Err(io::ErrorKind::BrokenPipe.into());
        }
        let still_unreaped = WaitIdOptions::EXITED | WaitIdOptions::NOHANG | WaitIdOptions::NOWAIT;
        if waitid(WaitId::Pid(pid), still_unreaped)?.is_some() {
            return Ok(None);
        }
        if drains[0].read() {
            meter.line_printed();
        }
        drains[1].read();
        let overflow = drains.iter().any(|drain| drain.capture.overflowed());
        if let Some(limit) = meter.check().or(overflow.then_some(Limit::Output)) {
            return Ok(Some(limit));
        }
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
