//! How easy each part of a pattern will be to fill from a list.
//!
//! If words were drawn at random, the expected number of fills would be the product of the number
//! of words for each entry and the chance, at each crossing, that two letters agree. Its logarithm
//! is a sum, which can be shared among the squares. Where that share, averaged over an entry,
//! is near zero or below, a fill is rare.

use rustc_hash::FxHashMap;

use super::anneal::log2;
use super::blocks::{LONGEST_SIDE, Run};
use super::theme::Pins;
use crate::words::{LengthGroup, SYMBOLS, WordList, digit, ones};

/// The share of some words that have each letter at one position. In a large alphabet, each
/// letter's lowest digit stands for it.
type Shares = [f32; SYMBOLS];

/// The statistics of the words that a fill may use.
pub(super) struct Odds<'a> {
    words: &'a WordList,
    /// For each length, the words of that length.
    plain: Vec<Choices>,
    shares: Vec<Shares>,
    /// For each pair of `shares`, the logarithm of the chance that their letters agree.
    agreement: Vec<f32>,
}

/// The words that fit a run.
#[derive(Debug, Clone, Copy)]
struct Choices {
    count: usize,
    /// Where the shares for its first position are kept; the rest follow.
    shares: usize,
}

/// Counts some words of one length, and adds their shares for each position.
fn tally(group: &LengthGroup, length: usize, set: &[u64], shares: &mut Vec<Shares>) -> Choices {
    let first = shares.len();
    let count: usize = set.iter().map(|block| block.count_ones() as usize).sum();
    shares.resize(first + length, [0.0; SYMBOLS]);
    for id in ones(set) {
        for (shares, &letter) in shares[first..].iter_mut().zip(group.letters(id)) {
            shares[digit(letter, 0)] += 1.0 / count as f32;
        }
    }
    Choices {
        count,
        shares: first,
    }
}

fn agreement(a: &Shares, b: &Shares) -> f32 {
    // Eight sums side by side, which vector instructions can do in this exact order.
    let mut sums = [0.0; 8];
    for at in 0..SYMBOLS {
        sums[at % 8] += a[at] * b[at];
    }
    log2(sums.iter().sum::<f32>() + 1e-4)
}

impl<'a> Odds<'a> {
    pub fn new(words: &'a WordList, longest: usize) -> Self {
        let mut shares = Vec::new();
        let plain = (0..=longest)
            .map(|n| tally(words.of_length(n), n, &words.index(n).all(), &mut shares))
            .collect();
        let pairs = shares
            .iter()
            .flat_map(|a| shares.iter().map(|b| agreement(a, b)));
        Self {
            words,
            plain,
            agreement: pairs.collect(),
            shares,
        }
    }
}

/// [`Odds`] for the entries of patterns that hold certain theme letters.
pub(super) struct Forecast<'a> {
    odds: &'a Odds<'a>,
    pins: &'a Pins,
    /// The runs through theme letters that have been met.
    known: FxHashMap<Run, Choices>,
    /// Those of the plain runs, and then of the known ones.
    shares: Vec<Shares>,
    squares: Box<[[SquareOdds; LONGEST_SIDE]; LONGEST_SIDE]>,
}

#[derive(Clone, Copy, Default)]
struct SquareOdds {
    shares_across: usize,
    bits: f32,
}

impl<'a> Forecast<'a> {
    pub fn new(odds: &'a Odds<'a>, pins: &'a Pins) -> Self {
        Self {
            odds,
            pins,
            known: FxHashMap::default(),
            shares: odds.shares.clone(),
            squares: Box::default(),
        }
    }

    /// The number of words that fit a run. A theme entry has its one.
    pub fn count(&mut self, run: Run) -> usize {
        self.choices(run).count
    }

    fn choices(&mut self, run: Run) -> Choices {
        let (pins, words) = (self.pins, self.odds.words);
        if pins.letters_in(run) == 0 {
            return self.odds.plain[run.length];
        }
        *self.known.entry(run).or_insert_with(|| {
            let fits = fits(words, run, pins).unwrap_or_default();
            let mut choices = tally(
                words.of_length(run.length),
                run.length,
                &fits,
                &mut self.shares,
            );
            if pins.is_entry(run) {
                choices.count = 1;
            }
            choices
        })
    }

    /// The number of runs that no word fits, and the sum over all runs of the squared shortfall
    /// from `wanted` bits for each square. Every light must be in a run each way, across first.
    pub fn strain(&mut self, runs: &[Run], wanted: f32) -> (usize, f32) {
        let hopeless = runs.iter().filter(|&&run| !self.share_out(run)).count();
        let shortfall = |run: &Run| {
            let open = (run.length - self.pins.letters_in(*run).count_ones() as usize) as f32;
            let bits: f32 = run
                .squares()
                .map(|(row, col)| self.squares[row][col].bits)
                .sum();
            let short = (wanted * open - bits).max(0.0);
            short * short / open.max(1.0)
        };
        (hopeless, runs.iter().map(shortfall).sum())
    }

    /// Gives each square of a run its part of the sum, and says whether any word fits.
    fn share_out(&mut self, run: Run) -> bool {
        let choices = self.choices(run);
        let given = self.pins.letters_in(run);
        let open = run.length - given.count_ones() as usize;
        let bits = log2(choices.count as f32 + 0.1) / open.max(1) as f32;
        let plain = self.odds.shares.len();
        for (ours, along) in (choices.shares..).zip(run.span()) {
            let (row, col) = run.square(along);
            let square = &mut self.squares[row][col];
            let across = square.shares_across;
            if given >> along & 1 == 1 {
                square.bits = 0.0;
            } else if run.is_across() {
                (square.shares_across, square.bits) = (ours, bits);
            } else if ours.max(across) < plain {
                square.bits += bits + self.odds.agreement[across * plain + ours];
            } else {
                square.bits += bits + agreement(&self.shares[across], &self.shares[ours]);
            }
        }
        choices.count > 0
    }
}

/// The words that have a run's theme letters. `None` if no word has one of them.
fn fits(words: &WordList, run: Run, pins: &Pins) -> Option<Vec<u64>> {
    let index = words.index(run.length);
    let mut set = index.all();
    for (position, at) in run.squares().enumerate() {
        if let Some(text) = pins.letter(at) {
            index.narrow(&mut set, position, words.alphabet().letter(text)?);
        }
    }
    Some(set)
}
