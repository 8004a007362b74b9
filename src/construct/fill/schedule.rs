//! Divides the search into attempts, with the same result on any number of threads.
//!
//! The search runs in rounds. The attempts of a round share nothing while they run, so they can run
//! in parallel. The first of them, in order, that finds a fill or proves that there is none wins.
//!
//! Most attempts are restarts, which are good at finding fills. They inherit the conflict weights
//! of earlier rounds, and most also reuse the letters that lay far from the last failures. The
//! other attempts continue one exhaustive search, which can prove that there is no fill. It gets
//! most of each round while its estimated end is near. Otherwise it gets a small share, and now and
//! then starts again with the newer weights.

use super::choose::ValueOrdering;
use super::instruction_set::InstructionSet;
use super::problem::Problem;
use super::propagate::Conflict;
use super::search::{Aim, Attempt, Branch, Fill, Searcher, Stop};
use crate::construct::search::race::race;
use crate::construct::search::random::Random;

const MIN_STALL_LIMIT: u64 = 2_000_000;
/// The conflict weights are multiplied by this for each attempt, so that old conflicts fade.
const WEIGHT_DECAY: f32 = 0.9;

/// The settings and limits of one search for a fill.
#[derive(Clone, Copy)]
pub(crate) struct FillSettings<'a> {
    pub seed: u64,
    pub threads: usize,
    /// How much randomness goes into the choice of letters. Low values find a fill sooner, and high
    /// values give more varied fills.
    pub noise: f32,
    /// The search gives up after the round that takes it past this many steps.
    pub max_steps: u64,
    pub stop: Stop<'a>,
}

/// Why no fill was found.
#[derive(Debug, Clone, Copy)]
pub(super) enum Unsolved {
    /// The given letters rule it out, with no search.
    Contradiction(Conflict),
    /// Every possibility failed, most often in this slot.
    Exhausted(usize),
    /// The search ran out of time or steps. Most conflicts were in this slot.
    GaveUp(usize),
}

/// Finds a fill, and sets `spent` to the steps that the search took.
pub(super) fn solve(
    problem: &Problem,
    settings: FillSettings,
    instruction_set: InstructionSet,
    spent: &mut u64,
) -> Result<Fill, Unsolved> {
    let mut searchers =
        vec![Searcher::new(problem, instruction_set).map_err(Unsolved::Contradiction)?];
    let mut scheduler = Scheduler::new(problem.allowed.len(), settings);
    loop {
        let attempts = scheduler.next_round();
        while searchers.len() < settings.threads.min(attempts.len()) {
            searchers.push(searchers[0].clone());
        }
        let results = race(
            &mut searchers,
            attempts.into_iter(),
            |searcher, mut attempt, superseded| {
                let fill = searcher.run(&mut attempt, &|| superseded() || (settings.stop)());
                (attempt, fill)
            },
            |(attempt, fill)| fill.is_some() || is_proof(attempt),
        );
        let (attempts, mut fills): (Vec<Attempt>, Vec<Option<Fill>>) = results.into_iter().unzip();
        let exhausted = scheduler.merge_results(attempts);
        *spent = scheduler.steps;
        if let Some(fill) = fills.pop().flatten() {
            return Ok(fill);
        } else if exhausted {
            return Err(Unsolved::Exhausted(scheduler.most_conflicted_slot(problem)));
        } else if scheduler.steps >= settings.max_steps || (settings.stop)() {
            return Err(Unsolved::GaveUp(scheduler.most_conflicted_slot(problem)));
        }
    }
}

/// Whether a restart has no branch left. If it found no fill, that proves that there is none.
fn is_proof(attempt: &Attempt) -> bool {
    attempt.aim == Aim::Find && attempt.open.is_empty()
}

/// Plans each round, and carries what the earlier rounds learnt.
struct Scheduler {
    seed: u64,
    noise: f32,
    round: usize,
    attempts: u64,
    steps: u64,
    conflict_weights: Vec<f32>,
    hints: Vec<u32>,
    exhaustive: ExhaustiveSearch,
}

/// A search of every possibility, which is spread over many attempts.
#[derive(Default)]
struct ExhaustiveSearch {
    open: Vec<Branch>,
    steps: u64,
    /// The value of `Scheduler::steps` when it began.
    began: u64,
}

impl ExhaustiveSearch {
    /// Estimates the steps still needed, from the share of the tree that has been searched.
    fn remaining(&self) -> f64 {
        let open: f64 = self.open.iter().map(|branch| branch.share).sum();
        (self.steps + 1) as f64 * open / (1.0 - open).max(1e-9)
    }
}

impl Scheduler {
    fn new(cells: usize, settings: FillSettings) -> Self {
        Self {
            seed: settings.seed,
            noise: settings.noise,
            round: 0,
            attempts: 0,
            steps: 0,
            conflict_weights: vec![0.0; cells],
            hints: vec![0; cells],
            exhaustive: ExhaustiveSearch::default(),
        }
    }

    fn next_round(&mut self) -> Vec<Attempt> {
        // Early rounds are small, since each learns from the last and most grids need few.
        let size = match self.round {
            0..2 => 1,
            2..8 => 2,
            8..16 => 4,
            16..32 => 8,
            _ => 16,
        };
        let end_is_near =
            self.exhaustive.steps > 0 && self.exhaustive.remaining() < 30.0 * self.steps as f64;
        let exhaustive_count = match end_is_near {
            true => (size * 7 / 8).max(1),
            false => usize::from(
                self.exhaustive.steps * 8 < self.steps - self.exhaustive.began && self.round > 3,
            ),
        };
        if exhaustive_count > 0 && !end_is_near && self.steps > 4 * self.exhaustive.began {
            self.exhaustive = ExhaustiveSearch {
                open: vec![Branch::whole()],
                steps: 0,
                began: self.steps,
            };
        }
        self.round += 1;
        let batches = self.split_branches(exhaustive_count);
        let restarts = (batches.len()..size).map(|_| (Aim::Find, vec![Branch::whole()]));
        let resumed = batches.into_iter().map(|batch| (Aim::Exhaust, batch));
        (restarts
            .chain(resumed)
            .map(|(aim, open)| self.attempt(aim, open)))
        .collect()
    }

    /// Deals the exhaustive search's open branches into batches of similar size, one for each
    /// attempt. Each batch ends with its smallest branch, which is searched first.
    fn split_branches(&mut self, batch_count: usize) -> Vec<Vec<Branch>> {
        let batch_count = batch_count.min(self.exhaustive.open.len());
        let mut batches = vec![Vec::new(); batch_count];
        if batch_count > 0 {
            self.exhaustive
                .open
                .sort_by(|a, b| b.share.total_cmp(&a.share));
            for (at, branch) in self.exhaustive.open.drain(..).enumerate() {
                batches[at % batch_count].push(branch);
            }
        }
        batches
    }

    fn attempt(&mut self, aim: Aim, open: Vec<Branch>) -> Attempt {
        self.attempts += 1;
        let mut random = Random::stream(self.seed, self.attempts);
        let cells = self.conflict_weights.len();
        // The longer the search has run, the less it favours words with high grades, and the more
        // its restarts must differ.
        let ratio = 1.0 + 0.3 / (1.0 + self.steps as f32 / 1e8);
        let noise = self.noise.max((self.steps as f32 / 2e6).min(4.0));
        let uses_hints = aim == Aim::Find && random.below(4) > 0;
        Attempt {
            aim,
            ordering: match aim {
                Aim::Exhaust => ValueOrdering::new(1.0, 0.0, false),
                _ => ValueOrdering::new(ratio, noise, true),
            },
            random,
            open,
            stall_limit: MIN_STALL_LIMIT.max(3000 * cells as u64) + self.steps / 100,
            steps: 0,
            conflict_weights: self.conflict_weights.clone(),
            hints: match uses_hints {
                true => self.hints.clone(),
                false => vec![0; cells],
            },
        }
    }

    /// Merges a round's results, and returns whether they prove that there is no fill.
    fn merge_results(&mut self, attempts: Vec<Attempt>) -> bool {
        let before = self.conflict_weights.clone();
        let (mut proved, mut ran_exhaustive) = (false, false);
        for attempt in attempts {
            proved |= is_proof(&attempt);
            self.steps += attempt.steps;
            for ((weight, before), after) in self
                .conflict_weights
                .iter_mut()
                .zip(&before)
                .zip(attempt.conflict_weights)
            {
                *weight = (*weight + after - before).max(0.0) * WEIGHT_DECAY;
            }
            if attempt.aim == Aim::Exhaust {
                ran_exhaustive = true;
                self.exhaustive.steps += attempt.steps;
                self.exhaustive.open.extend(attempt.open);
            } else {
                self.hints = attempt.hints;
            }
        }
        proved || (ran_exhaustive && self.exhaustive.open.is_empty())
    }

    fn most_conflicted_slot(&self, problem: &Problem) -> usize {
        let weight = |slot: usize| -> f32 {
            let links = problem.links_of(slot).iter();
            links
                .map(|link| self.conflict_weights[link.cell as usize])
                .sum()
        };
        let slots = 0..problem.slots.len();
        slots
            .max_by(|&a, &b| weight(a).total_cmp(&weight(b)))
            .unwrap_or(0)
    }
}
