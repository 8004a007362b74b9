//! Constructing a puzzle, and making a book, from the keyboard.

use gridpress::Puzzle;

use crate::common::pages::read_pdf;
use crate::viewer::Viewer;

#[test]
fn a_themed_grid_goes_from_empty_to_its_pdf() {
    let mut viewer = Viewer::new();
    viewer.scratch.write(
        "new.ipuz",
        gridpress::Draft::new(5, 5)
            .unwrap()
            .puzzle()
            .to_bytes(gridpress::Format::Ipuz)
            .unwrap()
            .0,
    );
    viewer.launch(&["view", "--edit", "new.ipuz"], |_| {});
    viewer.expect_title("Editing new.ipuz");
    let reader = &viewer.screen.reader;
    viewer.screen.press("period Down Home");
    viewer.type_text("heart");
    viewer.screen.press("ctrl+l");
    reader.read("The entry is locked.");
    viewer.screen.press("x");
    reader.read("is locked. Unlock it first.");
    viewer.screen.press("Down");
    reader.expect("a proven word", |row| row.name().ends_with(", fills"));
    viewer.screen.press("ctrl+f");
    reader.read("The grid is full.");
    viewer.screen.press("Up ctrl+k");
    viewer.type_text("It has four chambers");
    reader.read("9 clues missing");
    reader.press("Take from Bank");
    reader.read("from the bank.");
    viewer.screen.press("ctrl+s");
    viewer.expect_title("Editing new.ipuz");
    let saved = Puzzle::open(viewer.scratch.path("new.ipuz")).unwrap();
    let theme = &saved.clue_groups()[0].clues()[1];
    assert!(saved.has_solution() && theme.is_locked() && saved.square(4, 4).unwrap().is_block());
    assert!(
        read_pdf(&viewer.export("new.pdf"))[0]
            .text()
            .contains("four chambers")
    );
    assert_eq!(viewer.quit(), Some(0));
}

#[test]
fn an_edit_outlives_a_crash_and_a_format_that_loses_it_asks() {
    let mut viewer = Viewer::start(&["view", "--edit", "week/day 1.xd"]);
    viewer.expect_title("Editing day 1.xd");
    viewer.screen.press("ctrl+l Down Right x ctrl+s");
    viewer.answer("^Save Anyway$", "Escape");
    crate::common::wait_until("a copy", || {
        let copies = glob::glob(
            viewer
                .scratch
                .path("state/gridpress/recovery/*/*.ipuz")
                .to_str()
                .unwrap(),
        )
        .unwrap();
        copies
            .flatten()
            .flat_map(Puzzle::open)
            .any(|copy| copy.set_aside_clues().len() == 2)
    });
    viewer.kill();
    viewer.launch(&["view", "--edit", "week/day 1.xd"], |_| {});
    viewer.expect_title("• Editing day 1.xd");
    viewer
        .screen
        .reader
        .read("Your unsaved work was recovered.");
    assert!(viewer.scratch.read("week/day 1.xd") == crate::viewer::mini("Monday").as_bytes());
    viewer.screen.press("ctrl+s");
    viewer.answer("^Save Anyway$", "alt+a");
    viewer.expect_title("Editing day 1.xd");
    let saved = Puzzle::open(viewer.scratch.path("week/day 1.xd")).unwrap();
    assert_eq!(saved.square(1, 1).unwrap().answer(), Some("X"));
}

#[test]
fn revealing_all_asks_first_and_is_not_called_solved() {
    let mut viewer = Viewer::new();
    viewer.solve("week/day 1.xd", |_| {});
    viewer.type_text("catarebex");
    viewer.screen.reader.read("not every letter is right");
    viewer.screen.use_list("alt+r", || {
        viewer.screen.press("p");
        viewer.answer("^Reveal$", "alt+r");
    });
    viewer
        .screen
        .reader
        .read("Finished, with 1 square revealed.");
}

#[test]
fn a_book_is_ordered_in_sections_saved_and_exported_with_its_cover() {
    let mut viewer = Viewer::new();
    viewer.scratch.write("book.toml", "# Mine\nversion = 1\ntitle = \"Old\" # Kept\npaper = \"6x9in\"\npuzzles = [\"week/day 1.xd\", \"week/day 2.xd\"]\n");
    viewer.launch(&["view", "book.toml"], |_| {});
    viewer.expect_title("book.toml");
    viewer.screen.reader.hear("day 2");
    viewer.screen.press("alt+t");
    viewer.type_text("Weekdays");
    viewer.screen.press("ctrl+t");
    viewer.type_text("Later");
    viewer.screen.reader.hear("Section: Later");
    viewer.screen.press("alt+Up alt+Delete");
    viewer.screen.reader.read("Removed it from the book");
    viewer.screen.press("ctrl+z ctrl+s");
    viewer.screen.reader.read("Saved “book.toml”");
    let saved = String::from_utf8(viewer.scratch.read("book.toml")).unwrap();
    assert!(
        saved.starts_with("# Mine\n")
            && saved.contains("title = \"Weekdays\" # Kept")
            && saved.ends_with("title = \"Later\"\npuzzles = [\n  \"week/day 2.xd\"\n]\n"),
        "{saved}"
    );

    viewer.choose_file("ctrl+e", "^Export the book$", "out.pdf");
    viewer.screen.reader.read("out-cover.pdf");
    viewer
        .scratch
        .run(&["book", "book.toml", "-o", "wanted.pdf"])
        .succeeds();
    crate::common::pages::assert_same_pages(
        &viewer.scratch.path("out.pdf"),
        &viewer.scratch.path("wanted.pdf"),
    );
    assert!(
        read_pdf(&viewer.scratch.path("out-cover.pdf"))[0]
            .text()
            .contains("Weekdays")
    );
    assert_eq!(viewer.quit(), Some(0));
}

#[test]
fn a_style_is_loaded_and_saved() {
    let viewer = Viewer::start(&["view", "week/day 1.xd"]);
    viewer.expect_title("day 1.xd");
    viewer.scratch.write(
        "in.toml",
        "version = 1\npaper = \"a5\"\nsquare-size = \"1in\"\nink-saver = true\n",
    );
    for (button, title, name) in [
        ("Load Style…", "^Load a style$", "in.toml"),
        ("Save Style…", "^Save the style$", "out.toml"),
    ] {
        viewer.screen.reader.press(button);
        viewer.choose_file("shift", title, name);
        viewer.screen.reader.read(&format!("“{name}”"));
    }
    viewer.assert_rendered(
        &viewer.export("out.pdf"),
        &["week/day 1.xd", "--options", "out.toml"],
    );
    viewer.assert_rendered(
        &viewer.scratch.path("out.pdf"),
        &["week/day 1.xd", "--options", "in.toml"],
    );
}
