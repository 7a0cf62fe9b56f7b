//! Limits that the user's shell or administrator has set, and that a run cannot be freed from.

/// Each is in bytes, or `None` if there is no cap.
#[derive(Default)]
pub(crate) struct Caps {
    /// `ulimit -v` or `ulimit -d`.
    pub address_space: Option<u64>,
    /// `ulimit -s`.
    pub stack: Option<u64>,
}

impl Caps {
    #[cfg(target_os = "linux")]
    pub fn of_this_process() -> Self {
        use rustix::process::{Resource, getrlimit};
        let cap = |resource| getrlimit(resource).maximum;
        let address_space = [Resource::As, Resource::Data].into_iter().filter_map(cap).min();
        Caps { address_space, stack: cap(Resource::Stack) }
    }

    /// Elsewhere the stack is set when a program is linked, and address space is not capped.
    #[cfg(not(target_os = "linux"))]
    pub fn of_this_process() -> Self {
        Caps::default()
    }
}
