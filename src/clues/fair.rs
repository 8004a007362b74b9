//! Checks that a clue neither gives its answer away nor offends.

use std::sync::LazyLock;

use rust_stemmers::{Algorithm, Stemmer};
use rustc_hash::FxHashSet;

use super::gloss::STOP_WORDS;
use super::wordnet::{PartOfSpeech, WordNet};

/// Parts of a gloss that mark a sense as unfit for a puzzle.
const OFFENSIVE_MARKERS: &[&str] = &[
    "offensive term",
    "offensive name",
    "offensive word",
    "offensive slang",
    "derogatory",
    "disparaging term",
    "pejorative",
    " slur ",
    "slur)",
    "obscene",
    "vulgar slang",
    "vulgar term",
    "sexual",
    "have sex",
    "sex organ",
    "intercourse",
    "genital",
    "prostitut",
    "erotic",
    "sex appeal",
    "seductive woman",
    "promiscu",
    "buttocks",
    "testic",
    "excrement",
    "feces",
    "defecat",
    "urinat",
    "black person",
    "white person",
    "black man",
    "black woman",
    "negro",
    "subnormal",
    "retarded",
    "effeminate",
    "unattractive",
    "attractive woman",
    "young woman",
    "street name",
];

/// The words that the built-in list leaves out. One that ends in `*` matches as a prefix.
static EXCLUDED: LazyLock<FxHashSet<&str>> = LazyLock::new(|| {
    let lines = include_str!("../../data/words/excluded.txt").lines();
    let patterns = (lines.filter(|line| !line.starts_with('#'))).flat_map(str::split_whitespace);
    patterns.map(|word| word.trim_start_matches('*')).collect()
});

/// Whether a gloss in lower case is that of an offensive sense.
pub(super) fn is_offensive_sense(gloss: &str) -> bool {
    let definition = gloss.split('"').next().unwrap_or("");
    OFFENSIVE_MARKERS
        .iter()
        .any(|marker| definition.contains(marker))
}

/// Whether a clue in lower case has a word that the built-in list leaves out.
pub(super) fn has_excluded_word(clue: &str) -> bool {
    words(clue).any(|word| {
        let mut pattern = String::from(word);
        EXCLUDED.contains(word)
            || (4..=word.len()).rev().any(|end| {
                pattern.replace_range(end.., "*");
                EXCLUDED.contains(pattern.as_str())
            })
    })
}

/// Whether a clue contains a word, a part of it or a related word. Both must be in lower case.
pub(super) fn gives_away(clue: &str, word: &str, wordnet: &WordNet) -> bool {
    // Two letters turn up inside other words too often to mean anything.
    (word.len() > 2 && clue.contains(word))
        || words(clue)
            .any(|other| other == word || is_part(other, word) || are_related(other, word, wordnet))
}

/// Whether `part` is a recognisable part of `word`, as SUN and LIGHT are of SUNLIGHT.
fn is_part(part: &str, word: &str) -> bool {
    let is_inside = match part.len() {
        0..3 => false,
        3 => word.starts_with(part) || word.ends_with(part),
        _ => word.contains(part) || word.contains(&part[..part.len() - 1]) && part.len() > 4,
    };
    is_inside && (part.len() > 3 || !STOP_WORDS.contains(&part))
}

/// Guesses whether two words share a root, from a common prefix, a stem or an irregular form.
fn are_related(one: &str, other: &str, wordnet: &WordNet) -> bool {
    let one = one
        .strip_suffix('s')
        .filter(|one| one.ends_with('e'))
        .unwrap_or(one);
    let shared = (one.bytes().zip(other.bytes()))
        .take_while(|(a, b)| a == b)
        .count();
    let shorter = one.len().min(other.len());
    let stemmer = Stemmer::create(Algorithm::English);
    let is_irregular_form = || {
        let bases = PartOfSpeech::ALL
            .into_iter()
            .flat_map(|part| wordnet.bases(one, part));
        bases.into_iter().any(|base| base == other)
    };
    shared >= 5
        || shared >= 4 && shared + 2 >= shorter
        || shared >= 3
            && shared + 1 == shorter
            && (other.ends_with(['e', 'y']) || one.ends_with(['e', 'y']))
        || shared >= 2 && stemmer.stem(one) == stemmer.stem(other)
        || shared >= 1 && is_irregular_form()
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    (text.split(|c: char| !c.is_ascii_alphabetic())).filter(|word| !word.is_empty())
}
