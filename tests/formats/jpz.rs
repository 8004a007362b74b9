use gridpress::Side;

use crate::common::zip_of;
use crate::inspect::*;

pub const FILE: &str = r#"<?xml version="1.0" encoding="UTF-8"?>
<crossword-compiler xmlns="http://crossword.info/xml/crossword-compiler">
<rectangular-puzzle xmlns="http://crossword.info/xml/rectangular-puzzle">
<metadata><title>Small</title></metadata>
<crossword><grid width="3" height="2">
<cell x="1" y="1" solution="K" number="1"/><cell x="2" y="1" solution="I" number="2"/>
<cell x="3" y="1" solution="D"/>
<cell x="1" y="2" type="block"/><cell x="2" y="2" solution="S"/><cell x="3" y="2" type="block"/>
</grid>
<word id="1" x="1-3" y="1"/><word id="2" x="2" y="1-2"/>
<clues><title><b>Across</b></title><clue word="1" number="1">Goat</clue></clues>
<clues><title><b>Down</b></title><clue word="2" number="2">Exists</clue></clues>
</crossword></rectangular-puzzle></crossword-compiler>
"#;

const LAST_LETTER: &str = r#"<cell x="3" y="1" solution="D"/>"#;
const FIRST_WORD: &str = r#"<word id="1" x="1-3" y="1"/>"#;

#[track_caller]
fn changed(changes: &[(&str, &str)]) -> String {
    changes.iter().fold(FILE.to_owned(), |file, (old, new)| {
        assert!(file.contains(old), "no {old:?} to change");
        file.replace(old, new)
    })
}

fn with_doctype(declarations: &str, clue: &str) -> String {
    changed(&[
        ("?>", &format!("?><!DOCTYPE x [{declarations}]>")),
        ("Goat", clue),
    ])
}

#[test]
fn zipping_roots_and_namespaces_change_nothing() {
    let root = |name: &str| {
        changed(&[
            ("<crossword-compiler ", &format!("<{name} ")),
            ("</crossword-compiler>", &format!("</{name}>")),
        ])
    };
    let expected = read_clean(FILE);
    assert_eq!(clues(&expected), ["Across 1 Goat=KID", "Down 2 Exists=IS"]);
    for variant in [
        zip_of(&[("any name", FILE.as_bytes()), ("__MACOSX/._any name", b"x")]),
        zip_of(&[("a.xml", FILE.as_bytes()), ("readme.txt", b"x")]),
        root("crossword-compiler-applet").into(),
        root("puzzle").into(),
        changed(&[("xmlns=", "lang=")]).into(),
        changed(&[("http://crossword.info/xml/", "urn:wrong:")]).into(),
        changed(&[("<cell ", "<cc:cell "), ("\"1\"", "'1'")]).into(),
        format!("\u{feff}\n{}junk", FILE.replace('\n', "\r\n")).into(),
    ] {
        assert_eq!(read_clean(variant), expected);
    }
}

#[test]
fn the_declared_encoding_is_used() {
    let text = changed(&[("UTF-8", "windows-1251"), ("Small", "Мал")]);
    assert_eq!(
        read_clean(encoding_rs::WINDOWS_1251.encode(&text).0).title(),
        "Мал"
    );
}

#[test]
fn clues_mix_text_markup_and_undeclared_entities() {
    for (source, markup) in [
        (
            "a&nbsp;&eacute; & &amp; 1 < 2",
            "a\u{a0}é &amp; &amp; 1 &lt; 2",
        ),
        (
            "<span>See </span><i>Emma</i><span> now</span>",
            "See <i>Emma</i> now",
        ),
        (
            "\n  <span>See </span>\n  <i>Emma</i>\n  and\n  more\n",
            "See <i>Emma</i> and more",
        ),
        ("a<br>b<br/>c", "a<br>b<br>c"),
        ("&lt;i&gt;text&lt;/i&gt;", "&lt;i&gt;text&lt;/i&gt;"),
        (
            "<![CDATA[<b>bold</b>]]> <![CDATA[x<y>]]>",
            "<b>bold</b> x&lt;y&gt;",
        ),
    ] {
        assert_eq!(
            first_markup(&read_clean(changed(&[("Goat", source)]))),
            markup
        );
    }
}

#[test]
fn only_plain_entities_are_expanded() {
    let plain = read_clean(with_doctype("<!ENTITY pet 'Go&#97;t'>", "&pet;"));
    assert_eq!(first_clue(&plain).text(), "Goat");
    let scratch = crate::common::Scratch::new();
    let path = scratch.write("other.txt", "elsewhere");
    let external = with_doctype(
        &format!("<!ENTITY e SYSTEM 'file://{}'>", path.display()),
        "a&e;",
    );
    assert_eq!(
        first_clue(&read_warned(external, "external entity")).text(),
        "a"
    );
    assert_refused(
        with_doctype("<!ENTITY a 'aa'><!ENTITY b '&a;&a;'>", "&b;"),
        &["jpz", "entit", "limit"],
    );
    let large = format!("<!ENTITY a '{}'>", "a".repeat(100_000));
    assert_refused(with_doctype(&large, &"&a;".repeat(1000)), &["limit"]);
}

#[test]
fn the_enumeration_is_in_format() {
    let puzzle = read_clean(changed(&[(
        "number=\"1\">Goat",
        "number=\"1\" format=\"1,2\">Goat",
    )]));
    assert!(puzzle.to_string().contains("1. Goat (1,2)"));
}

#[test]
fn the_title_may_be_in_the_applet_settings_and_instructions_are_notes() {
    let puzzle = read_clean(changed(&[
        (
            "<title>Small</title></metadata>",
            "<title/></metadata><instructions>One\n  Two</instructions>",
        ),
        (
            "<rectangular-puzzle ",
            "<applet-settings><title>Other</title></applet-settings><rectangular-puzzle ",
        ),
    ]));
    assert_eq!((puzzle.title(), puzzle.notes()), ("Other", "One\nTwo"));
}

#[test]
fn words_are_ranges_or_lists_in_any_order() {
    for (word, answer) in [
        (r#"<word id="1" x="3-1" y="1"/>"#, "DIK"),
        (
            r#"<word id="1"><cells x="1" y="1"/><cells x="2" y="1"/><cells x="3" y="1"/></word>"#,
            "KID",
        ),
        (
            r#"<word id="1" x="1-3" y="1"><cells x="2" y="1-2"/></word>"#,
            "KIDIS",
        ),
        ("", "KID"),
    ] {
        let puzzle = read_clean(changed(&[(FIRST_WORD, word)]));
        assert_eq!(clues(&puzzle)[0], format!("Across 1 Goat={answer}"));
    }
}

#[test]
fn a_link_takes_only_its_own_word() {
    let puzzle = read_clean(changed(&[
        (
            FIRST_WORD,
            r#"<word id="1" x="1-3" y="1"><cells x="2" y="1-2"/></word>"#,
        ),
        (
            r#"word="2" number="2">Exists"#,
            r#"word="1" number="2" is-link="1">See 1"#,
        ),
    ]));
    assert_eq!(clues(&puzzle), ["Across 1 Goat=KIDIS", "Down 2 See 1=IS"]);
}

#[test]
fn an_omitted_cell_is_void_and_a_clue_cell_is_given() {
    let puzzle = read_clean(changed(&[
        (r#"<cell x="1" y="2" type="block"/>"#, ""),
        ("solution=\"D\"", "solution=\"D\" type=\"clue\""),
        (
            "solution=\"S\"",
            "solution=\"S\" solve-state=\"S\" hint=\"true\"",
        ),
        ("solution=\"K\"", "solution=\"K\" solve-state=\"Z\""),
    ]));
    assert_eq!(
        (grid(&puzzle), givens(&puzzle)),
        ("KID/_S#".into(), "..D/.S.".into())
    );
}

#[test]
fn cells_carry_their_decoration() {
    let cell = format!(
        r##"<cell x="3" y="1" solution="do" background-shape="circle" background-color="#C0C0C0"
            top-bar="true" top-right-number="A"><background-picture format="GIF">
            <encoded-image>{}&#13;</encoded-image></background-picture></cell>"##,
        gif_base64()
    );
    let puzzle = read_clean(changed(&[(LAST_LETTER, &cell)]));
    assert_eq!(grid(&puzzle), "KI[DO]/#S#");
    assert!(puzzle.has_bar(0, 2, Side::Top));
    let style = &as_ipuz(&puzzle)["styles"]["picture1"];
    assert_eq!(
        [&style["shapebg"], &style["color"], &style["mark"]["TR"]],
        ["circle", "C0C0C0", "A"]
    );
}

#[test]
fn cells_beyond_the_declared_size_are_kept() {
    assert_eq!(
        grid(&read_warned(
            changed(&[("width=\"3\"", "width=\"2\"")]),
            "2 columns"
        )),
        "KID/#S#"
    );
}

#[test]
fn lists_in_another_language_get_their_direction_from_their_words() {
    let puzzle = read_clean(changed(&[("Across", "Waagerecht"), ("Down", "Senkrecht")]));
    assert_eq!(as_ipuz(&puzzle)["clues"]["Down:Senkrecht"][0][1], "Exists");
}

#[test]
fn clues_in_squares_are_listed_too() {
    let file = r#"<crossword-compiler><crossword><grid width="3" height="1">
        <cell x="1" y="1" type="clue"><clue word="1">Exists</clue></cell>
        <cell x="2" y="1" solution="I"/><cell x="3" y="1" solution="S"/>
        </grid><word id="1" x="2-3" y="1"/></crossword></crossword-compiler>"#;
    let puzzle = read_clean(file);
    assert_eq!(
        (grid(&puzzle), clues(&puzzle)),
        ("#IS".into(), vec!["Across 1 Exists=IS".into()])
    );
}

#[test]
fn an_acrostic_names_the_squares_of_each_answer() {
    let file = r#"<crossword-compiler><acrostic><grid width="3" height="1">
        <cell x="1" y="1" solution="A" number="1"/><cell x="2" y="1" solution="N" number="2"/>
        <cell x="3" y="1" solution="T" number="3"/></grid>
        <word id="1"><cells x="3" y="1"/><cells x="1" y="1"/><cells x="2" y="1"/></word>
        <clues><title>Clues</title><clue word="1" number="A">Brown</clue></clues>
        </acrostic></crossword-compiler>"#;
    assert!(read_clean(file).to_string().contains("A. Brown [3 1 2]"));
}

#[test]
fn other_kinds_are_refused_by_name() {
    assert_refused(
        changed(&[("crossword>", "sudoku>")]),
        &["jpz, line 5", "\"sudoku\""],
    );
}

#[test]
fn a_cut_or_damaged_file_gets_its_place() {
    for len in FILE.find(" xmlns").unwrap()..FILE.len() - 1 {
        assert_refused(&FILE[..len], &["jpz, line", "cut short"]);
    }
    assert_refused(changed(&[("</grid>", "</grit>")]), &["line 9", "grit"]);
    assert_refused(
        changed(&[("Goat</clue>", "Goat")]),
        &["line 11", "\"clue\""],
    );
    assert_refused(
        changed(&[("x=\"3\" y=\"1\"", "x=\"c\" y=\"1\"")]),
        &["line 7", "x=\"c\""],
    );
}
