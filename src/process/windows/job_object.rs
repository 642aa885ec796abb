//! A program and all that it starts, in a Job Object that ends them when yut does.
#![allow(unsafe_code)]

use std::{
    io,
    os::windows::{
        io::{AsRawHandle, HandleOrNull, OwnedHandle},
        process::CommandExt,
    },
    process::{Child, Command},
    ptr, thread,
    time::{Duration, Instant},
};

use windows_sys::Win32::{
    Foundation::{HANDLE, NTSTATUS},
    System::{
        JobObjects::{
            AssignProcessToJobObject, CreateJobObjectW,
            JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION, JOB_OBJECT_LIMIT_JOB_MEMORY,
            JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE, JOBOBJECT_BASIC_ACCOUNTING_INFORMATION,
            JOBOBJECT_EXTENDED_LIMIT_INFORMATION, JobObjectBasicAccountingInformation,
            JobObjectBasicProcessIdList, JobObjectExtendedLimitInformation,
            QueryInformationJobObject, SetInformationJobObject, TerminateJobObject,
        },
        ProcessStatus::{K32GetProcessMemoryInfo, PROCESS_MEMORY_COUNTERS},
        Threading::{
            CREATE_NEW_PROCESS_GROUP, CREATE_SUSPENDED, OpenProcess,
            PROCESS_QUERY_LIMITED_INFORMATION, PROCESS_VM_READ,
        },
    },
};
use yut_core::run::Usage;

use super::crash;
use crate::process::{End, Job};

/// A judge counts the memory that is touched, and a job what is promised. So the job's own limit
/// is only a backstop, this far above the real one.
const UNTOUCHED_MEMORY: u64 = 4 << 30;
/// A folder cannot be removed while a process that is being ended still uses it.
const DYING: Duration = Duration::from_secs(2);
const START_PAUSES: [Duration; 2] = [Duration::from_millis(20), Duration::from_millis(200)];
const MOST_LISTED: usize = 256;

#[link(name = "ntdll")]
unsafe extern "system" {
    /// `ResumeThread` would need the main thread's handle, which `Child` does not give out.
    fn NtResumeProcess(process: HANDLE) -> NTSTATUS;
}

/// `JOBOBJECT_BASIC_PROCESS_ID_LIST`, with room in it.
#[repr(C)]
struct ProcessIds {
    assigned: u32,
    listed: u32,
    ids: [usize; MOST_LISTED],
}

pub(in crate::process) struct Tree {
    pub child: Child,
    object: OwnedHandle,
}

fn succeeded(result: i32) -> io::Result<()> {
    if result == 0 { Err(io::Error::last_os_error()) } else { Ok(()) }
}

fn new_object(memory: Option<u64>) -> io::Result<OwnedHandle> {
    // SAFETY: both arguments may be null, and the result is null or a handle that nothing else owns.
    let made = unsafe { HandleOrNull::from_raw_handle(CreateJobObjectW(ptr::null(), ptr::null())) };
    let object = OwnedHandle::try_from(made).map_err(|_| io::Error::last_os_error())?;
    let mut limits = JOBOBJECT_EXTENDED_LIMIT_INFORMATION::default();
    limits.BasicLimitInformation.LimitFlags =
        JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION;
    if let Some(bytes) = memory.and_then(|bytes| usize::try_from(bytes + UNTOUCHED_MEMORY).ok()) {
        limits.BasicLimitInformation.LimitFlags |= JOB_OBJECT_LIMIT_JOB_MEMORY;
        limits.JobMemoryLimit = bytes;
    }
    // SAFETY: the handle is open, and the structure is of the class and size that are given.
    succeeded(unsafe {
        SetInformationJobObject(
            object.as_raw_handle(),
            JobObjectExtendedLimitInformation,
            (&raw const limits).cast(),
            size_of_val(&limits) as u32,
        )
    })?;
    Ok(object)
}

fn memory_of(process: &impl AsRawHandle) -> PROCESS_MEMORY_COUNTERS {
    let mut counters = PROCESS_MEMORY_COUNTERS::default();
    let size = size_of_val(&counters) as u32;
    // SAFETY: the handle is open, and at most `size` bytes are written. A failure leaves zeros.
    unsafe { K32GetProcessMemoryInfo(process.as_raw_handle(), &mut counters, size) };
    counters
}

fn open(id: usize) -> Option<OwnedHandle> {
    let access = PROCESS_QUERY_LIMITED_INFORMATION | PROCESS_VM_READ;
    // SAFETY: it takes no pointer, and the result is null or a handle that nothing else owns.
    unsafe { HandleOrNull::from_raw_handle(OpenProcess(access, 0, id as u32)) }.try_into().ok()
}

impl Tree {
    /// A start can fail for a moment, as while a virus scanner holds a new executable.
    pub fn start(command: &mut Command, job: &Job) -> io::Result<Tree> {
        for pause in START_PAUSES {
            match Tree::start_once(command, job) {
                Err(error) if error.kind() != io::ErrorKind::NotFound => {
                    tracing::debug!(%error, "starting it again");
                    thread::sleep(pause);
                }
                done => return done,
            }
        }
        Tree::start_once(command, job)
    }

    fn start_once(command: &mut Command, job: &Job) -> io::Result<Tree> {
        let object = new_object(job.limits.memory)?;
        // Suspended, it starts nothing outside the job. In a group of its own, it misses our Ctrl-C.
        let mut child =
            command.creation_flags(CREATE_SUSPENDED | CREATE_NEW_PROCESS_GROUP).spawn()?;
        let process = child.as_raw_handle();
        // SAFETY: both handles are open for the whole call.
        let running =
            succeeded(unsafe { AssignProcessToJobObject(object.as_raw_handle(), process) })
                // SAFETY: the handle is open, with every right.
                .and_then(|()| match unsafe { NtResumeProcess(process) } {
                    0.. => Ok(()),
                    status => Err(io::Error::other(format!("NtResumeProcess: {status:#X}"))),
                });
        if running.is_err() {
            child.kill().ok();
        }
        running.map(|()| Tree { child, object })
    }

    pub fn has_ended(&mut self) -> io::Result<bool> {
        Ok(self.child.try_wait()?.is_some())
    }

    fn process_ids(&self) -> Vec<usize> {
        let mut list = ProcessIds { assigned: 0, listed: 0, ids: [0; MOST_LISTED] };
        // SAFETY: the handle is open, and the structure is of the class and size that are given.
        // With too many to list it fails, and lists those that fit.
        unsafe {
            QueryInformationJobObject(
                self.object.as_raw_handle(),
                JobObjectBasicProcessIdList,
                (&raw mut list).cast(),
                size_of_val(&list) as u32,
                ptr::null_mut(),
            )
        };
        list.ids.into_iter().take(list.listed as usize).collect()
    }

    fn cpu_time(&self) -> io::Result<Duration> {
        let mut used = JOBOBJECT_BASIC_ACCOUNTING_INFORMATION::default();
        // SAFETY: the handle is open, and the structure is of the class and size that are given.
        succeeded(unsafe {
            QueryInformationJobObject(
                self.object.as_raw_handle(),
                JobObjectBasicAccountingInformation,
                (&raw mut used).cast(),
                size_of_val(&used) as u32,
                ptr::null_mut(),
            )
        })?;
        Ok(Duration::from_nanos(100 * (used.TotalUserTime + used.TotalKernelTime).unsigned_abs()))
    }

    /// Memory is what they all hold now, or the most that one of them has held.
    pub fn usage(&self) -> Option<Usage> {
        let alive = self.process_ids().into_iter().filter_map(open);
        let counters: Vec<_> = alive.map(|process| memory_of(&process)).collect();
        let together = counters.iter().map(|it| it.WorkingSetSize).sum();
        let peaks = counters.into_iter().chain([memory_of(&self.child)]);
        let most = peaks.map(|it| it.PeakWorkingSetSize).fold(together, usize::max);
        Some(Usage { time: self.cpu_time().ok()?, memory: (most > 0).then_some(most as u64) })
    }

    pub fn end(&mut self) -> io::Result<End> {
        // SAFETY: the handle is open, and it takes no pointer.
        succeeded(unsafe { TerminateJobObject(self.object.as_raw_handle(), 1) })?;
        let (status, ended) = (self.child.wait()?, Instant::now());
        while !self.process_ids().is_empty() && ended.elapsed() < DYING {
            thread::sleep(Duration::from_millis(1));
        }
        Ok(crash::end_of(status))
    }
}
