//! Getting a new thread onto a core of its own.
//!
//! Linux may queue a new thread behind its busy parent for a few milliseconds, above all in a virtual machine.
//! That is as long as most work here takes.

#[cfg(target_os = "linux")]
use rustix::thread::{CpuSet, sched_getaffinity, sched_getcpu, sched_setaffinity};

/// The core that a spawning thread is on, where the system tells.
#[derive(Clone, Copy)]
pub(super) struct Core(Option<usize>);

#[cfg(target_os = "linux")]
impl Core {
    pub fn current() -> Self {
        Core(Some(sched_getcpu()).filter(|&core| core < CpuSet::MAX_CPU))
    }

    /// Moves the calling thread off this core. It is then free again to run on any core that it could before.
    pub fn leave(self) {
        let Some(core) = self.0.filter(|_| Core::current().0 == self.0) else { return };
        let Ok(allowed) = sched_getaffinity(None) else { return };
        let mut others = allowed;
        others.unset(core);
        // A thread that may not move stays where it is.
        sched_setaffinity(None, &others).ok();
        sched_setaffinity(None, &allowed).ok();
    }
}

#[cfg(not(target_os = "linux"))]
impl Core {
    pub fn current() -> Self {
        Core(None)
    }

    pub fn leave(self) {}
}

impl Core {
    /// Lets threads that are queued on this core run for long enough to [leave](Self::leave) it.
    pub fn make_way(self) {
        if self.0.is_some() {
            std::thread::yield_now();
        }
    }
}
