//! Alphabetical order, as a language's dictionaries have it.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use crate::puzzle::Phrases;

/// Letters with a place of their own in every language that has them, each run after its first
/// letter. Any other accented letter sorts with its plain one.
const COMMON: &str = "DÐĐ LŁ NÑ ГҐ ЕЄ ИІЇЙ";
/// The same, for the languages that have more.
const OWN: [(&str, &str); 6] = [
    ("cs sk hr sl", "CČĆ RŘ SŠ ZŽ"),
    ("da nb nn no", "ZÆØÅ"),
    ("fi sv", "ZÅÄÖ"),
    ("pl", "AĄ CĆ EĘ NŃ OÓ SŚ ZŹŻ"),
    ("ro", "AĂÂ IÎ SȘ TȚ"),
    ("az tr", "CÇ GĞ Iİ OÖ SŞ UÜ"),
];
/// Letters that sort as two.
const LIGATURES: [(char, &str); 3] = [('ẞ', "SS"), ('Œ', "OE"), ('Æ', "AE")];
/// Each stands just before its usual form in Unicode.
const HEBREW_FINALS: &str = "ךםןףץ";

/// Sorts words that are in capitals. Spaces and hyphens don't count.
pub(super) fn sort(words: &mut [String], language: Option<&str>) {
    let code = Phrases::language_of(language.unwrap_or(""));
    let own = OWN
        .iter()
        .filter(|(codes, _)| codes.split(' ').any(|known| known == code));
    let runs: Vec<Vec<char>> = own
        .map(|&(_, runs)| runs)
        .chain([COMMON])
        .flat_map(|runs| runs.split(' '))
        .map(|run| run.chars().collect())
        .collect();
    words.sort_by_cached_key(|word| {
        let letters = word.chars().filter(|&c| c.is_alphanumeric());
        let key: Vec<_> = letters.flat_map(|letter| weights(letter, &runs)).collect();
        (key, word.clone())
    });
}

/// A letter's place: the plain letter that it follows, and how far behind.
fn weights(letter: char, runs: &[Vec<char>]) -> Vec<(u32, usize)> {
    let in_run = |run: &Vec<char>| Some((run[0].into(), run.iter().position(|&c| c == letter)?));
    if let Some(weight) = runs.iter().find_map(in_run) {
        return vec![weight];
    }
    let plain = |c: char| (u32::from(c) + u32::from(HEBREW_FINALS.contains(c)), 0);
    match LIGATURES.iter().find(|&&(ligature, _)| ligature == letter) {
        Some((_, letters)) => letters.chars().map(plain).collect(),
        // A Korean syllable is in order as it is.
        None if ('가'..='힣').contains(&letter) => vec![plain(letter)],
        None => letter
            .nfd()
            .filter(|&c| !is_combining_mark(c))
            .map(plain)
            .collect(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_language_gets_its_own_order() {
        for (language, expected) in [
            (None, "ABUELA,ÁRBOL,AZÚCAR,NUBE,ÑU,OCÉANO"),
            (Some("en"), "ICEBERG,ICE CREAM,ICED"),
            (Some("de"), "ÄPFEL,BAUM,STRAẞE,STRAT"),
            (Some("sv-SE"), "BIL,ZON,ÅR,ÄPPLE,ÖL"),
            (Some("pl"), "LUD,ŁAD,SUM,ŚLAD"),
            (Some("ru"), "ЕДА,ЁЖ,ЕЛЬ,ИЮЛЬ,ЙОД"),
            (Some("he"), "ימה,ין,ינאי"),
            (Some("ko"), "가하,각,나"),
        ] {
            let mut words: Vec<String> = expected.rsplit(',').map(String::from).collect();
            sort(&mut words, language);
            assert_eq!(words.join(","), expected);
        }
    }
}
