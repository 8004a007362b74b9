//! Makes an arrowword's grid: a dense `pattern` in which every word has a block for its clue, and
//! a fill for it. A pattern that is hard to fill is dropped for an easier one.

mod pattern;

use crate::construct::fill::{EntryGrid, FillSettings, Stop, WordTables};
use crate::construct::search::race::race;
use crate::construct::search::random::Random;
use crate::construct::search::settings::Deadline;
use crate::error::{Error, ErrorKind, Result};
use crate::puzzle::{ArrowClue, Grid, Puzzle, place_arrow_clues};

/// The longest clue, in characters, that is sure to fit half a block on a usual page.
pub(super) const LONGEST_CLUE: usize = 30;
const SIDES: std::ops::RangeInclusive<usize> = 4..=40;
const MOST_CANDIDATES: u64 = 400;
const STEPS_PER_SQUARE: u64 = 40_000;
const POLISH_STEPS_PER_ENTRY: u64 = 200_000;
/// The first candidate uses only this many of the best words.
const FAMILIAR_WORDS: u64 = 16_000;

pub(super) struct ArrowwordRequest {
    pub rows: usize,
    pub cols: usize,
    pub max_blocked_percent: Option<f64>,
    pub seed: u64,
    pub deadline: Deadline,
    pub threads: usize,
}

pub(super) fn build(tables: &WordTables, request: &ArrowwordRequest) -> Result<Grid> {
    let (rows, cols) = (request.rows, request.cols);
    if !SIDES.contains(&rows) || !SIDES.contains(&cols) {
        let (least, most) = SIDES.into_inner();
        return Err(Error::usage(format!(
            "an arrowword takes {least} to {most} rows and columns, not {rows} x {cols}"
        )));
    }
    let stop = || request.deadline.has_come();
    let outcomes = race(
        &mut vec![(); request.threads.clamp(1, 32)],
        (0..MOST_CANDIDATES).take_while(|_| !stop()),
        |(), number, superseded| candidate(tables, request, number, &|| superseded() || stop()),
        Option::is_some,
    );
    if let Some((mut grid, mut entries)) = outcomes.into_iter().flatten().next() {
        entries.polish(POLISH_STEPS_PER_ENTRY, request.seed, &stop);
        entries.write(&mut grid);
        return Ok(grid);
    }
    let (kind, how) = match stop() {
        true => (ErrorKind::TimedOut, "in the time allowed"),
        false => (ErrorKind::Impossible, "with these words and limits"),
    };
    let limit = request
        .max_blocked_percent
        .map_or("", |_| "a higher blocked percentage, ");
    Err(Error::new(
        kind,
        format!("no {rows} x {cols} arrowword was found {how}"),
    )
    .with_hint(format!("try {limit}a longer word list or a smaller grid")))
}

/// A pattern and its fill. Later ones have more words, and more letters that are in only one.
fn candidate<'a>(
    tables: &'a WordTables,
    request: &ArrowwordRequest,
    number: u64,
    stop: Stop,
) -> Option<(Grid, EntryGrid<'a>)> {
    let mut random = Random::stream(request.seed, number);
    let squares = request.rows * request.cols;
    let most_blocks = request.max_blocked_percent.map_or(squares, |percent| {
        (percent * squares as f64 / 100.0 + 1e-9) as usize
    });
    let grid = pattern::anneal(
        &tables.words,
        (request.rows, request.cols),
        most_blocks,
        number,
        &mut random,
    )?;
    let settings = FillSettings {
        seed: random.next_u64(),
        threads: 1,
        noise: 8.0,
        max_steps: STEPS_PER_SQUARE * squares as u64,
        stop,
    };
    let mut entries = EntryGrid::new(tables, &grid).ok()?;
    entries
        .fill(
            tables.min_grade_with(FAMILIAR_WORDS + FAMILIAR_WORDS * number / 6),
            settings,
        )
        .ok()?;
    Some((grid, entries))
}

/// Moves each clue into a block beside its word.
pub(super) fn into_blocks(puzzle: &mut Puzzle) {
    let arrows = puzzle.clues().map(|clue| ArrowClue {
        clue: clue.clone(),
        ..ArrowClue::default()
    });
    let placed = place_arrow_clues(&puzzle.grid, arrows.collect());
    let clues = puzzle.groups.iter_mut().flat_map(|group| &mut group.clues);
    clues.zip(placed).for_each(|(clue, placed)| *clue = placed);
}
