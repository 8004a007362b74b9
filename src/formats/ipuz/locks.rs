//! The entries that stay when the grid is filled again: `{"version": 1, "entries": [cells, …]}`.

use std::collections::HashSet;

use serde_json::{Value, json};

use super::LOCKED;
use super::linker::CellOrigin;
use super::write_clues::cells;
use crate::formats::tree::Json;
use crate::puzzle::{Position, Puzzle};

const VERSION: usize = 1;

pub fn read(root: &Json<'_>, puzzle: &mut Puzzle) {
    let Some(locks) = root.get(LOCKED) else {
        return;
    };
    if locks.get("version").and_then(Json::index) != Some(VERSION) {
        return puzzle.details.leave_out("the locks of a newer Gridpress");
    }
    let entries = locks.items_of("entries").iter();
    let locked: HashSet<Vec<Position>> = entries
        .filter_map(|entry| CellOrigin::USUAL.squares(entry.items(), &puzzle.grid))
        .collect();
    for clue in puzzle.groups.iter_mut().flat_map(|group| &mut group.clues) {
        clue.is_locked = !clue.words.is_empty() && locked.contains(&clue.words.concat());
    }
}

pub fn write(puzzle: &Puzzle) -> Option<Value> {
    let locked = puzzle.clues().filter(|clue| clue.is_locked);
    let entries = Vec::from_iter(locked.map(|clue| cells(clue.squares())));
    (!entries.is_empty()).then(|| json!({"version": VERSION, "entries": entries}))
}
