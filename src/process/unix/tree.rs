//! A child of the helper and all its descendants: measuring them, and ending them.

use std::os::unix::process::ExitStatusExt;
use std::process::{Child, ExitStatus};
use std::time::Duration;

use rustix::process::{
    Pid, Resource, Rlimit, Signal, WaitId, WaitIdOptions, WaitOptions, getrlimit, kill_process, kill_process_group,
    setrlimit, wait, waitid,
};

use super::census;
use crate::process::run::{Ending, Usage};
use crate::process::watch::Look;

/// A solution may write files, but not fill the disk with one.
const LARGEST_FILE: u64 = 1 << 30;
/// The unit of `ru_maxrss`.
const RESIDENT_UNIT_BYTES: u64 = if cfg!(target_vendor = "apple") { 1 } else { 1024 };

pub(super) fn become_supervisor() {
    // SAFETY: ignoring a signal installs no handler. `Command` restores the default in each child.
    unsafe { libc::signal(libc::SIGPIPE, libc::SIG_IGN) };
    // A parent may have left this ignored, and then no child could be waited for.
    // SAFETY: restoring the default installs no handler.
    unsafe { libc::signal(libc::SIGCHLD, libc::SIG_DFL) };
    // Orphans come to this process and not to init, so none can get away.
    #[cfg(target_os = "linux")]
    rustix::process::set_child_subreaper(Some(rustix::process::getpid())).ok();
}

/// Sets limits on this process for children to inherit, which keeps spawning on its fast path.
pub(super) fn set_inherited_limits(stack_bytes: u64) {
    // Whatever the shell has lowered is raised again, as far as is allowed.
    let unlimited = [Resource::As, Resource::Data, Resource::Cpu].map(|resource| (resource, None));
    let limited =
        [(Resource::Stack, Some(stack_bytes)), (Resource::Core, Some(0)), (Resource::Fsize, Some(LARGEST_FILE))];
    for (resource, wanted) in unlimited.into_iter().chain(limited) {
        let maximum = getrlimit(resource).maximum;
        let current = maximum.into_iter().chain(wanted).min();
        setrlimit(resource, Rlimit { current, maximum }).ok();
    }
}

/// A child that leads a process group. Dropping it ends the whole tree.
pub(super) struct Tree {
    leader: Pid,
}

impl Tree {
    pub fn new(leader: &Child) -> Self {
        Tree { leader: Pid::from_child(leader) }
    }

    /// Leaves the leader unreaped, so that its id cannot be reused before the group is killed.
    pub fn has_exited(&self) -> bool {
        let only_look = WaitIdOptions::EXITED | WaitIdOptions::NOHANG | WaitIdOptions::NOWAIT;
        !matches!(waitid(WaitId::Pid(self.leader), only_look), Ok(None))
    }

    pub fn look(&self) -> Look {
        census::look(self.leader)
    }

    /// Ends the tree. Returns how the leader ended, and what it used.
    pub fn finish(self) -> (Ending, Usage) {
        std::mem::ManuallyDrop::new(self).end()
    }

    fn end(&self) -> (Ending, Usage) {
        // Either fails only if there is nothing left to kill.
        kill_process_group(self.leader, Signal::KILL).ok();
        kill_process(self.leader, Signal::KILL).ok();
        let (status, usage) = reap(self.leader);
        end_strays();
        let signal = || Ending::Signalled(status.signal().unwrap_or_default());
        (status.code().map_or_else(signal, Ending::Exited), usage)
    }
}

impl Drop for Tree {
    fn drop(&mut self) {
        self.end();
    }
}

/// Waits for a child. Neither the standard library nor rustix tells what it used.
fn reap(child: Pid) -> (ExitStatus, Usage) {
    // SAFETY: all zeros is a valid `rusage`, and `wait4` gets pointers to live values.
    let (status, used): (_, libc::rusage) = unsafe {
        let (mut status, mut used) = (0, std::mem::zeroed());
        libc::wait4(child.as_raw_pid(), &mut status, 0, &mut used);
        (status, used)
    };
    let duration = |time: libc::timeval| Duration::new(time.tv_sec as u64, time.tv_usec as u32 * 1000);
    let time = duration(used.ru_utime) + duration(used.ru_stime);
    (ExitStatus::from_raw(status), Usage { time, memory_bytes: used.ru_maxrss as u64 * RESIDENT_UNIT_BYTES })
}

/// Kills and reaps whatever the leader started. Waiting fails once this process has no child left.
fn end_strays() {
    while let Ok(reaped) = wait(WaitOptions::NOHANG) {
        if reaped.is_some() {
            continue;
        }
        let strays = census::descendants();
        if strays.is_empty() {
            return;
        }
        for stray in strays {
            kill_process(stray, Signal::KILL).ok();
        }
        std::thread::yield_now();
    }
}
