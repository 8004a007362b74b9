//! Rows from an `.xlsx` workbook.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::io::Cursor;

use calamine::{Data, ExcelDateTime, Reader, SheetType, SheetVisible, Xlsx};

use super::pictures::PicturesByLine;
use super::{LineWarnings, ListRow, check_count, text};
use crate::choices::Separator;
use crate::error::{Error, Result, excerpt};
use crate::{files, limits};

/// Tags in one part other than a sheet. Those parts are loaded whole, at up to a few hundred
/// bytes a tag; the longest list's strings need a sixth of this.
const MOST_TAGS: usize = 1_000_000;
/// Tags in the styles, which cost the most each. Real workbooks have a few hundred.
const MOST_STYLE_TAGS: usize = 200_000;
/// Cells further right than this hold no part of a list.
const COLUMNS: usize = 64;

/// The sheets that are searched for one that is not empty. Each may name the same large part.
const SHEETS: usize = 8;

const SAVE_AGAIN: &str = "save the list as .xlsx, CSV or plain text";

type Workbook<'a> = Xlsx<Cursor<&'a [u8]>>;

/// The rows of the first visible sheet that has any.
pub(super) fn rows(
    bytes: &[u8],
    separator: Option<Separator>,
    pictures: &mut PicturesByLine,
    warnings: &mut LineWarnings,
) -> Result<Vec<ListRow>> {
    check_unpacked_size(bytes)?;
    let mut book = Xlsx::new(Cursor::new(bytes)).map_err(unreadable)?;
    let sheets = book.sheets_metadata().iter();
    let names: Vec<String> = sheets
        .filter(|sheet| sheet.visible == SheetVisible::Visible && sheet.typ == SheetType::WorkSheet)
        .map(|sheet| sheet.name.clone())
        .take(SHEETS)
        .collect();
    for (index, name) in names.iter().enumerate() {
        let rows = sheet_rows(&mut book, name, warnings)?;
        if rows.is_empty() {
            continue;
        }
        let is_empty = |other: &String| {
            sheet_rows(&mut book, other, &mut LineWarnings::default())
                .is_ok_and(|rows| rows.is_empty())
        };
        if !names[index + 1..].iter().all(is_empty) {
            warnings.add(format!(
                "of the workbook's sheets, only {} is read",
                excerpt(name)
            ));
        }
        for picture in book
            .pictures_with_metadata()
            .into_iter()
            .filter(|picture| picture.sheet_name == *name)
        {
            let line = picture.row as usize + 1;
            if pictures.insert(line, picture.data).is_some() {
                warnings.add_at(
                    line,
                    "of the pictures that start in this row, only the last is used",
                );
            }
        }
        // Text pasted into the first column still has its separators.
        if rows.iter().all(|row| row.cells.len() == 1) {
            let lines = rows.iter().map(|row| (row.line, &*row.cells[0]));
            return text::rows_of_lines(lines, separator, warnings);
        }
        return Ok(rows);
    }
    Ok(Vec::new())
}

/// Reads cell by cell, as a range would take memory for every cell between two far corners.
fn sheet_rows(
    book: &mut Workbook<'_>,
    name: &str,
    warnings: &mut LineWarnings,
) -> Result<Vec<ListRow>> {
    let mut reader = book.worksheet_cells_reader(name).map_err(unreadable)?;
    let mut lines: BTreeMap<usize, Vec<String>> = BTreeMap::new();
    let mut bytes = 0;
    while let Some(cell) = reader.next_cell().map_err(unreadable)? {
        let (row, column) = cell.get_position();
        let (line, column) = (row as usize + 1, column as usize);
        let text = match Data::from(cell.get_value().clone()) {
            Data::DateTime(date) if column < COLUMNS => {
                let text = date_text(date);
                warnings.add_at(
                    line,
                    format!(
                        "a date or time is read as {text}; format its cell as text to keep its form"
                    ),
                );
                text
            }
            Data::Bool(truth) => truth.to_string().to_uppercase(),
            Data::Error(_) => String::new(),
            value => value.to_string(),
        };
        // Any number of cells can share one long string.
        bytes += text.len() as u64;
        if bytes > limits::FILE_BYTES {
            return Err(limits::too_large(limits::FILE_BYTES).at("the text of the cells"));
        }
        if column < COLUMNS && !text.trim().is_empty() {
            let cells = lines.entry(line).or_default();
            cells.resize(cells.len().max(column + 1), String::new());
            cells[column] = text;
            check_count(lines.len())?;
        }
    }
    let mut previous = None;
    let row = |(line, cells)| {
        let follows_blank = previous.replace(line).is_some_and(|last| last + 1 < line);
        ListRow::new(line, cells, None, follows_blank)
    };
    Ok(lines.into_iter().filter_map(row).collect())
}

fn date_text(date: ExcelDateTime) -> String {
    let (year, month, day, hour, minute, ..) = date.to_ymd_hms_milli();
    match date.as_f64() {
        0.0..1.0 => format!("{hour}:{minute:02}"),
        // The crate knows no day before 1900, as Excel doesn't, but other programs write them.
        days @ ..0.0 => (jiff::Span::new().try_days(days as i64))
            .and_then(|span| jiff::civil::date(1899, 12, 30).checked_add(span))
            .map_or_else(|_| days.to_string(), |date| date.to_string()),
        _ => format!("{year}-{month:02}-{day:02}"),
    }
}

/// Unpacks each part once, because the sizes that a ZIP declares can lie.
fn check_unpacked_size(bytes: &[u8]) -> Result<()> {
    let mut zip = files::zip::open(bytes).map_err(|error| error.with_hint(SAVE_AGAIN))?;
    let (mut total, mut largest_picture, mut placings) = (0, 0, 0);
    for index in 0..zip.len() {
        let name = zip
            .name_for_index(index)
            .and_then(|name| name.ok())
            .unwrap_or_default()
            .to_lowercase();
        let most_tags = match name.rsplit(['/', '\\']).next() {
            Some("styles.xml") => MOST_STYLE_TAGS,
            _ if name.contains("worksheets") && !name.ends_with("strings.xml") => usize::MAX,
            _ => MOST_TAGS,
        };
        let part = files::zip::unpack(&mut zip, index).map_err(|error| error.at(&name))?;
        total += part.len() as u64;
        if total > limits::FILE_BYTES {
            return Err(limits::too_large(limits::FILE_BYTES).at("the unpacked workbook"));
        }
        // The reader copies a picture for each place that shows it.
        match name.contains("media") {
            true => largest_picture = largest_picture.max(part.len() as u64),
            false => {
                placings += [":embed=", " vm="]
                    .map(|mark| memchr::memmem::find_iter(&part, mark).count() as u64)
                    .iter()
                    .sum::<u64>()
            }
        }
        if largest_picture * placings > 4 * limits::FILE_BYTES {
            return Err(limits::too_large(limits::FILE_BYTES).at("the workbook's pictures"));
        }
        if memchr::memchr_iter(b'<', &part).count() > most_tags {
            let cause = format!("has more XML tags than the limit of {most_tags}");
            return Err(Error::input(cause).at(name));
        }
    }
    Ok(())
}

fn unreadable(cause: impl Display) -> Error {
    Error::input(format!("this is not a readable .xlsx workbook ({cause})")).with_hint(SAVE_AGAIN)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn dates_on_both_sides_of_1900_and_times_are_told() {
        for (serial, text) in [
            (45_292.0, "2024-01-01"),
            (-42_486.0, "1783-09-03"),
            (0.5, "12:00"),
        ] {
            let date = ExcelDateTime::new(serial, calamine::ExcelDateTimeType::DateTime, false);
            assert_eq!(date_text(date), text);
        }
    }
}
