//! A page divided equally among several things.

use crate::document::{Figure, Frame, Ink, Rect, Role, Size};

/// Between cells, with room for scissors.
const GAP: f64 = 24.0;

/// `count` cells of `area` in reading order, in the columns and rows that make them most square.
pub(crate) fn divide(area: Rect, count: usize) -> Vec<Rect> {
    let size = |columns: usize| {
        let share = |length: f64, count: usize| ((length + GAP) / count as f64 - GAP).max(1.0);
        Size::new(
            share(area.width, columns),
            share(area.height, count / columns),
        )
    };
    let shorter_side = |&columns: &usize| size(columns).width.min(size(columns).height);
    let columns = (1..=count).filter(|&columns| count.is_multiple_of(columns));
    let columns = columns
        .max_by(|a, b| shorter_side(a).total_cmp(&shorter_side(b)))
        .unwrap_or(1);
    let cell = size(columns);
    let at = |index: usize| {
        let (row, column) = ((index / columns) as f64, (index % columns) as f64);
        cell.at(
            area.x + column * (cell.width + GAP),
            area.y + row * (cell.height + GAP),
        )
    };
    (0..count).map(at).collect()
}

/// Puts each frame in the next of `count` cells.
fn share(area: Rect, count: usize, frames: Vec<Frame>) -> Frame {
    let mut page = Frame::default();
    for (cell, frame) in divide(area, count).into_iter().zip(frames) {
        page.place(cell.x, cell.y, frame);
    }
    page
}

/// The same with lines to cut along, which also show whose clues are whose.
pub(crate) fn share_with_rules(area: Rect, count: usize, frames: Vec<Frame>) -> Frame {
    let mut rules = Vec::new();
    for cell in divide(area, count).into_iter().take(frames.len()) {
        let (left, top) = (cell.x - GAP / 2.0, cell.y - GAP / 2.0);
        if cell.x > area.x {
            rules.push(Figure::Line {
                from: (left, cell.y),
                to: (left, cell.bottom()),
            });
        }
        if cell.y > area.y {
            rules.push(Figure::Line {
                from: (cell.x, top),
                to: (cell.right(), top),
            });
        }
    }
    let mut page = share(area, count, frames);
    page.tagged(Role::Artifact, |page| {
        page.stroke(Ink::Gray(150), 0.5, rules)
    });
    page
}
