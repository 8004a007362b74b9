//! Pairs theme entries by length, and fixes each pair at opposite places in a pattern.

use super::blocks::{Blocks, Lines, Run};
use super::{SHORTEST_WORD, SymmetricRequest};
use crate::construct::search::random::Random;
use crate::error::{Error, ErrorKind, Result, excerpt};
use crate::puzzle::{Direction, Position};
use crate::words::grid_letters;

/// The letters of an entry, one for each square.
type ThemeEntry = Vec<String>;

/// What goes in a run and the run opposite.
#[derive(Debug, Clone)]
enum ThemeGroup {
    Pair(ThemeEntry, ThemeEntry),
    /// An entry in the middle of the grid, which is its own opposite.
    Central(ThemeEntry),
    /// An entry that has an ordinary word opposite it.
    Single(ThemeEntry),
}

impl ThemeGroup {
    fn first(&self) -> &ThemeEntry {
        let (Self::Pair(entry, _) | Self::Central(entry) | Self::Single(entry)) = self;
        entry
    }
}

pub(super) struct Theme {
    /// The central entry comes first, and then the others from longest to shortest.
    groups: Vec<ThemeGroup>,
}

impl Theme {
    pub fn new(request: &SymmetricRequest) -> Result<Self> {
        let mut entries: Vec<ThemeEntry> = Vec::new();
        for text in request.theme {
            let entry = read_entry(text, request)?;
            if entries.contains(&entry) {
                return Err(Error::usage(format!(
                    "the theme has {} twice",
                    excerpt(text)
                )));
            }
            entries.push(entry);
        }
        let (letters, squares) = (
            entries.iter().map(Vec::len).sum::<usize>(),
            request.rows * request.cols,
        );
        if letters > squares {
            let cause =
                format!("the theme has {letters} letters, and the grid only {squares} squares");
            return Err(Error::new(ErrorKind::Impossible, cause)
                .with_hint("use fewer entries or a larger grid"));
        }
        entries.sort_by_key(|entry| std::cmp::Reverse(entry.len()));
        let mut groups = Vec::new();
        for pair in entries
            .chunk_by(|a, b| a.len() == b.len())
            .flat_map(|same| same.chunks(2))
        {
            let first = pair[0].clone();
            let centre_is_free = !matches!(groups.first(), Some(ThemeGroup::Central(_)));
            let fits_centre = |way| is_central(first.len(), way, (request.rows, request.cols));
            match pair.get(1) {
                Some(second) => groups.push(ThemeGroup::Pair(first, second.clone())),
                None if centre_is_free && Direction::BOTH.into_iter().any(fits_centre) => {
                    groups.insert(0, ThemeGroup::Central(first));
                }
                None => groups.push(ThemeGroup::Single(first)),
            }
        }
        Ok(Self { groups })
    }

    pub fn is_empty(&self) -> bool {
        self.groups.is_empty()
    }

    /// The entries that have an ordinary word opposite them.
    pub fn unpaired(&self) -> impl Iterator<Item = String> {
        let singles = self
            .groups
            .iter()
            .filter(|g| matches!(g, ThemeGroup::Single(_)));
        singles.map(|group| group.first().concat())
    }

    /// Adds the entries to a pattern, well apart. `is_valid` checks the pattern after each group.
    pub fn place(
        &self,
        base: &Blocks,
        is_valid: impl Fn(&FixedSquares) -> bool,
        random: &mut Random,
    ) -> Option<FixedSquares> {
        const TRIES: usize = 200;
        // The least crowded of this many valid places is taken. With more, every seed would give
        // the same places.
        const CHOICES: usize = 6;
        let mut fixed = FixedSquares::new(base);
        for group in &self.groups {
            let tries = (0..TRIES).filter_map(|_| {
                let run = random_run(group, base, random)?;
                let next = fixed.with_group(group, run, random.below(2) == 0)?;
                is_valid(&next).then(|| (fixed.crowding(run), next))
            });
            fixed = tries.take(CHOICES).min_by_key(|&(crowding, _)| crowding)?.1;
        }
        Some(fixed)
    }
}

fn read_entry(text: &str, request: &SymmetricRequest) -> Result<ThemeEntry> {
    let quoted = excerpt(text);
    let Some(entry) = grid_letters(text) else {
        return Err(
            Error::usage(format!("the theme entry {quoted} has a digit or symbol"))
                .with_hint("spell it out in letters"),
        );
    };
    let (length, rows, cols) = (entry.len(), request.rows, request.cols);
    let impossible = |why: String| {
        Error::new(
            ErrorKind::Impossible,
            format!("the theme entry {quoted} {why}"),
        )
    };
    if length < SHORTEST_WORD {
        return Err(impossible(format!(
            "has under {SHORTEST_WORD} letters, the least in this style"
        )));
    }
    if length > rows.max(cols) {
        return Err(impossible(format!(
            "has {length} letters, too many for a {rows} x {cols} grid"
        ))
        .with_hint("use a larger grid"));
    }
    Ok(entry)
}

/// The number of lines that run one way, and their length.
fn extent(direction: Direction, (rows, cols): Position) -> (usize, usize) {
    match direction {
        Direction::Across => (rows, cols),
        Direction::Down => (cols, rows),
    }
}

fn is_central(length: usize, direction: Direction, size: Position) -> bool {
    let (lines, side) = extent(direction, size);
    lines % 2 == 1 && length <= side && (side - length).is_multiple_of(2)
}

/// Picks a random run for a group's first entry, usually across and against an edge.
fn random_run(group: &ThemeGroup, blocks: &Blocks, random: &mut Random) -> Option<Run> {
    let (length, size) = (group.first().len(), (blocks.rows, blocks.cols));
    let direction = Direction::BOTH[usize::from(random.below(4) == 0)];
    let (lines, side) = extent(direction, size);
    let spare = side.checked_sub(length)?;
    let (line, start) = match group {
        ThemeGroup::Central(_) => {
            is_central(length, direction, size).then_some((lines / 2, spare / 2))?
        }
        _ => (
            random.below(lines),
            [0, spare, random.below(spare + 1)][random.below(3)],
        ),
    };
    Some(Run {
        direction,
        line,
        start,
        length,
    })
}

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
    letters: Vec<Option<String>>,
    /// The squares with letters, in each row and in each column.
    lettered: [Lines; 2],
}

impl FixedSquares {
    fn new(base: &Blocks) -> Self {
        Self {
            blocks: base.clone(),
            ends: Blocks::open(base.rows, base.cols),
            lights: Blocks::open(base.rows, base.cols),
            entries: Vec::new(),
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

    fn opposite(&self, run: Run) -> Run {
        let (lines, side) = extent(run.direction, (self.blocks.rows, self.blocks.cols));
        Run {
            line: lines - 1 - run.line,
            start: side - run.span().end,
            ..run
        }
    }

    fn with_group(&self, group: &ThemeGroup, run: Run, swap: bool) -> Option<Self> {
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
    fn crowding(&self, run: Run) -> usize {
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
