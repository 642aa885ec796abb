//! The supervisor process: confines itself once, then runs one job for each input it is sent.

use std::{
    collections::BTreeMap,
    ffi::{CString, OsString},
    fs::File,
    hash::{BuildHasher, RandomState},
    io::{self, BufReader},
    os::{fd::AsFd, unix::ffi::OsStringExt},
};

use rustix::{
    process::{Resource, getpid, getrlimit, set_child_subreaper},
    thread::{CapabilitySet, CapabilitySets},
};

use super::{
    procfs,
    sys::{self, Launcher},
    syscalls, watch, wire,
};
use crate::process::Job;

pub(super) const ARGUMENT: &str = "__supervise";

/// A JVM and Node reserve gigabytes that they never touch. Resident memory is watched instead;
/// this only bounds the page tables.
const ADDRESS_SPACE: u64 = 128 << 30;
const COMPILER_FILE_SIZE: u64 = 256 << 20;
const OPEN_FILES: u64 = 256;
/// The kernel counts all of a user's threads against one limit, so this is only a backstop.
const SPARE_THREADS: u64 = 4096;

impl Job {
    pub(super) fn may_start_processes(&self) -> bool {
        !sys::has_seccomp()
            || self.confinement.as_ref().is_none_or(|confinement| confinement.compiling)
    }
}

/// Becomes a supervisor and never returns, if this process was started as one.
pub(crate) fn supervise_if_asked() {
    if std::env::args_os().nth(1).is_some_and(|argument| argument == ARGUMENT) {
        // The only way out is a closed pipe: the harness has finished with us, or is gone.
        serve().ok();
        std::process::exit(0);
    }
}

fn serve() -> io::Result<()> {
    let mut message = Vec::new();
    let own = |stream: &dyn AsFd| stream.as_fd().try_clone_to_owned().map(File::from);
    let (mut requests, replies) = (BufReader::new(own(&io::stdin())?), own(&io::stdout())?);
    wire::receive_into(&mut requests, &mut message)?;
    let job: Job = serde_json::from_slice(&message)?;
    let mut launcher = match prepare(&job) {
        Ok(launcher) => launcher,
        Err(error) => return wire::send_result(&replies, Err(error)),
    };
    let mut resident = None;
    let mut serve_one = || {
        wire::receive_into(&mut requests, &mut message)?;
        let harness = requests.get_ref().as_fd();
        let result = match job.resident {
            true => watch::ask(&mut resident, &mut launcher, &job, &message, harness),
            false => watch::run(&mut launcher, &job, &message, harness),
        };
        wire::send_result(&replies, result)
    };
    while serve_one().is_ok() {}
    resident.map_or(Ok(()), |(running, _)| running.kill(&launcher, &job).map(drop))
}

fn prepare(job: &Job) -> io::Result<Launcher> {
    // A descendant that leaves its process group still comes to us when its parent ends.
    set_child_subreaper(Some(getpid()))?;
    if let Some(folder) = &job.folder {
        std::env::set_current_dir(folder)?;
    }
    let key = RandomState::new().hash_one(());
    let command = c_strings(job.command.iter().cloned())?;
    let launcher = Launcher::new(
        command,
        environment(job)?,
        resource_limits(job),
        job.confinement.as_ref(),
        key,
    )?;
    if let Some(confinement) = &job.confinement {
        sys::close_inherited_on_exec();
        // Root keeps only the right to read other users' submissions, within Landlock's bounds.
        let kept = rustix::thread::capabilities(None)?.permitted & CapabilitySet::DAC_READ_SEARCH;
        let sets = CapabilitySets {
            effective: kept,
            permitted: kept,
            inheritable: CapabilitySet::empty(),
        };
        rustix::thread::set_capabilities(None, sets)?;
        rustix::thread::set_no_new_privs(true)?;
        if sys::has_seccomp() {
            syscalls::install(confinement, key).map_err(io::Error::other)?;
        }
    }
    Ok(launcher)
}

fn c_strings(texts: impl Iterator<Item = OsString>) -> io::Result<Vec<CString>> {
    texts.map(|text| Ok(CString::new(text.into_vec())?)).collect()
}

fn environment(job: &Job) -> io::Result<Vec<CString>> {
    let inherited = std::env::vars_os().filter(|_| job.confinement.is_none());
    let variables: BTreeMap<_, _> = inherited.chain(job.environment.iter().cloned()).collect();
    c_strings(variables.into_iter().map(|(name, value)| [name, value].join("=".as_ref())))
}

fn resource_limits(job: &Job) -> Vec<(Resource, u64)> {
    let mut limits = vec![(Resource::Core, 0)];
    if job.folder.is_some() {
        limits.push((Resource::Stack, crate::process::STACK));
    }
    if let Some(confinement) = &job.confinement {
        limits.extend([
            (Resource::As, ADDRESS_SPACE.saturating_add(job.limits.memory.unwrap_or(0))),
            (Resource::Fsize, if confinement.compiling { COMPILER_FILE_SIZE } else { 0 }),
            (Resource::Nofile, OPEN_FILES),
            (Resource::Memlock, 0),
        ]);
        limits.extend(procfs::all_threads().map(|now| (Resource::Nproc, now + SPARE_THREADS)));
    }
    for (resource, wanted) in &mut limits {
        *wanted = getrlimit(*resource).maximum.map_or(*wanted, |hard| hard.min(*wanted));
    }
    limits
}
