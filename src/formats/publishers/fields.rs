//! What the publishers' formats have in common.

use crate::error::{Error, Result, counted};
use crate::formats::budget::check_size;
use crate::formats::html;
use crate::formats::tree::Json;
use crate::limits;
use crate::puzzle::{Clue, PuzzleBuilder, Square, StyledText, TextField};

/// The object that has `key`: the root, or one inside it, as when a page's whole data was saved.
pub fn holder<'j, 'a>(root: &'j Json<'a>, key: &str) -> Result<&'j Json<'a>> {
    root.holder_of(key)
        .ok_or_else(|| Error::input(format!("there is no \"{key}\"")))
}

/// A grid of the size that `size` gives under the keys for its rows and columns.
pub fn sized(size: Option<&Json<'_>>, keys: [&str; 2]) -> Result<PuzzleBuilder> {
    match keys.map(|key| size?.get(key)?.index()) {
        [Some(rows), Some(cols)] => PuzzleBuilder::new(rows, cols),
        _ => Err(Error::input("the size of the grid is missing or no number")),
    }
}

/// Refuses a flat list of squares that doesn't fill the grid: there is no telling where rows end.
pub fn check_fills(squares: &[Json<'_>], builder: &PuzzleBuilder) -> Result<()> {
    let (rows, cols) = (builder.grid.rows(), builder.grid.cols());
    match squares.len() == rows * cols {
        true => Ok(()),
        false => Err(Error::input(format!(
            "the grid has {}, but its size is {rows} x {cols}",
            counted(squares.len(), "square")
        ))
        .with_hint("download or save it again")),
    }
}

pub fn light(answer: &str) -> Result<Square> {
    check_size("an answer", answer.len(), limits::CLUE_CHARS)?;
    Ok(Square::light(&html::unescape(answer)))
}

pub fn text(object: &Json<'_>, key: &str, builder: &mut PuzzleBuilder) -> Result<StyledText> {
    let source = object.text_of(key).unwrap_or_default();
    html::read(&source, "the text", limits::NOTE_CHARS, builder).map_err(|error| error.at(key))
}

pub fn read_texts(
    object: &Json<'_>,
    fields: &[(&str, TextField)],
    builder: &mut PuzzleBuilder,
) -> Result<()> {
    for &(key, field) in fields {
        *builder.details.text_mut(field) = text(object, key, builder)?;
    }
    Ok(())
}

pub fn clue(label: &str, source: &str, builder: &mut PuzzleBuilder) -> Result<Clue> {
    check_size("a label", label.len(), limits::CLUE_CHARS)?;
    Ok(Clue::styled(
        label,
        html::read(source, "a clue", limits::CLUE_CHARS, builder)?,
    ))
}

/// Keeps a date that is given in milliseconds since 1970.
pub fn set_day(time: Option<&Json<'_>>, builder: &mut PuzzleBuilder) {
    const DAY: usize = 24 * 60 * 60 * 1000;
    // A puzzle that comes out at midnight in summer time has a time late on the day before.
    let days = time
        .and_then(Json::index)
        .filter(|&count| count > 0)
        .map(|count| count.saturating_add(DAY / 24) / DAY);
    let span = days.and_then(|days| jiff::Span::new().try_days(days as i64).ok());
    builder.details.date =
        span.and_then(|span| jiff::civil::date(1970, 1, 1).checked_add(span).ok());
}
