//! A codeword: no clues, and in every light a number that stands for its letter.

use std::collections::{BTreeSet, HashMap};

use super::place_name;
use crate::puzzle::{Position, Puzzle, Square, capitals};

/// More than any alphabet needs.
const MOST_CODES: usize = 99;

#[derive(Debug, Clone)]
pub(crate) struct Codeword {
    /// For each number from 1.
    pub key: Vec<Code>,
    /// The letters to cross off.
    pub alphabet: Vec<String>,
}

#[derive(Debug, Clone, Default)]
pub(crate) struct Code {
    pub answer: Option<String>,
    pub given: Option<String>,
    /// The first that has its number, or the first in which its letter is given.
    pub square: Option<Position>,
}

impl Codeword {
    pub fn of(puzzle: &Puzzle) -> Option<Self> {
        if puzzle.clues().any(|clue| !clue.is_blank()) {
            return None;
        }
        let lights = puzzle.grid.iter().filter(|(_, square)| square.is_light());
        let coded = lights.filter(|(_, square)| square.label.is_some() || square.given.is_none());
        let coded: Vec<(usize, Position)> =
            (coded.map(|(at, square)| Some((number(square)?, at)))).collect::<Option<_>>()?;
        let numbers: BTreeSet<usize> = coded.iter().map(|&(number, _)| number).collect();
        if numbers.len() == coded.len() {
            return None;
        }
        let mut key = vec![Code::default(); *numbers.last()?];
        let has_solution = puzzle.has_solution();
        for (number, at) in coded {
            let (code, square) = (&mut key[number - 1], &puzzle.grid[at]);
            if code.square.is_none() || code.given.is_none() && square.given.is_some() {
                code.square = Some(at);
            }
            code.given = code.given.take().or(square.given().map(capitals));
            code.answer = (code.answer.take()).or(square.answer.clone().filter(|_| has_solution));
        }
        let known = key.iter().flat_map(|code| [&code.answer, &code.given]);
        let mut alphabet: BTreeSet<String> = known.flatten().cloned().collect();
        if alphabet.is_empty() || alphabet.iter().any(|letter| letter.is_ascii()) {
            alphabet.extend(('A'..='Z').map(String::from));
            key.resize(key.len().max(26), Code::default());
        }
        let alphabet = alphabet.into_iter().collect();
        Some(Self { key, alphabet })
    }
}

fn number(square: &Square) -> Option<usize> {
    let number = square.label()?.parse().ok()?;
    (1..=MOST_CODES).contains(&number).then_some(number)
}

/// Each number that stands for two letters, and each letter that has two numbers.
pub(super) fn faults(puzzle: &Puzzle) -> Vec<String> {
    let (mut letters, mut numbers) = (HashMap::new(), HashMap::new());
    let mut found = Vec::new();
    for (at, square) in puzzle.grid.iter().filter(|_| puzzle.has_solution()) {
        let (Some(number), Some(letter)) = (square.label(), square.answer()) else {
            continue;
        };
        let usual_letter = *letters.entry(number).or_insert(letter);
        let usual_number = *numbers.entry(letter).or_insert(number);
        let place = place_name(at);
        if usual_letter != letter {
            found.push(format!(
                "{number} stands for {usual_letter}, but for {letter} at {place}"
            ));
        } else if usual_number != number {
            found.push(format!(
                "{letter} has the number {usual_number}, but {number} at {place}"
            ));
        }
    }
    found
}
