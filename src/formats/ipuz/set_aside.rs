//! A draft's clues whose words have changed: `{"version": 1, "clues": [clue, …]}`, each labelled with its answer.

use serde_json::{Value, json};

use super::lists::entries;
use super::write_clues::loose_clues;
use super::{SET_ASIDE, clues};
use crate::error::Result;
use crate::formats::tree::Json;
use crate::puzzle::{Puzzle, PuzzleBuilder};

const VERSION: usize = 1;

pub fn read(root: &Json<'_>, builder: &mut PuzzleBuilder) -> Result<()> {
    let Some(field) = root.get(SET_ASIDE) else {
        return Ok(());
    };
    let Some(list) = field
        .get("clues")
        .filter(|_| field.get("version").and_then(Json::index) == Some(VERSION))
    else {
        builder
            .details
            .leave_out("the clues that a newer Gridpress set aside");
        return Ok(());
    };
    for entry in entries(SET_ASIDE, list, builder) {
        let clue = clues::clue(&entry, false, builder).map_err(|error| error.at(SET_ASIDE))?;
        builder.details.set_aside.push(clue);
    }
    Ok(())
}

pub fn write(puzzle: &Puzzle) -> Option<Value> {
    let clues = puzzle.set_aside_clues();
    (!clues.is_empty())
        .then(|| json!({"version": VERSION, "clues": loose_clues(&puzzle.grid, clues)}))
}
