//! The macOS runner: the piped one, with the kernel's figures and a larger stack.
//! It is written from Apple's headers, and has never been run.

use std::time::Duration;

use rustix::process::{Pid, Resource, Rlimit, getrlimit, setrlimit};
use yut_core::{findings::Gap, run::Usage};

use super::{Job, Runner, piped};

pub(super) const CONFINES: bool = false;

pub(super) fn runner(job: Job) -> Box<dyn Runner> {
    piped::metered(job)
}

pub(super) fn missing_protection() -> Vec<Gap> {
    vec![Gap::MacOs]
}

/// Programs inherit the largest stack that macOS allows, which is just under 64 MB.
pub(crate) fn prepare() {
    let maximum = getrlimit(Resource::Stack).maximum;
    setrlimit(Resource::Stack, Rlimit { current: maximum, maximum }).ok();
}

/// The cost of a process that is alive or unreaped, with the time of the children that it waited for.
// libc would have another crate provide `mach_timebase_info`, which Apple has not deprecated.
#[allow(unsafe_code, deprecated)]
pub(super) fn usage(pid: Pid) -> Option<Usage> {
    // SAFETY: the structure is plain integers, for which zeros are valid.
    let mut used: libc::rusage_info_v4 = unsafe { std::mem::zeroed() };
    let mut tick = libc::mach_timebase_info { numer: 1, denom: 1 };
    // SAFETY: each call writes only the structure that it is given, of the version that is named.
    let failed = unsafe {
        libc::proc_pid_rusage(pid.as_raw_pid(), libc::RUSAGE_INFO_V4, (&raw mut used).cast()) != 0
            || libc::mach_timebase_info(&mut tick) != 0
    };
    // These are Mach ticks, which are nanoseconds only on Intel.
    let ticks = used.ri_user_time
        + used.ri_system_time
        + used.ri_child_user_time
        + used.ri_child_system_time;
    (!failed).then(|| Usage {
        time: Duration::from_nanos(ticks * u64::from(tick.numer) / u64::from(tick.denom)),
        memory: Some(used.ri_lifetime_max_phys_footprint),
    })
}
