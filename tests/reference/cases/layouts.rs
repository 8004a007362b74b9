//! Every page of each layout. With no file named, the command draws the sample.

use serde_json::json;

use crate::case::Case;
use crate::puzzles::mini;

fn sample(name: &'static str, layout: &str) -> Case {
    Case::new(name, &format!("render --layout {layout} --title Sample"))
}

#[rustfmt::skip]
pub fn cases() -> Vec<Case> {
    vec![
        sample("classic", "classic"),
        sample("classic-detail", "classic").dpi(108).crop([66, 66, 300, 270]),
        sample("classic-solution", "classic").page(2).dpi(60).crop([0, 0, 400, 400]),
        sample("classic-shrunk", "classic").options("--paper a5 --margin 36"),
        sample("classic-second-clue-page", "classic").options("--clue-size 13").page(2).dpi(36),
        Case::render("classic-no-picture", mini(json!({}))).options("--layout classic").dpi(72).crop([60, 60, 300, 200]),
        sample("newspaper", "newspaper"),
        sample("newspaper-detail", "newspaper").dpi(108).crop([30, 30, 300, 180]),
        sample("newspaper-solution", "newspaper").page(2).dpi(36),
        Case::render("newspaper-small-puzzle", mini(json!({"title": "Pets"}))).dpi(36),
        sample("newspaper-grid-on-own-page", "newspaper").options("--paper 4x5in"),
        sample("newspaper-clues-on-next-page", "newspaper").options("--paper 4x5in").page(2).dpi(60),
        sample("large-print-grid", "large-print").dpi(36),
        sample("large-print-clues", "large-print").page(2).dpi(30),
        sample("large-print-clues-continued", "large-print").options("--paper a5").page(3).dpi(36),
        sample("large-print-solution", "large-print").options("--solution only").dpi(24),
        Case::render("large-print-mini", mini(json!({"title": "Pets"}))).options("--layout large-print").dpi(30),
        sample("manuscript", "manuscript").options("--author Ann Example --contact 12 Elm Street").dpi(36),
        sample("manuscript-clues", "manuscript").options("--author Ann Example").page(2).crop([60, 60, 552, 300]),
        sample("answers", "answers"),
        sample("grid", "grid").dpi(40),
        sample("grid-solution", "grid").page(2).dpi(36),
    ]
}
