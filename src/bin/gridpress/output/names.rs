//! Names for output files.

use std::collections::{HashMap, HashSet};
use std::path::Path;

pub fn is_folder(path: &Path) -> bool {
    path.to_string_lossy().ends_with(std::path::is_separator) || path.is_dir()
}

/// The highest `N` of the files in a folder that are named `stem-N`, or 0.
pub(super) fn highest_number(folder: &Path, stem: &str) -> usize {
    let number = |entry: std::fs::DirEntry| {
        let name = entry.file_name().into_string().ok()?;
        let rest = name.strip_prefix(stem)?.strip_prefix('-')?;
        rest.split(['.', '-', '_']).next()?.parse::<u32>().ok()
    };
    let entries = folder.join(".").read_dir().into_iter().flatten().flatten();
    entries.filter_map(number).max().unwrap_or(0) as usize
}

/// The same stems, with `_2`, `_3` and so on added wherever two files would share a name.
///
/// If `pages_are_numbered`, `a` may write `a-1`, so a stem `a-1` beside it clashes too.
pub(super) fn distinct<'a>(
    stems: impl Iterator<Item = &'a str> + Clone,
    pages_are_numbered: bool,
) -> Vec<String> {
    // Some file systems take names that differ only in case for the same.
    let given: HashSet<String> = stems.clone().map(str::to_lowercase).collect();
    let is_page_of_another = |stem: &str| {
        let base = stem
            .rsplit_once('-')
            .filter(|(_, page)| page.parse::<usize>().is_ok());
        pages_are_numbered && base.is_some_and(|(base, _)| given.contains(base))
    };
    let mut last_suffix: HashMap<String, usize> = HashMap::new();
    let rename = |stem: &str| {
        let key = stem.to_lowercase();
        let is_free = !last_suffix.contains_key(&key) && !is_page_of_another(&key);
        let suffix = last_suffix.entry(key.clone()).or_insert(1);
        if is_free {
            return stem.to_owned();
        }
        *suffix += 1;
        while given.contains(&format!("{key}_{suffix}")) {
            *suffix += 1;
        }
        format!("{stem}_{suffix}")
    };
    stems.map(rename).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn clashing_stems_get_a_suffix_that_no_other_has() {
        let stems = ["a", "A", "a_2", "b", "a", "b-1"];
        assert_eq!(
            distinct(stems.into_iter(), false),
            ["a", "A_3", "a_2", "b", "a_4", "b-1"]
        );
        assert_eq!(distinct(stems.into_iter(), true)[5], "b-1_2");
    }
}
