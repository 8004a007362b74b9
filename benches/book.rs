//! How a book's time and memory grow from 100 puzzles to 1,000: `cargo bench --bench book`.
//!
//! It runs the command, so reading the files and writing the PDF count. Processor time, which
//! other work on the machine disturbs less than the clock, and memory come from Linux's `/proc`.

mod common;

use std::error::Error;
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode, Stdio};
use std::time::Duration;

use common::{mean_of_ten, peak_megabytes};
use gridpress::{Clue, Format, Puzzle, PuzzleBuilder};

type Result<T> = std::result::Result<T, Box<dyn Error>>;

const MOST_RATIO: f64 = 11.0;
const MOST_MEGABYTES: f64 = 300.0;
const MOST_LARGE_PRINT: f64 = 1.3;
const RUNS: usize = 2;
const EDITIONS: [&[&str]; 3] = [
    &["--paper", "6x9in"],
    &["--paper", "letter"],
    &["--layout", "large-print"],
];

fn main() -> Result<ExitCode> {
    let folder = tempfile::tempdir()?;
    let sample = Puzzle::sample();
    let mut paths = Vec::new();
    for number in 0..1000 {
        let path = folder.path().join(format!("{number}.ipuz"));
        std::fs::write(&path, variation(&sample, number)?.to_bytes(Format::Ipuz)?.0)?;
        paths.push(path);
    }
    let output = folder.path().join("book.pdf");

    println!(
        "{:<22}{:>8}{:>8}{:>7}{:>9}",
        "edition", "100", "1,000", "ratio", "memory"
    );
    let (mut is_met, mut times) = (true, Vec::new());
    for edition in EDITIONS {
        let (mut short, mut long, mut memory) = (f64::INFINITY, f64::INFINITY, 0.0_f64);
        for _ in 0..RUNS {
            let hundred = || bind(&paths[..100], edition, &output).expect("a book").0;
            short = short.min(mean_of_ten(hundred));
            let (seconds, megabytes) = bind(&paths, edition, &output)?;
            (long, memory) = (long.min(seconds), memory.max(megabytes));
        }
        let (name, ratio) = (edition.join(" "), long / short);
        println!("{name:<22}{short:>6.2} s{long:>6.2} s{ratio:>7.1}{memory:>6.0} MB");
        times.push(long);
        is_met &= ratio <= MOST_RATIO && memory > 0.0 && memory < MOST_MEGABYTES;
    }
    let large_print = times[2] / times[1];
    println!(
        "large print takes {large_print:.2} times as long as Letter (target {MOST_LARGE_PRINT})"
    );
    is_met &= large_print <= MOST_LARGE_PRINT;
    let verdict = if is_met { "met" } else { "missed" };
    println!("at most {MOST_RATIO} times as long, in under {MOST_MEGABYTES} MB: {verdict}");
    Ok(ExitCode::from(u8::from(!is_met)))
}

/// The sample's grid with a title and an order of clues of its own, so that each page is new work.
fn variation(sample: &Puzzle, number: usize) -> Result<Puzzle> {
    let letter = |row, col| {
        sample
            .square(row, col)
            .and_then(|s| s.answer())
            .unwrap_or("#")
    };
    let row = |row| {
        (0..sample.cols())
            .map(|col| letter(row, col))
            .collect::<String>()
    };
    let mut builder = PuzzleBuilder::from_rows((0..sample.rows()).map(row))?;
    let groups = sample.clue_groups();
    let mut texts = groups.iter().flat_map(|g| g.clues()).cycle().skip(number);
    for group in groups {
        for (clue, other) in group.clues().iter().zip(&mut texts) {
            let clue = Clue::new(clue.label().unwrap_or(""), other.text());
            builder = builder.with_clue(group.heading(), clue);
        }
    }
    Ok(builder.with_title(&format!("Variation {number}")).build()?)
}

/// The processor seconds that a book takes, and the most megabytes that it holds.
fn bind(puzzles: &[PathBuf], edition: &[&str], output: &Path) -> Result<(f64, f64)> {
    let mut command = Command::new(env!("CARGO_BIN_EXE_gridpress"));
    command
        .arg("book")
        .args(puzzles)
        .args(edition)
        // A thick book gets this gutter anyway. With less, the short one would set easier pages.
        .args(["--gutter", "1in"])
        .arg("-o")
        .arg(output);
    let start = seconds_of_children()?;
    let mut child = command.stderr(Stdio::null()).spawn()?;
    let mut megabytes = 0.0;
    loop {
        megabytes = peak_megabytes(child.id()).unwrap_or(megabytes);
        match child.try_wait()? {
            Some(status) if status.success() => {
                return Ok((seconds_of_children()? - start, megabytes));
            }
            Some(status) => return Err(format!("the command ended with {status}").into()),
            None => std::thread::sleep(Duration::from_millis(2)),
        }
    }
}

/// User and system time of every child that has ended.
fn seconds_of_children() -> Result<f64> {
    const TICKS_A_SECOND: f64 = 100.0;
    let stat = std::fs::read_to_string("/proc/self/stat")?;
    // After the program's name, `cutime` and `cstime` are the 14th and 15th fields.
    let fields = stat.rsplit(')').next().unwrap_or("").split_whitespace();
    let ticks = fields.skip(13).take(2).map(str::parse::<f64>);
    Ok(ticks.sum::<std::result::Result<f64, _>>()? / TICKS_A_SECOND)
}
