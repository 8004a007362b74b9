//! What a cell holds, and what a column mostly holds.

use std::collections::HashSet;

use pango::glib::{Unichar, UnicodeScript};
use unicode_normalization::UnicodeNormalization;

use super::{ListRow, commonest, mostly};

const PARTS_OF_SPEECH: &str =
    "n,v,adj,adv,prep,conj,pron,vt,vi,noun,verb,adjective,adverb,preposition,conjunction,pronoun";

/// The cells of one column that are not empty, from a sample of the rows.
pub(super) struct Column<'r> {
    pub cells: Vec<&'r str>,
    rows: usize,
}

impl<'r> Column<'r> {
    pub fn of(rows: &'r [ListRow<'_>], column: usize) -> Self {
        let cells = rows.iter().map(|row| row.cell(column));
        Self {
            cells: cells.filter(|cell| !cell.is_empty()).collect(),
            rows: rows.len(),
        }
    }

    pub fn of_cells(cells: Vec<&'r str>) -> Self {
        Self {
            rows: cells.len(),
            cells,
        }
    }

    pub fn mostly(&self, holds: impl Fn(&str) -> bool) -> bool {
        mostly(self.cells.iter().copied(), holds)
    }

    /// Whether at least half of the rows fill it.
    pub fn is_used(&self) -> bool {
        !self.cells.is_empty() && 2 * self.cells.len() >= self.rows
    }

    pub fn has_numbers(&self) -> bool {
        self.mostly(|cell| number(cell).is_some())
    }

    /// Whether it only numbers the rows.
    pub fn counts_rows(&self) -> bool {
        let count = |cell: &str| cell.trim_end_matches(['.', ')']).parse::<u32>().ok();
        mostly(self.cells.windows(2), |two| {
            count(two[0]).is_some_and(|first| first.checked_add(1) == count(two[1]))
        })
    }

    /// Whether its numbers fall from row to row, as in a list by frequency.
    pub fn falls(&self) -> bool {
        let numbers = || self.cells.iter().map(|cell| number(cell));
        self.cells.len() > 2 && numbers().is_sorted_by(|a, b| a >= b)
    }

    /// Whether it has words or sentences, and not numbers, addresses, tags or pronunciations.
    pub fn has_text(&self) -> bool {
        self.mostly(|cell| cell.contains(char::is_alphabetic) && !is_code(cell))
    }

    /// Whether it sorts the rows into a few groups.
    pub fn has_labels(&self) -> bool {
        let is_part_of_speech = |cell: &str| {
            PARTS_OF_SPEECH
                .split(',')
                .any(|name| name.eq_ignore_ascii_case(cell.trim_matches(['.', '(', ')'])))
        };
        let distinct = HashSet::<&&str>::from_iter(&self.cells).len();
        self.cells.len() > 2 && 2 * distinct <= self.cells.len() || self.mostly(is_part_of_speech)
    }

    pub fn has_single_words(&self) -> bool {
        self.mostly(|cell| word_count(cell) <= 1)
    }

    pub fn has_sentences(&self) -> bool {
        self.mostly(|cell| word_count(cell) >= 3)
    }

    pub fn script(&self) -> Option<UnicodeScript> {
        commonest(
            self.cells
                .iter()
                .filter_map(|cell| cell.chars().find_map(script_of)),
        )
        .map(|(script, _)| script)
    }

    pub fn case(&self) -> Case {
        commonest(self.cells.iter().map(|cell| Case::of(cell))).map_or(Case::None, |(case, _)| case)
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Case {
    Small,
    Capitalised,
    Capitals,
    /// It starts with no letter that has a case.
    None,
}

impl Case {
    pub fn of(text: &str) -> Self {
        match text.chars().find(|c| c.is_alphanumeric()) {
            _ if is_in_capitals(text) => Self::Capitals,
            Some(first) if first.is_uppercase() => Self::Capitalised,
            Some(first) if first.is_lowercase() => Self::Small,
            _ => Self::None,
        }
    }
}

/// The space before `v.` in `abandon v. to leave`.
pub(super) fn before_part_of_speech(text: &str) -> Option<usize> {
    let starts_one = |rest: &str| {
        let after = rest.trim_start_matches(|c: char| c.is_ascii_lowercase());
        let name = &rest[..rest.len() - after.len()];
        // In `Roe v. Wade` a name follows.
        let is_between_names = text.starts_with(char::is_uppercase)
            && after
                .trim_start_matches(['.', ' '])
                .starts_with(char::is_uppercase);
        after.starts_with('.')
            && PARTS_OF_SPEECH.split(',').any(|known| known == name)
            && !is_between_names
    };
    text.match_indices(' ')
        .map(|(at, _)| at)
        .take(4)
        .find(|&at| starts_one(&text[at + 1..]))
}

/// Whether it has capitals and no small letters.
pub(super) fn is_in_capitals(text: &str) -> bool {
    !text.contains(|c: char| c.is_lowercase() && c != 'ß') && text.contains(char::is_uppercase)
}

/// Roughly how many words a cell has. A name counts as one, and an opening `the` or `to` as none.
pub(super) fn word_count(cell: &str) -> usize {
    let han = cell
        .chars()
        .filter(|c| !c.is_ascii() && c.script() == UnicodeScript::Han)
        .count();
    let words = || {
        cell.split_whitespace()
            .take_while(|word| !word.starts_with('('))
    };
    let is_article = |word: &str| {
        word.chars().count() <= 3 && word.starts_with(char::is_lowercase)
            || ["The", "To", "El", "La", "Le", "Il", "Der", "Die", "Das"].contains(&word)
    };
    let count = words().count();
    let has_article = count == 2 && words().next().is_some_and(is_article);
    match has_article || count <= 3 && words().all(|word| word.starts_with(char::is_uppercase)) {
        true => 1,
        false => count.max(han / 3),
    }
}

/// The script of a letter. Japanese counts as one.
pub(super) fn script_of(c: char) -> Option<UnicodeScript> {
    match c.is_alphabetic().then(|| {
        if c.is_ascii() {
            UnicodeScript::Latin
        } else {
            c.script()
        }
    })? {
        UnicodeScript::Common | UnicodeScript::Inherited => None,
        UnicodeScript::Hiragana | UnicodeScript::Katakana => Some(UnicodeScript::Han),
        script => Some(script),
    }
}

fn is_code(cell: &str) -> bool {
    let is_wrapped = |[open, close]: [char; 2]| cell.starts_with(open) && cell.ends_with(close);
    let is_identifier = !cell.contains(' ')
        && (cell.matches(|c: char| c.is_ascii_digit()).count() > 1 || cell.contains("::"));
    is_identifier
        || cell.starts_with("http") && cell.contains("://")
        || cell.ends_with(".mp3")
        || cell.contains(['ˈ', 'ˌ', 'ː'])
        || [['[', ']'], ['/', '/'], ['{', '}']]
            .into_iter()
            .any(is_wrapped)
}

/// A cell's number, rounded. A comment may follow it.
pub(super) fn number(cell: &str) -> Option<i32> {
    let cell = cell.split(" #").next()?.trim();
    // This also keeps the words "nan" and "infinity" from being read as numbers.
    cell.ends_with(char::is_numeric).then_some(())?;
    let plain = || {
        cell.nfkc()
            .collect::<String>()
            .replace(',', ".")
            .replace('−', "-")
            .parse()
            .ok()
    };
    let value: f64 = cell.parse().ok().or_else(plain)?;
    Some(value.round() as i32)
}
