//! The solutions at the back, several to a page.

use std::collections::HashSet;

use super::fonts::BookFonts;
use super::margins::Margins;
use super::{Book, BookPuzzle, press};
use crate::document::{Frame, Rect, Role, Size};
use crate::error::{Error, Result, Warning};
use crate::layouts::sheet::{ILLEGIBLE_SQUARE, OUTLINE, Sheet};
use crate::layouts::{SOLUTIONS_PER_PAGE, Solution, SolutionSquares};
use crate::typeset::{GridFace, Pen};

/// The height of a label's line and the space between solutions, in ems of the label.
const LABEL_HEIGHT: f64 = 1.5;
const GAP: f64 = 1.3;
/// The width that holds most labels whole, in ems.
const LABEL_WIDTH: f64 = 17.0;

/// Refuses a count of solutions that isn't allowed.
pub(super) fn check_solutions_per_page(count: usize) -> Result<usize> {
    match SOLUTIONS_PER_PAGE.contains(&count) {
        true => Ok(count),
        false => Err(
            Error::usage(format!("{count} solutions can't share a page"))
                .with_hint("use 1, 2, 4, 6 or 9"),
        ),
    }
}

pub(super) struct Solutions {
    /// The entries on each page.
    pub pages: Vec<Vec<usize>>,
    /// The entries that take a whole page, since a press would refuse their letters in a cell.
    alone: HashSet<usize>,
    whole_page: Size,
    per_page: usize,
    columns: usize,
    /// The room for a label and a grid. It is what the first page leaves under its heading, on
    /// every page, so that grids are one size throughout.
    cell: Size,
    label_size: f64,
    largest_square: f64,
    heading: (Frame, f64),
}

impl Solutions {
    pub fn new(book: &Book, fonts: &BookFonts, margins: &Margins) -> Self {
        let count = book.entries.len();
        let at_the_back = match book.solution() {
            Solution::End => 0..count,
            Solution::Previous => count.saturating_sub(1)..count,
            _ => 0..0,
        };
        let has_one = |&index: &usize| book.entries[index].puzzle.has_solution();
        let solved: Vec<usize> = at_the_back.filter(has_one).collect();
        let mut heading = Frame::default();
        let top = fonts.write_heading(&mut heading, &book.phrases.solutions, margins);
        let body = margins.body_size();
        let room = Size::new(body.width, body.height - top);
        let SolutionSquares {
            wanted,
            least,
            largest: largest_square,
        } = book.design().book.solution_squares;
        let label_size = margins.small_size;
        let extent = |entry: &BookPuzzle| book.design().style.extent(&entry.puzzle);
        let extents: Vec<Size> = book.entries.iter().map(extent).collect();
        let squares = |cell| {
            let square = |&index: &usize| square_in(cell, label_size, extents[index]);
            let mut squares: Vec<f64> = solved.iter().map(square).collect();
            squares.sort_by(f64::total_cmp);
            let at = |index: usize| squares.get(index).copied().unwrap_or(0.0);
            (at(squares.len() / 2), at(0))
        };
        let arranged = |count: usize| {
            let columns = (1..=count).rev().filter(|&c| count.is_multiple_of(c));
            let cells = columns.map(|c| (c, cell_size(room, c, count / c, GAP * label_size)));
            let best = cells.max_by(|a, b| squares(a.1).0.total_cmp(&squares(b.1).0));
            best.unwrap_or((1, room))
        };
        let per_page = book.solutions_per_page.unwrap_or_else(|| {
            let is_legible = |&count: &usize| {
                let (median, smallest) = squares(arranged(count).1);
                median >= wanted && smallest >= least
            };
            SOLUTIONS_PER_PAGE
                .into_iter()
                .rfind(is_legible)
                .unwrap_or(1)
        });
        let (columns, cell) = arranged(per_page);
        let needs_page = |&index: &usize| {
            let entry = &book.entries[index];
            let square = square_in(cell, label_size, extents[index]).min(largest_square);
            book.options.is_for_print
                && book.solutions_per_page.is_none()
                && !suits_press(book, entry, square)
        };
        let alone: HashSet<usize> = solved.iter().copied().filter(needs_page).collect();
        let runs = solved.chunk_by(|a, b| !alone.contains(a) && !alone.contains(b));
        Self {
            pages: runs
                .flat_map(|run| run.chunks(per_page))
                .map(Vec::from)
                .collect(),
            alone,
            whole_page: room,
            per_page,
            columns,
            cell,
            label_size,
            largest_square,
            heading: (heading, top),
        }
    }

    /// The corner of each cell of a page, in reading order.
    fn cells(&self, page: usize, body: Size) -> impl Iterator<Item = Rect> {
        let (top, gap) = (self.heading.1, GAP * self.label_size);
        let rows = self.per_page / self.columns;
        // Later pages share out the room of the heading.
        let (top, extra) = match page {
            0 => (top, 0.0),
            _ => (0.0, top / rows as f64),
        };
        let pitch = (body.width + gap) / self.columns as f64;
        (0..self.per_page).map(move |index| {
            let (row, column) = ((index / self.columns) as f64, (index % self.columns) as f64);
            let y = top + row * (self.cell.height + gap + extra);
            self.cell.at(column * pitch, y)
        })
    }

    /// `page_of` gives the page of an entry's puzzle, from 0. `faults` gains the solutions that
    /// a press would refuse.
    pub fn page(
        &self,
        index: usize,
        (book, fonts, margins): (&Book, &BookFonts, &Margins),
        page_of: impl Fn(usize) -> usize,
        (warnings, faults): (&mut Vec<Warning>, &mut Vec<Error>),
    ) -> Result<Frame> {
        let mut frame = match index {
            0 => self.heading.0.clone(),
            _ => Frame::default(),
        };
        for (&at, cell) in self.pages[index]
            .iter()
            .zip(self.cells(index, margins.body_size()))
        {
            let (cell, largest) = match self.alone.contains(&at) {
                true => (self.whole_page.at(0.0, cell.y), 2.0 * self.largest_square),
                false => (cell, self.largest_square),
            };
            let entry = &book.entries[at];
            let mut sheet = Sheet::new(
                &entry.puzzle,
                &book.options,
                &book.design().style,
                cell.size(),
            )?;
            // A small grid grows towards the width that its label needs.
            let least_width = (cell.height - LABEL_HEIGHT * self.label_size).min(cell.width);
            let least_width = least_width.min(LABEL_WIDTH * self.label_size);
            let filling = (least_width - OUTLINE) / sheet.extent.width;
            let largest = filling.clamp(largest, 1.5 * largest);
            let square = square_in(cell.size(), self.label_size, sheet.extent).min(largest);
            let width = sheet.grid_size(square).width.max(least_width);
            let strip = Rect::new(cell.x + (cell.width - width) / 2.0, cell.y, width, 0.0);
            let reference = (book.phrases.page(page_of(at)), page_of(at));
            self.write_label(&mut frame, fonts, entry, reference, strip);

            let top = cell.y + LABEL_HEIGHT * self.label_size;
            let mut grid = Frame::default();
            let added = sheet.add_grid(&mut grid, GridFace::Solution, square, strip.x, top);
            let hint = "choose larger paper or fewer solutions to a page";
            added.map_err(|error| {
                error
                    .at("the solution")
                    .with_hint(hint)
                    .in_file(&entry.name)
            })?;
            if book.options.is_for_print
                && let Some(error) = press::small_type(&grid)
            {
                let alone = square_in(self.whole_page, self.label_size, sheet.extent);
                let hint = match suits_press(book, entry, alone.min(2.0 * self.largest_square)) {
                    true => {
                        "leave the number of solutions to a page unset, and this one gets its own"
                    }
                    false => {
                        "the solution needs larger paper, so choose that or leave the puzzle out"
                    }
                };
                faults.push(error.with_hint(hint).in_file(&entry.name));
            }
            frame.items.extend(grid.items);
            if square < ILLEGIBLE_SQUARE {
                let cause = "the solution's letters are under 5 pt";
                sheet.setter.warn(format!("{cause}; {hint}"));
            }
            let own = sheet.setter.finish().into_iter();
            warnings.extend(own.map(|warning| warning.in_file(&entry.name)));
        }
        Ok(frame)
    }

    /// The puzzle's number and title, and at the other end of the line, its page.
    fn write_label(
        &self,
        frame: &mut Frame,
        fonts: &BookFonts,
        entry: &BookPuzzle,
        (reference, page): (String, usize),
        strip: Rect,
    ) {
        /// The room that a title must keep, in ems, for the page to stand beside it.
        const LEAST_TITLE: f64 = 7.0;
        let pen = Pen::new(self.label_size);
        let (width, y) = (strip.width / pen.size, strip.y + pen.baseline(1.2));
        let reference = fonts.aside(&reference, width);
        let beside = width - reference.width() - 0.8;
        let has_reference = beside >= LEAST_TITLE;
        let title = fonts.label(&entry.heading(), if has_reference { beside } else { width });
        let area = Rect {
            height: 1.2 * pen.size,
            ..strip
        };
        frame.tagged(Role::Heading, |frame| {
            frame.linked(area, page, |frame| {
                pen.write(frame, &title, strip.x, y);
                if has_reference {
                    pen.write(
                        frame,
                        &reference,
                        strip.right() - reference.width() * pen.size,
                        y,
                    );
                }
            })
        });
    }
}

/// Whether a solution with squares of this side has no letter too small for a press.
fn suits_press(book: &Book, entry: &BookPuzzle, square: f64) -> bool {
    let mut frame = Frame::default();
    let sheet = Sheet::new(
        &entry.puzzle,
        &book.options,
        &book.design().style,
        Size::default(),
    );
    let drawn = sheet
        .and_then(|mut sheet| sheet.add_grid(&mut frame, GridFace::Solution, square, 0.0, 0.0));
    drawn.is_ok() && press::small_type(&frame).is_none()
}

fn cell_size(room: Size, columns: usize, rows: usize, gap: f64) -> Size {
    let share = |length: f64, count: usize| (length + gap) / count as f64 - gap;
    Size::new(share(room.width, columns), share(room.height, rows))
}

/// The largest square with which a grid fits under its label.
fn square_in(cell: Size, label_size: f64, extent: Size) -> f64 {
    let across = (cell.width - OUTLINE) / extent.width;
    let down = (cell.height - LABEL_HEIGHT * label_size - OUTLINE) / extent.height;
    across.min(down)
}
