//! Dense grids from SCOWL's shortest lists and the built-in one, each checked against the rules.
//!
//! usage: cargo bench --bench generate [-- SEEDS]

#[path = "../tests/generate/checker.rs"]
mod checker;
mod common;

use std::process::ExitCode;
use std::time::UNIX_EPOCH;

use checker::{Letters, scowl};
use gridpress::{Constructor, WordList};

/// SCOWL sizes (none for the built-in list), rows, columns, and the most blocks in percent.
const CASES: [(&[u32], usize, usize, f64); 11] = [
    (&[10], 5, 5, 25.0),
    (&[10], 9, 9, 25.0),
    (&[10], 2, 7, 50.0),
    (&[10], 10, 15, 50.0),
    (&[10], 21, 21, 50.0),
    (&[10, 20], 8, 12, 25.0),
    (&[10, 20], 15, 15, 25.0),
    (&[10, 20, 35], 21, 21, 25.0),
    (&[10, 20, 35], 50, 50, 50.0),
    (&[], 15, 15, 25.0),
    (&[], 21, 21, 25.0),
];

fn main() -> ExitCode {
    let seeds = std::env::args()
        .find_map(|arg| arg.parse().ok())
        .unwrap_or(20);
    println!(
        "| Words | Grid | Aim | Met | Blocked, mean | Blocked, worst | Two-letter words, worst | Seconds |"
    );
    println!("|---|---|---|---|---|---|---|---|");
    let missed = CASES
        .into_iter()
        .filter(|&case| !measure(case, seeds))
        .count();
    if let Some(peak) = common::peak_megabytes(std::process::id()) {
        println!("\nPeak memory: {peak:.0} MB");
    }
    ExitCode::from(u8::from(missed > 0))
}

/// Seconds of this thread's CPU time on Linux, and elsewhere of wall time.
fn clock() -> f64 {
    let stats = std::fs::read_to_string("/proc/thread-self/schedstat").unwrap_or_default();
    let nanoseconds = stats.split(' ').next().and_then(|n| n.parse::<f64>().ok());
    nanoseconds.map_or_else(|| UNIX_EPOCH.elapsed().unwrap().as_secs_f64(), |n| n / 1e9)
}

/// Prints one row, and tells whether every seed met the aim.
fn measure((sizes, rows, cols, aim): (&[u32], usize, usize, f64), seeds: u32) -> bool {
    let (list, words) = if sizes.is_empty() {
        let lines = include_str!("../data/words/english.txt").lines();
        let spellings = lines.filter_map(|line| Some(line.split_once(';')?.0.to_owned()));
        (spellings.collect(), WordList::built_in())
    } else {
        let list = scowl(sizes);
        (list.clone(), WordList::from_words(list).unwrap())
    };
    let (mut met, mut total, mut worst, mut short, mut seconds) = (0, 0.0, 0f64, 0f64, 0.0);
    for seed in 1..=seeds {
        let start = clock();
        let constructor = Constructor::new(words.clone()).with_seed(seed.into());
        let built = constructor.build(rows, cols).unwrap();
        seconds += clock() - start;

        let letters = Letters::of(built.puzzle());
        letters.check_words(&list);
        letters.check_center(built.center_word().unwrap());
        let (blocked, runs) = (letters.blocked_percent(), letters.runs());
        let two_letters = runs.iter().filter(|run| run.len() == 2).count();
        met += u32::from(blocked <= aim);
        total += blocked;
        worst = worst.max(blocked);
        short = short.max(100.0 * two_letters as f64 / runs.len() as f64);
    }
    let (mean, seconds) = (total / f64::from(seeds), seconds / f64::from(seeds));
    println!(
        "| {} | {rows} x {cols} | {aim}% | {met} of {seeds} | {mean:.1}% | {worst:.1}% | {short:.0}% | {seconds:.2} |",
        words.len()
    );
    met == seeds
}
