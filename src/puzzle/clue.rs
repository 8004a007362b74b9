//! Clues and the lists that hold them.

use super::text::clean_label;
use super::{Direction, Picture, Position, StyledText};

/// A clue: its label, its text, and the squares that its answer fills.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Clue {
    /// As printed: `7`, or `7, 12` for a linked clue.
    pub(crate) label: Option<String>,
    pub(crate) text: StyledText,
    /// Why the answer is right. It gives the answer away, so it never prints with the puzzle.
    pub(crate) explanation: StyledText,
    /// For a solver who is stuck. They are carried from file to file, and never print.
    pub(crate) hints: Vec<StyledText>,
    /// It prints in bold, to stand out from the others.
    pub(crate) is_highlighted: bool,
    /// Its answer stays when the grid is filled again.
    pub(crate) is_locked: bool,
    /// Word lengths without their brackets: `6, 4`.
    pub(crate) enumeration: Option<String>,
    /// One list of squares for each part of the answer. The builder fills it in if it is empty.
    pub(crate) words: Vec<Vec<Position>>,
    /// In an acrostic, the labels of its squares in order. The builder sets it.
    pub(crate) keys: Option<String>,
    /// The letters that a space to write in has room for, before its text and after. Only pages have them.
    pub(crate) blanks: [usize; 2],
    /// Printed under the text, or in place of it.
    pub(crate) picture: Option<Picture>,
    /// In an arrowword, the block that it stands in.
    pub(crate) block: Option<Position>,
    /// The line of the file that it came from, for messages.
    pub(crate) line: Option<usize>,
}

impl Clue {
    /// A clue in plain text. An empty label means that it has none.
    pub fn new(label: &str, text: &str) -> Self {
        Self::styled(label, text.into())
    }

    /// A clue with italics, bold or the like.
    pub fn styled(label: &str, text: StyledText) -> Self {
        Self {
            label: clean_label(label),
            text: text.trimmed(),
            ..Self::default()
        }
    }

    /// Sets the word lengths printed after the text, without brackets: `6, 4`.
    #[must_use]
    pub fn with_enumeration(mut self, enumeration: &str) -> Self {
        self.enumeration = clean_label(enumeration);
        self
    }

    /// Sets why the answer is right. This never prints with the puzzle.
    #[must_use]
    pub fn with_explanation(mut self, explanation: StyledText) -> Self {
        self.explanation = explanation.trimmed();
        self
    }

    /// Adds a hint for a solver who is stuck. Hints never print.
    #[must_use]
    pub fn with_hint(mut self, hint: StyledText) -> Self {
        self.hints
            .extend(Some(hint.trimmed()).filter(|hint| !hint.is_empty()));
        self
    }

    /// Adds spaces to write in on paper, before its text and after, each for up to ten letters.
    #[must_use]
    pub fn with_blanks(mut self, before: usize, after: usize) -> Self {
        self.blanks = [before, after].map(|letters| letters.min(10));
        self
    }

    /// The letters that the spaces before and after its text have room for.
    pub fn blanks(&self) -> (usize, usize) {
        self.blanks.into()
    }

    /// Sets whether its answer stays when the grid is filled again, as a theme entry should.
    #[must_use]
    pub fn with_lock(mut self, is_locked: bool) -> Self {
        self.is_locked = is_locked;
        self
    }

    /// Whether its answer stays when the grid is filled again.
    pub fn is_locked(&self) -> bool {
        self.is_locked
    }

    /// Its hints, the gentlest first.
    pub fn hints(&self) -> &[StyledText] {
        &self.hints
    }

    /// Sets whether it prints in bold, to stand out from the others.
    #[must_use]
    pub fn with_highlight(mut self, is_highlighted: bool) -> Self {
        self.is_highlighted = is_highlighted;
        self
    }

    /// Whether it stands out from the others.
    pub fn is_highlighted(&self) -> bool {
        self.is_highlighted
    }

    /// The text, in bold if the clue is highlighted.
    pub(crate) fn marked_text(&self) -> StyledText {
        if !self.is_highlighted {
            return self.text.clone();
        }
        let spans = self.text.spans().into_iter();
        spans.fold(StyledText::default(), |text, (span, style)| {
            text.with_span(span, style.with_bold(true))
        })
    }

    /// Adds a part of the answer, as the row and column of each square. A linked clue has
    /// several. A clue with none takes the words that its label names.
    #[must_use]
    pub fn with_word(mut self, squares: impl IntoIterator<Item = (usize, usize)>) -> Self {
        let word: Vec<Position> = squares.into_iter().collect();
        self.words.extend((!word.is_empty()).then_some(word));
        self
    }

    /// Sets a picture to print under the text, which may then be empty.
    #[must_use]
    pub fn with_picture(mut self, picture: Picture) -> Self {
        self.picture = Some(picture);
        self
    }

    /// Puts the clue in a block beside its first square, which makes the puzzle an arrowword.
    #[must_use]
    pub fn with_block(mut self, row: usize, col: usize) -> Self {
        self.block = Some((row, col));
        self
    }

    /// The picture that is part of the clue.
    pub fn picture(&self) -> Option<&Picture> {
        self.picture.as_ref()
    }

    /// In an arrowword, the row and column of the block that it stands in.
    pub fn block(&self) -> Option<(usize, usize)> {
        self.block
    }

    /// Whether it has neither text nor a picture.
    pub fn is_blank(&self) -> bool {
        self.text.is_empty() && self.picture.is_none()
    }

    /// The text with its styles.
    pub fn styled_text(&self) -> &StyledText {
        &self.text
    }

    /// Why the answer is right. It is empty if the file doesn't say.
    pub fn explanation(&self) -> &StyledText {
        &self.explanation
    }

    /// The squares of each part of the answer.
    pub fn words(&self) -> impl Iterator<Item = &[(usize, usize)]> {
        self.words.iter().map(Vec::as_slice)
    }

    /// The number or other label.
    pub fn label(&self) -> Option<&str> {
        self.label.as_deref()
    }

    /// The text, without its styles or enumeration.
    pub fn text(&self) -> &str {
        self.text.as_str()
    }

    /// The word lengths, without brackets.
    pub fn enumeration(&self) -> Option<&str> {
        self.enumeration.as_deref()
    }

    /// The row and column of each square of the answer, in order, counted from 0.
    pub fn squares(&self) -> impl Iterator<Item = (usize, usize)> {
        self.words.iter().flatten().copied()
    }

    /// The [`printed_text`](Self::printed_text), between any spaces to write in.
    pub(crate) fn text_on_paper(&self) -> StyledText {
        if self.blanks == [0, 0] {
            return self.printed_text();
        }
        let [before, after] = self
            .blanks
            .map(|letters| "_".repeat((3 * letters).div_ceil(2) + usize::from(letters > 0)));
        let mut text = StyledText::from(format!("{before} ").trim_start());
        text.append(&self.printed_text());
        text.with_span(format!(" {after}").trim_end(), Default::default())
    }

    /// The text as a solver sees it, with the enumeration at its end once, and then any keys.
    pub(crate) fn printed_text(&self) -> StyledText {
        let mut printed = self.marked_text();
        if let Some(lengths) = &self.enumeration {
            let bracketed = format!("({lengths})");
            let squeezed = |text: &str| text.replace(' ', "");
            if !squeezed(self.text()).ends_with(&squeezed(&bracketed)) {
                let space = if printed.is_empty() { "" } else { " " };
                printed.push(&format!("{space}{bracketed}"), Default::default());
            }
        }
        if let Some(keys) = &self.keys {
            printed.push(&format!(" [{keys}]"), Default::default());
        }
        printed
    }
}

/// A list of clues under one heading.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct ClueGroup {
    pub(crate) heading: String,
    /// Set if the labels name words that run this way, whatever the heading says.
    pub(crate) direction: Option<Direction>,
    pub(crate) clues: Vec<Clue>,
}

impl ClueGroup {
    /// An empty list. The headings `Across` and `Down` give it their direction.
    pub fn new(heading: &str) -> Self {
        let heading = clean_label(heading).unwrap_or_default();
        let names = |direction: &Direction| heading.eq_ignore_ascii_case(direction.name());
        Self {
            direction: Direction::BOTH.into_iter().find(names),
            heading,
            clues: Vec::new(),
        }
    }

    /// Sets the way in which the words that its labels name run, whatever the heading says.
    #[must_use]
    pub fn with_direction(mut self, direction: Option<Direction>) -> Self {
        self.direction = direction;
        self
    }

    /// Adds a clue at the end.
    #[must_use]
    pub fn with_clue(mut self, clue: Clue) -> Self {
        self.clues.push(clue);
        self
    }

    pub(crate) fn is_same_list(&self, other: &Self) -> bool {
        (&self.heading, self.direction) == (&other.heading, other.direction)
    }

    /// One of its clues as messages call it: `7 Across`.
    pub(crate) fn name_of(&self, clue: &Clue) -> String {
        format!("{} {}", clue.label().unwrap_or("unnumbered"), self.heading)
    }

    /// The way its words run, if it is a list of across or of down clues.
    pub fn direction(&self) -> Option<Direction> {
        self.direction
    }

    /// The heading, such as `Across`.
    pub fn heading(&self) -> &str {
        &self.heading
    }

    /// The clues, in the order in which they print.
    pub fn clues(&self) -> &[Clue] {
        &self.clues
    }
}
