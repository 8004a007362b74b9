//! The `<grid>` and its cells.

use super::BARS;
use super::xml::Element;
use crate::error::{Error, Result, excerpt};
use crate::formats::budget::{Budget, check_size};
use crate::formats::decoration;
use crate::limits;
use crate::puzzle::{Corner, Grid, Position, PuzzleBuilder, Square, clean_label};

/// The rows and columns that a grid declares.
pub fn size(grid: &Element<'_>) -> Result<(usize, usize)> {
    let side = |name| {
        let side = grid.attribute(name).and_then(|side| side.parse().ok());
        side.ok_or_else(|| Error::input(format!("the grid's {name} is missing or no number")))
    };
    let (rows, cols) = (side("height")?, side("width")?);
    limits::check_grid(rows, cols).map(|()| (rows, cols))
}

pub fn read(grid: &Element<'_>) -> Result<PuzzleBuilder> {
    let declared = size(grid)?;
    let mut budget = Budget::new();
    let mut cells = Vec::new();
    let (mut rows, mut cols) = declared;
    for cell in grid.all("cell") {
        let places = squares(cell, &mut budget).map_err(|error| error.at_line(cell.line))?;
        for &(row, col) in &places {
            (rows, cols) = (rows.max(row + 1), cols.max(col + 1));
        }
        cells.push((cell, places));
    }
    if cells.is_empty() {
        return Err(Error::input("the grid has no cells").at_line(grid.line));
    }
    let mut builder = PuzzleBuilder::from_grid(Grid::new(rows, cols)?);
    builder.grid.squares_mut().fill(Square::void());
    if (rows, cols) != declared {
        builder.warn(format!(
            "the grid says it has {} rows by {} columns, but its cells fill {rows} by {cols}",
            declared.0, declared.1
        ));
    }
    for (cell, places) in cells {
        let square = square(cell, &mut builder).map_err(|error| error.at_line(cell.line))?;
        // A cell that covers several squares is a panel, whose content is shown once.
        for &at in places.iter().skip(1) {
            builder.warn_once("a cell that covers several squares prints in the first of them");
            builder.grid[at] = Square {
                kind: square.kind,
                color: square.color,
                ..Square::default()
            };
        }
        builder.grid[places[0]] = square;
        for (_, side) in BARS.into_iter().filter(|(name, _)| cell.is_set(name)) {
            builder.grid.add_bar(places[0], side);
        }
    }
    Ok(builder)
}

/// The squares that an element's `x` and `y` name, each a number or a range in either order.
pub fn squares(element: &Element<'_>, budget: &mut Budget) -> Result<Vec<Position>> {
    let (cols, rows) = (range(element, "x")?, range(element, "y")?);
    budget.spend_squares(rows.len() * cols.len())?;
    Ok(rows
        .iter()
        .flat_map(|&row| cols.iter().map(move |&col| (row, col)))
        .collect())
}

fn range(element: &Element<'_>, name: &str) -> Result<Vec<usize>> {
    let text = element.attribute(name).unwrap_or_default();
    let (first, last) = text.split_once('-').unwrap_or((&text, &text));
    let index = |number: &str| number.trim().parse::<usize>().ok()?.checked_sub(1);
    match (index(first), index(last)) {
        (Some(first), Some(last)) if first.max(last) < limits::GRID_SIDE => {
            Ok(match first <= last {
                true => (first..=last).collect(),
                false => (last..=first).rev().collect(),
            })
        }
        _ => Err(Error::input(format!(
            "{name}={} is not a number or range from 1 to the limit of {}",
            excerpt(&text),
            limits::GRID_SIDE
        ))),
    }
}

fn square(cell: &Element<'_>, builder: &mut PuzzleBuilder) -> Result<Square> {
    let text = |name| cell.attribute(name).unwrap_or_default();
    let (answer, state, number) = (text("solution"), text("solve-state"), text("number"));
    let mark = text("top-right-number");
    let longest = [&answer, &state, &number, &mark]
        .map(|text| text.len())
        .into_iter()
        .max();
    check_size(
        "a label or answer",
        longest.unwrap_or(0),
        limits::CLUE_CHARS,
    )?;
    let kind = text("type").to_ascii_lowercase();
    let shown = if state.is_empty() { &answer } else { &state };
    let mut square = match kind.as_str() {
        "block" => Square::block(),
        "void" => Square::void(),
        "clue" if shown.is_empty() || cell.child("clue").is_some() => Square::block(),
        "clue" => Square::light(if answer.is_empty() { shown } else { &answer }).with_given(shown),
        _ if cell.is_set("hint") => Square::light(&answer).with_given(shown),
        _ => Square::light(&answer),
    };
    if square.is_light() {
        square.label = clean_label(&number).filter(|_| !cell.is_set("hide-number"));
        square.circled = decoration::is_circled(&text("background-shape"), builder);
        if square.given.is_none() {
            square.save(&state, cell.is_set("pencil"));
        }
    }
    square
        .marks
        .extend(clean_label(&mark).map(|mark| (Corner::TopRight, mark)));
    square.color = decoration::color(&text("background-color"), builder);
    square.text_color = decoration::color(&text("foreground-color"), builder);
    if let Some(picture) = cell.child("background-picture") {
        square.picture = match picture.child("encoded-image") {
            Some(data) => decoration::picture_from_base64(data.content, builder),
            None => {
                builder.warn_once(decoration::NEVER_FETCHED);
                None
            }
        };
    }
    if cell.child("arrow").is_some() {
        builder.warn_once("arrows in squares can't be drawn");
    }
    Ok(square)
}
