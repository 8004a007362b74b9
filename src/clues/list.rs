//! Clues that people write themselves.

use std::io::Read;
use std::path::Path;

use rustc_hash::FxHashMap;

use crate::error::{Error, Origin, Result, Warning, counted, excerpt};
use crate::lists::{Answer, Contents, ListOptions, ListReading, Purpose};
use crate::words::grid_letters;
use crate::{files, limits};

/// Your own clues, for a [`Constructor`](crate::Constructor) to use before any others.
///
/// Each line is a word or phrase, a tab and its clue, or the list is any other that
/// [`CrissCross`](crate::CrissCross) reads. A word may have several lines, of which one is picked.
/// Empty lines and lines that start with `#` are skipped.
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
    reading: ListReading,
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
            files::read_file(path, limits::WORD_LIST_BYTES)?,
            &ListOptions::new(),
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
            files::read_capped(reader, limits::WORD_LIST_BYTES)?,
            &ListOptions::new(),
        )
    }

    /// Reads the contents of a file, with what `options` say about it.
    ///
    /// # Errors
    /// As for [`ClueList::open`], or if it lacks the columns or the separator that they name.
    pub fn from_bytes(bytes: Vec<u8>, options: &ListOptions) -> Result<Self> {
        const HINT: &str = "give a word, a tab and its clue on each line";
        let contents = Contents::read(bytes, options)?;
        let mut table = contents.table(options, Purpose::Clues)?;
        let (mut list, mut skipped, mut first) = (Self::default(), 0, None);
        table.read(|entry| {
            let clue = Vec::from_iter(entry.clue.split_whitespace()).join(" ");
            limits::check_length("a clue", &clue, limits::CLUE_CHARS)?;
            let answer = grid_letters(&Answer::plain_spelling(entry.word))
                .unwrap_or_default()
                .concat();
            if answer.is_empty() || clue.is_empty() {
                skipped += 1;
                first.get_or_insert_with(|| (entry.line, excerpt(entry.word).to_string()));
            } else {
                list.clues.entry(answer).or_default().push(clue);
            }
            Ok(())
        })?;
        (list.reading, list.warnings) = (table.reading, table.warnings);
        match (first, list.clues.is_empty()) {
            (None, true) => return Err(Error::input("there are no clues").with_hint(HINT)),
            (Some((line, word)), true) => {
                return Err(Error::input(format!("{word} is not a word and a clue"))
                    .at_line(line)
                    .with_hint(HINT));
            }
            (Some((line, word)), false) => {
                let cause = format!(
                    "skipped {} without a word and a clue, first line {line}: {word}",
                    counted(skipped, "line")
                );
                list.warnings
                    .push(Warning::new(cause).about_line(Some(line)).with_hint(HINT));
            }
            (None, false) => {}
        }
        Ok(list)
    }

    /// The clues that the built-in bank has for a word, the easiest first.
    ///
    /// ```
    /// assert!(!gridpress::ClueList::in_bank("ice cream").is_empty());
    /// ```
    pub fn in_bank(word: &str) -> Vec<&'static str> {
        let answer = grid_letters(word).unwrap_or_default().concat();
        let line = super::bank::BankLine::find(&answer).or_else(|| super::british::find(&answer));
        line.into_iter()
            .flat_map(|line| line.clues())
            .map(|(_, clue)| clue)
            .collect()
    }

    /// Which columns the words and clues came from.
    pub fn reading(&self) -> &ListReading {
        &self.reading
    }

    /// How it was read, in one line, such as `40 words from column 1, clues from column 2`.
    pub fn summary(&self) -> String {
        self.reading.summary(self.clues.len())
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

    /// What was doubtful in its file, and one line on the lines that were skipped.
    pub fn warnings(&self) -> Vec<Warning> {
        self.warnings
            .iter()
            .map(|w| w.clone().about_file(&self.origin))
            .collect()
    }
}
