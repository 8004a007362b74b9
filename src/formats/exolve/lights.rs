//! The grid's words as Exolve numbers them: some reversed, some passed over, some through layers.

use std::collections::{HashMap, HashSet};

use super::sections::ExolveSections;
use crate::error::excerpt;
use crate::puzzle::{Direction, Grid, Position, PuzzleBuilder, Side};

/// The line along which a word lies, whichever end it starts from.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum LightAxis {
    Row,
    Column,
    Layers,
}

impl LightAxis {
    /// The axis of a suffix, as in `12a`, or `12u` for a word that runs up.
    pub fn of_suffix(suffix: &str, is_3d: bool) -> Option<Self> {
        match &*suffix.to_ascii_lowercase() {
            "a" | "b" | "ac" | "ba" | "across" => Some(Self::Row),
            "dn" | "up" | "down" if is_3d => Some(Self::Layers),
            "d" | "u" | "aw" | "to" | "dn" | "up" | "down" | "away" => Some(Self::Column),
            _ => None,
        }
    }
}

#[derive(Default)]
pub struct Lights {
    by_start: HashMap<(Position, LightAxis), Vec<Position>>,
    /// The square that has each number, from 1.
    numbered: Vec<Position>,
    size: Position,
    pub is_3d: bool,
}

impl Lights {
    /// For a grid whose words are unknown.
    pub fn none(grid: &Grid) -> Self {
        Self {
            size: (grid.rows(), grid.cols()),
            ..Self::default()
        }
    }

    /// Finds the words and, unless the setter hides the numbers, labels their squares.
    pub fn of(
        sections: &ExolveSections<'_>,
        unnumbered: &HashSet<Position>,
        builder: &mut PuzzleBuilder,
    ) -> Self {
        let mut lights = Self::none(&builder.grid);
        let layers = sections
            .words("3d")
            .next()
            .and_then(|count| count.parse::<usize>().ok());
        let rows = builder.grid.rows();
        let depth = layers
            .filter(|&layers| layers > 1 && rows.is_multiple_of(layers))
            .map(|layers| rows / layers);
        lights.is_3d = depth.is_some();
        if let Some(depth) = depth {
            builder.warn("a 3-D grid prints flat, each layer under the one above it");
            for at in builder
                .grid
                .positions()
                .filter(|(row, _)| *row > 0 && row % depth == 0)
            {
                builder.grid.add_bar(at, Side::Top);
            }
        }
        lights.find_words(&builder.grid, depth);
        for pair in sections.words("reversals") {
            if lights.reverse(pair).is_none() {
                builder.warn_once(format!("the reversal {} names no word", excerpt(pair)));
            }
        }
        let starts: HashSet<Position> = lights.by_start.keys().map(|&(at, _)| at).collect();
        lights.numbered = starts.difference(unnumbered).copied().collect();
        // Each layer is numbered from its nearest row, which is its last.
        let row_order =
            |row: usize| depth.map_or((row, 0), |depth| (row / depth, depth - row % depth));
        lights
            .numbered
            .sort_by_key(|&(row, col)| (row_order(row), col));
        if !sections.has_option("hide-inferred-numbers") {
            for (&at, number) in lights.numbered.iter().zip(1_usize..) {
                builder.grid[at].label = Some(number.to_string());
            }
        }
        lights
    }

    fn find_words(&mut self, grid: &Grid, depth: Option<usize>) {
        for mut word in grid.words() {
            let axis = match word.direction {
                Direction::Across => LightAxis::Row,
                Direction::Down => LightAxis::Column,
            };
            if axis == LightAxis::Column && self.is_3d {
                word.squares.reverse();
            }
            self.by_start.insert((word.squares[0], axis), word.squares);
        }
        let Some(depth) = depth else { return };
        for at @ (row, col) in grid.positions() {
            if !(row >= depth && grid.is_light((row - depth, col))) {
                let below = (row..grid.rows()).step_by(depth).map(|row| (row, col));
                let word: Vec<Position> = below.take_while(|&at| grid.is_light(at)).collect();
                if word.len() > 1 {
                    self.by_start.insert((at, LightAxis::Layers), word);
                }
            }
        }
    }

    fn reverse(&mut self, pair: &str) -> Option<()> {
        let (first, last) = pair.split_once('-')?;
        let (first, last) = (self.square(first)?, self.square(last)?);
        let fits = |axis: &LightAxis| {
            self.starting(first, *axis)
                .is_some_and(|word| word.ends_with(&[last]))
        };
        let axis = [LightAxis::Row, LightAxis::Column, LightAxis::Layers]
            .into_iter()
            .find(fits)?;
        let mut word = self.by_start.remove(&(first, axis))?;
        word.reverse();
        self.by_start.insert((last, axis), word);
        Some(())
    }

    pub fn starting(&self, at: Position, axis: LightAxis) -> Option<&[Position]> {
        self.by_start.get(&(at, axis)).map(Vec::as_slice)
    }

    pub fn numbered(&self, number: &str, axis: LightAxis) -> Option<&[Position]> {
        let index = number.parse::<usize>().ok()?.checked_sub(1)?;
        self.starting(*self.numbered.get(index)?, axis)
    }

    /// The square `b3`, `c2r3` or `r3c2`. Rows count from the bottom, as on a chessboard.
    pub fn square(&self, name: &str) -> Option<Position> {
        let number = |digits: &str| digits.parse::<usize>().ok();
        let pair = |first: char, second: char| {
            let (one, other) = name.strip_prefix(first)?.split_once(second)?;
            number(one).zip(number(other))
        };
        let lettered = || {
            let letter = name.bytes().next().filter(u8::is_ascii_lowercase)?;
            Some((number(&name[1..])?, usize::from(letter - b'a') + 1))
        };
        let (row, col) = pair('r', 'c')
            .or(pair('c', 'r').map(|(col, row)| (row, col)))
            .or_else(lettered)?;
        let (rows, cols) = self.size;
        ((1..=rows).contains(&row) && (1..=cols).contains(&col)).then(|| (rows - row, col - 1))
    }

    /// The squares of `b3`, or of the word `12a` or `A12`.
    pub fn squares(&self, name: &str) -> Option<Vec<Position>> {
        if let Some(at) = self.square(name) {
            return Some(vec![at]);
        }
        let suffix = name.trim_matches(|c: char| c.is_ascii_digit());
        let number = name.trim_matches(|c: char| c.is_ascii_alphabetic());
        Some(
            self.numbered(number, LightAxis::of_suffix(suffix, self.is_3d)?)?
                .to_vec(),
        )
    }
}
