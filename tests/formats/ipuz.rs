use gridpress::{Color, Side};
use serde_json::{Value, json};

use crate::inspect::*;

const SMALL: &str = "CAT/A#O/BOW";

/// A small file, with each of `changes` in place of that field.
pub fn file(changes: Value) -> String {
    let mut root = json!({
        "version": "http://ipuz.org/v2",
        "kind": ["http://ipuz.org/crossword#1"],
        "dimensions": {"width": 3, "height": 3},
        "puzzle": [[1, 0, 2], [0, "#", 0], [3, 0, 0]],
        "solution": [["C", "A", "T"], ["A", "#", "O"], ["B", "O", "W"]],
        "clues": {"Across": [[1, "Pet"], [3, "Knot"]], "Down": [[1, "Taxi"], [2, "Pull"]]},
    });
    root.as_object_mut()
        .unwrap()
        .extend(changes.as_object().unwrap().clone());
    root.to_string()
}

fn plain() -> String {
    file(json!({}))
}

fn with_first_clue(clue: Value) -> String {
    file(json!({"clues": {"Across": [clue, [3, "Knot"]], "Down": [[1, "Taxi"], [2, "Pull"]]}}))
}

fn with_first_style(style: Value) -> String {
    file(json!({"puzzle": [[{"cell": 1, "style": style}, 0, 2], [0, "#", 0], [3, 0, 0]]}))
}

#[test]
fn versions_marks_and_wrappers_change_nothing() {
    let utf16: Vec<u8> = format!("\u{feff}{}", plain())
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    for variant in [
        file(json!({"version": "http://ipuz.org/v1", "kind": "http://ipuz.org/crossword"}))
            .into_bytes(),
        file(json!({"dimensions": {"width": "3", "height": 3.0}, "title": null})).into_bytes(),
        format!("\u{feff}\r\n{}", plain()).into_bytes(),
        format!("ipuz({});\n", plain()).into_bytes(),
        utf16,
    ] {
        assert_eq!(read_clean(variant), read_clean(plain()));
    }
}

#[test]
fn empty_and_block_can_be_redefined() {
    for empty in [json!(0), json!("0"), json!(":"), json!("_")] {
        let puzzle = read_clean(file(json!({
            "empty": empty, "block": "*",
            "puzzle": [["1", empty, 2], [empty, "*", {"cell": empty}], [3, empty, empty]],
            "solution": [["#", "a", empty], [empty, "*", {"value": "O"}], ["B", "O", "W"]],
        })));
        assert_eq!(
            (grid(&puzzle), labels(&puzzle)),
            ("#A?/?#O/BOW".into(), "1.2/.../3..".into())
        );
    }
}

#[test]
fn null_is_a_void_in_the_puzzle_and_an_unknown_in_the_solution() {
    let puzzle = read_clean(file(json!({
        "puzzle": [[1, 0, 2], [0, null, 0], [3, 0, 0]],
        "solution": [["C", null, "T"], ["A", null, "O"], ["B", "O", "W"]],
    })));
    assert_eq!(grid(&puzzle), "C?T/A_O/BOW");
}

#[test]
fn a_zero_among_answers_is_a_digit() {
    let solution = json!([["0", "0", "7"], ["A", "#", "O"], ["B", "O", "W"]]);
    let puzzle = read_clean(file(json!({"empty": "_", "solution": solution})));
    assert_eq!(grid(&puzzle), "007/A#O/BOW");
    let solution = json!([["H", "2", "0"], ["A", "#", "O"], ["B", "O", "W"]]);
    assert_eq!(
        grid(&read_clean(file(json!({"solution": solution})))),
        "H20/A#O/BOW"
    );
    let solution = json!([["C", "A", "T"], ["A", "#", "0"], ["B", "O", "W"]]);
    assert_eq!(
        grid(&read_warned(file(json!({"solution": solution})), "digit")),
        "CAT/A#0/BOW"
    );
    let blank = json!([["0", "0", "0"], ["0", "#", "0"], ["0", "0", "0"]]);
    assert!(!read_clean(file(json!({"solution": blank}))).has_solution());
}

#[test]
fn blocks_may_be_in_the_solution_only() {
    let puzzle = read_clean(file(json!({
        "kind": ["http://ipuz.org/crossword/diagramless#1"],
        "puzzle": [[1, 2, 3], [4, 5, 6], [7, 8, 9]],
    })));
    assert_eq!(
        (grid(&puzzle), labels(&puzzle)),
        (SMALL.into(), "1.2/.../3..".into())
    );
    assert!(!puzzle.display_blank().to_string().contains('#'));
}

#[test]
fn numbers_in_place_of_the_solution_are_no_answers() {
    let file = file(json!({"solution": [[1, 0, 2], [0, "#", 0], [3, 0, 0]]}));
    assert_eq!(grid(&read_warned(file, "no solution")), "???/?#?/???");
}

#[test]
fn a_square_with_several_answers_shows_the_first_and_says_so() {
    let solution =
        json!([[["C", "B"], "A", {"Across": "T", "Down": "N"}], ["A", "#", "O"], ["B", "O", "W"]]);
    let puzzle = read_warned(file(json!({"solution": solution})), "several answers");
    assert_eq!(grid(&puzzle), "CA[T/N]/A#O/BOW");
}

#[test]
fn a_clue_is_a_string_a_pair_or_an_object() {
    let puzzle = read_clean(file(json!({"clues": {
        "Across": [["1", "Pair"], {"number": 3, "label": "Last", "clue": "Object"}],
        "Down": {"1": "Keyed", "2": "Too"},
        "Clues:Loose": ["String"],
    }})));
    let expected = [
        "Across 1 Pair=CAT",
        "Across Last Object=BOW",
        "Down 1 Keyed=CAB",
        "Down 2 Too=TOW",
        "Loose - String=",
    ];
    assert_eq!(clues(&puzzle), expected);
}

#[test]
fn linked_clues_fill_each_of_their_words() {
    for link in [
        json!({"number": 1, "continued": [{"direction": "Down", "number": "2"}]}),
        json!({"numbers": [1, 2]}),
        json!({"number": "1, 2"}),
    ] {
        let mut clue = link;
        (clue["clue"], clue["enumeration"]) = ("Both".into(), "3 3".into());
        let puzzle = read_clean(with_first_clue(clue));
        assert_eq!(clues(&puzzle)[0], "Across 1, 2 Both=CATTOW");
        assert_eq!(first_clue(&puzzle).enumeration(), Some("3,3"));
    }
}

#[test]
fn cells_count_from_0_or_from_1() {
    for first in [0, 1] {
        let cells = |pairs: &[[i32; 2]]| {
            json!(
                pairs
                    .iter()
                    .map(|[x, y]| [x + first, y + first])
                    .collect::<Vec<_>>()
            )
        };
        let puzzle = read_clean(file(json!({"clues": {"Around": [
            {"number": 1, "clue": "Up", "cells": cells(&[[0, 0], [1, 0]])},
        ]}})));
        assert_eq!(clues(&puzzle), ["Around 1 Up=CA"]);
    }
    read_warned(
        with_first_clue(json!({"number": 1, "cells": [[9, 9]]})),
        "not in the grid",
    );
}

#[test]
fn directions_carry_labels_and_come_in_any_order() {
    let puzzle = read_clean(file(json!({"clues": {
        "Down:Verticali": [[1, "a"], [2, "b"]], "across:Orizzontali": [[1, "c"], [3, "d"]],
    }})));
    assert_eq!(
        clues(&puzzle)[1..3],
        ["Orizzontali 3 d=BOW", "Verticali 1 a=CAB"]
    );
}

#[test]
fn directions_that_do_not_match_the_grid_get_a_warning() {
    let swapped = json!({"clues": {"Down": [[1, "a"], [3, "b"]], "Across": [[1, "c"], [2, "d"]]}});
    assert_eq!(
        clues(&read_warned(file(swapped), "other way round"))[1],
        "Down 3 b=BOW"
    );
    let puzzle = read_warned(with_first_clue(json!([9, "Lost"])), "9 Across has no word");
    assert_eq!(clues(&puzzle)[0], "Across 9 Lost=");
    read_warned(
        file(json!({"clues": {"Across": [[1, "a"], [3, "b"]], "Down": "]"}})),
        "no clue",
    );
}

#[test]
fn diagonals_follow_their_direction() {
    let puzzle = read(file(json!({
        "puzzle": [[1, 0, 2], [0, 0, 0], [3, 0, 0]],
        "solution": [["C", "A", "T"], ["A", "O", "O"], ["B", "O", "W"]],
        "clues": {"Diagonal": [[1, "a"]], "Diagonal Up": [[3, "b"]]},
    })));
    assert_eq!(clues(&puzzle), ["Diagonal 1 a=COW", "Diagonal Up 3 b=BOT"]);
}

#[test]
fn styles_are_inline_or_named() {
    let style = json!({
        "shapebg": "circle", "color": "FF8800", "colortext": "0000FF", "barred": "T",
        "mark": {"TR": "a", "BL": "7"},
    });
    let named = file(json!({
        "styles": {"mine": style},
        "puzzle": [[{"cell": 1, "style": "mine"}, 0, 2], [0, "#", 0], [3, 0, 0]],
    }));
    let puzzle = read_clean(with_first_style(style.clone()));
    assert_eq!(read_clean(named), puzzle);
    assert_eq!(
        puzzle.square(0, 0).unwrap().color(),
        Some(Color::from_rgb(0xff, 0x88, 0))
    );
    assert!(puzzle.has_bar(0, 0, Side::Top));
    assert_eq!(as_ipuz(&puzzle)["puzzle"][0][0]["style"], style);
    for shade in [
        json!({"highlight": true}),
        json!({"color": 2}),
        json!({"color": "#ccc"}),
    ] {
        assert_eq!(looks(&read_clean(with_first_style(shade))), "S../.../...");
    }
}

#[test]
fn bars_end_words_and_given_letters_print() {
    let puzzle = read(file(json!({"puzzle": [
        [1, {"cell": 0, "value": "A", "style": {"barred": "R, B"}}, 2], [0, "#", 0], [3, 0, 0],
    ]})));
    assert_eq!(
        (&*clues(&puzzle)[0], &*givens(&puzzle)),
        ("Across 1 Pet=CA", ".A./.../...")
    );
}

#[test]
fn a_picture_is_taken_from_the_file_and_never_fetched() {
    let address = format!("data:image/gif;base64,{}", gif_base64());
    let puzzle = read_clean(with_first_style(json!({"imagebg": address})));
    assert_eq!(as_ipuz(&puzzle)["styles"]["picture1"]["imagebg"], address);
    read_warned(
        with_first_style(json!({"imagebg": "https://example.invalid/a.png"})),
        "URL",
    );
    read_warned(
        with_first_style(json!({"image": "data:image/png;base64,AAAA"})),
        "picture is left out",
    );
}

#[test]
fn what_cannot_be_drawn_gets_a_warning() {
    read_warned(with_first_style(json!({"dotted": "R"})), "dotted");
    read_warned(with_first_style(json!({"shapebg": "diamond"})), "diamond");
    read_warned(with_first_style(json!("nameless")), "not defined");
    read_warned(
        with_first_clue(json!([1, "<img src=\"a.png\">"])),
        "picture in a clue",
    );
}

#[test]
fn text_is_html() {
    for (source, markup) in [
        (
            "<I>a</I><em>b</em> <strong>c</strong>",
            "<i>ab</i> <b>c</b>",
        ),
        (
            "<u>a</u><s>b</s>H<sub>2</sub>x<sup>3</sup>",
            "<u>a</u><s>b</s>H<sub>2</sub>x<sup>3</sup>",
        ),
        ("a<br>b<BR />c", "a<br>b<br>c"),
        ("&eacute;&#233;&#xe9; &amp;lt; &quot;", "ééé &amp;lt; \""),
        (
            "<font color=\"red\">kept</font> <blink>too</blink>",
            "kept too",
        ),
        (
            "<3 & a<b or c>d, R&notes",
            "&lt;3 &amp; a&lt;b or c&gt;d, R&amp;notes",
        ),
        ("<sigh>", "&lt;sigh&gt;"),
        ("</b><i>unclosed", "<i>unclosed</i>"),
    ] {
        assert_eq!(
            first_markup(&read_clean(with_first_clue(json!([1, source])))),
            markup
        );
    }
}

#[test]
fn intro_and_notes_both_print_once() {
    let notes = |intro, notes| {
        read_clean(file(json!({"intro": intro, "notes": notes})))
            .notes()
            .to_owned()
    };
    assert_eq!(
        [notes("One", "Two"), notes("One", "One")],
        ["One\n\nTwo", "One"]
    );
}

#[test]
fn dimensions_never_crop_or_pad_the_grid() {
    for side in [2, 4] {
        let file = file(json!({"dimensions": {"width": side, "height": 3}}));
        assert_eq!(grid(&read_warned(file, "dimensions")), SMALL);
    }
    let ragged = file(json!({"puzzle": [[1, 0, 2], [0, "#"], [3, 0, 0]]}));
    assert_eq!(grid(&read_warned(ragged, "row 2")), SMALL);
}

#[test]
fn a_variety_puzzle_is_read_and_another_kind_is_refused_by_name() {
    let puzzle = read_clean(file(json!({"fakeclues": true})));
    assert_eq!(clues(&puzzle)[0], "Across 1 Pet=");
    assert_refused(
        file(json!({"kind": ["http://ipuz.org/sudoku#1"]})),
        &["ipuz", "\"sudoku\""],
    );
}

#[test]
fn a_label_may_name_the_first_and_last_squares() {
    let puzzle = read(file(json!({
        "puzzle": [[1, 0, {"cell": 0, "style": {"mark": {"TR": "2"}}}], [0, "#", 0], [3, 0, 4]],
        "clues": {"Across": [["1-2", "a"]], "Down": [["2-4", "b"]]},
    })));
    assert_eq!(clues(&puzzle), ["Across 1-2 a=CAT", "Down 2-4 b=TOW"]);
}

#[test]
fn a_cut_or_damaged_file_gets_its_place() {
    let whole = plain();
    for len in 1..whole.len() {
        assert_refused(&whole[..len], &["ipuz, line 1, column", "cut short"]);
    }
    assert_refused("\nipuz({\n\"a\": oops})", &["ipuz, line 3", "not valid"]);
    assert_refused("{\"name\": \"x\"}", &["not a puzzle"]);
}
