//! One attempt: a depth-first search, within a budget, of one branch of the possible fills.
//!
//! Each decision puts one symbol in one cell, and on failure rules that symbol out. After a
//! failure the search stays on the same cell, which quickly unwinds decisions made elsewhere in
//! the grid that had no part in it.

use super::choose::{Spot, Taste};
use super::kernels::{Kernels, Routine, Vectors};
use super::problem::Problem;
use super::propagate::Conflict;
use super::state::{Mark, State};
use crate::construct::random::Random;
use crate::construct::words::{Letter, bits};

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
    decisions: Vec<Decision>,
    /// Its estimated share of the whole search.
    pub share: f64,
}

impl Branch {
    pub const WHOLE: Self = Self {
        decisions: Vec::new(),
        share: 1.0,
    };

    fn take_other_side(&mut self, frame: &Frame) {
        self.decisions.truncate(frame.depth + 1);
        self.decisions[frame.depth].allowed ^= u32::MAX;
        self.share = frame.rest;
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
    /// The symbol, as a bit, that each cell had when an attempt last gave up, or 0.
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
            branch: Branch::WHOLE,
            frames: Vec::new(),
            furthest: 0,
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
    branch: Branch,
    frames: Vec<Frame>,
    /// The most words that have been in place at once.
    furthest: usize,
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
                    culprit = culprit.or(self.branch.decisions.last().map(|last| last.spot));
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
        let Decision { spot, allowed } = self.branch.decisions[at];
        (self.state).restrict(spot.slot as usize, spot.column as usize, allowed);
    }

    fn next_branch(&mut self) -> Option<()> {
        self.branch = self.attempt.open.pop()?;
        self.state.undo(self.root);
        for at in 0..self.branch.decisions.len() {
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
        let depth = self.branch.decisions.len();
        self.frames.push(Frame {
            mark: self.state.mark(),
            depth,
            rest: self.branch.share * (1.0 - share),
        });
        self.branch.share *= share;
        let allowed = 1 << symbol;
        self.branch.decisions.push(Decision { spot, allowed });
        self.apply(depth);
    }

    /// Rules out the latest symbol on trial, if there is one.
    fn backtrack(&mut self) -> Option<()> {
        let frame = self.frames.pop()?;
        self.state.undo(frame.mark);
        self.branch.take_other_side(&frame);
        self.apply(frame.depth);
        Some(())
    }

    /// Shares a conflict among the cells whose change brought it about.
    fn blame(&mut self, conflict: Conflict) {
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
            for (hint, &mask) in self.attempt.hints.iter_mut().zip(&self.state.masks) {
                if mask.is_power_of_two() {
                    *hint = mask;
                }
            }
            return self.attempt.open.push(Branch::WHOLE);
        }
        for frame in &self.frames {
            let mut branch = self.branch.clone();
            branch.take_other_side(frame);
            self.attempt.open.push(branch);
        }
        self.attempt.open.push(self.branch.clone());
    }
}
