//! The `<word>` and `<clues>` elements.

use std::borrow::Cow;
use std::collections::HashMap;

use super::grid::squares;
use super::text::{LineEnds, read_text};
use crate::error::{Error, Result};
use crate::formats::budget::{Budget, check_size};
use crate::formats::finish::{direction_of, enumeration, list_arrow_clues};
use crate::formats::html;
use crate::formats::xml::Element;
use crate::limits;
use crate::puzzle::{Clue, ClueGroup, Direction, Position, PuzzleBuilder};

/// The words by their ids, each in one or more parts.
struct WordsById<'a> {
    parts: HashMap<Cow<'a, str>, Vec<Vec<Position>>>,
    budget: Budget,
}

pub fn read(puzzle: &Element<'_>, grid: &Element<'_>, builder: &mut PuzzleBuilder) -> Result<()> {
    let mut words = WordsById::read(puzzle, builder)?;
    for list in puzzle.all("clues") {
        let heading = match list.child("title") {
            Some(title) => read_text(
                title,
                "a heading",
                limits::CLUE_CHARS,
                LineEnds::Joined,
                builder,
            )?,
            None => Default::default(),
        };
        let mut group = ClueGroup::new(heading.as_str());
        let is_fake = list.is_set("fake");
        for element in list.all("clue") {
            let mut clue = clue(element, builder)?;
            if !is_fake {
                clue.words = words.of(element)?;
            }
            group.clues.push(clue);
        }
        group.direction = group.direction.filter(|_| !is_fake);
        match list.is_set("hidden") {
            true => builder.details.hidden_groups.push(group),
            false => builder.groups.push(group),
        }
    }
    find_directions(&mut builder.groups);
    let mut in_squares = Vec::new();
    for element in grid.all("cell").flat_map(|cell| cell.all("clue")) {
        in_squares.push(Clue {
            words: words.of(element)?,
            ..clue(element, builder)?
        });
    }
    list_arrow_clues(builder, in_squares);
    Ok(())
}

impl<'a> WordsById<'a> {
    fn read(puzzle: &Element<'a>, builder: &mut PuzzleBuilder) -> Result<Self> {
        let mut words = Self {
            parts: HashMap::new(),
            budget: Budget::new(),
        };
        for word in puzzle.all("word") {
            let parts = words
                .parts_of(word)
                .map_err(|error| error.at_line(word.line))?;
            if parts
                .iter()
                .flatten()
                .any(|&at| builder.grid.get(at).is_none())
            {
                builder.warn_once("a word lists squares that are not in the grid");
            } else if let Some(id) = word.attribute("id") {
                words.parts.insert(id, parts);
            }
        }
        Ok(words)
    }

    /// Each range is a part, and so is each stretch of single cells.
    fn parts_of(&mut self, word: &Element<'_>) -> Result<Vec<Vec<Position>>> {
        let own = word.attribute("x").map(|_| word);
        let mut parts: Vec<Vec<Position>> = Vec::new();
        let mut after_single = false;
        for element in own.into_iter().chain(word.all("cells")) {
            let squares = squares(element, &mut self.budget)?;
            let is_single = squares.len() == 1;
            match parts.last_mut() {
                Some(part) if is_single && after_single => part.extend(squares),
                _ => parts.push(squares),
            }
            after_single = is_single;
        }
        Ok(parts)
    }

    /// A clue such as "See 7" names the whole of the answer that it is part of, so it takes the
    /// word at its own number instead.
    fn of(&mut self, clue: &Element<'_>) -> Result<Vec<Vec<Position>>> {
        let id = clue
            .attribute("word")
            .filter(|_| clue.attribute("is-link").is_none());
        let Some(parts) = id.and_then(|id| self.parts.get(&*id)) else {
            return Ok(Vec::new());
        };
        self.budget
            .spend_squares(parts.iter().map(|part| part.len() + 1).sum())?;
        Ok(parts.clone())
    }
}

fn clue(element: &Element<'_>, builder: &mut PuzzleBuilder) -> Result<Clue> {
    let [number, format] =
        ["number", "format"].map(|name| element.attribute(name).unwrap_or_default());
    let place = |error: Error| error.at_line(element.line);
    check_size(
        "a label",
        number.len().max(format.len()),
        limits::CLUE_CHARS,
    )
    .map_err(place)?;
    let text = read_text(
        element,
        "the clue",
        limits::CLUE_CHARS,
        LineEnds::Joined,
        builder,
    )?;
    if element.attribute("hint-url").is_some() {
        builder.details.leave_out("the clues' hints");
    }
    let citation = element.attribute("citation").unwrap_or_default();
    Ok(Clue {
        enumeration: enumeration(&format),
        explanation: html::read_unprinted(&citation).map_err(place)?,
        ..Clue::styled(&number, text)
    })
}

/// Finds the across and down lists under headings in another language, or none, by their words.
fn find_directions(groups: &mut [ClueGroup]) {
    let runs = |group: &ClueGroup, way| {
        let mut clues = group
            .clues
            .iter()
            .filter(|clue| !clue.words.is_empty())
            .peekable();
        clues.peek().is_some()
            && clues.all(|clue| clue.label.is_some() && direction_of(clue) == Some(way))
    };
    let found = Direction::BOTH.map(|way| {
        let named = groups.iter().position(|group| group.direction == Some(way));
        named.or_else(|| {
            groups
                .iter()
                .position(|group| group.direction.is_none() && runs(group, way))
        })
    });
    if let [Some(across), Some(down)] = found {
        groups[across].direction = Some(Direction::Across);
        groups[down].direction = Some(Direction::Down);
    }
    for group in groups.iter_mut().filter(|group| group.heading.is_empty()) {
        group.heading = group.direction.map_or("Clues", |way| way.name()).into();
    }
}
