//! What the solving screen shows and keeps.

use crate::common::wait_until;
use crate::viewer::{FAILURE, Viewer, mini};

const MONDAY: &str = "week/day 1.xd";

#[test]
fn two_windows_on_one_puzzle_keep_each_others_letters() {
    let (mut older, mut newer) = (Viewer::new(), Viewer::new());
    older.solve(MONDAY, |_| {});
    older.screen.press("x");
    wait_until("the X to be kept", || older.kept_letters() == ["X"]);
    let state = older.scratch.path("state");
    newer.solve(MONDAY, |command| _ = command.env("XDG_STATE_HOME", state));
    newer.screen.press("Home c a t");
    assert_eq!(newer.quit(), Some(0));
    // The check strikes through an X that is no longer there.
    older.screen.press("ctrl+k Tab a r x ctrl+z");
    assert_eq!(older.quit(), Some(0));
    assert_eq!(older.kept_letters(), ["CATAR"]);
}

#[test]
fn letters_that_a_file_gained_elsewhere_join_those_typed_here() {
    let mut viewer = Viewer::new();
    viewer.solve(MONDAY, |_| {});
    viewer.screen.press("c");
    assert_eq!(viewer.quit(), Some(0));
    let mut elsewhere =
        gridpress::Solver::new(gridpress::Puzzle::open(viewer.scratch.path(MONDAY)).unwrap());
    elsewhere.type_text("xa");
    elsewhere
        .to_puzzle()
        .save(viewer.scratch.path("copy.ipuz"))
        .unwrap();
    viewer.solve("copy.ipuz", |_| {});
    viewer.screen.press("Home Right Right t");
    assert_eq!(viewer.quit(), Some(0));
    assert_eq!(viewer.kept_letters(), ["CAT"]);
}

#[test]
fn a_damaged_file_or_a_mended_clue_leaves_the_cursor_and_undo() {
    let mut viewer = Viewer::new();
    viewer.solve(MONDAY, |_| {});
    viewer.screen.press("c Tab a x");
    viewer.scratch.write(MONDAY, b"\0\0ACROSS&DO");
    viewer.expect_mark(FAILURE);
    viewer
        .scratch
        .write(MONDAY, mini("Monday").replace("Exist", "Live"));
    viewer.screen.reader.hear("4  Live");
    wait_until("the message to go", || {
        let picture = viewer.screen.picture_of(&viewer.window);
        picture.bounds(|pixel| pixel == FAILURE).is_none()
    });
    viewer.screen.press("z ctrl+z ctrl+z r");
    assert_eq!(viewer.quit(), Some(0));
    assert_eq!(viewer.kept_letters(), ["CAR"]);
}

#[test]
fn the_solving_screen_gives_the_title_author_and_notes() {
    let mut viewer = Viewer::new();
    let file = mini("Pets\nAuthor: Ann Setter") + "\n\nRead the circles last.\n";
    viewer.scratch.write("noted.xd", file);
    viewer.solve("noted.xd", |_| {});
    viewer.screen.reader.hear("About the puzzle");
    for text in ["Pets", "Ann Setter", "Read the circles last."] {
        viewer.screen.reader.read(text);
    }
}
