//! Publishers' JSON, and CrossFire.

use gridpress::Puzzle;

use crate::common::repository;
use crate::inspect::*;

pub fn published(name: &str) -> String {
    std::fs::read_to_string(repository("tests/formats/published").join(name)).unwrap()
}

fn date(puzzle: &Puzzle) -> String {
    puzzle.date().unwrap()
}

#[test]
fn xword_info() {
    let file = published("xword-info.json");
    let puzzle = read_clean(&file);
    assert_eq!(
        [grid(&puzzle), looks(&puzzle), date(&puzzle)],
        ["[CH]AT/A#O/BOW", "S../.../...", "2026-01-02"]
    );
    assert_eq!(
        [puzzle.title(), puzzle.copyright(), puzzle.notes()],
        ["Small & sweet", "© 2026, Nobody", ""]
    );
    assert_eq!(clues(&puzzle)[0], "Across 1 Talk, Mr. \"T\"=CHAT");
    assert_refused(
        file.replace("\"CH\", ", ""),
        &["XWord Info", "8 squares", "3 x 3"],
    );
    assert_refused(file.replace("\"rows\": 3", "\"rows\": 201"), &["limit"]);
}

#[test]
fn new_york_times() {
    let file = published("new-york-times.json");
    let puzzle = read_clean(&file);
    assert_eq!(
        [grid(&puzzle), looks(&puzzle), date(&puzzle)],
        ["CAT/#S_", "OS./...", "2026-01-02"]
    );
    assert_eq!(
        [puzzle.author(), puzzle.notes()],
        ["A, B and C", "For paper"]
    );
    assert_eq!(clues(&puzzle), ["Across 1 Pet=CAT", "Down 2 Like <b>=AS"]);
    assert_eq!(first_markup(&puzzle), "<i>Pet</i>");
    read_warned(file.replace("[1, 4]", "[1, 6]"), "not in the grid");
}

#[test]
fn guardian() {
    let file = published("guardian.json");
    let puzzle = read_clean(&file);
    assert_eq!(
        [grid(&puzzle), labels(&puzzle), date(&puzzle)],
        ["CAT/A#O/BOW", "1.2/.../3..", "2026-01-02"]
    );
    assert_eq!(
        clues(&puzzle)[..2],
        [
            "Across 1 See 3=CAT",
            "Across 3, 1 Ribboned pet (3,3)=BOWCAT"
        ]
    );
    assert_eq!(puzzle.check(), []);
    assert!(!read_clean(file.replace("\"solution\"", "\"withheld\"")).has_solution());
    read_warned(file.replace("TOW", "SOW"), "disagree at row 1, column 3");
    assert_refused(
        file.replace("\"x\": 2", "\"x\": 3"),
        &["Guardian", "entry 3"],
    );
}

#[test]
fn amuse_labs() {
    let puzzle = read_clean(published("amuse.json"));
    assert_eq!(
        [
            grid(&puzzle),
            labels(&puzzle),
            looks(&puzzle),
            givens(&puzzle)
        ],
        ["CAT/#S_", "12./...", "OS./...", ".../.S."]
    );
    let clue = first_clue(&puzzle);
    assert_eq!(
        (clue.text(), clue.enumeration(), clue.explanation().as_str()),
        ("Pet & pal", Some("3"), "A secret")
    );
}

#[test]
fn an_unfinished_crossfire_file() {
    let file = published("draft.cfp");
    let puzzle = read_clean(&file);
    assert_eq!(
        (puzzle.title(), &*looks(&puzzle)),
        ("Cats & dogs", ".O./.../...")
    );
    assert_eq!(
        puzzle
            .square(2, 2)
            .map(|square| (square.is_light(), square.answer())),
        Some((true, None))
    );
    assert_eq!(first_markup(&puzzle), "Talk in <i>Emma</i>");
    assert_eq!(
        clues(&puzzle)[..3],
        [
            "Across 1 Talk in Emma=CHAT",
            "Across 3 x<y=",
            "Down 1 Taxi=CHAB"
        ]
    );
    assert_refused(file.replace("B--", "B-"), &["CrossFire", "line 9"]);
}
