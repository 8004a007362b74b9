//! A clue follows its word through every edit, and every edit can be undone.

use std::collections::HashMap;

use gridpress::{Clue, ClueId, Draft, Editor, Format, Puzzle, Side, Symmetry, TextField};

use crate::common::keys::{self, dice, mini};

fn clues(puzzle: &Puzzle) -> Vec<String> {
    let listed = puzzle.clue_groups().iter().flat_map(|group| {
        group
            .clues()
            .iter()
            .map(move |clue| (group.heading(), clue))
    });
    listed
        .map(|(heading, clue)| {
            format!("{}{} {}", clue.label().unwrap(), &heading[..1], clue.text())
        })
        .collect()
}

fn draft() -> Draft {
    let mut draft = Draft::from_puzzle(&mini().build().unwrap()).unwrap();
    draft.set_symmetry(Symmetry::None);
    draft
}

fn reopened(draft: &Draft) -> Draft {
    Draft::from_puzzle(
        &Puzzle::from_bytes(&draft.puzzle().to_bytes(Format::Ipuz).unwrap().0).unwrap(),
    )
    .unwrap()
}

#[test]
fn any_run_of_edits_keeps_each_clue_on_its_word_and_can_be_undone() {
    let first = Puzzle::sample();
    let written = |puzzle: &Puzzle| {
        let clues = puzzle
            .clue_ids()
            .map(|id| puzzle.clue(id).unwrap())
            .filter(|clue| !clue.text().is_empty());
        Vec::from_iter(clues.map(|clue| {
            (
                puzzle.answer(clue),
                clue.text().replace(char::is_numeric, ""),
            )
        }))
    };
    let own: HashMap<_, _> = written(&first).into_iter().collect();
    for seed in 0..12 {
        let (mut roll, mut draft) = (dice(seed), Draft::from_puzzle(&first).unwrap());
        for _ in 0..25 {
            let (row, col) = (roll(draft.puzzle().rows()), roll(draft.puzzle().cols()));
            // A letter in a block is refused, and changes nothing.
            let _ = match roll(12) {
                0..3 => draft.set_block(row, col, roll(3) > 0),
                3..7 => draft.set_letter(row, col, ["", "E", "S", "ONE"][roll(4)]),
                7 => draft.set_bar(row, col, [Side::Right, Side::Top][roll(2)], roll(3) > 0),
                8 => draft.resize(13 + roll(4), 13 + roll(4)),
                9 => draft.set_circles(&[(row, col)], true),
                _ => {
                    draft.set_symmetry(
                        [Symmetry::None, Symmetry::Rotational, Symmetry::Mirror][roll(3)],
                    );
                    draft.undo();
                    Ok(())
                }
            };
            let puzzle = draft.puzzle();
            assert!(
                written(puzzle)
                    .iter()
                    .all(|(answer, text)| own.get(answer) == Some(text)),
                "seed {seed}"
            );
            assert_eq!(
                written(puzzle).len() + puzzle.set_aside_clues().len(),
                own.len(),
                "seed {seed}"
            );
            // The builder refuses any clue that is out of place.
            puzzle.to_builder().build().unwrap();
        }
        let last = draft.to_puzzle();
        assert_eq!(
            clues(reopened(&draft).puzzle()),
            clues(&last),
            "seed {seed}"
        );
        let steps = std::iter::from_fn(|| draft.undo().then_some(())).count();
        assert!(draft.to_puzzle() == first, "seed {seed}");
        assert!(
            (0..steps).all(|_| draft.redo()) && draft.to_puzzle() == last,
            "seed {seed}"
        );
    }
}

#[test]
fn numbers_and_references_follow_a_new_entry() {
    let mut draft = draft();
    draft
        .set_text(TextField::Title, "All for 3-Across".into())
        .unwrap();
    draft.set_block(1, 1, false).unwrap();
    assert_eq!(draft.puzzle().title(), "All for 5-Across");
    assert_eq!(
        clues(draft.puzzle()),
        [
            "1A Mouser",
            "4A ",
            "5A Front of a ship",
            "1D Taxi",
            "2D ",
            "3D Pull 5-Across"
        ]
    );
}

#[test]
fn a_clue_that_was_set_aside_comes_back_with_its_word_even_from_a_file() {
    let mut draft = draft();
    draft.set_letter(0, 1, "u").unwrap();
    assert_eq!(clues(draft.puzzle())[0], "1A ");
    for mut draft in [reopened(&draft), draft] {
        draft.set_letter(0, 1, "a").unwrap();
        assert_eq!(clues(draft.puzzle()), clues(&mini().build().unwrap()));
    }
}

#[test]
fn a_locked_entry_refuses_every_change_and_is_saved() {
    let mut draft = draft();
    draft.set_locked(ClueId::new(0, 0), true).unwrap();
    let mut draft = reopened(&draft);
    for refused in [
        draft.set_letter(0, 1, "U"),
        draft.set_block(2, 1, true),
        draft.resize(3, 2),
        draft.set_bar(0, 0, Side::Right, true),
    ] {
        assert!(refused.unwrap_err().to_string().contains("is locked"));
    }
    assert!(!draft.can_undo());
}

#[test]
fn an_unfinished_draft_is_typed_and_opens_whole() {
    let mut editor = Editor::new(Draft::new(4, 4).unwrap());
    editor.type_text(".ca").unwrap();
    editor.set_text(TextField::Title, "Begun".into()).unwrap();
    editor.set_clue("Mouser".into()).unwrap();
    editor.type_text("t").unwrap();
    let opened = reopened(editor.draft()).to_puzzle();
    assert_eq!(opened.to_pattern().trim(), "#CAT\n....\n....\n...#");
    assert_eq!(
        (opened.title(), &*clues(&opened)[0]),
        ("Begun", "1A Mouser")
    );
    assert!(
        opened
            .review()
            .iter()
            .any(|remark| remark.message() == "7 missing clues")
    );
}

#[test]
fn a_variety_puzzle_takes_new_clues_and_says_that_its_grid_is_fixed() {
    let mut draft = Draft::from_puzzle(&keys::puzzle("tests/variety/inputs/spiral.ipuz")).unwrap();
    assert!(
        draft
            .set_block(0, 0, true)
            .unwrap_err()
            .to_string()
            .contains("spiral can't be edited")
    );
    draft.set_clue(ClueId::new(0, 0), "Mended".into()).unwrap();
    assert!(clues(reopened(&draft).puzzle())[0].ends_with("Mended"));
}

#[test]
fn a_builder_refuses_clues_that_contradict_its_grid() {
    let puzzle = mini().build().unwrap();
    assert!(
        puzzle
            .to_builder()
            .with_clue("Across", Clue::new("1", "Again"))
            .build()
            .is_err()
    );
    assert!(
        puzzle
            .to_builder()
            .with_square(0, 1, gridpress::Square::block())
            .build()
            .is_err()
    );
}

#[test]
fn examining_proves_each_word_and_may_be_cancelled_on_a_full_grid() {
    use gridpress::{Filler, Finding, Outlook, PuzzleBuilder, WordList};

    let words = WordList::from_words(["cat", "cab", "cow", "ten", "win"]).unwrap();
    let examine = |rows: [&str; 3], is_cancelled: bool| {
        let filler =
            Filler::new(words.clone()).with_cancel_flag(std::sync::Arc::new(is_cancelled.into()));
        let draft = PuzzleBuilder::from_rows(rows).unwrap().build().unwrap();
        let (sender, findings) = std::sync::mpsc::channel();
        filler
            .examine(&draft, &[(0, 0), (0, 1), (0, 2)], 10, |finding| {
                _ = sender.send(finding)
            })
            .unwrap();
        Vec::from_iter(findings.try_iter())
    };
    let mut listed = Vec::new();
    let mut outlooks = std::collections::BTreeMap::new();
    for finding in examine(["CA.", ".#.", "W.."], false) {
        match finding {
            Finding::Words(words) => {
                outlooks.extend(
                    words
                        .iter()
                        .map(|own| (own.word().to_owned(), own.outlook())),
                );
                listed = words;
            }
            Finding::Verdict(index, outlook) => {
                _ = outlooks.insert(listed[index].word().to_owned(), outlook)
            }
            _ => {}
        }
    }
    assert_eq!(
        (outlooks["CAT"], outlooks["CAB"]),
        (Outlook::Fills, Outlook::NoFill)
    );

    let findings = examine(["CAT", "O#E", "WIN"], true);
    assert!(findings.iter().any(|found| matches!(found, Finding::Fills)));
}

#[test]
fn a_crossing_word_that_the_list_lacks_rules_nothing_out() {
    use gridpress::{Filler, Outlook, PuzzleBuilder, WordList};

    let draft = PuzzleBuilder::from_rows(["AT", "XO"])
        .unwrap()
        .build()
        .unwrap();
    let filler = Filler::new(WordList::from_words(["at", "an", "to", "no"]).unwrap());
    let words = filler.suggest(&draft, "1A", 10).unwrap();
    assert!(words.len() == 2 && words.iter().all(|word| word.outlook() == Outlook::Fills));
    let letters = filler.fill_squares(&draft, &[(0, 0), (0, 1)]).unwrap();
    assert!(matches!(letters[..], [((0, 1), _)]), "{letters:?}");

    // CATS stands beside CAT already, so it stays.
    let draft = PuzzleBuilder::from_rows(["CO#C", "AN#A", "T##T", "S###"])
        .unwrap()
        .build()
        .unwrap();
    let list = WordList::from_words(["co", "an", "on", "cat", "cats"]).unwrap();
    let words = Filler::new(list)
        .with_distinct_roots(true)
        .suggest(&draft, "1A", 10)
        .unwrap();
    assert_eq!(
        (words[0].word(), words[0].outlook()),
        ("CO", Outlook::Fills)
    );
}

#[test]
fn the_filler_refuses_a_variety_puzzle() {
    let filler = gridpress::Filler::new(gridpress::WordList::from_words(["cat"]).unwrap());
    for name in ["codeword.ipuz", "acrostic.apz"] {
        let puzzle = keys::puzzle(&format!("tests/variety/inputs/{name}"));
        for outcome in [filler.fill(&puzzle), filler.refill(&puzzle, &["1A"], &[])] {
            assert!(
                outcome
                    .unwrap_err()
                    .to_string()
                    .contains("can't be changed")
            );
        }
    }
}

#[test]
fn a_word_that_ends_at_a_block_is_locked_from_there_and_a_letter_over_a_block_is_one_step() {
    let mut editor = Editor::new(Draft::new(4, 4).unwrap());
    editor.change(|draft| draft.set_block(0, 3, true)).unwrap();
    editor.type_text("cats").unwrap();
    assert!(editor.undo());
    assert_eq!(
        editor.puzzle().to_pattern().trim(),
        "CAT#\n....\n....\n#..."
    );
    assert_eq!(editor.cursor(), (0, 3));
    assert!(editor.toggle_lock().unwrap());
}
