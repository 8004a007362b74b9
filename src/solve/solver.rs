//! A solver's letters, cursor and time.

use std::sync::Arc;
use std::time::Duration;

use super::Board;
use super::clock::Clock;
use crate::document::{Document, Marks, Rect, SquareLattice, SquareMarks};
use crate::history::History;
use crate::puzzle::{ClueId, Color, Position, Puzzle};

/// The tint of the words that the selected clue names, and of the squares that share the cursor's letter.
const NAMED: Color = Color::from_rgb(0xc0, 0x61, 0xcb);

/// How much of a puzzle to check or reveal.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Scope {
    /// The cursor's square.
    Letter,
    /// The selected word.
    Word,
    /// Every square.
    All,
}

/// Something that a [`Solver`] does, and can be told not to.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum SolverOption {
    /// Typing skips filled squares, except in a worksheet or a codeword. On by default.
    SkipFilled,
    /// Typing goes on to the next clue at a word's end. On by default.
    GoToNextClue,
    /// Tab skips finished words. On by default.
    SkipFinished,
    /// A wrong letter is marked as it is typed. Off by default.
    CheckAsYouType,
}

/// How far a solver has got.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Standing {
    /// Some squares are empty.
    Unfinished,
    /// Every square is filled, and the puzzle has no answers to compare them with.
    Full,
    /// Every square is filled, and some letter is wrong.
    Mistaken,
    /// Every letter is right, and some were revealed.
    Revealed,
    /// Every letter is right, and the solver's own.
    Solved,
}

/// Where a solver is.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) struct Place {
    pub square: Option<Position>,
    /// The word that typing runs along.
    pub word: Option<usize>,
    /// A selected clue that has no squares of its own.
    pub loose: Option<usize>,
}

#[derive(Debug, Clone)]
struct Step {
    letters: Vec<(Position, SquareMarks)>,
    place: Place,
}

/// A puzzle being solved: its letters and cursor, undo, checking, revealing and the time.
///
/// It needs no GTK. `gui::PuzzleView` drives one, and any other front end can.
///
/// ```
/// use gridpress::{Key, Puzzle, Scope, Solver, Standing};
///
/// let mut solver = Solver::new(Puzzle::sample());
/// solver.type_text("qq");
/// assert_eq!(solver.check(Scope::Word), 2);
/// solver.press(Key::Next);
/// solver.reveal(Scope::All);
/// assert_eq!(solver.standing(), Standing::Revealed);
/// assert!(solver.undo());
/// ```
#[derive(Debug, Clone)]
pub struct Solver {
    puzzle: Arc<Puzzle>,
    pub(crate) board: Arc<Board>,
    /// Where each square is drawn, for the arrows.
    pub(super) boxes: Arc<[(Position, Rect)]>,
    pub(super) marks: Marks,
    pub(crate) place: Place,
    /// Where the last key entered a letter, so that Backspace can go back to it.
    pub(super) last_typed: Option<Place>,
    pub(super) is_pencil: bool,
    options: [bool; 4],
    /// Without a cursor, it shows whatever marks it is given until a square or a clue is selected.
    has_cursor: bool,
    history: History<Step>,
    clock: Clock,
    is_paused: bool,
}

impl Solver {
    /// Starts at the first clue, with the letters and the time that were saved in the puzzle's file. The
    /// timer is paused.
    pub fn new(puzzle: impl Into<Arc<Puzzle>>) -> Self {
        let puzzle = puzzle.into();
        let (board, lattice) = (Board::of(&puzzle), SquareLattice::of(&puzzle, 1.0));
        let mut solver = Self {
            boxes: board
                .squares
                .keys()
                .map(|&at| (at, lattice.bounds(at)))
                .collect(),
            board: board.into(),
            marks: Marks::new(),
            place: Place::default(),
            last_typed: None,
            is_pencil: false,
            options: [true, true, true, false],
            has_cursor: true,
            history: History::default(),
            clock: Clock::default(),
            is_paused: true,
            puzzle: puzzle.clone(),
        };
        solver.restore(Marks::saved(&puzzle), puzzle.solving_time());
        solver
    }

    /// The puzzle as it was given.
    pub fn puzzle(&self) -> &Arc<Puzzle> {
        &self.puzzle
    }

    /// The puzzle with the letters, their pencil and revealed marks, and the time, to save.
    pub fn to_puzzle(&self) -> Puzzle {
        self.marks
            .saved_in(Puzzle::clone(&self.puzzle))
            .with_solving_time(self.elapsed())
    }

    /// Makes the arrows go by where a page draws the squares, as a spiral's must.
    pub fn follow_page(&mut self, document: &Document, page: usize) {
        if let Some(boxes) = document
            .pages
            .get(page)
            .map(|page| page.square_boxes())
            .filter(|boxes| !boxes.is_empty())
        {
            self.boxes = boxes.into();
        }
    }

    /// The letters, the cursor and the highlights, to paint over a page.
    pub fn marks(&self) -> &Marks {
        &self.marks
    }

    /// Replaces the letters as one step to undo, and goes to any cursor and highlighted clue among them.
    pub fn set_marks(&mut self, marks: Marks) {
        let (cursor, clue) = (marks.cursor(), marks.highlighted_clues().next());
        if !self.has_cursor {
            self.place = Place::default();
        }
        self.record(|solver| solver.marks = marks);
        clue.filter(|_| self.has_cursor)
            .into_iter()
            .for_each(|id| self.select_clue(id));
        cursor
            .filter(|_| self.has_cursor)
            .into_iter()
            .for_each(|(row, col)| self.select_square(row, col));
    }

    /// Starts again from letters and a time that were kept, with nothing to undo.
    pub fn restore(&mut self, marks: Marks, elapsed: Duration) {
        (self.marks, self.history, self.place) =
            (marks.letters_only(), History::default(), Place::default());
        self.clock.set_elapsed(elapsed);
        self.go_to_start();
        self.settle();
    }

    /// Takes over the letters, cursor, undo and time from another version of the same grid.
    pub fn continue_from(&mut self, other: &Self) {
        self.restore(other.marks.clone(), other.elapsed());
        let squares = |solver: &Self| {
            Vec::from_iter(solver.board.words.iter().map(|word| word.squares.clone()))
        };
        if squares(self) == squares(other) {
            (self.history, self.place) = (other.history.clone(), other.place);
            self.settle();
        }
    }

    #[cfg(feature = "gui")]
    pub(crate) fn set_has_cursor(&mut self, has_cursor: bool) {
        if std::mem::replace(&mut self.has_cursor, has_cursor) != has_cursor {
            let cursor = self.marks.cursor();
            (self.marks, self.place) = (self.marks.clone().letters_only(), Place::default());
            self.go_to_start();
            cursor
                .filter(|_| has_cursor)
                .into_iter()
                .for_each(|(row, col)| self.select_square(row, col));
            self.settle();
        }
    }

    fn go_to_start(&mut self) {
        if self.has_cursor {
            self.board
                .squares
                .keys()
                .next()
                .copied()
                .into_iter()
                .for_each(|at| self.move_to(at));
            self.step_word(false, false);
        }
    }

    /// Whether it does something.
    pub fn option(&self, option: SolverOption) -> bool {
        self.options[option as usize]
    }

    /// Sets whether it does something.
    pub fn set_option(&mut self, option: SolverOption, is_on: bool) {
        self.options[option as usize] = is_on;
    }

    /// Sets whether letters are entered in pencil.
    pub fn set_pencil(&mut self, is_pencil: bool) {
        self.is_pencil = is_pencil;
    }

    /// The time spent so far. It stands still while the solver is paused or the puzzle is solved.
    pub fn elapsed(&self) -> Duration {
        self.clock.elapsed()
    }

    /// Stops the timer, or lets it run.
    pub fn set_paused(&mut self, is_paused: bool) {
        self.is_paused = is_paused;
        self.run_clock();
    }

    fn run_clock(&mut self) {
        self.clock.set_running(
            !self.is_paused && !matches!(self.standing(), Standing::Solved | Standing::Revealed),
        );
    }

    /// Takes back the last change to the letters, and says whether there was one.
    pub fn undo(&mut self) -> bool {
        self.take_step(History::undo)
    }

    /// Makes that change again.
    pub fn redo(&mut self) -> bool {
        self.take_step(History::redo)
    }

    /// Whether there is a change to take back.
    pub fn can_undo(&self) -> bool {
        self.history.can_undo()
    }

    /// Whether there is a change to make again.
    pub fn can_redo(&self) -> bool {
        self.history.can_redo()
    }

    fn take_step(&mut self, take: fn(&mut History<Step>) -> Option<&mut Step>) -> bool {
        let Some(step) = take(&mut self.history) else {
            return false;
        };
        step.letters
            .iter_mut()
            .for_each(|(at, letter)| self.marks.swap_letter(*at, letter));
        if step.place.square.is_some() && self.has_cursor {
            std::mem::swap(&mut step.place, &mut self.place);
        }
        self.settle();
        true
    }

    /// Makes a change, which is a step to undo if it touches any letter.
    pub(super) fn record<T>(&mut self, change: impl FnOnce(&mut Self) -> T) -> T {
        let (before, place) = (self.marks.clone(), self.place);
        let outcome = change(self);
        let letters = before.letters_unlike(&self.marks);
        if !letters.is_empty() {
            self.history.record(Step { letters, place });
        }
        self.settle();
        outcome
    }

    /// Brings the marks and the timer up to date with the letters and the place.
    pub(super) fn settle(&mut self) {
        self.last_typed = None;
        self.run_clock();
        if !self.has_cursor && self.place == Place::default() {
            return;
        }
        let (board, clue) = (self.board.clone(), self.clue());
        self.marks = std::mem::take(&mut self.marks).letters_only();
        let named = self
            .named_words()
            .iter()
            .flat_map(|&word| board.words[word].squares.clone());
        let mut twins = self
            .place
            .square
            .map_or(Vec::new(), |at| board.with_twins(at));
        twins.retain(|&at| Some(at) != self.place.square);
        for (row, col) in Vec::from_iter(named.chain(twins)) {
            self.marks.set_tint(row, col, Some(NAMED));
        }
        self.marks.set_highlighted_squares(self.word_squares());
        self.marks.set_highlighted_clues(clue);
        self.marks.set_cursor(self.place.square);
    }

    /// The selected clue.
    pub fn clue(&self) -> Option<ClueId> {
        self.id_of(self.selected_word())
    }

    /// Another clue through the cursor's square.
    pub fn crossing_clue(&self) -> Option<ClueId> {
        self.id_of(self.crossing_word())
    }

    /// The clues that the selected one names, as "See 17-Across" does.
    pub fn named_clues(&self) -> Vec<ClueId> {
        self.named_words()
            .iter()
            .filter_map(|&word| self.id_of(Some(word)))
            .collect()
    }

    /// Whether every square of a clue's answer is filled, rightly or not.
    pub fn is_finished(&self, clue: ClueId) -> bool {
        self.board
            .word_of(clue)
            .is_some_and(|word| self.is_word_finished(word))
    }

    fn id_of(&self, word: Option<usize>) -> Option<ClueId> {
        Some(self.board.words[word?].clue.as_ref()?.id)
    }

    pub(crate) fn selected_word(&self) -> Option<usize> {
        self.place.loose.or(self.place.word)
    }

    pub(crate) fn crossing_word(&self) -> Option<usize> {
        let mut words = self.board.words_at(self.place.square?).iter().copied();
        words.find(|&word| {
            Some(word) != self.selected_word() && self.board.words[word].clue.is_some()
        })
    }

    pub(crate) fn named_words(&self) -> &[usize] {
        let clue = self
            .selected_word()
            .and_then(|word| self.board.words[word].clue.as_ref());
        clue.map_or(&[], |clue| &clue.named)
    }

    /// The squares that typing runs along.
    pub(super) fn word_squares(&self) -> Vec<Position> {
        let word = self
            .place
            .word
            .map(|word| self.board.words[word].squares.clone());
        word.unwrap_or_else(|| self.place.square.into_iter().collect())
    }

    pub(crate) fn is_word_finished(&self, word: usize) -> bool {
        let squares = &self.board.words[word].squares;
        !squares.is_empty() && squares.iter().all(|&at| self.is_filled(at))
    }

    pub(super) fn is_filled(&self, at @ (row, col): Position) -> bool {
        self.board.squares[&at].given.is_some() || self.marks.letter(row, col).is_some()
    }

    /// The squares that need a letter, with their answers.
    fn squares_to_fill(&self) -> impl Iterator<Item = (Position, Option<&str>)> {
        let open = self
            .board
            .squares
            .iter()
            .filter(|(_, square)| square.given.is_none());
        let answers = open.map(|(&at, square)| (at, square.answer.as_deref()));
        answers.filter(|&(_, answer)| !self.board.takes_blocks || answer != Some("#"))
    }

    /// How many squares are filled, and how many there are to fill.
    pub fn progress(&self) -> (usize, usize) {
        self.squares_to_fill()
            .fold((0, 0), |(filled, all), (at, _)| {
                (filled + usize::from(self.is_filled(at)), all + 1)
            })
    }

    /// How many squares hold a revealed letter.
    pub fn revealed_count(&self) -> usize {
        self.marks
            .squares()
            .filter(|(_, square)| square.is_revealed)
            .count()
    }

    /// Whether the grid is full, and if so whether it is right.
    pub fn standing(&self) -> Standing {
        if self.marks.is_solved(&self.puzzle) {
            return match self.revealed_count() {
                0 => Standing::Solved,
                _ => Standing::Revealed,
            };
        }
        let mut filled = self.squares_to_fill().map(|(at, _)| self.is_filled(at));
        match () {
            () if filled.next() != Some(true) || !filled.all(|is_filled| is_filled) => {
                Standing::Unfinished
            }
            () if self.puzzle.has_solution() => Standing::Mistaken,
            () => Standing::Full,
        }
    }
}
