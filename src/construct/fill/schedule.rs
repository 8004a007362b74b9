//! Sharing the effort among attempts, the same way on any number of threads.
//!
//! The search runs in rounds. The attempts of a round start from the same knowledge and so can
//! run side by side; the first of them, in order, that settles the question wins. Most attempts
//! start again from the top, guided by the blame that earlier ones gave to cells, and most of
//! those keep the letters that lay far from the last trouble: such restarts find fills.
//! The rest carry on a sweep of every possibility, which proves that there is none. The sweep
//! gets most of a round while its estimated end is near, and otherwise starts over now and then.

use super::choose::Taste;
use super::kernels::Vectors;
use super::problem::Problem;
use super::propagate::Conflict;
use super::search::{Aim, Attempt, Branch, Fill, Searcher, Stop};
use crate::construct::search::race::race;
use crate::construct::search::random::Random;

const FIRST_PATIENCE: u64 = 2_000_000;
/// The part of the blame that outlasts each attempt.
const BLAME_KEPT: f32 = 0.9;

/// How hard to search.
#[derive(Clone, Copy)]
pub(crate) struct Effort<'a> {
    pub seed: u64,
    pub threads: usize,
    /// How far to stray from the most promising letters: 2 for speed, or more for variety.
    pub daring: f32,
    /// The search gives up after the round that takes it past this many steps.
    pub steps: u64,
    pub stop: Stop<'a>,
}

/// Why there is no fill.
#[derive(Debug, Clone, Copy)]
pub(super) enum Setback {
    /// The given letters rule it out, with no search.
    Contradiction(Conflict),
    /// Every possibility failed, most often in this slot.
    Exhausted(usize),
    /// The effort ran out. Most conflicts were in this slot.
    GaveUp(usize),
}

pub(super) fn solve(problem: &Problem, effort: Effort, vectors: Vectors) -> Result<Fill, Setback> {
    let mut searchers = vec![Searcher::new(problem, vectors).map_err(Setback::Contradiction)?];
    let mut plan = Plan::new(problem.allowed.len(), effort);
    loop {
        let attempts = plan.next_round();
        while searchers.len() < effort.threads.min(attempts.len()) {
            searchers.push(searchers[0].clone());
        }
        let results = race(
            &mut searchers,
            attempts.into_iter(),
            |searcher, mut attempt, beaten| {
                let fill = searcher.run(&mut attempt, &|| beaten() || (effort.stop)());
                (attempt, fill)
            },
            |(attempt, fill)| fill.is_some() || is_proof(attempt),
        );
        let (attempts, mut fills): (Vec<Attempt>, Vec<Option<Fill>>) = results.into_iter().unzip();
        let exhausted = plan.learn(attempts);
        if let Some(fill) = fills.pop().flatten() {
            return Ok(fill);
        } else if exhausted {
            return Err(Setback::Exhausted(plan.most_blamed(problem)));
        } else if plan.steps >= effort.steps || (effort.stop)() {
            return Err(Setback::GaveUp(plan.most_blamed(problem)));
        }
    }
}

fn is_proof(attempt: &Attempt) -> bool {
    attempt.aim == Aim::Find && attempt.open.is_empty()
}

struct Plan {
    seed: u64,
    daring: f32,
    round: usize,
    attempts: u64,
    steps: u64,
    blame: Vec<f32>,
    hints: Vec<u32>,
    sweep: Sweep,
}

/// A search of every possibility, in pieces.
#[derive(Default)]
struct Sweep {
    open: Vec<Branch>,
    steps: u64,
    /// The steps of the whole search when it began.
    began: u64,
}

impl Sweep {
    /// The steps that it is likely to need still.
    fn remaining(&self) -> f64 {
        let open: f64 = self.open.iter().map(|branch| branch.share).sum();
        (self.steps + 1) as f64 * open / (1.0 - open).max(1e-9)
    }
}

impl Plan {
    fn new(cells: usize, effort: Effort) -> Self {
        Self {
            seed: effort.seed,
            daring: effort.daring,
            round: 0,
            attempts: 0,
            steps: 0,
            blame: vec![0.0; cells],
            hints: vec![0; cells],
            sweep: Sweep::default(),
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
        let end_is_near = self.sweep.steps > 0 && self.sweep.remaining() < 30.0 * self.steps as f64;
        let sweeping = match end_is_near {
            true => (size * 7 / 8).max(1),
            false => {
                usize::from(self.sweep.steps * 8 < self.steps - self.sweep.began && self.round > 3)
            }
        };
        if sweeping > 0 && !end_is_near && self.steps > 4 * self.sweep.began {
            self.sweep = Sweep {
                open: vec![Branch::whole()],
                steps: 0,
                began: self.steps,
            };
        }
        self.round += 1;
        let hands = self.deal(sweeping);
        let fresh = (hands.len()..size).map(|_| (Aim::Find, vec![Branch::whole()]));
        let sweeps = hands.into_iter().map(|hand| (Aim::Exhaust, hand));
        (fresh
            .chain(sweeps)
            .map(|(aim, open)| self.attempt(aim, open)))
        .collect()
    }

    /// Shares the sweep's branches evenly, each hand with its smallest on top.
    fn deal(&mut self, players: usize) -> Vec<Vec<Branch>> {
        let players = players.min(self.sweep.open.len());
        let mut hands = vec![Vec::new(); players];
        if players > 0 {
            self.sweep.open.sort_by(|a, b| b.share.total_cmp(&a.share));
            for (at, branch) in self.sweep.open.drain(..).enumerate() {
                hands[at % players].push(branch);
            }
        }
        hands
    }

    fn attempt(&mut self, aim: Aim, open: Vec<Branch>) -> Attempt {
        self.attempts += 1;
        let mut random = Random::stream(self.seed, self.attempts);
        let cells = self.blame.len();
        // The harder the grid proves, the less it can afford to be choosy.
        let ratio = 1.0 + 0.25 / (1.0 + self.steps as f32 / 1e8);
        let repairs = aim == Aim::Find && random.below(4) > 0;
        Attempt {
            aim,
            taste: match aim {
                Aim::Exhaust => Taste::new(1.0, 0.0, false),
                _ => Taste::new(ratio, self.daring, true),
            },
            random,
            open,
            patience: FIRST_PATIENCE.max(3000 * cells as u64) + self.steps / 100,
            steps: 0,
            blame: self.blame.clone(),
            hints: match repairs {
                true => self.hints.clone(),
                false => vec![0; cells],
            },
        }
    }

    /// Takes in a round's results, and says whether they prove that there is no fill.
    fn learn(&mut self, attempts: Vec<Attempt>) -> bool {
        let before = self.blame.clone();
        let (mut proved, mut swept) = (false, false);
        for attempt in attempts {
            proved |= is_proof(&attempt);
            self.steps += attempt.steps;
            for ((blame, before), after) in self.blame.iter_mut().zip(&before).zip(attempt.blame) {
                *blame = (*blame + after - before).max(0.0) * BLAME_KEPT;
            }
            if attempt.aim == Aim::Exhaust {
                swept = true;
                self.sweep.steps += attempt.steps;
                self.sweep.open.extend(attempt.open);
            } else {
                self.hints = attempt.hints;
            }
        }
        proved || (swept && self.sweep.open.is_empty())
    }

    fn most_blamed(&self, problem: &Problem) -> usize {
        let blame = |slot: usize| -> f32 {
            let links = problem.links_of(slot).iter();
            links.map(|link| self.blame[link.cell as usize]).sum()
        };
        let slots = 0..problem.slots.len();
        slots
            .max_by(|&a, &b| blame(a).total_cmp(&blame(b)))
            .unwrap_or(0)
    }
}
