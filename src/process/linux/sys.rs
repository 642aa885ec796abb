//! The system calls that no safe wrapper offers in the form we need. All `unsafe` is here.
#![allow(unsafe_code)]

use std::{
    ffi::{CString, c_char, c_int, c_long, c_void},
    fs::File,
    io::{self, Write},
    os::{
        fd::{AsRawFd, BorrowedFd, FromRawFd, OwnedFd, RawFd},
        unix::process::ExitStatusExt,
    },
    process::ExitStatus,
    ptr,
    sync::LazyLock,
    time::Duration,
};

use rustix::{
    fs::{Mode, OFlags},
    process::{Pid, Resource, Rlimit, setrlimit},
};
use yut_core::run::Usage;

use super::files;
use crate::process::Confinement;

const CHILD_STACK: usize = 64 << 10;

/// A system call whose arguments are all plain numbers, with the seccomp key as its sixth.
fn call(number: c_long, [a, b, c]: [c_long; 3], key: u64) -> io::Result<c_long> {
    // SAFETY: each caller below names a call that takes no pointer, or is given a null one or
    // one to a value that outlives the call and is only read.
    let result = unsafe { libc::syscall(number, a, b, c, 0 as c_long, 0 as c_long, key) };
    if result < 0 { Err(io::Error::last_os_error()) } else { Ok(result) }
}

/// 0 where the kernel has no Landlock.
pub(super) fn landlock_version() -> i64 {
    const ASK_VERSION: c_long = 1;
    call(libc::SYS_landlock_create_ruleset, [0, 0, ASK_VERSION], 0).unwrap_or(0)
}

/// The answer is remembered, because our own filter refuses the question.
pub(super) fn has_seccomp() -> bool {
    static PRESENT: LazyLock<bool> = LazyLock::new(|| {
        // A kernel that takes filters gets as far as objecting to the null one.
        let asked = call(libc::SYS_seccomp, [libc::SECCOMP_SET_MODE_FILTER.into(), 0, 0], 0);
        asked.is_err_and(|error| error.raw_os_error() == Some(libc::EFAULT))
    });
    *PRESENT
}

/// Whatever the user's shell left open must not reach the program.
pub(super) fn close_inherited_on_exec() {
    let open = std::fs::read_dir("/proc/self/fd").into_iter().flatten().flatten();
    for descriptor in open.filter_map(|entry| entry.file_name().to_str()?.parse::<c_long>().ok()) {
        if descriptor > 2 {
            call(libc::SYS_fcntl, [descriptor, libc::F_SETFD.into(), libc::FD_CLOEXEC.into()], 0)
                .ok();
        }
    }
}

/// Starts one command again and again, as cheaply as `posix_spawn` but confined.
pub(super) struct Launcher {
    command: Vec<CString>,
    environment: Vec<CString>,
    limits: Vec<(Resource, u64)>,
    ruleset: Option<OwnedFd>,
    /// For a program that reads its own memory map. The rule for that holds for one process,
    /// so each gets a new ruleset.
    renewed: Option<Confinement>,
    key: u64,
    /// `u128` gives the alignment that a stack needs.
    stack: Vec<u128>,
}

/// What the child reads, and the one thing that it writes, in the memory that it borrows.
struct Start<'a> {
    launcher: &'a Launcher,
    command: Vec<*const c_char>,
    environment: Vec<*const c_char>,
    streams: [RawFd; 3],
    error: Option<io::Error>,
}

impl Launcher {
    pub fn new(
        command: Vec<CString>,
        environment: Vec<CString>,
        limits: Vec<(Resource, u64)>,
        confinement: Option<&Confinement>,
        key: u64,
    ) -> io::Result<Self> {
        let ruleset = confinement.map(files::ruleset).transpose()?.flatten();
        let renewed = confinement.filter(|it| files::reads_own_map(it)).cloned();
        let stack = vec![0; CHILD_STACK / size_of::<u128>()];
        Ok(Launcher { command, environment, limits, ruleset, renewed, key, stack })
    }

    /// Starts the command in a process group of its own, on these standard streams.
    pub fn spawn(&mut self, streams: [BorrowedFd; 3]) -> io::Result<Pid> {
        if let Some(confinement) = &self.renewed {
            self.ruleset = files::ruleset(confinement)?;
        }
        let pointers =
            |strings: &[CString]| strings.iter().map(|s| s.as_ptr()).chain([ptr::null()]).collect();
        let stack_top = self.stack.as_mut_ptr_range().end.cast();
        let mut start = Start {
            launcher: self,
            command: pointers(&self.command),
            environment: pointers(&self.environment),
            streams: streams.map(|stream| stream.as_raw_fd()),
            error: None,
        };
        let flags = libc::CLONE_VM | libc::CLONE_VFORK | libc::SIGCHLD;
        // SAFETY: CLONE_VFORK suspends this, the only thread, until the child execs or exits, so
        // `start` and the stack outlive its use of them and nothing else touches them. The key
        // stands where a pointer would, but without CLONE_PARENT_SETTID the kernel ignores it.
        let pid =
            unsafe { libc::clone(child_main, stack_top, flags, (&raw mut start).cast(), self.key) };
        let pid = Pid::from_raw(pid.max(0)).ok_or_else(io::Error::last_os_error)?;
        start.error.map_or(Ok(pid), |error| reap(pid).and(Err(error)))
    }

    /// A descriptor that becomes readable when the process ends; `None` before Linux 5.3.
    pub fn exit_notice(&self, pid: Pid) -> Option<OwnedFd> {
        let descriptor =
            call(libc::SYS_pidfd_open, [pid.as_raw_pid().into(), 0, 0], self.key).ok()?;
        // SAFETY: the kernel has just made this descriptor, and nothing else owns it.
        Some(unsafe { OwnedFd::from_raw_fd(descriptor as RawFd) })
    }

    /// A read-only file in memory with these contents. A judge's standard input is a file, which
    /// programs size, seek and map; Landlock lets this kind be opened again as /dev/stdin too.
    pub fn input_file(&self, contents: &[u8]) -> io::Result<File> {
        let flags = libc::MFD_CLOEXEC | libc::MFD_ALLOW_SEALING;
        let arguments = [c"input".as_ptr() as c_long, flags.into(), 0];
        let descriptor = call(libc::SYS_memfd_create, arguments, self.key)?;
        // SAFETY: the kernel has just made this descriptor, and nothing else owns it.
        let mut file = unsafe { File::from_raw_fd(descriptor as RawFd) };
        file.write_all(contents)?;
        let seals = libc::F_SEAL_WRITE | libc::F_SEAL_GROW | libc::F_SEAL_SHRINK;
        call(libc::SYS_fcntl, [descriptor, libc::F_ADD_SEALS.into(), seals.into()], self.key)?;
        File::open(format!("/proc/self/fd/{descriptor}"))
    }

    /// Kills an unreaped child, and the group that it leads if it leads one.
    pub fn kill(&self, child: Pid) {
        for target in [-child.as_raw_pid(), child.as_raw_pid()] {
            call(libc::SYS_kill, [target.into(), libc::SIGKILL.into(), 0], self.key).ok();
        }
    }
}

fn allow_own_map(ruleset: &OwnedFd) -> io::Result<()> {
    const PATH_BENEATH: c_long = 1;
    const READ_FILE: u64 = 1 << 2;
    #[repr(C, packed)]
    struct Rule {
        access: u64,
        file: RawFd,
    }
    let file = rustix::fs::open(files::OWN_MAP, OFlags::PATH | OFlags::CLOEXEC, Mode::empty())?;
    let rule = Rule { access: READ_FILE, file: file.as_raw_fd() };
    let arguments = [ruleset.as_raw_fd().into(), PATH_BENEATH, (&raw const rule) as c_long];
    call(libc::SYS_landlock_add_rule, arguments, 0).map(drop)
}

extern "C" fn child_main(start: *mut c_void) -> c_int {
    // SAFETY: `spawn` passes its own `Start`, and is suspended while we use it.
    let start = unsafe { &mut *start.cast::<Start>() };
    start.error = start.exec().err();
    127
}

impl Start<'_> {
    /// Runs in the parent's memory, so it makes system calls only and never allocates.
    fn exec(&self) -> io::Result<()> {
        let key = self.launcher.key;
        call(libc::SYS_setpgid, [0; 3], key)?;
        call(libc::SYS_prctl, [libc::PR_SET_PDEATHSIG.into(), libc::SIGKILL.into(), 0], key)?;
        for (&stream, target) in self.streams.iter().zip(0..) {
            call(libc::SYS_dup3, [stream.into(), target, 0], key)?;
        }
        for &(resource, limit) in &self.launcher.limits {
            setrlimit(resource, Rlimit { current: Some(limit), maximum: Some(limit) })?;
        }
        // Each run is a Landlock domain of its own, so it cannot signal even its supervisor.
        if let Some(ruleset) = &self.launcher.ruleset {
            if self.launcher.renewed.is_some() {
                allow_own_map(ruleset)?;
            }
            call(libc::SYS_landlock_restrict_self, [ruleset.as_raw_fd().into(), 0, 0], key)?;
        }
        // SAFETY: the child has its own signal table, in which this undoes Rust's ignoring of
        // SIGPIPE. Both lists end in a null pointer, and their strings live in the launcher.
        unsafe {
            libc::signal(libc::SIGPIPE, libc::SIG_DFL);
            libc::execve(self.command[0], self.command.as_ptr(), self.environment.as_ptr());
        }
        Err(io::Error::last_os_error())
    }
}

/// Waits for one child, and reads that child's own cost.
pub(super) fn reap(pid: Pid) -> io::Result<(ExitStatus, Usage)> {
    let mut status = 0;
    // SAFETY: `rusage` is plain integers, for which zeros are valid.
    let mut cost: libc::rusage = unsafe { std::mem::zeroed() };
    // SAFETY: both pointers are to locals that outlive the call.
    if unsafe { libc::wait4(pid.as_raw_pid(), &mut status, 0, &mut cost) } < 0 {
        return Err(io::Error::last_os_error());
    }
    let time = |t: libc::timeval| Duration::new(t.tv_sec as u64, t.tv_usec as u32 * 1000);
    let usage = Usage {
        time: time(cost.ru_utime) + time(cost.ru_stime),
        memory: Some(cost.ru_maxrss as u64 * 1024),
    };
    Ok((ExitStatus::from_raw(status), usage))
}
