//! The `puzzle` and `solution` arrays.

use std::borrow::Cow;

use super::style::Styles;
use crate::error::{Error, Result};
use crate::formats::budget::check_size;
use crate::formats::decoration::hide_letters;
use crate::formats::tree::Json;
use crate::limits;
use crate::puzzle::{Position, PuzzleBuilder, Square, SquareKind};

/// What the file writes for a block, and for a square with nothing in it.
struct Markers<'a> {
    block: Cow<'a, str>,
    empty: Cow<'a, str>,
}

pub fn read(root: &Json<'_>) -> Result<PuzzleBuilder> {
    let (cells, solution) = (rows(root, "puzzle")?, rows(root, "solution")?);
    let mut builder = sized(root, cells, solution)?;
    let markers = Markers {
        block: root
            .text_of("block")
            .filter(|text| !text.is_empty())
            .unwrap_or("#".into()),
        empty: root.text_of("empty").unwrap_or("0".into()),
    };
    let mut styles = Styles::of(root);
    let mut hidden_blocks_are_labelled = false;
    for at @ (row, col) in builder.grid.positions() {
        let (cell, answer) = (cell_at(cells, at), cell_at(solution, at));
        let place = |error: Error| error.at(format_args!("row {}, column {}", row + 1, col + 1));
        let square = square(cell, answer, &markers).map_err(place)?;
        builder.grid[at] = square;
        let square = &mut builder.grid[at];
        if square.is_light()
            && answer
                .and_then(value)
                .is_some_and(|text| text == markers.block)
        {
            hidden_blocks_are_labelled |= square.label.is_some();
            *square = Square::block();
        }
        if let Some(style) = cell.and_then(|cell| cell.get("style")) {
            styles
                .apply(style, at, false, &mut builder)
                .map_err(place)?;
        }
    }
    // Those labels belong to the empty lattice that a solver starts from.
    if hidden_blocks_are_labelled {
        builder
            .grid
            .squares_mut()
            .iter_mut()
            .for_each(|square| square.label = None);
    }
    let mut hidden_letters = Vec::new();
    for at in builder.grid.positions() {
        let answer = cell_at(solution, at);
        if let Some(style) = answer.and_then(|answer| answer.get("style")) {
            styles.apply(style, at, true, &mut builder)?;
        }
        let letter = answer
            .and_then(value)
            .filter(|text| *text != markers.block && *text != markers.empty);
        if let Some(letter) = letter.filter(|_| !builder.grid.is_light(at)) {
            check_size("an answer", letter.len(), limits::CLUE_CHARS)?;
            hidden_letters.push((at, Square::light(&letter)));
        }
    }
    hide_letters(hidden_letters, &mut builder.grid);
    read_answers(solution, &markers, &mut builder)?;
    read_saved(root.items_of("saved"), &markers, &mut builder)?;
    Ok(builder)
}

fn read_saved(
    saved: &[Json<'_>],
    markers: &Markers<'_>,
    builder: &mut PuzzleBuilder,
) -> Result<()> {
    for at in builder.grid.positions() {
        let square = &mut builder.grid[at];
        let text = cell_at(saved, at).and_then(value).unwrap_or_default();
        check_size("a saved letter", text.len(), limits::CLUE_CHARS)?;
        let is_blank = text == markers.empty
            || text == markers.block
            || text == "0" && square.answer() != Some("0");
        if square.is_light() && !is_blank && square.given() != Some(&text) {
            square.save(&text, false);
        }
    }
    Ok(())
}

fn rows<'a>(root: &'a Json<'a>, key: &str) -> Result<&'a [Json<'a>]> {
    let rows = root.items_of(key);
    let is_list = |row: &Json<'_>| matches!(row, Json::List(_));
    if root.has(key) && (rows.is_empty() || !rows.iter().all(is_list)) {
        return Err(Error::input("this is not a list of rows, each a list of squares").at(key));
    }
    Ok(rows)
}

fn cell_at<'a>(rows: &'a [Json<'a>], (row, col): Position) -> Option<&'a Json<'a>> {
    rows.get(row)?.items().get(col)
}

/// A grid that holds every square that the file has, whatever size it declares.
fn sized(root: &Json<'_>, cells: &[Json<'_>], solution: &[Json<'_>]) -> Result<PuzzleBuilder> {
    let declared = root
        .get("dimensions")
        .and_then(|size| Some((size.get("height")?.index()?, size.get("width")?.index()?)));
    if let Some((rows, cols)) = declared.filter(|&(rows, cols)| rows > 0 && cols > 0) {
        limits::check_grid(rows, cols).map_err(|error| error.at("dimensions"))?;
    }
    let widths = cells.iter().chain(solution).map(|row| row.items().len());
    let (rows, cols) = (cells.len().max(solution.len()), widths.max().unwrap_or(0));
    let mut builder = PuzzleBuilder::new(rows, cols).map_err(|error| error.at("puzzle"))?;
    if let Some((height, width)) = declared.filter(|&size| size != (rows, cols)) {
        builder.warn(format!(
            "the dimensions say {height} rows by {width} columns, but the grid is {rows} by {cols} \
             and is read as it stands"
        ));
    }
    for (key, array) in [("puzzle", cells), ("solution", solution)] {
        let is_short = |row: &usize| array.get(*row).is_none_or(|row| row.items().len() < cols);
        if let Some(row) = (0..rows).find(is_short).filter(|_| !array.is_empty()) {
            builder.warn(format!(
                "\"{key}\" is short of squares from row {}",
                row + 1
            ));
        }
    }
    Ok(builder)
}

/// A square without its answer or style.
fn square(
    cell: Option<&Json<'_>>,
    answer: Option<&Json<'_>>,
    markers: &Markers<'_>,
) -> Result<Square> {
    let Some(cell) = cell else {
        let is_void = matches!(answer, None | Some(Json::Null));
        return Ok(if is_void {
            Square::void()
        } else {
            Square::default()
        });
    };
    let content = cell.get("cell").unwrap_or(cell);
    let label = content.text().unwrap_or_default();
    let given = cell.text_of("value").unwrap_or_default();
    check_size(
        "a label or answer",
        label.len().max(given.len()),
        limits::CLUE_CHARS,
    )?;
    let mut square = Square::default();
    // Files made from .puz may keep its full stops without saying so.
    let is_full_stop =
        label == "." && markers.empty != "." && answer.and_then(value) == Some(".".into());
    match content {
        Json::Null => square.kind = SquareKind::Void,
        _ if label == markers.block || is_full_stop => square.kind = SquareKind::Block,
        Json::Number(0.0) => {}
        _ if label == markers.empty => {}
        _ => square = square.with_label(&label),
    }
    match given == markers.block || given == markers.empty {
        true => Ok(square),
        false => Ok(square.with_given(&given)),
    }
}

/// A solution square's value, or the first of those that it accepts.
fn value<'a>(answer: &'a Json<'a>) -> Option<Cow<'a, str>> {
    match answer {
        Json::List(options) => value(options.first()?),
        Json::Object(_) => match ["value", "Across", "Down"].map(|key| value(answer.get(key)?)) {
            [None, Some(across), Some(down)] if across != down => {
                Some(format!("{across}/{down}").into())
            }
            [value, across, down] => value.or(across).or(down),
        },
        _ => answer.text(),
    }
}

fn read_answers(
    solution: &[Json<'_>],
    markers: &Markers<'_>,
    builder: &mut PuzzleBuilder,
) -> Result<()> {
    let lights = builder.grid.iter().filter(|(_, square)| square.is_light());
    let cells: Vec<_> = lights
        .filter_map(|(at, _)| Some((at, cell_at(solution, at)?)))
        .collect();
    let values = || {
        cells
            .iter()
            .filter_map(|&(at, cell)| Some((at, cell, value(cell)?)))
    };
    let is_blank = |text: &str| text == "0" || text == markers.empty || text.trim().is_empty();
    let filled = || values().filter(|(_, _, text)| !is_blank(text));
    let repeats_labels = filled().all(|(at, _, text)| builder.grid[at].label() == Some(&text));
    if repeats_labels && filled().any(|(_, _, text)| text.parse::<usize>().is_ok()) {
        builder.warn("there is no solution: the file has the squares' numbers in its place");
        return Ok(());
    }
    // A zero usually means "empty", but is a digit among other answers, as in 007.
    let has_digits = filled().any(|(_, _, text)| text.parse::<usize>().is_ok());
    let zeros = values().filter(|(_, _, text)| text == "0").count();
    let zero_may_be_digit = markers.empty != "0" || zeros * 4 < cells.len();
    for (at, cell, text) in values() {
        check_size("an answer", text.len(), limits::CLUE_CHARS)?;
        let is_digit = zero_may_be_digit && (has_digits || !matches!(cell, Json::Number(_)));
        if !is_blank(&text) || text == "0" && is_digit {
            builder.grid[at].answer = Square::light(&text).answer;
        }
        if text == markers.empty && builder.grid[at].answer.is_some() && !has_digits {
            builder.warn_once("\"0\" in the solution is read as a digit, not as an empty square");
        }
        if cell.items().len() > 1 {
            builder.warn_once("some squares accept several answers; the solution shows the first");
        }
    }
    Ok(())
}
