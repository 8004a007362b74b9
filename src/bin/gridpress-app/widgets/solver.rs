//! Solving on screen: the library's grid and clues, under the puzzle's title.

use std::cell::RefCell;
use std::path::PathBuf;
use std::rc::Rc;

use gridpress::gui::PuzzleView;
use gridpress::{Marks, Puzzle};
use gtk4::glib::clone;
use gtk4::prelude::*;

use super::parts::{Listener, Parts};
use crate::model::progress::{self, LetterChange, Progress};

pub struct SolvingView {
    parts: Parts,
    pub grid: PuzzleView,
    /// The puzzle's file.
    path: RefCell<Option<PathBuf>>,
    /// The letters as they were last reported.
    reported: RefCell<Marks>,
    pub changed: Listener<LetterChange>,
}

impl SolvingView {
    pub fn new(parts: &Parts) -> Rc<Self> {
        let view = Rc::new(Self {
            parts: parts.clone(),
            grid: parts.get("grid"),
            path: RefCell::default(),
            reported: RefCell::default(),
            changed: Listener::default(),
        });
        parts
            .widget("window")
            .insert_action_group("solver", Some(&view.grid.actions()));
        view.grid.connect_changed(clone!(
            #[strong]
            view,
            move |_| view.report()
        ));
        view
    }

    /// Shows a puzzle with the letters that were kept for it. Until its grid has been laid out,
    /// or if the future is dropped, the last puzzle stays. Another version of the same grid keeps
    /// the cursor and what can be undone, unless another window has changed its letters.
    pub async fn load(&self, puzzle: Puzzle, path: Option<PathBuf>) {
        self.grid
            .load_puzzle_with(puzzle, |new, last| {
                let Progress { kept, marks, time } = progress::load(new.puzzle(), path.as_deref());
                let is_same = |last: &&gridpress::Solver| {
                    progress::is_shared(last.puzzle(), new.puzzle())
                        && kept == last.marks().clone().letters_only()
                };
                match last.filter(is_same) {
                    Some(last) => new.continue_from(last),
                    None => new.restore(kept.clone(), time),
                }
                // As a step, so that Undo gives back any letter that the file's replaced.
                if marks != kept {
                    new.set_marks(marks);
                }
                self.show_texts(new.puzzle());
                self.reported.replace(kept);
                self.path.replace(path);
            })
            .await;
    }

    fn show_texts(&self, puzzle: &Puzzle) {
        let texts = [
            ("puzzle-title", puzzle.title()),
            ("puzzle-author", puzzle.author()),
            ("puzzle-notes", puzzle.notes()),
        ];
        for (id, text) in texts {
            self.parts.set_label(id, text);
            self.parts.widget(id).set_visible(!text.is_empty());
        }
        self.parts
            .widget("about-puzzle")
            .set_visible(texts.iter().any(|(_, text)| !text.is_empty()));
    }

    pub fn has_clues(&self) -> bool {
        self.grid.clues().n_items() > 0
    }

    /// Tells of the letters and the time as they now are, unless the grid is and was empty.
    pub fn report(&self) {
        let change = self.grid.read_solver(|solver| {
            LetterChange::new(solver, self.reported.take(), self.path.borrow().clone())
        });
        if let Some(change) = change.filter(LetterChange::has_letters) {
            self.reported.replace(change.after.clone());
            self.changed.tell(change);
        }
    }
}
