//! Bad input gets one clear error, and an earlier output file is left as it was.

use crate::common::{Scratch, zip_of};
use crate::fixtures::*;

#[track_caller]
fn assert_refused(file: &[u8], options: &[&str], code: i32, words: &[&str]) {
    let scratch = Scratch::new();
    scratch.write("in.zip", file);
    scratch.write("out.pdf", "earlier");
    let run = scratch
        .run(&[&["render", "in.zip", "-o", "out.pdf"], options].concat())
        .fails(code, words);
    assert_eq!(run.stderr.matches("error:").count(), 1);
    assert!(!run.stderr.contains(|c: char| c.is_control() && c != '\n'));
    assert_eq!(scratch.read("out.pdf"), b"earlier");
    assert_eq!(scratch.list("."), ["in.zip", "out.pdf"]);
}

#[test]
fn a_missing_or_doubled_member_is_named() {
    let (grid, clues) = (MINI_GRID.as_bytes(), MINI_CLUES.as_bytes());
    assert_refused(
        &zip_of(&[("clues.txt", clues)]),
        &[],
        1,
        &["in.zip", "grid.txt"],
    );
    assert_refused(&zip_of(&[("grid.txt", grid)]), &[], 1, &["clues.txt"]);
    let mut two = zip_of(&[
        ("a/grid.txt", grid),
        ("b/grid.txt", grid),
        ("a/clues.txt", clues),
    ]);
    assert_refused(&two, &[], 1, &["ambiguous", "a/grid.txt", "b/grid.txt"]);
    for at in memchr::memmem::find_iter(&two.clone(), b"b/grid.txt") {
        two[at] = b'a';
    }
    assert_refused(&two, &[], 1, &["ambiguous", "two grids"]);
}

#[test]
fn a_bad_line_is_named_with_its_file_and_number() {
    let picture = jpeg("40x30");
    let clues = format!("{MINI_CLUES}\nnot \u{1b}[2J a clue\n");
    assert_refused(
        &archive(MINI_GRID, clues, &picture),
        &[],
        1,
        &["data/clues.txt, line 6", "A or D"],
    );
    assert_refused(
        &archive("CAT\nO\tO\n", MINI_CLUES, &picture),
        &[],
        1,
        &["grid.txt, line 2", "tab"],
    );
    assert_refused(
        &archive("\n\n", MINI_CLUES, &picture),
        &[],
        1,
        &["no squares"],
    );
}

#[test]
fn cut_files_are_refused() {
    let picture = jpeg("400x300");
    let whole = archive(MINI_GRID, MINI_CLUES, &picture);
    assert_refused(&whole[..whole.len() / 2], &[], 1, &["cut short"]);
    let png = crate::common::pages::picture(&["-size", "90x90", "gradient:"], "png");
    for cut in [&picture[..picture.len() - 40], &png[..png.len() - 20]] {
        assert_refused(
            &archive(MINI_GRID, MINI_CLUES, cut),
            &[],
            1,
            &["spirit.jpg", "cut short"],
        );
    }
    assert_refused(
        &archive(MINI_GRID, MINI_CLUES, b"text"),
        &[],
        1,
        &["not a JPEG"],
    );
}

#[test]
fn each_limit_is_named() {
    let mut picture = jpeg("40x30");
    let with = |grid: String, clues: String| archive(grid, clues, &picture);
    assert_refused(
        &with("A".repeat(201), MINI_CLUES.into()),
        &[],
        1,
        &["200 x 200"],
    );
    assert_refused(
        &with("A\n".repeat(201), MINI_CLUES.into()),
        &[],
        1,
        &["200 x 200"],
    );
    assert_refused(
        &with(MINI_GRID.into(), "1A\tx\n".repeat(20_001)),
        &[],
        1,
        &["20000"],
    );
    assert_refused(
        &with(MINI_GRID.into(), format!("1A\t{}", "é".repeat(2001))),
        &[],
        1,
        &["line 1", "2000"],
    );
    assert_refused(
        &with(MINI_GRID.into(), " ".repeat(65 << 20)),
        &[],
        1,
        &["clues.txt", "64 MiB"],
    );

    let names: Vec<String> = (0..10_001).map(|n| n.to_string()).collect();
    let files: Vec<(&str, &[u8])> = names.iter().map(|name| (name.as_str(), &b""[..])).collect();
    assert_refused(&zip_of(&files), &[], 1, &["10000"]);

    let frame = memchr::memmem::find(&picture, b"\xFF\xC0").unwrap();
    picture[frame + 5..frame + 9].copy_from_slice(&[0x4E, 0x20, 0x4E, 0x20]);
    assert_refused(
        &archive(MINI_GRID, MINI_CLUES, &picture),
        &[],
        1,
        &["20000 x 20000", "100 megapixels"],
    );
}

#[test]
fn wrong_options_are_usage_errors() {
    let file = archive(MINI_GRID, MINI_CLUES, &jpeg("40x30"));
    for (options, word) in [
        (["--paper", "b9"], "letter"),
        (["--margin", "-3pt"], "length"),
        (["--margin", "5in"], "no room"),
        (["--clue-size", "0"], "3 to 72"),
        (["--clue-size", "nan"], "3 to 72"),
        (["--format", "png"], "contradicts"),
    ] {
        assert_refused(&file, &options, 2, &[word]);
    }
}

#[test]
fn a_full_disk_is_an_error() {
    let scratch = Scratch::new();
    for format in ["pdf", "svg", "png", "html"] {
        let args = [
            "render",
            "-o",
            "/dev/full",
            "--solution",
            "none",
            "--format",
            format,
        ];
        scratch.run(&args).fails(1, &["/dev/full", "no space"]);
    }
}

#[test]
fn a_missing_character_or_font_is_named() {
    let file = archive(
        MINI_GRID,
        MINI_CLUES.replace("purrs", "\u{10FF42}"),
        &jpeg("40x30"),
    );
    let rendered = Rendered::of(&file, &["--clue-font", "No Such Face"]);
    rendered.warns(&["U+10FF42"]);
    rendered.warns(&["No Such Face", "not installed"]);
    assert_eq!(rendered.pages().len(), 2);
}
