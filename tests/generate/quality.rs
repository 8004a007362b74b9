//! What makes a puzzle worth solving: long entries, fresh words, and the bank's clues.

use std::collections::HashSet;

use gridpress::{ClueSource, Constructor, Difficulty, GridStyle, Puzzle, WordList};

use crate::command::generate;
use crate::common::{Run, Scratch};

fn entries(puzzle: &Puzzle) -> Vec<(String, String)> {
    let clues = puzzle.clue_groups().iter().flat_map(|group| group.clues());
    clues
        .map(|clue| (puzzle.answer(clue).unwrap(), clue.text().into()))
        .collect()
}

fn series(constructor: &Constructor, side: usize, count: usize) -> Vec<Puzzle> {
    let mut puzzles = Vec::new();
    let take = |built: gridpress::Construction| {
        puzzles.push(built.into_puzzle());
        Ok(())
    };
    constructor.build_series(side, side, count, take).unwrap();
    puzzles
}

fn constructor(style: GridStyle) -> Constructor {
    Constructor::new(WordList::built_in())
        .with_style(style)
        .with_seed(1)
}

#[test]
fn an_american_grid_has_long_entries_and_clues_that_give_nothing_away() {
    let puzzle = constructor(GridStyle::American)
        .build(15, 15)
        .unwrap()
        .into_puzzle();
    let entries = entries(&puzzle);
    assert!(entries.iter().filter(|entry| entry.0.len() >= 10).count() >= 4);
    assert_eq!((puzzle.check(), puzzle.remarks()), (vec![], vec![]));
    for (answer, _) in entries.iter().filter(|entry| entry.0.len() >= 5) {
        let holder = entries
            .iter()
            .find(|entry| entry.1.to_uppercase().contains(answer));
        assert_eq!(holder, None, "{answer}");
    }
}

#[test]
fn a_series_repeats_no_clue_and_is_the_same_on_any_threads() {
    let constructor = constructor(GridStyle::American);
    let puzzles = series(&constructor.clone().with_threads(1), 5, 6);
    assert_eq!(puzzles, series(&constructor.clone().with_threads(3), 5, 6));
    assert_eq!(&puzzles[0], constructor.build(5, 5).unwrap().puzzle());
    let all: Vec<_> = puzzles.iter().flat_map(entries).collect();
    assert_eq!(all.iter().collect::<HashSet<_>>().len(), all.len());
}

#[test]
fn difficulty_chooses_the_clue() {
    let words = WordList::from_words(["bond", "ink"]).unwrap();
    let constructor = Constructor::new(words)
        .with_clue_source(ClueSource::Bank)
        .with_seed(1);
    let clue = |difficulty| {
        let built = constructor.clone().with_difficulty(difficulty).build(1, 3);
        entries(built.unwrap().puzzle()).remove(0).1
    };
    assert_eq!(clue(Difficulty::Easy), "Pen filler");
    assert_eq!(clue(Difficulty::Hard), "Squid's defense");
}

#[test]
fn a_hard_grid_is_more_open() {
    let hard = constructor(GridStyle::American).with_difficulty(Difficulty::Hard);
    assert!(hard.build(9, 9).unwrap().puzzle().word_count() <= 31);
}

#[test]
fn the_bank_needs_no_wordnet_and_its_phrases_have_enumerations() {
    let scratch = Scratch::new();
    let flags = "generate --rows=11 --cols=11 --style=british --seed=1 --json --theme=realestate \
                 --difficulty=easy";
    let mut command = scratch.command(&flags.split(' ').collect::<Vec<_>>());
    let run = Run::of(command.env("WNSEARCHDIR", scratch.root()), b"").succeeds();
    let json = run.json();
    let mut clues = json["clues"].as_array().unwrap().iter();
    let theme = clues.find(|clue| clue["answer"] == "REALESTATE").unwrap();
    assert_eq!(
        (&theme["text"], &theme["enumeration"]),
        (&"Houses and land".into(), &"4,6".into())
    );
}

#[test]
fn excluded_and_low_scoring_words_stay_out() {
    let scratch = Scratch::new();
    scratch.write("list.txt", "cat;90\ndog;60\nemu;30\n");
    scratch.write("no.txt", "CAT\n");
    let flags = "--rows 1 --cols 3 --words list.txt --exclude no.txt --json --min-score";
    let run = generate(&scratch, &format!("{flags} 50")).succeeds();
    assert_eq!(run.json()["center_word"], "DOG");
    generate(&scratch, &format!("{flags} 95")).fails(3, &["none scores 95"]);
}

#[test]
fn scores_follow_familiarity() {
    let words = WordList::built_in();
    let score = |word| words.score(word).unwrap();
    assert!(score("house") > score("hovel") && score("real estate") >= 90);
    for rare in ["livest", "mes", "abacuses"] {
        assert!(score(rare) <= 60, "{rare}");
    }
}
