//! The comparison catches small faults and passes antialiasing, and the folder is kept exact.

use gridpress::cairo::{Context, Format, ImageSurface};
use gridpress::{Layout, PageOptions, Puzzle, draw, typeset};
use serde_json::{Value, json};

use crate::case::{Case, Drawn};
use crate::cases::squares::grid;
use crate::common::Scratch;
use crate::common::pages::Pixels;
use crate::compare::difference;
use crate::folder::Folder;
use crate::png;
use crate::puzzles::{barred, mini, shaded};

fn drawn(puzzle: Value) -> Pixels {
    grid("", puzzle).draw().unwrap()
}

fn stored(name: &str) -> Pixels {
    png::read(&Folder::of_project().file(name)).unwrap()
}

/// Asserts that `new` differs from a stored picture, and only within these edges, in pixels.
#[track_caller]
fn assert_caught(name: &str, new: &Pixels, [left, top, right, bottom]: [usize; 4]) {
    let found = difference(&stored(name), new).expect("the fault passed");
    let red = found.picture.bounds(|pixel| pixel == [255, 0, 0]).unwrap();
    assert!(
        red[0] >= left && red[1] >= top && red[2] <= right && red[3] <= bottom,
        "{name} {}",
        found.summary
    );
}

#[test]
fn a_missing_bar_is_caught() {
    assert_caught("square-bars", &drawn(barred("TRL")), [65, 138, 155, 154]);
}

#[test]
fn a_number_moved_by_a_point_is_caught() {
    const POINT: usize = 2;
    let plain = drawn(mini(json!({})));
    // The paper around the number 1, clear of the square's lines.
    let around @ [left, top, right, bottom] = [6, 6, 30, 30];
    for (across, down) in [(POINT, 0), (0, POINT)] {
        let moved = png::pixels_from(plain.width, plain.height, |x, y| {
            if (left..right).contains(&x) && (top..bottom).contains(&y) {
                plain.at((x - across).max(left), (y - down).max(top))
            } else {
                plain.at(x, y)
            }
        });
        assert_caught("square-plain", &moved, around);
    }
}

#[test]
fn a_shade_that_is_four_levels_off_is_caught() {
    for color in ["BCBCBC", "C4C4C4", "C0C0C4"] {
        assert_caught("square-shade", &drawn(shaded(color)), [74, 3, 146, 75]);
    }
}

#[track_caller]
fn assert_tolerated(usual: &Pixels, noisy: &Pixels) {
    assert!(noisy != usual, "there is no noise to tolerate");
    assert_eq!(difference(usual, noisy).map(|found| found.summary), None);
}

#[test]
fn lighter_or_darker_antialiasing_passes() {
    // These are black on white, so every grey pixel is antialiasing.
    for name in ["square-rebus", "clue-styles", "newspaper-solution"] {
        let usual = stored(name);
        for gamma in [0.85, 1.2] {
            let curve = |level: u8| (255.0 * (f64::from(level) / 255.0).powf(gamma)).round() as u8;
            let noisy =
                png::pixels_from(usual.width, usual.height, |x, y| usual.at(x, y).map(curve));
            assert_tolerated(&usual, &noisy);
        }
    }
}

#[test]
fn a_page_moved_by_a_tenth_of_a_pixel_passes() {
    let options = PageOptions::new().with_layout(Layout::Newspaper);
    let document = typeset(&Puzzle::sample(), &options).unwrap();
    let [usual, moved] = [0.0, 0.1].map(|shift| {
        let surface = ImageSurface::create(Format::Rgb24, 612, 792).unwrap();
        let context = Context::new(&surface).unwrap();
        context.set_source_rgb(1.0, 1.0, 1.0);
        context.paint().unwrap();
        context.translate(shift, shift);
        draw(&document, 0, &context).unwrap();
        drop(context);
        png::pixels_of(surface)
    });
    assert_tolerated(&usual, &moved);
}

#[test]
fn every_fault_is_named_and_an_update_changes_only_those() {
    let gray = |side, level| png::pixels_from(side, side, |_, _| [level; 3]);
    let (pictures, output) = (Scratch::new(), Scratch::new());
    let folder = Folder(pictures.root().into());
    for name in ["close", "darker", "failing", "larger", "unused"] {
        png::write(&folder.file(name), &gray(4, 200));
    }
    let failing = Case::new("failing", "quilt --paper none");
    let mut drawn = Drawn::from([
        ("close", Ok(gray(4, 201))),
        ("darker", Ok(gray(4, 100))),
        ("failing", failing.draw()),
        ("larger", Ok(gray(5, 200))),
        ("new", Ok(gray(4, 200))),
    ]);

    let faults = folder.check(&drawn, output.root());
    let starts = [
        "darker: differs between",
        "failing: can't be drawn: error:",
        "larger: is 5 x 5 pixels",
        "new: has no picture",
        "unused.png: no case uses it",
    ];
    assert_eq!(faults.len(), starts.len(), "{faults:#?}");
    for (fault, start) in faults.iter().zip(starts) {
        assert!(fault.starts_with(start), "{fault}");
    }
    assert_eq!(
        output.list("").join(" "),
        "darker.difference.png darker.png larger.difference.png larger.png new.png"
    );

    assert_eq!(
        folder.update(&drawn).join(", "),
        "wrote darker.png, wrote larger.png, wrote new.png, removed unused.png"
    );
    assert!(png::read(&folder.file("close")).unwrap() == gray(4, 200));
    drawn.insert("failing", Ok(gray(4, 200)));
    assert_eq!(folder.check(&drawn, output.root()), [""; 0]);
    assert_eq!(output.list(""), [""; 0]);
}
