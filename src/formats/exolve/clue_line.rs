//! The parts of a line such as `#a3 1, 5d Young ~{goat}~ (3) Its explanation`.

use std::ops::Range;

use super::lights::{LightAxis, Lights};
use crate::limits;
use crate::puzzle::Position;

/// More labels than this would not fit in the limit on a label's length.
const MOST_LINKED: usize = limits::CLUE_CHARS / 3 + 2;

/// A clue's number, or the label in its brackets.
#[derive(Clone, Copy)]
pub struct ExolveLabel<'a> {
    pub name: &'a str,
    /// Its direction, as it was written.
    pub way: &'a str,
    pub axis: Option<LightAxis>,
    pub is_number: bool,
}

pub struct ExolveClue<'a> {
    /// Its first square, or all of them.
    pub squares: Vec<Position>,
    /// Its own, then those of the words that it is linked to. A line of plain text has none.
    pub labels: Vec<ExolveLabel<'a>>,
    pub rest: &'a str,
    /// From the lines under it.
    pub hints: Vec<&'a str>,
}

impl<'a> ExolveClue<'a> {
    pub fn parse(line: &'a str, lights: &Lights) -> Self {
        let (mut rest, mut squares, mut labels) = (line, Vec::new(), Vec::new());
        while let Some(named) = rest.strip_prefix('#')
            && let after = named.trim_start_matches(|c: char| c.is_ascii_alphanumeric())
            && let Some(at) = lights.square(&named[..named.len() - after.len()])
        {
            squares.push(at);
            rest = after.trim_start();
        }
        let mut next = Some(rest);
        while let Some((label, after)) =
            next.and_then(|text| split_label(text.trim_start(), lights.is_3d))
        {
            labels.push(label);
            rest = after.trim_start();
            next = ["&amp;", ",", "&", "/", "and "]
                .iter()
                .find_map(|joint| rest.strip_prefix(joint))
                .filter(|_| labels.len() < MOST_LINKED);
        }
        if !labels.is_empty() && !rest.starts_with("..") && !rest.starts_with(". .") {
            rest = rest.strip_prefix('.').unwrap_or(rest).trim_start();
        }
        Self {
            squares,
            labels,
            rest,
            hints: Vec::new(),
        }
    }
}

/// A label such as `3`, `[Q]`, `2d`, `2 down` or `D2`, and what follows it.
fn split_label(text: &str, is_3d: bool) -> Option<(ExolveLabel<'_>, &str)> {
    let letters = |text: &'_ str| text.len() - text.trim_start_matches(char::is_alphabetic).len();
    let (prefix, after_prefix) = text.split_at(letters(text));
    let is_prefix = LightAxis::of_suffix(prefix, is_3d).is_some()
        && after_prefix.starts_with(|c: char| c.is_ascii_digit());
    let (prefix, text) = if is_prefix {
        (prefix, after_prefix)
    } else {
        ("", text)
    };
    let (name, rest, is_number) = match text.strip_prefix('[') {
        Some(inside) => {
            let (name, rest) = inside.split_once(']')?;
            let name = name.trim();
            (name.strip_suffix('.').unwrap_or(name), rest, false)
        }
        None => {
            let (name, rest) = text.split_at(text.bytes().take_while(u8::is_ascii_digit).count());
            (name, rest, true)
        }
    };
    // A clue starts with a capital, so in `5 Down payment` the word is the clue's.
    let is_spelt_out = |word: &&str| word.starts_with("across") || word.starts_with("down");
    let spaced = rest
        .strip_prefix([' ', '-'])
        .filter(is_spelt_out)
        .unwrap_or(rest);
    let (suffix, after) = spaced.split_at(letters(spaced));
    let is_suffix = LightAxis::of_suffix(suffix, is_3d).is_some()
        && (spaced.len() == rest.len() || ends_label(after));
    let (way, rest) = if is_suffix {
        (suffix, after)
    } else {
        (prefix, rest)
    };
    let label = ExolveLabel {
        name,
        way,
        axis: LightAxis::of_suffix(way, is_3d),
        is_number,
    };
    (!name.is_empty()).then_some((label, rest))
}

/// Whether what follows a direction in words is another label or the start of a clue.
fn ends_label(after: &str) -> bool {
    after.trim_start().starts_with("and ")
        || !after.starts_with('-') && !after.trim_start().starts_with(char::is_lowercase)
}

/// Takes out the marks of a definition, `~{…}~` or `~{{class}…}~`, which show only once solved.
pub fn without_definition_marks(text: &str) -> String {
    let mut pieces = text.split("~{");
    let mut plain = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        let classed = piece
            .strip_prefix('{')
            .and_then(|piece| piece.split_once('}'));
        plain.push_str(classed.map_or(piece, |(_, rest)| rest));
    }
    plain.replace("}~", "")
}

/// A clue or question cut at its enumeration.
pub struct ClueParts<'a> {
    pub text: &'a str,
    /// Empty if it has none, or hides it.
    pub enumeration: &'a str,
    pub after: &'a str,
    /// Whether the cut is at a number that is not the answer's length, and so may be the clue's own.
    pub is_doubtful: bool,
}

/// Cuts `text`, whose answer has `length` squares if that is known.
///
/// Exolve takes the first enumeration that square brackets follow, or else the last one. It once
/// took the first, so an earlier one that alone fits the answer wins: an explanation must not print.
pub fn cut(text: &str, length: Option<usize>) -> ClueParts<'_> {
    let (before_mark, after_mark) = text.split_once("[]").unwrap_or((text, ""));
    let inside = |place: &Range<usize>| &text[place.start + 1..place.end - 1];
    let brackets = before_mark.match_indices('(').filter_map(|(start, _)| {
        let end = start + 1 + text[start + 1..].find(['(', ')'])?;
        (text[end..].starts_with(')') && end < before_mark.len()).then_some(start..end + 1)
    });
    let found: Vec<Range<usize>> = brackets
        .filter(|place| {
            is_numeric(inside(place)) && !is_year(inside(place)) || is_worded(inside(place))
        })
        .collect();
    let numeric = || found.iter().filter(|place| is_numeric(inside(place)));
    let is_marked = |place: &&Range<usize>| {
        text[place.end..]
            .trim_start_matches('*')
            .trim_start()
            .starts_with('[')
    };
    let is_hidden =
        |place: &&Range<usize>| inside(place) == "?" && text[place.end..].starts_with('*');
    let fits = |place: &&Range<usize>| length == Some(total(inside(place)));
    let chosen = match found.iter().find(is_marked) {
        None if before_mark.len() < text.len() => None,
        marked => marked
            .or(found.iter().rfind(is_hidden))
            .or(numeric().rfind(fits))
            .or(found.iter().find(fits))
            .or(numeric().next_back())
            .or(found.first()),
    };
    let Some(place) = chosen else {
        return ClueParts {
            text: before_mark,
            enumeration: "",
            after: after_mark,
            is_doubtful: false,
        };
    };
    let after = &text[place.end..];
    let is_sure =
        is_marked(&place) || !is_numeric(inside(place)) || length.is_none() || fits(&place);
    ClueParts {
        is_doubtful: !is_sure && after.contains(char::is_alphabetic) && !after.starts_with('*'),
        text: &text[..place.start],
        enumeration: if after.starts_with('*') {
            ""
        } else {
            inside(place)
        },
        after: after.strip_prefix('*').unwrap_or(after).trim_start(),
    }
}

fn is_numeric(inside: &str) -> bool {
    inside
        .trim_start()
        .starts_with(|c: char| c.is_ascii_digit())
        && inside
            .chars()
            .all(|c| c.is_ascii_digit() || c.is_whitespace() || "-–,.'’".contains(c))
}

/// No answer is so long, so `(2004)` and `(1914-18)` belong to the clue.
fn is_year(inside: &str) -> bool {
    inside
        .split(|c: char| !c.is_ascii_digit())
        .any(|digits| digits.len() > 3)
}

/// As in `two words`, `7, 2w`, `6 letters`, `abbr.` and `?`.
fn is_worded(inside: &str) -> bool {
    const UNITS: [&str; 16] = [
        "w",
        "wd",
        "wds",
        "wrds",
        "word",
        "words",
        "l",
        "ltrs",
        "letter",
        "letters",
        "hyphenated",
        "hyph",
        "abbr",
        "abbreviation",
        "acronym",
        "initialism",
    ];
    let mut words = inside
        .split(|c: char| !c.is_alphabetic())
        .filter(|word| !word.is_empty());
    match words.next_back() {
        Some(last) => UNITS.iter().any(|unit| unit.eq_ignore_ascii_case(last)) && words.count() < 4,
        None => inside.contains('?'),
    }
}

/// The letters that an enumeration counts. In `7, 2 words` they are 7.
fn total(inside: &str) -> usize {
    let numbers = inside
        .split(|c: char| !c.is_ascii_digit())
        .filter_map(|digits| digits.parse().ok());
    numbers
        .take(if is_numeric(inside) { usize::MAX } else { 1 })
        .fold(0, usize::saturating_add)
}

/// The text inside the square brackets that `text` starts with, and what follows them.
pub fn split_brackets(text: &str) -> Option<(&str, &str)> {
    let (inside, rest) = text.strip_prefix('[')?.split_once(']')?;
    Some((inside, rest.trim_start()))
}
