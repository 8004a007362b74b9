//! Fills one window by beam search, one cell at a time, treating a block as one more letter.
//!
//! A partial fill is ranked by the product of the completion weights of all its lines (see `line`),
//! which estimates the total weight of the fills that it can still become. At the last cell nothing
//! is left to estimate, so the ranks follow the true weights.
//!
//! With a short word list, every state in the beam can reach a dead end. So the window's current
//! fill is always kept as the first state, from which the beam can grow again.

use std::cmp::Ordering;
use std::ops::Range;

use rustc_hash::{FxHashMap, FxHashSet};

use super::connectivity::{CellPorts, Connectivity, MAX_WINDOW_COLS};
use super::grid::{Cell, LetterGrid, Window};
use super::line::{Line, Move};
use super::trie::{NodeId, ROOT, Trie, WordId};

/// The factor that a letter applies to a rank, indexed by how many connected components it touches.
/// The finished grid must be connected, so starting a component divides the rank by 3, and each
/// merge of two multiplies it by 3.
const COMPONENT_FACTORS: [f32; 5] = [1.0 / 3.0, 1.0, 3.0, 9.0, 27.0];

/// Ends a linked list of words or cells.
const END_OF_LIST: u32 = u32::MAX;

/// A partial fill.
#[derive(Clone, Copy)]
struct BeamState {
    rank: f32,
    /// The trie node for the unfinished word in the current row, and for that in each column.
    across: NodeId,
    downs: [NodeId; MAX_WINDOW_COLS],
    /// A hash of `downs`.
    downs_hash: u64,
    connectivity: Connectivity,
    /// A Bloom filter of its finished words, so that checking for a repeat seldom walks their list.
    bloom_filter: [u64; 4],
    /// The heads of its lists in `Beam::words` and `Beam::cells`.
    last_word: u32,
    last_cell: u32,
}

/// A state and a way to fill its next cell, as indexes into `Beam::states` and `Beam::moves`.
#[derive(Clone, Copy)]
struct Candidate {
    parent: u32,
    across: u32,
    down: u32,
}

/// The next cell to fill.
struct NextCell<'a> {
    row: usize,
    col: usize,
    across: &'a Line,
    down: &'a Line,
    /// The start node of the next row, if this cell ends a row.
    next_across: Option<NodeId>,
    ends_column: bool,
    cell_ports: &'a CellPorts,
    /// What the cell holds now.
    current: Cell,
}

/// The search's buffers, which are reused from one window to the next.
#[derive(Default)]
pub(super) struct Beam {
    /// A count of the work done, in units of a few nanoseconds.
    pub steps: u64,
    states: Vec<BeamState>,
    next_states: Vec<BeamState>,
    candidates: Vec<Candidate>,
    /// The candidate that continues the window's current fill, and its rank.
    current: Option<(Candidate, f32)>,
    /// A sort key for each candidate. The high half is its rank with the bits inverted, so that the
    /// best sorts first, and the low half is its index.
    order: Vec<u64>,
    moves: Vec<Move>,
    /// For the row and for the column, each node's range in `moves`.
    known_moves: [FxHashMap<NodeId, Range<u32>>; 2],
    seen: FxHashSet<u64>,
    /// Linked lists of finished words and of filled cells, whose tails the states share. Each
    /// element is an item and the index of the element before it.
    words: Vec<(WordId, u32)>,
    cells: Vec<(Cell, u32)>,
}

impl Beam {
    /// Returns the best new fill found that leaves the grid valid, with a beam of `width` states.
    /// The window's words must already be marked as free in the trie.
    pub fn fill(
        &mut self,
        grid: &LetterGrid,
        window: &Window,
        width: usize,
        block_weight: f64,
        trie: &mut Trie,
    ) -> Option<Vec<Cell>> {
        let (connectivity, cell_ports) = Connectivity::around(grid, window)?;
        let lines: Vec<Line> = (grid.segments(window).iter())
            .map(|segment| Line::new(segment, block_weight, trie))
            .collect::<Option<_>>()?;
        let (rows, cols) = lines.split_at(window.rows.len());
        self.start(rows, cols, connectivity);
        for (cell, cell_ports) in cell_ports.iter().enumerate() {
            let (row, col) = (cell / cols.len(), cell % cols.len());
            let next_row = || rows.get(row + 1).map_or(ROOT, |line| line.start);
            let next_cell = NextCell {
                row,
                col,
                across: &rows[row],
                down: &cols[col],
                next_across: (col + 1 == cols.len()).then(next_row),
                ends_column: row + 1 == rows.len(),
                cell_ports,
                current: grid.get((window.rows.start + row, window.cols.start + col)),
            };
            self.propose(&next_cell, width, trie);
            self.select(&next_cell, width, trie)?;
        }
        let mut others = self.states[1..].iter();
        let best = others.find(|state| state.connectivity.component_count() <= 1)?;
        let mut cells: Vec<Cell> = linked_items(&self.cells, best.last_cell).collect();
        cells.reverse();
        Some(cells)
    }

    fn start(&mut self, rows: &[Line], cols: &[Line], connectivity: Connectivity) {
        self.words.clear();
        self.cells.clear();
        self.states.clear();
        self.states.push(BeamState {
            rank: 1.0,
            across: rows[0].start,
            downs: std::array::from_fn(|col| cols.get(col).map_or(ROOT, |line| line.start)),
            downs_hash: 0,
            connectivity,
            bloom_filter: [0; 4],
            last_word: END_OF_LIST,
            last_cell: END_OF_LIST,
        });
    }

    /// Lists the candidates: for each state, the moves that both its row and its column allow.
    fn propose(&mut self, next_cell: &NextCell, width: usize, trie: &mut Trie) {
        self.candidates.clear();
        self.order.clear();
        self.moves.clear();
        self.known_moves.iter_mut().for_each(FxHashMap::clear);
        let mut cutoff = 0.0;
        for parent in 0..self.states.len() {
            let BeamState { across, downs, .. } = self.states[parent];
            let mut down =
                self.moves_from(1, next_cell.down, next_cell.row, downs[next_cell.col], trie);
            let mut across = self.moves_from(0, next_cell.across, next_cell.col, across, trie);
            self.steps += 8 + (across.len() + down.len()) as u64 / 2;
            let BeamState {
                rank, connectivity, ..
            } = &self.states[parent];
            let joined = connectivity.joined_by_letter(next_cell.cell_ports);
            let letter_rank = joined.map_or(0.0, |components| rank * COMPONENT_FACTORS[components]);
            // Both lists of moves are sorted, so a merge finds those that they share.
            while !across.is_empty() && !down.is_empty() {
                let (a, d) = (across.start, down.start);
                let (in_row, in_column) = (self.moves[a as usize], self.moves[d as usize]);
                let order = in_row.cell.cmp(&in_column.cell);
                across.start += u32::from(order != Ordering::Greater);
                down.start += u32::from(order != Ordering::Less);
                if order != Ordering::Equal {
                    continue;
                }
                let before = if in_row.cell.is_some() {
                    letter_rank
                } else {
                    *rank
                };
                let rank = before * in_row.factor * in_column.factor;
                let is_allowed = || {
                    in_row.cell.is_some() || connectivity.with_block(next_cell.cell_ports).is_some()
                };
                let candidate = Candidate {
                    parent: parent as u32,
                    across: a,
                    down: d,
                };
                if parent == 0 && in_row.cell == next_cell.current {
                    self.current = Some((candidate, rank));
                } else if rank > cutoff && is_allowed() {
                    self.order
                        .push(u64::from(!rank.to_bits()) << 32 | self.candidates.len() as u64);
                    self.candidates.push(candidate);
                }
            }
            // Prune to twice the width, since `select` drops those that repeat a word or a state.
            if self.order.len() > 4 * width {
                cutoff = rank_of(*self.order.select_nth_unstable(2 * width).1);
                self.order.truncate(2 * width);
            }
        }
        self.steps += 2 * self.candidates.len() as u64;
    }

    /// Returns a node's moves. They are cached, since most states share their nodes with others.
    fn moves_from(
        &mut self,
        direction: usize,
        line: &Line,
        place: usize,
        node: NodeId,
        trie: &mut Trie,
    ) -> Range<u32> {
        let compute = || {
            let start = self.moves.len() as u32;
            line.moves(place, node, trie, &mut self.moves);
            self.steps += 12 + 6 * trie.children(node).len() as u64;
            start..self.moves.len() as u32
        };
        let known = self.known_moves[direction].entry(node);
        known.or_insert_with(compute).clone()
    }

    /// Makes the next beam from the best candidates. Of those with the same trie nodes and the same
    /// number of components, it keeps only the best, since they can continue in much the same ways.
    fn select(&mut self, next_cell: &NextCell, width: usize, trie: &mut Trie) -> Option<()> {
        self.order.sort_unstable();
        self.next_states.clear();
        self.seen.clear();
        let (candidate, rank) = self.current.take()?;
        let top = self
            .order
            .first()
            .map_or(rank, |&key| rank.max(rank_of(key)));
        let relative = |rank: f32| (rank / top).max(1e-20);
        let current = self.successor(candidate, next_cell, trie)?;
        self.next_states.push(BeamState {
            rank: relative(rank),
            ..current
        });
        for place in 0..self.order.len() {
            let key = self.order[place];
            let candidate = self.candidates[key as u32 as usize];
            self.steps += 12;
            let Some(mut state) = self.successor(candidate, next_cell, trie) else {
                continue;
            };
            let components = state.connectivity.component_count();
            if self.seen.insert(
                state.downs_hash ^ hash(state.across, MAX_WINDOW_COLS + components as usize),
            ) {
                state.rank = relative(rank_of(key));
                self.next_states.push(state);
                if self.next_states.len() == width {
                    break;
                }
            }
        }
        std::mem::swap(&mut self.states, &mut self.next_states);
        Some(())
    }

    /// The state that a candidate leads to, unless it repeats a word or disconnects the grid.
    fn successor(
        &mut self,
        candidate: Candidate,
        next_cell: &NextCell,
        trie: &mut Trie,
    ) -> Option<BeamState> {
        let mut state = self.states[candidate.parent as usize];
        let Move {
            cell, node: across, ..
        } = self.moves[candidate.across as usize];
        let down = self.moves[candidate.down as usize].node;
        let above = state.downs[next_cell.col];
        if cell.is_some() {
            state.connectivity.add_letter(next_cell.cell_ports);
        } else {
            state.connectivity = state.connectivity.with_block(next_cell.cell_ports)?;
            for node in [state.across, above] {
                self.record_word(&mut state, trie.word(node))?;
            }
        }
        if next_cell.next_across.is_some() {
            self.record_word(&mut state, next_cell.across.last_word(across, trie))?;
        }
        if next_cell.ends_column {
            self.record_word(&mut state, next_cell.down.last_word(down, trie))?;
        }
        state.across = next_cell.next_across.unwrap_or(across);
        state.downs[next_cell.col] = down;
        state.downs_hash ^= hash(above, next_cell.col) ^ hash(down, next_cell.col);
        self.cells.push((cell, state.last_cell));
        state.last_cell = self.cells.len() as u32 - 1;
        Some(state)
    }

    /// Records a finished word, if there is one. Fails if the state has it already.
    fn record_word(&mut self, state: &mut BeamState, word: Option<WordId>) -> Option<()> {
        let Some(word) = word else {
            return Some(());
        };
        let place = (hash(word, 0) >> 56) as usize;
        let (part, bit) = (&mut state.bloom_filter[place / 64], 1 << (place % 64));
        if *part & bit != 0 && linked_items(&self.words, state.last_word).any(|other| other == word)
        {
            return None;
        }
        *part |= bit;
        self.words.push((word, state.last_word));
        state.last_word = self.words.len() as u32 - 1;
        Some(())
    }
}

fn rank_of(key: u64) -> f32 {
    f32::from_bits(!((key >> 32) as u32))
}

fn hash(number: u32, salt: usize) -> u64 {
    let mixed = (u64::from(number) << 8 | salt as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    (mixed ^ mixed >> 32).wrapping_mul(0xbf58_476d_1ce4_e5b9)
}

/// The items of a linked list, the latest first.
fn linked_items<T: Copy>(nodes: &[(T, u32)], last: u32) -> impl Iterator<Item = T> {
    let node = |place: u32| nodes.get(place as usize);
    std::iter::successors(node(last), move |&&(_, before)| node(before)).map(|&(item, _)| item)
}
