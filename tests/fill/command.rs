use gridpress::{Puzzle, WordList};

use crate::checker::{bench_grid, check, rows};
use crate::common::{Run, Scratch};

const WORDS: &str = "cat;60\ncow;60\nten;60\nwin;60\nwon;30\n";

fn fill(pattern: impl AsRef<[u8]>, options: &[&str]) -> Run {
    let scratch = Scratch::new();
    scratch.write("grid.txt", pattern);
    scratch.write("words.txt", WORDS);
    scratch.write("no.txt", "Win\n");
    scratch.write("empty.txt", "");
    scratch.run(&[&["fill", "grid.txt", "--words", "words.txt"], options].concat())
}

#[test]
fn prints_the_rows_and_the_seed_that_repeats_them() {
    let (scratch, grid) = (Scratch::new(), bench_grid("w78a"));
    let run = scratch
        .run_with_input(&["fill", "-"], grid.as_bytes())
        .succeeds();
    let words = WordList::built_in();
    check(&rows(&grid), &rows(&run.stdout), |word| {
        words.contains(word)
    });
    let seed = run.stderr.trim().strip_prefix("seed: ").unwrap();
    let again = scratch.run_with_input(&["fill", "-", "--seed", seed], grid.as_bytes());
    assert_eq!(again.succeeds().stdout, run.stdout);
}

#[test]
fn a_pattern_reads_the_same_however_it_was_saved() {
    let utf16: Vec<u8> = "\u{feff}.A.\n.#.\n..."
        .encode_utf16()
        .flat_map(u16::to_be_bytes)
        .collect();
    let forms: [&[u8]; 5] = [
        b".A.\n.#.\n...\n",
        b"\xEF\xBB\xBF.a.\r\n.#.\r\n...",
        b"\n  .A. \r  .#.\t\r  ...\r\r",
        ".A.\n.■.\n…\n".as_bytes(),
        &utf16,
    ];
    for text in forms {
        assert_eq!(fill(text, &[]).succeeds().stdout, "CAT\nO#E\nWIN\n");
    }
    assert_eq!(fill("[ca].", &[]).succeeds().stdout, "[CA]T\n");
}

#[test]
fn a_faulty_pattern_is_an_error_with_its_line() {
    fill("...\n..\n...\n", &[]).fails(1, &["grid.txt: line 2", "2 squares", "first has 3"]);
    fill("\n...\n.?.\n", &[]).fails(1, &["grid.txt: line 3, column 2", "\"?\""]);
    fill("...\n\n...\n", &[]).fails(1, &["line 2", "0 squares"]);
    fill("\n", &[]).fails(1, &["grid.txt", "no squares"]);
    fill(".".repeat(201), &[]).fails(1, &["line 1", "200 x 200"]);
    fill("..\n".repeat(201), &[]).fails(1, &["line 201", "200 x 200"]);
    fill("{\"version\": \"http://ipuz.org/v2\", ", &[]).fails(1, &["grid.txt: ipuz"]);
}

#[test]
fn honours_min_score_and_exclude() {
    assert_eq!(
        fill("W.N", &["--exclude", "no.txt"]).succeeds().stdout,
        "WON\n"
    );
    assert_eq!(
        fill("W.N", &["--exclude", "empty.txt"]).succeeds().stdout,
        "WIN\n"
    );
    fill("W.N", &["--exclude", "no.txt", "--min-score", "31"]).fails(3, &["1-Across"]);
    fill("W.N", &["--min-score", "61"]).fails(3, &["none scores 61"]);
    fill("W.N", &["--exclude", "absent.txt"]).fails(1, &["absent.txt"]);
}

#[test]
fn an_impossible_pattern_names_the_entry_at_fault() {
    fill("...#\n#..Z\n", &[]).fails(3, &["2-Down (row 1, column 2", "2 letters"]);
    fill("...#.Ж.", &[]).fails(
        3,
        &["no word of the list fits 2-Across (row 1, column 5: \".Ж.\")"],
    );
    fill("C.T#CA.", &[]).fails(3, &["would repeat"]);
    fill("DOG#DOG", &[]).fails(3, &["2-Across", "would repeat"]);
    fill("..N\n.##\nT##", &["--exclude", "no.txt"]).fails(3, &["cross it"]);
}

#[test]
fn running_out_of_time_is_not_impossibility() {
    let open = "........\n".repeat(8);
    let run = Scratch::new().run_with_input(&["fill", "-", "--timeout", "0.02"], open.as_bytes());
    assert_eq!(run.fails(4, &["time allowed", "hardest part"]).stdout, "");
}

#[test]
fn writes_and_reads_puzzle_files_and_pages() {
    let scratch = Scratch::new();
    scratch.write("grid.txt", ".A.\n.#.\n...\n");
    scratch.write("words.txt", WORDS);
    let run = |from: &str, to: &str| scratch.run(&["fill", from, "--words", "words.txt", "-o", to]);
    assert_eq!(run("grid.txt", "out.puz").succeeds().stdout, "");
    let puzzle = Puzzle::from_bytes(&run("out.puz", "-").succeeds().bytes).unwrap();
    let clue = &puzzle.clue_groups()[1].clues()[0];
    let first = Puzzle::open(scratch.path("out.puz")).unwrap();
    let given = first.clue_groups()[1].clues()[0].text().to_owned();
    assert!(!["", "Cow"].contains(&&*given));
    assert_eq!(
        (clue.text(), puzzle.answer(clue).unwrap()),
        (&*given, "COW".into())
    );
    run("grid.txt", "out.pdf").succeeds();
    let pages = crate::common::pages::read_pdf(&scratch.path("out.pdf"));
    assert!(pages.len() == 2 && pages[0].text().contains("ACROSS"));
    run("out.puz", "out.puz").fails(1, &["never overwritten"]);
    run("grid.txt", "out.doc").fails(2, &[".doc"]);
    scratch
        .run(&["fill", "-", "--words", "-"])
        .fails(2, &["only one input"]);
}

#[cfg(unix)]
#[test]
fn ctrl_c_stops_the_search_and_writes_nothing() {
    use std::io::{BufRead, BufReader};
    use std::process::{Command, Stdio};

    let scratch = Scratch::new();
    scratch.write("grid.txt", ".......\n".repeat(7));
    let mut command = scratch.command(&["fill", "grid.txt", "-o", "out.ipuz"]);
    let mut child = command.stderr(Stdio::piped()).spawn().unwrap();
    // The seed is printed as the search begins.
    let mut stderr = BufReader::new(child.stderr.take().unwrap());
    stderr.read_line(&mut String::new()).unwrap();
    let interrupt = format!("kill -INT {}", child.id());
    Command::new("sh")
        .args(["-c", &interrupt])
        .status()
        .unwrap();
    assert_eq!(child.wait().unwrap().code(), Some(130));
    assert_eq!(scratch.list(""), ["grid.txt"]);
}
