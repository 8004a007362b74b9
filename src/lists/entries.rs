//! Checking each word and clue.

use std::collections::HashMap;

use super::answer::Answer;
use super::vocabulary::Pair;
use crate::error::{Error, Result, Warning, excerpt};
use crate::limits::{self, GRID_SIDE, too_many_words};
use crate::puzzle::{Phrases, Picture};

/// No weave is dense enough to get more letters than this into the largest grid.
const MOST_LETTERS: usize = GRID_SIDE * GRID_SIDE * 3 / 4;

#[derive(Debug, Clone)]
pub(crate) struct VocabularyEntry {
    pub line: usize,
    pub answer: Answer,
    /// Empty if it has none.
    pub clue: String,
    pub picture: Option<Picture>,
}

impl VocabularyEntry {
    pub fn has_clue(&self) -> bool {
        !self.clue.is_empty() || self.picture.is_some()
    }
}

/// The words that can go in a grid. Every other is named in `warnings`.
pub(super) fn checked(
    pairs: &[Pair],
    language: Option<&str>,
    warnings: &mut Vec<Warning>,
) -> Result<Vec<VocabularyEntry>> {
    let is_turkic = |tag| matches!(&*Phrases::language_of(tag), "tr" | "az");
    let dotted_i =
        language.is_some_and(is_turkic) || pairs.iter().any(|pair| pair.word.contains('ı'));
    let has_clues = pairs
        .iter()
        .any(|pair| !pair.clue.trim().is_empty() || pair.picture.is_some());
    let mut first_lines: HashMap<String, usize> = HashMap::new();
    let (mut entries, mut letters) = (Vec::new(), 0);
    for pair in pairs {
        let entry = entry(pair, dotted_i).map_err(|error| error.at_line(pair.line))?;
        let (word, squares) = (excerpt(pair.word.trim()), &entry.answer.letters);
        let mut warn = |message: String| warnings.push(Warning::new(message).at_line(pair.line));
        if let Some(fault) = fault(pair, &entry, first_lines.get(&squares.concat())) {
            warn(format!("{fault}, so it is left out"));
            continue;
        }
        if entry.answer.is_abridged {
            warn(format!(
                "{word} goes in the grid as {}",
                entry.answer.spelling
            ));
        }
        if has_clues && !entry.has_clue() {
            warn(format!(
                "{word} has no clue, so the sheet leaves a blank for one"
            ));
        }
        letters += squares.len();
        if letters > MOST_LETTERS {
            return Err(too_many_words());
        }
        first_lines.insert(squares.concat(), pair.line);
        entries.push(entry);
    }
    if entries.is_empty() {
        return Err(
            Error::input("there are no words of two letters or more").with_hint(
                "write a word and its clue on each line, such as: CELL, Basic unit of life",
            ),
        );
    }
    Ok(entries)
}

fn entry(pair: &Pair, dotted_i: bool) -> Result<VocabularyEntry> {
    let clue = pair.clue.split_whitespace().collect::<Vec<_>>().join(" ");
    limits::check_length("the clue", &clue, limits::CLUE_CHARS)?;
    limits::check_length("the word", &pair.word, limits::CLUE_CHARS)?;
    let answer = Answer::new(&pair.word, dotted_i);
    if answer.letters.len() > GRID_SIDE {
        let word = excerpt(&pair.word);
        return Err(Error::input(format!(
            "{word} is longer than the limit of {GRID_SIDE} squares"
        ))
        .with_hint("put a tab or a colon between the word and its clue"));
    }
    Ok(VocabularyEntry {
        line: pair.line,
        answer,
        clue,
        picture: pair.picture.clone(),
    })
}

/// Why an entry can't be used. `earlier` is the line that has the same answer, if one does.
fn fault(pair: &Pair, entry: &VocabularyEntry, earlier: Option<&usize>) -> Option<String> {
    let word = excerpt(pair.word.trim());
    match entry.answer.letters.len() {
        0 if pair.word.trim().is_empty() => {
            Some(format!("the clue {} has no word", excerpt(&entry.clue)))
        }
        0 => Some(format!("{word} has no letters")),
        1 => Some(format!("{word} has only one letter")),
        _ => earlier.map(|line| format!("{word} repeats the word on line {line}")),
    }
}
