//! Rows from a workbook: `.xlsx`, `.ods` or `.xls`.

use std::collections::BTreeMap;
use std::fmt::Display;
use std::io::Cursor;

use calamine::{Data, ExcelDateTime, Ods, Reader, SheetType, SheetVisible, Sheets, Xls, Xlsx};

use super::contents::{SAVE_AGAIN, not_a_list};
use super::workbook_xml::{self, HiddenRows};
use super::{Contents, ListRow};
use crate::error::{Error, Result, Warning, counted, excerpt};
use crate::files::{self, OtherKind};
use crate::limits;

/// Cells further right than this hold no part of a list.
const COLUMNS: usize = 64;
/// The sheets that are searched for one that is not empty. Each may name the same large part.
const SHEETS: usize = 8;
/// More dates than this are a column of dates, and no accident.
const DATE_WARNINGS: usize = 10;
/// What a cell costs beside its text.
const CELL_BYTES: usize = 24;

type Workbook<'a> = Sheets<Cursor<&'a [u8]>>;

pub(super) fn read_xls(bytes: &[u8]) -> Result<Contents> {
    let book = Xls::new(Cursor::new(bytes))
        .map_err(|error| not_a_list(OtherKind::OldOffice.name()).with_source(error))?;
    read(Sheets::Xls(book), &HiddenRows::new())
}

pub(super) fn read_zipped(bytes: &[u8]) -> Result<Contents> {
    let mut zip = files::zip::open(bytes).map_err(|error| error.with_hint(SAVE_AGAIN))?;
    let has = |start: &str| {
        zip.file_names()
            .flatten()
            .any(|name| name.starts_with(start))
    };
    for (part, kind) in [
        ("word/", "a Word document (.docx)"),
        ("ppt/", "a PowerPoint presentation"),
        ("Index/", "a Numbers or Pages document (.numbers, .pages)"),
        (
            "Index.zip",
            "a Numbers or Pages document (.numbers, .pages)",
        ),
        ("collection.anki", "an Anki package (.apkg)"),
    ] {
        if has(part) {
            return Err(not_a_list(kind));
        }
    }
    let is_open_document = has("content.xml");
    workbook_xml::check_unpacked_size(&mut zip)?;
    if is_open_document {
        let hidden = workbook_xml::check_ods(&mut zip)?;
        read(
            Sheets::Ods(Ods::new(Cursor::new(bytes)).map_err(unreadable)?),
            &hidden,
        )
    } else {
        let book = Xlsx::new(Cursor::new(bytes)).map_err(unreadable)?;
        read(
            Sheets::Xlsx(book),
            &workbook_xml::hidden_in_xlsx(&mut zip, SHEETS),
        )
    }
}

/// The first visible sheet that has any rows.
fn read(mut book: Workbook<'_>, hidden: &HiddenRows) -> Result<Contents> {
    let sheets = book.sheets_metadata().iter();
    let visible = sheets.filter(|sheet| {
        sheet.visible == SheetVisible::Visible && sheet.typ == SheetType::WorkSheet
    });
    let names: Vec<String> = visible
        .map(|sheet| sheet.name.clone())
        .take(SHEETS)
        .collect();
    for (index, name) in names.iter().enumerate() {
        let mut contents = sheet(&mut book, name)?;
        if contents.rows.is_empty() {
            continue;
        }
        let is_empty =
            |other: &String| sheet(&mut book, other).is_ok_and(|other| other.rows.is_empty());
        if !names[index + 1..].iter().all(is_empty) {
            contents.warnings.push(Warning::new(format!(
                "of the workbook's sheets, only {} is read",
                excerpt(name)
            )));
        }
        let is_hidden = |line: usize| hidden.get(name).is_some_and(|lines| lines.contains(&line));
        let count = contents.rows.len();
        contents.rows.retain(|row| !is_hidden(row.line));
        if count > contents.rows.len() {
            let rows = counted(count - contents.rows.len(), "hidden row");
            contents
                .warnings
                .push(Warning::new(format!("left out {rows}")));
        }
        let pictures = match &book {
            Sheets::Xlsx(book) => book.pictures_with_metadata(),
            _ => Vec::new(),
        };
        for picture in pictures
            .into_iter()
            .filter(|picture| picture.sheet_name == *name)
        {
            let line = picture.row as usize + 1;
            if !is_hidden(line) && contents.pictures.insert(line, picture.data).is_some() {
                let doubt =
                    Warning::new("of the pictures that start in this row, only the last is used");
                contents.warnings.push(doubt.at_line(line));
            }
        }
        // Text pasted into the first column still has its separators.
        if contents.rows.iter().all(|row| row.cells.len() == 1) {
            let (mut text, mut line) = (String::new(), 1);
            for row in contents.rows.drain(..) {
                text.extend(std::iter::repeat_n(
                    '\n',
                    row.line - std::mem::replace(&mut line, row.line),
                ));
                text += &row.cell(0).replace(['\n', '\r'], " ");
            }
            contents.text = Contents::of_text(text).text;
        }
        return Ok(contents);
    }
    Ok(Contents::default())
}

fn sheet(book: &mut Workbook<'_>, name: &str) -> Result<Contents> {
    const LAST_ROW: usize = 1 << 20;
    let mut lines: BTreeMap<usize, Vec<_>> = BTreeMap::new();
    let (mut bytes, mut warnings) = (0, Vec::new());
    let mut add = |row: usize, column: usize, value: &Data| {
        if column >= COLUMNS || row >= LAST_ROW {
            return Ok(());
        }
        let text = match value {
            Data::DateTime(date) => date_text(*date),
            Data::Bool(truth) => truth.to_string().to_uppercase(),
            Data::Error(_) => String::new(),
            value => value.to_string(),
        };
        if matches!(
            value,
            Data::DateTime(_) | Data::DateTimeIso(_) | Data::DurationIso(_)
        ) && warnings.len() < DATE_WARNINGS
        {
            let doubt = format!(
                "a date or time is read as {text}; format its cell as text to keep its form"
            );
            warnings.push(Warning::new(doubt).at_line(row + 1));
        }
        if !text.trim().is_empty() {
            let cells = lines.entry(row + 1).or_default();
            // Any number of cells can share one long string.
            bytes += text.len() + CELL_BYTES * (column + 1).saturating_sub(cells.len());
            cells.resize(cells.len().max(column + 1), "".into());
            cells[column] = text.into();
        }
        match bytes as u64 > limits::FILE_BYTES {
            true => Err(limits::too_large(limits::FILE_BYTES).at("the text of the cells")),
            false => Ok(()),
        }
    };
    if let Sheets::Xlsx(book) = book {
        // A range would take memory for every cell between two far corners.
        let mut reader = book.worksheet_cells_reader(name).map_err(unreadable)?;
        while let Some(cell) = reader.next_cell().map_err(unreadable)? {
            let (row, column) = cell.get_position();
            add(
                row as usize,
                column as usize,
                &cell.get_value().clone().into(),
            )?;
        }
    } else {
        let range = book.worksheet_range(name).map_err(unreadable)?;
        let (top, left) = range.start().unwrap_or_default();
        for (row, column, value) in range.used_cells() {
            add(top as usize + row, left as usize + column, value)?;
        }
    }
    let mut previous = None;
    let row = |(line, cells)| {
        let follows_blank = previous.replace(line).is_some_and(|last| last + 1 < line);
        Some(ListRow {
            follows_blank,
            ..ListRow::new(line, cells)?
        })
    };
    let rows = lines.into_iter().filter_map(row).collect();
    Ok(Contents {
        rows,
        warnings,
        ..Contents::default()
    })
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

fn unreadable(cause: impl Display) -> Error {
    Error::input(format!("this is not a readable workbook ({cause})")).with_hint(SAVE_AGAIN)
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
