//! Solving on screen.

use std::rc::Rc;

use gridpress::internal::{Named, counted};
use gridpress::{Error, ErrorKind, Marks, Numbering};

use crate::app::{App, Screen};
use crate::model::{background, progress};
use crate::widgets::dialogs::Sought;

const SOLVED: &str = "Solved! Every letter is right.";

#[derive(Clone, Copy)]
pub enum Revealed {
    Letter,
    Word,
    Puzzle,
}

impl App {
    pub(super) fn connect_solver(self: &Rc<Self>) {
        let app = self.clone();
        self.solver.changed.connect(move |change| {
            match change.after.is_solved(&change.puzzle) {
                true => app.messages.tell(SOLVED, &[]),
                false => app.messages.dismiss(),
            }
            progress::queue(change);
            app.spawn(async |app| app.save_progress().await);
            app.enable_actions();
        });
    }

    pub(super) async fn save_progress(&self) {
        if let Err(error) = background::run(|_| progress::save_queued()).await {
            self.messages
                .fail(&[error.with_hint("your letters are not being kept")]);
        }
    }

    /// Solves the selected puzzle. From the start page, it asks for one first.
    pub(crate) async fn solve(self: Rc<Self>) {
        if self.screen.get() == Screen::Start {
            self.open(self.choose(Sought::PuzzlesAndLists).await).await;
        }
        if self.screen.get() == Screen::Puzzles {
            self.show_solver().await;
        }
    }

    /// Shows the selected puzzle's grid once it is laid out, unless the user has moved on by then.
    pub(super) async fn show_solver(self: &Rc<Self>) {
        let (Some(open), screen) = (self.selected_puzzle(), self.screen.get()) else {
            return;
        };
        let mut puzzle = open.edited();
        if let Some(rule) = self
            .panel
            .choices()
            .get("numbering")
            .and_then(Numbering::named)
        {
            puzzle = puzzle.with_numbering(rule);
        }
        let loading = (self.tasks).wait("Laying out the grid", self.solver.load(puzzle));
        let loaded = self.loading_grid.wait(loading).await;
        let is_selected = self.selected_puzzle().is_some_and(|now| now.is(&open));
        match loaded.filter(|_| is_selected && self.screen.get() == screen) {
            Some(Some(())) => self.show(Screen::Solve),
            // It was cancelled, so any grid that shows is outdated.
            Some(None) => self.show(Screen::Puzzles),
            None => {}
        }
    }

    /// Whether the puzzle has answers. If not, it says so.
    fn has_answers(&self) -> bool {
        let has_answers = self
            .selected_puzzle()
            .is_some_and(|open| open.puzzle.has_solution());
        if !has_answers {
            self.messages.fail(&[Error::new(
                ErrorKind::Input,
                "this puzzle's file has no answers to check or reveal",
            )]);
        }
        has_answers
    }

    pub(crate) fn check(&self) {
        if !self.has_answers() {
            return;
        }
        match self
            .solver
            .change(|marks, puzzle| (marks.check(puzzle), marks.is_solved(puzzle)))
        {
            Some((_, true)) => self.messages.tell(SOLVED, &[]),
            Some((0, _)) => self.messages.tell("No mistakes so far.", &[]),
            Some((wrong, _)) => self
                .messages
                .note(&format!("Found {}.", counted(wrong, "wrong letter"))),
            None => {}
        }
    }

    pub(crate) fn reveal(&self, what: Revealed) {
        if !self.has_answers() {
            return;
        }
        let clue = self.solver.grid.clue();
        self.solver.change(|marks, puzzle| {
            let squares: Vec<(usize, usize)> = match what {
                Revealed::Letter => marks.cursor().into_iter().collect(),
                Revealed::Word => clue
                    .and_then(|id| puzzle.clue(id))
                    .into_iter()
                    .flat_map(|clue| clue.squares())
                    .collect(),
                Revealed::Puzzle => (0..puzzle.rows())
                    .flat_map(|row| (0..puzzle.cols()).map(move |col| (row, col)))
                    .collect(),
            };
            marks.reveal(puzzle, squares);
        });
    }

    pub(crate) fn clear_letters(&self) {
        self.solver.change(|marks: &mut Marks, _| {
            for (row, col) in Vec::from_iter(marks.letters().map(|(at, _)| at)) {
                marks.set_letter(row, col, "");
            }
        });
    }
}
