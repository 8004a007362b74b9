//! Where a word may be divided at the end of a line.

use hypher::Lang;

use crate::puzzle::{Phrases, Puzzle};

/// The fewest letters that may stand before a hyphen, and after it.
const FEWEST_LETTERS: usize = 3;
/// A longer run of letters is no word.
const MOST_BYTES: usize = 40;
/// Short words that are common in English clues and rare in those of other languages.
const ENGLISH_WORDS: [&str; 8] = ["the", "of", "and", "for", "with", "that", "it", "from"];

/// The rules for a puzzle's clues. Few files name their language, and English rules would divide
/// another's words wrongly, so those are used only if one clue in twenty shows itself as English.
pub(super) fn language_of(puzzle: &Puzzle) -> Option<Lang> {
    if let Some(tag) = &puzzle.details.language {
        return Lang::from_iso(Phrases::language_of(tag).as_bytes().try_into().ok()?);
    }
    let is_english = |word: &str| ENGLISH_WORDS.iter().any(|w| w.eq_ignore_ascii_case(word));
    let english = puzzle
        .clues()
        .filter(|clue| clue.text().split(' ').any(is_english));
    (20 * english.count() >= puzzle.clues().count()).then_some(Lang::English)
}

/// The bytes of `text` that may start a line after a hyphen. Names, compounds and words in
/// capitals stay whole, since a hyphen in them could be taken for part of the clue.
pub(super) fn offsets(text: &str, language: Lang) -> Vec<usize> {
    let (mut offsets, mut start) = (Vec::new(), 0);
    for spaced in text.split_inclusive(char::is_whitespace) {
        let from_word = spaced.trim_start_matches(|c: char| !c.is_alphanumeric());
        let word = from_word.trim_end_matches(|c: char| !c.is_alphanumeric());
        // German gives every noun a capital.
        let capitals = usize::from(start == 0 || language == Lang::German);
        let is_plain = (word.chars().enumerate())
            .all(|(index, c)| c.is_lowercase() || (index < capitals && c.is_uppercase()));
        if is_plain && (2 * FEWEST_LETTERS..=MOST_BYTES).contains(&word.len()) {
            let mut at = start + spaced.len() - from_word.len();
            for syllable in
                hypher::hyphenate_bounded(word, language, FEWEST_LETTERS, FEWEST_LETTERS)
            {
                at += syllable.len();
                offsets.push(at);
            }
            offsets.pop();
        }
        start += spaced.len();
    }
    offsets
}

#[cfg(test)]
mod tests {
    use super::*;

    fn divided(text: &str, language: Lang) -> String {
        let mut divided = text.to_owned();
        offsets(text, language)
            .into_iter()
            .rev()
            .for_each(|at| divided.insert(at, '|'));
        divided
    }

    #[test]
    fn only_plain_words_are_divided() {
        assert_eq!(
            divided(
                "Monster “captain” of Washington, half-hearted MONSTER",
                Lang::English
            ),
            "Mon|ster “cap|tain” of Washington, half-hearted MONSTER"
        );
        assert_eq!(divided("Ein Frühstück", Lang::German), "Ein Früh|stück");
    }
}
