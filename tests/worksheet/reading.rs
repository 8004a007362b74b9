//! Lists as people type them and spreadsheets save them.

use crate::{clues, doubts, entries, run_on};

const PETS: &str = "CAT=It purrs, loudly|GOAT=It bleats|TOAD=It hops";
const TABBED: &str = "CAT\tIt purrs, loudly\nGOAT\tIt bleats\nTOAD\tIt hops\n";

#[test]
fn every_usual_form_gives_the_same_entries_and_no_warning() {
    let separators = [
        "\t", "\t\t", ",", ", ", ";", " ; ", ":", ": ", " - ", "- ", " – ", "—", " = ", "|", "   ",
    ];
    let mut lists: Vec<String> = separators.map(|mark| TABBED.replace('\t', mark)).into();
    lists.extend([
        TABBED.replace('\n', "\r\n"),
        TABBED.replace('\n', "\r"),
        format!("\u{feff}\n\n{}", TABBED.replace('\n', "\t\n\t\n")),
        format!("sep=;\n{}", TABBED.replace('\t', ";")),
    ]);
    lists.extend([
        "\"CAT\",\"It purrs, loudly\"\n\"GOAT\",\"It bleats\"\n\"TOAD\",\"It\nhops\"\n,\n",
        "cat, \"It purrs, loudly\"\ngoat, It bleats\ntoad, It hops",
        "Word,Clue\nCAT,It purrs, loudly\nGOAT,It bleats\nTOAD,It hops",
        "No.;Definition;Term;Unit\n1;It purrs, loudly;cat;A\n2;It bleats;goat;A\n3;It hops;toad;B",
        "1,CAT,\"It purrs, loudly\"\n2,GOAT,It bleats\n3,TOAD,It hops",
        ",CAT,\"It purrs, loudly\",\n,GOAT,It bleats,\n,TOAD,It hops,",
        "1. Cat - It purrs, loudly\n2. Goat - It bleats\n3. Toad - It hops",
        "• cat: It purrs, loudly\n• goat: It bleats\n• toad: It hops",
    ].map(String::from));
    for list in lists {
        let run = run_on(&list, &[]);
        assert_eq!(entries(&run), PETS, "{list:?}");
        assert_eq!(doubts(&run), [""; 0], "{list:?}");
    }
}

#[test]
fn rows_above_the_words_are_the_title_and_its_note() {
    for (top, mark, title, notes) in [
        ("", "\t", "Crossword", ""),
        ("Pets\n", "\t", "Pets", ""),
        ("PETS\n\n", "\t", "PETS", ""),
        ("Unit 3: Pets\n", "\t", "Unit 3: Pets", ""),
        ("Unit 3: Pets\n\n", ": ", "Unit 3: Pets", ""),
        (
            "Our pets;\nUse a pencil;\n;\nWord;Clue\n",
            ";",
            "Our pets",
            "Use a pencil",
        ),
    ] {
        let run = run_on(format!("{top}{}", TABBED.replace('\t', mark)), &[]);
        assert_eq!(entries(&run), PETS, "{top:?}");
        assert_eq!([&run.json()["title"], &run.json()["notes"]], [title, notes]);
    }
}

#[test]
fn each_encoding_gives_the_same_letters() {
    let spanish = "NIÑO\tPersona pequeña\nMAÑANA\tEl día después de hoy\nÁRBOL\tDónde anidan\n";
    let utf16: Vec<u8> = format!("\u{feff}{spanish}")
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    let decomposed = spanish.replace('Ñ', "N\u{303}");
    for bytes in [&utf16, decomposed.as_bytes()] {
        assert_eq!(entries(&run_on(bytes, &[])), entries(&run_on(spanish, &[])));
    }
    for (name, encoding) in [
        ("es", encoding_rs::WINDOWS_1252),
        ("he", encoding_rs::WINDOWS_1255),
        ("ko", encoding_rs::EUC_KR),
    ] {
        let list = std::fs::read_to_string(crate::sample(name)).unwrap();
        let run = run_on(encoding.encode(&list).0, &[]);
        assert_eq!(entries(&run), entries(&run_on(&list, &[])), "{encoding:?}");
    }
}

#[test]
fn a_stray_quote_is_only_a_character() {
    let run = run_on(
        "CAT,\"Meow is its cry\nGOAT,\"Baa\" is its cry\nTOAD,A 3\" hopper\n",
        &[],
    );
    assert_eq!(
        entries(&run),
        "CAT=\"Meow is its cry|GOAT=\"Baa\" is its cry|TOAD=A 3\" hopper"
    );
}

#[test]
fn a_phrase_is_one_answer_with_an_enumeration() {
    let run = run_on("buenos días - Saludo\nx-ray - Radiografía\n", &[]);
    assert_eq!(entries(&run), "BUENOSDÍAS=Saludo|XRAY=Radiografía");
    let puzzle = run.json();
    let mut lengths: Vec<&str> = clues(&puzzle)
        .map(|clue| crate::text(&clue["enumeration"]))
        .collect();
    lengths.sort_unstable();
    assert_eq!(lengths, ["1-3", "6, 4"]);
}

#[test]
fn faults_are_reported_with_their_lines() {
    let run = run_on(
        "CAT,It purrs\nGOAT\n\nA,One letter\ncat,Again\n,No word\nTOAD,It hops\n",
        &[],
    );
    assert_eq!(entries(&run), "CAT=It purrs|GOAT=|TOAD=It hops");
    run.says(&[
        "list: line 2: \"GOAT\" has no clue",
        "line 4: \"A\" has only one letter",
        "line 5: \"cat\" repeats the word on line 1",
        "line 6: the clue \"No word\" has no word",
    ]);
}

#[test]
fn a_first_word_without_a_clue_is_no_title() {
    let run = run_on(format!("DOG\n{TABBED}"), &[]);
    assert!(entries(&run).contains("DOG=|"));
    run.says(&["line 1: \"DOG\" has no clue"]);
}

#[test]
fn a_word_is_never_taken_for_a_heading_in_silence() {
    let run = run_on(TABBED.replacen('\n', "\n\n", 1), &[]);
    assert_eq!(entries(&run), PETS);
    run_on("solution\nacid\nbase\n", &[]).says(&["line 1: \"solution\" is taken for a heading"]);
    run_on(format!("DOG\n\n{TABBED}"), &[]).says(&["line 1: \"DOG\" is taken for a heading"]);
}

#[test]
fn an_ambiguous_separator_is_reported_and_can_be_chosen() {
    let list = "Paris, France: On the Seine\nRome, Italy: On the Tiber\n";
    run_on(list, &[]).says(&["ambiguous", "comma", "colon", "--separator"]);
    let run = run_on(list, &["--separator", "colon"]);
    assert_eq!(
        entries(&run),
        "PARISFRANCE=On the Seine|ROMEITALY=On the Tiber"
    );
    assert_eq!(doubts(&run), [""; 0]);
}

#[test]
fn guesses_are_made_aloud() {
    for (list, warning) in [
        (
            "CAT It purrs, loudly\nGOAT It bleats\nTOAD It hops",
            "ambiguous",
        ),
        (
            "CAT-It purrs, loudly\nGOAT-It bleats\nTOAD-It hops",
            "ambiguous",
        ),
        (
            "GOAT - It bleats\nCAT: It purrs, loudly\nTOAD - It hops",
            "line 2: the separator",
        ),
        (
            "CAT;It purrs, loudly;x\nGOAT;It bleats;y\nTOAD;It hops;z",
            "clues from column 2; for words from column 1, clues from column 3, give --fields 1,3",
        ),
    ] {
        assert_eq!(
            entries(&run_on(list, &[]).says(&[warning])),
            PETS,
            "{list:?}"
        );
    }
}

#[test]
fn long_clues_may_come_before_their_words() {
    let run = run_on("A pet that purrs\tCAT\nIt lives in ponds\tTOAD", &[])
        .says(&["words from column 2, clues from column 1; for"]);
    assert_eq!(entries(&run), "CAT=A pet that purrs|TOAD=It lives in ponds");
}

#[test]
fn words_alone_make_a_fill_in() {
    for list in [
        "cat\nice cream\ntoad\n",
        "Words\ncat,\nice cream,\ntoad,",
        "cat, ice cream, toad",
    ] {
        let run = run_on(list, &[]);
        assert_eq!(
            entries(&run),
            "CAT=CAT|ICECREAM=ICE CREAM|TOAD=TOAD",
            "{list:?}"
        );
        assert_eq!(doubts(&run), [""; 0]);
    }
}

#[test]
fn what_is_no_list_is_refused() {
    for (contents, cause) in [
        (&b""[..], "no words"),
        (b"Word,Clue\n", "no words"),
        (b"%PDF-1.7\n", "PDF"),
        (b"\xD0\xCF\x11\xE0\xA1\xB1", "old Office file"),
        (
            b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\x01\0\0\0\x01",
            "not a text file",
        ),
        (b"PK\x03\x04 cut short", ".xlsx"),
    ] {
        run_on(contents, &[]).fails(1, &["list:", cause]);
    }
}

#[test]
fn each_limit_is_named() {
    let numbered = |count: usize| {
        (0..count)
            .map(|n| format!("W{n:07}\tClue\n"))
            .collect::<String>()
    };
    for (list, words) in [
        (
            format!("CAT\tx\n{}\tLong", "A".repeat(201)),
            ["line 2", "200"],
        ),
        (format!("CAT\t{}", "x".repeat(2001)), ["line 1", "2000"]),
        (numbered(20_001), ["limit", "20000"]),
        (numbered(6_000), ["limit", "200 x 200"]),
    ] {
        run_on(list, &[]).fails(1, &words);
    }
}

#[test]
fn lists_in_other_shapes_give_every_word_and_its_whole_clue() {
    for list in [
        "Front,Back\nCAT,\"It purrs, loudly\"\nGOAT,It bleats\nTOAD,It hops",
        "Word,Clue,,Word,Clue\nCAT,\"It purrs, loudly\",,GOAT,It bleats\nTOAD,It hops",
        "Pets\n\ncat\nIt purrs,\nloudly\n\ngoat\nIt bleats\n\ntoad\nIt hops",
        "cat,It purrs, loudly;goat,It bleats;toad,It hops;",
        "cat\tIt purrs,\nloudly\ngoat\tIt bleats\ntoad\tIt hops",
    ] {
        assert_eq!(entries(&run_on(list, &[])), PETS, "{list:?}");
    }
    for (list, expected) in [
        (
            "cat\tPet\tdog\tBarker\ngoat\tKid\ttoad\tHopper",
            "CAT=Pet|DOG=Barker|GOAT=Kid|TOAD=Hopper",
        ),
        (
            "cat\tPet\tnoun\tA cat sat\ngoat\tKid\tnoun\tA goat ate",
            "CAT=Pet|GOAT=Kid",
        ),
        (
            "cat\tKinds:\n1. tabby\n2. tom\ngoat\tbleats\nand eats all it finds",
            "CAT=Kinds: 1. tabby 2. tom|GOAT=bleats and eats all it finds",
        ),
        (
            "cat\t\"To be\ngoat\tKid\ntoad\tIt is 2\"",
            "CAT=\"To be|GOAT=Kid|TOAD=It is 2\"",
        ),
    ] {
        assert_eq!(entries(&run_on(list, &[])), expected);
    }
}

#[test]
fn of_several_forms_the_first_is_the_answer() {
    let list = "alto/a\t1\nbonito, -a\t2\nel/la estudiante\t3\nel profesor / la profesora\t4\nel actor/la actriz\t5\namigo, amiga\t6";
    let run = run_on(list, &[]);
    assert_eq!(
        entries(&run),
        "ALTO=1|AMIGO=6|BONITO=2|ELACTOR=5|ELESTUDIANTE=3|ELPROFESOR=4"
    );
    run.says(&["\"alto/a\" goes in the grid as ALTO"]);
}

#[test]
fn as_a_word_list_it_gives_its_words_and_not_its_clues() {
    let words = |bytes: &[u8]| gridpress::WordList::from_reader(bytes).unwrap();
    for list in [
        "cat,Purring pet\ndog,Barking pet\n",
        "Word\tClue\ncat\tpet\ndog\tpal",
        "CAT: Pet\nDOG: It barks, and bites",
        "cat/s: pet\ndog/s: pal",
        "Clue,Answer\nPurring pet,cat\nBarking pet,dog\n",
        "English,Spanish\ncat,gato\ndog,perro\n",
        "Front,Back\ncat,pet\ndog,pal\n",
        "1. cat: Purring pet\n2. dog: Barking pet\n",
        "No,Word,Clue\n1,cat,Purring pet\n2,dog,Barking pet\n",
        "Word,Clue,Word,Clue\ncat,Pet,dog,Pal\n",
    ] {
        let words = words(list.as_bytes());
        assert!(
            words.len() == 2 && words.contains("cat") && words.contains("dog"),
            "{list}"
        );
    }
    assert_eq!(
        words(&std::fs::read(crate::sample("biology")).unwrap()).len(),
        25
    );
    assert_eq!(words(b"cat, ice cream, dog\npig, cow, hot dog").len(), 6);
}

#[test]
fn an_editor_gets_each_row_as_typed_and_the_lines_that_stand_apart() {
    let list = "Pets\nUse a pencil\n\ncat: It purrs\nrat: It gnaws\nCat: Again\nemu: It runs\n";
    let list = gridpress::CrissCross::from_bytes(list.as_bytes()).unwrap();
    assert_eq!((list.title(), list.notes()), ("Pets", "Use a pencil"));
    let rows: Vec<_> = list.words().collect();
    assert_eq!(rows[2..], [(6, "Cat", "Again"), (7, "emu", "It runs")]);

    let list = list.with_notes("In ink").with_seed(1);
    let (puzzle, apart) = list.weave_with_unconnected().unwrap();
    assert_eq!((puzzle.notes(), apart), ("In ink", vec![7]));
}
