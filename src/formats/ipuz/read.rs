//! Reading an ipuz file: its wrapper, its kind and what is around the grid.

use super::linker::CellOrigin;
use super::{DESIGN, LANGUAGE, PENCILLED, PICTURE, RIGHT_TO_LEFT, clues, grid};
use crate::error::{Error, Result, excerpt};
use crate::formats::finish::{add_note, finish, set_date};
use crate::formats::tree::{self, Json};
use crate::formats::variety::keep_quotation;
use crate::formats::{decoration, html};
use crate::limits;
use crate::puzzle::{Puzzle, PuzzleBuilder, clean_label};

/// Words in the kinds that are a grid of letters with lists of clues.
const PRINTABLE_KINDS: [&str; 5] = ["crossword", "acrostic", "arrowword", "barred", "filippine"];

pub fn read(text: &str) -> Result<Puzzle> {
    tree::read(text, read_root)
}

fn read_root(root: &Json<'_>) -> Result<Puzzle> {
    let kinds = kinds(root)?;
    let mut builder = grid::read(root)?;
    builder.details.diagramless = kinds.iter().any(|kind| kind.contains("diagramless"));
    read_details(root, &mut builder)?;
    read_extensions(root, &mut builder);
    super::spans::read(root, &mut builder);
    clues::read(root, &mut builder)?;
    super::set_aside::read(root, &mut builder)?;
    let mut puzzle = finish(builder)?;
    super::locks::read(root, &mut puzzle);
    if root.has("showenumerations") {
        clues::count_letters(&mut puzzle);
    }
    let message = html::read_unprinted(&root.text_of("explanation").unwrap_or_default());
    Ok(keep_quotation(puzzle, message.unwrap_or_default()))
}

/// The file's kinds in lower case, if it is one that can be printed.
fn kinds(root: &Json<'_>) -> Result<Vec<String>> {
    let listed = root.items_of("kind").iter().chain(root.get("kind"));
    let kinds: Vec<String> = listed
        .filter_map(|k| Some(k.text()?.to_lowercase()))
        .collect();
    let printable = |kind: &String| PRINTABLE_KINDS.iter().any(|word| kind.contains(word));
    match kinds.first() {
        Some(kind) if !kinds.iter().any(printable) => {
            let name = kind
                .rsplit('/')
                .next()
                .and_then(|end| end.split('#').next());
            let name = excerpt(name.unwrap_or(kind));
            Err(Error::input(format!(
                "a puzzle of the kind {name} is not a crossword"
            )))
        }
        None if !root.has("puzzle") => Err(Error::input(
            "this is not a puzzle file: it is JSON, but has no \"kind\" or \"puzzle\"",
        )),
        _ => Ok(kinds),
    }
}

fn read_details(root: &Json<'_>, builder: &mut PuzzleBuilder) -> Result<()> {
    let text = |key: &str, what, builder: &mut PuzzleBuilder| {
        let source = root.text_of(key).unwrap_or_default();
        html::read(&source, what, limits::NOTE_CHARS, builder).map_err(|error| error.at(key))
    };
    builder.details.title = text("title", "the title", builder)?;
    builder.details.author = text("author", "the byline", builder)?;
    builder.details.copyright = text("copyright", "the copyright", builder)?;
    builder.details.editor = text("editor", "the editor", builder)?;
    builder.details.publisher = text("publisher", "the publisher", builder)?;
    for key in ["intro", "notes"] {
        let note = text(key, "the note", builder)?;
        add_note(builder, &note);
    }
    let lengths = root
        .items_of("enumerations")
        .iter()
        .chain(root.get("enumeration"));
    let lengths: Vec<String> = lengths
        .filter_map(|text| clues::lengths(&text.text()?))
        .collect();
    if !lengths.is_empty() {
        add_note(
            builder,
            &format!("Final answer ({})", lengths.join(") ("))
                .as_str()
                .into(),
        );
    }
    set_date(builder, &root.text_of("date").unwrap_or_default());
    super::other_fields::read(root, &mut builder.details);
    if root.has("zones") {
        builder.warn("the grid's zones can't be drawn");
    }
    Ok(())
}

fn read_extensions(root: &Json<'_>, builder: &mut PuzzleBuilder) {
    if root.text_of(DESIGN).as_deref() == Some("worksheet") {
        builder.details.is_worksheet = true;
    }
    builder.details.right_to_left = root.has(RIGHT_TO_LEFT);
    builder.details.language = root.text_of(LANGUAGE).and_then(|tag| clean_label(&tag));
    let pencilled = CellOrigin::USUAL.squares(root.items_of(PENCILLED), &builder.grid);
    for at in pencilled.into_iter().flatten() {
        builder.grid[at].is_pencilled = builder.grid[at].saved.is_some();
    }
    let revealed = CellOrigin::USUAL.squares(root.items_of(super::REVEALED), &builder.grid);
    revealed
        .into_iter()
        .flatten()
        .for_each(|at| builder.grid[at].set_revealed(true));
    builder.details.solving_seconds = root
        .text_of(super::SECONDS)
        .and_then(|text| text.parse().ok())
        .unwrap_or(0);
    let address = root.text_of(PICTURE).unwrap_or_default();
    builder.details.picture = decoration::picture_at(&address, builder);
}
