//! Which of the sidebar, the pages and the page options are shown, by the window's width.

use std::cell::Cell;
use std::rc::Rc;

use gtk4::glib::{self, clone};
use gtk4::prelude::*;

use super::parts::Parts;

/// The widths from which one pane, and then both, fit beside the pages.
const WIDTHS: [f64; 2] = [740.0, 1020.0];

/// How much a screen needs one of the panes.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum PaneNeed {
    #[default]
    Absent,
    Spare,
    Useful,
    /// In a narrow window it starts in place of the pages.
    Essential,
}

pub struct Panes {
    parts: Parts,
    toggles: [gtk4::ToggleButton; 2],
    needs: Cell<[PaneNeed; 2]>,
    /// How many panes fit beside the pages.
    room: Cell<usize>,
}

impl Panes {
    pub const SIDEBAR: usize = 0;
    pub const OPTIONS: usize = 1;

    pub fn new(parts: &Parts) -> Rc<Self> {
        let panes = Rc::new(Self {
            parts: parts.clone(),
            toggles: ["show-sidebar", "show-options"].map(|id| parts.get(id)),
            needs: Cell::default(),
            room: Cell::new(WIDTHS.len()),
        });
        for (side, toggle) in panes.toggles.iter().enumerate() {
            toggle.connect_toggled(clone!(
                #[strong]
                panes,
                move |toggle| {
                    if toggle.is_active() && panes.room.get() < 2 {
                        panes.toggles[1 - side].set_active(false);
                    }
                    panes.arrange();
                }
            ));
        }
        // The body scrolls unseen, which lets the window shrink past the panes that it shows.
        let width = parts.get::<gtk4::ScrolledWindow>("body").hadjustment();
        width.connect_page_size_notify(clone!(
            #[strong]
            panes,
            move |width| {
                let room = WIDTHS
                    .iter()
                    .filter(|&&least| width.page_size() >= least)
                    .count();
                if panes.room.replace(room) != room {
                    // Widgets can't be shown or hidden while they are being measured.
                    glib::idle_add_local_once(clone!(
                        #[strong]
                        panes,
                        move || panes.reset()
                    ));
                }
            }
        ));
        panes
    }

    pub fn set_needs(&self, sidebar: PaneNeed, options: PaneNeed) {
        if self.needs.replace([sidebar, options]) != [sidebar, options] {
            self.reset();
        }
        self.arrange();
    }

    pub fn reveal(&self, side: usize) {
        self.toggles[side].set_active(self.needs.get()[side] > PaneNeed::Absent);
    }

    /// Takes the keyboard to a pane, or hides the pane if it is there already.
    pub fn visit(&self, side: usize) {
        let pane = self.pane(side);
        if pane.is_visible() && pane.state_flags().contains(gtk4::StateFlags::FOCUS_WITHIN) {
            self.toggles[side].set_active(false);
            self.parts
                .widget("center")
                .child_focus(gtk4::DirectionType::TabForward);
        } else {
            self.reveal(side);
            pane.child_focus(gtk4::DirectionType::TabForward);
        }
    }

    fn pane(&self, side: usize) -> gtk4::Widget {
        self.parts.widget(["sidebar", "options"][side])
    }

    fn reset(&self) {
        let needs = self.needs.get();
        let first = usize::from(needs[1] > needs[0]);
        for (side, toggle) in self.toggles.iter().enumerate() {
            toggle.set_visible(needs[side] > PaneNeed::Absent);
            toggle.set_active(match self.room.get() {
                0 => needs[side] == PaneNeed::Essential,
                1 => side == first && needs[side] > PaneNeed::Absent,
                _ => needs[side] > PaneNeed::Absent,
            });
        }
        self.arrange();
    }

    fn arrange(&self) {
        let is_narrow = self.room.get() == 0;
        for (side, toggle) in self.toggles.iter().enumerate() {
            self.pane(side).set_visible(toggle.is_active());
            self.pane(side).set_hexpand(is_narrow);
        }
        let is_covered = is_narrow && self.toggles.iter().any(ToggleButtonExt::is_active);
        self.parts.widget("middle").set_visible(!is_covered);
        // Each of these is in a menu too, or has a key.
        for id in ["zoom-in", "zoom-out", "export", "solve-redo", "solve-rebus"] {
            self.parts.widget(id).set_visible(!is_narrow);
        }
        self.parts
            .widget("word-pane")
            .set_width_request(if is_narrow { -1 } else { 460 });
    }
}
