//! How tightly lists are woven: medians over ten seeds, against the figures that must be reached.
//!
//! `cargo bench --bench worksheet [-- LIST...]`

use std::path::Path;
use std::process::ExitCode;
use std::time::Instant;

use gridpress::{CrissCross, Puzzle, Result};

const SEEDS: u64 = 10;

/// Each sample list, with the least crossings and the most area allowed where there is a target.
const SAMPLES: [(&str, Option<(f64, f64)>); 6] = [
    ("biology", Some((32.0, 410.0))),
    ("civics", Some((33.0, 441.0))),
    ("es", Some((30.0, 330.0))),
    ("short", None),
    ("he", None),
    ("ko", None),
];

fn main() -> Result<ExitCode> {
    println!("| List | Words | Crossings | Area | Pieces | Seconds on one thread | Target |");
    println!("|---|---|---|---|---|---|---|");
    let named: Vec<String> = std::env::args()
        .skip(1)
        .filter(|arg| !arg.starts_with("--"))
        .collect();
    let mut all_met = true;
    for path in &named {
        report(path, &CrissCross::open(path)?, None)?;
    }
    if named.is_empty() {
        let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("data/word-lists");
        for (name, target) in SAMPLES {
            all_met &= report(
                name,
                &CrissCross::open(folder.join(format!("{name}.txt")))?,
                target,
            )?;
        }
        report("200 common words", &common_words(200)?, None)?;
    }
    Ok(if all_met {
        ExitCode::SUCCESS
    } else {
        ExitCode::FAILURE
    })
}

/// Words at even steps through the commonest of the built-in list.
fn common_words(count: usize) -> Result<CrissCross> {
    let lines = include_str!("../data/words/english.txt").lines();
    let words: Vec<&str> = lines
        .filter_map(|line| line.strip_suffix(";100"))
        .filter(|word| word.len() > 2)
        .collect();
    let chosen = words.iter().step_by(words.len() / count).take(count);
    CrissCross::from_words(chosen.map(|&word| (word, "A clue")))
}

/// Prints a list's row. Returns whether it meets its target.
fn report(name: &str, list: &CrissCross, target: Option<(f64, f64)>) -> Result<bool> {
    let mut runs = Vec::new();
    for seed in 1..=SEEDS {
        let start = Instant::now();
        let puzzle = list.clone().with_seed(seed).with_threads(1).weave()?;
        runs.push((measure(&puzzle), start.elapsed().as_secs_f64()));
    }
    let [words, crossings, area, pieces] =
        [0, 1, 2, 3].map(|index| median(runs.iter().map(|(figures, _)| figures[index] as f64)));
    let seconds = median(runs.iter().map(|&(_, seconds)| seconds));
    let is_met =
        target.is_none_or(|(least, most)| crossings >= least && area <= most && pieces == 1.0);
    let verdict = if is_met { "met" } else { "MISSED" };
    let target = target.map_or(String::new(), |(least, most)| {
        format!("{least} / {most}: {verdict}")
    });
    println!("| {name} | {words} | {crossings} | {area} | {pieces} | {seconds:.2} | {target} |");
    Ok(is_met)
}

/// Its words, crossings, area and pieces.
fn measure(puzzle: &Puzzle) -> [usize; 4] {
    let mut pieces: Vec<Vec<(usize, usize)>> = Vec::new();
    for clue in puzzle.clue_groups().iter().flat_map(|group| group.clues()) {
        let crossed = pieces.extract_if(.., |piece| clue.squares().any(|at| piece.contains(&at)));
        let joined = crossed.flatten().chain(clue.squares()).collect();
        pieces.push(joined);
    }
    let area = puzzle.rows() * puzzle.cols();
    let letters: usize = pieces.iter().map(Vec::len).sum();
    [
        puzzle.word_count(),
        letters - (area - puzzle.block_count()),
        area,
        pieces.len(),
    ]
}

fn median(values: impl Iterator<Item = f64>) -> f64 {
    let mut values: Vec<f64> = values.collect();
    values.sort_by(f64::total_cmp);
    f64::midpoint(values[(values.len() - 1) / 2], values[values.len() / 2])
}
