//! Solutions several to a page, after joined puzzles or at the back of a book.

use std::collections::HashSet;

use super::design::{SolutionSquares, USUAL_MARGIN};
use super::masthead::{Masthead, MastheadStyle};
use super::sheet::{ILLEGIBLE_SQUARE, OUTLINE, Sheet};
use crate::document::{Document, Frame, Page, Rect, Role, Size};
use crate::error::{Result, Warning, excerpt};
use crate::options::PageOptions;
use crate::puzzle::Puzzle;
use crate::typeset::{Align, GridFace, Pen, cut_until};

/// How many solutions may share a page.
pub(crate) const SOLUTIONS_PER_PAGE: [usize; 5] = [1, 2, 4, 6, 9];
/// The space between solutions, and the width that holds most labels whole, in ems of the label.
const GAP: f64 = 1.3;
const LABEL_WIDTH: f64 = 17.0;

/// The room that solutions have on each page.
#[derive(Clone, Copy)]
pub(crate) struct SolutionRoom {
    pub body: Size,
    /// What the heading takes of the first page.
    pub heading_height: f64,
    pub label_size: f64,
    pub label_height: f64,
}

impl SolutionRoom {
    /// A page's room for each label and grid. It is what the first page leaves under its heading,
    /// so that grids are one size throughout.
    fn cell(self, columns: usize, rows: usize) -> Size {
        let gap = GAP * self.label_size;
        let share = |length: f64, count: usize| (length + gap) / count as f64 - gap;
        let height = self.body.height - self.heading_height;
        Size::new(share(self.body.width, columns), share(height, rows))
    }

    /// The largest square with which a grid fits under its label.
    fn square_in(self, cell: Size, extent: Size) -> f64 {
        let down = (cell.height - self.label_height - OUTLINE) / extent.height;
        down.min((cell.width - OUTLINE) / extent.width)
    }
}

/// Which solutions go on which page. They are known by their place among the puzzles given.
pub(crate) struct SolutionPages {
    pub pages: Vec<Vec<usize>>,
    /// Those that take a whole page, since they would be too small in a cell.
    alone: HashSet<usize>,
    options: PageOptions,
    room: SolutionRoom,
    columns: usize,
    rows: usize,
}

/// A filled grid in its place on the page.
pub(crate) struct PlacedSolution {
    pub grid: Frame,
    /// The room over it for its label.
    pub label: Rect,
    /// The square that it would have on a page of its own.
    pub square_alone: f64,
    pub warnings: Vec<Warning>,
}

impl SolutionPages {
    /// With no count `per_page` it is the most that are legible, and a solution gets a page of its
    /// own if `is_too_small` says so of its square.
    pub fn new(
        puzzles: &[(usize, &Puzzle)],
        options: &PageOptions,
        room: SolutionRoom,
        per_page: Option<usize>,
        is_too_small: impl Fn(&Puzzle, f64) -> bool,
    ) -> Self {
        let design = |puzzle| options.layout_for(puzzle).design();
        let extents = puzzles
            .iter()
            .map(|(_, puzzle)| design(puzzle).style.extent(puzzle));
        let extents: Vec<Size> = extents.collect();
        let first = puzzles.first().map(|(_, puzzle)| design(puzzle));
        let sizes = first.map_or(SolutionSquares::USUAL, |design| {
            design.book.solution_squares
        });
        // One giant is no reason to give every other solution a page.
        let can_share = |&extent: &Size| {
            let halves = [room.cell(1, 2), room.cell(2, 1)];
            per_page.is_some()
                || (halves.iter()).any(|&half| room.square_in(half, extent) >= sizes.least)
        };
        let sharing: Vec<Size> = extents.iter().copied().filter(can_share).collect();
        let median_and_least = |(columns, rows)| {
            let square = |&extent: &Size| room.square_in(room.cell(columns, rows), extent);
            let mut squares: Vec<f64> = sharing.iter().map(square).collect();
            squares.sort_by(f64::total_cmp);
            let at = |index: usize| squares.get(index).copied().unwrap_or(0.0);
            (at(squares.len() / 2), at(0))
        };
        let arranged = |count: usize| {
            let columns = (1..=count).rev().filter(|&c| count.is_multiple_of(c));
            let best = (columns.map(|c| (c, count / c)))
                .max_by(|&a, &b| median_and_least(a).0.total_cmp(&median_and_least(b).0));
            best.unwrap_or((1, 1))
        };
        let legible = SOLUTIONS_PER_PAGE.into_iter().filter(|&count| {
            let (median, least) = median_and_least(arranged(count));
            median >= sizes.wanted && least >= sizes.least
        });
        let holding_all = legible.clone().find(|&count| count >= sharing.len());
        let (columns, rows) = arranged(per_page.or(holding_all).or(legible.max()).unwrap_or(1));

        let needs_page = |((_, puzzle), extent): &(&(usize, &Puzzle), &Size)| {
            let square = room
                .square_in(room.cell(columns, rows), **extent)
                .min(sizes.largest);
            per_page.is_none() && (!can_share(extent) || is_too_small(puzzle, square))
        };
        let alone = puzzles.iter().zip(&extents).filter(needs_page);
        let alone: HashSet<usize> = alone.map(|(&(index, _), _)| index).collect();
        let indices: Vec<usize> = puzzles.iter().map(|&(index, _)| index).collect();
        let runs = indices.chunk_by(|a, b| !alone.contains(a) && !alone.contains(b));
        Self {
            pages: Vec::from_iter(
                runs.flat_map(|run| run.chunks(columns * rows))
                    .map(Vec::from),
            ),
            alone,
            options: options.clone(),
            room,
            columns,
            rows,
        }
    }

    /// Each solution of a page with its cell, in reading order.
    pub fn cells(&self, page: usize) -> impl Iterator<Item = (usize, Rect)> {
        let room = self.room;
        let (cell, gap) = (room.cell(self.columns, self.rows), GAP * room.label_size);
        // Later pages share out the room of the heading.
        let (top, extra) = match page {
            0 => (room.heading_height, 0.0),
            _ => (0.0, room.heading_height / self.rows as f64),
        };
        (self.pages[page].iter().enumerate()).map(move |(place, &index)| {
            let (row, column) = ((place / self.columns) as f64, (place % self.columns) as f64);
            let (x, y) = (
                column * (cell.width + gap),
                top + row * (cell.height + gap + extra),
            );
            match self.alone.contains(&index) {
                true => (index, room.cell(1, 1).at(x, y)),
                false => (index, cell.at(x, y)),
            }
        })
    }

    /// Draws up the solution of `puzzle` in a cell that [`cells`](Self::cells) gave.
    pub fn place(&self, puzzle: &Puzzle, (index, cell): (usize, Rect)) -> Result<PlacedSolution> {
        const HINT: &str = "choose larger paper or fewer solutions to a page";
        let (room, design) = (self.room, self.options.layout_for(puzzle).design());
        let mut sheet = Sheet::new(puzzle, &self.options, &design.style, cell.size())?;
        let usual = design.book.solution_squares.largest;
        let largest = if self.alone.contains(&index) {
            2.0 * usual
        } else {
            usual
        };
        // A small grid grows towards the width that its label needs.
        let least_width = (cell.height - room.label_height).min(cell.width);
        let least_width = least_width.min(LABEL_WIDTH * room.label_size);
        let filling = (least_width - OUTLINE) / sheet.extent.width;
        let largest = filling.clamp(largest, 1.5 * largest);
        let square = room.square_in(cell.size(), sheet.extent).min(largest);
        let width = sheet.grid_size(square).width.max(least_width);
        let label = Rect::new(
            cell.x + (cell.width - width) / 2.0,
            cell.y,
            width,
            room.label_height,
        );

        let mut grid = Frame::default();
        let added = sheet.add_grid(
            &mut grid,
            GridFace::Solution,
            square,
            label.x,
            label.bottom(),
        );
        added.map_err(|error| error.with_hint(HINT))?;
        if square < ILLEGIBLE_SQUARE {
            sheet
                .setter
                .warn(format!("the solution's letters are under 5 pt; {HINT}"));
        }
        Ok(PlacedSolution {
            grid,
            label,
            square_alone: room
                .square_in(room.cell(1, 1), sheet.extent)
                .min(2.0 * usual),
            warnings: sheet.setter.finish(),
        })
    }
}

/// The pages that follow joined puzzles. Only its title tells whose a solution is, so that may
/// take two lines.
pub(super) fn document(puzzles: &[Puzzle], options: &PageOptions) -> Result<Document> {
    const HEADING_SIZE: f64 = 19.0;
    const LABEL_SIZE: f64 = 10.0;
    let heading = if puzzles.len() == 1 {
        "Solution"
    } else {
        "Solutions"
    };
    let mut document = Document::default().with_title(heading);
    let Some(first) = puzzles.first() else {
        return Ok(document);
    };
    let (area, design) = (
        options.area(USUAL_MARGIN)?,
        options.layout_for(first).design(),
    );
    let sheet = Sheet::new(first, options, &design.style, area.size())?;
    let masthead = Masthead::titled(&sheet, &heading.into(), MastheadStyle::plain(HEADING_SIZE))?;
    let mut masthead = masthead.place(area.size().at(0.0, 0.0));
    let large = design.book.large_type;
    let size = large.map_or(LABEL_SIZE, |usual| 0.9 * options.clue_size.unwrap_or(usual));
    let bold = sheet.setter.shaper(&sheet.heading_family, true)?;
    let shape = |text: &str| bold.prose(&text.into());
    let room = SolutionRoom {
        body: area.size(),
        heading_height: masthead.body.y,
        label_size: size,
        label_height: 2.7 * size,
    };
    let numbered: Vec<_> = puzzles.iter().enumerate().collect();
    let solutions = SolutionPages::new(&numbered, options, room, None, |_, _| false);
    for page in 0..solutions.pages.len() {
        let mut body = std::mem::take(&mut masthead.head);
        for cell in solutions.cells(page) {
            let title = puzzles[cell.0].title();
            let place = format!("the solution of {}", excerpt(title));
            let placed = solutions.place(&puzzles[cell.0], cell);
            let PlacedSolution {
                grid,
                label,
                warnings,
                ..
            } = placed.map_err(|e| e.at(&place))?;
            let text = cut_until(title, shape, |text| {
                text.count_lines(label.width / size, 0.0) <= 2
            });
            let mut lines = Frame::default();
            let height = lines.tagged(Role::Heading, |frame| {
                let area = label.size().at(0.0, 0.0);
                Pen::new(size).write_paragraph(frame, &text, area, Align::Start)
            });
            body.place(label.x, label.bottom() - height - 0.25 * size, lines);
            body.items.extend(grid.items);
            (document.warnings).extend(warnings.into_iter().map(|warning| warning.at(&place)));
        }
        let mut frame = Frame::default();
        frame.place(area.x, area.y, body);
        document.pages.push(Page::new(options.paper().0, frame));
    }
    Ok(document)
}
