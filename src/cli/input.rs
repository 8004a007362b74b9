//! What the commands read: puzzles from paths or standard input, and seeds.

use std::hash::{BuildHasher, RandomState};
use std::path::Path;

use super::args::shared::{NumberingArg, SearchArgs};
use super::report;
use crate::{Numbering, Puzzle, Result, files, limits};

/// Whether a path stands for standard input or output.
pub(super) fn is_dash(path: &Path) -> bool {
    path.as_os_str() == "-"
}

/// What messages call an input.
pub(super) fn name(path: &Path) -> String {
    match is_dash(path) {
        true => "standard input".into(),
        false => path.display().to_string(),
    }
}

/// The contents of a file, or of standard input for `-`.
pub(super) fn read_bytes(path: &Path, limit: u64) -> Result<Vec<u8>> {
    match is_dash(path) {
        true => files::read_capped(std::io::stdin(), limit).map_err(|e| e.in_file(name(path))),
        false => files::read_file(path, limit),
    }
}

/// Reads a file, a folder, or standard input for `-`.
pub(super) fn read_puzzle(path: &Path) -> Result<Puzzle> {
    if !is_dash(path) {
        return Puzzle::open(path);
    }
    Puzzle::from_bytes(&read_bytes(path, limits::FILE_BYTES)?).map_err(|e| e.in_file(name(path)))
}

/// Applies `--numbering`. Under `auto` a puzzle keeps the labels that it was read with.
pub(super) fn renumbered(puzzle: Puzzle, rule: Option<NumberingArg>) -> Puzzle {
    match rule {
        None | Some(NumberingArg::Auto) => puzzle,
        Some(NumberingArg::Edge) => puzzle.with_numbering(Numbering::Edge),
        Some(NumberingArg::Standard) => puzzle.with_numbering(Numbering::Standard),
    }
}

/// The seed given, or a new one, which is printed so that the run can be repeated.
pub(super) fn seed(args: &SearchArgs) -> u64 {
    args.seed.unwrap_or_else(|| {
        // Short enough to type, and exact in any JSON reader.
        let seed = RandomState::new().hash_one(()) % 1_000_000_000;
        report::note(format_args!("seed: {seed}"));
        seed
    })
}
