//! Reading a teacher's list: bytes to rows, rows to words with clues, and those to entries.

mod answer;
mod columns;
mod decode;
mod entries;
mod header;
mod pictures;
mod separator;
mod shapes;
mod text;
mod workbook;

pub(crate) use entries::VocabularyEntry;

use crate::choices::Separator;
use crate::error::{Error, Result, Warning};
use crate::files::{self, Decoding};
use crate::limits;
use crate::puzzle::Picture;

/// What the user has said about a list.
#[derive(Debug, Clone, Copy, Default)]
pub struct ListHints<'a> {
    /// What stands between a word and its clue.
    pub separator: Option<Separator>,
    /// A BCP 47 tag.
    pub language: Option<&'a str>,
    /// How to read text that is not Unicode.
    pub decoding: Decoding,
    /// Where the pictures that it names are.
    pub folder: Option<&'a std::path::Path>,
}

#[derive(Debug, Clone)]
pub(crate) struct Vocabulary {
    pub title: String,
    /// The lines between the title and the words.
    pub notes: String,
    /// Whether a header row says which column has the clues.
    pub names_its_clues: bool,
    /// Every word as it was typed, whether it can be used or not.
    pub pairs: Vec<Pair>,
    pub entries: Vec<VocabularyEntry>,
    pub picture_files: Vec<std::path::PathBuf>,
    pub warnings: Vec<Warning>,
}

/// A line of text or a row of a spreadsheet that is not blank.
#[derive(Debug, Clone)]
struct ListRow {
    line: usize,
    /// Without empty ones at the end.
    cells: Vec<String>,
    /// What the first cells were divided by, if they were typed.
    separator: Option<Separator>,
    follows_blank: bool,
}

/// A word and its clue, as they were typed.
#[derive(Debug, Clone)]
pub(crate) struct Pair {
    pub line: usize,
    pub word: String,
    pub clue: String,
    pub picture: Option<Picture>,
}

/// The warnings about a list, each with its line.
#[derive(Debug, Default)]
struct LineWarnings(Vec<Warning>);

impl LineWarnings {
    fn add(&mut self, message: impl Into<String>) {
        self.0.push(Warning::new(message));
    }

    fn add_at(&mut self, line: usize, message: impl Into<String>) {
        self.0.push(Warning::new(message).at_line(line));
    }

    fn into_warnings(mut self) -> Vec<Warning> {
        self.0.sort_by_key(Warning::line);
        self.0
    }
}

impl Vocabulary {
    pub fn read(bytes: &[u8], hints: ListHints<'_>) -> Result<Self> {
        if bytes.len() as u64 > limits::FILE_BYTES {
            return Err(limits::too_large(limits::FILE_BYTES));
        }
        let mut warnings = LineWarnings::default();
        let mut embedded = pictures::PicturesByLine::new();
        let rows = match files::zip::is_zip(bytes) {
            true => workbook::rows(bytes, hints.separator, &mut embedded, &mut warnings)?,
            false => {
                let text = decode::decode(bytes, hints, &mut warnings)?;
                text::rows(&text, hints.separator, &mut warnings)?
            }
        };
        let table = header::divide(rows, &mut warnings);
        let mut pairs = columns::pairs(table.body, table.header.as_ref(), &mut warnings);
        check_count(pairs.len())?;
        let picture_files = pictures::attach(&mut pairs, &embedded, hints.folder, &mut warnings)?;
        let mut heading = table.heading.into_iter();
        Ok(Self {
            title: heading.next().unwrap_or_default(),
            notes: heading.collect::<Vec<_>>().join("\n"),
            names_its_clues: table.header.is_some_and(|header| header.clue.is_some()),
            picture_files,
            ..Self::from_pairs(&pairs, hints.language, warnings)?
        })
    }

    /// A list whose lines are these words with their clues and pictures.
    pub fn from_words(
        words: impl Iterator<Item = (String, String, Option<Picture>)>,
    ) -> Result<Self> {
        let pair = |(line, (word, clue, picture))| Pair {
            line,
            word,
            clue,
            picture,
        };
        let pairs: Vec<Pair> = (1..).zip(words).take(limits::CLUES + 1).map(pair).collect();
        Self::from_pairs(&pairs, None, LineWarnings::default())
    }

    fn from_pairs(
        pairs: &[Pair],
        language: Option<&str>,
        mut warnings: LineWarnings,
    ) -> Result<Self> {
        check_count(pairs.len())?;
        let entries = entries::checked(pairs, language, &mut warnings)?;
        Ok(Self {
            title: String::new(),
            notes: String::new(),
            names_its_clues: false,
            pairs: pairs.to_vec(),
            entries,
            picture_files: Vec::new(),
            warnings: warnings.into_warnings(),
        })
    }
}

fn check_count(rows: usize) -> Result<()> {
    match rows > limits::CLUES {
        true => Err(Error::input(format!(
            "there are more words than the limit of {}",
            limits::CLUES
        ))),
        false => Ok(()),
    }
}

/// Whether `holds` is true of more than half of `items`.
fn mostly<T>(items: impl IntoIterator<Item = T>, holds: impl Fn(T) -> bool) -> bool {
    let lead: isize = items
        .into_iter()
        .map(|item| if holds(item) { 1 } else { -1 })
        .sum();
    lead > 0
}

/// Whether it has capitals and no small letters.
fn is_in_capitals(text: &str) -> bool {
    text.contains(char::is_uppercase) && !text.contains(|c: char| c.is_lowercase() && c != 'ß')
}
