//! What an editor would query in a puzzle that has no faults.

use rustc_hash::FxHashMap;

use super::overlap::{holds_answer, holds_long_answer};
use crate::error::{Warning, excerpt};
use crate::puzzle::{Clue, Puzzle, Word, squares_of};
use crate::words::{are_forms_of_one_word, root_hash, words_of_phrase};

impl Puzzle {
    /// What an editor would query, though it may be meant: two entries that are forms of one
    /// English word or that share a word, a clue that holds its answer, and a clue that is used twice.
    ///
    /// ```
    /// let puzzle = gridpress::PuzzleBuilder::from_rows(["ASSET#ASSETS"])?.build()?;
    /// assert!(puzzle.remarks()[0].to_string().starts_with("related entries"));
    /// # Ok::<(), gridpress::Error>(())
    /// ```
    pub fn remarks(&self) -> Vec<Warning> {
        let mut remarks = Vec::new();
        if self.has_solution() {
            remarks.extend(related_entries(self));
            remarks.extend(shared_words(self));
            remarks.extend(clues_with_their_answers(self));
        }
        remarks.extend(repeated_clues(self));
        remarks
    }

    /// The clues that show a long answer other than their own.
    pub(crate) fn clues_with_other_answers(&self) -> Vec<Warning> {
        let answers = Vec::from_iter(
            self.answers()
                .filter(|_| self.has_solution() && self.has_entries()),
        );
        let remark = |(name, clue): (String, &Clue)| {
            let own = self.answer(clue);
            let mut others = answers
                .iter()
                .filter(|answer| own.as_ref() != Some(answer) && !clue.is_blank());
            let shown = others
                .find(|answer| holds_long_answer(clue.text(), std::slice::from_ref(answer)))?;
            Some(
                Warning::new(format!(
                    "the clue {name} holds the answer {}",
                    excerpt(shown)
                ))
                .about_squares(clue.squares()),
            )
        };
        // Each clue is compared with each answer, which only a grid of a usual size can afford.
        named_clues(self)
            .filter(|_| answers.len() <= 500)
            .filter_map(remark)
            .collect()
    }
}

fn related_entries(puzzle: &Puzzle) -> Vec<Warning> {
    let grid = &puzzle.grid;
    let mut by_root: FxHashMap<u64, Vec<(String, String)>> = FxHashMap::default();
    let mut remarks = Vec::new();
    for word in grid.words() {
        let Some(answer) = grid.spell(&word.squares) else {
            continue;
        };
        let earlier = by_root.entry(root_hash(&answer)).or_default();
        // A duplicate is a fault, and is reported as one.
        if earlier.iter().any(|(other, _)| *other == answer) {
            continue;
        }
        let named = format!("{} at {}", excerpt(&answer), grid.name(&word));
        let relative = (earlier.iter()).find(|(other, _)| are_forms_of_one_word(other, &answer));
        remarks.extend(relative.map(|(_, first)| {
            Warning::new(format!("related entries: {first} and {named}"))
                .about_squares(word.squares)
        }));
        earlier.push((answer, named));
    }
    remarks
}

/// An entry as its clue's enumeration divides it.
fn enumerated(answer: &str, clue: &Clue) -> Option<String> {
    let in_text = || Some(clue.text().strip_suffix(')')?.rsplit_once('(')?.1);
    let lengths = clue
        .enumeration()
        .or_else(in_text)?
        .split([',', ' ', '-'])
        .filter(|length| !length.is_empty());
    let mut letters = squares_of(answer);
    let words: Option<Vec<String>> = lengths
        .map(|length| Some(letters.by_ref().take(length.parse().ok()?).collect()))
        .collect();
    words
        .filter(|_| letters.next().is_none())
        .map(|words| words.join(" "))
}

fn shared_words(puzzle: &Puzzle) -> Vec<Warning> {
    let grid = &puzzle.grid;
    let clues = FxHashMap::from_iter(
        puzzle
            .clues()
            .filter(|clue| clue.words.len() == 1)
            .map(|clue| (&clue.words[0], clue)),
    );
    let mut by_word: std::collections::BTreeMap<String, Vec<(String, Word)>> = Default::default();
    for word in grid.words().filter(|_| puzzle.has_entries()) {
        let Some(answer) = grid.spell(&word.squares) else {
            continue;
        };
        let spelling = clues
            .get(&word.squares)
            .and_then(|clue| enumerated(&answer, clue));
        for part in words_of_phrase(&answer, spelling.as_deref())
            .into_iter()
            .chain([answer.clone()])
        {
            let entries = by_word.entry(part).or_default();
            // A duplicate is a fault, and is reported as one.
            if entries.iter().all(|(other, _)| *other != answer) {
                entries.push((answer.clone(), word.clone()));
            }
        }
    }
    let remark = |(part, entries): (String, Vec<(String, Word)>)| {
        let names = Vec::from_iter(
            entries
                .iter()
                .map(|(answer, word)| format!("{} at {}", excerpt(answer), grid.name(word))),
        );
        let cause = format!(
            "entries share the word {}: {}",
            excerpt(&part),
            crate::error::listed(&names)
        );
        Some(Warning::new(cause).about_squares(entries.get(1)?.1.squares.clone()))
    };
    by_word.into_iter().filter_map(remark).collect()
}

/// Each clue with its name. Those without a label are a list of answers, as in a fill-in.
fn named_clues(puzzle: &Puzzle) -> impl Iterator<Item = (String, &Clue)> {
    puzzle.groups.iter().flat_map(|group| {
        let clues = group.clues.iter();
        clues.filter_map(|clue| Some((format!("{} {}", clue.label()?, group.heading), clue)))
    })
}

fn clues_with_their_answers(puzzle: &Puzzle) -> impl Iterator<Item = Warning> {
    named_clues(puzzle).filter_map(|(name, clue)| {
        let answer = puzzle.answer(clue)?;
        holds_answer(clue.text(), &answer).then(|| {
            let (answer, text) = (excerpt(&answer), excerpt(clue.text()));
            Warning::new(format!(
                "the clue {name} holds its answer, {answer}: {text}"
            ))
            .about_squares(clue.squares())
        })
    })
}

fn repeated_clues(puzzle: &Puzzle) -> impl Iterator<Item = Warning> {
    let mut first_names: FxHashMap<String, String> = FxHashMap::default();
    named_clues(puzzle).filter_map(move |(name, clue)| {
        let text = clue.text().trim_end_matches('.').to_lowercase();
        if clue.is_pointer() || !text.contains(char::is_alphanumeric) {
            return None;
        }
        let Some(first) = first_names.get(&text) else {
            first_names.insert(text, name);
            return None;
        };
        let text = excerpt(clue.text());
        Some(
            Warning::new(format!("repeated clue: {text} is both {first} and {name}"))
                .about_squares(clue.squares()),
        )
    })
}
