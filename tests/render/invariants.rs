//! What must hold on every page, over seeded random puzzles, papers and layouts.

use gridpress::{ErrorKind, GridPosition, Layout, PageOptions, Paper, Solution, typeset};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;

use crate::common::pages::{PdfPage, Pixels, Word};
use crate::fixtures::*;

fn overlap(a: &Word, b: &Word) -> bool {
    // Lines may be set a little closer than their fonts' boxes.
    let give = 0.1 * (a.bottom - a.top);
    a.left < b.right - 0.1
        && b.left < a.right - 0.1
        && a.top < b.bottom - give
        && b.top < a.bottom - give
}

fn assert_clear(page: &PdfPage, margin: f64, case: &str) {
    for (index, word) in page.words.iter().enumerate() {
        let give = 0.15 * (word.bottom - word.top);
        let inside = word.left > margin - 0.1 && word.right < page.width - margin + 0.1;
        assert!(
            inside && word.top > margin - give && word.bottom < page.height - margin + give,
            "{case}: {word:?}"
        );
        let other = page.words[..index]
            .iter()
            .find(|other| overlap(word, other));
        assert_eq!(other, None, "{case}: overlaps {word:?}");
    }
}

fn check(layout: Layout, seed: u64) -> bool {
    let mut random = Pcg64::seed_from_u64(seed);
    let (rows, cols) = (random.random_range(1..26), random.random_range(2..26));
    let most_words = *[2, 5, 5, 12, 30].choose(&mut random).unwrap();
    let mut builder = random_puzzle(seed, rows, cols, most_words)
        .with_title(&"Title ".repeat(random.random_range(0..14)));
    if layout != Layout::Classic {
        builder = builder
            .with_author("By somebody")
            .with_copyright("© somebody");
        builder =
            builder.with_notes(&"noted ".repeat(*[0, 0, 30, 700].choose(&mut random).unwrap()));
    }
    let puzzle = builder.build().unwrap();
    let papers = [
        Paper::LETTER,
        Paper::A4,
        Paper::A5,
        Paper::LEGAL,
        Paper::A4.landscape(),
        "6x9in".parse().unwrap(),
    ];
    let margin = random.random_range(18.0..72.0);
    let mut options = (PageOptions::new()
        .with_layout(layout)
        .with_solution(Solution::None))
    .with_paper(*papers.choose(&mut random).unwrap())
    .with_margin(margin);
    let corners = [
        GridPosition::TopLeft,
        GridPosition::BottomLeft,
        GridPosition::BottomRight,
    ];
    if let Some(&corner) = corners.get(random.random_range(0..6)) {
        options = options.with_grid_position(corner);
    }
    if random.random_bool(0.2) {
        options = options.with_clue_size(random.random_range(6.0..16.0));
    }
    let case = format!("seed {seed}, {rows} x {cols}, {options:?}");

    let (mut pages, scratch) = set(&puzzle, &options);
    // In a filled square the boxes of the letter and the number overlap, though their ink doesn't.
    pages[0].words.retain(|word| word.text != "E");
    let printed: String = pages.iter().map(|page| letters(&page.text())).collect();
    assert_eq!(
        printed.matches("noted").count(),
        puzzle.notes().matches("noted").count(),
        "{case}"
    );
    let mut rest = printed.as_str();
    for clue in clues(&puzzle) {
        let text = letters(&format!("{}{}", clue.label().unwrap(), clue.text()));
        let mark = clue.text().split(' ').next().unwrap();
        assert_eq!(printed.matches(mark).count(), 1, "{case}: {mark}");
        let found = rest
            .find(&text)
            .unwrap_or_else(|| panic!("{case}: {mark} is cut or out of order"));
        rest = &rest[found + text.len()..];
    }
    pages
        .iter()
        .for_each(|page| assert_clear(page, margin, &case));
    let ink = Pixels::of_pdf(&scratch.path("out.pdf"), 1, 72)
        .ink_bounds()
        .unwrap()
        .map(|side| side as f64);
    let least = ink[0]
        .min(ink[1])
        .min(pages[0].width - ink[2])
        .min(pages[0].height - ink[3]);
    assert!(least > margin - 2.0, "{case}: ink is {least} from the edge");
    pages.len() > 1
}

fn check_many(layout: Layout) {
    let long = (0..40).filter(|&seed| check(layout, seed)).count();
    assert!(
        (1..40).contains(&long),
        "{long} of the cases ran on to more pages"
    );
}

#[test]
fn classic_pages_hold_every_clue_once_in_order_and_in_the_clear() {
    check_many(Layout::Classic);
}

#[test]
fn newspaper_pages_hold_every_clue_once_in_order_and_in_the_clear() {
    check_many(Layout::Newspaper);
}

#[test]
fn large_print_pages_hold_every_clue_once_in_order_and_in_the_clear() {
    check_many(Layout::LargePrint);
}

#[test]
fn pages_of_answers_hold_every_clue_once_in_order_and_in_the_clear() {
    (0..10).for_each(|seed| _ = check(Layout::Answers, seed));
}

#[test]
fn fitting_ends_in_pages_or_an_error_however_odd_the_page() {
    let mut outcomes = [0, 0];
    for seed in 0..400 {
        let mut random = Pcg64::seed_from_u64(seed);
        let mut side = || 72.0 * random.random_range(0.0_f64..3.5).exp();
        let mut options = PageOptions::new().with_paper(Paper::new(side(), side()).unwrap());
        options = options
            .with_layout(*Layout::ALL.choose(&mut random).unwrap())
            .with_margin(10.0);
        if random.random_bool(0.4) {
            options = options.with_clue_size(random.random_range(3.0..72.0));
        }
        let solutions = [Solution::Page, Solution::Corner, Solution::End];
        options = options.with_solution(solutions[seed as usize % 3]);
        let builder = random_puzzle(
            seed,
            random.random_range(1..12),
            random.random_range(1..12),
            seed as usize % 150,
        );
        let puzzle = builder
            .with_title(&"W".repeat(seed as usize % 90))
            .build()
            .unwrap();
        match typeset(&puzzle, &options) {
            Ok(document) => outcomes[usize::from(document.page_count() == 0)] += 1,
            Err(error) => assert_eq!(error.kind(), ErrorKind::Input, "seed {seed}: {error}"),
        }
    }
    assert!(outcomes[0] > 200 && outcomes[1] == 0, "{outcomes:?}");
}
