//! The Guardian: no grid, only `entries`, each with its place and the `group` that it is part of.

use std::borrow::Cow;
use std::collections::HashMap;

use unicode_segmentation::UnicodeSegmentation;

use super::fields;
use crate::error::{Error, Result};
use crate::formats::budget::Budget;
use crate::formats::finish::finish;
use crate::formats::tree::Json;
use crate::limits;
use crate::puzzle::{
    Direction, Grid, Position, Puzzle, PuzzleBuilder, Side, Square, TextField, Word, clean_label,
};

pub fn read(root: &Json<'_>) -> Result<Puzzle> {
    let root = fields::holder(root, "entries")?;
    let mut builder = fields::sized(root.get("dimensions"), ["rows", "cols"])?;
    builder.grid.squares_mut().fill(Square::block());
    fields::read_texts(
        root,
        &[
            ("name", TextField::Title),
            ("instructions", TextField::Notes),
        ],
        &mut builder,
    )?;
    if let Some(creator) = root.get("creator") {
        fields::read_texts(creator, &[("name", TextField::Author)], &mut builder)?;
    }
    fields::set_day(root.get("date"), &mut builder);
    let sources = root.items_of("entries");
    limits::check_clue_count(sources.len())?;
    let mut entries = Vec::new();
    for (source, number) in sources.iter().zip(1..) {
        let missing =
            || Error::input("its direction, position or length is missing or outside the grid");
        let word = word(source, &builder.grid)
            .ok_or_else(|| missing().at(format_args!("entry {number}")))?;
        enter(source, &word, &mut builder);
        entries.push((source, word));
    }
    for (_, word) in &entries {
        bar_ends(word, &mut builder.grid);
    }
    entries.sort_by_key(|(_, word)| (word.direction == Direction::Down, word.squares[0]));
    read_clues(&entries, &mut builder)?;
    finish(builder)
}

fn word(entry: &Json<'_>, grid: &Grid) -> Option<Word> {
    let direction = Direction::from_word(&entry.text_of("direction")?)?;
    let [row, col] = ["y", "x"].map(|key| entry.get("position")?.get(key)?.index());
    let length = entry.get("length")?.index().filter(|&length| length > 0)?;
    Some(Word {
        direction,
        squares: grid.line((row?, col?), direction, length)?,
    })
}

fn enter(entry: &Json<'_>, word: &Word, builder: &mut PuzzleBuilder) {
    let answer = entry.text_of("solution").unwrap_or_default();
    let fits = answer.graphemes(true).count() == word.squares.len();
    if !fits && !answer.is_empty() {
        builder.warn_once("an answer is not as long as its word, and is left out");
    }
    let mut letters = answer.graphemes(true).filter(|_| fits);
    for &at in &word.squares {
        let new = Square::light(letters.next().unwrap_or_default());
        let old = &builder.grid[at];
        if old.answer.is_none() {
            builder.grid[at] = Square {
                label: old.label.clone(),
                ..new
            };
        } else if new.answer.is_some() && new.answer != old.answer {
            let (row, col) = (at.0 + 1, at.1 + 1);
            builder.warn_once(format!(
                "two answers disagree at row {row}, column {col}; the first is used"
            ));
        }
    }
    builder.grid[word.squares[0]].label = clean_label(&entry.text_of("number").unwrap_or_default());
}

/// Where a word ends beside a light, there must be a bar.
fn bar_ends(word: &Word, grid: &mut Grid) {
    let (first, last) = (word.squares[0], word.squares[word.squares.len() - 1]);
    let [before, after] = match word.direction {
        Direction::Across => [Side::Left, Side::Right],
        Direction::Down => [Side::Top, Side::Bottom],
    };
    if grid.previous(first, word.direction).is_some() {
        grid.add_bar(first, before);
    }
    if grid.next(last, word.direction).is_some() {
        grid.add_bar(last, after);
    }
}

fn read_clues(entries: &[(&Json<'_>, Word)], builder: &mut PuzzleBuilder) -> Result<()> {
    let by_id: HashMap<Cow<'_, str>, &Vec<Position>> = (entries.iter())
        .filter_map(|(entry, word)| Some((entry.text_of("id")?, &word.squares)))
        .collect();
    let mut budget = Budget::new();
    for (entry, word) in entries {
        let label = entry
            .text_of("humanNumber")
            .or(entry.text_of("number"))
            .unwrap_or_default();
        let mut clue = fields::clue(&label, &entry.text_of("clue").unwrap_or_default(), builder)?;
        // Every entry of a linked answer lists the whole group, and the first has the clue.
        let group = entry.items_of("group");
        let leads = group
            .first()
            .is_some_and(|first| first.text() == entry.text_of("id"));
        let parts: Option<Vec<_>> = group
            .iter()
            .map(|id| by_id.get(&id.text()?).copied())
            .collect();
        if leads && parts.is_none() {
            builder.warn_once("a clue is linked to an entry that is not in the file");
        }
        for part in parts.filter(|_| leads).unwrap_or(vec![&word.squares]) {
            budget.spend_squares(part.len())?;
            clue.words.push(part.clone());
        }
        builder.group(word.direction.name()).clues.push(clue);
    }
    Ok(())
}
