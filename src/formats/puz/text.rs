//! The encoding of a `.puz` file's strings, which its version number doesn't reliably give.
//!
//! A string that is valid UTF-8 is that. The format says that the rest are Windows-1252.

use encoding_rs::{Encoding, WINDOWS_1252};

/// Whether text can be written in Windows-1252 and not be taken for anything else.
pub fn survives_windows_1252(text: &str) -> bool {
    let (bytes, _, has_losses) = WINDOWS_1252.encode(text);
    !has_losses && decode(&bytes, WINDOWS_1252) == text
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
