//! The table of contents. Its length is known before its page numbers are.

use std::ops::Range;

use super::Book;
use super::fonts::{BookFonts, shape};
use super::margins::Margins;
use crate::document::{Frame, Rect, Role};
use crate::typeset::flow::{self, Block};
use crate::typeset::{Pen, Shaped, cut_to, least_height};

/// Lengths are in ems.
const LEADING: f64 = 1.3;
const ROW_GAP: f64 = 0.12;
const PART_GAP: f64 = 0.8;
const COLUMN_GAP: f64 = 2.2;
const NARROWEST_COLUMN: f64 = 10.0;
const WIDEST_COLUMN: f64 = 32.0;
/// For a page number and the least of a leader before it.
const PAGE_ROOM: f64 = 3.2;
const DOT_PITCH: f64 = 0.5;
const MOST_LINES: f64 = 2.6;
/// A list this short stays in one column if it fits on a page.
const FEW_ROWS: usize = 24;

/// What a row of the contents leads to.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum ContentsTarget {
    Introduction,
    BookSection(usize),
    Puzzle(usize),
    Solutions,
}

struct ContentsRow {
    target: ContentsTarget,
    /// A puzzle's number, which hangs before its title.
    number: Shaped,
    text: Shaped,
}

pub(super) struct Contents {
    rows: Vec<ContentsRow>,
    size: f64,
    /// The room for the puzzles' numbers, in ems.
    hang: f64,
    heading: Frame,
    /// The columns of each page, with the rows that they hold.
    pages: Vec<Vec<(Rect, Range<usize>)>>,
}

impl Contents {
    pub fn new(book: &Book, fonts: &BookFonts, margins: &Margins, has_solutions: bool) -> Self {
        let (size, body) = (margins.text_size, margins.body_size().at(0.0, 0.0));
        let rows = rows(book, fonts, has_solutions);
        let hang = rows
            .iter()
            .map(|row| row.number.width())
            .fold(0.0, f64::max);
        let mut heading = Frame::default();
        let top = fonts.write_heading(&mut heading, &book.phrases.contents, margins);
        let mut contents = Self {
            rows,
            size,
            hang,
            heading,
            pages: Vec::new(),
        };
        let count = contents.column_count(body.below(top));
        let widest = (count as f64 * (WIDEST_COLUMN + COLUMN_GAP) - COLUMN_GAP) * size;
        let width = body.width.min(widest);
        let area = Rect::new((body.width - width) / 2.0, 0.0, width, body.height);
        let columns: Vec<Rect> = area.columns(count, COLUMN_GAP * size).collect();
        contents.cut_long_titles(fonts, columns[0].width);
        contents.pages = contents.paginate(&columns, top);
        contents
    }

    pub fn page_count(&self) -> usize {
        self.pages.len()
    }

    /// As many columns as leave nine titles in ten on one line.
    fn column_count(&self, room: Rect) -> usize {
        let height = self.rows.len() as f64 * (LEADING + PART_GAP / 2.0) * self.size;
        if self.rows.len() <= FEW_ROWS && height <= room.height {
            return 1;
        }
        let mut widths: Vec<f64> = self.rows.iter().map(|row| row.text.width()).collect();
        widths.sort_by(f64::total_cmp);
        let needed = (self.hang + widths[widths.len() * 9 / 10] + PAGE_ROOM).max(NARROWEST_COLUMN);
        (((room.width / self.size + COLUMN_GAP) / (needed + COLUMN_GAP)) as usize).clamp(1, 3)
    }

    fn cut_long_titles(&mut self, fonts: &BookFonts, width: f64) {
        let longest = MOST_LINES * (width / self.size - self.hang - PAGE_ROOM);
        for row in self.rows.iter_mut().filter(|r| r.text.width() > longest) {
            let shaper = match row.target {
                ContentsTarget::Puzzle(_) => &fonts.text,
                _ => &fonts.bold,
            };
            row.text = cut_to(longest, row.text.as_str(), |text| shape(shaper, text));
        }
    }

    /// How far a row's text is indented and how wide it may be, in ems.
    fn measure(&self, row: &ContentsRow, width: f64) -> (f64, f64) {
        let indent = match row.target {
            ContentsTarget::Puzzle(_) => self.hang,
            _ => 0.0,
        };
        (indent, width / self.size - indent - PAGE_ROOM)
    }

    fn block(&self, row: &ContentsRow, width: f64) -> Block {
        let lines = row.text.count_lines(self.measure(row, width).1, 0.0).max(1);
        let is_puzzle = matches!(row.target, ContentsTarget::Puzzle(_));
        let under = match row.target {
            ContentsTarget::Introduction => PART_GAP / 2.0,
            _ => 0.0,
        };
        Block {
            height: (lines as f64 * LEADING + under) * self.size,
            gap: if is_puzzle { ROW_GAP } else { PART_GAP } * self.size,
            keeps_next: matches!(row.target, ContentsTarget::BookSection(_)),
        }
    }

    fn paginate(&self, columns: &[Rect], mut top: f64) -> Vec<Vec<(Rect, Range<usize>)>> {
        let block = |row| self.block(row, columns[0].width);
        let blocks: Vec<Block> = self.rows.iter().map(block).collect();
        let (mut pages, mut done) = (Vec::new(), 0);
        while done < blocks.len() {
            let fill = |height| {
                let heights = columns.iter().map(|_| height);
                flow::fill(done, heights, |_, index| blocks.get(index).copied())
            };
            let end_at = |height| fill(height).last().map_or(done, |last| last.end);
            let most = columns[0].height - top;
            let end = end_at(most);
            let mut ranges = fill(least_height(most, |height| end_at(height) == end));
            if end == done {
                // Only a page a few lines high refuses a row, and the row must go somewhere.
                ranges.truncate(1);
                ranges[0].end += 1;
            }
            done = end.max(done + 1);
            pages.push(columns.iter().map(|c| c.below(top)).zip(ranges).collect());
            top = 0.0;
        }
        pages
    }

    /// `page_of` gives the page that a row leads to, from 0.
    pub fn page(
        &self,
        index: usize,
        fonts: &BookFonts,
        page_of: impl Fn(ContentsTarget) -> usize,
    ) -> Frame {
        let mut frame = match index {
            0 => self.heading.clone(),
            _ => Frame::default(),
        };
        for (column, range) in &self.pages[index] {
            let mut top = column.y;
            for (index, row) in self.rows[range.clone()].iter().enumerate() {
                let Block { height, gap, .. } = self.block(row, column.width);
                top += if index > 0 { gap } else { 0.0 };
                let rect = Rect::new(column.x, top, column.width, height);
                let page = page_of(row.target);
                frame.tagged(Role::Paragraph, |frame| {
                    frame.linked(rect, page, |frame| {
                        self.write_row(frame, row, page, fonts, rect)
                    });
                });
                top += height;
            }
        }
        frame
    }

    fn write_row(
        &self,
        frame: &mut Frame,
        row: &ContentsRow,
        page: usize,
        fonts: &BookFonts,
        rect: Rect,
    ) {
        let (pen, size) = (Pen::new(self.size), self.size);
        let (indent, measure) = self.measure(row, rect.width);
        let left = rect.x + indent * size;
        let (mut end, mut y) = (left, rect.y + pen.baseline(LEADING));
        pen.write(frame, &row.number, left - row.number.width() * size, y);
        for (index, line) in row.text.lines(measure, 0.0).iter().enumerate() {
            y += if index > 0 { LEADING * size } else { 0.0 };
            pen.write_line(frame, &row.text, line, left, y);
            end = left + line.width * size;
        }
        let shaper = match row.target {
            ContentsTarget::Puzzle(_) => &fonts.text,
            _ => &fonts.bold,
        };
        let number = shaper.label(&(page + 1).to_string());
        let number_left = rect.right() - number.width() * size;

        // Counted from the right edge, so that the dots stand in columns.
        let (dot, pitch) = (fonts.text.label("."), DOT_PITCH * size);
        let steps = |x: f64| (rect.right() - x) / pitch;
        let (nearest, farthest) = (steps(number_left) + 1.2, steps(end) - 0.6);
        let mut leader = Frame::default();
        for step in (nearest.ceil() as usize..=farthest as usize).rev() {
            let pen = Pen {
                batches: true,
                ..pen
            };
            pen.write(&mut leader, &dot, rect.right() - step as f64 * pitch, y);
        }
        frame.items.append(&mut leader.items);
        pen.write(frame, &number, number_left, y);
    }
}

fn rows(book: &Book, fonts: &BookFonts, has_solutions: bool) -> Vec<ContentsRow> {
    let part = |target, title: &str| ContentsRow {
        target,
        number: Shaped::default(),
        text: shape(&fonts.bold, &title.replace('\n', " ")),
    };
    let mut rows = Vec::new();
    if !book.introduction.is_empty() {
        rows.push(part(
            ContentsTarget::Introduction,
            &book.phrases.introduction,
        ));
    }

    for (index, section) in book.sections.iter().enumerate() {
        if !section.title.is_empty() {
            rows.push(part(ContentsTarget::BookSection(index), &section.title));
        }
        rows.extend(section.entries.clone().map(|index| {
            let entry = &book.entries[index];
            ContentsRow {
                target: ContentsTarget::Puzzle(index),
                number: match entry.number_length > 0 {
                    true => shape(&fonts.text, &format!("{}.  ", index + 1)),
                    false => Shaped::default(),
                },
                text: shape(&fonts.text, &entry.heading()[entry.number_length..]),
            }
        }));
    }
    if has_solutions {
        rows.push(part(ContentsTarget::Solutions, &book.phrases.solutions));
    }
    rows
}
