//! Variable and value ordering: which cell to decide next, and which symbol to try in it.
//!
//! Cells are chosen as in the dom/wdeg heuristic, where few words are left and conflicts have been
//! frequent.
//!
//! Symbols are ranked by one round of belief propagation. A word's belief is the weight of its
//! grade times, for each of its other cells, the total weight of the words that could cross it
//! there. A symbol's belief is the sum over the across words that have it, times the same sum over
//! the down words.

use super::chunks::count_by_symbol;
use super::kernels::{BySymbol, Kernels};
use super::problem::{Link, UNCHECKED};
use super::state::SearchState;
use crate::construct::search::random::Random;
use crate::words::packed::{self, GRADES};
use crate::words::{SYMBOLS, bits, digit};

/// A slot with more words gets no look-ahead, since its crossings hardly tell its words apart.
const MOST_TO_WEIGH: u32 = 4000;
/// The words of a larger bitset are counted, without regard to their grades.
const MOST_TO_VISIT: u32 = 1000;
/// The cost of an unchecked cell, which is high so that such cells are decided last.
const NO_CROSSING: f32 = 1e20;

/// The settings that decide which symbol is tried first.
#[derive(Debug, Clone, Copy)]
pub(super) struct ValueOrdering {
    /// The weight of a word of each grade.
    weights: [f32; GRADES],
    /// Each symbol's belief is divided by a random number from 1 to `1 + noise`.
    noise: f32,
    /// Whether to look at the words that would cross the words through a cell.
    looks_ahead: bool,
}

impl ValueOrdering {
    /// Each grade weighs `ratio` times the one below.
    pub fn new(ratio: f32, noise: f32, looks_ahead: bool) -> Self {
        let mut weights = [1.0; GRADES];
        for grade in 1..GRADES {
            weights[grade] = weights[grade - 1] * ratio;
        }
        Self {
            weights,
            noise,
            looks_ahead,
        }
    }
}

/// A cell, identified by one of its slots and its column there.
#[derive(Debug, Clone, Copy)]
pub(super) struct SlotCell {
    pub slot: u32,
    pub column: u32,
}

impl Link {
    fn crossing(self) -> Option<SlotCell> {
        (self.other != UNCHECKED).then_some(SlotCell {
            slot: self.other,
            column: self.other_column,
        })
    }
}

impl SearchState<'_> {
    #[inline(always)]
    pub fn link(&self, slot_cell: SlotCell) -> Link {
        self.problem.links
            [self.problem.slots[slot_cell.slot as usize].links.start + slot_cell.column as usize]
    }

    /// Whether a link's cell still has more than one symbol.
    #[inline(always)]
    pub fn is_open(&self, link: Link) -> bool {
        let mask = self.masks[link.cell as usize];
        mask & mask.wrapping_sub(1) != 0
    }

    /// Picks the most constrained slot, and then its most constrained cell. Returns `None` if every
    /// slot is down to one word.
    #[inline(always)]
    pub fn choose_cell_by_slot(&mut self, conflict_weights: &[f32]) -> Option<SlotCell> {
        /// In a grid with more slots, scanning them all at every decision is too slow, so the most
        /// recently narrowed are tried first.
        const MANY_SLOTS: usize = 500;
        const RECENT: usize = 150;
        let slots = self.domains.len();
        let mut best = None;
        if slots > MANY_SLOTS {
            self.steps += 6 * RECENT as u64;
            best = self.tightest_slot(self.recently_narrowed().take(RECENT), conflict_weights);
        }
        if best.is_none() {
            self.steps += self.problem.links.len() as u64;
            best = self.tightest_slot(0..slots, conflict_weights);
        }
        best.map(|slot| self.tightest_cell(slot, conflict_weights).1)
    }

    /// The undecided slot with the fewest words relative to the weight of its open crossings.
    #[inline(always)]
    fn tightest_slot(
        &self,
        slots: impl Iterator<Item = usize>,
        conflict_weights: &[f32],
    ) -> Option<usize> {
        let mut best = (f32::MAX, 0);
        for slot in slots.filter(|&slot| self.domains[slot].count > 1) {
            let mut weight = 0.0;
            for &link in self.problem.links_of(slot) {
                let counts = self.is_open(link) & (link.other != UNCHECKED);
                weight += f32::from(counts) * (1.0 + conflict_weights[link.cell as usize]);
            }
            // No crossing can narrow this slot further. Assign its word now, so that a repeat is
            // found before another slot is narrowed to the same words.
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

    /// Picks the most constrained cell of the whole grid, which keeps an exhaustive search small.
    #[inline(always)]
    pub fn choose_cell_by_crossing(&mut self, conflict_weights: &[f32]) -> Option<SlotCell> {
        self.steps += 2 * self.problem.links.len() as u64;
        let mut best = (f32::MAX, None);
        for (slot, domain) in self.domains.iter().enumerate().filter(|(_, d)| d.count > 1) {
            let (cost, slot_cell) = self.tightest_cell(slot, conflict_weights);
            if cost * (domain.count as f32) < best.0 {
                best = (cost * domain.count as f32, Some(slot_cell));
            }
        }
        best.1
    }

    /// A slot's open cell with the lowest cost, and that cost: the number of crossing words times
    /// the number of symbols, divided by the cell's conflict weight.
    #[inline(always)]
    fn tightest_cell(&self, slot: usize, conflict_weights: &[f32]) -> (f32, SlotCell) {
        let mut best = (f32::MAX, 0);
        for (column, &link) in self.problem.links_of(slot).iter().enumerate() {
            let symbols = self.masks[link.cell as usize].count_ones();
            let weight = 1.0 + conflict_weights[link.cell as usize];
            let cost = match self.domains.get(link.other as usize) {
                Some(other) => other.count as f32 * symbols as f32 / weight,
                None => NO_CROSSING,
            };
            if symbols > 1 && cost < best.0 {
                best = (cost, column as u32);
            }
        }
        let (slot, column) = (slot as u32, best.1);
        (best.0, SlotCell { slot, column })
    }

    /// Picks a symbol for a cell, and estimates what share of the search below lies under it. The
    /// `hint` is taken if the cell still allows it.
    #[inline(always)]
    pub fn choose_symbol(
        &mut self,
        slot_cell: SlotCell,
        ordering: &ValueOrdering,
        hint: u32,
        random: &mut Random,
        kernels: impl Kernels,
    ) -> (usize, f64) {
        let link = self.link(slot_cell);
        if hint & self.masks[link.cell as usize] != 0 {
            return (hint.trailing_zeros() as usize, 0.5);
        }
        let mut belief = [1.0; SYMBOLS];
        for side in [Some(slot_cell), link.crossing()].into_iter().flatten() {
            let one_way = self.beliefs(side, ordering, kernels);
            for symbol in 0..SYMBOLS {
                belief[symbol] *= one_way[symbol] + 1e-15;
            }
        }
        let (mut total, mut best) = (0.0, (-1.0, 0));
        for symbol in bits(self.masks[link.cell as usize].into()) {
            let draw = random.unit() as f32;
            let rank = belief[symbol] / (1.0 + ordering.noise * draw);
            total += belief[symbol];
            if rank > best.0 {
                best = (rank, symbol);
            }
        }
        (best.1, f64::from(belief[best.1] / total))
    }

    /// For each symbol, the summed beliefs of the slot's words that have it in this cell.
    #[inline(always)]
    fn beliefs(
        &mut self,
        slot_cell: SlotCell,
        ordering: &ValueOrdering,
        kernels: impl Kernels,
    ) -> BySymbol {
        let slot = slot_cell.slot as usize;
        let (domain, table) = (self.domains[slot], self.problem.slots[slot].table);
        if !ordering.looks_ahead || table.packed.is_empty() || domain.count > MOST_TO_WEIGH {
            return self.support(slot_cell, ordering);
        }
        let mut factors = [(0, [0.0; SYMBOLS]); packed::COLUMNS];
        let mut count = 0;
        for (column, &link) in self.problem.links_of(slot).iter().enumerate() {
            if let Some(crossing) = link.crossing()
                && column != slot_cell.column as usize
                && self.is_open(link)
            {
                factors[count] = (packed::shift(column), self.support(crossing, ordering));
                count += 1;
            }
        }
        let words = match domain.is_list() {
            true => self.list(domain),
            false => self.write_as_list(slot, domain),
        };
        let mut sums = [0.0; SYMBOLS];
        for words in words.chunks(16) {
            let products = kernels.weigh(words, &ordering.weights, &factors[..count]);
            for (&word, product) in words.iter().zip(products) {
                sums[packed::symbol(word, slot_cell.column as usize)] += product;
            }
        }
        self.steps += 2 * u64::from(domain.count);
        scaled(sums)
    }

    /// For each symbol, the summed weight of the slot's words that have it in this cell.
    #[inline(always)]
    fn support(&mut self, slot_cell: SlotCell, ordering: &ValueOrdering) -> BySymbol {
        let (slot, column) = (slot_cell.slot as usize, slot_cell.column as usize);
        let (domain, table) = (self.domains[slot], self.problem.slots[slot].table);
        let mut sums = [0.0; SYMBOLS];
        if domain.is_list() || domain.count <= MOST_TO_VISIT && !table.packed.is_empty() {
            let is_graded = self.problem.tables.is_graded();
            let words = if domain.is_list() {
                self.steps += 30 + u64::from(domain.count);
                self.list(domain)
            } else {
                self.write_as_list(slot, domain)
            };
            if !is_graded {
                // Every word weighs 1, and integers are much faster to add in memory.
                let mut counts = [0u32; SYMBOLS];
                for &word in words {
                    counts[packed::symbol(word, column)] += 1;
                }
                return scaled(counts.map(|count| count as f32));
            }
            for &word in words {
                sums[packed::symbol(word, column)] += ordering.weights[packed::grade(word)];
            }
        } else if domain.count <= MOST_TO_VISIT {
            self.steps += 3 * u64::from(domain.count);
            let digits = self.problem.tables.digits;
            let (position, place) = (column / digits, column % digits);
            self.for_each_member(domain, |id| {
                let symbol = digit(table.group.letter(id, position), place);
                sums[symbol] += ordering.weights[usize::from(table.grades[id]) % GRADES];
            });
        } else {
            let mask = self.masks[self.link(slot_cell).cell as usize];
            self.steps += u64::from(domain.chunks * mask.count_ones());
            let planes = &table.index.column(column)[domain.first_chunk as usize..];
            sums = count_by_symbol(self.bitset(domain), planes, mask).map(|count| count as f32);
        }
        scaled(sums)
    }
}

/// Scales the sums so that the largest is 1, which keeps their products in range.
#[inline(always)]
fn scaled(mut sums: BySymbol) -> BySymbol {
    // Floats that are not negative compare in the same order as their bits.
    let largest = sums
        .iter()
        .fold(0, |largest, sum| sum.to_bits().max(largest));
    let scale = 1.0 / f32::from_bits(largest).max(1e-30);
    for sum in &mut sums {
        *sum *= scale;
    }
    sums
}
