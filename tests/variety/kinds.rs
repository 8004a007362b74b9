//! Telling each kind, checking it, and keeping it through `convert`.

use gridpress::{Format, Puzzle};
use serde_json::{Value, json};

use crate::{KINDS, answers, kind_of, open, read, text};

#[test]
fn each_kind_is_told_and_sound() {
    for (name, kind) in KINDS {
        assert_eq!(kind_of(text(name)).as_deref(), Some(kind));
        let puzzle = open(name);
        assert_eq!(
            (puzzle.warnings(), puzzle.check()),
            (vec![], vec![]),
            "{name}"
        );
    }
}

#[test]
fn a_conversion_keeps_the_kind_or_says_that_it_cannot() {
    for (name, kind) in KINDS {
        let puzzle = open(name);
        for format in [Format::Ipuz, Format::Jpz] {
            let (bytes, losses) = puzzle.to_bytes(format).unwrap();
            assert_eq!(
                (kind_of(&bytes).as_deref(), losses),
                (Some(kind), vec![]),
                "{format:?}"
            );
            assert_eq!(
                answers(&Puzzle::from_bytes(&bytes).unwrap()),
                answers(&puzzle)
            );
        }
        let (_, losses) = puzzle.to_bytes(Format::Puz).unwrap();
        let loss = format!("puz can't hold this kind of puzzle ({kind})");
        assert!(
            losses
                .iter()
                .any(|warning| warning.message().starts_with(&loss)),
            "{losses:?}"
        );
    }
}

#[test]
fn a_title_makes_no_crossword_a_variety_puzzle() {
    let (sample, _) = Puzzle::sample()
        .with_title("Spiral acrostic")
        .to_bytes(Format::Ipuz)
        .unwrap();
    assert_eq!(kind_of(sample), None);
    // Every square has a number, as in an acrostic or a codeword.
    let numbered = |clues: Value| {
        json!({"puzzle": [[1, 2], [3, 4]], "solution": [["A", "T"], ["T", "O"]], "clues": clues})
            .to_string()
    };
    assert_eq!(kind_of(numbered(json!({}))), None);
    assert_eq!(
        kind_of(numbered(
            json!({"Across": [[1, "a"], [3, "b"]], "Down": [[1, "c"], [2, "d"]]})
        )),
        None
    );
}

#[test]
fn a_path_that_goes_to_and_fro_is_no_spiral() {
    let snake = json!({"puzzle": [[1, 2, 3], [6, 5, 4], [7, 8, 9]], "clues": {"There": [["1-9", "a"]], "Back": [["9-1", "b"]]}});
    assert_eq!(kind_of(snake.to_string()), None);
}

#[test]
fn a_spiral_s_labels_lead_to_its_squares() {
    let answers = answers(&open("spiral.ipuz"));
    assert_eq!(
        answers[0],
        ("Work with needles and wool".into(), "KNIT".into())
    );
    assert_eq!(answers[45], ("Reek".into(), "STINK".into()));
}

#[test]
fn a_code_must_stand_for_one_letter_and_a_letter_have_one_code() {
    let puzzle = read(json!({"puzzle": [[1, 2, 1, 3]], "solution": [["A", "B", "C", "B"]]}));
    let faults: Vec<String> = puzzle
        .check()
        .iter()
        .map(|fault| fault.message().into())
        .collect();
    assert_eq!(
        faults,
        [
            "1 stands for A, but for C at row 1, column 3",
            "B has the number 2, but 3 at row 1, column 4"
        ]
    );
}
