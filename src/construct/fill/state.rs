//! The search's state: the words left for each slot and the symbols left for each cell.
//!
//! A slot with many words holds a bitset, and one with few holds a list of packed words. Both are
//! kept on stacks, and narrowing writes a new version on top. Other changes are recorded on trails.
//! Backtracking replays the trails in reverse and moves the tops of the stacks back down.

use rustc_hash::{FxHashMap, FxHashSet};

use super::problem::{Problem, Slot};
use super::tables::{WordKey, WordKeys, penalty};
use crate::words::Chunk;
use crate::words::packed::{self, Packed};

/// The words that still fit a slot.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Domain {
    pub count: u32,
    /// Where it starts in `SearchState::lists` or `SearchState::bitsets`.
    pub start: usize,
    /// The range of the table's chunks that a bitset covers. For a list, `chunks` is 0.
    pub first_chunk: u32,
    pub chunks: u32,
    /// Whether it is down to one word, and that word is recorded as used.
    pub assigned: bool,
}

impl Domain {
    pub fn is_list(self) -> bool {
        self.chunks == 0
    }

    /// Cuts a bitset down to a range of its chunks.
    #[inline(always)]
    pub fn trim(&mut self, (start, end): (u32, u32)) {
        self.start += start as usize;
        self.first_chunk += start;
        self.chunks = end - start;
    }
}

/// A word that a slot has taken.
#[derive(Debug, Clone, Copy)]
pub(super) struct Assignment {
    pub keys: WordKeys,
    pub length: usize,
    pub id: usize,
}

/// The sizes of the trails and stacks at a point to which the search can backtrack.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Checkpoint {
    masks: usize,
    domains: usize,
    assignments: usize,
    lists: usize,
    pub bitsets: usize,
}

#[derive(Clone)]
pub(super) struct SearchState<'a> {
    pub problem: &'a Problem<'a>,
    /// The symbols left in each cell, as bits. After those comes a mask for each link, with the
    /// symbols that its slot's bitset had in that column when it was last narrowed.
    pub masks: Vec<u32>,
    pub domains: Vec<Domain>,
    pub lists: Vec<Packed>,
    pub lists_top: usize,
    pub bitsets: Vec<Chunk>,
    pub bitsets_top: usize,
    /// The latest checkpoint. A bitset that was pushed after it may be changed in place.
    pub level: Checkpoint,
    /// The index and former value of each mask or domain that has changed, in order.
    mask_trail: Vec<(u32, u32)>,
    domain_trail: Vec<(u32, Domain)>,

    /// The slots that need narrowing because their cells have changed.
    pub queue: Vec<u32>,
    /// For each slot, a bit for each changed column. Columns past 31 share the last bit.
    pub dirty: Vec<u32>,
    /// The slots that are down to one word, which is not yet recorded as used.
    pub decided: Vec<u32>,
    pub used: FxHashSet<WordKey>,
    pub assignments: Vec<Assignment>,
    /// The assigned words of each length, as a bitset.
    pub used_words: Vec<Vec<Chunk>>,
    /// A cache of keys by length and word index, since finding a word's root is slow.
    pub root_keys: FxHashMap<(usize, usize), WordKeys>,
    /// The work so far. A step takes about a nanosecond, and the count is the same on any machine.
    pub steps: u64,
}

impl<'a> SearchState<'a> {
    /// Starts each slot with all the words of its length and minimum grade, and queues it.
    pub fn new(problem: &'a Problem<'a>) -> Self {
        let slots = problem.slots.len();
        let no_words = |length: usize| {
            let is_used = !problem.slots_by_length[length].is_empty();
            let words = usize::from(is_used) * problem.tables.words.of_length(length).len();
            vec![Chunk::default(); words.div_ceil(Chunk::WORDS)]
        };
        let mut state = Self {
            problem,
            masks: problem.allowed.clone(),
            domains: vec![Domain::default(); slots],
            lists: Vec::new(),
            lists_top: 0,
            bitsets: Vec::new(),
            bitsets_top: 0,
            level: Checkpoint::default(),
            mask_trail: Vec::new(),
            domain_trail: Vec::new(),
            queue: (0..slots as u32).collect(),
            dirty: vec![1; slots],
            decided: Vec::new(),
            used: FxHashSet::default(),
            assignments: Vec::new(),
            used_words: (0..problem.slots_by_length.len()).map(no_words).collect(),
            root_keys: FxHashMap::default(),
            steps: 0,
        };
        // Slots of one length and minimum grade share a bitset until they are narrowed.
        let mut shared = FxHashMap::default();
        for (number, slot) in problem.slots.iter().enumerate() {
            let kind = (slot.links.len(), slot.min_grade);
            state.domains[number] = *shared.entry(kind).or_insert_with(|| state.push_words(slot));
            for (column, link) in problem.links_of(number).iter().enumerate() {
                let symbols = slot.table.symbols.get(column).copied().unwrap_or(0);
                state.masks.push(symbols);
                state.masks[link.cell as usize] &= if symbols == 0 { u32::MAX } else { symbols };
            }
        }
        state.checkpoint();
        state
    }

    fn push_words(&mut self, slot: &Slot) -> Domain {
        let set = slot.table.of_grade_at_least(slot.min_grade);
        let start = self.bitsets.len();
        self.bitsets.extend_from_slice(&set.chunks);
        self.bitsets_top = self.bitsets.len();
        Domain {
            count: set.count,
            start: if set.chunks.is_empty() { 0 } else { start },
            chunks: set.chunks.len() as u32,
            ..Domain::default()
        }
    }

    /// A lower bound on the total penalty of any fill that is still possible.
    #[inline(always)]
    pub fn least_penalty(&mut self) -> u32 {
        /// A larger domain nearly always has a word of the best grade, whose penalty is 0.
        const MOST_TO_SCAN: u32 = 64;
        let mut sum = 0;
        for (slot, &domain) in self.problem.slots.iter().zip(&self.domains) {
            let mut best = 0;
            if domain.count > MOST_TO_SCAN {
                continue;
            } else if domain.is_list() {
                best =
                    (self.list(domain).iter()).fold(0, |best, &word| packed::grade(word).max(best));
            } else {
                self.for_each_member(domain, |id| best = best.max(slot.table.grades[id].into()));
            }
            sum += penalty(best);
        }
        self.steps += 10 * self.domains.len() as u64;
        sum
    }

    #[inline(always)]
    pub fn list(&self, domain: Domain) -> &[Packed] {
        &self.lists[domain.start..][..domain.count as usize]
    }

    #[inline(always)]
    pub fn bitset(&self, domain: Domain) -> &[Chunk] {
        &self.bitsets[domain.start..][..domain.chunks as usize]
    }

    #[inline(always)]
    pub fn set_mask(&mut self, at: usize, mask: u32) {
        let old = std::mem::replace(&mut self.masks[at], mask);
        self.mask_trail.push((at as u32, old));
    }

    #[inline(always)]
    pub fn set_domain(&mut self, slot: usize, domain: Domain) {
        let old = std::mem::replace(&mut self.domains[slot], domain);
        self.domain_trail.push((slot as u32, old));
    }

    /// The slots whose words have changed, the latest first.
    pub fn recently_narrowed(&self) -> impl Iterator<Item = usize> {
        self.domain_trail
            .iter()
            .rev()
            .map(|&(slot, _)| slot as usize)
    }

    #[inline(always)]
    pub fn enqueue(&mut self, slot: u32, column: u32) {
        let dirty = &mut self.dirty[slot as usize];
        if *dirty == 0 {
            self.queue.push(slot);
        }
        *dirty |= 1 << column.min(31);
    }

    pub fn checkpoint(&mut self) -> Checkpoint {
        self.level = Checkpoint {
            masks: self.mask_trail.len(),
            domains: self.domain_trail.len(),
            assignments: self.assignments.len(),
            lists: self.lists_top,
            bitsets: self.bitsets_top,
        };
        self.level
    }

    pub fn undo(&mut self, checkpoint: Checkpoint) {
        for (at, mask) in self.mask_trail.drain(checkpoint.masks..).rev() {
            self.masks[at as usize] = mask;
        }
        for (slot, domain) in self.domain_trail.drain(checkpoint.domains..).rev() {
            self.domains[slot as usize] = domain;
        }
        for assignment in self.assignments.drain(checkpoint.assignments..) {
            assignment
                .keys
                .iter()
                .for_each(|key| _ = self.used.remove(&key));
            Chunk::flip(&mut self.used_words[assignment.length], assignment.id);
        }
        for slot in self.queue.drain(..) {
            self.dirty[slot as usize] = 0;
        }
        self.decided.clear();
        (self.lists_top, self.bitsets_top) = (checkpoint.lists, checkpoint.bitsets);
        self.level = checkpoint;
    }
}
