//! Adds the clues that a filled draft lacks.

use rustc_hash::FxHashSet;

use crate::construct::clueing::{Clueing, enumeration, left_blank};
use crate::puzzle::{Clue, ClueGroup, Direction, Position, Puzzle, Word};
use crate::words::grid_letters;

/// Empties each clue that is only its own answer, as an earlier fill may have left it, if
/// `has_clue` says that the answer can have a real one.
pub(super) fn drop_placeholders(puzzle: &mut Puzzle, has_clue: impl Fn(&str) -> bool) {
    for clue in puzzle.groups.iter_mut().flat_map(|group| &mut group.clues) {
        let letters = grid_letters(clue.text()).map(|letters| letters.concat());
        let answer = puzzle.grid.spell(clue.words.iter().flatten());
        if letters == answer && answer.is_some_and(|answer| has_clue(&answer)) {
            clue.text = "".into();
        }
    }
}

/// The entries that have no clue, or a blank one.
pub(super) fn unclued_entries(puzzle: &Puzzle) -> Vec<Word> {
    let written = puzzle.clues().filter(|clue| !clue.is_blank());
    let clued: FxHashSet<&Vec<Position>> = written.flat_map(|clue| &clue.words).collect();
    let words = puzzle.grid.words();
    words
        .filter(|word| !clued.contains(&word.squares))
        .collect()
}

/// Gives each of `words` a clue. One that the source can't clue gets a blank one, with a warning.
pub(super) fn add_clues(
    puzzle: &mut Puzzle,
    words: &[Word],
    clueing: &Clueing,
    has_enumerations: bool,
) {
    let written = clueing.clue(&mut puzzle.grid, words);
    let (mut clues, mut unknown) = (Vec::new(), Vec::new());
    for (word, written) in words.iter().zip(written) {
        let Some(label) = puzzle.grid[word.squares[0]].label() else {
            continue;
        };
        let answer = puzzle.grid.spell(&word.squares).unwrap_or_default();
        let (text, spelling) = match written {
            Some(written) => (written.text, written.spelling),
            None => {
                let spelling = clueing.spelling(&answer).to_owned();
                unknown.push(answer);
                (String::new(), spelling)
            }
        };
        let mut clue = Clue::new(label, &text);
        clue.enumeration = has_enumerations.then(|| enumeration(&spelling));
        clue.words.push(word.squares.clone());
        clues.push((word.direction, clue));
    }
    for direction in Direction::BOTH {
        let this_way = clues.iter().filter(|clue| clue.0 == direction);
        let new = this_way.map(|(_, clue)| clue.clone()).collect();
        insert(&mut puzzle.groups, direction, new);
    }
    puzzle.warnings.extend(left_blank(&unknown));
}

/// Puts clues into the list for their direction, in place of its empty ones.
fn insert(groups: &mut Vec<ClueGroup>, direction: Direction, mut new: Vec<Clue>) {
    let known = groups.iter().position(|g| g.direction == Some(direction));
    let mut group = known.map_or_else(|| ClueGroup::new(direction.name()), |at| groups.remove(at));
    // In an arrowword, a new clue stands where the old one did.
    for old in group.clues.iter().filter(|old| old.block.is_some()) {
        let same_entry = new.iter_mut().filter(|clue| clue.words == old.words);
        same_entry.for_each(|clue| clue.block = old.block);
    }
    group.clues.retain(|clue| !clue.is_blank());
    if !new.is_empty() {
        group.clues.extend(new);
        (group.clues).sort_by_key(|clue| clue.squares().next().unwrap_or((usize::MAX, 0)));
    }
    if !group.clues.is_empty() {
        let usual = match direction {
            Direction::Across => 0,
            Direction::Down => groups.len(),
        };
        groups.insert(known.unwrap_or(usual), group);
    }
}
