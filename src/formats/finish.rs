//! What the readers share once they have a grid and clues.

use std::collections::HashMap;

use jiff::civil::Date;

use crate::choices::Numbering;
use crate::error::{Result, counted, excerpt};
use crate::puzzle::{
    Clue, Direction, Position, Puzzle, PuzzleBuilder, StyledText, Word, clean_label, unclued_words,
};

/// Builds the puzzle, and warns of what a solver would find missing.
pub(super) fn finish(mut builder: PuzzleBuilder) -> Result<Puzzle> {
    // A grid is left without numbers unless its clues have them.
    let mut directed = builder.groups.iter().filter(|g| g.direction.is_some());
    let numbered = directed.any(|group| group.clues.iter().any(|clue| clue.label.is_some()));
    builder.numbering = numbered.then_some(Numbering::Standard);
    finish_numbered(builder, numbered)
}

/// The same for a grid whose numbers are settled. With `wants_clues`, each word should have one.
pub(super) fn finish_numbered(mut builder: PuzzleBuilder, wants_clues: bool) -> Result<Puzzle> {
    spot_dummy_answers(&mut builder);
    let mut puzzle = builder.build_as_given()?;
    link_single_squares(&mut puzzle);
    if puzzle.details.diagramless && puzzle.block_count() == 0 {
        return Ok(puzzle);
    }
    let directed = puzzle.groups.iter().filter(|g| g.direction.is_some());
    let wordless = directed.flat_map(|group| {
        let clues = group.clues.iter().filter(|clue| clue.words.is_empty());
        clues.filter_map(|clue| Some(format!("{} {}", clue.label()?, group.heading)))
    });
    let wordless = summary(wordless, "clue", "no word in the grid");
    // A word that the file leaves unnumbered is meant to have no clue.
    let is_numbered = |word: &Word| wants_clues && puzzle.grid[word.squares[0]].label.is_some();
    let unclued = unclued_words(&puzzle).filter(is_numbered);
    let unclued = summary(unclued.map(|w| puzzle.grid.name(&w)), "word", "no clue");
    let doubts = wordless.into_iter().chain(unclued);
    puzzle.warnings.extend(doubts.map(crate::Warning::new));
    Ok(puzzle)
}

/// A clue whose number starts no word may be for that square alone. Where the square is part of a
/// word that runs the other way, the clue must say that it has one letter, or it is likelier a slip.
fn link_single_squares(puzzle: &mut Puzzle) {
    let grid = &puzzle.grid;
    let squares: HashMap<&str, Position> = grid
        .iter()
        .filter_map(|(at, square)| Some((square.label()?, at)))
        .collect();
    for group in &mut puzzle.groups {
        let Some(way) = group.direction else { continue };
        for clue in group.clues.iter_mut().filter(|clue| clue.words.is_empty()) {
            let Some(&at) = clue.label().and_then(|label| squares.get(label)) else {
                continue;
            };
            let has_one_letter = clue.enumeration() == Some("1") || clue.text().ends_with("(1)");
            let is_whole_run =
                grid.previous(at, way).is_none() && grid.run_from(at, way).len() == 1;
            if grid.is_alone(at) || has_one_letter && is_whole_run {
                clue.words = vec![vec![at]];
            }
        }
    }
}

fn summary(mut names: impl Iterator<Item = String>, noun: &str, lack: &str) -> Option<String> {
    let first = names.next()?;
    Some(match names.count() {
        0 => format!("the {noun} {first} has {lack}"),
        more => format!(
            "{} have {lack}, starting with {first}",
            counted(more + 1, noun)
        ),
    })
}

/// Programs that can't leave a solution out put one placeholder in every square, usually an X.
pub(super) fn spot_dummy_answers(builder: &mut PuzzleBuilder) {
    let lights = || {
        builder
            .grid
            .squares()
            .iter()
            .filter(|s| s.is_light() && s.given.is_none())
    };
    let Some(first) = lights().next().and_then(|square| square.answer.clone()) else {
        return;
    };
    let is_symbol = first.bytes().all(|byte| byte.is_ascii_punctuation());
    // A very small grid may be all of one symbol by design, and any grid all of another letter.
    let (fewest, name) = match () {
        () if first == "X" => (2, "an X".into()),
        () if is_symbol => (4, excerpt(&first)),
        () => return,
    };
    if lights().count() < fewest || lights().any(|square| square.answer() != Some(&first)) {
        return;
    }
    builder.details.dummy_answers = !is_symbol;
    for square in builder.grid.squares_mut().iter_mut().filter(|_| is_symbol) {
        square.answer = None;
    }
    builder.warn(format!(
        "there is no solution: the file has {name} in place of every answer"
    ));
}

/// Puts © before a line such as `2024 A. Setter`, for formats that leave the sign to the reader.
pub(super) fn sign_copyright(line: StyledText) -> StyledText {
    let lower = line.as_str().to_lowercase();
    if line.is_empty()
        || ["©", "(c)", "copyright"]
            .iter()
            .any(|sign| lower.contains(sign))
    {
        return line;
    }
    let mut signed = StyledText::from("© ");
    signed.append(&line);
    signed
}

/// Adds a paragraph to the notes, unless they have it already.
pub(super) fn add_note(builder: &mut PuzzleBuilder, note: &StyledText) {
    let notes = &mut builder.details.notes;
    if !notes.as_str().contains(note.as_str()) {
        notes.append(&(if notes.is_empty() { "" } else { "\n\n" }).into());
        notes.append(note);
    }
}

/// Keeps a date written as `2024-12-31` or `12/31/2024`.
pub(super) fn set_date(builder: &mut PuzzleBuilder, text: &str) {
    let text = text.trim();
    builder.details.date = (text.parse().ok()).or_else(|| Date::strptime("%m/%d/%Y", text).ok());
    if builder.details.date.is_none() && !text.is_empty() {
        builder.details.leave_out("the date");
    }
}

/// Word lengths as they print: `(5 5)` becomes `5,5`.
pub(super) fn enumeration(text: &str) -> Option<String> {
    let text = text.trim();
    let bare = text.strip_prefix('(').and_then(|t| t.strip_suffix(')'));
    let text = bare.unwrap_or(text);
    match text
        .chars()
        .all(|c| c.is_ascii_digit() || " -'.".contains(c))
        && !text.contains(" -")
    {
        true => clean_label(&text.split_whitespace().collect::<Vec<_>>().join(",")),
        false => clean_label(text),
    }
}

/// The way that a clue's first word runs, if it starts straight.
pub(super) fn direction_of(clue: &Clue) -> Option<Direction> {
    let mut squares = clue.squares();
    Direction::of_step(squares.next()?, squares.next()?)
}
