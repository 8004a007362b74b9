//! American grids of 15 x 15: plain, with a built-in theme, and with each of 40 sets of entries.
//!
//! usage: cargo bench --bench themes

use std::process::ExitCode;
use std::time::{Duration, Instant};

use gridpress::{Constructor, GridStyle, Puzzle, WordList};

const SIDE: usize = 15;
const SEEDS: u64 = 40;

fn main() -> ExitCode {
    let plain = Constructor::new(WordList::built_in())
        .with_style(GridStyle::American)
        .with_timeout(Duration::from_secs(10));
    let seeded =
        |constructor: Constructor| (1..=SEEDS).map(move |seed| constructor.clone().with_seed(seed));
    let sets = include_str!("theme-sets.txt")
        .lines()
        .map(|set| plain.clone().with_seed(1).with_theme(set.split(',')));
    println!(
        "| Theme | Built | Median seconds | Blocks | Blocks that add no word | Entries of 11 or more | J, Q, X and Z |"
    );
    println!("|---|---|---|---|---|---|---|");
    let built = [
        measure("None", seeded(plain.clone())),
        measure("Built-in", seeded(plain.clone().with_built_in_theme(true))),
        measure("Given", sets),
    ];
    ExitCode::from(u8::from(built.iter().any(|&share| share < 0.9)))
}

/// Prints one row, and returns the share that were built.
fn measure(name: &str, constructors: impl Iterator<Item = Constructor>) -> f64 {
    let (mut seconds, mut counts) = (Vec::new(), Vec::new());
    for constructor in constructors {
        let start = Instant::now();
        counts.extend(
            constructor
                .build(SIDE, SIDE)
                .map(|built| count(built.puzzle())),
        );
        seconds.push(start.elapsed().as_secs_f64());
    }
    seconds.sort_by(f64::total_cmp);
    let mean = |at: usize| {
        counts.iter().map(|counts| counts[at]).sum::<usize>() as f64 / counts.len() as f64
    };
    let means = [0, 1, 2, 3]
        .map(|at| format!("{:.1}", mean(at)))
        .join(" | ");
    println!(
        "| {name} | {} of {} | {:.2} | {means} |",
        counts.len(),
        seconds.len(),
        seconds[seconds.len() / 2]
    );
    counts.len() as f64 / seconds.len() as f64
}

/// Its blocks, those between lights neither way, its long entries and its rare letters.
fn count(puzzle: &Puzzle) -> [usize; 4] {
    let letter =
        |row: usize, col: usize| puzzle.square(row, col).and_then(|square| square.answer());
    let places = || (0..SIDE).flat_map(|row| (0..SIDE).map(move |col| (row, col)));
    let blocks = || places().filter(|&(row, col)| letter(row, col).is_none());
    let divides = |&(row, col): &(usize, usize)| {
        letter(row, col.wrapping_sub(1))
            .and(letter(row, col + 1))
            .or(letter(row.wrapping_sub(1), col).and(letter(row + 1, col)))
            .is_some()
    };
    let clues = puzzle.clue_groups().iter().flat_map(|group| group.clues());
    [
        blocks().count(),
        blocks().filter(|at| !divides(at)).count(),
        clues.filter(|clue| clue.squares().count() >= 11).count(),
        places()
            .filter_map(|(row, col)| letter(row, col))
            .filter(|letter| "JQXZ".contains(letter))
            .count(),
    ]
}
