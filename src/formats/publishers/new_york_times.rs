//! The New York Times: `cells`, `clues` that list their cells, and `clueLists` that list the clues.

use super::fields;
use crate::error::{Error, Result};
use crate::formats::budget::Budget;
use crate::formats::decoration::{NEVER_FETCHED, SHADE};
use crate::formats::finish::{add_note, finish, set_date, sign_copyright};
use crate::formats::html;
use crate::formats::tree::Json;
use crate::limits;
use crate::puzzle::{Clue, ClueGroup, Puzzle, PuzzleBuilder, Square, TextField};

// A cell's `type`.
const CIRCLED: usize = 2;
const SHADED: usize = 3;
const INVISIBLE: usize = 4;

/// A puzzle's `subcategory`.
const DIAGRAMLESS: usize = 3;

const TEXTS: [(&str, TextField); 3] = [
    ("title", TextField::Title),
    ("editor", TextField::Editor),
    ("copyright", TextField::Copyright),
];

pub fn read(root: &Json<'_>) -> Result<Puzzle> {
    let body = fields::holder(root, "clueLists")?;
    let size = body.get("dimensions");
    let is_older = size.is_some_and(|size| size.has("rowCount"));
    let mut builder = fields::sized(
        size,
        if is_older {
            ["rowCount", "columnCount"]
        } else {
            ["height", "width"]
        },
    )?;
    let cells = body.items_of("cells");
    fields::check_fills(cells, &builder)?;
    for (at, cell) in builder.grid.positions().zip(cells) {
        builder.grid[at] = square(cell, &mut builder)?;
    }
    if body
        .get("overlays")
        .is_some_and(|overlays| overlays.has("beforeStart"))
    {
        builder.warn_once(NEVER_FETCHED);
    }
    read_details(root.holder_of("constructors").unwrap_or(root), &mut builder)?;
    let subcategory = root
        .holder_of("subcategory")
        .and_then(|holder| holder.get("subcategory")?.index());
    builder.details.diagramless = subcategory == Some(DIAGRAMLESS);
    read_clues(body, &mut builder)?;
    finish(builder)
}

fn square(cell: &Json<'_>, builder: &mut PuzzleBuilder) -> Result<Square> {
    let kind = cell.get("type").and_then(Json::index).unwrap_or(0);
    let others = cell
        .get("moreAnswers")
        .map_or(&[][..], |more| more.items_of("valid"));
    let answer = cell.text_of("answer").or_else(|| others.first()?.text());
    let mut square = match (kind, answer) {
        (0, None) => return Ok(Square::block()),
        (INVISIBLE, None) => return Ok(Square::void()),
        (_, answer) => fields::light(&answer.unwrap_or_default())?,
    };
    if kind >= INVISIBLE {
        builder.warn_once("squares with a look of their own print as plain ones");
    }
    square.color = (kind == SHADED).then_some(SHADE);
    Ok(square
        .with_label(&cell.text_of("label").unwrap_or_default())
        .with_circle(kind == CIRCLED))
}

fn read_details(details: &Json<'_>, builder: &mut PuzzleBuilder) -> Result<()> {
    fields::read_texts(details, &TEXTS, builder)?;
    builder.details.copyright = sign_copyright(builder.details.copyright.clone());
    let names: Vec<_> = details
        .items_of("constructors")
        .iter()
        .filter_map(Json::text)
        .collect();
    let byline = match names.split_last() {
        Some((last, others)) if !others.is_empty() => format!("{} and {last}", others.join(", ")),
        _ => names.concat(),
    };
    builder.details.author = html::read(&byline, "the byline", limits::NOTE_CHARS, builder)?;
    set_date(
        builder,
        &details.text_of("publicationDate").unwrap_or_default(),
    );
    // A note may be worded once for each of the publisher's apps.
    let notes = details.items_of("notes");
    let is_for =
        |note: &Json<'_>, platform| note.get("platforms").is_none_or(|all| all.has(platform));
    let platform = ["print", "pdf", "web"]
        .into_iter()
        .find(|&platform| notes.iter().any(|note| is_for(note, platform)));
    for note in notes
        .iter()
        .filter(|note| platform.is_none_or(|platform| is_for(note, platform)))
    {
        let text = fields::text(note, "text", builder)?;
        add_note(builder, &text);
        builder.details.check()?;
    }
    Ok(())
}

fn read_clues(body: &Json<'_>, builder: &mut PuzzleBuilder) -> Result<()> {
    let sources = body.items_of("clues");
    limits::check_clue_count(sources.len())?;
    let mut budget = Budget::new();
    let mut clues = Vec::new();
    for source in sources {
        budget.spend_squares(source.items_of("cells").len())?;
        clues.push(Some(clue(source, builder)?));
    }
    for list in body.items_of("clueLists") {
        let mut group = ClueGroup::new(fields::text(list, "name", builder)?.as_str());
        for index in list.items_of("clues") {
            let clue = index.index().and_then(|index| clues.get_mut(index));
            let clue =
                clue.ok_or_else(|| Error::input("a list names a clue that is not in the file"))?;
            group.clues.extend(clue.take());
        }
        builder.groups.push(group);
    }
    builder
        .group("Other clues")
        .clues
        .extend(clues.into_iter().flatten());
    Ok(())
}

fn clue(source: &Json<'_>, builder: &mut PuzzleBuilder) -> Result<Clue> {
    let forms = source.items_of("text").first();
    let markup = forms
        .and_then(|forms| forms.text_of("formatted"))
        .filter(|text| !text.is_empty());
    let label = source.text_of("label").unwrap_or_default();
    let mut clue = fields::clue(
        &label,
        &markup.or(source.text_of("text")).unwrap_or_default(),
        builder,
    )?;
    if let Some(plain) = forms
        .and_then(|forms| forms.text_of("plain"))
        .filter(|_| clue.text.is_empty())
    {
        clue.text = html::read_if_markup(&plain, "a clue", limits::CLUE_CHARS, builder)?;
    }
    let grid = &builder.grid;
    let position = |cell: &Json<'_>| {
        let index = cell.index().filter(|&index| index < grid.squares().len())?;
        Some((index / grid.cols(), index % grid.cols()))
    };
    let word: Option<Vec<_>> = source.items_of("cells").iter().map(position).collect();
    if word.is_none() {
        builder.warn_once("a clue lists squares that are not in the grid");
    }
    Ok(clue.with_word(word.unwrap_or_default()))
}
