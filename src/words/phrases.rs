//! Finds the words of a phrase, so that a grid holds each word once.

use super::{WordList, grid_letters};

/// No solver minds meeting these twice.
const ARTICLES: [&str; 2] = ["THE", "AN"];
/// A phrase that no list spells out is divided only into words that score this much.
const FAMILIAR: i32 = 70;

/// The words of an answer in capitals, if it has several. `spelling` is how a list or an enumeration
/// divides it.
pub(crate) fn words_of_phrase(answer: &str, spelling: Option<&str>) -> Vec<String> {
    let (english, is_divided) = (WordList::built_in(), |spelling: &&str| {
        spelling.contains([' ', '-'])
    });
    let listed = spelling
        .filter(is_divided)
        .or_else(|| Some(english.find(answer)?.spelling));
    let mut words: Vec<String> = match listed {
        Some(spelling) if !is_divided(&spelling) => return Vec::new(),
        Some(spelling) => spelling
            .split([' ', '-'])
            .filter_map(grid_letters)
            .map(|letters| letters.concat())
            .collect(),
        None => {
            let score = |word: &str| english.score(word).filter(|&score| score >= FAMILIAR);
            let halves = answer.char_indices().map(|(at, _)| answer.split_at(at));
            let scored = halves
                .filter_map(|(first, last)| Some((score(first)?.min(score(last)?), [first, last])));
            scored
                .max()
                .into_iter()
                .flat_map(|(_, halves)| halves)
                .map(Into::into)
                .collect()
        }
    };
    words.retain(|word| word.chars().count() > 1 && !ARTICLES.contains(&word.as_str()));
    words
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_phrase_is_divided_by_its_spelling_the_built_in_list_or_its_familiar_halves() {
        assert_eq!(
            words_of_phrase("INTHEWAY", Some("in the way")),
            ["IN", "WAY"]
        );
        assert_eq!(words_of_phrase("GOTIT", Some("GOTIT")), ["GOT", "IT"]);
        assert_eq!(words_of_phrase("PURPLEHORSE", None), ["PURPLE", "HORSE"]);
        assert!(words_of_phrase("CARPET", None).is_empty());
    }
}
