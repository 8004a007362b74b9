//! The filler's methods that work on named entries: replacing them, and suggesting words.

use rustc_hash::FxHashSet;

use super::entry_name::find_entry;
use super::filler::Filler;
use super::letters::{check_is_plain, letters, reopen};
use crate::construct::fill::{EntryGrid, FillSettings, Suggestion, Trials, WordTables, refill};
use crate::error::{Error, ErrorKind, Result, excerpt};
use crate::puzzle::{Grid, Position, Puzzle, Word, squares_of};

/// An entry of this many letters is likely to be a theme's, or chosen with care.
const PROTECTED_LENGTH: usize = 9;
/// A refill first tries to do without words that score under this share of the grid's median.
const LEAST_SHARE_OF_MEDIAN: f64 = 0.7;
/// The steps for a search that has another to fall back on: about half a second.
const BRIEF_STEPS: u64 = 250_000_000;

impl Filler {
    /// Fills a draft, with new words for its excluded entries and for those named in `replace`.
    ///
    /// Other entries change only as far as they must. Those named in `keep` never do, nor do locked ones
    /// and those of nine letters or more, unless `replace` names them or a long one is excluded. A name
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
    /// As for [`fill`](Self::fill), with the name of any entry that is in the way, and
    /// [`ErrorKind::Usage`] for a name that is no entry's, or is in both lists.
    pub fn refill(&self, draft: &Puzzle, replace: &[&str], keep: &[&str]) -> Result<Puzzle> {
        check_is_plain(draft)?;
        let grid = letters(draft);
        let find = |names: &[&str]| -> Result<Vec<Word>> {
            names.iter().map(|name| find_entry(&grid, name)).collect()
        };
        let (mut unwanted, kept) = (find(replace)?, find(keep)?);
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
        unwanted.extend(
            self.excluded_entries(&grid)
                .filter(|word| !kept.contains(word) && !is_locked(word)),
        );
        let protect = |word: Word| {
            let is_long = || {
                grid.spell(&word.squares)
                    .is_some_and(|answer| squares_of(&answer).count() >= PROTECTED_LENGTH)
            };
            let reason = match () {
                () if unwanted.contains(&word) => return None,
                () if kept.contains(&word) => "is kept",
                () if is_locked(&word) => "is locked",
                () => is_long().then_some("has nine letters or more")?,
            };
            Some((word, reason))
        };
        let protected = Vec::from_iter(grid.words().filter_map(protect));
        let request = Refill {
            filler: self,
            grid: &grid,
            unwanted: &unwanted,
        };
        let (stop, fixed) = (
            self.stop(),
            request.fixed(protected.iter().map(|(word, _)| word)),
        );
        let settings = self.settings(&stop);
        let complete = |tables: &WordTables, settings: FillSettings<'_>| {
            self.complete(
                draft,
                request.run(tables, &fixed, settings)?,
                tables,
                settings,
                None,
            )
        };
        let old_words =
            Vec::from_iter(unwanted.iter().filter_map(|word| grid.spell(&word.squares)));
        let all = self.prepared()?.all.without(&old_words);
        let brief = FillSettings {
            max_steps: BRIEF_STEPS,
            ..settings
        };
        let fair = least_fair_score(&all, &grid).and_then(|least| {
            let search = |tables: &WordTables, settings: FillSettings<'_>| {
                complete(
                    &scoring(&tables.without(&old_words), least, &grid),
                    settings,
                )
            };
            self.with_best_words(brief, search).ok()
        });
        let any = || {
            self.with_best_words(settings, |tables, settings| {
                complete(&tables.without(&old_words), settings)
            })
        };
        fair.map_or_else(any, Ok)
            .map_err(|error| match error.kind() {
                ErrorKind::Impossible => request.name_obstacle(error, &protected, &all, brief),
                _ => error,
            })
    }

    /// Every word that fits an entry such as `1A`: first those that are proven to leave a complete
    /// fill, then the undecided, and last those that leave none, each from the highest score down.
    ///
    /// It stops looking once `wanted` words are proven, or after about a second's work. If the entry
    /// is complete, its letters are cleared first, apart from those of complete crossing entries
    /// unless that is all of them. A crossing entry that the list lacks keeps its letter even then.
    ///
    /// # Errors
    /// [`ErrorKind::Usage`] if there is no such entry, [`ErrorKind::Impossible`] if the pattern
    /// repeats an entry or has a letter that no word has, or [`ErrorKind::Cancelled`].
    pub fn suggest(&self, pattern: &Puzzle, entry: &str, wanted: usize) -> Result<Vec<Suggestion>> {
        /// All the trials together get about a second's work.
        const TOTAL_STEPS: u64 = 400_000_000;
        /// The words that one pass leaves undecided get the next.
        const STEPS_PER_TRIAL: [u64; 2] = [20_000_000, 80_000_000];

        check_is_plain(pattern)?;
        let mut grid = letters(pattern);
        let word = find_entry(&grid, entry)?;
        if grid.spell(&word.squares).is_some() {
            reopen(&mut grid, &word, &self.words, &self.prepared()?.all);
        }
        let (stop, start) = (self.stop(), EntryGrid::new(&self.prepared()?.all, &grid));
        let mut trials = start
            .and_then(|start| Trials::new(start, &word))
            .map_err(|failure| self.explain(&failure, &grid))?;
        let settings = |max_steps| FillSettings {
            max_steps,
            ..self.settings(&stop)
        };
        trials.try_without_a_word(settings(STEPS_PER_TRIAL[0]));
        for max_steps in STEPS_PER_TRIAL {
            let goes_on = |trials: &Trials| trials.proven() < wanted && trials.steps < TOTAL_STEPS;
            trials.pass(usize::MAX, settings(max_steps), goes_on, |_, _| ());
        }
        let mut found = trials.suggestions();
        found.sort_by_key(|word| (word.outlook(), std::cmp::Reverse(word.score())));
        self.search.check_cancelled().map(|()| found)
    }
}

struct Refill<'a> {
    filler: &'a Filler,
    grid: &'a Grid,
    unwanted: &'a [Word],
}

impl Refill<'_> {
    /// The squares that keep their letters.
    fn fixed<'w>(&self, protected: impl Iterator<Item = &'w Word>) -> FxHashSet<Position> {
        let grid = self.grid;
        let shown = grid.positions().filter(|&at| grid[at].given().is_some());
        // The search can't put a rebus square back, so it stays while any entry of it is wanted.
        let is_rebus = |&at: &Position| {
            grid[at]
                .answer()
                .is_some_and(|answer| squares_of(answer).nth(1).is_some())
        };
        let wanted = grid.words().filter(|word| !self.unwanted.contains(word));
        let rebuses = wanted.flat_map(|word| word.squares).filter(is_rebus);
        protected
            .flat_map(|word| &word.squares)
            .copied()
            .chain(shown)
            .chain(rebuses)
            .collect()
    }

    fn run(
        &self,
        tables: &WordTables,
        fixed: &FxHashSet<Position>,
        settings: FillSettings,
    ) -> Result<Grid> {
        if let Some(word) = self
            .unwanted
            .iter()
            .find(|word| word.squares.iter().all(|at| fixed.contains(at)))
        {
            let cause = format!(
                "{} can't be replaced: all its letters are kept",
                self.grid.name(word)
            );
            return Err(
                Error::new(ErrorKind::Impossible, cause).about_squares(word.squares.clone())
            );
        }
        refill(tables, self.grid, self.unwanted, fixed, settings)
            .map_err(|failure| self.filler.explain(&failure, self.grid))
    }

    /// Adds to an error the protected entry without which there is a fill, or else the nearest one.
    fn name_obstacle(
        &self,
        error: Error,
        protected: &[(Word, &str)],
        tables: &WordTables,
        settings: FillSettings,
    ) -> Error {
        const MOST_TRIED: usize = 4;
        let distance = |(word, _): &&(Word, &str)| {
            let unwanted = self.unwanted.iter().flat_map(|word| &word.squares);
            let apart = |from: &Position| {
                word.squares
                    .iter()
                    .map(|to| from.0.abs_diff(to.0) + from.1.abs_diff(to.1))
                    .min()
            };
            [
                unwanted.filter_map(apart).min(),
                error.squares().iter().filter_map(apart).min(),
            ]
        };
        let mut nearest = Vec::from_iter(protected);
        nearest.sort_by_key(distance);
        let has_fill = |kept: &dyn Fn(&Word) -> bool| {
            let fixed = self.fixed(
                protected
                    .iter()
                    .map(|(word, _)| word)
                    .filter(|word| kept(word)),
            );
            self.run(tables, &fixed, settings).is_ok()
        };
        let culprit = nearest
            .iter()
            .take(MOST_TRIED)
            .find(|(word, _)| has_fill(&|other| other != word));
        let Some((word, reason)) = culprit.or(nearest.first()) else {
            return error;
        };
        let (name, answer) = (
            self.grid.name(word),
            excerpt(&self.grid.pattern(&word.squares)),
        );
        let cause = format!(
            "{}; {name}, {answer}, is in the way, and {reason}",
            error.message()
        );
        let hint = "name it too among the entries to replace, or allow more words";
        Error::new(ErrorKind::Impossible, cause)
            .with_hint(hint)
            .about_squares(word.squares.clone())
    }
}

/// `None` if no word of the list scores far below the grid's own.
fn least_fair_score(tables: &WordTables, grid: &Grid) -> Option<i32> {
    let answers = grid.words().filter_map(|word| grid.spell(&word.squares));
    let mut scores = Vec::from_iter(answers.filter_map(|answer| tables.words.score(&answer)));
    scores.sort_unstable();
    let least = (f64::from(*scores.get(scores.len() / 2)?) * LEAST_SHARE_OF_MEDIAN).ceil() as i32;
    (least > 0 && tables.words.iter().any(|word| word.score < least)).then_some(least)
}

/// The words that score enough, and those that the grid has already.
fn scoring(tables: &WordTables, least: i32, grid: &Grid) -> WordTables {
    let found = grid
        .words()
        .filter_map(|word| tables.words.locate(&grid.spell(&word.squares)?));
    let own =
        FxHashSet::from_iter(found.map(|(length, id)| tables.words.entry(length, id).letters));
    tables.of_part(
        &tables
            .words
            .filtered(|word| word.score >= least || own.contains(word.letters)),
    )
}
