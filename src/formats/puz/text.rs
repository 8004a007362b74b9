//! The encoding of a `.puz` file's strings, which its version number doesn't reliably give.
//!
//! A string that is valid UTF-8 is that. The rest are decoded as both Windows-1252 and Mac Roman,
//! and the reading with more likely characters in likely places wins. A tie goes to Windows.

use encoding_rs::{Encoding, MACINTOSH, WINDOWS_1252};

/// The encoding of those of `strings` that are not UTF-8.
pub fn legacy_encoding<'a>(strings: impl Iterator<Item = &'a [u8]>) -> &'static Encoding {
    let score = |encoding: &'static Encoding, bytes| {
        plausibility(&encoding.decode_without_bom_handling(bytes).0)
    };
    let lead_of_mac: i64 = strings
        .filter(|bytes| std::str::from_utf8(bytes).is_err())
        .map(|bytes| score(MACINTOSH, bytes) - score(WINDOWS_1252, bytes))
        .sum();
    if lead_of_mac > 0 {
        MACINTOSH
    } else {
        WINDOWS_1252
    }
}

fn plausibility(text: &str) -> i64 {
    let before = std::iter::once(' ').chain(text.chars());
    let score = |(before, c): (char, char)| match c {
        _ if c.is_ascii() => 0,
        _ if c.is_control() => -2,
        _ if c.is_uppercase() && before.is_lowercase() => -1,
        'ß'..='ÿ' | 'œ' | 'š' | 'ž' | '\u{a0}' => 1,
        _ => i64::from("‘’“”–—…•©®™°¢£€¥¿¡«»½¼¾²³×·ÀÁÂÄÅÆÇÈÉÊÍÎÑÓÖØÚÜ".contains(c)),
    };
    before.zip(text.chars()).map(score).sum()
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
