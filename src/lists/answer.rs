//! A word or phrase as it goes into the grid.

use std::borrow::Cow;

use unicode_normalization::UnicodeNormalization;

use super::column::before_part_of_speech;
use crate::files::is_invisible;
use crate::limits;
use crate::puzzle::capitals;
use crate::puzzle::squares_of;

#[derive(Debug, Clone, PartialEq, Eq)]
pub(crate) struct Answer {
    /// One capital grapheme for each square.
    pub letters: Vec<String>,
    /// With its spaces, hyphens and apostrophes: `BUENOS DÍAS`.
    pub spelling: String,
    /// The lengths of a phrase's words: `6, 4`.
    pub enumeration: Option<String>,
    /// Whether a symbol, a second form or an aside in brackets was left out.
    pub is_abridged: bool,
}

impl Answer {
    /// A word as it was typed, but without what a teacher adds in `cell (n.)` or `alto/a`.
    pub fn plain_spelling(typed: &str) -> Cow<'_, str> {
        let is_plain = typed.len() > limits::CLUE_CHARS || typed.chars().all(char::is_alphabetic);
        let answer = (!is_plain).then(|| Self::new(typed, false));
        answer
            .filter(|answer| answer.is_abridged)
            .map_or(typed.into(), |answer| answer.spelling.into())
    }

    /// With `dotted_i`, the capital of `i` is `İ`, as in Turkish.
    pub fn new(typed: &str, dotted_i: bool) -> Self {
        let typed: String = typed.chars().filter(|&c| !is_invisible(c)).nfc().collect();
        if let Some(letters) = signs_of_number(typed.trim()) {
            return Self {
                spelling: letters.concat(),
                letters,
                enumeration: None,
                is_abridged: false,
            };
        }
        let bare = first_form(&without_asides(
            &typed[..before_part_of_speech(&typed).unwrap_or(typed.len())],
        ));
        let mut is_abridged = bare != typed;
        let text = in_grid_capitals(&if dotted_i {
            bare.replace('i', "İ")
        } else {
            bare
        });

        let (mut letters, mut spelling, mut enumeration) =
            (Vec::new(), String::new(), String::new());
        let (mut length, mut pending) = (0, None);
        for grapheme in squares_of(&text) {
            let first = grapheme.chars().next().unwrap_or(' ');
            if let Some(mark) = word_break(first) {
                pending = pending.filter(|&earlier| earlier == ' ').or(Some(mark));
            } else if first.is_alphanumeric() {
                if let Some(mark) = pending.take().filter(|_| length > 0) {
                    let comma = if mark == ' ' { "," } else { "" };
                    enumeration += &format!("{}{comma}{mark}", std::mem::take(&mut length));
                    spelling.push(mark);
                }
                length += 1;
                spelling += grapheme;
                letters.push(grapheme.to_owned());
            } else {
                is_abridged |= !is_punctuation(first);
            }
        }
        let enumeration = (!enumeration.is_empty()).then(|| format!("{enumeration}{length}"));
        Self {
            letters,
            spelling,
            enumeration,
            is_abridged,
        }
    }
}

/// The capitals for a new grid. German crosswords write ß as SS.
pub(crate) fn in_grid_capitals(text: &str) -> String {
    capitals(text).replace('ẞ', "SS")
}

/// The squares of a number such as `-1.5` or `3/4`, which would be another without its signs.
fn signs_of_number(text: &str) -> Option<Vec<String>> {
    let text = text.replace(['−', '–'], "-");
    let digits = text.strip_prefix(['-', '+']).unwrap_or(&text);
    let is_number = digits.ends_with(|c: char| c.is_ascii_digit())
        && digits
            .chars()
            .all(|c| c.is_ascii_digit() || ".,/".contains(c));
    let mut groups = digits.split('.').next()?.split(',').skip(1);
    let has_thousands = !digits.starts_with('0') && groups.all(|group| group.len() == 3);
    let takes_square = |&c: &char| {
        c != ','
            || !has_thousands
            || digits
                .split(',')
                .next()
                .is_some_and(|first| first.contains('.'))
    };
    is_number.then(|| {
        text.chars()
            .filter(takes_square)
            .map(String::from)
            .collect()
    })
}

/// `cell` for `cell (noun)`. A word that is all in brackets keeps its letters.
fn without_asides(text: &str) -> String {
    let mut depth = 0_usize;
    let outside = |&c: &char| {
        depth += usize::from(matches!(c, '(' | '[' | '（'));
        let is_outside = depth == 0;
        depth = depth.saturating_sub(usize::from(matches!(c, ')' | ']' | '）')));
        is_outside
    };
    let bare: String = text.chars().filter(outside).collect();
    if bare.contains(char::is_alphanumeric) {
        bare
    } else {
        text.to_owned()
    }
}

/// The first of the forms that a language course lists together: `alto/a`, `bonito, -a`,
/// `el/la estudiante`, `el profesor / la profesora`, `to plough; to till`.
fn first_form(text: &str) -> String {
    // The parts of `TCP/IP` are no forms of one word.
    let is_initials = |part: &str| {
        (2..=4).contains(&part.len())
            && part
                .bytes()
                .all(|b| b.is_ascii_uppercase() || b.is_ascii_digit())
            && !["AS", "OS", "ES", "IN"].contains(&part)
    };
    if text.contains('/') && text.split('/').all(is_initials) {
        return text.replace('/', " ");
    }
    let words = |text: &str| text.split_whitespace().count();
    let stem = |text: &str| {
        Some(
            text.split_whitespace()
                .last()?
                .to_lowercase()
                .chars()
                .take(3)
                .collect::<String>(),
        )
    };
    let is_other_form = |(first, rest): &(&str, &str)| {
        let next = rest.split(',').next().unwrap_or(rest);
        next.trim_start().starts_with(['-', '–', '¨'])
            || stem(first) == stem(next)
                && first.trim().to_lowercase() != next.trim().to_lowercase()
    };
    let is_whole_phrase = |(first, rest): &(&str, &str)| {
        first.ends_with(' ')
            || rest.starts_with(' ')
            || words(first) > 1 && words(rest) >= words(first)
    };
    let form = text.split_once("; ").map_or(text, |(first, _)| first);
    let form = form
        .split_once(',')
        .filter(is_other_form)
        .map_or(form, |(first, _)| first);
    let form = form
        .split_once('/')
        .filter(is_whole_phrase)
        .map_or(form, |(first, _)| first);
    let firsts = form
        .split(' ')
        .map(|word| without_other_ending(word.split('/').next().unwrap_or(word)));
    let form = firsts.collect::<Vec<_>>().join(" ");
    match form.chars().filter(|c| c.is_alphanumeric()).count() {
        // As in `I/O`, where the slash is part of the word.
        0 | 1 => text.to_owned(),
        _ => form,
    }
}

/// `amigo` for `amigo-a`, and likewise for `étudiant·e` and `Lehrer*in`.
fn without_other_ending(word: &str) -> &str {
    const ENDINGS: [&str; 2] = ["a", "as"];
    let Some((stem, ending)) = word.split_once(['-', ',', '·', '*']) else {
        return word;
    };
    let is_other_ending = match word[stem.len()..].chars().next() {
        // Catalan has l·l within a word.
        Some('·') => !(stem.ends_with('l') && ending.starts_with('l') && ending.len() > 2),
        Some('*') => ending.starts_with("in"),
        _ => stem.trim_end_matches('s').ends_with('o') && ENDINGS.contains(&ending),
    };
    let is_in_small_letters = ending.starts_with(char::is_lowercase);
    if is_other_ending && is_in_small_letters {
        stem
    } else {
        word
    }
}

/// The plain form of a character that divides a phrase into its words.
fn word_break(c: char) -> Option<char> {
    match c {
        '-' | '\u{2010}'..='\u{2015}' | '־' => Some('-'),
        '\'' | '’' | '‘' | 'ʼ' | '`' | '´' | '׳' => Some('\''),
        _ => (c.is_whitespace() || c == '_').then_some(' '),
    }
}

/// What no solver expects a square for.
fn is_punctuation(c: char) -> bool {
    ".,;:!?¡¿\"“”„«»…·•*״،؟。、・".contains(c)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_phrase_is_one_answer_with_its_lengths() {
        for (typed, squares, spelling, lengths) in [
            ("buenos  di\u{301}as", 10, "BUENOS DÍAS", Some("6, 4")),
            ("¿Qué tal?", 6, "QUÉ TAL", Some("3, 3")),
            ("x‑ray", 4, "X-RAY", Some("1-3")),
            ("l’eau", 4, "L'EAU", Some("1'3")),
            ("dogs' home", 8, "DOGS HOME", Some("4, 4")),
            ("'U.S.A.'", 3, "USA", None),
            ("col·legi", 7, "COLLEGI", None),
            ("M*A*S*H", 4, "MASH", None),
            ("H2O", 3, "H2O", None),
            ("Straße", 7, "STRASSE", None),
            ("\u{200f}שָׁלוֹם", 4, "שָׁלוֹם", None),
        ] {
            let answer = Answer::new(typed, false);
            assert_eq!(answer.letters.len(), squares, "{typed}");
            assert_eq!(answer.spelling, spelling.nfc().collect::<String>());
            assert_eq!(answer.enumeration.as_deref(), lengths);
            assert!(!answer.is_abridged, "{typed}");
        }
    }

    #[test]
    fn symbols_and_asides_are_left_out_and_noticed() {
        for (typed, spelling) in [
            ("cell (n.)", "CELL"),
            ("R&D", "RD"),
            ("(to) go", "GO"),
            ("amigo-a", "AMIGO"),
            ("buenos,as", "BUENOS"),
            ("étudiant·e", "ÉTUDIANT"),
            ("réel·le", "RÉEL"),
            ("Lehrer*innen", "LEHRER"),
        ] {
            let answer = Answer::new(typed, false);
            assert_eq!((&*answer.spelling, answer.is_abridged), (spelling, true));
        }
    }

    #[test]
    fn turkish_keeps_its_two_kinds_of_i() {
        assert_eq!(Answer::new("ilık", true).spelling, "İLIK");
    }
}
