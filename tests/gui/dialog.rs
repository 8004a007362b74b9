//! The real print dialog, on a real CUPS server.

use std::process::Command;

use crate::common::cups::Cups;
use crate::common::pages::{assert_same_pages, read_pdf};
use crate::common::{Background, Run, Scratch};
use crate::screen::Screen;

struct Desk {
    scratch: Scratch,
    cups: Cups,
    screen: Screen,
}

impl Desk {
    fn new() -> Self {
        Self {
            scratch: Scratch::new(),
            cups: Cups::start(),
            screen: Screen::start(),
        }
    }

    fn launch(&self, mut command: Command) -> Background {
        // In this locale GTK's own choice of paper is A4.
        self.screen
            .launch(self.cups.serve(command.env("LC_ALL", "C")))
    }

    fn assert_job_is(&self, render: &[&str]) {
        self.scratch
            .run(&[&["render", "-o", "wanted.pdf"], render].concat())
            .succeeds();
        assert_same_pages(&self.cups.spooled(1), &self.scratch.path("wanted.pdf"));
    }
}

#[test]
fn pressing_print_spools_the_pages_of_the_pdf() {
    let desk = Desk::new();
    let program = desk.launch(desk.scratch.command(&["print", "--copies", "2"]));
    desk.screen.expect_print_dialog("Main");
    desk.screen.press_print();
    assert_eq!(program.finish(), Some(0));
    desk.assert_job_is(&[]);
    assert_eq!(desk.cups.jobs(), ["Main-1"]);
    assert_eq!(desk.cups.attribute(1, "copies"), "2");
}

#[test]
fn a_range_prints_only_its_pages_on_the_paper_asked_for() {
    let desk = Desk::new();
    let program = desk.launch(desk.scratch.command(&["print", "--paper", "legal"]));
    desk.screen.expect_print_dialog("Main");
    desk.screen.press("alt+e 2");
    desk.screen.press_print();
    assert_eq!(program.finish(), Some(0));
    let pages = read_pdf(&desk.cups.spooled(1));
    assert_eq!((pages.len(), pages[0].height.round()), (1, 1008.0));
    assert!(pages[0].text().starts_with("D A D A"));
}

#[test]
fn pages_are_laid_out_for_the_paper_finally_chosen() {
    let desk = Desk::new();
    let program = desk.launch(desk.scratch.command(&["print"]));
    desk.screen.expect_print_dialog("Main");
    // To the Page Setup tab, and another entry in its list of papers.
    desk.screen.pick("ctrl+Next alt+p space", 2);
    // On this tab Alt+P is that list's, and a key that leaves the tab is lost while the list closes.
    desk.screen.reader.press("_Print Print");
    desk.screen.expect_closed("^Print$");
    assert_eq!(program.finish(), Some(0));
    let page = read_pdf(&desk.cups.spooled(1)).remove(0);
    assert_ne!((page.width, page.height), (612.0, 792.0));
    let paper = format!("{}x{}pt", page.width, page.height);
    desk.assert_job_is(&["--paper", &paper]);
}

#[test]
fn narrow_margins_are_widened_to_the_printers_own() {
    let desk = Desk::new();
    let args = ["print", "--layout", "newspaper", "--margin", "0.1in"];
    let program = desk.launch(desk.scratch.command(&args));
    desk.screen.expect_print_dialog("Main");
    desk.screen.press_print();
    assert_eq!(program.finish(), Some(0));
    assert!(
        desk.screen
            .messages()
            .contains("widened to 18 pt at the sides and 36 pt")
    );
    desk.cups.assert_printable(1);
}

#[test]
fn a_range_past_the_end_and_a_missing_previewer_each_get_a_message() {
    let desk = Desk::new();
    let program = desk.launch(desk.scratch.command(&["print"]));
    desk.screen.expect_print_dialog("Main");
    desk.screen.press("alt+e 7");
    desk.screen.press_print();
    assert_eq!(program.finish(), Some(1));
    assert!(desk.screen.messages().contains("not among the 2 pages"));

    let mut command = desk.scratch.command(&["print"]);
    command.env("PATH", desk.scratch.root());
    let program = desk.launch(command);
    desk.screen.expect_print_dialog("Main");
    desk.screen.press("alt+v");
    assert_eq!(program.finish(), Some(1));
    assert!(desk.screen.messages().contains("there is no preview"));
    assert_eq!(
        (desk.cups.jobs(), desk.screen.temporary_files()),
        (vec![], vec![])
    );
}

#[test]
fn cancelling_prints_nothing() {
    let desk = Desk::new();
    let program = desk.launch(desk.scratch.command(&["print"]));
    desk.screen.expect_print_dialog("Main");
    desk.screen.press("Escape");
    assert_eq!(program.finish(), Some(0));
    assert_eq!(desk.cups.jobs(), [""; 0]);
}

#[test]
fn the_embedding_example_shows_the_page_and_prints_it() {
    let desk = Desk::new();
    let example =
        std::path::Path::new(env!("CARGO_BIN_EXE_gridpress")).with_file_name("examples/embed_gtk");
    assert!(
        example.exists(),
        "`cargo test` or `cargo build --examples` builds {example:?}"
    );
    let _program = desk.launch(Command::new(example));
    let window = desk.screen.focus("^Embedded crossword$");
    desk.scratch
        .run(&["render", "-o", "page.png", "--dpi", "72"])
        .succeeds();
    desk.screen
        .expect_page(&window, &desk.scratch.path("page-1.png"));
    desk.screen.press("alt+p");
    desk.screen.expect_print_dialog("Main");
    desk.screen.press_print();
    desk.assert_job_is(&[]);
}

#[test]
fn without_a_display_there_is_a_clear_error() {
    let scratch = Scratch::new();
    for args in [&["print"][..], &["view"], &["quilt", "--view"]] {
        let mut command = scratch.command(args);
        Run::of(command.env_remove("DISPLAY").env("GDK_BACKEND", "x11"), b"")
            .fails(1, &["no display"]);
    }
}
