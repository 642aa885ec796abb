//! The signals that ask yut to wind up: it ends its programs, reports and clears up.

use std::{
    io,
    sync::{
        Arc,
        atomic::{AtomicBool, Ordering::Relaxed},
    },
};

use signal_hook::consts::{SIGINT, SIGTERM};

pub(crate) struct Interrupt(Arc<AtomicBool>);

impl Interrupt {
    pub fn listen() -> io::Result<Interrupt> {
        let flag = Arc::new(AtomicBool::new(false));
        for signal in [SIGINT, SIGTERM].into_iter().chain(hangup()) {
            signal_hook::flag::register(signal, flag.clone())?;
        }
        Ok(Interrupt(flag))
    }

    pub fn has_come(&self) -> bool {
        self.0.load(Relaxed)
    }
}

/// SIGHUP, unless it is ignored: a long run may be under `nohup`.
#[cfg(unix)]
#[allow(unsafe_code)]
fn hangup() -> Option<i32> {
    // SAFETY: `sigaction` is plain data, for which zeros are valid.
    let mut present: libc::sigaction = unsafe { std::mem::zeroed() };
    // SAFETY: with a null new action the call only writes to `present`, which outlives it.
    let asked = unsafe { libc::sigaction(libc::SIGHUP, std::ptr::null(), &mut present) };
    (asked == 0 && present.sa_sigaction != libc::SIG_IGN).then_some(libc::SIGHUP)
}

/// Ctrl-Break.
#[cfg(windows)]
fn hangup() -> Option<i32> {
    Some(signal_hook::consts::SIGBREAK)
}
