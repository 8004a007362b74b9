//! Rows from text, whether a spreadsheet saved it or a person typed it.
//!
//! The difference is in the quotes. A record that follows the rules of CSV is read by them; in any
//! other line a quote is just a character, so a stray one can't swallow the lines after it.

use super::{LineWarnings, ListRow, Separator, check_count};
use crate::error::Result;
use crate::{files, limits};

/// The lines that are looked at to find the separator.
const SAMPLE_LINES: usize = 500;
/// The most lines that one quoted field is believed to run over.
const LINES_IN_A_FIELD: usize = 12;

#[derive(Debug, Clone, Copy)]
struct ListLine<'a> {
    number: usize,
    text: &'a str,
    follows_blank: bool,
}

pub(super) fn rows(
    text: &str,
    separator: Option<Separator>,
    warnings: &mut LineWarnings,
) -> Result<Vec<ListRow>> {
    rows_of_lines(
        files::lines(text.trim_end_matches(['\0', '\u{1a}'])),
        separator,
        warnings,
    )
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
    let sample: Vec<&str> = lines
        .iter()
        .take(SAMPLE_LINES)
        .map(|line| line.text)
        .collect();
    let separator = separator
        .or(declared)
        .unwrap_or_else(|| Separator::of_lines(&sample, warnings));

    let mut rows = Vec::new();
    let mut rest = &lines[..];
    while let Some(line) = rest.first() {
        let (mark, cells, taken) = match separator.delimiter().and_then(|byte| record(rest, byte)) {
            Some((cells, taken)) => (separator, cells, taken),
            None => {
                let mark = separator_of(line.text, separator);
                (mark, split(line.text, mark), 1)
            }
        };
        rows.extend(ListRow::new(
            line.number,
            cells,
            Some(mark),
            line.follows_blank,
        ));
        rest = &rest[taken..];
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
        let follows_blank = lines.last().is_some_and(|last| last.number + 1 < number);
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

/// The cells of the record that the first line starts, and how many lines it takes, if it has
/// quotes and they are as a spreadsheet writes them.
fn record(lines: &[ListLine<'_>], delimiter: u8) -> Option<(Vec<String>, usize)> {
    let mut quotes = 0;
    let is_closed = |line: &ListLine<'_>| {
        quotes += line.text.matches('"').count();
        quotes % 2 == 0
    };
    let count = 1 + lines.iter().take(LINES_IN_A_FIELD).position(is_closed)?;
    if quotes == 0 {
        return None;
    }
    let source = lines[..count]
        .iter()
        .map(|line| line.text)
        .collect::<Vec<_>>()
        .join("\n");
    let mut reader = csv::ReaderBuilder::new()
        .delimiter(delimiter)
        .has_headers(false)
        .from_reader(source.as_bytes());
    let cells: Vec<String> = reader
        .records()
        .next()?
        .ok()?
        .iter()
        .map(str::to_owned)
        .collect();
    let mut rest = &*source;
    for cell in &cells {
        let quoted = format!("\"{}\"", cell.replace('"', "\"\""));
        rest = rest
            .strip_prefix(&quoted)
            .or_else(|| rest.strip_prefix(cell).filter(|_| !cell.contains('"')))?;
        rest = rest.strip_prefix(char::from(delimiter)).unwrap_or(rest);
    }
    rest.is_empty().then_some((cells, count))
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
    let inside = text.trim().strip_prefix('"')?.strip_suffix('"')?;
    (!inside.replace("\"\"", "").contains('"')).then(|| inside.replace("\"\"", "\""))
}
