//! A title, author and picture that the window or the flags put in place of a puzzle's own.

use gridpress::{Picture, Puzzle};

#[derive(Debug, Clone, Default, PartialEq)]
pub struct PuzzleEdits {
    pub title: Option<String>,
    pub author: Option<String>,
    pub picture: Option<Picture>,
}

impl PuzzleEdits {
    pub fn applied_to(&self, mut puzzle: Puzzle) -> Puzzle {
        if let Some(title) = &self.title {
            puzzle = puzzle.with_title(title);
        }
        if let Some(author) = &self.author {
            puzzle = puzzle.with_author(author);
        }
        if let Some(picture) = &self.picture {
            puzzle = puzzle.with_picture(picture.clone());
        }
        puzzle
    }
}
