//! The filler's methods that work on named entries: replacing them, and suggesting words.

use rustc_hash::FxHashSet;

use super::entry_name::find_entry;
use super::filler::Filler;
use super::letters::{letters, reopen};
use crate::construct::fill::{Suggestion, refill, suggestions};
use crate::error::{Error, ErrorKind, Result};
use crate::puzzle::squares_of;
use crate::puzzle::{Position, Puzzle, Word};

impl Filler {
    /// Fills a draft, with new words for its excluded entries and for those named in `replace`.
    ///
    /// Other entries change only as far as they must, and those named in `keep` never do, nor
    /// locked ones that `replace` leaves out. A name
    /// is a number and a direction, such as `17A` or `3-Down`. An entry that changes gets a new clue.
    ///
    /// ```
    /// use gridpress::{Filler, PuzzleBuilder, WordList};
    ///
    /// let words = WordList::from_words(["cat", "cow", "ten", "win", "won"])?;
    /// let draft = PuzzleBuilder::from_rows(["CAT", "O#E", "WIN"])?.build()?;
    /// let puzzle = Filler::new(words).refill(&draft, &["3A"], &["1A"])?;
    /// assert_eq!(puzzle.square(2, 1).and_then(|square| square.answer()), Some("O"));
    /// # Ok::<(), gridpress::Error>(())
    /// ```
    ///
    /// # Errors
    /// As for [`fill`](Self::fill), and [`ErrorKind::Usage`] for a name that is no entry's, or is
    /// in both lists.
    pub fn refill(&self, draft: &Puzzle, replace: &[&str], keep: &[&str]) -> Result<Puzzle> {
        let grid = letters(draft);
        let find = |names: &[&str]| -> Result<Vec<Word>> {
            names.iter().map(|name| find_entry(&grid, name)).collect()
        };
        let (mut unwanted, mut kept) = (find(replace)?, find(keep)?);
        if let Some(word) = unwanted.iter().find(|word| kept.contains(word)) {
            let name = grid.name(word);
            return Err(Error::usage(format!(
                "{name} can't be both replaced and kept"
            )));
        }
        let is_locked = |word: &Word| {
            draft
                .clues()
                .any(|clue| clue.is_locked && clue.words.contains(&word.squares))
        };
        kept.extend(
            grid.words()
                .filter(|word| is_locked(word) && !unwanted.contains(word)),
        );
        unwanted.extend(
            self.excluded_entries(&grid)
                .filter(|word| !kept.contains(word)),
        );
        let shown = grid.positions().filter(|&at| grid[at].given().is_some());
        // The search can't put a rebus square back, so it stays while any entry of it is wanted.
        let is_rebus = |&at: &Position| grid[at].answer().is_some_and(is_several_letters);
        let wanted = grid.words().filter(|word| !unwanted.contains(word));
        let fixed: FxHashSet<Position> = (kept.into_iter().flat_map(|word| word.squares))
            .chain(shown)
            .chain(wanted.flat_map(|word| word.squares).filter(is_rebus))
            .collect();
        let is_stuck = |word: &&Word| word.squares.iter().all(|at| fixed.contains(at));
        if let Some(word) = unwanted.iter().find(is_stuck) {
            let name = grid.name(word);
            let cause = format!("{name} can't be replaced: all its letters are kept");
            return Err(Error::new(ErrorKind::Impossible, cause).with_hint("keep fewer entries"));
        }
        let old_words = unwanted.iter().filter_map(|word| grid.spell(&word.squares));
        let (old_words, stop) = (Vec::from_iter(old_words), self.stop());
        self.with_best_words(self.settings(&stop), |tables, settings| {
            let tables = tables.without(&old_words);
            let filled = refill(&tables, &grid, &unwanted, &fixed, settings)
                .map_err(|failure| self.explain(&failure, &grid))?;
            self.complete(draft, filled, &tables, settings, None)
        })
    }

    /// Every word that fits an entry such as `1A`: first those that are proven to leave a complete
    /// fill, then the undecided, and last those that leave none, each from the highest score down.
    ///
    /// It stops looking once `wanted` words are proven, or after about a second's work. If the entry
    /// is complete, its letters are cleared first, apart from those of complete crossing entries
    /// unless that is all of them.
    ///
    /// # Errors
    /// [`ErrorKind::Usage`] if there is no such entry, [`ErrorKind::Impossible`] if the pattern
    /// repeats an entry or has a letter that no word has, or [`ErrorKind::Cancelled`].
    pub fn suggest(&self, pattern: &Puzzle, entry: &str, wanted: usize) -> Result<Vec<Suggestion>> {
        let mut grid = letters(pattern);
        let word = find_entry(&grid, entry)?;
        if grid.spell(&word.squares).is_some() {
            reopen(&mut grid, &word);
        }
        let stop = self.stop();
        let found = suggestions(
            &self.prepared()?.all,
            &grid,
            &word,
            wanted,
            self.settings(&stop),
        )
        .map_err(|failure| self.explain(&failure, &grid))?;
        self.search.check_cancelled().map(|()| found)
    }
}

fn is_several_letters(answer: &str) -> bool {
    squares_of(answer).nth(1).is_some()
}
