//! The worksheet layout.

pub(super) use super::newspaper::{puzzle_pages, solution_page};
