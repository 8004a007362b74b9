//! A submission to an editor: the filled grid under the constructor's details, then double-spaced
//! clues with their answers at the right. `docs/layouts.md` gives the sources.

use super::clue_pages::CluePages;
use super::design::{Design, InBook};
use super::masthead::{Masthead, MastheadStyle};
use super::printed_clues;
use super::sheet::{Filled, Sheet, SheetStyle};
use super::spelling::spelling;
use crate::document::{Frame, Rect, Role};
use crate::error::{Result, counted};
use crate::puzzle::{Puzzle, Style, StyledText};
use crate::typeset::{Align, ClueColumns, GridFace, ListStyle, Pen};

pub(super) const DESIGN: Design = Design {
    margin: 72.0,
    style: SheetStyle {
        face: GridFace::Solution,
        least_numbered_solution: 0.0,
        prints_contact: true,
        ..SheetStyle::USUAL
    },
    puzzle_pages: pages,
    solution_page: pages,
    book: InBook {
        clue_sizes: |text_size, _| (text_size, text_size),
        ..InBook::USUAL
    },
};

const CLUE_SIZE: f64 = 12.0;
const LARGEST_SQUARE: f64 = 40.0;
/// The most of a line that the answers take. A longer one is broken.
const ANSWER_SHARE: f64 = 0.42;
/// The share of the page past which contact details move to the pages of clues, to run on.
const CONTACT_SHARE: f64 = 0.25;
/// For the number beside a running head, in ems.
const PAGE_NUMBER_ROOM: f64 = 4.0;
const MASTHEAD: MastheadStyle = MastheadStyle {
    title: 18.0,
    byline: 12.0,
    note: 11.0,
    copyright: 9.0,
};
const HEAD_SIZE: f64 = 10.0;
const LIST: ListStyle = ListStyle {
    leading: 2.0,
    clue_gap: 0.0,
    heading_gap: 0.5,
    refined: true,
};

fn pages(sheet: &mut Sheet<'_>) -> Result<Filled> {
    let puzzle = sheet.solved_puzzle()?;
    let size = sheet.options.clue_size.unwrap_or(CLUE_SIZE);
    let mut list = sheet.empty_list(LIST)?;
    let mut first = Frame::default();
    let area = add_contact(sheet, &mut first, &mut list)?;
    let masthead = Masthead::for_puzzle(sheet, MASTHEAD)?;
    let placed = masthead.place(area);
    first.items.extend(placed.head.items);

    let facts = sheet
        .setter
        .shaper(&sheet.clue_family, false)?
        .paragraph(&facts(puzzle).as_str().into());
    let pen = Pen::new(MASTHEAD.note);
    let height = first.tagged(Role::Paragraph, |frame| {
        pen.write_paragraph(frame, &facts, placed.body, Align::Start)
    });
    let room = placed.body.below(placed.body.y + height + pen.size);
    let largest = LARGEST_SQUARE.min(sheet.largest_square);
    let (square, _) = sheet.fit_grid(&mut first, GridFace::Solution, room, largest)?;
    first.items.extend(placed.foot.items);

    masthead
        .overflow
        .iter()
        .for_each(|text| list.add_paragraph(text));
    let widest = ANSWER_SHARE * sheet.size.width / size;
    printed_clues::add(&mut list, puzzle, |_, clue| Some(clue.clone()));
    list.add_answers(widest, |id| spelling(puzzle, puzzle.clue(id)?));
    let pages = CluePages::under(running_head(sheet)?, sheet, &list, size, f64::INFINITY)?;
    let mut frames = vec![first];
    pages.write(&mut frames, None)?;
    add_page_numbers(sheet, &mut frames)?;
    Ok(pages.filled(frames, square))
}

/// What an editor checks against the house limits.
fn facts(puzzle: &Puzzle) -> String {
    let (words, blocks) = (
        counted(puzzle.word_count(), "word"),
        counted(puzzle.block_count(), "block"),
    );
    format!("{} × {}, {words}, {blocks}", puzzle.cols(), puzzle.rows())
}

/// Adds the contact details at the top of the page. Returns the room under them.
fn add_contact(sheet: &Sheet<'_>, frame: &mut Frame, list: &mut ClueColumns) -> Result<Rect> {
    let (area, contact) = (
        sheet.area(),
        StyledText::from(sheet.options.contact.as_str()),
    );
    if contact.is_empty() || sheet.options.anonymous {
        return Ok(area);
    }
    let text = sheet
        .setter
        .shaper(&sheet.clue_family, false)?
        .paragraph(&contact);
    let (pen, mut lines) = (Pen::new(MASTHEAD.note), Frame::default());
    let height = lines.tagged(Role::Paragraph, |frame| {
        pen.write_paragraph(frame, &text, area, Align::Start)
    });
    if height > CONTACT_SHARE * area.height {
        list.add_paragraph(&contact);
        return Ok(area);
    }
    frame.items.extend(lines.items);
    Ok(area.below(height + 1.5 * pen.size))
}

/// The title and byline, since an editor's pages come apart. Returns them with the room under them.
fn running_head(sheet: &Sheet<'_>) -> Result<(Frame, Rect)> {
    let (area, details) = (sheet.area(), &sheet.puzzle.details);
    let mut text = details.title.clone();
    if !text.is_empty() && !details.author.is_empty() {
        text.push(" – ", Style::default());
    }
    text.append(&details.author);
    let text = sheet
        .setter
        .shaper(&sheet.heading_family, false)?
        .prose(&text);
    let (pen, mut frame) = (Pen::new(HEAD_SIZE), Frame::default());
    let room = Rect {
        width: area.width - PAGE_NUMBER_ROOM * pen.size,
        ..area
    };
    let mut height = frame.tagged(Role::Artifact, |frame| {
        pen.write_paragraph(frame, &text, room, Align::Start)
    });
    if height > 0.1 * area.height {
        (frame, height) = (Frame::default(), 0.0);
    }
    Ok((frame, area.below(height.max(pen.size) + pen.size)))
}

/// Writes `2/4` at the top right of each page after the first.
fn add_page_numbers(sheet: &Sheet<'_>, frames: &mut [Frame]) -> Result<()> {
    let (shaper, pen, count) = (
        sheet.setter.shaper(&sheet.heading_family, false)?,
        Pen::new(HEAD_SIZE),
        frames.len(),
    );
    for (number, frame) in (1..).zip(frames).skip(1) {
        let text = shaper.label(&format!("{number}/{count}"));
        let x = sheet.size.width - text.width() * pen.size;
        frame.tagged(Role::Artifact, |frame| {
            pen.write(frame, &text, x, pen.baseline(1.15))
        });
    }
    Ok(())
}
