//! A solver's marks, and palettes.

use gridpress::{ClueId, Document, Layout, Marks, PageOptions, Palette, Puzzle, typeset_in};
use serde_json::{Value, json};

use crate::case::Case;
use crate::puzzles::{mini, styled};

fn marked(puzzle: Value, palette: Palette) -> Document {
    let puzzle = Puzzle::from_bytes(puzzle.to_string().as_bytes()).unwrap();
    let options = PageOptions::new().with_layout(Layout::Newspaper);
    let mut document = typeset_in(&puzzle, 240.0, 300.0, &options.with_margin(8.0)).unwrap();
    let mut marks = Marks::new();
    for (row, col, letter) in [
        (0, 0, "c"),
        (0, 1, "u"),
        (0, 2, "t"),
        (1, 0, "o"),
        (2, 1, "heart"),
    ] {
        marks.set_letter(row, col, letter);
    }
    marks.set_wrong(0, 1, true);
    marks.set_pencilled(0, 2, true);
    marks.set_cursor(Some((1, 2)));
    marks.set_highlighted_squares([(0, 2), (1, 2), (2, 2)]);
    marks.set_highlighted_clues([ClueId::new(1, 1)]);
    document.set_marks(marks);
    document.set_palette(palette);
    document
}

fn colored() -> Value {
    styled([
        (0, 0, json!({"color": "FFFF80"})),
        (1, 0, json!({"color": "000060"})),
        (2, 0, json!({"shapebg": "circle", "colortext": "202020"})),
        (2, 1, json!({"highlight": true})),
    ])
}

#[rustfmt::skip]
pub fn cases() -> Vec<Case> {
    let saved = json!({"saved": [["C", "U", ""], ["", "#", ""], ["", "", "Y"]]});
    vec![
        Case::typeset("marks", || marked(mini(json!({})), Palette::light())),
        Case::typeset("marks-dark", || marked(colored(), Palette::dark())),
        Case::render("marks-progress", mini(saved)).options("--progress --layout grid"),
    ]
}
