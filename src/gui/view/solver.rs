//! What each key does to a solver's letters and cursor. It knows nothing of GTK.

use std::rc::Rc;

use crate::document::{Marks, Rect};
use crate::error::Result;
use crate::gui::panics::caught;
use crate::puzzle::{ClueId, Direction, Position, Puzzle, Variety};

const CODEWORD_RULE: &str = "Squares with the same number have the same letter";

/// A way across the screen, as a unit step right and down.
pub(super) type Arrow = (f64, f64);

/// What a change did to the cursor and the letters.
#[derive(Default)]
pub(super) struct Difference {
    pub has_moved: bool,
    pub has_new_letters: bool,
}

pub(super) struct SolverState {
    pub puzzle: Rc<Puzzle>,
    pub marks: Marks,
    pub clue: Option<ClueId>,
    /// The way that typing runs where no clue leads it.
    is_down: bool,
    is_codeword: bool,
}

impl SolverState {
    pub fn new(puzzle: Rc<Puzzle>) -> Self {
        Self {
            marks: Marks::saved(&puzzle),
            is_codeword: matches!(Variety::of(&puzzle), Some(Variety::Codeword(_))),
            puzzle,
            clue: None,
            is_down: false,
        }
    }

    /// Makes a change, or none of it if it panics, so that a bug costs one key and not the app.
    pub fn try_change(&mut self, change: impl FnOnce(&mut Self)) -> Result<Difference> {
        let (marks, clue, is_down) = (self.marks.clone(), self.clue, self.is_down);
        let changed = caught(|| {
            change(self);
            Ok(())
        });
        if let Err(error) = changed {
            (self.marks, self.clue, self.is_down) = (marks, clue, is_down);
            return Err(error);
        }
        Ok(Difference {
            has_moved: (marks.cursor(), clue) != (self.marks.cursor(), self.clue),
            has_new_letters: marks.letters_only() != self.marks.clone().letters_only(),
        })
    }

    /// Makes sure of a cursor: the one in the marks, or else at the first clue.
    pub fn start(&mut self) {
        let first_clue = self.puzzle.clue_ids().next();
        let first_square = (self.puzzle.grid.iter().map(|(at, _)| at)).find(|&at| self.is_open(at));
        // Some clues name no squares, and can be selected from anywhere.
        let has_loose_clue = self.clue.is_some_and(|id| self.squares_of(id).is_empty());
        match self.marks.cursor().filter(|&at| self.is_open(at)) {
            Some(_) if has_loose_clue => self.highlight(),
            Some(at) => self.move_to(at),
            None => {
                first_square.into_iter().for_each(|at| self.move_to(at));
                first_clue.into_iter().for_each(|id| self.select_clue(id));
            }
        }
    }

    /// Whether the cursor may stand there. In a diagramless grid it must not give the blocks away.
    fn is_open(&self, at: Position) -> bool {
        (self.puzzle.grid.get(at)).is_some_and(|s| s.is_light() || self.is_diagramless())
    }

    fn is_diagramless(&self) -> bool {
        self.puzzle.details.diagramless
    }

    fn is_given(&self, at: Position) -> bool {
        !self.is_diagramless() && self.puzzle.grid[at].given.is_some()
    }

    fn clues_at(&self, (row, col): Position) -> Vec<ClueId> {
        match self.is_diagramless() {
            true => Vec::new(),
            false => self.puzzle.clues_at(row, col),
        }
    }

    fn squares_of(&self, id: ClueId) -> Vec<Position> {
        let clue = self.puzzle.clue(id).filter(|_| !self.is_diagramless());
        let squares = clue.into_iter().flat_map(|clue| clue.squares());
        squares.filter(|&at| self.is_open(at)).collect()
    }

    /// The squares that typing runs along, and the cursor's place among them.
    pub fn word(&self) -> Option<(Vec<Position>, usize)> {
        let cursor = self.marks.cursor().filter(|&at| self.is_open(at))?;
        let mut squares = self.clue.map(|id| self.squares_of(id)).unwrap_or_default();
        if !squares.contains(&cursor) {
            let line: Vec<Position> = match self.is_down {
                true => (0..self.puzzle.rows()).map(|row| (row, cursor.1)).collect(),
                false => (0..self.puzzle.cols()).map(|col| (cursor.0, col)).collect(),
            };
            let mut runs = line.split(|&at| !self.is_open(at));
            squares = runs.find(|run| run.contains(&cursor))?.to_vec();
        }
        let place = squares.iter().position(|&at| at == cursor)?;
        Some((squares, place))
    }

    fn highlight(&mut self) {
        let squares = self.word().map(|(squares, _)| squares).unwrap_or_default();
        self.marks.set_highlighted_squares(squares);
        self.marks.set_highlighted_clues(self.clue);
    }

    /// Keeps to the same clue if that runs through the square, or else to the same list.
    pub fn move_to(&mut self, at: Position) {
        if !self.is_open(at) {
            return;
        }
        self.marks.set_cursor(Some(at));
        if !self.is_diagramless() {
            let list = self.clue.map(ClueId::group);
            let distance = |&id: &ClueId| (Some(id) != self.clue, Some(id.group()) != list);
            self.clue = self.clues_at(at).into_iter().min_by_key(distance);
        }
        self.highlight();
    }

    /// A second click on a square turns to its other clue.
    pub fn click(&mut self, at: Position) {
        match self.marks.cursor() == Some(at) {
            true => self.turn(),
            false => self.move_to(at),
        }
    }

    /// Turns to the next clue through the cursor's square.
    pub fn turn(&mut self) {
        let clues = (self.marks.cursor().map(|at| self.clues_at(at))).unwrap_or_default();
        let next = clues.iter().find(|&&id| Some(id) > self.clue);
        match next.or(clues.first()) {
            Some(&id) => self.clue = Some(id),
            None => self.is_down = !self.is_down,
        }
        self.highlight();
    }

    /// Puts the cursor on the clue's first empty square.
    pub fn select_clue(&mut self, id: ClueId) {
        if self.puzzle.clue(id).is_none() {
            return;
        }
        self.clue = Some(id);
        self.select_word(&self.squares_of(id));
    }

    fn select_word(&mut self, squares: &[Position]) {
        let is_empty = |&&at: &&Position| !self.is_given(at) && self.letter(at).is_none();
        if let Some(&at) = squares.iter().find(is_empty).or(squares.first()) {
            self.marks.set_cursor(Some(at));
        }
        self.highlight();
    }

    pub fn step_clue(&mut self, is_backward: bool) {
        if self.puzzle.clue_ids().next().is_none() && !self.is_diagramless() {
            return self.step_word(is_backward);
        }
        let next = match (self.clue, is_backward) {
            (Some(id), false) => self.puzzle.next_clue(id),
            (Some(id), true) => self.puzzle.previous_clue(id),
            (None, _) => self.puzzle.clue_ids().next(),
        };
        next.into_iter().for_each(|id| self.select_clue(id));
    }

    /// Goes through the words across and then those down, for a grid that has no clues.
    fn step_word(&mut self, is_backward: bool) {
        let words = self.puzzle.grid.words();
        let mut words = Vec::from_iter(words.map(|w| (w.direction == Direction::Down, w.squares)));
        words.sort_by_key(|&(is_down, _)| is_down);
        if is_backward {
            words.reverse();
        }
        let cursor = self.marks.cursor();
        let here = (0..words.len())
            .filter(|&index| cursor.is_some_and(|at| words[index].1.contains(&at)))
            .min_by_key(|&index| words[index].0 != self.is_down);
        let next = here.and_then(|index| words.get(index + 1));
        if let Some((is_down, squares)) = next.or(words.first()) {
            self.is_down = *is_down;
            self.select_word(squares);
        }
    }

    /// Moves along the word, from the cursor's place and the last place to the new one.
    pub fn move_in_word(&mut self, new_place: impl Fn(usize, usize) -> usize) {
        if let Some((squares, place)) = self.word() {
            let last = squares.len() - 1;
            self.move_to(squares[new_place(place, last).min(last)]);
        }
    }

    /// Turns to a clue that runs the arrow's way, or else moves to the next square that way.
    /// It goes by where the squares are drawn, so mirrored and round grids need nothing more.
    pub fn arrow(&mut self, arrow: Arrow, boxes: &[(Position, Rect)]) {
        let Some(cursor) = self.marks.cursor() else {
            return;
        };
        let was = (self.clue, self.is_down);
        self.face(cursor, arrow, boxes);
        let has_turned = match self.clues_at(cursor).is_empty() {
            true => self.is_down != was.1,
            false => self.clue != was.0,
        };
        if let Some(next) = self.neighbor(cursor, arrow, boxes).filter(|_| !has_turned) {
            self.move_to(next);
            self.face(next, arrow, boxes);
        }
        self.highlight();
    }

    fn face(&mut self, at: Position, (x, y): Arrow, boxes: &[(Position, Rect)]) {
        let neighbors = [(x, y), (-x, -y)].map(|arrow| self.neighbor(at, arrow, boxes));
        let runs_that_way =
            |&id: &ClueId| (self.squares_of(id).iter()).any(|&at| neighbors.contains(&Some(at)));
        let clues = self.clues_at(at).into_iter().filter(runs_that_way);
        self.clue = clues.min_by_key(|&id| Some(id) != self.clue).or(self.clue);
        self.is_down = y != 0.0;
    }

    fn neighbor(&self, at: Position, arrow: Arrow, boxes: &[(Position, Rect)]) -> Option<Position> {
        let center = |rect: Rect| (rect.x + rect.width / 2.0, rect.y + rect.height / 2.0);
        let own = boxes.iter().find(|(other, _)| *other == at)?.1;
        let (from, reach) = (center(own), own.width.min(own.height));
        let ahead = boxes.iter().filter_map(|&(other, rect)| {
            let (x, y) = (center(rect).0 - from.0, center(rect).1 - from.1);
            let (along, aside) = (x * arrow.0 + y * arrow.1, (x * arrow.1 - y * arrow.0).abs());
            (self.is_open(other) && along > 0.25 * reach && aside < 0.6 * reach)
                .then_some((along + aside, other))
        });
        Some(ahead.min_by(|a, b| a.0.total_cmp(&b.0))?.1)
    }

    pub fn letter(&self, (row, col): Position) -> Option<&str> {
        self.marks.letter(row, col)
    }

    fn write(&mut self, text: &str, is_pencilled: bool) {
        let cursor = self.marks.cursor().filter(|&at| self.is_open(at));
        let cursor = Vec::from_iter(cursor.filter(|&at| !self.is_given(at)));
        let mut squares = self.puzzle.with_same_numbers(cursor);
        squares.retain(|&at| !self.is_given(at));
        for (row, col) in squares {
            self.marks.set_letter(row, col, text);
            let has_letter = self.letter((row, col)).is_some();
            self.marks
                .set_pencilled(row, col, is_pencilled && has_letter);
        }
    }

    /// Enters a letter or a rebus, and moves on. A given letter is typed over, and stays.
    pub fn enter(&mut self, text: &str, is_pencilled: bool) {
        let is_block = self.is_diagramless() && text == ".";
        self.write(if is_block { "#" } else { text }, is_pencilled);
        self.move_in_word(|place, _| place + 1);
    }

    pub fn delete(&mut self) {
        self.write("", false);
    }

    /// Clears the cursor's square, or if that is empty, the one before.
    pub fn backspace(&mut self) {
        if (self.marks.cursor()).is_some_and(|at| self.letter(at).is_none()) {
            self.move_in_word(|place, _| place.saturating_sub(1));
        }
        self.delete();
    }

    /// As in `17 Across: Floor cover (3)`. A codeword has its rule instead.
    pub fn clue_text(&self) -> Option<String> {
        if self.is_codeword {
            return self.marks.cursor().map(|_| CODEWORD_RULE.into());
        }
        let id = self.clue?;
        let (clue, groups) = (self.puzzle.clue(id)?, self.puzzle.clue_groups());
        let group = &groups[id.group()];
        let heading = group.heading();
        // Only a direction reads well after a label.
        let name = match clue.label() {
            None => heading.to_owned(),
            Some(label) if group.direction().is_some() => format!("{label} {heading}"),
            Some(label) if groups.len() == 1 || heading.is_empty() => label.to_owned(),
            Some(label) => format!("{heading}, {label}"),
        };
        Some(format!("{}: {}", name.trim(), clue.printed_text().as_str()))
    }

    /// The cursor's square in words, for a screen reader.
    pub fn square_text(&self) -> Option<String> {
        let (squares, place) = self.word()?;
        let at @ (row, col) = squares[place];
        let given = self.puzzle.grid[at].given.as_deref();
        let letter = given.filter(|_| self.is_given(at)).or(self.letter(at));
        let states = [
            (self.is_given(at), ", given"),
            (self.marks.is_pencilled(row, col), ", in pencil"),
            (self.marks.is_wrong(row, col), ", wrong"),
        ];
        let states: String = states.iter().filter(|s| s.0).map(|s| s.1).collect();
        Some(format!(
            "{}{states}, letter {} of {}, row {}, column {}",
            letter.unwrap_or("Blank"),
            place + 1,
            squares.len(),
            row + 1,
            col + 1
        ))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_change_that_panics_is_undone_and_the_next_one_works() {
        let mut solver = SolverState::new(Puzzle::sample().into());
        solver.start();
        let first = solver.marks.cursor().unwrap();
        let before = (solver.marks.clone(), solver.clue);

        let failed = solver.try_change(|solver| {
            solver.enter("A", false);
            solver.turn();
            panic!("a bug");
        });
        assert!(failed.is_err());
        assert_eq!((solver.marks.clone(), solver.clue), before);

        solver
            .try_change(|solver| solver.enter("B", false))
            .unwrap();
        assert_eq!(solver.letter(first), Some("B"));
    }
}
