//! Timing what a widget paints.

use std::cell::Cell;
use std::rc::Rc;
use std::time::{Duration, Instant};

use gridpress::gtk4::{glib, prelude::*};
use gridpress::gui::PuzzleView;

/// Times a change and the frame that puts it on the screen, but not the wait between them.
pub fn frame_timer(view: &PuzzleView) -> impl Fn(&dyn Fn()) -> Duration {
    let clock = view.frame_clock().expect("a window on the screen");
    let (began, took) = (Rc::new(Cell::new(Instant::now())), Rc::new(Cell::new(None)));
    clock.connect_before_paint(glib::clone!(
        #[strong]
        began,
        move |_| began.set(Instant::now())
    ));
    clock.connect_after_paint(glib::clone!(
        #[strong]
        took,
        move |_| took.set(Some(began.get().elapsed()))
    ));
    move |change| {
        took.set(None);
        let start = Instant::now();
        change();
        let changing = start.elapsed();
        loop {
            glib::MainContext::default().iteration(true);
            if let Some(painting) = took.get() {
                return changing + painting;
            }
        }
    }
}
