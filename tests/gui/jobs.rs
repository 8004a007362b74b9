//! The app's six jobs, each judged by what it prints or saves.

use gridpress::{Picture, Puzzle};

use crate::common::cups::Cups;
use crate::common::pages::{Word, read_pdf};
use crate::common::{repository, workbook_with_picture};
use crate::reader::{CHECKED, FOCUSED};
use crate::viewer::{SUCCESS, Viewer, WARNING, mini};

#[test]
fn a_week_is_ordered_and_printed_as_one_job() {
    let (mut viewer, cups) = (Viewer::new(), Cups::start());
    viewer.scratch.write("week/read me.txt", "Not a puzzle");
    viewer.scratch.write("Sunday.xd", mini("Sunday"));
    viewer.launch(&["view", "week", "Sunday.xd"], |command| {
        _ = cups.serve(command)
    });
    viewer.expect_title("4 puzzles");
    // Monday moves down two places, and then Tuesday goes.
    viewer.screen.press("alt+Down alt+Down F9 Home Delete");
    viewer.expect_title("3 puzzles");
    viewer.screen.pick("alt+s", 3);
    viewer.screen.pick("alt+g", 1);
    viewer.print();
    viewer.assert_rendered(
        &cups.spooled(1),
        &[
            "week/day 10.xd",
            "week/day 1.xd",
            "Sunday.xd",
            "--solution=end",
            "--per-page=2",
        ],
    );
    assert_eq!(cups.jobs(), ["Main-1"]);
}

#[test]
fn the_page_is_set_by_keyboard() {
    let viewer = Viewer::start(&["view", "puzzle"]);
    viewer.expect("render puzzle");
    viewer.screen.press("alt+i");
    viewer.screen.pick("alt+l", 2);
    viewer.expect("render puzzle --ink-saver --layout newspaper");
    viewer.screen.pick("alt+s", 1);
    viewer.screen.pick("alt+z", 2);
    viewer.screen.press("alt+d alt+t");
    viewer.type_text("Mine");
    let flags = "puzzle --ink-saver --layout newspaper --landscape --solution none --clue-size 8 --title Mine";
    viewer.assert_rendered(
        &viewer.export("out.pdf"),
        &flags.split(' ').collect::<Vec<_>>(),
    );
}

#[test]
fn a_worksheet_is_edited_saved_and_printed_for_a_class() {
    let (mut viewer, cups) = (Viewer::new(), Cups::start());
    let list = "Pets\n\ncat: It purrs\nparrot: It talks\nCat: Again\n";
    viewer.scratch.write("pets.txt", list);
    viewer.launch(&["view", "pets.txt"], |_| {});
    viewer.expect_title("pets.txt");
    let [left, top, ..] = viewer.expect_mark(WARNING);
    assert!(
        left > 20 && top < 400,
        "the warning is by its row, not at the foot"
    );
    viewer.screen.press("Return Return Return Return");
    viewer.type_text("rat\tIt gnaws\ttoad\tIt croaks");
    viewer.screen.press("alt+b");
    // A switch takes effect once it has slid across.
    viewer.screen.reader.expect_state("Word bank", CHECKED);
    viewer.screen.press("ctrl+u");
    viewer.expect_title("• pets.txt");
    let before = read_pdf(&viewer.export("before.pdf"));
    viewer.screen.press("ctrl+q");
    viewer.screen.focus("^Save Changes$");
    viewer.save_worksheet("Return");
    assert_eq!(viewer.finish(), Some(0));
    assert_eq!(viewer.scratch.read("pets.txt"), list.as_bytes());

    viewer.launch(&["view", "pets.worksheet"], |command| {
        _ = cups.serve(command)
    });
    viewer.expect_title("pets.worksheet");
    viewer.screen.press("alt+e 2 5");
    viewer.print();
    let pages: Vec<String> = read_pdf(&cups.spooled(1))
        .iter()
        .map(|page| page.text())
        .collect();
    for text in ["Pets", "It gnaws", "It croaks", "TOAD"] {
        assert!(pages[0].contains(text), "{text} is not in {}", pages[0]);
    }
    assert_eq!(
        pages,
        [vec![before[0].text(); 25], vec![before[1].text()]].concat()
    );
    viewer.screen.press("ctrl+s");
    viewer.expect_title("pets.worksheet");
    assert!(
        String::from_utf8(viewer.scratch.read("pets.worksheet"))
            .unwrap()
            .contains("\"sheets\": 25")
    );
    assert_eq!(viewer.quit(), Some(0));
}

#[test]
fn a_list_is_typed_and_pasted_and_gets_starter_letters() {
    let viewer = Viewer::start(&["view"]);
    viewer.screen.press("alt+w");
    viewer.expect_title("Worksheet");
    viewer.type_text("toad\tparrot: It talks");
    viewer.screen.press("ctrl+a ctrl+x");
    viewer.type_text("It croaks");
    viewer.screen.press("alt+r alt+p");
    viewer
        .screen
        .reader
        .expect_state("Starter letters", CHECKED);
    viewer.expect_mark(SUCCESS);
    let puzzle = Puzzle::open(viewer.export("out.ipuz")).unwrap();
    let mut words: Vec<String> = (puzzle.clue_ids().filter_map(|id| puzzle.clue(id)))
        .map(|clue| {
            let (row, col) = clue.squares().next().unwrap();
            let given = puzzle.square(row, col).unwrap().given().unwrap_or("");
            format!("{given} {} {}", puzzle.answer(clue).unwrap(), clue.text())
        })
        .collect();
    words.sort();
    assert_eq!(words, ["P PARROT It talks", "T TOAD It croaks"]);
}

#[test]
fn pictures_in_a_list_outlast_editing_and_saving() {
    let mut viewer = Viewer::new();
    let picture = Picture::open(repository("tests/reference/inputs/arrow.png")).unwrap();
    let png = picture.as_bytes();
    viewer
        .scratch
        .write("lying.xlsx", workbook_with_picture(png));
    viewer.scratch.write("art/a.png", png);
    viewer
        .scratch
        .write("named.csv", "word,picture\nrow,Line\narrow,art/a.png\n");
    for (list, stem) in [("lying.xlsx", "lying"), ("named.csv", "named")] {
        viewer.launch(&["view", list], |_| {});
        viewer.expect_title(list);
        viewer.save_worksheet("Return Return End s ctrl+s");
        let saved = format!("{stem}.worksheet");
        viewer.expect_title(&saved);
        assert_eq!(viewer.quit(), Some(0));

        viewer.launch(&["view", &saved], |_| {});
        viewer.expect_title(&saved);
        let puzzle = Puzzle::open(viewer.export(&format!("{stem}.ipuz"))).unwrap();
        let clues = puzzle.clue_ids().filter_map(|id| puzzle.clue(id));
        let pictured = clues.filter(|clue| clue.picture() == Some(&picture));
        let answers: Vec<_> = pictured.filter_map(|clue| puzzle.answer(clue)).collect();
        assert_eq!(answers, ["ARROWS"]);
        assert_eq!(viewer.quit(), Some(0));
    }
}

#[test]
fn a_new_puzzle_is_made_and_not_lost_unasked() {
    let mut viewer = Viewer::start(&["view"]);
    viewer.screen.press("ctrl+n");
    viewer.screen.focus("^New Puzzle$");
    viewer.screen.pick("alt+s", 1);
    viewer.answer(
        "^New Puzzle$",
        "alt+r 5 alt+o 5 alt+t Q alt+h p l a n t Return",
    );
    viewer.expect_title("• Q");
    viewer.screen.press("ctrl+q");
    viewer.answer("^Save Changes$", "Escape");
    viewer.screen.focus("Gridpress$");
    viewer.choose_file("ctrl+s", "^Save the puzzle", "mine");
    viewer.expect_title("Q");
    let puzzle = Puzzle::open(viewer.scratch.path("mine.ipuz")).unwrap();
    let mut answers = puzzle
        .clue_ids()
        .filter_map(|id| puzzle.answer(puzzle.clue(id)?));
    assert!(answers.any(|answer| answer == "PLANT"));
    assert_eq!((puzzle.rows(), puzzle.cols()), (5, 5));
    assert_eq!(viewer.quit(), Some(0));
}

#[test]
fn a_new_puzzle_takes_a_built_in_theme_with_its_title() {
    let viewer = Viewer::start(&["view"]);
    viewer.screen.press("ctrl+n");
    viewer.screen.focus("^New Puzzle$");
    viewer.screen.press("alt+f");
    viewer
        .screen
        .reader
        .expect_state("Choose a theme for me", CHECKED);
    viewer.answer("^New Puzzle$", "alt+m");
    viewer.screen.focus("^• .* - Gridpress$");
    let puzzle = Puzzle::open(viewer.export("out.ipuz")).unwrap();
    let themes = include_str!("../../data/themes.txt");
    assert!(themes.contains(&format!("\n\n{}|", puzzle.title())));
}

#[test]
fn a_codeword_and_an_easy_arrowword_are_made() {
    let viewer = Viewer::start(&["view"]);
    let make = |style, difficulty, keys: &str, title: &str| {
        viewer.screen.press("ctrl+n");
        viewer.screen.focus("^New Puzzle$");
        viewer.screen.pick("alt+s", style);
        viewer.screen.pick("alt+d", difficulty);
        viewer.answer("^New Puzzle$", &format!("{keys} alt+t {title} Return"));
        viewer.screen.focus("^• .* - Gridpress$");
        viewer.choose_file("ctrl+s", "^Save the puzzle", title);
        viewer.screen.focus("^[^•]* - Gridpress$");
        let file = format!("{title}.ipuz");
        let shown = viewer.scratch.run(&["show", "--json", &file]);
        shown.succeeds().json()["variety"].clone()
    };
    assert_eq!(make(3, 1, "alt+r 1 3 alt+o 1 3", "C"), "codeword");
    assert_eq!(make(4, 0, "alt+r 6 alt+o 6", "A"), "arrowword");
}

#[test]
fn solving_is_kept_apart_from_the_file_and_printed() {
    let (mut viewer, cups) = (Viewer::new(), Cups::start());
    let solve =
        |viewer: &mut Viewer| viewer.solve("week/day 1.xd", |command| _ = cups.serve(command));
    solve(&mut viewer);
    viewer
        .screen
        .press("c x q ctrl+z ctrl+k Tab ctrl+shift+l Tab z ctrl+z ctrl+y");
    assert_eq!(viewer.quit(), Some(0));
    assert_eq!(
        viewer.scratch.read("week/day 1.xd"),
        mini("Monday").as_bytes()
    );
    assert_eq!(viewer.scratch.list("state/gridpress/progress").len(), 1);

    solve(&mut viewer);
    viewer.print();
    let page = read_pdf(&cups.spooled(1)).remove(0);
    let is_entered =
        |word: &&Word| word.size() > 30.0 && word.text.len() == 1 && word.text.as_str() >= "A";
    let letters: String = page
        .words
        .iter()
        .filter(is_entered)
        .map(|word| &*word.text)
        .collect();
    assert_eq!(letters, "CXAREZ");
}

#[test]
fn a_grid_that_changes_on_disk_while_it_is_solved_gets_letters_of_its_own() {
    let mut viewer = Viewer::start(&["view", "week/day 1.xd"]);
    viewer.expect_title("day 1.xd");
    viewer.screen.press("ctrl+Return");
    viewer.expect_title("Solving day 1.xd");
    viewer.screen.press("c a");
    viewer.screen.reader.expect_state("letter 3 of 3", FOCUSED);
    // Other answers make another puzzle, which has letters of its own.
    viewer
        .scratch
        .write("week/day 1.xd", mini("Monday").replace("CA", "TA"));
    viewer.screen.press("F5");
    viewer
        .screen
        .reader
        .expect_state("Blank, letter 1 of 3", FOCUSED);
    viewer.screen.press("t");
    assert_eq!(viewer.quit(), Some(0));
    assert_eq!(viewer.kept_letters(), ["CA", "T"]);
}

#[test]
fn an_export_keeps_the_whole_name_and_takes_the_chosen_format() {
    let viewer = Viewer::start(&["view", "week/day 1.xd"]);
    viewer.expect_title("day 1.xd");
    viewer.choose_file("ctrl+e", "^Export as", "Dec. 6");
    viewer.assert_rendered(&viewer.expect_exported("Dec. 6.pdf"), &["week/day 1.xd"]);
    viewer.expect_mark(SUCCESS);

    viewer.open_chooser("ctrl+e", "^Export as");
    viewer.screen.pick("alt+f", 7);
    viewer.answer("^Export as", "alt+e");
    let file = viewer.expect_exported("week/day 1.puz");
    assert_eq!(&std::fs::read(&file).unwrap()[2..13], b"ACROSS&DOWN");
    assert_eq!(Puzzle::open(file).unwrap().title(), "Monday");

    viewer.expect_title("day 1.xd");
    viewer.open_chooser("ctrl+e", "^Export as");
    viewer.screen.pick("alt+f", 5);
    viewer.answer("^Export as", "alt+e");
    let page = std::fs::read_to_string(viewer.expect_exported("week/day 1.html")).unwrap();
    assert!(page.contains("Gridpress page to solve"));
}

#[test]
fn an_export_asks_once_about_the_files_that_it_would_replace() {
    let viewer = Viewer::start(&["view", "week/day 1.xd"]);
    viewer.expect_title("day 1.xd");
    let names = ["taxes.pdf", "holiday.png", "holiday-1.png"];
    for name in names {
        viewer.scratch.write(name, "mine");
    }
    for (name, key) in [("taxes", "Escape"), ("holiday.png", "alt+r")] {
        viewer.choose_file("ctrl+e", "^Export as", name);
        viewer.answer("^Replace$", key);
        viewer.screen.focus("Gridpress$");
    }
    viewer.expect_exported("holiday-1.png");
    assert!(viewer.scratch.read("holiday-2.png").starts_with(b"\x89PNG"));
    assert_eq!(
        names.map(|name| viewer.scratch.read(name) == b"mine"),
        [true, true, false]
    );
}

#[test]
fn saving_names_the_file_and_its_folder() {
    let mut viewer = Viewer::new();
    viewer
        .scratch
        .write("x.worksheet", r#"{"version": 1, "words": []}"#);
    viewer.launch(&["view", "./x.worksheet"], |_| {});
    viewer.expect_title("x.worksheet");
    let folder = viewer.scratch.root().canonicalize().unwrap();
    viewer.screen.press("ctrl+s");
    viewer
        .screen
        .reader
        .read(&format!("Saved “x.worksheet” in {}.", folder.display()));

    viewer.screen.press("ctrl+n");
    viewer.answer("^New Puzzle$", "alt+r 5 alt+o 5 alt+t Q Return");
    viewer.expect_title("• Q");
    viewer.choose_file("ctrl+s", "^Save the puzzle", "mine");
    viewer
        .screen
        .reader
        .read(&format!("Saved “mine.ipuz” in {}.", folder.display()));
}
