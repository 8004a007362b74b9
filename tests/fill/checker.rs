//! Judges fills, and finds them by brute force, with none of the library's code.

use std::collections::HashSet;

use gridpress::{Puzzle, PuzzleBuilder};

pub type Rows = Vec<Vec<char>>;
type Slot = Vec<(usize, usize)>;

pub fn rows(text: &str) -> Rows {
    text.split_whitespace()
        .map(|row| row.chars().collect())
        .collect()
}

pub fn pattern(rows: &Rows) -> Puzzle {
    let builder = PuzzleBuilder::from_rows(rows.iter().map(String::from_iter));
    builder.unwrap().build().unwrap()
}

pub fn rows_of(puzzle: &Puzzle) -> Rows {
    let letter = |row, col| {
        puzzle
            .square(row, col)
            .unwrap()
            .answer()
            .map_or('#', |a| a.parse().unwrap())
    };
    let row = |row| (0..puzzle.cols()).map(|col| letter(row, col)).collect();
    (0..puzzle.rows()).map(row).collect()
}

/// One of the benchmark's patterns.
pub fn bench_grid(name: &str) -> String {
    let path = crate::common::repository(&format!("benches/grids/{name}.txt"));
    std::fs::read_to_string(path).unwrap()
}

fn slots(grid: &Rows) -> Vec<Slot> {
    let (height, width) = (grid.len(), grid[0].len());
    let across = (0..height).map(|r| (0..width).map(|c| (r, c)).collect::<Slot>());
    let down = (0..width).map(|c| (0..height).map(|r| (r, c)).collect::<Slot>());
    let runs = |line: Slot| -> Vec<Slot> {
        let runs = line.split(|&(r, c)| grid[r][c] == '#');
        runs.filter(|run| run.len() > 1).map(Vec::from).collect()
    };
    across.chain(down).flat_map(runs).collect()
}

fn spell(grid: &Rows, slot: &Slot) -> String {
    slot.iter().map(|&(r, c)| grid[r][c]).collect()
}

/// Asserts that `filled` completes `pattern` by the rules, and returns its entries.
#[track_caller]
pub fn check(pattern: &Rows, filled: &Rows, is_word: impl Fn(&str) -> bool) -> Vec<String> {
    let widths = |grid: &Rows| grid.iter().map(Vec::len).collect::<Vec<_>>();
    assert_eq!(widths(pattern), widths(filled));
    for (&before, &after) in pattern.concat().iter().zip(&filled.concat()) {
        match before {
            '.' => assert!(after.is_alphabetic(), "{after} is no letter"),
            _ => assert_eq!(before, after),
        }
    }
    let mut entries = Vec::new();
    for slot in slots(pattern) {
        let entry = spell(filled, &slot);
        assert!(
            entry == spell(pattern, &slot) || is_word(&entry),
            "{entry} is no word"
        );
        assert!(!entries.contains(&entry), "{entry} repeats");
        entries.push(entry);
    }
    entries
}

/// Whether any fill exists, by trying every word in each slot in turn.
pub fn can_fill(pattern: &Rows, words: &HashSet<String>) -> bool {
    let (given, open): (Vec<Slot>, Vec<Slot>) =
        (slots(pattern).into_iter()).partition(|slot| !spell(pattern, slot).contains('.'));
    let mut used = HashSet::new();
    given.iter().all(|slot| used.insert(spell(pattern, slot)))
        && extend(pattern, &open, words, &mut used)
}

fn extend(grid: &Rows, open: &[Slot], words: &HashSet<String>, used: &mut HashSet<String>) -> bool {
    let fits = |slot: &Slot| -> Vec<&String> {
        let agrees =
            |(letter, &(r, c)): (char, &(usize, usize))| [letter, '.'].contains(&grid[r][c]);
        (words.iter())
            .filter(|word| word.chars().count() == slot.len() && !used.contains(*word))
            .filter(|word| word.chars().zip(slot).all(agrees))
            .collect()
    };
    let Some((at, choices)) = open
        .iter()
        .map(fits)
        .enumerate()
        .min_by_key(|(_, f)| f.len())
    else {
        return true;
    };
    let rest = [&open[..at], &open[at + 1..]].concat();
    choices.into_iter().any(|word| {
        let mut grid = grid.clone();
        for (letter, &(r, c)) in word.chars().zip(&open[at]) {
            grid[r][c] = letter;
        }
        used.insert(word.clone());
        let found = extend(&grid, &rest, words, used);
        used.remove(word);
        found
    })
}
