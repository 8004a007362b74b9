//! Pairs theme entries by length, and fixes each pair at opposite places in a pattern.

use super::blocks::{Blocks, Run};
use super::fixed::FixedSquares;
use super::{SHORTEST_WORD, SymmetricRequest};
use crate::choices::Symmetry;
use crate::construct::search::random::Random;
use crate::error::{Error, ErrorKind, Result, excerpt};
use crate::puzzle::{Direction, Position};
use crate::words::grid_letters;

/// The letters of an entry, one for each square.
pub(super) type ThemeEntry = Vec<String>;

/// What goes in a run and the run opposite.
#[derive(Debug, Clone)]
pub(super) enum ThemeGroup {
    Pair(ThemeEntry, ThemeEntry),
    /// An entry that is its own opposite, such as one in the middle of the grid.
    Central(ThemeEntry),
    /// An entry that has an ordinary word opposite it.
    Single(ThemeEntry),
}

impl ThemeGroup {
    pub(super) fn any_mut(&mut self, random: &mut Random) -> &mut ThemeEntry {
        match self {
            Self::Pair(first, second) => {
                if random.below(2) == 0 {
                    first
                } else {
                    second
                }
            }
            Self::Central(entry) | Self::Single(entry) => entry,
        }
    }

    pub(super) fn first(&self) -> &ThemeEntry {
        let (Self::Pair(entry, _) | Self::Central(entry) | Self::Single(entry)) = self;
        entry
    }
}

pub(super) struct Theme {
    /// The central entry comes first, and then the others from longest to shortest.
    groups: Vec<ThemeGroup>,
    /// Whether the pairs stand across in their order from the top, each with its first above.
    is_ordered: bool,
}

impl Theme {
    pub fn new(request: &SymmetricRequest) -> Result<Self> {
        let mut entries = entries(request)?;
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
        let size = (request.rows, request.cols);
        if request.is_one_of_many && request.symmetry == Symmetry::Rotational {
            let (top, bottom) = entries.split_at(entries.len() / 2);
            let central = bottom.first().filter(|_| bottom.len() > top.len());
            let pairs = top
                .iter()
                .zip(bottom.iter().rev())
                .map(|(first, last)| ThemeGroup::Pair(first.clone(), last.clone()));
            let groups = central
                .cloned()
                .map(ThemeGroup::Central)
                .into_iter()
                .chain(pairs);
            return Ok(Self {
                groups: groups.collect(),
                is_ordered: true,
            });
        }
        entries.sort_by_key(|entry| std::cmp::Reverse(entry.len()));
        // With a mirror, any entry that can be centred in its row is its own opposite.
        let stands_alone = |entry: &mut ThemeEntry| match request.symmetry {
            Symmetry::None => true,
            Symmetry::Rotational => false,
            Symmetry::Mirror => entry.len() <= size.1 && (size.1 - entry.len()).is_multiple_of(2),
        };
        let mut groups = Vec::from_iter(
            entries
                .extract_if(.., stands_alone)
                .map(ThemeGroup::Central),
        );
        for pair in entries
            .chunk_by(|a, b| a.len() == b.len())
            .flat_map(|same| same.chunks(2))
        {
            let first = pair[0].clone();
            let centre_is_free = request.symmetry == Symmetry::Rotational
                && !matches!(groups.first(), Some(ThemeGroup::Central(_)));
            let fits_centre = |way| is_central(first.len(), way, size);
            match pair.get(1) {
                Some(second) => groups.push(ThemeGroup::Pair(first, second.clone())),
                None if centre_is_free && Direction::BOTH.into_iter().any(fits_centre) => {
                    groups.insert(0, ThemeGroup::Central(first));
                }
                None => groups.push(ThemeGroup::Single(first)),
            }
        }
        Ok(Self {
            groups,
            is_ordered: false,
        })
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

    /// Adds the entries to a pattern, in the least crowded of so many `choices` of placement.
    /// `is_valid` checks the pattern after each group.
    pub fn place(
        &self,
        base: &Blocks,
        choices: usize,
        is_valid: impl Fn(&FixedSquares) -> bool,
        random: &mut Random,
    ) -> Option<FixedSquares> {
        let placements =
            (0..8 * choices).filter_map(|_| self.place_at_random(base, &is_valid, random));
        placements
            .take(if self.is_empty() { 1 } else { choices })
            .min_by_key(|&(crowding, _)| crowding)
            .map(|(_, fixed)| fixed)
    }

    /// One placement, after how crowded it is.
    fn place_at_random(
        &self,
        base: &Blocks,
        is_valid: impl Fn(&FixedSquares) -> bool,
        random: &mut Random,
    ) -> Option<(usize, FixedSquares)> {
        const TRIES: usize = 40;
        const CHOICES: usize = 2;
        let (mut fixed, mut crowding, mut first_free) = (FixedSquares::new(base), 0, 0);
        for group in &self.groups {
            let is_pair = matches!(group, ThemeGroup::Pair(..));
            let tries = (0..TRIES).filter_map(|_| {
                let run = random_run(group, base, random)?;
                let is_in_order = run.is_across()
                    && (!is_pair || (first_free..base.rows / 2).contains(&run.line));
                (is_in_order || !self.is_ordered).then_some(())?;
                let next =
                    fixed.with_group(group, run, !self.is_ordered && random.below(2) == 0)?;
                is_valid(&next).then(|| (fixed.crowding(run), run.line, next))
            });
            let (added, line, next) = tries.take(CHOICES).min_by_key(|&(crowding, ..)| crowding)?;
            (fixed, crowding) = (next, crowding + added);
            first_free = if is_pair { line + 1 } else { first_free };
        }
        Some((crowding, fixed))
    }
}

/// The letters of each theme entry.
pub(super) fn entries(request: &SymmetricRequest) -> Result<Vec<ThemeEntry>> {
    let mut entries = Vec::new();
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
    Ok(entries)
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
pub(super) fn extent(direction: Direction, (rows, cols): Position) -> (usize, usize) {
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
pub(super) fn random_run(group: &ThemeGroup, blocks: &Blocks, random: &mut Random) -> Option<Run> {
    let (length, size) = (group.first().len(), (blocks.rows, blocks.cols));
    let direction = Direction::BOTH[usize::from(random.below(4) == 0)];
    let (lines, side) = extent(direction, size);
    let spare = side.checked_sub(length)?;
    let (line, start) = match (group, blocks.symmetry) {
        (ThemeGroup::Central(_), Symmetry::Mirror) => {
            (direction == Direction::Across).then(|| (random.below(lines), spare / 2))?
        }
        (ThemeGroup::Central(_), Symmetry::Rotational) => {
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
