//! A name that the program chose never replaces a puzzle file or a random result.

use std::process::Stdio;

use gridpress::Puzzle;

use crate::common::pages::{Pixels, tool};
use crate::common::{Background, wait_for};
use crate::{run, with_inputs};

#[test]
fn a_second_random_result_gets_the_next_free_name() {
    let scratch = with_inputs();
    run(&scratch, "worksheet pets.txt").succeeds();
    let first = scratch.read("pets.pdf");
    run(&scratch, "worksheet pets.txt --variants 2")
        .succeeds()
        .says(&["pets-2.pdf", "--force"]);
    run(&scratch, "worksheet pets.txt")
        .succeeds()
        .says(&["pets-3.pdf"]);
    assert!(scratch.read("pets.pdf") == first);
    run(&scratch, "worksheet pets.txt --force --title Other").succeeds();
    assert!(scratch.read("pets.pdf") != first);
}

#[test]
fn pages_that_are_rendered_again_replace_only_other_such_pages() {
    for (format, first_file, other) in [
        ("pdf", "crossword.pdf", "crossword-2.pdf"),
        ("html", "crossword.html", "crossword-2.html"),
        ("svg", "crossword-1.svg", "crossword_2-1.svg"),
        ("png", "crossword-1.png", "crossword_2-1.png"),
    ] {
        let scratch = with_inputs();
        run(
            &scratch,
            &format!("generate --rows 4 --cols 4 --format {format}"),
        )
        .succeeds();
        let (random, path) = (scratch.read(first_file), scratch.path(first_file));
        match format {
            "pdf" => drop(tool("qpdf", &["--check", "{}"], &path)),
            "svg" => drop(tool("rsvg-convert", &["{}"], &path)),
            "png" => assert_eq!(Pixels::of_picture(&path).width, 1275),
            _ => {}
        }
        run(&scratch, &format!("render --format {format}")).succeeds();
        let files = scratch.list("");
        run(&scratch, &format!("render --format {format}")).succeeds();
        assert!(
            files.contains(&other.into()) && scratch.list("") == files,
            "{files:?}"
        );
        assert!(scratch.read(first_file) == random);
    }
}

#[test]
fn a_puzzle_file_is_replaced_only_by_name_or_by_force() {
    let scratch = with_inputs();
    for (command, is_kept) in [
        ("render ring.xd --format ipuz", true),
        ("render ring.xd ring.xd named.ipuz --format ipuz", true),
        ("convert ring.xd ./", true),
        ("render ring.xd --format ipuz --force", false),
        ("render ring.xd -o ring.ipuz", false),
    ] {
        scratch.write("ring.ipuz", "unrelated");
        run(&scratch, command).succeeds();
        assert_eq!(
            scratch.read("ring.ipuz") == b"unrelated",
            is_kept,
            "{command}"
        );
    }
    let rings = scratch
        .list("")
        .into_iter()
        .filter(|name| name.starts_with("ring"));
    assert_eq!(rings.count(), 2 + 4);
}

#[test]
fn a_series_goes_on_from_the_highest_number() {
    let scratch = with_inputs();
    scratch.write("out/crossword-07.puz", "earlier");
    run(&scratch, "generate --rows 4 --cols 4 --count 3 -o out/")
        .succeeds()
        .says(&["crossword-08 to crossword-10"]);
    let names = ["07.puz", "08.ipuz", "09.ipuz", "10.ipuz"].map(|end| format!("crossword-{end}"));
    assert_eq!(scratch.list("out"), names);
}

#[test]
fn a_series_that_is_killed_keeps_what_it_has_built() {
    let scratch = with_inputs();
    let mut command = scratch.command(&[
        "generate",
        "--rows=5",
        "--cols=5",
        "--count=9000",
        "-o",
        "out/",
    ]);
    let series = Background::start(command.stderr(Stdio::null()));
    wait_for("a second puzzle", || {
        scratch
            .path("out/crossword-0002.ipuz")
            .exists()
            .then_some(())
    });
    drop(series);
    assert_eq!(
        Puzzle::open(scratch.path("out/crossword-0001.ipuz"))
            .unwrap()
            .rows(),
        5
    );
}

#[test]
fn the_destination_is_checked_before_the_search() {
    let scratch = with_inputs();
    scratch.write("words.txt", "zz\n");
    scratch.write("pattern.txt", "...\n");
    for command in ["generate --rows 9 --cols 9", "fill pattern.txt"] {
        for output in ["pets.txt/out/", "no/such.pdf"] {
            run(
                &scratch,
                &format!("{command} --words words.txt -o {output}"),
            )
            .fails(1, &["can't be"]);
        }
    }
}
