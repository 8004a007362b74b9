//! What the command adds to American and British grids: clues, enumerations and themes.

use crate::command::generate;
use crate::common::Scratch;

fn clues(run: &crate::common::Run) -> Vec<serde_json::Value> {
    run.json()["clues"].as_array().unwrap().clone()
}

#[test]
fn an_american_puzzle_is_clued() {
    let run = generate(
        &Scratch::new(),
        "--rows 7 --cols 7 --style american --seed 1 --json",
    )
    .succeeds();
    assert_eq!(run.stderr, "");
    assert_eq!(run.json()["words"], clues(&run).len());
    for clue in clues(&run) {
        let (text, answer) = (
            clue["text"].as_str().unwrap(),
            clue["answer"].as_str().unwrap(),
        );
        assert!(
            !text.is_empty() && !text.to_uppercase().contains(answer),
            "{clue}"
        );
        assert!(clue["enumeration"].is_null());
    }
}

#[test]
fn british_clues_have_enumerations_and_an_unknown_theme_entry_is_left_blank() {
    let scratch = Scratch::new();
    scratch.write("clues.txt", "topdog\tBoss\n");
    let flags = "generate --rows=9 --cols=9 --style=british --seed=1 --json --clue-file=clues.txt";
    let args: Vec<&str> = flags
        .split(' ')
        .chain(["--theme", "top dog, Ze-nora"])
        .collect();
    let run = scratch
        .run(&args)
        .succeeds()
        .says(&["warning:", "ZENORA", "--clue-file"]);
    let mut theme_entries = 0;
    for clue in clues(&run) {
        let (text, answer) = (
            clue["text"].as_str().unwrap(),
            clue["answer"].as_str().unwrap(),
        );
        let enumeration = clue["enumeration"].as_str().unwrap();
        let lengths = enumeration
            .split([',', '-'])
            .map(|length| length.parse::<usize>().unwrap());
        assert_eq!(lengths.sum::<usize>(), answer.len());
        match answer {
            "TOPDOG" => assert_eq!((text, enumeration), ("Boss", "3,3")),
            "ZENORA" => assert_eq!((text, enumeration), ("", "2-4")),
            _ => continue,
        }
        theme_entries += 1;
    }
    assert_eq!(theme_entries, 2);
}
