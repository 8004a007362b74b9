//! One attempt: a depth-first search, within a budget, of one branch of the possible fills.
//!
//! Each decision puts one symbol in one cell, and on failure rules that symbol out. After a
//! failure the search stays on the same cell, which quickly unwinds decisions made elsewhere in
//! the grid that had no part in it.

use std::sync::Arc;

use rustc_hash::FxHashSet;

use super::choose::{Spot, Taste};
use super::kernels::{Kernels, Routine, Vectors};
use super::problem::{Problem, UNCHECKED};
use super::propagate::Conflict;
use super::state::{Mark, State};
use crate::construct::search::random::Random;
use crate::words::{Letter, bits};

/// Says when the time is up or the work is no longer wanted.
pub(crate) type Stop<'a> = &'a (dyn Fn() -> bool + Sync);

/// A cell takes one of the `allowed` symbols.
#[derive(Debug, Clone, Copy)]
struct Decision {
    spot: Spot,
    allowed: u32,
}

/// The fills that agree with some decisions.
#[derive(Debug, Clone)]
pub(super) struct Branch {
    /// It follows this path, which other branches share, for `depth` decisions.
    path: Arc<[Decision]>,
    depth: usize,
    /// It takes the other side of the last of them.
    turns_off: bool,
    /// Its estimated share of the whole search.
    pub share: f64,
}

impl Branch {
    pub fn whole() -> Self {
        Self {
            path: Arc::default(),
            depth: 0,
            turns_off: false,
            share: 1.0,
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Aim {
    /// To find a fill soon.
    Find,
    /// To get through every possibility soon.
    Exhaust,
    /// To find a fill whose words' penalties sum to less than this.
    Beat(u32),
}

pub(super) struct Attempt {
    pub aim: Aim,
    pub taste: Taste,
    pub random: Random,
    /// The branches still to search, the next one last.
    pub open: Vec<Branch>,
    /// The steps that it may spend without getting further than before.
    pub patience: u64,
    pub steps: u64,
    /// How often each cell has had a part in a conflict.
    pub blame: Vec<f32>,
    /// The symbol, as a bit, to try first in each cell, or 0.
    pub hints: Vec<u32>,
}

/// The letter for each place in the grid.
pub(super) type Fill = Vec<(usize, Letter)>;

/// A symbol on trial.
struct Frame {
    mark: Mark,
    /// Its place among the decisions.
    depth: usize,
    /// The share of the search that lies in the cell's other symbols.
    rest: f64,
}

/// One thread's working state.
#[derive(Clone)]
pub(super) struct Searcher<'a> {
    state: State<'a>,
    root: Mark,
    vectors: Vectors,
}

impl<'a> Searcher<'a> {
    /// Fails if the given letters alone leave some slot without a word.
    pub fn new(problem: &'a Problem<'a>, vectors: Vectors) -> Result<Self, Conflict> {
        let mut state = State::new(problem);
        vectors.run(&mut state)?;
        Ok(Self {
            root: state.mark(),
            state,
            vectors,
        })
    }

    /// The steps of the latest run, or of setting up.
    pub fn steps(&self) -> u64 {
        self.state.steps
    }

    /// Searches the attempt's branches until it finds a fill, has none left, or gives up.
    pub fn run(&mut self, attempt: &mut Attempt, stop: Stop) -> Option<Fill> {
        self.state.steps = 0;
        let fill = self.vectors.run(Descent {
            state: &mut self.state,
            root: self.root,
            decisions: Vec::new(),
            share: 1.0,
            frames: Vec::new(),
            furthest: 0,
            trouble: FxHashSet::default(),
            give_up_at: attempt.patience,
            next_check: 0,
            attempt,
            stop,
        });
        attempt.steps += self.state.steps;
        fill
    }
}

impl Routine for &mut State<'_> {
    type Output = Result<(), Conflict>;

    #[inline(always)]
    fn run(self, kernels: impl Kernels) -> Self::Output {
        self.propagate(kernels)
    }
}

struct Descent<'s, 'a> {
    state: &'s mut State<'a>,
    root: Mark,
    attempt: &'s mut Attempt,
    stop: Stop<'s>,
    decisions: Vec<Decision>,
    /// The share of the search that agrees with them.
    share: f64,
    frames: Vec<Frame>,
    /// The most words that have been in place at once.
    furthest: usize,
    /// The slots that have failed since then.
    trouble: FxHashSet<usize>,
    give_up_at: u64,
    next_check: u64,
}

impl Routine for Descent<'_, '_> {
    type Output = Option<Fill>;

    #[inline(always)]
    fn run(mut self, kernels: impl Kernels) -> Option<Fill> {
        self.next_branch()?;
        let mut culprit: Option<Spot> = None;
        loop {
            let conflict = self.state.propagate(kernels).err();
            if conflict.is_some() || self.cannot_beat() {
                conflict.inspect(|&conflict| self.blame(conflict));
                self.backtrack().or_else(|| self.next_branch())?;
                if self.attempt.aim != Aim::Exhaust {
                    culprit = culprit.or(self.decisions.last().map(|last| last.spot));
                }
                self.note_effort(true)?;
                continue;
            }
            self.note_effort(false)?;
            culprit = culprit.filter(|&spot| self.state.is_open(self.state.link(spot)));
            let blame = &self.attempt.blame;
            let next = match self.attempt.aim {
                _ if culprit.is_some() => culprit,
                Aim::Exhaust => self.state.choose_cell_by_crossing(blame),
                Aim::Find | Aim::Beat(_) => self.state.choose_cell_by_slot(blame),
            };
            match next {
                Some(spot) => self.try_symbol(spot, kernels),
                None => return Some(self.state.problem.letters(&self.state.masks)),
            }
        }
    }
}

impl Descent<'_, '_> {
    fn apply(&mut self, at: usize) {
        let Decision { spot, allowed } = self.decisions[at];
        (self.state).restrict(spot.slot as usize, spot.column as usize, allowed);
    }

    fn next_branch(&mut self) -> Option<()> {
        let branch = self.attempt.open.pop()?;
        self.share = branch.share;
        self.decisions = branch.path[..branch.depth].to_vec();
        if branch.turns_off {
            self.decisions[branch.depth - 1].allowed ^= u32::MAX;
        }
        self.state.undo(self.root);
        for at in 0..self.decisions.len() {
            self.apply(at);
        }
        Some(())
    }

    #[inline(always)]
    fn try_symbol(&mut self, spot: Spot, kernels: impl Kernels) {
        let Attempt {
            taste,
            random,
            hints,
            ..
        } = self.attempt;
        let hint = hints[self.state.link(spot).cell as usize];
        let (symbol, share) = self.state.choose_symbol(spot, taste, hint, random, kernels);
        let depth = self.decisions.len();
        self.frames.push(Frame {
            mark: self.state.mark(),
            depth,
            rest: self.share * (1.0 - share),
        });
        self.share *= share;
        let allowed = 1 << symbol;
        self.decisions.push(Decision { spot, allowed });
        self.apply(depth);
    }

    /// Rules out the latest symbol on trial, if there is one.
    fn backtrack(&mut self) -> Option<()> {
        let frame = self.frames.pop()?;
        self.state.undo(frame.mark);
        self.decisions.truncate(frame.depth + 1);
        self.decisions[frame.depth].allowed ^= u32::MAX;
        self.share = frame.rest;
        self.apply(frame.depth);
        Some(())
    }

    /// Shares a conflict among the cells whose change brought it about.
    fn blame(&mut self, conflict: Conflict) {
        self.trouble.insert(conflict.slot);
        let links = self.state.problem.links_of(conflict.slot);
        let columns = || bits(conflict.columns.into()).filter_map(|column| links.get(column));
        let share = 1.0 / columns().count() as f32;
        for link in columns() {
            self.attempt.blame[link.cell as usize] += share;
        }
    }

    #[inline(always)]
    fn cannot_beat(&mut self) -> bool {
        matches!(self.attempt.aim, Aim::Beat(penalty) if self.state.least_penalty() >= penalty)
    }

    /// Ends the attempt, and hands back what is left of its branch, when it is time to.
    #[inline(always)]
    fn note_effort(&mut self, failed: bool) -> Option<()> {
        const STEPS_BETWEEN_CHECKS: u64 = 1 << 18;
        let steps = self.state.steps;
        if !failed && self.attempt.aim == Aim::Find && self.state.claims.len() > self.furthest {
            self.furthest = self.state.claims.len();
            self.trouble.clear();
            self.give_up_at = steps + self.attempt.patience;
        }
        let mut ends = failed && steps >= self.give_up_at;
        if steps >= self.next_check {
            self.next_check = steps + STEPS_BETWEEN_CHECKS;
            ends |= (self.stop)();
        }
        if ends {
            self.hand_back();
        }
        (!ends).then_some(())
    }

    fn hand_back(&mut self) {
        if self.attempt.aim != Aim::Exhaust {
            self.leave_hints();
            return self.attempt.open.push(Branch::whole());
        }
        let current = Branch {
            path: self.decisions.as_slice().into(),
            depth: self.decisions.len(),
            turns_off: false,
            share: self.share,
        };
        let other_sides = self.frames.iter().map(|frame| Branch {
            path: current.path.clone(),
            depth: frame.depth + 1,
            turns_off: true,
            share: frame.rest,
        });
        self.attempt.open.extend(other_sides);
        self.attempt.open.push(current);
    }

    /// Hints at the letters so far, but for those in and across the slots that failed.
    fn leave_hints(&mut self) {
        let problem = self.state.problem;
        let hints = &mut self.attempt.hints;
        for (hint, &mask) in hints.iter_mut().zip(&self.state.masks) {
            *hint = if mask.is_power_of_two() { mask } else { 0 };
        }
        for link in self.trouble.iter().flat_map(|&slot| problem.links_of(slot)) {
            hints[link.cell as usize] = 0;
            if link.other != UNCHECKED {
                for crossing in problem.links_of(link.other as usize) {
                    hints[crossing.cell as usize] = 0;
                }
            }
        }
    }
}
