//! The sidebar and the pages, with several puzzles open.

use crate::common::wait_for;
use crate::reader::Reader;
use crate::viewer::{FAILURE, Viewer};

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

#[test]
fn a_puzzle_that_is_too_large_to_share_a_page_is_named_once() {
    let mut viewer = Viewer::new();
    let reader = Reader::start(&viewer);
    let grid = format!("{}\n", "ABCDEFGHI ".repeat(4)).repeat(40);
    viewer.scratch.write("large/grid.txt", grid);
    viewer.scratch.write("large/clues.txt", "1A\tThe first\n");
    viewer.launch(&["view", "week", "large"], |command| {
        reader.listen_to(command)
    });
    wait_for("the pages", || viewer.page());
    viewer.pick("alt+g", 1);
    reader.read("There are no pages to show");
    let mark = viewer.expect_mark(FAILURE);
    viewer.screen.press("ctrl+p");
    reader.read("“large” is too large to print 2 to a page. Choose fewer under Per page");
    viewer.screen.settle(&viewer.window);
    assert_eq!(viewer.expect_mark(FAILURE), mark);
}
