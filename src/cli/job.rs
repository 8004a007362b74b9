//! A puzzle that is read or made only when its turn comes.

use std::path::PathBuf;

use super::input::{USUAL_STEM, name, read_puzzle, stem};
use super::pages::PageSettings;
use super::report;
use crate::files::Decoding;
use crate::{Puzzle, Result};

/// One puzzle to write.
pub struct Job<'a> {
    /// What messages call it.
    pub name: String,
    /// Its file's name in a folder, without the extension.
    pub stem: String,
    /// Reads or makes it. This runs on a worker thread, only when the puzzle's turn comes.
    pub load: Box<dyn Fn() -> Result<Puzzle> + Sync + 'a>,
}

impl<'a> Job<'a> {
    /// For a puzzle that is already made. Its own warnings are left to the caller.
    pub fn ready(stem: impl Into<String>, puzzle: &'a Puzzle) -> Self {
        let stem = stem.into();
        let load = move || {
            Ok(Puzzle {
                warnings: Vec::new(),
                ..puzzle.clone()
            })
        };
        Self {
            name: stem.clone(),
            stem,
            load: Box::new(load),
        }
    }

    /// The puzzle with the page options applied. Its warnings are printed.
    pub fn puzzle(&self, settings: &PageSettings) -> Result<Puzzle> {
        let puzzle = settings.adjust((self.load)()?);
        report::warnings(&self.name, &puzzle.warnings());
        Ok(puzzle)
    }
}

/// A job for each path, or for the built-in sample if there are none.
pub(super) fn jobs(paths: &[PathBuf], decoding: Decoding) -> Vec<Job<'_>> {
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
        load: Box::new(move || read_puzzle(path, decoding)),
    };
    paths.iter().map(PathBuf::as_path).map(job).collect()
}
