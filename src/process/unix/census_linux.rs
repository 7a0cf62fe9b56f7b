//! Finding and measuring the helper's descendants while they run, through `/proc`.

use std::time::Duration;

use procfs::process::{Process, Stat, all_processes};
use rustix::process::{Pid, getpid};

use crate::process::run::Usage;
use crate::process::watch::Look;

fn family() -> Vec<Stat> {
    // A process that ends meanwhile cannot be read, and need not be.
    let processes = all_processes().into_iter().flatten().flatten();
    let mut others: Vec<Stat> = processes.filter_map(|process| process.stat().ok()).collect();
    let mut family = Vec::new();
    let mut parents = vec![getpid().as_raw_pid()];
    while let Some(parent) = parents.pop() {
        for child in others.extract_if(.., |process| process.ppid == parent) {
            parents.push(child.pid);
            family.push(child);
        }
    }
    family
}

pub(super) fn descendants() -> Vec<Pid> {
    family().iter().filter_map(|process| Pid::from_raw(process.pid)).collect()
}

pub(super) fn look(_leader: Pid) -> Look {
    let family = family();
    let ticks_of = |process: &Stat| process.utime + process.stime + (process.cutime + process.cstime).unsigned_abs();
    let ticks: u64 = family.iter().map(ticks_of).sum();
    // Forked processes share pages, so the largest one is measured and not their sum.
    let pages = family.iter().map(|process| process.rss).max().unwrap_or(0);
    let usage = Usage {
        time: Duration::from_millis(ticks * 1000 / procfs::ticks_per_second()),
        memory_bytes: pages * procfs::page_size(),
    };
    Look { usage, is_awake: Some(family.iter().any(is_awake)) }
}

fn is_awake(process: &Stat) -> bool {
    // Running or ready to, or waiting for a disk.
    let is_busy = |thread: &Stat| matches!(thread.state, 'R' | 'D');
    let threads = || Process::new(process.pid).and_then(|process| process.tasks()).into_iter().flatten().flatten();
    is_busy(process) || (process.num_threads > 1 && threads().any(|thread| thread.stat().is_ok_and(|it| is_busy(&it))))
}
