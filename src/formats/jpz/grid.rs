//! The `<grid>` and its cells.

use super::BARS;
use crate::error::{Error, Result, excerpt};
use crate::formats::budget::{Budget, check_size};
use crate::formats::decoration;
use crate::formats::xml::Element;
use crate::limits;
use crate::puzzle::{Color, Corner, Grid, Position, PuzzleBuilder, Square, clean_label};

const MARKS: [(&str, Corner); 4] = [
    ("top-left-number", Corner::TopLeft),
    ("top-right-number", Corner::TopRight),
    ("bottom-left-number", Corner::BottomLeft),
    ("bottom-right-number", Corner::BottomRight),
];
/// A cell's other attributes that are read, or that only record how a solver got on.
const ATTRIBUTES: [&str; 18] = [
    "x",
    "y",
    "type",
    "solution",
    "number",
    "hide-number",
    "hint",
    "background-shape",
    "background-color",
    "foreground-color",
    "solve-state",
    "solve-status",
    "pencil",
    "checked",
    "revealed",
    "incorrect",
    "correct",
    "flags",
];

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
    let block_color = read_look(grid, &mut builder);
    let (mut hidden_letters, mut panels) = (Vec::new(), Vec::new());
    for (cell, places) in cells {
        let mut square = square(cell, &mut builder).map_err(|error| error.at_line(cell.line))?;
        square.color = square.color.or(block_color.filter(|_| square.is_block()));
        if let Some(letter) = cell.attribute("solution").filter(|_| !square.is_light()) {
            hidden_letters.push((places[0], Square::light(&letter)));
        }
        // A cell that covers several squares is a panel, whose content is shown once.
        let ends = (places.iter().min(), places.iter().max());
        if let (Some(&first), Some(&last)) = ends
            && first != last
        {
            let span = (last.0 + 1 - first.0, last.1 + 1 - first.1);
            panels.extend(square.picture.take().map(|picture| (first, span, picture)));
            if square.answer.is_some() || square.given.is_some() {
                builder.warn_once("a cell that covers several squares prints in the first of them");
            }
        }
        for &at in places.iter().skip(1) {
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
    // Other cells may give the squares under a picture their letters.
    for (at, (rows, cols), picture) in panels {
        builder.grid[at] = builder.grid[at]
            .clone()
            .with_picture(picture)
            .with_picture_span(rows, cols);
    }
    decoration::hide_letters(hidden_letters, &mut builder.grid);
    Ok(builder)
}

/// The colour that `<grid-look>` gives the blocks. Its sizes and its other colours are the page's to choose.
fn read_look(grid: &Element<'_>, builder: &mut PuzzleBuilder) -> Option<Color> {
    let look = grid.child("grid-look")?;
    if look
        .attribute("numbering-scheme")
        .is_some_and(|scheme| scheme.to_lowercase().contains("row"))
    {
        builder.warn("the numbers of rows and columns can't be drawn around the grid");
    }
    decoration::color(&look.attribute("block-color")?, builder)
        .filter(|&color| color != Color::BLACK)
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
    let text = |name: &str| cell.attribute(name).unwrap_or_default();
    let (answer, state, number) = (text("solution"), text("solve-state"), text("number"));
    let longest = [&answer, &state, &number]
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
        "block" if cell.is_set("hint") => Square::block().with_given(shown),
        "block" => Square::block(),
        "void" => Square::void(),
        "clue" if shown.is_empty() || cell.child("clue").is_some() => Square::block(),
        "clue" => Square::light(if answer.is_empty() { shown } else { &answer }).with_given(shown),
        _ if cell.is_set("hint") => Square::light(&answer).with_given(shown),
        _ => Square::light(&answer),
    };
    square.label = clean_label(&number)
        .filter(|number| !cell.is_set("hide-number") && (square.is_light() || number != "0"));
    if square.is_light() {
        square.circled = decoration::is_circled(&text("background-shape"), builder);
        if square.given.is_none() {
            let status = text("solve-status");
            square.save(&state, cell.is_set("pencil") || status == "pencil");
            square.set_revealed(cell.is_set("revealed") || status == "revealed");
        }
    }
    square.marks = MARKS
        .iter()
        .filter_map(|&(name, corner)| Some((corner, clean_label(&text(name))?)))
        .collect();
    let known = || {
        ATTRIBUTES
            .into_iter()
            .chain(MARKS.map(|(name, _)| name))
            .chain(BARS.map(|(name, _)| name))
    };
    for name in cell.attribute_names().into_iter().take(known().count() * 2) {
        // A name with a prefix is one program's own.
        if !known().any(|known| known == name)
            && !name.contains(':')
            && !matches!(&*text(name), "" | "false" | "0")
        {
            builder.warn_once(format!(
                "the attribute {} of a square can't be drawn",
                excerpt(name)
            ));
        }
    }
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

    Ok(square)
}
