//! What would cost too much is refused, or cut short.

use std::time::Duration;

use gridpress::{Clue, CrissCross, Format, PageOptions, PuzzleBuilder, typeset};

#[test]
fn more_text_than_any_puzzle_has_is_not_laid_out_but_still_converts() {
    for (text, count, limit) in [("word ", 600, "limit of 1000000"), ("🐈 ", 30, "emoji")] {
        let builder = PuzzleBuilder::from_rows(["CAT"]).unwrap();
        let clue = |builder: PuzzleBuilder, _| {
            builder.with_clue("Clues", Clue::new("", &text.repeat(390)))
        };
        let puzzle = (0..count).fold(builder, clue).build().unwrap();
        let error = typeset(&puzzle, &PageOptions::new()).unwrap_err();
        assert!(error.to_string().contains(limit), "{error}");
        assert!(puzzle.to_bytes(Format::Ipuz).is_ok());
    }
}

#[test]
fn a_fill_in_with_no_time_still_has_only_one_solution() {
    let words = [
        "cat", "cot", "cut", "tan", "ten", "tin", "ton", "act", "ant", "net", "nut", "not",
    ];
    let list = CrissCross::from_words(words.map(|word| (word, ""))).unwrap();
    let puzzle = list
        .with_seed(1)
        .with_timeout(Duration::ZERO)
        .weave()
        .unwrap();
    let slots = Vec::from_iter(
        puzzle.clue_groups()[0]
            .clues()
            .iter()
            .map(|clue| Vec::from_iter(clue.squares())),
    );

    /// The ways to put the words into the slots.
    fn count(
        slots: &[Vec<(usize, usize)>],
        words: &[&str],
        known: &[((usize, usize), char)],
    ) -> usize {
        let Some((slot, rest)) = slots.split_first() else {
            return 1;
        };
        let ways = |word: &&str| {
            let letters = Vec::from_iter(slot.iter().copied().zip(word.chars()));
            let clashes = letters
                .iter()
                .any(|new| known.iter().any(|old| old.0 == new.0 && old.1 != new.1));
            let others = Vec::from_iter(words.iter().copied().filter(|other| other != word));
            if clashes {
                0
            } else {
                count(rest, &others, &[known, &letters].concat())
            }
        };
        words.iter().map(ways).sum()
    }
    let given = |&(row, col): &_| {
        Some((
            (row, col),
            puzzle
                .square(row, col)?
                .given()?
                .to_lowercase()
                .chars()
                .next()?,
        ))
    };
    let known = Vec::from_iter(slots.iter().flatten().filter_map(given));
    assert_eq!(count(&slots, &words, &known), 1);
}
