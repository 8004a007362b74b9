//! Finds the clues of a draft that its new letters have made wrong.

use std::collections::BTreeSet;

use rustc_hash::FxHashSet;

use crate::error::{Warning, counted, listed};
use crate::puzzle::{Clue, ClueId, Grid, Position, Puzzle};

/// Empties each clue whose answer is not what it was in the draft, or was incomplete there. It
/// warns of those, and of the clues that it can't vouch for.
pub(super) fn drop_stale_clues(puzzle: &mut Puzzle, draft: &Grid) {
    let stale = stale_clues(puzzle, draft);
    let entries: FxHashSet<Vec<Position>> = draft.words().map(|word| word.squares).collect();
    let has_changes = draft.words().any(|word| {
        let before = draft.spell(&word.squares);
        before.is_some() && before != puzzle.grid.spell(&word.squares)
    });
    let names = |has_fault: &dyn Fn(ClueId, &Clue) -> bool| -> Vec<String> {
        let faulty = (puzzle.clue_ids().zip(puzzle.clues())).filter(|&(id, c)| has_fault(id, c));
        faulty
            .map(|(id, clue)| puzzle.groups[id.group()].name_of(clue))
            .collect()
    };
    let dropped = names(&|id, _| stale.contains(&id));
    let referring = names(&|id, _| {
        !stale.contains(&id) && (puzzle.clues_named_by(id).iter()).any(|id| stale.contains(id))
    });
    let unplaced = names(&|_, clue| has_changes && clue.words.is_empty() && !clue.is_blank());
    let unfilled = names(&|_, clue| {
        let is_changed = |word: &Vec<Position>| draft.spell(word) != puzzle.grid.spell(word);
        (clue.words.iter()).any(|word| is_changed(word) && !entries.contains(word))
    });
    for (names, verb, fault) in [
        (dropped, "dropped", "whose answer is new"),
        (referring, "kept", "in which a changed entry is named"),
        (
            unplaced,
            "kept",
            "whose squares are not known and may have changed",
        ),
        (
            unfilled,
            "found no word for",
            "whose answer is not a run across or down",
        ),
    ] {
        if !names.is_empty() {
            let clues = counted(names.len(), "clue");
            let message = format!("{verb} {clues} {fault}: {}", listed(&names));
            puzzle.warnings.push(Warning::new(message));
        }
    }
    for id in stale {
        let clue = &mut puzzle.groups[id.group()].clues[id.index()];
        (clue.text, clue.explanation, clue.hints) = Default::default();
        (clue.enumeration, clue.picture, clue.is_locked) = (None, None, false);
    }
}

/// The clues whose answers have changed. A clue and those that say "See" it share one answer.
fn stale_clues(puzzle: &Puzzle, draft: &Grid) -> BTreeSet<ClueId> {
    let clues = || puzzle.clue_ids().zip(puzzle.clues());
    let is_stale = |clue: &Clue| {
        let answer = |grid: &Grid| grid.spell(clue.words.iter().flatten());
        !clue.is_blank() && answer(draft) != answer(&puzzle.grid)
    };
    let mut stale: BTreeSet<ClueId> =
        (clues().filter_map(|(id, clue)| is_stale(clue).then_some(id))).collect();
    let pointers = clues().filter(|(_, clue)| clue.is_pointer());
    let links: Vec<(ClueId, ClueId)> = pointers
        .filter_map(|(id, _)| Some((id, *puzzle.clues_named_by(id).first()?)))
        .collect();
    for &(pointer, target) in &links {
        if stale.contains(&pointer) {
            stale.insert(target);
        }
    }
    for &(pointer, target) in &links {
        if stale.contains(&target) {
            stale.insert(pointer);
        }
    }
    stale
}
