//! Propagation for a slot that has many words, whose domain is a bitset.
//!
//! The word list's index has a bitset for each column and symbol, so narrowing a domain is a matter
//! of unions and intersections. A domain that becomes sparse is turned into a list, which
//! `propagate` handles. The functions are always inlined into a caller that is compiled once for
//! each instruction set.

use super::chunks::{combine, count_common, for_each_member, overlap, span};
use super::packed::Packed;
use super::state::{Domain, SearchState};
use super::tables::LengthTable;
use crate::words::{Chunk, SYMBOLS, bits};

/// A bitset becomes a list once it averages no more than this many words to a chunk.
const LIST_WORDS_PER_CHUNK: usize = 32;
/// Narrowing is deferred while a slot has over this many words and would keep over this share.
const DEFER_ABOVE_WORDS: u32 = 200;
const DEFER_ABOVE_SHARE: f32 = 0.5;

/// Keeps the words whose symbol in `column` is in `allowed`. It intersects with the allowed
/// symbols' words or subtracts those of the `lost` symbols, whichever takes fewer bitsets.
#[inline(always)]
fn keep(
    set: &mut [Chunk],
    first: usize,
    table: &LengthTable,
    column: usize,
    allowed: u32,
    lost: u32,
) {
    let (symbols, flip) = match allowed.count_ones() <= lost.count_ones() {
        true => (allowed, 0),
        false => (lost, u64::MAX),
    };
    const BATCH: usize = 4;
    let mut rows: [&[Chunk]; SYMBOLS / 2] = Default::default();
    let mut count = 0;
    for symbol in bits(symbols.into()) {
        rows[count] = &table.index.set(column, symbol)[first..][..set.len()];
        count += 1;
    }
    let (batches, rest) = set.as_chunks_mut::<BATCH>();
    for (at, batch) in batches.iter_mut().enumerate() {
        keep_in_batch(batch, &rows[..count], at * BATCH, flip);
    }
    for (at, chunk) in (batches.len() * BATCH..).zip(rest) {
        keep_in_batch(std::array::from_mut(chunk), &rows[..count], at, flip);
    }
}

/// Intersects `N` chunks with the union of `rows`, or with its complement if `flip` is all ones.
#[inline(always)]
fn keep_in_batch<const N: usize>(set: &mut [Chunk; N], rows: &[&[Chunk]], at: usize, flip: u64) {
    let mut union = [Chunk::default(); N];
    for row in rows {
        let row = &row[at..at + N];
        for i in 0..N {
            union[i] = combine(&union[i], &row[i], |a, b| a | b);
        }
    }
    for i in 0..N {
        set[i] = combine(&set[i], &union[i], |words, union| words & (union ^ flip));
    }
}

impl SearchState<'_> {
    /// Visits the index of each word in a domain that is a bitset.
    #[inline(always)]
    pub fn for_each_member(&self, domain: Domain, visit: impl FnMut(usize)) {
        for_each_member(self.bitset(domain), domain.first_chunk as usize, visit);
    }

    /// Removes the words that are in use or that a slot's cells forbid. Returns whether so few are
    /// left that the domain has become a list.
    #[inline(always)]
    pub fn narrow_bitset(&mut self, slot: usize) -> bool {
        let problem = self.problem;
        let table = problem.slots[slot].table;
        let own_masks = problem.allowed.len() + problem.slots[slot].links.start;
        let list_size = (LIST_WORDS_PER_CHUNK * table.group.len().div_ceil(Chunk::WORDS)).max(64);
        if self.can_defer(slot, own_masks) {
            return false;
        }
        let mut domain = self.writable_bitset(slot);
        let first = domain.first_chunk as usize;
        let set = &mut self.bitsets[domain.start..][..domain.chunks as usize];
        for (column, link) in problem.links_of(slot).iter().enumerate() {
            let (had, allowed) = (
                self.masks[own_masks + column],
                self.masks[link.cell as usize],
            );
            if had != allowed {
                keep(set, first, table, column, allowed, had & !allowed);
                self.steps += 2 * u64::from(domain.chunks);
            }
        }
        let used = &self.used_words[table.group.word_length()][first..];
        for (chunk, used) in set.iter_mut().zip(used) {
            *chunk = combine(chunk, used, |words, used| words & !used);
        }
        let (start, end) = span(set);
        domain.count = count_common(set, set);
        domain.start += start as usize;
        domain.first_chunk += start;
        domain.chunks = end - start;
        self.steps += 80 + u64::from(domain.chunks);
        if domain.count == 0 || (domain.count as usize <= list_size && !table.packed.is_empty()) {
            self.write_as_list(slot, domain);
            self.set_list_domain(slot, domain.count as usize);
            return true;
        }
        self.set_domain(slot, domain);
        self.narrow_cells_to_bitset(slot, own_masks);
        false
    }

    /// Whether a slot has many words and is likely to keep most of them. Narrowing it would then be
    /// slow and would prune little from its crossings, so the changes are left to accumulate. A
    /// cell that is down to one symbol is never deferred.
    #[inline(always)]
    fn can_defer(&mut self, slot: usize, own_masks: usize) -> bool {
        if self.domains[slot].count <= DEFER_ABOVE_WORDS {
            return false;
        }
        self.steps += 60;
        let counts = self.problem.slots[slot].table.counts.chunks(SYMBOLS);
        let mut kept = 1.0;
        for (column, (link, counts)) in self.problem.links_of(slot).iter().zip(counts).enumerate() {
            let (had, allowed) = (
                self.masks[own_masks + column],
                self.masks[link.cell as usize],
            );
            if had == allowed {
                continue;
            } else if allowed.count_ones() <= 1 {
                return false;
            }
            let words = |mask: u32| bits(mask.into()).map(|at| counts[at]).sum::<u32>() as f32;
            kept *= words(allowed) / words(had);
        }
        kept > DEFER_ABOVE_SHARE
    }

    /// Returns a slot's bitset, after copying it if it belongs to an earlier checkpoint.
    #[inline(always)]
    fn writable_bitset(&mut self, slot: usize) -> Domain {
        let old = self.domains[slot];
        if old.start >= self.level.bitsets {
            return old;
        }
        let (start, chunks) = (self.bitsets_top, old.chunks as usize);
        self.bitsets_top += chunks;
        if self.bitsets.len() < self.bitsets_top {
            self.bitsets.resize(self.bitsets_top, Chunk::default());
        }
        self.bitsets
            .copy_within(old.start..old.start + chunks, start);
        Domain { start, ..old }
    }

    /// Writes a bitset's words, packed, just above the top of the stack of lists.
    #[inline(always)]
    pub fn write_as_list(&mut self, slot: usize, domain: Domain) -> &[Packed] {
        let count = domain.count as usize;
        self.reserve_list(count);
        self.steps += 3 * count as u64;
        let packed = &self.problem.slots[slot].table.packed;
        let list = &mut self.lists[self.lists_top..][..count];
        let set = &self.bitsets[domain.start..][..domain.chunks as usize];
        let mut listed = 0;
        for_each_member(set, domain.first_chunk as usize, |id| {
            list[listed] = packed[id];
            listed += 1;
        });
        list
    }

    /// Removes from a slot's cells the symbols that its bitset no longer has.
    #[inline(always)]
    fn narrow_cells_to_bitset(&mut self, slot: usize, own_masks: usize) {
        let problem = self.problem;
        for (column, link) in problem.links_of(slot).iter().enumerate() {
            let mut symbols = self.masks[link.cell as usize];
            self.steps += 2 * u64::from(symbols.count_ones());
            if !symbols.is_power_of_two() {
                for symbol in bits(symbols.into()) {
                    symbols ^= u32::from(!self.has_symbol(slot, column, symbol)) << symbol;
                }
            }
            if symbols != self.masks[own_masks + column] {
                self.set_mask(own_masks + column, symbols);
                self.narrow_cell(slot, column, symbols);
            }
        }
    }

    /// Whether some word of a slot's bitset has a symbol in a column. The chunk that last had such
    /// a word (the residual support) is checked first, since it usually still has one.
    #[inline(always)]
    fn has_symbol(&mut self, slot: usize, column: usize, symbol: usize) -> bool {
        let (domain, slot) = (self.domains[slot], &self.problem.slots[slot]);
        let set = &self.bitsets[domain.start..][..domain.chunks as usize];
        let row = slot.table.index.set(column, symbol);
        let residue = &mut self.residues[slot.links.start + column][symbol];
        let last = set.get(residue.wrapping_sub(domain.first_chunk) as usize);
        if last.is_some_and(|chunk| overlap(chunk, &row[*residue as usize])) {
            return true;
        }
        let (start, end) = slot.table.spans[column * SYMBOLS + symbol];
        for at in start.max(domain.first_chunk)..end.min(domain.first_chunk + domain.chunks) {
            if overlap(&set[(at - domain.first_chunk) as usize], &row[at as usize]) {
                *residue = at;
                return true;
            }
        }
        false
    }
}
