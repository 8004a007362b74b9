//! A book that keeps the rules of a print-on-demand press.

use gridpress::{Book, ErrorKind, Layout, PageOptions, Puzzle, Solution};
use serde_json::json;

use crate::made::{self, MINI, ONE_PAGE, SPREAD, of_kinds, saved};
use crate::pdf::Pdf;

/// Two rows with a rebus, a red letter, a superscript and an underline.
fn fancy(rebus: &str) -> Puzzle {
    let mut row = vec!["A"; 12];
    row[0] = rebus;
    let mut first = vec![json!(0); 12];
    first[0] = json!({"cell": 1, "style": {"colortext": "FF0000"}});
    let file = json!({
        "version": "http://ipuz.org/v2", "kind": ["http://ipuz.org/crossword#1"],
        "dimensions": {"width": 12, "height": 1}, "puzzle": [first], "solution": [row],
        "clues": {"Across": [[1, "<sup>14</sup>C and <u>mc</u><sup>2</sup>"]]},
    });
    Puzzle::from_bytes(file.to_string().as_bytes()).unwrap()
}

fn for_print(puzzles: Vec<Puzzle>, options: PageOptions) -> Book {
    made::book(puzzles, options)
        .with_author("Ann")
        .with_for_print(true)
}

/// The whole file, uncompressed.
fn source(pdf: &Pdf) -> String {
    let bytes = pdf
        .tool("qpdf", &["--qdf", "--object-streams=disable", "{}", "-"])
        .bytes;
    String::from_utf8_lossy(&bytes).into()
}

/// The operands of each use of an operator that takes `count` of them.
fn operands(source: &str, operator: &str, count: usize) -> Vec<Vec<f64>> {
    let words: Vec<&str> = source.split_whitespace().collect();
    let uses = words
        .windows(count + 1)
        .filter(|words| words[count] == operator);
    uses.filter_map(|words| words[..count].iter().map(|n| n.parse().ok()).collect())
        .collect()
}

#[test]
fn type_lines_links_metadata_and_the_page_count_keep_the_rules() {
    let puzzles = [of_kinds(&[ONE_PAGE, SPREAD, MINI]), vec![fancy("ABC")]].concat();
    let book = for_print(puzzles, PageOptions::new().with_clue_size(9.0));
    let pdf = saved(&book);
    assert_eq!((pdf.count(), book.page_count().unwrap()), (24, 24));
    assert!(pdf.text(23).starts_with("Notes"));
    let source = source(&pdf);
    let least = |operator, count| {
        operands(&source, operator, count)
            .iter()
            .map(|n| n[0].abs())
            .fold(f64::INFINITY, f64::min)
    };
    assert_eq!((least("Tm", 6), least("w", 1)), (7.0, 0.75));
    assert!(operands(&source, "rg", 3).is_empty() && !operands(&source, "g", 1).is_empty());
    for key in [
        "/Annot",
        "/Outlines",
        "/Dests",
        "/Title",
        "/Author",
        "/Creator",
        "/Producer",
        "/CreationDate",
    ] {
        assert!(!source.contains(key), "{key}");
    }
}

#[test]
fn type_that_cannot_grow_is_an_error_that_names_its_puzzle_and_page() {
    let book = for_print(vec![fancy("ABCDEFGHIJKLMNOPQRSTUVWX")], PageOptions::new());
    let error = book.write_pdf(Vec::new()).unwrap_err().to_string();
    assert!(
        error.starts_with("puzzle 1: page 7: \"ABCDEFGHIJKL")
            && error.contains("needs larger paper"),
        "{error}"
    );
    let crowded = for_print(of_kinds(&[SPREAD]), PageOptions::new()).with_solutions_per_page(9);
    let error = crowded.write_pdf(Vec::new()).unwrap_err();
    assert!(error.hint().unwrap().contains("gets its own"), "{error}");

    let classic = PageOptions::new()
        .with_layout(Layout::Classic)
        .with_solution(Solution::None);
    let error = for_print(of_kinds(&[MINI, MINI]), classic)
        .write_pdf(Vec::new())
        .unwrap_err();
    assert_eq!(
        (error.file(), error.place()),
        (Some("puzzle 1"), Some("page 5"))
    );
    assert!(error.to_string().ends_with("(also on page 6)"), "{error}");
}

#[test]
fn what_no_press_takes_is_refused_and_leaves_no_file() {
    let scratch = made::folder_of(&[MINI]);
    for (flag, words) in [
        ("--booklet", "single pages"),
        ("--paper=legal", "can't trim"),
    ] {
        made::run(&scratch, &["puzzles", "--for-print", flag]).fails(2, &[words]);
    }
    made::run(
        &scratch,
        &["puzzles", "--for-print", "--clue-size=6", "--cover=c.pdf"],
    )
    .fails(1, &["page 5", "6 pt"]);
    assert_eq!(scratch.list(""), ["puzzles"]);
    assert_eq!(
        Book::new([]).page_count().unwrap_err().kind(),
        ErrorKind::Usage
    );
}

#[test]
fn a_puzzle_that_is_bound_twice_is_found_under_another_title() {
    let mut puzzles = of_kinds(&[MINI, MINI]);
    puzzles.push(puzzles[0].clone().with_title("Again"));
    let warnings = Book::new(puzzles).warnings();
    assert_eq!(warnings.len(), 1);
    assert!(
        warnings[0]
            .message()
            .starts_with("puzzle 3 is the same as puzzle 1")
    );
}

#[test]
fn links_hold_their_words_and_running_heads_stay_out_of_the_structure() {
    let pdf = saved(&made::book(of_kinds(&[MINI, MINI]), PageOptions::new()).with_title("Runner"));
    let tree = pdf.tool("pdfinfo", &["-struct-text", "{}"]).stdout;
    assert!(pdf.pages_with("Runner").len() > 1);
    assert_eq!(tree.matches("Runner").count(), 1, "{tree}");
    let links: Vec<&str> = tree.split("Link (inline)").skip(1).collect();
    let has_words = |link: &&str| {
        link.lines()
            .take(3)
            .any(|line| line.trim().starts_with('"'))
    };
    assert!(links.len() == 7 && links.iter().all(has_words), "{tree}");
}
