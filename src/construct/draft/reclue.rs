//! Adds the clues that a filled draft lacks.

use rustc_hash::FxHashSet;

use crate::construct::clueing::{Clueing, enumeration, left_blank};
use crate::puzzle::{Clue, ClueGroup, Direction, Position, Puzzle, Word};
use crate::words::grid_letters;

/// Empties each clue that only stands in for one, if `has_clue` says that the answer can have a real one.
/// An earlier fill may have left the answer itself, or an anagram of it.
pub(super) fn drop_placeholders(puzzle: &mut Puzzle, has_clue: impl Fn(&str) -> bool) {
    let sorted = |text: &str| {
        grid_letters(text).map(|mut letters| {
            letters.sort();
            letters
        })
    };
    for clue in puzzle.groups.iter_mut().flat_map(|group| &mut group.clues) {
        let Some(answer) = puzzle.grid.spell(clue.words.iter().flatten()) else {
            continue;
        };
        // A setter's own anagram is made of words, and is not all in capitals.
        let jumble = clue
            .text()
            .strip_prefix("Anagram of ")
            .filter(|rest| !rest.contains(|c: char| c.is_lowercase() || c == ' '));
        let stands_in = grid_letters(clue.text()).is_some_and(|letters| letters.concat() == answer)
            || jumble.is_some_and(|jumble| sorted(jumble) == sorted(&answer));
        if stands_in && has_clue(&answer) {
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
    // A new clue keeps its entry's lock, and in an arrowword stands where the old one did.
    for old in group
        .clues
        .iter()
        .filter(|old| old.block.is_some() || old.is_locked)
    {
        let same_entry = new.iter_mut().filter(|clue| clue.words == old.words);
        same_entry.for_each(|clue| (clue.block, clue.is_locked) = (old.block, old.is_locked));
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
