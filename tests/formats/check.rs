use gridpress::{Clue, Puzzle, PuzzleBuilder, Side};
use serde_json::json;

use crate::common::Scratch;
use crate::inspect::*;
use crate::ipuz;

/// `CAT/A#O/BOW` with these clues, in the order 1A, 3A, 1D, 2D.
fn clued(texts: [&str; 4]) -> Puzzle {
    let names = [
        ("Across", "1"),
        ("Across", "3"),
        ("Down", "1"),
        ("Down", "2"),
    ];
    let builder = PuzzleBuilder::from_rows(["CAT", "A#O", "BOW"]).unwrap();
    let add = |builder: PuzzleBuilder, ((list, label), text)| {
        builder.with_clue(list, Clue::new(label, text))
    };
    names
        .into_iter()
        .zip(texts)
        .fold(builder, add)
        .build()
        .unwrap()
}

fn faults(puzzle: &Puzzle) -> Vec<String> {
    puzzle.check().iter().map(ToString::to_string).collect()
}

fn faults_with(changes: serde_json::Value) -> Vec<String> {
    faults(&read(ipuz::file(changes)))
}

#[test]
fn words_without_clues_and_clues_without_words() {
    let clues = json!({"Across": [[1, "a"], [1, "b"], [2, "c"]], "Down": [[1, " "], [2, "d"]]});
    let expected = [
        "1 Across repeats an earlier number",
        "the clue 2 Across has no word in the grid",
        "the word 3 Across (row 3, column 1) has no clue",
        "the word 1 Down has no clue: its text is blank",
    ];
    assert_eq!(faults_with(json!({"clues": clues})), expected);
}

#[test]
fn an_unfinished_grid_is_a_fault_but_one_with_no_answers_is_not() {
    let mut draft = gridpress::Draft::from_puzzle(&clued(["a", "b", "c", "d"])).unwrap();
    draft.set_letters(&[((1, 2), ""), ((2, 1), "")]).unwrap();
    let expected = "the grid is unfinished: it has 2 empty squares, the first at row 2, column 3";
    assert_eq!(faults(draft.puzzle()).last().unwrap(), expected);
    assert_eq!(faults_with(json!({"solution": null})), [""; 0]);
}

#[test]
fn duplicate_answers() {
    let solution = json!([["C", "A", "T"], ["A", "#", "O"], ["T", "A", "W"]]);
    let expected =
        "duplicate answer: \"CAT\" is both 1 Across (row 1, column 1) and 1 Down (row 1, column 1)";
    assert_eq!(faults_with(json!({"solution": solution})), [expected]);
}

#[test]
fn numbering_that_does_not_match_the_grid() {
    let puzzle = read(ipuz::file(json!({
        "puzzle": [[1, 0, 2], [0, "#", 0], [4, 0, 0]],
        "clues": {"Across": [[1, "a"], [4, "b"]], "Down": [[1, "c"], {"number": 5, "clue": "d", "cells": [[3, 1], [3, 2], [3, 3]]}]},
    })));
    assert_says(&puzzle.check(), "row 3, column 1 has 4 and should have 3");
    assert_says(&puzzle.check(), "5 Down starts in a square with 2");
    assert_eq!(puzzle.check().len(), 2);
}

#[test]
fn enumerations_that_do_not_match_the_length() {
    let wrong = clued(["Pet (1-2)", "Knot (3, 2 words)", "Taxi (2,2)", "Pull (3)"]);
    assert_eq!(
        faults(&wrong),
        ["the enumeration (2,2) of 1 Down doesn't match its length of 3 squares"]
    );
    assert_eq!(
        clued(["Pet (3,3)", "Knot (3)", "Taxi (3)", "See 1 Across"]).check(),
        []
    );
    assert_eq!(
        clued(["Film (1994)", "Pair (2)", "Taxi", "Pull"]).check(),
        []
    );
    let field = json!({"Across": [{"number": 1, "clue": "a", "enumeration": "4"}, [3, "b"]], "Down": [[1, "c"], [2, "d"]]});
    assert_eq!(faults_with(json!({"clues": field})).len(), 1);
}

#[test]
fn cross_references_to_no_clue() {
    for (text, target) in [
        ("With 2-Across, a pet", "2 Across"),
        ("Like 1-, 9- and 3-Across", "9 Across"),
        ("Partner of 3 Down", "3 Down"),
        ("Anagram of 7dn", "7 Down"),
        ("See 12", "12"),
    ] {
        let expected = format!("the clue 1 Across refers to {target}, which doesn't exist");
        assert_eq!(faults(&clued([text, "b", "c", "d"])), [expected]);
    }
    for text in [
        "With 2-Down and 3-Across",
        "See 2",
        "3D film",
        "9 down, 1 to go",
        "See 007 act",
        "In 1999, 3-Across",
        "$5 Down payment",
    ] {
        assert_eq!(clued([text, "b", "c", "d"]).check(), [], "{text}");
    }
}

#[test]
fn a_grid_in_pieces() {
    let by_blocks = PuzzleBuilder::from_rows(["ABC#DE"]).unwrap();
    let by_bar = PuzzleBuilder::from_rows(["ABCDE"])
        .unwrap()
        .with_bar(0, 3, Side::Left);
    for builder in [by_blocks, by_bar] {
        assert_says(
            &builder.build().unwrap().check(),
            "2 pieces, and the smallest has 2 squares",
        );
    }
}

#[test]
fn a_fill_in_needs_no_numbers() {
    let clues = json!({"Clues:Three letters": ["BOW", "CAB", "CAT", "TOW"]});
    assert!(
        faults_with(json!({"puzzle": [[0, 0, 0], [0, "#", 0], [0, 0, 0]], "clues": clues}))
            .is_empty()
    );
}

#[test]
fn facts_are_no_faults() {
    let scratch = Scratch::new();
    scratch.write(
        "a.xd",
        "## Grid\nKID\n#S#\n## Clues\nA1. a ~ KID\nD2. b ~ IS\n",
    );
    let run = scratch.run(&["check", "a.xd"]).succeeds();
    let facts =
        "2 x 3, 2 words, 2 blocks (33.3% blocked), 3 unchecked squares, left-right symmetry";
    assert_eq!(run.stdout, format!("a.xd: no faults\n  {facts}\n"));
}

#[test]
fn symmetry_takes_bars_into_account() {
    let symmetry = |top: serde_json::Value| {
        let file = ipuz::file(json!({"puzzle": [[1, top, 2], [0, "#", 0], [3, 0, 0]]}));
        Scratch::new()
            .run_with_input(&["check", "-", "--json"], file.as_bytes())
            .json()["symmetry"]
            .clone()
    };
    assert_eq!(
        symmetry(json!(0)),
        json!(["90° rotational", "left-right", "top-bottom", "diagonal"])
    );
    assert_eq!(symmetry(json!({"style": {"barred": "L"}})), json!([]));
}

#[test]
fn one_bad_file_does_not_stop_the_rest_and_any_fault_exits_1() {
    let scratch = Scratch::new();
    scratch.write("good.ipuz", ipuz::file(json!({})));
    scratch.write("bare.ipuz", ipuz::file(json!({"clues": {}})));
    let run = scratch
        .run(&["check", "missing.puz", "good.ipuz"])
        .fails(1, &["missing.puz"]);
    assert!(run.stdout.starts_with("good.ipuz: no faults"));
    let run = scratch.run(&["check", "bare.ipuz", "good.ipuz"]);
    assert_eq!(
        (run.code, run.stdout.lines().next()),
        (Some(1), Some("bare.ipuz: 4 faults"))
    );
}

#[test]
fn a_folder_stands_for_the_puzzles_in_it() {
    let scratch = crate::common::Scratch::new();
    scratch.write("all/10.ipuz", crate::ipuz::file(serde_json::json!({})));
    scratch.write("all/2.json", crate::publishers::published("guardian.json"));
    scratch.write("all/settings.json", "{}");
    scratch.write("all/notes.txt", "Title: mine");
    scratch.write("all/kid/data/grid.txt", "KID");
    scratch.write("all/kid/data/clues.txt", "1A\tYoung goat");
    let run = scratch.run(&["check", "all"]).succeeds();
    let names: Vec<&str> = run
        .stdout
        .lines()
        .filter_map(|line| line.strip_suffix(": no faults"))
        .collect();
    assert_eq!(names, ["all/2.json", "all/10.ipuz", "all/kid"]);
    scratch
        .run(&["render", "all", "--format", "xd", "-o", "out/"])
        .succeeds();
    assert_eq!(scratch.list("out"), ["10.xd", "2.xd", "kid.xd"]);
}
