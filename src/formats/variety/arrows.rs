//! An arrowword's clues, between their blocks and the numbered lists that other layouts print.

use std::borrow::Cow;

use crate::error::excerpt;
use crate::formats::finish::direction_of;
use crate::puzzle::{Clue, ClueGroup, Direction, Puzzle, PuzzleBuilder, exit_order};

/// Adds the clues as across and down lists, and numbers their first squares.
pub fn list_arrow_clues(builder: &mut PuzzleBuilder, clues: Vec<Clue>) {
    let mut starts: Vec<_> = clues.iter().filter_map(|c| c.squares().next()).collect();
    starts.sort_unstable();
    starts.dedup();
    let mut lists = Direction::BOTH.map(|direction| ClueGroup::new(direction.name()));
    for mut clue in clues {
        let start = clue.squares().next();
        match start {
            Some(at) => {
                let number = starts.partition_point(|&earlier| earlier <= at).to_string();
                clue.label = Some(builder.grid[at].label.get_or_insert(number).clone());
            }
            None => builder.warn_once(format!(
                "no word starts beside the clue {}",
                excerpt(clue.text())
            )),
        }
        let direction = direction_of(&clue).unwrap_or(Direction::Across);
        lists[direction as usize].clues.push(clue);
    }
    for list in &mut lists {
        list.clues.sort_by_key(|clue| clue.squares().next());
    }
    builder.groups.extend(lists);
}

/// An arrowword as files have it: with no numbers, and one list in which each block's clues come
/// from top to bottom. Any other puzzle stays as it is.
pub fn unlisted(puzzle: &Puzzle) -> Cow<'_, Puzzle> {
    if puzzle.clues().all(|clue| clue.block.is_none()) {
        return Cow::Borrowed(puzzle);
    }
    let (mut plain, mut list) = (puzzle.clone(), ClueGroup::new("Clues"));
    for mut clue in plain.groups.drain(..).flat_map(|group| group.clues) {
        let start = clue.squares().next();
        if let Some(at) = start.filter(|&at| puzzle.grid[at].label == clue.label) {
            (plain.grid[at].label, clue.label) = (None, None);
        }
        list.clues.push(clue);
    }
    list.clues.sort_by_key(|clue| {
        clue.block
            .zip(clue.squares().next())
            .map(|(block, start)| (block, exit_order(block, start)))
    });
    plain.groups.push(list);
    Cow::Owned(plain)
}
