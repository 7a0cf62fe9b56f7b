//! Finding and measuring the helper's descendants while they run, through `/proc`.

use std::time::Duration;

use procfs::process::{Stat, all_processes};
use rustix::process::{Pid, getpid};

use crate::process::run::Usage;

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

pub(super) fn usage(_leader: Pid) -> Usage {
    let family = family();
    let ticks_of = |process: &Stat| process.utime + process.stime + (process.cutime + process.cstime).unsigned_abs();
    let ticks: u64 = family.iter().map(ticks_of).sum();
    // Forked processes share pages, so the largest one is measured and not their sum.
    let pages = family.iter().map(|process| process.rss).max().unwrap_or(0);
    Usage {
        time: Duration::from_millis(ticks * 1000 / procfs::ticks_per_second()),
        memory_bytes: pages * procfs::page_size(),
    }
}
