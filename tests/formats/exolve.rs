use gridpress::{PuzzleFlag, Side};

use crate::inspect::*;
use crate::publishers::published;

const GRID: &str = "exolve-grid:\nCAT\nA.O\nBOW\n";

fn file(body: &str) -> String {
    format!("exolve-begin\n{body}\nexolve-end\n")
}

#[test]
fn a_page_gives_its_puzzle_and_none_of_its_secrets() {
    let puzzle = read_clean(published("cryptic.html"));
    assert_eq!(
        [grid(&puzzle), looks(&puzzle), givens(&puzzle)],
        ["CAT/A#O/BOW", "OS./.../...", "..T/.../..."]
    );
    assert_eq!(
        [
            puzzle.title(),
            puzzle.author(),
            puzzle.copyright(),
            puzzle.notes()
        ],
        [
            "Small beer",
            "Café",
            "© 2026 Nobody",
            "One answer is linked.\n\nWhich pet? (3)"
        ]
    );
    let shown = puzzle.display_blank().to_string();
    assert!(
        shown.contains("1, 2d. Pet in C# drags `it` (3,2)\n  3. Knot\n"),
        "{shown}"
    );
    assert!(
        shown.contains("1. Taxi (one word)\n") && !shown.to_lowercase().contains("secret"),
        "{shown}"
    );
    let clue = first_clue(&puzzle);
    assert_eq!(
        (puzzle.answer(clue).unwrap(), clue.explanation().as_str()),
        ("CATOW".into(), "CAT (3) + TOW")
    );
    assert!(puzzle.has_bar(2, 1, Side::Bottom));
    assert!(
        puzzle
            .square(2, 0)
            .unwrap()
            .solution_look()
            .unwrap()
            .color()
            .is_some()
    );
}

#[test]
fn a_blog_or_a_one_line_string_changes_nothing() {
    let bare = file(&format!(
        "{GRID}exolve-across:\n1 Pet (3)\n3 Knot (3)\nexolve-down:\n1 & 2 Both (3,3)"
    ));
    for variant in [
        format!(
            "<html><div hidden>{}</div>",
            bare.replace('&', "&amp;").replace('\n', "<br />&nbsp; ")
        ),
        format!("<html><p>{}</p>", bare.replace('\n', "</p>\n<p>")),
        format!(
            "<script>createExolve('{}')</script>",
            bare.replace('\n', "\\n")
        ),
        bare.replace('\n', "\r\n"),
    ] {
        assert_eq!(
            read_clean(&variant).to_string(),
            read_clean(&bare).to_string(),
            "{variant}"
        );
    }
    read_warned(bare.repeat(2), "several puzzles");
    assert_refused(bare.replace("exolve-end", ""), &["Exolve", "cut short"]);
}

#[test]
fn a_clue_ends_at_its_enumeration() {
    for (line, text, explanation) in [
        ("A (13) b (word) c (3)", "A (13) b (word) c", ""),
        ("A (3) [] [t]wo (3) parts", "A", "[t]wo (3) parts"),
        (
            "A (3) The (word) and (4 letters)",
            "A",
            "The (word) and (4 letters)",
        ),
        ("A (like this) b", "A (like this) b", ""),
        ("A (?)* Why", "A", "Why"),
        ("A [] Why (3)", "A", "Why (3)"),
        ("... a (3) _ _ [???] Why", "... a", "Why"),
    ] {
        let puzzle = read(file(&format!("{GRID}exolve-across:\n1 {line}")));
        let clue = first_clue(&puzzle);
        assert_eq!(
            (clue.text(), clue.explanation().as_str()),
            (text, explanation),
            "{line}"
        );
    }
}

#[test]
fn squares_may_hold_rebuses_symbols_and_other_scripts() {
    for (header, row, expected) in [
        ("exolve-option: rebus-cells", "STAR@ T .", "[STAR]T#"),
        ("exolve-option: allow-chars:@0", "A&@0", "A@0"),
        ("exolve-language: ru Cyrillic", "кот", "КОТ"),
    ] {
        let puzzle = read(file(&format!(
            "{header}\nexolve-width: 3\nexolve-grid:\n{row}"
        )));
        assert_eq!(grid(&puzzle), expected);
    }
    let hindi = read(file(
        "exolve-language: hi Devanagari\nexolve-width: 2\nexolve-grid:\nस्सा ह",
    ));
    assert_eq!(
        (hindi.square(0, 0).unwrap().answer(), hindi.language()),
        (Some("स्सा"), Some("hi"))
    );
    assert!(!read(file("exolve-grid:\n000\n0.0")).has_solution());
    assert_refused(
        file("exolve-width: 3\nexolve-grid:\nCAT\nCATS"),
        &["line 5", "4 squares"],
    );
}

#[test]
fn words_may_be_reversed_unnumbered_or_placed_by_their_clues() {
    let puzzle = read_clean(file(
        "exolve-grid:\nC~AT\nA.O\nBOW\nexolve-reversals: a1-c1\nexolve-across:\n#a3 [P] Pet (3)\n2 Back (3)\n\
         exolve-down:\n1 Pull (3)\nexolve-nodir: Extra\n#a1 #b3 [Q] Jump\n[R] Jigsaw (3) [1d] Why",
    ));
    assert_eq!(labels(&puzzle), "P.1/.../Q.2");
    let answers: Vec<_> = clues(&puzzle)
        .iter()
        .map(|clue| clue.rsplit('=').next().unwrap().to_owned())
        .collect();
    assert_eq!(answers, ["CAT", "WOB", "TOW", "BA", "TOW"]);
}

#[test]
fn what_cannot_be_drawn_is_named() {
    assert!(
        read_clean(file("exolve-grid:\n0*0*\n0*0*\nexolve-across:\n1 Two (2)"))
            .has_flag(PuzzleFlag::Diagramless)
    );
    read_warned(file("exolve-grid:\nA*B"), "partly diagramless");
    read_warned(
        file(&format!("{GRID}exolve-force-hyphen-right: a1")),
        "exolve-force-hyphen-right",
    );
    let cube = read_warned(
        file(
            "exolve-3d: 2\nexolve-grid:\nAB\nCD\nEF\nGH\nexolve-3d-away:\n1 Back\nexolve-3d-down:\n1 Through",
        ),
        "3-D",
    );
    assert_eq!(clues(&cube), ["Away 1 Back=CA", "Down 1 Through=CG"]);
}

#[test]
fn what_later_versions_added_is_understood() {
    let puzzle = read_warned(
        file(
            "exolve-cell-decorator: <circle>\nexolve-grid:\nC{1:a b}AT\nAR[2]E\nBED\nexolve-across:\n1, 2 Both (3,3)\nConcise: Two\n\
              4 Exist (13) now (?)* Why\nexolve-postscript:\n<a href=\"next.html\">Next</a>",
        ),
        "exolve-cell-decorator",
    );
    assert_eq!((&*grid(&puzzle), puzzle.notes()), ("CAT/ARE/BED", ""));
    assert_eq!(
        clues(&puzzle),
        ["Across 1, 2 Both=CATARE", "Across 4 Exist (13) now=ARE"]
    );
    // 1 Down has a clue of its own, so the 1 after 2 Down runs across, back to where 2 began.
    let linked = read(file(&format!(
        "{GRID}exolve-down:\n1 Taxi (3)\n2, 1 Both (3,3)"
    )));
    assert_eq!(clues(&linked)[1], "Down 2, 1 Both=TOWCA");
}

#[test]
fn a_page_is_read_in_the_encoding_that_it_declares() {
    let puzzle = file(&format!(
        "exolve-title: 5 € cœur\nexolve-width: 3\nexolve-height: 3\n{GRID}"
    ));
    for meta in [
        r#"<meta charset="iso-8859-15"/>"#,
        r#"<META http-equiv="Content-Type" content="text/html; charset=ISO-8859-15">"#,
    ] {
        let page = format!("<!DOCTYPE html>\n<html><head>{meta}</head><script>\n{puzzle}</script>");
        assert_eq!(
            read(encoding_rs::ISO_8859_15.encode(&page).0).title(),
            "5 € cœur"
        );
    }
}
