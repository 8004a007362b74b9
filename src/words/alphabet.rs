//! Letters as small integers.

use rustc_hash::FxHashMap;
use unicode_normalization::UnicodeNormalization;

use crate::files::is_invisible;
use crate::lists::in_grid_capitals;
use crate::puzzle::squares_of;

/// What one square holds, as its place in an [`Alphabet`].
pub(crate) type Letter = u16;

/// The letters of a word list, in capitals.
#[derive(Debug, Clone, Default)]
pub(crate) struct Alphabet {
    texts: Vec<String>,
    letters: FxHashMap<String, Letter>,
}

impl Alphabet {
    /// A to Z as 0 to 25.
    pub(super) fn latin() -> Self {
        let mut alphabet = Self::default();
        for letter in 'A'..='Z' {
            alphabet.add(&letter.to_string());
        }
        alphabet
    }

    /// The number of a capital, which is added if it is new and there is room.
    pub(super) fn add(&mut self, text: &str) -> Option<Letter> {
        self.letter(text).or_else(|| {
            let letter = Letter::try_from(self.texts.len()).ok()?;
            self.texts.push(text.to_owned());
            self.letters.insert(text.to_owned(), letter);
            Some(letter)
        })
    }

    pub fn len(&self) -> usize {
        self.texts.len()
    }

    pub fn text(&self, letter: Letter) -> &str {
        &self.texts[usize::from(letter)]
    }

    /// The number of a capital.
    pub fn letter(&self, text: &str) -> Option<Letter> {
        self.letters.get(text).copied()
    }

    pub fn spell(&self, letters: &[Letter]) -> String {
        letters.iter().map(|&letter| self.text(letter)).collect()
    }
}

/// The squares that a word or phrase takes, or `None` if it holds a digit or a symbol.
pub(crate) fn grid_letters(spelling: &str) -> Option<Vec<String>> {
    let form = grid_form(spelling);
    let letter = |text: &str| is_letter(text).then(|| text.to_owned());
    squares_of(&form).map(letter).collect()
}

/// A word or phrase in capitals, without its spaces and punctuation.
pub(super) fn grid_form(spelling: &str) -> String {
    let kept = spelling.chars().filter(|&c| !is_dropped(c));
    in_grid_capitals(&kept.nfc().collect::<String>())
}

pub(super) fn is_letter(grapheme: &str) -> bool {
    grapheme.starts_with(char::is_alphabetic)
}

/// Spaces, punctuation and invisible marks, none of which takes a square.
pub(super) fn is_dropped(c: char) -> bool {
    c.is_whitespace()
        || matches!(c, '-' | '_' | '\'' | '"' | '.' | ',' | '!' | '?' | ':')
        || matches!(c, '\u{2010}'..='\u{201f}' | '…' | '·' | 'ʼ' | '¡' | '¿')
        || is_invisible(c)
}
