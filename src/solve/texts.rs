//! A solver's state in words.

use super::{Solver, Standing};
use crate::error::counted;

impl Solver {
    fn text_of(&self, word: usize) -> Option<String> {
        let clue = self.board.words[word].clue.as_ref()?;
        Some(format!("{}: {}", clue.name.trim(), clue.text.as_str()))
    }

    /// The selected clue, as in `17 Across: Floor cover (3)`. A codeword has its rule instead.
    pub fn clue_text(&self) -> Option<String> {
        let rule = self.board.rule.filter(|_| self.place.square.is_some());
        rule.map(Into::into)
            .or_else(|| self.text_of(self.selected_word()?))
    }

    /// The clues that the selected one names and then the crossing clue, each on a line.
    pub fn related_text(&self) -> Option<String> {
        let crossing = self
            .crossing_word()
            .filter(|word| !self.named_words().contains(word));
        let words = self.named_words().iter().copied().chain(crossing);
        Some(Vec::from_iter(words.filter_map(|word| self.text_of(word))).join("\n"))
            .filter(|text| !text.is_empty())
    }

    /// The cursor's square, for a screen reader.
    pub fn square_text(&self) -> Option<String> {
        let (at @ (row, col), squares) = (self.place.square?, self.word_squares());
        let given = self.board.squares[&at].given.as_deref();
        let states = [
            (given.is_some(), ", given"),
            (self.marks.is_pencilled(row, col), ", in pencil"),
            (self.marks.is_wrong(row, col), ", wrong"),
            (self.marks.is_revealed(row, col), ", revealed"),
        ];
        Some(format!(
            "{}{}, letter {} of {}, row {}, column {}",
            given.or(self.marks.letter(row, col)).unwrap_or("Blank"),
            String::from_iter(states.iter().filter(|state| state.0).map(|state| state.1)),
            squares.iter().position(|&other| other == at)? + 1,
            squares.len(),
            row + 1,
            col + 1
        ))
    }

    /// What to tell the solver of a full grid.
    pub fn standing_text(&self) -> Option<String> {
        Some(match self.standing() {
            Standing::Unfinished => return None,
            Standing::Full => {
                "The grid is full. This puzzle has no answers to check it against.".into()
            }
            Standing::Mistaken => "The grid is full, but not every letter is right.".into(),
            Standing::Revealed => format!(
                "Finished, with {} revealed.",
                counted(self.revealed_count(), "square")
            ),
            Standing::Solved => "Solved! Every letter is right.".into(),
        })
    }
}
