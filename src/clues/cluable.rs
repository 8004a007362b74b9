//! Which words have a fair clue in WordNet.
//!
//! Finding out means writing the clue, which takes seconds for the whole built-in list. So the
//! answers for that list are kept in `data/words/cluable.txt`, which a test holds true.

use rustc_hash::FxHashMap;

use super::english::English;
use crate::words::BUILT_IN_TEXT;

/// A heading that names the edition of WordNet, and then a 1 or a 0 for each line of the built-in
/// list.
const TABLE: &str = include_str!("../../data/words/cluable.txt");

pub(super) struct CluableTable(FxHashMap<&'static str, bool>);

impl CluableTable {
    /// Loads the table, or an empty one if it was made for another edition of WordNet.
    pub fn for_edition(edition: usize) -> Self {
        let digits = TABLE.strip_prefix(&heading(edition)).unwrap_or("").bytes();
        let verdicts = digits.filter(u8::is_ascii_digit).map(|digit| digit == b'1');
        Self(spellings().zip(verdicts).collect())
    }

    pub fn can_clue(&self, spelling: &str, english: &English) -> bool {
        let known = (self.0.get(spelling)).or_else(|| self.0.get(spelling.to_lowercase().as_str()));
        known
            .copied()
            .unwrap_or_else(|| english.drafts(spelling).next().is_some())
    }
}

fn heading(edition: usize) -> String {
    format!("# For each line of english.txt, 1 if the WordNet of {edition} bytes can clue it.\n")
}

fn spellings() -> impl Iterator<Item = &'static str> {
    BUILT_IN_TEXT
        .lines()
        .filter_map(|line| line.split(';').next())
}

#[cfg(test)]
mod tests {
    use super::super::wordnet::WordNet;
    use super::*;

    #[test]
    fn the_table_is_up_to_date() {
        let english = English::new(WordNet::installed().unwrap());
        let digit = |word| char::from(b'0' + u8::from(english.drafts(word).next().is_some()));
        let digits: Vec<char> = spellings().map(digit).collect();
        let mut table = heading(english.wordnet.edition());
        table.extend(
            digits
                .chunks(100)
                .flat_map(|line| line.iter().chain(&['\n'])),
        );
        if std::env::var_os("UPDATE").is_some() {
            let path = concat!(env!("CARGO_MANIFEST_DIR"), "/data/words/cluable.txt");
            return std::fs::write(path, table).unwrap();
        }
        assert!(
            table == TABLE,
            "with Debian 12's WordNet, run: UPDATE=1 cargo test --lib cluable"
        );
    }
}
