//! Telling when the machine, and not the solution, has decided how a run ended.

use crate::judge::data::cause;
use crate::judge::data::no_verdict::MachineTrouble;
use crate::process::{Caps, Ending, Limits, Run};
use crate::toolchain;

/// The system sends SIGKILL when it runs out of memory, and that or SIGXCPU at a cap on CPU time.
const OUTSIDE_SIGNALS: [i32; 2] = [9, 24];
/// Local arrays can overflow a stack smaller than this without touching it. It takes recursion to overflow a larger
/// one, and that shows in the run's memory.
const MOST_LOCAL_BYTES: u64 = 128 << 20;

/// What the machine did to a run, if that is how the run ended.
pub(super) fn interference(run: &Run, limits: Limits) -> Option<MachineTrouble> {
    let is_within_limits = run.usage.memory_bytes <= limits.memory_bytes && run.usage.time <= limits.time;
    match run.ending {
        Ending::Starved => Some(MachineTrouble::TooBusy),
        Ending::Signalled(signal) if OUTSIDE_SIGNALS.contains(&signal) && is_within_limits => {
            Some(MachineTrouble::KilledBySignal(signal))
        }
        _ => None,
    }
}

/// The shell's cap that may have crashed a run which was within its own limits. The run asked for `stack_bytes`.
pub(super) fn cap_in_the_way(run: &Run, limits: Limits, stack_bytes: u64) -> Option<MachineTrouble> {
    let has_crashed = matches!(run.ending, Ending::Exited(1..) | Ending::Signalled(_));
    if !has_crashed || run.usage.memory_bytes > limits.memory_bytes {
        return None;
    }
    let caps = Caps::of_this_process();
    // A program reserves more than it touches, so even a cap above its limit can refuse it memory or a thread.
    let was_refused = cause::ran_out_of_memory(run) || toolchain::was_refused_a_thread(run);
    if let Some(cap) = caps.address_space.filter(|&cap| was_refused || cap < limits.memory_bytes) {
        return Some(MachineTrouble::Capped { flag: 'v', mib: cap >> 20 });
    }
    let cap = caps.stack.filter(|&cap| cap < stack_bytes)?;
    let was_in_reach = cap < MOST_LOCAL_BYTES || run.usage.memory_bytes > cap / 2;
    (was_in_reach && cause::may_have_overflowed_stack(run))
        .then_some(MachineTrouble::Capped { flag: 's', mib: cap >> 20 })
}
