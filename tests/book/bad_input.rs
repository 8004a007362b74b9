//! No book is written with anything missing.

use crate::made::{self, MINI, folder_of};

#[test]
fn every_unreadable_input_is_reported_and_the_old_book_is_kept() {
    let scratch = folder_of(&[MINI; 4]);
    scratch.write("puzzles/2.ipuz", "{");
    scratch.write("puzzles/4.ipuz", "");
    scratch.write("book.pdf", "the old book");
    let args = [
        "puzzles",
        "gone.puz",
        "none/*.xd",
        "--introduction",
        "gone.txt",
    ];
    let run = made::run(&scratch, &args);
    let run = run.fails(
        1,
        &["2.ipuz", "4.ipuz", "gone.puz", "none/*.xd", "gone.txt"],
    );
    assert_eq!(run.stderr.matches("error:").count(), 5);
    assert_eq!(scratch.read("book.pdf"), b"the old book");
    assert_eq!(scratch.list(""), ["book.pdf", "puzzles"]);
}

#[test]
fn an_empty_folder_or_text_is_an_error() {
    let scratch = folder_of(&[]);
    scratch.write("intro.txt", "\n");
    std::fs::create_dir(scratch.path("puzzles")).unwrap();
    made::run(&scratch, &["puzzles", "--introduction", "intro.txt"]).fails(
        1,
        &["the folder puzzles is empty", "intro.txt: it has no text"],
    );
}

#[test]
fn every_puzzle_too_large_for_the_page_is_reported() {
    let scratch = folder_of(&[(120, 1), MINI, (130, 1)]);
    made::run(&scratch, &["puzzles", "--paper", "4x6in"])
        .fails(1, &["1.ipuz", "3.ipuz", "larger paper"]);
    assert_eq!(scratch.list(""), ["puzzles"]);
}

#[test]
fn wrong_usage_is_refused_with_what_is_allowed() {
    let scratch = folder_of(&[MINI]);
    for (args, error) in [
        (["--solutions-per-page", "3"], "1, 2, 4, 6 or 9"),
        (["--solution", "only"], r#""page", "none""#),
        (["--gutter", "wide"], "--gutter"),
        (["--gutter", "8in"], "too little"),
        (["--paper", "2x2in"], "too little"),
        (["-o", "book.png"], "only be a PDF"),
        (["book.toml", "--booklet"], "one .toml file or from puzzles"),
    ] {
        scratch
            .run(&[&["book", "puzzles"], &args[..]].concat())
            .fails(2, &[error]);
    }
    assert_eq!(scratch.list(""), ["puzzles"]);
}

#[test]
fn an_input_is_never_overwritten() {
    let scratch = folder_of(&[MINI]);
    let puzzle = scratch.read("puzzles/1.ipuz");
    scratch.write("book.pdf", &puzzle);
    made::run(&scratch, &["book.pdf"]).fails(1, &["it is an input"]);
    assert_eq!(scratch.read("book.pdf"), puzzle);
}
