//! Printing with no dialog and no display, to a real CUPS server.

#[path = "../common/mod.rs"]
mod common;

use common::cups::Cups;
use common::pages::assert_same_pages;
use common::{Run, Scratch};

fn run(scratch: &Scratch, cups: &Cups, args: &[&str]) -> Run {
    Run::of(cups.serve(scratch.command(args).env_remove("DISPLAY")), b"")
}

#[test]
fn the_default_queue_gets_the_same_pages_as_the_pdf() {
    let (scratch, cups) = (Scratch::new(), Cups::start());
    scratch.run(&["render"]).succeeds();
    run(&scratch, &cups, &["print", "--no-dialog"])
        .succeeds()
        .says(&["Main-1"]);
    assert_same_pages(&cups.spooled(1), &scratch.path("crossword.pdf"));
    assert_eq!(cups.attribute(1, "media"), "Letter");

    scratch.run(&["quilt"]).succeeds();
    run(&scratch, &cups, &["quilt", "--print", "--no-dialog"]).succeeds();
    assert_same_pages(&cups.spooled(2), &scratch.path("quilt.pdf"));
}

#[test]
fn a_named_printer_gets_the_job_with_its_options() {
    let (scratch, cups) = (Scratch::new(), Cups::start());
    let title = "-d Main; $(x)";
    let args = [
        "print",
        "--printer",
        "Spare",
        "--copies",
        "3",
        "--paper",
        "a4",
        "--duplex",
    ];
    run(
        &scratch,
        &cups,
        &[&args[..], &[&format!("--title={title}")]].concat(),
    )
    .succeeds();
    assert_eq!(cups.jobs(), ["Spare-1"]);
    let found = ["copies", "media", "sides", "job-name"].map(|name| cups.attribute(1, name));
    assert_eq!(found, ["3", "A4", "two-sided-long-edge", title]);
}

#[test]
fn a_wrong_or_missing_printer_sends_nothing_anywhere() {
    let (scratch, cups) = (Scratch::new(), Cups::start());
    run(&scratch, &cups, &["print", "--printer", "Mian"]).fails(1, &["no printer called \"Mian\""]);
    cups.client("/usr/sbin/lpadmin", &["-x", "Main"]).succeeds();
    run(&scratch, &cups, &["print", "--no-dialog"]).fails(1, &["no default printer"]);
    assert_eq!(cups.jobs(), [""; 0]);
}

#[test]
fn a_server_that_is_down_or_silent_is_an_error_and_not_a_hang() {
    let scratch = Scratch::new();
    let _never_answers = std::os::unix::net::UnixListener::bind(scratch.path("silent")).unwrap();
    for socket in ["absent", "silent"] {
        let mut command = scratch.command(&["print", "--no-dialog"]);
        Run::of(command.env("CUPS_SERVER", scratch.path(socket)), b"")
            .fails(1, &["CUPS", "not answering"]);
    }
}
