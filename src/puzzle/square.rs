//! One square of a grid.

use std::borrow::Cow;

use super::text::{capitals, clean_label};
use super::{Color, Picture};

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(crate) enum SquareKind {
    #[default]
    Light,
    Block,
    Void,
}

/// Where a small mark stands in a square.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Corner {
    /// Where the number stands.
    TopLeft,
    /// Beside the number.
    TopRight,
    /// Below the number.
    BottomLeft,
    /// Opposite the number.
    BottomRight,
}

/// A square: a light that takes an answer, a block, or a void where the grid has no square.
///
/// The default is a light whose answer is unknown.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Square {
    pub(crate) kind: SquareKind,
    /// In capitals; several letters in a rebus. A block's shows only in the solution.
    pub(crate) answer: Option<String>,
    /// Printed in the unsolved grid.
    pub(crate) given: Option<String>,
    /// Usually the clue number.
    pub(crate) label: Option<String>,
    pub(crate) circled: bool,
    /// The background of a light, or the ink of a block.
    pub(crate) color: Option<Color>,
    pub(crate) text_color: Option<Color>,
    /// Of an outline just inside the square.
    pub(crate) border_color: Option<Color>,
    /// Of the bars on its sides.
    pub(crate) bar_color: Option<Color>,
    /// A square whose circle, colours, marks and picture this one gains in the solution.
    pub(crate) solution_look: Option<Box<Square>>,
    pub(crate) marks: Vec<(Corner, String)>,
    pub(crate) picture: Option<Picture>,
    /// How many more rows and columns the picture covers.
    pub(crate) picture_reach: (u8, u8),
    /// What a solver had entered when the file was saved, in capitals.
    pub(crate) saved: Option<String>,
    /// The saved letter was entered as a guess.
    pub(crate) is_pencilled: bool,
    /// The saved letter was revealed to the solver.
    pub(crate) is_revealed: bool,
}

impl Square {
    /// A light with its answer: one letter, several for a rebus, or `""` if it is unknown.
    pub fn light(answer: &str) -> Self {
        Self {
            answer: clean_label(answer).map(|text| capitals(&text)),
            ..Self::default()
        }
    }

    /// A dark square.
    pub fn block() -> Self {
        Self {
            kind: SquareKind::Block,
            ..Self::default()
        }
    }

    /// A place where a shaped grid has no square.
    pub fn void() -> Self {
        Self {
            kind: SquareKind::Void,
            ..Self::default()
        }
    }

    /// Sets the answer. That of a block or a void shows only in the solution.
    #[must_use]
    pub fn with_answer(mut self, answer: &str) -> Self {
        self.answer = Self::light(answer).answer;
        self
    }

    /// Sets the label. A grid in which any square has one is not numbered automatically.
    #[must_use]
    pub fn with_label(mut self, label: &str) -> Self {
        self.label = clean_label(label);
        self
    }

    /// Sets text that is printed in the unsolved grid.
    #[must_use]
    pub fn with_given(mut self, given: &str) -> Self {
        self.given = clean_label(given);
        self
    }

    /// Sets whether the square has a circle.
    #[must_use]
    pub fn with_circle(mut self, circled: bool) -> Self {
        self.circled = circled;
        self
    }

    /// Shades the square.
    #[must_use]
    pub fn with_color(mut self, color: Color) -> Self {
        self.color = Some(color);
        self
    }

    /// Sets the colour of its label and letters.
    #[must_use]
    pub fn with_text_color(mut self, color: Color) -> Self {
        self.text_color = Some(color);
        self
    }

    /// Gives the square an outline of its own.
    #[must_use]
    pub fn with_border_color(mut self, color: Color) -> Self {
        self.border_color = Some(color);
        self
    }

    /// Sets the colour of the bars on its sides.
    #[must_use]
    pub fn with_bar_color(mut self, color: Color) -> Self {
        self.bar_color = Some(color);
        self
    }

    /// Gives it the circle, colours, corner marks and picture of `look`, in the solution only.
    #[must_use]
    pub fn with_solution_look(mut self, look: Self) -> Self {
        self.solution_look = Some(Box::new(Self {
            solution_look: None,
            ..look
        }));
        self
    }

    pub(crate) fn solution_look_mut(&mut self) -> &mut Self {
        self.solution_look.get_or_insert_default()
    }

    /// The square as the solution shows it.
    pub(crate) fn solved(&self) -> Cow<'_, Self> {
        let Some(look) = &self.solution_look else {
            return Cow::Borrowed(self);
        };
        let square = Self {
            circled: self.circled || look.circled,
            color: look.color.or(self.color),
            text_color: look.text_color.or(self.text_color),
            border_color: look.border_color.or(self.border_color),
            bar_color: look.bar_color.or(self.bar_color),
            picture: look.picture.clone().or(self.picture.clone()),
            solution_look: None,
            ..self.clone()
        };
        Cow::Owned(look.corner_marks().fold(square, |square, (corner, mark)| {
            square.with_corner_mark(corner, mark)
        }))
    }

    /// Puts small text in a corner, in place of any that is there. `""` takes it away.
    #[must_use]
    pub fn with_corner_mark(mut self, corner: Corner, mark: &str) -> Self {
        self.marks.retain(|(other, _)| *other != corner);
        self.marks
            .extend(clean_label(mark).map(|mark| (corner, mark)));
        self
    }

    /// Fills the square with a picture.
    #[must_use]
    pub fn with_picture(mut self, picture: Picture) -> Self {
        self.picture = Some(picture);
        self
    }

    /// Spreads its picture over this many rows and columns, from this square down and onward.
    #[must_use]
    pub fn with_picture_span(mut self, rows: usize, cols: usize) -> Self {
        let reach = |count: usize| u8::try_from(count.saturating_sub(1)).unwrap_or(u8::MAX);
        self.picture_reach = (reach(rows), reach(cols));
        self
    }

    /// Sets what a solver has entered, and whether in pencil. `""` takes it away.
    #[must_use]
    pub fn with_saved(mut self, letters: &str, is_pencilled: bool) -> Self {
        self.save(letters, is_pencilled);
        self
    }

    pub(crate) fn save(&mut self, letters: &str, is_pencilled: bool) {
        self.saved = clean_label(letters).map(|text| capitals(&text));
        self.is_pencilled = is_pencilled && self.saved.is_some();
        self.is_revealed = false;
    }

    /// Sets whether the saved letter was revealed to the solver.
    #[must_use]
    pub fn with_revealed(mut self, is_revealed: bool) -> Self {
        self.set_revealed(is_revealed);
        self
    }

    pub(crate) fn set_revealed(&mut self, is_revealed: bool) {
        self.is_revealed = is_revealed && self.saved.is_some();
    }

    /// Whether the saved letter was revealed to the solver.
    pub fn is_revealed(&self) -> bool {
        self.is_revealed
    }

    /// Whether the square takes an answer.
    pub fn is_light(&self) -> bool {
        self.kind == SquareKind::Light
    }

    /// Whether the square is dark.
    pub fn is_block(&self) -> bool {
        self.kind == SquareKind::Block
    }

    /// Whether the grid has no square here.
    pub fn is_void(&self) -> bool {
        self.kind == SquareKind::Void
    }

    /// The answer in capitals, if it is known.
    pub fn answer(&self) -> Option<&str> {
        self.answer.as_deref()
    }

    /// The clue number or other label.
    pub fn label(&self) -> Option<&str> {
        self.label.as_deref()
    }

    /// The text printed in the unsolved grid.
    pub fn given(&self) -> Option<&str> {
        self.given.as_deref()
    }

    /// Whether the square has a circle.
    pub fn is_circled(&self) -> bool {
        self.circled
    }

    /// The square's shading.
    pub fn color(&self) -> Option<Color> {
        self.color
    }

    /// The colour of its label and letters.
    pub fn text_color(&self) -> Option<Color> {
        self.text_color
    }

    /// The colour of its own outline.
    pub fn border_color(&self) -> Option<Color> {
        self.border_color
    }

    /// The colour of the bars on its sides.
    pub fn bar_color(&self) -> Option<Color> {
        self.bar_color
    }

    /// A square whose circle, colours, corner marks and picture this one gains in the solution.
    pub fn solution_look(&self) -> Option<&Self> {
        self.solution_look.as_deref()
    }

    /// The small texts in its corners.
    pub fn corner_marks(&self) -> impl Iterator<Item = (Corner, &str)> {
        self.marks.iter().map(|(corner, mark)| (*corner, &**mark))
    }

    /// The picture that fills it.
    pub fn picture(&self) -> Option<&Picture> {
        self.picture.as_ref()
    }

    /// The rows and columns that its picture covers.
    pub fn picture_span(&self) -> (usize, usize) {
        let (rows, cols) = self.picture_reach;
        (usize::from(rows) + 1, usize::from(cols) + 1)
    }

    /// What a solver had entered when the file was saved.
    pub fn saved(&self) -> Option<&str> {
        self.saved.as_deref()
    }

    /// Whether the saved letter was entered as a guess.
    pub fn is_pencilled(&self) -> bool {
        self.is_pencilled
    }
}
