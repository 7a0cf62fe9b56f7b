//! Ending early, at once and with nothing left behind: after Ctrl-C, a request to terminate, or a lack of memory.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use anyhow::Result;

/// The exit code after Ctrl-C, as shells have it.
pub const INTERRUPTED: u8 = 130;
/// Work that watches its flag has ended long before this. Work that is deep in a solver has nothing to clean up.
const GRACE: Duration = Duration::from_millis(700);

type Chores = BTreeMap<usize, Box<dyn Fn() + Send>>;

static CHORES: Mutex<Chores> = Mutex::new(BTreeMap::new());

/// Something to do if the program ends early while this value lives.
pub struct Chore(usize);

impl Chore {
    /// Makes something and registers its undoing, with no moment between the two at which the program could end.
    /// The chore comes first, so that it outlives the thing's own clean-up.
    pub fn after<T, Undo: Fn() + Send + 'static>(make: impl FnOnce() -> Result<(T, Undo)>) -> Result<(Chore, T)> {
        static MADE: AtomicUsize = AtomicUsize::new(0);
        let mut chores = hold_off();
        let (made, undo) = make()?;
        let number = MADE.fetch_add(1, Relaxed);
        chores.insert(number, Box::new(undo));
        Ok((Chore(number), made))
    }
}

impl Drop for Chore {
    fn drop(&mut self) {
        hold_off().remove(&self.0);
    }
}

/// The program does not end early until the result is dropped.
pub fn hold_off() -> MutexGuard<'static, Chores> {
    CHORES.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Does the chores and ends the program.
pub fn exit(code: u8) -> ! {
    let chores = hold_off();
    chores.values().for_each(|chore| chore());
    std::process::exit(code.into())
}

/// Like [`exit`], from a thread that may itself be holding the end off.
pub fn exit_without_waiting(code: u8) -> ! {
    if let Ok(chores) = CHORES.try_lock() {
        chores.values().for_each(|chore| chore());
    }
    std::process::exit(code.into())
}

/// From now on, Ctrl-C and termination do the chores before they end the program.
pub fn exit_on_interrupt() -> Result<()> {
    on_interrupt(|| exit(INTERRUPTED))
}

/// Like [`exit_on_interrupt`], but first sets a flag and gives the work a moment to stop by itself.
pub fn cancel_on_interrupt() -> Result<Arc<AtomicBool>> {
    let flag = Arc::new(AtomicBool::new(false));
    let raised = Arc::clone(&flag);
    on_interrupt(move || {
        raised.store(true, Relaxed);
        std::thread::sleep(GRACE);
        exit(INTERRUPTED)
    })?;
    Ok(flag)
}

#[cfg(unix)]
fn on_interrupt(handle: impl FnMut() + Send + 'static) -> Result<()> {
    // SAFETY: ignoring a signal installs no handler.
    let ignore_hangup = || unsafe { libc::signal(libc::SIGHUP, libc::SIG_IGN) };
    // `nohup` starts a program with hang-ups ignored, and setting the handler would undo that.
    let was_ignored = ignore_hangup() == libc::SIG_IGN;
    ctrlc::set_handler(handle)?;
    if was_ignored {
        ignore_hangup();
    }
    Ok(())
}

#[cfg(not(unix))]
fn on_interrupt(handle: impl FnMut() + Send + 'static) -> Result<()> {
    Ok(ctrlc::set_handler(handle)?)
}
