//! Grammar and fairness, against the installed WordNet.

use std::sync::LazyLock;

use super::english::{English, Form};
use super::fair::{gives_away, has_excluded_word};
use super::wordnet::{PartOfSpeech, WordNet};

static ENGLISH: LazyLock<English> = LazyLock::new(|| English::new(WordNet::installed().unwrap()));

fn clues(answer: &str) -> Vec<String> {
    ENGLISH.drafts(answer).map(|draft| draft.text).collect()
}

#[test]
fn a_word_is_read_only_as_a_form_that_english_has() {
    let lemmas = |word| {
        let readings = ENGLISH.readings(word).into_iter();
        Vec::from_iter(
            readings
                .filter(|r| r.form != Form::Base)
                .map(|r| (r.lemma, r.form)),
        )
    };
    assert_eq!(lemmas("seed"), []);
    assert_eq!(lemmas("hoped"), [("hope".into(), Form::Past)]);
    assert_eq!(lemmas("hopped"), [("hop".into(), Form::Past)]);
    assert_eq!(
        lemmas("undertaken"),
        [("undertake".into(), Form::Participle)]
    );
    assert_eq!(lemmas("mice"), [("mouse".into(), Form::Plural)]);
}

#[test]
fn a_phrase_takes_the_form_of_its_answer_or_is_given_up() {
    let noun = |phrase| ENGLISH.inflected_phrase(phrase, PartOfSpeech::Noun, Form::Plural);
    for (phrase, plural) in [
        (
            "a small room or cabinet used for storage",
            "small rooms or cabinets used for storage",
        ),
        (
            "someone who buys and sells goods",
            "people who buy and sell goods",
        ),
        ("any of various small birds", "small birds"),
        (
            "a farm building for housing horses",
            "farm buildings for housing horses",
        ),
        (
            "an oil well with a strong flow",
            "oil wells with a strong flow",
        ),
    ] {
        assert_eq!(noun(phrase).unwrap(), plural);
    }
    assert_eq!(noun("a dog that chases its tail"), None);
    assert_eq!(noun("rice in the husk"), None);
    for (phrase, form, inflected) in [
        (
            "scare, and often provoke",
            Form::Past,
            "scared, and often provoked",
        ),
        (
            "look angry, wrinkle one's forehead",
            Form::ThirdPerson,
            "looks angry, wrinkles one's forehead",
        ),
        ("cut or tear apart", Form::Past, "cut or tore apart"),
        (
            "cause to move or act",
            Form::ThirdPerson,
            "causes to move or act",
        ),
        ("give up", Form::Participle, "given up"),
        ("be fond of", Form::Gerund, "being fond of"),
    ] {
        assert_eq!(
            ENGLISH
                .inflected_phrase(phrase, PartOfSpeech::Verb, form)
                .unwrap(),
            inflected
        );
    }
}

#[test]
fn relatives_of_the_answer_give_it_away() {
    for (clue, answer) in [
        ("one who bakes", "baker"),
        ("ran fast", "run"),
        ("rays of the sun", "sunlight"),
        ("using", "use"),
    ] {
        assert!(gives_away(clue, answer, &ENGLISH.wordnet), "{answer}");
    }
    assert!(!gives_away("makes bread", "baker", &ENGLISH.wordnet));
    assert!(has_excluded_word("a shitty thing") && !has_excluded_word("a class of cocktails"));
}

#[test]
fn clues_use_a_common_inoffensive_sense_and_mark_abbreviations() {
    for (answer, part_of_a_clue) in [
        ("ponds", "small lakes"),
        ("Orwell", "George ___"),
        ("REDTAPE", "procedure"),
    ] {
        let clues = clues(answer);
        assert!(
            clues.iter().any(|clue| clue.contains(part_of_a_clue)),
            "{clues:?}"
        );
    }
    for answer in ["FBI", "Jan", "ft"] {
        assert!(clues(answer)[0].ends_with(" (abbr.)"), "{answer}");
    }
    assert!(clues("turns").contains(&"changes orientation or direction".to_owned()));
    assert!(clues("soap").iter().all(|clue| !clue.contains("bribe")));
    assert!(clues("honky").is_empty() && clues("hales").is_empty());
}

#[test]
fn the_supplement_is_whole_and_gives_nothing_away() {
    let supplement = &super::writer::SUPPLEMENT;
    assert_eq!(supplement.warnings(), []);
    assert!(supplement.answers().count() > 500);
    for answer in supplement.answers() {
        for clue in supplement.for_answer(answer) {
            assert!(!clue.to_uppercase().contains(answer), "{answer}: {clue}");
        }
    }
}
