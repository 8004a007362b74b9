//! Reading Crossword Compiler's XML: its kind and what is around the grid.

use super::text::{LineEnds, read_text};
use super::{clues, entities, grid};
use crate::error::{Error, Result, excerpt};
use crate::files::OtherKind;
use crate::formats::finish::{add_note, finish, set_date};
use crate::formats::html;
use crate::formats::variety::keep_quotation;
use crate::formats::xml::{self, Element};
use crate::limits;
use crate::puzzle::{Puzzle, PuzzleBuilder, StyledText};

const TEXT_ELEMENTS: [&str; 11] = [
    "clue",
    "title",
    "creator",
    "editor",
    "publisher",
    "created",
    "copyright",
    "description",
    "instructions",
    "completion",
    "encoded-image",
];
const OTHER_KINDS: [&str; 4] = ["sudoku", "kakuro", "word-search", "wordsearch"];

pub fn is_jpz(text: &str) -> bool {
    let start = text.trim_start();
    let holds = |mark| start.contains(mark);
    // An xd file may open with a comment, and a web page may speak of these names.
    let after_comment = start
        .strip_prefix("<!--")
        .and_then(|rest| rest.split_once("-->"));
    after_comment
        .map_or(start, |(_, rest)| rest.trim_start())
        .starts_with('<')
        && OtherKind::of(text.as_bytes()) != Some(OtherKind::WebPage)
        && (holds("crossword-compiler")
            || holds("rectangular-puzzle")
            || holds("<grid ") && holds("<cell "))
}

pub fn read(text: &str) -> Result<Puzzle> {
    let (text, doubt) = entities::expand(text)?;
    let mut clue_count = 0;
    let document = xml::parse(&text, &TEXT_ELEMENTS, |element| {
        if OTHER_KINDS.iter().any(|kind| element.is(kind)) {
            let kind = excerpt(element.name);
            return Err(Error::input(format!(
                "a puzzle of the kind {kind} is not a crossword"
            )));
        }
        if element.is("grid") {
            grid::size(element)?;
        }
        clue_count += usize::from(element.is("clue"));
        limits::check_clue_count(clue_count)
    })?;
    let puzzle = document.parent_of("grid");
    let (puzzle, grid) = (puzzle.and_then(|puzzle| Some((puzzle, puzzle.child("grid")?))))
        .ok_or_else(|| Error::input("there is no <grid> element"))?;
    let mut builder = grid::read(grid)?;
    builder.warnings.extend(doubt);
    read_details(&document, &mut builder)?;
    clues::read(puzzle, grid, &mut builder)?;
    let message = document
        .parent_of("completion")
        .and_then(|parent| parent.child("completion"));
    let message = message.and_then(|message| html::read_unprinted(message.content).ok());
    Ok(keep_quotation(
        finish(builder)?,
        message.unwrap_or_default(),
    ))
}

fn read_details(document: &Element<'_>, builder: &mut PuzzleBuilder) -> Result<()> {
    let find = |name| document.parent_of(name)?.child(name);
    let places = [find("metadata"), find("applet-settings")];
    let text = |name, what, builder: &mut PuzzleBuilder| {
        let mut elements = places
            .iter()
            .flatten()
            .filter_map(|place| place.child(name));
        let filled = elements.find(|element| !element.content.trim().is_empty());
        let lines = if name == "description" {
            LineEnds::Kept
        } else {
            LineEnds::Joined
        };
        filled.map_or(Ok(StyledText::default()), |e| {
            read_text(e, what, limits::NOTE_CHARS, lines, builder)
        })
    };
    builder.details.title = text("title", "the title", builder)?;
    builder.details.author = text("creator", "the byline", builder)?;
    builder.details.copyright = text("copyright", "the copyright", builder)?;
    builder.details.editor = text("editor", "the editor", builder)?;
    builder.details.publisher = text("publisher", "the publisher", builder)?;
    builder.details.notes = text("description", "the note", builder)?;
    if let Some(element) = find("instructions") {
        let note = read_text(
            element,
            "the note",
            limits::NOTE_CHARS,
            LineEnds::Kept,
            builder,
        )?;
        add_note(builder, &note);
    }
    let date = text("created", "the date", builder)?;
    set_date(builder, date.as_str());
    let seconds = find("timer").and_then(|timer| timer.attribute("initial-value")?.parse().ok());
    builder.details.solving_seconds = seconds.unwrap_or(0);
    if find("completion").is_some_and(|message| !message.content.trim().is_empty()) {
        builder.details.leave_out("the message shown after solving");
    }
    Ok(())
}
