//! Clues in balanced columns, on one page or running over several.

use std::ops::Range;

use super::masthead::{Masthead, MastheadStyle};
use super::printed_clues;
use super::sheet::{Filled, Sheet, clues_do_not_fit};
use crate::document::{Frame, Rect};
use crate::error::Result;
use crate::typeset::{ClueColumns, ListStyle, Piece, flow, least_height};

/// Whatever the masthead had no room for, then every list of clues.
pub(super) fn clue_list(
    sheet: &Sheet<'_>,
    masthead: &Masthead,
    style: ListStyle,
) -> Result<ClueColumns> {
    let mut list = masthead.overflow_list(sheet, style)?;
    printed_clues::add(&mut list, sheet.puzzle, |_, clue| Some(clue.clone()));
    Ok(list)
}

/// Shares pieces evenly among columns that are known to hold them, and writes them.
/// `piece` gives one by its column and index.
pub(super) fn write_balanced(
    frame: &mut Frame,
    list: &ClueColumns,
    size: f64,
    columns: &[Rect],
    indices: Range<usize>,
    piece: impl Fn(usize, usize) -> Piece,
) -> Result<()> {
    let heights: Vec<f64> = columns.iter().map(|column| column.height).collect();
    // A list that starts at the top of a column is worth some unevenness, and more if that
    // puts Across and Down side by side.
    let bonus = (if columns.len() == 2 { 9.0 } else { 3.0 } * size).powi(2);
    let ranges = flow::balance(indices, &heights, bonus, |column, index| {
        piece(column, index).block
    });
    let ranges = ranges.ok_or_else(|| clues_do_not_fit(size))?;
    for (column, range) in ranges.into_iter().enumerate() {
        let pieces = Vec::from_iter(range.map(|at| piece(column, at)));
        list.write(frame, &pieces, columns[column], size);
    }
    Ok(())
}

/// The puzzle's title, which identifies a loose page, and the room under it.
fn running_head(sheet: &Sheet<'_>, size: f64) -> Result<(Frame, Rect)> {
    let area = sheet.area();
    if sheet.is_named_elsewhere {
        return Ok((Frame::default(), area));
    }
    let style = MastheadStyle::plain(1.1 * size);
    let head = Masthead::titled(sheet, &sheet.puzzle.details.title, style)?.place(area);
    Ok(match head.body.y < 0.12 * area.height {
        true => (head.head, head.body),
        false => (Frame::default(), area),
    })
}

/// Clues in equal columns over as many pages as they need.
pub(super) struct CluePages<'a> {
    list: &'a ClueColumns,
    pub size: f64,
    column_count: usize,
    right_to_left: bool,
    running_head: Frame,
    body: Rect,
    pieces: Vec<Piece>,
}

impl<'a> CluePages<'a> {
    /// Under the puzzle's title. `measure` is the narrowest column wanted, in ems.
    pub fn new(sheet: &Sheet<'_>, list: &'a ClueColumns, size: f64, measure: f64) -> Result<Self> {
        Self::under(running_head(sheet, size)?, sheet, list, size, measure)
    }

    /// The same under another head, which leaves `body` for the clues.
    pub fn under(
        (running_head, body): (Frame, Rect),
        sheet: &Sheet<'_>,
        list: &'a ClueColumns,
        size: f64,
        measure: f64,
    ) -> Result<Self> {
        let gap = list.column_gap() * size;
        let holding =
            |measure: f64| (((body.width + gap) / (measure * size + gap)) as usize).max(1);
        let most = holding(list.narrowest_column(20.0));
        let column_count = sheet.clue_columns.unwrap_or(holding(measure).min(most));
        let width = (body.width + gap) / column_count as f64 - gap;
        if list.gutter() + 1.5 > width / size || column_count > most {
            return Err(clues_do_not_fit(size));
        }
        // A clue must leave room for its heading, or be divided.
        let pieces = list.pieces(width, size, body.height - 5.0 * size);
        let right_to_left = sheet.setter.right_to_left;
        Ok(Self {
            list,
            size,
            column_count,
            right_to_left,
            running_head,
            body,
            pieces,
        })
    }

    /// The columns of `area` in reading order.
    pub fn columns(&self, area: Rect) -> Vec<Rect> {
        let gap = self.list.column_gap() * self.size;
        let mut columns: Vec<Rect> = area.columns(self.column_count, gap).collect();
        if self.right_to_left {
            columns.reverse();
        }
        columns
    }

    /// How many pages of their own the clues take, once they have filled the `first` columns.
    pub fn count(&self, first: &[Rect]) -> usize {
        let (mut done, mut pages) = (self.end_of_page(0, first), 0);
        while done < self.pieces.len() {
            let end = self.end_of_page(done, &self.fresh_page(done).1);
            if end == done {
                return usize::MAX;
            }
            (done, pages) = (end, pages + 1);
        }
        pages
    }

    /// Starts in `room` on the last of `frames`, if there is any, and adds pages as needed.
    pub fn write(&self, frames: &mut Vec<Frame>, room: Option<Rect>) -> Result<()> {
        self.write_from(frames, &room.map_or(Vec::new(), |room| self.columns(room)))
    }

    /// The same, starting in the `first` columns.
    pub fn write_from(&self, frames: &mut Vec<Frame>, first: &[Rect]) -> Result<()> {
        let mut done = match frames.last_mut() {
            Some(frame) => self.write_page(frame, 0, first)?,
            None => 0,
        };
        while done < self.pieces.len() {
            let (mut frame, columns) = self.fresh_page(done);
            let end = self.write_page(&mut frame, done, &columns)?;
            if end == done {
                return Err(clues_do_not_fit(self.size));
            }
            frames.push(frame);
            done = end;
        }
        Ok(())
    }

    /// What a design hands back, once its clues are in `frames`.
    pub fn filled(&self, frames: Vec<Frame>, square_size: f64) -> Filled {
        Filled {
            frames,
            clue_size: Some(self.size),
            square_size,
            clue_columns: Some(self.column_count),
            crop: None,
        }
    }

    /// Writes all that the columns hold, as level as can be. Returns the next piece.
    fn write_page(&self, frame: &mut Frame, first: usize, columns: &[Rect]) -> Result<usize> {
        let columns = &mut columns.to_vec()[..];
        self.list.align(columns, self.size);
        let end = self.end_of_page(first, columns);
        if end == first {
            return Ok(end);
        }
        let down_to =
            |bottom: f64| -> Vec<Rect> { columns.iter().map(|c| c.above(bottom)).collect() };
        let lowest = columns
            .iter()
            .map(|column| column.bottom())
            .fold(0.0, f64::max);
        let bottom = least_height(lowest, |y| self.end_of_page(first, &down_to(y)) == end);
        let piece = |_, index: usize| self.pieces[index].clone();
        write_balanced(
            frame,
            self.list,
            self.size,
            &down_to(bottom),
            first..end,
            piece,
        )?;
        Ok(end)
    }

    /// A page that starts at piece `first`, with the heading repeated if that is inside a list, and
    /// the columns that are left.
    fn fresh_page(&self, first: usize) -> (Frame, Vec<Rect>) {
        let (mut frame, mut columns) = (self.running_head.clone(), self.columns(self.body));
        if let Some(repeat) = self
            .list
            .continued_heading(self.pieces[first].entry, columns[0].width / self.size)
        {
            let (column, piece) = (columns[0], repeat.piece(0, columns[0].width, self.size));
            if piece.block.height + self.pieces[first].block.height <= column.height {
                columns[0] = column.below(column.y + piece.block.height);
                repeat.write(&mut frame, &[piece], column, self.size);
            }
        }
        (frame, columns)
    }

    fn end_of_page(&self, first: usize, columns: &[Rect]) -> usize {
        let mut columns = columns.to_vec();
        self.list.align(&mut columns, self.size);
        let heights = columns.iter().map(|column| column.height);
        let ranges = flow::fill(first, heights, |_, index| {
            Some(self.pieces.get(index)?.block)
        });
        ranges.last().map_or(first, |last| last.end)
    }
}
