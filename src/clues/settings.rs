//! The choices that decide which clues a puzzle gets.

/// Where the clues come from.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ClueSource {
    /// Each word is its own clue.
    Words,
    /// Definitions from an installed WordNet. Words that it can't clue are not used.
    Definitions,
    /// The built-in bank of model-written clues, and for other words WordNet, if it is installed.
    /// Words that neither can clue are not used.
    Bank,
}

/// How hard a puzzle is to solve.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Difficulty {
    /// The most familiar words, plain clues, and more short entries.
    Easy,
    /// Familiar words, and a mix of clues.
    #[default]
    Medium,
    /// Rarer words, indirect clues and a more open grid: at most 72 words in an American 15 x 15.
    Hard,
}
