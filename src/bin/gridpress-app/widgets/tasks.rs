//! Long work on another thread, with a bar that shows its progress and cancels it.

use std::cell::Cell;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::time::{Duration, Instant};

use futures_util::future::{AbortHandle, Abortable};
use gridpress::Result;
use gtk4::glib;
use gtk4::prelude::*;

use super::parts::Parts;
use crate::model::background;

/// Quicker work shows no bar.
const SHOWN_AFTER: Duration = Duration::from_millis(400);

/// What the work and its bar tell each other.
pub struct TaskState {
    done: Arc<AtomicUsize>,
    pub cancel_flag: Arc<AtomicBool>,
}

impl TaskState {
    /// Records how many steps are done, and says whether the work is still wanted.
    pub fn go_on(&self, done: usize) -> bool {
        self.done.store(done, Relaxed);
        !self.cancel_flag.load(Relaxed)
    }
}

pub struct Tasks {
    bars: gtk4::Box,
    awaited: Cell<usize>,
}

impl Tasks {
    pub fn new(parts: &Parts) -> Self {
        Self {
            bars: parts.get("tasks"),
            awaited: Cell::new(0),
        }
    }

    /// Whether work that [`run`](Self::run) started is still awaited.
    pub fn is_busy(&self) -> bool {
        self.awaited.get() > 0
    }

    /// Does `work`, which has so many `steps`, on another thread. `None` if the user cancels.
    pub async fn run<T: Send + 'static>(
        &self,
        doing: &str,
        steps: usize,
        work: impl FnOnce(&TaskState) -> Result<T> + Send + 'static,
    ) -> Option<Result<T>> {
        self.awaited.update(|count| count + 1);
        let outcome = self.read(doing, steps, work).await;
        self.awaited.update(|count| count - 1);
        outcome
    }

    /// The same, for work that nobody would miss if the window were closed.
    pub async fn read<T: Send + 'static>(
        &self,
        doing: &str,
        steps: usize,
        work: impl FnOnce(&TaskState) -> Result<T> + Send + 'static,
    ) -> Option<Result<T>> {
        let done = Arc::new(AtomicUsize::new(0));
        let shown = done.clone();
        let work = background::run(move |cancel_flag| work(&TaskState { done, cancel_flag }));
        self.show_until(doing, steps, shown, work).await
    }

    /// Waits for `work`. If the user cancels, it is dropped and this gives `None`.
    pub async fn wait<T>(&self, doing: &str, work: impl Future<Output = T>) -> Option<T> {
        self.show_until(doing, 1, Arc::default(), work).await
    }

    /// Cancels all the work that shows a bar, and says whether there was any.
    pub fn cancel(&self) -> bool {
        let bars = std::iter::successors(self.bars.first_child(), WidgetExt::next_sibling);
        let buttons: Vec<gtk4::Button> = (bars.filter(WidgetExt::is_visible))
            .filter_map(|bar| bar.last_child().and_downcast())
            .collect();
        buttons.iter().for_each(ButtonExt::emit_clicked);
        !buttons.is_empty()
    }

    async fn show_until<T>(
        &self,
        doing: &str,
        steps: usize,
        done: Arc<AtomicUsize>,
        work: impl Future<Output = T>,
    ) -> Option<T> {
        let parts = Parts::new(include_str!("../ui/task.ui"));
        parts.set_label("doing", doing);
        let (handle, registration) = AbortHandle::new_pair();
        (parts.get::<gtk4::Button>("cancel")).connect_clicked(move |_| handle.abort());
        let (bar, start) = (parts.widget("task"), Instant::now());
        self.bars.append(&bar);
        let ticking = glib::timeout_add_local(Duration::from_millis(100), move || {
            parts
                .widget("task")
                .set_visible(start.elapsed() >= SHOWN_AFTER);
            let progress: gtk4::ProgressBar = parts.get("progress");
            match done.load(Relaxed) {
                0 => progress.pulse(),
                done => progress.set_fraction(done as f64 / steps as f64),
            }
            glib::ControlFlow::Continue
        });
        let _shown = TaskBar(self.bars.clone(), bar, Some(ticking));
        Abortable::new(work, registration).await.ok()
    }
}

/// Takes the bar away when the wait ends, even if the wait itself is dropped.
struct TaskBar(gtk4::Box, gtk4::Widget, Option<glib::SourceId>);

impl Drop for TaskBar {
    fn drop(&mut self) {
        self.0.remove(&self.1);
        if let Some(ticking) = self.2.take() {
            ticking.remove();
        }
    }
}
