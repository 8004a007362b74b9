//! Times `gridpress fill` as a whole process on each pattern in `benches/grids`, and checks each
//! fill. Needs Debian's `wamerican-huge` and `scowl`.
//!
//! `cargo bench --bench fill` compares two threads with one. With `-- --peers` it also runs
//! `ingrid_core` and `qxw`, which must be on the path, and takes about ten minutes.

use std::collections::{BTreeMap, HashSet};
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

const CAP: Duration = Duration::from_secs(10);

type Words = BTreeMap<String, u32>;

#[derive(Debug, Clone, Copy, PartialEq)]
enum Solver {
    Gridpress { threads: usize },
    Ingrid,
    Qxw,
}

#[derive(Debug, Clone, Copy, PartialEq)]
enum Outcome {
    /// With this mean score.
    Filled(f64),
    Impossible,
    OutOfTime,
}

#[derive(Debug, Clone, Copy)]
struct Run {
    outcome: Outcome,
    seconds: f64,
}

impl Run {
    fn settled(&self) -> bool {
        self.outcome != Outcome::OutOfTime
    }
}

fn main() {
    let mut solvers = vec![
        Solver::Gridpress { threads: 1 },
        Solver::Gridpress { threads: 2 },
    ];
    if std::env::args().any(|argument| argument == "--peers") {
        solvers.extend([Solver::Ingrid, Solver::Qxw]);
    }
    let grids = Path::new(env!("CARGO_MANIFEST_DIR")).join("benches/grids");
    let mut grids: Vec<PathBuf> = grids
        .read_dir()
        .unwrap()
        .map(|e| e.unwrap().path())
        .collect();
    grids.sort();
    for (name, words) in [("huge", huge_list()), ("scored", scored_list())] {
        println!("\n{name}: {} words; {solvers:?}", words.len());
        let folder = tempfile::tempdir().unwrap();
        let write = |file: &str, text: String| fs::write(folder.path().join(file), text).unwrap();
        write(
            "words.dict",
            words
                .iter()
                .map(|(word, score)| format!("{word};{score}\n"))
                .collect(),
        );
        write(
            "words.txt",
            words.keys().map(|word| format!("{word}\n")).collect(),
        );
        let mut table = Vec::new();
        for path in &grids {
            let pattern = fs::read_to_string(path).unwrap();
            write("grid.qxd", qxw_deck(&pattern));
            write("grid.txt", pattern.clone());
            let row: Vec<Run> = solvers
                .iter()
                .map(|&s| run(s, folder.path(), &pattern, &words))
                .collect();
            let cells: Vec<String> = row.iter().map(describe).collect();
            println!(
                "{:14}{}",
                path.file_stem().unwrap().display(),
                cells.join(" |")
            );
            table.push(row);
        }
        summarise(&solvers, &table);
    }
}

fn plain_words(name: &str) -> Vec<String> {
    let path = Path::new("/usr/share/dict").join(name);
    let bytes = fs::read(&path).unwrap_or_else(|error| {
        panic!(
            "{}: {error}; install wamerican-huge and scowl",
            path.display()
        )
    });
    let text = String::from_utf8_lossy(&bytes);
    let is_plain = |word: &&str| word.len() > 1 && word.bytes().all(|b| b.is_ascii_lowercase());
    text.lines()
        .filter(is_plain)
        .map(str::to_uppercase)
        .collect()
}

fn huge_list() -> Words {
    plain_words("american-english-huge")
        .into_iter()
        .map(|word| (word, 50))
        .collect()
}

fn scored_list() -> Words {
    let sizes = [
        (80, 50),
        (70, 55),
        (60, 65),
        (55, 65),
        (50, 70),
        (40, 80),
        (35, 85),
        (20, 95),
        (10, 100),
    ];
    let mut words = Words::new();
    for (size, score) in sizes {
        for spelling in ["english", "american"] {
            let found = plain_words(&format!("scowl/{spelling}-words.{size}"));
            words.extend(found.into_iter().map(|word| (word, score)));
        }
    }
    words
}

/// Each entry, as byte offsets into the pattern's text.
fn slots(pattern: &str) -> Vec<Vec<usize>> {
    let (bytes, stride) = (pattern.as_bytes(), pattern.find('\n').unwrap() + 1);
    let down = (0..stride).flat_map(|col| (col..bytes.len()).step_by(stride).chain([stride - 1]));
    let order: Vec<usize> = (0..bytes.len()).chain(down).collect();
    let runs = order.split(|&at| matches!(bytes[at], b'#' | b'\n'));
    runs.filter(|run| run.len() > 1).map(Vec::from).collect()
}

fn spell(text: &str, slot: &[usize]) -> String {
    slot.iter().map(|&at| &text[at..=at]).collect()
}

fn qxw_deck(pattern: &str) -> String {
    let line = |slot: Vec<usize>| {
        let names: Vec<String> = slot.iter().map(|at| format!("s{at}")).collect();
        format!(
            "{} ={}\n",
            names.join(" "),
            spell(pattern, &slot).replace('.', "?")
        )
    };
    slots(pattern).into_iter().map(line).collect()
}

fn command(solver: Solver) -> Command {
    let (program, arguments) = match solver {
        Solver::Gridpress { threads } => (
            env!("CARGO_BIN_EXE_gridpress"),
            format!("fill grid.txt --words words.dict --seed 1 --threads {threads}"),
        ),
        Solver::Ingrid => ("ingrid_core", "--wordlist words.dict grid.txt".into()),
        Solver::Qxw => ("qxw", "-b -d words.txt grid.qxd".into()),
    };
    let mut command = Command::new(program);
    command.args(arguments.split(' '));
    command
}

fn run(solver: Solver, folder: &Path, pattern: &str, words: &Words) -> Run {
    let output = folder.join("output.txt");
    let mut command = command(solver);
    command
        .current_dir(folder)
        .stderr(Stdio::null())
        .stdout(File::create(&output).unwrap());
    let start = Instant::now();
    let mut child = command
        .spawn()
        .unwrap_or_else(|error| panic!("{command:?}: {error}"));
    let outcome = loop {
        if let Some(status) = child.try_wait().unwrap() {
            break Some(status.success());
        } else if start.elapsed() > CAP {
            child.kill().and_then(|()| child.wait()).unwrap();
            break None;
        }
        std::thread::sleep(Duration::from_micros(200));
    };
    let seconds = start.elapsed().as_secs_f64();
    let outcome = match outcome {
        Some(true) => Outcome::Filled(judge(
            solver,
            pattern,
            &fs::read_to_string(output).unwrap(),
            words,
        )),
        Some(false) => Outcome::Impossible,
        None => Outcome::OutOfTime,
    };
    Run { outcome, seconds }
}

/// The mean score of a fill, which must be valid.
fn judge(solver: Solver, pattern: &str, output: &str, words: &Words) -> f64 {
    let (slots, output) = (slots(pattern), output.to_uppercase());
    let entries: Vec<String> = match solver {
        Solver::Qxw => (output.lines().filter(|line| line.starts_with('W')))
            .filter_map(|line| line.split(' ').nth(1).map(String::from))
            .collect(),
        _ => slots.iter().map(|slot| spell(&output, slot)).collect(),
    };
    let mut squares = pattern.as_bytes().to_vec();
    for (slot, entry) in slots.iter().zip(&entries) {
        for (&at, letter) in slot.iter().zip(entry.bytes()) {
            assert!(
                [b'.', letter].contains(&squares[at]),
                "{solver:?}: {entry} doesn't fit"
            );
            squares[at] = letter;
        }
    }
    assert_eq!(
        HashSet::<&String>::from_iter(&entries).len(),
        slots.len(),
        "{solver:?} repeats"
    );
    entries
        .iter()
        .map(|entry| f64::from(words[entry]))
        .sum::<f64>()
        / entries.len() as f64
}

fn describe(run: &Run) -> String {
    let outcome = match run.outcome {
        Outcome::Filled(score) => format!("score {score:.1}"),
        Outcome::Impossible => "impossible".into(),
        Outcome::OutOfTime => "out of time".into(),
    };
    format!("{:7.3} s {outcome:11}", run.seconds)
}

fn mean(values: impl Iterator<Item = f64>) -> f64 {
    let values: Vec<f64> = values.collect();
    values.iter().sum::<f64>() / values.len() as f64
}

fn summarise(solvers: &[Solver], table: &[Vec<Run>]) {
    for (column, solver) in solvers.iter().enumerate() {
        let mut runs: Vec<Run> = table.iter().map(|row| row[column]).collect();
        runs.sort_by(|a, b| a.seconds.total_cmp(&b.seconds));
        let score = mean(runs.iter().filter_map(|run| match run.outcome {
            Outcome::Filled(score) => Some(score),
            _ => None,
        }));
        let settled = runs.iter().filter(|run| run.settled()).count();
        let median = runs[runs.len() / 2].seconds;
        println!("{solver:?}: settled {settled}, median {median:.3} s, mean score {score:.1}");
    }
    let hard = table
        .iter()
        .filter(|row| row[0].settled() && row[0].seconds > 0.15);
    let gain = mean(hard.map(|row| (row[0].seconds / row[1].seconds).ln())).exp();
    println!("two threads: {gain:.2} times as fast as one, on grids that take over 0.15 s");
    if solvers.len() > 2 {
        let ratio = |row: &Vec<Run>| {
            let peers = row[2..].iter().filter(|run| run.settled());
            Some((peers.map(|run| run.seconds).reduce(f64::min)? / row[0].seconds).ln())
        };
        let gain = mean(table.iter().filter_map(ratio)).exp();
        println!("one thread: {gain:.1} times as fast as the faster peer on each grid");
    }
}
