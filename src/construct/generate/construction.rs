//! From a filled grid to a numbered, clued puzzle.

use rustc_hash::FxHashSet;

use super::{Constructor, GridStyle};
use crate::clues::{ClueWriter, Written};
use crate::construct::search::random::Random;
use crate::error::{Remedy, Result, Warning};
use crate::puzzle::{Clue, Direction, Grid, Puzzle, PuzzleBuilder, Word};
use crate::words::grid_letters;

/// A puzzle that a [`Constructor`] built, and how it came about.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Construction {
    puzzle: Puzzle,
    seed: u64,
    center_word: Option<String>,
}

impl Construction {
    pub(super) fn new(
        grid: Grid,
        settings: &Constructor,
        writer: &ClueWriter,
        seed: u64,
    ) -> Result<Self> {
        let mut words: Vec<Word> = grid.words().collect();
        words.sort_by_key(|word| (word.direction == Direction::Down, word.squares[0]));
        let center = (grid.rows() / 2, grid.cols() / 2);
        let center_word = (words.iter().find(|word| word.squares.contains(&center)))
            .and_then(|word| grid.spell(&word.squares));

        // With its squares labelled, the grid tells each word's number.
        let mut builder = PuzzleBuilder::from_grid(PuzzleBuilder::from_grid(grid).build()?.grid);
        let mut random = Random::stream(seed, u64::MAX);
        let mut taken = FxHashSet::default();
        for word in words {
            let answer = builder.grid.spell(&word.squares).unwrap_or_default();
            let spelling = spelling(&answer, settings);
            let written = writer
                .write(spelling, &taken, |end| random.below(end))
                .unwrap_or_else(|| {
                    let warning = Warning::new(format!(
                        "there is no clue for {answer}, so it has an anagram"
                    ));
                    builder.warnings.push(
                        warning
                            .with_hint("give it one of your own")
                            .with_remedy(Remedy::OwnClue),
                    );
                    anagram(spelling, &mut random)
                });
            let mut clue = Clue::new(
                builder.grid[word.squares[0]].label().unwrap_or(""),
                &written.text,
            );
            if settings.style == GridStyle::British {
                clue = clue.with_enumeration(&enumeration(&written.spelling));
            }
            taken.insert(written.text);
            builder = builder.with_clue(word.direction.name(), clue);
        }
        Ok(Self {
            puzzle: builder.build()?,
            seed,
            center_word,
        })
    }

    pub(super) fn warn(&mut self, warning: Option<Warning>) {
        self.puzzle.warnings.extend(warning);
    }

    /// The puzzle. Its [`warnings`](Puzzle::warnings) tell of any aim that was missed.
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// The puzzle alone.
    pub fn into_puzzle(self) -> Puzzle {
        self.puzzle
    }

    /// The seed that builds this puzzle again.
    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// The answer through the centre square, in capitals: the across one, if there is one. A
    /// dense grid is built around it; in the other styles that square may be a block.
    pub fn center_word(&self) -> Option<&str> {
        self.center_word.as_deref()
    }
}

/// An answer as the theme or the list spells it.
fn spelling<'a>(answer: &'a str, settings: &'a Constructor) -> &'a str {
    let is_it =
        |entry: &&String| grid_letters(entry).is_some_and(|letters| letters.concat() == answer);
    let in_theme = settings.theme.iter().find(is_it).map(|entry| entry.trim());
    (in_theme.or_else(|| Some(settings.words.find(answer)?.spelling))).unwrap_or(answer)
}

/// A clue that any theme entry can have.
fn anagram(spelling: &str, random: &mut Random) -> Written {
    let answer = grid_letters(spelling).unwrap_or_default();
    let mut letters = answer.clone();
    random.shuffle(&mut letters);
    if letters == answer && !letters.is_empty() {
        letters.rotate_left(1);
    }
    let text = format!("Anagram of {}", letters.concat());
    Written {
        text,
        spelling: spelling.into(),
    }
}

/// `3,5` for "ice cream", and `4-4` for "well-read".
fn enumeration(spelling: &str) -> String {
    let length = |part| grid_letters(part).map_or(0, |letters| letters.len());
    let word = |word| {
        let parts = str::split(word, ['-', '‐', '‑', '–'])
            .map(length)
            .filter(|&length| length > 0);
        parts
            .map(|length| length.to_string())
            .collect::<Vec<_>>()
            .join("-")
    };
    let words = spelling
        .split(|c: char| c.is_whitespace() || c == '_')
        .map(word);
    words
        .filter(|word| !word.is_empty())
        .collect::<Vec<_>>()
        .join(",")
}

#[cfg(test)]
mod tests {
    use super::enumeration;

    #[test]
    fn an_enumeration_counts_letters_between_spaces_and_hyphens() {
        for (spelling, lengths) in [
            ("cat", "3"),
            ("ice  cream", "3,5"),
            ("jack-o'-lantern", "4-1-7"),
            ("café - au lait", "4,2,4"),
        ] {
            assert_eq!(enumeration(spelling), lengths);
        }
    }
}
