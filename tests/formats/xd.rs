use gridpress::{Color, Side};

use crate::inspect::*;

const CLUES: &str = "A1. Pet ~ CAT\nA3. Knot ~ BOW\n\nD1. Taxi ~ CAB\nD2. Pull ~ TOW\n";
const SMALL: &str = "CAT/A#O/BOW";

fn headed(metadata: &str, rows: &str, clues: &str, more: &str) -> String {
    let rows = rows.replace('/', "\n");
    format!("## Metadata\n\n{metadata}\n\n## Grid\n\n{rows}\n\n## Clues\n\n{clues}\n{more}")
}

fn with_first_clue(line: &str) -> String {
    headed("", SMALL, &CLUES.replace("A1. Pet ~ CAT", line), "")
}

#[test]
fn sections_are_divided_by_blank_lines_or_headings() {
    for file in [
        format!("Title: Small\n\n\nCAT\nA#O\nBOW\n\n\n{CLUES}\n\nA note"),
        format!("Title: Small\n\n  CAT\n  A#O\n  BOW\n\n{CLUES}\nA note\n").replace('\n', "\r\n"),
        headed(
            "<!-- draft\ntitle: No\n-->\ntitle: Small\nauthor: Not set",
            SMALL,
            CLUES,
            "## Notes\nA note",
        ),
        format!(
            "## CLUES\n{CLUES}## Other\nx\n## grid\nCAT\nA#O\nBOW\n## Metadata\nTITLE: Small\nDescription: A note"
        ),
    ] {
        let puzzle = read_clean(&file);
        assert_eq!(
            [puzzle.title(), puzzle.author(), puzzle.notes()],
            ["Small", "", "A note"]
        );
        assert_eq!(
            (grid(&puzzle), clues(&puzzle).len()),
            (SMALL.into(), 4),
            "{file}"
        );
    }
}

#[test]
fn no_break_and_trailing_spaces_change_nothing() {
    let file = headed("Title: Small", SMALL, CLUES, "## Notes\nOne\nTwo\n");
    for variant in [file.replace(' ', "\u{a0}"), file.replace('\n', " \n")] {
        assert_eq!(read_clean(variant), read_clean(&file));
    }
}

#[test]
fn a_row_that_starts_with_blocks_is_no_heading() {
    let puzzle = read_clean("##GRID\n######\n\n\nA1. Lattice ~ GRID\n");
    assert_eq!(grid(&puzzle), "##GRID/######");
}

#[test]
fn clue_metadata_is_no_clue() {
    let puzzle = read_clean(with_first_clue(
        "A1. Pet ~ CAT\nA1 ^Hint: Purrs ~ CAT\nA1 ^Refs: D1",
    ));
    assert_eq!(clues(&puzzle).len(), 4);
    read_warned(with_first_clue("A1. Pet ~ CAT\nstray words"), "line 14");
}

#[test]
fn markup_uses_braces() {
    for (source, markup) in [
        (
            "{/a/} {*b*} {_c_} {-d-} {~e~} {^f^}",
            "<i>a</i> <b>b</b> <u>c</u> <s>d</s> <sub>e</sub> <sup>f</sup>",
        ),
        ("{*a{/b/}*}", "<b>a</b><i><b>b</b></i>"),
        (
            "{@ {/a/} | https://example.invalid @} {#b|#f00|#0f0#} {=c=}",
            "<i>a</i> b c",
        ),
        ("{-1, 0} and {x} <i>", "{-1, 0} and {x} &lt;i&gt;"),
        ("a {\\~\\} b{\\\\}c \\ d", "a ~ b<br>c \\ d"),
        ("3.14 ~ pi", "3.14 ~ pi"),
    ] {
        assert_eq!(
            first_markup(&read_clean(with_first_clue(&format!("A1. {source} ~ CAT")))),
            markup
        );
    }
    for picture in ["{!a.png|A cat|9|9!}", "{!A cat | src: a.png!}"] {
        let puzzle = read_warned(with_first_clue(&format!("A1. {picture} ~ CAT")), "picture");
        assert_eq!(first_markup(&puzzle), "A cat");
    }
    assert_eq!(
        first_markup(&read_clean("Title: T\n\n\nAB\n\n\nA1. one\\two ~ AB\n")),
        "one<br>two"
    );
}

#[test]
fn a_full_stop_is_a_block_or_an_unfilled_square_by_the_clues() {
    let dotted = |rows| grid(&read_clean(headed("", rows, CLUES, "")));
    assert_eq!(dotted("CAT/A.O/BOW"), SMALL);
    assert_eq!(dotted("C.T/A#O/BO?"), "C?T/A#O/BO?");
    let open = headed(
        "",
        "A./..",
        "A1. a ~ AT\nA3. b ~ NO\nD1. c ~ AN\nD2. d ~ TO\n",
        "",
    );
    assert_eq!(grid(&read_clean(open)), "A?/??");
    assert_eq!(
        grid(&read_warned(
            headed("", "AB./CDE", "", ""),
            "read as a block"
        )),
        "AB#/CDE"
    );
}

#[test]
fn rebus_rules_are_divided_by_spaces_or_commas() {
    let clues = "A1. a ~ CHAT\nA3. b ~ BOWL\nD1. c ~ CHAB\nD2. d ~ TO❷\n";
    for field in ["1=CH ❷=WL", "1=CH,❷=WL", "1=ch, ❷=WL", "1❷=(CH)(WL)"] {
        let puzzle = read_clean(headed(&format!("Rebus: {field}"), "1AT/A_O/BO❷", clues, ""));
        assert_eq!(grid(&puzzle), "[CH]AT/A_O/BO[WL]");
    }
}

#[test]
fn a_square_with_two_answers_shows_the_first() {
    let clues = CLUES.replace("~ CAT", "~ CAT ~ BAT");
    let by_rule = read_warned(
        headed("Rebus: 1=C|B", "1AT/A#O/BOW", &clues, ""),
        "several answers",
    );
    assert_eq!(
        (grid(&by_rule), first_clue(&by_rule).text()),
        (SMALL.into(), "Pet")
    );
    assert_eq!(
        grid(&read_clean(headed("", "*AT/A#O/BOW", CLUES, ""))),
        SMALL
    );
}

#[test]
fn lower_case_is_special() {
    for (field, rows, expected) in [
        ("Special: shaded", "cAT/A#O/BOW", "S../.../..."),
        ("Special: circle", "cAT/A#O/BOW", "O../.../..."),
        ("", "cat/a#o/bow", ".../.../..."),
    ] {
        assert_eq!(looks(&read_clean(headed(field, rows, CLUES, ""))), expected);
    }
}

#[test]
fn design_carries_circles_shading_and_bars() {
    let rules = "O, B { background: circle }\nS {\n background-light: #ff0000;\n background-dark: #000;\n}\nB { bar-left: true }";
    let clues = "A1. a ~ CA\nA3. b ~ BOW\nD1. c ~ CAB\nD2. d ~ TOW\n";
    for rules in [format!("<style>{rules}</style>\n"), rules.into()] {
        let puzzle = read_clean(headed(
            "",
            SMALL,
            clues,
            &format!("## Design\n\n{rules}\nO.B\n.#S\n...\n"),
        ));
        assert_eq!(looks(&puzzle), "O.O/..S/...");
        assert_eq!(
            puzzle.square(1, 2).unwrap().color(),
            Some(Color::from_rgb(255, 0, 0))
        );
        assert!(puzzle.has_bar(0, 2, Side::Left));
    }
    read_warned(
        headed(
            "",
            SMALL,
            CLUES,
            "## Design\nO { background: circle }\nO..\n",
        ),
        "not the size",
    );
}

#[test]
fn start_gives_letters() {
    let puzzle = read_clean(headed("", SMALL, CLUES, "## Start\n\nC..\n.#.\n..W\n"));
    assert_eq!(givens(&puzzle), "C../.../..W");
}

#[test]
fn other_lists_have_their_own_headings() {
    let puzzle = read_clean(headed(
        "Cluegroup: X=Extra",
        "AB/C#",
        "1. Both ~ ABAC\nX1. More ~ A\n",
        "",
    ));
    assert_eq!(clues(&puzzle), ["Clues 1 Both=ABAC", "Extra 1 More="]);
}

#[test]
fn an_answer_that_is_not_the_grids_gets_a_warning() {
    read_clean(with_first_clue("A1. Pet ~ C|AT"));
    read_warned(with_first_clue("A1. Pet ~ DOG"), "\"DOG\"");
}

#[test]
fn a_cut_file_is_never_read_in_silence() {
    let whole = format!("Title: Small\n\n\nCAT\nA#O\nBOW\n\n\n{CLUES}");
    for len in 0..whole.find("D2.").unwrap() + 3 {
        let read = gridpress::Puzzle::from_bytes(&whole.as_bytes()[..len]);
        assert!(
            read.map_or(true, |puzzle| !puzzle.warnings().is_empty()),
            "{len}"
        );
    }
    assert_refused(
        &whole[..whole.find("not").unwrap()],
        &["xd, line 10", "cut short"],
    );
    assert_refused(
        &whole[..whole.find("OW").unwrap()],
        &["xd, line 6", "1 square"],
    );
}

#[test]
fn a_tilde_without_its_spaces_divides_a_line_only_before_the_answer() {
    for (line, text) in [
        ("A1. Pet~CAT", "Pet"),
        ("A1. Pet ~CAT", "Pet"),
        ("A1. Lives ~9", "Lives ~9"),
    ] {
        assert_eq!(first_clue(&read_clean(with_first_clue(line))).text(), text);
    }
}
