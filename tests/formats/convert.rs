use gridpress::{Clue, Format, Numbering, Puzzle, PuzzleBuilder};
use serde_json::json;

use crate::common::Scratch;
use crate::inspect::*;
use crate::ipuz;
use crate::puz_file::PuzFile;
use crate::round_trip::FORMATS;

fn scratch() -> Scratch {
    let scratch = Scratch::new();
    scratch.write("in.puz", PuzFile::small().bytes());
    scratch
}

/// The puzzle as read back, after a warning with `words` in it.
#[track_caller]
fn losing(puzzle: &Puzzle, format: Format, words: &str) -> Puzzle {
    let (bytes, losses) = puzzle.to_bytes(format).unwrap();
    assert_says(&losses, words);
    read(bytes)
}

#[test]
fn the_extension_chooses_the_format() {
    let scratch = scratch();
    for (name, start) in [
        ("a.zip", "PK"),
        ("a.IPUZ", "{"),
        ("a.jpz", "PK"),
        ("a.xd", "## Meta"),
    ] {
        scratch.run(&["convert", "in.puz", name]).succeeds();
        assert!(scratch.read(name).starts_with(start.as_bytes()));
        assert_eq!(
            clues(&read(scratch.read(name))),
            clues(&read(scratch.read("in.puz")))
        );
    }
}

#[test]
fn pipes_and_folders_take_their_format_from_the_option() {
    let scratch = scratch();
    let run = scratch.run_with_input(
        &["convert", "-", "-", "--format", "xd"],
        &scratch.read("in.puz"),
    );
    assert!(run.succeeds().stdout.contains("A1. Pet ~ CAT"));
    scratch.run(&["convert", "in.puz", "new/"]).succeeds();
    assert_eq!(scratch.list("new"), ["in.ipuz"]);
}

#[test]
fn a_failure_leaves_every_file_as_it_was() {
    let scratch = scratch();
    scratch.write("old.xd", "kept");
    scratch
        .run(&["convert", "in.puz", "./in.puz"])
        .fails(1, &["input"]);
    scratch
        .run(&["convert", "in.puz", "a.doc"])
        .fails(2, &["doc"]);
    scratch
        .run(&["convert", "missing.puz", "old.xd"])
        .fails(1, &["missing.puz"]);
    assert_eq!(scratch.list(""), ["in.puz", "old.xd"]);
    assert_eq!(scratch.read("old.xd"), b"kept");
}

#[test]
fn the_command_warns_of_what_is_lost() {
    let run = scratch().run(&["convert", "in.puz", "a.zip"]).succeeds();
    assert_eq!(
        run.stderr,
        "warning: in.puz: an archive can't hold the title\n"
    );
}

/// The manual's table: each feature, and for each of [`FORMATS`] whether it is held.
#[test]
fn each_feature_is_held_or_warned_of() {
    let first = |cell| json!({"puzzle": [[cell, 0, 2], [0, "#", 0], [3, 0, 0]]});
    let style = |style| first(json!({"cell": 1, "style": style}));
    let clues = |first, heading: &str| json!({"clues": {"Across": [first, [3, "b"]], heading: [[1, "c"], [2, "d"]]}});
    let picture = format!("data:image/gif;base64,{}", gif_base64());
    for (changes, name, held) in [
        (json!({"title": "T"}), "title", "nyyyy"),
        (json!({"notes": "N"}), "notes", "nyyyy"),
        (json!({"editor": "E"}), "editor", "nnyyy"),
        (json!({"date": "12/31/2024"}), "date", "nnyyy"),
        (json!({"gridpress:picture": picture}), "picture", "ynynn"),
        (json!({"gridpress:language": "he"}), "language", "nnynn"),
        (
            json!({"gridpress:righttoleft": true}),
            "right-to-left",
            "nnynn",
        ),
        (
            json!({"gridpress:design": "worksheet"}),
            "worksheet",
            "nnynn",
        ),
        (
            json!({"kind": ["http://ipuz.org/crossword/diagramless#1"]}),
            "diagramless",
            "nyynn",
        ),
        (
            json!({"solution": [["CH", "A", "T"], ["A", "#", "O"], ["B", "O", "W"]]}),
            "rebus",
            "nyyyy",
        ),
        (
            json!({"puzzle": [[1, 0, 2], [0, null, 0], [3, 0, 0]]}),
            "void",
            "nnyyy",
        ),
        (first(json!({"cell": 1, "value": "C"})), "given", "nnyyy"),
        (first(json!("A")), "numbering", "nnyyn"),
        (style(json!({"shapebg": "circle"})), "circles", "nyyyy"),
        (style(json!({"color": "AACCEE"})), "shading", "nnyyy"),
        (
            style(json!({"colortext": "AACCEE"})),
            "coloured letters",
            "nnyyn",
        ),
        (style(json!({"barred": "T"})), "bars", "nnyyy"),
        (style(json!({"mark": {"TR": "a"}})), "marks", "nnyyn"),
        (style(json!({"mark": {"BL": "a"}})), "marks", "nnynn"),
        (
            style(json!({"imagebg": picture})),
            "pictures in squares",
            "nnyyy",
        ),
        (clues(json!([1, "<i>a</i>"]), "Down"), "italics", "nnyyy"),
        (clues(json!(["1, 2", "a"]), "Down"), "linked", "nnyyn"),
        (
            clues(json!([1, "a"]), "Down:Verticali"),
            "headings",
            "nnyyn",
        ),
        (
            clues(json!([1, "a"]), "Clues:More"),
            "no across or down word",
            "nnyyn",
        ),
    ] {
        let puzzle = read(ipuz::file(changes));
        for (format, held) in FORMATS.into_iter().zip(held.chars()) {
            if held == 'n' {
                losing(&puzzle, format, name);
                continue;
            }
            let (bytes, losses) = puzzle.to_bytes(format).unwrap();
            assert_eq!(
                (as_ipuz(&read(bytes)), losses),
                (as_ipuz(&puzzle), vec![]),
                "{name}, {format:?}"
            );
        }
    }
}

#[test]
fn simpler_formats_keep_a_puzzle_solvable() {
    let puzzle = read(ipuz::file(json!({
        "puzzle": [[{"cell": 1, "style": {"highlight": true}}, 0, 2], [0, "#", 0], [3, 0, 0]],
        "clues": {
            "Across": [{"number": "1, 2", "clue": "Both", "enumeration": "3,3"}, [3, "Knot"]],
            "Down": [[1, "Taxi"]],
            "Clues:Extra": [["A", "Corners"]],
        },
    })));
    let flat = losing(&puzzle, Format::Puz, "moved to the notes");
    assert_eq!(
        [&clues(&flat)[0], &clues(&flat)[3]],
        ["Across 1 Both (3,3)=CAT", "Down 2 See 1 Across=TOW"]
    );
    assert_eq!(
        (flat.notes(), &*looks(&flat)),
        ("Extra\nA. Corners", "O../.../...")
    );
}

#[test]
fn what_the_reader_passed_over_is_named() {
    losing(
        &read(ipuz::file(json!({"answer": "CAT"}))),
        Format::Jpz,
        "the final answer",
    );
}

#[test]
fn an_archive_keeps_dark_borders_and_either_numbering() {
    for rule in [Numbering::Edge, Numbering::Standard] {
        let builder = PuzzleBuilder::from_rows(["####", "#AB#", "####"])
            .unwrap()
            .with_numbering(rule);
        for builder in [
            builder.clone(),
            builder.with_clue("Across", Clue::new("1", "Pair")),
        ] {
            let puzzle = builder.build().unwrap();
            let (bytes, losses) = puzzle.to_bytes(Format::Archive).unwrap();
            assert_eq!(
                (read(bytes).to_string(), losses),
                (puzzle.to_string(), vec![])
            );
        }
    }
}

#[test]
fn an_archive_keeps_a_clue_that_has_no_word() {
    let puzzle = read(
        json!({"puzzle": [[1, 0]], "solution": [["A", "B"]], "clues": {"Down": [[7, "Stray"]]}})
            .to_string(),
    );
    assert_eq!(
        clues(&read(puzzle.to_bytes(Format::Archive).unwrap().0)),
        ["Down 7 Stray="]
    );
}

#[test]
fn a_fill_in_worksheet_comes_back_the_same() {
    let puzzle = read_clean(ipuz::file(json!({
        "gridpress:design": "worksheet", "gridpress:righttoleft": true, "gridpress:language": "fr",
        "puzzle": [[0, 0, 0], [0, null, 0], [0, 0, 0]],
        "solution": [["É", "T", "É"], ["L", null, "M"], ["U", "N", "U"]],
        "clues": {"Clues:Mots": [{"clue": "été", "enumeration": "3", "cells": [[1, 1], [2, 1], [3, 1]]}, "élu"]},
    })));
    let (bytes, losses) = puzzle.to_bytes(Format::Ipuz).unwrap();
    assert_eq!((labels(&puzzle), losses), (".../.../...".into(), vec![]));
    assert_eq!(read_clean(bytes), puzzle);
}
