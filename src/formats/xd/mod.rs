//! The plain text format `.xd`, in the dialects of its specification and of Puzzmo.

mod clues;
mod design;
mod grid;
mod markup;
mod read;
mod rebus;
mod sections;
mod write;
mod xwordgiver;

pub(super) use read::read;
pub(super) use sections::is_xd;
pub(super) use write::write;

/// What some programs write in a field that has no value.
const PLACEHOLDERS: [&str; 2] = ["N/A", "Not set"];
/// Ends the key of the field that says where the lines of another end.
const BREAKS: &str = "Breaks";
