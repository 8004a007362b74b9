//! Independent pieces of work shared among threads.

use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;

/// The results of `work` for each index under `count`, in order. The calling thread works too.
pub fn map<T: Send>(count: usize, threads: usize, work: impl Fn(usize) -> T + Sync) -> Vec<T> {
    // More threads than this only cost memory, however many are asked for.
    const MOST_THREADS: usize = 256;
    let next = AtomicUsize::new(0);
    let worker = || -> Vec<(usize, T)> {
        std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed))
            .take_while(|&index| index < count)
            .map(|index| (index, work(index)))
            .collect()
    };
    let mut results = thread::scope(|scope| {
        let helpers: Vec<_> = (1..threads.min(count).min(MOST_THREADS))
            .filter_map(|_| thread::Builder::new().spawn_scoped(scope, worker).ok())
            .collect();
        let mut results = worker();
        for helper in helpers {
            results.extend(
                helper
                    .join()
                    .unwrap_or_else(|panic| std::panic::resume_unwind(panic)),
            );
        }
        results
    });
    results.sort_unstable_by_key(|&(index, _)| index);
    results.into_iter().map(|(_, result)| result).collect()
}

/// One thread for each core.
pub fn cores() -> usize {
    thread::available_parallelism().map_or(1, usize::from)
}
