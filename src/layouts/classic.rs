//! The classic layout: a picture, a grid of 20 pt squares, and five columns of clues.
//!
//! Every figure here is fixed by `docs/classic-layout.md`.

use std::ops::Range;

use super::design::{Design, InBook};
use super::sheet::{Filled, Sheet, SheetStyle, clues_do_not_fit, squares_too_small};
use crate::document::{Frame, Item, Rect, Role, Size};
use crate::error::{Result, Warning, one_of};
use crate::puzzle::{ClueGroup, Direction, Puzzle};
use crate::typeset::{Align, ClueColumns, GridAppearance, GridFace, ListStyle, Piece, flow};

pub(super) const DESIGN: Design = Design {
    margin: 72.0,
    style: SheetStyle::USUAL,
    puzzle_pages,
    solution_page,
    book: InBook {
        added_title: Some(Align::Start),
        // Its five columns are narrow, and larger type would break words.
        clue_sizes: |_, body| {
            (
                SMALL_TYPE,
                (body.width / 48.0).floor().clamp(SMALL_TYPE, LARGEST_TYPE),
            )
        },
        ..InBook::USUAL
    },
};

const PICTURE_WIDTH: f64 = 108.0;
const GRID_LEFT: f64 = PICTURE_WIDTH + 36.0;
const SQUARE: f64 = 20.0;
const SMALLEST_SQUARE: f64 = 1.0;
const COLUMNS: usize = 5;
const GUTTER: f64 = 7.0;
const CLEARANCE: f64 = 7.0;
const LARGEST_TYPE: f64 = 10.0;
const SMALLEST_TYPE: f64 = 4.0;
/// Type under this gets a warning, and a word too wide even at this size is broken inside.
const SMALL_TYPE: f64 = 6.0;
const LEADING: f64 = 1.15;

fn puzzle_pages(sheet: &mut Sheet<'_>) -> Result<Filled> {
    let mut frame = Frame::default();
    let picture = add_picture(sheet, &mut frame)?;
    let (square_size, grid) = add_grid(sheet, &mut frame, GridFace::Puzzle, GRID_LEFT)?;
    if !sheet.puzzle.notes().is_empty() {
        sheet.setter.warn(no_place_for("the note"));
    }

    let list = clue_list(sheet)?;
    let obstacles: Vec<Rect> = picture.into_iter().chain([grid]).collect();
    let first_columns = columns(sheet.size, &obstacles);
    let size = sheet
        .options
        .clue_size
        .unwrap_or_else(|| largest_size(&list, &first_columns));
    if size < SMALL_TYPE && sheet.options.clue_size.is_none() {
        sheet.setter.warn(format!(
            "the clues are only {size} pt; the newspaper or large-print layout would set them larger"
        ));
    }
    let width = first_columns[0].width;
    if list.gutter() + 1.5 > width / size {
        return Err(clues_do_not_fit(size));
    }

    let lines = list.pieces(width, size, 0.0);
    let (mut frames, mut columns_here, mut done) = (Vec::new(), first_columns, 0);
    loop {
        let ranges = fill(&lines, done, &columns_here);
        for (range, &column) in ranges.iter().zip(&columns_here) {
            list.write(&mut frame, &lines[range.clone()], column, size);
        }
        let end = ranges[COLUMNS - 1].end;
        if end == done && !frames.is_empty() {
            return Err(clues_do_not_fit(size));
        }
        frames.push(std::mem::take(&mut frame));
        if end == lines.len() {
            let (clue_size, crop) = (Some(size), None);
            return Ok(Filled {
                frames,
                clue_size,
                square_size,
                clue_columns: None,
                crop,
            });
        }
        (done, columns_here) = (end, columns(sheet.size, &[]));
    }
}

fn no_place_for(what: &str) -> String {
    format!("the classic layout has no place for {what}; the newspaper layout prints it")
}

/// Names the credits that a page of its own lacks. A book writes the title itself.
pub(super) fn lost_credits(puzzle: &Puzzle) -> Option<Warning> {
    let credits = [
        ("the title", puzzle.title()),
        ("the byline", puzzle.author()),
        ("the copyright", puzzle.copyright()),
    ];
    let lost = credits.iter().filter(|(_, text)| !text.is_empty());
    let lost = Vec::from_iter(lost.map(|(name, _)| name));
    (!lost.is_empty()).then(|| Warning::new(no_place_for(&one_of(&lost))))
}

fn solution_page(sheet: &mut Sheet<'_>) -> Result<Filled> {
    let mut frame = Frame::default();
    let (square, _) = add_grid(sheet, &mut frame, GridFace::Solution, 0.0)?;
    Ok(Filled::page(frame, square))
}

fn add_picture(sheet: &mut Sheet<'_>, frame: &mut Frame) -> Result<Option<Rect>> {
    let Some(picture) = sheet.puzzle.picture() else {
        sheet
            .setter
            .warn("there is no picture, so the clues start at the top margin");
        return Ok(None);
    };
    let image = sheet.setter.image(picture)?;
    let room = Size::new(PICTURE_WIDTH, sheet.size.height);
    let rect = image.size().fitted_in(room).at(0.0, 0.0);
    frame.tagged(Role::Figure, |frame| frame.push(Item::Image(rect, image)));
    Ok(Some(rect))
}

fn add_grid(
    sheet: &mut Sheet<'_>,
    frame: &mut Frame,
    face: GridFace,
    left: f64,
) -> Result<(f64, Rect)> {
    let puzzle = sheet.puzzle;
    let square = SQUARE
        .min((sheet.size.width - left) / puzzle.cols() as f64)
        .min(sheet.size.height / puzzle.rows() as f64);
    if square < SMALLEST_SQUARE {
        return Err(squares_too_small(square, SMALLEST_SQUARE));
    }
    if square < SQUARE {
        let whose = if face == GridFace::Puzzle {
            "puzzle"
        } else {
            "solution"
        };
        sheet.setter.warn(format!(
            "the {whose}'s squares shrink from {SQUARE} to {square:.1} pt to fit inside the margins"
        ));
    }
    let line = (0.05 * square).min(0.6);
    let style = GridAppearance {
        face,
        family: &sheet.grid_family,
        text_family: &sheet.clue_family,
        square,
        line,
        outline: line,
        number_size: (face == GridFace::Puzzle).then_some(5.0 * square / SQUARE),
        letter_size: 10.0 * square / SQUARE,
        ink_saver: sheet.options.ink_saver,
        hides_blocks: false,
        has_plain_letters: sheet.options.is_for_print,
        shows_progress: sheet.options.progress,
    };
    frame.place(left, 0.0, style.frame(&mut sheet.setter, puzzle)?);
    Ok((square, style.size(puzzle).at(left, 0.0)))
}

fn clue_list(sheet: &Sheet<'_>) -> Result<ClueColumns> {
    let style = ListStyle {
        leading: LEADING,
        clue_gap: 0.0,
        heading_gap: 1.0,
        refined: false,
    };
    let headings = sheet
        .options
        .heading_font()
        .map_or(&sheet.clue_family, |_| &sheet.heading_family);
    let mut list = ClueColumns::new(&sheet.setter, &sheet.clue_family, headings, style)?;
    let groups = &sheet.puzzle.groups;
    // An archive has both headings, even over no clues.
    let lacks = |direction: Direction| {
        let is_archive = sheet.puzzle.details.is_from_archive;
        let lacking = is_archive
            && groups
                .iter()
                .all(|group| group.direction != Some(direction));
        lacking.then(|| ClueGroup::new(direction.name()))
    };
    let [across, down] = Direction::BOTH.map(lacks);
    across.iter().for_each(|group| list.add_group(group));
    for (index, group) in groups.iter().enumerate() {
        list.add_own_group(index, group);
    }
    down.iter().for_each(|group| list.add_group(group));
    Ok(list)
}

/// Five equal parts of the width, each starting under whatever stands over it.
fn columns(page: Size, obstacles: &[Rect]) -> Vec<Rect> {
    let column = |part: Rect| {
        let over = obstacles
            .iter()
            .filter(|o| o.x < part.right() - GUTTER / 10.0 && o.right() > part.x);
        let top = over.map(|o| o.bottom() + CLEARANCE).fold(0.0, f64::max);
        Rect {
            width: part.width - GUTTER,
            ..part.below(top)
        }
    };
    page.at(0.0, 0.0)
        .columns(COLUMNS, 0.0)
        .map(column)
        .collect()
}

fn fill(lines: &[Piece], first: usize, columns: &[Rect]) -> Vec<Range<usize>> {
    let heights = columns.iter().map(|column| column.height);
    flow::fill(first, heights, |_, index| Some(lines.get(index)?.block))
}

/// The largest size, in steps of half a point, at which every clue fits and no word is broken.
fn largest_size(list: &ClueColumns, columns: &[Rect]) -> f64 {
    let width = columns[0].width;
    let narrowest = list.narrowest_column(width / SMALL_TYPE);
    let room: f64 = columns.iter().map(|column| column.height.max(0.0)).sum();
    let fits = |&size: &f64| {
        let has_a_chance = narrowest * size <= width && list.len() as f64 * size <= room;
        has_a_chance && {
            let lines = list.pieces(width, size, 0.0);
            fill(&lines, 0, columns)[COLUMNS - 1].end == lines.len()
        }
    };
    std::iter::successors(Some(LARGEST_TYPE), |size| Some(size - 0.5))
        .take_while(|&size| size > SMALLEST_TYPE)
        .find(fits)
        .unwrap_or(SMALLEST_TYPE)
}
