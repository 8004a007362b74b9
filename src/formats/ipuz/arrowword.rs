//! Clues that stand in blocks. Each has a `location`, which files count from 0 or from 1.

use serde_json::{Map, Value, json};

use super::linker::CellOrigin;
use crate::formats::tree::Json;
use crate::formats::variety::letters;
use crate::puzzle::{ArrowClue, Clue, ClueGroup, Grid, Position, Puzzle, place_arrow_clues};

/// Whether the file's clues, whose `fields` are given in order, stand in its blocks.
pub fn is_arrowword(root: &Json<'_>, groups: &[ClueGroup], fields: &[&Json<'_>]) -> bool {
    let are_in_blocks = root.text_of("clueplacement").as_deref() == Some("blocks");
    let mut kinds = root.items_of("kind").iter().filter_map(Json::text);
    let says_so = are_in_blocks || kinds.any(|kind| kind.contains("arrowword"));
    let is_unnumbered = groups
        .iter()
        .flat_map(|group| &group.clues)
        .all(|clue| clue.label.is_none());
    says_so && fields.iter().any(|clue| clue.has("location")) || are_in_blocks && is_unnumbered
}

/// The clues with their blocks and words, by the origin under which most of them find both.
pub fn place(grid: &Grid, groups: &[ClueGroup], fields: &[&Json<'_>]) -> Vec<Clue> {
    let from = |origin: CellOrigin| {
        let clues = groups
            .iter()
            .flat_map(|group| group.clues.iter().map(|clue| (group.direction, clue)));
        let arrow = |((direction, clue), fields): ((_, &Clue), &&Json<'_>)| {
            let location = fields
                .get("location")
                .and_then(|at| origin.squares(std::slice::from_ref(at), grid));
            ArrowClue {
                clue: Clue {
                    block: location.map(|at| at[0]),
                    ..clue.clone()
                },
                direction,
                answer: fields
                    .text_of("answer")
                    .map(|answer| letters(&answer).concat()),
            }
        };
        let arrows: Vec<ArrowClue> = clues.zip(fields).map(arrow).collect();
        let stated: Vec<Option<Position>> = arrows.iter().map(|arrow| arrow.clue.block).collect();
        let placed = place_arrow_clues(grid, arrows);
        let points = |(clue, stated): (&Clue, Option<Position>)| {
            usize::from(!clue.words.is_empty())
                + usize::from(stated.is_some() && clue.block == stated)
        };
        (placed.iter().zip(stated).map(points).sum::<usize>(), placed)
    };
    // The last of equals wins, and real files count columns first, from 0.
    let best = [2, 3, 0, 1]
        .map(|index| from(CellOrigin::ALL[index]))
        .into_iter()
        .max_by_key(|(points, _)| *points);
    best.map_or_else(Vec::new, |(_, clues)| clues)
}

/// Adds each clue's block and squares to a file that has its one list already.
pub fn write(puzzle: &Puzzle, root: &mut Map<String, Value>) {
    if puzzle.clues().all(|clue| clue.block.is_none()) {
        return;
    }
    root.insert("clueplacement".into(), "blocks".into());
    let pair = |(row, col): Position| json!([col + 1, row + 1]);
    let written = root["clues"]["Clues"].as_array_mut().into_iter().flatten();
    for (written, clue) in written
        .zip(puzzle.clues())
        .filter(|(written, _)| written.is_object())
    {
        written["cells"] = clue.squares().map(pair).collect();
        clue.block
            .into_iter()
            .for_each(|block| written["location"] = pair(block));
    }
}
