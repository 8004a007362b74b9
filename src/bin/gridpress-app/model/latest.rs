//! Work that a later request for the same thing makes needless.

use std::cell::RefCell;

use futures_util::future::{AbortHandle, Abortable, FutureExt};

#[derive(Default)]
pub struct LatestOnly(RefCell<Option<AbortHandle>>);

impl LatestOnly {
    /// Drops the last work at once, and waits for this. `None` if it is dropped in its turn.
    pub fn wait<F: Future>(&self, work: F) -> impl Future<Output = Option<F::Output>> + use<F> {
        let (handle, registration) = AbortHandle::new_pair();
        if let Some(outdated) = self.0.replace(Some(handle)) {
            outdated.abort();
        }
        Abortable::new(work, registration).map(Result::ok)
    }
}
