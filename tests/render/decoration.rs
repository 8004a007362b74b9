//! What a puzzle file can carry, as it is drawn.

use gridpress::{Color, Layout, PageOptions, Puzzle, PuzzleBuilder, Side, Square};

use crate::common::pages::{Pixels, picture, tool};
use crate::fixtures::*;

const WHITE: [u8; 3] = [255; 3];
const BLACK: [u8; 3] = [0; 3];

/// The colour at a row and column, in squares, of a classic page 1.
fn probe(puzzle: &Puzzle, options: PageOptions) -> impl Fn(f64, f64) -> [u8; 3] + use<> {
    let (_, scratch) = set(puzzle, &options.with_layout(Layout::Classic));
    let pixels = Pixels::of_pdf(&scratch.path("out.pdf"), 1, 360);
    move |row, col| {
        pixels.at(
            (5.0 * (216.0 + 20.0 * col)) as usize,
            (5.0 * (72.0 + 20.0 * row)) as usize,
        )
    }
}

fn decorated() -> Puzzle {
    let builder = PuzzleBuilder::from_rows(["AB#", "CDE", "FGH"]).unwrap();
    (builder.with_square(0, 0, Square::light("A").with_circle(true)))
        .with_square(
            1,
            1,
            Square::light("D").with_color(Color::from_rgb(120, 120, 120)),
        )
        .with_square(1, 2, Square::light("ELEPHANT").with_given("?"))
        .with_square(2, 2, Square::void())
        .with_bar(2, 0, Side::Right)
        .build()
        .unwrap()
}

#[test]
fn shading_bars_voids_and_circles_are_drawn() {
    let at = probe(&decorated(), PageOptions::new());
    assert_eq!(
        [at(0.5, 2.5), at(1.7, 1.7), at(2.5, 2.5)],
        [BLACK, [120; 3], WHITE]
    );
    assert_eq!(
        [at(2.5, 3.0), at(3.0, 2.5), at(2.5, 2.0)],
        [WHITE, WHITE, BLACK],
        "a void has no outline"
    );
    assert_eq!(
        [at(2.6, 1.04), at(1.6, 0.96)],
        [BLACK, WHITE],
        "a bar is thicker than a line"
    );
    let on_circle = |degrees: f64| {
        let (sin, cos) = degrees.to_radians().sin_cos();
        at(0.5 + 0.47 * sin, 0.5 + 0.47 * cos)[0] < 128
    };
    assert_eq!(
        [45.0, 135.0, 315.0, 233.0].map(on_circle),
        [true, true, true, false],
        "it opens for the number"
    );
}

#[test]
fn the_ink_saver_keeps_shading_apart_from_blocks_and_paper() {
    let at = probe(&decorated(), PageOptions::new().with_ink_saver(true));
    let (block, shade) = (at(0.5, 2.5)[0], at(1.7, 1.7)[0]);
    assert!(
        block > 100 && shade > block + 60 && shade < 225,
        "{block}, {shade}"
    );
}

#[test]
fn a_given_prints_in_the_puzzle_and_a_rebus_fits_its_square() {
    let (pages, _) = set(
        &decorated(),
        &PageOptions::new().with_layout(Layout::Classic),
    );
    pages[0].find("?");
    for half in ["ELEP", "HANT"].map(|half| pages[1].find(half)) {
        assert!(
            half.left > 112.0 && half.right < 132.0 && half.top > 92.0 && half.bottom < 112.0,
            "{half:?}"
        );
    }
}

#[test]
fn styles_marks_pictures_and_extra_lists_print() {
    use base64::Engine;
    let image = base64::engine::general_purpose::STANDARD
        .encode(picture(&["-size", "8x8", "xc:lime"], "png"));
    let ipuz = serde_json::json!({
        "version": "http://ipuz.org/v2", "kind": ["http://ipuz.org/crossword#1"],
        "dimensions": {"width": 2, "height": 2},
        "puzzle": [
            [1, {"cell": 2, "style": {"mark": {"BR": "mk"}}}],
            ["α", {"cell": 0, "style": {"imagebg": format!("data:image/png;base64,{image}")}}]
        ],
        "solution": [["A", "B"], ["C", "D"]],
        "clues": {
            "Across": [{"number": 1, "clue": "<i>Emma</i> has x <sup>up</sup> <sub>low</sub>", "enumeration": "2"}],
            "Zones": [{"label": "1, 2, 14 across", "clue": "Linked"}]
        }
    });
    let puzzle = Puzzle::from_bytes(ipuz.to_string().as_bytes()).unwrap();
    let (pages, scratch) = set(&puzzle, &PageOptions::new());
    let page = &pages[0];
    for word in ["mk", "α", "(2)", "ZONES", "Linked"] {
        page.find(word);
    }
    let [plain, up, low] = ["has", "up", "low"].map(|word| page.find(word));
    assert!(
        up.size() < plain.size() && up.bottom < plain.bottom - 3.0 && low.top > plain.top + 3.0
    );
    assert!(
        tool("pdffonts", &["{}"], &scratch.path("out.pdf"))
            .stdout
            .contains("Italic")
    );
    assert_eq!(probe(&puzzle, PageOptions::new())(1.5, 1.5), [0, 255, 0]);
}
