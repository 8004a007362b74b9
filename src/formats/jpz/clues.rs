//! The `<word>` and `<clues>` elements.

use std::borrow::Cow;
use std::collections::HashMap;

use super::grid::squares;
use super::text::{LineEnds, read_content, read_text};
use crate::error::{Error, Result};
use crate::formats::budget::{Budget, check_size};
use crate::formats::finish::{direction_of, enumeration};
use crate::formats::html;
use crate::formats::variety::{list_arrow_clues, take_picture};
use crate::formats::xml::Element;
use crate::limits;
use crate::puzzle::{
    ArrowClue, Clue, ClueGroup, Direction, Position, PuzzleBuilder, place_arrow_clues,
};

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
    read_blocks(grid, &mut words, builder)
}

/// Reads an arrowword's clues, which are inside its cells.
fn read_blocks(
    grid: &Element<'_>,
    words: &mut WordsById<'_>,
    builder: &mut PuzzleBuilder,
) -> Result<()> {
    let mut arrows = Vec::new();
    for cell in grid.all("cell") {
        for element in cell.all("clue") {
            let clue = Clue {
                words: words.of(element)?,
                ..clue(element, builder)?
            };
            // Of the squares that a large block covers, the clue takes the nearest to its word.
            let start = clue.squares().next().unwrap_or_default();
            let distance = |at: &Position| at.0.abs_diff(start.0) + at.1.abs_diff(start.1);
            let block = squares(cell, &mut words.budget)?
                .into_iter()
                .min_by_key(distance);
            arrows.push(ArrowClue {
                clue: Clue { block, ..clue },
                ..ArrowClue::default()
            });
        }
    }
    if arrows.is_empty() {
        if grid.all("cell").any(|cell| cell.child("arrow").is_some()) {
            builder.warn_once("arrows in squares can't be drawn");
        }
        return Ok(());
    }
    let mut clues = place_arrow_clues(&builder.grid, arrows);
    // Some files list the clues as well, for programs that can't show them in the grid.
    let places: HashMap<_, _> = clues
        .iter()
        .zip(0..)
        .filter(|(clue, _)| !clue.words.is_empty())
        .map(|(clue, index): (_, usize)| (clue.words.clone(), index))
        .collect();
    for listed in std::mem::take(&mut builder.groups)
        .into_iter()
        .flat_map(|group| group.clues)
    {
        match places.get(&listed.words) {
            Some(&index) if clues[index].is_blank() => {
                clues[index] = Clue {
                    block: clues[index].block,
                    ..listed
                }
            }
            Some(_) => {}
            None => clues.push(listed),
        }
    }
    list_arrow_clues(builder, clues);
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
    let (content, picture) = take_picture(element.content, builder);
    let text = read_content(
        element,
        &content,
        "the clue",
        limits::CLUE_CHARS,
        LineEnds::Joined,
        builder,
    )?;
    if element.attribute("hint-url").is_some() {
        builder
            .details
            .leave_out("the addresses of the clues' hints");
    }
    let citation = element.attribute("citation").unwrap_or_default();
    Ok(Clue {
        picture,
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
