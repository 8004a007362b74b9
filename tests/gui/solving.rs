//! What the solving screen keeps.

use crate::viewer::Viewer;

const MONDAY: &str = "week/day 1.xd";

#[test]
fn two_windows_on_one_puzzle_keep_each_others_letters() {
    let (mut older, mut newer) = (Viewer::new(), Viewer::new());
    older.solve(MONDAY, |_| {});
    older.screen.press("x");
    older.expect_file("state/gridpress/progress");
    let state = older.scratch.path("state");
    newer.solve(MONDAY, |command| _ = command.env("XDG_STATE_HOME", state));
    newer.screen.press("Home c a t");
    assert_eq!(newer.quit(), Some(0));
    // The check strikes through an X that is no longer there.
    older.screen.press("ctrl+k Tab a r x ctrl+z");
    assert_eq!(older.quit(), Some(0));
    assert_eq!(older.kept_letters(), ["CATAR"]);
}
