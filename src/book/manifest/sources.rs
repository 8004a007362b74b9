//! Finding a book's puzzles.

use std::path::{Path, PathBuf};

use super::{Part, Source};
use crate::error::{Error, Result, excerpt, io_cause};
use crate::files::has_extension;

/// What counts as a puzzle among the files of a folder.
const EXTENSIONS: [&str; 5] = ["puz", "ipuz", "jpz", "xd", "zip"];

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
        return folder(&whole);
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
    let found = found.map_err(|error| unreadable(error.path(), error.error()))?;
    if found.is_empty() {
        let error = Error::input(format!("no file matches {shown}"));
        return Err(match source.named_at {
            Some(_) => error.with_hint("a path starts from this file's folder"),
            None => error,
        });
    }
    Ok(in_natural_order(found))
}

/// The puzzle files in a folder, or the folder itself if it holds an archive's files or no others.
fn folder(path: &Path) -> Result<Vec<PathBuf>> {
    let listed = path.read_dir().and_then(|entries| {
        let paths = entries.map(|entry| Ok(entry?.path()));
        paths.collect::<std::io::Result<Vec<PathBuf>>>()
    });
    let listed = listed.map_err(|error| unreadable(path, &error))?;
    let name = |path: &PathBuf| path.file_name().unwrap_or_default().to_ascii_lowercase();
    let is_archive = listed.iter().any(|path| name(path) == "grid.txt");
    let is_puzzle = |path: &PathBuf| {
        let is_hidden = name(path).as_encoded_bytes().starts_with(b".");
        !is_hidden && (has_extension(path, &EXTENSIONS) || path.join("grid.txt").exists())
    };
    let puzzles: Vec<PathBuf> = listed.iter().filter(|p| is_puzzle(p)).cloned().collect();
    if listed.is_empty() {
        let path = path.display();
        return Err(Error::input(format!("the folder {path} is empty")));
    }
    Ok(match is_archive || puzzles.is_empty() {
        true => vec![path.to_owned()],
        false => in_natural_order(puzzles),
    })
}

fn unreadable(path: &Path, error: &std::io::Error) -> Error {
    let (path, cause) = (path.display(), io_cause(error));
    Error::input(format!("{path} can't be read: {cause}"))
}

/// As a person would sort them: `2.puz` before `10.puz`, whatever the case.
fn in_natural_order(mut paths: Vec<PathBuf>) -> Vec<PathBuf> {
    const MOST_DIGITS: usize = 20;
    paths.sort_by_cached_key(|path| {
        let name: Vec<char> = path.to_string_lossy().to_lowercase().chars().collect();
        let padded = |run: &[char]| match String::from_iter(run) {
            digits if run[0].is_ascii_digit() => format!("{digits:0>MOST_DIGITS$}"),
            other => other,
        };
        let runs = name.chunk_by(|a, b| a.is_ascii_digit() == b.is_ascii_digit());
        (runs.map(padded).collect::<String>(), path.clone())
    });
    paths
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_in_names_sort_by_value() {
        let names = ["b10.puz", "B2.puz", "b02a.puz", "a.puz", "b1.puz"];
        assert_eq!(
            in_natural_order(names.map(PathBuf::from).into()),
            ["a.puz", "b1.puz", "B2.puz", "b02a.puz", "b10.puz"].map(PathBuf::from)
        );
    }
}
