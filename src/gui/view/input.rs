//! Clicks, keys, the input method and the box for a rebus.

use gtk4::gdk::{Key, ModifierType};
use gtk4::glib::{self, Propagation, clone};
use gtk4::prelude::*;
use gtk4::subclass::prelude::*;

use super::model::Input;
use super::state::ViewState;
use crate::gui::accessible::describe;
use crate::solve::Key as Move;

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
            move |clicks, _, x, y| state.click(x, y, clicks.current_event_state())
        ));

        let view = self.obj();
        view.add_controller(keys);
        view.add_controller(focus);
        view.add_controller(clicks);
        view.add_controller(self.drags());
    }

    /// A drag selects an area of an editor's grid, and scrolls any other.
    fn drags(&self) -> gtk4::GestureDrag {
        let (drags, last) = (
            gtk4::GestureDrag::new(),
            std::rc::Rc::new(std::cell::Cell::new((0.0, 0.0))),
        );
        drags.connect_drag_begin(clone!(
            #[strong]
            last,
            move |_, _, _| last.set((0.0, 0.0))
        ));
        drags.connect_drag_update(clone!(
            #[weak(rename_to = state)]
            self,
            move |drags, right, down| {
                let (before, (x, y)) = (
                    last.replace((right, down)),
                    drags.start_point().unwrap_or_default(),
                );
                let square = state
                    .obj()
                    .square_at(x + right, y + down)
                    .filter(|&at| state.marks.borrow().cursor() != Some(at));
                match state.read_solver(|_| ()) {
                    Some(()) => state.scroll_by(before.0 - right, before.1 - down),
                    None => square
                        .into_iter()
                        .for_each(|at| state.take(Input::Extend(at))),
                }
            }
        ));
        drags
    }

    fn click(&self, x: f64, y: f64, held: ModifierType) {
        let view = self.obj();
        let square = view.square_at(x, y);
        let clue = self.with_page(|document, page| {
            let (x, y) = self.to_page(page, x, y);
            document.clue_at(self.page_index(), x, y)
        });
        if view.editable() {
            view.grab_focus();
            match (clue.flatten(), square) {
                (Some(id), _) => self.take(Input::Clue(id)),
                (None, Some(at)) if held.contains(ModifierType::SHIFT_MASK) => {
                    self.take(Input::Extend(at))
                }
                (None, Some(at)) => self.take(Input::Click(at)),
                (None, None) => {}
            }
        }
        if let Some((row, col)) = square {
            view.emit_by_name::<()>("square-clicked", &[&(row as u32), &(col as u32)]);
        }
    }

    /// Whether the key is the widget's. With Control only undo and redo are, so Ctrl+Tab leaves the grid.
    fn press(&self, key: Key, held: ModifierType) -> bool {
        let (view, has_shift) = (self.obj(), held.contains(ModifierType::SHIFT_MASK));
        if held.intersects(ModifierType::ALT_MASK | ModifierType::SUPER_MASK)
            || !view.editable()
            || self.rebus.borrow().is_some()
        {
            return false;
        }
        let key = match key.to_lower() {
            Key::z if held.contains(ModifierType::CONTROL_MASK) && !has_shift => {
                return view.undo();
            }
            Key::z | Key::y if held.contains(ModifierType::CONTROL_MASK) => return view.redo(),
            _ if held.contains(ModifierType::CONTROL_MASK) => return false,
            Key::Left | Key::KP_Left => Move::Left,
            Key::Right | Key::KP_Right => Move::Right,
            Key::Up | Key::KP_Up => Move::Up,
            Key::Down | Key::KP_Down => Move::Down,
            Key::Tab | Key::ISO_Left_Tab | Key::Return | Key::KP_Enter if has_shift => {
                Move::Previous
            }
            Key::Tab | Key::Return | Key::KP_Enter => Move::Next,
            Key::Home | Key::KP_Home => Move::Home,
            Key::End | Key::KP_End => Move::End,
            Key::BackSpace => Move::Backspace,
            Key::Delete | Key::KP_Delete => Move::Delete,
            Key::Insert | Key::KP_Insert | Key::F2 => {
                self.open_rebus();
                return true;
            }
            _ => return false,
        };
        self.take(if has_shift && key.step().is_some() {
            Input::Selecting(key)
        } else {
            Input::Key(key)
        });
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
        let marks = self.obj().marks();
        entry.set_text(
            marks
                .cursor()
                .and_then(|(row, col)| marks.letter(row, col))
                .unwrap_or_default(),
        );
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
                state.take(Input::Rebus(&text));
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
