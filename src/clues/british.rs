//! The bank as a British puzzle uses it: respelt, without American words, and with some of its own.

use std::borrow::Cow;
use std::sync::LazyLock;

use rustc_hash::{FxHashMap, FxHashSet};

use super::bank::{self, BankLine, uncommented};

pub(super) const OWN_CLUES: &str = include_str!("../../data/clues/british.txt");

/// The British spelling of each American one, in lower case.
static SPELLINGS: LazyLock<FxHashMap<&str, &str>> = LazyLock::new(|| {
    let lines = uncommented(include_str!("../../data/words/british-spellings.txt"));
    lines.filter_map(|line| line.split_once(' ')).collect()
});

/// By the answer as a grid has it.
static BANK: LazyLock<FxHashMap<String, BankLine>> = LazyLock::new(|| {
    let american =
        uncommented(include_str!("../../data/words/american.txt")).flat_map(str::split_whitespace);
    let american = FxHashSet::from_iter(american.map(str::to_ascii_uppercase));
    let shared = bank::lines()
        .filter(|line| !american.contains(&line.answer()))
        .map(|line| match respelt(line.spelling) {
            Cow::Borrowed(_) => line,
            // The table lasts as long as the program.
            Cow::Owned(spelling) => BankLine {
                spelling: spelling.leak(),
                ..line
            },
        });
    shared
        .chain(bank::lines_of(OWN_CLUES))
        .map(|line| (line.answer(), line))
        .collect()
});

pub(super) fn find(answer: &str) -> Option<BankLine> {
    BANK.get(answer).copied()
}

/// A text with British spellings. A name such as Pearl Harbor keeps its own.
pub(super) fn respelt(text: &str) -> Cow<'_, str> {
    let mut result = Cow::Borrowed(text);
    let words = text.rsplit(|c: char| !c.is_ascii_alphabetic());
    for word in words.filter(|word| word.len() > 1) {
        let start = crate::files::offset_in(text, word);
        if let Some(british) = SPELLINGS.get(word) {
            result
                .to_mut()
                .replace_range(start..start + word.len(), british);
        }
    }
    result
}

/// The same for a clue, whose first word has a capital without being a name.
pub(super) fn respelt_clue(clue: &str) -> String {
    let (first, rest) = clue.split_at(clue.chars().next().map_or(0, char::len_utf8));
    if !first.starts_with(|c: char| c.is_ascii_uppercase()) {
        return respelt(clue).into();
    }
    let lowered = first.to_ascii_lowercase() + rest;
    super::writer::with_capital(&respelt(&lowered))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn american_words_and_spellings_give_way_to_british_ones() {
        assert!(
            ["COLOUR", "THEATRE", "LORRY", "HOUSE"]
                .iter()
                .all(|answer| find(answer).is_some())
        );
        assert!(
            ["COLOR", "THEATER", "FAUCET", "SIDEWALK"]
                .iter()
                .all(|answer| find(answer).is_none())
        );
        assert_eq!(
            respelt_clue("Color of a gray Pearl Harbor center"),
            "Colour of a grey Pearl Harbor centre"
        );
    }
}
