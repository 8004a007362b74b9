//! A puzzle that is read or made only when its turn comes.

use std::path::PathBuf;

use gridpress::{Decoding, PageOptions, Puzzle, Result, Warning};

use super::input::{USUAL_STEM, name, read_puzzle, stem};
use super::report;

/// One puzzle to write.
pub struct Job<'a> {
    /// What messages call it.
    pub name: String,
    /// Its file's name in a folder, without the extension.
    pub stem: String,
    /// Reads or makes it. This runs on a worker thread, only when the puzzle's turn comes.
    load: Box<dyn Fn() -> Result<Puzzle> + Sync + 'a>,
    /// The warnings that have been printed already.
    reported: Vec<Warning>,
}

impl<'a> Job<'a> {
    /// For a puzzle that is already made. Its own warnings are left to the caller.
    pub fn ready(name: &str, stem: &str, puzzle: &'a Puzzle) -> Self {
        Self {
            name: name.into(),
            stem: stem.into(),
            load: Box::new(|| Ok(puzzle.clone())),
            reported: puzzle.warnings(),
        }
    }

    /// The puzzle with the page options applied. Its warnings are printed.
    pub fn puzzle(&self, options: &PageOptions) -> Result<Puzzle> {
        let puzzle = options.applied_to(&(self.load)()?);
        let is_new = |warning: &&Warning| !self.reported.contains(warning);
        report::warnings(&self.name, puzzle.warnings().iter().filter(is_new));
        Ok(puzzle)
    }
}

/// A job for each path, or for the built-in sample if there are none.
pub fn jobs(paths: &[PathBuf], decoding: Decoding) -> Vec<Job<'_>> {
    const SAMPLE_NAME: &str = "the sample";
    if paths.is_empty() {
        let load = Box::new(|| Ok(Puzzle::sample().with_file_name(SAMPLE_NAME)));
        return vec![Job {
            name: SAMPLE_NAME.into(),
            stem: USUAL_STEM.into(),
            load,
            reported: Vec::new(),
        }];
    }
    let job = |path| Job {
        name: name(path),
        stem: stem(path),
        load: Box::new(move || read_puzzle(path, decoding)),
        reported: Vec::new(),
    };
    paths.iter().map(PathBuf::as_path).map(job).collect()
}
