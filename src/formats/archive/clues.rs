//! `clues.txt`: one clue a line, in any order, such as `59D<TAB>Where it sits`.

use std::borrow::Cow;

use super::columns;
use crate::error::{Error, Result, Warning, excerpt};
use crate::files::cells::{self, unquoted};
use crate::formats::budget::check_size;
use crate::limits;
use crate::puzzle::{Clue, ClueGroup, Direction};

struct ClueLine<'a> {
    line: usize,
    /// Without leading zeros. Kept as text, since there may be any number of digits.
    number: &'a str,
    direction: Direction,
    text: &'a str,
    /// Only a spreadsheet that quotes every field quotes the number.
    number_quoted: bool,
    has_tab: bool,
}

/// The across and down lists, each in numerical order. Doubts go to `warn`.
pub(super) fn read(text: &str, mut warn: impl FnMut(Warning)) -> Result<Vec<ClueGroup>> {
    let tabbed = columns::rearranged(text, |line| parse(0, line).is_some());
    let mut entries = read_entries(tabbed.as_deref().unwrap_or(text))?;
    drop_title_that_looks_like_a_clue(&mut entries);
    let quoting = Quoting::of(&entries);
    entries.sort_by_key(|entry| (entry.number.len(), entry.number));
    let mut groups = Direction::BOTH.map(|direction| ClueGroup::new(direction.name()));
    for entry in entries {
        check_size("the clue", entry.text.len(), limits::CLUE_CHARS)
            .map_err(|error| error.at_line(entry.line))?;
        let text = quoting.remove(&entry).replace("\r\n", " ");
        let text = text.replace(|c| is_no_break_space(c) || c == '\n' || c == '\r', " ");
        if let Some(doubt) = doubt(&text) {
            warn(Warning::new(doubt).at_line(entry.line));
        }
        limits::check_length("the clue", &text, limits::CLUE_CHARS)
            .map_err(|error| error.at_line(entry.line))?;
        groups[entry.direction as usize].clues.push(Clue {
            line: Some(entry.line),
            ..Clue::new(entry.number, &text)
        });
    }
    Ok(groups.into())
}

fn doubt(text: &str) -> Option<&'static str> {
    match text.trim() {
        "" => Some("the clue has no text"),
        text if text.contains('\t') => {
            Some("a further column after the clue is read as part of it")
        }
        _ => None,
    }
}

fn read_entries(text: &str) -> Result<Vec<ClueLine<'_>>> {
    const FORM: &str = "write its number, A or D, a tab and its text, as in \"12A<TAB>Young goat\"";
    let mut entries = Vec::new();
    for (line, content) in cells::rows(text, |_, line| parse(0, line.trim()).is_some()) {
        if content.is_empty() {
            continue;
        }
        let content = content.trim();
        let is_empty_row = || {
            content
                .split('\t')
                .all(|field| matches!(field, "" | "\"\""))
        };
        match parse(line, content) {
            Some(entry) => entries.push(entry),
            // Whatever stands above the first clue is a title or a header.
            None if entries.is_empty() || is_empty_row() => {}
            None => {
                let error = Error::input(format!("{} is not a clue", excerpt(content)));
                return Err(error.at_line(line).with_hint(FORM));
            }
        }
        limits::check_clue_count(entries.len())?;
    }
    if entries.is_empty() && !text.trim().is_empty() {
        return Err(Error::input("no line is a clue").with_hint(FORM));
    }
    Ok(entries)
}

fn parse(line: usize, content: &str) -> Option<ClueLine<'_>> {
    let start = content.strip_prefix('"').unwrap_or(content);
    let number_quoted = start.len() < content.len();
    let rest = start.trim_start_matches(|c: char| c.is_ascii_digit());
    let digits = &start[..start.len() - rest.len()];
    let zeros = digits
        .len()
        .checked_sub(1)?
        .min(digits.len() - digits.trim_start_matches('0').len());

    let rest = rest.trim_start_matches(|c: char| c.is_whitespace() || "-–.".contains(c));
    let after = rest.trim_start_matches(|c: char| c.is_ascii_alphabetic());
    let direction = Direction::from_word(&rest[..rest.len() - after.len()])?;
    let after = after.strip_prefix(['.', ':', ')']).unwrap_or(after);
    let after = match number_quoted {
        true => after.strip_prefix('"')?,
        false => after,
    };
    let text = after.trim_start();
    (text.is_empty() || text.len() < after.len()).then(|| ClueLine {
        line,
        number: &digits[zeros..],
        direction,
        text,
        number_quoted,
        has_tab: content.contains('\t'),
    })
}

/// A first line such as `3D Crossword` is a title if it alone has no tab and 3D comes again.
fn drop_title_that_looks_like_a_clue(entries: &mut Vec<ClueLine<'_>>) {
    if let [first, rest @ ..] = &entries[..]
        && !first.has_tab
        && rest.iter().all(|entry| entry.has_tab)
        && rest
            .iter()
            .any(|e| (e.number, e.direction) == (first.number, first.direction))
    {
        entries.remove(0);
    }
}

pub(super) fn is_no_break_space(c: char) -> bool {
    matches!(c, '\u{a0}' | '\u{2007}' | '\u{202f}')
}

/// Who put the quotes around a clue. `"Oh, no!"` can be either, so the whole file is the evidence.
#[derive(Clone, Copy, PartialEq)]
enum Quoting {
    ByHand,
    SpreadsheetWhereNeeded,
    SpreadsheetEverywhere,
}

impl Quoting {
    fn of(entries: &[ClueLine<'_>]) -> Self {
        let fields = || {
            entries
                .iter()
                .map(|entry| (entry.text, unquoted(entry.text)))
        };
        let doubles = fields().any(|(_, inside)| inside.is_some_and(|text| text.contains('"')));
        let strays = fields().any(|(text, inside)| inside.is_none() && text.contains('"'));
        // Nobody types a whole puzzle of quotations, but two or three may well be.
        let all_quoted = entries.len() > 3 && fields().all(|(_, inside)| inside.is_some());
        match (all_quoted, doubles && !strays) {
            (true, _) => Self::SpreadsheetEverywhere,
            (false, true) => Self::SpreadsheetWhereNeeded,
            (false, false) => Self::ByHand,
        }
    }

    fn remove<'a>(self, entry: &ClueLine<'a>) -> Cow<'a, str> {
        let by_spreadsheet = |inside: &Cow<'_, str>| {
            entry.number_quoted
                || inside.contains(['"', '\n', '\r'])
                || self == Self::SpreadsheetEverywhere
                || (self == Self::SpreadsheetWhereNeeded && inside.contains([',', ';', '\t']))
        };
        let inside = unquoted(entry.text).filter(by_spreadsheet);
        inside.unwrap_or(entry.text.into())
    }
}
