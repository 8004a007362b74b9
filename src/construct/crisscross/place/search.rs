//! Finds one connected piece, by ruin and recreate with simulated annealing.
//!
//! Each move removes a few words and inserts them again, each at its best spot. A worse result is
//! accepted with a probability that falls as the effort is spent. A first round runs several
//! independent searches, and a second refines the best result.
//!
//! Effort is counted in steps, the number of searches is fixed, and decisions use only arithmetic
//! that IEEE 754 defines exactly. So a seed gives the same grid on any machine and with any number
//! of threads.

use super::placer::{Arrangement, Placer};
use super::{LetterId, PlacementRequest, Spot};
use crate::construct::search::random::Random;
use crate::construct::search::settings::Deadline;
use crate::parallel;

/// What a word that is left out costs during the search, in crossings.
const LEFT_OUT_COST: f64 = 3.0;
/// Less work than this is not worth a thread.
const STEPS_FOR_A_THREAD: u64 = 100_000;

/// A set of searches that run in parallel. A temperature is the loss of score, in crossings, that
/// is accepted half the time.
struct Round {
    searches: usize,
    /// Each one's share of the effort.
    percent: u64,
    first_temperature: f64,
    last_temperature: f64,
}

const SHORT_LIST: [Round; 2] = [
    Round {
        searches: 4,
        percent: 17,
        first_temperature: 0.8,
        last_temperature: 0.35,
    },
    Round {
        searches: 2,
        percent: 16,
        first_temperature: 0.55,
        last_temperature: 0.15,
    },
];
/// A long list converges slowly and depends little on its start, so it gets fewer, longer searches.
const LONG_LIST: [Round; 2] = [
    Round {
        searches: 2,
        percent: 30,
        first_temperature: 0.8,
        last_temperature: 0.45,
    },
    Round {
        searches: 2,
        percent: 20,
        first_temperature: 0.45,
        last_temperature: 0.15,
    },
];
const MOST_IN_A_SHORT_LIST: usize = 40;

/// Returns each word's spot in the best piece found, or `None` for a word that was left out.
pub fn best_arrangement(
    words: &[&[LetterId]],
    request: &PlacementRequest,
    random: &mut Random,
) -> Vec<Option<Spot>> {
    let rounds = if words.len() <= MOST_IN_A_SHORT_LIST {
        SHORT_LIST
    } else {
        LONG_LIST
    };
    let mut best: Option<Arrangement> = None;
    for round in rounds {
        let (seed, steps) = (random.next_u64(), request.effort.0 * round.percent / 100);
        let threads = if steps < STEPS_FOR_A_THREAD {
            1
        } else {
            request.threads
        };
        let found = parallel::map(round.searches, threads, |index| {
            let mut placer = Placer::new(words, request, Random::stream(seed, index as u64));
            match &best {
                Some(start) => placer.grid.restore(&start.spots),
                None => placer.insert_all(),
            }
            anneal(&mut placer, &round, steps, &request.deadline)
        });
        best = found
            .into_iter()
            .reduce(|best, next| if next.beats(&best) { next } else { best });
    }
    best.map(|best| best.spots).unwrap_or_default()
}

fn anneal(placer: &mut Placer<'_>, round: &Round, steps: u64, deadline: &Deadline) -> Arrangement {
    let mut current = placer.arrangement();
    let mut best = current.clone();
    while placer.steps < steps && !deadline.has_come() {
        let progress = placer.steps as f64 / steps as f64;
        let temperature =
            round.first_temperature + (round.last_temperature - round.first_temperature) * progress;
        placer.remove_and_reinsert();
        let next = placer.arrangement();
        if next.beats(&best) {
            best = next.clone();
        }
        let gain = next.score - current.score
            + LEFT_OUT_COST * (next.placed as f64 - current.placed as f64);
        // This approximates an exponential variate without a logarithm, whose rounding differs
        // between machines.
        let variate = f64::from(placer.random.next_u64().leading_zeros()) + placer.random.unit();
        if gain + temperature * variate >= 0.0 {
            current = next;
        } else {
            placer.grid.restore(&current.spots);
        }
    }
    best
}
