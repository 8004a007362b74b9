//! Making a puzzle of words whose places are known.

use super::given::{GivenLetters, give};
use super::place::{LetterId, Placement, Spot};
use super::script;
use crate::choices::Numbering;
use crate::construct::fill_in;
use crate::construct::search::settings::Deadline;
use crate::error::{Result, counted};
use crate::lists::{Vocabulary, VocabularyEntry};
use crate::puzzle::{
    Clue, Direction, Grid, Phrases, Position, Puzzle, PuzzleBuilder, Square, number,
};

pub(super) fn puzzle(
    list: &Vocabulary,
    words: &[Vec<LetterId>],
    placement: &Placement,
    language: Option<&str>,
    given: GivenLetters,
    deadline: &Deadline,
) -> Result<Puzzle> {
    let entries = &list.entries;
    let squares: Vec<Vec<Position>> = (placement.spots.iter().zip(words))
        .map(|(&spot, word)| squares(spot, word.len()))
        .collect();
    let mut grid = Grid::new(placement.rows, placement.cols)?;
    grid.squares_mut().fill(Square::block());
    for (entry, squares) in entries.iter().zip(&squares) {
        for (letter, &at) in entry.answer.letters.iter().zip(squares) {
            grid[at] = Square::light(letter);
        }
    }
    let is_fill_in = entries.iter().all(|entry| !entry.has_clue());
    let mut builder = match is_fill_in {
        true => {
            let spellings = entries.iter().map(|entry| entry.answer.spelling.clone());
            fill_in::builder(grid, spellings.zip(squares.clone()).collect(), deadline)
        }
        false => with_clues(grid, entries, &placement.spots),
    };
    give(given, &squares, &mut builder);

    let answers = entries.iter().map(|entry| &*entry.answer.spelling);
    let shown = match is_fill_in {
        true => script::language(answers.clone()),
        false => script::language(entries.iter().map(|entry| &*entry.clue)),
    };
    let language = language.or(shown);
    let phrases = language
        .and_then(Phrases::for_tag)
        .unwrap_or(Phrases::ENGLISH);
    builder.details.language = language.map(str::to_owned);
    builder.details.right_to_left = script::is_right_to_left(answers);
    builder.details.is_worksheet = true;
    if !placement.unconnected.is_empty() {
        let names: Vec<&str> = placement
            .unconnected
            .iter()
            .map(|&word| &*entries[word].answer.spelling)
            .collect();
        builder.warn(format!(
            "the grid is in {} pieces, because {} could not be joined to the largest: {}",
            placement.pieces,
            counted(names.len(), "word"),
            names.join(", ")
        ));
    }
    let title = if list.title.trim().is_empty() {
        phrases.crossword
    } else {
        &list.title
    };
    builder.with_title(title).with_notes(&list.notes).build()
}

fn squares(spot: Spot, length: usize) -> Vec<Position> {
    let position = |(row, col): (i32, i32)| (row as usize, col as usize);
    (0..length as i32)
        .map(|steps| position(spot.along(steps)))
        .collect()
}

fn with_clues(mut grid: Grid, entries: &[VocabularyEntry], spots: &[Spot]) -> PuzzleBuilder {
    number(&mut grid, &[], Numbering::Standard);
    let mut builder = PuzzleBuilder::from_grid(grid);
    let mut placed: Vec<(&Spot, &VocabularyEntry)> = spots.iter().zip(entries).collect();
    placed.sort_by_key(|(spot, _)| (spot.direction == Direction::Down, spot.row, spot.col));
    for (spot, entry) in placed {
        let label = builder.grid[(spot.row as usize, spot.col as usize)].label();
        let clue = Clue::new(label.unwrap_or(""), &entry.clue)
            .with_enumeration(entry.answer.enumeration.as_deref().unwrap_or(""));
        let clue = Clue {
            picture: entry.picture.clone(),
            ..clue
        };
        builder = builder.with_clue(spot.direction.name(), clue);
    }
    builder
}
