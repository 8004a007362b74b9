//! What a file gives away, and what it must keep.

use gridpress::{Clue, Format, Picture, Puzzle, PuzzleBuilder, Square};

use crate::common::pages::{Pixels, picture, tool};
use crate::{holds, run, with_inputs};

#[test]
fn a_photo_loses_its_metadata_in_every_puzzle_file() {
    let scratch = with_inputs();
    assert!(holds(&scratch.read("photo-archive/spirit.jpg"), "Exif"));
    run(&scratch, "render photo-archive -o a.zip").succeeds();
    let mut zip = zip::ZipArchive::new(std::io::Cursor::new(scratch.read("a.zip"))).unwrap();
    let mut photo = Vec::new();
    std::io::copy(&mut zip.by_name("data/spirit.jpg").unwrap(), &mut photo).unwrap();
    assert!(!holds(&photo, "Exif"));
    run(&scratch, "render photo-archive -o a.ipuz").succeeds();
    // "Exif" in Base64, where it follows the start of a JPEG with or without a JFIF segment.
    assert!(
        !["RXhpZ", "V4aW", "FeGlm"]
            .iter()
            .any(|text| holds(&scratch.read("a.ipuz"), text))
    );
}

#[test]
fn each_kind_of_picture_keeps_its_pixels_and_loses_its_text() {
    let scratch = with_inputs();
    for format in ["jpg", "png", "gif"] {
        let file = picture(
            &[
                "-size",
                "9x6",
                "gradient:red-blue",
                "-set",
                "comment",
                "Secret",
            ],
            format,
        );
        let stripped = Picture::from_bytes(&file).unwrap();
        assert!(
            holds(&file, "Secret") && !holds(stripped.as_bytes(), "Secret"),
            "{format}"
        );
        let [before, after] = [&*file, stripped.as_bytes()]
            .map(|bytes| Pixels::of_picture(&scratch.write(&format!("a.{format}"), bytes)));
        assert_eq!(before.difference(&after), 0.0, "{format}");
    }
}

#[test]
fn a_photo_on_its_side_keeps_only_its_orientation() {
    let (scratch, jpeg) = (with_inputs(), picture(&["-size", "9x6", "xc:red"], "jpg"));
    let fields = b"Exif\0\0II*\0\x08\0\0\0\x02\0\x12\x01\x03\0\x01\0\0\0\x06\0\0\0\x3b\x01\x02\0\x04\0\0\0Ann\0\0\0\0\0";
    let file = [
        &jpeg[..2],
        &[0xFF, 0xE1, 0, fields.len() as u8 + 2],
        fields,
        &jpeg[2..],
    ]
    .concat();
    let stripped = Picture::from_bytes(&file).unwrap();
    assert!(!holds(stripped.as_bytes(), "Ann"));
    let path = scratch.write("a.jpg", stripped.as_bytes());
    assert_eq!(
        tool("identify", &["-format", "%[orientation]", "{}"], &path).stdout,
        "RightTop"
    );
}

#[test]
fn anonymous_files_name_nobody_and_a_pen_name_is_noticed() {
    let scratch = with_inputs();
    for format in ["xd", "ipuz", "puz", "jpz"] {
        let command = format!("render named.ipuz --anonymous -o a.{format}");
        run(&scratch, &command)
            .succeeds()
            .says(&["the title names the author"]);
        let kept = format!(
            "{:?}",
            Puzzle::open(scratch.path(&format!("a.{format}"))).unwrap()
        );
        assert!(
            !kept.contains(" Name") && kept.matches("Penname").count() == 1,
            "{kept}"
        );
    }
    let named = |byline: &str, title: &str, clue: &str| {
        let builder = PuzzleBuilder::from_rows(["CAT"])
            .unwrap()
            .with_author(byline)
            .with_title(title);
        let puzzle = builder
            .with_clue("Across", Clue::new("1", clue))
            .build()
            .unwrap();
        puzzle.anonymized().1.is_some()
    };
    assert!(named("Set by Owl & Fox", "Fox's Ninth", "Pet"));
    assert!(named("By Ann Lee / Ed", "Pets", "Ann Lee has one"));
    assert!(!named("Owl", "Bowling", "Owl's fellow sailor"));
}

#[test]
fn a_solvers_letters_and_the_hints_go_wherever_the_format_holds_them() {
    let saved =
        |answer, letters, is_pencilled| Square::light(answer).with_saved(letters, is_pencilled);
    let clue = Clue::new("1", "Pet")
        .with_hint("It purrs".into())
        .with_hint("Not a dog".into());
    let puzzle = PuzzleBuilder::from_rows(["CATS"])
        .unwrap()
        .with_square(0, 0, saved("C", "K", true))
        .with_square(0, 1, saved("A", "ÄH", false))
        .with_square(0, 3, saved("S", "S", false))
        .with_clue("Across", clue)
        .build()
        .unwrap();
    let letters = |puzzle: &Puzzle| {
        let squares = (0..4).map(|col| puzzle.square(0, col).unwrap());
        Vec::from_iter(
            squares.map(|square| (square.saved().map(String::from), square.is_pencilled())),
        )
    };
    let hints = |puzzle: &Puzzle| puzzle.clue_groups()[0].clues()[0].hints().to_vec();
    for (format, has_letters, has_hints) in [
        (Format::Ipuz, true, true),
        (Format::Puz, true, false),
        (Format::Jpz, true, false),
        (Format::Xd, false, true),
        (Format::Archive, false, false),
    ] {
        let (bytes, losses) = puzzle.to_bytes(format).unwrap();
        let (again, losses) = (Puzzle::from_bytes(&bytes).unwrap(), format!("{losses:?}"));
        let kept = (
            letters(&again) == letters(&puzzle),
            hints(&again) == hints(&puzzle),
        );
        assert_eq!(kept, (has_letters, has_hints), "{format:?}");
        assert_eq!(
            (!losses.contains("saved letters"), !losses.contains("hints")),
            kept
        );
    }
}
