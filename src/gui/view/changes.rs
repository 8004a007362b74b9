//! Applies a change to the model, and reports it to the app and the screen reader.

use std::cell::RefCell;
use std::time::Duration;

use gtk4::prelude::*;
use gtk4::subclass::prelude::*;
use gtk4::{gdk, glib};

use super::model::{Input, Model};
use super::state::ViewState;
use crate::error::{Error, capitalized};
use crate::gui::accessible::describe;
use crate::gui::{ClueItem, ClueState};
use crate::solve::{Solver, SolverOption, Standing};

impl ViewState {
    /// The cursor's square in the widget.
    pub(super) fn cursor_box(&self) -> Option<gdk::Rectangle> {
        let (row, col) = self.marks.borrow().cursor()?;
        let (x, y, width, height) = self.obj().square_bounds(row, col)?;
        let [x, y, width, height] = [x, y, width, height].map(|length| length as i32);
        Some(gdk::Rectangle::new(x, y, width, height))
    }

    /// Takes a key, a click or the like. It ends a pause, and anything that is refused is explained.
    pub(super) fn take(&self, input: Input<'_>) {
        if self.is_paused.get() && matches!(input, Input::Text(_) | Input::Rebus(_)) {
            self.obj().set_paused(false);
        }
        if let Some(Err(error)) = self.change(|model| model.take(input)) {
            self.set_status(Some(sentences(&error)));
        }
    }

    /// Changes the model, and then tells everyone who listens.
    pub(super) fn change<T>(&self, change: impl FnOnce(&mut Model) -> T) -> Option<T> {
        let changed = self.model.borrow_mut().as_mut().and_then(|model| {
            self.configure(model);
            let (outcome, before) = (model.try_change(change))
                .inspect_err(|error| glib::g_critical!("Gridpress", "{error}"))
                .ok()?;
            let is_edited = model
                .solver()
                .is_none()
                .then(|| before.puzzle() != model.puzzle());
            let is_outdated = is_edited == Some(true) && before.printed() != model.printed();
            Some((outcome, is_edited, is_outdated))
        });
        let (outcome, is_edited, is_outdated) = changed?;
        if is_outdated {
            self.typeset();
        }
        self.report(is_edited);
        Some(outcome)
    }

    /// Gives a solver the widget's properties.
    pub(super) fn configure(&self, model: &mut Model) {
        let Model::Solver(solver) = model else { return };
        solver.set_has_cursor(self.is_editable.get());
        solver.set_pencil(self.is_pencil.get());
        solver.set_paused(!self.is_timed());
        for (option, is_on) in [
            (SolverOption::SkipFilled, &self.skip_filled),
            (SolverOption::GoToNextClue, &self.go_to_next_clue),
            (SolverOption::SkipFinished, &self.skip_finished),
            (SolverOption::CheckAsYouType, &self.check_as_you_type),
        ] {
            solver.set_option(option, is_on.get());
        }
    }

    /// Shows the model as it now is. `is_edited` is `None` where the letters tell whether it has changed.
    /// Nothing is borrowed while a signal is emitted, since a handler may call back.
    pub(super) fn report(&self, is_edited: Option<bool>) {
        let view = self.obj();
        let marks = self
            .model
            .borrow()
            .as_ref()
            .map(Model::marks)
            .unwrap_or_default();
        let (has_changed, has_moved) = {
            let (before, after) = (self.marks.replace(marks), self.marks.borrow());
            let has_moved = before.cursor() != after.cursor()
                || !before.highlighted_clues().eq(after.highlighted_clues())
                || !before.highlighted_squares().eq(after.highlighted_squares());
            (
                is_edited.unwrap_or_else(|| !before.letters_unlike(&after).is_empty()),
                has_moved,
            )
        };
        if has_moved {
            // What is typed in the box is meant for the square at which it was opened.
            self.close_rebus();
            self.show_cursor();
        }
        view.queue_draw();
        self.update_clue_states();
        self.update_properties(has_changed || has_moved);
        if let Some((input_method, place)) = self.input_method.get().zip(self.cursor_box()) {
            input_method.set_cursor_location(&place);
        }
        for (signal, is_due) in [("changed", has_changed), ("cursor-moved", has_moved)] {
            if is_due {
                view.emit_by_name::<()>(signal, &[]);
            }
        }
    }

    pub(super) fn read_solver<T>(&self, read: impl FnOnce(&Solver) -> T) -> Option<T> {
        self.model.borrow().as_ref()?.solver().map(read)
    }

    pub(super) fn list_clues(&self) {
        let items = self.read_solver(|solver| {
            let item = |(word, clue): (usize, _)| {
                ClueItem::new(solver.puzzle(), clue, solver.board.words[word].list)
            };
            Vec::from_iter(solver.board.clues().map(item))
        });
        self.clue_items()
            .splice(0, self.clue_items().n_items(), &items.unwrap_or_default());
    }

    fn update_clue_states(&self) {
        let states = self.read_solver(|solver| {
            let (selected, crossing) = (solver.selected_word(), solver.crossing_word());
            Vec::from_iter(solver.board.clues().map(|(word, _)| {
                let mut state = ClueState::empty();
                state.set(ClueState::SELECTED, selected == Some(word));
                state.set(ClueState::CROSSING, crossing == Some(word));
                state.set(ClueState::NAMED, solver.named_words().contains(&word));
                state.set(ClueState::FINISHED, solver.is_word_finished(word));
                state
            }))
        });
        for (place, state) in (0..).zip(states.unwrap_or_default()) {
            self.clue_items()
                .item(place)
                .and_downcast::<ClueItem>()
                .inspect(|item| item.set_state(state));
        }
    }

    /// Sets a property that is only read, and says whether it changed.
    fn update<T: PartialEq>(&self, name: &str, property: &RefCell<T>, value: T) -> bool {
        let is_new = *property.borrow() != value;
        if is_new {
            property.replace(value);
            self.obj().notify(name);
        }
        is_new
    }

    pub(super) fn set_status(&self, text: Option<String>) {
        self.update("status-text", &self.status_text, text);
    }

    fn update_properties(&self, has_news: bool) {
        let view = self.obj();
        let _notices_wait = view.freeze_notify();
        let model = self.model.borrow();
        let ([clue, square], [can_undo, can_redo]) = model
            .as_ref()
            .map(|model| (model.texts(), model.steps()))
            .unwrap_or_default();
        let is_new_clue = self.update("clue-text", &self.clue_text, clue.clone());
        // A screen reader speaks each new label, so only a new clue is in it.
        let spoken =
            Vec::from_iter(clue.iter().filter(|_| is_new_clue).chain(&square).cloned()).join(". ");
        let title = model
            .as_ref()
            .map(|model| model.puzzle().title())
            .filter(|title| !title.is_empty());
        let label = if spoken.is_empty() {
            title.unwrap_or("Crossword")
        } else {
            &spoken
        };
        if self.update("square-text", &self.square_text, square)
            || has_news
            || is_new_clue
            || spoken.is_empty()
        {
            describe(&*view, label, clue.as_deref().unwrap_or_default());
        }
        self.update("can-undo", &self.can_undo, can_undo);
        self.update("can-redo", &self.can_redo, can_redo);

        let solver = model.as_ref().and_then(Model::solver);
        let is_solved = solver.is_some_and(|solver| {
            matches!(solver.standing(), Standing::Solved | Standing::Revealed)
        });
        self.update("solved", &self.is_solved, is_solved);
        self.update(
            "related-text",
            &self.related_text,
            solver.and_then(Solver::related_text),
        );
        self.update(
            "revealed",
            &self.revealed,
            solver.map_or(0, |solver| solver.revealed_count() as u32),
        );
        if has_news {
            self.set_status(solver.and_then(Solver::standing_text));
        }
        self.update_time();
    }

    fn is_timed(&self) -> bool {
        self.is_editable.get() && !self.is_paused.get() && WidgetExt::is_mapped(&*self.obj())
    }

    /// Starts or stops the timer, to suit the properties.
    pub(super) fn run_timer(&self) {
        self.model
            .borrow_mut()
            .as_mut()
            .into_iter()
            .for_each(|model| self.configure(model));
        let tick = glib::clone!(
            #[weak(rename_to = state)]
            self,
            #[upgrade_or]
            glib::ControlFlow::Continue,
            move || {
                state.update_time();
                glib::ControlFlow::Continue
            }
        );
        let ticking = self
            .is_timed()
            .then(|| glib::timeout_add_local(Duration::from_millis(250), tick));
        self.ticking
            .replace(ticking)
            .into_iter()
            .for_each(glib::SourceId::remove);
    }

    fn update_time(&self) {
        let seconds = self
            .read_solver(|solver| solver.elapsed().as_secs())
            .unwrap_or(0);
        let (hours, minutes) = (seconds / 3600, seconds / 60 % 60);
        let text = match hours {
            0 => format!("{minutes}:{:02}", seconds % 60),
            _ => format!("{hours}:{minutes:02}:{:02}", seconds % 60),
        };
        self.update(
            "seconds",
            &self.seconds,
            seconds.try_into().unwrap_or(u32::MAX),
        );
        self.update("time-text", &self.time_text, text);
    }
}

fn sentences(error: &Error) -> String {
    let sentence = |text: &str| capitalized(text) + ".";
    Vec::from_iter(
        [error.message()]
            .into_iter()
            .chain(error.hint())
            .map(sentence),
    )
    .join(" ")
}
