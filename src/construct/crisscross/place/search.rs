//! Weaving one connected piece, by ruin and recreate under annealing.
//!
//! Each move lifts a few words and lays them again, each at its best spot. A worse result is kept
//! with a chance that falls as the effort is spent. Several searches start afresh, and then the
//! best of them is refined.
//!
//! Effort is counted in steps, the number of searches is fixed, and decisions use only arithmetic
//! that IEEE 754 defines exactly, so a seed repeats on any machine and with any number of threads.

use std::time::Instant;

use super::loom::{Loom, Weave};
use super::{Letter, Request, Spot};
use crate::construct::search::random::Random;
use crate::parallel;

/// What a word that is left out costs during the search, in crossings.
const LEFT_OUT: f64 = 3.0;
/// Less work than this is not worth a thread.
const STEPS_FOR_A_THREAD: u64 = 100_000;

/// Searches that run side by side. Heat is the loss, in crossings, that is accepted half the time.
struct Round {
    searches: usize,
    /// Each one's share of the effort.
    percent: u64,
    first_heat: f64,
    last_heat: f64,
}

const SHORT_LIST: [Round; 2] = [
    Round {
        searches: 4,
        percent: 17,
        first_heat: 0.8,
        last_heat: 0.35,
    },
    Round {
        searches: 2,
        percent: 16,
        first_heat: 0.55,
        last_heat: 0.15,
    },
];
/// Many words settle slowly, and one start is about as good as another.
const LONG_LIST: [Round; 2] = [
    Round {
        searches: 2,
        percent: 30,
        first_heat: 0.8,
        last_heat: 0.45,
    },
    Round {
        searches: 2,
        percent: 20,
        first_heat: 0.45,
        last_heat: 0.15,
    },
];
const MOST_IN_A_SHORT_LIST: usize = 40;

/// A spot for each word of the best piece found.
pub fn weave(words: &[&[Letter]], request: &Request, random: &mut Random) -> Vec<Option<Spot>> {
    let rounds = if words.len() <= MOST_IN_A_SHORT_LIST {
        SHORT_LIST
    } else {
        LONG_LIST
    };
    let mut best: Option<Weave> = None;
    for round in rounds {
        let (seed, steps) = (random.next_u64(), request.effort.0 * round.percent / 100);
        let threads = if steps < STEPS_FOR_A_THREAD {
            1
        } else {
            request.threads
        };
        let found = parallel::map(round.searches, threads, |index| {
            let mut loom = Loom::new(words, request, Random::stream(seed, index as u64));
            match &best {
                Some(start) => loom.board.restore(&start.spots),
                None => loom.lay_all(),
            }
            anneal(&mut loom, &round, steps, request.deadline)
        });
        best = found
            .into_iter()
            .reduce(|best, next| if next.beats(&best) { next } else { best });
    }
    best.map(|best| best.spots).unwrap_or_default()
}

fn anneal(loom: &mut Loom<'_>, round: &Round, steps: u64, deadline: Option<Instant>) -> Weave {
    let mut current = loom.weave();
    let mut best = current.clone();
    while loom.steps < steps && deadline.is_none_or(|deadline| Instant::now() < deadline) {
        let progress = loom.steps as f64 / steps as f64;
        let heat = round.first_heat + (round.last_heat - round.first_heat) * progress;
        loom.rework();
        let next = loom.weave();
        if next.beats(&best) {
            best = next.clone();
        }
        let gain =
            next.merit - current.merit + LEFT_OUT * (next.placed as f64 - current.placed as f64);
        // Nearly an exponential variate, without the logarithm that differs between machines.
        let luck = f64::from(loom.random.next_u64().leading_zeros()) + loom.random.unit();
        if gain + heat * luck >= 0.0 {
            current = next;
        } else {
            loom.board.restore(&current.spots);
        }
    }
    best
}
