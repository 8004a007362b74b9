//! The names of files, as people see them.

use std::path::Path;

use gridpress::Puzzle;
use gridpress::internal::has_extension;

pub const LIST_EXTENSIONS: [&str; 5] = ["csv", "tsv", "xlsx", "ods", "xls"];
pub const WORKSHEET_EXTENSION: &str = "worksheet";

/// Those of every file that the app opens.
pub fn known_extensions() -> Vec<&'static str> {
    let others = LIST_EXTENSIONS
        .into_iter()
        .chain([WORKSHEET_EXTENSION, "toml"]);
    Puzzle::extensions().chain(others).collect()
}

pub fn file_name(path: &Path) -> String {
    let name = path.file_name().unwrap_or(path.as_os_str());
    name.to_string_lossy().into_owned()
}

/// The name without a known extension. Any other dot, as in `Dec. 6`, is part of it.
pub fn stem(path: &Path) -> String {
    match has_extension(path, &known_extensions()) {
        true => file_name(&path.with_extension("")),
        false => file_name(path),
    }
}

/// A name for the file of something that has only a title.
pub fn stem_of_title(title: &str) -> String {
    const LONGEST: usize = 60;
    let safe = |c: char| if c == '/' || c.is_control() { '-' } else { c };
    let stem: String = title.chars().take(LONGEST).map(safe).collect();
    match stem.trim_matches([' ', '.']) {
        "" => "Crossword".into(),
        stem => stem.into(),
    }
}

/// The files' names in quotes, or the first few of many.
pub fn quoted(paths: &[impl AsRef<Path>]) -> String {
    const MOST_NAMED: usize = 4;
    let quote = |path: &dyn AsRef<Path>| format!("“{}”", file_name(path.as_ref()));
    let mut names: Vec<String> = paths.iter().take(MOST_NAMED).map(|p| quote(p)).collect();
    let last = match paths.len() {
        0 | 1 => return names.concat(),
        2..=MOST_NAMED => names.pop().unwrap_or_default(),
        count => format!("{} more", count - MOST_NAMED),
    };
    format!("{} and {last}", names.join(", "))
}

/// Their names, and the folder that they share.
pub fn quoted_in_folder(paths: &[impl AsRef<Path>]) -> String {
    // A folder as it was typed may be `.`, or nothing at all.
    let folder = |path: &Path| {
        std::path::absolute(path)
            .ok()?
            .parent()?
            .canonicalize()
            .ok()
    };
    match paths.first().and_then(|path| folder(path.as_ref())) {
        Some(folder) => format!("{} in {}", quoted(paths), folder.display()),
        None => quoted(paths),
    }
}
