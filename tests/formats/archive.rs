use crate::common::zip_of;
use crate::inspect::*;

fn archive(rows: &str, clues: &str) -> Vec<u8> {
    zip_of(&[
        ("grid.txt", rows.as_bytes()),
        ("clues.txt", clues.as_bytes()),
    ])
}

fn with_clues(clues: &str) -> Vec<u8> {
    archive("AB\nC#\n", clues)
}

#[test]
fn a_further_column_or_a_blank_clue_gets_a_warning_with_its_line() {
    read_warned(
        with_clues("1A\tOne\n1D\tTwo\tAC\n"),
        "clues.txt, line 2: a further column",
    );
    read_warned(
        with_clues("1A\t\n1D\tTwo\n"),
        "clues.txt, line 1: the clue has no text",
    );
}

#[test]
fn a_quoted_cell_may_run_over_several_lines() {
    let puzzle = read_clean(with_clues(
        "1A\t\"One\r\n\"\"and\"\"\nmore\"\r\n1D\tTwo\r\n",
    ));
    assert_eq!(
        clues(&puzzle),
        ["Across 1 One \"and\" more=AB", "Down 1 Two=AC"]
    );
}

#[test]
fn an_unclosed_quote_swallows_nothing() {
    let puzzle = read_clean(with_clues("1A\t\"One\n1D\tTwelve\"\n"));
    assert_eq!(clues(&puzzle), ["Across 1 \"One=AB", "Down 1 Twelve\"=AC"]);
    assert_refused(with_clues("1A\t\"One\nstray\n"), &["line 2", "not a clue"]);
}

#[test]
fn a_question_mark_is_a_square_with_no_answer() {
    assert_eq!(
        read_warned(archive("A?\n", "1A\tOne\n"), "no answer")
            .square(0, 1)
            .unwrap()
            .answer(),
        None
    );
}
