//! CrossFire's `.cfp`, the XML in which a constructor saves a puzzle, finished or not.

use std::collections::HashMap;

use super::budget::{Budget, check_markup_size};
use super::finish::finish;
use super::html;
use super::section::Section;
use super::xml::{self, Element, without_cdata};
use crate::choices::Numbering;
use crate::error::{Error, Result, Warning, excerpt};
use crate::limits;
use crate::puzzle::{
    Clue, Direction, Puzzle, PuzzleBuilder, Square, StyledText, TextField, number,
};

const TEXT_ELEMENTS: [&str; 7] = [
    "title",
    "author",
    "copyright",
    "notes",
    "grid",
    "circles",
    "word",
];
const TEXTS: [(&str, TextField); 4] = [
    ("title", TextField::Title),
    ("author", TextField::Author),
    ("copyright", TextField::Copyright),
    ("notes", TextField::Notes),
];

pub(super) fn is_crossfire(text: &str) -> bool {
    let mut tags = text.trim_start().split('<');
    tags.next() == Some("")
        && tags
            .find(|tag| !tag.starts_with(['?', '!']))
            .is_some_and(|root| root.starts_with("CROSSFIRE"))
}

pub(super) fn read(text: &str) -> Result<Puzzle> {
    let mut clue_count = 0;
    let document = xml::parse(text, &TEXT_ELEMENTS, |element| {
        clue_count += usize::from(element.is("word"));
        limits::check_clue_count(clue_count)
    })?;
    let root = document.child("crossfire").unwrap_or(&document);
    let mut builder = read_grid(root)?;
    for (name, field) in TEXTS {
        if let Some(element) = root.child(name) {
            *builder.details.text_mut(field) =
                read_text(element, "the text", limits::NOTE_CHARS, &mut builder)?;
        }
    }
    for direction in Direction::BOTH {
        builder.group(direction.name());
    }
    for word in root.all("words").flat_map(|words| words.all("word")) {
        let text = read_text(word, "the clue", limits::CLUE_CHARS, &mut builder)?;
        let direction = word
            .attribute("dir")
            .and_then(|name| Direction::from_word(&name));
        let clue = Clue {
            line: Some(word.line),
            ..Clue::styled(&word.attribute("num").unwrap_or_default(), text)
        };
        builder
            .group(direction.map_or("Other clues", Direction::name))
            .clues
            .push(clue);
    }
    for group in &mut builder.groups {
        group
            .clues
            .sort_by_key(|clue| clue.label().and_then(|label| label.parse::<usize>().ok()));
    }
    finish(builder)
}

fn read_text(
    element: &Element<'_>,
    what: &str,
    limit: usize,
    builder: &mut PuzzleBuilder,
) -> Result<StyledText> {
    check_markup_size(what, element.content, limit)
        .and_then(|()| {
            html::read_if_markup(
                &html::unescape(&without_cdata(element.content)),
                what,
                limit,
                builder,
            )
        })
        .map_err(|error| error.at_line(element.line))
}

fn read_grid(root: &Element<'_>) -> Result<PuzzleBuilder> {
    let grid = root
        .child("grid")
        .ok_or_else(|| Error::input("there is no <GRID> element"))?;
    let text = html::unescape(grid.content);
    let rows = Section::from_line(&text, grid.line).rectangle()?;
    let cols = rows.first().map_or(0, Vec::len);
    let mut builder =
        PuzzleBuilder::new(rows.len(), cols).map_err(|error| error.at_line(grid.line))?;
    if let Some(width) = grid
        .attribute("width")
        .filter(|width| width.parse() != Ok(cols))
    {
        let cause = format!(
            "the width says {}, but the rows have {cols} squares and are read as they stand",
            excerpt(&width)
        );
        builder.add_warning(Warning::new(cause).at_line(grid.line));
    }
    let rebuses: HashMap<_, _> = (root.all("rebuses").flat_map(|list| list.all("rebus")))
        .filter_map(|rebus| rebus.attribute("input").zip(rebus.attribute("letters")))
        .collect();
    let mut budget = Budget::new();
    for (square, &symbol) in builder
        .grid
        .squares_mut()
        .iter_mut()
        .zip(rows.iter().flatten())
    {
        *square = match (rebuses.get(symbol), symbol) {
            (Some(letters), _) => budget
                .spend(letters.len())
                .map(|()| Square::light(letters))?,
            (None, ".") => Square::block(),
            (None, "-" | "?" | "_") => Square::default(),
            (None, letter) => Square::light(letter),
        };
    }
    let circles = root.child("circles").map_or("", |circles| circles.content);
    for index in circles
        .split(',')
        .map(str::trim)
        .filter(|index| !index.is_empty())
    {
        match index
            .parse()
            .ok()
            .and_then(|index: usize| builder.grid.squares_mut().get_mut(index))
        {
            Some(square) => square.circled = square.is_light(),
            None => builder.warn_once("a circle is not in the grid"),
        }
    }
    number(&mut builder.grid, &[], Numbering::Standard);
    Ok(builder)
}
