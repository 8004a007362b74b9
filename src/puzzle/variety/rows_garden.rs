//! A rows garden: rows of triangles, which also make hexagonal blooms in three shades.
//!
//! In a file a bloom is three squares over three more. Each stack of blooms starts one row higher
//! or lower than the stack beside it.

use std::collections::HashSet;

use super::place_name;
use crate::puzzle::{Clue, ClueGroup, Color, Direction, Position, Puzzle};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Shade {
    Light,
    Medium,
    Dark,
}

impl Shade {
    pub const ALL: [Self; 3] = [Self::Light, Self::Medium, Self::Dark];

    pub fn name(self) -> &'static str {
        ["Light", "Medium", "Dark"][self as usize]
    }

    /// What the list of its blooms' clues is called.
    pub fn heading(self) -> String {
        format!("{} blooms", self.name())
    }

    /// Greys that any printer keeps apart, and on which pencil still shows.
    pub fn color(self) -> Color {
        Color::gray([255, 220, 170][self as usize])
    }

    /// The shade that a heading such as `Dark blooms`, or a label such as `D3`, names.
    fn named(text: &str) -> Option<Self> {
        let text = text.to_lowercase();
        match text.split(|c: char| !c.is_alphabetic()).next()? {
            "l" | "light" | "w" | "white" => Some(Self::Light),
            "m" | "medium" => Some(Self::Medium),
            "d" | "dark" => Some(Self::Dark),
            _ => None,
        }
    }
}

#[derive(Debug, Clone, Copy)]
pub(crate) struct Bloom {
    /// Its top left square.
    pub corner: Position,
    pub shade: Shade,
}

impl Bloom {
    /// The blooms of a garden in reading order, in the usual shades. The first stack starts at
    /// `first_row`, which is 0 or 1.
    pub fn all(rows: usize, cols: usize, first_row: usize) -> Vec<Self> {
        let corners = (1..rows).flat_map(|row| (0..cols / 3).map(move |stack| (row - 1, stack)));
        let corners = corners.filter(|(row, stack)| (row + stack) % 2 == first_row);
        let bloom = |(row, stack): (usize, usize)| Self {
            corner: (row, 3 * stack),
            shade: [Shade::Light, Shade::Dark, Shade::Medium][(row + 3 - first_row) % 3],
        };
        corners.map(bloom).collect()
    }

    /// Clockwise from the top left.
    pub fn squares(self) -> [Position; 6] {
        let (row, col) = self.corner;
        [(0, 0), (0, 1), (0, 2), (1, 2), (1, 1), (1, 0)]
            .map(|(down, right)| (row + down, col + right))
    }
}

#[derive(Debug, Clone)]
pub(crate) struct RowsGarden {
    pub blooms: Vec<Bloom>,
}

impl RowsGarden {
    pub fn of(puzzle: &Puzzle) -> Option<Self> {
        let grid = &puzzle.grid;
        let has_down = (puzzle.groups.iter()).any(|g| {
            g.direction == Some(Direction::Down)
                && !g.clues.iter().all(|clue| clue.squares().count() == 6)
        });
        if has_down || grid.rows() < 3 || grid.cols() < 6 || !grid.cols().is_multiple_of(3) {
            return None;
        }
        let blooms = Bloom::all(
            grid.rows(),
            grid.cols(),
            usize::from(!grid.is_light((0, 0))),
        );
        let lights = grid.squares().iter().filter(|s| s.is_light()).count();
        let mut squares = blooms.iter().flat_map(|bloom| bloom.squares());
        if lights != 6 * blooms.len() || !squares.all(|at| grid.is_light(at)) {
            return None;
        }
        let garden = Self { blooms }.in_own_shades(puzzle);
        let (mut rows, mut has_blooms) = (HashSet::new(), false);
        for group in &puzzle.groups {
            for clue in &group.clues {
                match Self::row_of(clue) {
                    Some(row) => _ = rows.insert(row),
                    None if garden.shade_of(group, clue).is_some() => has_blooms = true,
                    None if clue.words.is_empty() => {}
                    None => return None,
                }
            }
        }
        (has_blooms && rows.len() == grid.rows()).then_some(garden)
    }

    /// Takes the shades from the file's colours, if it has three.
    fn in_own_shades(mut self, puzzle: &Puzzle) -> Self {
        let color = |bloom: &Bloom| puzzle.grid[bloom.corner].color.unwrap_or(Color::WHITE);
        let distinct: HashSet<Color> = self.blooms.iter().map(color).collect();
        let mut colors: Vec<Color> = distinct.into_iter().collect();
        colors.sort_by(|a, b| {
            (b.lightness().total_cmp(&a.lightness())).then(a.to_rgb().cmp(&b.to_rgb()))
        });
        if colors.len() == Shade::ALL.len() {
            for bloom in &mut self.blooms {
                let rank = colors.iter().position(|&known| known == color(bloom));
                bloom.shade = Shade::ALL[rank.unwrap_or(0)];
            }
        }
        self
    }

    /// The row that holds all of a clue's answer.
    pub fn row_of(clue: &Clue) -> Option<usize> {
        let (row, _) = clue.squares().next()?;
        clue.squares().all(|at| at.0 == row).then_some(row)
    }

    fn bloom_of(&self, clue: &Clue) -> Option<&Bloom> {
        let corner = clue.squares().min()?;
        let index = self
            .blooms
            .binary_search_by_key(&corner, |bloom| bloom.corner);
        let bloom = &self.blooms[index.ok()?];
        let fills_it =
            clue.squares().count() == 6 && clue.squares().all(|at| bloom.squares().contains(&at));
        fills_it.then_some(bloom)
    }

    /// The shade of a bloom's clue. A file that keeps the places secret only names it.
    pub fn shade_of(&self, group: &ClueGroup, clue: &Clue) -> Option<Shade> {
        match clue.words.is_empty() {
            true => Shade::named(&group.heading).or_else(|| Shade::named(clue.label()?)),
            false => self.bloom_of(clue).map(|bloom| bloom.shade),
        }
    }

    pub fn faults(&self, puzzle: &Puzzle) -> Vec<String> {
        if puzzle.clues().any(|clue| clue.words.is_empty()) {
            return Vec::new();
        }
        let clued = puzzle.clues().filter_map(|clue| self.bloom_of(clue));
        let clued: HashSet<Position> = clued.map(|bloom| bloom.corner).collect();
        let unclued = self.blooms.iter().filter(|b| !clued.contains(&b.corner));
        let fault =
            |bloom: &Bloom| format!("the bloom at {} has no clue", place_name(bloom.corner));
        unclued.map(fault).collect()
    }
}
