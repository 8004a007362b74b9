//! Running jobs on several threads with the result that one thread would get.

use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Mutex, PoisonError};
use std::thread;

/// Runs jobs in order, one thread for each worker, and returns the results up to the first that
/// `wins`. A job is given a way to ask whether an earlier one has won, so that it can stop.
pub(crate) fn race<Worker: Send, Job: Send, Outcome: Send>(
    workers: &mut [Worker],
    jobs: impl Iterator<Item = Job> + Send,
    run: impl Fn(&mut Worker, Job, &(dyn Fn() -> bool + Sync)) -> Outcome + Sync,
    wins: impl Fn(&Outcome) -> bool + Sync,
) -> Vec<Outcome> {
    let jobs = Mutex::new(jobs.enumerate());
    let outcomes = Mutex::new(Vec::new());
    let winner = AtomicUsize::new(usize::MAX);
    let next = || jobs.lock().unwrap_or_else(PoisonError::into_inner).next();
    let work = |worker: &mut Worker| {
        while let Some((number, job)) = next().filter(|job| job.0 < winner.load(Relaxed)) {
            let outcome = run(worker, job, &|| winner.load(Relaxed) < number);
            if wins(&outcome) {
                winner.fetch_min(number, Relaxed);
            }
            let mut outcomes = outcomes.lock().unwrap_or_else(PoisonError::into_inner);
            outcomes.push((number, outcome));
        }
    };
    if let Some((own, others)) = workers.split_first_mut() {
        thread::scope(|scope| {
            for worker in others {
                // If the system has no thread to spare, the others do its share.
                let _ = thread::Builder::new().spawn_scoped(scope, || work(worker));
            }
            work(own);
        });
    }
    let mut outcomes = outcomes
        .into_inner()
        .unwrap_or_else(PoisonError::into_inner);
    outcomes.retain(|&(number, _)| number <= winner.load(Relaxed));
    outcomes.sort_by_key(|&(number, _)| number);
    outcomes.into_iter().map(|(_, outcome)| outcome).collect()
}
