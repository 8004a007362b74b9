//! The text of a word list.
//!
//! Nearly every line of a large list is `WORD` or `WORD;SCORE` in ASCII, and is read in one pass
//! over its bytes. Other lines are read with care. What a space or a second field means can't be
//! told from one line, so a sample of the file decides it once.

use std::borrow::Cow;
use std::sync::Arc;

use unicode_normalization::UnicodeNormalization;

use super::by_length::Text;
use super::collect::Collector;
use super::{DEFAULT_SCORE, WordList};
use crate::files::{self, offset_in};
use crate::limits::GRID_SIDE;
use crate::vocabulary::{ListHints, Vocabulary};

/// No phrase has more words than this.
const LONGEST_PHRASE: usize = 12;
const SEPARATORS: [char; 6] = [';', '\t', ',', '，', '、', '|'];
/// These come before a clue, and never between the words of a list.
const CLUE_MARKS: [&str; 5] = [": ", " - ", " – ", "—", " = "];

pub(super) fn parse(text: Cow<'static, str>) -> WordList {
    let format = LineFormat::of(&text);
    parse_as(&Arc::new(text), format)
}

/// As `parse`, but the text may also be a teacher's list.
pub(super) fn parse_any(text: String) -> WordList {
    let format = LineFormat::of(&text);
    match as_teachers_list(&text, &format) {
        Some(list) => WordList::of_vocabulary(&list),
        None => parse_as(&Arc::new(text.into()), format),
    }
}

/// The words of a teacher's list, if that is what a text is. Its reader takes far more shapes than
/// the one here, but is slower and has a limit on its length.
fn as_teachers_list(text: &str, format: &LineFormat) -> Option<Vocabulary> {
    if format.scored || !format.has_clues && !format.has_fields {
        return None;
    }
    let list = Vocabulary::read(text.as_bytes(), ListHints::default()).ok()?;
    (format.has_clues || list.names_its_clues).then_some(list)
}

impl WordList {
    /// This list read again with a phrase on each line, if `known` has one of its lines as a phrase.
    /// A few lines such as `wait in line` look just like rows of separate words.
    pub(crate) fn with_phrases_of(self, known: &Self) -> Self {
        let mut format = LineFormat::of(&self.text);
        let is_phrase = |(_, line): (_, &str)| line.trim().contains(' ') && known.contains(line);
        if !format.spaces_separate || !files::lines(&self.text).any(is_phrase) {
            return self;
        }
        format.spaces_separate = false;
        Self {
            guess: self.guess,
            ..parse_as(&self.text, format)
        }
    }
}

fn parse_as(text: &Text, format: LineFormat) -> WordList {
    let mut reader = WordReader {
        text,
        format,
        words: Collector::new(text),
    };
    let bytes = text.as_bytes();
    let mut at = reader.format.body;
    while at < bytes.len() {
        let rest = &bytes[at..];
        if let Some((letters, score, end)) = plain_line(rest) {
            reader.words.add_plain(at, letters, score);
            at += end + 1;
        } else {
            let end = memchr::memchr2(b'\n', b'\r', rest).unwrap_or(rest.len());
            reader.line(&text[at..at + end]);
            at += end + 1;
        }
    }
    reader.words.finish(Arc::clone(text))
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

/// How a file is laid out.
struct LineFormat {
    /// Most lines have a score, so a second field is never another word.
    scored: bool,
    /// A space separates words, and doesn't join a phrase.
    spaces_separate: bool,
    /// It is a teacher's list, in which what follows a word is its clue.
    has_clues: bool,
    /// Most lines have several fields.
    has_fields: bool,
    /// The byte after a heading such as `word;score`.
    body: usize,
}

impl LineFormat {
    fn of(text: &str) -> Self {
        const SAMPLE: usize = 500;
        let lines = files::lines(text).map(|(_, line)| line.trim());
        let sample: Vec<&str> = lines.filter(|line| !is_blank(line)).take(SAMPLE).collect();
        let with_score = |line: &&&str| split_score(line).is_some();
        let scored = 2 * sample.iter().filter(with_score).count() >= sample.len();
        let word_counts: Vec<usize> = (sample.iter())
            .filter(|line| !line.contains(SEPARATORS))
            .map(|line| line.split_whitespace().take(LONGEST_PHRASE).count())
            .collect();
        let total: usize = word_counts.iter().sum();
        // The last line of wrapped text may be short.
        let full_lines = word_counts.iter().rev().skip(1);
        let wrapped = full_lines.clone().all(|&count| count > 1)
            && 2 * full_lines.clone().sum::<usize>() >= 5 * full_lines.len();
        let many = wrapped || total >= 5 * word_counts.len();
        let heading = sample.iter().take(5).find(|line| is_heading(line));
        let clued = sample.iter().filter(|line| seems_clued(line)).count();
        let has_names = heading.is_some_and(|line| !line.to_lowercase().contains("score"));
        let has_clues = !scored && (has_names || sample.len() > 1 && 2 * clued > sample.len());
        Self {
            scored,
            has_clues,
            has_fields: 2 * word_counts.len() < sample.len(),
            spaces_separate: !scored && !has_clues && many && 2 * word_counts.len() > sample.len(),
            body: heading.map_or(0, |line| offset_in(text, line) + line.len()),
        }
    }
}

struct WordReader<'a> {
    text: &'a str,
    format: LineFormat,
    words: Collector<'a>,
}

impl WordReader<'_> {
    fn line(&mut self, line: &str) {
        let line = line.trim_start_matches('\u{feff}').trim();
        if is_blank(line) {
            return;
        }
        if let Some((spelling, score)) = split_score(line) {
            return self.add(spelling, score);
        }
        if self.format.scored && fields(line).nth(1).is_some() {
            self.words.skipped.bad_scores += 1;
            return;
        }
        if let Some((word, _)) = split_clue(line).filter(|_| self.format.has_clues) {
            self.words.skipped.clues += 1;
            return self.add(word, DEFAULT_SCORE);
        }
        for field in fields(line) {
            let words = field.split_whitespace();
            if self.format.spaces_separate || words.clone().nth(LONGEST_PHRASE).is_some() {
                words.for_each(|word| self.add(word, DEFAULT_SCORE));
            } else {
                self.add(field, DEFAULT_SCORE);
            }
        }
    }

    fn add(&mut self, field: &str, score: i32) {
        let spelling = trimmed(field);
        self.words
            .add(spelling, offset_in(self.text, spelling), score);
    }
}

/// An empty line or a comment.
fn is_blank(line: &str) -> bool {
    line.starts_with('#') || line.starts_with("//") || fields(line).next().is_none()
}

fn is_heading(line: &str) -> bool {
    let names: Vec<&str> = fields(line).take(2).map(trimmed).collect();
    let is_any = |name: &str, known: &[&str]| known.iter().any(|k| name.eq_ignore_ascii_case(k));
    names.len() == 2
        && is_any(names[0], &["word", "words", "entry", "answer", "term"])
        && is_any(
            names[1],
            &["score", "scores", "clue", "clues", "definition"],
        )
}

/// A line cut at its first separator, of any kind that people put before a clue.
fn split_clue(line: &str) -> Option<(&str, &str)> {
    let marks = CLUE_MARKS.iter().filter_map(|mark| line.split_once(mark));
    let splits = marks.chain(line.split_once(SEPARATORS));
    splits
        .min_by_key(|(word, _)| word.len())
        .filter(|(word, clue)| !trimmed(word).is_empty() && fields(clue).next().is_some())
}

/// Whether what follows the first word is set off as a clue, or is written unlike the next word of
/// a list.
fn seems_clued(line: &str) -> bool {
    let Some((word, rest)) = split_clue(line) else {
        return false;
    };
    let is_marked = (CLUE_MARKS.iter()).any(|mark| line[word.len()..].starts_with(mark));
    let (word, next) = (trimmed(word), fields(rest).next().map_or("", trimmed));
    let length = |text: &str| text.split_whitespace().count();
    let case = |text: &str| {
        (
            text.starts_with(char::is_uppercase),
            text.contains(char::is_lowercase),
        )
    };
    fields(rest).nth(3).is_none()
        && (is_marked || length(next) > length(word) || case(next) != case(word) && case(next).1)
}

fn fields(line: &str) -> impl Iterator<Item = &str> {
    (line.split(SEPARATORS)).filter(|field| !trimmed(field).is_empty())
}

/// A field without the quotes and brackets of a list in CSV, JSON or a program.
fn trimmed(field: &str) -> &str {
    let wraps = |c: char| c.is_whitespace() || matches!(c, '"' | '“' | '”' | '[' | ']');
    let field = field.trim_matches(wraps);
    let inner = field.strip_prefix('\'').and_then(|f| f.strip_suffix('\''));
    inner.unwrap_or(field)
}

/// A spelling and its score. Anything after the score, such as a clue, is left out.
fn split_score(line: &str) -> Option<(&str, i32)> {
    let by = |separator: char| {
        let mut parts = (line.split(separator)).filter(|part| !trimmed(part).is_empty());
        Some((parts.next()?, number(parts.next()?)?))
    };
    let by_space = || {
        let (spelling, score) = line.rsplit_once(' ')?;
        let is_one_word = !spelling.trim().contains(' ') && !spelling.contains(SEPARATORS);
        is_one_word.then_some((spelling, number(score)?))
    };
    SEPARATORS.into_iter().find_map(by).or_else(by_space)
}

fn number(field: &str) -> Option<i32> {
    let text: String = trimmed(field.split(" #").next()?).nfkc().collect();
    // This also keeps the words "nan" and "infinity" from being read as numbers.
    text.ends_with(|c: char| c.is_ascii_digit()).then_some(())?;
    let value: f64 = text.replace(',', ".").replace('−', "-").parse().ok()?;
    Some(value.round() as i32)
}
