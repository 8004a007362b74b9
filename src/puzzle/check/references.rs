//! Cross-references, such as "With 17- and 23-Across" or "See 12".
//!
//! A number counts as one only where little else could be meant: before "Across" or "Down" with a
//! hyphen or a capital, before "ac" or "dn", or after an opening "See". So "3D film" and "2 down,
//! 1 to go" are left alone.

use std::collections::HashSet;
use std::ops::Range;

use super::at_clue;
use crate::error::Warning;

use crate::puzzle::labels::label_parts;
use crate::puzzle::mismatch::clue_name;
use crate::puzzle::{Clue, ClueGroup, ClueId, Direction, Puzzle};

/// A clue's number, and its direction if that is stated.
type Reference<'a> = (&'a str, Option<Direction>);

const HYPHENS: [char; 4] = ['-', '‐', '‑', '–'];

impl Clue {
    /// Whether it only points to another clue, as "See 12" does.
    pub(crate) fn is_pointer(&self) -> bool {
        pointer(self).is_some()
    }
}

impl Puzzle {
    /// The other clues that a clue's text names. A number with no direction means one of the clue's
    /// own list, or else of any.
    pub(crate) fn clues_named_by(&self, id: ClueId) -> Vec<ClueId> {
        let find = |(number, way): Reference| {
            let is_it = |(other, (group, clue)): &(ClueId, (&ClueGroup, &Clue))| {
                let own = label_parts(clue.label().unwrap_or_default()).next();
                *other != id
                    && own.is_some_and(|(own, _)| own == number)
                    && (way.is_none() || way == group.direction)
            };
            let found = self.clue_ids().zip(self.listed_clues()).filter(is_it);
            found
                .map(|(other, _)| other)
                .min_by_key(|other| other.group() != id.group())
        };
        let named = self.clue(id).into_iter().flat_map(named_by);
        named.filter_map(find).collect()
    }
}

fn named_by(clue: &Clue) -> Vec<Reference<'_>> {
    let named = references_in(clue.text()).into_iter();
    named
        .map(|(range, way)| (&clue.text()[range], way))
        .collect()
}

/// Where each number that names a clue stands in a text, in order, with any direction.
pub(crate) fn references_in(text: &str) -> Vec<(Range<usize>, Option<Direction>)> {
    let placed = |(number, way): Reference| {
        let start = number.as_ptr().addr() - text.as_ptr().addr();
        (start..start + number.len(), way)
    };
    let mut found = Vec::from_iter(
        references(text)
            .into_iter()
            .chain(pointer_in(text))
            .map(placed),
    );
    found.sort_by_key(|(range, _)| range.start);
    found.dedup_by_key(|(range, _)| range.start);
    found
}

pub(super) fn dangling(puzzle: &Puzzle) -> Vec<Warning> {
    let known = targets(puzzle);
    let has_directions = puzzle.groups.iter().any(|group| group.direction.is_some());
    let mut found = Vec::new();
    for (group, clue) in puzzle.listed_clues() {
        for (number, way) in named_by(clue) {
            if !known.contains(&(number, way.filter(|_| has_directions))) {
                let way = way.map_or_else(String::new, |way| format!(" {}", way.name()));
                let name = clue_name(group, clue);
                found.push(at_clue(
                    clue,
                    format!("the clue {name} refers to {number}{way}, which doesn't exist"),
                ));
            }
        }
    }
    found
}

/// Every clue's number, and the numbers of the further words of linked answers.
fn targets(puzzle: &Puzzle) -> HashSet<Reference<'_>> {
    let mut known = HashSet::new();
    for (group, clue) in puzzle.listed_clues() {
        let own = label_parts(clue.label().unwrap_or_default()).take(1);
        let own = own.map(|(number, way)| (number, way.or(group.direction)));
        let steps = clue.words.iter().flat_map(|word| word.windows(2));
        let starts = steps.filter_map(|pair| {
            let way = Direction::of_step(pair[0], pair[1])
                .filter(|&way| puzzle.grid.starts_word(pair[0], way))?;
            Some((puzzle.grid[pair[0]].label()?, Some(way)))
        });
        known.extend(
            own.chain(starts)
                .flat_map(|(number, way)| [(number, way), (number, None)]),
        );
    }
    known
}

/// The clue that this one only points to, as "See 12" and "See 12 Down (4)" do.
pub(super) fn pointer(clue: &Clue) -> Option<Reference<'_>> {
    pointer_in(clue.text())
}

fn pointer_in(text: &str) -> Option<Reference<'_>> {
    let rest = text
        .strip_prefix("See ")
        .or_else(|| text.strip_prefix("see "))?;
    let rest = rest.split('(').next()?.trim_matches([' ', '.']);
    let target @ (number, _) = label_parts(rest).next()?;
    number.parse::<u16>().is_ok().then_some(target)
}

fn references(text: &str) -> Vec<Reference<'_>> {
    let mut found = Vec::new();
    // The numbers of a list such as "17-, 23- and 45-Across", until its direction comes.
    let mut pending: Vec<&str> = Vec::new();
    let mut rest = text;
    while let Some(start) = rest.find(|c: char| c.is_ascii_digit()) {
        let (gap, digits) = rest.split_at(start);
        let (number, after) =
            digits.split_at(digits.bytes().take_while(u8::is_ascii_digit).count());
        if !continues_list(gap) {
            pending.clear();
        }
        if !gap.ends_with(|c: char| c.is_alphabetic() || "$£€".contains(c)) {
            pending.push(number);
        }
        if let Some(way) = direction_after(after) {
            found.extend(pending.drain(..).map(|number| (number, Some(way))));
        }
        rest = after;
    }
    found
}

/// Whether `gap`, between two numbers, is as in `17-, 23- and 45` or `17/23`.
fn continues_list(gap: &str) -> bool {
    let joiner = gap.trim_matches(|c: char| c.is_whitespace() || HYPHENS.contains(&c) || c == ',');
    let is_hyphenated = gap.starts_with(HYPHENS) && gap.chars().count() > 1;
    gap == "/" || is_hyphenated && ["", "and", "or", "&", "/", "+"].contains(&joiner)
}

fn direction_after(after: &str) -> Option<Direction> {
    let word = after
        .strip_prefix(|c: char| c.is_whitespace() || HYPHENS.contains(&c))
        .unwrap_or(after);
    let word = word.split(|c: char| !c.is_alphanumeric()).next()?;
    let is_spaced = after.starts_with(char::is_whitespace);
    let is_clear = match word {
        "down" => !is_spaced,
        "ac" | "dn" | "Ac" | "Dn" => true,
        _ => word.len() > 2,
    };
    Direction::from_word(word).filter(|_| is_clear)
}
