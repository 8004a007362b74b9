//! Making puzzles whose grids are of one size look alike.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use super::BookPuzzle;
use super::fit::{Fit, Fitter};
use super::puzzle_pages::Setting;
use crate::parallel;
use crate::puzzle::Variety;

/// Gives grids of one size one number of clue columns: of those that any of them took, the one
/// that makes the fewest solvers turn over, then costs the fewest pages, then keeps most squares.
pub(super) fn share_columns(fitter: &Fitter<'_>, fits: &mut [Fit], threads: usize) {
    let entries = &fitter.book.entries;
    let mut alike: BTreeMap<_, Vec<usize>> = BTreeMap::new();
    for (index, BookPuzzle { puzzle, .. }) in entries.iter().enumerate() {
        if fits[index].clue_columns.is_some() && fitter.book.options.columns.is_none() {
            alike
                .entry((puzzle.rows(), puzzle.cols()))
                .or_default()
                .push(index);
        }
    }
    for members in alike.values() {
        let columns = |&index: &usize| fits[index].clue_columns;
        let counts: BTreeSet<_> = members.iter().map(columns).collect();
        let refit = |index: usize, clue_columns| {
            let fit = fits[index];
            if fit.clue_columns == clue_columns {
                return Some(fit);
            }
            let setting = Setting {
                clue_columns,
                largest_square: f64::INFINITY,
                ..fit.setting
            };
            let found = fitter.on_fewest_pages(&entries[index], setting).ok()?;
            Some(Fit {
                is_crowded: fit.is_crowded,
                ..found
            })
        };
        let all_with = |count| -> Option<Vec<Fit>> {
            parallel::map(members.len(), threads, |at| refit(members[at], count))
                .into_iter()
                .collect()
        };
        let cost = |fits: &Vec<Fit>| {
            let turns = fits.iter().filter(|fit| fit.pages > 2).count();
            let pages: usize = fits.iter().map(|fit| fit.pages).sum();
            let squares: f64 = fits.iter().map(|fit| fit.square).sum();
            (turns, pages, -squares as i64)
        };
        let best = counts.into_iter().filter_map(all_with).min_by_key(cost);
        for (&index, fit) in members.iter().zip(best.into_iter().flatten()) {
            fits[index] = fit;
        }
    }
}

/// For each puzzle, the square that it shares with those of its kind, size and count of pages.
/// The most crowded fifth may go smaller, so that one of them doesn't shrink all the rest.
pub(super) fn shared_squares(entries: &[BookPuzzle], fits: &[Fit]) -> Vec<f64> {
    let kind = |(entry, fit): (&BookPuzzle, &Fit)| {
        let variety = Variety::of(&entry.puzzle).map(|kind| kind.name());
        (
            variety,
            entry.puzzle.rows(),
            entry.puzzle.cols(),
            fit.pages == 1,
        )
    };
    let mut squares: HashMap<_, Vec<f64>> = HashMap::new();
    for pair @ (_, fit) in entries.iter().zip(fits) {
        squares.entry(kind(pair)).or_default().push(fit.square);
    }
    squares.values_mut().for_each(|s| s.sort_by(f64::total_cmp));
    let shared = |pair| {
        let squares = &squares[&kind(pair)];
        squares[squares.len() / 5]
    };
    entries.iter().zip(fits).map(shared).collect()
}
