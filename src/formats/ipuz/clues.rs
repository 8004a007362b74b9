//! Reading the clues, each with the squares that it fills.

use std::collections::HashSet;

use super::linker::{CellOrigin, Linker};
use super::lists::{IpuzClue, entries, list};
use super::{HIDDEN, LISTS, arrowword};
use crate::error::{Error, Result, excerpt};
use crate::formats::budget::check_size;
use crate::formats::decoration::picture_at;
use crate::formats::finish::enumeration;
use crate::formats::html;
use crate::formats::tree::Json;
use crate::formats::variety::{list_arrow_clues, take_picture};
use crate::limits;
use crate::puzzle::{Clue, ClueGroup, Direction, Grid, Position, Puzzle, PuzzleBuilder};

pub fn read(root: &Json<'_>, builder: &mut PuzzleBuilder) -> Result<()> {
    let fields = root.get("clues").map_or(&[][..], Json::fields);
    if root.has("clues") && fields.is_empty() {
        builder.warn("\"clues\" is not an object of named lists, so no clue is read");
    }
    let lists: Vec<_> = fields
        .iter()
        .map(|(key, clues)| (list(key), entries(key, clues, builder)))
        .collect();
    let grid = builder.grid.clone();
    let mut linker = Linker::new(&grid, lists.iter().flat_map(|(_, entries)| entries));
    let is_hidden = |key: &str| {
        key.split(':')
            .next()
            .is_some_and(|name| name.eq_ignore_ascii_case(HIDDEN))
    };
    let shown = fields.iter().filter(|(key, _)| !is_hidden(key)).count();
    let own = Some(root.items_of(LISTS)).filter(|own| own.len() == shown);
    let are_fake = root.has("fakeclues");
    let are_swapped = !are_fake && own.is_none() && linker.are_swapped(&lists);
    if are_swapped {
        builder.warn("the across clues fit the words that run down, and the other way round");
    }
    let hides_lengths = matches!(root.get("showenumerations"), Some(Json::Bool(false)));
    let mut shown_fields = Vec::new();
    for ((mut group, entries), (key, _)) in lists.into_iter().zip(fields) {
        let turn = |way: Direction| if are_swapped { way.crossing() } else { way };
        group.direction = group.direction.filter(|_| !are_fake).map(turn);
        for (entry, number) in entries.iter().zip(1..) {
            let place = |error: Error| error.at(format_args!("{}, clue {number}", excerpt(key)));
            let mut clue = clue(entry, hides_lengths, builder).map_err(place)?;
            if !are_fake {
                clue.words = linker
                    .words(entry, key, group.direction, builder)
                    .map_err(place)?;
            }
            group.clues.push(clue);
            shown_fields.extend((!is_hidden(key)).then_some(entry.fields));
        }
        match is_hidden(key) {
            true => builder.details.hidden_groups.push(group),
            false => builder.groups.push(group),
        }
    }
    if arrowword::is_arrowword(root, &builder.groups, &shown_fields) {
        let clues = arrowword::place(&grid, &std::mem::take(&mut builder.groups), &shown_fields);
        list_arrow_clues(builder, clues);
    } else {
        arrange(own, builder);
    }
    Ok(())
}

/// Puts the lists as they print. `own` is this program's record of them.
fn arrange(own: Option<&[Json<'_>]>, builder: &mut PuzzleBuilder) {
    if let Some(own) = own {
        for (record, group) in own.iter().zip(&mut builder.groups) {
            restore(record, group, &builder.grid);
        }
    } else {
        // JSON objects have no order, and many writers show it.
        builder.groups.sort_by_key(place_in_order);
    }
}

/// Across, then down, then the rest.
pub fn place_in_order(group: &ClueGroup) -> u8 {
    group.direction.map_or(2, |direction| direction as u8)
}

pub fn clue(
    entry: &IpuzClue<'_>,
    hides_lengths: bool,
    builder: &mut PuzzleBuilder,
) -> Result<Clue> {
    let fields = entry.fields;
    let numbers: Vec<_> = entry
        .parts()
        .into_iter()
        .map(|(number, _)| number)
        .collect();
    let label = fields.text_of("label").filter(|label| !label.is_empty());
    let label = label.unwrap_or_else(|| numbers.join(", ").into());
    let lengths = fields.text_of("enumeration").unwrap_or_default();
    check_size(
        "a label",
        label.len().max(lengths.len()),
        limits::CLUE_CHARS,
    )?;
    let (text, picture) = take_picture(&entry.text, builder);
    let mut clue = Clue::styled(
        &label,
        html::read(&text, "the clue", limits::CLUE_CHARS, builder)?,
    );
    clue.enumeration = self::lengths(&lengths);
    clue.is_highlighted = fields.has("highlight");
    if hides_lengths && clue.enumeration.take().is_some() {
        builder.details.leave_out("the hidden enumerations");
    }
    clue.picture = picture.or_else(|| picture_at(&fields.text_of("image")?, builder));
    let explanation = fields.text_of("explanation").unwrap_or_default();
    clue.explanation = html::read_unprinted(&explanation)?;
    for hint in fields.items_of("hints").iter().filter_map(Json::text) {
        clue = clue.with_hint(html::read_unprinted(&hint)?);
    }
    Ok(clue)
}

/// An enumeration as it prints. libipuz marks a word as capitalised, in capitals or foreign.
pub fn lengths(text: &str) -> Option<String> {
    enumeration(&text.replace(['^', '*', '+'], ""))
}

/// Gives the clues the lengths of their answers, in a file that wants them shown and has none.
pub fn count_letters(puzzle: &mut Puzzle) {
    if puzzle.clues().any(|clue| clue.enumeration.is_some()) {
        return;
    }
    let later_words = puzzle.clues().flat_map(|clue| clue.words.iter().skip(1));
    let later_words: HashSet<Vec<Position>> = later_words.cloned().collect();
    for clue in puzzle.groups.iter_mut().flat_map(|group| &mut group.clues) {
        let brackets = clue
            .text()
            .strip_suffix(')')
            .and_then(|text| text.rsplit_once('('));
        let has_its_own =
            brackets.is_some_and(|(_, inside)| inside.starts_with(|c: char| c.is_ascii_digit()));
        let lengths: Vec<String> = clue
            .words
            .iter()
            .map(|word| word.len().to_string())
            .collect();
        if !has_its_own
            && clue
                .words
                .first()
                .is_some_and(|word| !later_words.contains(word))
        {
            clue.enumeration = Some(lengths.join(","));
        }
    }
}

/// Applies this program's own record of a list.
fn restore(own: &Json<'_>, group: &mut ClueGroup, grid: &Grid) {
    if let Some(heading) = own.text_of("heading") {
        group.heading = ClueGroup::new(&heading).heading;
    }
    for (index, words) in own.get("cells").map_or(&[][..], Json::fields) {
        let words = words
            .items()
            .iter()
            .map(|word| CellOrigin::USUAL.squares(word.items(), grid));
        let clue = index
            .parse()
            .ok()
            .and_then(|index: usize| group.clues.get_mut(index));
        if let (Some(clue), Some(words)) = (clue, words.collect()) {
            clue.words = words;
        }
    }
}
