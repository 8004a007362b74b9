//! Every reader of plain text reads the same bytes alike.

use encoding_rs::{KOI8_R, WINDOWS_1251};
use gridpress::{CrissCross, Decoding, Puzzle};

use crate::common::pages::read_pdf;
use crate::common::{Scratch, zip_of};

const GUESSED: [&str; 2] = ["read as windows-1251", "--encoding"];
const GRID: &str = "КОТ\nИ#О\nТОК\n";
const CLUES: &str = "1A\tДомашнее животное\n1D\tБольшое морское животное\n";
const WORDS: &str = "кот\nкит\nток\nтик\nсобака\nлошадь\nкорова\n";
const LIST: &str = "кошка\tДомашнее животное\nсобака\tДруг человека\n";
const XD: &str = "Title: Домашние животные\n\n\nКОТ\n\n\nA1. Домашнее животное ~ КОТ\n";
const BOOK: &str =
    "title = \"Домашние животные\"\nintroduction = \"a.txt\"\npuzzles = [\"a.xd\"]\n";

/// Each command, with something that it shows if it has read its files rightly.
const COMMANDS: [(&str, &str); 8] = [
    ("show a.zip", "Домашнее животное"),
    ("show a.xd", "Домашние животные"),
    ("check a.xd --json", "Домашние животные"),
    ("convert a.xd - --format ipuz", "Домашние животные"),
    ("worksheet list.txt --json", "Друг человека"),
    ("fill pattern.txt --words words.txt", "СОБАКА"),
    (
        "generate --rows 1 --cols 6 --words one.txt --clue-file list.txt",
        "Друг человека",
    ),
    ("interactive --words one.txt", "С"),
];

fn files_in(encode: impl Fn(&str) -> Vec<u8>) -> Scratch {
    let scratch = Scratch::new();
    let members = [
        ("grid.txt", &encode(GRID)[..]),
        ("clues.txt", &encode(CLUES)),
    ];
    scratch.write("a.zip", zip_of(&members));
    for (name, text) in [
        ("a.xd", XD),
        ("list.txt", LIST),
        ("words.txt", WORDS),
        ("one.txt", "собака\nэлектричество\nпутешествие\n"),
        ("a.txt", "Добро пожаловать в нашу книгу\n"),
        ("book.toml", BOOK),
    ] {
        scratch.write(name, encode(text));
    }
    scratch.write("pattern.txt", "С.....\n");
    scratch
}

/// Runs every command with `flags`, and returns what each printed on standard error.
fn read_all(scratch: &Scratch, flags: &[&str]) -> Vec<String> {
    let run = |command: &str| {
        let args: Vec<&str> = command.split(' ').chain(flags.iter().copied()).collect();
        scratch.run_with_input(&args, b"1 6\n").succeeds()
    };
    let mut messages = vec![run("book book.toml").stderr];
    let pages = read_pdf(&scratch.path("book.pdf"));
    let book: String = pages.iter().map(|page| page.text()).collect();
    assert!(
        book.contains("Домашние животные") && book.contains("Добро пожаловать"),
        "{book}"
    );
    for (command, shown) in COMMANDS {
        let run = run(command);
        assert!(run.stdout.contains(shown), "{command}: {}", run.stdout);
        messages.push(run.stderr);
    }
    messages
}

#[test]
fn a_guess_is_the_same_everywhere_and_is_named() {
    let scratch = files_in(|text| WINDOWS_1251.encode(text).0.into());
    for message in read_all(&scratch, &[]) {
        assert!(
            GUESSED.iter().all(|words| message.contains(words)),
            "{message}"
        );
    }
}

#[test]
fn a_named_encoding_is_believed_without_a_warning() {
    let koi8 = files_in(|text| KOI8_R.encode(text).0.into());
    let utf16 = files_in(|text| text.encode_utf16().flat_map(u16::to_be_bytes).collect());
    for (scratch, name) in [(koi8, "koi8-r"), (utf16, "utf-16be")] {
        for message in read_all(&scratch, &["--encoding", name]) {
            assert!(!message.contains("Unicode"), "{message}");
        }
    }
}

#[test]
fn the_library_takes_a_named_encoding_too() {
    let scratch = files_in(|text| KOI8_R.encode(text).0.into());
    let koi8 = Decoding::named("koi8-r").unwrap();
    let puzzle = Puzzle::open_with(scratch.path("a.xd"), koi8).unwrap();
    assert_eq!(puzzle.title(), "Домашние животные");
    assert!(!format!("{:?}", puzzle.warnings()).contains("read as"));
    let list = CrissCross::open_with(scratch.path("list.txt"), koi8).unwrap();
    assert_eq!(list.words().last(), Some((2, "собака", "Друг человека")));
    assert_eq!(list.warnings(), []);
}

#[test]
fn utf16_with_no_mark_is_refused_with_the_flag_that_reads_it() {
    let scratch = files_in(|text| text.encode_utf16().flat_map(u16::to_le_bytes).collect());
    for (command, _) in COMMANDS {
        let args: Vec<&str> = command.split(' ').collect();
        scratch.run(&args).fails(1, &["NUL", "--encoding utf-16le"]);
    }
    let wrong = ["show", "a.xd", "--encoding", "klingon"];
    scratch
        .run(&wrong)
        .fails(2, &["\"klingon\" is not an encoding"]);
}

#[test]
fn invisible_marks_take_no_square_in_any_reader() {
    let scratch = Scratch::new();
    for mark in ['\u{202c}', '\u{200b}', '\u{2066}', '\u{ad}', '\u{61c}'] {
        scratch.write("words.txt", format!("cat{mark}\n"));
        scratch.write("pattern.txt", format!("c{mark}..\n"));
        let grid = format!("C{mark}AT\n");
        scratch.write(
            "a.zip",
            zip_of(&[("grid.txt", grid.as_bytes()), ("clues.txt", b"1A\tPet")]),
        );
        for command in [
            "fill pattern.txt --words words.txt",
            "worksheet words.txt --json",
            "show a.zip --json",
        ] {
            let run = scratch
                .run(&command.split(' ').collect::<Vec<_>>())
                .succeeds();
            assert!(run.stdout.contains("CAT"), "{command}: {}", run.stdout);
        }
    }
}
