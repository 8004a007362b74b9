//! The rows under `exolve-grid`: a letter for each square, then its decorators.

use std::collections::HashSet;

use unicode_segmentation::UnicodeSegmentation;

use super::sections::{ExolveSection, ExolveSections};
use crate::error::{Error, Result, counted, excerpt};
use crate::formats::budget::{check_size, grid_too_large};
use crate::formats::html;
use crate::limits;
use crate::puzzle::{Grid, Position, PuzzleBuilder, Side, Square};

const DECORATORS: &str = "|_+@*!~";

pub struct ExolveGrid {
    pub builder: PuzzleBuilder,
    /// The squares that the numbering passes over.
    pub unnumbered: HashSet<Position>,
    /// Some blocks are hidden and there is no solution to show them, so no word is known.
    pub hides_words: bool,
}

#[derive(Default)]
struct ExolveCell {
    text: String,
    /// It followed `&`, so it has no special meaning.
    is_literal: bool,
    decorators: String,
}

/// The squares of a row. With `are_spaced`, letters that touch share a square.
fn cells(row: &str, are_spaced: bool) -> Vec<ExolveCell> {
    let mut cells: Vec<ExolveCell> = Vec::new();
    let mut is_open = false;
    let mut symbols = row.graphemes(true);
    while let Some(symbol) = symbols.next().filter(|_| cells.len() <= limits::GRID_SIDE) {
        let was_open = std::mem::take(&mut is_open);
        match (symbol, cells.last_mut()) {
            _ if symbol.trim().is_empty() => {}
            (_, Some(cell)) if DECORATORS.contains(symbol) => cell.decorators.push_str(symbol),
            // Brackets name a shape or a drawing, whose own section gets the warning.
            ("{", Some(_)) => _ = symbols.find(|&inside| inside == "}"),
            ("[", Some(_)) => _ = symbols.find(|&inside| inside == "]"),
            (_, last) => {
                let escaped = (symbol == "&").then(|| symbols.next()).flatten();
                is_open = are_spaced && symbol != ".";
                match last.filter(|_| was_open && is_open) {
                    Some(cell) => cell.text.push_str(escaped.unwrap_or(symbol)),
                    None => cells.push(ExolveCell {
                        text: escaped.unwrap_or(symbol).into(),
                        is_literal: escaped.is_some(),
                        ..ExolveCell::default()
                    }),
                }
            }
        }
    }
    cells
}

fn side(sections: &ExolveSections<'_>, name: &'static str) -> Result<Option<usize>> {
    let read = |section: &ExolveSection<'_>| {
        let error = || {
            Error::input(format!(
                "the {name} {} is no number",
                excerpt(section.value)
            ))
        };
        section
            .value
            .parse()
            .map_err(|_| error().at_line(section.line))
    };
    sections.get(name).map(read).transpose()
}

fn rows(sections: &ExolveSections<'_>) -> Result<Vec<Vec<ExolveCell>>> {
    let section = sections
        .get("grid")
        .ok_or_else(|| Error::input("there is no exolve-grid"))?;
    let (height, mut width) = (side(sections, "height")?, side(sections, "width")?);
    limits::check_grid(height.unwrap_or(1), width.unwrap_or(1))?;
    let count = section.lines.len();
    if count > limits::GRID_SIDE {
        return Err(grid_too_large().at_line(section.line));
    }
    if let Some(height) = height.filter(|&height| height != count) {
        let cause = format!(
            "the grid has {}, but exolve-height says {height}",
            counted(count, "row")
        );
        return Err(Error::input(cause)
            .at_line(section.line)
            .with_hint("mend one or the other"));
    }
    let has_rebuses = sections.has_option("rebus-cells");
    let may_be_spaced = has_rebuses || sections.get("language").is_some();
    let mut rows = Vec::new();
    for &(line, text) in &section.lines {
        check_size("the row", text.len(), limits::NOTE_CHARS).map_err(|e| e.at_line(line))?;
        let text = html::unescape(text);
        let mut row = cells(&text, has_rebuses && width.is_none());
        if may_be_spaced && width.is_some_and(|width| width != row.len()) {
            row = cells(&text, true);
        }
        let wanted = *width.get_or_insert(row.len());
        if row.len() > limits::GRID_SIDE {
            return Err(grid_too_large().at_line(line));
        }
        if row.len() != wanted {
            let cause = format!(
                "the row has {}, but the grid is {wanted} wide",
                counted(row.len(), "square")
            );
            return Err(Error::input(cause)
                .at_line(line)
                .with_hint("mend the row or exolve-width"));
        }
        rows.push(row);
    }
    Ok(rows)
}

pub fn read(sections: &ExolveSections<'_>) -> Result<ExolveGrid> {
    let rows = rows(sections)?;
    let mut grid = Grid::new(rows.len(), rows.first().map_or(0, Vec::len))?;
    let cells = || rows.iter().flatten();
    let allows_zero = |option: &str| {
        option == "allow-digits"
            || option
                .strip_prefix("allow-chars:")
                .is_some_and(|all| all.contains('0'))
    };
    let zero_is_digit = sections.words("option").any(allows_zero)
        && cells()
            .any(|cell| !matches!(&*cell.text, "0" | "." | "?") && !cell.decorators.contains('!'));
    let mut unnumbered = HashSet::new();
    for (at, cell) in grid.positions().zip(cells()) {
        let has = |decorators: &[char]| cell.decorators.contains(decorators);
        let mut square = match &*cell.text {
            text if cell.is_literal => Square::light(text),
            "." => Square::block(),
            "?" => Square::default(),
            "0" if !zero_is_digit => Square::default(),
            text => Square::light(text),
        };
        square.circled = has(&['@']) && square.is_light();
        square.given = square.answer.clone().filter(|_| has(&['!']));
        grid[at] = square;
        for (decorator, side) in [('|', Side::Right), ('_', Side::Bottom)] {
            if has(&[decorator, '+']) {
                grid.add_bar(at, side);
            }
        }
        unnumbered.extend(has(&['~']).then_some(at));
    }
    let hidden = || cells().filter(|cell| cell.decorators.contains('*'));
    let hides_words = hidden().any(|cell| cell.text == "0" && !zero_is_digit);
    let mut builder = PuzzleBuilder::from_grid(grid).without_numbering();
    builder.details.diagramless = hidden().count() == cells().count();
    if !builder.details.diagramless && hidden().next().is_some() {
        builder.warn("a grid that is only partly diagramless can't be drawn, so all the blocks and numbers that the file has are shown");
    }
    if builder.details.diagramless && builder.grid.has_bars() {
        builder.warn("the bars of a diagramless grid show only in its solution");
    }
    Ok(ExolveGrid {
        builder,
        unnumbered,
        hides_words,
    })
}
