//! The themes that are built into the program.

use std::sync::LazyLock;

use super::bank::letters;

static THEMES: LazyLock<Vec<BuiltInTheme>> =
    LazyLock::new(|| paragraphs().map(BuiltInTheme::read).collect());

#[derive(Debug)]
pub(crate) struct BuiltInTheme {
    pub title: &'static str,
    /// Each with its clue, from the top of the grid down. Their lengths read the same backwards.
    pub entries: Vec<(&'static str, &'static str)>,
}

impl BuiltInTheme {
    pub fn all() -> &'static [Self] {
        &THEMES
    }

    fn read(paragraph: &'static str) -> Self {
        let mut lines = paragraph
            .lines()
            .filter_map(|line| line.trim_start_matches('>').split_once('|'));
        Self {
            title: lines.next().map_or("", |(title, _)| title),
            entries: lines.collect(),
        }
    }

    /// Its entries as a grid has them.
    pub fn answers(&self) -> impl Iterator<Item = String> {
        self.entries.iter().map(|(entry, _)| letters(entry))
    }
}

fn paragraphs() -> impl Iterator<Item = &'static str> {
    include_str!("../../data/themes.txt")
        .split("\n\n")
        .filter(|paragraph| !paragraph.starts_with('#'))
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::super::overlap::holds_answer;
    use super::*;

    #[test]
    fn each_theme_is_its_own_and_fits_a_symmetric_grid() {
        let mut seen = HashSet::new();
        assert!(THEMES.len() >= 200);
        for theme in BuiltInTheme::all() {
            let lengths = Vec::from_iter(theme.answers().map(|answer| answer.len()));
            assert!(
                (3..=5).contains(&lengths.len()) && lengths.iter().eq(lengths.iter().rev()),
                "{theme:?}"
            );
            assert!(
                lengths.len() % 2 == 0 || lengths[lengths.len() / 2] % 2 == 1,
                "{theme:?}"
            );
            assert!(
                lengths.iter().all(|length| (9..=15).contains(length)),
                "{theme:?}"
            );
            assert!(
                theme
                    .answers()
                    .chain([theme.title.into()])
                    .all(|text| seen.insert(text)),
                "{theme:?}"
            );
            assert!(
                !theme
                    .entries
                    .iter()
                    .any(|(entry, clue)| clue.is_empty() || holds_answer(clue, &letters(entry))),
                "{theme:?}"
            );
        }
    }

    #[test]
    fn each_entry_does_what_its_theme_says() {
        let sorted = |text: &[u8]| {
            let mut letters = text.to_vec();
            letters.sort_unstable();
            letters
        };
        for paragraph in paragraphs() {
            let mut lines = paragraph.lines();
            let head = Vec::from_iter(lines.next().unwrap().split('|'));
            let entries = lines
                .filter(|line| !line.starts_with('>'))
                .map(|line| line.split('|').next().unwrap());
            for (entry, key) in entries.zip(head[2].split(',').map(letters).cycle()) {
                let (answer, words) = (
                    letters(entry),
                    Vec::from_iter(entry.split([' ', '-']).map(letters)),
                );
                let holds = match head[1] {
                    "hidden" => {
                        answer.contains(&key) && !words.iter().any(|word| word.contains(&key))
                    }
                    "starts" => answer.starts_with(&key),
                    "ends" | "rhyme" => answer.ends_with(&key),
                    "initials" => words.iter().map(|word| word.as_bytes()[0]).eq(key.bytes()),
                    "anagram" => answer
                        .as_bytes()
                        .windows(key.len())
                        .any(|part| sorted(part) == sorted(key.as_bytes())),
                    // Only a reader can tell what goes with what.
                    kind => ["first", "last", "category"].contains(&kind),
                };
                assert!(holds, "{entry} in {head:?}");
            }
        }
    }
}
