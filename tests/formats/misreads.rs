//! Small files that were once misread or miswritten in silence, each with its right value.

use gridpress::{Clue, Format, Puzzle, PuzzleBuilder, TextField};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;
use serde_json::json;

use crate::common::{repository, zip_of};
use crate::inspect::*;
use crate::ipuz;
use crate::rebuild::assert_rebuilds;
use crate::round_trip::FORMATS;

fn file(name: &str) -> Vec<u8> {
    std::fs::read(repository("tests/formats/faults").join(name)).unwrap()
}

fn written(puzzle: &Puzzle, format: Format) -> Vec<u8> {
    puzzle.to_bytes(format).unwrap().0
}

fn as_xml(puzzle: &Puzzle) -> String {
    let mut zip = zip::ZipArchive::new(std::io::Cursor::new(written(puzzle, Format::Jpz))).unwrap();
    std::io::read_to_string(zip.by_index(0).unwrap()).unwrap()
}

#[test]
fn html_in_puz_is_markup_and_what_only_looks_like_it_is_not() {
    let puzzle = read_clean(file("html-in.puz"));
    assert_eq!(first_markup(&puzzle), "Star of <i>Whiskers</i>");
    assert_eq!(clues(&puzzle)[2], "Across 5 Cot & mattress=BED");
    assert_eq!(puzzle.notes(), "A small theme.\nEnjoy.");
    assert!(puzzle.text(TextField::Notes).spans()[1].1.is_bold());
    for (text, is_escaped) in [
        ("<b>", false),
        ("x<y", false),
        ("R&D", false),
        ("The <br> tag", false),
        ("<i>a</i>", true),
        ("&amp;", true),
    ] {
        let builder = PuzzleBuilder::from_rows(["AB"])
            .unwrap()
            .with_clue("Across", Clue::new("1", text));
        let bytes = written(&builder.build().unwrap(), Format::Puz);
        assert_eq!(
            String::from_utf8_lossy(&bytes).contains(&format!("\0{text}\0")),
            !is_escaped,
            "{text}"
        );
        assert_eq!(first_clue(&read(bytes)).text(), text);
    }
}

#[test]
fn one_placeholder_in_every_square_is_no_solution() {
    let in_ipuz = |mark: &str| {
        ipuz::file(json!({"solution": [[mark, mark, mark], [mark, "#", mark], [mark, mark, mark]]}))
            .into_bytes()
    };
    for bytes in [
        file("question-marks.puz"),
        in_ipuz("?"),
        in_ipuz("X"),
        in_ipuz("*"),
    ] {
        let puzzle = read_warned(bytes, "no solution");
        assert_eq!((puzzle.has_solution(), puzzle.check()), (false, vec![]));
    }
    assert_eq!(
        read(file("question-marks.puz"))
            .square(0, 0)
            .unwrap()
            .answer(),
        None
    );
}

#[test]
fn files_are_read_as_they_are_meant() {
    assert_eq!(
        read_clean(file("html-newlines.ipuz")).notes(),
        "One answer is an animal.\nFind it.\n\nGood luck."
    );
    assert!(clues(&read_clean(file("linked-direction.ipuz")))[1].ends_with("=WETCOW"));
    assert_eq!(grid(&read_clean(file("array.ipuz"))), "CAT/ARE/BED");
    assert_eq!(
        grid(&read_warned(file("trailing-comma.ipuz"), "comma")),
        "CAT/ARE/BED"
    );
    assert!(grid(&read_clean(file("hidden-squares.puz"))).starts_with("_AT_/"));
    let exolve = read_clean(file("exolve.html"));
    assert_eq!((&*grid(&exolve), clues(&exolve).len()), ("CAT/O#O/WET", 4));
    let single = read_clean(file("one-square.ipuz"));
    assert_eq!(clues(&single)[1], "Across 2 Myself=I");
    assert!(
        single
            .check()
            .iter()
            .all(|fault| fault.message().contains("disconnected"))
    );
    assert!(first_clue(&read_clean(file("highlighted-clue.ipuz"))).is_highlighted());
}

#[test]
fn enumerations_are_worked_out_and_lose_their_marks() {
    let lengths = |name| {
        let puzzle = read_clean(file(name));
        let clues = puzzle.clue_groups()[0].clues().iter();
        clues
            .map(|clue| clue.enumeration().unwrap().to_owned())
            .collect::<Vec<_>>()
    };
    assert_eq!(lengths("show-enumerations.ipuz"), ["3", "3", "3"]);
    assert_eq!(lengths("enumeration-marks.ipuz"), ["3", "1,1.1.", "1,2"]);
}

#[test]
fn a_hidden_list_is_carried_but_not_shown() {
    let puzzle = read(written(&read_clean(file("hidden-list.ipuz")), Format::Ipuz));
    assert!(!puzzle.to_string().contains("SECRET"));
    assert_eq!(
        puzzle
            .answer(&puzzle.hidden_clue_groups()[0].clues()[0])
            .unwrap(),
        "CRN"
    );
    assert_says(&puzzle.to_bytes(Format::Puz).unwrap().1, "hidden lists");
}

#[test]
fn letters_in_blocks_and_the_looks_of_squares_are_kept() {
    let puzzle = read_clean(file("letter-in-block.ipuz"));
    for format in [Format::Ipuz, Format::Jpz] {
        let again = read(written(&puzzle, format));
        assert_eq!(
            again
                .square(1, 1)
                .map(|square| (square.is_block(), square.answer())),
            Some((true, Some("R")))
        );
    }
    assert_says(&puzzle.to_bytes(Format::Xd).unwrap().1, "letters in blocks");
    let styled = read_clean(ipuz::file(json!({
        "styles": {"base": {"colorborder": "FF0000"}},
        "puzzle": [[{"cell": 1, "style": {"named": "base"}}, 0, 2], [0, "#", 0], [3, 0, 0]],
        "solution": [["C", {"value": "A", "style": {"shapebg": "circle"}}, "T"], ["A", "#", "O"], ["B", "O", "W"]],
    })));
    assert_eq!(
        styled.square(0, 0).unwrap().border_color(),
        "red".parse().ok()
    );
    assert_eq!(looks(&styled), ".../.../...");
    assert!(
        styled
            .square(0, 1)
            .unwrap()
            .solution_look()
            .unwrap()
            .is_circled()
    );
    assert_eq!(read(written(&styled, Format::Ipuz)), styled);
    assert_rebuilds(&styled, "styles");
    let xml = as_xml(&styled).replace("<cell ", "<cell wavy=\"true\" ");
    read_warned(xml, "\"wavy\"");
}

#[test]
fn xd_names_the_lines_that_say_nothing() {
    let file = "Title: T\nAuthor Nobody\n\n\nAB\n\n\nA1.\n";
    read_warned(file, "line 2: \"Author Nobody\" is no field");
    read_warned(file, "line 8: the line has neither");
}

#[test]
fn linked_clues_are_written_for_other_programs() {
    let clues_of = |puzzle: &Puzzle| as_ipuz(puzzle)["clues"].clone();
    let written_clues = clues_of(&read_clean(file("continued.ipuz")));
    let first = &written_clues["Across"][0];
    assert_eq!(
        (&first["number"], &first["continued"]),
        (&json!(1), &json!([{"direction": "Across", "number": 5}]))
    );
    assert_eq!(
        first["cells"],
        json!([[1, 1], [2, 1], [3, 1], [1, 3], [2, 3], [3, 3]])
    );
    assert_eq!(
        written_clues["Down"][0]["cells"],
        json!([[1, 1], [1, 2], [1, 3]])
    );
    for format in [Format::Puz, Format::Xd] {
        let flat = read(written(&read_clean(file("linked-order.ipuz")), format));
        assert_eq!(first_clue(&flat).text(), "(1, 5, 4) Three parts (3,3,3)");
    }
}

#[test]
fn text_is_written_for_other_programs() {
    assert!(as_xml(&read(file("styled.ipuz"))).contains("<i>Hamlet</i><span> verb, plural</span>"));
    let curly = written(&read(file("curly.ipuz")), Format::Puz);
    assert_eq!(&curly[0x18..0x1b], b"1.3");
    assert_eq!(first_clue(&read_clean(curly)).text(), "“Pet” isn’t — ok");
    let xd = String::from_utf8(written(&read(file("line-break.ipuz")), Format::Xd)).unwrap();
    assert!(
        xd.contains("line two ~ CAT") && !xd.contains("{\\\\}"),
        "{xd}"
    );
    assert_eq!(first_clue(&read(xd)).text(), "Back\\slash {x} line\ntwo");
    let coded = as_xml(&read(ipuz::file(
        json!({"puzzle": [[1, 2, 3], [2, "#", 4], [5, 4, 6]], "clues": {}}),
    )));
    assert_eq!(
        (
            coded.matches("<coded>").count(),
            coded.matches("<word ").count()
        ),
        (1, 4)
    );
}

#[test]
fn clues_that_a_spreadsheet_saved_are_read() {
    let open = |clues: &str| {
        read(zip_of(&[
            ("grid.txt", b"KID\n S"),
            ("clues.txt", clues.as_bytes()),
        ]))
    };
    let expected = clues(&open("1A\tGoat, young\n2D\t3D \"is\" here; now\n"));
    for text in [
        "Number,Clue\r\n1A,\"Goat, young\"\r\n,\r\n2D,\"3D \"\"is\"\" here; now\"\r\n",
        "1A, Goat, young\n2D, 3D \"is\" here; now\n",
        "1A;Goat, young;\n2D;\"3D \"\"is\"\" here; now\";\n",
        "Goat, young\t1A\n3D \"is\" here; now\t2D\n",
        "\"Goat,\nyoung\",1A\n\"3D \"\"is\"\" here; now\",2 Down\n",
        "1,Across,\"Goat, young\"\n2,Down,\"3D \"\"is\"\" here; now\"\n",
    ] {
        assert_eq!(clues(&open(text)), expected, "{text}");
    }
    assert_says(
        &open("1A,Goat,KID\n2D,Exists,IS\n").warnings(),
        "further column",
    );
}

#[test]
fn no_damage_to_a_file_causes_a_panic() {
    const SYMBOLS: &[u8] = b"09.,:#&<>[](){}\"\\~*!|_ \n\xc3\0";
    let (mut random, mut opened) = (Pcg64::seed_from_u64(1), 0);
    for folder in ["tests/formats/published", "tests/formats/faults"] {
        let mut paths: Vec<_> = repository(folder)
            .read_dir()
            .unwrap()
            .map(|entry| entry.unwrap().path())
            .collect();
        paths.sort();
        for path in &paths {
            let whole = std::fs::read(path).unwrap();
            assert_rebuilds(&read(&whole), &path.to_string_lossy());
            for round in 0..900 / paths.len() {
                let mut bytes = whole.clone();
                let at = random.random_range(0..bytes.len());
                match round % 4 {
                    0 => bytes.truncate(at),
                    1 => _ = bytes.drain(at..bytes.len().min(at + random.random_range(1..12))),
                    _ => bytes[at] = SYMBOLS[random.random_range(0..SYMBOLS.len())],
                }
                if let Ok(puzzle) = Puzzle::from_bytes(&bytes) {
                    opened += 1;
                    std::hint::black_box((puzzle.to_string(), puzzle.check()));
                    assert_eq!(
                        read(written(&puzzle, FORMATS[round % FORMATS.len()])).rows(),
                        puzzle.rows()
                    );
                }
            }
        }
    }
    assert!(opened > 200, "only {opened} damaged files opened");
}
