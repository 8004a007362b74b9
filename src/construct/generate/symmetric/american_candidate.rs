//! One American candidate, which moves its theme and its blocks until there is a fill.

use super::SymmetricRequest;
use super::american::{self, American, PatternLimits};
use super::anneal::BlockBias;
use super::blocks::Blocks;
use super::candidate::{
    AMBITIOUS_CANDIDATES, CandidateBuilder, CandidateFailure, Outcome, to_grid,
};
use super::fixed::FixedSquares;
use crate::construct::fill::{FillFailure, Stop};
use crate::construct::search::random::Random;

/// The placements of a theme that are compared. With more, every seed would give the same one.
const PLACEMENTS: usize = 24;
/// The moves of a theme's entries that the first candidates try. Later ones try more, up to a limit.
const THEME_MOVES: u64 = 40;
const MOST_THEME_MOVES: u64 = 300;
/// A move is kept even if it costs this much more, since the cost is only an estimate.
const SLACK: f32 = 15.0;
/// How often a pattern's blocks are moved before it is given up.
const EASINGS: usize = 8;

impl CandidateBuilder<'_> {
    /// Places the theme and makes a pattern around it. While that has no fill, it moves the entries
    /// of a theme of the user's, and keeps each move after which the pattern looks easier.
    pub(super) fn american(&self, number: u64, random: &mut Random, stop: Stop) -> Outcome<'_> {
        let SymmetricRequest {
            rows,
            cols,
            symmetry,
            ..
        } = *self.request;
        let (statistics, limits) = (self.statistics(number), self.american_limits(number));
        let can_hold = |fixed: &FixedSquares| american::can_hold(fixed, limits);
        // A theme of the user's makes the pattern its own, and has no room for chance.
        let bias = BlockBias::new(
            rows,
            cols,
            if self.theme.is_empty() || self.request.is_one_of_many {
                300.0
            } else {
                60.0
            },
            random,
        );
        let mut next = self.theme.place(
            &Blocks::open(rows, cols, symmetry),
            PLACEMENTS,
            can_hold,
            random,
        );
        let (mut best, mut furthest) =
            (None::<(f32, FixedSquares, Blocks)>, CandidateFailure::Theme);
        let moves = match self.theme.is_empty() || self.request.is_one_of_many {
            true => 0,
            false => (THEME_MOVES * (number / 2 + 1)).min(MOST_THEME_MOVES),
        };
        for step in (0..=moves).take_while(|_| !stop()) {
            let Some(fixed) = next.take() else { break };
            let mut search = American::new(statistics, &fixed, limits, &bias);
            let (cost, blocks) = search.pattern(best.as_ref().map(|best| &best.2), random);
            furthest = furthest.max(CandidateFailure::Pattern);
            let is_better = best
                .as_ref()
                .is_none_or(|best| cost.total() < best.0 + SLACK);
            if is_better && cost.violations == 0 {
                match self.fill_easing(search, &fixed, blocks.clone(), number, random, stop) {
                    Ok(filled) => return Ok(filled),
                    Err(failure) => furthest = furthest.max(failure),
                }
            }
            if is_better {
                best = Some((cost.total(), fixed, blocks));
            }
            if let Some((_, fixed, _)) = best.as_ref().filter(|_| step < moves) {
                next = (0..200).find_map(|_| fixed.moved(random).filter(can_hold));
            }
        }
        Err(furthest)
    }

    /// Fills a pattern, and moves its blocks to wherever that fails.
    fn fill_easing(
        &self,
        mut search: American<'_>,
        fixed: &FixedSquares,
        mut blocks: Blocks,
        number: u64,
        random: &mut Random,
        stop: Stop,
    ) -> Outcome<'_> {
        let (mut furthest, mut left) = (CandidateFailure::Fill, EASINGS);
        loop {
            let failure = match self.fill(to_grid(&blocks, fixed)?, number, random, stop) {
                Ok(filled) => return Ok(filled),
                Err(failure) => failure,
            };
            furthest = furthest.max(CandidateFailure::of(&failure));
            // A pattern that fails without any search is far from a fill.
            left = left.saturating_sub(if matches!(failure, FillFailure::NoCrossing(_)) {
                EASINGS / 2
            } else {
                1
            });
            if left == 0 || stop() {
                return Err(furthest);
            }
            blocks = search.eased(blocks, &failure.entry().squares, random);
        }
    }

    fn american_limits(&self, number: u64) -> PatternLimits {
        let SymmetricRequest {
            rows,
            cols,
            difficulty,
            is_one_of_many,
            ..
        } = *self.request;
        // A theme leaves little room for other aims, and a short list may not allow them.
        let is_ambitious = self.theme.is_empty() && number < AMBITIOUS_CANDIDATES;
        let usual = PatternLimits {
            most_blocks: american::most_blocks(rows, cols, is_ambitious || is_one_of_many),
            most_words: american::most_words(rows, cols, difficulty),
            fewest_long_entries: if is_ambitious {
                american::fewest_long_entries(rows, cols, &self.preferred)
            } else {
                0
            },
            largest_group: american::LARGEST_GROUP,
            allows_clumps: false,
        };
        let limits = usual.loosened(if self.theme.is_empty() || is_one_of_many {
            0
        } else {
            number
        });
        PatternLimits {
            most_blocks: self.allowed_blocks(limits.most_blocks),
            ..limits
        }
    }
}
