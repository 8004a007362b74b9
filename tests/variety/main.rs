//! Arrowwords, acrostics, codewords, rows gardens, spirals and pictures.

#[path = "../common/mod.rs"]
mod common;

mod arrowwords;
mod books;
mod kinds;
mod other_layouts;
mod pages;
mod pictures;
mod small_paper;
mod sources;

use common::pages::{PdfPage, read_pdf};
use common::{Scratch, repository};
use gridpress::{PageOptions, Puzzle, typeset};
use serde_json::json;

/// One puzzle of each kind, with the name of the kind.
const KINDS: [(&str, &str); 5] = [
    ("arrowword.ipuz", "arrowword"),
    ("acrostic.apz", "acrostic"),
    ("codeword.ipuz", "codeword"),
    ("garden.rg", "rows garden"),
    ("spiral.ipuz", "spiral"),
];

fn path(name: &str) -> String {
    repository("tests/variety/inputs")
        .join(name)
        .display()
        .to_string()
}

fn open(name: &str) -> Puzzle {
    Puzzle::open(path(name)).unwrap()
}

fn text(name: &str) -> String {
    std::fs::read_to_string(path(name)).unwrap()
}

fn read(text: impl ToString) -> Puzzle {
    Puzzle::from_bytes(text.to_string().as_bytes()).unwrap()
}

/// 26 answers of 11 letters.
fn long_acrostic() -> Puzzle {
    let answers = vec!["ABCDEFGHIJK"; 26].join("\n");
    let clues = vec!["Some clue that is as long as these often are"; 26].join("\n");
    read(format!(
        "<puzzle><solution>{}</solution><answers>{answers}</answers><clues>{clues}</clues></puzzle>",
        "ABCDE FGHIJK ".repeat(26)
    ))
}

/// With a second grid and a `[QUOTE]` clue.
fn screen_acrostic() -> Puzzle {
    read(json!({
        "puzzle": [[1, 2, 3, 4], [null, null, null, null], [3, 1, 4, 2]],
        "solution": [["T", "O", "A", "D"], [null, null, null, null], ["A", "T", "D", "O"]],
        "clues": {"Clues": [
            {"label": "A", "clue": "Near", "cells": [[1, 3], [2, 3]]},
            {"label": "B", "clue": "Party", "cells": [[3, 3], [4, 3]]},
            {"clue": "[QUOTE]", "cells": [[1, 1], [2, 1], [3, 1], [4, 1]]},
        ]},
    }))
}

fn on(paper: &str) -> PageOptions {
    PageOptions::new().with_paper(paper.parse().unwrap())
}

fn printed(puzzle: &Puzzle, options: &PageOptions) -> Vec<PdfPage> {
    let scratch = Scratch::new();
    typeset(puzzle, options)
        .unwrap()
        .save(scratch.path("out.pdf"))
        .unwrap();
    read_pdf(&scratch.path("out.pdf"))
}

/// Each clue's text with its answer.
fn answers(puzzle: &Puzzle) -> Vec<(String, String)> {
    let clues = puzzle.clue_groups().iter().flat_map(|group| group.clues());
    clues
        .map(|clue| (clue.text().into(), puzzle.answer(clue).unwrap_or_default()))
        .collect()
}

/// What `show --json` calls the puzzle in these bytes.
fn kind_of(bytes: impl AsRef<[u8]>) -> Option<String> {
    let shown = Scratch::new()
        .run_with_input(&["show", "--json", "-"], bytes.as_ref())
        .succeeds()
        .json();
    shown["variety"].as_str().map(str::to_owned)
}
