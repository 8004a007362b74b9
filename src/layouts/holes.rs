//! Shading the gaps that words enclose. Left white, they would look like squares to fill in.

use crate::document::{Figure, Frame, Ink, Rect};
use crate::puzzle::{Grid, Position, Puzzle};

const SHADE: Ink = Ink::Gray(222);

/// Shades under a grid whose squares will fill `rect`.
pub(super) fn shade(puzzle: &Puzzle, frame: &mut Frame, rect: Rect, square: f64) {
    if puzzle.details.diagramless {
        return;
    }
    let figure = |(row, col): Position| {
        let [x, y] = [col, row].map(|count| count as f64 * square);
        let hole = Rect::new(rect.x + x, rect.y + y, square, square);
        Figure::Rect(if puzzle.details.right_to_left {
            hole.mirrored_in(rect)
        } else {
            hole
        })
    };
    frame.fill(SHADE, enclosed(&puzzle.grid).map(figure).collect());
}

/// The places with no light from which there is no way out of the grid.
fn enclosed(grid: &Grid) -> impl Iterator<Item = Position> {
    let (rows, cols) = (grid.rows(), grid.cols());
    let mut is_hole: Vec<bool> = grid
        .squares()
        .iter()
        .map(|square| !square.is_light())
        .collect();
    let is_at_edge =
        |&(row, col): &Position| row == 0 || col == 0 || row + 1 == rows || col + 1 == cols;
    let mut outside: Vec<Position> = grid.positions().filter(is_at_edge).collect();
    while let Some((row, col)) = outside.pop() {
        if row < rows && col < cols && std::mem::take(&mut is_hole[row * cols + col]) {
            outside.extend([
                (row.wrapping_sub(1), col),
                (row + 1, col),
                (row, col.wrapping_sub(1)),
                (row, col + 1),
            ]);
        }
    }
    grid.positions()
        .filter(move |&(row, col)| is_hole[row * cols + col])
}
