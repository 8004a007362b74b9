//! Small files that once cost much or spoiled a PDF.

use base64::Engine;
use serde_json::json;

use crate::common::Scratch;
use crate::common::pages::{picture, read_pdf, tool};

fn xd(title: &str, clue: &str) -> String {
    format!(
        "Title: {title}\nAuthor: {title}\n\n\nCAT\nO#E\nWIN\n\n\nA1. {clue} ~ CAT\nA3. {clue} ~ WIN\n\nD1. Moos ~ COW\nD2. Ten ~ TEN\n"
    )
}

/// A row of squares with one picture in each.
fn pictured(pictures: &[Vec<u8>]) -> String {
    let square = |png: &Vec<u8>| {
        let data = base64::engine::general_purpose::STANDARD.encode(png);
        json!({"cell": 0, "style": {"imagebg": format!("data:image/png;base64,{data}")}})
    };
    let row: Vec<_> = pictures.iter().map(square).collect();
    json!({"kind": ["http://ipuz.org/crossword#1"], "puzzle": [row]}).to_string()
}

/// Checks the PDF, and counts the different pictures in it.
fn embedded_pictures(scratch: &Scratch) -> usize {
    let pdf = scratch.path("a.pdf");
    tool("qpdf", &["--check", "{}"], &pdf);
    let listing = tool("pdfimages", &["-list", "{}"], &pdf).stdout;
    let rows = listing.lines().filter(|row| row.contains(" image "));
    let objects = rows.map(|row| row.split_whitespace().nth(10));
    objects.collect::<std::collections::HashSet<_>>().len()
}

#[test]
fn an_emoji_or_a_picture_used_again_is_embedded_once_in_a_sound_pdf() {
    let scratch = Scratch::new();
    scratch.write("a.xd", xd("Faces", "😀 😀 🐈 😀"));
    scratch.run(&["render", "a.xd"]).succeeds();
    assert_eq!(embedded_pictures(&scratch), 2);

    let red = picture(&["-size", "8x8", "xc:red"], "png");
    scratch.write("a.ipuz", pictured(&[red.clone(), red.clone(), red]));
    scratch.run(&["render", "a.ipuz"]).succeeds();
    assert_eq!(embedded_pictures(&scratch), 1);
}

#[test]
fn a_puzzles_pictures_share_one_limit() {
    // Only the size that a picture declares is read before the refusal.
    let declaring = |side: u32| {
        let mut png = picture(&["-size", "8x8", "xc:red"], "png");
        png[16..24].copy_from_slice(&[side.to_be_bytes(), side.to_be_bytes()].concat());
        png
    };
    let scratch = Scratch::new();
    scratch.write("a.ipuz", pictured(&[6000, 6001, 6002].map(declaring)));
    let words = ["a.ipuz", "109 megapixels in all", "limit of 100"];
    scratch.run(&["render", "a.ipuz"]).fails(1, &words);
    scratch.run(&["book", "a.ipuz"]).fails(1, &words);
    scratch.run(&["convert", "a.ipuz", "b.ipuz"]).succeeds();
    scratch.run(&["render", "b.ipuz"]).fails(1, &words[1..]);
}

#[test]
fn noncharacters_reach_no_page_outline_or_metadata() {
    let scratch = Scratch::new();
    let odd = "Odd\u{fffe}\u{ffff}\u{fdd0}\u{1fffe}\u{10ffff}ity";
    let (untitled, joined) = (format!("{odd}.xd"), format!("{odd}.pdf"));
    scratch.write("a.xd", xd(odd, odd));
    scratch.write(&untitled, xd("", odd));
    let texts = [
        "--title",
        odd,
        "--subtitle",
        odd,
        "--author",
        odd,
        "--introduction",
        odd,
    ];
    for args in [
        &["render", "a.xd", &untitled][..],
        &[&["book", "a.xd", &untitled][..], &texts].concat(),
    ] {
        scratch.run(&[args, &["-o", &joined]].concat()).succeeds();
        let pdf = scratch.path(&joined);
        tool("qpdf", &["--check", "{}"], &pdf);
        assert!(tool("pdfinfo", &["{}"], &pdf).stdout.contains("Oddity"));
        assert!(read_pdf(&pdf)[0].text().contains("Oddity"));
    }
}
