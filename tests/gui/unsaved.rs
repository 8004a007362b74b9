//! No edit is lost, on closing or in a crash.

use gridpress::Puzzle;

use crate::common::{Scratch, wait_until};
use crate::viewer::Viewer;

fn is_copied(scratch: &Scratch, text: &str) -> bool {
    let folders = scratch
        .path("state/gridpress/recovery")
        .read_dir()
        .into_iter()
        .flatten();
    let files = folders
        .flat_map(|folder| folder.unwrap().path().read_dir())
        .flatten()
        .flatten();
    let mut finished = files.filter(|file| !file.file_name().to_string_lossy().starts_with('.'));
    finished.any(|file| std::fs::read_to_string(file.path()).is_ok_and(|copy| copy.contains(text)))
}

#[test]
fn a_title_that_is_edited_after_saving_is_saved_to_the_same_file() {
    let mut viewer = Viewer::start(&["view", "week/day 1.xd"]);
    viewer.expect_title("day 1.xd");
    viewer.screen.press("alt+t");
    viewer.type_text("Mine");
    viewer.expect_title("• day 1.xd");
    viewer.choose_file("ctrl+s", "^Save the puzzle", "mine.ipuz");
    viewer.expect_title("day 1.xd");
    viewer.screen.press("alt+t");
    viewer.type_text("Ours");
    viewer.expect_title("• day 1.xd");
    viewer.screen.press("ctrl+q");
    viewer.answer("^Save Changes$", "Return");
    assert_eq!(viewer.finish(), Some(0));
    assert_eq!(
        Puzzle::open(viewer.scratch.path("mine.ipuz"))
            .unwrap()
            .title(),
        "Ours"
    );
}

#[test]
fn unsaved_work_comes_back_after_a_kill_until_it_is_discarded() {
    let mut viewer = Viewer::start(&["view", "week/day 1.xd"]);
    viewer.expect_title("day 1.xd");
    viewer.screen.press("alt+t");
    viewer.type_text("Mine");
    viewer.screen.press("ctrl+shift+n");
    viewer.expect_title("Worksheet");
    viewer.type_text("toad\tIt croaks");
    wait_until("the copies", || {
        ["Mine", "It croaks"]
            .iter()
            .all(|text| is_copied(&viewer.scratch, text))
    });
    viewer.kill();

    viewer.launch(&["view"], |_| {});
    viewer.expect_title("• Worksheet");
    let puzzle = Puzzle::open(viewer.export("out.ipuz")).unwrap();
    assert_eq!(puzzle.clue_groups()[0].clues()[0].text(), "It croaks");
    viewer.screen.press("ctrl+q");
    for name in ["Mine", "Worksheet"] {
        viewer.screen.reader.read(&format!("Save “{name}”?"));
        viewer.screen.focus("^Save Changes$");
        viewer.screen.press("alt+d");
    }
    assert_eq!(viewer.finish(), Some(0));
    assert_eq!(viewer.scratch.list("state/gridpress/recovery"), [""; 0]);
}
