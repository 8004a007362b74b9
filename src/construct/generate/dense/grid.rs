//! The grid under construction. It is always a valid crossword, but may have too many blocks.

use std::ops::Range;

use crate::words::Letter;

/// A letter, or `None` for a block.
pub(super) type Cell = Option<Letter>;

/// A rectangle of the grid.
#[derive(Debug, Clone)]
pub(super) struct Window {
    pub rows: Range<usize>,
    pub cols: Range<usize>,
}

impl Window {
    /// Its positions, in reading order.
    pub fn positions(&self) -> impl Iterator<Item = (usize, usize)> + use<> {
        let cols = self.cols.clone();
        (self.rows.clone()).flat_map(move |row| cols.clone().map(move |col| (row, col)))
    }

    pub fn holds(&self, (row, col): (usize, usize)) -> bool {
        self.rows.contains(&row) && self.cols.contains(&col)
    }
}

/// The part of a row or column inside a window, with the runs of letters that adjoin its ends.
pub(super) struct LineSegment {
    pub before: Vec<Letter>,
    /// Each cell, and whether it must stay as it is.
    pub inside: Vec<(Cell, bool)>,
    pub after: Vec<Letter>,
}

impl LineSegment {
    /// Every run of letters, including single letters.
    pub fn runs(&self) -> Vec<Vec<Letter>> {
        let cells: Vec<Cell> = (self.before.iter().copied().map(Some))
            .chain(self.inside.iter().map(|&(cell, _)| cell))
            .chain(self.after.iter().copied().map(Some))
            .collect();
        (cells.split(Option::is_none).filter(|run| !run.is_empty()))
            .map(|run| run.iter().flatten().copied().collect())
            .collect()
    }
}

#[derive(Debug, Clone)]
pub(super) struct LetterGrid {
    pub rows: usize,
    pub cols: usize,
    cells: Vec<Cell>,
    /// The cells that never change: the centre word and the blocks at its ends.
    pinned: Window,
    /// Whether rows and columns are currently swapped.
    transposed: bool,
}

impl LetterGrid {
    /// Makes a grid of blocks with only the centre word, which runs down if there is just one
    /// column.
    pub fn new(rows: usize, cols: usize, center: &[Letter]) -> Self {
        let transposed = cols == 1;
        let (rows, cols) = if transposed { (1, rows) } else { (rows, cols) };
        let (row, start) = (rows / 2, cols / 2 - center.len() / 2);
        let mut cells = vec![None; rows * cols];
        for (cell, &letter) in cells[row * cols + start..].iter_mut().zip(center) {
            *cell = Some(letter);
        }
        let pinned = Window {
            rows: row..row + 1,
            cols: start.saturating_sub(1)..cols.min(start + center.len() + 1),
        };
        Self {
            rows,
            cols,
            cells,
            pinned,
            transposed,
        }
    }

    pub fn whole(&self) -> Window {
        Window {
            rows: 0..self.rows,
            cols: 0..self.cols,
        }
    }

    pub fn get(&self, (row, col): (usize, usize)) -> Cell {
        self.cells[row * self.cols + col]
    }

    pub fn blocks(&self) -> usize {
        self.cells.iter().filter(|cell| cell.is_none()).count()
    }

    pub fn transpose(&mut self) {
        let column = |col| self.cells[col..].iter().step_by(self.cols).copied();
        self.cells = (0..self.cols).flat_map(column).collect();
        std::mem::swap(&mut self.rows, &mut self.cols);
        std::mem::swap(&mut self.pinned.rows, &mut self.pinned.cols);
        self.transposed ^= true;
    }

    /// The cells in reading order, with any transposition undone.
    pub fn into_cells(mut self) -> Vec<Cell> {
        if self.transposed {
            self.transpose();
        }
        self.cells
    }

    /// Exchanges the cells of a window for `cells`.
    pub fn swap(&mut self, window: &Window, cells: &mut [Cell]) {
        for ((row, col), cell) in window.positions().zip(cells) {
            std::mem::swap(&mut self.cells[row * self.cols + col], cell);
        }
    }

    /// The segments of the window's rows, and then those of its columns.
    pub fn segments(&self, window: &Window) -> Vec<LineSegment> {
        let across = |row| self.segment(&window.cols, self.cols, |col| (row, col));
        let down = |col| self.segment(&window.rows, self.rows, |row| (row, col));
        (window.rows.clone().map(across))
            .chain(window.cols.clone().map(down))
            .collect()
    }

    fn segment(
        &self,
        inside: &Range<usize>,
        length: usize,
        position: impl Fn(usize) -> (usize, usize),
    ) -> LineSegment {
        let cell = |place| self.get(position(place));
        let mut before: Vec<Letter> = (0..inside.start).rev().map_while(cell).collect();
        before.reverse();
        let with_pin = |place| (cell(place), self.pinned.holds(position(place)));
        LineSegment {
            before,
            inside: inside.clone().map(with_pin).collect(),
            after: (inside.end..length).map_while(cell).collect(),
        }
    }

    /// The positions that share a side with this one.
    pub fn neighbours(&self, (row, col): (usize, usize)) -> impl Iterator<Item = (usize, usize)> {
        let around = [
            (row.wrapping_sub(1), col),
            (row, col.wrapping_sub(1)),
            (row, col + 1),
            (row + 1, col),
        ];
        (around.into_iter()).filter(|&(row, col)| row < self.rows && col < self.cols)
    }
}
