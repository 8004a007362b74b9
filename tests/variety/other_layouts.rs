//! Variety puzzles in large print and for editors, and kinds that keep their rectangles.

use gridpress::{Layout, PageOptions, typeset};
use serde_json::{Value, json};

use crate::common::Scratch;
use crate::{KINDS, open, path, printed, read, screen_acrostic, text};

#[test]
fn large_print_points_to_the_variety_layout_which_enlarges_the_numbers() {
    for (name, kind) in KINDS {
        let large = PageOptions::new().with_layout(Layout::LargePrint);
        let warnings = typeset(&open(name), &large).unwrap().warnings();
        let advice = "the variety layout with a clue size of 18";
        let points = warnings.iter().any(|w| w.message().contains(advice));
        assert_eq!(points, kind != "arrowword", "{kind}");
    }
    for name in ["acrostic.apz", "codeword.ipuz", "spiral.ipuz"] {
        let page = &printed(&open(name), &PageOptions::new().with_clue_size(18.0))[0];
        let mut numbers = page
            .words
            .iter()
            .filter(|word| word.text == "12")
            .peekable();
        assert!(
            numbers.peek().is_some() && numbers.all(|word| word.size() > 10.0),
            "{name}"
        );
    }
}

#[test]
fn only_classic_prints_a_screen_s_quote_clue() {
    for &layout in Layout::ALL {
        let pages = printed(&screen_acrostic(), &PageOptions::new().with_layout(layout));
        assert_eq!(
            pages.iter().any(|page| page.text().contains("QUOTE")),
            layout == Layout::Classic,
            "{layout:?}"
        );
    }
}

#[test]
fn straight_answers_that_run_any_way_get_a_direction_and_a_length() {
    let page = |second: Value| {
        let puzzle = read(json!({
            "puzzle": [[1, 0, 2], [0, 0, 0], [0, 0, 0]],
            "solution": [["C", "A", "T"], ["X", "O", "O"], ["P", "X", "Y"]],
            "clues": {"Clues": [
                {"number": 1, "clue": "Mouser", "cells": [[1, 1], [2, 1], [3, 1]]},
                {"number": 2, "clue": "Spinner", "cells": second},
            ]},
        }));
        printed(&puzzle, &PageOptions::new())[0].text()
    };
    let diagonal = page(json!([[3, 1], [2, 2], [1, 3]]));
    assert!(diagonal.contains("Mouser (right, 3)") && diagonal.contains("(down-left, 3)"));
    for down_or_winding in [
        json!([[3, 1], [3, 2], [3, 3]]),
        json!([[3, 1], [2, 2], [3, 3]]),
    ] {
        assert!(!page(down_or_winding).contains('('));
    }
}

#[test]
fn a_source_that_names_one_of_the_authors_is_not_anonymous() {
    let warning = |byline| {
        read(text("acrostic.apz").replace("Gridpress", byline))
            .anonymized()
            .1
    };
    assert!(
        warning("Ann Setter and Jane Austen")
            .unwrap()
            .message()
            .contains("source")
    );
    assert!(warning("Ann Setter / Jane Austen").is_none());
}

#[test]
fn check_counts_an_acrostic_s_answers_and_not_the_runs_of_its_rectangle() {
    let run = Scratch::new()
        .run(&["check", &path("acrostic.apz")])
        .succeeds();
    let summary = String::from_utf8_lossy(&run.bytes);
    assert!(
        summary.contains("\n  acrostic, 10 answers, 59 letters"),
        "{summary}"
    );
}
