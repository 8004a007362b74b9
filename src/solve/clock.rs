//! The time that a solver has taken.

use std::time::{Duration, Instant};

#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Clock {
    /// The time up to `since`.
    earlier: Duration,
    since: Option<Instant>,
}

impl Clock {
    pub fn elapsed(self) -> Duration {
        self.earlier
            .saturating_add(self.since.map_or(Duration::ZERO, |since| since.elapsed()))
    }

    pub fn set_elapsed(&mut self, elapsed: Duration) {
        *self = Self {
            earlier: elapsed,
            since: self.since.map(|_| Instant::now()),
        };
    }

    pub fn set_running(&mut self, is_running: bool) {
        *self = Self {
            earlier: self.elapsed(),
            since: is_running.then(Instant::now),
        };
    }
}
