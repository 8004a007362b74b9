//! The choices that shape a page.

/// Makes `PageOptions` and `PageOption::ALL` from the rows of the table.
macro_rules! page_options {
    ($($field:ident: $type:ty = $parse:expr, $row:expr;)*) => {
        use super::{Paper, values::*};
        use crate::{document::Size, error::Result, puzzle::{Picture, Puzzle}};
        use std::sync::Arc;

        /// The choices that [`typeset`](crate::typeset()) follows. Lengths are in points.
        ///
        /// ```
        /// use gridpress::{Layout, PageOptions, Paper, Solution};
        ///
        /// let options = PageOptions::new()
        ///     .with_layout(Layout::Newspaper)
        ///     .with_paper(Paper::A4)
        ///     .with_solution(Solution::None);
        /// assert_eq!(options.paper(), Paper::A4);
        /// ```
        #[derive(Debug, Clone, Default, PartialEq)]
        pub struct PageOptions {
            $(pub(crate) $field: $type,)*
            /// What takes the place of the usual words on how to solve each of `INSTRUCTIONS`.
            pub(crate) instructions: [Option<String>; 5],
            /// What a printer can't reach: the width at each side, and the height at the top and bottom.
            pub(crate) unprintable: Size,
        }

        impl PageOption {
            /// The table.
            pub const ALL: &[Self] = &[$($row),*];
        }

        /// For each row, what sets its field from text, or with none to its default.
        pub(super) const SETTERS: &[fn(&mut PageOptions, Option<&str>) -> Result<()>] = &[$(
            |options, text| {
                options.$field = match text {
                    Some(text) => $parse(text)?.into(),
                    None => Default::default(),
                };
                Ok(())
            }
        ),*];
    };
}

mod anonymous;
mod paper;
mod setters;
mod table;
pub(crate) mod values;

use std::borrow::Cow;

pub use paper::{Paper, parse_length};
pub use table::{PageOption, PageOptions, ValueKind};

use crate::choices::{Layout, Numbering, Solution};
use crate::document::{Document, Rect, Size};
use crate::error::{Error, Result, Warning, excerpt, one_of};
use crate::puzzle::{Puzzle, StyledText, Variety};

/// The keys that replace the words on how to solve each kind of variety puzzle, in the order of `Variety::number`.
pub const INSTRUCTIONS: [&str; 5] = [
    "words.acrostic",
    "words.arrowword",
    "words.codeword",
    "words.rows-garden",
    "words.spiral",
];

impl PageOptions {
    /// US Letter, with a solution page, in the layout that suits the puzzle: classic for an
    /// archive, worksheet for a criss-cross, and otherwise newspaper.
    pub fn new() -> Self {
        Self::default()
    }

    /// Sets an option by the name of its flag, from text as it would be typed after that flag. A
    /// switch takes `true` or `false`.
    ///
    /// ```
    /// let mut options = gridpress::PageOptions::new();
    /// options.set("paper", "a4")?;
    /// options.set("landscape", "true")?;
    /// assert_eq!(options.paper(), gridpress::Paper::A4.landscape());
    /// # Ok::<(), gridpress::Error>(())
    /// ```
    ///
    /// # Errors
    /// If there is no such option, or it doesn't take that value. The options are then unchanged.
    pub fn set(&mut self, name: &str, value: &str) -> Result<()> {
        match INSTRUCTIONS.iter().position(|&key| key == name) {
            Some(kind) => values::lines(value).map(|text| self.instructions[kind] = Some(text)),
            None => table::SETTERS[row_of(name)?](self, Some(value)),
        }
    }

    /// Gives an option its default again.
    ///
    /// # Errors
    /// If there is no such option.
    pub fn reset(&mut self, name: &str) -> Result<()> {
        table::SETTERS[row_of(name)?](self, None)
    }

    /// The paper.
    pub fn paper(&self) -> Paper {
        let paper = self.paper.unwrap_or_default();
        match self.landscape {
            true => paper.landscape(),
            false => paper,
        }
    }

    /// Where the solution is printed.
    pub fn solution(&self) -> Solution {
        self.solution
    }

    /// The language that takes the place of a puzzle's own, if one was set.
    pub fn language(&self) -> Option<&str> {
        self.language.as_deref()
    }

    /// Whether the grid drops its accents.
    pub fn has_plain_letters(&self) -> bool {
        self.has_plain_letters
    }

    /// The title that takes the place of a puzzle's own, if one was set.
    pub fn title(&self) -> Option<&str> {
        self.title.as_deref()
    }

    /// The puzzle as the pages would show it, to write as a file or as text: with the title, author,
    /// picture and numbering that were set, and anonymous if that was asked for.
    pub fn applied_to(&self, puzzle: &Puzzle) -> Puzzle {
        let edited = self.edited(puzzle);
        let (puzzle, is_named) = self.anonymized(&edited);
        let mut puzzle = puzzle.into_owned();
        puzzle.warnings.extend(is_named);
        puzzle
    }

    /// The puzzle with the title, author, picture and numbering that were set.
    pub(crate) fn edited<'a>(&self, puzzle: &'a Puzzle) -> Cow<'a, Puzzle> {
        let mut puzzle = Cow::Borrowed(puzzle);
        if self.numbering != Numbering::Auto {
            puzzle = Cow::Owned(puzzle.into_owned().with_numbering(self.numbering));
        }
        if let Some(title) = &self.title {
            puzzle.to_mut().details.title = title.as_str().into();
        }
        if let Some(author) = &self.author {
            puzzle.to_mut().details.author = author.as_str().into();
        }
        if self.has_plain_letters {
            puzzle.to_mut().drop_accents();
        }
        if self.language.is_some() {
            puzzle.to_mut().details.language = self.language.clone();
        }
        if let Some(picture) = &self.picture {
            puzzle.to_mut().details.picture = Some(picture.clone());
        }
        puzzle
    }

    /// A puzzle's own note, or else how its kind is solved.
    pub(crate) fn notes_for(&self, puzzle: &Puzzle) -> StyledText {
        let instructions = Variety::of(puzzle)
            .filter(|_| puzzle.notes().is_empty())
            .and_then(|kind| {
                self.instructions[kind.number()]
                    .as_deref()
                    .or(kind.instructions(puzzle.language()))
            });
        instructions.map_or_else(|| puzzle.details.notes.clone(), StyledText::from)
    }

    /// Whether the squares or the columns are not the layout's to choose.
    pub(crate) fn has_fixed_measures(&self) -> bool {
        self.square_size.is_some() || self.columns.is_some()
    }

    /// The family of titles and headings, if one was asked for.
    pub(crate) fn heading_font(&self) -> Option<&str> {
        self.heading_font.as_deref().or(self.clue_font.as_deref())
    }

    /// For printing pages that are already made, on the paper of the first.
    pub(crate) fn for_document(document: &Document) -> Result<Self> {
        let first = document.pages.first();
        let first = first.ok_or_else(|| Error::usage("the document has no pages"))?;
        Ok(Self::new().with_paper(Paper(first.size)))
    }

    pub(crate) fn layout_for(&self, puzzle: &Puzzle) -> Layout {
        self.layout.unwrap_or(match &puzzle.details {
            // Its measures are fixed, so it would shrink past reading.
            details
                if details.is_from_archive && !self.is_boxed() && !self.has_fixed_measures() =>
            {
                Layout::Classic
            }
            details if details.is_worksheet => Layout::Worksheet,
            _ if Variety::of(puzzle).is_some() => Layout::Variety,
            _ => Layout::Newspaper,
        })
    }

    pub(crate) fn per_page(&self) -> usize {
        self.per_page.unwrap_or(1).max(1)
    }

    /// Whether each puzzle must keep to one rectangle.
    pub(crate) fn is_boxed(&self) -> bool {
        self.one_page || self.per_page() > 1 || self.previous.is_some()
    }

    /// Whether a page may hold parts of several puzzles, which then belong in one file.
    pub fn shares_pages(&self) -> bool {
        self.per_page() > 1
            || self.previous.is_some()
            || matches!(self.solution, Solution::End | Solution::Previous)
    }

    /// The part of the paper inside the margins, and inside the printer's own.
    pub(crate) fn area(&self, usual_margin: f64) -> Result<Rect> {
        let margin = self.margin.unwrap_or(usual_margin);
        let [x, y] = [self.unprintable.width, self.unprintable.height].map(|edge| edge.max(margin));
        let (width, height) = (
            self.paper().width() - 2.0 * x,
            self.paper().height() - 2.0 * y,
        );
        if margin >= 0.0 && width.min(height) >= 36.0 {
            return Ok(Rect::new(x, y, width, height));
        }
        let paper = self.paper();
        Err(Error::usage(format!(
            "a margin of {margin:.0} pt leaves no room on {paper} paper"
        ))
        .with_hint("choose a smaller margin or larger paper"))
    }

    /// Says so if a printer's own margins take the place of those that were asked for.
    pub(crate) fn widened_margins(&self, usual_margin: f64) -> Option<Warning> {
        let (margin, Size { width, height }) =
            (self.margin.unwrap_or(usual_margin), self.unprintable);
        let [sides, ends] = [width, height].map(|edge| (edge.max(margin) * 10.0).round() / 10.0);
        (width.max(height) > margin + 0.05).then(|| {
            Warning::new(format!(
                "the printer can't print so near the edge, so the margins are widened to {sides} pt \
                 at the sides and {ends} pt at the top and bottom"
            ))
        })
    }

    /// Refuses the values that suit no puzzle, so that a program can fail before any slow work.
    ///
    /// # Errors
    /// If a number is out of range, or the margin leaves no room on the paper.
    pub fn check(&self) -> Result<()> {
        self.check_numbers().and_then(|()| self.area(0.0).map(drop))
    }

    /// The typed setters can't fail, so their numbers are checked here.
    pub(crate) fn check_numbers(&self) -> Result<()> {
        if let Some(count) = self.per_page {
            values::per_page(&count.to_string())?;
        }
        if let Some(size) = self.clue_size {
            values::clue_size(&size.to_string())?;
        }
        match self.margin {
            Some(margin) if !(0.0..).contains(&margin) => Err(Error::usage(format!(
                "the margin is {margin}, but must be 0 pt or more"
            ))),
            _ => Ok(()),
        }
    }
}

fn row_of(name: &str) -> Result<usize> {
    let names = || PageOption::ALL.iter().map(|option| option.name);
    names().position(|known| known == name).ok_or_else(|| {
        Error::usage(format!("{} is not a page option", excerpt(name)))
            .with_hint(format!("use {}", one_of(&Vec::from_iter(names()))))
    })
}
