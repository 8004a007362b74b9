use crate::error::{counted, excerpt};

/// How a list was read. Columns are counted from 0.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct ListReading {
    /// Each column's name in the header, or `""`.
    pub names: Vec<String>,
    /// The first cell of each column that is not empty, or `""`.
    pub examples: Vec<String>,
    /// The column of words, or `None` if every cell is a word.
    pub words: Option<usize>,
    /// The column of clues.
    pub clues: Option<usize>,
    /// The column of scores.
    pub scores: Option<usize>,
    /// A reading that was about as likely.
    pub other: Option<OtherReading>,
}

/// A reading of a list that was not chosen.
#[derive(Debug, Clone, PartialEq, Eq)]
#[non_exhaustive]
pub struct OtherReading {
    /// Such as `words from column 2, clues from column 1`.
    pub description: String,
    /// Which of the [`ListOptions`](crate::ListOptions) chooses it: `fields` or `separator`.
    pub option: &'static str,
    /// What to set that option to.
    pub value: String,
}

impl OtherReading {
    pub(super) fn new(description: &str, option: &'static str, value: &str) -> Self {
        Self {
            description: description.into(),
            option,
            value: value.into(),
        }
    }
}

impl ListReading {
    /// `40 words from "english", clues from "mandarin"`.
    pub(crate) fn summary(&self, words: usize) -> String {
        let count = counted(words, "word");
        let is_plain = self.names.len() < 2 && self.name(0).is_empty();
        match self.words.filter(|_| !is_plain) {
            Some(word) => format!("{count} {}", self.sources(word, self.clues, self.scores)),
            None => count,
        }
    }

    /// Notes that these columns might have been chosen.
    pub(super) fn offer(&mut self, word: usize, clue: usize) {
        let field = |column: usize| {
            let name = self.name(column);
            let is_unique = self
                .names
                .iter()
                .filter(|other| other.eq_ignore_ascii_case(name))
                .count()
                == 1;
            // Anything else would need quotes in a shell.
            match is_unique
                && name.starts_with(char::is_alphabetic)
                && name.chars().all(char::is_alphanumeric)
            {
                true => name.to_owned(),
                false => (column + 1).to_string(),
            }
        };
        let description = format!("words {}", self.sources(word, Some(clue), None));
        let fields = format!("{},{}", field(word), field(clue));
        self.other = Some(OtherReading::new(&description, "fields", &fields));
    }

    fn sources(&self, word: usize, clue: Option<usize>, score: Option<usize>) -> String {
        let others = [("clues", clue), ("scores", score)].into_iter();
        let others = others
            .filter_map(|(what, column)| Some(format!(", {what} from {}", self.label(column?))));
        format!("from {}{}", self.label(word), String::from_iter(others))
    }

    fn name(&self, column: usize) -> &str {
        self.names.get(column).map_or("", String::as_str)
    }

    fn label(&self, column: usize) -> String {
        match self.name(column) {
            "" => format!("column {}", column + 1),
            name => excerpt(name).to_string(),
        }
    }
}
