//! Editing a worksheet's table, with nothing lost unasked.

use gridpress::Puzzle;

use crate::common::wait_for;
use crate::viewer::{FAILURE, Viewer};

fn open_pets(viewer: &mut Viewer) {
    viewer.scratch.write(
        "pets.txt",
        "cat: It purrs\nparrot: It talks\ntoad: It croaks\n",
    );
    viewer.launch(&["view", "pets.txt"], |_| {});
    viewer.expect_title("pets.txt");
    wait_for("the sheet", || viewer.page());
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
    let mut viewer = Viewer::new();
    open_pets(&mut viewer);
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

#[test]
fn removed_rows_are_put_back_in_their_places() {
    let mut viewer = Viewer::new();
    open_pets(&mut viewer);
    // The field that has the keyboard has something of its own to undo.
    viewer.screen.press("End s BackSpace");
    for (button, word) in [("Remove word 2", "parrot"), ("Remove word 1", "cat")] {
        viewer.screen.reader.press(button);
        viewer.screen.reader.read(&format!("Removed “{word}”."));
    }
    viewer.expect_title("• pets.txt");
    viewer.screen.press("ctrl+z");
    viewer.screen.reader.read("Removed “parrot”.");
    viewer.screen.reader.hear("Undo");
    viewer.screen.reader.press("Undo");
    // The title has no dot only if the list is just as it was opened.
    viewer.expect_title("pets.txt");
}

#[test]
fn a_reworded_clue_gives_the_puzzle_that_the_saved_sheet_weaves() {
    let mut viewer = Viewer::new();
    open_pets(&mut viewer);
    viewer.save_worksheet("Return End exclam ctrl+s");
    viewer.expect_title("pets.worksheet");
    assert!(exported_clues(&viewer, "kept.ipuz").contains(&"It purrs!".into()));
    assert_eq!(viewer.quit(), Some(0));
    viewer.launch(&["view", "pets.worksheet"], |_| {});
    viewer.expect_title("pets.worksheet");
    viewer.export("woven.ipuz");
    assert_eq!(
        viewer.scratch.read("kept.ipuz"),
        viewer.scratch.read("woven.ipuz")
    );
}

#[test]
fn a_list_shows_its_columns_and_others_can_be_chosen() {
    let mut viewer = Viewer::new();
    viewer.scratch.write(
        "cards.csv",
        "id,spanish,english\n1,gato,cat\n2,rata,rat\n3,sapo,toad\n",
    );
    viewer.launch(&["view", "cards.csv"], |_| {});
    viewer.expect_title("cards.csv");
    assert_eq!(
        exported_clues(&viewer, "first.ipuz"),
        ["cat", "rat", "toad"]
    );
    viewer.screen.pick("alt+w", 2);
    assert_eq!(
        exported_clues(&viewer, "second.ipuz"),
        ["gato", "rata", "sapo"]
    );
    assert_eq!(viewer.quit(), Some(0));
}
