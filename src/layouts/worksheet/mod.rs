//! The worksheet layout: a sheet to hand out in class, and its answer key.

mod alphabetical;
mod bank;
mod plan;

pub(crate) use bank::bank_words;

use super::clue_pages::CluePages;
use super::design::{Design, InBook, USUAL_MARGIN};
use super::masthead::{Masthead, MastheadStyle, PlacedMasthead};
use super::printed_clues;
use super::sheet::{Filled, Sheet, SheetStyle};
use super::spelling::spelling;
use crate::document::{Frame, Rect, Role};
use crate::error::Result;
use crate::puzzle::{Clue, Puzzle, StyledText};
use crate::typeset::{ClueColumns, GridFace, ListStyle, Pen, SANS};
use bank::Bank;
use plan::WorksheetParts;

pub(super) const DESIGN: Design = Design {
    margin: USUAL_MARGIN,
    style: SheetStyle {
        clue_family: SANS,
        hides_blocks: true,
        ..SheetStyle::USUAL
    },
    puzzle_pages,
    solution_page,
    book: InBook::USUAL,
};

const MASTHEAD: MastheadStyle = MastheadStyle {
    title: 20.0,
    byline: 11.0,
    note: 11.0,
    copyright: 7.5,
};
const LIST: ListStyle = ListStyle {
    leading: 1.15,
    clue_gap: 0.22,
    heading_gap: 0.9,
    refined: true,
};
/// Clues that have pages of their own take the first size, unless a later one saves a page.
const TYPE_OVERLEAF: [f64; 3] = [11.5, 10.5, 9.5];
/// Their narrowest column, in ems.
const MEASURE_OVERLEAF: f64 = 16.0;
/// Clues start under the grid only if there is room for this many ems of them.
const ROOM_WORTH_USING: f64 = 10.0;
/// Where a clue is missing, for the teacher to write one in.
const BLANK: &str = "____________________";

fn puzzle_pages(sheet: &mut Sheet<'_>) -> Result<Filled> {
    let mut frame = Frame::default();
    let area = add_name_and_date(sheet, &mut frame)?;
    let masthead = Masthead::for_puzzle(sheet, MASTHEAD)?;
    let PlacedMasthead {
        head, foot, body, ..
    } = masthead.place(area);
    frame.items.extend(head.items);

    let list = clues(sheet, &masthead)?;
    let bank = Bank::for_sheet(sheet)?;
    let parts = WorksheetParts {
        face: GridFace::Puzzle,
        list: &list,
        bank: bank.as_ref(),
        right_to_left: sheet.setter.right_to_left,
    };
    let mut filled = match parts.plan(sheet, body) {
        Some(plan) => parts.write(sheet, frame, &plan)?,
        None => several_pages(sheet, frame, body, &parts)?,
    };
    filled.frames[0].items.extend(foot.items);
    Ok(filled)
}

/// The solved grid, with the answers listed under it if there is room.
fn solution_page(sheet: &mut Sheet<'_>) -> Result<Filled> {
    let key = sheet.setter.phrases.answer_key;
    let mut title = StyledText::from(key);
    if !sheet.puzzle.title().is_empty() {
        title.push(" – ", Default::default());
        title.append(&sheet.puzzle.details.title);
    }
    let mut masthead = Masthead::titled(sheet, &title, MASTHEAD)?;
    if masthead.crowds(sheet.area()) {
        masthead = Masthead::titled(sheet, &key.into(), MASTHEAD)?;
    }
    let PlacedMasthead {
        head: mut frame,
        body,
        ..
    } = masthead.place(sheet.area());

    // The answers read the way that the grid does, whatever the language of the clues.
    let right_to_left = sheet.puzzle.details.right_to_left;
    let of_clues = std::mem::replace(&mut sheet.setter.right_to_left, right_to_left);
    let list = sheet.empty_list(LIST);
    sheet.setter.right_to_left = of_clues;
    let mut list = list?;
    if !is_fill_in(sheet.puzzle) {
        printed_clues::add(&mut list, sheet.puzzle, |_, clue| {
            let answer = spelling(sheet.puzzle, clue)?;
            Some(Clue::new(clue.label().unwrap_or(""), &answer))
        });
    }
    let parts = WorksheetParts {
        face: GridFace::Solution,
        list: &list,
        bank: None,
        right_to_left,
    };
    match parts.plan(sheet, body) {
        Some(plan) => Ok(Filled {
            clue_size: None,
            ..parts.write(sheet, frame, &plan)?
        }),
        None => {
            let (square, _) = fit_grid(sheet, &mut frame, GridFace::Solution, body)?;
            Ok(Filled::page(frame, square))
        }
    }
}

/// Whether it has no clues, or only its own answers for clues.
fn is_fill_in(puzzle: &Puzzle) -> bool {
    let is_answer = |clue: &Clue| {
        clue.label().is_none() && spelling(puzzle, clue).is_some_and(|answer| answer == clue.text())
    };
    puzzle.clues().all(is_answer)
}

fn clues(sheet: &Sheet<'_>, masthead: &Masthead) -> Result<ClueColumns> {
    let mut list = masthead.overflow_list(sheet, LIST)?;
    if !is_fill_in(sheet.puzzle) {
        printed_clues::add(&mut list, sheet.puzzle, |_, clue| {
            let text = if clue.is_blank() {
                BLANK.into()
            } else {
                clue.text.clone()
            };
            Some(Clue {
                text,
                ..clue.clone()
            })
        });
    }
    Ok(list)
}

/// Adds the two lines at the top of the page. Returns the room under them.
fn add_name_and_date(sheet: &Sheet<'_>, frame: &mut Frame) -> Result<Rect> {
    const BASELINE: f64 = 14.0;
    const HEIGHT: f64 = 25.0;
    if sheet.options.lacks_name_and_date {
        return Ok(sheet.area());
    }
    let (area, phrases, pen) = (
        sheet.area(),
        sheet.setter.phrases,
        Pen::new(MASTHEAD.byline),
    );
    let shaper = sheet.setter.shaper(&sheet.heading_family, false)?;
    for (label, from, to) in [(phrases.name, 0.0, 0.64), (phrases.date, 0.68, 1.0)] {
        let text = shaper.label(label);
        let width = (to - from) * area.width;
        let pen = Pen::new(pen.size.min(0.6 * width / text.width()));
        let mut words = Rect::new(from * area.width, BASELINE, text.width() * pen.size, 0.0);
        let start = words.right() + 0.4 * pen.size;
        let mut line = Rect::new(start, BASELINE + 1.5, to * area.width - start, 0.6);
        if sheet.setter.right_to_left {
            (words, line) = (words.mirrored_in(area), line.mirrored_in(area));
        }
        frame.tagged(Role::Paragraph, |frame| {
            pen.write(frame, &text, words.x, words.y)
        });
        frame.rule(line.x, line.y, line.width, line.height);
    }
    Ok(area.below(HEIGHT))
}

/// Adds the grid at the top of `room`, as large as suits it.
fn fit_grid(
    sheet: &mut Sheet<'_>,
    frame: &mut Frame,
    face: GridFace,
    room: Rect,
) -> Result<(f64, Rect)> {
    sheet.fit_grid(frame, face, room, plan::largest_square(sheet))
}

/// The grid on the first page, then the word bank and the clues on as many as they need.
fn several_pages(
    sheet: &mut Sheet<'_>,
    mut frame: Frame,
    body: Rect,
    parts: &WorksheetParts<'_>,
) -> Result<Filled> {
    let sizes = sheet
        .options
        .clue_size
        .map_or(TYPE_OVERLEAF.into(), |size| vec![size]);
    // The grid makes way for the bank, if its squares can still be written in.
    let bank = parts.bank.map_or(0.0, |bank| {
        bank.height(body.width, sizes[0]) + 2.0 * sizes[0]
    });
    let above_bank = Rect {
        height: body.height - bank,
        ..body
    };
    let can_share = sheet.square_for(above_bank.size()) >= plan::LEAST_SQUARE;
    let room = if can_share { above_bank } else { body };
    let (square_size, grid) = fit_grid(sheet, &mut frame, GridFace::Puzzle, room)?;

    let attempt = |size: f64| run_on(sheet, parts, body.below(grid.bottom() + 1.5 * size), size);
    let (mut size, mut frames) = (sizes[0], attempt(sizes[0])?);
    for &smaller in &sizes[1..] {
        if let Some(fewer) = attempt(smaller)
            .ok()
            .filter(|pages| pages.len() < frames.len())
        {
            (size, frames) = (smaller, fewer);
        }
    }
    frame.items.append(&mut frames[0].items);
    frames[0] = frame;
    Ok(Filled {
        frames,
        clue_size: Some(size),
        square_size,
        clue_columns: sheet.options.columns,
        crop: None,
    })
}

/// The word bank and then the clues, starting in `room` on the first frame.
fn run_on(
    sheet: &Sheet<'_>,
    parts: &WorksheetParts<'_>,
    mut room: Rect,
    size: f64,
) -> Result<Vec<Frame>> {
    let mut frames = vec![Frame::default()];
    if let Some(bank) = parts.bank {
        let rest = bank.write_over_pages(&mut frames, room, sheet.area(), size)?;
        room = rest.below(rest.y + 1.5 * size);
    }
    let room = Some(room).filter(|room| room.height >= ROOM_WORTH_USING * size);
    CluePages::new(sheet, parts.list, size, MEASURE_OVERLEAF)?.write(&mut frames, room)?;
    Ok(frames)
}
