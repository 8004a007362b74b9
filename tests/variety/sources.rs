//! The setters' own formats: `.apz`, `.rg` and `.rgz`.

use gridpress::Puzzle;

use crate::common::zip_of;
use crate::{answers, open, read, text};

fn error(text: &str) -> String {
    Puzzle::from_bytes(text.as_bytes()).unwrap_err().to_string()
}

#[test]
fn an_acrostic_s_key_leads_to_its_answers_and_can_be_left_out() {
    let (file, wanted) = (text("acrostic.apz"), answers(&open("acrostic.apz")));
    assert_eq!(wanted[0], ("More than enough".into(), "AMPLY".into()));
    assert_eq!(answers(&read(file.replace("gridkey", "unknown"))), wanted);
    assert_eq!(answers(&read(file.replace('\n', "\r\n"))), wanted);
}

#[test]
fn an_acrostic_that_does_not_add_up_says_where() {
    let file = text("acrostic.apz");
    assert!(error(&file.replace("Small bites\n", "")).contains("9 clues for 10 answers"));
    assert!(error(&file.replace("<gridkey>\n", "<gridkey>\n900 ")).contains("900"));
    assert!(error(&file[..file.len() - 40]).contains("cut short"));
    let warning = read(file.replace("AMPLY", "APPLY")).warnings()[0].to_string();
    assert!(
        warning.contains("answer A") && warning.contains("AMPLY"),
        "{warning}"
    );
}

#[test]
fn a_bloom_is_found_by_its_letters_whatever_its_place_in_the_list() {
    let puzzle = open("garden.rg");
    let found = answers(&puzzle);
    assert_eq!(
        found[2],
        ("\"Hot and bothered\"".into(), "FLUSTERED".into())
    );
    assert_eq!(found[4], ("Saints' bones, say".into(), "RELICS".into()));
    assert_eq!(
        puzzle.clue_groups()[1].clues()[0].squares().min(),
        Some((0, 6))
    );
    let zipped = zip_of(&[("garden.rg", text("garden.rg").as_bytes())]);
    assert_eq!(answers(&Puzzle::from_bytes(&zipped).unwrap()), found);
}

#[test]
fn a_row_has_one_clue_for_all_its_answers() {
    let two = text("garden.rg").replace(
        "answer: LAVENDERS",
        "answer: LA VEN\n  - clue: Note: it runs\n      on\n    answer: DE-RS",
    );
    assert_eq!(
        answers(&read(two))[1].0,
        "Purple shrubs of Provence (2 wds.) / Note: it runs on (hyph.)"
    );
}

#[test]
fn a_garden_that_does_not_add_up_says_where() {
    let file = text("garden.rg");
    assert!(error(&file.replace("DETAIL", "DETAILS")).contains("row D has 7 letters, but needs 6"));
    assert!(
        error(&file.replace("DETAIL", "DET\n    AIL")).contains("neither a clue nor an answer")
    );
    let warning = read(file.replace("NESTED", "NESTLE")).warnings()[0].to_string();
    assert!(warning.contains("no dark bloom spells"), "{warning}");
}

#[test]
fn stars_inside_a_word_stay_and_a_folding_mark_goes() {
    for (typed, printed) in [
        ("M*A*S*H or *Taxi*", "M*A*S*H or Taxi"),
        (">\n      Skip\n      about", "Skip about"),
    ] {
        let garden = read(text("garden.rg").replace("Gambol", typed));
        assert_eq!(answers(&garden)[0].0, printed);
    }
}
