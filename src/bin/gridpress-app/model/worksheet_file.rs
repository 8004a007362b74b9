//! A worksheet as its `.worksheet` file has it.

use std::path::Path;

use gridpress::Result;
use gridpress::internal::{SavedWord, SavedWorksheet, read_file};

use super::edits::PuzzleEdits;
use super::versioned;
use super::worksheet::{SheetWords, WordRow, Worksheet};

impl Worksheet {
    pub fn load(path: &Path) -> Result<Self> {
        let saved = SavedWorksheet::read(&read_file(path, versioned::MOST_BYTES)?);
        let saved = saved.map_err(|error| error.in_file(path.display()))?;
        let row = |row: SavedWord| WordRow {
            word: row.word,
            clue: row.clue,
            picture: row.picture,
            doubt: None,
        };
        Ok(Self {
            words: SheetWords {
                title: saved.title,
                notes: saved.notes,
                rows: saved.words.into_iter().map(row).collect(),
                seed: saved.seed,
                starter_letters: saved.starter_letters,
            },
            word_bank: saved.word_bank,
            sheets: saved.sheets,
            solution: saved.solution,
            edits: PuzzleEdits {
                title: None,
                author: saved.author,
                picture: saved.picture,
            },
            ..Self::default()
        })
    }

    pub fn save(&self, path: &Path) -> Result<()> {
        let Self {
            words,
            edits,
            word_bank,
            sheets,
            solution,
            ..
        } = self.clone();
        let word = |row: WordRow| SavedWord {
            word: row.word,
            clue: row.clue,
            picture: row.picture,
        };
        let saved = SavedWorksheet {
            title: words.title,
            notes: words.notes,
            author: edits.author,
            seed: words.seed,
            word_bank,
            starter_letters: words.starter_letters,
            sheets,
            solution,
            words: words.rows.into_iter().map(word).collect(),
            picture: edits.picture,
        };
        versioned::write(path, saved.encoded()?)
    }
}
