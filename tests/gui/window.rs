//! What the app does whatever the job: pages, files, settings and messages.

use std::process::Command;

use crate::common::cups::Cups;
use crate::common::pages::read_pdf;
use crate::common::{Run, Scratch, wait_for, wait_until};
use crate::reader::FOCUSED;
use crate::viewer::{FAILURE, SUCCESS, Viewer, mini};

#[test]
fn it_turns_pages_follows_the_file_and_survives_a_bad_one() {
    let mut viewer = Viewer::start(&["view", "puzzle"]);
    let first = viewer.expect("render puzzle");
    viewer.screen.press("Next");
    let second = viewer.expect("render puzzle --solution only");
    for (keys, page) in [
        ("Prior", &first),
        ("End", &second),
        ("Home", &first),
        ("Left Right Down Up space", &second),
    ] {
        viewer.screen.press(keys);
        viewer.expect_page(page);
    }
    viewer.screen.press("ctrl+Home");

    viewer.scratch.write("puzzle/grid.txt", "AB\nC \n");
    let last_good = viewer.expect("render puzzle");
    viewer.scratch.write("puzzle/grid.txt", "A\tB\n");
    viewer.expect_mark(FAILURE);
    viewer.expect_page(&last_good);
    assert_eq!(viewer.quit(), Some(0));
}

#[test]
fn it_zooms_and_fits_a_narrow_screen() {
    let viewer = Viewer::start(&["view", "puzzle"]);
    let width = || viewer.page().map_or(0, |page| page.width);
    let page = viewer.expect("render puzzle");
    let is_fitted = || {
        let both = viewer.page().zip(viewer.ground());
        // A fitted page has 12 pixels of ground above it and below.
        both.is_some_and(|(page, [_, top, _, bottom])| {
            (page.height + 24).abs_diff(bottom - top) <= 1
        })
    };
    wait_until("the fit", is_fitted);
    viewer.screen.press("ctrl+minus");
    wait_until("half size", || width() == 408);
    viewer.screen.press("ctrl+0");
    wait_until("the fit", is_fitted);

    viewer
        .screen
        .xdotool(&["windowsize", &viewer.window, "400", "700"]);
    wait_until("the narrow page", || (340..400).contains(&width()));
    viewer.expect_page(&page);
    assert_eq!(viewer.screen.picture_of(&viewer.window).width, 400);
}

#[test]
fn a_bad_file_gets_a_window_and_then_exit_code_1() {
    let mut viewer = Viewer::new();
    viewer.scratch.write("cut.puz", b"\0\0ACROSS&DO");
    viewer.launch(&["view", "cut.puz"], |_| {});
    viewer.expect_mark(FAILURE);
    viewer.choose_file("alt+p", "^Open a puzzle$", "week/day 1.xd");
    viewer.expect_title("day 1.xd");
    assert_eq!(viewer.quit(), Some(1));
    assert!(viewer.screen.messages().contains("cut.puz: "));
}

#[test]
fn with_no_file_it_shows_the_sample_on_disk_or_else_the_start_page() {
    let mut viewer = Viewer::start(&["view"]);
    viewer
        .screen
        .reader
        .expect_state("Print or Export Puzzles", FOCUSED);
    assert!(viewer.page().is_none());
    viewer.screen.press("alt+m");
    viewer.expect("render");
    assert_eq!(viewer.quit(), Some(0));

    viewer.scratch.write("data/crossword.zip", mini("On disk"));
    viewer.launch(&["view"], |_| {});
    viewer.expect("render data/crossword.zip");
}

#[test]
fn choices_are_remembered_and_flags_beat_them() {
    let mut viewer = Viewer::new();
    viewer
        .scratch
        .write("config/gridpress/settings.json", "{\"version\": 1, \"pa");
    viewer.launch(&["view", "puzzle", "--margin", "1in"], |command| {
        _ = command.env("LC_ALL", "de_DE.UTF-8")
    });
    viewer.expect("render puzzle --paper a4");
    viewer.screen.pick("alt+l", 2);
    viewer.screen.pick("alt+a", 1);
    viewer.expect("render puzzle --paper legal --layout newspaper --margin 1in");
    let right = || viewer.ground().map(|[_, _, right, _]| right);
    let wanted = right().map(|right| right - 100);
    viewer
        .screen
        .xdotool(&["windowsize", &viewer.window, "1100", "900"]);
    wait_until("the narrower view", || right() == wanted);
    assert_eq!(viewer.quit(), Some(0));

    viewer.launch(&["view", "puzzle"], |_| {});
    viewer.expect("render puzzle --paper legal --layout newspaper");
    assert_eq!(viewer.screen.picture_of(&viewer.window).width, 1100);
    viewer.quit();
    viewer.launch(&["view", "puzzle", "--paper", "letter"], |_| {});
    viewer.expect("render puzzle --layout newspaper");
}

#[test]
fn settings_that_make_no_sense_take_their_defaults() {
    let mut viewer = Viewer::new();
    let settings = r#"{"version": 1, "width": -5, "recent": [7, "a\u0000b"], "printer": [],
        "page": {"paper": "b9", "clue-size": "NaN", "margin": 4, "layout": "newspaper"}}"#;
    viewer
        .scratch
        .write("config/gridpress/settings.json", settings);
    viewer.launch(&["view", "puzzle"], |_| {});
    viewer.expect("render puzzle --layout newspaper");
    assert_eq!(viewer.quit(), Some(0));
}

#[test]
fn it_prints_the_current_page_on_the_remembered_printer() {
    let (mut viewer, cups) = (Viewer::new(), Cups::start());
    cups.add_small_printer();
    let settings = r#"{"version": 1, "printer": "Small"}"#;
    viewer
        .scratch
        .write("config/gridpress/settings.json", settings);
    viewer.launch(&["view", "puzzle"], |command| _ = cups.serve(command));
    viewer.expect("render puzzle");
    viewer.screen.press("Next ctrl+p");
    viewer.screen.expect_print_dialog("Small");
    viewer.screen.press("alt+u");
    viewer.screen.press_print();
    viewer.expect_mark(SUCCESS);
    let pages = read_pdf(&cups.spooled(1));
    assert!(pages.len() == 1 && pages[0].text().starts_with("D A D A"));
    assert_eq!(cups.jobs(), ["Small-1"]);
}

#[test]
fn asking_to_print_again_before_the_dialog_comes_opens_no_second_one() {
    let (mut viewer, cups) = (Viewer::new(), Cups::start());
    let grid = format!("{}\n", "ABCDEFGHI ".repeat(20)).repeat(200);
    viewer.scratch.write("large/grid.txt", grid);
    viewer.scratch.write("large/clues.txt", "1A\tThe first\n");
    viewer.launch(&["view", "large"], |command| _ = cups.serve(command));
    viewer.expect_title("large");
    viewer.screen.press("ctrl+p ctrl+p");
    viewer.screen.expect_print_dialog("Main");
    viewer.answer("^Print$", "alt+c");
    viewer.screen.focus("Gridpress$");
    assert_eq!(viewer.quit(), Some(0));
}

#[test]
fn the_window_works_on_while_an_export_is_stuck_and_cancels_it() {
    let mut viewer = Viewer::start(&["view", "puzzle"]);
    // Nothing reads this pipe, so the export never ends.
    Run::of(
        Command::new("mkfifo").arg(viewer.scratch.path("stuck.pdf")),
        b"",
    )
    .succeeds();
    viewer.expect("render puzzle");
    viewer.choose_file("ctrl+e", "^Export as", "stuck.pdf");
    viewer.screen.press("ctrl+minus");
    wait_for("half size", || {
        viewer.page().filter(|page| page.width == 408)
    });
    // Escape cancels only work that shows its bar, and the bar comes late.
    viewer.screen.reader.read("Exporting “stuck.pdf”");
    viewer.screen.press("Escape");
    viewer.screen.reader.read("The export was cancelled.");
    assert_eq!(viewer.quit(), Some(0));
}

#[test]
fn cancelling_a_new_puzzle_stops_its_search() {
    let mut viewer = Viewer::start(&["view"]);
    viewer.screen.press("ctrl+n");
    viewer.screen.focus("^New Puzzle$");
    // No grid is found for this theme, so the search would take its whole minute.
    viewer.screen.press("alt+r 2 1 alt+o 2 1 alt+h");
    viewer.type_text("ujujujujujujuju");
    viewer.answer("^New Puzzle$", "Return");
    viewer.screen.focus("Gridpress$");
    let start = viewer.processor_time();
    viewer.screen.reader.read("Making the puzzle");
    wait_until("the search to be well under way", || {
        viewer.processor_time() > start + 3.0
    });
    viewer.screen.press("Escape");
    wait_until("the search to stop", || !viewer.is_working());
    let used = viewer.processor_time() - start;
    assert!(used < 30.0, "it searched on for {used} s");
    assert_eq!(viewer.quit(), Some(0));
}

#[test]
fn the_menu_leads_to_the_shortcuts_help_and_about() {
    let mut viewer = Viewer::start(&["view"]);
    for (key, title) in [("ctrl+question", "^Keyboard Shortcuts$"), ("F1", "^Help$")] {
        viewer.screen.press(key);
        viewer.answer(title, "Escape");
        viewer.screen.focus("^Gridpress$");
    }
    viewer.screen.use_list("F10", || {
        viewer.screen.press("b");
        viewer.answer("^About Gridpress$", "Escape");
    });
    viewer.screen.focus("^Gridpress$");
    assert_eq!(viewer.quit(), Some(0));
}

#[test]
fn a_worksheet_that_is_damaged_or_too_new_is_named_so() {
    let scratch = Scratch::new();
    for (contents, cause) in [
        (
            "{\"version\": 1,\n\"words\": [",
            "line 2: the file is damaged",
        ),
        (
            r#"{"version": 1, "words": 7}"#,
            "its list of words is damaged",
        ),
        (r#"{"version": 2, "words": []}"#, "a newer Gridpress"),
    ] {
        scratch.write("a.worksheet", contents);
        let mut command = scratch.command(&["view", "a.worksheet"]);
        Run::of(command.env_remove("DISPLAY").env("GDK_BACKEND", "x11"), b"").fails(1, &[cause]);
    }
}

#[test]
fn it_uses_every_pixel_of_a_dense_screen() {
    let mut viewer = Viewer::new();
    viewer.launch(&["quilt", "--view"], |command| {
        _ = command.env("GDK_SCALE", "2")
    });
    viewer.expect("quilt");
    wait_for("a sharp page", || {
        let paper = viewer.page()?;
        let row = (0..paper.width).map(|x| paper.at(x, paper.height / 2));
        let blended = row.filter(|pixel| pixel.iter().any(|level| (20..235).contains(level)));
        // The middle row crosses 22 edges. Stretched pixels would blur each over two or more.
        (paper.width > 1000 && blended.count() <= 24).then_some(())
    });
}
