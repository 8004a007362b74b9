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
    /// The puzzle without its author, editor, publisher and copyright, for an editor who judges
    /// blind. There is a warning if any other text of it still names an author.
    pub fn anonymized(&self) -> (Self, Option<Warning>) {
        let warning = self.place_naming_author().map(|place| {
            Warning::new(format!(
                "{place} names the author, so the puzzle is not anonymous"
            ))
        });
        let mut puzzle = self.clone();
        let details = &mut puzzle.details;
        for text in [
            &mut details.author,
            &mut details.editor,
            &mut details.publisher,
            &mut details.copyright,
        ] {
            *text = StyledText::default();
        }
        // Any of these may hold a name.
        details.other_fields = Default::default();
        details.set_aside.clear();
        (puzzle, warning)
    }

    fn place_naming_author(&self) -> Option<&'static str> {
        let names = author_names(self.author());
        let groups = || self.groups.iter().chain(self.hidden_clue_groups());
        let around = [
            ("the title", self.title()),
            ("the note", self.notes()),
            (
                "the quotation or its source",
                self.details.quotation.as_str(),
            ),
        ];
        let headings = groups().map(|group| ("a heading", group.heading()));
        let holds = |text: &str, name: &String| spaced_words(text).contains(name);
        let mut around = around.into_iter().chain(headings);
        let named = around.find(|(_, text)| names.iter().any(|name| holds(text, name)));
        // A pen name of one word is often an ordinary word too, which a clue may well use.
        let full_names = || names.iter().filter(|name| name.trim().contains(' '));
        let mut in_clues = groups().flat_map(|group| &group.clues).flat_map(|clue| {
            [&clue.text, &clue.explanation]
                .into_iter()
                .chain(&clue.hints)
        });
        let is_in_clue = in_clues.any(|text| full_names().any(|name| holds(text.as_str(), name)));
        named
            .map(|(place, _)| place)
            .or(is_in_clue.then_some("a clue"))
    }
}

/// Each author of a byline, as [`spaced_words`].
fn author_names(byline: &str) -> Vec<String> {
    // What follows a slash or a semicolon is the editor.
    let authors = byline.split(['/', ';']).next().unwrap_or("");
    let credits = authors
        .split(',')
        .map(|credit| spaced_words(&credit.replace('&', " and ")));
    let names = credits.flat_map(|credit| {
        let credit = credit
            .rsplit_once(" by ")
            .map_or(&*credit, |(_, names)| names);
        Vec::from_iter(credit.split(" and ").map(spaced_words))
    });
    names
        .filter(|name| name.trim().chars().count() > 2)
        .collect()
}

/// The words in lower case with a space on each side, so that one text can be found in another.
fn spaced_words(text: &str) -> String {
    let lower = text.to_lowercase();
    let words = lower
        .split(|c: char| !c.is_alphanumeric())
        .filter(|word| !word.is_empty());
    words.fold(" ".into(), |all, word| all + word + " ")
}
