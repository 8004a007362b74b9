//! Work on another thread, which is told to stop once nobody waits for it.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use gridpress::{Error, ErrorKind, Result};
use gtk4::gio;

/// Does `work` on another thread. The flag that it gets is raised if this future is dropped.
pub async fn run<T: Send + 'static>(
    work: impl FnOnce(Arc<AtomicBool>) -> Result<T> + Send + 'static,
) -> Result<T> {
    let waiting = RaisedOnDrop(Arc::default());
    let cancel_flag = waiting.0.clone();
    let crashed = |_| {
        Error::new(
            ErrorKind::Output,
            "the work stopped because of a fault in Gridpress",
        )
    };
    let outcome = gio::spawn_blocking(move || work(cancel_flag)).await;
    outcome.map_err(crashed)?
}

struct RaisedOnDrop(Arc<AtomicBool>);

impl Drop for RaisedOnDrop {
    fn drop(&mut self) {
        self.0.store(true, Relaxed);
    }
}
