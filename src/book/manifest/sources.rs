//! Finding a book's puzzles.

use std::path::PathBuf;

use super::{Part, Source};
use crate::error::{Error, Result, excerpt};
use crate::formats::folder::{in_natural_order, puzzles_in, unreadable};

/// The paths of each part's puzzles, and an error for each source that gave none.
pub(super) fn find(parts: &[Part]) -> (Vec<Vec<PathBuf>>, Vec<Error>) {
    let mut errors = Vec::new();
    let mut paths_of = |source: &Source| {
        expand(source).unwrap_or_else(|error| {
            errors.push(match &source.named_at {
                Some((file, line)) => error.at_line(*line).in_file(file),
                None => error,
            });
            Vec::new()
        })
    };
    let paths = parts
        .iter()
        .map(|part| part.sources.iter().flat_map(&mut paths_of).collect())
        .collect();
    (paths, errors)
}

fn expand(source: &Source) -> Result<Vec<PathBuf>> {
    let whole = source.base.join(&source.path);
    let pattern = source.path.to_string_lossy();
    if whole.is_dir() {
        return puzzles_in(&whole);
    }
    if whole.exists() || !pattern.contains(['*', '?', '[']) {
        return Ok(vec![whole]);
    }
    let base = PathBuf::from(glob::Pattern::escape(&source.base.to_string_lossy()));
    let options = glob::MatchOptions {
        require_literal_leading_dot: true,
        ..glob::MatchOptions::new()
    };
    let shown = excerpt(&pattern);
    let found = glob::glob_with(&base.join(&*pattern).to_string_lossy(), options)
        .map_err(|error| Error::input(format!("{shown} is not a pattern: {}", error.msg)))?;
    let found: std::result::Result<Vec<_>, _> = found.collect();
    let found = found.map_err(|error| unreadable(&PathBuf::from(error.path()), error.into()))?;
    if found.is_empty() {
        let error = Error::input(format!("no file matches {shown}"));
        return Err(match source.named_at {
            Some(_) => error.with_hint("a path starts from this file's folder"),
            None => error,
        });
    }
    Ok(in_natural_order(found))
}
