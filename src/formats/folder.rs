//! Finding the puzzles in a folder.

use std::path::{Path, PathBuf};

use super::sniff::{self, EXTENSIONS};
use crate::error::{Error, ErrorKind, Result, Warning};
use crate::files::{self, has_extension};
use crate::limits;

/// Files with these are puzzles only if their content says so.
pub(super) const SHARED_EXTENSIONS: [&str; 5] = ["json", "html", "htm", "xml", "txt"];

/// The puzzles in a folder, or the folder itself if it holds an archive's files or no others.
pub(crate) fn puzzles_in(folder: &Path) -> Result<Vec<PathBuf>> {
    let listed = list(folder).map_err(|error| unreadable(folder, error))?;
    if listed.is_empty() {
        return Err(Error::input(format!(
            "the folder {} is empty",
            folder.display()
        )));
    }
    if is_archive(folder) {
        return Ok(vec![folder.to_owned()]);
    }
    let puzzles: Vec<PathBuf> = listed.into_iter().filter(|path| is_puzzle(path)).collect();
    Ok(match &puzzles[..] {
        [] => vec![folder.to_owned()],
        // An archive's files may be in a folder of any name, with the picture beside it.
        [only] if only.is_dir() => vec![folder.to_owned()],
        _ => in_natural_order(puzzles),
    })
}

/// A warning for each folder of puzzles inside `folder` from which none is among those `taken`.
pub fn subfolders_left_out(folder: &Path, taken: &[PathBuf]) -> Vec<Warning> {
    let is_left_out = |inner: &PathBuf| {
        let holds_puzzle =
            |path: &PathBuf| is_puzzle(path) || path.is_dir() && !name(path).starts_with('.');
        !name(inner).starts_with('.')
            && inner.is_dir()
            && !taken
                .iter()
                .any(|path| path.starts_with(inner) || inner.starts_with(path))
            && list(inner).is_ok_and(|listed| listed.iter().any(holds_puzzle))
    };
    let inner = list(folder)
        .unwrap_or_default()
        .into_iter()
        .filter(is_left_out);
    let warning = |inner: PathBuf| {
        Warning::new("the puzzles in this subfolder are left out")
            .in_file(inner.display())
            .with_hint("name it too")
    };
    in_natural_order(inner.collect())
        .into_iter()
        .map(warning)
        .collect()
}

fn list(folder: &Path) -> std::io::Result<Vec<PathBuf>> {
    folder.read_dir()?.map(|entry| Ok(entry?.path())).collect()
}

fn name(path: &Path) -> String {
    path.file_name()
        .unwrap_or_default()
        .to_string_lossy()
        .to_lowercase()
}

fn is_archive(folder: &Path) -> bool {
    let inside = |folder: &Path| list(folder).unwrap_or_default().into_iter();
    let is_grid = |path: &Path| matches!(&*name(path), "grid.txt" | "grid.txt.txt");
    inside(folder).any(|path| {
        is_grid(&path) || name(&path) == "data" && inside(&path).any(|path| is_grid(&path))
    })
}

fn is_puzzle(path: &Path) -> bool {
    let holds_puzzle = || {
        files::read_file(path, limits::FILE_BYTES).is_ok_and(|bytes| sniff::is_puzzle_text(&bytes))
    };
    match () {
        () if name(path).starts_with('.') || name(path) == "__macosx" => false,
        () if path.is_dir() => is_archive(path),
        () if has_extension(path, &SHARED_EXTENSIONS) => path.is_file() && holds_puzzle(),
        () => has_extension(path, &EXTENSIONS) || has_extension(path, &["zip"]),
    }
}

pub(crate) fn unreadable(path: &Path, error: std::io::Error) -> Error {
    Error::of_io(
        ErrorKind::Input,
        &format!("{} can't be read", path.display()),
        error,
    )
}

/// As a person would sort them: `2.puz` before `10.puz`, whatever the case.
pub(crate) fn in_natural_order(mut paths: Vec<PathBuf>) -> Vec<PathBuf> {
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
