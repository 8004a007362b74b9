//! Finds the root of an English word, so that a grid holds only one form of each word.
//!
//! The Snowball stemmer misses comparatives, irregular forms and some short words (SPA and SPAS),
//! so a table supplies the irregular forms and the stems are shortened further. A few unrelated
//! words, such as CAR and CARE, then share a root, which does little harm.

use std::hash::BuildHasher;
use std::sync::LazyLock;

use rust_stemmers::{Algorithm, Stemmer};
use rustc_hash::{FxBuildHasher, FxHashMap};

/// Each group between commas is a word followed by its irregular forms.
const IRREGULAR: &str = "\
    are was were been being, arise arose arisen, awake awoke awoken, bad worse worst, \
    bear bore born borne, beat beaten, become became, begin began begun, bend bent, bind bound, \
    bite bit bitten, bleed bled, blow blew blown, break broke broken, breed bred, bring brought, \
    build built, burn burnt, buy bought, calf calves, catch caught, child children, \
    choose chose chosen, cling clung, come came, creep crept, datum data, deal dealt, dig dug, \
    doing does did done, draw drew drawn, dream dreamt, drink drank drunk, drive drove driven, \
    dwell dwelt, eat ate eaten, elf elves, fall fell fallen, feed fed, feel felt, fight fought, \
    find found, flee fled, fling flung, fly flew flown, foot feet, forget forgot forgotten, \
    forgive forgave forgiven, freeze froze frozen, get got gotten, give gave given, \
    going goes went gone, good better best, goose geese, grind ground, grow grew grown, \
    half halves, hang hung, have has had, hear heard, hide hid hidden, hold held, hoof hooves, \
    keep kept, kneel knelt, knife knives, know knew known, lead led, leap leapt, learn learnt, \
    leave leaf left, lend lent, lie lay lain laid, light lit, live life, loaf loaves, lose lost, \
    louse lice, make made, man men, mean meant, meet met, mouse mice, ovum ova, pay paid, \
    ride rode ridden, ring rang rung, rise rose risen, run ran, say said, see saw seen, \
    seek sought, self selves, sell sold, send sent, sew sewn, shake shook shaken, shelf shelves, \
    shine shone, shoe shod, shoot shot, show shown, shrink shrank shrunk, sing sang sung, \
    sink sank sunk, sit sat, slay slew slain, sleep slept, slide slid, sling slung, sow sown, \
    speak spoke spoken, speed sped, spend spent, spin spun, spit spat, spring sprang sprung, \
    stand stood, steal stole stolen, stick stuck, sting stung, stink stank stunk, stride strode, \
    strike struck, string strung, swear swore sworn, sweep swept, swim swam swum, swing swung, \
    take took taken, teach taught, tear tore torn, tell told, thief thieves, think thought, \
    throw threw thrown, tooth teeth, tread trod trodden, undo undid undone, wake woke woken, \
    wear wore worn, weave wove woven, weep wept, wife wives, win won, wind wound, wolf wolves, \
    woman women, wring wrung, write wrote written";

/// Hashes a word's root. RUN, RUNS, RAN, RUNNER and RUNNING all give the same number.
pub(crate) fn root_hash(word: &str) -> u64 {
    FxBuildHasher.hash_one(root(&regular_stem(word)))
}

/// Whether two words in capitals are surely forms of one. It is stricter than sharing a root.
pub(crate) fn are_forms_of_one_word(one: &str, other: &str) -> bool {
    let is_inflected = |base: &str, form: &str| {
        let endings: &[&str] = match base.chars().count() {
            ..3 => &[],
            3 => &["S"],
            _ => &["S", "ER", "ERS", "EST"],
        };
        (form.strip_prefix(base)).is_some_and(|ending| endings.contains(&ending))
    };
    is_inflected(one, other) || is_inflected(other, one) || regular_stem(one) == regular_stem(other)
}

/// The stem of a word, or of the word that it is an irregular form of.
fn regular_stem(word: &str) -> String {
    static REGULAR: LazyLock<FxHashMap<String, String>> = LazyLock::new(|| {
        let forms = |group: &'static str| {
            let first = group.split_whitespace().next().unwrap_or(group);
            group
                .split_whitespace()
                .map(move |form| (stem(form), stem(first)))
        };
        IRREGULAR.split(',').flat_map(forms).collect()
    });
    let stem = stem(&word.to_lowercase());
    REGULAR.get(&stem).cloned().unwrap_or(stem)
}

fn stem(word: &str) -> String {
    Stemmer::create(Algorithm::English).stem(word).into_owned()
}

/// Removes the endings that the stemmer leaves, and evens out the spelling changes that they cause.
fn root(stem: &str) -> String {
    fn cut<'a>(word: &'a str, ending: &str, least: usize) -> &'a str {
        let shorter = word.strip_suffix(ending);
        shorter.filter(|rest| rest.len() >= least).unwrap_or(word)
    }
    let bare = cut(cut(cut(cut(stem, "ed", 3), "er", 2), "est", 3), "e", 2);
    let mut letters: Vec<char> = bare.chars().collect();
    if matches!(letters[..], [.., before, last] if before == last && last != 'o') {
        letters.pop();
    }
    if matches!(letters[..], [_, _, .., 's']) {
        letters.pop();
    }
    if let [.., last @ 'y'] = &mut letters[..] {
        *last = 'i';
    }
    letters.into_iter().collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn forms_of_a_word_share_a_root() {
        let groups = [
            "RUN RUNS RAN RUNNER RUNNING",
            "SPA SPAS",
            "MENU MENUS",
            "ADD ADDS ADDED",
            "EYE EYES EYED",
            "GAS GASES",
            "TIDY TIDIER TIDIEST TIDIED",
            "TALL TALLER TALLEST",
            "USE USED USER USING",
            "SEE SEES SEEN SEEING",
            "EAT ATE EATEN EATERS",
            "WOMAN WOMEN",
            "AGREE AGREED AGREES",
        ];
        let mut roots = Vec::new();
        for group in groups {
            let first = root_hash(group.split(' ').next().unwrap());
            assert!(
                group.split(' ').all(|form| root_hash(form) == first),
                "{group}"
            );
            assert!(!roots.contains(&first), "{group}");
            roots.push(first);
        }
    }
}
