//! Decides how welcome each word is in the next puzzle.

use rustc_hash::FxHashSet;

use super::memory::SeriesMemory;
use crate::choices::Difficulty;
use crate::clues::{BuiltInTheme, ClueWriter};
use crate::construct::fill::{GRADES, WordTables};
use crate::puzzle::LONG_ANSWER;
use crate::words::WordList;

const TOP: i32 = GRADES as i32 - 1;
/// A word that this many recent puzzles have is a last resort.
const MOST_USES: usize = 5;
/// The grades that a word loses if only a dictionary can clue it.
const NO_WRITTEN_CLUE: i32 = 8;
/// The grades that a word loses once the series has used all its clues.
const NO_FRESH_CLUE: i32 = 6;

/// The words with their grades as scores. A word ranks by its familiarity, and lower if it has no
/// written clue left, is a plural, or has been used lately.
pub(super) fn graded(
    words: &WordList,
    writer: &ClueWriter,
    difficulty: Difficulty,
    memory: &SeriesMemory,
) -> WordList {
    let (tables, uses) = (WordTables::new(words), memory.word_uses());
    words.rescored(|word| {
        let answer = words.alphabet().spell(word.letters);
        let uses = uses.get(answer.as_str()).copied().unwrap_or(0);
        if uses >= MOST_USES || memory.is_remembered(&answer) {
            return 0;
        }
        let rarity = match tables.is_graded() {
            true => TOP - tables.grade(word.score) as i32,
            false => 0,
        };
        let rarity_cost = match difficulty {
            Difficulty::Easy => rarity * 2 / 3,
            Difficulty::Medium => rarity * 2 / 5,
            // The commonest words are a little less welcome than those that take some thought.
            Difficulty::Hard => (rarity - 5).abs() * 2 / 5,
        };
        let clue_cost = match writer.written_count(&answer) {
            // A dictionary makes a rare word no fairer, as a written clue can.
            Some(0) => NO_WRITTEN_CLUE + rarity / 3 + 3 * uses as i32,
            Some(clues) if uses >= clues => NO_FRESH_CLUE,
            Some(_) => 0,
            None => rarity_cost,
        };
        let is_plural = answer.ends_with('S') && !answer.ends_with("SS");
        // Left alone, a search avoids the letters that few words have, and so gives dull grids.
        let rarity_cost = match answer.contains(['J', 'Q', 'X', 'Z']) {
            _ if !writer.uses_bank() => rarity_cost,
            true => (rarity_cost - 2).max(0),
            false => rarity_cost + 1,
        };
        (TOP - rarity_cost - clue_cost - i32::from(is_plural) - uses as i32).max(1)
    })
}

/// The built-in list without the long answers that a series has had, or that its themes may need.
/// A list of the user's may be too short to spare any.
pub(super) fn fresh(words: &WordList, memory: &SeriesMemory, has_themes: bool) -> WordList {
    let themes = has_themes.then(BuiltInTheme::all).into_iter().flatten();
    let reserved = FxHashSet::from_iter(themes.flat_map(BuiltInTheme::answers));
    let is_used = |answer: String| memory.is_remembered(&answer) || reserved.contains(&answer);
    match words.is_built_in() && (has_themes || !memory.is_empty()) {
        true => words.filtered(|word| {
            word.letters.len() < LONG_ANSWER || !is_used(words.alphabet().spell(word.letters))
        }),
        false => words.clone(),
    }
}

/// The words as the dense search should score them, which favours high scores by itself.
pub(super) fn for_dense_grid(words: &WordList, difficulty: Difficulty) -> WordList {
    /// With fewer words than this, a dense grid has many more blocks.
    const ENOUGH_WORDS: u64 = 10_000;
    match difficulty {
        Difficulty::Easy => {
            let tables = WordTables::new(words);
            let min_grade = tables.min_grade_with(ENOUGH_WORDS);
            words.filtered(|word| tables.grade(word.score) >= min_grade)
        }
        Difficulty::Medium => words.clone(),
        Difficulty::Hard => {
            let tables = WordTables::new(words);
            words.rescored(|word| (tables.grade(word.score) as i32).min(TOP / 2))
        }
    }
}
