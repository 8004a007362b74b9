use gridpress::{Filler, PuzzleBuilder, WordList};

fn list(text: impl AsRef<[u8]>) -> WordList {
    WordList::from_reader(text.as_ref()).unwrap()
}

#[track_caller]
fn assert_holds(text: impl AsRef<[u8]>, expected: &[(&str, i32)]) {
    let shown = String::from_utf8_lossy(text.as_ref()).into_owned();
    let words = list(text);
    assert_eq!(words.len(), expected.len(), "{shown:?}");
    for &(word, score) in expected {
        assert_eq!(words.score(word), Some(score), "{word} in {shown:?}");
    }
}

#[test]
fn scored_lists_read_the_same_however_they_were_saved() {
    let clean = "cat;60\nice cream;75\ncafé;-5\n";
    let utf16: Vec<u8> = format!("\u{feff}{clean}")
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    let forms: [&[u8]; 13] = [
        clean.as_bytes(),
        &utf16,
        ";cat;;６０\n;ice cream;;75\n;café;;-5\n".as_bytes(),
        b"CAT;60\r\nICE-CREAM;75\r\nCAF\xC9;-5",
        "\u{feff}cat;60\rice cream;75\rcafe\u{301};-5\r".as_bytes(),
        "Word;Score\n\n cat ; 60 \n;\nice cream;75;Cold treat\ncafé;-5;\n".as_bytes(),
        "My list\nword,score\n\"cat\",\"60\"\n\"ice cream\",75\ncafé,-5\n".as_bytes(),
        "cat\t60\nice cream\t75\ncafé\t-5\n".as_bytes(),
        "cat 60\nice_cream 75\ncafé -5\n".as_bytes(),
        "# mine\ncat;60.0\nice cream;75,0\ncafé;−5 # rare\n".as_bytes(),
        "cat;10\nCat;60\nice cream;75\nicecream;20\ncafé;-5\n".as_bytes(),
        "cat;060\nice\u{a0}cream;+75\ncafé;-5\n\u{1a}".as_bytes(),
        "café;-5\nice cream;75\ncat;60".as_bytes(),
    ];
    for text in forms {
        assert_holds(text, &[("CAT", 60), ("icecream", 75), ("Café", -5)]);
    }
}

#[test]
fn words_may_be_on_lines_or_separated_by_spaces_or_commas() {
    let four = ["cat", "dog", "emu", "nan"].map(|word| (word, 50));
    for text in [
        "cat\ndog\nemu\nnan",
        "cat dog emu nan\n",
        "cat dog emu\nnan\n",
        "cat, dog,\nemu,nan",
        "cat;dog;emu;nan",
        "cat\tdog\nemu\tnan",
        "[\"cat\", \"dog\", \"emu\", \"nan\"]",
    ] {
        assert_holds(text, &four);
    }
}

#[test]
fn a_space_joins_a_phrase_in_a_list_of_one_entry_on_each_line() {
    let expected = [("cat", 50), ("icecream", 50), ("aaronsrod", 50)];
    assert_holds("cat\nice cream\nAaron's rod\n", &expected);
    assert_holds("cat, ice cream, Aaron's rod", &expected);
}

#[test]
fn any_alphabet_is_read_in_any_case() {
    let words = ["ЁЖИК", "ΟΔΟΣ", "STRASSE", "日本語", "किताब"].map(|word| (word, 50));
    assert_holds("ёжик\nοδος\nStraße\n日本語\nकिताब\n", &words);
}

#[test]
fn what_is_skipped_is_counted_in_one_line() {
    let long = "z".repeat(201);
    let words = list(format!(
        "cat;5\nCAT;5\nAaron's;5\ndogs’;5\na;5\nR2D2;5\n{long};5\nemu;many\n"
    ));
    assert_eq!(words.len(), 1);
    assert_eq!(
        words.warnings()[0].to_string(),
        "skipped 2 possessives, 1 duplicate, 1 one-letter word, 1 word too long for any grid, \
         1 word with digits or symbols, 1 line whose score is not a number"
    );
    assert!(list("cat\n").warnings().is_empty());
}

#[test]
fn other_files_are_refused_with_the_cause() {
    for (text, cause) in [
        (&b"\n<!DOCTYPE html>\n<html><body>cat dog"[..], "HTML page"),
        (b"PK\x03\x04\x14\0\0\0cat", "cut short or damaged"),
        (b"", "no words"),
        (b"a\n42\n", "no words (skipped 1 one-letter word"),
    ] {
        let error = WordList::from_reader(text).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn filters_keep_scores_and_cross_alphabets() {
    let words = list("cat;60\ndog;40\nemu;50\n");
    let kept = words.with_min_score(50).without(&list("ёж\nEMU\n"));
    assert_eq!((kept.len(), kept.score("cat")), (1, Some(60)));
    assert!(words.with_min_score(61).is_empty());
}

#[test]
fn long_words_are_told_apart_by_their_last_letters() {
    let [first, second] = ["internationalisms", "internationalismt"];
    let expected = [(first, 60), (second, 70)];
    for text in [
        format!("{first};60\n{second};70\n"),
        format!("{second};70\n{first};60\n"),
        format!("{first};10\n{};60\n{second};70\n", first.to_uppercase()),
    ] {
        assert_holds(text, &expected);
    }
}

#[test]
fn a_word_of_any_length_fills_alike_however_it_is_spelt() {
    for length in 2..=40 {
        let word: String = ('b'..='z').rev().cycle().take(length).collect();
        let (start, end) = word.split_at(length - 1);
        let other = format!("{start}a\n");
        let row = ".".repeat(length - 1) + &end.to_uppercase();
        let pattern = PuzzleBuilder::from_rows([row]).unwrap().build().unwrap();
        for text in [
            format!("{other}{word}\n"),
            format!("{}\n{other}", word.to_uppercase()),
            format!("{start}-{end}\n{other}"),
            format!("{other}{word}\né{}\n", "é".repeat(length)),
        ] {
            let puzzle = Filler::new(list(&text)).fill(&pattern).unwrap();
            let answer = puzzle.answer(&puzzle.clue_groups()[0].clues()[0]);
            assert_eq!(answer, Some(word.to_uppercase()), "{text:?}");
        }
    }
}
