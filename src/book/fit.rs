//! One size of type for every puzzle, and the pages that each then takes.
//!
//! Each puzzle is measured for the largest type at which it fits on one page, and on two. No size
//! is allowed that pushes a puzzle past two pages if a smaller one wouldn't. Of the rest, the book
//! takes the size with the most points of type for each page that it costs: a few crowded puzzles
//! get spreads rather than shrink all the others, and if most need one, all get large type.

use super::margins::Margins;
use super::puzzle_pages::Setting;
use super::{Book, BookPuzzle};
use crate::error::{Checked, Error, Result};
use crate::parallel;
use crate::typeset::largest_size;

const TYPE_STEP: f64 = 0.25;
/// Type goes below this only to save a solver from turning a page, never to save paper.
const COMFORTABLE_TYPE: f64 = 8.5;
/// The designs grow type no further than this by themselves, so it says nothing of larger sizes.
const LARGEST_NATURAL_TYPE: f64 = 14.0;

/// How one puzzle is set.
#[derive(Debug, Clone, Copy)]
pub(super) struct Fit {
    pub setting: Setting,
    /// The size of its listed clues, if it has any.
    pub clue_size: Option<f64>,
    pub pages: usize,
    pub square: f64,
    pub clue_columns: Option<usize>,
    /// Whether it has enough clues to fill a spread.
    pub is_crowded: bool,
}

/// The largest type at which a puzzle fits on so many pages.
#[derive(Debug, Clone, Copy)]
struct Capacity {
    one_page: Option<f64>,
    two_pages: Option<f64>,
}

pub(super) struct Fitter<'a> {
    pub book: &'a Book,
    pub margins: Margins,
}

impl Fitter<'_> {
    /// Calls `step` twice for each puzzle. Fails with every puzzle that can't be set.
    pub fn fit_all(&self, threads: usize, step: &(dyn Fn() + Sync)) -> Checked<Vec<Fit>> {
        let entries = &self.book.entries;
        let capacities = parallel::map(entries.len(), threads, |index| {
            step();
            self.capacity(&entries[index])
        });
        let size = match self.book.options.is_boxed() {
            true => size_for_boxes(&capacities, self.sizes()),
            false => best_size(&capacities, self.sizes()),
        };
        let results = parallel::map(entries.len(), threads, |index| {
            step();
            self.fit(&entries[index], capacities[index], size)
        });
        let errors: Vec<Error> = results.iter().filter_map(|r| r.clone().err()).collect();
        match errors.is_empty() {
            true => Ok(results.into_iter().flatten().collect()),
            false => Err(errors),
        }
    }

    /// The smallest and largest type to consider.
    fn sizes(&self) -> (f64, f64) {
        let usual = self.book.design().book.clue_sizes;
        match self.book.options.clue_size {
            Some(size) => (size, size),
            None => usual(self.margins.text_size, self.margins.body_size()),
        }
    }

    fn least_square(&self) -> f64 {
        self.book.design().book.least_square
    }

    pub fn measure(&self, entry: &BookPuzzle, setting: Setting) -> Result<Fit> {
        let (filled, _) = setting.pages(self.book, entry, &self.margins)?;
        Ok(Fit {
            setting,
            clue_size: filled.clue_size,
            pages: filled.frames.len(),
            square: filled.square_size,
            clue_columns: filled.clue_columns,
            is_crowded: false,
        })
    }

    fn capacity(&self, entry: &BookPuzzle) -> Capacity {
        let (least, most) = self.sizes();
        let natural = (least < most || self.book.design().book.spread.is_some())
            .then(|| self.measure(entry, Setting::NATURAL).ok())
            .flatten();
        // A puzzle that lists no clues sets no limit.
        let is_small =
            |fit: &Fit| least < most && fit.clue_size.is_some_and(|size| size < COMFORTABLE_TYPE);
        let one_page = natural
            .filter(|fit| fit.pages == 1 && (self.book.options.is_boxed() || !is_small(fit)))
            .map(|fit| fit.clue_size.unwrap_or(f64::INFINITY));
        let fits = |size, largest_square| {
            let setting = Setting {
                clue_size: Some(size),
                is_spread: true,
                largest_square,
                clue_columns: None,
            };
            self.measure(entry, setting).is_ok_and(|fit| fit.pages <= 2)
        };
        let roomy = |size| fits(size, f64::INFINITY);
        let two_pages = if least == most
            || self.book.options.is_boxed()
            || one_page >= Some(most)
            || roomy(most)
        {
            Some(most)
        } else {
            fits(least, self.least_square())
                .then(|| largest_size(least, most, 2.0 * TYPE_STEP, roomy))
        };
        Capacity {
            one_page,
            two_pages,
        }
    }

    fn fit(&self, entry: &BookPuzzle, capacity: Capacity, size: f64) -> Result<Fit> {
        let setting = Setting {
            clue_size: Some(size),
            is_spread: capacity.one_page < Some(size.min(LARGEST_NATURAL_TYPE)),
            ..Setting::NATURAL
        };
        Ok(Fit {
            is_crowded: capacity.one_page < Some(LARGEST_NATURAL_TYPE),
            ..self.on_fewest_pages(entry, setting)?
        })
    }

    /// On one page if `setting` allows it, and otherwise on as few spreads as will do.
    pub fn on_fewest_pages(&self, entry: &BookPuzzle, mut setting: Setting) -> Result<Fit> {
        if self.book.options.is_boxed() {
            setting.is_spread = false;
            setting.check_boxed(self.book, entry, &self.margins)?;
        }
        let mut fit = self.measure(entry, setting)?;
        if fit.pages > 1 && !setting.is_spread {
            setting.is_spread = true;
            fit = self.measure(entry, setting)?;
        }
        if fit.pages > 2 && fit.square > self.least_square() {
            fit = self.with_fewer_spreads(entry, setting, fit).unwrap_or(fit);
        }
        Ok(fit)
    }

    /// Shrinks the grid, to make room under it, just enough to save a spread.
    fn with_fewer_spreads(&self, entry: &BookPuzzle, setting: Setting, fit: Fit) -> Option<Fit> {
        let with_square = |largest_square| {
            let setting = Setting {
                largest_square,
                ..setting
            };
            self.measure(entry, setting).ok()
        };
        let spreads = |fit: Fit| fit.pages.div_ceil(2);
        let fewest = with_square(self.least_square()).map(spreads);
        fewest.filter(|&fewest| fewest < spreads(fit))?;
        let saves = |square| with_square(square).map(spreads) == fewest;
        with_square(largest_size(self.least_square(), fit.square, 1.0, saves))
    }
}

/// The largest type at which every puzzle that can be kept to one rectangle is.
fn size_for_boxes(capacities: &[Capacity], (least, most): (f64, f64)) -> f64 {
    let limits = capacities.iter().filter_map(|capacity| capacity.one_page);
    limits.fold(most, f64::min).max(least)
}

fn best_size(capacities: &[Capacity], (least, most): (f64, f64)) -> f64 {
    let limits = capacities.iter().filter_map(|capacity| capacity.two_pages);
    let ceiling = limits.fold(most, f64::min);
    let floor = if most <= 10.0 {
        least
    } else {
        COMFORTABLE_TYPE.max(least)
    };
    let pages = |size: f64| -> usize {
        let pages = |capacity: &Capacity| 1 + usize::from(capacity.one_page < Some(size));
        capacities.iter().map(pages).sum()
    };
    let smaller = |size: &f64| Some(size - TYPE_STEP).filter(|&size| size >= floor);
    std::iter::successors(Some(ceiling), smaller)
        .map(|size| (size / pages(size) as f64, size))
        .max_by(|a, b| a.0.total_cmp(&b.0))
        .map_or(ceiling, |(_, size)| size)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn size_for(kinds: &[(usize, Option<f64>, Option<f64>)]) -> f64 {
        let capacities = kinds.iter().flat_map(|&(count, one_page, two_pages)| {
            let capacity = Capacity {
                one_page,
                two_pages,
            };
            std::iter::repeat_n(capacity, count)
        });
        best_size(&capacities.collect::<Vec<_>>(), (8.0, 12.0))
    }

    #[test]
    fn one_crowded_puzzle_gets_a_spread_but_many_set_the_size() {
        let (roomy, crowded, top) = (Some(11.0), Some(9.0), Some(12.0));
        assert_eq!(size_for(&[(30, roomy, top), (1, crowded, top)]), 11.0);
        assert_eq!(size_for(&[(30, roomy, top), (30, crowded, top)]), 9.0);
    }

    #[test]
    fn type_grows_when_most_puzzles_need_a_spread_anyway() {
        let top = Some(12.0);
        assert_eq!(size_for(&[(2, Some(8.5), top), (8, None, top)]), 12.0);
    }

    #[test]
    fn type_shrinks_to_keep_a_puzzle_on_two_pages_but_not_in_vain() {
        let roomy = (9, Some(14.0), Some(12.0));
        assert_eq!(size_for(&[roomy, (1, None, Some(8.0))]), 8.0);
        assert_eq!(size_for(&[roomy, (1, None, None)]), 12.0);
    }
}
