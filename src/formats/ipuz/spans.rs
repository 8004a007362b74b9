//! One picture across several squares.

use serde_json::{Value, json};

use super::SPANS;
use crate::formats::tree::Json;
use crate::puzzle::{Grid, Position, PuzzleBuilder};

pub fn read(root: &Json<'_>, builder: &mut PuzzleBuilder) {
    join_slices(root, builder);
    for span in root.items_of(SPANS) {
        let numbers: Vec<usize> = span.items().iter().filter_map(Json::index).collect();
        if let [row, col, rows, cols] = numbers[..]
            && let Some(square) = builder.grid.get((row, col))
        {
            builder.grid[(row, col)] = square.clone().with_picture_span(rows, cols);
        }
    }
}

/// Squares that each show a `slice` of one picture, and fill a rectangle, show it whole.
fn join_slices(root: &Json<'_>, builder: &mut PuzzleBuilder) {
    let is_slice = |&(row, col): &Position| {
        let cell = root
            .items_of("puzzle")
            .get(row)
            .and_then(|row| row.items().get(col));
        let style = cell.and_then(|cell| cell.get("style"));
        let named = style.and_then(|style| root.get("styles")?.get(&style.text()?));
        named.or(style).is_some_and(|style| style.has("slice"))
    };
    let mut by_picture = rustc_hash::FxHashMap::<_, Vec<Position>>::default();
    for at in builder.grid.positions().filter(is_slice) {
        if let Some(picture) = builder.grid[at].picture.take() {
            by_picture.entry(picture).or_default().push(at);
        }
    }
    for (picture, squares) in by_picture {
        let (first, last) = (squares[0], squares[squares.len() - 1]);
        let (rows, cols) = (last.0 + 1 - first.0, (last.1 + 1).saturating_sub(first.1));
        if squares.len() > 1
            && squares.len() == rows * cols
            && squares.iter().all(|at| (first.1..=last.1).contains(&at.1))
        {
            builder.grid[first] = builder.grid[first]
                .clone()
                .with_picture(picture)
                .with_picture_span(rows, cols);
        } else {
            builder
                .warn_once("slices of a picture that don't fill a rectangle each show all of it");
            squares
                .into_iter()
                .for_each(|at| builder.grid[at].picture = Some(picture.clone()));
        }
    }
}

/// The row, column, rows and columns of each picture that covers several squares.
pub fn write(grid: &Grid) -> Option<Value> {
    let spans = grid
        .iter()
        .map(|(at, square)| (at, square.picture_span()))
        .filter(|(_, span)| *span != (1, 1));
    let spans: Vec<Value> = spans
        .map(|((row, col), (rows, cols))| json!([row, col, rows, cols]))
        .collect();
    (!spans.is_empty()).then(|| spans.into())
}
