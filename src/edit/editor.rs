//! A draft with a cursor: where the next edit goes.

use super::Draft;
use super::editor_marks::FillHints;
use crate::error::{Error, Result};
use crate::puzzle::{
    ClueId, Color, Direction, Position, Puzzle, StyledText, TextField, Word, squares_of,
};

/// The grey that [`Editor::toggle_shading`] gives.
const SHADE: Color = Color::gray(0xdc);

/// A [`Draft`] with a cursor and a selection, which takes a constructor's keys.
///
/// `gui::PuzzleView` shows and drives one. Each method that fails does so as the draft's own would.
#[derive(Debug, Clone)]
pub struct Editor {
    pub(super) draft: Draft,
    pub(super) cursor: Position,
    pub(super) direction: Direction,
    /// The other corner of the selected area.
    pub(super) anchor: Option<Position>,
    /// A clue that was chosen by itself, since its squares need not be an entry.
    pub(super) chosen: Option<ClueId>,
    pub(super) hints: FillHints,
    /// The text that the last step changed, so that typing it is one step to undo.
    typed_text: Option<TypedText>,
}

#[derive(Debug, Clone, Copy, PartialEq)]
enum TypedText {
    Clue(ClueId),
    Enumeration(ClueId),
    Field(TextField),
}

impl Editor {
    /// Starts at the first clue.
    pub fn new(draft: Draft) -> Self {
        let mut editor = Self {
            draft: draft.with_blank_clues(),
            cursor: (0, 0),
            direction: Direction::Across,
            anchor: None,
            chosen: None,
            hints: FillHints::default(),
            typed_text: None,
        };
        editor.select_clue(ClueId::new(0, 0));
        editor
    }

    /// The draft.
    pub fn draft(&self) -> &Draft {
        &self.draft
    }

    /// The puzzle as it now stands.
    pub fn puzzle(&self) -> &Puzzle {
        self.draft.puzzle()
    }

    /// Changes the draft, and keeps the cursor inside it.
    pub fn change<T>(&mut self, change: impl FnOnce(&mut Draft) -> T) -> T {
        let grid = self.puzzle().grid.clone();
        let outcome = change(&mut self.draft);
        let puzzle = self.draft.puzzle();
        if puzzle.grid != grid {
            (self.chosen, self.hints) = Default::default();
        }
        self.cursor = (
            self.cursor.0.min(puzzle.rows() - 1),
            self.cursor.1.min(puzzle.cols() - 1),
        );
        self.anchor.take_if(|at| puzzle.grid.get(*at).is_none());
        self.typed_text = None;
        outcome
    }

    /// Takes back the last edit and goes to its place. It says whether there was one.
    pub fn undo(&mut self) -> bool {
        self.step(Draft::undo)
    }

    /// Makes that edit again.
    pub fn redo(&mut self) -> bool {
        self.step(Draft::redo)
    }

    fn step(&mut self, step: fn(&mut Draft) -> bool) -> bool {
        let before = self.draft.to_puzzle();
        let has_stepped = self.change(step);
        let (grid, puzzle) = (&self.puzzle().grid, self.puzzle());
        let differs = |&at: &Position| {
            before
                .grid
                .get(at)
                .is_some_and(|old| (old.kind, &old.answer) != (grid[at].kind, &grid[at].answer))
        };
        let square = [self.cursor]
            .into_iter()
            .chain(grid.positions())
            .find(differs);
        let clue = puzzle
            .clue_ids()
            .find(|&id| before.grid == *grid && before.clue(id) != puzzle.clue(id));
        match (square, clue) {
            (Some((row, col)), _) => self.select_square(row, col),
            (None, Some(id)) if self.clue() != clue => self.select_clue(id),
            _ => {}
        }
        has_stepped
    }

    /// The row and column of the cursor, which may be on a block.
    pub fn cursor(&self) -> (usize, usize) {
        self.cursor
    }

    /// The way that typing runs.
    pub fn direction(&self) -> Direction {
        self.direction
    }

    pub(super) fn word(&self) -> Option<Word> {
        self.puzzle().grid.word_through(self.cursor, self.direction)
    }

    /// The squares of the selected entry. There are none on a block.
    pub fn entry(&self) -> Vec<(usize, usize)> {
        if self.draft.check_grid_is_editable().is_ok() {
            return self.word().map(|word| word.squares).unwrap_or_default();
        }
        let clue = self.clue().and_then(|id| self.puzzle().clue(id));
        clue.into_iter().flat_map(|clue| clue.squares()).collect()
    }

    /// The selected entry's clue.
    pub fn clue(&self) -> Option<ClueId> {
        let puzzle = self.puzzle();
        let chosen = self.chosen.filter(|&id| puzzle.clue(id).is_some());
        chosen.or_else(|| match self.draft.check_grid_is_editable() {
            Ok(()) => self.draft.clue_of(&self.word()?),
            Err(_) => {
                let clues = puzzle.clues_at(self.cursor.0, self.cursor.1);
                if self.direction == Direction::Across {
                    clues.first()
                } else {
                    clues.last()
                }
                .copied()
            }
        })
    }

    /// The squares of the selected area, or else just the cursor's.
    pub fn selection(&self) -> Vec<(usize, usize)> {
        let (a, b) = (self.cursor, self.anchor.unwrap_or(self.cursor));
        let row = |row| (a.1.min(b.1)..=a.1.max(b.1)).map(move |col| (row, col));
        (a.0.min(b.0)..=a.0.max(b.0)).flat_map(row).collect()
    }

    /// Moves the cursor to a square.
    pub fn select_square(&mut self, row: usize, col: usize) {
        if self.puzzle().square(row, col).is_some() {
            (self.cursor, self.anchor, self.chosen) = ((row, col), None, None);
            self.hints.preview.clear();
        }
    }

    /// Moves the cursor to a square, and selects the area from where it was.
    pub fn extend_selection(&mut self, row: usize, col: usize) {
        let anchor = self.anchor.unwrap_or(self.cursor);
        self.select_square(row, col);
        self.anchor = Some(anchor).filter(|&anchor| anchor != self.cursor);
    }

    /// Goes to the first of some squares, and turns the way that they run.
    pub fn select_squares(&mut self, squares: &[(usize, usize)]) {
        if let Some(&(row, col)) = squares.first() {
            self.select_square(row, col);
            let way = squares
                .get(1)
                .and_then(|&next| Direction::of_step((row, col), next));
            self.direction = way.unwrap_or(self.direction);
        }
    }

    /// Selects a clue, with the cursor on its first square.
    pub fn select_clue(&mut self, id: ClueId) {
        if let Some(clue) = self.puzzle().clue(id) {
            self.select_squares(&Vec::from_iter(clue.squares()));
            self.chosen = Some(id);
        }
    }

    /// Goes to the next clue that is blank, and says whether there is one.
    pub fn select_next_blank_clue(&mut self) -> bool {
        let (puzzle, own) = (self.puzzle(), self.clue());
        let blank = puzzle
            .clue_ids()
            .filter(|&id| puzzle.clue(id).is_some_and(|clue| clue.is_blank()));
        let next = blank.min_by_key(|&id| (Some(id) <= own, id));
        next.map(|id| self.select_clue(id)).is_some()
    }

    /// Circles the selection, or takes its circles away if the cursor's square has one.
    pub fn toggle_circles(&mut self) -> Result<()> {
        let (squares, is_circled) = (self.selection(), self.puzzle().grid[self.cursor].circled);
        self.change(|draft| draft.set_circles(&squares, !is_circled))
    }

    /// Shades the selection, or takes its shading away if the cursor's square has any.
    pub fn toggle_shading(&mut self) -> Result<()> {
        let is_plain = self.puzzle().grid[self.cursor]
            .color
            .is_none_or(|color| color == Color::WHITE);
        let squares = self.selection();
        self.change(|draft| draft.set_shading(&squares, is_plain.then_some(SHADE)))
    }

    /// Locks or unlocks the selected entry, and says whether it is now locked. On a block it takes the
    /// entry before, since typing a word leaves the cursor there.
    pub fn toggle_lock(&mut self) -> Result<bool> {
        if self.puzzle().grid[self.cursor].is_block() && self.clue().is_none() {
            self.advance(-1);
        }
        let id = self.own_clue()?;
        let is_locked = self.puzzle().clue(id).is_some_and(|clue| clue.is_locked);
        self.change(|draft| draft.set_locked(id, !is_locked))
            .map(|()| !is_locked)
    }

    /// The letters that a word gives the empty squares of the selected entry, or all its squares if it is full.
    pub(super) fn letters_of(&self, word: &str) -> Result<Vec<(Position, String)>> {
        let (grid, mut letters) = (&self.puzzle().grid, squares_of(word));
        let mut take = |at: Position| {
            let count = grid[at]
                .answer()
                .map_or(1, |answer| squares_of(answer).count());
            Some((at, letters.by_ref().take(count).collect()))
                .filter(|(_, text): &(_, String)| !text.is_empty())
        };
        let placed: Option<Vec<_>> = self.entry().into_iter().map(&mut take).collect();
        placed
            .filter(|_| letters.next().is_none())
            .ok_or_else(|| Error::usage("the word is not as long as the entry"))
    }

    /// Writes a word in the selected entry.
    pub fn put_word(&mut self, word: &str) -> Result<()> {
        let letters = self.letters_of(word)?;
        self.change(|draft| draft.write_letters(&letters, true))
    }

    fn own_clue(&mut self) -> Result<ClueId> {
        let ((row, col), way) = (self.cursor, self.direction);
        self.clue()
            .map_or_else(|| self.change(|draft| draft.add_clue(row, col, way)), Ok)
    }

    /// Sets the text of the selected clue. Changes to it in a row are one step to undo.
    pub fn set_clue(&mut self, text: StyledText) -> Result<()> {
        let id = self.own_clue()?;
        self.retype(TypedText::Clue(id), |draft| draft.set_clue(id, text))
    }

    /// The same for its word lengths.
    pub fn set_enumeration(&mut self, enumeration: &str) -> Result<()> {
        let id = self.own_clue()?;
        self.retype(TypedText::Enumeration(id), |draft| {
            draft.set_enumeration(id, enumeration)
        })
    }

    /// The same for a text around the puzzle.
    pub fn set_text(&mut self, field: TextField, text: StyledText) -> Result<()> {
        self.retype(TypedText::Field(field), |draft| draft.set_text(field, text))
    }

    fn retype(
        &mut self,
        text: TypedText,
        change: impl FnOnce(&mut Draft) -> Result<()>,
    ) -> Result<()> {
        let continues = self.typed_text == Some(text) && self.draft.undo();
        let before = self.draft.to_puzzle();
        match change(&mut self.draft) {
            Ok(()) => self.typed_text = (before != *self.puzzle()).then_some(text),
            Err(error) => {
                let _ = continues && self.draft.redo();
                return Err(error);
            }
        }
        Ok(())
    }
}
