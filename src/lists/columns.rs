//! Choosing the columns of words, clues and scores.

use super::column::{Case, Column, word_count};
use super::heading::{Role, is_named};
use super::separator::Separator;
use super::{ListRow, Purpose, commonest, mostly};
use crate::error::{Error, Result, counted, excerpt};

/// Which cells of a row hold what.
#[derive(Debug, Clone, Copy, Default)]
pub(super) struct Columns {
    pub word: usize,
    pub clue: Option<usize>,
    pub score: Option<usize>,
    /// How many columns further the next word is, if a row holds several side by side.
    pub repeat: Option<usize>,
    /// Columns of words and clues that are about as likely.
    pub other: Option<[usize; 2]>,
}

/// The top of a list, by which its columns are judged.
pub(super) struct TableSample<'r> {
    rows: &'r [ListRow<'r>],
    names: &'r [String],
    /// Without any that commas in the clues make.
    pub columns: Vec<Column<'r>>,
    purpose: Purpose,
}

impl<'r> TableSample<'r> {
    pub fn new(
        rows: &'r [ListRow<'r>],
        names: &'r [String],
        separator: Option<Separator<'_>>,
        purpose: Purpose,
    ) -> Self {
        let widest = rows
            .iter()
            .map(|row| row.cells.len())
            .max()
            .unwrap_or(0)
            .max(names.len());
        let mut columns = Vec::from_iter((0..widest).map(|column| Column::of(rows, column)));
        if let Some(Separator::Delimiter(mark @ (',' | ';' | '，' | '；' | '،' | '؛' | '、'))) =
            separator
        {
            // A person types a space after a comma in a clue; a spreadsheet puts none before a cell.
            let is_saved = |column: usize| {
                mark.is_ascii()
                    && mostly(rows, |row| {
                        row.cells
                            .get(column)
                            .is_some_and(|cell| !cell.starts_with(' '))
                    })
            };
            let is_regular = rows.len() > 2
                && rows.iter().all(|row| row.cells.len() == widest)
                && (mark == ';' && !columns.iter().any(Column::has_sentences)
                    || columns.iter().any(Column::has_numbers));
            let first = columns
                .iter()
                .position(|column| column.is_used() && !column.counts_rows())
                .unwrap_or(0);
            let last = (0..widest)
                .rfind(|&column| is_regular || is_saved(column))
                .unwrap_or(0)
                .max(first + 1);
            columns.truncate(if names.len() > 1 {
                names.len()
            } else {
                last + 1
            });
        }
        Self {
            rows,
            names,
            columns,
            purpose,
        }
    }

    /// Whether the rows are only a way to write many words, such as `cat, dog, emu`.
    pub fn is_run_of_words(&self) -> bool {
        let widths = self.rows.iter().map(|row| row.filled().count());
        let Some((usual, _)) = commonest(widths.clone()).filter(|_| self.names.is_empty()) else {
            return false;
        };
        let widest = widths.max().unwrap_or(0);
        // A few columns in every row are a table, even if they all hold words, as `gato,cat` does.
        let is_likely = match self.purpose {
            Purpose::Words => {
                widest > 1
                    && (self.rows.len() < 3
                        || usual != 2 && (usual > 4 || usual < widest || usual == 1))
            }
            Purpose::Clues => false,
            Purpose::Worksheet => self.rows.len() == 1 && usual > 2 || usual > 4,
        };
        if !is_likely {
            return false;
        }
        let cells = |first: bool| {
            self.rows
                .iter()
                .flat_map(move |row| {
                    row.filled()
                        .enumerate()
                        .filter(move |(column, _)| (*column == 0) == first)
                })
                .map(|(_, cell)| cell)
        };
        let [first, rest] =
            [true, false].map(|is_first| Column::of_cells(cells(is_first).collect()));
        let is_word =
            |cell: &str| !cell.contains(char::is_numeric) && cell.contains(char::is_alphabetic);
        if self.rows.len() == 1 && usual > 2 {
            return rest.mostly(|cell| is_word(cell) && cell.split_whitespace().count() <= 2)
                && !self.rows[0].text.contains('\t')
                || rest.has_single_words() && rest.mostly(is_word);
        }
        let is_alike = |column: &Column<'_>| {
            !column.is_used()
                || column.mostly(is_word)
                    && !column.has_labels()
                    && column.script() == first.script()
                    && !column.has_sentences()
        };
        rest.mostly(is_word)
            && rest.has_single_words()
            && rest.case() == first.case()
            && self.columns.iter().all(is_alike)
    }

    /// The columns that `fields` names.
    pub fn named(&self, fields: &str) -> Result<Columns> {
        let hint = || match self.names {
            [] => format!(
                "the list has {} and no header; give numbers, from 1",
                counted(self.columns.len(), "column")
            ),
            names => format!(
                "its columns are {}",
                Vec::from_iter(names.iter().map(|name| excerpt(name).to_string())).join(", ")
            ),
        };
        let widest = self
            .rows
            .iter()
            .map(|row| row.cells.len())
            .max()
            .unwrap_or(0)
            .max(self.columns.len());
        let find = |field: &str| {
            let numbered = field
                .trim()
                .parse::<usize>()
                .ok()
                .and_then(|number| number.checked_sub(1));
            let named = || self.names.iter().position(|name| is_named(name, field));
            let found = numbered.filter(|&column| column < widest).or_else(named);
            found.ok_or_else(|| {
                Error::input(format!("there is no column {}", excerpt(field.trim())))
                    .with_hint(hint())
            })
        };
        let optional = |field: Option<&str>| {
            field
                .filter(|field| !field.trim().is_empty())
                .map(find)
                .transpose()
        };
        let mut parts = fields.splitn(3, ',');
        let (word, clue, score) = (
            find(parts.next().unwrap_or(""))?,
            optional(parts.next())?,
            optional(parts.next())?,
        );
        if clue == Some(word) {
            return Err(
                Error::input("the words and the clues can't be in one column").with_hint(hint()),
            );
        }
        let score = score.or_else(|| self.score_column(word).filter(|&score| Some(score) != clue));
        Ok(Columns {
            word,
            clue,
            score,
            ..Columns::default()
        })
    }

    /// The columns that the header names, or else that hold the right kind of cell.
    pub fn likeliest(&self) -> Result<Columns> {
        let texts = self.text_columns();
        let named_word = self
            .with_role(Role::Word)
            .find(|&column| self.columns[column].is_used());
        let named_clue = self
            .with_role(Role::Clue)
            .find(|&column| !self.columns[column].cells.is_empty())
            .or(self.with_role(Role::Picture).next());
        let mut word = named_word.unwrap_or_else(|| self.word_column(&texts, named_clue));
        if named_clue.is_some() && self.role(word) == Some(Role::Other) {
            return Err(
                Error::input("the header names a column of clues, but none of words")
                    .with_hint("head the words' column Word"),
            );
        }
        let score = self.score_column(word);
        let rivals = Vec::from_iter(
            texts
                .iter()
                .copied()
                .filter(|&column| column != word && !self.holds_words(column, word)),
        );
        let mut clue = named_clue
            .filter(|&clue| clue != word)
            .or(rivals.first().copied())
            .or_else(|| self.spare_column(word, score));
        let mut other = None;
        if let Some(second) = clue {
            let is_named = named_word.is_some() || named_clue.is_some();
            // On a flashcard the question may be the word, and the answer its meaning.
            let is_card =
                self.columns[word].has_sentences() && is_named_as(self.names, second, "question");
            let is_backwards = self.is_backwards(word, second) && (!is_named || is_card);
            let last = rivals
                .last()
                .copied()
                .filter(|&last| last != second && named_clue.is_none());
            if is_backwards {
                (word, clue, other) = (second, Some(word), Some([word, second]));
            } else if let Some(last) = last {
                other = Some([word, last]);
            } else if !is_named
                && self.columns[second].has_text()
                && self.columns[second].has_single_words()
                && !matches!(
                    (self.columns[word].case(), self.columns[second].case()),
                    (Case::Capitals, _) | (Case::Small, Case::Capitalised)
                )
            {
                other = Some([second, word]);
            }
        }
        let repeat = clue.and_then(|clue| self.repeat(word, clue));
        if repeat.is_some() {
            // Without names, the further columns may be no more than notes.
            let is_unnamed = |&clue: &usize| self.names.get(clue).is_none_or(String::is_empty);
            other = clue.filter(is_unnamed).map(|clue| [word, clue]);
        }
        let score = score.filter(|&score| Some(score) != clue);
        Ok(Columns {
            word,
            clue,
            score,
            repeat,
            other,
        })
    }

    fn role(&self, column: usize) -> Option<Role> {
        Role::of(self.names.get(column)?)
    }

    fn with_role(&self, role: Role) -> impl Iterator<Item = usize> {
        (0..self.columns.len()).filter(move |&column| self.role(column) == Some(role))
    }

    /// The columns that could be words or clues. Doubtful ones count only if there are too few.
    fn text_columns(&self) -> Vec<usize> {
        let is_text =
            |&column: &usize| self.columns[column].is_used() && self.columns[column].has_text();
        let mut texts = Vec::from_iter((0..self.columns.len()).filter(is_text));
        let is_other = |column: usize| self.role(column) == Some(Role::Other);
        if !texts.iter().all(|&column| is_other(column)) {
            texts.retain(|&column| !is_other(column));
        }
        // A file of clues may have many for each word.
        let first = texts
            .first()
            .copied()
            .filter(|_| self.purpose == Purpose::Clues && texts.len() < 3);
        let is_label = |column: usize| {
            Some(column) != first
                && self.role(column).is_none()
                && self.columns[column].has_labels()
        };
        let others = texts.iter().filter(|&&column| !is_label(column)).count();
        if others > 1
            || others == 1
                && self.columns[texts[0]].has_labels()
                && texts
                    .last()
                    .is_some_and(|&last| self.columns[last].has_single_words())
        {
            texts.retain(|&column| !is_label(column));
        }
        if texts
            .iter()
            .filter(|&&column| self.role(column) == Some(Role::Side))
            .count()
            > 1
        {
            texts.retain(|&column| self.role(column) == Some(Role::Side));
        }
        texts
    }

    fn word_column(&self, texts: &[usize], clue: Option<usize>) -> usize {
        let is_free = |&column: &usize| Some(column) != clue;
        let any = (0..self.columns.len())
            .filter(is_free)
            .find(|&column| self.columns[column].is_used() && !self.columns[column].counts_rows());
        match (texts.iter().copied().find(is_free), any) {
            // The answers may be numbers, as in `144: Twelve squared`.
            (Some(text), Some(any))
                if texts.len() == 1
                    && (!self.columns[text].has_single_words()
                        || self.columns[text].has_labels())
                    && self.purpose != Purpose::Words =>
            {
                any
            }
            (Some(text), _) => text,
            (None, any) => any.unwrap_or(0),
        }
    }

    /// The column that is named so, or that follows the words and has numbers.
    fn score_column(&self, word: usize) -> Option<usize> {
        let next =
            (word + 1..self.columns.len()).find(|&column| !self.columns[column].cells.is_empty());
        let is_score = |&column: &usize| {
            let is_count = ["count", "freq", "frequency"]
                .iter()
                .any(|name| is_named_as(self.names, column, name));
            let numbers = &self.columns[column];
            numbers.has_numbers()
                && (self.role(column).is_none() || is_count)
                && (self.purpose == Purpose::Words || numbers.has_labels() || numbers.falls())
        };
        self.with_role(Role::Score).next().or(next.filter(is_score))
    }

    /// A column that few rows fill, or that has numbers, for want of any better clues.
    fn spare_column(&self, word: usize, score: Option<usize>) -> Option<usize> {
        let after = word + 1..self.columns.len();
        let before = (0..word).filter(|&column| {
            self.columns[column].has_numbers() && !self.columns[column].counts_rows()
        });
        after.chain(before).find(|&column| {
            let cells = &self.columns[column];
            let is_clue =
                cells.has_text() || self.purpose != Purpose::Words && !cells.cells.is_empty();
            is_clue
                && Some(column) != score
                && !matches!(self.role(column), Some(Role::Other | Role::Score))
        })
    }

    /// Whether a column has sentences with the words in them, which would give those away.
    fn holds_words(&self, column: usize, word: usize) -> bool {
        let holds = |row: &ListRow<'_>| {
            let (text, word) = (
                row.cell(column).to_lowercase(),
                row.cell(word).to_lowercase(),
            );
            word.len() > 2 && text.contains(&word)
        };
        mostly(self.rows, holds)
    }

    /// Whether the clues come first.
    fn is_backwards(&self, first: usize, second: usize) -> bool {
        let (left, right) = (&self.columns[first], &self.columns[second]);
        // A clue starts with a capital more often than its word does.
        if !right.has_text()
            || left.case() == Case::Capitals
            || (left.case(), right.case()) == (Case::Small, Case::Capitalised)
        {
            return false;
        }
        let fewest = if left.case() == Case::Capitalised && right.case() != Case::Capitalised {
            2
        } else {
            3
        };
        mostly(self.rows, |row| {
            // A word may be followed by its other forms.
            let left = row
                .cell(first)
                .split([',', ';', '/'])
                .map(word_count)
                .max()
                .unwrap_or(0);
            let right = word_count(row.cell(second));
            left >= fewest && left >= 2 * right
        })
    }

    /// How far the next pair of columns is, if the table has several side by side.
    fn repeat(&self, word: usize, clue: usize) -> Option<usize> {
        let name = |column: usize| {
            Some(
                self.names
                    .get(column)?
                    .trim_matches(|c: char| !c.is_alphabetic())
                    .to_lowercase(),
            )
        };
        let shape = |column: usize| {
            let cells = self
                .columns
                .get(column)
                .filter(|cells| cells.is_used() && cells.has_text() && !cells.has_labels())?;
            Some((cells.case(), cells.script()))
        };
        let is_alike = |step: usize| match name(clue).unwrap_or_default().is_empty() {
            true => {
                self.rows.len() > 1
                    && shape(word) != shape(clue)
                    && [word, clue]
                        .iter()
                        .all(|&at| shape(at).is_some() && shape(at + step) == shape(at))
                    && self.columns[word + step].has_single_words()
                    && !self.holds_words(clue + step, word)
            }
            false => [word, clue].iter().all(|&at| name(at + step) == name(at)),
        };
        (word.abs_diff(clue) + 1..self.columns.len().min(word.abs_diff(clue) + 4))
            .find(|&step| is_alike(step))
    }
}

fn is_named_as(names: &[String], column: usize, name: &str) -> bool {
    names.get(column).is_some_and(|own| is_named(own, name))
}
