//! The settings that every search takes, with one set of defaults.

use std::hash::{BuildHasher, RandomState};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::{Duration, Instant};

use crate::error::{Error, ErrorKind, Result};

/// Short enough to type, and exact in any JSON reader.
pub(crate) const SEEDS: u64 = 1_000_000_000;

/// A seed for a search that was given none.
pub fn new_seed() -> u64 {
    RandomState::new().hash_one(()) % SEEDS
}

#[derive(Debug, Clone)]
pub(crate) struct SearchSettings {
    pub seed: Option<u64>,
    pub timeout: Duration,
    pub threads: usize,
    pub cancelled: Arc<AtomicBool>,
}

impl Default for SearchSettings {
    fn default() -> Self {
        Self {
            seed: None,
            timeout: Duration::from_secs(60),
            threads: crate::parallel::cores(),
            cancelled: Arc::default(),
        }
    }
}

impl SearchSettings {
    /// The seed that was set, or else a new one.
    pub fn seed(&self) -> u64 {
        self.seed.unwrap_or_else(new_seed)
    }

    /// When a search that starts now must end.
    pub fn deadline(&self) -> Deadline {
        Deadline {
            time: Instant::now().checked_add(self.timeout),
            cancelled: self.cancelled.clone(),
        }
    }

    /// A search takes cancelling for the end of its time, so what it then returns is not wanted.
    pub fn check_cancelled(&self) -> Result<()> {
        match self.cancelled.load(Relaxed) {
            true => Err(Error::new(ErrorKind::Cancelled, "the search was cancelled")),
            false => Ok(()),
        }
    }
}

/// The end of a search's time, which comes at once if it is cancelled. The default never comes.
#[derive(Debug, Clone, Default)]
pub(crate) struct Deadline {
    /// `None` is past any clock.
    time: Option<Instant>,
    cancelled: Arc<AtomicBool>,
}

impl Deadline {
    pub fn has_come(&self) -> bool {
        self.cancelled.load(Relaxed) || self.time.is_some_and(|time| Instant::now() >= time)
    }
}

/// The public setters of a type with a `search: SearchSettings` field.
macro_rules! search_setters {
    () => {
        /// Makes results repeatable. Within one release a seed gives the same puzzle on any
        /// machine, unless time runs out. Without one, each search picks its own.
        #[must_use]
        pub fn with_seed(mut self, seed: u64) -> Self {
            self.search.seed = Some(seed);
            self
        }

        /// Sets how long the search for one puzzle may take. The default is a minute.
        #[must_use]
        pub fn with_timeout(mut self, timeout: std::time::Duration) -> Self {
            self.search.timeout = timeout;
            self
        }

        /// Sets the most threads to use, which never changes the result. The default is one for
        /// each core, and 0 counts as 1.
        #[must_use]
        pub fn with_threads(mut self, threads: usize) -> Self {
            self.search.threads = threads.max(1);
            self
        }

        /// Sets a flag that another thread can raise to stop the search. If that leaves it
        /// unfinished, it fails with [`ErrorKind::Cancelled`](crate::ErrorKind::Cancelled).
        #[must_use]
        pub fn with_cancel_flag(
            mut self,
            cancelled: std::sync::Arc<std::sync::atomic::AtomicBool>,
        ) -> Self {
            self.search.cancelled = cancelled;
            self
        }
    };
}
pub(crate) use search_setters;
