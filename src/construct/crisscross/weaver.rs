//! The public face: a list, and the choices with which it is woven.

use std::path::Path;

use super::assemble;
use super::given::GivenLetters;
use super::place::{self, Effort, LetterId, PlacementRequest};
use crate::construct::search::random::Random;
use crate::construct::search::settings::{Deadline, SearchSettings, search_setters};
use crate::error::{Error, Origin, Result, Warning};
use crate::files::Decoding;
use crate::lists::{ListOptions, ListReading, Vocabulary};
use crate::puzzle::{Phrases, Picture, Puzzle, clean_label};
use crate::{files, limits};

/// One for each letter that labels them.
const MOST_VARIANTS: usize = 26;
/// How often a variant is woven again when it comes out like an earlier one.
const MOST_RETRIES: u32 = 40;
/// Past this many letters the clues don't fit under the grid, which gets the page to itself.
const LETTERS_WITH_CLUES: usize = 330;

/// A list of words with their clues, to be woven into a criss-cross for a worksheet.
///
/// ```
/// use gridpress::{CrissCross, PageOptions, typeset};
///
/// let list = "Pets\ncat: It purrs\nparrot: It talks\nguinea pig: It squeaks";
/// let puzzle = CrissCross::from_bytes(list.as_bytes())?.with_seed(7).weave()?;
/// assert_eq!((puzzle.title(), puzzle.word_count()), ("Pets", 3));
///
/// let sheet = typeset(&puzzle, &PageOptions::new().with_word_bank(true))?;
/// assert_eq!(sheet.page_count(), 2);
/// # Ok::<(), gridpress::Error>(())
/// ```
#[derive(Debug, Clone)]
pub struct CrissCross {
    list: Vocabulary,
    language: Option<String>,
    landscape: bool,
    given: GivenLetters,
    search: SearchSettings,
}

struct Woven {
    pub puzzle: Puzzle,
    /// The answers outside its largest piece.
    pub unconnected: Vec<String>,
}

impl CrissCross {
    /// Reads a list from a file, as [`from_bytes`](Self::from_bytes) does.
    ///
    /// # Errors
    /// If it can't be read, holds no words, or is past a limit.
    pub fn open(path: impl AsRef<Path>) -> Result<Self> {
        Self::open_with(path, Decoding::default())
    }

    /// As [`open`](Self::open), for a file whose encoding is known.
    ///
    /// # Errors
    /// As for `open`.
    pub fn open_with(path: impl AsRef<Path>, decoding: Decoding) -> Result<Self> {
        let path = path.as_ref();
        let bytes = files::read_file(path, limits::FILE_BYTES)?;
        let options = ListOptions::new()
            .with_decoding(decoding)
            .with_folder(path.parent().unwrap_or(path));
        let mut read = Self::from_bytes_with(&bytes, &options)
            .map_err(|error| error.in_file(path.display()))?;
        let warnings = read.list.warnings.into_iter();
        read.list.warnings = warnings.map(|w| w.about_file(&Origin::of(path))).collect();
        Ok(read)
    }

    /// Reads a word and its clue from each line of text or CSV, or each row of a workbook. The
    /// encoding, the separator, the columns and any title or header row are recognised. A saved
    /// `.worksheet` brings its seed and starter letters too.
    ///
    /// # Errors
    /// If it is some other kind of file, holds no words, or is past a limit.
    pub fn from_bytes(bytes: &[u8]) -> Result<Self> {
        Self::from_bytes_with(bytes, &ListOptions::new())
    }

    /// As [`from_bytes`](Self::from_bytes), but for what `options` say.
    ///
    /// # Errors
    /// As for `from_bytes`, or if the list lacks the columns or the separator that they name.
    pub fn from_bytes_with(bytes: &[u8], options: &ListOptions) -> Result<Self> {
        let list = Vocabulary::read(bytes, options)?;
        let saved = list
            .saved
            .as_ref()
            .map(|saved| (saved.seed, saved.starter_letters));
        let read = Self::new(list).with_language(options.language.as_deref().unwrap_or(""));
        Ok(match saved {
            Some((seed, true)) => read.with_seed(seed.into()).with_given(GivenLetters::First),
            Some((seed, false)) => read.with_seed(seed.into()),
            None => read,
        })
    }

    /// Takes words with their clues. If every clue is empty, the puzzle is a fill-in.
    ///
    /// # Errors
    /// If no word has two letters, or the list is past a limit.
    pub fn from_words(
        words: impl IntoIterator<Item = (impl Into<String>, impl Into<String>)>,
    ) -> Result<Self> {
        Self::from_pictured_words(words.into_iter().map(|(word, clue)| (word, clue, None)))
    }

    /// Takes words with clues that may have a picture, beside their text or in place of it.
    ///
    /// # Errors
    /// As for [`from_words`](Self::from_words).
    pub fn from_pictured_words(
        words: impl IntoIterator<Item = (impl Into<String>, impl Into<String>, Option<Picture>)>,
    ) -> Result<Self> {
        let words = words
            .into_iter()
            .map(|(word, clue, picture)| (word.into(), clue.into(), picture));
        Vocabulary::from_words(words).map(Self::new)
    }

    fn new(list: Vocabulary) -> Self {
        Self {
            list,
            language: None,
            landscape: false,
            given: GivenLetters::Count(0),
            search: SearchSettings::default(),
        }
    }

    /// The title, or `""`.
    pub fn title(&self) -> &str {
        &self.list.title
    }

    /// The instructions under the title, or `""`.
    pub fn notes(&self) -> &str {
        &self.list.notes
    }

    /// Which columns the words and clues came from.
    pub fn reading(&self) -> &ListReading {
        &self.list.reading
    }

    /// How it was read, in one line, such as `40 words from "english", clues from "mandarin"`.
    pub fn summary(&self) -> String {
        self.list.reading.summary(self.list.entries.len())
    }

    /// The line, word and clue of each row as it was typed, even if it can't go in the grid.
    pub fn words(&self) -> impl Iterator<Item = (usize, &str, &str)> {
        (self.list.pairs.iter()).map(|pair| (pair.line, &*pair.word, &*pair.clue))
    }

    /// The line and the picture of each row that has one for its clue.
    pub fn pictures(&self) -> impl Iterator<Item = (usize, &Picture)> {
        (self.list.pairs.iter()).filter_map(|pair| Some((pair.line, pair.picture.as_ref()?)))
    }

    /// The picture files that its clues name.
    pub fn picture_files(&self) -> impl Iterator<Item = &Path> {
        self.list.picture_files.iter().map(AsRef::as_ref)
    }

    /// Sets the instructions under the title, in place of the list's own.
    #[must_use]
    pub fn with_notes(mut self, notes: &str) -> Self {
        self.list.notes = notes.into();
        self
    }

    /// Sets the title, in place of the list's own.
    #[must_use]
    pub fn with_title(mut self, title: &str) -> Self {
        self.list.title = title.into();
        self
    }

    /// Sets the language of the headings, as a BCP 47 tag such as `es` or `pt-BR`. The default is
    /// English, unless the script of the clues shows another.
    #[must_use]
    pub fn with_language(mut self, tag: &str) -> Self {
        self.language = clean_label(&tag.replace('_', "-"));
        self
    }

    /// Sets whether the grid is shaped for paper on its side.
    #[must_use]
    pub fn with_landscape(mut self, landscape: bool) -> Self {
        self.landscape = landscape;
        self
    }

    /// Sets which letters are printed in the grid as a start. The default is none.
    #[must_use]
    pub fn with_given(mut self, given: GivenLetters) -> Self {
        self.given = given;
        self
    }

    search_setters!();

    /// What was doubtful in the list or left out of it, each with its line.
    pub fn warnings(&self) -> Vec<Warning> {
        let mut warnings = self.list.warnings.clone();
        if let Some(tag) = self
            .language
            .as_deref()
            .filter(|tag| Phrases::for_tag(tag).is_none())
        {
            let known = Phrases::languages().collect::<Vec<_>>().join(", ");
            warnings.push(Warning::new(format!(
                "the headings are in English, as there are none for the language {tag}; there are for {known}"
            )));
        }
        warnings
    }

    /// Weaves every word into a grid.
    ///
    /// Words that can't be joined to the rest stand apart, and the puzzle's warnings name them.
    /// If time runs out it settles for the best grid so far, with a warning.
    ///
    /// # Errors
    /// If the words don't fit in 200 x 200 squares, the title is past its limit, or it is
    /// cancelled.
    pub fn weave(&self) -> Result<Puzzle> {
        Ok(self.weave_with_unconnected()?.0)
    }

    /// As [`weave`](Self::weave), and also gives the line of each word that stands apart.
    ///
    /// # Errors
    /// As for `weave`.
    pub fn weave_with_unconnected(&self) -> Result<(Puzzle, Vec<usize>)> {
        let woven = self.attempt(
            Random::new(self.search.seed()),
            Effort::FULL,
            self.search.deadline(),
        )?;
        let entries = self.list.entries.iter();
        let apart =
            entries.filter(|entry| woven.unconnected.contains(&entry.answer.letters.concat()));
        let lines = apart.map(|entry| entry.line).collect();
        Ok((woven.puzzle, lines))
    }

    /// Weaves `count` different grids of the same words. If there are several, their titles end
    /// in `(A)`, `(B)` and so on.
    ///
    /// # Errors
    /// As for [`weave`](Self::weave), or if `count` is not from 1 to 26.
    pub fn weave_variants(&self, count: usize) -> Result<Vec<Puzzle>> {
        let woven = self.weave_variants_with_unconnected(count)?;
        Ok(woven.into_iter().map(|(puzzle, _)| puzzle).collect())
    }

    /// As [`weave_variants`](Self::weave_variants), each with the answers that stand apart.
    ///
    /// # Errors
    /// As for `weave_variants`.
    pub fn weave_variants_with_unconnected(
        &self,
        count: usize,
    ) -> Result<Vec<(Puzzle, Vec<String>)>> {
        if !(1..=MOST_VARIANTS).contains(&count) {
            return Err(Error::usage(format!(
                "there can be from 1 to {MOST_VARIANTS} variants, not {count}"
            )));
        }
        let (mut variants, seed) = (Vec::new(), self.search.seed());
        for (index, label) in (0..).zip('A'..).take(count) {
            let mut woven = self.unlike(&variants, seed, index)?;
            if count > 1 {
                let title = format!("{} ({label})", woven.puzzle.title());
                woven.puzzle = woven.puzzle.with_title(&title);
            }
            variants.push(woven);
        }
        Ok(Vec::from_iter(
            variants
                .into_iter()
                .map(|woven| (woven.puzzle, woven.unconnected)),
        ))
    }

    /// A short list has one best grid, which every full search finds. Less effort finds others.
    fn unlike(&self, others: &[Woven], seed: u64, index: u64) -> Result<Woven> {
        let (mut retries, deadline) = (0, self.search.deadline());
        loop {
            let random = Random::stream(seed, index | u64::from(retries) << 32);
            let mut woven =
                self.attempt(random, Effort::FULL.reduced(retries), deadline.clone())?;
            if !others
                .iter()
                .any(|other| other.puzzle.grid == woven.puzzle.grid)
            {
                return Ok(woven);
            }
            if retries == MOST_RETRIES || deadline.has_come() {
                woven.puzzle.warnings.push(Warning::new(
                    "no other grid of these words was found, so it repeats an earlier variant",
                ));
                return Ok(woven);
            }
            retries += 1;
        }
    }

    fn attempt(&self, mut random: Random, effort: Effort, deadline: Deadline) -> Result<Woven> {
        let words = self.numbered_letters();
        let (shape, most_cols) = self.room(&words);
        let request = PlacementRequest {
            shape,
            most_cols,
            effort,
            deadline,
            threads: self.search.threads,
        };
        let placement = place::place(&words, &request, &mut random);
        let placement = self.search.check_cancelled().and(placement)?;
        let mut puzzle = assemble::puzzle(
            &self.list,
            &words,
            &placement,
            self.language.as_deref(),
            self.given,
            &request.deadline,
        )?;
        if request.deadline.has_come() {
            puzzle.warnings.push(Warning::new(
                "time ran out, so the grid may be looser than usual and its seed may not repeat it",
            ));
        }
        let answer = |&word: &usize| self.list.entries[word].answer.letters.concat();
        let unconnected = placement.unconnected.iter().map(answer).collect();
        Ok(Woven {
            puzzle,
            unconnected,
        })
    }

    /// The room that a page has for the grid: its width over its height, and how many squares of
    /// 20 pt fit across it on both Letter and A4, where there is any hope of keeping to that.
    fn room(&self, words: &[Vec<LetterId>]) -> (f64, i32) {
        let shares_page = words.iter().map(Vec::len).sum::<usize>() <= LETTERS_WITH_CLUES;
        match (self.landscape, shares_page) {
            (false, true) => (1.45, 26),
            (true, true) => (1.2, 26),
            (false, false) => (0.82, i32::MAX),
            (true, false) => (1.5, i32::MAX),
        }
    }

    /// The words with each different letter as a number.
    fn numbered_letters(&self) -> Vec<Vec<LetterId>> {
        let mut numbers = rustc_hash::FxHashMap::default();
        let mut number = |letter| {
            let next = numbers.len() as LetterId;
            *numbers.entry(letter).or_insert(next)
        };
        let entries = self.list.entries.iter();
        entries
            .map(|entry| entry.answer.letters.iter().map(&mut number).collect())
            .collect()
    }
}
