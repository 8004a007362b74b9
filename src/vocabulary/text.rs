//! Rows from text, whether a spreadsheet saved it or a person typed it.
//!
//! The difference is in the quotes. A record that follows the rules of CSV is read by them; in any
//! other line a quote is just a character, so a stray one can't swallow the lines after it.

use super::shapes::{self, ListLine};
use super::{LineWarnings, ListRow, check_count};
use crate::choices::Separator;
use crate::error::Result;
use crate::files::{self, cells};
use crate::limits;

/// The lines that are looked at to find the separator.
const SAMPLE_LINES: usize = 500;

pub(super) fn rows(
    text: &str,
    separator: Option<Separator>,
    warnings: &mut LineWarnings,
) -> Result<Vec<ListRow>> {
    match shapes::entries_on_one_line(text).filter(|_| {
        separator.is_none_or(|mark| !matches!(mark, Separator::Semicolon | Separator::None))
    }) {
        Some((line, entries)) => rows_of_lines(
            entries.into_iter().map(|entry| (line, entry)),
            separator,
            warnings,
        ),
        None => rows_of_lines(cells::rows(text, starts_row), separator, warnings),
    }
}

/// Whether `line` has a word and its clue as `first` has, and so is no part of a quoted cell.
fn starts_row(first: &str, line: &str) -> bool {
    let Some((_, separator)) = Separator::first_in(first) else {
        return false;
    };
    match separator.find(line) {
        // Prose has commas too, but a space follows them.
        Some(place) => {
            separator == Separator::Tab
                || !line[place.end..].starts_with(' ') && place.end < line.len()
        }
        None => false,
    }
}

pub(super) fn rows_of_lines<'a>(
    numbered: impl Iterator<Item = (usize, &'a str)>,
    separator: Option<Separator>,
    warnings: &mut LineWarnings,
) -> Result<Vec<ListRow>> {
    let mut lines = filled_lines(numbered)?;
    // Excel's own way of naming the separator.
    let declared = lines
        .first()
        .and_then(|line| line.text.trim_start_matches('"').strip_prefix("sep="));
    let declared = declared.and_then(Separator::first_in).map(|(_, mark)| mark);
    lines.drain(..usize::from(declared.is_some()));
    if separator.or(declared).is_none()
        && let Some(rows) = shapes::stacked_rows(&lines, warnings)
    {
        return Ok(rows);
    }
    let sample: Vec<&str> = lines
        .iter()
        .take(SAMPLE_LINES)
        .map(|line| line.text)
        .collect();
    let separator = separator
        .or(declared)
        .unwrap_or_else(|| Separator::of_lines(&sample, warnings));

    let mut rows: Vec<ListRow> = Vec::new();
    for line in &lines {
        let is_list_item = after_marker(line.text).is_some();
        if rows.last_mut().is_some_and(|above| {
            shapes::continue_clue(above, line, separator, is_list_item, warnings)
        }) {
            continue;
        }
        let (mark, cells) = match record(line.text, separator) {
            Some(cells) => (separator, cells),
            None => {
                let mark = separator_of(line.text, separator);
                (mark, split(line.text, mark))
            }
        };
        rows.extend(ListRow::new(
            line.number,
            cells,
            Some(mark),
            line.follows_blank,
        ));
    }
    for row in rows
        .iter()
        .skip(1)
        .filter(|row| row.separator != Some(separator) && row.cells.len() > 1)
    {
        let (usual, found) = (separator.name(), row.separator.map_or("", Separator::name));
        warnings.add_at(
            row.line,
            format!(
                "the separator is not the usual {usual}, so the word is taken to end at the {found}"
            ),
        );
    }
    Ok(rows)
}

impl ListRow {
    /// `None` if every cell is empty.
    pub(super) fn new(
        line: usize,
        cells: Vec<String>,
        separator: Option<Separator>,
        follows_blank: bool,
    ) -> Option<Self> {
        let last = cells.iter().rposition(|cell| !cell.trim().is_empty())?;
        let cells = cells.into_iter().take(last + 1).collect();
        Some(Self {
            line,
            cells,
            separator,
            follows_blank,
        })
    }
}

/// The lines that hold more than separators, each without its bullet or number.
fn filled_lines<'a>(numbered: impl Iterator<Item = (usize, &'a str)>) -> Result<Vec<ListLine<'a>>> {
    let mut lines: Vec<ListLine<'a>> = Vec::new();
    for (number, text) in numbered {
        if text
            .chars()
            .all(|c| c.is_whitespace() || ",;|:-=_".contains(c))
            || text.split([',', ';', '\t']).all(|cell| cell == "\"\"")
        {
            continue;
        }
        limits::check_length("the line", text, limits::NOTE_CHARS)
            .map_err(|error| error.at_line(number))?;
        let follows_blank = (lines.last())
            .is_some_and(|last| last.number + files::lines(last.text).count() < number);
        lines.push(ListLine {
            number,
            text: text.trim_matches(' '),
            follows_blank,
        });
        check_count(lines.len())?;
    }
    if super::mostly(&lines, |line| after_marker(line.text).is_some()) {
        for line in &mut lines {
            line.text = after_marker(line.text).unwrap_or(line.text);
        }
    }
    Ok(lines)
}

/// What follows `1.`, `12)` or a bullet.
fn after_marker(line: &str) -> Option<&str> {
    let after_digits = line.trim_start_matches(|c: char| c.is_ascii_digit());
    let rest = match after_digits.len() < line.len() {
        true => after_digits.strip_prefix(['.', ')'])?,
        false => line
            .trim_start()
            .strip_prefix(['-', '*', '•', '–', '·', '◦', '▪', '\u{f0b7}'])?,
    };
    let is_word = |c: char| !c.is_ascii_digit() && !",;".contains(c);
    rest.starts_with(is_word).then(|| rest.trim_start())
}

/// The cells of a line, if it has quotes and they are as a spreadsheet writes them.
fn record(line: &str, separator: Separator) -> Option<Vec<String>> {
    let delimiter = separator.delimiter().filter(|_| line.contains('"'))?;
    let cells = cells::cells(line, delimiter.into())?;
    Some(cells.into_iter().map(String::from).collect())
}

/// The list's separator, unless this line has another in its place.
fn separator_of(line: &str, usual: Separator) -> Separator {
    let Some((at, first)) = Separator::first_in(line).filter(|_| usual != Separator::None) else {
        return usual;
    };
    // In `CELL: small - but alive`, the dash that other lines use is part of the clue.
    let is_usurped = |place: std::ops::Range<usize>| {
        let word = &line[at..place.start.max(at)];
        usual != Separator::Tab
            && matches!(first, Separator::Tab | Separator::Colon | Separator::Dash)
            && word.contains(char::is_alphabetic)
    };
    if usual.find(line).is_none_or(is_usurped) {
        first
    } else {
        usual
    }
}

/// A typed line's cells. What follows the word stays whole if it is in quotes.
fn split(line: &str, separator: Separator) -> Vec<String> {
    let Some(place) = separator.find(line) else {
        return vec![unquoted(line).unwrap_or_else(|| line.into())];
    };
    let (word, rest) = (&line[..place.start], &line[place.end..]);
    let mut cells = vec![unquoted(word).unwrap_or_else(|| word.into())];
    match (unquoted(rest), separator.delimiter()) {
        (Some(clue), _) => cells.push(clue),
        (None, Some(byte)) => cells.extend(rest.split(char::from(byte)).map(str::to_owned)),
        (None, None) => cells.push(rest.into()),
    }
    cells
}

/// The text inside the quotes, if one pair holds all of it.
fn unquoted(text: &str) -> Option<String> {
    cells::unquoted(text.trim()).map(String::from)
}
