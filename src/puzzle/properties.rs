//! Reading and setting what a puzzle carries besides its grid and clues.

use super::{Puzzle, PuzzleBuilder, StyledText, clean_label};

/// One of the texts around a puzzle.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum TextField {
    /// The title.
    Title,
    /// The byline.
    Author,
    /// The copyright line.
    Copyright,
    /// The note for the solver.
    Notes,
    /// The editor, who is carried from file to file but not printed.
    Editor,
    /// The publisher, likewise.
    Publisher,
}

/// Something that is true or false of a whole puzzle.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum PuzzleFlag {
    /// The solver gets an empty lattice and works out the blocks and numbers.
    Diagramless,
    /// Column 0 is drawn at the right, so across words read from right to left.
    RightToLeft,
    /// The answers only stand in for a solution that was withheld.
    PlaceholderAnswers,
    /// It is a teacher's criss-cross, whose blocks are bare paper.
    Worksheet,
    /// It came from an archive, so it prints in the classic layout unless another is asked for.
    FromArchive,
}

impl Puzzle {
    /// A builder that holds all of this puzzle, and builds an equal one.
    ///
    /// The labels and the squares of each clue stay as they are, so it refuses a change that moves a word.
    /// A [`Draft`](crate::Draft) takes those.
    pub fn to_builder(&self) -> PuzzleBuilder {
        let mut builder = PuzzleBuilder::from_grid(self.grid.clone()).without_numbering();
        builder.groups.clone_from(&self.groups);
        builder.details.clone_from(&self.details);
        builder.warnings.clone_from(&self.warnings);
        builder.inherited = Some(super::consistency::contradictions(self, true));
        builder
    }

    /// One of the texts around the puzzle, with its styles. It may be empty.
    pub fn text(&self, field: TextField) -> &StyledText {
        let details = &self.details;
        match field {
            TextField::Title => &details.title,
            TextField::Author => &details.author,
            TextField::Copyright => &details.copyright,
            TextField::Notes => &details.notes,
            TextField::Editor => &details.editor,
            TextField::Publisher => &details.publisher,
        }
    }

    /// Whether `flag` is true of the puzzle.
    pub fn has_flag(&self, flag: PuzzleFlag) -> bool {
        let details = &self.details;
        match flag {
            PuzzleFlag::Diagramless => details.diagramless,
            PuzzleFlag::RightToLeft => details.right_to_left,
            PuzzleFlag::PlaceholderAnswers => details.dummy_answers,
            PuzzleFlag::Worksheet => details.is_worksheet,
            PuzzleFlag::FromArchive => details.is_from_archive,
        }
    }

    /// The date of publication, as `2024-12-31`.
    pub fn date(&self) -> Option<String> {
        self.details.date.map(|date| date.to_string())
    }

    /// The language, as a BCP 47 tag such as `he`.
    pub fn language(&self) -> Option<&str> {
        self.details.language.as_deref()
    }
}

impl PuzzleBuilder {
    /// Sets one of the texts around the puzzle, with its styles.
    #[must_use]
    pub fn with_text(mut self, field: TextField, text: StyledText) -> Self {
        *self.details.text_mut(field) = text;
        self
    }

    /// Sets whether `flag` is true of the puzzle.
    #[must_use]
    pub fn with_flag(mut self, flag: PuzzleFlag, is_set: bool) -> Self {
        let details = &mut self.details;
        *match flag {
            PuzzleFlag::Diagramless => &mut details.diagramless,
            PuzzleFlag::RightToLeft => &mut details.right_to_left,
            PuzzleFlag::PlaceholderAnswers => &mut details.dummy_answers,
            PuzzleFlag::Worksheet => &mut details.is_worksheet,
            PuzzleFlag::FromArchive => &mut details.is_from_archive,
        } = is_set;
        self
    }

    /// Sets the date of publication, as `2024-12-31`. `""` takes it away.
    #[must_use]
    pub fn with_date(mut self, date: &str) -> Self {
        self.details.date = date.parse().ok();
        self.bad_date = clean_label(date).filter(|_| self.details.date.is_none());
        self
    }

    /// Sets the language, as a BCP 47 tag such as `he`. `""` takes it away.
    #[must_use]
    pub fn with_language(mut self, tag: &str) -> Self {
        self.details.language = clean_label(tag);
        self
    }
}
