//! `book.toml`.

use crate::common::{Scratch, repository};
use crate::made::{self, MINI, folder_of, marker};
use crate::pdf::Pdf;

fn build(scratch: &Scratch, args: &[&str]) -> Pdf {
    made::run(scratch, args).succeeds();
    Pdf::open(scratch.path("book.pdf"))
}

/// Files of every version must open for good: add a folder for a new version, and never edit one.
#[test]
fn a_saved_file_of_version_1_gives_its_book() {
    let path = repository("tests/book/saved/version-1/book.toml");
    let pdf = build(&Scratch::new(), &[path.to_str().unwrap()]);
    assert_eq!(pdf.size, (432.0, 648.0));
    assert_eq!(
        pdf.text(1),
        "Small Squares Three short puzzles The Gridpress authors"
    );
    assert_eq!(pdf.text(2), "© The Gridpress authors Free to copy.");
    assert!(
        pdf.text(5)
            .starts_with("Welcome Each puzzle takes a minute.")
    );
    assert_eq!(pdf.text(7), "Easy To warm up.");
    assert!(pdf.text(8).contains("Answers: 13"));
    assert_eq!(
        pdf.margins(9).map(|[left, ..]| left.abs_diff(54) <= 1),
        Some(true)
    );
    let outline = [
        ("Index", 3),
        ("Welcome", 5),
        ("Easy", 7),
        ("- 1. Pets", 8),
        ("- No. 2", 9),
        ("Harder", 11),
        ("- 3. Last", 12),
        ("Answers", 13),
    ];
    assert_eq!(
        pdf.outline(),
        outline.map(|(title, page)| (title.into(), page))
    );
}

#[test]
fn flags_override_the_file() {
    let scratch = folder_of(&[MINI]);
    let toml =
        "title = 'Filed'\nauthor = 'Kept'\npaper = 'a5'\nbooklet = true\npuzzles = ['puzzles']";
    scratch.write("book.toml", toml);
    let args = [
        "book.toml",
        "--title",
        "Typed",
        "--paper",
        "6x9in",
        "--no-booklet",
    ];
    let pdf = build(&scratch, &args);
    assert_eq!((pdf.text(1), pdf.size), ("Typed Kept", (432.0, 648.0)));
}

#[test]
fn paths_start_from_the_file_and_patterns_sort_by_number() {
    let scratch = Scratch::new();
    for number in [10, 9, 1] {
        let name = format!("my [book]/p{number}.puz");
        made::save(
            &scratch,
            &name,
            &made::puzzle(number, MINI),
            gridpress::Format::Puz,
        );
    }
    scratch.write("my [book]/._p1.puz", "litter");
    scratch.write("my [book]/b.toml", "puzzles = '*.puz'\noutput = 'out.pdf'");
    scratch.run(&["book", "my [book]/b.toml"]).succeeds();
    let pdf = Pdf::open(scratch.path("my [book]/out.pdf"));
    assert_eq!(
        [1, 9, 10].map(|number| pdf.page_with(&marker(number, 0))),
        [5, 6, 7]
    );
}

#[test]
fn the_file_reads_the_same_however_an_editor_saved_it() {
    let scratch = folder_of(&[MINI]);
    let text = "title = \"Café\"\r\npuzzles = [\"puzzles\"]\r\n";
    let utf16 = format!("\u{feff}{text}")
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    let latin = text.chars().map(|c| c as u8).collect();
    for bytes in [
        format!("\u{feff}{text}").into(),
        text.replace('\n', "").into(),
        utf16,
        latin,
    ] {
        scratch.write("book.toml", Vec::<u8>::as_slice(&bytes));
        assert_eq!(build(&scratch, &["book.toml"]).text(1), "Café");
    }
}

#[test]
fn every_wrong_key_and_value_is_named_with_its_line_and_what_is_allowed() {
    let scratch = folder_of(&[MINI]);
    let lines = [
        (
            "titel = 'A'",
            "\"titel\" is not a key of a book; use version, title,",
        ),
        ("author = 7", "author can't be 7; use text in quotes"),
        ("paper = 'b9'", "paper can't be \"b9\"; use \"letter\""),
        (
            "layout = 'fancy'",
            "layout can't be \"fancy\"; use \"classic\", \"newspaper\"",
        ),
        (
            "solution = 'only'",
            "solution can't be \"only\"; use \"page\", \"none\", \"end\"",
        ),
        (
            "solutions-per-page = 5",
            "solutions-per-page can't be 5; use 1, 2, 4, 6 or 9",
        ),
        ("margin = '-1in'", "margin can't be \"-1in\"; use a length"),
        (
            "clue-size = 200",
            "clue-size can't be 200; use a size from 3 to 72",
        ),
        (
            "booklet = 'yes'",
            "booklet can't be \"yes\"; use true or false",
        ),
        ("puzzles = [3]", "puzzles can't be 3; use names"),
        ("[[section]]", "a section needs a title"),
        ("[[section]]", ""),
        (
            "name = 'A'",
            "\"name\" is not a key of a section; use title, introduction or puzzles",
        ),
        ("gutter = '1in'", "gutter is a key of the whole book"),
        ("[words]", ""),
        (
            "page = 'Seite'",
            "page can't be \"Seite\"; use a phrase with {}",
        ),
    ];
    scratch.write("book.toml", lines.map(|(line, _)| line).join("\n"));
    let mut run = made::run(&scratch, &["book.toml"]);
    for (number, (_, error)) in (1..).zip(lines).filter(|(_, line)| !line.1.is_empty()) {
        run = run.fails(1, &[&format!("error: book.toml: line {number}: {error}")]);
    }
    assert_eq!(run.stderr.matches("error:").count(), 14);
    assert_eq!(scratch.list(""), ["book.toml", "puzzles"]);
}

#[test]
fn a_file_that_gives_no_book_says_why() {
    let scratch = Scratch::new();
    for (text, error) in [
        ("", "it names no puzzles"),
        (
            "new-key = 1\nversion = 2",
            "line 2: the file is of version 2",
        ),
        ("version = 'one'", "line 1: version can't be \"one\"; use 1"),
        (
            "\n\ntitle = Unquoted words",
            "line 3: this is not valid TOML",
        ),
        ("title = 'A'\ntitle = 'B'", "line 2: this is not valid TOML"),
        ("puzzles = [\"my\\puzzles\"]", "write a path with /"),
        ("title = “A”", "straight quotes"),
        ("title\u{a0}= 'A'", "no-break space"),
        ("puzzles = [\n'*.xd']", "line 2: no file matches \"*.xd\""),
    ] {
        scratch.write("book.toml", text);
        let run = made::run(&scratch, &["book.toml"]).fails(1, &["book.toml: ", error]);
        assert_eq!(run.stderr.matches("error:").count(), 1, "{}", run.stderr);
    }
}
