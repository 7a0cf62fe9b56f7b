//! Without Linux's `/proc`, only the leader is measured while it runs, and only its process group is killed.

use rustix::process::Pid;

use crate::process::watch::Look;

pub(super) fn descendants() -> Vec<Pid> {
    Vec::new()
}

#[cfg(target_vendor = "apple")]
#[allow(deprecated, reason = "libc points to another crate for this one call")]
pub(super) fn look(leader: Pid) -> Look {
    // SAFETY: all zeros is valid for both structures, and each call gets a pointer to the one it fills.
    let (info, clock) = unsafe {
        let (mut info, mut clock): (libc::rusage_info_v2, libc::mach_timebase_info) = std::mem::zeroed();
        libc::proc_pid_rusage(leader.as_raw_pid(), libc::RUSAGE_INFO_V2, (&raw mut info).cast());
        libc::mach_timebase_info(&mut clock);
        (info, clock)
    };
    let ticks = info.ri_user_time + info.ri_system_time;
    let nanoseconds = ticks * u64::from(clock.numer) / u64::from(clock.denom.max(1));
    let time = std::time::Duration::from_nanos(nanoseconds);
    Look { usage: crate::process::run::Usage { time, memory_bytes: info.ri_resident_size }, is_awake: None }
}

/// With no way to look, the wall clock stops a run, and its usage is checked afterwards.
#[cfg(not(target_vendor = "apple"))]
pub(super) fn look(_leader: Pid) -> Look {
    Look::default()
}
