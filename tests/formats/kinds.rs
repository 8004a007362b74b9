//! Labels, enumerations and kinds of puzzle that are easily misread, and what other readers need.

use gridpress::Puzzle;
use serde_json::{Value, json};

use crate::common::pages::read_pdf;
use crate::common::{Scratch, repository};
use crate::inspect::{as_ipuz, assert_says, clues, read};

fn open(name: &str) -> Puzzle {
    Puzzle::open(repository("tests/formats/kinds").join(name)).unwrap()
}

fn pages(name: &str) -> Vec<String> {
    let (scratch, path) = (Scratch::new(), repository("tests/formats/kinds").join(name));
    scratch
        .run(&["render", path.to_str().unwrap(), "-o", "out.pdf"])
        .succeeds();
    read_pdf(&scratch.path("out.pdf"))
        .iter()
        .map(|page| page.text())
        .collect()
}

#[test]
fn an_exolve_clue_ends_at_its_enumeration_and_no_sooner() {
    let page = &pages("abbreviation.exolve")[0];
    assert!(
        page.contains("Top card (abbr.)") && page.contains("Listener (3 acronym)"),
        "{page}"
    );
    assert!(
        !["is the answer", "hidden", "ARE", "RRE"]
            .iter()
            .any(|text| page.contains(text)),
        "{page}"
    );
    let puzzle = open("year-in-clue.exolve");
    assert_eq!(
        clues(&puzzle)[0],
        "Across 1 Star of a cartoon (2004), for one=CAT"
    );
    assert_eq!(clues(&puzzle)[2], "Down 1 Milk giver=COW");
    assert_says(&puzzle.warnings(), "\"spot\" is left off");
    let page = &pages("slots.exolve")[0];
    assert!(
        page.contains("___ Pet (3) ______")
            && page.contains("___ Fingers (3)")
            && !page.contains("WIN"),
        "{page}"
    );
}

#[test]
fn an_exolve_label_may_have_its_direction_in_words_or_first() {
    let texts = |name| {
        Vec::from_iter(
            open(name)
                .clue_groups()
                .iter()
                .flat_map(|group| group.clues())
                .map(|clue| clue.text().to_owned()),
        )
    };
    assert_eq!(
        texts("direction-first.exolve"),
        ["Top card", "Listener", "Happen to be", "Slip"]
    );
    assert_eq!(
        texts("direction-in-words.exolve")[..2],
        ["Spelt-out direction", "Listener"]
    );
    assert!(clues(&open("direction-in-words.exolve"))[0].ends_with("=ACERR"));
    assert!(clues(&open("linked-by-and.exolve"))[0].ends_with("=ACEEAR"));
    let puzzle = read(
        "exolve-begin\nexolve-width: 3\nexolve-height: 1\nexolve-grid:\nACE\nexolve-across:\n1 down at heel (3)\nexolve-end\n",
    );
    assert_eq!(puzzle.clue_groups()[0].clues()[0].text(), "down at heel");
}

#[test]
fn a_solution_word_gets_a_row_of_boxes() {
    assert_eq!(open("editor-settings.xd").notes(), "");
    for name in ["solution-word.jpz", "editor-settings.xd"] {
        let letters = |page: &String| page.matches('W').count();
        assert_eq!(letters(&pages(name)[1]), 2, "{name}");
    }
}

#[test]
fn check_remarks_on_one_clue_without_an_enumeration() {
    let faults = open("one-without-enumeration.xd").check();
    assert!(
        faults.len() == 1 && faults[0].message().contains("3 Across"),
        "{faults:?}"
    );
}

#[test]
fn amuse_labs_gives_no_entry_that_the_file_does_not_clue() {
    let word = json!({"acrossNotDown": true, "clueNum": 1, "clue": {"clue": "Yak's kin"}, "nBoxes": 2, "x": 0, "y": 0});
    let file = json!({"box": [["O"], ["X"], ["Y"]], "placedWords": [word], "boxToPlacedWordsIdxs": [[[0]], [[0]], [null]]});
    let puzzle = read(file.to_string());
    assert!(puzzle.square(0, 2).unwrap().is_block() && puzzle.check().is_empty());
    for (section, kind) in [("Blooms", "rows garden"), ("Bands", "marching bands")] {
        let file = json!({"box": [["O"], ["X"]], "placedWords": [{"clueSection": section, "clue": {"clue": "Yak's kin"}}]});
        let error = Puzzle::from_bytes(file.to_string().as_bytes()).unwrap_err();
        assert!(error.message().contains(kind), "{error}");
    }
}

#[test]
fn the_times_marks_a_diagramless_by_its_subcategory() {
    let body = json!({"dimensions": {"height": 1, "width": 2}, "cells": [{"answer": "O", "label": "1"}, {"answer": "X"}],
        "clues": [{"cells": [0, 1], "direction": "Across", "label": "1", "text": [{"plain": "Yak's kin"}]}], "clueLists": [{"name": "Across", "clues": [0]}]});
    let written = as_ipuz(&read(json!({"body": [body], "subcategory": 3}).to_string()));
    assert_eq!(
        written["kind"],
        json!([
            "http://ipuz.org/crossword/diagramless#1",
            "http://ipuz.org/crossword#1"
        ])
    );
}

#[test]
fn with_one_word_unclued_every_clue_lists_its_cells() {
    let written = as_ipuz(&open("unclued-word.exolve"));
    assert_eq!(
        written["clues"]["Across"][0]["cells"],
        json!([[1, 3], [2, 3], [3, 3]])
    );
    assert_eq!(
        written["clues"]["Down"][0]["cells"],
        json!([[1, 1], [1, 2], [1, 3]])
    );
}

#[test]
fn an_arrowword_counts_from_one_and_a_codeword_has_its_kind() {
    let scratch = Scratch::new();
    let made = |style: &str, size: &str| -> Value {
        let args = [
            "generate", "--rows", size, "--cols", size, "--seed", "1", "--style", style, "-o",
            "out.ipuz",
        ];
        scratch.run(&args).succeeds();
        serde_json::from_slice(&scratch.read("out.ipuz")).unwrap()
    };
    let arrowword = made("arrowword", "7");
    assert_eq!(arrowword["kind"][1], "http://ipuz.org/crossword#1");
    for clue in arrowword["clues"]["Clues"].as_array().unwrap() {
        let is_block = |at: &Value| {
            let [col, row] = [0, 1].map(|axis| at[axis].as_u64().unwrap() as usize - 1);
            arrowword["solution"][row][col] == "#"
        };
        assert!(
            is_block(&clue["location"]) && !clue["cells"].as_array().unwrap().iter().any(is_block)
        );
    }
    assert_eq!(
        made("codeword", "13")["kind"],
        json!([
            "http://crosswordnexus.com/ipuz/coded#1",
            "http://ipuz.org/crossword#1"
        ])
    );
}
