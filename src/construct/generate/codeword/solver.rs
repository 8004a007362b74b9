//! Searches every way to decode a codeword with the words of a list.
//!
//! The filler can't: its squares are shared by at most two words, while a code is shared by many,
//! and no two codes may stand for one letter. Here each code is named by its true letter. The search
//! branches on the entry with the fewest words left, and drops the words that no longer fit.

use crate::construct::fill::Stop;
use crate::error::{Error, ErrorKind, Result};
use crate::words::{Letter, WordList};

pub(super) const LETTERS: usize = 26;

/// The letter that each code is taken for, and the letters that are taken.
#[derive(Clone, Default)]
struct PartialKey {
    letters: [Option<Letter>; LETTERS],
    taken: u32,
}

impl PartialKey {
    fn allows(&self, code: Letter, letter: Letter) -> bool {
        match self.letters[usize::from(code)] {
            Some(known) => known == letter,
            None => usize::from(letter) < LETTERS && self.taken >> letter & 1 == 0,
        }
    }

    /// The same with `codes` read as `word`, if they can be.
    fn reading(&self, codes: &[Letter], word: &[Letter]) -> Option<Self> {
        let mut next = self.clone();
        for (&code, &letter) in codes.iter().zip(word) {
            next.allows(code, letter).then_some(())?;
            next.letters[usize::from(code)] = Some(letter);
            next.taken |= 1 << letter;
        }
        Some(next)
    }
}

/// An entry's codes, and the words that it may still be.
type CodedEntry<'a> = (&'a [Letter], Vec<&'a [Letter]>);

pub(super) struct CodeSolver<'a> {
    entries: Vec<CodedEntry<'a>>,
}

impl<'a> CodeSolver<'a> {
    pub fn new(words: &'a WordList, entries: &'a [Vec<Letter>]) -> Self {
        let with_words = |codes: &'a Vec<Letter>| {
            let group = words.of_length(codes.len());
            let all = (0..group.len()).map(|id| group.letters(id));
            (
                &codes[..],
                all.filter(|word| PartialKey::default().reading(codes, word).is_some())
                    .collect(),
            )
        };
        Self {
            entries: entries.iter().map(with_words).collect(),
        }
    }

    /// A letter that some other solution reads differently, or `None` if there is no other.
    pub fn doubtful_letter(&self, given: &[Letter], stop: Stop) -> Result<Option<Letter>> {
        let start = PartialKey::default()
            .reading(given, given)
            .unwrap_or_default();
        let found = search(&self.entries, &start, stop);
        match stop() {
            true => Err(Error::new(
                ErrorKind::TimedOut,
                "the codeword was not proved to have one solution in the time allowed",
            )
            .with_hint("allow more time")),
            false => Ok(found),
        }
    }
}

fn search(entries: &[CodedEntry<'_>], key: &PartialKey, stop: Stop) -> Option<Letter> {
    let mut left: Vec<CodedEntry<'_>> = Vec::with_capacity(entries.len());
    for (codes, words) in entries {
        let fits = |word: &&[Letter]| {
            codes
                .iter()
                .zip(*word)
                .all(|(&code, &letter)| key.allows(code, letter))
        };
        let words: Vec<&[Letter]> = words.iter().copied().filter(fits).collect();
        if words.is_empty() || stop() {
            return None;
        }
        left.push((codes, words));
    }
    left.sort_by_key(|(_, words)| words.len());
    let Some(((codes, words), rest)) = left.split_first() else {
        let is_misread =
            |code: &Letter| key.letters[usize::from(*code)].is_some_and(|letter| letter != *code);
        return (0..LETTERS as Letter).find(is_misread);
    };
    words
        .iter()
        .find_map(|word| search(rest, &key.reading(codes, word)?, stop))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_second_solution_is_found_until_a_given_letter_rules_it_out() {
        let letters = |word: &str| {
            word.bytes()
                .map(|byte| Letter::from(byte - b'A'))
                .collect::<Vec<_>>()
        };
        // TAT would need two codes for one letter, and TEE one code for two.
        let words = WordList::from_words(["cat", "bat", "tat", "toe", "tee"]).unwrap();
        let entries = [letters("CAT"), letters("TOE")];
        let solver = CodeSolver::new(&words, &entries);
        assert_eq!(
            solver.doubtful_letter(&letters("T"), &|| false).unwrap(),
            Some(2)
        );
        assert_eq!(
            solver.doubtful_letter(&letters("TC"), &|| false).unwrap(),
            None
        );
    }
}
