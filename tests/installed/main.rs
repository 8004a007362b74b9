//! The C library as it is installed, and the solver examples on a real display and printer.
//!
//! `scripts/check-library` installs it and runs these.

#[path = "../common/mod.rs"]
mod common;
#[allow(dead_code, reason = "the window's own tests use the rest")]
#[path = "../gui/reader.rs"]
mod reader;
#[allow(dead_code, reason = "the window's own tests use the rest")]
#[path = "../gui/screen.rs"]
mod screen;

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::process::Command;

use common::cups::Cups;
use common::pages::read_pdf;
use common::{Run, Scratch, repository};
use gridpress::{Clue, Format, PuzzleBuilder};
use screen::Screen;

/// The one that has the distribution's `gi`.
const PYTHON: &str = "/usr/bin/python3";

fn installed(path: &str) -> PathBuf {
    let prefix = std::env::var_os("GRIDPRESS_PREFIX").expect("run scripts/check-library");
    Path::new(&prefix).join(path)
}

fn python(script: &str) -> Command {
    let mut command = Command::new(PYTHON);
    command.env("GI_TYPELIB_PATH", installed("lib/girepository-1.0"));
    command.arg(repository(script));
    command
}

/// Builds a C program as the manual says, and returns the command that runs it.
fn compiled(source: &str, scratch: &Scratch) -> Command {
    let line = r#"cc -Wall -Wextra -Werror "$0" $(pkg-config --cflags --libs gridpress) -o "$1""#;
    let mut compiler = Command::new("sh");
    compiler
        .args(["-c", line])
        .args([repository(source), scratch.path("program")]);
    Run::of(
        compiler.env("PKG_CONFIG_PATH", installed("lib/pkgconfig")),
        b"",
    )
    .succeeds();
    let mut command = Command::new(scratch.path("program"));
    command.env("LD_LIBRARY_PATH", installed("lib"));
    command
}

fn type_check_and_print(mut solver: Command) {
    let (scratch, cups, screen) = (Scratch::new(), Cups::start(), Screen::start());
    let builder = PuzzleBuilder::from_rows(["QI", "X#"]).unwrap();
    let builder = builder.with_clue("Across", Clue::new("1", "Life force"));
    let puzzle = builder
        .with_clue("Down", Clue::new("1", "Two odd letters"))
        .build()
        .unwrap();
    let file = scratch.write("mini.ipuz", puzzle.to_bytes(Format::Ipuz).unwrap().0);

    solver.arg(file).env("G_DEBUG", "fatal-criticals");
    let _program = screen.launch(cups.serve(&mut solver));
    screen.focus("^Solver$");
    screen.press("q z alt+c");
    screen.focus("^Solver: 1 wrong$");
    screen.press("x Tab q i alt+c");
    screen.focus("^Solver: solved$");
    screen.press("Tab End Delete alt+p");
    screen.expect_print_dialog("Main");
    screen.press_print();
    let pages = read_pdf(&cups.spooled(1));
    let text = pages[0].text();
    assert!(pages.len() == 1 && text.contains("Life force"), "{text}");
    assert!(text.contains('Q') && !text.contains('X'), "{text}");
}

#[test]
fn the_rust_solver_types_checks_and_prints() {
    let program = Path::new(env!("CARGO_BIN_EXE_gridpress")).with_file_name("examples/solver");
    type_check_and_print(Command::new(program));
}

#[test]
fn the_c_solver_types_checks_and_prints() {
    let scratch = Scratch::new();
    type_check_and_print(compiled("examples/solver.c", &scratch));
}

#[test]
fn the_python_solver_types_checks_and_prints() {
    type_check_and_print(python("examples/solver.py"));
}

#[test]
fn each_function_does_from_python_what_the_header_says() {
    let (scratch, screen) = (Scratch::new(), Screen::start());
    let mut command = python("tests/installed/functions.py");
    command
        .arg(repository("data/crossword.zip"))
        .current_dir(scratch.root());
    let code = screen
        .launch(command.env("G_DEBUG", "fatal-criticals"))
        .finish();
    assert_eq!(code, Some(0), "{}", screen.messages());
    scratch.run(&["render", "-o", "wanted.pdf"]).succeeds();
    common::pages::assert_same_pages(&scratch.path("drawn.pdf"), &scratch.path("wanted.pdf"));
}

#[test]
fn misuse_from_c_is_reported_and_never_a_crash() {
    let scratch = Scratch::new();
    let mut command = compiled("tests/installed/misuse.c", &scratch);
    let run = Run::of(
        command.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY"),
        b"",
    );
    run.succeeds().says(&["is NULL", "not a GridpressView"]);
}

#[test]
fn the_library_exports_exactly_what_the_header_declares() {
    let names = |text: &str| -> BTreeSet<String> {
        let words = text.split(|c: char| !(c.is_ascii_alphanumeric() || c == '_'));
        words
            .filter(|word| word.starts_with("gridpress_"))
            .map(Into::into)
            .collect()
    };
    let mut list = Command::new("nm");
    list.args(["--dynamic", "--defined-only"])
        .arg(installed("lib/libgridpress.so"));
    let header = std::fs::read_to_string(installed("include/gridpress.h")).unwrap();
    assert_eq!(
        names(&Run::of(&mut list, b"").succeeds().stdout),
        names(&header)
    );
}

#[test]
fn the_vala_solver_is_its_ui_file_and_ten_lines() {
    let (scratch, screen) = (Scratch::new(), Screen::start());
    let mut compiler = Command::new("valac");
    compiler.args(["--pkg", "gridpress", "--vapidir"]).args([
        installed("share/vala/vapi"),
        repository("examples/solver.vala"),
    ]);
    Run::of(
        compiler
            .current_dir(scratch.root())
            .env("PKG_CONFIG_PATH", installed("lib/pkgconfig")),
        b"",
    )
    .succeeds();

    let mut solver = Command::new(scratch.path("solver"));
    solver.args(["examples/solver.ui", "data/crossword.zip"].map(repository));
    let _program = screen.launch(
        solver
            .env("LD_LIBRARY_PATH", installed("lib"))
            .env("G_DEBUG", "fatal-criticals"),
    );
    screen.focus("^Solver$");
    screen.press("q q alt+c");
    screen.reader.read("Found 2 wrong letters.");
}

#[test]
fn the_introspection_data_documents_every_function_property_and_signal() {
    let text = std::fs::read_to_string(installed("share/gir-1.0/Gridpress-1.gir")).unwrap();
    let data = roxmltree::Document::parse(&text).unwrap();
    let kinds = [
        "function",
        "method",
        "constructor",
        "property",
        "signal",
        "class",
        "record",
        "enumeration",
        "bitfield",
    ];
    let items = Vec::from_iter(
        data.descendants()
            .filter(|node| kinds.contains(&node.tag_name().name())),
    );
    let bare = items
        .iter()
        .filter(|node| !node.children().any(|child| child.has_tag_name("doc")));
    assert_eq!(
        Vec::from_iter(bare.flat_map(|node| node.attribute("name"))),
        [""; 0]
    );
    assert!(items.len() > 150, "{}", items.len());
}
