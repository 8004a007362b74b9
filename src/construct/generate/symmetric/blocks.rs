//! A pattern of blocks that keeps its symmetry, held as bit masks so that annealing can measure it
//! quickly.

use std::ops::Range;

use crate::choices::Symmetry;
use crate::puzzle::{Direction, Position};

/// The longest side that a mask can hold.
pub(super) const LONGEST_SIDE: usize = 31;

/// One mask for each row, or for each column.
pub(super) type Lines = [u32; LONGEST_SIDE + 1];

/// A run of lights, which may be a single one.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Run {
    pub direction: Direction,
    /// Its row if it runs across, else its column.
    pub line: usize,
    pub start: usize,
    pub length: usize,
}

impl Run {
    pub fn is_across(self) -> bool {
        self.direction == Direction::Across
    }

    pub fn span(self) -> Range<usize> {
        self.start..self.start + self.length
    }

    pub fn mask(self) -> u32 {
        ((1 << self.length) - 1) << self.start
    }

    /// The square at index `along` of the run's row or column.
    pub fn square(self, along: usize) -> Position {
        match self.direction {
            Direction::Across => (self.line, along),
            Direction::Down => (along, self.line),
        }
    }

    pub fn squares(self) -> impl Iterator<Item = Position> {
        self.span().map(move |along| self.square(along))
    }
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(super) struct Blocks {
    pub rows: usize,
    pub cols: usize,
    pub symmetry: Symmetry,
    /// The lights of each row and of each column.
    across: Lines,
    down: Lines,
}

impl Blocks {
    /// Makes a pattern with no blocks.
    pub fn open(rows: usize, cols: usize, symmetry: Symmetry) -> Self {
        let lines = |count: usize, length: usize| {
            std::array::from_fn(|line| if line < count { (1 << length) - 1 } else { 0 })
        };
        Self {
            rows,
            cols,
            symmetry,
            across: lines(rows, cols),
            down: lines(cols, rows),
        }
    }

    pub fn lines(&self, direction: Direction) -> &[u32] {
        match direction {
            Direction::Across => &self.across[..self.rows],
            Direction::Down => &self.down[..self.cols],
        }
    }

    pub fn opposite(&self, (row, col): Position) -> Position {
        match self.symmetry {
            Symmetry::None => (row, col),
            Symmetry::Rotational => (self.rows - 1 - row, self.cols - 1 - col),
            Symmetry::Mirror => (row, self.cols - 1 - col),
        }
    }

    pub fn is_light(&self, (row, col): Position) -> bool {
        self.across[row] >> col & 1 == 1
    }

    /// Makes a square and its opposite both lights or both blocks.
    pub fn set_light(&mut self, at: Position, light: bool) {
        for (row, col) in [at, self.opposite(at)] {
            self.across[row] = self.across[row] & !(1 << col) | u32::from(light) << col;
            self.down[col] = self.down[col] & !(1 << row) | u32::from(light) << row;
        }
    }

    /// The number of blocks.
    pub fn count(&self) -> usize {
        let lights: u32 = self.across.iter().map(|row| row.count_ones()).sum();
        self.rows * self.cols - lights as usize
    }

    /// Visits every run of lights, those across first.
    pub fn for_each_run(&self, mut visit: impl FnMut(Run)) {
        for direction in Direction::BOTH {
            for (line, &lights) in self.lines(direction).iter().enumerate() {
                let mut rest = lights;
                while rest != 0 {
                    let start = rest.trailing_zeros() as usize;
                    let length = (rest >> start).trailing_ones() as usize;
                    let run = Run {
                        direction,
                        line,
                        start,
                        length,
                    };
                    rest &= !run.mask();
                    visit(run);
                }
            }
        }
    }

    /// The lights of a line that are checked, which means that a neighbouring line has a light
    /// beside them.
    pub fn checked(&self, direction: Direction, line: usize) -> u32 {
        let lines = self.lines(direction);
        let beside = |other: usize| lines.get(other).copied().unwrap_or(0);
        lines[line] & (beside(line.wrapping_sub(1)) | beside(line + 1))
    }

    /// The blocks of each row.
    fn blocked(&self) -> Lines {
        let open = Self::open(self.rows, self.cols, self.symmetry).across;
        std::array::from_fn(|row| open[row] & !self.across[row])
    }

    /// The number of blocks that add no word, as they stand between lights neither way.
    pub fn needless(&self) -> usize {
        let blocked = self.blocked();
        let in_row = |row: usize| {
            let between = self.across[row] << 1 & self.across[row] >> 1
                | self
                    .across
                    .get(row.wrapping_sub(1))
                    .map_or(0, |above| above & self.across[row + 1]);
            (blocked[row] & !between).count_ones() as usize
        };
        (0..self.rows).map(in_row).sum()
    }

    /// The number of 2 x 2 squares that are all blocks.
    pub fn clumps(&self) -> usize {
        members(&two_by_twos(&self.blocked()))
    }

    /// The number of 2 x 2 squares that are all lights.
    pub fn open_patches(&self) -> usize {
        members(&two_by_twos(&self.across))
    }

    /// The size of the largest group of blocks that are joined side to side.
    pub fn largest_group(&self) -> usize {
        let mut rest = self.blocked();
        std::iter::from_fn(|| take_region(&mut rest))
            .max()
            .unwrap_or(0)
    }

    /// The number of rows and columns that have no light.
    pub fn blocked_lines(&self) -> usize {
        let lines = Direction::BOTH.into_iter().flat_map(|way| self.lines(way));
        lines.filter(|&&lights| lights == 0).count()
    }

    /// The number of separate regions of lights.
    pub fn regions(&self) -> usize {
        count_regions(self.across)
    }

    /// The number of regions of lights, where a passage only one square wide does not join two.
    pub fn wide_regions(&self) -> usize {
        count_regions(two_by_twos(&self.across))
    }
}

fn members(set: &Lines) -> usize {
    set.iter().map(|row| row.count_ones() as usize).sum()
}

/// The top left corners of the 2 x 2 squares that lie within a set.
fn two_by_twos(set: &Lines) -> Lines {
    std::array::from_fn(|row| {
        let both = set[row] & set.get(row + 1).copied().unwrap_or(0);
        both & both >> 1
    })
}

fn count_regions(mut set: Lines) -> usize {
    std::iter::from_fn(|| take_region(&mut set)).count()
}

/// Removes one connected region from a set, by flood fill, and returns its size.
fn take_region(set: &mut Lines) -> Option<usize> {
    let first = set.iter().position(|&row| row != 0)?;
    let mut reached = Lines::default();
    reached[first] = 1 << set[first].trailing_zeros();
    let (mut waiting, mut size) = (1u32 << first, 0);
    while waiting != 0 {
        let row = waiting.trailing_zeros() as usize;
        waiting &= waiting - 1;
        let mut found = 0;
        let mut wider = reached[row] & set[row];
        while wider != found {
            found = wider;
            wider = (found | found << 1 | found >> 1) & set[row];
        }
        set[row] &= !found;
        size += found.count_ones() as usize;
        for next in [row.saturating_sub(1), (row + 1).min(LONGEST_SIDE)] {
            reached[next] |= found;
            waiting |= u32::from(found & set[next] != 0) << next;
        }
    }
    Some(size)
}
