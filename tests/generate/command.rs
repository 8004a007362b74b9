//! The flags, output and exit codes of `generate`.

use std::collections::HashSet;

use crate::checker::scowl;
use crate::common::pages::read_pdf;
use crate::common::{Run, Scratch};

pub fn generate(scratch: &Scratch, flags: &str) -> Run {
    let args: Vec<&str> = ["generate"].into_iter().chain(flags.split(' ')).collect();
    scratch.run(&args)
}

fn with_list() -> Scratch {
    let scratch = Scratch::new();
    scratch.write("list.txt", scowl(&[10]).join("\n"));
    scratch
}

#[test]
fn the_text_has_boxes_clues_and_a_summary() {
    let scratch = Scratch::new();
    scratch.write("list.txt", "kid\nhi\n");
    let run = generate(&scratch, "--rows 2 --cols 3 --words list.txt --seed 1").succeeds();
    let expected = "\
+------+------+------+
| #### | 1    | #### |
| #### |   H  | #### |
+------+------+------+
| 2    |      |      |
|   K  |   I  |   D  |
+------+------+------+

Across:
  2. Kid

Down:
  1. Hi

2 lines by 3 columns, 2 words, 33.3% blocked
";
    assert_eq!(run.says(&["warning: 33.3%", "25%"]).stdout, expected);
    generate(
        &scratch,
        "--rows 2 --cols 3 --words list.txt --max-blocked-percent 25",
    )
    .fails(3, &["at most 25% blocked"]);
}

#[test]
fn the_printed_seed_repeats_the_puzzle() {
    let scratch = with_list();
    let flags = "--rows 5 --cols 6 --words list.txt --json";
    let first = generate(&scratch, flags).succeeds();
    let seed = first.json()["seed"].to_string();
    let again = generate(&scratch, &format!("{flags} --seed {seed}")).succeeds();
    assert_eq!(first.says(&[&format!("seed: {seed}")]).stdout, again.stdout);
}

#[test]
fn a_saved_puzzle_reads_back_the_same() {
    let scratch = with_list();
    for name in ["out.zip", "out.ipuz", "out.puz"] {
        let flags =
            format!("--rows 6 --cols 8 --words list.txt --seed 4 --clues words --json -o {name}");
        let made = generate(&scratch, &flags).succeeds().json();
        let read = scratch.run(&["show", name, "--json"]).succeeds();
        assert_eq!(read.stderr, "");
        assert_eq!(read.json()["grid"], made["grid"], "{name}");
        assert_eq!(read.json()["clues"], made["clues"], "{name}");
    }
    scratch.run(&["render", "out.zip"]).succeeds();
    let flags = "--rows 6 --cols 8 --words list.txt --seed 4 --clues words --json -o made.pdf";
    let made = generate(&scratch, flags).succeeds().json();
    for name in ["out.pdf", "made.pdf"] {
        let page = read_pdf(&scratch.path(name)).remove(0);
        for clue in made["clues"].as_array().unwrap() {
            page.find(clue["text"].as_str().unwrap());
        }
    }
}

#[test]
fn a_series_is_different_puzzles_and_the_same_on_any_threads() {
    let scratch = with_list();
    let flags = "--rows 4 --cols 4 --words list.txt --seed 9 --count 10 --json";
    let one = generate(&scratch, &format!("{flags} --threads 1")).succeeds();
    let three = generate(&scratch, &format!("{flags} --threads 3 -o out/")).succeeds();
    assert_eq!(one.stdout, three.stdout);
    let grid = |line| serde_json::from_str::<serde_json::Value>(line).unwrap()["grid"].to_string();
    assert_eq!(
        one.stdout.lines().map(grid).collect::<HashSet<_>>().len(),
        10
    );
    let names = scratch.list("out");
    assert_eq!((names.len(), names[0].as_str()), (10, "crossword-01.ipuz"));
}

#[test]
fn a_list_that_runs_out_keeps_the_puzzles_that_it_gave() {
    let scratch = Scratch::new();
    scratch.write("list.txt", "cat\ndog\n");
    generate(
        &scratch,
        "--rows 1 --cols 3 --words list.txt --count 5 --seed 1 -o out/",
    )
    .fails(4, &["only 2 different puzzles"]);
    assert_eq!(scratch.list("out").len(), 2);
}

#[test]
fn failures_print_no_puzzle_and_have_their_own_codes() {
    let scratch = with_list();
    for (flags, code, cause) in [
        ("--rows 0 --cols 5", 2, "--rows"),
        ("--rows 5 --cols 5 --max-blocked-percent 101", 2, "0 to 100"),
        ("--rows 5 --cols 5 --theme cat", 2, "american"),
        ("--rows 5 --cols 5 --json -o -", 2, "standard output"),
        ("--rows 500 --cols 5", 1, "200 x 200"),
        ("--rows 1 --cols 1", 3, "no word"),
        ("--rows 90 --cols 90 --timeout 0.001", 4, "more time"),
        (
            "--rows 3 --cols 3 --format xd -o list.txt",
            1,
            "never overwritten",
        ),
    ] {
        let run = generate(&scratch, &format!("--words list.txt {flags}"));
        assert_eq!(run.fails(code, &[cause]).stdout, "");
    }
}
