//! What a solver has added to a puzzle.

use std::collections::{BTreeMap, BTreeSet};

use crate::puzzle::{ClueId, Color, Position, Puzzle, capitals, clean_label};

/// The longest rebus that can be entered, in characters.
const LONGEST_ENTRY: usize = 40;

/// A solver's letters, cursor and highlights, to paint over a finished page.
///
/// Rows and columns count from 0, and marks outside the grid are ignored.
///
/// ```
/// use gridpress::{Marks, PageOptions, Puzzle, typeset};
///
/// let puzzle = Puzzle::sample();
/// let mut document = typeset(&puzzle, &PageOptions::new())?;
/// let mut marks = Marks::new();
/// marks.set_letter(0, 0, "q");
/// assert_eq!(marks.check(&puzzle), 1);
/// document.set_marks(marks); // nothing is typeset again
/// # Ok::<(), gridpress::Error>(())
/// ```
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Marks {
    /// Only the squares that have some mark.
    squares: BTreeMap<Position, SquareMarks>,
    cursor: Option<Position>,
    clues: BTreeSet<ClueId>,
}

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(crate) struct SquareMarks {
    pub letter: Option<String>,
    pub is_pencilled: bool,
    pub is_wrong: bool,
    pub is_revealed: bool,
    pub tint: Option<Color>,
    pub is_highlighted: bool,
    pub has_cursor: bool,
}

impl SquareMarks {
    /// Its letter and how that looks, without the cursor, highlight and tint.
    fn letter_only(&self) -> Self {
        Self {
            tint: None,
            is_highlighted: false,
            has_cursor: false,
            ..self.clone()
        }
    }
}

impl Marks {
    /// No marks.
    pub fn new() -> Self {
        Self::default()
    }

    /// The letters that a solver had entered when the puzzle's file was saved.
    pub fn saved(puzzle: &Puzzle) -> Self {
        let mut marks = Self::new();
        for ((row, col), square) in puzzle.grid.iter() {
            marks.set_letter(row, col, square.saved.as_deref().unwrap_or(""));
            marks.set_pencilled(row, col, square.is_pencilled && square.saved.is_some());
            marks.set_revealed(row, col, square.is_revealed);
        }
        marks
    }

    /// The puzzle with these letters in place of those that were saved in it, so that
    /// [`with_progress`](crate::PageOptions::with_progress) prints them.
    pub fn saved_in(&self, mut puzzle: Puzzle) -> Puzzle {
        let cols = puzzle.cols();
        for (index, square) in puzzle.grid.squares_mut().iter_mut().enumerate() {
            let (row, col) = (index / cols, index % cols);
            square.saved = self.letter(row, col).map(str::to_owned);
            square.is_pencilled = self.is_pencilled(row, col);
            square.set_revealed(self.is_revealed(row, col));
        }
        puzzle
    }

    /// What is entered in a square, in capitals.
    pub fn letter(&self, row: usize, col: usize) -> Option<&str> {
        self.squares.get(&(row, col))?.letter.as_deref()
    }

    /// Every square that has a letter, row by row.
    pub fn letters(&self) -> impl Iterator<Item = ((usize, usize), &str)> {
        let squares = self.squares.iter();
        squares.filter_map(|(&at, square)| Some((at, square.letter.as_deref()?)))
    }

    /// Enters a letter or a rebus, in ink and not yet wrong. `""` clears the square. In a
    /// diagramless grid, `"#"` is a block.
    pub fn set_letter(&mut self, row: usize, col: usize, text: &str) {
        let text: String = text.chars().take(LONGEST_ENTRY).collect();
        self.change((row, col), |square| {
            square.letter = clean_label(&text).map(|text| capitals(&text));
            (square.is_pencilled, square.is_wrong, square.is_revealed) = (false, false, false);
        });
    }

    /// Whether a square's letter is in pencil.
    pub fn is_pencilled(&self, row: usize, col: usize) -> bool {
        self.squares
            .get(&(row, col))
            .is_some_and(|s| s.is_pencilled)
    }

    /// Sets whether a square's letter is in pencil, which is grey.
    pub fn set_pencilled(&mut self, row: usize, col: usize, is_pencilled: bool) {
        self.change((row, col), |square| square.is_pencilled = is_pencilled);
    }

    /// Whether a square is marked wrong.
    pub fn is_wrong(&self, row: usize, col: usize) -> bool {
        self.squares.get(&(row, col)).is_some_and(|s| s.is_wrong)
    }

    /// Sets whether a square is marked wrong: in red, and struck through for a printer with none.
    pub fn set_wrong(&mut self, row: usize, col: usize, is_wrong: bool) {
        self.change((row, col), |square| square.is_wrong = is_wrong);
    }

    /// Whether a square's letter was revealed.
    pub fn is_revealed(&self, row: usize, col: usize) -> bool {
        self.squares.get(&(row, col)).is_some_and(|s| s.is_revealed)
    }

    /// Sets whether a square's letter was revealed: it is then blue, over a small triangle.
    pub fn set_revealed(&mut self, row: usize, col: usize, is_revealed: bool) {
        self.change((row, col), |square| square.is_revealed = is_revealed);
    }

    /// Lays a colour over a square, through which the page shows, or takes it away.
    pub fn set_tint(&mut self, row: usize, col: usize, tint: Option<Color>) {
        self.change((row, col), |square| square.tint = tint);
    }

    /// The square that has the cursor.
    pub fn cursor(&self) -> Option<(usize, usize)> {
        self.cursor
    }

    /// Moves the cursor, or takes it away.
    pub fn set_cursor(&mut self, square: Option<(usize, usize)>) {
        for (at, has_cursor) in [(self.cursor, false), (square, true)] {
            if let Some(at) = at {
                self.change(at, |square| square.has_cursor = has_cursor);
            }
        }
        self.cursor = square;
    }

    /// The highlighted squares, row by row.
    pub fn highlighted_squares(&self) -> impl Iterator<Item = (usize, usize)> {
        let squares = self.squares.iter();
        squares.filter_map(|(&at, square)| square.is_highlighted.then_some(at))
    }

    /// Highlights these squares and no others.
    pub fn set_highlighted_squares(&mut self, squares: impl IntoIterator<Item = (usize, usize)>) {
        for at in self.highlighted_squares().collect::<Vec<_>>() {
            self.change(at, |square| square.is_highlighted = false);
        }
        for at in squares {
            self.change(at, |square| square.is_highlighted = true);
        }
    }

    /// The highlighted clues.
    pub fn highlighted_clues(&self) -> impl Iterator<Item = ClueId> {
        self.clues.iter().copied()
    }

    /// Highlights these clues and no others.
    pub fn set_highlighted_clues(&mut self, clues: impl IntoIterator<Item = ClueId>) {
        self.clues = clues.into_iter().collect();
    }

    /// The same letters with no cursor, highlights or tints, as a solver would want them printed.
    #[must_use]
    pub fn letters_only(mut self) -> Self {
        self.set_cursor(None);
        self.squares.retain(|_, square| {
            (square.is_highlighted, square.tint) = (false, None);
            *square != SquareMarks::default()
        });
        self.set_highlighted_clues([]);
        self
    }

    /// Marks each letter that is not its square's answer as wrong, and counts them.
    pub fn check(&mut self, puzzle: &Puzzle) -> usize {
        let answers = BTreeMap::from_iter(puzzle.solution());
        let squares = Vec::from_iter(self.squares.keys().copied());
        self.check_against(
            squares
                .into_iter()
                .map(|at| (at, answers.get(&at).copied())),
        )
    }

    /// The same for some squares, each with its answer if that is known.
    pub(crate) fn check_against<'a>(
        &mut self,
        answers: impl Iterator<Item = (Position, Option<&'a str>)>,
    ) -> usize {
        let mut count = 0;
        for ((row, col), answer) in answers {
            let is_wrong = (self.letter(row, col).zip(answer))
                .is_some_and(|(letter, answer)| letter != answer);
            self.set_wrong(row, col, is_wrong);
            count += usize::from(is_wrong);
        }
        count
    }

    /// Enters the answers of these squares, and marks as revealed each that was not right already. In a
    /// codeword or an acrostic, that fills every square that has one of their numbers.
    pub fn reveal(&mut self, puzzle: &Puzzle, squares: impl IntoIterator<Item = (usize, usize)>) {
        let wanted = BTreeSet::from_iter(puzzle.with_same_numbers(squares.into_iter().collect()));
        let is_hidden =
            |at: Position| puzzle.grid[at].given.is_none() || puzzle.details.diagramless;
        for ((row, col), answer) in puzzle
            .solution()
            .filter(|&(at, _)| wanted.contains(&at) && is_hidden(at))
        {
            let is_revealed = self.letter(row, col) != Some(answer) || self.is_revealed(row, col);
            self.set_letter(row, col, answer);
            self.set_revealed(row, col, is_revealed);
        }
    }

    /// Whether the puzzle has a solution, and every answer in it is given or entered.
    pub fn is_solved(&self, puzzle: &Puzzle) -> bool {
        let mut lights = puzzle
            .grid
            .iter()
            .filter(|(_, s)| s.is_light() && s.given.is_none());
        puzzle.has_solution()
            && lights
                .all(|((row, col), s)| s.answer.is_none() || self.letter(row, col) == s.answer())
    }

    #[cfg(feature = "gui")]
    pub(crate) fn square(&self, at: Position) -> Option<&SquareMarks> {
        self.squares.get(&at)
    }

    pub(crate) fn squares(&self) -> impl Iterator<Item = (Position, &SquareMarks)> {
        self.squares.iter().map(|(&at, square)| (at, square))
    }

    /// Its letters in the squares where `other` has different ones, or shows them differently.
    pub(crate) fn letters_unlike(&self, other: &Self) -> Vec<(Position, SquareMarks)> {
        let letter = |marks: &Self, at| {
            marks
                .squares
                .get(at)
                .map(SquareMarks::letter_only)
                .unwrap_or_default()
        };
        let added = other
            .squares
            .keys()
            .filter(|at| !self.squares.contains_key(at));
        let changed = self
            .squares
            .keys()
            .filter(|at| self.squares.get(at) != other.squares.get(at));
        let differing = changed
            .chain(added)
            .filter(|at| letter(self, at) != letter(other, at));
        differing.map(|at| (*at, letter(self, at))).collect()
    }

    pub(crate) fn swap_letter(&mut self, at: Position, letter: &mut SquareMarks) {
        self.change(at, |square| {
            *letter = std::mem::replace(square, std::mem::take(letter)).letter_only()
        });
    }

    fn change(&mut self, at: Position, change: impl FnOnce(&mut SquareMarks)) {
        let square = self.squares.entry(at).or_default();
        change(square);
        if *square == SquareMarks::default() {
            self.squares.remove(&at);
        }
    }
}
