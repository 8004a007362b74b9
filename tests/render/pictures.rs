//! Pictures in every form reach the page the right way up, in the right colours, and once.

use crate::common::pages::{Pixels, picture, tool};
use crate::fixtures::*;

/// Red over blue, twice as tall as it is wide.
const FLAG: [&str; 5] = ["-size", "80x80", "xc:red", "xc:blue", "-append"];

fn flag(args: &[&str], format: &str) -> Vec<u8> {
    picture(&[&FLAG, args].concat(), format)
}

/// Adds an EXIF block with an orientation and something private.
fn with_exif(jpeg: &[u8], orientation: u8) -> Vec<u8> {
    let entry = [0x01, 0x12, 0, 3, 0, 0, 0, 1, 0, orientation, 0, 0];
    let block = [
        b"Exif\0\0MM\0*\0\0\0\x08\0\x01",
        &entry[..],
        b"\0\0\0\0my home address",
    ]
    .concat();
    [
        &jpeg[..2],
        &[0xFF, 0xE1, 0, block.len() as u8 + 2],
        &block,
        &jpeg[2..],
    ]
    .concat()
}

#[track_caller]
fn assert_shows_flag(file: &[u8], what: &str) {
    let rendered = Rendered::of(&archive(MINI_GRID, MINI_CLUES, file), &[]);
    rendered
        .scratch
        .run(&["render", "in.zip", "-o", "out.png", "--dpi", "72"])
        .succeeds();
    for pixels in [
        rendered.pixels(1, 72),
        Pixels::of_picture(&rendered.scratch.path("out-1.png")),
    ] {
        let strong = |x, y| pixels.at(x, y).map(|level| level > 128);
        assert_eq!(strong(170, 80), [true, false, false], "{what}");
        assert_eq!(strong(80, 280), [false, false, true], "{what}");
    }
}

#[test]
fn every_kind_of_picture_looks_the_same() {
    assert_shows_flag(&flag(&["-interlace", "JPEG"], "jpg"), "progressive");
    assert_shows_flag(&flag(&["-colorspace", "CMYK"], "jpg"), "CMYK");
    assert_shows_flag(&flag(&[], "png"), "PNG");
    assert_shows_flag(&flag(&[], "gif"), "GIF");
    let stored = [
        "+repage",
        "-flop",
        "-rotate 180",
        "-flip",
        "-transpose",
        "-rotate 270",
        "-transverse",
        "-rotate 90",
    ];
    for (orientation, turn) in (1..).zip(stored) {
        let turn: Vec<&str> = turn.split(' ').collect();
        assert_shows_flag(&with_exif(&flag(&turn, "jpg"), orientation), turn[0]);
    }
}

#[test]
fn a_jpeg_is_embedded_once_as_it_is_without_its_exif() {
    let plain = flag(&["-colorspace", "Gray"], "jpg");
    let rendered = Rendered::of(
        &archive(MINI_GRID, MINI_CLUES, &with_exif(&plain, 6)),
        &["in.zip"],
    );
    let pdf = rendered.bytes();
    assert_eq!(memchr::memmem::find_iter(&pdf, &plain).count(), 1);
    assert_eq!(memchr::memmem::find(&pdf, b"my home address"), None);
    let list = tool(
        "pdfimages",
        &["-list", "{}"],
        &rendered.scratch.path("out.pdf"),
    )
    .stdout;
    assert_eq!(
        list.matches("jpeg").count(),
        2,
        "shown on both puzzles: {list}"
    );
}

#[test]
fn an_emoji_has_enough_pixels_to_print() {
    let rendered = Rendered::of(
        &archive(MINI_GRID, MINI_CLUES.replace("purrs", "🐈"), &jpeg("40x30")),
        &[],
    );
    let list = tool(
        "pdfimages",
        &["-list", "{}"],
        &rendered.scratch.path("out.pdf"),
    )
    .stdout;
    let width: u32 = list
        .lines()
        .nth(3)
        .unwrap()
        .split_whitespace()
        .nth(3)
        .unwrap()
        .parse()
        .unwrap();
    assert!(width > 100, "{list}");
}
