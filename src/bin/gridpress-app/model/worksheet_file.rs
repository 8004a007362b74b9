//! The `.worksheet` file, which keeps a teacher's list with its choices.

use std::path::Path;

use base64::prelude::{BASE64_STANDARD, Engine};
use gridpress::{Error, ErrorKind, Picture, Result};
use serde::{Deserialize, Serialize};

use super::edits::PuzzleEdits;
use super::versioned;
use super::worksheet::{SheetWords, WordRow, Worksheet};

/// Pictures are in Base64.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct WorksheetFile {
    title: String,
    notes: String,
    author: Option<String>,
    seed: u32,
    word_bank: bool,
    starter_letters: bool,
    #[serde(deserialize_with = "versioned::or_default")]
    words: Option<Vec<SavedWord>>,
    picture: Option<String>,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct SavedWord {
    word: String,
    clue: String,
    picture: Option<String>,
}

impl Worksheet {
    pub fn load(path: &Path) -> Result<Self> {
        let saved: WorksheetFile = versioned::read(path)?;
        let damaged = |what| {
            Error::new(ErrorKind::Input, format!("its {what} is damaged")).in_file(path.display())
        };
        // GTK's entries can't hold a NUL.
        let text = |text: String| text.replace('\0', "");
        let picture = |encoded: Option<String>| {
            let bytes = encoded.map(|text| BASE64_STANDARD.decode(text).unwrap_or_default());
            let picture = bytes.as_deref().map(Picture::from_bytes).transpose();
            picture.map_err(|error| damaged("picture").with_source(error))
        };
        let row = |row: SavedWord| {
            Ok(WordRow {
                word: text(row.word),
                clue: text(row.clue),
                picture: picture(row.picture)?,
                doubt: None,
            })
        };
        let rows = saved.words.ok_or_else(|| damaged("list of words"))?;
        Ok(Self {
            words: SheetWords {
                title: text(saved.title),
                notes: text(saved.notes),
                rows: rows.into_iter().map(row).collect::<Result<_>>()?,
                seed: saved.seed,
                starter_letters: saved.starter_letters,
            },
            word_bank: saved.word_bank,
            edits: PuzzleEdits {
                title: None,
                author: saved.author.map(text),
                picture: picture(saved.picture)?,
            },
            doubts: Vec::new(),
        })
    }

    pub fn save(&self, path: &Path) -> Result<()> {
        let encoded = |picture: &Option<Picture>| {
            (picture.as_ref()).map(|picture| BASE64_STANDARD.encode(picture.as_bytes()))
        };
        let word = |row: &WordRow| SavedWord {
            word: row.word.clone(),
            clue: row.clue.clone(),
            picture: encoded(&row.picture),
        };
        let file = WorksheetFile {
            title: self.words.title.clone(),
            notes: self.words.notes.clone(),
            author: self.edits.author.clone(),
            seed: self.words.seed,
            word_bank: self.word_bank,
            starter_letters: self.words.starter_letters,
            words: Some(self.words.rows.iter().map(word).collect()),
            picture: encoded(&self.edits.picture),
        };
        versioned::write(path, file)
    }
}
