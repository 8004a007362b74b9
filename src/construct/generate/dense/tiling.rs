//! Which windows to refill, and in what order.

use std::cmp::Reverse;
use std::ops::Range;

use super::board::{Board, Window};
use super::links::WIDEST;
use crate::construct::search::random::Random;

/// The windows of one pass, the most central last. It may turn the board on its side.
///
/// A rich list does best in wide windows. A poor one needs narrow ones, in which a choice meets
/// its consequences within a few cells. So the size varies from pass to pass.
pub(super) fn tiling(board: &mut Board, is_widest: bool, random: &mut Random) -> Vec<Window> {
    if random.below(2) == 0 {
        board.transpose();
    }
    let mut cut = |length: usize, least: usize, most: usize| {
        if is_widest {
            let centered = (WIDEST + WIDEST / 2 - length / 2 % WIDEST) % WIDEST;
            return cuts(length, WIDEST, centered);
        }
        let size = least + random.below(most - least + 1);
        cuts(length, size, random.below(size))
    };
    let (all_rows, all_cols) = (cut(board.rows, 7, 18), cut(board.cols, 3, 9));
    let mut windows = Vec::new();
    for rows in all_rows {
        let window = |cols: &Range<usize>| Window {
            rows: rows.clone(),
            cols: cols.clone(),
        };
        windows.extend(all_cols.iter().map(window));
    }
    windows.sort_by_key(|window| Reverse(off_center(board, window)));
    windows
}

/// A window that is still mostly blocks was too large for the beam, so its halves get a turn.
pub(super) fn halves_if_sparse(board: &Board, window: &Window) -> Option<[Window; 2]> {
    let area = window.rows.len() * window.cols.len();
    let blocks = window.positions().filter(|&at| board.get(at).is_none());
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
    halves.sort_by_key(|half| Reverse(off_center(board, half)));
    Some(halves)
}

fn off_center(board: &Board, Window { rows, cols }: &Window) -> usize {
    (rows.start + rows.end).abs_diff(board.rows) + (cols.start + cols.end).abs_diff(board.cols)
}

/// Cuts a side into pieces of `size`, the first of them shorter by `offset`.
fn cuts(length: usize, size: usize, offset: usize) -> Vec<Range<usize>> {
    let offset = if size >= length { 0 } else { offset };
    let piece = |start: usize| start.saturating_sub(offset)..length.min(start + size - offset);
    (0..length + offset).step_by(size).map(piece).collect()
}
