//! A puzzle without the names of those who made it, for an editor who judges blind.

use std::borrow::Cow;

use super::PageOptions;
use crate::error::Warning;
use crate::puzzle::{Puzzle, StyledText};

impl PageOptions {
    /// The puzzle as it is to be printed, with a warning if its own words still give a name.
    pub(crate) fn anonymized<'a>(&self, puzzle: &'a Puzzle) -> (Cow<'a, Puzzle>, Option<Warning>) {
        if !self.anonymous {
            return (Cow::Borrowed(puzzle), None);
        }
        let (anonymous, is_named) = puzzle.anonymized();
        let is_new = |warning: &Warning| !puzzle.warnings.contains(warning);
        (Cow::Owned(anonymous), is_named.filter(is_new))
    }
}

impl Puzzle {
    /// The puzzle without its author, editor and copyright, for an editor who judges blind. There
    /// is a warning if its title, note or quotation still names an author.
    pub fn anonymized(&self) -> (Self, Option<Warning>) {
        let byline = self.author().to_lowercase();
        // What follows a slash or a semicolon is the editor.
        let authors = byline.split(['/', ';']).next().unwrap_or("");
        let credits = authors.trim_start_matches("by ").split(',');
        let singly = credits
            .clone()
            .flat_map(|credit| credit.split('&'))
            .flat_map(|part| part.split(" and "));
        let names = credits
            .chain(singly)
            .map(str::trim)
            .filter(|name| name.contains(' '));
        let has_name = |text: &str| names.clone().any(|name| text.to_lowercase().contains(name));
        let places = [
            ("title", self.title()),
            ("note", self.notes()),
            ("quotation or its source", self.details.quotation.as_str()),
        ];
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
