//! One placement of a theme, and the moves that lead to others.

use super::blocks::{Blocks, Lines, Run};
use super::theme::{ThemeEntry, ThemeGroup, extent, random_run};
use crate::choices::Symmetry;
use crate::construct::search::random::Random;
use crate::puzzle::{Direction, Position};

/// The squares that a theme fixes.
#[derive(Clone)]
pub(super) struct FixedSquares {
    /// The starting pattern, with a block at each end of each entry.
    pub blocks: Blocks,
    /// Those blocks alone.
    ends: Blocks,
    /// The squares that must be lights, which are stored as this pattern's blocks.
    lights: Blocks,
    entries: Vec<Run>,
    /// Each group with the run of its first entry.
    groups: Vec<(ThemeGroup, Run)>,
    letters: Vec<Option<String>>,
    /// The squares with letters, in each row and in each column.
    lettered: [Lines; 2],
}

impl FixedSquares {
    pub fn new(base: &Blocks) -> Self {
        Self {
            blocks: base.clone(),
            ends: Blocks::open(base.rows, base.cols, base.symmetry),
            lights: Blocks::open(base.rows, base.cols, base.symmetry),
            entries: Vec::new(),
            groups: Vec::new(),
            letters: vec![None; base.rows * base.cols],
            lettered: Default::default(),
        }
    }

    pub fn letter(&self, (row, col): Position) -> Option<&str> {
        self.letters[row * self.blocks.cols + col].as_deref()
    }

    /// The squares of a run that have letters, as bits along its line.
    pub fn letters_in(&self, run: Run) -> u32 {
        self.lettered[usize::from(!run.is_across())][run.line] & run.mask()
    }

    pub fn is_entry(&self, run: Run) -> bool {
        self.entries.contains(&run)
    }

    /// Whether a pattern has lights under the entries and blocks at their ends.
    pub fn agree_with(&self, blocks: &Blocks) -> bool {
        let [rows, ends, free] =
            [blocks, &self.ends, &self.lights].map(|b| b.lines(Direction::Across));
        let full = (1 << blocks.cols) - 1;
        (0..rows.len()).all(|at| rows[at] & !ends[at] == 0 && rows[at] | free[at] == full)
    }

    /// A pattern with lights under the entries and blocks at their ends.
    pub fn imposed_on(&self, like: &Blocks) -> Blocks {
        let mut blocks = like.clone();
        for at in (0..like.rows).flat_map(|row| (0..like.cols).map(move |col| (row, col))) {
            blocks.set_light(
                at,
                self.ends.is_light(at) && (like.is_light(at) || !self.lights.is_light(at)),
            );
        }
        blocks
    }

    /// The same theme in an open grid, with two entries exchanged or one group moved.
    pub fn moved(&self, random: &mut Random) -> Option<Self> {
        let (mut groups, base) = (
            self.groups.clone(),
            Blocks::open(self.blocks.rows, self.blocks.cols, self.blocks.symmetry),
        );
        let [one, other] = [(); 2].map(|()| random.below(groups.len()));
        let (group, run) = &mut groups[one];
        let (lines, side) = extent(run.direction, (base.rows, base.cols));
        let is_central = matches!(group, ThemeGroup::Central(_)) && base.symmetry != Symmetry::None;
        match random.below(6) {
            0 => *run = self.opposite(*run),
            1 | 2 => {
                let [(first, _), (second, _)] = groups.get_disjoint_mut([one, other]).ok()?;
                let (first, second) = (first.any_mut(random), second.any_mut(random));
                (first.len() == second.len()).then(|| std::mem::swap(first, second))?;
            }
            3 if !is_central => {
                run.line = (run.line + 2 * random.below(2))
                    .checked_sub(1)
                    .filter(|&line| line < lines)?
            }
            4 if !is_central => run.start = side - run.span().end,
            _ => *run = random_run(group, &base, random)?,
        }
        let moved = groups
            .iter()
            .try_fold(Self::new(&base), |fixed, (group, run)| {
                fixed.with_group(group, *run, false)
            })?;
        (moved.letters != self.letters).then_some(moved)
    }

    fn opposite(&self, run: Run) -> Run {
        let [first, last] =
            [run.start, run.span().end - 1].map(|along| self.blocks.opposite(run.square(along)));
        let (row, col) = first.min(last);
        let (line, start) = if run.is_across() {
            (row, col)
        } else {
            (col, row)
        };
        Run { line, start, ..run }
    }

    pub fn with_group(&self, group: &ThemeGroup, run: Run, swap: bool) -> Option<Self> {
        let mut fixed = self.clone();
        let (_, side) = extent(run.direction, (self.blocks.rows, self.blocks.cols));
        for along in [run.start.wrapping_sub(1), run.span().end]
            .into_iter()
            .filter(|&at| at < side)
        {
            fixed.blocks.set_light(run.square(along), false);
            fixed.ends.set_light(run.square(along), false);
        }
        run.squares()
            .for_each(|at| fixed.lights.set_light(at, false));
        let (first, second) = if swap {
            (self.opposite(run), run)
        } else {
            (run, self.opposite(run))
        };
        fixed.write(group.first(), first)?;
        if let ThemeGroup::Pair(_, entry) = group {
            fixed.write(entry, second)?;
        }
        fixed.groups.push((group.clone(), first));
        fixed.agree_with(&fixed.blocks).then_some(fixed)
    }

    fn write(&mut self, entry: &ThemeEntry, run: Run) -> Option<()> {
        for ((row, col), letter) in run.squares().zip(entry) {
            let square = &mut self.letters[row * self.blocks.cols + col];
            (square.get_or_insert_with(|| letter.clone()) == letter).then_some(())?;
            self.lettered[0][row] |= 1 << col;
            self.lettered[1][col] |= 1 << row;
        }
        self.entries.push(run);
        Some(())
    }

    /// The cost of a place, which is higher if it is near other entries or its own opposite, is
    /// along an edge, or runs down.
    pub fn crowding(&self, run: Run) -> usize {
        let nearness = |other: &Run| {
            let distances = run.squares().map(|(row, col)| {
                let each = other
                    .squares()
                    .map(|at| row.abs_diff(at.0) + col.abs_diff(at.1));
                each.min().unwrap_or(0)
            });
            distances
                .map(|distance| 4usize.saturating_sub(distance).pow(2))
                .sum::<usize>()
        };
        let (lines, _) = extent(run.direction, (self.blocks.rows, self.blocks.cols));
        let at_edge = run.line.min(lines - 1 - run.line) < 2;
        let opposite = Some(self.opposite(run)).filter(|&other| other != run);
        let neighbours: usize = self.entries.iter().chain(&opposite).map(nearness).sum();
        neighbours + run.length * (3 * usize::from(at_edge) + 4 * usize::from(!run.is_across()))
    }
}
