//! Editing a worksheet's table, with nothing lost unasked.

use gridpress::Puzzle;

use crate::common::wait_for;
use crate::viewer::{FAILURE, Viewer};

fn pets() -> Viewer {
    let mut viewer = Viewer::new();
    viewer.scratch.write(
        "pets.txt",
        "cat: It purrs\nparrot: It talks\ntoad: It croaks\n",
    );
    viewer.launch(&["view", "pets.txt"], |_| {});
    viewer.expect_title("pets.txt");
    wait_for("the sheet", || viewer.page());
    viewer
}

fn exported_clues(viewer: &Viewer, name: &str) -> Vec<String> {
    let puzzle = Puzzle::open(viewer.export(name)).unwrap();
    let clues = puzzle.clue_ids().filter_map(|id| puzzle.clue(id));
    let mut clues: Vec<String> = clues.map(|clue| clue.text().into()).collect();
    clues.sort();
    clues
}

#[test]
fn reloading_a_list_that_was_edited_asks_first() {
    let viewer = pets();
    viewer.screen.press("Return End x");
    viewer.expect_title("• pets.txt");
    viewer
        .scratch
        .write("pets.txt", "cat: It mews\nrat: It gnaws\n");
    viewer.expect_mark(FAILURE);
    viewer.screen.press("F5");
    viewer.answer("^Reload$", "Escape");
    viewer.expect_title("• pets.txt");
    viewer.screen.press("F5");
    viewer.answer("^Reload$", "alt+r");
    viewer.expect_title("pets.txt");
    assert_eq!(exported_clues(&viewer, "out.ipuz"), ["It gnaws", "It mews"]);
}
