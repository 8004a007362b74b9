//! A `clues.txt` that a spreadsheet saved in its own way: with commas or semicolons, with the
//! clue before its number, or with the direction in a column of its own.

use crate::files::{self, cells};
use crate::limits;

const DELIMITERS: [char; 3] = ['\t', ',', ';'];
/// Enough rows to tell the arrangement by.
const SAMPLE_ROWS: usize = 500;
/// A longer row is refused as a clue whatever is cut from it, so it need not be divided whole.
const LONGEST_ROW: usize = 16 * limits::CLUE_CHARS;

/// The text with each row as a quoted name, a tab and a quoted clue, on the line where it was.
/// `None` if no other arrangement fits more rows than the usual one, for which `is_clue` holds.
pub(super) fn rearranged(text: &str, is_clue: impl Fn(&str) -> bool) -> Option<String> {
    let is_name = |cell: &str| {
        cell.len() <= "00000 - Across".len() && is_clue(&format!("\"{}\"", cell.trim()))
    };
    let sample = || {
        files::lines(text)
            .take(SAMPLE_ROWS)
            .map(|(_, line)| line.trim())
    };
    let split = |row: &str, delimiter| {
        let mut cells = cells_of(row, delimiter);
        let joined = |at: usize| {
            Some(format!(
                "{}{}",
                cells.get(at)?.trim(),
                cells.get(at + 1)?.trim()
            ))
        };
        let last = cells.len().checked_sub(1)?;
        let name = match () {
            () if is_name(&cells[0]) => cells.remove(0),
            () if is_name(&cells[last]) => cells.remove(last),
            () => {
                let name = joined(0).filter(|name| is_name(name))?;
                cells.drain(..2);
                name
            }
        };
        Some((name, cells))
    };
    let fit = |delimiter| {
        sample()
            .filter(|row| split(row, delimiter).is_some())
            .count()
    };
    let delimiter = DELIMITERS
        .into_iter()
        .max_by_key(|&delimiter| fit(delimiter))?;
    if fit(delimiter) <= sample().filter(|line| is_clue(line)).count() {
        return None;
    }
    // A typist's further commas belong to the clue. If every row has them, they are columns.
    let has_more_columns = sample()
        .filter_map(|row| split(row, delimiter))
        .all(|(_, cells)| cells.get(1).is_some_and(|cell| !cell.starts_with(' ')));
    let joint = if has_more_columns { '\t' } else { delimiter }.to_string();
    let mut tabbed = String::new();
    let starts_row = |_: &str, line: &str| !line.contains('"') && split(line, delimiter).is_some();
    for (_, row) in cells::rows(text, starts_row) {
        match split(row.trim(), delimiter) {
            Some((name, cells)) => {
                tabbed += &format!(
                    "\"{}\"\t\"{}\"",
                    name.trim(),
                    cells.join(&joint).replace('"', "\"\"")
                )
            }
            None if cells_of(row, delimiter).is_empty() => {}
            None => tabbed += row,
        }
        tabbed.push('\n');
    }
    Some(tabbed)
}

/// A row's cells, without empty ones at either end. Quotes that a person typed stay.
fn cells_of(row: &str, delimiter: char) -> Vec<String> {
    let row = &row[..row.floor_char_boundary(LONGEST_ROW)];
    let is_padding = |c: char| c == delimiter || c.is_whitespace();
    let row = row.trim_matches(is_padding);
    let mut cells: Vec<String> = (row
        .contains('"')
        .then(|| cells::cells(row, delimiter))
        .flatten())
    .unwrap_or_else(|| row.split(delimiter).map(String::from).collect());
    cells.truncate(
        cells
            .iter()
            .rposition(|cell| !cell.trim().is_empty())
            .map_or(0, |last| last + 1),
    );
    cells
}
