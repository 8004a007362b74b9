//! The built-in list, and lists from files and standard input.

use gridpress::WordList;

use crate::common::Scratch;

#[test]
fn the_built_in_list_keeps_innocent_words_and_drops_offensive_ones() {
    let words = WordList::built_in();
    assert!(words.warnings().is_empty());
    for word in [
        "church",
        "class",
        "cocktail",
        "injunction",
        "spice",
        "Paris",
        "NASA",
        "cafe",
    ] {
        assert!(words.contains(word), "{word}");
    }
    for word in [
        "fucking", "shits", "whores", "bitchy", "kikes", "faggots", "wops", "retarded",
    ] {
        assert!(!words.contains(word), "{word}");
    }
}

#[test]
fn one_line_counts_what_was_skipped() {
    let args = [
        "generate", "--rows", "1", "--cols", "8", "--words", "-", "--seed", "1",
    ];
    let run = Scratch::new().run_with_input(&args, b"Aaron's\r\nice-cream\r\nICE CREAM\r\na\r\n");
    let run = run.succeeds();
    assert_eq!(
        run.stderr,
        "standard input: 1 word; skipped 1 possessive, 1 duplicate, 1 one-letter word\n"
    );
    assert!(run.stdout.contains("\n  1. Ice-cream\n"), "{}", run.stdout);
}

#[test]
fn a_word_is_its_own_clue_in_mixed_case() {
    for (word, clue) in [
        ("KIDDO", "Kiddo"),
        ("McCoy", "McCoy"),
        ("ΛΟΓΟΣ", "Λογος"),
        ("élève", "Élève"),
    ] {
        let args = [
            "generate", "--rows", "1", "--cols", "5", "--words", "-", "--json",
        ];
        let run = Scratch::new().run_with_input(&args, word.as_bytes());
        assert_eq!(run.succeeds().json()["clues"][0]["text"], clue);
    }
}

#[test]
fn a_missing_list_is_named() {
    let args = [
        "generate", "--rows", "5", "--cols", "5", "--words", "gone.txt",
    ];
    Scratch::new()
        .run(&args)
        .fails(1, &["gone.txt", "no such file"]);
}
