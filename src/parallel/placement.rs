//! Getting a new thread onto a core of its own.
//!
//! Linux may queue a new thread behind its busy parent for a few milliseconds, above all in a virtual machine.
//! That is as long as most work here takes.

/// The core that a spawning thread is on, where the system tells.
#[derive(Clone, Copy)]
pub(super) struct Core(Option<usize>);

#[cfg(target_os = "linux")]
impl Core {
    pub fn current() -> Self {
        // SAFETY: this takes no arguments.
        Core(usize::try_from(unsafe { libc::sched_getcpu() }).ok().filter(|&core| core < libc::CPU_SETSIZE as usize))
    }

    /// Moves the calling thread off this core. It is then free again to run on any core that it could before.
    pub fn leave(self) {
        let Some(core) = self.0.filter(|_| Core::current().0 == self.0) else { return };
        // SAFETY: all zeros is a valid set, each call gets a live set and its size, and `core` is within a set.
        unsafe {
            let (mut allowed, len) = (std::mem::zeroed(), size_of::<libc::cpu_set_t>());
            if libc::sched_getaffinity(0, len, &mut allowed) == 0 {
                let mut others = allowed;
                libc::CPU_CLR(core, &mut others);
                libc::sched_setaffinity(0, len, &others);
                libc::sched_setaffinity(0, len, &allowed);
            }
        }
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
