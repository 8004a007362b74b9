//! Clues from WordNet and from a file.

use gridpress::{ClueList, ClueSource, Constructor, WordList};

use crate::command::generate;
use crate::common::{Run, Scratch};

#[test]
fn no_definition_holds_its_answer_or_repeats() {
    let constructor =
        Constructor::new(WordList::built_in()).with_clue_source(ClueSource::Definitions);
    for seed in 0..3 {
        let puzzle = constructor
            .clone()
            .with_seed(seed)
            .build(9, 9)
            .unwrap()
            .into_puzzle();
        assert_eq!(puzzle.warnings(), []);
        let mut texts = std::collections::HashSet::new();
        for clue in puzzle.clue_groups().iter().flat_map(|group| group.clues()) {
            let (answer, text) = (puzzle.answer(clue).unwrap(), clue.text().to_uppercase());
            assert!(
                answer.len() == 2 || !text.contains(&answer),
                "{answer}: {text}"
            );
            assert!(
                (2..120).contains(&text.len()) && texts.insert(text),
                "{puzzle}"
            );
        }
        assert_eq!(texts.len(), puzzle.word_count());
    }
}

#[test]
fn the_users_clues_come_first_and_make_a_word_usable() {
    let scratch = Scratch::new();
    scratch.write("list.txt", "zxq\nox\nqqq\n");
    scratch.write("clues.txt", "Z-X-Q\tMy <own> clue\nno clue here\n");
    let flags =
        "--rows 2 --cols 3 --words list.txt --clues definitions --clue-file clues.txt --json";
    let run = generate(&scratch, flags)
        .succeeds()
        .says(&["clues.txt", "line 2"]);
    let clues = &run.json()["clues"];
    assert_eq!(clues[0]["text"], "My <own> clue");
    assert_eq!(clues[1]["answer"], "OX");
    assert_ne!(clues[1]["text"], "Ox");
}

#[test]
fn a_clue_file_reads_the_same_however_it_was_saved() {
    for text in [
        "ice cream\tCold, \"sweet\" treat\n",
        "\u{feff}Word\tClue\r\n\r\nICECREAM\t\"Cold, \"\"sweet\"\" treat\"\t\r\n",
        "# mine\rIce-cream \t Cold, \"sweet\" treat\tnote\r",
        "ice cream,\"Cold, \"\"sweet\"\" treat\"\n",
        "ice cream\t\"Cold, \"\"sweet\"\"\r\ntreat\"\r\ncat\tPet\r\n",
        "ice cream;Cold, \"sweet\" treat\n",
        "ice cream    Cold, \"sweet\" treat\n",
    ] {
        let clues = ClueList::from_reader(text.as_bytes()).unwrap();
        assert_eq!(clues.get("icecream"), ["Cold, \"sweet\" treat"], "{text:?}");
        assert_eq!(clues.warnings(), []);
    }
    let error = ClueList::from_reader("\ncat\ndog\n".as_bytes()).unwrap_err();
    assert!(error.to_string().starts_with("line 2: "), "{error}");
}

#[test]
fn only_definitions_come_from_a_dictionary() {
    let constructor = Constructor::new(WordList::from_words(["brabble"]).unwrap());
    let clue = |source| {
        let built = constructor
            .clone()
            .with_clue_source(source)
            .build(1, 7)
            .unwrap();
        built.puzzle().clue_groups()[0].clues()[0].text().to_owned()
    };
    assert_eq!(
        [ClueSource::Auto, ClueSource::Definitions].map(clue),
        ["", "Argue over petty things"]
    );
}

#[test]
fn without_wordnet_the_error_says_how_to_get_it() {
    let scratch = Scratch::new();
    let mut command = scratch.command(&["generate", "--rows=5", "--cols=5", "--clues=definitions"]);
    Run::of(command.env("WNSEARCHDIR", scratch.root()), b"")
        .fails(1, &["wordnet-base", "WNSEARCHDIR"]);
}
