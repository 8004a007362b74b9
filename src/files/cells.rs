//! The quoting with which spreadsheets save cells.
//!
//! People type these files too, and then a quote is just a character. So quoting is believed only
//! where it is exactly as a spreadsheet writes it, and a stray quote never swallows other rows.

use std::borrow::Cow;
use std::io::{Cursor, SeekFrom};

use super::lines::{lines, offset_in};

/// What spreadsheets put between cells.
const DELIMITERS: [char; 4] = ['\t', ',', ';', '|'];
/// The most lines that one cell is believed to run over.
const LINES_IN_A_CELL: usize = 40;

/// The text of `cell`, if one pair of quotes holds all of it and any others are doubled.
pub(crate) fn unquoted(cell: &str) -> Option<Cow<'_, str>> {
    let inside = (quoted_length(cell)? == cell.len()).then(|| &cell[1..cell.len() - 1])?;
    Some(match inside.contains('"') {
        true => inside.replace("\"\"", "\"").into(),
        false => inside.into(),
    })
}

/// The length of the quoted cell that `text` starts with, quotes included.
pub(crate) fn quoted_length(text: &str) -> Option<usize> {
    let mut rest = text.strip_prefix('"')?;
    loop {
        rest = rest.split_once('"')?.1;
        match rest.strip_prefix('"') {
            Some(after_doubled) => rest = after_doubled,
            None => return Some(text.len() - rest.len()),
        }
    }
}

/// Divides rows into their cells. Making one costs far more than using it.
pub(crate) struct CellReader {
    delimiter: char,
    reader: csv::Reader<Cursor<Vec<u8>>>,
}

impl Clone for CellReader {
    fn clone(&self) -> Self {
        Self::new(self.delimiter)
    }
}

impl CellReader {
    /// For a delimiter that is ASCII.
    pub fn new(delimiter: char) -> Self {
        let mut builder = csv::ReaderBuilder::new();
        builder
            .delimiter(delimiter as u8)
            .has_headers(false)
            .flexible(true);
        Self {
            delimiter,
            reader: builder.from_reader(Cursor::default()),
        }
    }

    /// The cells of a row, if its quotes are as a spreadsheet writes them.
    pub fn cells(&mut self, row: &str) -> Option<Vec<String>> {
        *self.reader.get_mut() = Cursor::new(row.into());
        self.reader
            .seek_raw(SeekFrom::Start(0), csv::Position::new())
            .ok()?;
        let record = self.reader.records().next()?.ok()?;
        // The crate forgives a stray quote and drops it, so each cell is found in the row again.
        let mut rest = row;
        for cell in &record {
            rest = match rest.starts_with('"') {
                true => &rest[quoted_length(rest)?..],
                // A typist put a space before the quote.
                false if cell.trim_start().starts_with('"') => return None,
                false => rest.strip_prefix(cell)?,
            };
            rest = rest
                .strip_prefix(self.delimiter)
                .or(rest.is_empty().then_some(""))?;
        }
        rest.is_empty()
            .then(|| record.iter().map(String::from).collect())
    }
}

/// The cells of one row, as [`CellReader::cells`] gives them.
pub(crate) fn cells(row: &str, delimiter: char) -> Option<Vec<String>> {
    CellReader::new(delimiter).cells(row)
}

/// The numbered lines of `text`, joined wherever a quoted cell runs on into those below.
///
/// `starts_row` is given a row's first line and a later one, and says whether the later one is
/// plainly a row of its own.
pub(crate) fn rows(
    text: &str,
    starts_row: impl Fn(&str, &str) -> bool,
) -> impl Iterator<Item = (usize, &str)> {
    let mut lines = lines(text);
    std::iter::from_fn(move || {
        let (number, line) = lines.next()?;
        let Some((count, row)) = run_on(text, line, &starts_row) else {
            return Some((number, line));
        };
        lines.nth(count - 2);
        Some((number, row))
    })
}

/// The count of lines and the whole row, if `first` leaves a cell open that a later line closes.
fn run_on<'a>(
    text: &'a str,
    first: &'a str,
    starts_row: impl Fn(&str, &str) -> bool,
) -> Option<(usize, &'a str)> {
    let has_odd_quotes = |line: &str| line.bytes().filter(|&byte| byte == b'"').count() % 2 == 1;
    if !has_odd_quotes(first) {
        return None;
    }
    let rest = &text[offset_in(text, first)..];
    let below = lines(rest).skip(1).take(LINES_IN_A_CELL);
    let mut unclaimed = below.take_while(|(_, line)| !starts_row(first, line));
    let (count, last) = unclaimed.find(|(_, line)| has_odd_quotes(line))?;
    let row = &rest[..offset_in(rest, last) + last.len()];
    let is_quoted_rightly = |delimiter| cells(row.trim(), delimiter).is_some();
    // A typist may put a space where a spreadsheet has a tab.
    let mut delimiters = DELIMITERS.into_iter().chain([' ']);
    delimiters.any(is_quoted_rightly).then_some((count, row))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_well_formed_quoting_is_removed() {
        assert_eq!(unquoted(r#""Say ""hi""""#).unwrap(), r#"Say "hi""#);
        assert_eq!(unquoted(r#""""#).unwrap(), "");
        for typed in [r#""Yes" or "no""#, r#""Open"#, r#"12""#, "\"", r#""a"""#] {
            assert_eq!(unquoted(typed), None, "{typed}");
        }
        assert_eq!(cells(r#"a,"b,c",,"#, ',').unwrap(), ["a", "b,c", "", ""]);
        assert_eq!(cells(r#"a,"b" c"#, ','), None);
    }

    #[test]
    fn a_cell_runs_over_lines_but_not_over_other_rows() {
        let text = "a\t\"one\r\n\r\ntwo\"\nb\t\"stray\nc\t12\"\n";
        let found: Vec<_> = rows(text, |_, line| line.contains('\t')).collect();
        assert_eq!(
            found,
            [
                (1, "a\t\"one\r\n\r\ntwo\""),
                (4, "b\t\"stray"),
                (5, "c\t12\"")
            ]
        );
    }
}
