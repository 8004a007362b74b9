//! Printing with no dialog and no display, to a real CUPS server.

#[path = "../common/mod.rs"]
mod common;

use common::cups::Cups;
use common::pages::{assert_same_pages, read_pdf};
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

#[test]
fn paper_that_the_printer_lacks_is_refused_with_those_that_it_has() {
    let (scratch, cups) = (Scratch::new(), Cups::start());
    cups.add_small_printer();
    let print = |paper| {
        run(
            &scratch,
            &cups,
            &["print", "--printer", "Small", "--paper", paper],
        )
    };
    print("a3").fails(1, &["no a3 paper", "letter, a5"]);
    print("a4").fails(1, &["no a4 paper"]);
    assert_eq!(cups.jobs(), [""; 0]);
    for (job, paper, size) in [(1, "a5", (420.0, 595.0)), (2, "6x9in", (432.0, 648.0))] {
        print(paper).succeeds();
        let page = read_pdf(&cups.spooled(job)).remove(0);
        assert_eq!((page.width.round(), page.height.round()), size);
    }
}

#[test]
fn narrow_margins_are_widened_to_the_printers_own_in_every_layout() {
    let (scratch, cups) = (Scratch::new(), Cups::start());
    let layouts = gridpress::Layout::ALL.iter();
    let mut commands: Vec<String> = layouts
        .map(|layout| format!("print --layout {}", layout.name()))
        .collect();
    commands.extend(
        [
            "print --layout newspaper --landscape",
            "quilt --print --diameter 500",
        ]
        .map(String::from),
    );
    for (job, command) in (1..).zip(commands) {
        let command = format!("{command} --no-dialog --margin 0.1in");
        let run = run(&scratch, &cups, &command.split(' ').collect::<Vec<_>>());
        run.succeeds().says(&["warning:", "margins are widened"]);
        cups.assert_printable(job);
    }
}

#[test]
fn messages_in_another_language_make_no_difference() {
    use std::os::unix::fs::PermissionsExt;
    let (scratch, cups) = (Scratch::new(), Cups::start());
    // As on macOS, these speak German whatever the environment says.
    for program in ["lp", "lpstat", "lpoptions", "ipptool"] {
        let script = format!(
            "#!/bin/sh\nLC_ALL=de_DE.UTF-8 LANG=de_DE.UTF-8 LC_MESSAGES=de_DE.UTF-8 exec /usr/bin/{program} \"$@\"\n"
        );
        let path = scratch.write(&format!("bin/{program}"), script);
        std::fs::set_permissions(path, PermissionsExt::from_mode(0o755)).unwrap();
    }
    let german = |program: &str, args: &[&str]| {
        let mut command = std::process::Command::new(program);
        Run::of(
            cups.serve(command.args(args).env("PATH", scratch.path("bin"))),
            b"",
        )
    };
    assert!(
        !german("lpstat", &["-r"])
            .succeeds()
            .stdout
            .contains("is running")
    );
    let print = |name| {
        german(
            env!("CARGO_BIN_EXE_gridpress"),
            &["print", "--printer", name],
        )
    };
    print("Spare").succeeds().says(&["as job Spare-1\n"]);
    print("Mian").fails(1, &["no printer called \"Mian\""]);
}

#[test]
fn pages_are_laid_out_again_only_if_the_printer_needs_it() {
    use gridpress::{PageOptions, Printer, Puzzle, typeset};

    // CUPS's programs find the server by a variable, so the test runs again in a process that has it.
    if std::env::var_os("HAS_TEST_SERVER").is_none() {
        let (cups, mut again) = (
            Cups::start(),
            std::process::Command::new(std::env::current_exe().unwrap()),
        );
        again
            .arg("pages_are_laid_out_again")
            .env("HAS_TEST_SERVER", "1");
        let run = Run::of(cups.serve(&mut again), b"");
        assert!(run.stdout.contains("ok. 1 passed"), "{}", run.stdout);
        return;
    }
    for (margin, times) in [(36.0, 0), (0.0, 1)] {
        let (options, count) = (
            PageOptions::new().with_margin(margin),
            std::cell::Cell::new(0),
        );
        let first = typeset(&Puzzle::sample(), &options).unwrap();
        let again = |options: &PageOptions| {
            count.set(count.get() + 1);
            typeset(&Puzzle::sample(), options)
        };
        Printer::default()
            .print_with(&first, &options, again)
            .unwrap();
        assert_eq!(count.get(), times);
    }
}

#[test]
fn what_is_asked_for_now_beats_the_options_that_are_saved_for_the_queue() {
    let (scratch, cups) = (Scratch::new(), Cups::start());
    let saved = [
        "-p",
        "Main",
        "-o",
        "PageSize=Letter",
        "-o",
        "Duplex=None",
        "-o",
        "Resolution=300dpi",
    ];
    cups.client("lpoptions", &saved).succeeds();
    run(
        &scratch,
        &cups,
        &["print", "--no-dialog", "--paper", "legal", "--duplex"],
    )
    .succeeds();
    let found = ["PageSize", "Duplex", "Resolution"].map(|name| cups.attribute(1, name));
    assert_eq!(found, ["Legal", "DuplexNoTumble", "300dpi"]);
}
