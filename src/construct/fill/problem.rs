//! The constraint problem that the search solves.
//!
//! A *slot* is an entry to fill, and its domain is a set of words. A *cell* takes one of 32
//! *symbols*, so that its domain fits in a `u32`. A letter is one symbol, or in a larger alphabet
//! several, as digits in base 32. A slot's cells are its *columns*, and two slots that cross share
//! the cells of one letter.

use std::ops::Range;

use rustc_hash::{FxHashMap, FxHashSet};

use super::tables::{LengthTable, WordKey, WordTables};
use crate::words::{Letter, SYMBOLS, digit};

/// Stands for the slot that crosses an unchecked cell.
pub(super) const UNCHECKED: u32 = u32::MAX;

/// Connects one column of a slot to its cell and to the slot that crosses there.
#[derive(Debug, Clone, Copy)]
pub(super) struct Link {
    pub cell: u32,
    /// The slot that crosses here, or [`UNCHECKED`], and the cell's column in that slot.
    pub other: u32,
    pub other_column: u32,
}

pub(super) struct Slot<'a> {
    pub table: &'a LengthTable,
    /// Its part of `Problem::links`.
    pub links: Range<usize>,
    /// The lowest grade that its word may have.
    pub min_grade: usize,
}

pub(super) struct Problem<'a> {
    pub tables: &'a WordTables,
    pub slots: Vec<Slot<'a>>,
    pub links: Vec<Link>,
    /// The symbols that each cell may take, as bits.
    pub allowed: Vec<u32>,
    /// The slots of each word length, which compete for the same words.
    pub slots_by_length: Vec<Vec<u32>>,
    /// Words that are in the grid already.
    pub taken: &'a FxHashSet<WordKey>,
    /// The grid's place for each letter, in the order of the cells.
    pub places: Vec<usize>,
}

impl<'a> Problem<'a> {
    /// Each entry is a list of indexes into `letters`. A place may belong to at most two entries.
    pub fn new<'e>(
        tables: &'a WordTables,
        entries: impl Iterator<Item = &'e [usize]>,
        letters: &[Option<Letter>],
        taken: &'a FxHashSet<WordKey>,
    ) -> Self {
        let mut problem = Self {
            tables,
            slots: Vec::new(),
            links: Vec::new(),
            allowed: Vec::new(),
            slots_by_length: vec![Vec::new(); tables.words.longest() + 1],
            taken,
            places: Vec::new(),
        };
        let mut first_user = FxHashMap::default();
        for entry in entries {
            let (slot, start) = (problem.slots.len() as u32, problem.links.len());
            for &place in entry {
                match first_user.get(&place) {
                    Some(&(other, link)) => problem.cross(slot, start, other, link),
                    None => {
                        first_user.insert(place, (slot, problem.links.len()));
                        problem.add_letter(place, letters[place]);
                    }
                }
            }
            let table = tables.table(entry.len());
            problem.slots_by_length[table.group.word_length()].push(slot);
            let links = start..problem.links.len();
            problem.slots.push(Slot {
                table,
                links,
                min_grade: 0,
            });
        }
        problem
    }

    fn add_letter(&mut self, place: usize, given: Option<Letter>) {
        self.places.push(place);
        for at in 0..self.tables.digits {
            self.links.push(Link {
                cell: self.allowed.len() as u32,
                other: UNCHECKED,
                other_column: 0,
            });
            (self.allowed).push(given.map_or(u32::MAX, |letter| 1 << digit(letter, at)));
        }
    }

    /// Extends `slot`, whose links begin at `start`, by a letter that it shares with the earlier
    /// slot `other`. That slot's links for the letter begin at `first_link`.
    fn cross(&mut self, slot: u32, start: usize, other: u32, first_link: usize) {
        for theirs in first_link..first_link + self.tables.digits {
            self.links[theirs].other = slot;
            self.links[theirs].other_column = (self.links.len() - start) as u32;
            self.links.push(Link {
                cell: self.links[theirs].cell,
                other,
                other_column: (theirs - self.slots[other as usize].links.start) as u32,
            });
        }
    }

    #[inline(always)]
    pub fn links_of(&self, slot: usize) -> &[Link] {
        &self.links[self.slots[slot].links.clone()]
    }

    /// Reads the letter for each place from the cells, each of which must have one symbol left.
    pub fn letters(&self, cells: &[u32]) -> Vec<(usize, Letter)> {
        let letter = |digits: &[u32]| {
            let symbols = digits.iter().rev().map(|bit| bit.trailing_zeros() as usize);
            symbols.fold(0, |letter, symbol| letter * SYMBOLS + symbol) as Letter
        };
        let letters = cells.chunks(self.tables.digits).map(letter);
        self.places.iter().copied().zip(letters).collect()
    }
}
