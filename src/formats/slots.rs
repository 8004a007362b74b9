//! Formats that store no numbers: their clues are dealt out to the grid's words in order.

use crate::error::counted;
use crate::puzzle::{Clue, Direction, Grid, Position, PuzzleBuilder};

/// The heading for clues that are left when every word has one.
const LEFT_OVER: &str = "Other clues";

/// A word under the number that it gets by convention.
struct NumberedWord {
    number: usize,
    direction: Direction,
    squares: Vec<Position>,
}

/// The runs of at least `shortest` lights, by number, across before down.
fn slots(grid: &Grid, shortest: usize) -> Vec<NumberedWord> {
    let mut slots: Vec<NumberedWord> = Vec::new();
    for at in grid.positions() {
        let number = slots.last().map_or(1, |slot| slot.number + 1);
        for direction in Direction::BOTH {
            if grid.previous(at, direction).is_none() {
                let squares = grid.run_from(at, direction);
                if squares.len() >= shortest {
                    slots.push(NumberedWord {
                        number,
                        direction,
                        squares,
                    });
                }
            }
        }
    }
    slots
}

/// Deals out one list of clues that is in the order of the numbers.
pub(super) fn deal_interleaved(builder: &mut PuzzleBuilder, clues: Vec<Clue>) {
    let slots = number_for(builder, clues.len());
    deal(builder, slots, clues, "");
}

/// Deals out the across clues and the down clues, each in the order of the numbers.
pub(super) fn deal_lists(builder: &mut PuzzleBuilder, [across, down]: [Vec<Clue>; 2]) {
    let slots = number_for(builder, across.len() + down.len()).into_iter();
    let (across_slots, down_slots) = slots.partition(|slot| slot.direction == Direction::Across);
    deal(builder, across_slots, across, "across ");
    deal(builder, down_slots, down, "down ");
}

/// Numbers the grid for `clues` clues. A few programs clue single letters too.
fn number_for(builder: &mut PuzzleBuilder, clues: usize) -> Vec<NumberedWord> {
    let with_singles = Some(slots(&builder.grid, 1)).filter(|slots| slots.len() == clues);
    let slots = with_singles.unwrap_or_else(|| slots(&builder.grid, 2));
    for slot in &slots {
        builder.grid[slot.squares[0]].label = Some(slot.number.to_string());
    }
    for direction in Direction::BOTH {
        builder.group(direction.name());
    }
    slots
}

fn deal(builder: &mut PuzzleBuilder, slots: Vec<NumberedWord>, clues: Vec<Clue>, way: &str) {
    if slots.len() != clues.len() {
        builder.warn(format!(
            "the file has {} for {}, so clues may stand beside the wrong numbers",
            counted(clues.len(), &format!("{way}clue")),
            counted(slots.len(), &format!("{way}word")),
        ));
    }
    let mut clues = clues.into_iter();
    for (slot, mut clue) in slots.into_iter().zip(&mut clues) {
        clue.label = Some(slot.number.to_string());
        clue.words = vec![slot.squares];
        builder.group(slot.direction.name()).clues.push(clue);
    }
    builder.group(LEFT_OVER).clues.extend(clues);
}
