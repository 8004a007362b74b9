//! Divides the grid into the windows to refill, and orders them.

use std::cmp::Reverse;
use std::ops::Range;

use super::connectivity::MAX_WINDOW_COLS;
use super::grid::{LetterGrid, Window};
use crate::construct::search::random::Random;

/// Returns the windows of one pass, the most central last. Half the time it first transposes the
/// grid, so that the beam search runs in both directions.
///
/// A long word list does best in wide windows. A short one needs narrow windows, in which a bad
/// choice fails within a few cells. So the size varies from pass to pass, unless `is_widest`.
pub(super) fn tiling(grid: &mut LetterGrid, is_widest: bool, random: &mut Random) -> Vec<Window> {
    if random.below(2) == 0 {
        grid.transpose();
    }
    let mut cut = |length: usize, least: usize, most: usize| {
        if is_widest {
            let centered = (MAX_WINDOW_COLS + MAX_WINDOW_COLS / 2 - length / 2 % MAX_WINDOW_COLS)
                % MAX_WINDOW_COLS;
            return cuts(length, MAX_WINDOW_COLS, centered);
        }
        let size = least + random.below(most - least + 1);
        cuts(length, size, random.below(size))
    };
    let (all_rows, all_cols) = (cut(grid.rows, 7, 18), cut(grid.cols, 3, 9));
    let mut windows = Vec::new();
    for rows in all_rows {
        let window = |cols: &Range<usize>| Window {
            rows: rows.clone(),
            cols: cols.clone(),
        };
        windows.extend(all_cols.iter().map(window));
    }
    windows.sort_by_key(|window| Reverse(off_center(grid, window)));
    windows
}

/// Splits a window in which nearly half of the cells, or more, are still blocks. It was too large
/// for the beam, so its halves are refilled separately.
pub(super) fn halves_if_sparse(grid: &LetterGrid, window: &Window) -> Option<[Window; 2]> {
    let area = window.rows.len() * window.cols.len();
    let blocks = window.positions().filter(|&at| grid.get(at).is_none());
    if area <= 24 || 100 * blocks.count() <= 45 * area {
        return None;
    }
    let mut halves = [window.clone(), window.clone()];
    if window.rows.len() > 2 * window.cols.len() {
        let middle = window.rows.start.midpoint(window.rows.end);
        (halves[0].rows.end, halves[1].rows.start) = (middle, middle);
    } else {
        let middle = window.cols.start.midpoint(window.cols.end);
        (halves[0].cols.end, halves[1].cols.start) = (middle, middle);
    }
    halves.sort_by_key(|half| Reverse(off_center(grid, half)));
    Some(halves)
}

fn off_center(grid: &LetterGrid, Window { rows, cols }: &Window) -> usize {
    (rows.start + rows.end).abs_diff(grid.rows) + (cols.start + cols.end).abs_diff(grid.cols)
}

/// Cuts a side into pieces of `size`, the first of them shorter by `offset`.
fn cuts(length: usize, size: usize, offset: usize) -> Vec<Range<usize>> {
    let offset = if size >= length { 0 } else { offset };
    let piece = |start: usize| start.saturating_sub(offset)..length.min(start + size - offset);
    (0..length + offset).step_by(size).map(piece).collect()
}
