//! Real quotation marks and apostrophes in place of typewriter ones.

use crate::puzzle::{Phrases, StyledText};

/// Words that start with an apostrophe, not an opening quote.
const ELISIONS: [&str; 10] = [
    "n", "em", "tis", "twas", "til", "till", "cause", "bout", "round", "neath",
];

/// A language's marks for “ ” ‘ ’ around a quotation.
fn marks_of(tag: &str) -> [&'static str; 4] {
    let tag = tag.to_lowercase();
    match &*Phrases::language_of(&tag) {
        _ if tag.ends_with("-ch") => ["«", "»", "‹", "›"],
        "pt" if tag.ends_with("-pt") => ["«", "»", "“", "”"],
        "de" | "cs" | "sk" | "sl" | "bg" | "et" | "lt" | "is" => ["„", "“", "‚", "‘"],
        "fr" => ["«\u{a0}", "\u{a0}»", "“", "”"],
        "es" | "it" | "ca" | "el" => ["«", "»", "“", "”"],
        "nb" | "nn" | "no" => ["«", "»", "‘", "’"],
        "ru" | "uk" | "be" => ["«", "»", "„", "“"],
        "pl" | "ro" | "hu" | "hr" => ["„", "”", "‚", "’"],
        "sv" | "fi" => ["”", "”", "’", "’"],
        "da" => ["»", "«", "›", "‹"],
        "ja" => ["「", "」", "『", "』"],
        _ => ["“", "”", "‘", "’"],
    }
}

pub(super) fn curled(text: &StyledText, language: &str) -> StyledText {
    let plain = text.as_str();
    if !plain.contains(['"', '\'']) {
        return text.clone();
    }
    let mut result = StyledText::default();
    let (mut quotes, own) = (Quotes::default(), marks_of(language));
    let mut at = 0;
    for (span, style) in text.spans() {
        let marks = span.char_indices().map(|(offset, c)| {
            let after = &plain[at + offset + c.len_utf8()..];
            let (was_open, previous) = (quotes.single_is_open, quotes.previous);
            match (c, quotes.next(c, after)) {
                ('"', '“') if after.starts_with(' ') => own[0].trim_end().into(),
                ('"', '“') => own[0].into(),
                ('"', '”') if previous == Some(' ') => own[1].trim_start().into(),
                ('"', '”') => own[1].into(),
                ('\'', '‘') => own[2].into(),
                ('\'', '’') if was_open && !quotes.single_is_open => own[3].into(),
                (_, mark) => mark.to_string(),
            }
        });
        result.push(&marks.collect::<String>(), style);
        at += span.len();
    }
    result
}

#[derive(Default)]
struct Quotes {
    previous: Option<char>,
    double_is_open: bool,
    single_is_open: bool,
}

impl Quotes {
    fn next(&mut self, c: char, after: &str) -> char {
        let mark = match c {
            '"' => self.double(after),
            '\'' => self.single(after),
            _ => c,
        };
        self.previous = Some(mark);
        mark
    }

    fn at_word_start(&self) -> bool {
        self.previous
            .is_none_or(|c| c.is_whitespace() || "([{“‘—–-/".contains(c))
    }

    fn double(&mut self, after: &str) -> char {
        let starts_word = after.starts_with(|c: char| !c.is_whitespace());
        match self.previous {
            // Inches, and the mark inside a Hebrew abbreviation.
            Some('0'..='9') if !self.double_is_open => '"',
            Some('א'..='ת') if after.starts_with(char::is_alphabetic) => '"',
            _ => {
                let opens = self.at_word_start() && (starts_word || !self.double_is_open);
                let can_close = !self.double_is_open || after.contains('"');
                self.double_is_open = opens && can_close;
                if self.double_is_open { '“' } else { '”' }
            }
        }
    }

    fn single(&mut self, after: &str) -> char {
        let inside_word = after.starts_with(char::is_alphabetic);
        if self.at_word_start() && opens_quotation(after) {
            self.single_is_open = true;
            return '‘';
        }
        match self.previous {
            // Feet, and the Hebrew geresh.
            Some('0'..='9') if !self.single_is_open && !inside_word => '\'',
            Some('א'..='ת') => '\'',
            _ => {
                self.single_is_open &= inside_word;
                '’'
            }
        }
    }
}

/// Whether a mark before `after` opens a quotation, rather than standing for dropped letters.
fn opens_quotation(after: &str) -> bool {
    let word = after
        .split(|c: char| !c.is_alphanumeric())
        .next()
        .unwrap_or("");
    let is_year =
        word.trim_end_matches('s').len() == 2 && word.starts_with(|c: char| c.is_ascii_digit());
    let is_elision = is_year
        || ELISIONS
            .iter()
            .any(|known| known.eq_ignore_ascii_case(word));
    let closes = |(at, _): (usize, &str)| {
        !after[..at].ends_with(char::is_whitespace)
            && !after[at + 1..].starts_with(char::is_alphanumeric)
    };
    !is_elision && after.match_indices('\'').any(closes)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_language_has_its_own_marks_and_the_same_apostrophe() {
        for (language, set) in [
            ("de", "„Geht’s ‚so‘“"),
            ("de-CH", "«Geht’s ‹so›»"),
            ("fr", "«\u{a0}Geht’s “so”\u{a0}»"),
            ("pl", "„Geht’s ‚so’”"),
        ] {
            assert_eq!(curled(&r#""Geht's 'so'""#.into(), language).as_str(), set);
        }
    }

    #[test]
    fn marks_curl_as_a_typographer_would_set_them() {
        for (typed, set) in [
            (r#""Me ___!""#, "“Me ___!”"),
            (
                r#"Bro's "___ 'em!" ('90s hit)"#,
                "Bro’s “___ ’em!” (’90s hit)",
            ),
            ("Rock 'n' roll", "Rock ’n’ roll"),
            ("Say 'don't' to 'Enry", "Say ‘don’t’ to ’Enry"),
            (r#""He said 'go'""#, "“He said ‘go’”"),
            (r#"A 5'10" fan of "1984""#, "A 5'10\" fan of “1984”"),
            (
                r#""Wait—" he said, "or ___ ""#,
                "“Wait—” he said, “or ___ ”",
            ),
            (r#"Suffix "-" or "a""#, "Suffix “-” or “a”"),
        ] {
            assert_eq!(curled(&typed.into(), "en").as_str(), set);
        }
    }
}
