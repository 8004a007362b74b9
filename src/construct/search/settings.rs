//! The settings that every search takes, with one set of defaults.

use std::hash::{BuildHasher, RandomState};
use std::time::{Duration, Instant};

/// Short enough to type, and exact in any JSON reader.
pub(crate) const SEEDS: u64 = 1_000_000_000;

pub(crate) fn new_seed() -> u64 {
    RandomState::new().hash_one(()) % SEEDS
}

#[derive(Debug, Clone, Copy)]
pub(crate) struct SearchSettings {
    pub seed: Option<u64>,
    pub timeout: Duration,
    pub threads: usize,
}

impl Default for SearchSettings {
    fn default() -> Self {
        Self {
            seed: None,
            timeout: Duration::from_secs(60),
            threads: std::thread::available_parallelism().map_or(1, usize::from),
        }
    }
}

impl SearchSettings {
    /// The seed that was set, or else a new one.
    pub fn seed(&self) -> u64 {
        self.seed.unwrap_or_else(new_seed)
    }

    /// When a search that starts now must end, unless that is past any clock.
    pub fn deadline(&self) -> Option<Instant> {
        Instant::now().checked_add(self.timeout)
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
    };
}
pub(crate) use search_setters;
