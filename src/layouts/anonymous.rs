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
    let (anonymous, is_named) = puzzle.anonymized();
    (Cow::Owned(anonymous), is_named)
}

impl Puzzle {
    /// The puzzle without its author, editor and copyright, for an editor who judges blind. There
    /// is a warning if its title or note still names the author.
    pub fn anonymized(&self) -> (Self, Option<Warning>) {
        let byline = self.author().to_lowercase();
        let name = byline
            .split(['/', ',', ';'])
            .next()
            .unwrap_or("")
            .trim_start_matches("by ")
            .trim();
        let has_name = |text: &str| name.contains(' ') && text.to_lowercase().contains(name);
        let places = [("title", self.title()), ("note", self.notes())];
        let place = places.into_iter().find(|(_, text)| has_name(text));
        let warning = place.map(|(place, _)| {
            Warning::new(format!(
                "the {place} names the author, so the puzzle is not anonymous"
            ))
        });

        let mut puzzle = self.clone();
        let details = &mut puzzle.details;
        for text in [
            &mut details.author,
            &mut details.editor,
            &mut details.copyright,
        ] {
            *text = StyledText::default();
        }
        (puzzle, warning)
    }
}
