//! One attempt at a fill: a backtracking search of some branches, within a budget of steps.
//!
//! Branching is binary. Each decision puts one symbol in one cell, and on failure rules that symbol
//! out. After a failure the search stays on the same cell (last-conflict reasoning), which quickly
//! undoes decisions elsewhere in the grid that had no part in the failure.

use std::sync::Arc;

use rustc_hash::FxHashSet;

use super::choose::{SlotCell, ValueOrdering};
use super::instruction_set::InstructionSet;
use super::kernels::{Kernels, Routine};
use super::problem::{Problem, UNCHECKED};
use super::propagate::Conflict;
use super::state::{Checkpoint, SearchState};
use crate::construct::search::random::Random;
use crate::words::{Letter, bits};

/// Says when the time is up or the work is no longer wanted.
pub(crate) type Stop<'a> = &'a (dyn Fn() -> bool + Sync);

/// Restricts a cell to the `allowed` symbols.
#[derive(Debug, Clone, Copy)]
struct Decision {
    slot_cell: SlotCell,
    allowed: u32,
}

/// A subtree of the search, identified by the decisions that lead to it.
#[derive(Debug, Clone)]
pub(super) struct Branch {
    /// Its decisions are the first `depth` of this path, which other branches share.
    path: Arc<[Decision]>,
    depth: usize,
    /// Whether the last of those decisions is negated.
    negates_last: bool,
    /// Its estimated share of the whole search.
    pub share: f64,
}

impl Branch {
    pub fn whole() -> Self {
        Self {
            path: Arc::default(),
            depth: 0,
            negates_last: false,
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
    Improve(u32),
}

pub(super) struct Attempt {
    pub aim: Aim,
    pub ordering: ValueOrdering,
    pub random: Random,
    /// The branches still to search, the next one last.
    pub open: Vec<Branch>,
    /// The attempt stops at the first failure after this many steps. With [`Aim::Find`], the count
    /// restarts whenever more words are in place than ever before.
    pub stall_limit: u64,
    pub steps: u64,
    /// How often each cell has had a part in a conflict.
    pub conflict_weights: Vec<f32>,
    /// The symbol, as a bit, to try first in each cell, or 0.
    pub hints: Vec<u32>,
}

/// The letter for each place in the grid.
pub(super) type Fill = Vec<(usize, Letter)>;

/// A decision whose alternative, ruling its symbol out, is still to be searched.
struct ChoicePoint {
    checkpoint: Checkpoint,
    /// Its index among the decisions.
    depth: usize,
    /// The share of the search that lies in the cell's other symbols.
    rest: f64,
}

/// One thread's working state.
#[derive(Clone)]
pub(super) struct Searcher<'a> {
    state: SearchState<'a>,
    root: Checkpoint,
    instruction_set: InstructionSet,
}

impl<'a> Searcher<'a> {
    /// Fails if the given letters alone leave some slot without a word.
    pub fn new(
        problem: &'a Problem<'a>,
        instruction_set: InstructionSet,
    ) -> Result<Self, Conflict> {
        let mut state = SearchState::new(problem);
        instruction_set.run(&mut state)?;
        Ok(Self {
            root: state.checkpoint(),
            state,
            instruction_set,
        })
    }

    /// The symbols left in each cell, as bits.
    pub fn cells(&self) -> &[u32] {
        &self.state.masks[..self.state.problem.allowed.len()]
    }

    /// The steps of the latest run, or of setting up.
    pub fn steps(&self) -> u64 {
        self.state.steps
    }

    /// Searches the attempt's branches until it finds a fill, has none left, or gives up.
    pub fn run(&mut self, attempt: &mut Attempt, stop: Stop) -> Option<Fill> {
        self.state.steps = 0;
        let fill = self.instruction_set.run(DepthFirstSearch {
            state: &mut self.state,
            root: self.root,
            decisions: Vec::new(),
            share: 1.0,
            choice_points: Vec::new(),
            most_assigned: 0,
            failed_slots: FxHashSet::default(),
            give_up_at: attempt.stall_limit,
            next_check: 0,
            attempt,
            stop,
        });
        attempt.steps += self.state.steps;
        fill
    }
}

impl Routine for &mut SearchState<'_> {
    type Output = Result<(), Conflict>;

    #[inline(always)]
    fn run(self, kernels: impl Kernels) -> Self::Output {
        self.propagate(kernels)
    }
}

struct DepthFirstSearch<'s, 'a> {
    state: &'s mut SearchState<'a>,
    root: Checkpoint,
    attempt: &'s mut Attempt,
    stop: Stop<'s>,
    decisions: Vec<Decision>,
    /// The estimated share of the whole search that lies under `decisions`.
    share: f64,
    choice_points: Vec<ChoicePoint>,
    /// The most words that have been in place at once.
    most_assigned: usize,
    /// The slots that have failed since then.
    failed_slots: FxHashSet<usize>,
    give_up_at: u64,
    next_check: u64,
}

impl Routine for DepthFirstSearch<'_, '_> {
    type Output = Option<Fill>;

    #[inline(always)]
    fn run(mut self, kernels: impl Kernels) -> Option<Fill> {
        self.next_branch()?;
        let mut last_conflict: Option<SlotCell> = None;
        loop {
            let conflict = self.state.propagate(kernels).err();
            if conflict.is_some() || self.cannot_improve() {
                conflict.inspect(|&conflict| self.record_conflict(conflict));
                self.backtrack().or_else(|| self.next_branch())?;
                if self.attempt.aim != Aim::Exhaust {
                    last_conflict =
                        last_conflict.or(self.decisions.last().map(|last| last.slot_cell));
                }
                self.check_limits(true)?;
                continue;
            }
            self.check_limits(false)?;
            last_conflict =
                last_conflict.filter(|&slot_cell| self.state.is_open(self.state.link(slot_cell)));
            let conflict_weights = &self.attempt.conflict_weights;
            let next = match self.attempt.aim {
                _ if last_conflict.is_some() => last_conflict,
                Aim::Exhaust => self.state.choose_cell_by_crossing(conflict_weights),
                Aim::Find | Aim::Improve(_) => self.state.choose_cell_by_slot(conflict_weights),
            };
            match next {
                Some(slot_cell) => self.try_symbol(slot_cell, kernels),
                None => return Some(self.state.problem.letters(&self.state.masks)),
            }
        }
    }
}

impl DepthFirstSearch<'_, '_> {
    fn apply(&mut self, at: usize) {
        let Decision { slot_cell, allowed } = self.decisions[at];
        (self.state).restrict(slot_cell.slot as usize, slot_cell.column as usize, allowed);
    }

    /// Returns to the root and applies the next open branch's decisions, if there is one.
    fn next_branch(&mut self) -> Option<()> {
        let branch = self.attempt.open.pop()?;
        self.share = branch.share;
        self.decisions = branch.path[..branch.depth].to_vec();
        if branch.negates_last {
            self.decisions[branch.depth - 1].allowed ^= u32::MAX;
        }
        self.state.undo(self.root);
        for at in 0..self.decisions.len() {
            self.apply(at);
        }
        Some(())
    }

    #[inline(always)]
    fn try_symbol(&mut self, slot_cell: SlotCell, kernels: impl Kernels) {
        let Attempt {
            ordering,
            random,
            hints,
            ..
        } = self.attempt;
        let hint = hints[self.state.link(slot_cell).cell as usize];
        let (symbol, share) = self
            .state
            .choose_symbol(slot_cell, ordering, hint, random, kernels);
        let depth = self.decisions.len();
        self.choice_points.push(ChoicePoint {
            checkpoint: self.state.checkpoint(),
            depth,
            rest: self.share * (1.0 - share),
        });
        self.share *= share;
        let allowed = 1 << symbol;
        self.decisions.push(Decision { slot_cell, allowed });
        self.apply(depth);
    }

    /// Undoes the latest choice and rules out its symbol. Returns `None` if no choice is left.
    fn backtrack(&mut self) -> Option<()> {
        let choice_point = self.choice_points.pop()?;
        self.state.undo(choice_point.checkpoint);
        self.decisions.truncate(choice_point.depth + 1);
        self.decisions[choice_point.depth].allowed ^= u32::MAX;
        self.share = choice_point.rest;
        self.apply(choice_point.depth);
        Some(())
    }

    /// Adds a total of 1 to the conflict weights of the cells whose change caused a conflict.
    fn record_conflict(&mut self, conflict: Conflict) {
        self.failed_slots.insert(conflict.slot);
        let links = self.state.problem.links_of(conflict.slot);
        let columns = || bits(conflict.columns.into()).filter_map(|column| links.get(column));
        let share = 1.0 / columns().count() as f32;
        for link in columns() {
            self.attempt.conflict_weights[link.cell as usize] += share;
        }
    }

    /// The bounding test of branch and bound.
    #[inline(always)]
    fn cannot_improve(&mut self) -> bool {
        matches!(self.attempt.aim, Aim::Improve(penalty) if self.state.least_penalty() >= penalty)
    }

    /// Suspends the attempt and returns `None` if it has stalled or has been told to stop.
    #[inline(always)]
    fn check_limits(&mut self, failed: bool) -> Option<()> {
        const STEPS_BETWEEN_CHECKS: u64 = 1 << 18;
        let steps = self.state.steps;
        if !failed
            && self.attempt.aim == Aim::Find
            && self.state.assignments.len() > self.most_assigned
        {
            self.most_assigned = self.state.assignments.len();
            self.failed_slots.clear();
            self.give_up_at = steps + self.attempt.stall_limit;
        }
        let mut ends = failed && steps >= self.give_up_at;
        if steps >= self.next_check {
            self.next_check = steps + STEPS_BETWEEN_CHECKS;
            ends |= (self.stop)();
        }
        if ends {
            self.suspend();
        }
        (!ends).then_some(())
    }

    /// Saves what a later attempt needs. An exhaustive search saves its unsearched branches. Any
    /// other saves hints, and reopens the whole tree to show that it has proved nothing.
    fn suspend(&mut self) {
        if self.attempt.aim != Aim::Exhaust {
            self.save_hints();
            return self.attempt.open.push(Branch::whole());
        }
        let current = Branch {
            path: self.decisions.as_slice().into(),
            depth: self.decisions.len(),
            negates_last: false,
            share: self.share,
        };
        let other_sides = self.choice_points.iter().map(|choice_point| Branch {
            path: current.path.clone(),
            depth: choice_point.depth + 1,
            negates_last: true,
            share: choice_point.rest,
        });
        self.attempt.open.extend(other_sides);
        self.attempt.open.push(current);
    }

    /// Saves the symbols decided so far as hints, except in the slots that failed and those that
    /// cross them.
    fn save_hints(&mut self) {
        let problem = self.state.problem;
        let hints = &mut self.attempt.hints;
        for (hint, &mask) in hints.iter_mut().zip(&self.state.masks) {
            *hint = if mask.is_power_of_two() { mask } else { 0 };
        }
        for link in self
            .failed_slots
            .iter()
            .flat_map(|&slot| problem.links_of(slot))
        {
            hints[link.cell as usize] = 0;
            if link.other != UNCHECKED {
                for crossing in problem.links_of(link.other as usize) {
                    hints[crossing.cell as usize] = 0;
                }
            }
        }
    }
}
