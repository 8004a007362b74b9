//! Finding an arrowword's words, and setting its clues in their blocks.

use gridpress::{Layout, PageOptions, typeset};
use serde_json::{Value, json};

use crate::{answers, open, printed, read};

/// Two bent arrows from the corner, and a straight one from each other block.
fn file(clues: Value) -> Value {
    json!({
        "kind": ["http://ipuz.org/crossword/arrowword#1"],
        "clueplacement": "blocks",
        "puzzle": [["#", 0, "#"], [0, 0, 0], ["#", 0, 0]],
        "solution": [["#", "T", "#"], ["B", "O", "A"], ["#", "O", "N"]],
        "clues": clues,
    })
}

fn listed(first: usize, corner: &str) -> Value {
    let clue = |text: &str, col: usize, row: usize| json!({"clue": text, "location": [col + first, row + first]});
    file(
        json!({"Clues": [clue(corner, 0, 0), clue("Snake", 0, 0), clue("Article", 2, 0), clue("Lit", 0, 2)]}),
    )
}

fn wanted() -> Vec<(String, String)> {
    let pairs = [
        ("Snake", "BOA"),
        ("Lit", "ON"),
        ("Also", "TOO"),
        ("Article", "AN"),
    ];
    pairs
        .map(|(clue, answer)| (clue.into(), answer.into()))
        .into()
}

#[test]
fn the_grid_tells_which_word_a_clue_has_from_either_origin() {
    for first in [0, 1] {
        let puzzle = read(listed(first, "Also"));
        assert_eq!((answers(&puzzle), puzzle.warnings()), (wanted(), vec![]));
    }
}

#[test]
fn a_direction_or_an_answer_outranks_the_order_in_a_block() {
    let clue = |text: &str, at: [usize; 2], answer: &str| json!({"clue": text, "location": at, "answer": answer});
    let [a, b, c, d] = [
        clue("Snake", [0, 0], "BOA"),
        clue("Lit", [0, 2], "ON"),
        clue("Also", [0, 0], "TOO"),
        clue("Article", [2, 0], "AN"),
    ];
    assert_eq!(
        answers(&read(file(json!({"Clues": [a, b, c, d]})))),
        wanted()
    );
    let directed = file(json!({"Across": [a, b], "Down": [c, d]})).to_string();
    assert_eq!(answers(&read(directed.replace("answer", "x:y"))), wanted());
}

#[test]
fn a_jpz_has_its_clues_in_cells() {
    let puzzle = read(
        r#"<crossword-compiler><crossword><grid width="3" height="2">
        <cell x="1" y="1" type="clue"><clue word="1">Lit</clue></cell><cell x="2-3" y="1" type="block"/>
        <cell x="1" y="2" solution="O"><arrow from="top" to="right"/></cell><cell x="2" y="2" solution="N"/>
        <cell x="3" y="2" type="block"/></grid><word id="1" x="1-2" y="2"/></crossword></crossword-compiler>"#,
    );
    let clue = &puzzle.clue_groups()[0].clues()[0];
    assert_eq!((clue.block(), puzzle.warnings()), (Some((0, 0)), vec![]));
}

#[test]
fn each_clue_is_inside_its_block_and_there_are_no_numbers() {
    let puzzle = open("arrowword.ipuz");
    let document = typeset(&puzzle, &PageOptions::new()).unwrap();
    assert_eq!(document.warnings(), []);
    for id in puzzle.clue_ids() {
        let (x, y, width, height) = document.clue_bounds(0, id).unwrap();
        assert_eq!(
            document.square_at(0, x + width / 2.0, y + height / 2.0),
            puzzle.clue(id).unwrap().block()
        );
    }
    let small = read(listed(0, "Also"));
    assert!(
        !printed(&small, &PageOptions::new())[0]
            .text()
            .contains(char::is_numeric)
    );
    let newspaper = printed(&small, &PageOptions::new().with_layout(Layout::Newspaper));
    assert!(newspaper[0].text().contains("ACROSS"));
}

#[test]
fn a_long_word_is_hyphenated_and_a_long_clue_is_listed_whole() {
    let page = &printed(
        &read(listed(0, "INTERNATIONALIZATION")),
        &PageOptions::new(),
    )[0];
    assert!(
        page.text().contains('-')
            && page
                .text()
                .replace(['-', ' ', '\n'], "")
                .contains("INTERNA")
    );

    let puzzle = read(listed(0, &format!("{}finis", "wordy ".repeat(80))));
    let document = typeset(&puzzle, &PageOptions::new()).unwrap();
    assert!(
        document.warnings()[0]
            .message()
            .contains("1 clue too long for a block at 5 pt")
    );
    let (_, y, _, height) = document.square_bounds(0, 2, 2).unwrap();
    let page = &printed(&puzzle, &PageOptions::new())[0];
    assert_eq!(page.text().matches("wordy").count(), 80);
    assert!(page.find("finis").top > y + height && page.find("Snake").bottom < y);
}
