//! The rules of the dense style, through the library.

use std::time::Duration;

use gridpress::{Construction, Constructor, ErrorKind, WordList};
use rand::Rng;
use rand_pcg::Pcg32;

use crate::checker::{Letters, scowl};

fn constructor(list: &[String]) -> Constructor {
    Constructor::new(WordList::from_words(list).unwrap())
}

fn list(words: &str) -> Vec<String> {
    words.split(' ').map(String::from).collect()
}

#[track_caller]
fn check(built: &Construction, list: &[String], most_percent: f64) {
    let (puzzle, letters) = (built.puzzle(), Letters::of(built.puzzle()));
    letters.check_words(list);
    letters.check_center(built.center_word().unwrap());
    assert!(letters.blocked_percent() <= most_percent, "{puzzle}");
    let is_over = letters.blocked_percent() > 25.0 && most_percent <= 50.0;
    assert_eq!(puzzle.warnings().len(), usize::from(is_over), "{puzzle}");

    let clues = puzzle.clue_groups().iter().flat_map(|group| group.clues());
    let mut answers: Vec<String> = clues.map(|clue| puzzle.answer(clue).unwrap()).collect();
    let mut runs = letters.runs();
    answers.sort();
    runs.sort();
    assert_eq!(answers, runs);
}

#[test]
fn random_sizes_and_lists_obey_every_rule() {
    let all = scowl(&[10, 20]);
    let mut random = Pcg32::new(1, 1);
    let mut below = |end: u32| (random.next_u32() % end) as usize;
    for seed in 0..40 {
        let (rows, cols, share) = (1 + below(10), 3 + below(8), 1 + below(30));
        let list: Vec<String> = all.iter().filter(|_| below(30) < share).cloned().collect();
        let built = constructor(&list)
            .with_seed(seed)
            .build(rows, cols)
            .unwrap();
        assert_eq!((built.puzzle().rows(), built.puzzle().cols()), (rows, cols));
        check(&built, &list, 50.0);
    }
}

#[test]
fn short_lists_reach_a_quarter() {
    let cases: [(&[u32], _, _); 4] = [
        (&[10], 5, 5),
        (&[10], 9, 9),
        (&[10, 20], 8, 12),
        (&[10, 20], 15, 15),
    ];
    for (sizes, rows, cols) in cases {
        let list = scowl(sizes);
        for seed in 0..2 {
            let built = constructor(&list).with_seed(seed).build(rows, cols);
            check(&built.unwrap(), &list, 25.0);
        }
    }
}

#[test]
fn a_grid_of_many_windows_stays_connected() {
    let list: Vec<String> = scowl(&[10]).into_iter().step_by(3).collect();
    check(
        &constructor(&list).with_seed(1).build(20, 44).unwrap(),
        &list,
        50.0,
    );
}

#[test]
fn thin_and_even_grids_are_built() {
    let list = scowl(&[10]);
    for (rows, cols) in [
        (1, 2),
        (1, 8),
        (1, 20),
        (9, 1),
        (2, 2),
        (2, 7),
        (12, 2),
        (4, 4),
        (2, 30),
    ] {
        check(
            &constructor(&list).with_seed(3).build(rows, cols).unwrap(),
            &list,
            50.0,
        );
    }
}

#[test]
fn three_words_are_enough_for_a_small_grid() {
    let list = list("cat cow toe");
    for seed in 0..10 {
        check(
            &constructor(&list).with_seed(seed).build(3, 3).unwrap(),
            &list,
            50.0,
        );
    }
    let error = constructor(&list).build(9, 9).unwrap_err();
    assert_eq!(error.kind(), ErrorKind::Impossible, "{error}");
}

#[test]
fn a_center_word_that_leads_nowhere_is_replaced() {
    let list = list("zzz qqq xxx jjj vvv kid is");
    for seed in 0..10 {
        let strict = constructor(&list).with_max_blocked_percent(60.0);
        let built = strict.with_seed(seed).build(3, 3).unwrap();
        check(&built, &list, 60.0);
    }
}

#[test]
fn any_alphabet_works() {
    for first in ['а', '一'] {
        let letter = |c: char| char::from_u32(first as u32 + (c as u32 - 'a' as u32)).unwrap();
        let list: Vec<String> = (scowl(&[10]).iter())
            .map(|word| word.chars().map(letter).collect())
            .collect();
        check(
            &constructor(&list).with_seed(5).build(6, 7).unwrap(),
            &list,
            25.0,
        );
    }
}

#[test]
fn a_seed_repeats_and_seeds_differ() {
    let constructor = constructor(&scowl(&[10]));
    let chance = constructor.build(6, 6).unwrap();
    let with_seed = |seed| constructor.clone().with_seed(seed).build(6, 6).unwrap();
    assert_eq!(with_seed(chance.seed()), chance);
    assert_ne!(with_seed(1).center_word(), with_seed(2).center_word());
}

#[test]
fn the_built_in_list_gives_long_familiar_words() {
    let words = WordList::built_in();
    let built = Constructor::new(words.clone())
        .with_seed(1)
        .build(15, 15)
        .unwrap();
    let runs = Letters::of(built.puzzle()).runs();
    let short = runs.iter().filter(|run| run.len() == 2).count();
    let strange = runs
        .iter()
        .filter(|run| words.score(run).unwrap() < 70)
        .count();
    assert!(10 * short.max(strange) <= runs.len(), "{}", built.puzzle());
    assert!(built.puzzle().blocked_percent() <= 25.0);
}

#[test]
fn what_cannot_be_built_is_an_error_of_the_right_kind() {
    let usual = constructor(&scowl(&[10]));
    let strict = |percent| usual.clone().with_max_blocked_percent(percent).with_seed(1);
    for (result, kind) in [
        (usual.build(1, 1), ErrorKind::Impossible),
        (usual.build(1, 90), ErrorKind::Impossible),
        (usual.build(0, 5), ErrorKind::Usage),
        (usual.build(201, 5), ErrorKind::Input),
        (strict(f64::NAN).build(5, 5), ErrorKind::Usage),
        (strict(0.0).build(8, 8), ErrorKind::TimedOut),
        (
            usual.clone().with_timeout(Duration::ZERO).build(9, 9),
            ErrorKind::TimedOut,
        ),
        (
            usual.clone().with_theme(["cat"]).build(5, 5),
            ErrorKind::Usage,
        ),
    ] {
        assert_eq!(result.unwrap_err().kind(), kind);
    }
}
