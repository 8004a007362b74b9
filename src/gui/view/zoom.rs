//! Zooming, and which part of a zoomed page is in view.

use std::cell::Cell;
use std::rc::Rc;

use gtk4::glib::{Propagation, clone};
use gtk4::prelude::*;
use gtk4::subclass::prelude::*;
use gtk4::{gdk, glib};

use super::state::ViewState;

pub(super) const ZOOM_STEP: f64 = 1.25;
pub(super) const MOST_ZOOM: f64 = 8.0;
/// How far one click of the wheel scrolls.
const WHEEL_STEP: f64 = 48.0;

impl ViewState {
    pub(super) fn set_zoom(&self, zoom: f64) {
        self.zoom.set(zoom);
        self.show_cursor();
    }

    pub(super) fn zoom_by(&self, factor: f64) {
        self.obj()
            .set_zoom((self.zoom.get() * factor).clamp(1.0, MOST_ZOOM));
    }

    pub(super) fn scroll_by(&self, right: f64, down: f64) {
        let view = self.obj();
        let size = self
            .with_page(|_, page| self.viewport(page).size())
            .unwrap_or_default();
        let within = |scrolled: f64, whole: f64, seen: i32| {
            scrolled.min(whole - f64::from(seen)).max(0.0).floor()
        };
        let (x, y) = self.scrolled.get();
        self.scrolled.set((
            within(x + right, size.width, view.width()),
            within(y + down, size.height, view.height()),
        ));
        view.queue_draw();
    }

    /// Scrolls no further than it must for the cursor to show with a square's room around it.
    pub(super) fn show_cursor(&self) {
        let view = self.obj();
        let beyond = |start: i32, side: i32, seen: i32| {
            let margin = side.min((seen - side) / 2);
            f64::from((start - margin).min(0) + (start + side + margin - seen).max(0))
        };
        match self.cursor_box() {
            Some(square) => self.scroll_by(
                beyond(square.x(), square.width(), view.width()),
                beyond(square.y(), square.height(), view.height()),
            ),
            None => self.scroll_by(0.0, 0.0),
        }
    }

    pub(super) fn listen_for_zoom(&self) {
        let wheel = gtk4::EventControllerScroll::new(gtk4::EventControllerScrollFlags::BOTH_AXES);
        wheel.connect_scroll(clone!(
            #[weak(rename_to = state)]
            self,
            #[upgrade_or]
            Propagation::Proceed,
            move |wheel, right, down| {
                match wheel.current_event_state() {
                    held if held.contains(gdk::ModifierType::CONTROL_MASK) => {
                        state.zoom_by(ZOOM_STEP.powf(-down.clamp(-1.0, 1.0)))
                    }
                    // A page that fits leaves the wheel to whatever it is in.
                    _ if state.zoom.get() == 1.0 => return Propagation::Proceed,
                    held if held.contains(gdk::ModifierType::SHIFT_MASK) => {
                        state.scroll_by(down * WHEEL_STEP, 0.0)
                    }
                    _ => state.scroll_by(right * WHEEL_STEP, down * WHEEL_STEP),
                }
                Propagation::Stop
            }
        ));
        let (pinch, last_scale) = (gtk4::GestureZoom::new(), Rc::new(Cell::new(1.0)));
        pinch.connect_begin(clone!(
            #[strong]
            last_scale,
            move |_, _| last_scale.set(1.0)
        ));
        pinch.connect_scale_changed(clone!(
            #[weak(rename_to = state)]
            self,
            move |_, scale| {
                state.zoom_by(scale.max(0.01) / last_scale.replace(scale.max(0.01)));
            }
        ));
        self.obj().add_controller(wheel);
        self.obj().add_controller(pinch);
    }
}
