//! Checks finished grids against the rules of each style, without the code that made them.

use std::collections::HashSet;

use rust_stemmers::{Algorithm, Stemmer};

use super::*;
use crate::construct::search::settings::SearchSettings;
use crate::puzzle::{Direction, Position, Word};

fn request(style: SymmetricStyle, (rows, cols): Position, seed: u64) -> SymmetricRequest<'static> {
    SymmetricRequest {
        rows,
        cols,
        style,
        difficulty: Difficulty::Medium,
        first_words: 30_000,
        theme: &[],
        is_one_of_many: false,
        symmetry: crate::Symmetry::Rotational,
        pattern: None,
        max_blocked_percent: None,
        seed,
        deadline: Deadline::default(),
        threads: 1,
    }
}

fn build(words: &WordList, request: &SymmetricRequest) -> Result<Grid> {
    super::build(&WordTables::new(words).with_distinct_roots(true), request)
}

fn theme(entries: &str) -> Vec<String> {
    entries.split(',').map(String::from).collect()
}

fn blocks(grid: &Grid) -> Vec<bool> {
    grid.squares()
        .iter()
        .map(|square| square.is_block())
        .collect()
}

fn is_connected(grid: &Grid) -> bool {
    let mut left: HashSet<Position> = grid.positions().filter(|&at| grid.is_light(at)).collect();
    let mut edge = Vec::from_iter(left.iter().next().copied());
    while let Some(at) = edge.pop() {
        if left.remove(&at) {
            let beside = Direction::BOTH.map(|way| [grid.next(at, way), grid.previous(at, way)]);
            edge.extend(beside.into_iter().flatten().flatten());
        }
    }
    left.is_empty()
}

/// Builds a grid and asserts every rule.
fn checked(words: &WordList, request: &SymmetricRequest) -> Grid {
    let grid = build(words, request).unwrap_or_else(|error| panic!("{request:?}: {error}"));
    assert_eq!((grid.rows(), grid.cols()), (request.rows, request.cols));
    assert!(
        blocks(&grid).iter().eq(blocks(&grid).iter().rev()),
        "{request:?}"
    );
    assert!(is_connected(&grid), "{request:?}");
    let is_block = |at| grid.get(at).is_some_and(|square| square.is_block());
    let clump = |(r, c)| {
        [(r, c), (r + 1, c), (r, c + 1), (r + 1, c + 1)]
            .into_iter()
            .all(is_block)
    };
    assert!(!grid.positions().any(clump), "{request:?}");
    let all: Vec<Word> = grid.words().collect();
    let crossed = |at: &&Position| all.iter().filter(|word| word.squares.contains(at)).count() == 2;
    let mut stems = HashSet::new();
    for word in &all {
        let (text, length) = (grid.spell(&word.squares).unwrap(), word.squares.len());
        assert!(
            length >= 3 && (words.contains(&text) || request.theme.contains(&text)),
            "{text}"
        );
        let stem = Stemmer::create(Algorithm::English)
            .stem(&text.to_lowercase())
            .into_owned();
        assert!(stems.insert(stem), "{text} has another form");
        let allowed = match request.style {
            SymmetricStyle::American => length..=length,
            SymmetricStyle::British => length / 2..=length / 2 + 1,
        };
        assert!(
            allowed.contains(&word.squares.iter().filter(crossed).count()),
            "{text}"
        );
    }
    grid
}

#[test]
fn both_styles_keep_their_rules_at_odd_even_and_oblong_sizes() {
    let words = WordList::built_in();
    for size in [
        (5, 5),
        (6, 6),
        (8, 8),
        (11, 11),
        (12, 12),
        (5, 21),
        (14, 9),
        (7, 10),
    ] {
        for style in [SymmetricStyle::American, SymmetricStyle::British] {
            checked(&words, &request(style, size, size.0 as u64));
        }
    }
    checked(&words, &request(SymmetricStyle::British, (21, 21), 1));
}

#[test]
fn american_grids_keep_to_newspaper_limits_with_familiar_words() {
    let words = WordList::built_in();
    for (side, most_words, most_blocks) in [(15, 78, 42), (21, 144, 82)] {
        let grid = checked(&words, &request(SymmetricStyle::American, (side, side), 1));
        let score = |word: Word| words.score(&grid.spell(&word.squares).unwrap()).unwrap();
        let scores: Vec<i32> = grid.words().map(score).collect();
        assert!(scores.len() <= most_words);
        assert!(blocks(&grid).iter().filter(|&&block| block).count() <= most_blocks);
        assert!(scores.iter().sum::<i32>() >= 88 * scores.len() as i32);
    }
}

#[test]
fn a_seed_decides_the_pattern_whatever_the_threads() {
    let words = WordList::built_in();
    for style in [SymmetricStyle::American, SymmetricStyle::British] {
        let make = |seed, threads| {
            checked(
                &words,
                &SymmetricRequest {
                    threads,
                    ..request(style, (13, 13), seed)
                },
            )
        };
        let first = make(1, 1);
        assert_eq!(first, make(1, 3));
        assert_ne!(blocks(&first), blocks(&make(2, 1)));
    }
}

#[test]
fn theme_entries_stand_opposite_each_other() {
    let (words, theme) = (WordList::built_in(), theme("GRIDPRESS,CROSSWORD,CAIRO"));
    for style in [SymmetricStyle::American, SymmetricStyle::British] {
        let request = SymmetricRequest {
            theme: &theme,
            ..request(style, (15, 15), 3)
        };
        let grid = checked(&words, &request);
        let find = |text: &str| {
            grid.words()
                .find(|w| grid.spell(&w.squares).unwrap() == text)
                .unwrap()
        };
        for (entry, opposite) in [("GRIDPRESS", "CROSSWORD"), ("CAIRO", "CAIRO")] {
            let (row, col) = find(entry).squares[0];
            assert_eq!(find(opposite).squares.last(), Some(&(14 - row, 14 - col)));
        }
        assert_eq!(theme_warning(&request), None);
    }
}

#[test]
fn an_entry_without_a_partner_is_placed_with_a_warning() {
    let theme = theme("PLANET");
    let request = SymmetricRequest {
        theme: &theme,
        ..request(SymmetricStyle::American, (9, 9), 1)
    };
    let grid = checked(&WordList::built_in(), &request);
    assert!(
        grid.words()
            .any(|word| grid.spell(&word.squares).unwrap() == "PLANET")
    );
    assert!(
        theme_warning(&request)
            .unwrap()
            .to_string()
            .contains("opposite PLANET")
    );
}

#[test]
fn a_blocked_percentage_is_strict() {
    let words = WordList::built_in();
    let with = |style, percent| SymmetricRequest {
        max_blocked_percent: Some(percent),
        ..request(style, (9, 9), 1)
    };
    let grid = checked(&words, &with(SymmetricStyle::American, 15.0));
    assert!(blocks(&grid).iter().filter(|&&block| block).count() <= 12);
    let error = build(&words, &with(SymmetricStyle::British, 5.0)).unwrap_err();
    assert!(
        error.to_string().contains("higher blocked percentage"),
        "{error}"
    );
}

#[test]
fn says_why_a_request_cannot_be_met() {
    let words = WordList::built_in();
    for (entries, kind, cause) in [
        (
            "ELEPHANT",
            ErrorKind::Impossible,
            "8 letters, too many for a 5 x 5",
        ),
        ("OX", ErrorKind::Impossible, "under 3 letters"),
        ("R2D2", ErrorKind::Usage, "digit"),
        ("CAT,cat", ErrorKind::Usage, "twice"),
        (
            "ABC,DEF,GHI,JKL,MNO,PQR",
            ErrorKind::Impossible,
            "fewer or shorter theme entries",
        ),
    ] {
        let theme = theme(entries);
        let request = SymmetricRequest {
            theme: &theme,
            ..request(SymmetricStyle::American, (5, 5), 1)
        };
        let error = build(&words, &request).unwrap_err();
        assert!(
            error.kind() == kind && error.to_string().contains(cause),
            "{error}"
        );
    }
    let kind = |words: &WordList, request| build(words, &request).unwrap_err().kind();
    let few = WordList::from_words(["cat", "dog", "emu"]).unwrap();
    assert_eq!(
        kind(&few, request(SymmetricStyle::American, (5, 5), 1)),
        ErrorKind::Impossible
    );
    assert_eq!(
        kind(&words, request(SymmetricStyle::British, (2, 9), 1)),
        ErrorKind::Usage
    );
    let no_time = SearchSettings {
        timeout: std::time::Duration::ZERO,
        ..SearchSettings::default()
    };
    let late = SymmetricRequest {
        deadline: no_time.deadline(),
        ..request(SymmetricStyle::British, (9, 9), 1)
    };
    assert_eq!(kind(&words, late), ErrorKind::TimedOut);
}
