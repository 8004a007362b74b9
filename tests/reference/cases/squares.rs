//! What is drawn in and between squares, on a grid alone.

use serde_json::{Value, json};

use crate::case::Case;
use crate::puzzles::{answered, arrow, barred, mini, shaded, styled, with};

/// Two pixels to the point, so that a small move shows.
pub fn grid(name: &'static str, puzzle: Value) -> Case {
    Case::render(name, puzzle)
        .options("--layout grid --paper 2x2in --margin 0.25in")
        .dpi(144)
}

fn solved(name: &'static str, puzzle: Value) -> Case {
    grid(name, puzzle).options("--solution only")
}

fn squares(rows: Value) -> Value {
    mini(json!({"puzzle": rows}))
}

fn circles() -> Value {
    let circle = || json!({"shapebg": "circle"});
    styled([(0, 0, circle()), (0, 1, circle()), (2, 2, circle())])
}

fn colors() -> Value {
    styled([
        (0, 0, json!({"color": "202060"})),
        (0, 1, json!({"color": "FFD700"})),
        (0, 2, json!({"color": "808080"})),
        (2, 0, json!({"color": "FF9090"})),
        (2, 1, json!({"highlight": true})),
    ])
}

fn diagramless() -> Value {
    with(
        circles(),
        "kind",
        json!(["http://ipuz.org/crossword/diagramless#1"]),
    )
}

fn mirrored(puzzle: Value) -> Value {
    with(puzzle, "gridpress:righttoleft", true)
}

#[rustfmt::skip]
pub fn cases() -> Vec<Case> {
    let long_answers = json!([["CAT", "HEART", "T"], ["O", "#", "O"], ["W", "A", "ONE"]]);
    vec![
        grid("square-plain", mini(json!({}))),
        solved("square-answers", mini(json!({}))),
        solved("square-answers-missing", answered("C 0 T O 0 W A Y")),
        grid("square-bars", barred("TRBL")),
        grid("square-bars-by-numbers", styled([(0, 2, json!({"barred": "LT"})), (2, 0, json!({"barred": "TL"}))])),
        grid("square-circles", circles()),
        solved("square-circles-solved", circles()),
        grid("square-shade", shaded("C0C0C0")),
        solved("square-colors", colors()),
        solved("square-colors-ink-saver", colors()).options("--ink-saver"),
        grid("square-colors-by-number", styled([0, 1, 2, 3, 5, 6, 7, 8].map(|n| (n / 3, n % 3, json!({"color": n - n / 5}))))),
        grid("square-colored-block", styled([(1, 1, json!({"color": "B03030"}))])),
        solved("square-colored-letters", styled([(0, 0, json!({"colortext": "D00000"})), (0, 1, json!({"colortext": "0000D0"})), (0, 2, json!({"colortext": "FFFFF0"}))])),
        grid("square-voids", squares(json!([[1, 0, 2], [0, null, 0], [3, 0, null]]))),
        grid("square-given-letters", squares(json!([[{"cell": 1, "value": "C"}, 0, 2], [0, "#", 0], [3, 0, {"cell": 0, "value": "Y"}]]))),
        grid("square-text-in-block", styled([(1, 1, json!({"label": "?"}))])),
        solved("square-letter-in-block", mini(json!({"solution": [["C", "A", "T"], ["O", "R", "O"], ["W", "A", "Y"]]}))),
        grid("square-colored-borders", styled([(0, 0, json!({"colorborder": "D00000"})), (0, 2, json!({"border": 3})), (2, 1, json!({"barred": "LR", "colorbar": "0060D0"}))])),
        solved("square-solution-styles", mini(json!({"solution": [[{"value": "C", "style": {"shapebg": "circle"}}, {"value": "A", "style": {"color": "FFD700"}}, "T"], ["O", "#", "O"], ["W", "A", "Y"]]}))),
        grid("square-custom-labels", squares(json!([["A", "iv", "α"], ["100", "#", 0], ["A long label", 0, "★"]]))),
        grid("square-marks", styled([(0, 1, json!({"mark": {"TL": "a", "TR": "b", "BL": "c", "BR": "d"}}))])),
        grid("square-marks-by-numbers", styled([(0, 0, json!({"mark": {"TL": "x"}})), (0, 2, json!({"mark": {"TR": "wide mark"}}))])),
        grid("square-pictures", styled([(0, 0, json!({"imagebg": arrow()})), (2, 2, json!({"imagebg": arrow(), "color": "FFE999"}))])),
        solved("square-rebus", answered("CH ONE FOUR HEART ELEPHANT A/B 42 Y")),
        solved("square-rebus-in-circles", with(circles(), "solution", long_answers)),
        grid("square-diagramless", diagramless()),
        solved("square-diagramless-solved", diagramless()),
        grid("square-right-to-left", mirrored(circles())),
        grid("square-right-to-left-bar", mirrored(barred("R"))),
        solved("square-accents", answered("É Ñ Ü Å Ç Ł Ø Ž")),
        solved("square-greek-cyrillic", answered("Ω Δ Σ Φ Ж Я Й Щ")),
        solved("square-hebrew", mirrored(answered("ס פ ר ו א ד ג ם"))),
        solved("square-arabic", mirrored(answered("ق ل م ر ل ن ه ح"))),
        solved("square-cjk", answered("学 校 猫 ね コ 한 글 집")),
        solved("square-emoji", answered("🐈 A ⭐ O 🎲 W A 🍎")),
        solved("square-grid-font", mini(json!({}))).options("--grid-font Liberation Serif"),
    ]
}
