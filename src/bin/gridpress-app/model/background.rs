//! Work on another thread, which is told to stop once nobody waits for it.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use futures_util::{Stream, StreamExt};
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

/// The same for work that reports as it goes, through the function that it is given.
pub fn stream<T: Send + 'static>(
    work: impl FnOnce(Arc<AtomicBool>, &(dyn Fn(T) + Sync)) + Send + 'static,
) -> impl Stream<Item = T> {
    let (waiting, (sender, reports)) = (
        RaisedOnDrop(Arc::default()),
        futures_channel::mpsc::unbounded(),
    );
    let cancel_flag = waiting.0.clone();
    gio::spawn_blocking(move || work(cancel_flag, &|report| _ = sender.unbounded_send(report)));
    reports.inspect(move |_| _ = &waiting)
}

struct RaisedOnDrop(Arc<AtomicBool>);

impl Drop for RaisedOnDrop {
    fn drop(&mut self) {
        self.0.store(true, Relaxed);
    }
}
