//! Files that version 0.1 wrote. Every later version must open them whole, so never write them anew.

use gridpress::{Puzzle, Side};

use crate::common::repository;
use crate::inspect::*;

const GRID: &str = "[CH]AT/A_O/BÖW";

fn open(name: &str) -> Puzzle {
    let puzzle = Puzzle::open(repository("tests/formats/saved").join(name)).unwrap();
    assert_eq!(
        (puzzle.warnings(), labels(&puzzle)),
        (vec![], "1.2/.../3..".into())
    );
    let expected = ["Across 3 “Knot” & <tie>", "Down 1 Taxi", "Down 2 Pull"];
    for (clue, expected) in clues(&puzzle)[1..4].iter().zip(expected) {
        assert!(clue.starts_with(expected), "{clue}");
    }
    assert!(puzzle.to_string().contains("1. Talk, in Emma (4)\n"));
    puzzle
}

fn assert_has_its_credits(puzzle: &Puzzle) {
    let found = [
        puzzle.title(),
        puzzle.author(),
        puzzle.copyright(),
        puzzle.notes(),
    ];
    assert_eq!(found, ["Saved", "Gridpress", "© 2026", "One\nTwo"]);
}

fn assert_has_its_decoration(puzzle: &Puzzle) {
    assert_has_its_credits(puzzle);
    assert_eq!(
        [grid(puzzle), looks(puzzle), givens(puzzle)],
        [GRID, "OS./.../...", ".../.../..W"]
    );
    assert!(puzzle.has_bar(0, 2, Side::Top));
    let file = as_ipuz(puzzle);
    assert!(
        file["clues"]["Across"][0]
            .to_string()
            .contains("<i>Emma</i>")
    );
    assert!(
        file["styles"]["picture1"]["imagebg"]
            .as_str()
            .unwrap()
            .ends_with(&gif_base64())
    );
    assert_eq!(file["date"], "12/25/2026");
}

#[test]
fn archive() {
    let puzzle = open("0.1.zip");
    assert_eq!(
        (&*grid(&puzzle), puzzle.picture().unwrap().as_bytes()),
        ("CAT/A#O/BÖW", GIF)
    );
}

#[test]
fn puz() {
    let puzzle = open("0.1.puz");
    assert_has_its_credits(&puzzle);
    assert_eq!(
        [grid(&puzzle), looks(&puzzle)],
        [&GRID.replace('_', "#"), "O../.../..."]
    );
}

#[test]
fn ipuz() {
    let puzzle = open("0.1.ipuz");
    assert_has_its_decoration(&puzzle);
    assert_eq!(
        (&*clues(&puzzle)[4], puzzle.picture().unwrap().as_bytes()),
        ("Extra: bends A Corner=TOWÖ", GIF)
    );
    let file = as_ipuz(&puzzle);
    assert_eq!(
        [&file["gridpress:design"], &file["gridpress:language"]],
        ["worksheet", "de"]
    );
    assert_eq!(file["gridpress:righttoleft"], true);
}

#[test]
fn jpz() {
    let puzzle = open("0.1.jpz");
    assert_has_its_decoration(&puzzle);
    assert_eq!(clues(&puzzle)[4], "Extra: bends A Corner=TOWÖ");
}

#[test]
fn xd() {
    assert_has_its_decoration(&open("0.1.xd"));
}
