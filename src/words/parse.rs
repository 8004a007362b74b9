//! A list's entries as words with scores.
//!
//! Nearly every line of a large list is `WORD` or `WORD;SCORE` in ASCII, and is read in one pass
//! over its bytes. The list's table reads the others.

use std::sync::Arc;

use super::collect::Collector;
use super::{DEFAULT_SCORE, WordList};
use crate::error::Result;
use crate::files::offset_in;
use crate::limits::GRID_SIDE;
use crate::lists::{Answer, Contents, ListEntry, ListOptions, Purpose, Score, Table};

/// A large list may have a doubt on every line, and the first few show their kind.
const MOST_DOUBTS: usize = 5;

pub(super) fn parse(contents: &Contents, options: &ListOptions) -> Result<WordList> {
    let mut table = contents.table(options, Purpose::Words)?;
    let list = match table.start_of_plain_lines(&contents.text) {
        Some(start) => {
            read_plain_lines(&mut table, &contents.text, start)?.finish(Arc::clone(&contents.text))
        }
        None => read_rows(&mut table)?,
    };
    table.warnings.truncate(MOST_DOUBTS);
    Ok(WordList {
        reading: Arc::new(table.reading),
        doubts: table.warnings,
        ..list
    })
}

fn read_rows(table: &mut Table<'_>) -> Result<WordList> {
    let (mut text, mut words) = (String::new(), Collector::new(""));
    let is_teachers = table.reading.clues.is_some();
    table.read(|entry| {
        let spelling = if is_teachers {
            Answer::plain_spelling(entry.word)
        } else {
            entry.word.into()
        };
        add(
            &mut words,
            &ListEntry {
                word: &spelling,
                ..entry
            },
            text.len(),
        );
        text.push_str(&spelling);
        Ok(())
    })?;
    Ok(words.finish(Arc::new(text.into())))
}

/// Leaves the spellings where they are in `text`, since copying them would take as long again.
fn read_plain_lines<'a>(
    table: &mut Table<'a>,
    text: &'a str,
    mut at: usize,
) -> Result<Collector<'a>> {
    let (bytes, mut words) = (text.as_bytes(), Collector::new(text));
    while at < bytes.len() {
        let rest = &bytes[at..];
        if let Some((letters, score, end)) = plain_line(rest) {
            words.add_plain(at, letters, score);
            at += end + 1;
            continue;
        }
        let line = &text[at..][..memchr::memchr2(b'\n', b'\r', rest).unwrap_or(rest.len())];
        table.read_line(line, |entry| {
            // A cell that was in quotes is a copy, with the same letters as the line has.
            let word = line
                .find(entry.word)
                .map_or("", |start| &line[start..][..entry.word.len()]);
            add(
                &mut words,
                &ListEntry { word, ..entry },
                if word.is_empty() {
                    0
                } else {
                    offset_in(text, word)
                },
            );
            Ok(())
        })?;
        at += line.len() + 1;
    }
    Ok(words)
}

fn add(words: &mut Collector<'_>, entry: &ListEntry<'_>, start: usize) {
    match entry.score {
        Score::Absent => words.add(entry.word, start, DEFAULT_SCORE),
        Score::Given(score) => words.add(entry.word, start, score),
        Score::NotANumber => words.skipped.bad_scores += 1,
    }
}

/// The letters, the score and the last byte of a line that is `WORD` or `WORD;SCORE` in ASCII.
#[inline]
fn plain_line(bytes: &[u8]) -> Option<(usize, i32, usize)> {
    let letters = leading_letters(bytes)?;
    let (mut end, mut score) = (letters, DEFAULT_SCORE);
    if bytes[end] == b';' {
        score = 0;
        end += 1;
        while bytes.get(end)?.is_ascii_digit() && end < letters + 9 {
            score = 10 * score + i32::from(bytes[end] - b'0');
            end += 1;
        }
    }
    let ends_line = matches!(bytes[end], b'\n' | b'\r') && end != letters + 1;
    let crlf = bytes[end] == b'\r' && bytes.get(end + 1) == Some(&b'\n');
    (ends_line && (2..=GRID_SIDE).contains(&letters)).then_some((
        letters,
        score,
        end + usize::from(crlf),
    ))
}

/// The number of ASCII letters before something else. It tests 16 bytes at once, because a loop
/// that ends at a different place for each word is mispredicted for each word.
#[inline]
fn leading_letters(bytes: &[u8]) -> Option<usize> {
    const EACH: u128 = u128::MAX / 0xff;
    if let Some(&window) = bytes.first_chunk() {
        let window = u128::from_le_bytes(window);
        let lower = (window | (0x20 * EACH)) & (0x7f * EACH);
        let reaches = |byte: u8| lower + u128::from(0x80 - byte) * EACH;
        let others = (window | !reaches(b'a') | reaches(b'z' + 1)) & (0x80 * EACH);
        if others != 0 {
            return Some(others.trailing_zeros() as usize / 8);
        }
    }
    bytes.iter().position(|byte| !byte.is_ascii_alphabetic())
}
