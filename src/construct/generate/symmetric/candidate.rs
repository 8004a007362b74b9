//! Builds one candidate: it places the theme, makes a pattern around it and searches briefly for a
//! fill.

use super::blocks::Blocks;
use super::fillability::ListStatistics;
use super::theme::{FixedSquares, Theme};
use super::{SymmetricRequest, SymmetricStyle, american, british};
use crate::construct::fill::{EntryGrid, FillFailure, FillSettings, GRADES, Stop, WordTables};
use crate::construct::search::random::Random;
use crate::puzzle::{Grid, Square};

/// This many candidates aim for long entries, and for a pattern that suits the preferred words.
const AMBITIOUS_CANDIDATES: u64 = 96;
/// With a theme, this many candidates keep to the better half of the grades.
const CHOOSY_THEME_CANDIDATES: u64 = 48;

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
    /// How many candidates to try while none gets further than this.
    pub fn most_candidates(self) -> u64 {
        match self {
            Self::Theme | Self::Pattern => 128,
            Self::Fill => 384,
            Self::Time => u64::MAX,
        }
    }
}

pub(super) struct CandidateBuilder<'a> {
    request: &'a SymmetricRequest<'a>,
    theme: Theme,
    tables: &'a WordTables,
    /// With a theme, the words that the first candidates use. Without this, an entry that crosses
    /// the theme could be any word, and the first pattern with any fill at all would win.
    upper_half: Option<WordTables>,
    /// Of the words that the first candidates use.
    preferred: ListStatistics,
    all: ListStatistics,
}

/// A pattern with its theme, and the fill for it.
pub(super) type FilledCandidate<'a> = (Grid, EntryGrid<'a>);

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
            tables,
            upper_half: has_theme.then(|| tables.of_part(&preferred)),
            preferred: ListStatistics::new(&preferred, longest),
            all: ListStatistics::new(&tables.words, longest),
        })
    }

    /// Builds the candidate with this number. Later ones get more words and more steps.
    pub fn candidate(
        &self,
        number: u64,
        stop: Stop,
    ) -> Result<FilledCandidate<'_>, CandidateFailure> {
        const STEPS_PER_SQUARE: u64 = 40_000;
        let mut random = Random::stream(self.request.seed, number);
        let grid = self.pattern(number, &mut random)?;
        let upper_half = (self.upper_half.as_ref()).filter(|_| number < CHOOSY_THEME_CANDIDATES);
        let tables = upper_half.unwrap_or(self.tables);
        let mut entry_grid = EntryGrid::new(tables, &grid).map_err(|_| CandidateFailure::Fill)?;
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
        match entry_grid.fill(min_grade, settings) {
            Ok(()) => Ok((grid, entry_grid)),
            Err(FillFailure::GaveUp(_)) => Err(CandidateFailure::Time),
            Err(_) => Err(CandidateFailure::Fill),
        }
    }

    fn pattern(&self, number: u64, random: &mut Random) -> Result<Grid, CandidateFailure> {
        let SymmetricRequest {
            rows,
            cols,
            style,
            difficulty,
            ..
        } = *self.request;
        // A theme leaves little room for other aims, and a short list may not allow them.
        let is_ambitious = self.theme.is_empty() && number < AMBITIOUS_CANDIDATES;
        let statistics = if is_ambitious || number < CHOOSY_THEME_CANDIDATES {
            &self.preferred
        } else {
            &self.all
        };
        let allowed = |usual: usize| match self.request.max_blocked_percent {
            Some(percent) => usual.min((percent * (rows * cols) as f64 / 100.0 + 1e-9) as usize),
            None => usual,
        };
        let (fixed, blocks) = match style {
            SymmetricStyle::American => {
                let limits = american::PatternLimits {
                    most_blocks: allowed(american::most_blocks(rows, cols)),
                    most_words: american::most_words(rows, cols, difficulty),
                    fewest_long_entries: match is_ambitious {
                        true => american::fewest_long_entries(rows, cols, statistics),
                        false => 0,
                    },
                };
                let fixed = self
                    .theme
                    .place(&Blocks::open(rows, cols), american::can_hold, random)
                    .ok_or(CandidateFailure::Theme)?;
                let blocks = american::pattern(statistics, &fixed, limits, random);
                (fixed, blocks)
            }
            SymmetricStyle::British => {
                let lattice = british::lattice(rows, cols, random);
                let fixed = self
                    .theme
                    .place(&lattice, british::can_hold, random)
                    .ok_or(CandidateFailure::Theme)?;
                let blocks = british::pattern(
                    statistics,
                    &fixed,
                    &lattice,
                    allowed(rows * cols / 2),
                    difficulty,
                    random,
                );
                (fixed, blocks)
            }
        };
        to_grid(&blocks.ok_or(CandidateFailure::Pattern)?, &fixed)
            .map_err(|_| CandidateFailure::Pattern)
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

fn to_grid(blocks: &Blocks, fixed: &FixedSquares) -> crate::error::Result<Grid> {
    let mut grid = Grid::new(blocks.rows, blocks.cols)?;
    for at in grid.positions() {
        grid[at] = match blocks.is_light(at) {
            true => Square::light(fixed.letter(at).unwrap_or("")),
            false => Square::block(),
        };
    }
    Ok(grid)
}
