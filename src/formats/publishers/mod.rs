//! The JSON in which publishers serve their puzzles, once it is saved to a file.

mod amuse;
mod fields;
mod guardian;
mod new_york_times;
mod xword_info;

use super::tree;
use crate::error::Result;
use crate::puzzle::Puzzle;

pub(super) type TextReader = fn(&str) -> Result<Puzzle>;

/// Each format's name, the keys that only it has together, and its reader.
const PUBLISHERS: [(&str, &[&str], TextReader); 4] = [
    ("Amuse Labs JSON", &["placedWords", "box"], |text| {
        tree::read(text, amuse::read)
    }),
    ("New York Times JSON", &["clueLists"], |text| {
        tree::read(text, new_york_times::read)
    }),
    (
        "Guardian JSON",
        &["entries", "position", "direction"],
        |text| tree::read(text, guardian::read),
    ),
    ("XWord Info JSON", &["size", "cols", "grid"], |text| {
        tree::read(text, xword_info::read)
    }),
];

/// The name and reader of the publisher whose JSON this is.
pub(super) fn reader(json: &str) -> Option<(&'static str, TextReader)> {
    let has = |key: &&str| json.contains(&format!("\"{key}\""));
    let (name, _, read) = PUBLISHERS
        .iter()
        .find(|(_, keys, _)| keys.iter().all(has))?;
    (!(has(&"puzzle") && has(&"kind"))).then_some((name, *read))
}
