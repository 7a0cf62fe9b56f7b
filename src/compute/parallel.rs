//! Sharing a list of tasks between scoped threads.

use std::sync::{Mutex, MutexGuard, OnceLock, PoisonError};
use std::thread;

use super::placement;

/// The number of cores. Asking the system reads several files, so it is done once and only when needed.
pub(crate) fn cores() -> usize {
    static CORES: OnceLock<usize> = OnceLock::new();
    *CORES.get_or_init(|| thread::available_parallelism().map_or(1, usize::from))
}

/// Locks a mutex even if its last holder panicked: that panic reaches the caller when the threads are joined.
pub(crate) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Runs `work` on up to `threads` threads, this one included. Each draws from `tasks`, in order, until none is left.
pub(crate) fn share<T: Send, R: Send>(
    threads: usize,
    mut tasks: impl Iterator<Item = T> + Send,
    work: impl Fn(&mut dyn Iterator<Item = T>) -> R + Sync,
) -> Vec<R> {
    let threads = threads.min(tasks.size_hint().1.unwrap_or(usize::MAX));
    if threads <= 1 {
        return vec![work(&mut tasks)];
    }
    let (tasks, results) = (Mutex::new(tasks), Mutex::new(Vec::new()));
    on_threads(threads, &|| {
        let result = work(&mut std::iter::from_fn(|| lock(&tasks).next()));
        lock(&results).push(result);
    });
    results.into_inner().unwrap_or_else(PoisonError::into_inner)
}

/// Not generic, so the machinery of threads is compiled once.
fn on_threads(threads: usize, work: &(dyn Fn() + Sync)) {
    let home = placement::Core::current();
    let work_elsewhere = || {
        home.leave();
        work();
    };
    thread::scope(|scope| {
        for _ in 1..threads {
            // A thread that the system refuses leaves its share to the others.
            thread::Builder::new().spawn_scoped(scope, work_elsewhere).ok();
        }
        home.make_way();
        work();
    });
}

/// Runs `work` on each task and returns the results in the tasks' order.
pub(crate) fn map<T: Send, R: Send>(
    threads: usize,
    tasks: impl Iterator<Item = T> + Send,
    work: impl Fn(T) -> R + Sync,
) -> Vec<R> {
    let slots = Mutex::new(Vec::new());
    each(threads, tasks.enumerate(), |(at, task)| {
        let result = work(task);
        let mut slots = lock(&slots);
        if slots.len() <= at {
            slots.resize_with(at + 1, || None);
        }
        slots[at] = Some(result);
    });
    slots.into_inner().unwrap_or_else(PoisonError::into_inner).into_iter().flatten().collect()
}

/// Whether `work` holds for every task. A thread stops at its first failure.
pub(crate) fn all<T: Send>(
    threads: usize,
    tasks: impl Iterator<Item = T> + Send,
    work: impl Fn(T) -> bool + Sync,
) -> bool {
    share(threads, tasks, |mut tasks| Iterator::all(&mut tasks, &work)).into_iter().all(|held| held)
}

/// Runs `work` on each task.
pub(crate) fn each<T: Send>(threads: usize, tasks: impl Iterator<Item = T> + Send, work: impl Fn(T) + Sync) {
    share(threads, tasks, |tasks| tasks.for_each(&work));
}
