//! What a puzzle carries besides its grid and clues.

use super::{Clue, ClueGroup, Picture, StyledText, TextField};
use crate::error::{Origin, Result};
use crate::limits;

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(crate) struct Details {
    pub title: StyledText,
    pub author: StyledText,
    pub copyright: StyledText,
    /// For the solver, so it always prints.
    pub notes: StyledText,
    /// An acrostic's quotation and its source, which print with the solution.
    pub quotation: StyledText,
    /// Carried from file to file but not printed, like the publisher and the date.
    pub editor: StyledText,
    pub publisher: StyledText,
    pub date: Option<jiff::civil::Date>,
    /// What its file held that is not kept and doesn't bear on solving. Writers warn of it.
    pub left_out: Vec<&'static str>,
    /// Lists of clues that are carried from file to file but not printed.
    pub hidden_groups: Vec<ClueGroup>,
    /// A draft's clues whose words have changed, each labelled with its answer.
    pub set_aside: Vec<Clue>,
    pub other_fields: OtherFields,
    /// The time that a solver had spent when the file was saved.
    pub solving_seconds: u32,
    pub picture: Option<Picture>,
    /// The solver gets an empty lattice and works out the blocks and numbers.
    pub diagramless: bool,
    /// The answers only stand in for a solution that was withheld.
    pub dummy_answers: bool,
    /// Column 0 is drawn at the right, so across words read from right to left.
    pub right_to_left: bool,
    /// A BCP 47 tag such as `he`.
    pub language: Option<String>,
    /// An archive is numbered by hand, and prints in the classic layout unless another is asked for.
    pub is_from_archive: bool,
    /// It is a teacher's criss-cross, whose blocks are bare paper.
    pub is_worksheet: bool,
    pub origin: Origin,
}

/// The fields of an ipuz file that are only carried to the next one. Puzzles are equal whatever they hold.
#[derive(Debug, Clone, Default, Eq)]
pub(crate) struct OtherFields(pub std::sync::Arc<serde_json::Map<String, serde_json::Value>>);

impl PartialEq for OtherFields {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}

impl Details {
    pub fn text_mut(&mut self, field: TextField) -> &mut StyledText {
        match field {
            TextField::Title => &mut self.title,
            TextField::Author => &mut self.author,
            TextField::Copyright => &mut self.copyright,
            TextField::Notes => &mut self.notes,
            TextField::Editor => &mut self.editor,
            TextField::Publisher => &mut self.publisher,
        }
    }

    pub fn leave_out(&mut self, what: &'static str) {
        if !self.left_out.contains(&what) {
            self.left_out.push(what);
        }
    }

    pub(super) fn trimmed(self) -> Self {
        Self {
            title: self.title.trimmed(),
            author: self.author.trimmed(),
            copyright: self.copyright.trimmed(),
            notes: self.notes.trimmed(),
            ..self
        }
    }

    pub fn check(&self) -> Result<()> {
        [
            ("the title", &self.title),
            ("the byline", &self.author),
            ("the copyright", &self.copyright),
            ("the editor", &self.editor),
            ("the publisher", &self.publisher),
            ("the note", &self.notes),
        ]
        .into_iter()
        .try_for_each(|(what, text)| limits::check_length(what, text.as_str(), limits::NOTE_CHARS))
    }
}
