//! Writing the clues, so that any reader finds their squares.

use serde_json::{Map, Value, json};

use super::{HIDDEN, LISTS, clues, lists};
use crate::formats::html;
use crate::formats::variety::picture_tag;
use crate::puzzle::{
    Clue, ClueGroup, Direction, Grid, Labels, Position, Puzzle, label_parts, unclued_words,
};

pub fn write_clues(puzzle: &Puzzle, root: &mut Map<String, Value>) {
    let mut writer = IpuzClueWriter {
        grid: &puzzle.grid,
        labels: Labels::of(&puzzle.grid),
        lists_cells: false,
    };
    // Some readers go by the numbers only if no clue lists its cells, so it is all or none.
    writer.lists_cells = (puzzle.groups.iter().chain(puzzle.hidden_clue_groups()))
        .any(|group| group.clues.iter().any(|clue| !writer.is_plain(clue, group)))
        // Others give the nth clue the nth word.
        || unclued_words(puzzle).next().is_some();
    let (mut lists, mut own) = (Map::new(), Vec::new());
    let mut add = |kind: &str, group: &ClueGroup| {
        let heading = group.heading.replace(':', "");
        let mut key = match heading == kind || heading.is_empty() {
            true => kind.to_owned(),
            false => format!("{kind}:{heading}"),
        };
        if lists.contains_key(&key) {
            key = format!("{kind}:{heading} ({})", lists.len() + 1);
        }
        lists.insert(
            key.clone(),
            group
                .clues
                .iter()
                .map(|clue| writer.clue(clue, group))
                .collect(),
        );
        key
    };
    for group in &puzzle.groups {
        let key = add(group.direction.map_or("Clues", Direction::name), group);
        let mut record = Map::new();
        if lists::list(&key).heading != group.heading {
            record.insert("heading".into(), group.heading.as_str().into());
        }
        let cells = writer.divided_cells(group);
        record.extend((!cells.is_empty()).then(|| ("cells".into(), cells.into())));
        own.push(record);
    }
    for group in puzzle.hidden_clue_groups() {
        add(HIDDEN, group);
    }
    if puzzle.clues().any(|clue| clue.enumeration.is_some()) {
        root.insert("showenumerations".into(), true.into());
    }
    root.insert("clues".into(), lists.into());
    let in_order = puzzle.groups.is_sorted_by_key(clues::place_in_order);
    if !in_order || own.iter().any(|record| !record.is_empty()) {
        root.insert(LISTS.into(), own.into());
        // Tells other editors to drop the field when they change the puzzle.
        root.insert("volatile".into(), json!({LISTS: "*"}));
    }
}

/// Clues that have no squares.
pub fn loose_clues(grid: &Grid, clues: &[Clue]) -> Value {
    let (writer, group) = (
        IpuzClueWriter {
            grid,
            labels: Labels::of(grid),
            lists_cells: false,
        },
        ClueGroup::new(""),
    );
    clues.iter().map(|clue| writer.clue(clue, &group)).collect()
}

struct IpuzClueWriter<'a> {
    grid: &'a Grid,
    labels: Labels<'a>,
    lists_cells: bool,
}

impl<'a> IpuzClueWriter<'a> {
    /// Whether the clue's number alone leads to its squares, if it has any.
    fn is_plain(&self, clue: &Clue, group: &ClueGroup) -> bool {
        let word = clue
            .label()
            .zip(group.direction)
            .and_then(|(label, way)| self.labels.word(label, way));
        clue.words.is_empty() || word.is_some_and(|word| word.into_iter().eq(clue.squares()))
    }

    /// The number and direction of each word, if the answer is several whole words of the grid.
    fn linked_words(&self, clue: &Clue, group: &ClueGroup) -> Option<Vec<(&'a str, Direction)>> {
        let named = self.labels.words(clue.label()?, group.direction?);
        let is_named = named.iter().flatten().copied().eq(clue.squares());
        let name = |word: &Vec<Position>| {
            let way = Direction::of_step(*word.first()?, *word.get(1)?)?;
            let label = self.grid[word[0]].label()?;
            (self.labels.word(label, way)? == *word).then_some((label, way))
        };
        let names: Vec<_> = (if is_named { &named } else { &clue.words })
            .iter()
            .map(name)
            .collect::<Option<_>>()?;
        (names.len() > 1 && Some(names[0].1) == group.direction).then_some(names)
    }

    /// By the clue's index, the parts of each answer that ipuz can only list as one.
    fn divided_cells(&self, group: &ClueGroup) -> Map<String, Value> {
        let clues = group.clues.iter().enumerate();
        clues
            .filter(|(_, clue)| clue.words.len() > 1 && self.linked_words(clue, group).is_none())
            .map(|(index, clue)| {
                (
                    index.to_string(),
                    clue.words
                        .iter()
                        .map(|word| cells(word.iter().copied()))
                        .collect(),
                )
            })
            .collect()
    }

    fn clue(&self, clue: &Clue, group: &ClueGroup) -> Value {
        let text = html::write(&clue.text, "<br>") + &picture_tag(clue);
        let linked = self.linked_words(clue, group).unwrap_or_default();
        let first_label = || self.grid[clue.squares().next()?].label();
        let has_parts = clue
            .label()
            .is_some_and(|label| label_parts(label).count() > 1);
        let own = first_label()
            .filter(|_| has_parts || !linked.is_empty())
            .or(clue.label());
        let part = |&(label, way): &(&str, Direction)| json!({"direction": way.name(), "number": number(label)});
        let fields = [
            ("number", own.map(number)),
            (
                "label",
                clue.label()
                    .filter(|_| own != clue.label() || !linked.is_empty())
                    .map(Value::from),
            ),
            ("clue", Some(text.as_str().into())),
            ("enumeration", clue.enumeration().map(Value::from)),
            (
                "continued",
                linked
                    .get(1..)
                    .map(|later| later.iter().map(part).collect()),
            ),
            (
                "cells",
                (self.lists_cells && !clue.words.is_empty()).then(|| cells(clue.squares())),
            ),
            (
                "hints",
                (!clue.hints.is_empty()).then(|| {
                    clue.hints
                        .iter()
                        .map(|hint| html::write(hint, "<br>"))
                        .collect()
                }),
            ),
            ("highlight", clue.is_highlighted.then_some(true.into())),
            (
                "explanation",
                (!clue.explanation.is_empty())
                    .then(|| html::write(&clue.explanation, "<br>").into()),
            ),
        ];
        let fields: Map<String, Value> = fields
            .into_iter()
            .filter_map(|(key, value)| Some((key.into(), value?)))
            .collect();
        match (own, fields.len()) {
            (None, 1) => text.into(),
            (Some(label), 2) => json!([number(label), text]),
            _ => fields.into(),
        }
    }
}

/// Each square as its column and row, from 1.
pub fn cells(squares: impl Iterator<Item = Position>) -> Value {
    squares
        .map(|(row, col)| json!([col + 1, row + 1]))
        .collect()
}

/// A label, as a number if it is plainly one.
pub fn number(label: &str) -> Value {
    match label.parse::<u32>() {
        Ok(number) if number > 0 && number.to_string() == label => number.into(),
        _ => label.into(),
    }
}
