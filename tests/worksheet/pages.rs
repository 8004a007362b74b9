//! The sheet and its key, read back from the PDF.

use std::process::Command;

use gridpress::{Layout, PageOptions, Paper, Puzzle, typeset};

use crate::common::{Run, Scratch};
use crate::{HASTE, sample};

/// What `pdftotext` gives for each page of a worksheet.
fn pages(list: &str, args: &[&str], mode: &str) -> Vec<String> {
    let made = Scratch::new().run_with_input(
        &[&["worksheet", "-", "-o", "-"], &HASTE[..], args].concat(),
        list.as_bytes(),
    );
    let text = Run::of(
        Command::new("pdftotext").args([mode, "-", "-"]),
        &made.succeeds().bytes,
    )
    .succeeds();
    text.stdout
        .split_terminator('\u{c}')
        .map(str::to_owned)
        .collect()
}

fn sample_text(name: &str) -> String {
    std::fs::read_to_string(sample(name)).unwrap()
}

#[track_caller]
fn assert_in_order(text: &str, parts: &[&str]) {
    parts.iter().fold(text, |rest, part| {
        rest.split_once(part)
            .unwrap_or_else(|| panic!("no {part:?} in its place in {text}"))
            .1
    });
}

#[test]
fn twenty_five_words_take_one_page_with_squares_to_write_in() {
    let scratch = Scratch::new();
    for name in ["biology", "civics", "ko"] {
        scratch
            .run(&["worksheet", &sample(name), "--seed", "2", "-o", "quiz.ipuz"])
            .succeeds();
        let puzzle = Puzzle::open(scratch.path("quiz.ipuz")).unwrap();
        for paper in [Paper::LETTER, Paper::A4] {
            let options = PageOptions::new().with_paper(paper).with_word_bank(true);
            let sheet = typeset(&puzzle, &options).unwrap();
            assert_eq!(
                (sheet.page_count(), sheet.warnings()),
                (2, Vec::new()),
                "{name}"
            );
            assert!(
                sheet.square_size() >= Some(20.0) && sheet.clue_size() >= Some(9.0),
                "{name}"
            );
        }
    }
}

#[test]
fn the_sheet_has_the_clues_side_by_side_and_only_the_key_has_answers() {
    let list = "Pets\nCAT\tIt purrs\nGUINEA PIG\tIt whistles\nTOAD\tIt hops\n";
    let [sheet, key] = &pages(list, &[], "-layout")[..] else {
        panic!("two pages")
    };
    assert_in_order(sheet, &["Name", "Date", "Pets", "It whistles (6, 3)"]);
    assert!(
        sheet
            .lines()
            .any(|line| line.contains("ACROSS") && line.contains("DOWN"))
    );
    assert!(!sheet.contains("GUINEA") && !sheet.contains("WORD BANK"));
    assert_in_order(key, &["Answer key", "Pets", "GUINEA PIG"]);
}

#[test]
fn the_word_bank_is_alphabetical_and_a_fill_in_goes_by_length() {
    let sheet = &pages(&sample_text("es"), &["--word-bank"], "-raw")[0];
    assert_in_order(
        sheet,
        &[
            "WORD BANK",
            "ABUELA",
            "ÁRBOL",
            "AZÚCAR",
            "BUENOS DÍAS",
            "PÁJARO",
            "PINGÜINO",
        ],
    );
    let sheet = &pages("zebra\nox\nant\n", &[], "-raw")[0];
    assert_in_order(
        sheet,
        &["WORD BANK", "(2)", "OX", "(3)", "ANT", "(5)", "ZEBRA"],
    );
}

#[test]
fn the_headings_follow_the_language() {
    for (tag, words) in [
        (
            "es",
            ["Nombre", "HORIZONTALES", "BANCO DE PALABRAS", "Solución"],
        ),
        (
            "fr",
            ["Mots croisés", "VERTICALEMENT", "BANQUE DE MOTS", "Corrigé"],
        ),
        ("de", ["Datum", "WAAGERECHT", "WORTSPEICHER", "Lösung"]),
        (
            "pt-BR",
            ["Nome", "VERTICAIS", "BANCO DE PALAVRAS", "Respostas"],
        ),
        ("ko", ["이름", "가로", "보기", "정답"]),
    ] {
        let text = pages(
            "CAT\tOne\nTOAD\tTwo",
            &["--word-bank", "--language", tag],
            "-raw",
        )
        .concat();
        assert_in_order(&text, &words);
    }
}

#[test]
fn a_hebrew_sheet_runs_from_the_right() {
    let sheet = &pages(&sample_text("he"), &[], "-layout")[0];
    // From left to right: the date before the name, and down before across.
    for pair in [["תאריך", "שם"], ["מאונך", "מאוזן"]] {
        let line = sheet.lines().find(|line| line.contains(pair[0])).unwrap();
        assert_in_order(line, &pair);
    }
}

#[test]
fn two_hundred_words_run_on_with_every_clue_and_answer() {
    let word = |n: usize| -> String {
        [n / 26, n, 4, n * 7, 0, n * 11]
            .map(|l| char::from(b'A' + (l % 26) as u8))
            .iter()
            .collect()
    };
    let list: String = (0..200)
        .map(|n| format!("{}\tThe clue numbered {n}.\n", word(n)))
        .collect();
    let pages = pages(&list, &["--word-bank", "--solution", "none"], "-raw");
    let text = pages.join(" ").replace('\n', " ");
    assert!(pages.len() > 1);
    for n in 0..200 {
        assert_eq!(
            text.matches(&format!("numbered {n}.")).count(),
            1,
            "clue {n}"
        );
        assert!(text.contains(&word(n)), "answer {n}");
    }
}

#[test]
fn any_puzzle_can_be_a_worksheet_at_any_clue_size() {
    let options = PageOptions::new()
        .with_layout(Layout::Worksheet)
        .with_word_bank(true);
    let mut fewest = 2;
    for size in [5.0, 9.0, 14.0, 30.0] {
        let sheet = typeset(&Puzzle::sample(), &options.clone().with_clue_size(size)).unwrap();
        assert_eq!(sheet.clue_size(), Some(size));
        assert!(sheet.square_size() >= Some(20.0) && sheet.page_count() >= fewest);
        fewest = sheet.page_count();
    }
    assert!(fewest > 3);
}
