//! Replacing entries of a draft, and the clues that result.

use gridpress::{Clue, ClueSource, ErrorKind, Filler, Format, Puzzle, PuzzleBuilder, WordList};

use crate::checker::{bench_grid, check, pattern, rows, rows_of};
use crate::common::{Run, Scratch};

fn list(words: &str) -> WordList {
    WordList::from_words(words.split(' ')).unwrap()
}

fn filler(words: &str) -> Filler {
    Filler::new(list(words)).with_seed(0)
}

fn draft() -> Puzzle {
    (PuzzleBuilder::from_rows(["CAT", "O#E", "WIN"]).unwrap())
        .with_clue("Across", Clue::new("1", "Mouser"))
        .with_clue("Across", Clue::new("3", "Victory"))
        .with_clue("Down", Clue::new("1", "Milk giver"))
        .with_clue("Down", Clue::new("2", "Decade's years"))
        .build()
        .unwrap()
}

/// Each answer and its clue, across and then down.
fn entries(puzzle: &Puzzle) -> Vec<(String, String)> {
    let clues = puzzle.clue_groups().iter().flat_map(|group| group.clues());
    clues
        .map(|clue| (puzzle.answer(clue).unwrap(), clue.text().into()))
        .collect()
}

fn answers(puzzle: &Puzzle) -> Vec<String> {
    entries(puzzle).into_iter().map(|entry| entry.0).collect()
}

#[test]
fn only_the_excluded_entry_changes_if_that_is_enough_and_it_loses_its_clue() {
    let filler = filler("cat cow ten win won cot cod den").with_excluded(list("win"));
    let puzzle = filler.refill(&draft(), &[], &[]).unwrap();
    let texts: Vec<String> = entries(&puzzle).into_iter().map(|entry| entry.1).collect();
    assert_eq!(answers(&puzzle), ["CAT", "WON", "COW", "TEN"]);
    assert_eq!(texts, ["Mouser", "Won", "Milk giver", "Decade's years"]);
    assert!(puzzle.warnings()[0].to_string().contains("3 Across"));
}

#[test]
fn the_area_widens_as_needed_but_never_into_a_kept_entry() {
    let filler = filler("cat cow ten win wax tux cub bun");
    let keeping = |keep| filler.refill(&draft(), &["3a"], keep);
    let kept = |keep| answers(&keeping(keep).unwrap());
    assert_eq!(kept(&["1-Down"]), ["CAT", "WAX", "COW", "TUX"]);
    assert_eq!(kept(&["2 down"]), ["CAT", "BUN", "CUB", "TEN"]);
    assert_eq!(
        keeping(&["1D", "2D"]).unwrap_err().kind(),
        ErrorKind::Impossible
    );
    for wrong in [&["3A"], &["3D"], &["cat"]] {
        assert_eq!(keeping(wrong).unwrap_err().kind(), ErrorKind::Usage);
    }
}

#[test]
fn an_entry_that_the_list_lacks_is_spared_if_it_can_be() {
    for seed in 0..8 {
        let filler = filler("cat ten win wax tux cub bun").with_seed(seed);
        let puzzle = filler.refill(&draft(), &["3A"], &[]).unwrap();
        assert_eq!(answers(&puzzle), ["CAT", "WAX", "COW", "TUX"]);
    }
}

#[test]
fn a_full_size_grid_keeps_most_entries_and_has_no_related_ones() {
    let (words, grid) = (WordList::built_in(), rows(&bench_grid("w78a")));
    let filler = Filler::new(words.clone())
        .with_seed(1)
        .with_clue_source(ClueSource::Bank);
    let first = filler.fill(&pattern(&grid)).unwrap();
    let second = filler.refill(&first, &["1A"], &[]).unwrap();
    assert_eq!((first.remarks(), second.remarks()), (vec![], vec![]));
    check(&grid, &rows_of(&second), |word| words.contains(word));
    let (before, after) = (entries(&first), entries(&second));
    assert!(!answers(&second).contains(&before[0].0));
    let changed = before.iter().zip(&after).filter(|(old, new)| old != new);
    assert!(changed.clone().count() <= 16, "{second}");
    assert!(changed.into_iter().all(|(old, new)| old.0 != new.0));
}

fn fill(grid: &str, options: &str) -> Run {
    let scratch = Scratch::new();
    scratch.write("grid.txt", grid);
    scratch.write("words.txt", "cat\ncow\nten\nwin\nwon\nasset\nassets\n");
    scratch.write("no.txt", "win\n");
    scratch.write("clues.txt", "won\tSeoul money\n");
    let line = format!("fill grid.txt --words words.txt {options}");
    scratch.run(&line.split_whitespace().collect::<Vec<_>>())
}

const DRAFT: &str = "CAT\nO#E\nWIN\n";

#[test]
fn an_excluded_word_gets_a_warning_unless_it_is_replaced() {
    let run = fill(DRAFT, "--exclude no.txt").succeeds();
    assert_eq!(
        run.says(&["warning:", "WIN", "3 Across", "--refill"])
            .stdout,
        DRAFT
    );
    for options in ["--exclude no.txt --refill", "--replace 3A --keep 1A,1D"] {
        assert_eq!(fill(DRAFT, options).succeeds().stdout, "CAT\nO#E\nWON\n");
    }
    let run = fill(DRAFT, "--exclude no.txt --refill --keep 3A").succeeds();
    assert_eq!(run.says(&["WIN", "stays"]).stdout, DRAFT);
    fill(DRAFT, "--replace 2A").fails(2, &["no 2-Across", "2-Down"]);
    fill(DRAFT, "--keep 1A").fails(2, &["--refill"]);
}

#[test]
fn new_clues_come_from_the_file_and_then_the_source() {
    let run = fill(
        DRAFT,
        "--replace 3A --clues bank --clue-file clues.txt -o -",
    )
    .succeeds();
    let puzzle = Puzzle::from_bytes(&run.bytes).unwrap();
    assert_eq!(entries(&puzzle)[1], ("WON".into(), "Seoul money".into()));
    assert_eq!(puzzle.remarks(), []);
}

#[test]
fn related_words_are_forbidden_on_request_and_with_the_built_in_list() {
    assert_eq!(fill("ASSET#......", "").succeeds().stdout, "ASSET#ASSETS\n");
    fill("ASSET#......", "--related-words forbid").fails(3, &["2-Across"]);
    let built_in = |options: &[&str]| {
        Scratch::new().run_with_input(&[&["fill", "-"], options].concat(), b"ZEBRA#ZEBRA.")
    };
    built_in(&[]).fails(3, &["2-Across"]);
    built_in(&["--related-words", "allow"]).succeeds();
}

#[test]
fn check_remarks_without_failing() {
    let puzzle = (PuzzleBuilder::from_rows(["CATS", "A##O", "T##N"]).unwrap())
        .with_clue("Across", Clue::new("1", "Pets"))
        .with_clue("Down", Clue::new("1", "pets"))
        .with_clue("Down", Clue::new("2", "Father of sons"));
    let scratch = Scratch::new();
    let (bytes, _) = puzzle.build().unwrap().to_bytes(Format::Ipuz).unwrap();
    scratch.write("p.ipuz", bytes);
    let json = scratch
        .run(&["check", "p.ipuz", "--json"])
        .succeeds()
        .json();
    let text = scratch.run(&["check", "p.ipuz"]).succeeds().stdout;
    let starts = [
        "related entries: \"CATS\"",
        "the clue 2 Down holds",
        "repeated clue",
    ];
    assert_eq!(json["remarks"].as_array().unwrap().len(), starts.len());
    for start in starts {
        assert!(text.contains(&format!("remark: {start}")), "{text}");
    }
}
