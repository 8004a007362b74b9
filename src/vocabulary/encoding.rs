//! The text of a list, in whatever encoding a spreadsheet saved it.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, MACINTOSH, WINDOWS_1252};

use super::{LineWarnings, check_count};
use crate::error::{Error, Result};
use crate::files::decode_text;
use crate::puzzle::Phrases;

/// Enough of a file to tell its kind and its encoding by.
const SAMPLE_BYTES: usize = 1 << 16;

pub(super) fn decode<'a>(
    bytes: &'a [u8],
    language: Option<&str>,
    warnings: &mut LineWarnings,
) -> Result<Cow<'a, str>> {
    let sample = &bytes[..bytes.len().min(SAMPLE_BYTES)];
    refuse_other_kinds(sample)?;
    // Counted before decoding, which can treble the size.
    let has_text = |line: &&[u8]| line.iter().any(|byte| byte.is_ascii_alphabetic());
    check_count(bytes.split(|&byte| byte == b'\n').filter(has_text).count())?;

    let Some(encoding) = code_page(sample, language).filter(|&page| page != WINDOWS_1252) else {
        return Ok(decode_text(bytes));
    };
    warnings.add(format!(
        "the file is not Unicode, so it is read as {}; if letters come out wrong, give --language or save it as UTF-8",
        encoding.name()
    ));
    Ok(encoding.decode_without_bom_handling(bytes).0)
}

/// The likeliest legacy encoding, unless the text is in Unicode.
fn code_page(sample: &[u8], language: Option<&str>) -> Option<&'static Encoding> {
    let lines = sample.split(|&byte| byte == b'\n' || byte == b'\r');
    let accented = lines.filter(|line| !line.is_ascii());
    let is_utf8 = super::mostly(accented, |line| str::from_utf8(line).is_ok());
    let is_utf16 = Encoding::for_bom(sample).is_some() || sample.contains(&0);
    if sample.is_ascii() || is_utf8 || is_utf16 {
        return None;
    }
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(sample, sample.len() < SAMPLE_BYTES);
    let country = language.and_then(country).map(str::as_bytes);
    let guess = detector.guess(country, Utf8Detection::Deny);
    Some(if is_mac_roman(sample, guess) {
        MACINTOSH
    } else {
        guess
    })
}

/// Excel for the Mac long saved in an encoding that the detector doesn't know. Its accented
/// letters are punctuation in the Windows code pages, and turn up in the middle of words.
fn is_mac_roman(sample: &[u8], guess: &'static Encoding) -> bool {
    let inside_words = || {
        sample.windows(3).filter(|w| {
            w[0].is_ascii_alphabetic() && !w[1].is_ascii() && w[2].is_ascii_alphabetic()
        })
    };
    let letters = |encoding: &'static Encoding| {
        let is_letter = |word: &&[u8]| {
            let text = encoding.decode_without_bom_handling(word).0;
            text.chars()
                .all(|c| (c.is_alphabetic() && c < 'ƀ') || c == '’')
        };
        inside_words().filter(is_letter).count()
    };
    let is_latin = 4 * sample.iter().filter(|byte| !byte.is_ascii()).count() < sample.len();
    is_latin && letters(MACINTOSH) > letters(guess).max(letters(WINDOWS_1252))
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

fn refuse_other_kinds(sample: &[u8]) -> Result<()> {
    let start = sample.trim_ascii_start();
    let opens = |mark: &[u8]| {
        start
            .get(..mark.len())
            .is_some_and(|s| s.eq_ignore_ascii_case(mark))
    };
    let text = decode_text(sample);
    let controls = text
        .trim_end_matches(['\0', '\u{1a}'])
        .chars()
        .filter(|c| c.is_control() && !c.is_whitespace());
    let kind = match () {
        () if opens(b"\xD0\xCF\x11\xE0") => "an old Office file, or one with a password",
        () if opens(b"%PDF-") => "a PDF",
        () if opens(b"{\\rtf") => "rich text",
        () if opens(b"<!doctype") || opens(b"<html") || opens(b"<?xml") => "a web page or XML",
        () if text.contains("ipuz.org/") || text.contains("ACROSS&DOWN\0") => {
            let error = Error::input("this is a finished puzzle, not a list of words");
            return Err(error.hint("print it with: gridpress render --layout worksheet"));
        }
        () if controls.count() > 2 + text.len() / 50 => "not text",
        () => return Ok(()),
    };
    Err(
        Error::input(format!("this is not a list of words: it is {kind}"))
            .hint("save the list as plain text, CSV or .xlsx"),
    )
}
