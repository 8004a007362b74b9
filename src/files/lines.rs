//! Text as lines, and the characters in it that don't show.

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

fn is_line_end(byte: u8) -> bool {
    matches!(byte, b'\n' | b'\r')
}

/// Where `part`, a slice of `text`, starts in it.
pub(crate) fn offset_in(text: &str, part: &str) -> usize {
    part.as_ptr().addr() - text.as_ptr().addr()
}

/// Controls, zero-width and direction marks, and the stroke that stretches an Arabic word.
/// Pasted text brings them along, and none of them takes a square.
pub(crate) fn is_invisible(c: char) -> bool {
    (c.is_control() && !c.is_whitespace())
        || matches!(c, '\u{ad}' | '\u{61c}' | '\u{640}' | '\u{feff}')
        || matches!(c, '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}')
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn lines_end_in_any_of_three_ways() {
        let found: Vec<_> = lines("a\nb\r\n\rc").collect();
        assert_eq!(found, [(1, "a"), (2, "b"), (3, ""), (4, "c")]);
    }
}
