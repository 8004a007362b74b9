//! Editing a puzzle.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use gridpress::gui::PuzzleView;
use gridpress::{Draft, Editor, Result};
use gtk4::prelude::*;

use super::fill::LastFill;
use crate::app::{App, Screen};
use crate::model::latest::LatestOnly;
use crate::model::open_puzzle::OpenPuzzle;
use crate::model::word_lists::{LoadedWords, WordLists};
use crate::widgets::draft_pane::DraftPane;
use crate::widgets::fitting_words::FittingWords;
use crate::widgets::messages::worded;
use crate::widgets::parts::Parts;
use crate::widgets::text_table::{Column, TextTable};

/// The editing screen, and what it is at work on.
pub struct Editing {
    pub grid: PuzzleView,
    pub pane: Rc<DraftPane>,
    pub fitting: FittingWords,
    pub list_table: Rc<TextTable>,
    /// The id of the puzzle that the grid holds.
    puzzle: Cell<Option<u64>>,
    pub lists: RefCell<WordLists>,
    pub words: RefCell<Option<LoadedWords>>,
    pub last_fill: RefCell<Option<LastFill>>,
    pub loading: LatestOnly,
    pub examining: LatestOnly,
    pub previewing: LatestOnly,
    pub reviewing: LatestOnly,
}

impl Editing {
    pub fn new(parts: &Parts) -> Self {
        Self {
            grid: parts.get("draft-grid"),
            pane: DraftPane::new(parts),
            fitting: FittingWords::new(parts),
            list_table: TextTable::new(parts, "word-lists", &[Column::Rest, Column::Characters(7)]),
            puzzle: Cell::default(),
            lists: RefCell::default(),
            words: RefCell::default(),
            last_fill: RefCell::default(),
            loading: LatestOnly::default(),
            examining: LatestOnly::default(),
            previewing: LatestOnly::default(),
            reviewing: LatestOnly::default(),
        }
    }
}

impl App {
    pub(super) fn connect_editor(self: &Rc<Self>) {
        let app = self.clone();
        self.editing.grid.connect_changed(move |_| app.keep_draft());
        let app = self.clone();
        self.editing
            .grid
            .connect_cursor_moved(move |_| app.show_draft());
        let app = self.clone();
        self.editing
            .pane
            .refused
            .connect(move |error| app.say(&worded(&error)));
        self.connect_fitting_words();
        self.connect_word_lists();
    }

    /// Says something in the line under the grid.
    pub(super) fn say(&self, text: &str) {
        self.parts.set_label("edit-status", text);
    }

    pub(crate) fn new_grid(self: &Rc<Self>, draft: Result<Draft>) {
        if let Some(draft) = self.or_report(draft) {
            self.add_puzzles(vec![OpenPuzzle::without_file(draft.to_puzzle())]);
            self.show_editor();
            self.editing
                .grid
                .with_editor(|editor| editor.change(|own| own.set_symmetry(draft.symmetry())));
        }
    }

    /// Edits the selected puzzle. Undo goes on from last time if that was the same one.
    pub(crate) fn show_editor(self: &Rc<Self>) {
        let (Some(open), editing) = (self.selected_puzzle(), &self.editing) else {
            return;
        };
        if editing.puzzle.replace(None) == Some(open.id) {
            editing
                .grid
                .with_editor(|editor| editor.change(|draft| draft.replace(&open.edited())));
        } else {
            let Some(draft) = self.or_report(Draft::from_puzzle(&open.edited())) else {
                return;
            };
            editing.grid.set_editor(Editor::new(draft));
        }
        editing.puzzle.set(Some(open.id));
        if self.screen.get() != Screen::Edit {
            self.show(Screen::Edit);
        }
        self.show_draft();
        if let Some(Err(error)) = editing
            .grid
            .read_editor(|editor| editor.draft().check_grid_is_editable())
        {
            self.say(&worded(&error));
        }
        if editing.words.borrow().is_none() {
            self.spawn(Self::load_words);
        }
    }

    /// Makes the draft the open puzzle, so that it is what is printed, saved and recovered.
    fn keep_draft(self: &Rc<Self>) {
        let (id, mut puzzles) = (self.editing.puzzle.get(), self.puzzles.borrow_mut());
        let Some((open, puzzle)) = puzzles
            .iter_mut()
            .find(|open| Some(open.id) == id)
            .zip(self.editing.grid.puzzle())
        else {
            return;
        };
        let was_unsaved = open.is_unsaved;
        open.take_draft(puzzle);
        drop(puzzles);
        if !was_unsaved {
            self.refresh_controls();
        }
        self.show_draft();
    }

    fn show_draft(self: &Rc<Self>) {
        // What was said was about another place, or another grid.
        self.say("");
        self.editing
            .grid
            .read_editor(|editor| self.editing.pane.show(editor));
        self.examine_draft();
    }

    pub(crate) fn can_edit_grid(&self) -> bool {
        self.screen.get() == Screen::Edit
            && self
                .editing
                .grid
                .read_editor(|editor| editor.draft().check_grid_is_editable().is_ok())
                == Some(true)
    }

    /// Makes an edit and says what it did, or why it was refused.
    pub(crate) fn edit_draft<T: AsRef<str>>(&self, change: impl FnOnce(&mut Editor) -> Result<T>) {
        match self.editing.grid.with_editor(change) {
            Some(Ok(done)) => self.say(done.as_ref()),
            Some(Err(error)) => self.say(&worded(&error)),
            None => {}
        }
        self.editing.grid.grab_focus();
    }

    pub(crate) fn toggle_lock(&self) {
        self.edit_draft(|editor| {
            Ok(if editor.toggle_lock()? {
                "The entry is locked."
            } else {
                "The entry is unlocked."
            })
        });
    }

    pub(crate) fn resize_draft(&self) {
        let [rows, cols] = self.editing.pane.wanted_size();
        self.edit_draft(|editor| {
            editor
                .change(|draft| draft.resize(rows, cols))
                .map(|()| format!("The grid is {rows} x {cols}."))
        });
    }

    pub(crate) fn discard_set_aside(&self) {
        self.edit_draft(|editor| {
            editor.change(Draft::discard_set_aside_clues);
            Ok("The clues that were set aside are discarded.")
        });
    }
}
