//! The encoding of a `.puz` file's strings, which its version number doesn't reliably give.
//!
//! A string that is valid UTF-8 is that. The format says that the rest are Windows-1252, but
//! programs for the Mac wrote Mac Roman.

use encoding_rs::{Encoding, MACINTOSH, WINDOWS_1252};

use crate::files::is_mac_roman;

/// The encoding of those of `strings` that are not UTF-8.
pub fn legacy_encoding<'a>(strings: impl Iterator<Item = &'a [u8]>) -> &'static Encoding {
    let legacy: Vec<&[u8]> = strings.filter(|s| str::from_utf8(s).is_err()).collect();
    match is_mac_roman(&legacy.join(&b' '), WINDOWS_1252) {
        true => MACINTOSH,
        false => WINDOWS_1252,
    }
}

/// Whether strings and answers can be written in Windows-1252 and not be taken for anything else.
pub fn survives_windows_1252<'a>(
    strings: impl Iterator<Item = &'a str>,
    mut answers: impl Iterator<Item = &'a str>,
) -> bool {
    let encode = |text: &'a str| {
        let (bytes, _, has_losses) = WINDOWS_1252.encode(text);
        (!has_losses && decode(&bytes, WINDOWS_1252).eq(text)).then_some(bytes)
    };
    let strings: Option<Vec<_>> = strings.map(encode).collect();
    answers.all(|answer| encode(answer).is_some())
        && strings
            .is_some_and(|all| legacy_encoding(all.iter().map(|bytes| &**bytes)) == WINDOWS_1252)
}

pub fn decode(bytes: &[u8], legacy: &'static Encoding) -> String {
    match std::str::from_utf8(bytes) {
        Ok(text) => text.chars().map(restore_punctuation).collect(),
        Err(_) => {
            let text = legacy.decode_without_bom_handling(bytes).0;
            text.chars().map(restore_punctuation).collect()
        }
    }
}

/// Some writers keep only the low byte of each character, which turns dashes and curly quotes
/// into control characters.
fn restore_punctuation(c: char) -> char {
    match c {
        '\u{13}' => '–',
        '\u{14}' => '—',
        '\u{18}' => '‘',
        '\u{19}' => '’',
        '\u{1c}' => '“',
        '\u{1d}' => '”',
        _ => c,
    }
}
