//! The text of a list, and the files that are mistaken for one.

use std::borrow::Cow;

use super::{LineWarnings, ListHints, check_count};
use crate::error::{Error, Remedy, Result};
use crate::files::{self, Decoded, Decoding, OtherKind};
use crate::puzzle::Phrases;

/// Enough of a file to tell its kind by.
const SAMPLE_BYTES: usize = 1 << 16;

pub(super) fn decode<'a>(
    bytes: &'a [u8],
    hints: ListHints<'_>,
    warnings: &mut LineWarnings,
) -> Result<Cow<'a, str>> {
    let sample = &bytes[..bytes.len().min(SAMPLE_BYTES)];
    let holds = |mark: &[u8]| memchr::memmem::find(sample, mark).is_some();
    if let Some(kind) = OtherKind::of(sample) {
        return Err(not_a_list(kind.name()));
    }
    if holds(b"ipuz.org/") || holds(b"ACROSS&DOWN\0") {
        let error = Error::input("this is a finished puzzle, not a list of words");
        return Err(error
            .with_hint("open it as a puzzle")
            .with_remedy(Remedy::Render));
    }
    // Counted before decoding, which can treble the size.
    let has_text = |line: &&[u8]| line.iter().any(|byte| byte.is_ascii_alphabetic());
    check_count(bytes.split(|&byte| byte == b'\n').filter(has_text).count())?;

    let decoding = Decoding {
        country: hints.language.and_then(country),
        ..hints.decoding
    };
    let Decoded { text, warning } = files::decode(bytes, decoding)?;
    let start = &text[..text.floor_char_boundary(SAMPLE_BYTES)];
    let controls = start.matches(|c: char| c.is_control() && !c.is_whitespace());
    if controls.count() > 2 + start.len() / 50 {
        return Err(not_a_list("not text"));
    }
    warnings.0.extend(warning);
    Ok(text)
}

fn not_a_list(what: &str) -> Error {
    Error::input(format!("this is not a list of words: it is {what}"))
        .with_hint("save the list as plain text, CSV or .xlsx")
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
