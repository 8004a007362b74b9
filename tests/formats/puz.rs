use gridpress::{Clue, Format, PuzzleBuilder};

use crate::inspect::*;
use crate::puz_file::PuzFile;

const SMALL: &str = "CAT/A#O/BOW";

fn changed(change: impl FnOnce(&mut PuzFile)) -> Vec<u8> {
    let mut file = PuzFile::small();
    change(&mut file);
    file.bytes()
}

#[test]
fn clues_are_interleaved_by_number() {
    let puzzle = read_clean(PuzFile::small().bytes());
    let expected = [
        "Across 1 Pet=CAT",
        "Across 3 Knot=BOW",
        "Down 1 Taxi=CAB",
        "Down 2 Pull=TOW",
    ];
    assert_eq!(clues(&puzzle), expected);
    assert_eq!(puzzle.title(), "Small");
}

#[test]
fn junk_around_the_file_and_an_unended_version_change_nothing() {
    let file = changed(|file| file.version = b"1.2c");
    let wrapped = [b"Content-type: x\r\n\r\n", &file[..], b"\r\n</html>"].concat();
    assert_eq!(read_clean(wrapped), read_clean(PuzFile::small().bytes()));
}

#[test]
fn a_wrong_checksum_is_a_warning() {
    let mut file = PuzFile::small().bytes();
    file[0] ^= 1;
    assert_eq!(grid(&read_warned(file, "checksum")), SMALL);
}

#[test]
fn a_big_endian_clue_count_is_a_warning() {
    let mut file = PuzFile::small().bytes();
    file.swap(0x2e, 0x2f);
    assert_eq!(clues(&read_warned(file, "bytes swapped")).len(), 4);
}

#[test]
fn text_is_read_in_the_encoding_that_it_has() {
    for (version, title) in [
        (b"2.0\0", "Zoë’s “café”".as_bytes()),
        (b"1.3\0", "Zoë’s “café”".as_bytes()),
        (b"1.3\0", b"Zo\xeb\x92s \x93caf\xe9\x94"),
        (b"1.3\0", b"Zo\xeb\x19s \x1ccaf\xe9\x1d"),
    ] {
        let file = changed(|file| (file.version, file.title) = (version, title));
        assert_eq!(read(file).title(), "Zoë’s “café”");
    }
    let mac = changed(|file| file.title = b"Zo\x91\xd5s \xd2caf\x8e\xd3");
    let named = gridpress::Decoding::named("macintosh").unwrap();
    let puzzle = gridpress::Puzzle::from_bytes_with(&mac, named).unwrap();
    assert_eq!(puzzle.title(), "Zoë’s “café”");
    let spanish = changed(|file| file.title = b"A\xd1O de \xc9mile");
    assert_eq!(read_clean(spanish).title(), "AÑO de Émile");
}

#[test]
fn a_placeholder_keeps_its_place_and_is_no_fault() {
    let puzzle = read_clean(changed(|file| file.clues[1] = b"-"));
    assert_eq!(clues(&puzzle)[2..], ["Down 1 -=CAB", "Down 2 Pull=TOW"]);
    assert_eq!(puzzle.check(), []);
}

#[test]
fn a_diagramless_puzzle_gives_no_block_or_number_away() {
    let puzzle = read_clean(changed(|file| {
        (file.solution[4], file.kind) = (b':', 0x401)
    }));
    assert_eq!(grid(&puzzle), SMALL);
    let blank = puzzle.display_blank().to_string();
    assert!(!blank.contains('#') && !blank.contains("| 1"), "{blank}");
}

#[test]
fn rebus_keys_are_one_less_than_their_squares() {
    let puzzle = read_clean(changed(|file| {
        file.sections = vec![
            ("LTIM", b"8,0".to_vec()),
            ("GRBS", vec![1, 0, 0, 0, 0, 0, 0, 0, 14]),
            ("RTBL", b" 0:CH;13:WL; 1:NO;".to_vec()),
            ("GEXT", vec![0, 0x80, 0x50, 0, 0, 0x90, 0, 0, 0]),
        ];
    }));
    assert_eq!(grid(&puzzle), "[CH]AT/A#O/BO[WL]");
    assert_eq!(looks(&puzzle), ".O./..O/...");
}

#[test]
fn a_rebus_grid_needs_a_table_only_if_it_is_not_all_zero() {
    assert_eq!(
        grid(&read_clean(changed(
            |file| file.sections = vec![("GRBS", vec![0; 9])]
        ))),
        SMALL
    );
    read_warned(
        changed(|file| file.sections = vec![("GRBS", vec![2; 9])]),
        "rebus table",
    );
}

#[test]
fn saved_letters_never_print_and_symbols_are_answers() {
    let puzzle = read_clean(changed(|file| {
        file.solution = b"$@7A.OBOW".to_vec();
        file.progress = Some(b"ZZZZ.----".to_vec());
    }));
    assert_eq!(grid(&puzzle), "$@7/A#O/BOW");
    assert!(!puzzle.to_string().contains('Z') && !puzzle.display_blank().to_string().contains('Z'));
}

#[test]
fn a_solution_may_be_absent_by_flag_or_as_all_x() {
    for state in [2, 0] {
        let file = changed(|file| (file.solution, file.state) = (b"XXXX.XXXX".to_vec(), state));
        let puzzle = read_warned(file, "there is no solution");
        assert!(!puzzle.has_solution());
        assert_eq!(as_ipuz(&puzzle).get("solution"), None);
    }
}

fn word_square() -> PuzFile {
    PuzFile {
        cols: 5,
        solution: b"HEARTEMBERABUSERESINTREND".to_vec(),
        clues: vec![b"Clue"; 10],
        ..PuzFile::small()
    }
}

/// About one key in seven has a rival that passes the checksum, so some of these do.
#[test]
fn a_scrambled_solution_is_unlocked_whatever_its_key() {
    for key in (1111..10_000).step_by(211) {
        let puzzle = read_clean(word_square().scrambled(key).bytes());
        assert_eq!(grid(&puzzle), "HEART/EMBER/ABUSE/RESIN/TREND", "key {key}");
    }
}

#[test]
fn letters_that_no_key_unlocks_never_print() {
    for wrong_sum in 1..20 {
        let mut file = word_square().scrambled(4826);
        file.unscrambled_sum = wrong_sum;
        assert!(!read_warned(file.bytes(), "scrambled").has_solution());
    }
}

#[test]
fn too_many_or_too_few_clues_are_a_warning_and_none_is_lost() {
    let extra = read_warned(
        changed(|file| file.clues.push(b"Spare")),
        "5 clues for 4 words",
    );
    assert_eq!(clues(&extra)[4], "Other clues - Spare=");
    read_warned(
        changed(|file| file.clues.truncate(3)),
        "3 clues for 4 words",
    );
}

#[test]
fn single_letters_may_have_clues() {
    let puzzle = read_clean(changed(|file| {
        (file.cols, file.solution) = (2, b"ATN.".to_vec());
        file.clues = vec![b"By", b"One", b"Tea", b"En"];
    }));
    assert_eq!(
        clues(&puzzle),
        [
            "Across 1 By=AT",
            "Across 3 En=N",
            "Down 1 One=AN",
            "Down 2 Tea=T"
        ]
    );
}

#[test]
fn the_notes_may_be_missing_altogether() {
    let file = PuzFile::small().bytes();
    assert_eq!(clues(&read_clean(&file[..file.len() - 2])).len(), 4);
}

#[test]
fn a_cut_anywhere_before_the_end_of_the_text_is_an_error() {
    let file = changed(|file| file.notes = b"Note");
    for len in (14..file.len() - 7).chain([file.len() - 3]) {
        assert_refused(&file[..len], &["puz, byte", "cut short"]);
    }
    let file = changed(|file| file.sections = vec![("GEXT", vec![0x80; 9])]);
    assert_refused(&file[..file.len() - 4], &["cut short in its GEXT section"]);
}

#[test]
fn version_2_is_written_only_when_the_text_needs_it() {
    for (text, version) in [
        ("Plain", "1.3"),
        ("Café", "1.3"),
        ("It’s", "1.3"),
        ("Łódź", "2.0"),
        ("Ã©", "2.0"),
    ] {
        let builder = PuzzleBuilder::from_rows(["AB"]).unwrap();
        let puzzle = builder
            .with_clue("Across", Clue::new("1", text))
            .build()
            .unwrap();
        let (file, _) = puzzle.to_bytes(Format::Puz).unwrap();
        assert_eq!(&file[0x18..0x1b], version.as_bytes(), "{text}");
        assert_eq!(first_clue(&read_clean(file)).text(), text);
    }
}

#[test]
fn the_writer_agrees_with_a_file_made_by_hand() {
    let by_hand =
        changed(|file| file.sections = vec![("GEXT", vec![0x80, 0, 0, 0, 0, 0, 0, 0, 0])]);
    let (mut written, losses) = read_clean(&by_hand).to_bytes(Format::Puz).unwrap();
    // The masked checksums, which the file by hand leaves out, start with the header's.
    assert_eq!(
        [written[0x10] ^ b'I', written[0x14] ^ b'A'],
        by_hand[0x0e..0x10]
    );
    written[0x10..0x18].fill(0);
    assert_eq!((written, losses), (by_hand, vec![]));
}
