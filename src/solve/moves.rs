//! Moving a solver's cursor.

use super::solver::Place;
use super::{Solver, SolverOption};
use crate::document::Rect;
use crate::puzzle::{ClueId, Position};

/// A key that is no letter.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Key {
    /// The left arrow. In solving, an arrow turns to the word that runs its way, or else moves.
    Left,
    /// The right arrow.
    Right,
    /// The up arrow.
    Up,
    /// The down arrow.
    Down,
    /// Space, which turns to the square's other word.
    Turn,
    /// Tab, which goes to the next clue.
    Next,
    /// Shift+Tab.
    Previous,
    /// To the start of the word.
    Home,
    /// To the end of the word.
    End,
    /// Clears the letter that was just typed, or the cursor's, or the one before.
    Backspace,
    /// Clears the cursor's square.
    Delete,
}

impl Key {
    /// An arrow's step to the right and down.
    pub(crate) fn step(self) -> Option<(isize, isize)> {
        match self {
            Self::Left => Some((-1, 0)),
            Self::Right => Some((1, 0)),
            Self::Up => Some((0, -1)),
            Self::Down => Some((0, 1)),
            _ => None,
        }
    }
}

impl Solver {
    /// Takes a key that is no letter.
    pub fn press(&mut self, key: Key) {
        let squares = self.word_squares();
        match key {
            Key::Backspace => return self.backspace(),
            Key::Delete => return self.record(|solver| solver.write("")),
            Key::Turn => self.turn(),
            Key::Next | Key::Previous => self.step_word(key == Key::Previous, false),
            Key::Home => self.place.square = squares.first().copied(),
            Key::End => self.place.square = squares.last().copied(),
            Key::Left | Key::Right | Key::Up | Key::Down => {
                self.arrow(key.step().unwrap_or_default())
            }
        }
        self.settle();
    }

    /// Takes a click. A second one on a square turns to its other word.
    pub fn click(&mut self, row: usize, col: usize) {
        match self.place.square == Some((row, col)) {
            true => self.press(Key::Turn),
            false => self.select_square(row, col),
        }
    }

    /// Moves the cursor to a square, unless that is a block.
    pub fn select_square(&mut self, row: usize, col: usize) {
        self.move_to((row, col));
        self.settle();
    }

    /// Selects a clue, with the cursor on its first empty square, or in a worksheet its first.
    pub fn select_clue(&mut self, clue: ClueId) {
        self.board
            .word_of(clue)
            .into_iter()
            .for_each(|word| self.select_word(word));
        self.settle();
    }

    fn select_word(&mut self, word: usize) {
        let squares = &self.board.words[word].squares;
        match squares
            .iter()
            .find(|&&at| self.board.is_typed_whole || !self.is_filled(at))
            .or(squares.first())
        {
            Some(&at) => {
                self.place = Place {
                    square: Some(at),
                    word: Some(word),
                    loose: None,
                }
            }
            None => self.place.loose = Some(word),
        }
    }

    /// Of some words, the one in hand, or else one of its list, or else the first.
    fn nearest(&self, words: impl Iterator<Item = usize>) -> Option<usize> {
        let list = self.place.word.map(|word| self.board.words[word].list);
        words.min_by_key(|&word| {
            (
                Some(word) != self.place.word,
                Some(self.board.words[word].list) != list,
            )
        })
    }

    /// A clue with no squares stays selected until the cursor comes to another word that has a clue.
    fn set_word(&mut self, word: Option<usize>) {
        if word != self.place.word && word.is_some_and(|word| self.board.words[word].clue.is_some())
        {
            self.place.loose = None;
        }
        self.place.word = word;
    }

    pub(super) fn move_to(&mut self, at: Position) {
        if self.board.squares.contains_key(&at) {
            self.place.square = Some(at);
            self.set_word(self.nearest(self.board.words_at(at).iter().copied()));
        }
    }

    fn turn(&mut self) {
        let words = self
            .place
            .square
            .map_or(&[][..], |at| self.board.words_at(at));
        let next = words
            .iter()
            .find(|&&word| Some(word) > self.place.word)
            .or(words.first())
            .copied();
        self.set_word(next);
    }

    /// Goes to the next word or the last. Typing goes on only to one with an empty square.
    pub(super) fn step_word(&mut self, is_backward: bool, is_typing: bool) {
        let (words, is_at_start) = (&self.board.words, self.marks.cursor().is_none());
        let own = [self.place.loose, self.place.word]
            .into_iter()
            .flatten()
            .find(|&word| words[word].is_stop);
        let own = if is_typing { self.place.word } else { own }.filter(|_| !is_at_start);
        let mut stops = Vec::from_iter((0..words.len()).filter(|&word| words[word].is_stop));
        let after =
            stops.partition_point(|&word| Some(word) < own || Some(word) == own && !is_backward);
        stops.rotate_left(after);
        if is_backward {
            stops.reverse();
        }
        let skips = is_typing || self.option(SolverOption::SkipFinished);
        let is_wanted = |&&word: &&usize| {
            !(skips && self.is_word_finished(word) || is_typing && words[word].squares.is_empty())
        };
        if let Some(&next) = stops
            .iter()
            .find(is_wanted)
            .or(stops.first().filter(|_| !is_typing))
        {
            self.select_word(next);
        }
    }

    /// It goes by where the squares are drawn, so mirrored and round grids need nothing more.
    fn arrow(&mut self, arrow: (isize, isize)) {
        let (Some(cursor), was) = (self.place.square, self.place.word) else {
            return;
        };
        self.face(cursor, arrow);
        if let Some(next) = self
            .neighbor(cursor, arrow)
            .filter(|_| self.place.word == was)
        {
            self.move_to(next);
            self.face(next, arrow);
        }
    }

    /// Turns to a word that runs along the arrow, either way.
    fn face(&mut self, at: Position, (x, y): (isize, isize)) {
        let neighbors = [(x, y), (-x, -y)].map(|arrow| self.neighbor(at, arrow));
        let runs_that_way = |&word: &usize| {
            let mut steps = self.board.words[word].squares.windows(2);
            steps.any(|two| {
                (0..2).any(|own| two[own] == at && neighbors.contains(&Some(two[1 - own])))
            })
        };
        let word = self.nearest(
            self.board
                .words_at(at)
                .iter()
                .copied()
                .filter(runs_that_way),
        );
        self.set_word(word.or(self.place.word));
    }

    fn neighbor(&self, at: Position, arrow: (isize, isize)) -> Option<Position> {
        let (right, down) = (arrow.0 as f64, arrow.1 as f64);
        let center = |rect: Rect| (rect.x + rect.width / 2.0, rect.y + rect.height / 2.0);
        let own = self.boxes.iter().find(|(other, _)| *other == at)?.1;
        let (from, reach) = (center(own), own.width.min(own.height));
        let ahead = self.boxes.iter().filter_map(|&(other, rect)| {
            let (x, y) = (center(rect).0 - from.0, center(rect).1 - from.1);
            let (along, aside) = (x * right + y * down, (x * down - y * right).abs());
            let is_ahead = along > 0.25 * reach
                && aside < 0.6 * reach
                && self.board.squares.contains_key(&other);
            // Rounded, so that the web page's script breaks a tie the same way.
            is_ahead.then(|| ((16.0 * (along + aside) / reach).round() as u64, other))
        });
        Some(ahead.min()?.1)
    }
}
