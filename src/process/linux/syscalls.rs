//! Which system calls a confined program may make: a seccomp allow-list.
//!
//! Anything else fails with ENOSYS, which makes libraries fall back to older calls.
//!
//! The supervisor lives under the same filter, yet must start and kill processes. It does so by
//! passing a random *key* in an argument that the call ignores. `execve` wipes the key from the
//! child's memory, and a process cannot read its own filter.

use std::collections::BTreeMap;

use libc::*;
use seccompiler::{
    SeccompAction,
    SeccompCmpArgLen::{Dword, Qword},
    SeccompCmpOp::{self, Eq, MaskedEq},
    SeccompCondition, SeccompFilter, SeccompRule,
};

use super::{files, sys};
use crate::process::Confinement;

/// `clone` takes the key as its parent-tid pointer, and the others as their sixth argument.
const CLONE_KEY_ARGUMENT: u8 = 2;
const KEY_ARGUMENT: u8 = 5;
const KEYED: [c_long; 6] =
    [SYS_setpgid, SYS_prctl, SYS_kill, SYS_pidfd_open, SYS_fcntl, SYS_memfd_create];
/// Landlock keeps signals within the program from this version on.
const LANDLOCK_SCOPES_SIGNALS: i64 = 6;

#[rustfmt::skip]
const HARMLESS: &[c_long] = &[
    // Files, as far as Landlock allows.
    SYS_openat, SYS_close, SYS_close_range, SYS_read, SYS_readv, SYS_pread64, SYS_preadv, SYS_write,
    SYS_writev, SYS_pwrite64, SYS_pwritev, SYS_lseek, SYS_fstat, SYS_newfstatat, SYS_statx, SYS_statfs,
    SYS_fstatfs, SYS_faccessat, SYS_faccessat2, SYS_readlinkat, SYS_getdents64, SYS_getcwd, SYS_chdir,
    SYS_fchdir, SYS_dup, SYS_dup3, SYS_pipe2, SYS_umask, SYS_fsync, SYS_fdatasync, SYS_execve,
    SYS_landlock_restrict_self,
    // Memory.
    SYS_brk, SYS_munmap, SYS_mremap, SYS_mprotect, SYS_madvise, SYS_msync, SYS_mincore, SYS_membarrier,
    // Waiting.
    SYS_futex, SYS_ppoll, SYS_pselect6, SYS_epoll_create1, SYS_epoll_ctl, SYS_epoll_pwait, SYS_eventfd2,
    SYS_nanosleep, SYS_clock_nanosleep, SYS_sched_yield, SYS_wait4, SYS_waitid, SYS_restart_syscall,
    // Its own threads, signals and end.
    SYS_set_tid_address, SYS_set_robust_list, SYS_rseq, SYS_rt_sigaction, SYS_rt_sigprocmask,
    SYS_rt_sigreturn, SYS_rt_sigsuspend, SYS_rt_sigtimedwait, SYS_rt_sigpending, SYS_sigaltstack,
    SYS_setitimer, SYS_getitimer, SYS_exit, SYS_exit_group,
    // Questions.
    SYS_getpid, SYS_getppid, SYS_gettid, SYS_getpgid, SYS_getuid, SYS_geteuid, SYS_getgid, SYS_getegid,
    SYS_getresuid, SYS_getresgid, SYS_getgroups, SYS_capget, SYS_getrusage, SYS_times, SYS_uname,
    SYS_sysinfo, SYS_getrandom, SYS_getcpu, SYS_clock_gettime, SYS_clock_getres, SYS_gettimeofday,
    SYS_getpriority, SYS_sched_getaffinity, SYS_sched_getparam, SYS_sched_getscheduler,
    SYS_sched_get_priority_min, SYS_sched_get_priority_max,
];
/// These do nothing, and report success. Mono ends if it cannot set a thread's priority.
const PRETENDED: &[c_long] = &[SYS_sched_setscheduler];
const COMPILING: &[c_long] = &[
    SYS_mkdirat,
    SYS_unlinkat,
    SYS_renameat2,
    SYS_ftruncate,
    SYS_socketpair,
    SYS_recvfrom,
    SYS_flock,
];

/// The older forms of those calls, which newer architectures never had.
#[cfg(target_arch = "x86_64")]
#[rustfmt::skip]
const OLDER: [&[c_long]; 2] = [
    &[SYS_open, SYS_stat, SYS_lstat, SYS_access, SYS_readlink, SYS_getdents, SYS_dup2, SYS_pipe, SYS_poll,
      SYS_select, SYS_epoll_create, SYS_epoll_wait, SYS_alarm, SYS_pause, SYS_time, SYS_getpgrp,
      SYS_getrlimit, SYS_setrlimit, SYS_arch_prctl],
    &[SYS_fork, SYS_vfork, SYS_creat, SYS_mkdir, SYS_rmdir, SYS_unlink, SYS_rename, SYS_renameat],
];
/// `renameat`, which libc does not name on this architecture.
#[cfg(target_arch = "aarch64")]
const OLDER: [&[c_long]; 2] = [&[], &[38]];

pub(super) fn install(confinement: &Confinement, key: u64) -> Result<(), seccompiler::Error> {
    let compiling = confinement.compiling;
    let mut rules: BTreeMap<c_long, Vec<SeccompRule>> = BTreeMap::new();
    for (call, argument, length, test, value) in conditions(compiling, key) {
        let condition = SeccompCondition::new(argument, length, test, value)?;
        rules.entry(call).or_default().push(SeccompRule::new(vec![condition])?);
    }
    let mut always = [HARMLESS, PRETENDED, OLDER[0]].concat();
    if compiling {
        always.extend([COMPILING, OLDER[1]].concat());
    }
    if files::reads_own_map(confinement) {
        always.extend([SYS_landlock_create_ruleset, SYS_landlock_add_rule]);
    }
    if sys::landlock_version() >= LANDLOCK_SCOPES_SIGNALS {
        always.extend([SYS_kill, SYS_tkill, SYS_tgkill]);
    }
    rules.extend(always.into_iter().map(|call| (call, Vec::new())));
    let (refuse, architecture) =
        (SeccompAction::Errno(ENOSYS as u32), std::env::consts::ARCH.try_into()?);
    let pretended = PRETENDED.iter().map(|&call| (call, Vec::new())).collect();
    let pretence =
        SeccompFilter::new(pretended, SeccompAction::Allow, SeccompAction::Errno(0), architecture)?;
    seccompiler::apply_filter(&seccompiler::BpfProgram::try_from(pretence)?)?;
    let filter = SeccompFilter::new(rules, refuse, SeccompAction::Allow, architecture)?;
    seccompiler::apply_filter(&seccompiler::BpfProgram::try_from(filter)?)
}

type Condition = (c_long, u8, seccompiler::SeccompCmpArgLen, SeccompCmpOp, u64);

/// Calls that are allowed when one of their conditions holds.
fn conditions(compiling: bool, key: u64) -> Vec<Condition> {
    let masked = |call, argument, mask: c_int, value: c_int| {
        (call, argument, Dword, MaskedEq(mask as u64), value as u64)
    };
    let namespaces = CLONE_NEWUSER
        | CLONE_NEWNS
        | CLONE_NEWPID
        | CLONE_NEWNET
        | CLONE_NEWIPC
        | CLONE_NEWUTS
        | CLONE_NEWCGROUP;
    let thread_only = if compiling { 0 } else { CLONE_THREAD };
    let mut all = vec![
        (SYS_clone, CLONE_KEY_ARGUMENT, Qword, Eq, key),
        masked(SYS_clone, 0, namespaces | thread_only, thread_only),
        // Shared anonymous pages can be held without counting as resident.
        masked(SYS_mmap, 3, MAP_SHARED, 0),
        masked(SYS_mmap, 3, MAP_ANONYMOUS, 0),
        // Its own limits, which it can only lower.
        (SYS_prlimit64, 0, Dword, Eq, 0),
    ];
    // The other modes of this call escape the limit on a file's size.
    all.extend(compiling.then_some((SYS_fallocate, 1, Dword, Eq, 0)));
    all.extend(KEYED.map(|call| (call, KEY_ARGUMENT, Qword, Eq, key)));
    all.extend([PR_SET_NAME, PR_GET_NAME].map(|option| (SYS_prctl, 0, Dword, Eq, option as u64)));
    // No locks, leases, signal owners or larger pipes.
    let commands = [F_DUPFD, F_DUPFD_CLOEXEC, F_GETFD, F_SETFD, F_GETFL, F_SETFL];
    all.extend(commands.map(|command| (SYS_fcntl, 1, Dword, Eq, command as u64)));
    let requests = [TCGETS, TIOCGWINSZ, FIONREAD, FIONBIO, FIOCLEX, FIONCLEX];
    all.extend(requests.map(|request| (SYS_ioctl, 1, Dword, Eq, u64::from(request as u32))));
    all
}
