//! Makes American and British grids: a new symmetric pattern, and a fill for it.
//!
//! Candidates are tried until one succeeds. Each (`candidate`) places the `theme`, makes a pattern
//! around it by simulated annealing (`anneal`, with the rules in `american` or `british`), and gets
//! a short search for a fill. Where that fails, an American pattern has its blocks moved, since that
//! costs less than a long search. The first candidates use only the most familiar words, and later ones
//! use more.

mod american;
mod american_candidate;
mod anneal;
mod blocks;
mod british;
mod candidate;
mod fillability;
mod fixed;
mod given;
#[cfg(test)]
mod tests;
mod theme;

use blocks::LONGEST_SIDE;
use candidate::{CandidateBuilder, CandidateFailure};
use theme::Theme;

use crate::choices::{Difficulty, Symmetry};
use crate::construct::fill::WordTables;
use crate::construct::search::race::race;
use crate::construct::search::settings::Deadline;
use crate::error::{Error, ErrorKind, Result, Warning};
use crate::puzzle::Grid;
use crate::words::WordList;

const SHORTEST_WORD: usize = 3;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum SymmetricStyle {
    American,
    British,
}

#[derive(Debug, Clone)]
pub(crate) struct SymmetricRequest<'a> {
    pub rows: usize,
    pub cols: usize,
    pub style: SymmetricStyle,
    pub difficulty: Difficulty,
    /// How many of the best words the first candidate may use.
    pub first_words: u64,
    /// The theme entries as they were typed. They need not be in the list.
    pub theme: &'a [String],
    /// Whether it is a built-in theme, which keeps its order and soon gives way to another.
    pub is_one_of_many: bool,
    pub symmetry: Symmetry,
    /// The user's own blocks and letters, in place of a new pattern.
    pub pattern: Option<&'a Grid>,
    pub max_blocked_percent: Option<f64>,
    pub seed: u64,
    pub deadline: Deadline,
    pub threads: usize,
}

/// Builds a filled grid in the style asked for.
pub(crate) fn build(tables: &WordTables, request: &SymmetricRequest) -> Result<Grid> {
    const BATCH: u64 = 32;
    const CANDIDATES_FOR_ONE_OF_MANY: u64 = 6;
    check(&tables.words, request)?;
    let builder = CandidateBuilder::new(tables, request)?;
    let stop = || request.deadline.has_come();
    let mut workers = vec![(); request.threads.clamp(1, BATCH as usize)];
    let (mut tried, mut furthest) = (0, CandidateFailure::Theme);
    let most = if request.is_one_of_many {
        CANDIDATES_FOR_ONE_OF_MANY
    } else {
        u64::MAX
    };
    while tried < furthest.most_candidates().min(most) && !stop() {
        let outcomes = race(
            &mut workers,
            (tried..most.min(tried + BATCH)).take_while(|_| !stop()),
            |(), number, superseded| builder.candidate(number, &|| superseded() || stop()),
            |outcome| outcome.is_ok(),
        );
        for outcome in outcomes {
            match outcome {
                Ok(found) => return Ok(builder.finish(found, &stop)),
                Err(failure) => furthest = furthest.max(failure),
            }
        }
        tried += BATCH;
    }
    Err(explain(
        if stop() {
            CandidateFailure::Time
        } else {
            furthest
        },
        request,
    ))
}

/// A warning if some theme entries have no partner of their length.
pub(crate) fn theme_warning(request: &SymmetricRequest) -> Option<Warning> {
    let unpaired: Vec<String> = Theme::new(request).ok()?.unpaired().collect();
    (!unpaired.is_empty() && request.pattern.is_none()).then(|| {
        Warning::new(format!(
            "an ordinary word stands opposite {}: symmetry needs theme entries in pairs of one length",
            unpaired.join(", ")
        ))
    })
}

fn check(words: &WordList, request: &SymmetricRequest) -> Result<()> {
    let (rows, cols) = (request.rows, request.cols);
    if rows.min(cols) < SHORTEST_WORD || rows.max(cols) > LONGEST_SIDE {
        return Err(Error::usage(format!(
            "this style takes {SHORTEST_WORD} to {LONGEST_SIDE} rows and columns, not {rows} x {cols}"
        ))
        .with_hint("the dense style takes any size"));
    }
    let usable: usize = (SHORTEST_WORD..=rows.max(cols))
        .map(|n| words.of_length(n).len())
        .sum();
    let needed = match request.style {
        SymmetricStyle::American => rows + cols,
        SymmetricStyle::British => rows / 3 + cols / 3,
    };
    if usable + request.theme.len() < needed {
        let cause = format!(
            "a {rows} x {cols} grid needs at least {needed} words, and the list has {usable} that fit"
        );
        return Err(Error::new(ErrorKind::Impossible, cause).with_hint("use a longer list"));
    }
    Ok(())
}

fn explain(failure: CandidateFailure, request: &SymmetricRequest) -> Error {
    let size = format!("{} x {}", request.rows, request.cols);
    let mut remedies = vec!["a longer word list"];
    if request.max_blocked_percent.is_some() {
        remedies.insert(0, "a higher blocked percentage");
    }
    if !request.theme.is_empty() {
        remedies.insert(0, "fewer or shorter theme entries, a larger grid");
    }
    let (kind, cause, last_remedy) = match failure {
        CandidateFailure::Theme if request.pattern.is_some() => (
            ErrorKind::Impossible,
            "the pattern has no free word of the right length for some theme entry".into(),
            "another pattern",
        ),
        CandidateFailure::Fill if request.pattern.is_some() => (
            ErrorKind::Impossible,
            "these words don't fill the pattern".into(),
            "another pattern",
        ),
        CandidateFailure::Theme => (
            ErrorKind::Impossible,
            format!("the theme entries don't fit symmetrically in a {size} grid of this style"),
            "another style",
        ),
        CandidateFailure::Pattern => (
            ErrorKind::Impossible,
            format!("no {size} pattern of this style suits these words and limits"),
            "another style",
        ),
        CandidateFailure::Fill => (
            ErrorKind::Impossible,
            format!("these words fill none of the {size} patterns of this style that were made"),
            "another style",
        ),
        CandidateFailure::Time => (
            ErrorKind::TimedOut,
            format!("no {size} grid of this style was filled in the time allowed"),
            "more time",
        ),
    };
    Error::new(kind, cause).with_hint(format!("try {} or {last_remedy}", remedies.join(", ")))
}
