use std::collections::HashSet;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::Duration;

use gridpress::{Clue, ErrorKind, Filler, PuzzleBuilder, Side, Square, WordList};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64Mcg;

use crate::checker::{Rows, bench_grid, can_fill, check, pattern, rows, rows_of};

fn filler(words: &[&str]) -> Filler {
    Filler::new(WordList::from_words(words).unwrap()).with_seed(0)
}

/// A small pattern and a small list, which between them are fillable about half the time.
fn random_case(random: &mut Pcg64Mcg, letters: &[char]) -> (Rows, HashSet<String>) {
    let (height, width) = (random.random_range(1..=4), random.random_range(2..=5));
    let letter = |random: &mut Pcg64Mcg| letters[random.random_range(0..letters.len())];
    let mut square = || match random.random_range(0..20) {
        0..3 => '#',
        3 => letter(random),
        _ => '.',
    };
    let grid = (0..height)
        .map(|_| (0..width).map(|_| square()).collect())
        .collect();
    let count = random.random_range(10..70);
    let word = |_| {
        (0..random.random_range(2..=5))
            .map(|_| letter(random))
            .collect()
    };
    (grid, (0..count).map(word).collect())
}

#[test]
fn agrees_with_brute_force_on_whether_a_fill_exists() {
    let mut random = Pcg64Mcg::seed_from_u64(7);
    let mut filled = 0;
    for case in 0..900 {
        let (grid, mut words) = random_case(&mut random, &['A', 'B', 'Ж', '語'][..2 + case % 3]);
        // Words that fit nowhere, but swell the alphabet so that a letter takes more digits.
        let others = ('\u{4e00}'..).take([0, 40, 1100][case / 3 % 3]);
        words.extend(others.map(|letter| letter.to_string().repeat(199)));
        let mut sorted = Vec::from_iter(&words);
        sorted.sort();
        let scored = sorted
            .into_iter()
            .map(|word| (word, random.random_range(0..100)));
        let list = WordList::from_scored_words(scored).unwrap();
        words.retain(|word| word.len() < 199);
        match Filler::new(list)
            .with_seed(case as u64)
            .fill(&pattern(&grid))
        {
            Ok(puzzle) => {
                check(&grid, &rows_of(&puzzle), |word| words.contains(word));
                filled += 1;
            }
            Err(error) => {
                assert_eq!(error.kind(), ErrorKind::Impossible);
                assert!(!can_fill(&grid, &words), "case {case}: {error}");
            }
        }
    }
    assert!((200..700).contains(&filled), "{filled}");
}

#[test]
fn finds_the_one_fill_hidden_in_a_large_search() {
    let mut random = Pcg64Mcg::seed_from_u64(1);
    let mut word = || String::from_iter((0..6).map(|_| random.random_range('A'..='P')));
    let hidden: Vec<String> = (0..6).map(|_| word()).collect();
    let decoys: Vec<String> = (0..500).map(|_| word()).collect();
    let column = |at: usize| hidden.iter().map(|row| &row[at..=at]).collect::<String>();
    let all: HashSet<String> = (0..6)
        .map(column)
        .chain(hidden.clone())
        .chain(decoys.clone())
        .collect();
    let grid = rows(&"...... ".repeat(6));
    let fill = |words| Filler::new(words).with_seed(0).fill(&pattern(&grid));

    let puzzle = fill(WordList::from_words(&all).unwrap()).unwrap();
    assert!(check(&grid, &rows_of(&puzzle), |word| all.contains(word)).contains(&hidden[0]));
    let error = fill(WordList::from_words(&decoys).unwrap()).unwrap_err();
    assert_eq!(error.kind(), ErrorKind::Impossible);
    assert!(error.to_string().contains("most often around"), "{error}");
}

#[test]
fn fills_newspaper_grids_the_same_on_any_number_of_threads() {
    let words = WordList::built_in();
    let filler = Filler::new(words.clone()).with_seed(0);
    for name in ["open6", "theme78a", "w72a", "sun140a"] {
        let grid = rows(&bench_grid(name));
        let fill = |seed, threads| {
            let filler = filler.clone().with_seed(seed).with_threads(threads);
            rows_of(&filler.fill(&pattern(&grid)).unwrap())
        };
        let first = fill(1, 1);
        check(&grid, &first, |word| words.contains(word));
        assert_eq!(first, fill(1, 3), "{name}");
        // An open square has so few good fills that two seeds may reach the same one.
        assert!(name == "open6" || first != fill(2, 1), "{name}");
    }
}

#[test]
fn fills_a_lattice_of_a_thousand_words() {
    let is_block = |r: usize, c: usize| match (r % 2, c % 2) {
        (0, 0) => false,
        (0, _) => (c + 2 * r) % 8 == 7,
        (_, 0) => (r + 2 * c) % 8 == 7,
        _ => true,
    };
    let row = |r| {
        (0..87)
            .map(|c| if is_block(r, c) { '#' } else { '.' })
            .collect()
    };
    let grid: Rows = (0..87).map(row).collect();
    let words = WordList::built_in();
    let puzzle = Filler::new(words.clone())
        .with_seed(0)
        .fill(&pattern(&grid))
        .unwrap();
    assert!(check(&grid, &rows_of(&puzzle), |word| words.contains(word)).len() > 1000);
}

#[test]
fn prefers_high_scores() {
    let scored = [
        ("ab", 10),
        ("cd", 10),
        ("ac", 10),
        ("bd", 10),
        ("wx", 90),
        ("yz", 90),
        ("wy", 90),
        ("xz", 80),
    ];
    let filler = Filler::new(WordList::from_scored_words(scored).unwrap());
    for seed in 0..20 {
        let puzzle = filler
            .clone()
            .with_seed(seed)
            .fill(&pattern(&rows(".. ..")))
            .unwrap();
        assert_eq!(rows_of(&puzzle)[0][0], 'W');
    }
}

#[test]
fn words_too_long_to_pack_cross_and_never_repeat() {
    let words = ["internationally", "instrumentation", "insignificantly"];
    let grid = rows(&format!(
        "{} {}",
        ".".repeat(15),
        format!(".{} ", "#".repeat(14)).repeat(14)
    ));
    let puzzle = filler(&words).fill(&pattern(&grid)).unwrap();
    check(&grid, &rows_of(&puzzle), |word| {
        words.contains(&&*word.to_lowercase())
    });
    let error = filler(&words[..1]).fill(&pattern(&grid)).unwrap_err();
    assert!(error.to_string().contains("repeat"), "{error}");
}

#[test]
fn a_complete_entry_need_not_be_listed_but_is_not_used_again() {
    let puzzle = filler(&["xi", "zo"])
        .fill(&pattern(&rows("XYZ .#.")))
        .unwrap();
    assert_eq!(rows_of(&puzzle), rows("XYZ I#O"));
    let puzzle = filler(&["cat", "cot"])
        .fill(&pattern(&rows("CAT#...")))
        .unwrap();
    assert_eq!(rows_of(&puzzle), rows("CAT#COT"));
}

#[test]
fn keeps_bars_and_rebus_squares_but_not_the_clue_of_an_incomplete_entry() {
    let draft = (PuzzleBuilder::new(2, 4).unwrap())
        .with_square(0, 0, Square::light("heart"))
        .with_square(1, 1, Square::block())
        .with_square(1, 2, Square::void())
        .with_square(1, 3, Square::default().with_given("x"))
        .with_bar(0, 1, Side::Right)
        .with_title("Draft")
        .with_clue("Down", Clue::new("1", "Fireside"));
    let filler = filler(&["hearty", "hearth", "go", "ox"]);
    let puzzle = filler.fill(&draft.build().unwrap()).unwrap();
    let clues = puzzle.clue_groups().iter().flat_map(|group| group.clues());
    let mut found: Vec<_> = clues
        .map(|clue| (puzzle.answer(clue).unwrap(), clue.text()))
        .collect();
    found.sort();
    let answers: Vec<&str> = found.iter().map(|(answer, _)| answer.as_str()).collect();
    assert_eq!(answers, ["GO", "HEARTH", "HEARTY", "OX"]);
    assert_eq!((found[0].1, puzzle.title()), ("Go", "Draft"));
    assert_eq!(puzzle.clue_groups()[0].heading(), "Across");
    assert_eq!(puzzle.clue_groups()[1].clues()[0].text(), "Hearth");
    assert!(puzzle.warnings()[0].to_string().contains("1 Down"));
    assert!(puzzle.has_bar(0, 1, Side::Right));
}

#[test]
fn a_square_in_no_word_gets_a_letter_and_a_warning() {
    let puzzle = filler(&["ox"]).fill(&pattern(&rows("..#."))).unwrap();
    assert_eq!(rows_of(&puzzle), rows("OX#A"));
    assert!(puzzle.warnings()[0].to_string().contains("1 square"));
}

#[test]
fn stops_when_out_of_time_or_cancelled() {
    let open = pattern(&rows(&"........ ".repeat(8)));
    let filler = Filler::new(WordList::built_in()).with_seed(0);
    let late = filler.clone().with_timeout(Duration::from_millis(20));
    assert_eq!(late.fill(&open).unwrap_err().kind(), ErrorKind::TimedOut);
    let cancelled = filler.with_cancel_flag(Arc::new(AtomicBool::new(true)));
    assert_eq!(
        cancelled.fill(&open).unwrap_err().kind(),
        ErrorKind::Cancelled
    );
}
