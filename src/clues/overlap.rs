//! Finds an answer among the words of a clue.

use crate::puzzle::capitals;
use crate::words::are_forms_of_one_word;

/// Shorter answers, such as THE and PART, are too common in clues to give anything away.
const LONG_ANSWER: usize = 5;

/// Whether a clue has an answer in capitals, or a form of it, as a word or a run of words.
pub(super) fn holds_answer(clue: &str, answer: &str) -> bool {
    let clue = capitals(clue).replace(['\'', '’'], "");
    let words = clue.split(|c: char| !c.is_alphanumeric());
    let words: Vec<&str> = words.filter(|word| !word.is_empty()).collect();
    (0..words.len()).any(|start| {
        let mut rests = (words[start..].iter()).scan(answer, |rest, word| {
            *rest = rest.strip_prefix(word)?;
            Some(*rest)
        });
        // Forms that start differently, such as ATE and EAT, don't show each other's letters.
        let starts_alike = words[start].chars().take(2).eq(answer.chars().take(2));
        rests.any(str::is_empty) || starts_alike && are_forms_of_one_word(words[start], answer)
    })
}

/// Whether a clue shows any of a grid's long answers, even inside another word.
pub(super) fn holds_long_answer(clue: &str, answers: &[String]) -> bool {
    let letters: String = (capitals(clue).chars())
        .filter(|c| c.is_alphanumeric())
        .collect();
    let is_shown = |answer: &String| {
        letters.contains(answer) && (capitals(clue).contains(answer) || holds_answer(clue, answer))
    };
    (answers.iter()).any(|answer| answer.chars().count() >= LONG_ANSWER && is_shown(answer))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_answer_is_found_as_a_word_a_form_or_a_phrase() {
        assert!(holds_answer("Modern art museum", "ART"));
        assert!(holds_answer("Baker's assets", "ASSET"));
        assert!(holds_answer("Ice-cream holder", "ICECREAM"));
        assert!(!holds_answer("Part of a cart", "ART"));
        assert!(!holds_answer("Take care", "CAR"));
    }

    #[test]
    fn only_long_answers_are_kept_out_of_other_clues() {
        let answers = ["STONE", "PART", "ICECREAM"].map(String::from);
        assert!(holds_long_answer("Gemstone", &answers));
        assert!(holds_long_answer("Ice cream holder", &answers));
        assert!(!holds_long_answer("Part of the first one", &answers));
    }
}
