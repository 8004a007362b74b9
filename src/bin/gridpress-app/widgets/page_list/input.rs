//! Scrolling and zooming by keys and the wheel, and going to a page by its number.

use std::rc::Rc;

use gtk4::gdk::{self, Key};
use gtk4::glib;
use gtk4::prelude::*;

use super::{GAP, PageList};

const ARROW_STEP: f64 = 60.0;

impl PageList {
    pub(super) fn connect_input(self: &Rc<Self>) {
        let keys = gtk4::EventControllerKey::new();
        keys.set_propagation_phase(gtk4::PropagationPhase::Capture);
        let scroller = self.scroller.clone();
        keys.connect_key_pressed(move |_, key, _, held| scroll_by_key(&scroller, key, held));
        self.scroller.add_controller(keys);

        let click = gtk4::GestureClick::new();
        let scroller = self.scroller.clone();
        click.connect_pressed(move |_, _, _, _| _ = scroller.grab_focus());
        self.scroller.add_controller(click);

        use gtk4::EventControllerScrollFlags as Flags;
        let wheel = gtk4::EventControllerScroll::new(Flags::VERTICAL | Flags::DISCRETE);
        wheel.set_propagation_phase(gtk4::PropagationPhase::Capture);
        let list = self.clone();
        wheel.connect_scroll(move |wheel, _, down| {
            let is_zoom = wheel
                .current_event_state()
                .contains(gdk::ModifierType::CONTROL_MASK);
            if is_zoom && down != 0.0 {
                list.step_zoom(down < 0.0);
            }
            is_zoom.into()
        });
        self.scroller.add_controller(wheel);

        let list = self.clone();
        self.parts
            .get::<gtk4::Entry>("page-number")
            .connect_activate(move |entry| {
                let typed = entry.text().trim().parse::<usize>();
                list.turn_to(typed.map_or(list.page(), |number| number.saturating_sub(1)));
                list.scroller.grab_focus();
            });
    }
}

fn scroll_by_key(
    scroller: &gtk4::ScrolledWindow,
    key: Key,
    held: gdk::ModifierType,
) -> glib::Propagation {
    let (across, down) = (scroller.hadjustment(), scroller.vadjustment());
    let screenful = down.page_size() - f64::from(GAP);
    let (adjustment, step) = match key {
        Key::Up | Key::KP_Up => (&down, -ARROW_STEP),
        Key::Down | Key::KP_Down => (&down, ARROW_STEP),
        Key::Left | Key::KP_Left => (&across, -ARROW_STEP),
        Key::Right | Key::KP_Right => (&across, ARROW_STEP),
        Key::space if held.contains(gdk::ModifierType::SHIFT_MASK) => (&down, -screenful),
        Key::space => (&down, screenful),
        Key::Home | Key::KP_Home => (&down, -down.upper()),
        Key::End | Key::KP_End => (&down, down.upper()),
        _ => return glib::Propagation::Proceed,
    };
    adjustment.set_value(adjustment.value() + step);
    glib::Propagation::Stop
}
