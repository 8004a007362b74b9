//! The menu, driven from a pipe.

use crate::common::cups::Cups;
use crate::common::pages::read_pdf;
use crate::common::{Run, Scratch};

fn menu(scratch: &Scratch, input: &[u8]) -> Run {
    scratch
        .run_with_input(&["interactive", "--seed", "1"], input)
        .succeeds()
}

fn summaries(run: &Run) -> Vec<&str> {
    let lines = run
        .stdout
        .lines()
        .filter(|line| line.ends_with("% blocked"));
    lines.filter_map(|line| line.split(',').next()).collect()
}

#[test]
fn two_numbers_build_a_puzzle_until_the_user_leaves() {
    for ending in ["0 0\n3 3\n", "q\n3 3\n", " Q \r\n3 3\n", ""] {
        let run = menu(
            &Scratch::new(),
            format!("3 5\r\n\t4  2\n{ending}").as_bytes(),
        );
        assert_eq!(
            summaries(&run),
            ["3 lines by 5 columns", "4 lines by 2 columns"]
        );
    }
}

#[test]
fn anything_else_is_explained_and_the_menu_returns() {
    let input =
        b"hello\n5\n0 5\n-3 4\n1 2 3\n\n1 1\n999 9\n\xff\x1b[2J\ns\np\nw gone.txt\nw -\n3 3";
    let run = menu(&Scratch::new(), input);
    assert_eq!(run.stderr.matches("error: ").count(), 13, "{}", run.stderr);
    assert_eq!(run.stdout.matches("Gridpress menu").count(), 15);
    assert_eq!(summaries(&run), ["3 lines by 3 columns"]);
    assert!(!run.stderr.contains('\x1b'));
    run.says(&["above zero", "two numbers", "no puzzle yet", "gone.txt"]);
}

#[test]
fn it_loads_a_list_and_saves_the_last_puzzle() {
    let scratch = Scratch::new();
    scratch.write("my list.xd", "hello\n");
    let run = menu(
        &scratch,
        b"w 'my list.xd'\n1 5\n1 1\ns a.zip\ns\ns\ns my list.xd\n",
    );
    run.says(&["1 word", "saved a.zip", "never overwritten"]);
    assert_eq!(
        scratch.list(""),
        ["a.zip", "crossword-2.pdf", "crossword.pdf", "my list.xd"]
    );
    let saved = scratch.run(&["show", "a.zip", "--json"]).json();
    assert_eq!(saved["clues"][0]["answer"], "HELLO");
}

#[test]
fn it_hands_the_last_puzzle_to_the_printer() {
    let (scratch, cups) = (Scratch::new(), Cups::start());
    let mut command = scratch.command(&["interactive"]);
    Run::of(cups.serve(&mut command), b"3 3\np Main\n").says(&["Main-1"]);
    assert_eq!(read_pdf(&cups.spooled(1)).len(), 2);
}
