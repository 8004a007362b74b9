//! Applies a change to the letters or the cursor, and reports it to the app and the screen reader.

use gtk4::prelude::*;
use gtk4::subclass::prelude::*;
use gtk4::{gdk, glib};

use super::solver::{Difference, SolverState};
use super::state::ViewState;
use crate::gui::accessible::describe;

impl ViewState {
    /// The cursor's square in the widget.
    pub(super) fn cursor_box(&self) -> Option<gdk::Rectangle> {
        let (row, col) = self.solver.borrow().as_ref()?.marks.cursor()?;
        let (x, y, width, height) = self.obj().square_bounds(row, col)?;
        let [x, y, width, height] = [x, y, width, height].map(|length| length as i32);
        Some(gdk::Rectangle::new(x, y, width, height))
    }

    /// Changes the letters or the cursor, and then tells everyone who listens.
    pub(super) fn change(&self, change: impl FnOnce(&mut SolverState)) {
        let changed = match self.solver.borrow_mut().as_mut() {
            Some(solver) => solver.try_change(|solver| {
                change(solver);
                if self.is_editable.get() {
                    solver.start();
                }
            }),
            None => Ok(Difference::default()),
        };
        // Nothing is borrowed from here on, since a handler may call back.
        let Difference {
            has_moved,
            has_new_letters,
        } = changed.unwrap_or_else(|error| {
            glib::g_critical!("Gridpress", "{error}");
            Difference::default()
        });
        let view = self.obj();
        // What is typed in the box is meant for the square at which it was opened.
        if has_moved {
            self.close_rebus();
        }
        view.queue_draw();
        self.update_texts();
        if let Some((input_method, place)) = self.input_method.get().zip(self.cursor_box()) {
            input_method.set_cursor_location(&place);
        }
        for (signal, is_due) in [("changed", has_new_letters), ("cursor-moved", has_moved)] {
            if is_due {
                view.emit_by_name::<()>(signal, &[]);
            }
        }
    }

    fn update_texts(&self) {
        let view = self.obj();
        let _notices_wait = view.freeze_notify();
        let solver = self.solver.borrow();
        let solver = solver.as_ref();
        let clue = solver.and_then(SolverState::clue_text);
        let square = solver.and_then(SolverState::square_text);
        let is_solved = solver.is_some_and(|solver| solver.marks.is_solved(&solver.puzzle));

        let is_new_clue = self.clue_text.replace(clue.clone()) != clue;
        // A screen reader speaks each new label, so only a new clue is in it.
        let spoken = [clue.as_deref().filter(|_| is_new_clue), square.as_deref()];
        let spoken = spoken.into_iter().flatten().collect::<Vec<_>>().join(". ");
        let title = solver.map(|solver| solver.puzzle.title());
        let title = title.filter(|title| !title.is_empty());
        let label = match spoken.is_empty() {
            true => title.unwrap_or("Crossword"),
            false => &spoken,
        };
        describe(&*view, label, clue.as_deref().unwrap_or_default());
        if is_new_clue {
            view.notify_clue_text();
        }
        if self.square_text.replace(square.clone()) != square {
            view.notify_square_text();
        }
        if self.is_solved.replace(is_solved) != is_solved {
            view.notify_solved();
        }
    }
}
