//! What a format can't hold, as warnings.

use crate::choices::Format;
use crate::error::Warning;
use crate::puzzle::{Color, Corner, Puzzle, Square, StyledText};

/// Something that a puzzle may have and a format may lack.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Feature {
    Title,
    Byline,
    Copyright,
    Notes,
    Editor,
    Publisher,
    Date,
    Picture,
    Styles,
    Headings,
    Explanations,
    Hints,
    SavedLetters,
    SolvingTime,
    SetAsideClues,
    Circles,
    Shading,
    TextColors,
    Borders,
    SolutionLooks,
    LettersInBlocks,
    Highlights,
    HiddenLists,
    Bars,
    Voids,
    Givens,
    Marks,
    /// Marks in any corner but the top right.
    OtherMarks,
    SquarePictures,
    Diagramless,
    RightToLeft,
    Language,
    Worksheet,
}

impl Feature {
    /// What no format but ipuz holds.
    pub const ONLY_IN_IPUZ: [Self; 5] = [
        Self::SetAsideClues,
        Self::Borders,
        Self::SolutionLooks,
        Self::Highlights,
        Self::HiddenLists,
    ];

    /// Its name, if the puzzle has it.
    fn name_in(self, puzzle: &Puzzle) -> Option<&'static str> {
        let details = &puzzle.details;
        let any = |has: fn(&Square) -> bool| puzzle.grid.squares().iter().any(has);
        let (name, present) = match self {
            Self::Title => ("the title", !details.title.is_empty()),
            Self::Byline => ("the byline", !details.author.is_empty()),
            Self::Copyright => ("the copyright", !details.copyright.is_empty()),
            Self::Notes => ("the notes", !details.notes.is_empty()),
            Self::Editor => ("the editor", !details.editor.is_empty()),
            Self::Publisher => ("the publisher", !details.publisher.is_empty()),
            Self::Date => ("the date", details.date.is_some()),
            Self::Picture => ("the picture", details.picture.is_some()),
            Self::Styles => ("italics, bold and other styles", has_styles(puzzle)),
            Self::Headings => (
                "headings other than Across and Down",
                has_own_headings(puzzle),
            ),
            Self::Explanations => (
                "the clues' explanations",
                puzzle.clues().any(|clue| !clue.explanation.is_empty()),
            ),
            Self::Hints => (
                "the clues' hints",
                puzzle.clues().any(|clue| !clue.hints.is_empty()),
            ),
            Self::SavedLetters => ("a solver's saved letters", any(|s| s.saved.is_some())),
            Self::SolvingTime => ("a solver's time", details.solving_seconds > 0),
            Self::SetAsideClues => (
                "the clues that are set aside",
                !details.set_aside.is_empty(),
            ),
            Self::Circles => ("circles", any(Square::is_circled)),
            Self::Shading => ("shading and colours", any(is_shaded)),
            Self::TextColors => ("coloured letters", any(|s| s.text_color.is_some())),
            Self::Borders => (
                "coloured borders and bars",
                any(|s| s.border_color.or(s.bar_color).is_some()),
            ),
            Self::SolutionLooks => (
                "styles that only the solution has",
                any(|s| s.solution_look.is_some()),
            ),
            Self::LettersInBlocks => (
                "letters in blocks",
                any(|s| !s.is_light() && s.answer.is_some()),
            ),
            Self::Highlights => (
                "highlighted clues",
                puzzle.clues().any(|clue| clue.is_highlighted),
            ),
            Self::HiddenLists => ("hidden lists of clues", !details.hidden_groups.is_empty()),
            Self::Bars => ("bars", puzzle.grid.has_bars()),
            Self::Voids => ("void squares", any(Square::is_void)),
            Self::Givens => ("given letters", any(|s| s.given.is_some())),
            Self::Marks => ("corner marks", any(|s| !s.marks.is_empty())),
            Self::OtherMarks => (
                "corner marks except at the top right",
                any(|s| {
                    s.marks
                        .iter()
                        .any(|(corner, _)| *corner != Corner::TopRight)
                }),
            ),
            Self::SquarePictures => ("pictures in squares", any(|s| s.picture.is_some())),
            Self::Diagramless => ("a diagramless grid", details.diagramless),
            Self::RightToLeft => ("a right-to-left grid", details.right_to_left),
            Self::Language => ("the language", details.language.is_some()),
            Self::Worksheet => ("the worksheet layout", details.is_worksheet),
        };
        present.then_some(name)
    }

    /// What a person gets instead.
    fn outcome(self) -> &'static str {
        match self {
            Self::Bars => "the words on either side of a bar run together",
            Self::Voids => "they become blocks",
            Self::Diagramless => "its blocks and numbers will show",
            Self::RightToLeft => "it will read from left to right",
            _ => "",
        }
    }
}

pub(super) fn is_shaded(square: &Square) -> bool {
    let plain = if square.is_block() {
        Color::BLACK
    } else {
        Color::WHITE
    };
    square.color.is_some_and(|color| color != plain)
}

fn has_styles(puzzle: &Puzzle) -> bool {
    let details = &puzzle.details;
    let around = [
        &details.title,
        &details.author,
        &details.copyright,
        &details.notes,
    ];
    let mut texts = puzzle.clues().map(|clue| &clue.text).chain(around);
    !texts.all(StyledText::is_plain)
}

fn has_own_headings(puzzle: &Puzzle) -> bool {
    let mut groups = puzzle.groups.iter();
    groups.any(|g| {
        g.direction
            .is_some_and(|way| !way.name().eq_ignore_ascii_case(&g.heading))
    })
}

/// The warnings of one conversion.
pub(super) struct Losses {
    format: Format,
    pub warnings: Vec<Warning>,
}

impl Losses {
    pub fn new(format: Format) -> Self {
        Self {
            format,
            warnings: Vec::new(),
        }
    }

    /// Warns of each of `features` that the puzzle has.
    pub fn lacks(&mut self, puzzle: &Puzzle, features: &[Feature]) {
        for feature in features {
            if let Some(name) = feature.name_in(puzzle) {
                self.add(name, feature.outcome());
            }
        }
    }

    /// Warns, once, that the format can't hold `what`. `outcome` may be empty.
    pub fn add(&mut self, what: &str, outcome: &str) {
        let colon = if outcome.is_empty() { "" } else { ": " };
        let format = self.format.name();
        let warning = Warning::new(format!("{format} can't hold {what}{colon}{outcome}"));
        if !self.warnings.contains(&warning) {
            self.warnings.push(warning);
        }
    }
}
