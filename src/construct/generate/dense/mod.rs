//! Makes dense grids, of any size and from any list, with as few blocks as the words allow.
//!
//! The method is large neighbourhood search. The grid starts as one word among blocks, and is a
//! valid crossword from then on. `improve` refills one rectangular window of it at a time, chosen
//! by `tiling`, so the work is proportional to the area and can stop at any moment. Each refill is
//! a beam search (`beam`), which `line` and `trie` guide and `connectivity` keeps in one piece.
//! `costs` defines a good grid.
//!
//! Work is counted in steps and not in time, so that a seed gives the same grid on any machine.

mod beam;
mod center;
mod connectivity;
mod costs;
mod grid;
mod improve;
mod line;
mod tiling;
mod trie;

use crate::construct::search::random::Random;
use crate::construct::search::settings::Deadline;
use crate::error::{Error, ErrorKind, Result, Warning, counted};
use crate::puzzle::{Grid, Square};
use crate::words::{Letter, ListedWord, WordList};
use improve::{Draft, Improver};
use trie::Trie;

/// The share of blocks to aim for, and the most to accept. A caller's figure replaces both.
const GOAL_PERCENT: f64 = 25.0;
const LIMIT_PERCENT: f64 = 50.0;

pub(super) struct DenseRequest {
    pub rows: usize,
    pub cols: usize,
    pub max_blocked_percent: Option<f64>,
    pub seed: u64,
    pub deadline: Deadline,
}

impl DenseRequest {
    fn area(&self) -> usize {
        self.rows * self.cols
    }

    /// The number of blocks allowed by the caller's percentage, or else by `percent`.
    fn blocks_within(&self, percent: f64) -> usize {
        let percent = self.max_blocked_percent.unwrap_or(percent);
        (percent * self.area() as f64 / 100.0 + 1e-9) as usize
    }

    fn percent(&self, blocks: usize) -> String {
        format!("{:.1}", 100.0 * blocks as f64 / self.area() as f64)
    }

    /// The steps for one attempt. Large grids get fewer for each square.
    fn effort(&self) -> u64 {
        const FULL_AREA: u64 = 21 * 21;
        let area = self.area() as u64;
        let squares = area.min((area * FULL_AREA).isqrt());
        squares * 300_000
    }
}

/// Builds a filled grid, with a warning if it has more blocks than were aimed for.
pub(super) fn build(words: &WordList, request: &DenseRequest) -> Result<(Grid, Option<Warning>)> {
    let goal = request.blocks_within(GOAL_PERCENT);
    let limit = request.blocks_within(LIMIT_PERCENT);
    let mut random = Random::new(request.seed);
    let centers = center::candidates(words, request, goal, &mut random)?;
    check_supply(words, request, limit)?;
    let mut improver = Improver {
        trie: Trie::new(words, request.rows.max(request.cols), &mut random),
        random,
        beam: beam::Beam::default(),
        goal,
        deadline: request.deadline.clone(),
    };
    let draft = search(&mut improver, &centers, request, limit);
    if draft.blocks > limit {
        return Err(not_found(request, draft.blocks, improver.is_late()));
    }
    let warning =
        (draft.blocks > goal).then(|| missed_goal(request, draft.blocks, improver.is_late()));
    let square = |cell: &Option<Letter>| {
        cell.map_or_else(Square::block, |letter| {
            Square::light(words.alphabet().text(letter))
        })
    };
    let cells = draft.grid.into_cells();
    let rows = cells
        .chunks(request.cols)
        .map(|row| row.iter().map(square).collect());
    Ok((Grid::from_rows(rows.collect())?, warning))
}

/// Tries one centre word after another until the goal is met or the steps run out. It allows more
/// steps when the best grid is close to the goal or the limit.
fn search(
    improver: &mut Improver,
    centers: &[ListedWord],
    request: &DenseRequest,
    limit: usize,
) -> Draft {
    let (goal, effort) = (improver.goal, request.effort());
    let attempt = |improver: &mut Improver, center: ListedWord| {
        let draft = improver.start(request.rows, request.cols, center.letters);
        improver.improve(draft, effort)
    };
    let mut best = attempt(improver, centers[0]);
    for &center in centers.iter().cycle().skip(1).take(centers.len().max(8)) {
        let is_near = |blocks: usize| best.blocks <= blocks + 1 + request.area() / 40;
        let effort_multiple = match best.blocks {
            blocks if blocks <= goal => 0,
            blocks if blocks > limit && is_near(limit) => 20,
            _ if is_near(goal) => 4,
            _ => 1,
        };
        if improver.beam.steps >= effort_multiple * effort.max(40_000_000) || improver.is_late() {
            break;
        }
        // A large grid depends little on its centre word, so improving the best one further gains
        // more than starting again.
        let next = match request.area() > 200 && effort_multiple > 1 {
            true => improver.improve(best.clone(), effort),
            false => attempt(improver, center),
        };
        if next.objective(goal) < best.objective(goal) {
            best = next;
        }
    }
    best
}

/// Refuses a grid that needs more letters than all the words that fit could give it.
fn check_supply(words: &WordList, request: &DenseRequest, limit: usize) -> Result<()> {
    let DenseRequest { rows, cols, .. } = *request;
    let lengths = (2..=rows.max(cols)).filter(|&length| words.of_length(length).len() > 0);
    let supply = if rows == 1 || cols == 1 {
        lengths.max().unwrap_or(0)
    } else {
        // Each word but the first shares a square with another.
        let unshared = |length| (length - 1) * words.of_length(length).len();
        1 + lengths.map(unshared).sum::<usize>()
    };
    let needed = request.area() - limit;
    if supply >= needed {
        return Ok(());
    }
    let percent = request.max_blocked_percent.unwrap_or(LIMIT_PERCENT);
    let cause = format!(
        "a {rows} x {cols} grid with at most {percent}% blocked needs {}, and the words can give it only {supply}",
        counted(needed, "letter")
    );
    Err(Error::new(ErrorKind::Impossible, cause)
        .with_hint("use a smaller grid or more and longer words, or allow more blocks"))
}

fn missed_goal(request: &DenseRequest, blocks: usize, is_late: bool) -> Warning {
    let (why, help) = match is_late {
        true => ("time ran out", "more time"),
        false => ("no way was found", "a longer word list or a smaller grid"),
    };
    let reached = request.percent(blocks);
    Warning::new(format!(
        "{reached}% of the squares are blocked: {why} to reach {GOAL_PERCENT}%; {help} would help"
    ))
}

fn not_found(request: &DenseRequest, blocks: usize, is_late: bool) -> Error {
    let DenseRequest { rows, cols, .. } = *request;
    let percent = request.max_blocked_percent.unwrap_or(LIMIT_PERCENT);
    let reached = request.percent(blocks);
    let (when, more_time) = match is_late {
        true => (" in the time allowed", "allow more time, "),
        false => ("", ""),
    };
    let cause = format!(
        "no {rows} x {cols} grid with at most {percent}% blocked was found{when} (the best had {reached}%)"
    );
    Error::new(ErrorKind::TimedOut, cause).with_hint(format!(
        "{more_time}use a longer word list or a smaller grid, or allow more blocks"
    ))
}
