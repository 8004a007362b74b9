//! Text as editors and spreadsheets save it.

use std::borrow::Cow;

use encoding_rs::{Encoding, UTF_16BE, UTF_16LE, WINDOWS_1252};

/// Decodes UTF-8 or UTF-16, each with or without a BOM, and otherwise Windows-1252.
pub(crate) fn decode_text(bytes: &[u8]) -> Cow<'_, str> {
    if let Some((encoding, bom)) = Encoding::for_bom(bytes) {
        return encoding.decode_without_bom_handling(&bytes[bom..]).0;
    }
    if let Some(encoding) = unmarked_utf16(bytes) {
        return encoding.decode_without_bom_handling(bytes).0;
    }
    match std::str::from_utf8(bytes) {
        Ok(text) => Cow::Borrowed(text),
        Err(_) => Cow::Owned(decode_mixed_lines(bytes)),
    }
}

/// One line pasted from a Windows editor must not garble the UTF-8 lines around it.
fn decode_mixed_lines(bytes: &[u8]) -> String {
    // The decoder costs more to start than a short line does to look up.
    let every_byte: Vec<u8> = (0..=u8::MAX).collect();
    let table = WINDOWS_1252.decode_without_bom_handling(&every_byte).0;
    let table: Vec<char> = table.chars().collect();
    let mut text = String::with_capacity(bytes.len());
    for line in bytes.split_inclusive(|&byte| is_line_end(byte)) {
        match std::str::from_utf8(line) {
            Ok(line) => text.push_str(line),
            Err(_) => text.extend(line.iter().map(|&byte| table[usize::from(byte)])),
        }
    }
    text
}

fn is_line_end(byte: u8) -> bool {
    matches!(byte, b'\n' | b'\r')
}

/// Latin text in UTF-16 has a zero in every other byte, which no other text has.
fn unmarked_utf16(bytes: &[u8]) -> Option<&'static Encoding> {
    let pairs = || bytes.chunks_exact(2).take(256);
    let zeros_at = |side: usize| pairs().filter(|pair| pair[side] == 0).count();
    let most = pairs().count() / 2;
    match (zeros_at(0), zeros_at(1)) {
        (0, zeros) if zeros > most => Some(UTF_16LE),
        (zeros, 0) if zeros > most => Some(UTF_16BE),
        _ => None,
    }
}

/// The lines of `text`, numbered from 1, whether they end in LF, CRLF or CR.
#[inline]
pub(crate) fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let mut rest = text;
    let split = std::iter::from_fn(move || {
        if rest.is_empty() {
            return None;
        }
        // `memchr` costs more to start than a line of a few bytes does to look through.
        let end = (rest.bytes().take(4).position(is_line_end))
            .or_else(|| memchr::memchr2(b'\n', b'\r', rest.as_bytes()))
            .unwrap_or(rest.len());
        let (mut line, ending) = rest.split_at(end);
        rest = match ending.as_bytes() {
            [b'\r', b'\n', ..] => &ending[2..],
            [] => ending,
            _ => &ending[1..],
        };
        // Files joined with `cat` keep a BOM at the start of each part.
        while let Some(after) = line.strip_prefix("\u{feff}") {
            line = after;
        }
        Some(line)
    });
    (1..).zip(split)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_usual_encoding_gives_the_same_text() {
        let text = "1A\tCafé’s\n";
        let little: Vec<u8> = text.encode_utf16().flat_map(u16::to_le_bytes).collect();
        let big: Vec<u8> = text.encode_utf16().flat_map(u16::to_be_bytes).collect();
        for bytes in [
            text.as_bytes().to_vec(),
            [b"\xEF\xBB\xBF", text.as_bytes()].concat(),
            [b"\xFF\xFE", &little[..]].concat(),
            [b"\xFE\xFF", &big[..]].concat(),
            little,
            big,
            b"1A\tCaf\xE9\x92s\n".to_vec(),
        ] {
            assert_eq!(decode_text(&bytes), text);
        }
    }

    #[test]
    fn one_windows_line_leaves_the_utf8_lines_alone() {
        assert_eq!(decode_text(b"caf\xC3\xA9\ncaf\xE9"), "café\ncafé");
    }

    #[test]
    fn lines_end_in_any_of_three_ways() {
        let found: Vec<_> = lines("a\nb\r\n\rc").collect();
        assert_eq!(found, [(1, "a"), (2, "b"), (3, ""), (4, "c")]);
    }
}
