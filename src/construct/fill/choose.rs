//! Which cell to decide next, and which symbol to try in it.
//!
//! The cell lies where few words are left and conflicts have been frequent. The symbol is the one
//! that leaves the most promising words across times the most promising words down. A word's
//! promise is its weight by score, times the weight of the words that could cross it at each of
//! its other cells: one round of belief propagation.

use super::bitsets::count_common;
use super::kernels::{BySymbol, Kernels};
use super::packed::{self, GRADES};
use super::problem::{Link, UNCHECKED};
use super::state::State;
use crate::construct::search::random::Random;
use crate::words::{SYMBOLS, bits, digit};

/// A slot with more words is too open for its crossings to tell them apart.
const MOST_TO_WEIGH: u32 = 4000;
/// The words of a larger bitset are counted, without regard to their grades.
const MOST_TO_VISIT: u32 = 1000;
/// The cost of an unchecked cell, which can go last.
const NO_CROSSING: f32 = 1e20;

/// How to pick among symbols.
#[derive(Debug, Clone, Copy)]
pub(super) struct Taste {
    weights: [f32; GRADES],
    /// About how many times more promising a symbol must be, to be sure of beating another.
    daring: f32,
    /// Whether to look at the words that would cross the words through a cell.
    looks_ahead: bool,
}

impl Taste {
    /// Each grade weighs `ratio` times the one below.
    pub fn new(ratio: f32, daring: f32, looks_ahead: bool) -> Self {
        let mut weights = [1.0; GRADES];
        for grade in 1..GRADES {
            weights[grade] = weights[grade - 1] * ratio;
        }
        Self {
            weights,
            daring,
            looks_ahead,
        }
    }
}

/// A cell, as a column of one of its slots.
#[derive(Debug, Clone, Copy)]
pub(super) struct Spot {
    pub slot: u32,
    pub column: u32,
}

impl Link {
    fn crossing(self) -> Option<Spot> {
        (self.other != UNCHECKED).then_some(Spot {
            slot: self.other,
            column: self.other_column,
        })
    }
}

impl State<'_> {
    #[inline(always)]
    pub fn link(&self, spot: Spot) -> Link {
        self.problem.links
            [self.problem.slots[spot.slot as usize].links.start + spot.column as usize]
    }

    #[inline(always)]
    pub fn is_open(&self, link: Link) -> bool {
        let mask = self.masks[link.cell as usize];
        mask & mask.wrapping_sub(1) != 0
    }

    /// The tightest cell of the slot that has the fewest words for its blame.
    #[inline(always)]
    pub fn choose_cell_by_slot(&mut self, blame: &[f32]) -> Option<Spot> {
        /// A grid with more slots is too large to look over at every step.
        const MANY_SLOTS: usize = 500;
        const RECENT: usize = 150;
        let slots = self.domains.len();
        let mut best = None;
        if slots > MANY_SLOTS {
            self.steps += 6 * RECENT as u64;
            best = self.tightest_slot(self.recently_narrowed().take(RECENT), blame);
        }
        if best.is_none() {
            self.steps += self.problem.links.len() as u64;
            best = self.tightest_slot(0..slots, blame);
        }
        best.map(|slot| self.tightest_cell(slot, blame).1)
    }

    #[inline(always)]
    fn tightest_slot(&self, slots: impl Iterator<Item = usize>, blame: &[f32]) -> Option<usize> {
        let mut best = (f32::MAX, 0);
        for slot in slots.filter(|&slot| self.domains[slot].count > 1) {
            let mut weight = 0.0;
            for &link in self.problem.links_of(slot) {
                let counts = self.is_open(link) & (link.other != UNCHECKED);
                weight += f32::from(counts) * (1.0 + blame[link.cell as usize]);
            }
            // Its crossings are decided, so let it claim its word before a twin slot is made.
            if weight == 0.0 {
                return Some(slot);
            }
            let cost = self.domains[slot].count as f32 / (weight * weight);
            if cost < best.0 {
                best = (cost, slot);
            }
        }
        (best.0 < f32::MAX).then_some(best.1)
    }

    /// The tightest cell of all, which makes for the smallest tree when all must be searched.
    #[inline(always)]
    pub fn choose_cell_by_crossing(&mut self, blame: &[f32]) -> Option<Spot> {
        self.steps += 2 * self.problem.links.len() as u64;
        let mut best = (f32::MAX, None);
        for (slot, domain) in self.domains.iter().enumerate().filter(|(_, d)| d.count > 1) {
            let (cost, spot) = self.tightest_cell(slot, blame);
            if cost * (domain.count as f32) < best.0 {
                best = (cost * domain.count as f32, Some(spot));
            }
        }
        best.1
    }

    #[inline(always)]
    fn tightest_cell(&self, slot: usize, blame: &[f32]) -> (f32, Spot) {
        let mut best = (f32::MAX, 0);
        for (column, &link) in self.problem.links_of(slot).iter().enumerate() {
            let symbols = self.masks[link.cell as usize].count_ones();
            let weight = 1.0 + blame[link.cell as usize];
            let cost = match self.domains.get(link.other as usize) {
                Some(other) => other.count as f32 * symbols as f32 / weight,
                None => NO_CROSSING,
            };
            if symbols > 1 && cost < best.0 {
                best = (cost, column as u32);
            }
        }
        let (slot, column) = (slot as u32, best.1);
        (best.0, Spot { slot, column })
    }

    /// A symbol for a cell, and its estimated share of the search below. A `hint` is followed.
    #[inline(always)]
    pub fn choose_symbol(
        &mut self,
        spot: Spot,
        taste: &Taste,
        hint: u32,
        random: &mut Random,
        kernels: impl Kernels,
    ) -> (usize, f64) {
        let link = self.link(spot);
        if hint & self.masks[link.cell as usize] != 0 {
            return (hint.trailing_zeros() as usize, 0.5);
        }
        let mut promise = [1.0; SYMBOLS];
        for side in [Some(spot), link.crossing()].into_iter().flatten() {
            let outlook = self.outlook(side, taste, kernels);
            for symbol in 0..SYMBOLS {
                promise[symbol] *= outlook[symbol] + 1e-15;
            }
        }
        let (mut total, mut best) = (0.0, (-1.0, 0));
        for symbol in bits(self.masks[link.cell as usize].into()) {
            let luck = random.unit() as f32;
            let rank = promise[symbol] / (1.0 + taste.daring * luck);
            total += promise[symbol];
            if rank > best.0 {
                best = (rank, symbol);
            }
        }
        (best.1, f64::from(promise[best.1] / total))
    }

    /// For each symbol, the summed promise of the words that have it at `spot`.
    #[inline(always)]
    fn outlook(&mut self, spot: Spot, taste: &Taste, kernels: impl Kernels) -> BySymbol {
        let slot = spot.slot as usize;
        let (domain, table) = (self.domains[slot], self.problem.slots[slot].table);
        if !taste.looks_ahead || table.packed.is_empty() || domain.count > MOST_TO_WEIGH {
            return self.support(spot, taste);
        }
        let mut factors = [(0, [0.0; SYMBOLS]); packed::COLUMNS];
        let mut count = 0;
        for (column, &link) in self.problem.links_of(slot).iter().enumerate() {
            if let Some(crossing) = link.crossing()
                && column != spot.column as usize
                && self.is_open(link)
            {
                factors[count] = (packed::shift(column), self.support(crossing, taste));
                count += 1;
            }
        }
        let words = match domain.is_list() {
            true => self.list(domain),
            false => self.spell_out(slot, domain),
        };
        let mut sums = [0.0; SYMBOLS];
        for words in words.chunks(16) {
            let promises = kernels.weigh(words, &taste.weights, &factors[..count]);
            for (&word, promise) in words.iter().zip(promises) {
                sums[packed::symbol(word, spot.column as usize)] += promise;
            }
        }
        self.steps += 2 * u64::from(domain.count);
        scaled(sums)
    }

    /// For each symbol, the summed weight of the words that have it at `spot`.
    #[inline(always)]
    fn support(&mut self, spot: Spot, taste: &Taste) -> BySymbol {
        let (slot, column) = (spot.slot as usize, spot.column as usize);
        let (domain, table) = (self.domains[slot], self.problem.slots[slot].table);
        let mut sums = [0.0; SYMBOLS];
        if domain.is_list() {
            self.steps += 30 + u64::from(domain.count);
            for &word in self.list(domain) {
                sums[packed::symbol(word, column)] += taste.weights[packed::grade(word)];
            }
        } else if domain.count <= MOST_TO_VISIT {
            self.steps += 3 * u64::from(domain.count);
            let digits = self.problem.lexicon.digits;
            let (position, place) = (column / digits, column % digits);
            self.for_each_member(domain, |id| {
                let symbol = digit(table.group.letters(id)[position], place);
                sums[symbol] += taste.weights[usize::from(table.grades[id]) % GRADES];
            });
        } else {
            let mask = self.masks[self.link(spot).cell as usize];
            self.steps += u64::from(domain.chunks * mask.count_ones());
            for symbol in bits(mask.into()) {
                let row = &table.index.set(column, symbol)[domain.first_chunk as usize..];
                sums[symbol] = count_common(self.bitset(domain), row) as f32;
            }
        }
        scaled(sums)
    }
}

/// With the largest as 1, so that products stay in range.
#[inline(always)]
fn scaled(mut sums: BySymbol) -> BySymbol {
    // The bits of floats that are not negative sort as the floats do.
    let largest = sums
        .iter()
        .fold(0, |largest, sum| sum.to_bits().max(largest));
    let scale = 1.0 / f32::from_bits(largest).max(1e-30);
    for sum in &mut sums {
        *sum *= scale;
    }
    sums
}
