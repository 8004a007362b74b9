//! A picture as a clue, and one across several squares.

use base64::Engine;
use gridpress::{CrissCross, Format, PageOptions, Puzzle, typeset};
use serde_json::json;

use crate::common::{Scratch, workbook_with_picture};
use crate::read;

const PNG: &[u8] = include_bytes!("../reference/inputs/arrow.png");

fn encoded() -> String {
    base64::engine::general_purpose::STANDARD.encode(PNG)
}

fn picture_clues(puzzle: &Puzzle) -> Vec<(&str, String)> {
    let clues = puzzle.clue_groups().iter().flat_map(|group| group.clues());
    let pictured = clues.filter(|clue| {
        clue.picture()
            .is_some_and(|picture| picture.as_bytes() == PNG)
    });
    pictured
        .map(|clue| (clue.text(), puzzle.answer(clue).unwrap()))
        .collect()
}

#[test]
fn a_picture_is_a_clue_that_prints_and_converts() {
    let clue = format!(
        "<img src=\"data:image/png;base64,{}\" alt=\"go\">",
        encoded()
    );
    let puzzle = read(
        json!({"puzzle": [[1, 0]], "solution": [["G", "O"]], "clues": {"Across": [[1, clue]]}}),
    );
    assert_eq!((puzzle.warnings(), puzzle.check()), (vec![], vec![]));
    for format in [Format::Ipuz, Format::Jpz] {
        let again = Puzzle::from_bytes(&puzzle.to_bytes(format).unwrap().0).unwrap();
        assert_eq!(picture_clues(&again), [("", "GO".into())]);
    }
    let (_, losses) = puzzle.to_bytes(Format::Puz).unwrap();
    assert_eq!(losses[0].message(), "puz can't hold pictures in clues");
    let scratch = Scratch::new();
    typeset(&puzzle, &PageOptions::new())
        .unwrap()
        .save(scratch.path("out.pdf"))
        .unwrap();
    assert!(String::from_utf8_lossy(&scratch.read("out.pdf")).contains("/Subtype /Image"));
}

#[test]
fn a_range_of_cells_or_slices_of_one_picture_span_their_squares() {
    let jpz = read(format!(
        r#"<crossword-compiler><crossword><grid width="3" height="1"><cell x="1" y="1" solution="A"/>
        <cell x="2-3" y="1" type="block"><background-picture><encoded-image>{}</encoded-image></background-picture></cell>
        </grid></crossword></crossword-compiler>"#,
        encoded()
    ));
    let slice = |x| json!({"cell": "#", "style": {"imagebg": format!("data:image/png;base64,{}", encoded()), "slice": [x, 0, x + 8, 16]}});
    for puzzle in [jpz, read(json!({"puzzle": [[0, slice(0), slice(8)]]}))] {
        assert_eq!(puzzle.warnings(), []);
        for format in [Format::Ipuz, Format::Jpz] {
            let again = Puzzle::from_bytes(&puzzle.to_bytes(format).unwrap().0).unwrap();
            assert_eq!(again.square(0, 1).unwrap().picture_span(), (1, 2));
            assert!(
                again.square(0, 1).unwrap().picture().is_some()
                    && again.square(0, 2).unwrap().picture().is_none()
            );
        }
    }
}

#[test]
fn a_list_names_pictures_in_its_own_folder_only() {
    let scratch = Scratch::new();
    scratch.write("outside.png", PNG);
    scratch.write("list/art/arrow.png", PNG);
    let list = scratch.write(
        "list/words.csv",
        "word,picture\narrow,art/arrow.png\nrow,../outside.png\nwar,gone.png\n",
    );
    let list = CrissCross::open(list).unwrap().with_seed(1);
    let warnings: String = list
        .warnings()
        .iter()
        .map(|warning| warning.to_string())
        .collect();
    assert!(
        warnings.contains("not in the list's folder") && warnings.contains("gone.png"),
        "{warnings}"
    );
    assert_eq!(
        picture_clues(&list.weave().unwrap()),
        [("", "ARROW".into())]
    );
}

#[test]
fn a_picture_in_a_workbook_s_row_is_that_word_s_clue() {
    let puzzle = CrissCross::from_bytes(&workbook_with_picture(PNG))
        .unwrap()
        .with_seed(1)
        .weave()
        .unwrap();
    assert_eq!(picture_clues(&puzzle), [("", "ARROW".into())]);
}
