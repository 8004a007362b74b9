//! Giving a woven grid other clues or another title, which takes no search.

use std::collections::HashMap;

use gridpress::{Clue, Puzzle, PuzzleBuilder};

use super::worksheet::{SheetWords, WordRow, WovenSheet};

impl WovenSheet {
    /// What weaving `words` would give, if they differ only in the title, notes and clues.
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
        expected.title.clone_from(&words.title);
        expected.notes.clone_from(&words.notes);
        let puzzle = self.puzzle.as_ref().ok().filter(|_| expected == *words)?;
        // Only weaving knows the title of a sheet that has none.
        let title = match [&self.words, words].map(|words| words.title.trim().is_empty()) {
            [_, false] => &words.title,
            [true, true] => puzzle.title(),
            [false, true] => return None,
        };
        let builder = with_texts(puzzle, texts)?
            .with_title(title)
            .with_notes(&words.notes);
        Some(Self {
            puzzle: Ok(builder.build().ok()?.into()),
            words: expected,
            is_landscape: self.is_landscape,
            warnings,
        })
    }
}

fn printed(row: &WordRow) -> String {
    Vec::from_iter(row.clue.split_whitespace()).join(" ")
}

/// Replaces the clues' texts. `None` if one is not in the puzzle.
fn with_texts(puzzle: &Puzzle, mut texts: HashMap<String, String>) -> Option<PuzzleBuilder> {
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
    texts.is_empty().then_some(builder)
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
    fn only_rewording_spares_the_search_and_the_puzzle_is_the_same() {
        let with = |row| words([("cat", "It purrs"), ("toad", "It croaks"), row]);
        let weave = |words: SheetWords| words.weave(false, Default::default());
        let woven = weave(with(("sea otter", "It swims")));
        let mut mended = with(("sea otter", " It  floats"));
        (mended.title, mended.notes) = ("Pets ".into(), "Use a pencil".into());
        let reworded = woven.reworded(&mended).unwrap();
        assert_eq!(reworded.puzzle.unwrap(), weave(mended).puzzle.unwrap());
        for row in [("otter", "It floats"), ("sea otter", "")] {
            assert!(woven.reworded(&with(row)).is_none());
        }
    }
}
