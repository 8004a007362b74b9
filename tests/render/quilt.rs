//! The quilt, sampled pixel by pixel.

use gridpress::{Color, PageOptions, Patch, Quilt};

use crate::common::Scratch;
use crate::common::pages::{Pixels, read_pdf};
use crate::fixtures::assert_near;

const WHITE: [u8; 3] = [255; 3];

/// Checks each ring just inside both its edges, along a diagonal.
fn assert_rings(
    pixels: &Pixels,
    (left, top): (f64, f64),
    diameter: f64,
    circles: u32,
    color: [u8; 3],
) {
    let (radius, ring) = (diameter / 2.0, diameter / 2.0 / f64::from(circles));
    let at = |distance: f64| {
        let offset = radius - distance / 2.0_f64.sqrt();
        pixels.at((left + offset) as usize, (top + offset) as usize)
    };
    assert_eq!(at(radius + 3.0), WHITE, "there is no outline");
    for index in 0..circles {
        let outer = radius - f64::from(index) * ring;
        let wanted = if index % 2 == 0 { color } else { WHITE };
        assert_eq!(
            [at(outer - 3.0), at(outer - ring + 3.0)],
            [wanted; 2],
            "ring {index}"
        );
    }
}

fn assert_checkerboard(
    pixels: &Pixels,
    (rows, cols): (u32, u32),
    kinds: [(u32, [u8; 3]); 2],
) -> f64 {
    let [left, top, right, bottom] = pixels.ink_bounds().unwrap().map(|side| side as f64);
    let diameter = (right - left) / f64::from(cols);
    assert_near(bottom - top, diameter * f64::from(rows), 2.0);
    for (row, col) in (0..rows).flat_map(|row| (0..cols).map(move |col| (row, col))) {
        let corner = (
            left + f64::from(col) * diameter,
            top + f64::from(row) * diameter,
        );
        let (circles, color) = kinds[(row + col) as usize % 2];
        assert_rings(pixels, corner, diameter, circles, color);
    }
    diameter
}

#[test]
fn the_default_is_three_by_three_in_blue_and_red() {
    let scratch = Scratch::new();
    scratch.run(&["quilt"]).succeeds();
    let pages = read_pdf(&scratch.path("quilt.pdf"));
    assert!(pages.len() == 1 && pages[0].words.is_empty());
    let pixels = Pixels::of_pdf(&scratch.path("quilt.pdf"), 1, 144);
    let diameter = assert_checkerboard(&pixels, (3, 3), [(5, [0, 0, 255]), (3, [255, 0, 0])]);
    assert_near(diameter, 288.0, 1.0);
}

#[test]
fn a_quilt_too_large_for_the_paper_scales_to_fit() {
    let scratch = Scratch::new();
    let args = "quilt --rows 3 --cols 4 --diameter 9000 --circles 2,7 --colors teal,#f80 -o q.png --dpi 144";
    scratch.run(&args.split(' ').collect::<Vec<_>>()).succeeds();
    let pixels = Pixels::of_picture(&scratch.path("q.png"));
    let diameter = assert_checkerboard(&pixels, (3, 4), [(2, [0, 128, 128]), (7, [255, 136, 0])]);
    assert_near(diameter, 270.0, 1.0);
}

#[test]
fn patches_go_where_they_are_put_and_later_ones_cover_earlier() {
    let under = Patch {
        x: 50.0,
        y: 300.0,
        diameter: 200.0,
        circles: 4,
        color: Color::BLACK,
    };
    let over = Patch {
        circles: 3,
        color: Color::from_rgb(0, 200, 0),
        ..under
    };
    let scratch = Scratch::new();
    let document = Quilt::new([under, over])
        .unwrap()
        .typeset(&PageOptions::new())
        .unwrap();
    document.save(scratch.path("q.pdf")).unwrap();
    assert_rings(
        &Pixels::of_pdf(&scratch.path("q.pdf"), 1, 72),
        (50.0, 300.0),
        200.0,
        3,
        [0, 200, 0],
    );
    assert!(
        Quilt::new([Patch {
            x: f64::NAN,
            ..under
        }])
        .is_err()
    );
}

#[test]
fn wrong_values_say_what_is_allowed() {
    let scratch = Scratch::new();
    for (args, allowed) in [
        ("--circles 0,3", "from 1 up"),
        ("--circles 3", "two values"),
        ("--rows -2", "from 1 up"),
        ("--diameter -5", "above 0"),
        ("--diameter 0", "above 0"),
        ("--colors blue,bloo", "CSS name"),
        ("--rows 4000000000 --cols 4000000000", "million"),
        ("--rows 1 --cols 1 --circles 1000001,1", "million"),
        ("-o quilt.puz", ".pdf"),
    ] {
        scratch
            .run(
                &["quilt"]
                    .into_iter()
                    .chain(args.split(' '))
                    .collect::<Vec<_>>(),
            )
            .fails(2, &[allowed]);
    }
    assert!(scratch.list(".").is_empty());
}
