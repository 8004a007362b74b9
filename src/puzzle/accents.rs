//! Letters without their accents, as French and Spanish grids have them.

use unicode_normalization::UnicodeNormalization;

use super::Puzzle;

/// Ñ is a letter of its own, and so are the marked letters of scripts other than Latin and Greek.
fn without_accents(text: &str) -> String {
    let plain = |letter: char| match letter {
        'ñ' | 'Ñ' => letter,
        'À'..='ώ' | 'Ḁ'..='ῼ' => letter.nfd().next().unwrap_or(letter),
        _ => letter,
    };
    text.nfc().map(plain).collect()
}

/// A word as a grid of plain letters spells it, where a ligature takes two squares.
#[cfg(feature = "construct")]
pub fn in_plain_letters(word: &str) -> String {
    without_accents(word).replace('œ', "oe").replace('Œ', "OE")
}

impl Puzzle {
    pub(crate) fn drop_accents(&mut self) {
        for square in self.grid.squares_mut() {
            for text in [&mut square.answer, &mut square.given, &mut square.saved]
                .into_iter()
                .flatten()
            {
                *text = without_accents(text);
            }
        }
    }
}
