use std::path::PathBuf;

use crate::files::Decoding;

/// What you know about a list of words or clues. Whatever is not set is recognised from the list.
///
/// ```
/// use gridpress::{CrissCross, ListOptions};
///
/// let cards = "id,german,english\n1,Katze,cat\n2,Ratte,rat\n";
/// let options = ListOptions::new().with_fields("english,german");
/// let list = CrissCross::from_bytes_with(cards.as_bytes(), &options)?;
/// assert_eq!(list.summary(), r#"2 words from "english", clues from "german""#);
/// # Ok::<(), gridpress::Error>(())
/// ```
#[derive(Debug, Clone, Default)]
pub struct ListOptions {
    pub(super) decoding: Decoding,
    pub(super) separator: Option<String>,
    pub(super) fields: Option<String>,
    pub(crate) language: Option<String>,
    pub(super) folder: Option<PathBuf>,
    pub(super) has_plain_letters: bool,
}

impl ListOptions {
    /// Leaves everything to be recognised.
    pub fn new() -> Self {
        Self::default()
    }

    /// Sets how text that is not Unicode is read.
    #[must_use]
    pub fn with_decoding(mut self, decoding: Decoding) -> Self {
        self.decoding = decoding;
        self
    }

    /// How text that is not Unicode is read.
    pub fn decoding(&self) -> Decoding {
        self.decoding
    }

    /// Sets what stands between the columns: any text, or one of the names `tab`, `comma`,
    /// `semicolon`, `colon`, `dash`, `equals`, `bar`, `gap`, `hyphen`, `space` and `none`.
    #[must_use]
    pub fn with_separator(mut self, separator: &str) -> Self {
        self.separator = Some(separator.into()).filter(|text: &String| !text.is_empty());
        self
    }

    /// Chooses the columns, as `WORD`, `WORD,CLUE` or `WORD,CLUE,SCORE`. Each is a name in the
    /// header or a number from 1. With `all`, every cell is a word.
    #[must_use]
    pub fn with_fields(mut self, fields: &str) -> Self {
        self.fields = Some(fields.into());
        self
    }

    /// Sets the list's language, as a BCP 47 tag. It helps to guess the encoding.
    #[must_use]
    pub fn with_language(mut self, tag: &str) -> Self {
        self.language = Some(tag.into());
        self
    }

    /// Sets where the pictures that the list names are. Without it none is opened.
    #[must_use]
    pub fn with_folder(mut self, folder: impl Into<PathBuf>) -> Self {
        self.folder = Some(folder.into());
        self
    }

    /// Sets whether the words lose their accents, so that É crosses E. Ñ stays, and Œ is two letters.
    #[must_use]
    pub fn with_plain_letters(mut self, are_plain: bool) -> Self {
        self.has_plain_letters = are_plain;
        self
    }

    pub(super) fn wants_every_cell(&self) -> bool {
        self.fields.as_deref() == Some("all")
    }
}
