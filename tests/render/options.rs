//! The page options are the same by flag, by key and by name.

use std::error::Error as _;

use gridpress::internal::{PageOption, ValueKind};
use gridpress::{ErrorKind, Layout, PageOptions, Paper, Puzzle, Solution, typeset, typeset_all};

use crate::common::Scratch;
use crate::common::pages::{Pixels, read_pdf};
use crate::fixtures::{jpeg, random_puzzle, set_all};

/// A value that is not the option's default.
fn example(option: &PageOption) -> &'static str {
    match (option.name, option.kind) {
        (_, ValueKind::Switch) => "true",
        (_, ValueKind::Name(_, choices)) => choices()[1].name,
        (_, ValueKind::File) => "a.jpg",
        ("paper", _) => "a4",
        ("per-page" | "columns", _) => "1",
        ("language", _) => "fr",
        ("previous", _) => "data/crossword.zip",
        (_, ValueKind::Number(_)) => "12",
        _ => "DejaVu Sans",
    }
}

#[test]
fn every_option_gives_the_same_book_by_its_flag_and_by_its_key() {
    let scratch = Scratch::new();
    scratch.write("a.xd", "Title: Pets\n\n\nCAT\n\n\nA1. It purrs ~ CAT\n");
    scratch.write("a.jpg", jpeg("600x600"));
    let book = |args: &[&str]| {
        let mut command = scratch.command(&[&["book", "-o", "-"], args].concat());
        crate::common::Run::of(command.env("SOURCE_DATE_EPOCH", "0"), b"")
            .succeeds()
            .bytes
    };
    for option in PageOption::ALL
        .iter()
        .filter(|option| option.name != "previous")
    {
        let (name, value) = (option.name, example(option));
        let (flag, key) = match option.kind {
            ValueKind::Switch => (format!("--{name}"), format!("{name} = true")),
            _ => (format!("--{name}={value}"), format!("{name} = '{value}'")),
        };
        scratch.write("book.toml", format!("puzzles = 'a.xd'\n{key}"));
        assert!(book(&["a.xd", &flag]) == book(&["book.toml"]), "{name}");
    }
}

#[test]
fn every_option_can_be_set_by_name_and_reset() {
    for option in PageOption::ALL
        .iter()
        .filter(|option| option.name != "image")
    {
        let mut options = PageOptions::new();
        options.set(option.name, example(option)).unwrap();
        assert_ne!(options, PageOptions::new(), "{}", option.name);
        options.reset(option.name).unwrap();
        assert_eq!(options, PageOptions::new(), "{}", option.name);
    }
    let mut options = PageOptions::new();
    for (name, value) in [
        ("pages", "2"),
        ("per-page", "3"),
        ("duplex", "maybe"),
        ("dpi", "nan"),
    ] {
        assert_eq!(
            options.set(name, value).unwrap_err().kind(),
            ErrorKind::Usage
        );
    }
    assert_eq!(options, PageOptions::new());
}

#[test]
fn options_that_are_set_by_name_reach_the_pages_and_their_files() {
    let (scratch, mut options) = (Scratch::new(), PageOptions::new());
    for (name, value) in [
        ("landscape", "on"),
        ("paper", "legal"),
        ("layout", "newspaper"),
        ("solution", "none"),
        ("title", "Another"),
        ("dpi", "36"),
    ] {
        options.set(name, value).unwrap();
    }
    assert_eq!(options.paper(), Paper::LEGAL.landscape());
    let document = typeset(&Puzzle::sample(), &options).unwrap();
    document.save(scratch.path("a.pdf")).unwrap();
    read_pdf(&scratch.path("a.pdf"))[0].find("Another");
    document.save(scratch.path("a.png")).unwrap();
    assert_eq!(Pixels::of_picture(&scratch.path("a.png")).width, 14 * 36);
}

#[test]
fn the_quilt_offers_only_the_options_that_mean_something_to_it() {
    let help = Scratch::new().run(&["quilt", "--help"]).succeeds().stdout;
    let offered = PageOption::ALL.iter().map(|option| option.name);
    let offered = Vec::from_iter(offered.filter(|name| help.contains(&format!("  --{name}"))));
    assert_eq!(offered, ["paper", "landscape", "margin", "title", "dpi"]);
}

#[test]
fn an_error_has_its_kind_and_its_source() {
    let missing = Puzzle::open("missing.puz").unwrap_err();
    let source = missing.source().unwrap().downcast_ref::<std::io::Error>();
    assert_eq!(source.unwrap().kind(), std::io::ErrorKind::NotFound);
    let crowded = PageOptions::new().with_paper(Paper::A5).with_per_page(6);
    let error = typeset(&Puzzle::sample(), &crowded).unwrap_err();
    assert_eq!(error.kind(), ErrorKind::TooLarge);
}

#[test]
fn a_crossword_that_runs_over_is_warned_of_in_the_variety_layout_too() {
    let puzzle = random_puzzle(1, 31, 31, 14).build().unwrap();
    let [newspaper, variety] = [Layout::Newspaper, Layout::Variety].map(|layout| {
        typeset(&puzzle, &PageOptions::new().with_layout(layout))
            .unwrap()
            .warnings()
    });
    assert!(format!("{newspaper:?}").contains("the puzzle takes"));
    assert_eq!(variety, newspaper);
}

#[test]
fn one_giant_solution_takes_a_page_and_the_others_still_share() {
    let sized = |(seed, side)| random_puzzle(seed, side, side, 1).build().unwrap();
    let puzzles = [(1, 9), (2, 9), (3, 9), (4, 50)].map(sized);
    let options = PageOptions::new().with_layout(Layout::Grid);
    let without = typeset_all(&puzzles, &options.clone().with_solution(Solution::None));
    let pages = set_all(&puzzles, &options.with_solution(Solution::End));
    assert_eq!(pages.len(), without.unwrap().page_count() + 2);
}
