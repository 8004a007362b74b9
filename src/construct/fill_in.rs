//! A puzzle whose words are listed, for the solver to fit into the grid.

use rustc_hash::FxHashMap;

use super::search::settings::Deadline;
use super::starters::{self, LetterId};
use crate::error::{Error, Result};
use crate::puzzle::{Clue, Grid, Phrases, Position, Puzzle, PuzzleBuilder};

/// A grid with no numbers, whose one list of clues is its words, so that any layout can print it.
/// `words` has the spelling and the squares of each.
pub(super) fn builder(
    mut grid: Grid,
    mut words: Vec<(String, Vec<Position>)>,
    deadline: &Deadline,
) -> PuzzleBuilder {
    let slots = Vec::from_iter(words.iter().map(|(_, squares)| squares.clone()));
    let mut ids = FxHashMap::default();
    let mut id = |at: Position| {
        let next = ids.len() as LetterId;
        *ids.entry(grid[at].answer()).or_insert(next)
    };
    let letters = Vec::from_iter(
        slots
            .iter()
            .map(|slot| slot.iter().map(|&at| id(at)).collect()),
    );
    for at in starters::needed(&letters, &slots, deadline) {
        grid[at].given = grid[at].answer.clone();
    }
    grid.squares_mut()
        .iter_mut()
        .for_each(|square| square.label = None);
    let mut builder = PuzzleBuilder::from_grid(grid).without_numbering();
    words.sort_by(|a, b| (a.1.len(), &a.0).cmp(&(b.1.len(), &b.0)));
    for (spelling, squares) in words {
        let clue = Clue::new("", &spelling).with_word(squares);
        builder = builder.with_clue(Phrases::ENGLISH.word_bank, clue);
    }
    builder
}

impl Puzzle {
    /// The same grid as a fill-in worksheet: its words are listed in place of its clues, and enough
    /// letters are given for them to fit in only one way.
    ///
    /// # Errors
    /// If some of its letters are not known.
    pub fn to_fill_in(&self) -> Result<Self> {
        let spelled = |squares: Vec<Position>| Some((self.grid.spell(&squares)?, squares));
        let words: Option<Vec<_>> = self
            .grid
            .words()
            .map(|word| spelled(word.squares))
            .collect();
        let words = words.ok_or_else(|| Error::input("a fill-in needs every answer"))?;
        let mut builder = builder(self.grid.clone(), words, &Deadline::default());
        builder.details = self.details.clone();
        builder.details.is_worksheet = true;
        builder.details.is_from_archive = false;
        builder.build()
    }
}
