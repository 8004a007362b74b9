//! The manuscript and answers layouts.

use gridpress::{Clue, Layout, PageOptions, Puzzle, PuzzleBuilder, typeset};

use crate::common::Scratch;
use crate::common::pages::{PdfPage, tool};
use crate::fixtures::*;

fn cryptic() -> Puzzle {
    let explained = Clue::new("1", "Act badly, pet").with_explanation("anagram of ACT".into());
    (PuzzleBuilder::from_rows(["CAT", "O#O", "WET"]).unwrap())
        .with_clue("Across", explained.with_enumeration("3"))
        .with_clue("Across", Clue::new("3", "Soaked").with_enumeration("2,1"))
        .with_title("Pets")
        .with_author("Ann Example")
        .with_copyright("© Example Press")
        .build()
        .unwrap()
}

fn manuscript() -> PageOptions {
    PageOptions::new()
        .with_layout(Layout::Manuscript)
        .with_contact("12 Elm Street\nann@example.org")
}

#[test]
fn a_manuscript_has_the_filled_grid_and_then_double_spaced_clues_beside_their_answers() {
    let (pages, _) = set(&cryptic(), &manuscript());
    assert_eq!(pages.len(), 2);
    let first = pages[0].text();
    assert!(
        first.starts_with("12 Elm Street ann@example.org Pets Ann Example 3 × 3, 4 words, 1 block"),
        "{first}"
    );
    assert!(letters(&first).contains("123CATOOWET"), "{first}");
    let [clue, answer, next, next_answer] =
        ["Act", "CAT", "Soaked", "WE"].map(|word| pages[1].find(word));
    assert_near(next.bottom - clue.bottom, 24.0, 0.1);
    assert_eq!(
        (answer.bottom, answer.left),
        (clue.bottom, next_answer.left)
    );
    assert!(answer.left > 450.0 && pages[1].text().starts_with("Pets – Ann Example"));
}

#[test]
fn an_anonymous_page_has_no_name_in_its_text_or_metadata() {
    for &layout in Layout::ALL {
        let (pages, scratch) = set(
            &cryptic(),
            &manuscript().with_layout(layout).with_anonymous(true),
        );
        let mut text: String = pages.iter().map(PdfPage::text).collect();
        text += &tool("pdfinfo", &["{}"], &scratch.path("out.pdf")).stdout;
        assert!(
            !text.to_lowercase().contains("example") && !text.contains("Elm"),
            "{text}"
        );
    }
    let named = cryptic().with_title("Pets, by Ann Example");
    let warnings = typeset(&named, &manuscript().with_anonymous(true))
        .unwrap()
        .warnings();
    assert!(
        warnings[0].message().contains("the title names the author"),
        "{warnings:?}"
    );
    let (anonymous, warning) = named.anonymized();
    assert_eq!(
        (anonymous.author(), warning.as_ref()),
        ("", warnings.first())
    );
}

#[test]
fn repeated_contact_flags_are_lines() {
    let scratch = Scratch::new();
    scratch
        .run(&[
            "render",
            "--layout=manuscript",
            "--contact=One",
            "--contact=Two",
            "-o",
            "out.pdf",
        ])
        .succeeds();
    let pages = crate::common::pages::read_pdf(&scratch.path("out.pdf"));
    assert!(pages[0].find("One").bottom < pages[0].find("Two").bottom);
}

#[test]
fn the_answers_layout_gives_each_clue_its_answer_and_explanation() {
    let (pages, _) = set(&cryptic(), &PageOptions::new().with_layout(Layout::Answers));
    assert_eq!(pages.len(), 1);
    let text = pages[0].text();
    assert!(
        text.contains("1 Act badly, pet (3) CAT anagram of ACT")
            && text.contains("3 Soaked (2,1) WE T"),
        "{text}"
    );
}

#[test]
fn neither_can_be_made_without_answers() {
    let blank = PuzzleBuilder::new(3, 3).unwrap().build().unwrap();
    for layout in [Layout::Manuscript, Layout::Answers] {
        let error = typeset(&blank, &PageOptions::new().with_layout(layout)).unwrap_err();
        assert_eq!(error.message(), "the puzzle has no answers to print");
    }
}
