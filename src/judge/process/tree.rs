//! A child of the helper and all its descendants: measuring them, and ending them.

use std::time::Duration;

use libc::pid_t;

use super::Ending;
use crate::judge::Usage;

/// A solution may write files, but not fill the disk with one.
const LARGEST_FILE: u64 = 1 << 30;

pub(super) fn become_supervisor() {
    // SAFETY: ignoring a signal installs no handler. `Command` restores the default in each child.
    unsafe { libc::signal(libc::SIGPIPE, libc::SIG_IGN) };
    // Orphans come to this process and not to init, so none can get away.
    #[cfg(target_os = "linux")]
    // SAFETY: this request takes no pointers.
    unsafe {
        libc::prctl(libc::PR_SET_CHILD_SUBREAPER, 1)
    };
}

/// Sets limits on this process for children to inherit, which keeps spawning on its fast path.
pub(super) fn set_inherited_limits(stack_bytes: u64) {
    for (resource, wanted) in
        [(libc::RLIMIT_STACK, stack_bytes), (libc::RLIMIT_CORE, 0), (libc::RLIMIT_FSIZE, LARGEST_FILE)]
    {
        let mut limit = libc::rlimit { rlim_cur: 0, rlim_max: 0 };
        // SAFETY: both calls get a pointer to a live `rlimit`.
        unsafe {
            if libc::getrlimit(resource, &mut limit) == 0 {
                limit.rlim_cur = limit.rlim_max.min(wanted as libc::rlim_t);
                libc::setrlimit(resource, &limit);
            }
        }
    }
}

/// A child that leads a process group. Dropping it ends the whole tree.
pub(super) struct Tree {
    leader: pid_t,
}

impl Tree {
    pub fn new(leader: u32) -> Self {
        Tree { leader: leader as pid_t }
    }

    /// Leaves the leader unreaped, so that its id cannot be reused before the group is killed.
    pub fn has_exited(&self) -> bool {
        // SAFETY: all zeros is a valid `siginfo_t`, and `waitid` gets a pointer to it.
        unsafe {
            let mut info: libc::siginfo_t = std::mem::zeroed();
            let flags = libc::WEXITED | libc::WNOHANG | libc::WNOWAIT;
            libc::waitid(libc::P_PID, self.leader as libc::id_t, &mut info, flags) != 0 || info.si_signo != 0
        }
    }

    /// The CPU time so far, and the memory now resident.
    pub fn usage(&self) -> Usage {
        system::usage(self.leader)
    }

    /// Ends the tree. Returns how the leader ended, and what it used.
    pub fn finish(self) -> (Ending, Usage) {
        std::mem::ManuallyDrop::new(self).end()
    }

    fn end(&self) -> (Ending, Usage) {
        kill(-self.leader);
        kill(self.leader);
        let (_, status, used) = reap(self.leader, 0);
        // Children are left only if the solution started some.
        while let found @ 0.. = reap(-1, libc::WNOHANG).0 {
            if found == 0 {
                let strays = system::descendants();
                if strays.is_empty() {
                    break;
                }
                strays.into_iter().for_each(kill);
                std::thread::yield_now();
            }
        }
        let ending = if libc::WIFEXITED(status) {
            Ending::Exited(libc::WEXITSTATUS(status))
        } else {
            Ending::Signalled(libc::WTERMSIG(status))
        };
        let time = |time: libc::timeval| Duration::new(time.tv_sec as u64, time.tv_usec as u32 * 1000);
        let memory_unit = if cfg!(target_vendor = "apple") { 1 } else { 1024 };
        (
            ending,
            Usage {
                time: time(used.ru_utime) + time(used.ru_stime),
                memory_bytes: used.ru_maxrss as u64 * memory_unit,
            },
        )
    }
}

impl Drop for Tree {
    fn drop(&mut self) {
        self.end();
    }
}

fn kill(target: pid_t) {
    // SAFETY: this takes no pointers, and the targets are only ever this process's own descendants.
    unsafe { libc::kill(target, libc::SIGKILL) };
}

fn reap(child: pid_t, flags: i32) -> (pid_t, i32, libc::rusage) {
    // SAFETY: all zeros is a valid `rusage`, and `wait4` gets pointers to live values.
    unsafe {
        let (mut status, mut used) = (0, std::mem::zeroed());
        (libc::wait4(child, &mut status, flags, &mut used), status, used)
    }
}

#[cfg(target_os = "linux")]
mod system {
    use std::fs;

    use super::{Duration, Usage, pid_t};

    struct Process {
        id: pid_t,
        parent: pid_t,
        ticks: u64,
        pages: u64,
    }

    fn read(id: pid_t) -> Option<Process> {
        let stat = fs::read(format!("/proc/{id}/stat")).ok()?;
        // The name, in brackets, may hold anything. The fields after it start with the state.
        let after_name = String::from_utf8_lossy(&stat[memchr::memrchr(b')', &stat)? + 1..]);
        let fields: Vec<u64> = after_name.split_whitespace().map(|field| field.parse().unwrap_or(0)).collect();
        Some(Process {
            id,
            parent: *fields.get(1)? as pid_t,
            ticks: fields.get(11..15)?.iter().sum(),
            pages: *fields.get(21)?,
        })
    }

    fn family() -> Vec<Process> {
        let ids = fs::read_dir("/proc")
            .into_iter()
            .flatten()
            .flatten()
            .filter_map(|entry| entry.file_name().to_str()?.parse().ok());
        let mut others: Vec<_> = ids.filter_map(read).collect();
        let mut family: Vec<Process> = Vec::new();
        let (mut parent, mut explored) = (Some(std::process::id() as pid_t), 0);
        while let Some(id) = parent {
            family.extend(others.extract_if(.., |process| process.parent == id));
            parent = family.get(explored).map(|process| process.id);
            explored += 1;
        }
        family
    }

    pub fn descendants() -> Vec<pid_t> {
        family().iter().map(|process| process.id).collect()
    }

    pub fn usage(_leader: pid_t) -> Usage {
        // SAFETY: these queries take no pointers.
        let [ticks_a_second, page_bytes] =
            [libc::_SC_CLK_TCK, libc::_SC_PAGESIZE].map(|name| unsafe { libc::sysconf(name) }.max(1) as u64);
        let family = family();
        // Forked processes share pages, so the largest one is measured and not their sum.
        Usage {
            time: Duration::from_millis(
                family.iter().map(|process| process.ticks).sum::<u64>() * 1000 / ticks_a_second,
            ),
            memory_bytes: family.iter().map(|process| process.pages).max().unwrap_or(0) * page_bytes,
        }
    }
}

/// Elsewhere only the leader is watched while it runs, and only its process group is killed.
#[cfg(not(target_os = "linux"))]
mod system {
    use super::{Usage, pid_t};

    pub fn descendants() -> Vec<pid_t> {
        Vec::new()
    }

    #[cfg(target_vendor = "apple")]
    #[allow(deprecated, reason = "libc points to another crate for this one call")]
    pub fn usage(leader: pid_t) -> Usage {
        // SAFETY: all zeros is valid for both structures, and each call gets a pointer to the one it fills.
        let (info, clock) = unsafe {
            let (mut info, mut clock): (libc::rusage_info_v2, libc::mach_timebase_info) = std::mem::zeroed();
            libc::proc_pid_rusage(leader, libc::RUSAGE_INFO_V2, (&raw mut info).cast());
            libc::mach_timebase_info(&mut clock);
            (info, clock)
        };
        let nanoseconds =
            (info.ri_user_time + info.ri_system_time) * u64::from(clock.numer) / u64::from(clock.denom.max(1));
        Usage { time: super::Duration::from_nanos(nanoseconds), memory_bytes: info.ri_resident_size }
    }

    /// With no way to look, the wall clock stops a run, and its usage is checked afterwards.
    #[cfg(not(target_vendor = "apple"))]
    pub fn usage(_leader: pid_t) -> Usage {
        Usage::default()
    }
}
