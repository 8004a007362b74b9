//! An acrostic: a quotation in numbered squares, each of which belongs to one answer.
//!
//! A file for the screen often repeats each answer's squares under the quotation, with the same
//! numbers. The first square with a number is then the quotation's.

use std::collections::HashMap;

use super::touch;
use crate::puzzle::{Clue, ClueId, Position, Puzzle, Square, StyledText, capitals};

#[derive(Debug, Clone)]
pub(crate) struct Acrostic {
    /// The quotation's letters, spaces and punctuation, in reading order.
    pub squares: Vec<Position>,
    /// The clue that each of its letters belongs to.
    pub owners: HashMap<Position, ClueId>,
}

impl Acrostic {
    pub fn of(puzzle: &Puzzle) -> Option<Self> {
        let grid = &puzzle.grid;
        let mut firsts: HashMap<&str, Position> = HashMap::new();
        for (at, square) in grid.iter().filter(|(_, square)| square.is_light()) {
            match square.label() {
                Some(label) => _ = firsts.entry(label).or_insert(at),
                None if is_filled_in(square) => {}
                None => return None,
            }
        }
        let (mut owners, mut is_scattered) = (HashMap::new(), false);
        for (id, clue) in Self::answers(puzzle) {
            clue.label()?;
            let first = |at: Position| firsts.get(grid[at].label()?).copied();
            let letters = clue.squares().filter(|&at| grid[at].label.is_some());
            let squares: Vec<Position> = letters.map(first).collect::<Option<_>>()?;
            is_scattered |= squares.windows(2).any(|two| !touch(two[0], two[1]));
            if squares.is_empty() || squares.iter().any(|&at| owners.insert(at, id).is_some()) {
                return None;
            }
        }
        // A few letters that no answer has are a setter's slip, which `faults` names.
        if !is_scattered || 10 * owners.len() < 9 * firsts.len() {
            return None;
        }
        let (first, last) = (firsts.values().min()?, firsts.values().max()?);
        let is_inside = |&at: &Position| (first.0..=last.0).contains(&at.0) && !grid[at].is_void();
        let mut squares: Vec<Position> = grid.positions().filter(is_inside).collect();
        squares.truncate(squares.iter().rposition(|&at| grid.is_light(at))? + 1);
        Some(Self { squares, owners })
    }

    /// The clues that a solver answers.
    pub fn answers(puzzle: &Puzzle) -> impl Iterator<Item = (ClueId, &Clue)> {
        let all = puzzle.clue_ids().zip(puzzle.clues());
        all.filter(|(_, clue)| !clue.is_placeholder())
    }

    /// Whether a message for the solver holds the start of the quotation, or the source that the
    /// answers' first letters spell.
    pub fn is_told_by(&self, puzzle: &Puzzle, message: &str) -> bool {
        let start: String = letters(&self.spelt(puzzle)).chars().take(12).collect();
        let is_told = |text: &String| text.len() > 3 && letters(message).contains(text);
        [start, initials(puzzle)].iter().any(is_told)
    }

    /// The paragraphs under the solution: the quotation and its source. What the file doesn't
    /// give is spelt from the grid, and from the answers' first letters.
    pub fn credits(&self, puzzle: &Puzzle) -> Vec<StyledText> {
        let spelt = self.spelt(puzzle);
        let own = &puzzle.details.quotation;
        let (own_letters, wanted) = (letters(own.as_str()), letters(&spelt));
        // A file's quotation may differ a little from the grid's, as by a numeral that is spelt out.
        let has_quotation = own_letters.contains(&wanted) || own_letters.len() >= wanted.len();
        let has_source = !own.is_empty() && own_letters != wanted;

        let paragraphs = [
            (!has_quotation).then(|| spelt.as_str().into()),
            (!own.is_empty()).then(|| own.clone()),
            (!has_source).then(|| format!("— {}", initials(puzzle)).as_str().into()),
        ];
        paragraphs.into_iter().flatten().collect()
    }

    fn spelt(&self, puzzle: &Puzzle) -> String {
        let text = |&at: &Position| {
            let square = &puzzle.grid[at];
            square.answer().or(square.given()).unwrap_or(" ")
        };
        let spelt: String = self.squares.iter().map(text).collect();
        spelt.split_whitespace().collect::<Vec<_>>().join(" ")
    }

    pub fn faults(&self, puzzle: &Puzzle) -> Vec<String> {
        let mut answers = HashMap::new();
        let mut found = Vec::new();
        for (at, square) in puzzle.grid.iter() {
            let Some(number) = square.label() else {
                continue;
            };
            match (answers.insert(number, square.answer()), square.answer()) {
                (None, _) if !self.owners.contains_key(&at) => {
                    found.push(format!("square {number} of the quotation is in no answer"));
                }
                (Some(Some(first)), Some(second)) if first != second => found.push(format!(
                    "square {number} is {first} in the quotation, but {second} in its answer"
                )),
                _ => {}
            }
        }
        found
    }
}

/// Punctuation, or the letter that names an answer's row.
fn is_filled_in(square: &Square) -> bool {
    let is_punctuation = |text: &str| !text.contains(char::is_alphanumeric);
    square.given.is_some() || square.answer().is_some_and(is_punctuation)
}

fn initials(puzzle: &Puzzle) -> String {
    let initial = |(_, clue): (_, &Clue)| puzzle.grid[clue.squares().next()?].answer();
    Acrostic::answers(puzzle).filter_map(initial).collect()
}

fn letters(text: &str) -> String {
    capitals(text).replace(|c: char| !c.is_alphanumeric(), "")
}

impl Clue {
    /// Whether it is only there for a program to highlight the quotation by, as `[QUOTE]` is.
    pub(crate) fn is_placeholder(&self) -> bool {
        let is_tag = |text: &str| {
            let mut tags = ["[QUOTE]", "[QUOTATION]", "[ATTRIBUTION]", "[SOURCE]"].into_iter();
            tags.any(|tag| tag.eq_ignore_ascii_case(text))
        };
        is_tag(self.label().unwrap_or(self.text()))
    }
}
