//! A puzzle without the names of those who made it, for an editor who judges blind.

use std::borrow::Cow;

use super::PageOptions;
use crate::error::Warning;
use crate::puzzle::{Puzzle, StyledText};

/// The puzzle as the options have it printed, with a warning if its own words still give a name.
pub(crate) fn anonymized<'a>(
    puzzle: &'a Puzzle,
    options: &PageOptions,
) -> (Cow<'a, Puzzle>, Option<Warning>) {
    if !options.anonymous {
        return (Cow::Borrowed(puzzle), None);
    }
    let byline = puzzle.author().to_lowercase();
    let name = byline
        .split(['/', ',', ';'])
        .next()
        .unwrap_or("")
        .trim_start_matches("by ")
        .trim();
    let has_name = |text: &str| name.contains(' ') && text.to_lowercase().contains(name);
    let places = [("title", puzzle.title()), ("note", puzzle.notes())];
    let place = places.into_iter().find(|(_, text)| has_name(text));
    let warning = place.map(|(place, _)| {
        Warning::new(format!(
            "the {place} names the author, so the puzzle is not anonymous"
        ))
    });

    let mut puzzle = puzzle.clone();
    let details = &mut puzzle.details;
    for text in [
        &mut details.author,
        &mut details.editor,
        &mut details.copyright,
    ] {
        *text = StyledText::default();
    }
    (Cow::Owned(puzzle), warning)
}
