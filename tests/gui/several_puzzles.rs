//! The sidebar and the pages, with several puzzles open.

use crate::common::wait_for;
use crate::viewer::Viewer;

/// Waits for the pages, since nothing can be turned before they come.
fn settle(viewer: &Viewer) {
    wait_for("the pages", || viewer.page());
    viewer.screen.settle(&viewer.window);
}

#[test]
fn the_selection_follows_the_pages_and_a_new_layout_keeps_to_it() {
    let viewer = Viewer::start(&["view", "week"]);
    let expect_selected = |name: &str| {
        viewer.screen.press("ctrl+Return");
        viewer.expect_title(&format!("Solving {name}"));
        viewer.screen.press("alt+Home");
        viewer.expect_title("3 puzzles");
        settle(&viewer);
    };
    settle(&viewer);
    viewer.screen.press("End");
    expect_selected("day 10.xd");
    viewer.screen.press("Prior Prior");
    // Without solutions, this page's number is Friday's.
    viewer.pick("alt+s", 1);
    settle(&viewer);
    viewer.screen.press("Prior Next");
    expect_selected("day 2.xd");
}
