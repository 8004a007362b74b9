//! Finding the puzzle in a web page, and undoing what the page did to its text.

use std::borrow::Cow;

use crate::error::Result;
use crate::formats::budget::cut_short;

const BEGIN: &str = "exolve-begin";
const END: &str = "exolve-end";
const MOST_STARTS: usize = 20;

/// The text between the two marks.
pub struct ExolveText<'a> {
    pub text: Cow<'a, str>,
    /// How many lines of the file come before it.
    pub skipped: usize,
    pub has_others: bool,
}

/// Where each puzzle's text starts. Exolve's own code, and prose about it, have the mark too, but
/// there no section follows it.
fn starts(page: &str) -> impl Iterator<Item = usize> {
    const LONGEST_GAP: usize = 2000;
    let ends = page.match_indices(BEGIN).map(|(at, _)| at + BEGIN.len());
    ends.filter(|&at| {
        let rest = &page[at..page.floor_char_boundary(at + LONGEST_GAP)];
        let line_end = rest.trim_start_matches([' ', '\t', '\u{a0}']);
        let ends_line = ["\n", "\r", "\\n", "\\r", "<br", "<BR", "</p", "</div", "#"]
            .iter()
            .any(|end| line_end.starts_with(end));
        let next = rest.split_once("exolve-").map_or("", |(_, next)| next);
        ends_line
            && next
                .trim_start_matches(|c: char| c.is_ascii_alphanumeric() || c == '-')
                .trim_start_matches(' ')
                .starts_with(':')
    })
}

pub fn is_exolve(page: &str) -> bool {
    starts(page).next().is_some()
}

pub fn extract(page: &str) -> Result<ExolveText<'_>> {
    // A page that carries Exolve's code may have examples there, which have no grid.
    let all: Vec<usize> = starts(page).take(MOST_STARTS).collect();
    let has_grid = |&&at: &&usize| {
        page[at..]
            .split(END)
            .next()
            .is_some_and(|text| text.contains("exolve-grid"))
    };
    let mut starts = all.iter().filter(has_grid);
    let (before, rest) = page.split_at(starts.next().or(all.first()).copied().unwrap_or(0));
    let (text, _) = rest
        .split_once(END)
        .ok_or_else(|| cut_short("before exolve-end"))?;
    let last = |mark: &str| before.rfind(mark).max(before.rfind(&mark.to_uppercase()));
    let opening = before.strip_suffix(BEGIN).unwrap_or(before).trim_end();
    let is_in_script = last("<script") > last("</script") || opening.ends_with(['`', '"', '\'']);
    let has_tags_for_lines = text
        .trim_start_matches([' ', '\t', '\u{a0}'])
        .starts_with('<');
    let mut text = Cow::Borrowed(text);
    if is_in_script && text.contains('\\') && !opening.ends_with("raw`") {
        text = without_escapes(&text).into();
    }
    if has_tags_for_lines {
        text = with_line_ends(&text).into();
    }
    Ok(ExolveText {
        text,
        skipped: before.matches('\n').count(),
        has_others: starts.next().is_some(),
    })
}

/// The value of a JavaScript string.
fn without_escapes(source: &str) -> String {
    let mut units: Vec<u16> = Vec::new();
    let mut rest = source;
    while let Some((plain, escape)) = rest.split_once('\\') {
        units.extend(plain.encode_utf16());
        let mut letters = escape.chars();
        let letter = letters.next().unwrap_or('\n');
        rest = letters.as_str();
        let (digits, length) = match (letter, rest.strip_prefix('{')) {
            ('u', Some(braced)) => {
                let count = braced.bytes().take_while(u8::is_ascii_hexdigit).count();
                (
                    braced
                        .get(..count)
                        .filter(|_| braced[count..].starts_with('}')),
                    count + 2,
                )
            }
            ('u', None) => (rest.get(..4), 4),
            ('x', _) => (rest.get(..2), 2),
            _ => (None, 0),
        };
        let code = digits.and_then(|digits| u32::from_str_radix(digits, 16).ok());
        rest = &rest[code.map_or(0, |_| length)..];
        match (code, letter) {
            // Half of a surrogate pair is no character by itself.
            (Some(code @ ..=0xffff), _) => units.push(code as u16),
            (Some(code), _) => units.extend(
                char::from_u32(code)
                    .unwrap_or('\u{fffd}')
                    .encode_utf16(&mut [0; 2])
                    .iter(),
            ),
            (None, 'n') => units.push(b'\n'.into()),
            (None, 't') => units.push(b' '.into()),
            (None, 'r' | '\n') => {}
            (None, '\r') => rest = rest.strip_prefix('\n').unwrap_or(rest),
            (None, _) => units.extend(letter.encode_utf16(&mut [0; 2]).iter()),
        }
    }
    units.extend(rest.encode_utf16());
    String::from_utf16_lossy(&units)
}

/// A blog's editor ends each line with a tag, and indents with no-break spaces.
fn with_line_ends(source: &str) -> String {
    let mut pieces = source.split('<');
    let mut text = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let (tag, after) = piece.split_once('>').unwrap_or(("", piece));
        let name = tag
            .trim_matches('/')
            .split_whitespace()
            .next()
            .unwrap_or_default();
        match ["br", "p", "div"]
            .iter()
            .any(|end| end.eq_ignore_ascii_case(name))
        {
            true if after.starts_with(['\n', '\r']) => text.push_str(after),
            true => text.extend(["\n", after]),
            false => text.extend(["<", piece]),
        }
    }
    text.replace("&nbsp;", " ")
}
