//! Without Linux's `/proc`, only the leader is measured while it runs, and only its process group is killed.

use rustix::process::Pid;

use crate::process::run::Usage;

pub(super) fn descendants() -> Vec<Pid> {
    Vec::new()
}

#[cfg(target_vendor = "apple")]
#[allow(deprecated, reason = "libc points to another crate for this one call")]
pub(super) fn usage(leader: Pid) -> Usage {
    // SAFETY: all zeros is valid for both structures, and each call gets a pointer to the one it fills.
    let (info, clock) = unsafe {
        let (mut info, mut clock): (libc::rusage_info_v2, libc::mach_timebase_info) = std::mem::zeroed();
        libc::proc_pid_rusage(leader.as_raw_pid(), libc::RUSAGE_INFO_V2, (&raw mut info).cast());
        libc::mach_timebase_info(&mut clock);
        (info, clock)
    };
    let ticks = info.ri_user_time + info.ri_system_time;
    let nanoseconds = ticks * u64::from(clock.numer) / u64::from(clock.denom.max(1));
    Usage { time: std::time::Duration::from_nanos(nanoseconds), memory_bytes: info.ri_resident_size }
}

/// With no way to look, the wall clock stops a run, and its usage is checked afterwards.
#[cfg(not(target_vendor = "apple"))]
pub(super) fn usage(_leader: Pid) -> Usage {
    Usage::default()
}
