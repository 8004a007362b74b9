//! The one reader of any list: its bytes become rows, and the rows a table whose columns are known.

mod anki;
mod answer;
mod column;
mod columns;
mod contents;
mod entries;
mod heading;
mod json;
mod options;
mod pictures;
mod reading;
mod saved;
mod separator;
mod shapes;
mod splitter;
mod table;
mod text;
mod vocabulary;
mod workbook;
mod workbook_xml;

use std::borrow::Cow;

pub(crate) use answer::{Answer, in_grid_capitals};
pub(crate) use contents::{Contents, web_page};
pub(crate) use entries::VocabularyEntry;
pub use options::ListOptions;
pub use reading::{ListReading, OtherReading};
pub use saved::{SavedWord, SavedWorksheet};
pub(crate) use table::{ListEntry, Score, Table};
pub(crate) use vocabulary::Vocabulary;

use crate::error::Warning;

/// What a list is read for. It settles only what the list itself leaves open.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Purpose {
    Words,
    Clues,
    Worksheet,
}

/// A line of text or a row of a spreadsheet that is not blank.
#[derive(Debug, Clone, Default)]
struct ListRow<'a> {
    line: usize,
    /// Without empty ones at the end.
    cells: Vec<Cow<'a, str>>,
    /// The line as it was typed, or `""`.
    text: &'a str,
    follows_blank: bool,
    /// Whether it lacks the list's separator, and was divided at another.
    is_irregular: bool,
    doubts: Vec<Warning>,
}

impl<'a> ListRow<'a> {
    /// `None` if every cell is empty.
    fn new(line: usize, mut cells: Vec<Cow<'a, str>>) -> Option<Self> {
        cells.truncate(1 + cells.iter().rposition(|cell| !cell.trim().is_empty())?);
        Some(Self {
            line,
            cells,
            ..Self::default()
        })
    }

    fn cell(&self, column: usize) -> &str {
        self.cells.get(column).map_or("", |cell| cell.trim())
    }

    fn filled(&self) -> impl Iterator<Item = &str> + Clone {
        self.cells
            .iter()
            .map(|cell| cell.trim())
            .filter(|cell| !cell.is_empty())
    }
}

/// A list's rows, with what its file says about them.
struct ListRows<'a> {
    rows: Box<dyn Iterator<Item = ListRow<'a>> + 'a>,
    /// What divided the lines, if they were typed.
    separator: Option<separator::Separator<'a>>,
    /// Reads any one line, if none depends on its neighbours or needs cleaning.
    splitter: Option<splitter::Splitter<'a>>,
    /// The columns' names, if they are not in a row.
    names: Vec<String>,
    /// Whether each line is a run of words with spaces between them.
    has_spaced_words: bool,
}

impl<'a> ListRows<'a> {
    fn new(rows: impl Iterator<Item = ListRow<'a>> + 'a) -> Self {
        Self {
            rows: Box::new(rows),
            separator: None,
            splitter: None,
            names: Vec::new(),
            has_spaced_words: false,
        }
    }
}

/// Whether `holds` is true of more than half of `items`.
fn mostly<T>(items: impl IntoIterator<Item = T>, holds: impl Fn(T) -> bool) -> bool {
    let lead: isize = (items.into_iter())
        .map(|item| if holds(item) { 1 } else { -1 })
        .sum();
    lead > 0
}

/// The value that comes most often, with its count. Of equals it is the least.
fn commonest<T: Ord>(values: impl IntoIterator<Item = T>) -> Option<(T, usize)> {
    let mut counts = std::collections::BTreeMap::new();
    for value in values {
        *counts.entry(value).or_insert(0) += 1;
    }
    counts.into_iter().rev().max_by_key(|&(_, count)| count)
}
