//! Builds one candidate: it places the theme, makes a pattern around it and searches briefly for a
//! fill.

use super::blocks::Blocks;
use super::fillability::ListStatistics;
use super::fixed::FixedSquares;
use super::theme::{self, Theme, ThemeEntry};
use super::{SymmetricRequest, SymmetricStyle, british, given};
use crate::construct::fill::{EntryGrid, FillFailure, FillSettings, GRADES, Stop, WordTables};
use crate::construct::search::random::Random;
use crate::puzzle::{Grid, Square};

/// This many candidates aim for long entries, and for a pattern that suits the preferred words.
pub(super) const AMBITIOUS_CANDIDATES: u64 = 32;
/// With a theme, this many candidates keep to the better half of the grades.
const CHOOSY_THEME_CANDIDATES: u64 = 16;

/// Why a candidate failed, in order from the earliest stage to the latest.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum CandidateFailure {
    /// Its theme entries could not be placed.
    Theme,
    /// Annealing found no pattern that obeys the rules.
    Pattern,
    /// Its pattern has no fill.
    Fill,
    /// The search for a fill ran out of time or steps.
    Time,
}

impl CandidateFailure {
    pub(super) fn of(failure: &FillFailure) -> Self {
        match failure {
            FillFailure::GaveUp(_) => Self::Time,
            _ => Self::Fill,
        }
    }

    /// How many candidates to try while none gets further than this.
    pub fn most_candidates(self) -> u64 {
        match self {
            Self::Theme | Self::Pattern => 128,
            Self::Fill => 192,
            Self::Time => u64::MAX,
        }
    }
}

pub(super) struct CandidateBuilder<'a> {
    pub(super) request: &'a SymmetricRequest<'a>,
    pub(super) theme: Theme,
    entries: Vec<ThemeEntry>,
    tables: &'a WordTables,
    /// With a theme, the words that the first candidates use. Without this, an entry that crosses
    /// the theme could be any word, and the first pattern with any fill at all would win.
    upper_half: Option<WordTables>,
    /// Of the words that the first candidates use.
    pub(super) preferred: ListStatistics,
    all: ListStatistics,
}

/// A pattern with its theme, and the fill for it.
pub(super) type FilledCandidate<'a> = (Grid, EntryGrid<'a>);
pub(super) type Outcome<'a> = Result<FilledCandidate<'a>, CandidateFailure>;

impl<'a> CandidateBuilder<'a> {
    pub fn new(
        tables: &'a WordTables,
        request: &'a SymmetricRequest,
    ) -> crate::error::Result<Self> {
        let has_theme = !request.theme.is_empty();
        let min_grade = match has_theme {
            true => GRADES / 2,
            false => min_grade(tables, request, 0),
        };
        let preferred = (tables.words).filtered(|word| tables.grade(word.score) >= min_grade);
        let longest = request.rows.max(request.cols);
        Ok(Self {
            request,
            theme: Theme::new(request)?,
            entries: theme::entries(request)?,
            tables,
            upper_half: has_theme.then(|| tables.of_part(&preferred)),
            preferred: ListStatistics::new(&preferred, longest),
            all: ListStatistics::new(&tables.words, longest),
        })
    }

    /// Builds the candidate with this number. Later ones get more words and more steps.
    pub fn candidate(&self, number: u64, stop: Stop) -> Outcome<'_> {
        let mut random = Random::stream(self.request.seed, number);
        let SymmetricRequest {
            rows,
            cols,
            symmetry,
            difficulty,
            ..
        } = *self.request;
        if let Some(pattern) = self.request.pattern {
            let grid = given::with_theme(pattern, &self.entries, &mut random)
                .ok_or(CandidateFailure::Theme)?;
            // There is no other pattern to turn to, so it gets the steps of many.
            return self
                .fill(grid, 8 * number, &mut random, stop)
                .map_err(|failure| CandidateFailure::of(&failure));
        }
        if self.request.style == SymmetricStyle::American {
            return self.american(number, &mut random, stop);
        }
        let lattice = british::lattice(rows, cols, symmetry, &mut random);
        let fixed = (self
            .theme
            .place(&lattice, 1, british::can_hold, &mut random))
        .ok_or(CandidateFailure::Theme)?;
        let most_blocks = self.allowed_blocks(rows * cols / 2);
        let blocks = british::pattern(
            self.statistics(number),
            &fixed,
            &lattice,
            most_blocks,
            difficulty,
            &mut random,
        );
        let grid = to_grid(&blocks.ok_or(CandidateFailure::Pattern)?, &fixed)?;
        self.fill(grid, number, &mut random, stop)
            .map_err(|failure| CandidateFailure::of(&failure))
    }

    pub(super) fn statistics(&self, number: u64) -> &ListStatistics {
        let choosy = if self.theme.is_empty() {
            AMBITIOUS_CANDIDATES
        } else {
            CHOOSY_THEME_CANDIDATES
        };
        if number < choosy {
            &self.preferred
        } else {
            &self.all
        }
    }

    pub(super) fn allowed_blocks(&self, usual: usize) -> usize {
        let squares = (self.request.rows * self.request.cols) as f64;
        (self.request.max_blocked_percent).map_or(usual, |percent| {
            usual.min((percent * squares / 100.0 + 1e-9) as usize)
        })
    }

    pub(super) fn fill(
        &self,
        grid: Grid,
        number: u64,
        random: &mut Random,
        stop: Stop,
    ) -> Result<FilledCandidate<'_>, FillFailure> {
        const STEPS_PER_SQUARE: u64 = 40_000;
        let upper_half = (self.upper_half.as_ref()).filter(|_| number < CHOOSY_THEME_CANDIDATES);
        let tables = upper_half.unwrap_or(self.tables);
        let mut entry_grid = EntryGrid::new(tables, &grid)?;
        // A British lattice is easy to fill, so it can choose more randomly.
        let noise = match self.request.style {
            SymmetricStyle::American => 4.0,
            SymmetricStyle::British => 200.0,
        };
        let settings = FillSettings {
            seed: random.next_u64(),
            threads: 1,
            noise,
            max_steps: STEPS_PER_SQUARE * grid.squares().len() as u64 * (16 + number) / 16,
            stop,
        };
        // Patterns that hold a theme are scarce, so each gets all the words of its tables.
        let min_grade = match self.theme.is_empty() {
            true => min_grade(tables, self.request, number),
            false => 0,
        };
        entry_grid.fill(min_grade, settings)?;
        Ok((grid, entry_grid))
    }

    pub fn finish(&self, (mut grid, mut entry_grid): FilledCandidate, stop: Stop) -> Grid {
        const POLISH_STEPS_PER_ENTRY: u64 = 300_000;
        // Polishing a British grid would give every puzzle the same few common words.
        if self.request.style == SymmetricStyle::American {
            entry_grid.polish(POLISH_STEPS_PER_ENTRY, self.request.seed, stop);
        }
        entry_grid.write(&mut grid);
        grid
    }
}

/// The lowest grade of word that the candidate with this number may use.
fn min_grade(tables: &WordTables, request: &SymmetricRequest, number: u64) -> usize {
    tables.min_grade_with(request.first_words * (32 + number) / 32)
}

pub(super) fn to_grid(blocks: &Blocks, fixed: &FixedSquares) -> Result<Grid, CandidateFailure> {
    let mut grid = Grid::new(blocks.rows, blocks.cols).map_err(|_| CandidateFailure::Pattern)?;
    for at in grid.positions() {
        grid[at] = match blocks.is_light(at) {
            true => Square::light(fixed.letter(at).unwrap_or("")),
            false => Square::block(),
        };
    }
    Ok(grid)
}
