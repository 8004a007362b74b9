//! Entering, clearing, checking and revealing letters.

use super::{Key, Scope, Solver, SolverOption};
use crate::puzzle::{Position, clean_label, squares_of};

impl Solver {
    /// Enters letters one by one, as if they were typed. A space turns, and in a diagramless grid `.` is a block.
    pub fn type_text(&mut self, text: &str) {
        for typed in squares_of(text) {
            // A control character is no letter, and would clear the square.
            match clean_label(typed) {
                Some(letter) => self.enter(&letter),
                None if typed.trim().is_empty() => self.press(Key::Turn),
                None => {}
            }
        }
    }

    /// Enters a letter or a rebus, and moves on. A given or revealed letter is typed over, and stays.
    pub fn enter(&mut self, text: &str) {
        let (place, text) = (
            self.place,
            if self.board.takes_blocks && text == "." {
                "#"
            } else {
                text
            },
        );
        let Some(cursor) = place.square else { return };
        self.record(|solver| {
            // One who types over a letter is mending a word, and wants the very next square.
            // Where squares share a letter, typing fills some further on, and must still pass through them.
            let skips = solver.option(SolverOption::SkipFilled)
                && !solver.is_filled(cursor)
                && !solver.board.is_typed_whole
                && solver.board.twins.iter().all(|set| set.len() == 1);
            solver.write(text);
            let squares = solver.word_squares();
            let mut later = squares
                .iter()
                .copied()
                .skip_while(|&at| at != cursor)
                .skip(1);
            let next = later.clone().next();
            match later.find(|&at| !skips || !solver.is_filled(at)) {
                Some(at) => solver.place.square = Some(at),
                None => {
                    solver.place.square = next.or(place.square);
                    let is_stop = place
                        .word
                        .is_some_and(|word| solver.board.words[word].is_stop);
                    if is_stop && solver.option(SolverOption::GoToNextClue) {
                        solver.step_word(false, true);
                    }
                }
            }
        });
        self.last_typed = Some(place);
    }

    fn is_fixed(&self, at @ (row, col): Position) -> bool {
        self.board.squares[&at].given.is_some() || self.marks.is_revealed(row, col)
    }

    /// Writes in the cursor's square and its twins.
    pub(super) fn write(&mut self, text: &str) {
        let Some(cursor) = self.place.square.filter(|&at| !self.is_fixed(at)) else {
            return;
        };
        let mut squares = self.board.with_twins(cursor);
        squares.retain(|&at| !self.is_fixed(at));
        for &(row, col) in &squares {
            self.marks.set_letter(row, col, text);
            self.marks.set_pencilled(
                row,
                col,
                self.is_pencil && self.marks.letter(row, col).is_some(),
            );
        }
        if self.option(SolverOption::CheckAsYouType) {
            self.mark_wrong(&squares);
        }
    }

    pub(super) fn backspace(&mut self) {
        let last_typed = self.last_typed;
        self.record(|solver| {
            let (squares, cursor) = (solver.word_squares(), solver.place.square);
            let has_own_letter =
                cursor.is_some_and(|at| solver.is_filled(at) && !solver.is_fixed(at));
            match last_typed {
                Some(place) => solver.place = place,
                None if has_own_letter => {}
                None => {
                    solver.place.square = squares
                        .windows(2)
                        .find(|two| Some(two[1]) == cursor)
                        .map(|two| two[0])
                        .or(cursor)
                }
            }
            solver.write("");
        });
    }

    fn squares_in(&self, scope: Scope) -> Vec<Position> {
        let own = match scope {
            Scope::Letter => self.place.square.into_iter().collect(),
            Scope::Word => self.word_squares(),
            Scope::All => return self.board.squares.keys().copied().collect(),
        };
        let mut squares = Vec::from_iter(own.into_iter().flat_map(|at| self.board.with_twins(at)));
        squares.sort_unstable();
        squares.dedup();
        squares
    }

    fn mark_wrong(&mut self, squares: &[Position]) -> usize {
        let answer = |at: &Position| (*at, self.board.squares[at].answer.as_deref());
        self.marks.check_against(squares.iter().map(answer))
    }

    /// Marks the wrong letters, and counts them.
    pub fn check(&mut self, scope: Scope) -> usize {
        self.record(|solver| solver.mark_wrong(&solver.squares_in(scope)))
    }

    /// Enters the answers, and marks as revealed each that was not right already.
    pub fn reveal(&mut self, scope: Scope) {
        self.record(|solver| {
            let (puzzle, squares) = (solver.puzzle().clone(), solver.squares_in(scope));
            solver.marks.reveal(&puzzle, squares);
        });
    }

    /// Takes away every letter, revealed ones too.
    pub fn clear(&mut self) {
        self.record(|solver| {
            for (row, col) in Vec::from_iter(solver.marks.letters().map(|(at, _)| at)) {
                solver.marks.set_letter(row, col, "");
            }
        });
    }
}
