//! Page numbers, links and the outline lead where they say.

use crate::made::{self, MINI, ONE_PAGE, SPREAD, folder_of, letters, marker, paperback, title};
use crate::pdf::Pdf;

#[test]
fn contents_outline_and_references_agree_with_the_pages() {
    let kinds = [ONE_PAGE, SPREAD, MINI, SPREAD, ONE_PAGE, ONE_PAGE, MINI];
    let pdf = paperback(&folder_of(&kinds), &["--solutions-per-page", "2"]);
    let links = pdf.links();
    let has_link = |from: usize, text: String, to: usize| {
        assert!(
            links.contains(&(from, text.clone(), to)),
            "no {from} {text:?} {to} in {links:?}"
        );
    };
    for (number, (side, _)) in (1..).zip(kinds) {
        let (heading, page) = (format!("{number}. {}", title(number)), pdf.start_of(number));
        assert!(pdf.text(page).contains(&heading));
        assert!((page..=page + 1).contains(&pdf.page_with(&marker(number, 0))));
        let solution = pdf.page_with_grid(&letters(number, side));
        has_link(3, format!("{heading} {page}"), page);
        has_link(page, format!("Solution on page {solution}"), solution);
        has_link(solution, format!("{heading} page {page}"), page);
    }
    let first = pdf.page_with_grid(&letters(1, ONE_PAGE.0));
    has_link(3, format!("Solutions {first}"), first);
    assert_eq!(links.len(), 3 * kinds.len() + 1);
}

#[test]
fn contents_of_several_pages_stay_true() {
    let pdf = paperback(&folder_of(&[MINI; 130]), &[]);
    let first = pdf.start_of(1);
    let rows: Vec<_> = pdf
        .links()
        .into_iter()
        .filter(|link| link.0 < first)
        .collect();
    assert!(rows.iter().any(|row| row.0 > 3), "one page holds them all");
    for (number, (_, text, page)) in (1..=130).zip(&rows) {
        assert_eq!(*text, format!("{number}. {} {page}", title(number)));
        assert!(pdf.text(*page).contains(&marker(number, 0)));
    }
    assert_eq!(rows.len(), 131);
}

#[test]
fn a_puzzle_without_answers_refers_to_no_solution() {
    let scratch = folder_of(&[MINI, MINI]);
    let mut json: serde_json::Value =
        serde_json::from_slice(&scratch.read("puzzles/1.ipuz")).unwrap();
    json.as_object_mut().unwrap().remove("solution");
    scratch.write("puzzles/1.ipuz", json.to_string());
    made::run(&scratch, &["puzzles"])
        .succeeds()
        .says(&["1.ipuz: the puzzle has no answers"]);
    let pdf = Pdf::open(scratch.path("book.pdf"));
    assert_eq!(pdf.pages_with("Solution on page"), [pdf.start_of(2)]);
}

#[test]
fn solutions_can_be_left_out() {
    let pdf = paperback(&folder_of(&[MINI]), &["--solution", "none"]);
    assert_eq!(pdf.pages_with("Solution"), [0; 0]);
    assert_eq!(pdf.count(), 6);
}

#[test]
fn a_puzzle_without_a_title_goes_by_its_number() {
    let scratch = folder_of(&[MINI]);
    let untitled = made::puzzle(2, MINI).with_title("");
    made::save(
        &scratch,
        "puzzles/2.ipuz",
        &untitled,
        gridpress::Format::Ipuz,
    );
    let pdf = paperback(&scratch, &[]);
    assert!(pdf.outline().contains(&("Puzzle 2".into(), 6)));
    assert_eq!(pdf.pages_with("Puzzle 2"), [3, 6, 7]);
}
