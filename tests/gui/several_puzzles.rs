//! The sidebar and the pages, with several puzzles open.

use crate::common::{wait_for, wait_until};
use crate::viewer::{FAILURE, Viewer};

/// Waits for so many pages, since nothing can be turned before they come.
#[track_caller]
fn expect_pages(viewer: &Viewer, count: usize) {
    viewer.screen.reader.read(&format!("Page 1 of {count}"));
    wait_for("the pages", || viewer.page());
}

#[test]
fn the_selection_follows_the_pages_and_a_new_layout_keeps_to_it() {
    let viewer = Viewer::start(&["view", "week"]);
    let expect_selected = |name: &str| {
        viewer.screen.press("ctrl+Return");
        viewer.expect_title(&format!("Solving {name}"));
        viewer.screen.press("alt+Home");
        viewer.expect_title("3 puzzles");
    };
    expect_pages(&viewer, 6);
    viewer.screen.press("End");
    expect_selected("day 10.xd");
    expect_pages(&viewer, 6);
    viewer.screen.press("Prior Prior");
    // Without solutions, this page's number is Friday's.
    viewer.screen.pick("alt+s", 1);
    expect_pages(&viewer, 3);
    viewer.screen.press("Prior Next");
    expect_selected("day 2.xd");
}

#[test]
fn a_puzzle_that_is_too_large_to_share_a_page_is_named_once() {
    let mut viewer = Viewer::new();
    let grid = format!("{}\n", "ABCDEFGHI ".repeat(4)).repeat(40);
    viewer.scratch.write("large/grid.txt", grid);
    viewer.scratch.write("large/clues.txt", "1A\tThe first\n");
    viewer.launch(&["view", "week", "large"], |_| {});
    wait_for("the pages", || viewer.page());
    viewer.screen.pick("alt+g", 1);
    viewer.screen.reader.read("There are no pages to show");
    viewer.expect_mark(FAILURE);
    let count = |text| {
        let controls = viewer.screen.reader.desktop().all();
        controls.filter(|c| c.name().contains(text)).count()
    };
    // This notice gives way to that of printing, and so shows when printing has failed.
    viewer.screen.press("ctrl+v");
    viewer.screen.reader.read("no text to paste");
    viewer.screen.press("ctrl+p");
    wait_until("printing to fail", || count("no text to paste") == 0);
    assert_eq!(
        count("“large” is too large to print 2 to a page. Choose fewer under Per page"),
        1
    );
}
