//! What a print-on-demand service checks.

use gridpress::{Format, Puzzle};

use crate::common::Run;
use crate::made::{self, MINI, ONE_PAGE, SPREAD, folder_of, paperback, picture};
use crate::pdf::Pdf;

/// The least margin at the spine and the least elsewhere, among right-hand and left-hand pages.
fn least_margins(pdf: &Pdf, pages: impl Iterator<Item = usize>) -> [(usize, usize); 2] {
    let mut least = [(usize::MAX, usize::MAX); 2];
    for page in pages {
        let Some([left, top, right, bottom]) = pdf.margins(page) else {
            continue;
        };
        let (inside, outside) = if page % 2 == 1 {
            (left, right)
        } else {
            (right, left)
        };
        let side = &mut least[1 - page % 2];
        *side = (side.0.min(inside), side.1.min(outside).min(top).min(bottom));
    }
    least
}

/// Ink comes up to the margins on both sides of the spine, and no more than a pixel into them.
#[track_caller]
fn assert_margins(found: [(usize, usize); 2], inside: usize, outside: usize) {
    let is_right = |(i, o): (usize, usize)| i.abs_diff(inside) <= 1 && o.abs_diff(outside) <= 1;
    assert!(found.into_iter().all(is_right), "{found:?}");
}

#[test]
fn margins_mirror_and_hold_in_every_layout() {
    let scratch = folder_of(&[ONE_PAGE, ONE_PAGE, SPREAD, MINI]);
    let long = "Unbroken".repeat(20) + &" and wordy".repeat(30);
    let wordy = made::puzzle(4, MINI).with_title(&long);
    made::save(&scratch, "puzzles/4.ipuz", &wordy, Format::Ipuz);
    for layout in gridpress::Layout::ALL.iter().map(|layout| layout.name()) {
        let texts = [
            "--title",
            "--subtitle",
            "--author",
            "--copyright",
            "--introduction",
        ];
        let mut args = vec!["--layout", layout];
        args.extend(texts.into_iter().flat_map(|flag| [flag, &long]));
        let pdf = paperback(&scratch, &args);
        assert_margins(least_margins(&pdf, pdf.pages()), 45, 36);
    }
}

#[test]
fn the_gutter_grows_once_solutions_and_contents_take_the_book_past_300_pages() {
    let scratch = folder_of(&[(9, 1); 160]);
    let pdf = paperback(&scratch, &["--solutions-per-page", "1", "--layout", "grid"]);
    assert!(pdf.count() > 300);
    assert_margins(least_margins(&pdf, 1..12), 54, 36);
}

#[test]
fn margins_can_be_chosen_but_not_a_gutter_that_would_be_refused() {
    let scratch = folder_of(&[SPREAD]);
    let pdf = paperback(&scratch, &["--gutter", "1in", "--margin", "0.25in"]);
    assert_margins(least_margins(&pdf, pdf.pages()), 72, 18);
    made::run(
        &scratch,
        &[
            "puzzles", "--paper", "6x9in", "--gutter", "5mm", "--margin", "0",
        ],
    )
    .succeeds()
    .says(&["widened to 0.5in", "refuse a margin under 0.25in"]);
}

#[test]
fn the_file_has_its_trim_size_fonts_and_metadata() {
    let args = ["--title", "Crème (brûlée)", "--author", "O'Clock"];
    let pdf = paperback(&folder_of(&[MINI]), &args);
    assert_eq!(pdf.size, (432.0, 648.0));
    let info = pdf.tool("pdfinfo", &["{}"]).stdout;
    for wanted in ["Crème (brûlée)", "O'Clock", "Gridpress"] {
        assert!(info.contains(wanted), "{info}");
    }
    let fonts = pdf.tool("pdffonts", &["{}"]).stdout;
    let is_embedded = |line: &str| line.split_whitespace().nth_back(4) == Some("yes");
    assert!(
        fonts.lines().count() > 2 && fonts.lines().skip(2).all(is_embedded),
        "{fonts}"
    );
}

#[test]
fn each_picture_is_embedded_once() {
    let scratch = folder_of(&[]);
    for number in 1..=3 {
        let drawn = Puzzle::sample().with_picture(picture(500));
        made::save(
            &scratch,
            &format!("puzzles/a{number}.zip"),
            &drawn,
            Format::Archive,
        );
        made::save(
            &scratch,
            &format!("puzzles/b{number}.zip"),
            &Puzzle::sample(),
            Format::Archive,
        );
    }
    scratch.write("cover.png", picture(500).as_bytes());
    let pdf = paperback(&scratch, &["--image", "cover.png"]);
    let list = pdf.tool("pdfimages", &["-list", "{}"]).stdout;
    let uses = list.lines().filter(|line| line.contains(" image "));
    let mut objects: Vec<_> = uses.map(|line| line.split_whitespace().nth(10)).collect();
    assert_eq!(objects.len(), 7, "{list}");
    objects.sort();
    objects.dedup();
    assert_eq!(objects.len(), 2, "{list}");
}

#[test]
fn a_picture_under_300_dpi_gets_a_warning() {
    let scratch = folder_of(&[]);
    // The classic layout prints a picture an inch and a half wide.
    for (name, pixels) in [("coarse.zip", 447), ("fine.zip", 450)] {
        let puzzle = Puzzle::sample().with_picture(picture(pixels));
        made::save(&scratch, name, &puzzle, Format::Archive);
    }
    scratch.write("cover.png", picture(200).as_bytes());
    let args = [
        "coarse.zip",
        "fine.zip",
        "--layout",
        "classic",
        "--image",
        "cover.png",
    ];
    let run = made::run(&scratch, &args).succeeds();
    let run = run.says(&[
        "coarse.zip: a picture is only 298 dpi",
        "cover.png: a picture is only",
    ]);
    assert_eq!(run.stderr.matches("a picture is only").count(), 2);
}

#[test]
fn the_bytes_do_not_depend_on_threads_or_on_where_they_go() {
    let scratch = folder_of(&[ONE_PAGE, SPREAD, MINI, ONE_PAGE]);
    let run = |args: &[&str]| {
        let mut command = scratch.command(&[&["book", "puzzles"], args].concat());
        Run::of(command.env("SOURCE_DATE_EPOCH", "0"), b"").succeeds()
    };
    run(&["--threads", "1"]);
    assert!(run(&["--threads", "4", "-o", "-"]).bytes == scratch.read("book.pdf"));
}
