//! Giving a woven grid other clues, which takes no search.

use std::collections::HashMap;

use super::worksheet::{SheetWords, WordRow, WovenSheet};
use crate::{Clue, Puzzle};

impl WovenSheet {
    /// What weaving `words` would give, if they differ only in the wording of clues.
    pub fn reworded(&self, words: &SheetWords) -> Option<Self> {
        let (mut expected, mut warnings) = (self.words.clone(), self.warnings.clone());
        let mut texts = HashMap::new();
        for (index, (old, new)) in expected.rows.iter_mut().zip(&words.rows).enumerate() {
            if old.clue != new.clue {
                let (from, to) = (printed(old), printed(new));
                let same = self.words.rows.iter().filter(|row| printed(row) == from);
                // A blank clue can change the kind of puzzle, and another script its language.
                if from.is_empty()
                    || to.is_empty()
                    || from.is_ascii() != to.is_ascii()
                    || same.count() > 1
                {
                    return None;
                }
                warnings.retain(|(row, text)| *row != index || Some(text) != old.doubt.as_ref());
                (old.clue, old.doubt) = (new.clue.clone(), None);
                texts.insert(from, to);
            }
        }
        let puzzle = self.puzzle.as_ref().ok().filter(|_| expected == *words)?;
        Some(Self {
            puzzle: Ok(with_texts(puzzle, texts)?.into()),
            words: expected,
            is_landscape: self.is_landscape,
            warnings,
        })
    }
}

fn printed(row: &WordRow) -> String {
    Vec::from_iter(row.clue.split_whitespace()).join(" ")
}

/// Replaces the clues' texts. `None` if one is not in the puzzle, or is past the limits.
fn with_texts(puzzle: &Puzzle, mut texts: HashMap<String, String>) -> Option<Puzzle> {
    let mut builder = puzzle.to_builder().without_clues();
    for group in puzzle.clue_groups() {
        for clue in group.clues() {
            let clue = match texts.remove(clue.text()) {
                Some(text) => with_text(clue, &text),
                None => clue.clone(),
            };
            builder = builder.with_clue(group.heading(), clue);
        }
    }
    builder.build().ok().filter(|_| texts.is_empty())
}

fn with_text(old: &Clue, text: &str) -> Clue {
    let clue = Clue::new(old.label().unwrap_or(""), text)
        .with_enumeration(old.enumeration().unwrap_or(""));
    old.picture()
        .cloned()
        .into_iter()
        .fold(clue, Clue::with_picture)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn words(rows: [(&str, &str); 3]) -> SheetWords {
        let row = |(word, clue): (&str, &str)| WordRow {
            word: word.into(),
            clue: clue.into(),
            ..WordRow::default()
        };
        SheetWords {
            rows: rows.map(row).into(),
            starter_letters: true,
            ..SheetWords::default()
        }
    }

    #[test]
    fn only_a_reworded_clue_spares_the_search_and_the_puzzle_is_the_same() {
        let with = |row| words([("cat", "It purrs"), ("toad", "It croaks"), row]);
        let weave = |words: SheetWords| words.weave(false, Default::default());
        let woven = weave(with(("sea otter", "It swims")));
        let mended = with(("sea otter", " It  floats"));
        let reworded = woven.reworded(&mended).unwrap();
        assert_eq!(reworded.puzzle.unwrap(), weave(mended).puzzle.unwrap());
        for row in [("otter", "It floats"), ("sea otter", "")] {
            assert!(woven.reworded(&with(row)).is_none());
        }
    }
}
