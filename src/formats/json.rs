//! The object that `--json` prints for a puzzle.

use serde_json::{Value, json};

use crate::puzzle::{Puzzle, Square, SquareKind, Variety};

/// The fields that every command prints. With `blank`, every answer is left unknown.
pub fn summary_json(puzzle: &Puzzle, blank: bool) -> Value {
    let square = |square: &Square| match square.kind {
        SquareKind::Void => Value::Null,
        SquareKind::Block => "#".into(),
        SquareKind::Light => square.answer().filter(|_| !blank).unwrap_or("").into(),
    };
    let grid: Vec<Value> = (puzzle.grid.squares().chunks(puzzle.cols()))
        .map(|row| row.iter().map(square).collect())
        .collect();
    let clues: Vec<Value> = (puzzle.groups.iter())
        .flat_map(|group| group.clues.iter().map(move |clue| (group, clue)))
        .map(|(group, clue)| {
            let mut fields = json!({
                "group": group.heading,
                "label": clue.label().unwrap_or(""),
                "text": clue.text(),
                "answer": puzzle.answer(clue).filter(|_| !blank).unwrap_or_default(),
            });
            if let Some(enumeration) = clue.enumeration() {
                fields["enumeration"] = enumeration.into();
            }
            if let Some((row, col)) = clue.block {
                fields["block"] = json!([row, col]);
            }
            fields
        })
        .collect();
    let mut summary = json!({ "title": puzzle.title(),
        "author": puzzle.author(),
        "copyright": puzzle.copyright(),
        "notes": puzzle.notes(),
        "rows": puzzle.rows(),
        "cols": puzzle.cols(),
        "words": puzzle.word_count(),
        "blocks": puzzle.block_count(),
        "blocked_percent": (puzzle.blocked_percent() * 10.0).round() / 10.0,
        "grid": grid,
        "clues": clues, });
    if let Some(kind) = Variety::of(puzzle) {
        summary["variety"] = kind.name().into();
        if let Variety::Codeword(codeword) = kind {
            let rows = puzzle.grid.squares().chunks(puzzle.cols());
            let number =
                |square: &Square| square.label().and_then(|label| label.parse::<u32>().ok());
            summary["codes"] = rows
                .map(|row| row.iter().map(number).collect::<Value>())
                .collect();
            let given = codeword
                .key
                .into_iter()
                .zip(1_u32..)
                .filter_map(|(code, number)| Some((number.to_string(), code.given?)));
            summary["given"] = given.collect();
        }
    }
    summary
}
