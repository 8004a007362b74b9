//! The files in which setters write acrostics and rows gardens, and what the other formats share
//! in reading variety puzzles.

pub(super) mod apz;
mod arrows;
mod pictures;
pub(super) mod rows_garden;

pub(super) use arrows::{list_arrow_clues, unlisted};
pub(super) use pictures::{picture_tag, take_picture};

use unicode_segmentation::UnicodeSegmentation;

use super::losses::Losses;
use crate::puzzle::{Puzzle, StyledText, Variety, capitals};

/// An answer's squares: its letters and digits, in capitals.
pub(super) fn letters(answer: &str) -> Vec<String> {
    let letters = answer.graphemes(true);
    letters
        .filter(|letter| letter.starts_with(char::is_alphanumeric))
        .map(capitals)
        .collect()
}

/// `A` to `Z`, then `AA`, `BB` and so on.
fn letter_label(index: usize) -> String {
    char::from(b'A' + (index % 26) as u8)
        .to_string()
        .repeat(index / 26 + 1)
}

/// An acrostic's file gives its quotation and source as the message shown after solving.
pub(super) fn keep_quotation(mut puzzle: Puzzle, message: StyledText) -> Puzzle {
    if let Some(Variety::Acrostic(acrostic)) = Variety::of(&puzzle)
        && acrostic.is_told_by(&puzzle, message.as_str())
    {
        puzzle.details.quotation = message;
        puzzle
            .details
            .left_out
            .retain(|what| !what.contains("after solving"));
    }
    puzzle
}

/// Warns of what a puzzle lacks once it has been written and read again.
pub(super) fn add_losses(puzzle: &Puzzle, reread: &Puzzle, losses: &mut Losses) {
    let [kind, kept] = [puzzle, reread].map(|puzzle| Variety::of(puzzle).map(|kind| kind.name()));
    if let Some(name) = kind.filter(|_| kind != kept) {
        losses.add(
            &format!("this kind of puzzle ({name})"),
            "it will print as an ordinary crossword",
        );
    }
    let lost = |has: fn(&Puzzle) -> bool| has(puzzle) && !has(reread);
    let features = [
        (
            "pictures in clues",
            lost(|puzzle| puzzle.clues().any(|clue| clue.picture.is_some())),
        ),
        (
            "an acrostic's quotation and source",
            lost(|puzzle| !puzzle.details.quotation.is_empty()),
        ),
    ];
    for (name, _) in features.into_iter().filter(|&(_, is_lost)| is_lost) {
        losses.add(name, "");
    }
}
