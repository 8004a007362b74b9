//! Small puzzles as ipuz, which can hold every feature that is drawn.

use serde_json::{Value, json};

/// A 3 x 3 puzzle with a block in the middle. `fields` replace its own.
pub fn mini(fields: Value) -> Value {
    let mut puzzle = json!({
        "version": "http://ipuz.org/v2",
        "kind": ["http://ipuz.org/crossword#1"],
        "puzzle": [[1, 0, 2], [0, "#", 0], [3, 0, 0]],
        "solution": [["C", "A", "T"], ["O", "#", "O"], ["W", "A", "Y"]],
        "clues": {
            "Across": [[1, "Mouser"], [3, "Route"]],
            "Down": [[1, "Milk giver"], [2, "Plaything"]],
        },
    });
    for (key, value) in fields.as_object().unwrap() {
        puzzle[key] = value.clone();
    }
    puzzle
}

/// The same with styles, each at a row and column counted from 0.
pub fn styled<const N: usize>(styles: [(usize, usize, Value); N]) -> Value {
    let mut puzzle = mini(json!({}));
    for (row, col, style) in styles {
        let square = &mut puzzle["puzzle"][row][col];
        *square = json!({"cell": square.take(), "style": style});
    }
    puzzle
}

/// The same with other text for its two across and two down clues.
pub fn clued([a, b, c, d]: [&str; 4]) -> Value {
    mini(json!({"clues": {"Across": [[1, a], [3, b]], "Down": [[1, c], [2, d]]}}))
}

/// The same with other answers in its eight lights, row by row, with spaces between them.
pub fn answered(answers: &str) -> Value {
    let mut squares: Vec<&str> = answers.split(' ').collect();
    squares.insert(4, "#");
    mini(json!({"solution": squares.chunks(3).collect::<Vec<_>>()}))
}

/// A 3 x 3 grid with no block, and bars on these sides of its middle square.
pub fn barred(sides: &str) -> Value {
    mini(json!({
        "puzzle": [[1, 0, 2], [0, {"cell": 0, "style": {"barred": sides}}, 0], [3, 0, 0]],
        "solution": [["C", "A", "T"], ["O", "X", "O"], ["W", "A", "Y"]],
    }))
}

/// The 3 x 3 puzzle with the middle of its top row in this colour.
pub fn shaded(color: &str) -> Value {
    styled([(0, 1, json!({"color": color}))])
}

/// A puzzle with one more field.
pub fn with(mut puzzle: Value, key: &str, value: impl Into<Value>) -> Value {
    puzzle[key] = value.into();
    puzzle
}

/// An arrow that points right, on a transparent ground, as a `data:` address.
pub fn arrow() -> String {
    use base64::Engine;
    let png = include_bytes!("inputs/arrow.png");
    let encoded = base64::engine::general_purpose::STANDARD.encode(png);
    format!("data:image/png;base64,{encoded}")
}
