//! What kind of file a list is, and the files that are mistaken for one.

use std::borrow::Cow;
use std::sync::Arc;

use super::pictures::PicturesByLine;
use super::{ListOptions, ListRow, ListRows, Purpose, SavedWorksheet, Table, json, text, workbook};
use crate::error::{Error, Remedy, Result, Warning};
use crate::files::{self, Decoded, Decoding, OtherKind};
use crate::puzzle::Phrases;

/// Enough of a file to tell its kind by.
const SAMPLE_BYTES: usize = 1 << 13;

pub(super) const SAVE_AGAIN: &str = "save the list as plain text, CSV or .xlsx";

/// A list's file, decoded. It has either text or rows.
#[derive(Default)]
pub(crate) struct Contents {
    pub text: Arc<Cow<'static, str>>,
    pub(super) rows: Vec<ListRow<'static>>,
    /// The names of the rows' columns, if they are not in a row.
    pub(super) names: Vec<String>,
    pub(super) pictures: PicturesByLine,
    pub(super) saved: Option<SavedWorksheet>,
    pub(super) warnings: Vec<Warning>,
}

impl Contents {
    pub fn of_text(text: impl Into<Cow<'static, str>>) -> Self {
        Self {
            text: Arc::new(text.into()),
            ..Self::default()
        }
    }

    pub fn read(bytes: Vec<u8>, options: &ListOptions) -> Result<Self> {
        let sample = &bytes[..bytes.len().min(SAMPLE_BYTES)];
        match OtherKind::of(sample) {
            Some(OtherKind::OldOffice) => return workbook::read_xls(&bytes),
            Some(OtherKind::WebPage) => return Err(web_page()),
            Some(OtherKind::Gzip) => {
                return Err(not_a_list(OtherKind::Gzip.name()).with_hint("unpack it first"));
            }
            Some(kind) => return Err(not_a_list(kind.name())),
            None if files::zip::is_zip(sample) => return workbook::read_zipped(&bytes),
            None => {}
        }
        let holds = |mark: &[u8]| memchr::memmem::find(sample, mark).is_some();
        if holds(b"ipuz.org/") || holds(b"ACROSS&DOWN\0") {
            let error = Error::input("this is a finished puzzle, not a list of words");
            return Err(error
                .with_hint("open it as a puzzle")
                .with_remedy(Remedy::Render));
        }
        let (text, guess) = decode(bytes, options)?;
        let mut contents = json::read(&text)?.unwrap_or_else(|| Self::of_text(text));
        contents.warnings.extend(guess);
        Ok(contents)
    }

    pub fn table<'a>(&'a self, options: &'a ListOptions, purpose: Purpose) -> Result<Table<'a>> {
        let mut warnings = self.warnings.clone();
        let rows = match self.rows.is_empty() {
            true => text::rows(&self.text, options, purpose, &mut warnings)?,
            false => ListRows {
                names: self.names.clone(),
                ..ListRows::new(self.rows.iter().cloned())
            },
        };
        Table::new(rows, options, purpose, warnings)
    }
}

fn decode(bytes: Vec<u8>, options: &ListOptions) -> Result<(String, Option<Warning>)> {
    let decoding = Decoding {
        country: options.language.as_deref().and_then(country),
        ..options.decoding
    };
    let Decoded { text, warning } = files::decode(&bytes, decoding)?;
    let start = &text[..text.floor_char_boundary(SAMPLE_BYTES)];
    let controls = start.matches(|c: char| c.is_control() && !c.is_whitespace());
    if controls.count() > 2 + start.len() / 50 {
        return Err(not_a_list("not text"));
    }
    // Plain UTF-8, the usual case, is kept without a copy.
    let text = match text {
        Cow::Borrowed(text) if text.len() == bytes.len() => {
            String::from_utf8(bytes).map_err(|error| Error::input(error.to_string()))?
        }
        text => text.into_owned(),
    };
    Ok((text, warning))
}

/// The error for a page that shows a list, given in place of the list.
pub(crate) fn web_page() -> Error {
    not_a_list("an HTML page").with_hint("use the plain or raw text of the list")
}

pub(super) fn not_a_list(what: &str) -> Error {
    Error::input(format!("this is not a list of words: it is {what}")).with_hint(SAVE_AGAIN)
}

/// A country's domain, which is how the detector is told what to expect.
fn country(language: &str) -> Option<&'static str> {
    Some(match &*Phrases::language_of(language) {
        "ar" => "sa",
        "cs" | "hr" | "hu" | "pl" | "ro" | "sk" | "sl" => "cz",
        "bg" | "ru" | "uk" => "ru",
        "el" => "gr",
        "he" => "il",
        "ja" => "jp",
        "ko" => "kr",
        "tr" => "tr",
        "zh" => "cn",
        "de" | "es" | "fr" | "it" | "nl" | "pt" => "fr",
        _ => return None,
    })
}
