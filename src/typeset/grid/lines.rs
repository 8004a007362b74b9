//! The lines between squares, the outline, and bars.

use super::GridView;
use crate::document::{Figure, Frame, Ink, Rect};
use crate::puzzle::{Color, Position, Side};

/// The thickness of a bar against the side of a square.
pub(super) const BAR: f64 = 0.115;
/// The thickness of a square's own outline, likewise.
pub(super) const BORDER: f64 = 0.06;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Edge {
    Inner,
    Outer,
    Bar,
}

pub(super) fn add(view: &GridView<'_>, frame: &mut Frame) {
    let (rows, cols) = (view.puzzle.rows(), view.puzzle.cols());
    let style = view.style;
    let mut lines: [Vec<Figure>; 3] = Default::default();
    let mut join = |edges: Vec<Option<Edge>>, point: &dyn Fn(f64) -> (f64, f64)| {
        let mut start = 0;
        for same in edges.chunk_by(|a, b| a == b) {
            if let Some(edge) = same[0] {
                // A bar's square end must not stick out of the grid.
                let inset = if edge == Edge::Bar { BAR / 2.0 } else { 0.0 };
                let along =
                    |n: usize| (n as f64).clamp(inset, edges.len() as f64 - inset) * style.square;
                let [from, to] = [start, start + same.len()].map(|n| point(along(n)));
                lines[edge as usize].push(Figure::Line { from, to });
            }
            start += same.len();
        }
    };
    for row in 0..=rows {
        let between = |col| {
            edge(
                view,
                (row.wrapping_sub(1), col),
                (row, col),
                [Side::Bottom, Side::Top],
            )
        };
        join((0..cols).map(between).collect(), &|x| {
            (x, row as f64 * style.square)
        });
    }
    for col in 0..=cols {
        let between = |row| {
            edge(
                view,
                (row, col.wrapping_sub(1)),
                (row, col),
                [Side::Right, Side::Left],
            )
        };
        join((0..rows).map(between).collect(), &|y| {
            (col as f64 * style.square, y)
        });
    }
    let widths = [style.line, style.outline, BAR * style.square];
    for (figures, width) in lines.into_iter().zip(widths) {
        frame.stroke(Ink::Line, width, figures);
    }
    add_colored(view, frame);
}

/// The borders and bars that squares have in colours of their own, over the usual lines.
fn add_colored(view: &GridView<'_>, frame: &mut Frame) {
    let side = view.style.square;
    let ink = |color| {
        if color == Color::BLACK {
            Ink::Line
        } else {
            Ink::Colored(color)
        }
    };
    for (at, square) in view.squares() {
        let Rect { x, y, .. } = view.rect(at);
        if let Some(color) = square.border_color {
            let (width, inset) = (BORDER * side, BORDER * side / 2.0);
            let outline = Rect::new(x + inset, y + inset, side - width, side - width);
            frame.stroke(ink(color), width, vec![Figure::Rect(outline)]);
        }
        let Some(color) = square.bar_color else {
            continue;
        };
        let (right, bottom) = (x + side, y + side);
        let edges = [
            (Side::Top, at.0 > 0, (x, y), (right, y)),
            (Side::Left, at.1 > 0, (x, y), (x, bottom)),
            (
                Side::Bottom,
                at.0 + 1 < view.puzzle.rows(),
                (x, bottom),
                (right, bottom),
            ),
            (
                Side::Right,
                at.1 + 1 < view.puzzle.cols(),
                (right, y),
                (right, bottom),
            ),
        ];
        // Like the bar beneath it, it must not stick out of the grid.
        let size = view.style.size(view.puzzle);
        let half = BAR * side / 2.0;
        let inside = |(x, y): (f64, f64)| {
            (
                x.clamp(half, size.width - half),
                y.clamp(half, size.height - half),
            )
        };
        let barred = edges
            .into_iter()
            .filter(|&(edge, is_inner, ..)| is_inner && view.has_bar(at, edge));
        let bars = barred.map(|(_, _, from, to)| Figure::Line {
            from: inside(from),
            to: inside(to),
        });
        frame.stroke(ink(color), BAR * side, bars.collect());
    }
}

/// What divides two neighbours. Either may be outside the grid.
fn edge(view: &GridView<'_>, before: Position, after: Position, sides: [Side; 2]) -> Option<Edge> {
    let barred = |at, side| view.is_drawn(at) && view.has_bar(at, side);
    let is_border = view.puzzle.grid.get(before).is_none() || view.puzzle.grid.get(after).is_none();
    match (view.is_drawn(before), view.is_drawn(after)) {
        (false, false) => None,
        // A word ends at the border anyway, and a bar there would stick out into the margin.
        _ if !is_border && (barred(before, sides[0]) || barred(after, sides[1])) => Some(Edge::Bar),
        (true, true) => Some(Edge::Inner),
        _ => Some(Edge::Outer),
    }
}
