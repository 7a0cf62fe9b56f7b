//! Sharing a list of tasks between scoped threads.

use std::panic::resume_unwind;
use std::sync::{Mutex, MutexGuard, OnceLock, PoisonError};
use std::thread;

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
    let tasks = Mutex::new(tasks);
    let worker = || work(&mut std::iter::from_fn(|| lock(&tasks).next()));
    thread::scope(|scope| {
        // A thread that the system refuses leaves its share to the others.
        let others: Vec<_> =
            (1..threads).filter_map(|_| thread::Builder::new().spawn_scoped(scope, worker).ok()).collect();
        let mut results = vec![worker()];
        results.extend(others.into_iter().map(|other| other.join().unwrap_or_else(|panic| resume_unwind(panic))));
        results
    })
}

/// Runs `work` on each task and returns the results in the tasks' order.
pub(crate) fn map<T: Send, R: Send>(
    threads: usize,
    tasks: impl Iterator<Item = T> + Send,
    work: impl Fn(T) -> R + Sync,
) -> Vec<R> {
    let shares =
        share(threads, tasks.enumerate(), |tasks| tasks.map(|(at, task)| (at, work(task))).collect::<Vec<_>>());
    let mut results: Vec<_> = shares.into_iter().flatten().collect();
    results.sort_by_key(|&(at, _)| at);
    results.into_iter().map(|(_, result)| result).collect()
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
