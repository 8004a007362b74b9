//! Finding the word and the clue among a row's cells.

use std::collections::HashSet;

use super::header::Header;
use super::{LineWarnings, ListRow, Pair, is_in_capitals, mostly};
use crate::choices::Separator;
use crate::error::excerpt;

pub(super) fn pairs(
    rows: Vec<ListRow>,
    header: Option<&Header>,
    warnings: &mut LineWarnings,
) -> Vec<Pair> {
    if let ([row], None) = (&rows[..], header)
        && is_run_of_words(row)
    {
        let pair = |word: &String| Pair {
            picture: None,
            line: row.line,
            word: word.clone(),
            clue: String::new(),
        };
        return row.cells.iter().map(pair).collect();
    }
    let columns = header
        .copied()
        .unwrap_or_else(|| guess_columns(&rows, warnings));
    let Some(step) = columns.repeat else {
        return rows
            .iter()
            .map(|row| pair(row, columns, warnings))
            .collect();
    };
    let side_by_side = |row: &ListRow| -> Vec<Pair> {
        let pair = |shift| Pair {
            picture: None,
            line: row.line,
            word: cell(row, columns.word + shift).into(),
            clue: columns
                .clue
                .map_or("", |clue| cell(row, clue + shift))
                .into(),
        };
        let pairs = (0..columns.width).step_by(step).map(pair);
        pairs
            .filter(|pair| !pair.word.is_empty() || !pair.clue.is_empty())
            .collect()
    };
    rows.iter().flat_map(side_by_side).collect()
}

/// Whether the columns `step` further on hold more words and clues, and not notes about the first.
fn repeats(rows: &[ListRow], [word, clue]: [usize; 2], step: usize) -> bool {
    let shape = |row: &ListRow, column| {
        let text = cell(row, column);
        (
            is_in_capitals(text),
            text.starts_with(char::is_uppercase),
            text.contains(' '),
            text.starts_with(char::is_alphabetic),
        )
    };
    let is_alike = |row: &ListRow| {
        let (is_capitals, is_capitalised, ..) = shape(row, clue);
        let (first, second) = (shape(row, word), shape(row, word + step));
        first == second
            && first != shape(row, clue)
            && matches!(shape(row, clue + step), (a, b, ..) if (a, b) == (is_capitals, is_capitalised))
    };
    let words: Vec<&str> = rows
        .iter()
        .map(|row| cell(row, word + step))
        .filter(|word| !word.is_empty())
        .collect();
    rows.len() > 1
        && mostly(rows, is_alike)
        && words.iter().collect::<HashSet<_>>().len() == words.len()
}

/// Whether one line holds a whole list: `cat, dog, pig`.
fn is_run_of_words(row: &ListRow) -> bool {
    row.cells.len() > 2 && mostly(&row.cells, |cell| !cell.trim().contains(' '))
}

fn cell(row: &ListRow, column: usize) -> &str {
    row.cells.get(column).map_or("", |cell| cell.trim())
}

fn guess_columns(rows: &[ListRow], warnings: &mut LineWarnings) -> Header {
    let widest = rows.iter().map(|row| row.cells.len()).max().unwrap_or(0);
    let is_used = |&column: &usize| mostly(rows, |row| !cell(row, column).is_empty());
    let mut used: Vec<usize> = (0..widest).filter(is_used).collect();
    if used.len() > 1 && counts_rows(rows, used[0]) {
        used.remove(0);
    }
    let word = used.first().copied().unwrap_or(0);
    let clue = used.get(1).copied().unwrap_or(word + 1);
    // A person types a space after a comma in a clue; a spreadsheet puts none before a cell.
    let is_column = |&&column: &&usize| {
        mostly(rows, |row| {
            row.cells
                .get(column)
                .is_some_and(|cell| !cell.starts_with(' '))
        })
    };
    let width = used
        .iter()
        .skip(2)
        .rfind(is_column)
        .map_or(clue + 1, |last| last + 1);
    if let [_, _, next, next_clue, ..] = used[..]
        && next_clue < width
        && next_clue - next == clue - word
        && repeats(rows, [word, clue], next - word)
    {
        warnings.add(format!("columns {} and {} are read as more words and clues; to choose, head the columns Word and Clue", next + 1, next_clue + 1));
        return Header {
            word,
            clue: Some(clue),
            width,
            repeat: Some(next - word),
        };
    }
    if width > clue + 1 {
        warnings.add(format!(
            "only columns {} and {} are used; to choose others, head them Word and Clue",
            word + 1,
            clue + 1
        ));
    }
    let length = |row: &ListRow, column| cell(row, column).split_whitespace().count();
    let is_backwards =
        |row: &ListRow| length(row, clue) > 0 && length(row, word) > length(row, clue).max(2);
    if mostly(rows, is_backwards) {
        warnings.add("the clues seem to come before the words, and are read so; to choose, head the columns Word and Clue");
        return Header {
            word: clue,
            clue: Some(word),
            width,
            repeat: None,
        };
    }
    Header {
        word,
        clue: Some(clue),
        width,
        repeat: None,
    }
}

/// Whether a column only numbers the rows.
fn counts_rows(rows: &[ListRow], column: usize) -> bool {
    let number = |row: &ListRow| {
        cell(row, column)
            .trim_end_matches(['.', ')'])
            .parse::<u32>()
            .ok()
    };
    mostly(rows.windows(2), |two| {
        number(&two[0]).is_some_and(|first| first.checked_add(1) == number(&two[1]))
    })
}

fn pair(row: &ListRow, columns: Header, warnings: &mut LineWarnings) -> Pair {
    let (line, word) = (row.line, cell(row, columns.word).to_owned());
    let Some(column) = columns.clue else {
        return Pair {
            picture: None,
            line,
            word,
            clue: String::new(),
        };
    };
    let is_last = column + 1 == columns.width && column > columns.word;
    let rest = row.cells.get(column..).unwrap_or_default();
    let clue = match row
        .separator
        .filter(|&mark| mark != Separator::Tab)
        .and_then(Separator::delimiter)
    {
        // The other commas of a typed line belong to its clue.
        Some(byte) if is_last => rest.join(&char::from(byte).to_string()),
        _ if is_last => {
            // Typists line their clues up with as many tabs as it takes.
            let mut texts = row
                .cells
                .iter()
                .skip(columns.word + 1)
                .map(|cell| cell.trim())
                .enumerate()
                .filter(|&(index, text)| {
                    !text.is_empty()
                        && (columns.word + 1 + index >= column || cell(row, column).is_empty())
                });
            let clue = texts.next().map_or("", |(_, text)| text);
            if let Some((_, extra)) = texts.next() {
                warnings.add_at(
                    line,
                    format!("{} comes after the clue, and is left out", excerpt(extra)),
                );
            }
            clue.to_owned()
        }
        _ => cell(row, column).to_owned(),
    };
    Pair {
        picture: None,
        line,
        word,
        clue,
    }
}
