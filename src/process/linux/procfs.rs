//! What /proc says about running programs.

use std::{fs, time::Duration};

use rustix::{
    param::{clock_ticks_per_second, page_size},
    process::{Pid, getpid},
};

/// What a program is using at one moment.
#[derive(Debug, Default, Clone, Copy)]
pub(super) struct Sample {
    pub cpu: Duration,
    pub memory: u64,
    pub threads: usize,
    /// Some thread is running, or waiting only for a CPU.
    pub runnable: bool,
}

struct Process {
    pid: i32,
    parent: i32,
    sample: Sample,
}

fn read(folder: &str) -> Option<Process> {
    let stat = fs::read(format!("{folder}/stat")).ok()?;
    let stat = String::from_utf8_lossy(&stat);
    // The name in brackets is the program's to choose, and may hold anything.
    let fields: Vec<&str> = stat.rsplit_once(") ")?.1.split(' ').collect();
    let field = |number: usize| fields.get(number - 3)?.parse::<u64>().ok();
    let ticks = field(14)? + field(15)? + field(16)? + field(17)?;
    let sample = Sample {
        cpu: Duration::from_secs(ticks) / clock_ticks_per_second() as u32,
        memory: field(24)? * page_size() as u64,
        threads: field(20)? as usize,
        runnable: fields[0] == "R",
    };
    Some(Process { pid: stat.split(' ').next()?.parse().ok()?, parent: field(4)? as i32, sample })
}

fn each_in(folder: &str) -> impl Iterator<Item = Process> {
    let names = fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.file_name());
    names.filter_map(move |name| read(&format!("{folder}/{}", name.to_str()?.parse::<u32>().ok()?)))
}

/// The process with this id, as its own line of /proc has it.
pub(super) fn glance(pid: Pid) -> Sample {
    let folder = format!("/proc/{}", pid.as_raw_pid());
    let mut sample = read(&folder).map(|process| process.sample).unwrap_or_default();
    // Once the first thread has ended, only the others' lines show the memory.
    if sample.memory == 0 && sample.threads > 1 {
        let tasks = format!("{folder}/task");
        sample.memory =
            each_in(&tasks).map(|task| task.sample.memory).find(|&m| m > 0).unwrap_or(0);
    }
    sample
}

pub(super) fn any_thread_runnable(pid: i32) -> bool {
    each_in(&format!("/proc/{pid}/task")).any(|task| task.sample.runnable)
}

/// All of this supervisor's descendants together. It reads every process's line, so it is slow.
pub(super) fn descendants() -> Sample {
    let mut others: Vec<Process> = each_in("/proc").collect();
    let (mut parents, mut total) = (vec![getpid().as_raw_pid()], Sample::default());
    while let Some(parent) = parents.pop() {
        for Process { pid, sample, .. } in others.extract_if(.., |process| process.parent == parent)
        {
            total.cpu += sample.cpu;
            total.memory += sample.memory;
            total.threads += sample.threads;
            total.runnable = total.runnable || any_thread_runnable(pid);
            parents.push(pid);
        }
    }
    total
}

pub(super) fn own_children() -> Vec<Pid> {
    let us = getpid().as_raw_pid();
    let children = each_in("/proc").filter(|process| process.parent == us);
    children.filter_map(|process| Pid::from_raw(process.pid)).collect()
}

/// How many threads the whole system has.
pub(super) fn all_threads() -> Option<u64> {
    fs::read_to_string("/proc/loadavg").ok()?.split(['/', ' ']).nth(4)?.parse().ok()
}
