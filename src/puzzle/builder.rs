//! Putting a puzzle together: checking its limits, numbering it and linking its clues.

use super::{Clue, ClueGroup, Details, Grid, Picture, Puzzle, Side, Square, labels, numbering};
use crate::choices::Numbering;
use crate::error::{Error, Result, Warning, excerpt};
use crate::limits;
use crate::puzzle::squares_of;

/// Builds a [`Puzzle`] from its parts.
///
/// ```
/// use gridpress::{Clue, PuzzleBuilder};
///
/// let puzzle = PuzzleBuilder::from_rows(["KID", "#S#"])?
///     .with_title("Two words")
///     .with_clue("Across", Clue::new("1", "Young goat"))
///     .with_clue("Down", Clue::new("2", "Exists"))
///     .build()?;
/// let down = &puzzle.clue_groups()[1].clues()[0];
/// assert_eq!(puzzle.answer(down).as_deref(), Some("IS"));
/// # Ok::<(), gridpress::Error>(())
/// ```
#[derive(Debug, Clone)]
pub struct PuzzleBuilder {
    pub(crate) grid: Grid,
    pub(crate) groups: Vec<ClueGroup>,
    pub(crate) details: Details,
    /// The rule for a grid that has no labels; `None` leaves it without.
    pub(crate) numbering: Option<Numbering>,
    pub(crate) warnings: Vec<Warning>,
    /// The first position given that the grid doesn't have.
    outside: Option<(usize, usize)>,
    /// A date that was given and is none.
    pub(super) bad_date: Option<String>,
    /// The contradictions of the puzzle that it came from, which a file may well have.
    pub(super) inherited: Option<Vec<String>>,
}

impl PuzzleBuilder {
    /// Starts with a grid of lights that have no answers.
    ///
    /// # Errors
    /// If either side is 0 or over 200.
    pub fn new(rows: usize, cols: usize) -> Result<Self> {
        Grid::new(rows, cols).map(Self::from_grid)
    }

    /// Starts from one string for each row. `#` or a space is a block, `.` a light with no
    /// answer, and any other character an answer. Short rows are padded with blocks.
    ///
    /// # Errors
    /// If the grid is empty or over 200 on a side.
    pub fn from_rows(rows: impl IntoIterator<Item = impl AsRef<str>>) -> Result<Self> {
        let square = |letter: &str| match letter {
            "#" | " " => Square::block(),
            "." => Square::default(),
            _ => Square::light(letter),
        };
        let squares = |row: &str| squares_of(row).map(square).collect();
        Grid::from_rows(rows.into_iter().map(|row| squares(row.as_ref())).collect())
            .map(Self::from_grid)
    }

    pub(crate) fn from_grid(grid: Grid) -> Self {
        Self {
            grid,
            groups: Vec::new(),
            details: Details::default(),
            numbering: Some(Numbering::Standard),
            warnings: Vec::new(),
            outside: None,
            bad_date: None,
            inherited: None,
        }
    }

    /// Replaces the square at a row and column, counted from 0.
    #[must_use]
    pub fn with_square(mut self, row: usize, col: usize, square: Square) -> Self {
        if self.holds(row, col) {
            self.grid[(row, col)] = square;
        }
        self
    }

    /// Puts a bar on one side of a square. A word ends at a bar.
    #[must_use]
    pub fn with_bar(mut self, row: usize, col: usize, side: Side) -> Self {
        if self.holds(row, col) {
            self.grid.add_bar((row, col), side);
        }
        self
    }

    fn holds(&mut self, row: usize, col: usize) -> bool {
        let inside = self.grid.get((row, col)).is_some();
        if !inside {
            self.outside.get_or_insert((row, col));
        }
        inside
    }

    /// Adds a clue to the list under `heading`. Under `Across` or `Down`, its label names its word.
    #[must_use]
    pub fn with_clue(mut self, heading: &str, clue: Clue) -> Self {
        self.group(heading).clues.push(clue);
        self
    }

    /// Adds a list of clues after the others.
    #[must_use]
    pub fn with_clue_group(mut self, group: ClueGroup) -> Self {
        self.groups.push(group);
        self
    }

    /// Adds a list of clues that never prints.
    #[must_use]
    pub fn with_hidden_clue_group(mut self, group: ClueGroup) -> Self {
        self.details.hidden_groups.push(group);
        self
    }

    /// Takes away every list of clues, so that changed ones can be added.
    #[must_use]
    pub fn without_clues(mut self) -> Self {
        self.groups.clear();
        self.details.hidden_groups.clear();
        self
    }

    /// The list under `heading`, added after the others if it is new.
    pub(crate) fn group(&mut self, heading: &str) -> &mut ClueGroup {
        let new = ClueGroup::new(heading);
        let known = self.groups.iter().position(|g| g.heading == new.heading);
        let index = known.unwrap_or_else(|| {
            self.groups.push(new);
            self.groups.len() - 1
        });
        &mut self.groups[index]
    }

    /// Sets the title.
    #[must_use]
    pub fn with_title(mut self, title: &str) -> Self {
        self.details.title = title.into();
        self
    }

    /// Sets the byline.
    #[must_use]
    pub fn with_author(mut self, author: &str) -> Self {
        self.details.author = author.into();
        self
    }

    /// Sets the copyright line.
    #[must_use]
    pub fn with_copyright(mut self, copyright: &str) -> Self {
        self.details.copyright = copyright.into();
        self
    }

    /// Sets the note for the solver.
    #[must_use]
    pub fn with_notes(mut self, notes: &str) -> Self {
        self.details.notes = notes.into();
        self
    }

    /// Sets the picture printed beside the puzzle.
    #[must_use]
    pub fn with_picture(mut self, picture: Picture) -> Self {
        self.details.picture = Some(picture);
        self
    }

    /// Sets the rule that numbers a grid without labels. The default is `Standard`.
    #[must_use]
    pub fn with_numbering(mut self, rule: Numbering) -> Self {
        self.numbering = Some(rule);
        self
    }

    /// Leaves a grid that has no labels without them.
    #[must_use]
    pub fn without_numbering(mut self) -> Self {
        self.numbering = None;
        self
    }

    pub(crate) fn warn(&mut self, message: impl Into<String>) {
        self.warnings.push(Warning::new(message));
    }

    /// Warns of something that a file may repeat without end, so only the first few are kept.
    pub(crate) fn warn_once(&mut self, message: impl Into<String>) {
        self.add_warning(Warning::new(message));
    }

    /// The same, for a warning that has a place or a hint.
    pub(crate) fn add_warning(&mut self, warning: Warning) {
        const MOST: usize = 30;
        let warning = match self.warnings.len() {
            ..MOST => warning,
            _ => Warning::new("there are more warnings than are worth listing"),
        };
        if !self.warnings.contains(&warning) {
            self.warnings.push(warning);
        }
    }

    /// Numbers the grid, unless it has labels, and joins each clue to its word.
    ///
    /// # Errors
    /// If a position was outside the grid, the date is none, or the clues or notes are past their limits.
    /// Also if a clue runs through a block, or an across or down one repeats a number, has no word, or
    /// is not where its number is.
    pub fn build(mut self) -> Result<Puzzle> {
        let inherited = self.inherited.take();
        let puzzle = self.build_as_given()?;
        let known = std::collections::HashSet::<_>::from_iter(inherited.iter().flatten());
        let mut found =
            super::consistency::contradictions(&puzzle, inherited.is_some()).into_iter();
        match found.find(|fault| !known.contains(fault)) {
            Some(fault) if inherited.is_some() => {
                Err(Error::input(fault)
                    .with_hint("edit a Draft, in which clues follow their words"))
            }
            Some(fault) => Err(Error::input(fault)),
            None => Ok(puzzle),
        }
    }

    /// The same, but clues may contradict the grid, as a file's do. Its reader warns of that.
    pub(crate) fn build_as_given(mut self) -> Result<Puzzle> {
        self.groups.retain(|group| !group.clues.is_empty());
        self.check()?;
        let unlabelled = self.grid.squares().iter().all(|s| s.label.is_none());
        if let Some(rule) = self.numbering.filter(|_| unlabelled) {
            numbering::number(&mut self.grid, &self.groups, rule);
        }
        super::Spiral::link(&self.grid, &mut self.groups);
        labels::link(&self.grid, &mut self.groups);
        self.check_answers()?;
        Ok(Puzzle {
            grid: self.grid,
            groups: self.groups,
            details: self.details.trimmed(),
            warnings: self.warnings,
        })
    }

    /// Many clues to a word of long rebuses could spell far more than their file holds.
    fn check_answers(&self) -> Result<()> {
        let squares = self
            .groups
            .iter()
            .flat_map(|group| &group.clues)
            .flat_map(Clue::squares);
        let bytes: usize = squares
            .filter_map(|at| self.grid[at].answer())
            .map(str::len)
            .sum();
        match bytes as u64 > limits::FILE_BYTES {
            true => Err(limits::too_large(limits::FILE_BYTES).at("the clues' answers")),
            false => Ok(()),
        }
    }

    fn check(&self) -> Result<()> {
        let groups = || self.groups.iter().chain(&self.details.hidden_groups);
        let clues = || {
            groups()
                .flat_map(|group| &group.clues)
                .chain(&self.details.set_aside)
        };
        let mut squares = clues().flat_map(|clue| clue.squares().chain(clue.block));
        let stray = squares.find(|&at| self.grid.get(at).is_none());
        if let Some(at) = self.outside.or(stray) {
            self.grid
                .check_has(at)
                .map_err(|error| Error::input(error.message()))?;
        }
        if let Some(text) = &self.bad_date {
            return Err(Error::input(format!("{} is not a date", excerpt(text)))
                .with_hint("write it as 2024-12-31"));
        }
        limits::check_clue_count(clues().count())?;
        for clue in clues() {
            limits::check_length("a clue", clue.text(), limits::CLUE_CHARS)?;
            for text in clue.hints.iter().chain([&clue.explanation]) {
                limits::check_length("an explanation", text.as_str(), limits::NOTE_CHARS)?;
            }
        }
        let squares = self
            .grid
            .squares()
            .iter()
            .flat_map(|s| [s].into_iter().chain(s.solution_look()));
        let short_texts = squares
            .flat_map(|s| {
                let marks = s.marks.iter().map(|(_, mark)| mark.as_str());
                marks.chain(
                    [s.answer(), s.given(), s.label(), s.saved()]
                        .into_iter()
                        .flatten(),
                )
            })
            .chain(clues().flat_map(|c| [c.label(), c.enumeration()].into_iter().flatten()))
            .chain(groups().map(ClueGroup::heading));
        for text in short_texts {
            limits::check_length("a label or answer", text, limits::CLUE_CHARS)?;
        }
        self.details.check()
    }
}
