//! Clicks, keys, the input method and the box for a rebus.

use gtk4::gdk::{Key, ModifierType};
use gtk4::glib::{self, Propagation, clone};
use gtk4::prelude::*;
use gtk4::subclass::prelude::*;

use super::solver::SolverState;
use super::state::ViewState;
use crate::gui::accessible::describe;
use crate::puzzle::clean_label;
use crate::puzzle::squares_of;

impl ViewState {
    pub(super) fn listen(&self) {
        let input_method = self.input_method.get_or_init(gtk4::IMMulticontext::new);
        // A square has no room for unfinished text, so the input method shows that itself.
        input_method.set_use_preedit(false);
        input_method.connect_commit(clone!(
            #[weak(rename_to = state)]
            self,
            move |_, text| state.obj().type_text(text)
        ));

        let keys = gtk4::EventControllerKey::new();
        keys.set_im_context(Some(input_method));
        keys.connect_key_pressed(clone!(
            #[weak(rename_to = state)]
            self,
            #[upgrade_or]
            Propagation::Proceed,
            move |_, key, _, held| state.press(key, held).into()
        ));

        let focus = gtk4::EventControllerFocus::new();
        focus.connect_enter(clone!(
            #[weak]
            input_method,
            move |_| input_method.focus_in()
        ));
        focus.connect_leave(clone!(
            #[weak]
            input_method,
            move |_| input_method.focus_out()
        ));

        let clicks = gtk4::GestureClick::new();
        clicks.connect_pressed(clone!(
            #[weak(rename_to = state)]
            self,
            move |_, _, x, y| state.click(x, y)
        ));

        let view = self.obj();
        view.add_controller(keys);
        view.add_controller(focus);
        view.add_controller(clicks);
    }

    fn click(&self, x: f64, y: f64) {
        let view = self.obj();
        let square = view.square_at(x, y);
        let clue = self.with_page(|document, page| {
            let (x, y) = self.viewport(page).to_page(x, y);
            document.clue_at(self.page_index(), x, y)
        });
        if view.editable() {
            view.grab_focus();
            self.change(|solver| match (clue.flatten(), square) {
                (Some(id), _) => solver.select_clue(id),
                (None, Some(at)) => solver.click(at),
                (None, None) => {}
            });
        }
        if let Some((row, col)) = square {
            view.emit_by_name::<()>("square-clicked", &[&(row as u32), &(col as u32)]);
        }
    }

    pub(super) fn type_text(&self, text: &str) {
        self.change(|solver| {
            for letter in squares_of(text) {
                // A control character is no letter, and would clear the square.
                if let Some(letter) = clean_label(letter) {
                    solver.enter(&letter, self.is_pencil.get());
                } else if letter.trim().is_empty() {
                    solver.turn();
                }
            }
        });
    }

    /// Whether the key is the widget's. With Control held none is, so Ctrl+Tab leaves the grid.
    fn press(&self, key: Key, held: ModifierType) -> bool {
        let for_the_app =
            ModifierType::CONTROL_MASK | ModifierType::ALT_MASK | ModifierType::SUPER_MASK;
        if held.intersects(for_the_app) || !self.obj().editable() || self.rebus.borrow().is_some() {
            return false;
        }
        let arrow = |arrow| self.change(|solver| solver.arrow(arrow, &self.boxes.borrow()));
        match key {
            Key::Left | Key::KP_Left => arrow((-1.0, 0.0)),
            Key::Right | Key::KP_Right => arrow((1.0, 0.0)),
            Key::Up | Key::KP_Up => arrow((0.0, -1.0)),
            Key::Down | Key::KP_Down => arrow((0.0, 1.0)),
            Key::Tab | Key::ISO_Left_Tab | Key::Return | Key::KP_Enter => {
                self.change(|solver| solver.step_clue(held.contains(ModifierType::SHIFT_MASK)));
            }
            Key::Home | Key::KP_Home => self.change(|solver| solver.move_in_word(|_, _| 0)),
            Key::End | Key::KP_End => self.change(|solver| solver.move_in_word(|_, last| last)),
            Key::BackSpace => self.change(SolverState::backspace),
            Key::Delete | Key::KP_Delete => self.change(SolverState::delete),
            Key::Insert | Key::KP_Insert | Key::F2 => self.open_rebus(),
            _ => return false,
        }
        true
    }

    pub(super) fn open_rebus(&self) {
        let Some(place) = self
            .cursor_box()
            .filter(|_| WidgetExt::is_mapped(&*self.obj()))
        else {
            return;
        };
        self.close_rebus();
        let entry = gtk4::Entry::builder().width_chars(10).build();
        describe(&entry, "Rebus", "Several letters for this square");
        if let Some(solver) = self.solver.borrow().as_ref() {
            let entered = solver.marks.cursor().and_then(|at| solver.letter(at));
            entry.set_text(entered.unwrap_or_default());
        }
        let popover = gtk4::Popover::builder()
            .child(&entry)
            .pointing_to(&place)
            .build();
        entry.connect_activate(clone!(
            #[weak(rename_to = state)]
            self,
            move |entry| {
                let text = entry.text();
                state.close_rebus();
                state.change(|solver| solver.enter(&text, state.is_pencil.get()));
            }
        ));
        popover.connect_closed(clone!(
            #[weak(rename_to = state)]
            self,
            move |_| state.close_rebus()
        ));
        popover.set_parent(&*self.obj());
        self.rebus.replace(Some(popover.clone()));
        popover.popup();
    }

    pub(super) fn close_rebus(&self) {
        if let Some(popover) = self.rebus.take() {
            popover.popdown();
            popover.unparent();
            self.obj().grab_focus();
        }
    }
}
