//! Propagation for a slot that has many words, whose domain is a bitset.
//!
//! The word list's index gives the words with any symbol in a column, so narrowing a domain is a
//! matter of unions and intersections. A domain that becomes sparse is turned into a list, which
//! `propagate` handles. The functions are always inlined into a caller that is compiled once for
//! each instruction set.

use super::chunks::{
    Partition, combine, count, for_each_member, having, occurring, span, write_members,
};
use super::state::{Domain, SearchState};
use crate::words::packed::Packed;
use crate::words::{BitPlanes, Chunk};

/// A bitset becomes a list once it averages no more than this many words to a chunk.
const LIST_WORDS_PER_CHUNK: usize = 32;
/// Narrowing is deferred while a slot has over this many words and would keep over this share.
const DEFER_ABOVE_WORDS: u32 = 200;
const DEFER_ABOVE_SHARE: f32 = 0.5;

/// Keeps the words whose symbol in `column` is in `allowed`. It intersects with the allowed
/// symbols' words or subtracts those of the `lost` symbols, whichever are fewer.
#[inline(always)]
fn keep(set: &mut [Chunk], column: &[BitPlanes], allowed: u32, lost: u32) {
    let (symbols, flip) = match allowed.count_ones() <= lost.count_ones() {
        true => (allowed, 0),
        false => (lost, u64::MAX),
    };
    for (chunk, planes) in set.iter_mut().zip(column) {
        Chunk::one_at_a_time();
        let union = match symbols.is_power_of_two() {
            true => having(chunk, planes, symbols.trailing_zeros() as usize),
            false => Partition::new(chunk, planes).having_any(symbols),
        };
        *chunk = combine(chunk, &union, |words, union| words & (union ^ flip));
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
        let steps_per_column = 2 * u64::from(domain.chunks);
        for (column, link) in problem.links_of(slot).iter().enumerate() {
            let (had, allowed) = (
                self.masks[own_masks + column],
                self.masks[link.cell as usize],
            );
            if had != allowed {
                let set = &mut self.bitsets[domain.start..][..domain.chunks as usize];
                let planes = &table.index.column(column)[domain.first_chunk as usize..];
                keep(set, planes, allowed, had & !allowed);
                // The words are in order, so the first columns leave the rest little to look at.
                domain.trim(span(set));
                self.steps += steps_per_column;
            }
        }
        let set = &mut self.bitsets[domain.start..][..domain.chunks as usize];
        let used = &self.used_words[table.group.word_length()][domain.first_chunk as usize..];
        for (chunk, used) in set.iter_mut().zip(used) {
            Chunk::one_at_a_time();
            *chunk = combine(chunk, used, |words, used| words & !used);
        }
        domain.count = count(set);
        domain.trim(span(set));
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
        let counts = self.problem.slots[slot].table.counts.iter();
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
            // Testing every symbol is faster than a loop whose length varies.
            let words = |mask: u32| {
                let mut sum = 0;
                for (symbol, &count) in counts.iter().enumerate() {
                    sum += if mask & 1 << symbol != 0 { count } else { 0 };
                }
                sum as f32
            };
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
        let set = &self.bitsets[domain.start..][..domain.chunks as usize];
        write_members(
            set,
            domain.first_chunk as usize,
            &mut self.lists[self.lists_top..],
        );
        let list = &mut self.lists[self.lists_top..][..count];
        for word in &mut *list {
            *word = packed[*word as usize];
        }
        list
    }

    /// Removes from a slot's cells the symbols that its bitset no longer has.
    #[inline(always)]
    fn narrow_cells_to_bitset(&mut self, slot: usize, own_masks: usize) {
        let problem = self.problem;
        let (domain, table) = (self.domains[slot], problem.slots[slot].table);
        for (column, link) in problem.links_of(slot).iter().enumerate() {
            let mut symbols = self.masks[link.cell as usize];
            self.steps += 2 * u64::from(symbols.count_ones());
            if !symbols.is_power_of_two() {
                let planes = &table.index.column(column)[domain.first_chunk as usize..];
                symbols = occurring(self.bitset(domain), planes, symbols);
            }
            if symbols != self.masks[own_masks + column] {
                self.set_mask(own_masks + column, symbols);
                self.narrow_cell(slot, column, symbols);
            }
        }
    }
}
