//! The preview window.

use std::path::PathBuf;

use crate::common::pages::{assert_same_pages, read_pdf};
use crate::common::{Background, Scratch, repository, wait_for};
use crate::screen::{Screen, paper_in};

struct Viewer {
    program: Background,
    window: String,
    screen: Screen,
    scratch: Scratch,
}

impl Viewer {
    /// Runs the command in a folder that holds the sample's grid and clues in `puzzle/`.
    fn start(args: &[&str], scale: &str) -> Self {
        let (scratch, screen) = (Scratch::new(), Screen::start());
        for name in ["grid.txt", "clues.txt"] {
            scratch.write(
                &format!("puzzle/{name}"),
                std::fs::read(repository("data/sample").join(name)).unwrap(),
            );
        }
        let program = screen.launch(scratch.command(args).env("GDK_SCALE", scale));
        let window = screen.focus("Gridpress$");
        Self {
            program,
            window,
            screen,
            scratch,
        }
    }

    /// Waits for the window to show what a command exports as `page.png`, or as its first page.
    #[track_caller]
    fn expect(&self, command: &str) -> PathBuf {
        let args: Vec<&str> = command.split(' ').chain(["-o", "page.png"]).collect();
        self.scratch.run(&args).succeeds();
        let file = self.scratch.path("page.png");
        let _ = std::fs::rename(self.scratch.path("page-1.png"), &file);
        self.screen.expect_page(&self.window, &file);
        file
    }

    fn paper_width(&self) -> usize {
        paper_in(&self.screen.picture_of(&self.window)).map_or(0, |paper| paper.width)
    }

    fn choose_file(&self, keys: &str, title: &str, name: &str) {
        self.screen.press(keys);
        let chooser = self.screen.focus(title);
        self.screen.settle(&chooser);
        self.screen.press("ctrl+l ctrl+a");
        self.screen.xdotool(&[
            "type",
            "--delay",
            "30",
            self.scratch.path(name).to_str().unwrap(),
        ]);
        wait_for("the chooser to close", || {
            self.screen.press("Return");
            self.screen.find(title).is_none().then_some(())
        });
        self.screen.focus("Gridpress$");
    }
}

#[test]
fn it_turns_pages_follows_the_file_and_survives_a_bad_one() {
    let viewer = Viewer::start(&["view", "puzzle"], "1");
    viewer.expect("render puzzle");
    viewer.screen.press("Next");
    viewer.expect("render puzzle --solution only");
    viewer.screen.press("Prior");

    viewer.scratch.write("puzzle/grid.txt", "AB\nC \n");
    let last_good = viewer.expect("render puzzle");
    viewer.scratch.write("puzzle/grid.txt", "A\tB\n");
    let error_ground = |pixel| pixel == [0xFB, 0xDC, 0xDC];
    wait_for("the error", || {
        viewer
            .screen
            .picture_of(&viewer.window)
            .bounds(error_ground)
    });
    viewer.screen.expect_page(&viewer.window, &last_good);

    viewer.screen.press("ctrl+q");
    assert_eq!(viewer.program.finish(), Some(0));
}

#[test]
fn its_controls_work_by_keyboard() {
    let viewer = Viewer::start(&["view"], "1");
    viewer.expect("render");
    viewer.screen.press("alt+i");
    viewer.expect("render --ink-saver");
    viewer.screen.press("alt+l Down Down Return");
    viewer.expect("render --ink-saver --layout newspaper");
    viewer.screen.press("alt+a Down Return");
    viewer.expect("render --ink-saver --layout newspaper --paper legal");
    viewer.screen.press("alt+s Down Down Return");
    viewer.expect("render --ink-saver --layout newspaper --paper legal --solution only");

    let fitted = viewer.paper_width();
    viewer.screen.press("ctrl+1");
    wait_for("actual size", || {
        (viewer.paper_width() == 816).then_some(())
    });
    viewer.screen.press("ctrl+0");
    wait_for("the fit", || (viewer.paper_width() == fitted).then_some(()));
}

#[test]
fn it_opens_and_exports_through_its_dialogs() {
    let viewer = Viewer::start(&["quilt", "--view"], "1");
    viewer.expect("quilt");
    std::fs::copy(
        repository("data/crossword.zip"),
        viewer.scratch.path("a.zip"),
    )
    .unwrap();
    viewer.choose_file("ctrl+o", "^Open a puzzle$", "a.zip");
    viewer.expect("render a.zip");
    viewer.choose_file("ctrl+e", "^Export as", "out.pdf");
    let exported = viewer.scratch.path("out.pdf");
    wait_for("the export", || {
        exported.exists().then(|| read_pdf(&exported))
    });
    viewer.scratch.run(&["render", "a.zip"]).succeeds();
    assert_same_pages(&exported, &viewer.scratch.path("a.pdf"));
}

#[test]
fn an_export_asks_once_about_the_files_that_it_would_replace() {
    let viewer = Viewer::start(&["view"], "1");
    let answer = |name: &str, key: &str| {
        viewer.choose_file("ctrl+e", "^Export as", name);
        viewer.screen.focus("^Replace$");
        viewer.screen.press(key);
        wait_for("the question to close", || {
            viewer.screen.find("^Replace$").is_none().then_some(())
        });
    };
    for name in ["taxes.pdf", "holiday.png", "holiday-1.png"] {
        viewer.scratch.write(name, "mine");
    }
    answer("taxes", "Escape");
    answer("holiday.png", "alt+r");
    wait_for("the export", || {
        viewer.scratch.path("holiday-2.png").exists().then_some(())
    });
    let kept = ["taxes.pdf", "holiday.png", "holiday-1.png"]
        .map(|name| viewer.scratch.read(name) == b"mine");
    assert_eq!(kept, [true, true, false]);
}

#[test]
fn it_uses_every_pixel_of_a_dense_screen() {
    let viewer = Viewer::start(&["quilt", "--view"], "2");
    viewer.expect("quilt");
    let paper = paper_in(&viewer.screen.picture_of(&viewer.window)).unwrap();
    let row = (0..paper.width).map(|x| paper.at(x, paper.height / 2));
    let blended = row
        .filter(|pixel| pixel.iter().any(|level| (20..235).contains(level)))
        .count();
    // The middle row crosses 22 edges. Stretched pixels would blur each over two or more.
    assert!(
        paper.width > 1000 && blended <= 24,
        "{blended} of {}",
        paper.width
    );
}
