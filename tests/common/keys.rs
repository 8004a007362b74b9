//! Key sequences, which the library's solver and the web page's script must take alike.

use gridpress::{Clue, Format, Key, Puzzle, PuzzleBuilder, PuzzleFlag, Scope, Solver, Square};

/// Each row's puzzle, its keys, and the grid that they leave.
pub fn table() -> Vec<[String; 3]> {
    serde_json::from_str(include_str!("../editing/keys.json")).unwrap()
}

pub fn mini() -> PuzzleBuilder {
    let clues = [
        ("Across", "1", "Mouser"),
        ("Across", "3", "Front of a ship"),
        ("Down", "1", "Taxi"),
        ("Down", "2", "Pull 3-Across"),
    ];
    let builder = PuzzleBuilder::from_rows(["CAT", "A#O", "BOW"]).unwrap();
    clues
        .into_iter()
        .fold(builder, |builder, (list, label, text)| {
            builder.with_clue(list, Clue::new(label, text))
        })
}

pub fn puzzle(name: &str) -> Puzzle {
    let builder = match name {
        "mini" => mini(),
        "diagramless" => mini().with_flag(PuzzleFlag::Diagramless, true),
        "hebrew" => mini().with_flag(PuzzleFlag::RightToLeft, true),
        "codeword" => {
            let rows = ["TOT", "A#O", "BOW"];
            let squares = (0..9).map(|at| (at / 3, at % 3)).filter(|&at| at != (1, 1));
            squares.fold(
                PuzzleBuilder::from_rows(rows).unwrap(),
                |builder, (row, col)| {
                    let letter = &rows[row][col..=col];
                    builder.with_square(
                        row,
                        col,
                        Square::light(letter)
                            .with_label(&("TOABW".find(letter).unwrap() + 1).to_string()),
                    )
                },
            )
        }
        path => return Puzzle::open(super::repository(path)).unwrap(),
    };
    Puzzle::from_bytes(&builder.build().unwrap().to_bytes(Format::Ipuz).unwrap().0).unwrap()
}

/// Presses keys in turn, and tells `after` of each.
pub fn press(solver: &mut Solver, keys: &str, mut after: impl FnMut(&Solver)) {
    use Key::*;
    let mut is_pencil = false;
    for key in keys.split(' ') {
        let (name, argument) = key.split_once(':').unwrap_or((key, ""));
        let scope = [Scope::Letter, Scope::Word, Scope::All]
            .into_iter()
            .find(|scope| format!("{scope:?}").eq_ignore_ascii_case(argument));
        let special = [
            Left, Right, Up, Down, Turn, Next, Previous, Home, End, Backspace, Delete,
        ]
        .into_iter()
        .find(|key| format!("{key:?}") == name);
        match (name, special) {
            (_, Some(key)) => solver.press(key),
            ("undo", _) => _ = solver.undo(),
            ("redo", _) => _ = solver.redo(),
            ("clear", _) => solver.clear(),
            ("check", _) => _ = solver.check(scope.unwrap()),
            ("reveal", _) => solver.reveal(scope.unwrap()),
            ("rebus", _) => solver.enter(argument),
            ("pencil", _) => {
                is_pencil = !is_pencil;
                solver.set_pencil(is_pencil);
            }
            ("click", _) => {
                let (row, col) = argument.split_once(',').unwrap();
                solver.click(row.parse().unwrap(), col.parse().unwrap());
            }
            _ => solver.type_text(key),
        }
        after(solver);
    }
}

/// A square's letter, with `?` for pencil, `!` for wrong and `+` for revealed, and in brackets if it has the cursor.
pub fn square(solver: &Solver, row: usize, col: usize) -> String {
    let marks = solver.marks();
    let signs = [
        (marks.is_pencilled(row, col), "?"),
        (marks.is_wrong(row, col), "!"),
        (marks.is_revealed(row, col), "+"),
    ];
    let text = marks.letter(row, col).unwrap_or(".").to_owned()
        + &String::from_iter(signs.iter().filter(|sign| sign.0).map(|sign| sign.1));
    if marks.cursor() == Some((row, col)) {
        format!("[{text}]")
    } else {
        text
    }
}

/// Numbers under a bound, the same for a seed.
pub fn dice(seed: u64) -> impl FnMut(usize) -> usize {
    let mut state = seed;
    move |bound| {
        state = state
            .wrapping_mul(6364136223846793005)
            .wrapping_add(1442695040888963407);
        (state >> 33) as usize % bound
    }
}
