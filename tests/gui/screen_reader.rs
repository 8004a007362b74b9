//! What a screen reader is told.

use crate::common::wait_for;
use crate::reader::Reader;
use crate::viewer::Viewer;

#[test]
fn every_control_is_named_once_on_every_screen() {
    let mut viewer = Viewer::new();
    let reader = Reader::start(&viewer);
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
    viewer.launch(&args, |command| reader.listen_to(command));
    viewer.expect_title("3 puzzles");
    assert_eq!(reader.hear("Paper"), "Letter");
    for (key, item) in [("alt+a", "Legal"), ("F10", "Reload")] {
        let closed = viewer.open_list(key);
        reader.hear(item);
        viewer.screen.press("Escape");
        wait_for("it to close", || {
            (viewer.screen.window_count() == closed).then_some(())
        });
    }

    viewer.screen.press("ctrl+Return");
    reader.hear("1  It purrs");
    viewer.screen.press("alt+Home alt+Home alt+y");
    viewer.expect_title("pets.txt");
    wait_for("the warning", || {
        reader.hear("Word 3").contains("repeats").then_some(())
    });
    viewer.screen.press("x ctrl+q");
    reader.hear("Discard");
    viewer.answer("^Save Changes$", "Escape");
    viewer.screen.focus("Gridpress$");
    viewer.screen.press("ctrl+n");
    assert_eq!(reader.hear("Difficulty"), "Medium");
}
