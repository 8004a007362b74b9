//! How easy each part of a pattern will be to fill from a list.
//!
//! If words were drawn at random, the expected number of fills would be the product of the number
//! of words for each entry and the chance, at each crossing, that two letters agree. Its logarithm
//! is a sum, which can be shared among the squares. Where that share, averaged over an entry,
//! is near zero or below, a fill is rare.

use rustc_hash::FxHashMap;

use super::anneal::log2;
use super::blocks::{LONGEST_SIDE, Run};
use super::theme::FixedSquares;
use crate::words::{LengthGroup, SYMBOLS, WordList, digit, ones};

/// The share of some words that have each letter at one position. In a large alphabet, each
/// letter's lowest digit stands for it.
type LetterFrequencies = [f32; SYMBOLS];

/// The statistics of the words that a fill may use.
pub(super) struct ListStatistics<'a> {
    words: &'a WordList,
    /// For each length, the words of that length.
    by_length: Vec<Matches>,
    frequencies: Vec<LetterFrequencies>,
    /// For each pair of `frequencies`, the logarithm of the chance that their letters agree.
    agreement: Vec<f32>,
}

/// The words that fit a run.
#[derive(Debug, Clone, Copy)]
struct Matches {
    count: usize,
    /// Where the shares for its first position are kept; the rest follow.
    frequencies: usize,
}

/// Counts some words of one length, and adds their shares for each position.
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
    // Eight sums side by side, which vector instructions can do in this exact order.
    let mut sums = [0.0; 8];
    for at in 0..SYMBOLS {
        sums[at % 8] += a[at] * b[at];
    }
    log2(sums.iter().sum::<f32>() + 1e-4)
}

impl<'a> ListStatistics<'a> {
    pub fn new(words: &'a WordList, longest: usize) -> Self {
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
            words,
            by_length,
            agreement: pairs.collect(),
            frequencies,
        }
    }
}

/// [`ListStatistics`] for the entries of patterns that hold certain theme letters.
pub(super) struct Fillability<'a> {
    statistics: &'a ListStatistics<'a>,
    fixed: &'a FixedSquares,
    /// The runs through theme letters that have been met.
    known: FxHashMap<Run, Matches>,
    /// Those of the plain runs, and then of the known ones.
    frequencies: Vec<LetterFrequencies>,
    squares: Box<[[SquareEstimate; LONGEST_SIDE]; LONGEST_SIDE]>,
}

#[derive(Clone, Copy, Default)]
struct SquareEstimate {
    frequencies_across: usize,
    bits: f32,
}

impl<'a> Fillability<'a> {
    pub fn new(statistics: &'a ListStatistics<'a>, fixed: &'a FixedSquares) -> Self {
        Self {
            statistics,
            fixed,
            known: FxHashMap::default(),
            frequencies: statistics.frequencies.clone(),
            squares: Box::default(),
        }
    }

    /// The number of words that fit a run. A theme entry has its one.
    pub fn count(&mut self, run: Run) -> usize {
        self.matches(run).count
    }

    fn matches(&mut self, run: Run) -> Matches {
        let (fixed, words) = (self.fixed, self.statistics.words);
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

    /// The number of runs that no word fits, and the sum over all runs of the squared shortfall
    /// from `wanted` bits for each square. Every light must be in a run each way, across first.
    pub fn shortfall(&mut self, runs: &[Run], wanted: f32) -> (usize, f32) {
        let unfillable = runs
            .iter()
            .filter(|&&run| !self.distribute_bits(run))
            .count();
        let squared_shortfall = |run: &Run| {
            let open = (run.length - self.fixed.letters_in(*run).count_ones() as usize) as f32;
            let bits: f32 = run
                .squares()
                .map(|(row, col)| self.squares[row][col].bits)
                .sum();
            let short = (wanted * open - bits).max(0.0);
            short * short / open.max(1.0)
        };
        (unfillable, runs.iter().map(squared_shortfall).sum())
    }

    /// Gives each square of a run its part of the sum, and says whether any word fits.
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

/// The words that have a run's theme letters. `None` if no word has one of them.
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
