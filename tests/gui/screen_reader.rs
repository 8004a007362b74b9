//! What a screen reader is told.

use crate::common::wait_for;
use crate::viewer::Viewer;

#[test]
fn every_control_is_named_once_on_every_screen() {
    let mut viewer = Viewer::new();
    viewer
        .scratch
        .write("pets.txt", "cat: It purrs\nrat: It gnaws\nCat: Again\n");
    let args = [
        "view",
        "week",
        "pets.txt",
        "missing.puz",
        "--layout=manuscript",
    ];
    viewer.launch(&args, |_| {});
    viewer.expect_title("3 puzzles");
    assert_eq!(viewer.screen.reader.hear("Paper"), "Letter");
    for (key, item) in [("alt+a", "Legal"), ("F10", "Reload")] {
        viewer.screen.use_list(key, || {
            viewer.screen.reader.hear(item);
            viewer.screen.press("Escape");
        });
    }

    viewer.screen.press("ctrl+Return");
    viewer.screen.reader.hear("1  It purrs");
    viewer.screen.press("alt+Home alt+Home alt+y");
    viewer.expect_title("pets.txt");
    wait_for("the warning", || {
        viewer
            .screen
            .reader
            .hear("Word 3")
            .contains("repeats")
            .then_some(())
    });
    viewer.screen.press("x ctrl+q");
    viewer.screen.reader.hear("Discard");
    viewer.answer("^Save Changes$", "Escape");
    viewer.screen.focus("Gridpress$");
    viewer.screen.press("ctrl+n");
    assert_eq!(viewer.screen.reader.hear("Difficulty"), "Medium");
}
