//! Estimates how easy each part of a pattern will be to fill from a word list.
//!
//! If words were drawn at random, the expected number of fills would be the product of the number
//! of words for each entry and the probability, at each crossing, that the two letters agree. The
//! logarithm of that product is a sum of bits, which can be divided among the squares. An entry
//! whose squares average near zero bits, or fewer, is unlikely to be filled.

use rustc_hash::FxHashMap;

use super::anneal::log2;
use super::blocks::{LONGEST_SIDE, Run};
use super::fixed::FixedSquares;
use crate::puzzle::Position;
use crate::words::{LengthGroup, SYMBOLS, WordList, digit, ones};

/// The frequency of each letter at one position in a set of words. In a large alphabet, a letter's
/// lowest digit stands for it.
type LetterFrequencies = [f32; SYMBOLS];

/// The statistics of the words that a fill may use.
pub(super) struct ListStatistics {
    pub words: WordList,
    /// For each length, the matches of a run that has no theme letters.
    by_length: Vec<Matches>,
    frequencies: Vec<LetterFrequencies>,
    /// For each pair of `frequencies`, the logarithm of the probability that their letters agree.
    agreement: Vec<f32>,
}

/// The words that fit a run.
#[derive(Debug, Clone, Copy)]
struct Matches {
    count: usize,
    /// The index of the frequencies for the run's first position. Those for the others follow it.
    frequencies: usize,
}

/// Counts a set of words of one length, and appends their letter frequencies for each position.
fn tally(
    group: &LengthGroup,
    length: usize,
    set: &[u64],
    frequencies: &mut Vec<LetterFrequencies>,
) -> Matches {
    let first = frequencies.len();
    let count: usize = set.iter().map(|block| block.count_ones() as usize).sum();
    frequencies.resize(first + length, [0.0; SYMBOLS]);
    for id in ones(set) {
        for (frequencies, &letter) in frequencies[first..].iter_mut().zip(group.letters(id)) {
            frequencies[digit(letter, 0)] += 1.0 / count as f32;
        }
    }
    Matches {
        count,
        frequencies: first,
    }
}

fn agreement(a: &LetterFrequencies, b: &LetterFrequencies) -> f32 {
    // Eight separate sums let the compiler vectorise this without changing how it rounds.
    let mut sums = [0.0; 8];
    for at in 0..SYMBOLS {
        sums[at % 8] += a[at] * b[at];
    }
    log2(sums.iter().sum::<f32>() + 1e-4)
}

impl ListStatistics {
    pub fn new(words: &WordList, longest: usize) -> Self {
        let mut frequencies = Vec::new();
        let by_length = (0..=longest)
            .map(|n| {
                tally(
                    words.of_length(n),
                    n,
                    &words.index(n).all(),
                    &mut frequencies,
                )
            })
            .collect();
        let pairs = frequencies
            .iter()
            .flat_map(|a| frequencies.iter().map(|b| agreement(a, b)));
        Self {
            words: words.clone(),
            by_length,
            agreement: pairs.collect(),
            frequencies,
        }
    }
}

/// Estimates the fillability of patterns that share one placement of the theme.
pub(super) struct Fillability<'a> {
    statistics: &'a ListStatistics,
    fixed: &'a FixedSquares,
    /// A cache for the runs that pass through theme letters.
    known: FxHashMap<Run, Matches>,
    /// A copy of the list's frequencies, followed by those of the runs in `known`.
    frequencies: Vec<LetterFrequencies>,
    squares: Box<[[SquareEstimate; LONGEST_SIDE]; LONGEST_SIDE]>,
}

#[derive(Clone, Copy, Default)]
struct SquareEstimate {
    frequencies_across: usize,
    bits: f32,
    /// The bits that it needs beyond the usual, because fills have failed near it.
    handicap: f32,
}

impl<'a> Fillability<'a> {
    pub fn new(statistics: &'a ListStatistics, fixed: &'a FixedSquares) -> Self {
        Self {
            statistics,
            fixed,
            known: FxHashMap::default(),
            frequencies: statistics.frequencies.clone(),
            squares: Box::default(),
        }
    }

    /// Makes the squares in and beside an entry count as harder to fill by this many bits.
    pub fn handicap(&mut self, entry: &[Position], bits: f32) {
        for (row, squares) in self.squares.iter_mut().enumerate() {
            for (col, square) in squares.iter_mut().enumerate() {
                let is_near = entry
                    .iter()
                    .any(|at| at.0.abs_diff(row).max(at.1.abs_diff(col)) <= 1);
                square.handicap += if is_near { bits } else { 0.0 };
            }
        }
    }

    /// The number of words that fit a run, which is 1 for a theme entry.
    pub fn count(&mut self, run: Run) -> usize {
        self.matches(run).count
    }

    fn matches(&mut self, run: Run) -> Matches {
        let (fixed, words) = (self.fixed, &self.statistics.words);
        if fixed.letters_in(run) == 0 {
            return self.statistics.by_length[run.length];
        }
        *self.known.entry(run).or_insert_with(|| {
            let fits = fits(words, run, fixed).unwrap_or_default();
            let mut matches = tally(
                words.of_length(run.length),
                run.length,
                &fits,
                &mut self.frequencies,
            );
            if fixed.is_entry(run) {
                matches.count = 1;
            }
            matches
        })
    }

    /// Returns the number of runs that no word fits, and a cost for the runs that fall short of
    /// `wanted` bits for each open square. Every light must be in two of `runs`, and the across
    /// runs must come first.
    pub fn shortfall(&mut self, runs: &[Run], wanted: f32) -> (usize, f32) {
        let unfillable = runs
            .iter()
            .filter(|&&run| !self.distribute_bits(run))
            .count();
        let squared_shortfall = |run: &Run| {
            let open = (run.length - self.fixed.letters_in(*run).count_ones() as usize) as f32;
            let bits: f32 = run
                .squares()
                .map(|(row, col)| self.squares[row][col].bits - self.squares[row][col].handicap)
                .sum();
            let short = (wanted * open - bits).max(0.0);
            short * short / open.max(1.0)
        };
        (unfillable, runs.iter().map(squared_shortfall).sum())
    }

    /// Divides a run's bits among its squares, and returns whether any word fits it.
    fn distribute_bits(&mut self, run: Run) -> bool {
        let matches = self.matches(run);
        let given = self.fixed.letters_in(run);
        let open = run.length - given.count_ones() as usize;
        let bits = log2(matches.count as f32 + 0.1) / open.max(1) as f32;
        let tabulated = self.statistics.frequencies.len();
        for (ours, along) in (matches.frequencies..).zip(run.span()) {
            let (row, col) = run.square(along);
            let square = &mut self.squares[row][col];
            let across = square.frequencies_across;
            if given >> along & 1 == 1 {
                square.bits = 0.0;
            } else if run.is_across() {
                (square.frequencies_across, square.bits) = (ours, bits);
            } else if ours.max(across) < tabulated {
                square.bits += bits + self.statistics.agreement[across * tabulated + ours];
            } else {
                square.bits += bits + agreement(&self.frequencies[across], &self.frequencies[ours]);
            }
        }
        matches.count > 0
    }
}

/// The set of words that match a run's theme letters, or `None` if the list's alphabet lacks one.
fn fits(words: &WordList, run: Run, fixed: &FixedSquares) -> Option<Vec<u64>> {
    let index = words.index(run.length);
    let mut set = index.all();
    for (position, at) in run.squares().enumerate() {
        if let Some(text) = fixed.letter(at) {
            index.narrow(&mut set, position, words.alphabet().letter(text)?);
        }
    }
    Some(set)
}
