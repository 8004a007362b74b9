//! Seeds, variants and files.

use std::collections::HashSet;

use serde_json::Value;

use crate::common::Scratch;
use crate::{HASTE, run_on};

const LIST: &str = "HORSE\tNeighs\nSHEEP\tBleats\nMOUSE\tSqueaks\nTIGER\tRoars\nGUINEA PIG\tWhistles\nOTTER\tSwims\n";

fn with_list() -> Scratch {
    let scratch = Scratch::new();
    scratch.write("pets.txt", LIST);
    scratch
}

#[test]
fn the_printed_seed_repeats_the_grid_with_any_number_of_threads() {
    let scratch = with_list();
    let first = scratch
        .run(&["worksheet", "pets.txt", "--json", "--threads", "1"])
        .succeeds();
    let seed = first.json()["seed"].to_string();
    let again = scratch.run(&[
        "worksheet",
        "pets.txt",
        "--json",
        "--threads",
        "3",
        "--seed",
        &seed,
    ]);
    assert_eq!(again.stdout, first.says(&[&format!("seed: {seed}")]).stdout);
    assert_eq!(scratch.list(""), ["pets.txt"]);
}

#[test]
fn variants_differ_and_are_labelled() {
    let args = [
        "worksheet",
        "pets.txt",
        "--json",
        "--variants",
        "4",
        "--title",
        "Pets",
        "--seed",
        "2",
    ];
    let run = with_list().run(&args).succeeds();
    let puzzles: Vec<Value> = run
        .stdout
        .lines()
        .map(|line| line.parse().unwrap())
        .collect();
    let titles: Vec<&Value> = puzzles.iter().map(|puzzle| &puzzle["title"]).collect();
    assert_eq!(titles, ["Pets (A)", "Pets (B)", "Pets (C)", "Pets (D)"]);
    let grids: HashSet<&Value> = puzzles.iter().map(|puzzle| &puzzle["grid"]).collect();
    assert_eq!(grids.len(), 4);
}

#[test]
fn a_variant_that_can_only_repeat_another_says_so() {
    run_on("AB\tOne\nBC\tTwo\n", &["--variants", "3"])
        .succeeds()
        .says(&["variant C", "repeats"]);
}

#[test]
fn files_are_named_after_the_list() {
    let scratch = with_list();
    let run = |args: &[&str]| {
        scratch.run(
            &[
                &["worksheet", "pets.txt", "--variants", "2"],
                &HASTE[..],
                args,
            ]
            .concat(),
        )
    };
    run(&[]).succeeds();
    run(&["-o", "saved/", "--format", "ipuz"]).succeeds();
    assert_eq!(scratch.list(""), ["pets.pdf", "pets.txt", "saved"]);
    assert_eq!(scratch.list("saved"), ["pets-A.ipuz", "pets-B.ipuz"]);
}

#[test]
fn a_saved_puzzle_prints_the_same_sheet() {
    let scratch = with_list();
    scratch.write("fill-in.txt", "cat\nbat\nice cream\ntoad\n");
    scratch.write("he.txt", "שלום\tברכה\nמורה\tמלמדת\n");
    for list in ["pets.txt", "fill-in.txt", "he.txt"] {
        for out in ["quiz.ipuz", "first.svg"] {
            scratch
                .run(&[
                    "worksheet",
                    list,
                    "--seed",
                    "3",
                    "--language",
                    "fr",
                    "--word-bank",
                    "-o",
                    out,
                ])
                .succeeds();
        }
        scratch
            .run(&["render", "quiz.ipuz", "--word-bank", "-o", "again.svg"])
            .succeeds();
        for page in ["1.svg", "2.svg"] {
            assert!(
                scratch.read(&format!("first-{page}")) == scratch.read(&format!("again-{page}")),
                "{list}"
            );
        }
    }
}

#[test]
fn a_fill_in_gives_a_letter_only_where_two_words_could_swap() {
    let given = |list: &str| {
        let scratch = Scratch::new();
        scratch
            .run_with_input(&["worksheet", "-", "-o", "out.ipuz"], list.as_bytes())
            .succeeds();
        let puzzle = gridpress::Puzzle::open(scratch.path("out.ipuz")).unwrap();
        let squares =
            (0..puzzle.rows()).flat_map(|row| (0..puzzle.cols()).map(move |col| (row, col)));
        squares
            .filter_map(|(row, col)| puzzle.square(row, col)?.given())
            .count()
    };
    // Both short words can cross the long one only with their A.
    assert_eq!(given("cat\nbag\nalpaka\n"), 1);
    assert_eq!(given("cat\ngoat\nalpaka\n"), 0);
}

#[test]
fn the_library_weaves_the_grid_that_the_command_does() {
    let scratch = with_list();
    scratch
        .run(&["worksheet", "pets.txt", "--seed", "5", "-o", "pets.ipuz"])
        .succeeds();
    let words = LIST.lines().filter_map(|line| line.split_once('\t'));
    let woven = gridpress::CrissCross::from_words(words)
        .unwrap()
        .with_seed(5)
        .weave()
        .unwrap();
    let saved = gridpress::Puzzle::open(scratch.path("pets.ipuz")).unwrap();
    assert_eq!(woven.to_string(), saved.to_string());
}

#[test]
fn wrong_options_are_explained() {
    run_on(LIST, &["--variants", "27"]).fails(2, &["26"]);
    run_on(LIST, &["--language", "spanish"]).fails(2, &["es for Spanish"]);
    run_on(LIST, &["-o", "-"]).fails(2, &["standard output"]);
    run_on(LIST, &["--language", "cy"])
        .succeeds()
        .says(&["headings are in English"]);
    Scratch::new()
        .run(&["worksheet", "absent.csv"])
        .fails(1, &["absent.csv"]);
}
