//! Starter letters.

use gridpress::Puzzle;

use crate::HASTE;
use crate::common::Scratch;

/// For each word, which of its squares are given; and how many squares are in all.
fn given(value: &str) -> (Vec<Vec<bool>>, usize) {
    let scratch = Scratch::new();
    scratch.write(
        "list",
        "parrot\tTalks\ntoad\tHops\nhamster\tHoards\ngoat\tBleats\n",
    );
    scratch
        .run(
            &[
                &["worksheet", "list", "-o", "out.ipuz", "--given", value],
                &HASTE[..],
            ]
            .concat(),
        )
        .succeeds();
    let puzzle = Puzzle::open(scratch.path("out.ipuz")).unwrap();
    let is_given = |&(row, col): &(usize, usize)| {
        puzzle
            .square(row, col)
            .is_some_and(|square| square.given().is_some() && square.given() == square.answer())
    };
    let clues = || puzzle.clue_groups().iter().flat_map(|group| group.clues());
    let squares: std::collections::HashSet<_> = clues()
        .flat_map(|clue| clue.squares())
        .filter(is_given)
        .collect();
    (
        clues()
            .map(|clue| clue.squares().map(|at| is_given(&at)).collect())
            .collect(),
        squares.len(),
    )
}

#[test]
fn the_letters_asked_for_go_where_they_help_most() {
    let helped = |words: &[Vec<bool>]| words.iter().filter(|word| word.contains(&true)).count();
    let (words, count) = given("1");
    assert_eq!((helped(&words), count), (2, 1));
    let (words, count) = given("3");
    assert_eq!((helped(&words), count), (4, 3));
    assert!(given("99").0.concat().iter().all(|&is_given| is_given));
    let (words, count) = given("first");
    assert!(words.iter().all(|word| word[0]) && count <= 4);
}
