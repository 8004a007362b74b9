//! Enumerations that are missing, or don't add up to their answers.

use std::collections::HashMap;

use super::at_clue;
use super::references::pointer;
use crate::error::{Warning, counted};
use crate::puzzle::labels::label_parts;
use crate::puzzle::mismatch::clue_name;
use crate::puzzle::{Clue, Direction, Puzzle};

pub(super) fn wrong(puzzle: &Puzzle) -> Vec<Warning> {
    // In a puzzle without enumerations, "(1994)" or "(2)" at the end of a clue is something else.
    let worded = || puzzle.clues().filter(|clue| pointer(clue).is_none());
    let in_text = worded()
        .filter(|clue| at_end_of_text(clue).is_some())
        .count()
        * 2
        > worded().count();
    let continued = continuations(puzzle);
    let fault = |(group, clue): (&crate::ClueGroup, &Clue)| {
        let lengths = clue
            .enumeration()
            .or_else(|| at_end_of_text(clue).filter(|_| in_text))?;
        let stated =
            total(lengths).filter(|_| !clue.words.is_empty() && pointer(clue).is_none())?;
        let squares = clue.squares().count();
        let letters = puzzle
            .answer(clue)
            .map(|answer| answer.chars().filter(|c| c.is_alphanumeric()).count());
        let (number, _) = label_parts(clue.label().unwrap_or_default()).next()?;
        let further = |way| continued.get(&(number, way)).copied().unwrap_or(0);
        let further = [further(group.direction), further(None)];
        let fits = [0, further[0], further[0] + further[1]]
            .iter()
            .any(|more| stated == squares + more);
        (!fits && letters != Some(stated)).then(|| {
            let (name, squares) = (clue_name(group, clue), counted(squares, "square"));
            at_clue(
                clue,
                format!(
                    "the enumeration ({lengths}) of {name} doesn't match its length of {squares}"
                ),
            )
        })
    };
    puzzle.listed_clues().filter_map(fault).collect()
}

/// The few clues that have no enumeration, when most have one.
pub(super) fn missing(puzzle: &Puzzle) -> Vec<Warning> {
    let needs_one = |(group, clue): &(&crate::ClueGroup, &Clue)| {
        group.direction.is_some()
            && pointer(clue).is_none()
            && !clue.is_blank()
            && !clue.is_placeholder()
            && !clue.words.is_empty()
    };
    let lacks_one =
        |(_, clue): &(_, &Clue)| clue.enumeration().is_none() && !clue.text().ends_with(')');
    let lacking = Vec::from_iter(puzzle.listed_clues().filter(needs_one).filter(lacks_one));
    // A worksheet gives one only to phrases.
    let having = puzzle
        .listed_clues()
        .filter(needs_one)
        .filter(|(_, clue)| clue.enumeration().or(at_end_of_text(clue)).is_some());
    let is_usual = !puzzle.details.is_worksheet && having.count() >= 3 * lacking.len();
    let fault = |(group, clue)| {
        at_clue(
            clue,
            format!(
                "{} has no enumeration, though the other clues have one",
                clue_name(group, clue)
            ),
        )
    };
    lacking
        .into_iter()
        .filter(|_| is_usual)
        .map(fault)
        .collect()
}

/// For each clue that others point to with "See 7", how many squares those others have.
fn continuations(puzzle: &Puzzle) -> HashMap<(&str, Option<Direction>), usize> {
    let mut squares = HashMap::new();
    for (target, clue) in puzzle
        .clues()
        .filter_map(|clue| Some((pointer(clue)?, clue)))
    {
        *squares.entry(target).or_default() += clue.squares().count();
    }
    squares
}

/// Formats with no field for it put the enumeration in brackets after the text.
fn at_end_of_text(clue: &Clue) -> Option<&str> {
    let (_, lengths) = clue.text().strip_suffix(')')?.rsplit_once('(')?;
    total(lengths).map(|_| lengths)
}

/// The letters in `5,4`, `3-2` or `9, 2 words`. `None` if it is not such a list.
fn total(lengths: &str) -> Option<usize> {
    const WORDS: [&str; 12] = [
        "word",
        "words",
        "wd",
        "wds",
        "hyph",
        "hyphenated",
        "abbr",
        "two",
        "three",
        "four",
        "five",
        "six",
    ];
    let mut parts = lengths
        .split(|c: char| !c.is_alphanumeric())
        .filter(|part| !part.is_empty())
        .peekable();
    let mut total = 0;
    while let Some(part) = parts.next() {
        let counts_words = parts.peek().is_some_and(|next| WORDS[..4].contains(next));
        match part.parse::<u8>() {
            Ok(length) if !counts_words => total += usize::from(length),
            Err(_) if !WORDS.contains(&part) => return None,
            _ => {}
        }
    }
    (total > 0).then_some(total)
}
