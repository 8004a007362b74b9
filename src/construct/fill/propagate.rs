//! Arc consistency: each slot keeps the words that its cells allow, and each cell the symbols
//! that both of its slots still have. The slot with the fewest words goes first, because it is
//! the cheapest and the likeliest to fail.

use super::kernels::{ColumnTest, Kernels, SLACK};
use super::problem::UNCHECKED;
use super::state::{Assignment, Domain, SearchState};
use crate::words::packed::{self, Packed};
use crate::words::{Chunk, bits};

/// A dead end, at which a slot has no word left.
#[derive(Debug, Clone, Copy)]
pub(super) struct Conflict {
    pub slot: usize,
    /// Whether the cause is that its last word is in use elsewhere.
    pub repeat: bool,
    /// The columns that had just changed, as bits.
    pub columns: u32,
}

impl SearchState<'_> {
    /// Leaves only the `allowed` symbols in a cell, and queues both of its slots if it changed.
    #[inline(always)]
    pub fn restrict(&mut self, slot: usize, column: usize, allowed: u32) {
        if self.narrow_cell(slot, column, allowed) {
            self.enqueue(slot as u32, column as u32);
        }
    }

    /// Narrows a cell and, if that changed it, queues the crossing slot and returns true.
    #[inline(always)]
    pub fn narrow_cell(&mut self, slot: usize, column: usize, symbols: u32) -> bool {
        let link = self.problem.links[self.problem.slots[slot].links.start + column];
        let mask = self.masks[link.cell as usize];
        if mask & !symbols == 0 {
            return false;
        }
        self.set_mask(link.cell as usize, mask & symbols);
        if link.other != UNCHECKED {
            self.enqueue(link.other, link.other_column);
        }
        true
    }

    /// Narrows the queued slots until nothing changes or there is a conflict.
    #[inline(always)]
    pub fn propagate(&mut self, kernels: impl Kernels) -> Result<(), Conflict> {
        loop {
            while let Some(slot) = self.next_in_queue() {
                let dirty = std::mem::take(&mut self.dirty[slot]);
                let list_is_new = match self.domains[slot].is_list() {
                    true => self.narrow_list(slot, dirty, kernels),
                    false => self.narrow_bitset(slot),
                };
                match self.domains[slot].count {
                    0 => {
                        return Err(Conflict {
                            slot,
                            repeat: false,
                            columns: dirty,
                        });
                    }
                    1 => self.decided.push(slot as u32),
                    _ => {}
                }
                if list_is_new {
                    self.narrow_cells_to_list(slot, kernels);
                }
            }
            match self.decided.pop() {
                Some(slot) => self.assign(slot as usize)?,
                None => return Ok(()),
            }
        }
    }

    /// Takes the slot with the fewest words from among those most recently queued.
    #[inline(always)]
    fn next_in_queue(&mut self) -> Option<usize> {
        /// On the largest grids, scanning more of the queue costs more than it saves.
        const MOST_TO_SCAN: usize = 64;
        let newest = self.queue.iter().enumerate().rev().take(MOST_TO_SCAN);
        let rank = |(at, &slot): (usize, &u32)| {
            u64::from(self.domains[slot as usize].count) << 32 | at as u64
        };
        let at = newest.map(rank).min()? as u32;
        Some(self.queue.swap_remove(at as usize) as usize)
    }

    /// Makes room on top of the stack for a list of `count` words.
    #[inline(always)]
    pub fn reserve_list(&mut self, count: usize) {
        let needed = self.lists_top + count + SLACK;
        if self.lists.len() < needed {
            self.lists.resize(needed + 1024, 0);
        }
    }

    /// Makes the `count` words on top of the stack a slot's domain.
    #[inline(always)]
    pub fn set_list_domain(&mut self, slot: usize, count: usize) {
        let domain = Domain {
            count: count as u32,
            start: self.lists_top,
            ..Domain::default()
        };
        self.lists_top += count;
        self.set_domain(slot, domain);
    }

    /// Filters a slot's list by its `dirty` columns. Returns true, since the result is a new list.
    #[inline(always)]
    fn narrow_list(&mut self, slot: usize, dirty: u32, kernels: impl Kernels) -> bool {
        let links = self.problem.links_of(slot);
        let mut tests = [ColumnTest::default(); packed::COLUMNS];
        let mut count = 0;
        for column in bits(dirty.into()) {
            tests[count] = ColumnTest {
                shift: packed::shift(column),
                allowed: self.masks[links[column].cell as usize],
            };
            count += 1;
        }
        let old = self.domains[slot];
        self.reserve_list(old.count as usize);
        let (below, top) = self.lists.split_at_mut(self.lists_top);
        let words = &below[old.start..][..old.count as usize];
        let kept = kernels.keep(words, &tests[..count], top);
        self.steps += 60 + (words.len() / 8 + kept / 3) as u64;
        self.set_list_domain(slot, kept);
        true
    }

    /// Removes from a slot's cells the symbols that its list no longer has.
    #[inline(always)]
    fn narrow_cells_to_list(&mut self, slot: usize, kernels: impl Kernels) {
        let links = self.problem.links_of(slot);
        let found = kernels.symbols(self.list(self.domains[slot]), links.len());
        // One pass without branches finds the few columns that changed.
        let mut changed = 0;
        for (column, (link, &symbols)) in links.iter().zip(&found).enumerate() {
            changed |= u64::from(self.masks[link.cell as usize] != symbols) << column;
        }
        for column in bits(changed) {
            self.narrow_cell(slot, column, found[column]);
        }
    }

    /// Records a slot's one word as used, and removes it from the other slots of its length.
    fn assign(&mut self, slot: usize) -> Result<(), Conflict> {
        let domain = self.domains[slot];
        if domain.assigned {
            return Ok(());
        }
        let assignment = self.assignment_of(slot);
        if assignment
            .keys
            .iter()
            .any(|key| self.problem.taken.contains(&key) || self.used.contains(&key))
        {
            return Err(Conflict {
                slot,
                repeat: true,
                columns: u32::MAX,
            });
        }
        self.used.extend(assignment.keys.iter());
        self.assignments.push(assignment);
        Chunk::flip(&mut self.used_words[assignment.length], assignment.id);
        self.set_domain(
            slot,
            Domain {
                assigned: true,
                ..domain
            },
        );
        if domain.is_list() {
            let problem = self.problem;
            let same_length = &problem.slots_by_length[assignment.length];
            self.steps += 80 + 2 * same_length.len() as u64;
            for &other in same_length {
                self.remove_word(other as usize, self.lists[domain.start]);
            }
        }
        Ok(())
    }

    fn assignment_of(&mut self, slot: usize) -> Assignment {
        let (tables, table) = (self.problem.tables, self.problem.slots[slot].table);
        let (domain, length) = (self.domains[slot], table.group.word_length());
        let mut id = 0;
        match domain.is_list() {
            true => id = tables.id(table, self.lists[domain.start]),
            false => self.for_each_member(domain, |member| id = member),
        }
        let keys = || tables.keys(length, id);
        let keys = match tables.has_distinct_roots {
            true => *self.root_keys.entry((length, id)).or_insert_with(keys),
            false => keys(),
        };
        Assignment { keys, length, id }
    }

    /// Removes a used word from a slot's list. Two cases need no work here: a bitset drops used
    /// words when it is next narrowed, and a slot with only this word fails in `assign`.
    fn remove_word(&mut self, slot: usize, word: Packed) {
        let old = self.domains[slot];
        let mut links = self.problem.links_of(slot).iter().enumerate();
        let may_have = old.is_list()
            && old.count > 1
            && links
                .all(|(at, l)| self.masks[l.cell as usize] >> packed::symbol(word, at) & 1 == 1);
        if !may_have {
            return;
        }
        if let Some(at) = self.list(old).iter().position(|&other| other == word) {
            let (count, top) = (old.count as usize, self.lists_top);
            self.reserve_list(count);
            self.lists.copy_within(old.start..old.start + count, top);
            self.lists[top + at] = self.lists[top + count - 1];
            self.set_list_domain(slot, count - 1);
            self.enqueue(slot as u32, 0);
        }
    }
}
