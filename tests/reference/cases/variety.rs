//! Each kind of variety puzzle, and pictures in clues and across squares.

use serde_json::json;

use crate::case::Case;
use crate::puzzles::{arrow, clued, styled, with};

fn kind(name: &'static str, file: &str) -> Case {
    Case::new(name, &format!("render tests/variety/inputs/{file}"))
}

#[rustfmt::skip]
pub fn cases() -> Vec<Case> {
    let picture_clue = clued([&format!("<img src=\"{}\">", arrow()), "Route", "Milk giver", "Plaything"]);
    let spanning = with(styled([(1, 1, json!({"imagebg": arrow()}))]), "gridpress:spans", json!([[1, 1, 2, 2]]));
    vec![
        kind("variety-arrowword", "arrowword.ipuz").dpi(72).crop([30, 60, 340, 310]),
        kind("variety-arrowword-list", "arrowword.ipuz").options("--paper 3.4x6in").dpi(96),
        kind("variety-acrostic", "acrostic.apz").dpi(60).crop([30, 70, 590, 340]),
        kind("variety-acrostic-narrow", "acrostic.apz").options("--paper 2.2x7in --margin 8").dpi(72),
        kind("variety-acrostic-crowded", "acrostic.apz").options("--paper 2.2x2.3in --margin 8").dpi(96),
        kind("variety-acrostic-solution", "acrostic.apz").page(2).crop([30, 30, 590, 290]),
        kind("variety-codeword", "codeword.ipuz").crop([30, 500, 590, 770]),
        kind("variety-rows-garden", "garden.rg").crop([30, 60, 590, 420]),
        kind("variety-rows-garden-solution", "garden.rg").page(2).crop([150, 50, 460, 250]),
        kind("variety-spiral", "spiral.ipuz"),
        kind("variety-spiral-solution", "spiral.ipuz").page(2).dpi(72).crop([220, 60, 420, 340]),
        Case::render("clue-picture", picture_clue).crop([150, 300, 460, 460]),
        Case::render("square-picture-span", spanning).options("--layout grid").dpi(72),
    ]
}
