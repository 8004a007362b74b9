//! From a filled grid to a numbered, clued puzzle.

use crate::clues::Written;
use crate::construct::clueing::{Clueing, enumeration};
use crate::construct::search::random::Random;
use crate::error::{Remedy, Result, Warning};
use crate::puzzle::{Clue, Direction, Grid, Puzzle, PuzzleBuilder, Word};
use crate::words::grid_letters;

/// A puzzle that a [`Constructor`](super::Constructor) built, and how it came about.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Construction {
    pub(super) puzzle: Puzzle,
    seed: u64,
    center_word: Option<String>,
}

impl Construction {
    pub(super) fn new(mut grid: Grid, clueing: &Clueing, has_enumerations: bool) -> Result<Self> {
        let mut words: Vec<Word> = grid.words().collect();
        words.sort_by_key(|word| (word.direction == Direction::Down, word.squares[0]));
        let clues = clueing.clue(&mut grid, &words);

        // With its squares labelled, the grid tells each word's number.
        let mut builder = PuzzleBuilder::from_grid(PuzzleBuilder::from_grid(grid).build()?.grid);
        let mut random = Random::new(clueing.seed);
        for (word, written) in words.into_iter().zip(clues) {
            let answer = builder.grid.spell(&word.squares).unwrap_or_default();
            let written = written.unwrap_or_else(|| {
                let warning = Warning::new(format!(
                    "there is no clue for {answer}, so it has an anagram"
                ));
                builder.warnings.push(
                    warning
                        .with_hint("give it one of your own")
                        .with_remedy(Remedy::OwnClue),
                );
                anagram(clueing.spelling(&answer), &mut random)
            });
            let mut clue = Clue::new(
                builder.grid[word.squares[0]].label().unwrap_or(""),
                &written.text,
            );
            if has_enumerations {
                clue = clue.with_enumeration(&enumeration(&written.spelling));
            }
            builder = builder.with_clue(word.direction.name(), clue);
        }
        Ok(Self::of(builder.build()?, clueing.seed))
    }

    pub(super) fn of(puzzle: Puzzle, seed: u64) -> Self {
        let grid = &puzzle.grid;
        let center = (grid.rows() / 2, grid.cols() / 2);
        let through = grid.words().filter(|word| word.squares.contains(&center));
        let word = through.min_by_key(|word| word.direction == Direction::Down);
        let center_word = word.and_then(|word| grid.spell(&word.squares));
        Self {
            puzzle,
            seed,
            center_word,
        }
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

    /// The seed that builds this puzzle again. A later puzzle of a series also depends on those
    /// before it, so only the seed of the first repeats it in full.
    pub fn seed(&self) -> u64 {
        self.seed
    }

    /// The answer through the centre square, in capitals: the across one, if there is one. A
    /// dense grid is built around it; in the other styles that square may be a block.
    pub fn center_word(&self) -> Option<&str> {
        self.center_word.as_deref()
    }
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
        is_fit: true,
    }
}
