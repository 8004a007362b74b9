//! What every fuzz target does with its file.

use gridpress::{Format, Puzzle};

const FORMATS: [Format; 5] = [
    Format::Archive,
    Format::Puz,
    Format::Ipuz,
    Format::Jpz,
    Format::Xd,
];

/// Reads `file`, and if it is a puzzle, shows it, checks it and writes it in one of the formats.
///
/// # Panics
/// If what is written doesn't read back with the same size, for any reason but a limit.
pub fn exercise(file: &[u8]) {
    let Ok(puzzle) = Puzzle::from_bytes(file) else {
        return;
    };
    std::hint::black_box((puzzle.to_string(), puzzle.warnings(), puzzle.check()));
    match puzzle.to_bytes(FORMATS[file.len() % FORMATS.len()]) {
        Ok((written, _)) => {
            let again = Puzzle::from_bytes(&written).unwrap();
            assert_eq!((again.rows(), again.cols()), (puzzle.rows(), puzzle.cols()));
        }
        Err(error) => assert!(error.to_string().contains("limit"), "{error}"),
    }
}

/// Exercises `data` with `prefix` in front unless it holds `mark`, so that one reader gets every input.
pub fn exercise_marked(mark: &[u8], prefix: &[u8], data: &[u8]) {
    match data.windows(mark.len()).any(|window| window == mark) {
        true => exercise(data),
        false => exercise(&[prefix, data].concat()),
    }
}
