//! Clues that people write themselves.

use std::io::Read;
use std::path::Path;

use rustc_hash::FxHashMap;

use crate::error::{Error, Origin, Result, Warning, counted, excerpt};
use crate::files::{Decoded, Decoding, cells};
use crate::words::grid_letters;
use crate::{files, limits};

/// Your own clues, for a [`Constructor`](crate::Constructor) to use before any others.
///
/// Each line is a word or phrase, a tab and its clue. A word may have several lines, of which one
/// is picked. Empty lines and lines that start with `#` are skipped.
///
/// ```
/// let clues = gridpress::ClueList::from_reader("ice cream\tSundae base\n".as_bytes())?;
/// assert_eq!(clues.get("ICECREAM"), ["Sundae base"]);
/// # Ok::<(), gridpress::Error>(())
/// ```
#[derive(Debug, Clone, Default)]
pub struct ClueList {
    /// By the answer as the grid has it.
    clues: FxHashMap<String, Vec<String>>,
    warnings: Vec<Warning>,
    origin: Origin,
}

impl ClueList {
    /// Reads a file. If it is not Unicode its encoding is guessed, with a warning.
    ///
    /// # Errors
    /// If it can't be read, is over 256 MiB, has no clues, or has one of over 2,000 characters.
    pub fn open(path: impl AsRef<Path>) -> Result<Self> {
        let path = path.as_ref();
        Self::from_bytes(
            &files::read_file(path, limits::WORD_LIST_BYTES)?,
            Decoding::default(),
        )
        .map(|list| Self {
            origin: Origin::of(path),
            ..list
        })
        .map_err(|error| error.in_file(path.display()))
    }

    /// Reads clues to their end.
    ///
    /// # Errors
    /// As for [`ClueList::open`].
    pub fn from_reader(reader: impl Read) -> Result<Self> {
        Self::from_bytes(
            &files::read_capped(reader, limits::WORD_LIST_BYTES)?,
            Decoding::default(),
        )
    }

    /// Reads the contents of a file.
    ///
    /// # Errors
    /// As for [`ClueList::open`].
    pub fn from_bytes(bytes: &[u8], decoding: Decoding) -> Result<Self> {
        let Decoded { text, warning } = files::decode(bytes, decoding)?;
        let separator = separator(&text);
        let mut list = Self::default();
        list.warnings.extend(warning);
        let mut skipped = Vec::new();
        for (number, row) in cells::rows(&text, |_, line| line.contains(separator)) {
            let line = row.trim();
            let line = line.trim_start_matches(separator);
            if line.trim_matches([separator, '"']).is_empty() || line.starts_with('#') {
                continue;
            }
            match entry(line, separator) {
                Some((answer, clue)) if is_heading(&answer, &clue) => {}
                Some((answer, clue)) => {
                    limits::check_length("a clue", &clue, limits::CLUE_CHARS)
                        .map_err(|error| error.at_line(number))?;
                    list.clues.entry(answer).or_default().push(clue);
                }
                None => skipped.push((number, line)),
            }
        }
        list.with_skipped(&skipped)
    }

    fn with_skipped(mut self, skipped: &[(usize, &str)]) -> Result<Self> {
        const HINT: &str = "give a word, a tab and its clue on each line";
        match (skipped.first(), self.clues.is_empty()) {
            (None, true) => return Err(Error::input("there are no clues").with_hint(HINT)),
            (Some(&(number, line)), true) => {
                let cause = format!("{} is not a word and a clue", excerpt(line));
                return Err(Error::input(cause).at_line(number).with_hint(HINT));
            }
            (Some((number, line)), false) => self.warnings.push(
                Warning::new(format!(
                    "skipped {} without a word and a clue, first line {number}: {}",
                    counted(skipped.len(), "line"),
                    excerpt(line)
                ))
                .about_line(Some(*number))
                .with_hint(HINT),
            ),
            (None, false) => {}
        }
        Ok(self)
    }

    /// The clues for a word, whatever its case, spaces and hyphens.
    pub fn get(&self, word: &str) -> &[String] {
        grid_letters(word).map_or(&[], |letters| self.for_answer(&letters.concat()))
    }

    pub(super) fn for_answer(&self, answer: &str) -> &[String] {
        self.clues.get(answer).map_or(&[], Vec::as_slice)
    }

    /// The words that it has clues for, as a grid spells them.
    pub fn answers(&self) -> impl Iterator<Item = &str> {
        self.clues.keys().map(String::as_str)
    }

    /// The encoding, if it was guessed, and one line on the lines that were skipped.
    pub fn warnings(&self) -> Vec<Warning> {
        self.warnings
            .iter()
            .map(|w| w.clone().about_file(&self.origin))
            .collect()
    }
}

/// A tab, unless the file has none because a spreadsheet or an editor chose something else.
fn separator(text: &str) -> char {
    let lines = || files::lines(text).take(200).map(|(_, line)| line.trim());
    if lines().any(|line| line.contains('\t')) {
        return '\t';
    }
    let firsts: Vec<char> = lines()
        .filter_map(|line| line.chars().find(|c| ",;|".contains(*c)))
        .collect();
    let uses = |separator: &char| firsts.iter().filter(|first| *first == separator).count();
    let with_spaces = lines().filter(|line| line.contains("  ")).count();
    let best = ['|', ';', ','].into_iter().max_by_key(uses);
    best.filter(|best| uses(best) > with_spaces).unwrap_or('\t')
}

/// The answer and the clue of a line.
fn entry(line: &str, separator: char) -> Option<(String, String)> {
    let (word, rest) = (line.split_once(separator)).or_else(|| line.split_once("  "))?;
    let rest = rest.trim_matches(|c: char| c == separator || c.is_whitespace());
    // Further columns are notes. A comma, though, is more often part of the clue.
    let first = rest.split('\t').next()?.trim();
    let is_open = first.starts_with('"') && first.matches('"').count() % 2 == 1;
    let clue = if is_open { rest } else { first };
    let answer = grid_letters(word)?.concat();
    let is_cell = separator != '\t' || word.starts_with('"') || clue.contains(['\t', '\n', '\r']);
    // Between tabs, a clue in quotes may well be a quotation.
    let inside = cells::unquoted(clue).filter(|inside| is_cell || inside.contains('"'));
    let words: Vec<&str> = inside
        .as_deref()
        .unwrap_or(clue)
        .split_whitespace()
        .collect();
    let clue = words.join(" ");
    (!answer.is_empty() && !clue.is_empty()).then_some((answer, clue))
}

fn is_heading(answer: &str, clue: &str) -> bool {
    matches!(answer, "WORD" | "ANSWER" | "ENTRY") && clue.eq_ignore_ascii_case("clue")
}
