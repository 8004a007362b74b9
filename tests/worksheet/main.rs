//! The `worksheet` command and layout.

#[path = "../common/mod.rs"]
mod common;

mod columns;
mod command;
mod given;
mod pages;
mod placing;
mod reading;
mod workbooks;

use common::{Run, Scratch, repository};
use serde_json::Value;

/// So short a time that the first grid is kept, for tests that don't look at how tight it is.
const HASTE: [&str; 4] = ["--seed", "1", "--timeout", "0.000001"];

/// The path of one of the sample lists.
fn sample(name: &str) -> String {
    repository(&format!("data/word-lists/{name}.txt"))
        .display()
        .to_string()
}

/// Runs `worksheet --json` on a file with these contents.
fn run_on(list: impl AsRef<[u8]>, args: &[&str]) -> Run {
    let scratch = Scratch::new();
    scratch.write("list", list);
    scratch.run(&[&["worksheet", "list", "--json"], &HASTE[..], args].concat())
}

/// The warnings about the list itself, not about its grid.
fn doubts(run: &Run) -> Vec<&str> {
    let lines = run.stderr.lines();
    lines
        .filter(|line| line.starts_with("warning:"))
        .filter(|line| !line.contains("time ran out") && !line.contains("pieces"))
        .collect()
}

fn clues(puzzle: &Value) -> impl Iterator<Item = &Value> {
    puzzle["clues"].as_array().unwrap().iter()
}

fn text(value: &Value) -> &str {
    value.as_str().unwrap()
}

/// Each answer with its clue, as `ANSWER=clue`, sorted and joined by `|`.
fn entries(run: &Run) -> String {
    assert_eq!(run.code, Some(0), "{}", run.stderr);
    let entry = |clue: &Value| format!("{}={}", text(&clue["answer"]), text(&clue["text"]));
    let mut entries: Vec<String> = clues(&run.json()).map(entry).collect();
    entries.sort();
    entries.join("|")
}
