//! Archives as people make them give the same PDF as the clean one, byte for byte.

use crate::common::{Run, Scratch, zip_of};
use crate::fixtures::*;

fn utf16(text: &str) -> Vec<u8> {
    "\u{feff}"
        .encode_utf16()
        .chain(text.encode_utf16())
        .flat_map(u16::to_le_bytes)
        .collect()
}

#[track_caller]
fn assert_same(variant: &[u8], clean: &[u8], what: &str) {
    let rendered = Rendered::of(variant, &[]);
    assert!(rendered.bytes() == clean, "{what:?} gives other pages");
    assert_eq!(rendered.run.stderr, "", "{what:?}");
}

fn clean() -> (Vec<u8>, Vec<u8>) {
    let picture = jpeg("40x30");
    (
        Rendered::of(&archive(MINI_GRID, MINI_CLUES, &picture), &[]).bytes(),
        picture,
    )
}

#[test]
fn files_may_be_anywhere_under_any_case() {
    let (clean, picture) = clean();
    for [grid, clues, image] in [
        ["grid.txt", "clues.txt", "spirit.jpg"],
        [
            "My Puzzle/GRID.TXT",
            "My Puzzle/Clues.txt",
            "My Puzzle/IMG_0042.JPEG",
        ],
        ["data\\grid.txt", "data\\clues.txt", "data\\spirit.jpg"],
        [
            "./a/data/grid.txt.txt",
            "./a/data/clues.txt",
            "./a/data/photo.png",
        ],
    ] {
        let file = zip_of(&[
            ("__MACOSX/data/._grid.txt", b"junk"),
            ("__MACOSX/data/grid.txt", b"junk"),
            ("data/._spirit.jpg", b"junk"),
            (".DS_Store", b"junk"),
            (grid, MINI_GRID.as_bytes()),
            (clues, MINI_CLUES.as_bytes()),
            (image, &picture),
        ]);
        assert_same(&file, &clean, grid);
    }
}

#[test]
fn the_unpacked_folder_and_standard_input_do_as_well() {
    let (clean, picture) = clean();
    let scratch = Scratch::new();
    scratch.write("puzzle/data/grid.txt", MINI_GRID);
    scratch.write("puzzle/data/clues.txt", MINI_CLUES);
    scratch.write("puzzle/data/spirit.jpg", &picture);
    for source in ["puzzle", "puzzle/data/", "-"] {
        let mut command = scratch.command(&["render", source, "-o", "-"]);
        let input = archive(MINI_GRID, MINI_CLUES, &picture);
        assert!(
            Run::of(command.env("SOURCE_DATE_EPOCH", "0"), &input)
                .succeeds()
                .bytes
                == clean
        );
    }
}

#[test]
fn encodings_and_line_ends_make_no_difference() {
    let (clean, picture) = clean();
    type Save = fn(&str) -> Vec<u8>;
    let saves: [(&str, Save); 6] = [
        ("BOM", |text| format!("\u{feff}{text}").into()),
        ("UTF-16", |text| utf16(&text.replace('\n', "\r\n"))),
        ("CR", |text| text.replace('\n', "\r").into()),
        ("no last newline", |text| text.trim_end().into()),
        ("empty lines", |text| format!("\n \n{text}\n\n").into()),
        ("no-break spaces", |text| text.replace(' ', "\u{a0}").into()),
    ];
    for (what, save) in saves {
        assert_same(
            &archive(save(MINI_GRID), save(MINI_CLUES), &picture),
            &clean,
            what,
        );
    }
    let [grid, clues] =
        [MINI_GRID, MINI_CLUES].map(|text| encoding_rs::WINDOWS_1252.encode(text).0);
    let guessed = Rendered::of(&archive(grid, clues, &picture), &[]);
    assert!(guessed.bytes() == clean);
    guessed.run.says(&["clues.txt", "read as windows-1252"]);
}

#[test]
fn grids_may_be_typed_in_several_ways() {
    let (clean, picture) = clean();
    for grid in ["cat\no o\nwée", "CAT\nO#O\nWÉE", "CAT  \nO.O\t\nWE\u{301}E"] {
        assert_same(&archive(grid, MINI_CLUES, &picture), &clean, grid);
    }
}

#[test]
fn clues_may_be_typed_or_exported_in_several_ways() {
    let (clean, picture) = clean();
    let forms = [
        "1d\t",
        "001D\t",
        "1 D\t",
        "1-Down\t",
        "1D.\t",
        "1D   ",
        "1 down: ",
        "\n\t\n1D\t",
    ];
    let mut variants: Vec<String> = forms.map(|form| MINI_CLUES.replace("1D\t", form)).into();
    variants.extend([
        format!("Farm words\nNumber\tClue\n{MINI_CLUES}"),
        format!("2D Puzzle\n{MINI_CLUES}"),
        MINI_CLUES.replace('\n', "\t\t\n"),
        MINI_CLUES.replace("Say \"moo\"", "\"Say \"\"moo\"\"\""),
        "1A\tPet that purrs\n3A\t\"Tiny, in “Scots”\"\n1D\t\"Say \"\"moo\"\"\"\n2D\t\"\"\"Me ___!\"\"\"\n".into(),
        "\"1A\"\t\"Pet that purrs\"\n\"3A\"\t\"Tiny, in “Scots”\"\n\"1D\"\t\"Say \"\"moo\"\"\"\n\"2D\"\t\"\"\"Me ___!\"\"\"\n".into(),
    ]);
    for clues in variants {
        assert_same(&archive(MINI_GRID, &clues, &picture), &clean, &clues);
    }
}
