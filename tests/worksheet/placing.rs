//! The rules of a criss-cross, checked from the printed grid alone.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};

use gridpress::{CrissCross, ErrorKind};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;
use serde_json::Value;

use crate::common::Scratch;
use crate::{clues, run_on, sample, text};

type Position = (i64, i64);

struct Grid(BTreeMap<Position, String>);

impl Grid {
    fn of(puzzle: &Value) -> Self {
        let mut letters = BTreeMap::new();
        for (row, squares) in (0..).zip(puzzle["grid"].as_array().unwrap()) {
            for (col, square) in (0..).zip(squares.as_array().unwrap()) {
                letters.extend((square != "#").then(|| ((row, col), text(square).to_owned())));
            }
        }
        Self(letters)
    }

    /// Every run of two letters or more, in reading order: its heading and its squares.
    fn runs(&self) -> Vec<(&'static str, Vec<Position>)> {
        let mut runs = Vec::new();
        for &(row, col) in self.0.keys() {
            for (heading, down, right) in [("Across", 0, 1), ("Down", 1, 0)] {
                let along = |n: i64| (row + n * down, col + n * right);
                let run: Vec<Position> = (0..)
                    .map(along)
                    .take_while(|at| self.0.contains_key(at))
                    .collect();
                if run.len() > 1 && !self.0.contains_key(&along(-1)) {
                    runs.push((heading, run));
                }
            }
        }
        runs
    }

    fn spell(&self, run: &[Position]) -> String {
        run.iter().map(|at| &*self.0[at]).collect()
    }

    /// The words of each connected piece.
    fn pieces(&self) -> Vec<BTreeSet<String>> {
        let mut pieces: Vec<(BTreeSet<Position>, BTreeSet<String>)> = Vec::new();
        for (_, run) in self.runs() {
            let mut joined = (
                BTreeSet::from_iter(run.clone()),
                BTreeSet::from([self.spell(&run)]),
            );
            for (squares, words) in
                pieces.extract_if(.., |(squares, _)| run.iter().any(|at| squares.contains(at)))
            {
                joined.0.extend(squares);
                joined.1.extend(words);
            }
            pieces.push(joined);
        }
        pieces.into_iter().map(|(_, words)| words).collect()
    }
}

/// Asserts every rule. Returns the number of crossings.
fn check(puzzle: &Value, list: &str) -> usize {
    let grid = Grid::of(puzzle);
    let runs = grid.runs();
    let clue_of: BTreeMap<String, &str> = (list.lines().map(|line| line.split_once('\t').unwrap()))
        .map(|(word, clue)| (word.replace(' ', ""), clue))
        .collect();
    let mut spelled: Vec<String> = runs.iter().map(|(_, run)| grid.spell(run)).collect();
    spelled.sort();
    assert!(
        spelled.iter().eq(clue_of.keys()),
        "the runs are the words: {puzzle}"
    );
    let covered: BTreeSet<&Position> = runs.iter().flat_map(|(_, run)| run).collect();
    assert_eq!(covered.len(), grid.0.len(), "no letter stands alone");

    for (side, of) in [
        ("rows", (|at| at.0) as fn(&Position) -> i64),
        ("cols", |at| at.1),
    ] {
        let used: BTreeSet<i64> = grid.0.keys().map(of).collect();
        assert_eq!(
            (used.first(), used.last().map(|last| last + 1)),
            (Some(&0), puzzle[side].as_i64())
        );
    }

    let starts: BTreeSet<Position> = runs.iter().map(|(_, run)| run[0]).collect();
    let mut expected: Vec<[String; 4]> = (runs.iter())
        .map(|(heading, run)| {
            let (number, word) = (starts.range(..=run[0]).count(), grid.spell(run));
            [
                heading.to_string(),
                number.to_string(),
                clue_of[&word].into(),
                word,
            ]
        })
        .collect();
    expected.sort_by_key(|[heading, ..]| heading.clone());
    let fields =
        |clue: &Value| ["group", "label", "text", "answer"].map(|key| text(&clue[key]).to_owned());
    assert_eq!(clues(puzzle).map(fields).collect::<Vec<_>>(), expected);

    let apart: BTreeSet<&str> = puzzle["unconnected"]
        .as_array()
        .unwrap()
        .iter()
        .map(text)
        .collect();
    let joined: BTreeSet<String> = spelled
        .into_iter()
        .filter(|word| !apart.contains(&**word))
        .collect();
    let pieces = grid.pieces();
    assert!(pieces.contains(&joined) && pieces.iter().all(|piece| piece.len() <= joined.len()));
    runs.iter().map(|(_, run)| run.len()).sum::<usize>() - grid.0.len()
}

fn random_list(random: &mut Pcg64, count: usize, alphabet: &[char], longest: usize) -> String {
    let mut word = |_| {
        (0..random.random_range(2..=longest))
            .map(|_| alphabet[random.random_range(0..alphabet.len())])
            .collect()
    };
    let words: BTreeSet<String> = (0..count).map(&mut word).collect();
    words
        .iter()
        .enumerate()
        .map(|(n, word)| format!("{word}\tClue {n}\n"))
        .collect()
}

#[test]
fn random_lists_keep_every_rule() {
    let alphabets: [Vec<char>; 5] = [
        ('A'..='B').collect(),
        ('A'..='E').collect(),
        ('A'..='Z').collect(),
        ('א'..='ת').collect(),
        ('가'..='갯').collect(),
    ];
    let scratch = Scratch::new();
    for seed in 0..60 {
        let mut random = Pcg64::seed_from_u64(seed);
        let (count, longest) = (random.random_range(1..50), random.random_range(2..14));
        let list = random_list(&mut random, count, &alphabets[seed as usize % 5], longest);
        scratch.write("list", &list);
        let args = [
            "worksheet",
            "list",
            "--json",
            "--timeout",
            "0.03",
            "--seed",
            &seed.to_string(),
        ];
        let run = scratch.run(&args).succeeds();
        check(&run.json(), &list);
        for word in run.json()["unconnected"].as_array().unwrap() {
            assert!(run.stderr.contains(text(word)), "a warning names {word}");
        }
    }
}

#[test]
fn two_hundred_words_make_one_piece() {
    let list = random_list(
        &mut Pcg64::seed_from_u64(1),
        200,
        &Vec::from_iter('A'..='P'),
        11,
    );
    let puzzle = run_on(&list, &[]).succeeds().json();
    check(&puzzle, &list);
    assert_eq!(puzzle["unconnected"], serde_json::json!([]));
}

#[test]
fn the_sample_lists_are_woven_tightly() {
    for (name, least_crossings, most_area, most_apart) in [
        ("biology", 32, 410, 0),
        ("civics", 33, 441, 0),
        ("es", 30, 330, 0),
        ("short", 24, 200, 0),
        ("he", 24, 200, 0),
        ("ko", 12, 220, 20),
    ] {
        let path = sample(name);
        let puzzle = Scratch::new()
            .run(&["worksheet", &path, "--json", "--seed", "1"])
            .succeeds()
            .json();
        let crossings = check(&puzzle, &std::fs::read_to_string(path).unwrap());
        let area = puzzle["rows"].as_u64().unwrap() * puzzle["cols"].as_u64().unwrap();
        assert!(
            crossings >= least_crossings && area <= most_area,
            "{name}: {crossings}, {area}"
        );
        assert!(
            puzzle["unconnected"].as_array().unwrap().len() <= most_apart,
            "{name}"
        );
    }
}

#[test]
fn a_word_that_crosses_nothing_stands_apart_and_is_named() {
    let list = "CAT\tOne\nTOAD\tTwo\nFUZZ\tThree\n";
    let puzzle = run_on(list, &[])
        .says(&["warning", "2 pieces", "FUZZ"])
        .json();
    check(&puzzle, list);
    assert_eq!(puzzle["unconnected"], serde_json::json!(["FUZZ"]));
}

#[test]
fn a_raised_flag_stops_the_weave() {
    let flag = Arc::new(AtomicBool::new(false));
    let list = CrissCross::from_words([("cat", ""), ("rat", "")]).unwrap();
    let list = list.with_cancel_flag(flag.clone());
    assert_eq!(list.weave().unwrap().word_count(), 2);
    flag.store(true, Ordering::Relaxed);
    assert_eq!(list.weave().unwrap_err().kind(), ErrorKind::Cancelled);
    assert_eq!(
        list.weave_variants(3).unwrap_err().kind(),
        ErrorKind::Cancelled
    );
}
