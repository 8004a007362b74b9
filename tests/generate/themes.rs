//! Themes, patterns and symmetries, and what a series of puzzles keeps from repeating.

use std::collections::HashSet;

use gridpress::{Constructor, Filler, Format, GridStyle, Puzzle, Symmetry, WordList};

use crate::command::generate;
use crate::common::Scratch;

fn american() -> Constructor {
    Constructor::new(WordList::built_in())
        .with_style(GridStyle::American)
        .with_seed(1)
}

fn answers(puzzle: &Puzzle, only_locked: bool) -> Vec<String> {
    let clues = puzzle.clue_groups().iter().flat_map(|group| group.clues());
    clues
        .filter(|clue| clue.is_locked() || !only_locked)
        .map(|clue| puzzle.answer(clue).unwrap())
        .collect()
}

fn blocks(puzzle: &Puzzle) -> Vec<Vec<bool>> {
    let row = |row| {
        (0..puzzle.cols())
            .map(|col| puzzle.square(row, col).unwrap().is_block())
            .collect()
    };
    (0..puzzle.rows()).map(row).collect()
}

#[test]
fn a_built_in_theme_brings_its_title_and_clues_in_order_and_stays_in_a_refill() {
    let puzzle = american()
        .with_built_in_theme(true)
        .build(15, 15)
        .unwrap()
        .into_puzzle();
    assert_eq!((puzzle.warnings(), puzzle.check()), (vec![], vec![]));
    assert!(
        blocks(&puzzle)
            .concat()
            .iter()
            .filter(|&&is_block| is_block)
            .count()
            <= 38
    );
    let themes = include_str!("../../data/themes.txt").split("\n\n");
    let theme = themes
        .into_iter()
        .find(|theme| theme.starts_with(&format!("{}|", puzzle.title())))
        .unwrap();
    let locked = puzzle.clue_groups()[0]
        .clues()
        .iter()
        .filter(|clue| clue.is_locked());
    assert!(
        locked.map(|clue| clue.text()).eq(theme
            .lines()
            .skip(1)
            .map(|line| line.split_once('|').unwrap().1))
    );

    let saved = Puzzle::from_bytes(&puzzle.to_bytes(Format::Ipuz).unwrap().0).unwrap();
    let entries = answers(&puzzle, true);
    assert_eq!(answers(&saved, true), entries);
    let filler =
        Filler::new(WordList::built_in()).with_excluded(WordList::from_words(&entries).unwrap());
    assert_eq!(
        answers(&filler.refill(&saved, &[], &[]).unwrap(), true),
        entries
    );
}

#[test]
fn a_theme_of_five_is_filled_from_the_bank_and_one_warning_lists_its_blank_clues() {
    let theme = [
        "purple cow",
        "yellow toad",
        "green mule",
        "silver newt",
        "brown hare",
    ];
    let puzzle = american()
        .with_theme(theme)
        .build(15, 15)
        .unwrap()
        .into_puzzle();
    let clues = puzzle.clue_groups().iter().flat_map(|group| group.clues());
    assert!(
        clues
            .into_iter()
            .all(|clue| clue.text().is_empty() == clue.is_locked())
    );
    let warnings = puzzle.warnings();
    assert!(
        answers(&puzzle, true).len() == 5 && warnings.len() == 1,
        "{warnings:?}"
    );
}

#[test]
fn a_mirror_takes_entries_that_have_no_partner() {
    for style in [GridStyle::American, GridStyle::British] {
        let constructor = american().with_style(style).with_symmetry(Symmetry::Mirror);
        let puzzle = constructor
            .with_theme(["paperback", "ice cream cone"])
            .build(15, 15)
            .unwrap()
            .into_puzzle();
        assert!(
            blocks(&puzzle)
                .iter()
                .all(|row| row.iter().eq(row.iter().rev())),
            "{puzzle}"
        );
        assert_eq!(answers(&puzzle, true).len(), 2);
    }
}

#[test]
fn a_pattern_keeps_its_blocks_and_letters() {
    let scratch = Scratch::new();
    scratch.write("grid.txt", "#....\n.....\n.....\n.....\n...S#\n");
    let flags = "--style american --pattern grid.txt --seed 1 --theme";
    generate(&scratch, &format!("{flags} later -o out.ipuz")).succeeds();
    let puzzle = Puzzle::open(scratch.path("out.ipuz")).unwrap();
    assert_eq!(
        blocks(&puzzle)
            .concat()
            .iter()
            .filter(|&&is_block| is_block)
            .count(),
        2
    );
    assert_eq!(
        (
            answers(&puzzle, true),
            puzzle.square(4, 3).unwrap().answer()
        ),
        (vec!["LATER".to_owned()], Some("S"))
    );
    generate(&scratch, &format!("{flags} cat")).fails(3, &["no free word"]);
    generate(&scratch, &format!("{flags} later --rows 6")).fails(2, &["5 x 5"]);
}

#[test]
fn a_second_series_in_a_folder_repeats_no_theme_and_no_long_answer() {
    let scratch = Scratch::new();
    for _ in 0..2 {
        generate(
            &scratch,
            "--rows 15 --cols 15 --style american --themed --count 2 --seed 1 -o set/",
        )
        .succeeds();
    }
    let puzzles = Vec::from_iter(
        scratch
            .list("set")
            .iter()
            .map(|name| Puzzle::open(scratch.path("set").join(name)).unwrap()),
    );
    assert_eq!(
        HashSet::<&str>::from_iter(puzzles.iter().map(Puzzle::title)).len(),
        4
    );
    let long = Vec::from_iter(
        puzzles
            .iter()
            .flat_map(|puzzle| answers(puzzle, false))
            .filter(|answer| answer.len() >= 8),
    );
    assert_eq!(HashSet::<&String>::from_iter(&long).len(), long.len());
}

#[test]
fn a_book_warns_of_the_long_answers_and_clues_that_come_again() {
    let scratch = Scratch::new();
    for (name, other) in [("a.xd", "OX"), ("b.xd", "AX")] {
        scratch.write(name, format!("Title: T\n\n\nELEPHANT#{other}\n\n\nA1. Tusker ~ ELEPHANT\nA2. Short one ~ {other}\n"));
    }
    scratch.run(&["book", "a.xd", "b.xd"]).succeeds().says(&[
        "1 long answer: ELEPHANT (puzzles 1 and 2)",
        "1 clue: \"Tusker\" for ELEPHANT",
    ]);
}

#[test]
fn a_british_grid_has_no_american_word_or_spelling() {
    let american_only = include_str!("../../data/words/american.txt").split_whitespace();
    let spellings = include_str!("../../data/words/british-spellings.txt")
        .lines()
        .filter_map(|line| line.split(' ').next());
    let unwanted =
        HashSet::<String>::from_iter(american_only.chain(spellings).map(str::to_uppercase));
    let check = |built: gridpress::Construction| {
        assert_eq!(
            answers(built.puzzle(), false)
                .iter()
                .find(|answer| unwanted.contains(*answer)),
            None
        );
        Ok(())
    };
    american()
        .with_style(GridStyle::British)
        .build_series(13, 13, 4, check)
        .unwrap();
}

#[test]
fn a_codeword_has_single_words_and_gives_a_consonant() {
    let words = WordList::built_in();
    let phrases = include_str!("../../data/words/english.txt")
        .lines()
        .filter(|line| line.contains([' ', '-']));
    let phrases = WordList::from_reader(Vec::from_iter(phrases).join("\n").as_bytes()).unwrap();
    for seed in 1..3 {
        let puzzle = Constructor::new(words.clone())
            .with_style(GridStyle::Codeword)
            .with_seed(seed)
            .build(13, 13)
            .unwrap()
            .into_puzzle();
        let squares = || {
            (0..13)
                .flat_map(|row| (0..13).map(move |col| (row, col)))
                .map(|(row, col)| puzzle.square(row, col).unwrap())
        };
        assert!(
            squares()
                .filter_map(|square| square.given())
                .any(|letter| !"AEIOU".contains(letter))
        );
        let text = String::from_iter(squares().map(|square| square.answer().unwrap_or("#")));
        let mut across = (0..13).flat_map(|row| text[13 * row..][..13].split('#'));
        assert_eq!(across.find(|word| phrases.contains(word)), None);
    }
}
