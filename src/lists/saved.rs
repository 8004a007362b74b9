//! The `.worksheet` file, which keeps a teacher's list with its choices.

use base64::prelude::{BASE64_STANDARD, Engine};
use serde::{Deserialize, Serialize};

use crate::error::{Error, Result};
use crate::files;
use crate::puzzle::Picture;

/// The contents of a `.worksheet` file. `P` is a picture, which the file has in Base64.
#[derive(Debug, Clone, Serialize, Deserialize)]
#[allow(missing_docs)]
pub struct SavedWorksheet<P = Picture> {
    #[serde(default)]
    pub title: String,
    #[serde(default)]
    pub notes: String,
    pub author: Option<String>,
    #[serde(default)]
    pub seed: u32,
    #[serde(default)]
    pub word_bank: bool,
    #[serde(default)]
    pub starter_letters: bool,
    pub sheets: Option<usize>,
    /// As `--solution` takes it.
    pub solution: Option<String>,
    pub words: Vec<SavedWord<P>>,
    pub picture: Option<P>,
}

/// One row of a [`SavedWorksheet`].
#[derive(Debug, Clone, Serialize, Deserialize)]
#[allow(missing_docs)]
pub struct SavedWord<P = Picture> {
    #[serde(default)]
    pub word: String,
    #[serde(default)]
    pub clue: String,
    pub picture: Option<P>,
}

impl SavedWorksheet {
    /// Whether these are the contents of one, whole or not.
    pub fn is_one(bytes: &[u8]) -> bool {
        let holds = |key: &[u8]| memchr::memmem::find(bytes, key).is_some();
        let start = bytes
            .strip_prefix(b"\xEF\xBB\xBF")
            .unwrap_or(bytes)
            .trim_ascii_start();
        start.starts_with(b"{") && holds(b"\"version\"") && holds(b"\"word_bank\"")
    }

    /// Reads the contents of a file.
    pub fn read(bytes: &[u8]) -> Result<Self> {
        let saved: serde_json::Value = files::read_versioned(bytes)?;
        let what = if saved["words"].is_array() {
            "the file"
        } else {
            "its list of words"
        };
        let damaged = |error| Error::input(format!("{what} is damaged")).with_source(error);
        SavedWorksheet::<String>::deserialize(saved)
            .map_err(damaged)?
            .with_pictures(|text| {
                let picture =
                    Picture::from_bytes(&BASE64_STANDARD.decode(text).unwrap_or_default());
                picture.map_err(|error| Error::input("its picture is damaged").with_source(error))
            })
    }

    /// What the file holds, but for its version.
    pub fn encoded(self) -> Result<impl Serialize> {
        self.with_pictures(|picture| Ok(BASE64_STANDARD.encode(picture.as_bytes())))
    }
}

impl<P> SavedWorksheet<P> {
    fn with_pictures<Q>(self, convert: impl Fn(P) -> Result<Q>) -> Result<SavedWorksheet<Q>> {
        let picture = |picture: Option<P>| picture.map(&convert).transpose();
        // GTK's entries can't hold a NUL.
        let text = |text: String| text.replace('\0', "");
        let word = |row: SavedWord<P>| {
            Ok(SavedWord {
                word: text(row.word),
                clue: text(row.clue),
                picture: picture(row.picture)?,
            })
        };
        Ok(SavedWorksheet {
            title: text(self.title),
            notes: text(self.notes),
            author: self.author.map(text),
            seed: self.seed,
            word_bank: self.word_bank,
            starter_letters: self.starter_letters,
            sheets: self.sheets,
            solution: self.solution,
            words: self.words.into_iter().map(word).collect::<Result<_>>()?,
            picture: picture(self.picture)?,
        })
    }
}
