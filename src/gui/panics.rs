//! Keeps a panic out of GTK's callbacks, where it would abort the whole app.

use std::panic::{AssertUnwindSafe, catch_unwind};

use crate::error::{Error, Result};

/// What `work` returns, or an error if it panics.
pub(super) fn caught<T>(work: impl FnOnce() -> Result<T>) -> Result<T> {
    catch_unwind(AssertUnwindSafe(work))
        .unwrap_or_else(|_| Err(Error::output("Gridpress has met a bug of its own")))
}
