//! A list whose columns are known, and the entries in its rows.

use std::borrow::Cow;

use super::column::number;
use super::columns::{Columns, TableSample};
use super::heading::{self, Heading};
use super::separator::Separator;
use super::splitter::Splitter;
use super::{ListOptions, ListReading, ListRow, ListRows, OtherReading, Purpose, text};
use crate::error::{Result, Warning, excerpt};
use crate::files::offset_in;
use crate::limits;
use crate::puzzle::accents::in_plain_letters;

/// The rows by which the heading and the columns are judged.
const SAMPLE_ROWS: usize = 120;
/// No phrase has more words than this.
const LONGEST_PHRASE: usize = 12;

/// One word of a list, as it was typed.
pub(crate) struct ListEntry<'r> {
    pub line: usize,
    pub word: &'r str,
    pub clue: &'r str,
    pub score: Score,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Score {
    Absent,
    Given(i32),
    NotANumber,
}

pub(crate) struct Table<'a> {
    /// The title, then any lines under it.
    pub heading: Vec<String>,
    pub reading: ListReading,
    pub warnings: Vec<Warning>,
    head: std::vec::IntoIter<ListRow<'a>>,
    rest: Box<dyn Iterator<Item = ListRow<'a>> + 'a>,
    splitter: Option<Splitter<'a>>,
    /// `None` if every cell is a word.
    columns: Option<Columns>,
    width: usize,
    /// The separator, if a clue may have it too.
    joint: Option<String>,
    has_spaced_words: bool,
    has_plain_letters: bool,
}

impl<'a> Table<'a> {
    pub(super) fn new(
        mut source: ListRows<'a>,
        options: &ListOptions,
        purpose: Purpose,
        mut warnings: Vec<Warning>,
    ) -> Result<Self> {
        let mut head = Vec::from_iter(source.rows.by_ref().take(SAMPLE_ROWS));
        let fields = options
            .fields
            .as_deref()
            .filter(|_| !options.wants_every_cell());
        let is_name =
            |field: &&str| !field.trim().is_empty() && field.trim().parse::<usize>().is_err();
        let asked = Vec::from_iter(
            fields
                .into_iter()
                .flat_map(|fields| fields.split(','))
                .filter(is_name),
        );
        let heading = match source.names.is_empty() && !source.has_spaced_words {
            true => heading::take(&mut head, &asked, purpose, &mut warnings),
            false => Heading {
                names: source.names,
                ..Heading::default()
            },
        };
        let sample = TableSample::new(&head, &heading.names, source.separator, purpose);
        let is_marked = matches!(
            source.separator,
            Some(
                Separator::Colon
                    | Separator::Dash
                    | Separator::Equals
                    | Separator::Script
                    | Separator::PartOfSpeech
            )
        );
        let columns = match fields {
            Some(fields) => Some(sample.named(fields)?),
            None if options.wants_every_cell()
                || source.has_spaced_words
                || !is_marked && sample.is_run_of_words() =>
            {
                None
            }
            None => Some(sample.likeliest()?),
        };
        let chosen = columns
            .iter()
            .flat_map(|columns| [Some(columns.word), columns.clue, columns.score])
            .flatten();
        let width = chosen
            .map(|column| column + 1)
            .fold(sample.columns.len(), usize::max);
        let example = |column| {
            head.iter()
                .map(|row| row.cell(column))
                .find(|cell| !cell.is_empty())
        };
        let mut reading = ListReading {
            names: (0..width)
                .map(|column| heading.names.get(column).cloned().unwrap_or_default())
                .collect(),
            examples: (0..width)
                .map(|column| example(column).unwrap_or("").chars().take(40).collect())
                .collect(),
            words: columns.map(|columns| columns.word),
            clues: columns.and_then(|columns| columns.clue),
            scores: columns.and_then(|columns| columns.score),
            other: None,
        };
        match columns {
            _ if options.fields.is_some() => {}
            Some(Columns {
                other: Some([word, clue]),
                repeat,
                ..
            }) => {
                reading.offer(word, clue);
                if let Some(step) = repeat {
                    let (word, clue) = (word + step + 1, clue + step + 1);
                    warnings.push(Warning::new(format!(
                        "columns {word} and {clue} are read as more words and clues"
                    )));
                }
            }
            None if source.has_spaced_words && head.len() > 1 => {
                reading.other = Some(OtherReading::new(
                    "a phrase on each line",
                    "separator",
                    "none",
                ));
            }
            None if head.len() > 1 && head.iter().all(|row| row.cells.len() > 1) => {
                reading.offer(0, 1)
            }
            _ => {}
        }
        Ok(Self {
            heading: heading.lines,
            reading,
            warnings,
            head: head.into_iter(),
            rest: source.rows,
            splitter: source.splitter,
            columns,
            width,
            joint: match source.separator {
                Some(Separator::Delimiter(mark)) if mark != '\t' => Some(mark.into()),
                Some(Separator::Text(text)) => Some(text.into()),
                _ => None,
            },
            has_spaced_words: source.has_spaced_words,
            has_plain_letters: options.has_plain_letters,
        })
    }

    /// Gives each entry to `take`, until that fails.
    pub fn read(&mut self, mut take: impl FnMut(ListEntry<'_>) -> Result<()>) -> Result<()> {
        while let Some(row) = self.head.next().or_else(|| self.rest.next()) {
            let line = row.line;
            self.read_row(row, &mut take)
                .map_err(|error| error.at_line(line))?;
        }
        self.warnings.sort_by_key(Warning::line);
        Ok(())
    }

    /// Where the words start in `text`, if its lines are `WORD` or `WORD;SCORE`. Then the caller may
    /// read those itself, and give only the others to [`read_line`](Self::read_line).
    pub fn start_of_plain_lines(&self, text: &str) -> Option<usize> {
        let columns = self.columns.filter(|columns| {
            columns.word == 0 && columns.clue.is_none() && !self.has_plain_letters
        })?;
        let is_plain = match self.splitter.as_ref()?.separator {
            Separator::Whole => true,
            Separator::Delimiter(';') => columns.score == Some(1),
            _ => false,
        };
        Some(offset_in(
            text,
            self.head.as_slice().first().filter(|_| is_plain)?.text,
        ))
    }

    pub fn read_line(
        &mut self,
        line: &'a str,
        mut take: impl FnMut(ListEntry<'_>) -> Result<()>,
    ) -> Result<()> {
        let row = text::filled(line).and_then(|line| self.splitter.as_mut()?.row(0, line));
        row.map_or(Ok(()), |row| {
            self.read_row(
                ListRow {
                    doubts: Vec::new(),
                    ..row
                },
                &mut take,
            )
        })
    }

    fn read_row(
        &mut self,
        mut row: ListRow<'_>,
        take: &mut impl FnMut(ListEntry<'_>) -> Result<()>,
    ) -> Result<()> {
        let (line, names, is_plain) = (row.line, &self.reading.names, self.has_plain_letters);
        let mut take = |entry: ListEntry<'_>| match is_plain {
            true => take(ListEntry {
                word: &in_plain_letters(entry.word),
                ..entry
            }),
            false => take(entry),
        };
        // Lists that were pasted together repeat the header.
        if names.len() > 1 && (0..names.len()).all(|column| names[column] == row.cell(column)) {
            return Ok(());
        }
        let Some(columns) = self.columns else {
            let mut words = row
                .filled()
                .flat_map(|cell| words_in(cell, self.has_spaced_words));
            return words.try_for_each(|word| {
                take(ListEntry {
                    line,
                    word,
                    clue: "",
                    score: Score::Absent,
                })
            });
        };
        if let Some(clue) = columns.clue.filter(|_| columns.repeat.is_none()) {
            self.mend_clue(&mut row, clue, columns.word);
        }
        if self.warnings.len() < limits::CLUES {
            self.warnings.append(&mut row.doubts);
        }
        let score = match columns.score.map(|column| row.cell(column)) {
            Some("") => Score::Absent,
            Some(cell) => number(cell).map_or(Score::NotANumber, Score::Given),
            // A few words of a plain list may have a score.
            None => number(row.cell(1))
                .filter(|_| self.width < 2)
                .map_or(Score::Absent, Score::Given),
        };
        for shift in (0..self.width).step_by(columns.repeat.unwrap_or(usize::MAX)) {
            let (word, clue) = (
                row.cell(columns.word + shift),
                columns.clue.map_or("", |clue| row.cell(clue + shift)),
            );
            if !word.is_empty() || !clue.is_empty() {
                take(ListEntry {
                    line,
                    word,
                    clue,
                    score,
                })?;
            }
        }
        Ok(())
    }

    /// Puts together a clue that was divided at its own commas.
    fn mend_clue(&self, row: &mut ListRow<'_>, clue: usize, word: usize) {
        let surplus = row.cells.len().saturating_sub(self.width);
        if surplus == 0 {
            return;
        }
        let is_last = clue + 1 == self.width && clue > word;
        let parts = clue..=clue + surplus;
        match &self.joint {
            Some(joint)
                if is_last
                    || row.cells[parts.clone()][1..]
                        .iter()
                        .all(|part| part.starts_with(' ')) =>
            {
                let whole = Cow::Owned(row.cells[parts.clone()].join(joint));
                row.cells.splice(parts, [whole]);
            }
            _ => {
                let extra = excerpt(row.cell(row.cells.len() - 1));
                row.doubts.push(
                    Warning::new(format!(
                        "{extra} comes after the last column, and is left out"
                    ))
                    .at_line(row.line),
                );
            }
        }
    }
}

/// The words in a cell of a run, without the quotes and brackets of a list in a program.
fn words_in(cell: &str, are_spaced: bool) -> impl Iterator<Item = &str> {
    let fields = cell.split([';', '\t', ',', '，', '、', '|']);
    let words = fields.flat_map(move |field| {
        let splits = are_spaced || field.split_whitespace().nth(LONGEST_PHRASE).is_some();
        field.split(move |c: char| splits && c.is_whitespace())
    });
    let bare = words.map(|word| {
        let word = word
            .trim_matches(|c: char| c.is_whitespace() || matches!(c, '"' | '“' | '”' | '[' | ']'));
        word.strip_prefix('\'')
            .and_then(|word| word.strip_suffix('\''))
            .unwrap_or(word)
    });
    bare.filter(|word| !word.is_empty())
}
