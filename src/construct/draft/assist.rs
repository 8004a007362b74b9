//! The filler's help for an editor: verdicts as they come, and letters for a part of the grid.

use rustc_hash::FxHashSet;

use super::filler::{Filler, POLISH_STEPS_PER_ENTRY};
use super::letters::{clear, letters, reopen};
use crate::construct::fill::{EntryGrid, FillFailure, FillSettings, Outlook, Suggestion, Trials};
use crate::error::{Error, Result};
use crate::puzzle::{Direction, Position, Puzzle, Word};

/// A word's trial gets so many steps in each pass. The first settles most, so they show at once.
const STEPS_PER_TRIAL: [u64; 3] = [4_000_000, 20_000_000, 80_000_000];
/// A few seconds, after which an editor that is left alone lets the processor rest.
const TOTAL_STEPS: u64 = 4_000_000_000;
/// How long to look for a fill of the whole grid, before a part is filled with no regard to the rest.
const WHOLE_GRID_STEPS: u64 = 300_000_000;

/// Something that [`Filler::examine`] has found.
#[derive(Debug, Clone)]
#[non_exhaustive]
pub enum Finding {
    /// The words that fit the entry, by score. Those that the crossing entries rule out come last.
    Words(Vec<Suggestion>),
    /// The word at this place among them is proven to leave a fill, or not to.
    Verdict(usize, Outlook),
    /// How many letters can still stand in each empty square.
    LetterCounts(Vec<((usize, usize), usize)>),
    /// The grid as it stands can be filled.
    Fills,
    /// It can't be. The error's [`squares`](Error::squares) are the entry at fault.
    Impossible(Error),
}

impl Filler {
    /// Reports the words for an entry at once, and then all that it can prove of the `first` so many and of
    /// the grid, as it comes and from several threads. It ends after a few seconds' work, or when
    /// it is [cancelled](Self::with_cancel_flag).
    ///
    /// `entry` is the squares of a run across or down, or none. If it is complete, its letters are cleared
    /// first, as for [`suggest`](Self::suggest).
    ///
    /// ```
    /// use gridpress::{Filler, Finding, Outlook, PuzzleBuilder, WordList};
    ///
    /// let filler = Filler::new(WordList::from_words(["cat", "cow", "ten", "win"])?);
    /// let draft = PuzzleBuilder::from_rows(["C..", ".#.", "W.."])?.build()?;
    /// let (sender, findings) = std::sync::mpsc::channel();
    /// filler.examine(&draft, &[(0, 0), (0, 1), (0, 2)], 10, |finding| _ = sender.send(finding))?;
    /// assert!(findings.try_iter().any(|found| matches!(found, Finding::Verdict(0, Outlook::Fills))));
    /// # Ok::<(), gridpress::Error>(())
    /// ```
    ///
    /// # Errors
    /// If the clue source that was set can't be used.
    pub fn examine(
        &self,
        draft: &Puzzle,
        entry: &[(usize, usize)],
        first: usize,
        report: impl Fn(Finding) + Sync,
    ) -> Result<()> {
        let (tables, grid, stop) = (&self.prepared()?.all, letters(draft), self.stop());
        let way = entry
            .windows(2)
            .next()
            .and_then(|two| Direction::of_step(two[0], two[1]));
        let word = way.and_then(|way| grid.word_through(entry[0], way));
        let mut trials = word.and_then(|word| {
            let mut open = grid.clone();
            if grid.spell(&word.squares).is_some() {
                reopen(&mut open, &word, &self.words, tables);
                draft
                    .locked_squares()
                    .for_each(|at| open[at] = grid[at].clone());
            }
            Trials::new(EntryGrid::allowing_repeats(tables, &open).ok()?, &word).ok()
        });
        report(Finding::Words(
            trials.as_ref().map(Trials::suggestions).unwrap_or_default(),
        ));

        let impossible =
            |failure: &FillFailure| report(Finding::Impossible(self.explain(failure, &grid)));
        let counted = EntryGrid::allowing_repeats(tables, &grid)
            .and_then(|start| Ok((start.letter_counts()?, start)));
        let mut undecided = counted.inspect_err(impossible).ok().map(|(counts, start)| {
            report(Finding::LetterCounts(counts));
            start
        });
        for max_steps in STEPS_PER_TRIAL {
            let settings = FillSettings {
                max_steps,
                ..self.settings(&stop)
            };
            match undecided.clone().map(|mut start| start.fill(0, settings)) {
                None | Some(Err(FillFailure::GaveUp(_))) => {}
                Some(outcome) => {
                    undecided = None;
                    outcome
                        .map_or_else(|failure| impossible(&failure), |()| report(Finding::Fills));
                }
            }
            if let Some(trials) = &mut trials {
                let goes_on = |trials: &Trials| trials.steps < TOTAL_STEPS;
                trials.pass(first, settings, goes_on, |index, outlook| {
                    report(Finding::Verdict(index, outlook))
                });
            }
        }
        Ok(())
    }

    /// Letters for the empty ones of these squares. If none is empty, all get new letters but for locked entries
    /// and crossing ones that the list lacks.
    ///
    /// The letters leave a fill for the rest of the grid, if one is found within about half a second.
    ///
    /// # Errors
    /// As for [`fill`](Self::fill).
    pub fn fill_squares(
        &self,
        draft: &Puzzle,
        squares: &[(usize, usize)],
    ) -> Result<Vec<((usize, usize), String)>> {
        let mut grid = letters(draft);
        let mut area =
            FxHashSet::from_iter(squares.iter().copied().filter(|&at| grid.is_light(at)));
        if area.iter().all(|&at| grid[at].answer.is_some()) {
            draft.locked_squares().for_each(|at| _ = area.remove(&at));
            clear(&mut grid, &area, &self.words, &self.prepared()?.all);
        }
        let is_empty = |at: &Position| grid[*at].answer.is_none();
        area.retain(is_empty);
        let is_near = |word: &Word| word.squares.iter().any(|at| area.contains(at));
        let stop = self.stop();
        let fill = |settings, takes_all: bool| {
            self.with_best_words(settings, |tables, settings| {
                let failed = |failure| self.explain(&failure, &grid);
                let mut entry_grid = EntryGrid::allowing_repeats(tables, &grid).map_err(failed)?;
                entry_grid.retain(|word| takes_all || is_near(word));
                entry_grid.fill(0, settings).map_err(failed)?;
                entry_grid.polish(POLISH_STEPS_PER_ENTRY, settings.seed, &stop);
                let mut filled = grid.clone();
                entry_grid.write(&mut filled);
                let letter = |at: Position| Some((at, filled[at].answer.clone()?));
                Ok(grid
                    .positions()
                    .filter(|at| area.contains(at))
                    .filter_map(letter)
                    .collect())
            })
        };
        let settings = self.settings(&stop);
        match grid
            .words()
            .all(|word| is_near(&word) || !word.squares.iter().any(is_empty))
        {
            true => fill(settings, true),
            false => fill(
                FillSettings {
                    max_steps: WHOLE_GRID_STEPS,
                    ..settings
                },
                true,
            )
            .or_else(|_| fill(settings, false)),
        }
    }

    /// The draft with a clue from the clue source for each finished entry whose clue is blank, where it has one.
    ///
    /// # Errors
    /// If the clue source that was set can't be used.
    pub fn with_missing_clues(&self, draft: &Puzzle) -> Result<Puzzle> {
        let (mut puzzle, stop, fixed) =
            (draft.clone(), self.stop(), draft.grid.positions().collect());
        let clueing = self.clueing(draft, &self.prepared()?.all, &fixed, self.settings(&stop))?;
        let blank = Vec::from_iter(
            puzzle
                .groups
                .iter_mut()
                .flat_map(|group| &mut group.clues)
                .filter(|clue| clue.is_blank()),
        );
        let words = Vec::from_iter(blank.iter().map(|clue| Word {
            direction: Direction::Across,
            squares: clue.squares().collect(),
        }));
        for (clue, written) in blank
            .into_iter()
            .zip(clueing.clue(&mut letters(draft), &words))
        {
            written
                .into_iter()
                .for_each(|written| clue.text = written.text.as_str().into());
        }
        Ok(puzzle)
    }
}
