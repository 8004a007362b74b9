//! Suggesting words for one entry.

use gridpress::{Filler, Outlook, WordList};
use serde_json::json;

use crate::checker::{bench_grid, pattern, rows};
use crate::common::{Run, Scratch};

fn suggest(grid: &str, options: &str) -> Run {
    let scratch = Scratch::new();
    scratch.write("grid.txt", grid);
    scratch.write(
        "words.txt",
        "cat;50\ncab;90\ncot;70\ncow;40\nten;60\nwin;60\n",
    );
    let line = format!("suggest grid.txt --words words.txt {options}");
    scratch.run(&line.split(' ').collect::<Vec<_>>())
}

#[test]
fn words_that_leave_a_fill_come_first_each_by_score() {
    let run = suggest("C..\n.#.\nW..\n", "--entry 1A").succeeds();
    assert_eq!(
        run.stdout,
        "1A: 4 words with these letters\n\
         COT   70  fills\nCAT   50  fills\nCAB   90  no fill\nCOW   40  no fill\n"
    );
    let run = suggest("C..\n.#.\nW..\n", "--entry 1A --json --limit 1").succeeds();
    let best = json!({"word": "COT", "score": 70, "fills": true});
    assert_eq!(
        run.json(),
        json!({"entry": "1A", "fitting": 4, "suggestions": [best]})
    );
}

#[test]
fn a_complete_entry_gets_alternatives_whose_crossings_are_words() {
    let run = suggest("CAT\nO#E\nWIN\n", "--entry 1A").succeeds();
    assert!(run.stdout.contains("2 words") && run.stdout.contains("COT   70  fills"));
    // CAB would complete 2 Down as BEN, which the list lacks.
    let run = suggest("CA.\nO#E\nWIN\n", "--entry 1A").succeeds();
    assert!(run.stdout.contains("CAB   90  no fill"), "{}", run.stdout);
}

#[test]
fn a_hopeless_or_unknown_entry_is_an_error() {
    suggest("X..", "--entry 1A").fails(3, &["grid.txt"]);
    suggest("T.T", "--entry 1A").fails(3, &["no word for 1A"]);
    suggest("...", "--entry 1D").fails(2, &["no 1-Down", "1-Across"]);
}

#[test]
fn a_proven_word_can_be_filled_around_and_threads_change_nothing() {
    let mut grid = rows(&bench_grid("w78a"));
    let filler = Filler::new(WordList::built_in()).with_seed(0);
    let [one, three] = [1, 3].map(|threads| {
        let filler = filler.clone().with_threads(threads);
        filler.suggest(&pattern(&grid), "1A", 2).unwrap()
    });
    assert_eq!(one, three);
    assert_eq!(one[0].outlook(), Outlook::Fills);
    let start = grid[0].iter().position(|&square| square != '#').unwrap();
    grid[0].splice(start..start + one[0].word().len(), one[0].word().chars());
    let filled = filler.fill(&pattern(&grid)).unwrap();
    let first = &filled.clue_groups()[0].clues()[0];
    assert_eq!(filled.answer(first).as_deref(), Some(one[0].word()));
}
