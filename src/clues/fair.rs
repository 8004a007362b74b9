//! Checks that a dictionary's gloss neither gives its answer away nor offends.

use std::sync::LazyLock;

use rustc_hash::FxHashSet;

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

/// Whether `gloss`, the start of the `whole` of a sense's, neither offends nor shows `word`.
pub(super) fn is_fair(gloss: &str, whole: &str, word: &str) -> bool {
    let (gloss, whole) = (gloss.to_lowercase(), whole.to_lowercase());
    let definition = whole.split('"').next().unwrap_or("");
    // Four letters in common are a root, as in `bakery` and `baked`, or a part of a compound.
    let is_related = |other: &str| {
        let shares_start = |part: &str| part.get(..4).is_some_and(|start| other.starts_with(start));
        words(word).any(|part| part == other || shares_start(part))
            || other.len() > 3 && word.contains(other)
    };
    !OFFENSIVE_MARKERS
        .iter()
        .any(|marker| definition.contains(marker))
        && !has_excluded_word(&gloss)
        && (word.len() < 3 || !gloss.contains(word))
        && !words(&gloss).any(is_related)
}

/// Whether a clue in lower case has a word that the built-in list leaves out.
fn has_excluded_word(clue: &str) -> bool {
    words(clue).any(|word| {
        let mut pattern = String::from(word);
        EXCLUDED.contains(word)
            || (4..=word.len()).rev().any(|end| {
                pattern.replace_range(end.., "*");
                EXCLUDED.contains(pattern.as_str())
            })
    })
}

fn words(text: &str) -> impl Iterator<Item = &str> {
    (text.split(|c: char| !c.is_ascii_alphabetic())).filter(|word| !word.is_empty())
}
