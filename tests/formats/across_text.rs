use crate::inspect::*;

fn file(header: &str, rows: &str, rebus: &str) -> String {
    let rows = rows.replace('/', "\n\t");
    format!(
        "{header}\n<TITLE>\n\tSmall\n<AUTHOR>\n\t\n<COPYRIGHT>\n\t2025\n<SIZE>\n\t3x3\n<GRID>\n\t{rows}\n\
         {rebus}<ACROSS>\n\tPet\n\t<grin>\n\n<DOWN>\n\tTaxi\n\tPull\n"
    )
}

fn plain() -> String {
    file("<ACROSS PUZZLE>", "CAT/A.O/BOW", "")
}

#[test]
fn the_header_comes_in_any_version_and_case() {
    for header in [
        "<ACROSS PUZZLE>",
        "<ACROSS PUZZLE V2>",
        "<ACROSS PUZZLE v2>",
        "\u{feff}<across puzzle>",
    ] {
        let text = file(header, "cAT/A.O/BOW", "") + "<NOTEPAD>\nOne\n<DOWN>";
        let puzzle = read_clean(text.replace('\n', "\r"));
        let expected = [
            "Across 1 Pet=CAT",
            "Across 3 <grin>=BOW",
            "Down 1 Taxi=CAB",
            "Down 2 Pull=TOW",
        ];
        assert_eq!(clues(&puzzle), expected);
        assert_eq!(
            [puzzle.title(), puzzle.notes(), &looks(&puzzle)],
            ["Small", "One\n<DOWN>", ".../.../..."]
        );
    }
}

#[test]
fn under_mark_lower_case_is_circled_and_any_symbol_is_a_rebus_key() {
    let rebus = "<REBUS>\nMARK;\n#:CH:C\nz:WL:W\n";
    let puzzle = read_clean(file("<ACROSS PUZZLE V2>", "#aT/A.O/BOz", rebus));
    assert_eq!(
        (grid(&puzzle), looks(&puzzle)),
        ("[CH]AT/A#O/BO[WL]".into(), ".O./.../..O".into())
    );
}

#[test]
fn a_symbol_of_webdings_prints_as_its_letter() {
    let file = file("<ACROSS PUZZLE V2>", "1AT/A.O/BOW", "<REBUS>\n1:[89]:C\n");
    assert_eq!(grid(&read_warned(file, "Webdings")), "CAT/A#O/BOW");
}

#[test]
fn colons_make_it_diagramless() {
    let puzzle = read_clean(plain().replace("A.O", "A:O"));
    assert!(puzzle.block_count() == 1 && !puzzle.display_blank().to_string().contains('#'));
}

#[test]
fn a_wrong_size_or_count_is_a_warning() {
    read_warned(plain().replace("3x3", "4x3"), "<SIZE>");
    read_warned(
        plain().replace("\tPet\n\t<grin>\n\n", "\tPet\n"),
        "1 across clue for 2 across words",
    );
}

#[test]
fn a_cut_file_is_an_error() {
    let whole = plain();
    for len in "<ACROSS PUZZLE".len()..whole.find("Pull").unwrap() {
        assert_refused(&whole[..len], &["Across Lite text", "cut short"]);
    }
}
