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
    with_across_clues("Mouser", "Victory")
}

fn with_across_clues(first: &str, third: &str) -> Puzzle {
    (PuzzleBuilder::from_rows(["CAT", "O#E", "WIN"]).unwrap())
        .with_clue("Across", Clue::new("1", first))
        .with_clue("Across", Clue::new("3", third))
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
fn unlisted_entries_are_given_up_only_near_the_one_replaced() {
    let grid = rows(&bench_grid("w78a"));
    let filler = Filler::new(WordList::built_in()).with_seed(1);
    let first = filler.fill(&pattern(&grid)).unwrap();
    let before = answers(&first);
    let unlisted = WordList::from_words(&before).unwrap();
    let filler = Filler::new(WordList::built_in().without(&unlisted)).with_seed(1);
    let after = answers(&filler.refill(&first, &["1A"], &[]).unwrap());
    let changed = before.iter().zip(&after).filter(|(old, new)| old != new);
    assert!((2..=20).contains(&changed.count()), "{after:?}");
}

#[test]
fn a_rebus_square_and_a_repeat_elsewhere_are_left_alone() {
    let refilled = |grid: &str, words: &str| {
        let scratch = Scratch::new();
        scratch.write("grid.txt", grid);
        scratch.write("words.txt", words);
        scratch.run(&[
            "fill",
            "grid.txt",
            "--replace",
            "1A",
            "--words",
            "words.txt",
        ])
    };
    let run = refilled("CAT#THE#THE\n", "dog,the,sun");
    assert!(run.succeeds().stdout.ends_with("#THE#THE\n"));
    let rebus = "[STAR]T\nE#\n";
    let run = refilled(rebus, "start,stare,stars,at,ae");
    assert_eq!(run.succeeds().stdout, "[STAR]S\nE#\n");
    refilled(rebus, "start,stare,at,ae").fails(3, &["1-Across"]);
}

#[test]
fn linked_clues_go_together_whichever_part_changes() {
    let filler = filler("cat cot cow ten win won");
    let draft = with_across_clues("Victory for a mouser", "See 1");
    for (entry, expected) in [("1A", ["Cot", "Win"]), ("3A", ["Cat", "Won"])] {
        let entries = entries(&filler.refill(&draft, &[entry], &[]).unwrap());
        assert_eq!([&entries[0].1, &entries[1].1], expected);
        assert_eq!(entries[2].1, "Milk giver");
    }
}

#[test]
fn a_clue_that_may_have_gone_wrong_gets_a_warning() {
    let warnings = |draft: &Puzzle| {
        let puzzle = filler("cat cow ten won").refill(draft, &["3A"], &[]);
        let all = puzzle.unwrap().warnings().into_iter();
        all.map(|w| w.to_string()).collect::<Vec<_>>().join("\n")
    };
    let referring = with_across_clues("Mouser, after a 3-Across", "Victory");
    assert!(warnings(&referring).contains("changed entry is named: 1 Across"));
    let unnumbered = draft().to_builder();
    let unnumbered = unnumbered.with_clue("Across", Clue::new("", "Triumph"));
    assert!(warnings(&unnumbered.build().unwrap()).contains("may have changed: unnumbered"));
    let bent = Clue::new("1", "Turning").with_word([(1, 0), (2, 0), (2, 1)]);
    let bent = draft().to_builder().with_clue("Bends", bent);
    assert!(warnings(&bent.build().unwrap()).contains("not a run across or down: 1 Bends"));
}

#[test]
fn a_word_that_is_its_own_clue_gets_a_real_one_from_the_bank() {
    let filler = filler("cat cow ten win").with_clue_source(ClueSource::Bank);
    let entries = entries(&filler.fill(&with_across_clues("Cat", "Victory")).unwrap());
    assert!(!entries[0].1.to_uppercase().contains("CAT"), "{entries:?}");
    assert_eq!(entries[1].1, "Victory");
}

#[test]
fn a_lone_phrase_in_a_list_to_exclude_is_not_taken_for_separate_words() {
    let scratch = Scratch::new();
    scratch.write("grid.txt", "WAITINLINE#WAIT\n");
    scratch.write("no.txt", "wait in line\n");
    let run = scratch.run(&["fill", "grid.txt", "--exclude", "no.txt", "--refill"]);
    let row = run.succeeds().stdout;
    assert!(
        !row.contains("WAITINLINE") && row.ends_with("#WAIT\n"),
        "{row}"
    );
}

#[test]
fn a_full_size_grid_keeps_most_entries_and_has_no_related_ones() {
    let (words, grid) = (WordList::built_in(), rows(&bench_grid("w78a")));
    let filler = Filler::new(words.clone())
        .with_seed(1)
        .with_clue_source(ClueSource::Bank);
    let first = filler.fill(&pattern(&grid)).unwrap();
    // An entry that crosses a long one may have no other word.
    let refilled = |(index, clue): (usize, &gridpress::Clue)| {
        Some((
            index,
            filler
                .refill(&first, &[&format!("{}A", clue.label()?)], &[])
                .ok()?,
        ))
    };
    let (index, second) = first.clue_groups()[0]
        .clues()
        .iter()
        .enumerate()
        .find_map(refilled)
        .unwrap();
    assert_eq!((first.remarks(), second.remarks()), (vec![], vec![]));
    check(&grid, &rows_of(&second), |word| words.contains(word));
    let (before, after) = (entries(&first), entries(&second));
    assert!(!answers(&second).contains(&before[index].0));
    let changed = before.iter().zip(&after).filter(|(old, new)| old != new);
    assert!(changed.clone().count() <= 16, "{second}");
    assert!(
        changed
            .into_iter()
            .all(|(old, new)| old.0 != new.0 && old.0.len() < 9)
    );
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
    (fill(DRAFT, "--exclude no.txt -o out.ipuz").succeeds()).says(&["warning:", "WIN"]);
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
    let allowed = built_in(&["--related-words", "allow"]).succeeds();
    assert_eq!(allowed.stdout, "ZEBRA#ZEBRAS\n");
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

#[test]
fn a_long_entry_is_kept_unless_it_is_named_and_a_later_list_s_score_wins() {
    let scratch = Scratch::new();
    scratch.write("grid.txt", "TRACKRECORD\nO##########\nP##########\n");
    scratch.write(
        "first.txt",
        "trackrecord;50\nblackboards;50\ntop;50\nbop;10\n",
    );
    scratch.write("later.txt", "bop;50\n");
    let refill = |more: &[&str]| {
        scratch.run(
            &[
                &[
                    "fill",
                    "grid.txt",
                    "--words=first.txt",
                    "--words=later.txt",
                    "--min-score=40",
                    "--replace=1D",
                ],
                more,
            ]
            .concat(),
        )
    };
    refill(&[]).fails(3, &["TRACKRECORD", "in the way"]);
    assert!(
        refill(&["--replace=1A"])
            .succeeds()
            .stdout
            .starts_with("BLACKBOARDS\nO")
    );
}

#[test]
fn entries_that_share_a_word_are_remarked_on() {
    let puzzle = gridpress::PuzzleBuilder::from_rows(["GOTIT#HITIT#ATIT"])
        .unwrap()
        .build()
        .unwrap();
    let remarks = Vec::from_iter(puzzle.remarks().iter().map(ToString::to_string)).concat();
    assert!(
        ["GOT", "HIT", "IT"]
            .iter()
            .all(|word| remarks.contains(word)),
        "{remarks}"
    );
}
