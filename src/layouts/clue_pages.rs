//! Clues in balanced columns, on one page or running over several.

use std::ops::Range;

use super::masthead::{Masthead, MastheadStyle};
use super::sheet::{Sheet, clues_do_not_fit};
use crate::document::{Frame, Rect};
use crate::error::Result;
use crate::typeset::{ClueColumns, ListStyle, Piece, SANS, flow, least_height};

/// The most that the space between clues grows, in ems, to bring columns level.
const MOST_EXTRA_GAP: f64 = 0.42;

/// Whatever the masthead had no room for, then every list of clues.
pub(super) fn clue_list(
    sheet: &Sheet<'_>,
    masthead: &Masthead,
    style: ListStyle,
) -> Result<ClueColumns> {
    let mut list = ClueColumns::new(&sheet.setter, &sheet.clue_family, SANS, style)?;
    masthead
        .overflow
        .iter()
        .for_each(|text| list.add_paragraph(text));
    for (index, group) in sheet.puzzle.groups.iter().enumerate() {
        list.add_own_group(index, group);
    }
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
    let pieces_of =
        |(column, range): (usize, Range<usize>)| range.map(|at| piece(column, at)).collect();
    let filled: Vec<Vec<Piece>> = ranges.into_iter().enumerate().map(pieces_of).collect();
    let extras = extra_gaps(&filled, &heights, MOST_EXTRA_GAP * size);
    for ((pieces, &column), extra) in filled.iter().zip(columns).zip(extras) {
        list.write(frame, pieces, column, size, extra);
    }
    Ok(())
}

/// How much to widen each column's gaps, by at most `most`, so that the columns end level: at
/// their bottoms if all can reach, and otherwise with the fullest.
fn extra_gaps(filled: &[Vec<Piece>], heights: &[f64], most: f64) -> Vec<f64> {
    let measure = |(pieces, height): (&Vec<Piece>, &f64)| {
        let gaps = || {
            pieces
                .iter()
                .skip(1)
                .map(|p| p.block.gap)
                .filter(|&gap| gap > 0.0)
        };
        let used = pieces.iter().map(|p| p.block.height).sum::<f64>() + gaps().sum::<f64>();
        (!pieces.is_empty()).then(|| (height - used, gaps().count().max(1) as f64))
    };
    let spares: Vec<Option<(f64, f64)>> = filled.iter().zip(heights).map(measure).collect();
    let left_over = match spares
        .iter()
        .flatten()
        .all(|(spare, gaps)| spare / gaps <= most)
    {
        true => 0.0,
        false => spares
            .iter()
            .flatten()
            .map(|&(spare, _)| spare)
            .fold(f64::INFINITY, f64::min),
    };
    // A column that can't reach the others looks better with its natural spacing.
    let extra = |(spare, gaps): (f64, f64)| Some((spare - left_over) / gaps).filter(|&e| e <= most);
    spares
        .iter()
        .map(|spare| spare.and_then(extra).unwrap_or(0.0))
        .collect()
}

/// Clues in equal columns over as many pages as they need.
pub(super) struct CluePages<'a> {
    list: &'a ClueColumns,
    style: ListStyle,
    size: f64,
    column_count: usize,
    /// The puzzle's title, which identifies a loose page.
    running_head: Frame,
    body: Rect,
    pieces: Vec<Piece>,
}

impl<'a> CluePages<'a> {
    /// `measure` is the narrowest column wanted, in ems.
    pub fn new(
        sheet: &Sheet<'_>,
        list: &'a ClueColumns,
        style: ListStyle,
        size: f64,
        measure: f64,
    ) -> Result<Self> {
        let area = sheet.area();
        let head_style = MastheadStyle {
            title: 1.1 * size,
            byline: size,
            note: size,
            copyright: size,
        };
        let head = Masthead::titled(sheet, &sheet.puzzle.details.title, head_style)?.place(area);
        let (running_head, body) = match head.body.y < 0.12 * area.height {
            true => (head.head, head.body),
            false => (Frame::default(), area),
        };
        let measure = measure.max(list.narrowest_column(20.0));
        let column_count = (((area.width + size) / ((measure + 1.0) * size)) as usize).max(1);
        let width = (area.width + size) / column_count as f64 - size;
        if list.gutter() + 1.5 > width / size {
            return Err(clues_do_not_fit(size));
        }
        // A clue must leave room for its heading, or be divided.
        let pieces = list.pieces(width, size, body.height - 5.0 * size);
        Ok(Self {
            list,
            style,
            size,
            column_count,
            running_head,
            body,
            pieces,
        })
    }

    /// The number of pages, near enough to compare sizes of type by.
    pub fn estimate(&self) -> usize {
        let (mut done, mut pages) = (0, 0);
        while done < self.pieces.len() {
            let reserved = if pages == 0 { 0.0 } else { 3.0 * self.size };
            let end = self.end_of_page(done, &self.columns(self.body, reserved, false));
            if end == done {
                return usize::MAX;
            }
            (done, pages) = (end, pages + 1);
        }
        pages
    }

    /// Starts in `room` on the last of `frames`, if there is any, and adds pages as needed.
    pub fn write(
        &self,
        sheet: &Sheet<'_>,
        frames: &mut Vec<Frame>,
        mut room: Option<Rect>,
    ) -> Result<()> {
        let right_to_left = sheet.setter.right_to_left;
        let mut done = 0;
        while done < self.pieces.len() {
            let is_fresh = room.is_none();
            let area = room.take().unwrap_or_else(|| {
                frames.push(self.running_head.clone());
                self.body
            });
            let Some(frame) = frames.last_mut() else {
                break;
            };
            let first_column = self.columns(area, 0.0, right_to_left)[0];
            let reserved = self.write_continued(sheet, frame, done, first_column)?;
            let columns = |height| self.columns(Rect { height, ..area }, reserved, right_to_left);
            let end = self.end_of_page(done, &columns(area.height));
            if end == done && is_fresh {
                return Err(clues_do_not_fit(self.size));
            }
            let height = least_height(area.height, |h| self.end_of_page(done, &columns(h)) == end);
            let piece = |_, index: usize| self.pieces[index].clone();
            write_balanced(
                frame,
                self.list,
                self.size,
                &columns(height),
                done..end,
                piece,
            )?;
            done = end;
        }
        Ok(())
    }

    /// Repeats the heading if the page starts inside a list. Returns the height taken.
    fn write_continued(
        &self,
        sheet: &Sheet<'_>,
        frame: &mut Frame,
        first: usize,
        column: Rect,
    ) -> Result<f64> {
        let entry = self.pieces[first].entry;
        let Some(heading) = self
            .list
            .heading_over(entry)
            .filter(|_| !self.list.is_heading(entry))
        else {
            return Ok(0.0);
        };
        let mut repeat = ClueColumns::new(&sheet.setter, SANS, SANS, self.style)?;
        repeat.add_heading(&format!("{heading} ({})", sheet.setter.phrases.continued));
        let piece = repeat.piece(0, column.width, self.size);
        let height = piece.block.height;
        if height + self.pieces[first].block.height > column.height {
            return Ok(0.0);
        }
        repeat.write(frame, &[piece], column, self.size, 0.0);
        Ok(height)
    }

    /// The columns of `area` in reading order, the first without its top `reserved` points.
    fn columns(&self, area: Rect, reserved: f64, right_to_left: bool) -> Vec<Rect> {
        let mut columns: Vec<Rect> = area.columns(self.column_count, self.size).collect();
        if right_to_left {
            columns.reverse();
        }
        columns[0] = columns[0].below(area.y + reserved);
        columns
    }

    fn end_of_page(&self, first: usize, columns: &[Rect]) -> usize {
        let heights = columns.iter().map(|column| column.height);
        let ranges = flow::fill(first, heights, |_, index| {
            Some(self.pieces.get(index)?.block)
        });
        ranges.last().map_or(first, |last| last.end)
    }
}
