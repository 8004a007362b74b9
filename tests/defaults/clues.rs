//! Generated pages get real clues, or are fill-ins.

use gridpress::{Puzzle, WordList};

use crate::common::pages::read_pdf;
use crate::common::{Scratch, repository};
use crate::run;

/// GIFT, KIND and RAT are English words too, with other meanings.
const GERMAN: &str = "gift\ngans\nkind\nrat\nsand\ntand\ntier\nsehr\nrose\nhaus\nbaum\nkatze\nhund\nvogel\nstuhl\ntisch\n";

/// Each answer with its clue.
fn clues(scratch: &Scratch, name: &str) -> Vec<(String, String)> {
    let puzzle = Puzzle::open(scratch.path(name)).unwrap();
    let all = puzzle.clue_groups().iter().flat_map(|group| group.clues());
    Vec::from_iter(all.map(|clue| (puzzle.answer(clue).unwrap(), clue.text().into())))
}

fn is_own_clue((answer, clue): &(String, String)) -> bool {
    clue.to_uppercase().replace([' ', '-'], "") == *answer
}

#[test]
fn a_file_has_real_clues_and_the_grid_of_the_text() {
    let scratch = Scratch::new();
    scratch.write(
        "own.txt",
        "cat\ncow\nten\nwin\nwet\nhouse\nmouse\nnet\ntoe\none\n",
    );
    for options in ["--rows 10 --cols 15", "--rows 3 --cols 3 --words own.txt"] {
        let command = format!("generate {options} --seed 3");
        let text = run(&scratch, &format!("{command} --json"))
            .succeeds()
            .json();
        run(&scratch, &format!("{command} -o a.ipuz")).succeeds();
        assert_eq!(
            run(&scratch, "show a.ipuz --json").json()["grid"],
            text["grid"]
        );
        let listed = |clue: &serde_json::Value| {
            ["answer", "text"]
                .map(|key| clue[key].as_str().unwrap().to_owned())
                .into()
        };
        assert!(
            text["clues"]
                .as_array()
                .unwrap()
                .iter()
                .all(|clue| is_own_clue(&listed(clue)))
        );
        assert!(
            clues(&scratch, "a.ipuz")
                .iter()
                .all(|pair| !pair.1.is_empty() && !is_own_clue(pair))
        );
        run(&scratch, &format!("{command} --clues words -o a.ipuz")).succeeds();
        assert!(clues(&scratch, "a.ipuz").iter().all(is_own_clue));
    }
}

#[test]
fn a_fill_has_real_clues_and_leaves_blank_what_nothing_can_clue() {
    let scratch = Scratch::new();
    scratch.write("p.txt", "XQZJ#\n#####\n.....\n.#.#.\n.....\n");
    let text = run(&scratch, "fill p.txt --seed 1").succeeds();
    assert_eq!(text.stderr, "");
    run(&scratch, "fill p.txt --seed 1 -o a.ipuz")
        .succeeds()
        .says(&["left blank: XQZJ"]);
    assert_eq!(
        Puzzle::open(scratch.path("a.ipuz")).unwrap().to_pattern(),
        text.stdout.trim()
    );
    for pair in clues(&scratch, "a.ipuz") {
        assert!(
            pair.1.is_empty() == (pair.0 == "XQZJ") && !is_own_clue(&pair),
            "{pair:?}"
        );
    }
}

#[test]
fn a_list_in_another_language_gets_no_english_clues_and_its_page_is_a_fill_in() {
    let scratch = Scratch::new();
    scratch.write("de.txt", GERMAN);
    scratch.write("p.txt", "G...\n.##.\n.##.\n....\n");
    for command in ["fill p.txt", "generate --rows 4 --cols 4"] {
        let command = format!("{command} --words de.txt --seed 1");
        run(&scratch, &format!("{command} -o a.ipuz")).succeeds();
        let clues = clues(&scratch, "a.ipuz");
        assert!(clues.iter().all(|(_, clue)| clue.is_empty()), "{clues:?}");
        run(&scratch, &format!("{command} -o a.pdf"))
            .succeeds()
            .says(&["fill-in"]);
        let page = read_pdf(&scratch.path("a.pdf"))[0].text();
        assert!(
            clues.iter().all(|(answer, _)| page.contains(answer)) && !page.contains("ACROSS"),
            "{page}"
        );
    }
}

#[test]
fn the_built_in_list_has_no_form_of_an_unwelcome_word() {
    let words = WordList::built_in();
    for word in [
        "prostitutes",
        "condoms",
        "suicides",
        "murdering",
        "eskimos",
        "lapps",
        "heroin",
    ] {
        assert!(!words.contains(word), "{word}");
    }
    let excluded = std::fs::read_to_string(repository("data/words/excluded.txt")).unwrap();
    let lines = excluded.lines().filter(|line| !line.starts_with('#'));
    let present = lines
        .flat_map(str::split_whitespace)
        .filter(|word| !word.contains('*') && words.contains(word));
    assert_eq!(Vec::from_iter(present), [""; 0]);
    assert!(
        ["heroine", "heroines", "therapist", "assess"]
            .iter()
            .all(|word| words.contains(word))
    );
}
