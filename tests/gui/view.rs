//! The widget, in a window of the test's own, under real keys and clicks.

use std::cell::RefCell;
use std::ffi::{CStr, c_char, c_int, c_void};
use std::pin::pin;
use std::process::Command;
use std::rc::Rc;
use std::task::{Context, Waker};

use gridpress::gtk4::{self as gtk, glib, prelude::*};
use gridpress::gui::{PrintDialog, PuzzleView};
use gridpress::{
    Clue, ClueId, Document, Marks, PageOptions, Palette, Puzzle, PuzzleBuilder, Square, cairo,
    draw, typeset,
};

use crate::common::pages::{Pixels, read_pdf};
use crate::common::{Run, Scratch, repository, wait_until};
use crate::screen::Screen;

/// GTK keeps to one thread and one display, so each test runs again as a process of its own.
fn on_screen(scale: &str, test: fn()) {
    if std::env::var_os("GRIDPRESS_ON_SCREEN").is_some() {
        gtk::init().unwrap();
        return test();
    }
    let screen = Screen::start();
    let mut command = Command::new("env");
    command
        .arg("GTK_A11Y=test")
        .arg(std::env::current_exe().unwrap());
    command.args([
        "--exact",
        "--nocapture",
        std::thread::current().name().unwrap(),
    ]);
    command.envs([
        ("GRIDPRESS_ON_SCREEN", "1"),
        ("GDK_SCALE", scale),
        ("G_DEBUG", "fatal-criticals"),
    ]);
    let mut process = screen.launch(command.stdout(std::process::Stdio::piped()));
    let report = std::io::read_to_string(process.0.stdout.take().unwrap()).unwrap();
    assert_eq!(process.finish(), Some(0), "{}", screen.messages());
    // A name that matched no test would succeed too.
    assert!(report.contains("1 passed"), "{report}");
}

#[track_caller]
fn until(what: &str, mut is_so: impl FnMut() -> bool) {
    wait_until(what, || {
        while glib::MainContext::default().iteration(false) {}
        is_so()
    });
}

fn xdotool(args: &str) -> String {
    let run = Run::of(Command::new("xdotool").args(args.split(' ')), b"");
    run.succeeds().stdout.trim().into()
}

struct Shown {
    view: PuzzleView,
    window: String,
}

impl Shown {
    fn new(view: PuzzleView) -> Self {
        let window = gtk::Window::builder()
            .title("Shown")
            .decorated(false)
            .child(&view);
        window
            .default_width(400)
            .default_height(400)
            .build()
            .present();
        until("the window", || view.width() > 0);
        let window = xdotool("search --sync --onlyvisible --name ^Shown$");
        xdotool(&format!("windowfocus --sync {window}"));
        Self { view, window }
    }

    fn editable(puzzle: &Puzzle) -> Self {
        let view = PuzzleView::new();
        view.set_puzzle(Some(puzzle));
        view.set_editable(true);
        Self::new(view)
    }

    /// With each habit of typing switched off, so that the cursor moves a square at a time.
    fn plain(puzzle: &Puzzle) -> Self {
        let shown = Self::editable(puzzle);
        for habit in ["skip-filled", "go-to-next-clue", "skip-finished"] {
            shown.view.set_property(habit, false);
        }
        shown
    }

    /// The rows that are entered, with the cursor's square in brackets.
    fn entered(&self) -> String {
        let (marks, puzzle) = (self.view.marks(), self.view.puzzle().unwrap());
        let square = |row, col| {
            let letter = marks.letter(row, col).unwrap_or(".");
            match marks.cursor() == Some((row, col)) {
                true => format!("[{letter}]"),
                false => letter.into(),
            }
        };
        let row = |row| {
            (0..puzzle.cols())
                .map(|col| square(row, col))
                .collect::<String>()
        };
        (0..puzzle.rows()).map(row).collect::<Vec<_>>().join(" ")
    }

    #[track_caller]
    fn press(&self, keys: &str, wanted: &str) {
        xdotool(&format!("key --delay 0 {keys}"));
        let mut last = String::new();
        until(&format!("{keys} to give {wanted}"), || {
            if std::mem::replace(&mut last, self.entered()) != last {
                eprintln!("{last}");
            }
            last == wanted
        });
    }

    fn click(&self, x: f64, y: f64) {
        xdotool(&format!(
            "mousemove --window {} {x:.0} {y:.0} click 1",
            self.window
        ));
    }

    fn click_square(&self, row: usize, col: usize) {
        let (x, y, width, height) = self.view.square_bounds(row, col).unwrap();
        self.click(x + width / 2.0, y + height / 2.0);
    }

    /// Waits until the window, on a screen of scale 2, shows the first page as `draw` paints it.
    #[track_caller]
    fn expect_page(&self, document: &Document) {
        let surface = cairo::ImageSurface::create(cairo::Format::Rgb24, 618, 800).unwrap();
        let context = cairo::Context::new(&surface).unwrap();
        context.scale(800.0 / 792.0, 800.0 / 792.0);
        draw(document, 0, &context).unwrap();
        let (scratch, mut png) = (Scratch::new(), Vec::new());
        surface.write_to_png(&mut png).unwrap();
        let wanted = Pixels::of_picture(&scratch.write("page.png", png));
        until("the page", || {
            let found = self.picture().cropped([90, 0, 708, 800]);
            let is_near =
                |(x, y)| (0..3).all(|i| found.at(x, y)[i].abs_diff(wanted.at(x, y)[i]) < 12);
            (0..618)
                .flat_map(|x| (0..800).map(move |y| (x, y)))
                .all(is_near)
        });
    }

    fn picture(&self) -> Pixels {
        let args = ["-silent", "-window", &self.window, "-depth", "8", "ppm:-"];
        Pixels::of_ppm(
            &Run::of(Command::new("import").args(args), b"")
                .succeeds()
                .bytes,
        )
    }
}

/// Whether this is the label that a screen reader gets.
fn is_spoken(view: &PuzzleView, label: &CStr) -> bool {
    unsafe extern "C" {
        fn gtk_test_accessible_check_property(
            widget: *mut c_void,
            property: c_int,
            ...
        ) -> *mut c_char;
    }
    let (widget, property) = (
        view.as_ptr().cast(),
        gtk::ffi::GTK_ACCESSIBLE_PROPERTY_LABEL,
    );
    // SAFETY: the bindings lack this function before GTK 4.10. A label is a C string.
    unsafe { gtk_test_accessible_check_property(widget, property, label.as_ptr()).is_null() }
}

fn small() -> PuzzleBuilder {
    let builder = PuzzleBuilder::from_rows(["CAT", "A#O", "BOW"]).unwrap();
    let clues = [
        ("Across", "1", "Mouser"),
        ("Across", "3", "Front of a ship"),
        ("Down", "1", "Taxi"),
        ("Down", "2", "Pull"),
    ];
    (clues.into_iter()).fold(builder, |builder, (list, label, text)| {
        builder.with_clue(list, Clue::new(label, text))
    })
}

fn small_ipuz(more: serde_json::Value) -> Puzzle {
    let (bytes, _) = small()
        .build()
        .unwrap()
        .to_bytes(gridpress::Format::Ipuz)
        .unwrap();
    let mut file: serde_json::Value = serde_json::from_slice(&bytes).unwrap();
    file.as_object_mut()
        .unwrap()
        .extend(more.as_object().unwrap().clone());
    Puzzle::from_bytes(file.to_string().as_bytes()).unwrap()
}

#[test]
fn keys_enter_letters_and_move_as_solvers_expect() {
    on_screen("1", || {
        let shown = Shown::plain(&small().build().unwrap());
        let view = &shown.view;
        assert_eq!(view.clue_text().unwrap(), "1 Across: Mouser");
        shown.press("c u", "CU[.] ... ...");
        shown.press("BackSpace", "C[.]. ... ...");
        shown.press("a t", "CA[T] ... ...");
        // The first arrow only turns, and the block is stepped over.
        shown.press("Down Down", "CAT ..[.] ...");
        assert_eq!(view.clue_text().unwrap(), "2 Down: Pull");
        assert!(is_spoken(view, c"Blank, letter 2 of 3, row 2, column 3"));
        shown.press("Left", "CAT [.].. ...");
        assert!(is_spoken(
            view,
            c"1 Down: Taxi. Blank, letter 2 of 3, row 2, column 1"
        ));
        shown.press("ctrl+shift+u e 9 space", "CAT É.. [.]..");
        shown.press("space b o w", "CAT É.. BO[W]");
        shown.press("Tab", "[C]AT É.. BOW");
        shown.press("Tab", "CAT É.[.] BOW");
        shown.press("o shift+Tab Down", "CAT [É].O BOW");
        assert_eq!((view.check(), view.solved()), (1, false));
        assert_eq!(
            view.square_text().unwrap(),
            "É, wrong, letter 2 of 3, row 2, column 1"
        );

        shown.press("ctrl+x Delete", "CAT [.].O BOW");
        view.set_pencil(true);
        shown.press("a Home", "[C]AT A.O BOW");
        assert!(view.solved() && view.marks().is_pencilled(1, 0));
    });
}

#[test]
fn a_rebus_is_typed_in_a_box_and_given_letters_stay() {
    on_screen("1", || {
        let given = small().with_square(0, 1, Square::light("A").with_given("A"));
        let shown = Shown::plain(&given.build().unwrap());
        xdotool("key Insert");
        until("the box", || {
            shown
                .view
                .first_child()
                .is_some_and(|child| child.is_mapped())
        });
        shown.press("b o b c Return", "BOBC[.]. ... ...");
        shown.press("x t", "BOBC.[T] ... ...");
        shown.press("KP_Home", "[BOBC].T ... ...");
        shown.view.type_text("\u{1}");
        assert_eq!(shown.entered(), "[BOBC].T ... ...");
    });
}

#[test]
fn the_box_for_a_rebus_closes_when_its_square_is_no_longer_the_cursor_s() {
    on_screen("1", || {
        let view = Shown::editable(&small().build().unwrap()).view;
        let changes: [fn(&PuzzleView); 3] = [
            |view| view.set_puzzle(Some(&Puzzle::sample())),
            |view| view.select_square(0, 1),
            |view| view.set_editable(false),
        ];
        for change in changes {
            view.ask_for_rebus();
            assert!(view.first_child().is_some());
            change(&view);
            assert!(view.first_child().is_none());
        }
    });
}

#[test]
fn a_letter_is_typed_once_in_an_acrostic_with_a_second_grid() {
    on_screen("1", || {
        let file = serde_json::json!({
            "puzzle": [[1, 2, 3, 4], [null, null, null, null], [3, 1, 4, 2]],
            "solution": [["T", "O", "A", "D"], [null, null, null, null], ["A", "T", "D", "O"]],
            "clues": {"Clues": [
                {"label": "A", "clue": "Near", "cells": [[1, 3], [2, 3]]},
                {"label": "B", "clue": "Party", "cells": [[3, 3], [4, 3]]},
            ]},
        });
        let shown = Shown::editable(&Puzzle::from_bytes(file.to_string().as_bytes()).unwrap());
        shown.press("a", "..A. .... A[.]..");
        shown.press("t Tab d o", "TOAD .... ATD[O]");
        assert!(shown.view.solved());
        shown.view.select_square(0, 2);
        shown.press("Delete", "TO[.]D .... .TDO");
    });
}

#[test]
fn a_diagramless_grid_gives_no_block_away() {
    on_screen("1", || {
        let kind = serde_json::json!({"kind": ["http://ipuz.org/crossword/diagramless#1"]});
        let shown = Shown::editable(&small_ipuz(kind));
        shown.press("Down Down Right a period", "... A#[.] ...");
        assert_eq!(shown.view.marks().highlighted_squares().count(), 3);
        assert_eq!(shown.view.check(), 0);
    });
}

#[test]
fn clicks_choose_squares_and_clues_and_a_read_only_view_only_reports_them() {
    on_screen("1", || {
        let puzzle = small().build().unwrap();
        let shown = Shown::plain(&puzzle);
        let (view, heard) = (&shown.view, Rc::new(RefCell::new(Vec::new())));
        let listen = || {
            let heard = heard.clone();
            move |what: String| heard.borrow_mut().push(what)
        };
        let (changed, moved, clicked) = (listen(), listen(), listen());
        view.connect_changed(move |view| changed(format!("{}", view.marks().letters().count())));
        view.connect_cursor_moved(move |view| moved(view.clue_text().unwrap_or_default()));
        view.connect_square_clicked(move |_, row, col| clicked(format!("{row},{col}")));
        let expect = |wanted: &[&str]| {
            until("the signals", || heard.borrow().len() >= wanted.len());
            assert_eq!(heard.take(), wanted);
        };
        shown.click_square(2, 2);
        expect(&["3 Across: Front of a ship", "2,2"]);
        shown.click_square(2, 2);
        expect(&["2 Down: Pull", "2,2"]);
        view.type_text("w");
        expect(&["1"]);

        view.set_shows_page(true);
        let page = view.document().unwrap();
        let (x, y, width, height) = page.clue_bounds(0, ClueId::new(1, 0)).unwrap();
        let (on_page, on_screen) = (
            page.square_bounds(0, 0, 0).unwrap(),
            view.square_bounds(0, 0).unwrap(),
        );
        let zoom = on_screen.2 / on_page.2;
        shown.click(
            on_screen.0 + (x + width / 4.0 - on_page.0) * zoom,
            on_screen.1 + (y + height / 2.0 - on_page.1) * zoom,
        );
        expect(&["1 Down: Taxi"]);

        view.set_editable(false);
        expect(&[""]);
        view.type_text("x");
        shown.click_square(1, 1);
        expect(&["1,1"]);
        assert_eq!(shown.entered(), "... ... ..W");
    });
}

#[test]
fn it_shows_what_the_routine_draws_in_every_pixel_of_a_dense_screen() {
    on_screen("2", || {
        let puzzle = Puzzle::sample();
        let shown = Shown::editable(&puzzle);
        shown.view.set_shows_page(true);
        let expect = |palette: Palette| {
            let mut document = typeset(&puzzle, &PageOptions::new()).unwrap();
            document.set_marks(shown.view.marks());
            document.set_palette(palette);
            shown.expect_page(&document);
        };
        expect(Palette::light());
        shown.view.type_text("qz");
        shown.view.check();
        expect(Palette::light());
        gtk::Settings::default()
            .unwrap()
            .set_gtk_application_prefer_dark_theme(true);
        expect(Palette::dark());
        shown.view.set_marks(Marks::new());
        shown.view.set_palette(Some(Palette::light()));
        expect(Palette::light());
    });
}

#[test]
fn a_large_puzzle_is_laid_out_and_painted_while_the_window_works_on() {
    on_screen("2", || {
        let large = PuzzleBuilder::from_rows(vec!["ABCDEFGHI#".repeat(5); 50]).unwrap();
        let large = large.build().unwrap();
        let shown = Shown::editable(&small().build().unwrap());
        let load = || shown.view.load_puzzle(large.clone());
        let rows = || shown.view.puzzle().unwrap().rows();
        let mut asleep = Context::from_waker(Waker::noop());
        let is_dropped = pin!(load()).poll(&mut asleep).is_pending();
        xdotool("key c");
        until("the letter", || {
            shown.view.marks().letter(0, 0) == Some("C")
        });
        assert_eq!(rows(), if is_dropped { 3 } else { 50 });

        glib::MainContext::default().block_on(load());
        assert_eq!(rows(), 50);
        shown.view.set_shows_page(true);
        let mut document = typeset(&large, &PageOptions::new()).unwrap();
        document.set_palette(Palette::light());
        for letters in ["", "wm"] {
            shown.view.type_text(letters);
            document.set_marks(shown.view.marks());
            shown.expect_page(&document);
        }
    });
}

#[test]
fn printing_waits_for_its_pages_with_the_main_loop_running_and_can_be_cancelled() {
    on_screen("1", || {
        let (scratch, options) = (Scratch::new(), PageOptions::new());
        let first = typeset(&Puzzle::sample(), &options).unwrap();
        for is_cancelled in [true, false] {
            // The pages are held back until the main loop has had a turn.
            let (gate, held) = std::sync::mpsc::channel();
            let held = std::sync::Mutex::new(held);
            let dialog = PrintDialog::new(first.clone(), &options, move |options| {
                _ = held.lock().unwrap().recv();
                typeset(&small().build().unwrap(), options)
            });
            // On the same paper they would not be laid out again.
            let settings = dialog.operation().print_settings().unwrap();
            settings.set_paper_size(&gtk::PaperSize::new(Some("iso_a5")));
            dialog.operation().connect_begin_print(move |operation, _| {
                let (operation, gate) = (operation.clone(), gate.clone());
                let act = move || match is_cancelled {
                    true => operation.cancel(),
                    false => _ = gate.send(()),
                };
                glib::timeout_add_local_once(std::time::Duration::ZERO, act);
            });
            let operation = dialog.operation();
            operation.set_export_filename(scratch.path("out.pdf"));
            let result = operation.run(gtk::PrintOperationAction::Export, gtk::Window::NONE);
            assert_eq!(
                result == Ok(gtk::PrintOperationResult::Cancel),
                is_cancelled
            );
        }
        assert!(
            read_pdf(&scratch.path("out.pdf"))[0]
                .text()
                .contains("Mouser")
        );
    });
}

#[test]
fn one_print_operation_takes_several_puzzles() {
    on_screen("1", || {
        let (scratch, puzzle) = (Scratch::new(), small().build().unwrap());
        let week = [
            puzzle.clone().with_title("Monday"),
            puzzle.with_title("Tuesday"),
        ];
        let options = PageOptions::new().with_solution(gridpress::Solution::End);
        let operation = gridpress::gui::print_puzzles(&week, &options).unwrap();
        operation.set_export_filename(scratch.path("week.pdf"));
        operation
            .run(gtk::PrintOperationAction::Export, gtk::Window::NONE)
            .unwrap();
        let pages = read_pdf(&scratch.path("week.pdf"));
        assert!(pages.len() == 3 && pages[1].text().contains("Tuesday"));
    });
}

#[test]
fn it_is_built_from_a_ui_file_and_says_why_it_shows_nothing() {
    on_screen("1", || {
        PuzzleView::ensure_type();
        let sample = repository("data/crossword.zip");
        let builder = gtk::Builder::from_string(&format!(
            "<interface><object class='GridpressView' id='view'>
               <property name='file'>{}</property>
               <property name='editable'>true</property>
             </object></interface>",
            glib::markup_escape_text(sample.to_str().unwrap())
        ));
        let view: PuzzleView = builder.object("view").unwrap();
        assert_eq!(view.clue(), Some(ClueId::new(0, 0)));
        assert_eq!(view.error(), None);
        view.set_shows_page(true);
        view.set_page(2);
        assert!(view.error().unwrap().contains("no page 2"));
        view.set_file(Some(repository("missing.puz")));
        view.set_shows_page(false);
        view.set_options(&PageOptions::new());
        assert!(view.error().unwrap().contains("missing.puz") && view.puzzle().is_none());
        let shown = Shown::new(view);
        until("the message", || {
            shown.picture().bounds(|[red, ..]| red < 100).is_some()
        });
    });
}

/// A grid whose lights have these numbers, with 0 for a block.
fn numbered(rows: [&str; 3], numbers: [[usize; 3]; 3]) -> PuzzleBuilder {
    let mut builder = PuzzleBuilder::from_rows(rows).unwrap();
    for (row, col) in (0..9).map(|index| (index / 3, index % 3)) {
        if numbers[row][col] > 0 {
            let square = Square::light(&rows[row][col..=col]);
            builder =
                builder.with_square(row, col, square.with_label(&numbers[row][col].to_string()));
        }
    }
    builder
}

#[test]
fn a_codeword_fills_every_square_of_a_number_and_tabs_through_its_words() {
    on_screen("1", || {
        let builder = numbered(["TOT", "A#O", "BOW"], [[1, 2, 1], [3, 0, 2], [4, 2, 5]]);
        let puzzle = builder.build().unwrap();
        let shown = Shown::plain(&puzzle);
        assert!(shown.view.clue_text().unwrap().contains("same number"));
        shown.press("t x", "TX[T] ..X .X.");
        shown.press("Tab", "TXT ..X [.]X.");
        shown.press("Tab a", "TXT A.X [.]X.");
        shown.press("Tab", "TXT A.X .X[.]");
        shown.press("BackSpace", "T.T A.[.] ...");
        shown.press("Tab", "T[.]T A.. ...");
        shown.press("shift+Tab", "T.T A.[.] ...");
        let mut marks = Marks::new();
        marks.reveal(&puzzle, [(0, 1)]);
        assert_eq!(marks.letters().count(), 3);
    });
}

#[test]
fn an_acrostics_answers_reach_its_quotation() {
    on_screen("1", || {
        let builder = numbered(["CAT", "###", "TCA"], [[1, 2, 3], [0; 3], [3, 1, 2]]);
        let clue = Clue::new("A", "Jumbled pet").with_word([(2, 0), (2, 1), (2, 2)]);
        let shown = Shown::editable(&builder.with_clue("Clues", clue).build().unwrap());
        assert!(
            shown
                .view
                .clue_text()
                .unwrap()
                .starts_with("A: Jumbled pet")
        );
        shown.press("t c", "C.T ... TC[.]");
    });
}

#[test]
fn a_slow_load_gives_way_to_a_puzzle_that_was_set_after_it() {
    on_screen("1", || {
        let view = PuzzleView::new();
        let loading = view.load_puzzle(Puzzle::sample());
        view.set_puzzle(Some(&small().build().unwrap()));
        glib::MainContext::default().block_on(loading);
        assert_eq!(view.puzzle().unwrap().rows(), 3);
    });
}

#[test]
fn a_zoomed_spiral_keeps_its_cursor_in_view_and_its_clues_follow() {
    on_screen("1", || {
        let shown =
            Shown::editable(&Puzzle::open(repository("tests/variety/inputs/spiral.ipuz")).unwrap());
        let view = &shown.view;
        let boxes = [0, 1].map(|index| {
            let (row, col) = view
                .puzzle()
                .unwrap()
                .clue(ClueId::new(0, 0))
                .unwrap()
                .squares()
                .nth(index)
                .unwrap();
            view.square_bounds(row, col).unwrap()
        });
        assert_ne!(
            boxes[0].1, boxes[1].1,
            "its squares run round, and not along a row"
        );
        view.set_zoom(4.0);
        for _ in 0..30 {
            view.type_text("e");
            let (row, col) = view.marks().cursor().unwrap();
            let (x, y, width, height) = view.square_bounds(row, col).unwrap();
            assert!(x >= 0.0 && y >= 0.0 && x + width <= 400.0 && y + height <= 400.0);
        }
        let first = view
            .clues()
            .item(0)
            .and_downcast::<gridpress::gui::ClueItem>()
            .unwrap();
        assert_eq!(first.state(), gridpress::gui::ClueState::FINISHED);
    });
}
