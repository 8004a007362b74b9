//! From a filled grid to a numbered, clued puzzle.

use crate::clues::{Written, mixed_case};
use crate::construct::clueing::{Clueing, enumeration, left_blank};
use crate::error::{Remedy, Result, Warning};
use crate::puzzle::{Clue, Direction, Grid, Puzzle, PuzzleBuilder, Word};

/// A puzzle that a [`Constructor`](super::Constructor) built, and how it came about.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Construction {
    pub(super) puzzle: Puzzle,
    seed: u64,
    center_word: Option<String>,
    /// For each clue, its word as the list spells it, unless the clue is the user's own.
    word_clues: Vec<Option<String>>,
}

impl Construction {
    pub(super) fn new(mut grid: Grid, clueing: &Clueing, has_enumerations: bool) -> Result<Self> {
        let mut words: Vec<Word> = grid.words().collect();
        words.sort_by_key(|word| (word.direction == Direction::Down, word.squares[0]));
        let clues = clueing.clue(&mut grid, &words);

        // With its squares labelled, the grid tells each word's number.
        let mut builder = PuzzleBuilder::from_grid(PuzzleBuilder::from_grid(grid).build()?.grid);
        let (mut blank, mut word_clues) = (Vec::new(), Vec::new());
        for (word, written) in words.into_iter().zip(clues) {
            let answer = builder.grid.spell(&word.squares).unwrap_or_default();
            let spelling = clueing.spelling(&answer).to_owned();
            let is_own = clueing.writer.has_own_clue(&answer);
            word_clues.push((!is_own).then(|| mixed_case(&spelling)));
            let written = written.unwrap_or_else(|| {
                blank.push(answer);
                Written {
                    text: String::new(),
                    spelling: spelling.clone(),
                    is_fit: true,
                }
            });
            let mut clue = Clue::new(
                builder.grid[word.squares[0]].label().unwrap_or(""),
                &written.text,
            );
            clue.is_locked = clueing.theme.iter().any(|entry| entry.trim() == spelling);
            if has_enumerations {
                clue = clue.with_enumeration(&enumeration(&written.spelling));
            }
            builder = builder.with_clue(word.direction.name(), clue);
        }
        if let Some(theme) = clueing.built_in_theme {
            builder.details.title = theme.title.into();
        }
        builder.warnings.extend(left_blank(&blank));
        Ok(Self {
            word_clues,
            ..Self::of(builder.build()?, clueing.seed)
        })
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
            word_clues: Vec::new(),
        }
    }

    pub(super) fn warn(&mut self, warning: Option<Warning>) {
        self.puzzle.warnings.extend(warning);
    }

    /// The puzzle. Its [`warnings`](Puzzle::warnings) tell of any aim that was missed.
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// The puzzle with each word as its own clue, but for those that have one of the user's.
    pub fn with_words_as_clues(&self) -> Puzzle {
        let mut puzzle = self.puzzle.clone();
        let clues = puzzle.groups.iter_mut().flat_map(|group| &mut group.clues);
        for (clue, word) in clues.zip(&self.word_clues) {
            word.iter()
                .for_each(|word| clue.text = word.as_str().into());
        }
        puzzle
            .warnings
            .retain(|warning| warning.remedy() != Some(Remedy::OwnClue));
        puzzle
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
