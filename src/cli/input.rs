//! What the commands read: puzzles from paths or standard input, and seeds.

use std::path::{Path, PathBuf};

use super::args::shared::{NumberingArg, SearchArgs};
use super::output::Job;
use super::report;
use crate::construct::search::settings::new_seed;
use crate::{Numbering, Puzzle, Result, files, limits};

const USUAL_STEM: &str = "crossword";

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

/// The puzzles named. With none it is the sample on disk, or nothing if only the built-in one is left.
pub(super) fn or_sample_on_disk(named: &[PathBuf]) -> Vec<PathBuf> {
    const SAMPLE: &str = "data/crossword.zip";
    if !named.is_empty() {
        named.to_vec()
    } else if Path::new(SAMPLE).exists() {
        report::note(format_args!("no puzzle was named, so using {SAMPLE}"));
        vec![SAMPLE.into()]
    } else {
        report::note("no puzzle was named, so using the sample embedded in the program");
        Vec::new()
    }
}

/// A job for each path, or for the built-in sample if there are none.
pub(super) fn jobs(paths: &[PathBuf]) -> Vec<Job<'_>> {
    if paths.is_empty() {
        let load = Box::new(|| Ok(Puzzle::sample()));
        return vec![Job {
            name: "the sample".into(),
            stem: USUAL_STEM.into(),
            load,
        }];
    }
    let job = |path| Job {
        name: name(path),
        stem: stem(path),
        load: Box::new(move || read_puzzle(path)),
    };
    paths.iter().map(PathBuf::as_path).map(job).collect()
}

/// What an input's output is named after.
pub(super) fn stem(path: &Path) -> String {
    let folder = path.is_dir().then(|| path.canonicalize().ok()).flatten();
    let stem = match &folder {
        Some(folder) => folder.file_name(),
        None => path.file_stem().filter(|_| !is_dash(path)),
    };
    stem.map_or(USUAL_STEM.into(), |stem| {
        stem.to_string_lossy().into_owned()
    })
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
        let seed = new_seed();
        report::note(format_args!("seed: {seed}"));
        seed
    })
}
