//! A puzzle's lists as paper needs them: without what only a screen uses, and with what only a
//! screen shows.

use crate::puzzle::{Clue, ClueGroup, ClueId, Puzzle, Style};
use crate::typeset::ClueColumns;

/// From one square of an answer to the next, in rows and columns.
type Step = (isize, isize);

const ACROSS_AND_DOWN: [Step; 2] = [(0, 1), (1, 0)];

/// Adds each clue as it is `printed`, if it is, under its own heading.
pub(super) fn add(
    list: &mut ClueColumns,
    puzzle: &Puzzle,
    printed: impl Fn(ClueId, &Clue) -> Option<Clue>,
) {
    for (index, group) in puzzle.groups.iter().enumerate() {
        let steps = unusual_steps(puzzle, group);
        let clues = group.clues.iter().enumerate();
        let clues = clues
            .filter(|(_, clue)| !clue.is_placeholder())
            .filter_map(|(place, clue)| {
                let id = ClueId::new(index, place);
                let clue = match &steps {
                    Some(steps) => printed(id, &with_direction(puzzle, clue, steps[place])),
                    None => printed(id, clue),
                };
                Some((id, clue?))
            });
        list.add_chosen(group, clues.collect());
    }
}

/// The step of each answer, in a list with no direction whose answers all run straight from their
/// numbers, and not only across and down. A list that follows a winding path is not one.
fn unusual_steps(puzzle: &Puzzle, group: &ClueGroup) -> Option<Vec<Step>> {
    if group.direction.is_some() {
        return None;
    }
    let steps = group.clues.iter().map(|clue| straight_step(puzzle, clue));
    let steps: Vec<Step> = steps.collect::<Option<_>>()?;
    let is_unusual = steps.iter().any(|step| !ACROSS_AND_DOWN.contains(step));
    is_unusual.then_some(steps)
}

fn straight_step(puzzle: &Puzzle, clue: &Clue) -> Option<Step> {
    let mut steps = clue
        .squares()
        .zip(clue.squares().skip(1))
        .map(|(from, to)| {
            (
                to.0 as isize - from.0 as isize,
                to.1 as isize - from.1 as isize,
            )
        });
    let step = steps.next()?;
    let starts_at_number = puzzle.grid[clue.squares().next()?].label() == Some(clue.label()?);
    let is_straight = step.0.abs().max(step.1.abs()) == 1 && steps.all(|next| next == step);
    (starts_at_number && is_straight).then_some(step)
}

/// The clue, followed by the way that its answer runs on the page and by its length.
fn with_direction(puzzle: &Puzzle, clue: &Clue, (rows, cols): Step) -> Clue {
    let cols = if puzzle.details.right_to_left {
        -cols
    } else {
        cols
    };
    let name = |step: isize, [back, forth]: [&'static str; 2]| {
        (step != 0).then_some(if step < 0 { back } else { forth })
    };
    let names = [name(rows, ["up", "down"]), name(cols, ["left", "right"])];
    let way = Vec::from_iter(names.into_iter().flatten()).join("-");
    let mut clue = clue.clone();
    let note = match clue.enumeration {
        Some(_) => format!(" ({way})"),
        None => format!(" ({way}, {})", clue.squares().count()),
    };
    clue.text = clue.printed_text().with_span(&note, Style::default());
    (clue.enumeration, clue.keys, clue.is_highlighted) = (None, None, false);
    clue
}
