//! Word lists: reading them, and finding words by length, position and letter.

mod alphabet;
mod built_in;
mod by_length;
mod collect;
mod download;
mod index;
pub(crate) mod packed;
mod parse;
mod phrases;
mod roots;

use std::fmt;
use std::io::Read;
use std::path::Path;
use std::sync::Arc;

use rustc_hash::FxHashMap;

pub(crate) use alphabet::{Alphabet, Letter, grid_letters};
pub(crate) use by_length::LengthGroup;
pub use download::Download;
pub(crate) use index::{
    BitPlanes, Chunk, Index, SYMBOLS, bits, digit, digit_count, ones, with_symbol,
};
pub(crate) use phrases::words_of_phrase;
pub(crate) use roots::{are_forms_of_one_word, root_hash};

use crate::error::{Error, Origin, Result, Warning};
use crate::lists::{Contents, ListOptions, ListReading};
use crate::{files, limits};
use by_length::Text;
use collect::{Collector, Skipped};

/// The score of a word that is listed without one.
pub(crate) const DEFAULT_SCORE: i32 = 50;

/// The words from which a crossword is made, each with a score: the higher, the better.
///
/// A list has one word or phrase on each line, with or without `;SCORE` after it, or words
/// separated by spaces or commas, or a table with a column of words. It may be in any alphabet and letter case. A word without a
/// score gets 50. Cloning a list is cheap.
///
/// ```
/// use gridpress::WordList;
///
/// let words = WordList::from_reader("ice cream;80\nOREO;45\nAaron's;50\n".as_bytes())?;
/// assert_eq!(words.len(), 2);
/// assert_eq!(words.score("ICECREAM"), Some(80));
/// assert!(!words.with_min_score(50).contains("oreo"));
/// # Ok::<(), gridpress::Error>(())
/// ```
#[derive(Clone)]
pub struct WordList {
    /// The text that holds every spelling.
    text: Text,
    /// The size of each spelling that is not one byte for each letter, by its start. Few are, and
    /// much of the time that a list takes to load goes to getting memory.
    spelling_bytes: Arc<FxHashMap<u32, u32>>,
    alphabet: Alphabet,
    /// By word length.
    by_length: Vec<Arc<LengthGroup>>,
    skipped: Skipped,
    reading: Arc<ListReading>,
    /// What was doubtful in its file, such as an encoding that was guessed.
    doubts: Vec<Warning>,
    origin: Origin,
}

/// One word of a list.
#[derive(Debug, Clone, Copy)]
pub(crate) struct ListedWord<'a> {
    pub letters: &'a [Letter],
    /// As the list has it, with its case, spaces and hyphens.
    pub spelling: &'a str,
    pub score: i32,
}

/// What a list says of a word whose letters are known already.
pub(crate) struct Listing<'a> {
    pub spelling: &'a str,
    pub score: i32,
}

impl WordList {
    /// Reads a file. If it is not Unicode its encoding is guessed, with a warning.
    ///
    /// # Errors
    /// If it can't be read, is over 256 MiB, is no kind of list, or has no words.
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

    /// Reads a list to its end.
    ///
    /// # Errors
    /// As for [`WordList::open`].
    pub fn from_reader(reader: impl Read) -> Result<Self> {
        Self::from_bytes(
            files::read_capped(reader, limits::WORD_LIST_BYTES)?,
            &ListOptions::new(),
        )
    }

    /// Makes a list in which each item is one word or phrase.
    ///
    /// # Errors
    /// If none of them can go in a grid, or together they are over 256 MiB.
    pub fn from_words(words: impl IntoIterator<Item = impl AsRef<str>>) -> Result<Self> {
        Self::from_scored_words(words.into_iter().map(|word| (word, DEFAULT_SCORE)))
    }

    /// Makes a list in which each item is one word or phrase and its score.
    ///
    /// # Errors
    /// As for [`WordList::from_words`].
    pub fn from_scored_words(
        words: impl IntoIterator<Item = (impl AsRef<str>, i32)>,
    ) -> Result<Self> {
        let mut text = String::new();
        let mut collector = Collector::new("");
        for (word, score) in words {
            let spelling = word.as_ref().trim();
            if (text.len() + spelling.len()) as u64 > limits::WORD_LIST_BYTES {
                return Err(limits::too_large(limits::WORD_LIST_BYTES));
            }
            collector.add(spelling, text.len(), score);
            text.push_str(spelling);
        }
        collector.finish(Arc::new(text.into())).unless_empty()
    }

    /// Reads the contents of a file, with what `options` say about it.
    ///
    /// # Errors
    /// As for [`WordList::open`], or if it lacks the columns or the separator that they name.
    pub fn from_bytes(bytes: Vec<u8>, options: &ListOptions) -> Result<Self> {
        parse::parse(&Contents::read(bytes, options)?, options)?.unless_empty()
    }

    /// Reads the contents of a file of words to leave out of this list. It may have none, and a line
    /// that this list has as a phrase is that phrase.
    ///
    /// # Errors
    /// If it is no kind of list.
    pub fn read_exclusions(&self, bytes: Vec<u8>, options: &ListOptions) -> Result<Self> {
        let contents = Contents::read(bytes, options)?;
        let list = parse::parse(&contents, options)?;
        // A few lines such as `wait in line` look just like rows of separate words.
        let is_phrase = |(_, line): (_, &str)| {
            line.trim().contains(' ') && !line.contains(',') && self.contains(line)
        };
        match list.reading.words.is_none() && files::lines(&contents.text).any(is_phrase) {
            true => parse::parse(&contents, &options.clone().with_separator("none")),
            false => Ok(list),
        }
    }

    fn unless_empty(self) -> Result<Self> {
        if !self.is_empty() {
            return Ok(self);
        }
        let why = self.skipped.describe().map(|why| format!(" ({why})"));
        let cause = format!("the list has no words{}", why.unwrap_or_default());
        Err(Error::input(cause).with_hint("give one word on each line"))
    }

    /// The number of words.
    pub fn len(&self) -> usize {
        self.by_length.iter().map(|group| group.len()).sum()
    }

    /// Whether there are no words, as after a filter that none passes.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// Whether the list has a word, whatever its case, spaces and hyphens.
    pub fn contains(&self, word: &str) -> bool {
        self.locate(word).is_some()
    }

    /// The score of a word, whatever its case, spaces and hyphens.
    pub fn score(&self, word: &str) -> Option<i32> {
        self.find(word).map(|listing| listing.score)
    }

    /// The words that score `min_score` or more.
    #[must_use]
    pub fn with_min_score(&self, min_score: i32) -> Self {
        self.selected(|group, id| group.score(id) >= min_score)
    }

    /// The words that are not in `excluded`.
    #[must_use]
    pub fn without(&self, excluded: &Self) -> Self {
        let theirs: Vec<Option<Letter>> = (0..self.alphabet.len())
            .map(|ours| excluded.alphabet.letter(self.alphabet.text(ours as Letter)))
            .collect();
        let mut letters = Vec::new();
        self.filtered(|entry| {
            letters.clear();
            letters.extend((entry.letters.iter()).map_while(|&ours| theirs[usize::from(ours)]));
            let group = excluded.of_length(entry.letters.len());
            group.find(&letters).is_none()
        })
    }

    /// Its words and those of another list, whose scores win where both have a word.
    ///
    /// # Errors
    /// If together they are over 256 MiB.
    pub fn with_words_of(&self, later: &Self) -> Result<Self> {
        if later.without(self).is_empty() {
            return Ok(self.rescored(|word| later.score(word.spelling).unwrap_or(word.score)));
        }
        // A list that runs a phrase together doesn't undo the spaces that the other gives it.
        let spelt = |word: ListedWord<'_>| {
            let earlier = self.find(word.spelling).map(|listing| listing.spelling);
            (
                earlier
                    .filter(|_| !word.spelling.contains([' ', '-']))
                    .unwrap_or(word.spelling)
                    .to_owned(),
                word.score,
            )
        };
        let earlier = self.without(later);
        Self::from_scored_words(
            earlier
                .iter()
                .map(|word| (word.spelling.to_owned(), word.score))
                .chain(later.iter().map(spelt)),
        )
    }

    /// The mean score of a puzzle's finished entries that it has, and how many it lacks.
    pub fn mean_score(&self, puzzle: &crate::puzzle::Puzzle) -> (Option<f64>, usize) {
        let scores = Vec::from_iter(puzzle.answers().map(|answer| self.score(&answer)));
        let known = Vec::from_iter(scores.iter().flatten().map(|&score| f64::from(score)));
        (
            (!known.is_empty()).then(|| known.iter().sum::<f64>() / known.len() as f64),
            scores.len() - known.len(),
        )
    }

    /// What was doubtful in its file, and one line that counts what was skipped.
    pub fn warnings(&self) -> Vec<Warning> {
        let skipped = self.skipped.describe().map(Warning::new);
        let all = self.doubts.iter().cloned().chain(skipped);
        all.map(|warning| warning.about_file(&self.origin))
            .collect()
    }

    /// Its warnings, but for the counts that [`summary`](Self::summary) has.
    pub fn doubts(&self) -> &[Warning] {
        &self.doubts
    }

    /// Which columns the words and scores came from.
    pub fn reading(&self) -> &ListReading {
        &self.reading
    }

    /// How it was read and its counts, in one line, such as `3 words; skipped 1 possessive`.
    pub fn summary(&self) -> String {
        let words = self.reading.summary(self.len());
        match self.skipped.describe() {
            Some(skipped) => format!("{words}; {skipped}"),
            None => words,
        }
    }

    pub(crate) fn alphabet(&self) -> &Alphabet {
        &self.alphabet
    }

    /// The length of the longest word.
    pub(crate) fn longest(&self) -> usize {
        let longest = self.by_length.iter().rposition(|group| group.len() > 0);
        longest.unwrap_or(0)
    }

    pub(crate) fn of_length(&self, length: usize) -> &Arc<LengthGroup> {
        self.by_length.get(length).unwrap_or(&self.by_length[0])
    }

    /// The index of the words of one length, which is built on first use.
    pub(crate) fn index(&self, length: usize) -> &Index {
        let group = self.of_length(length);
        let digits = digit_count(self.alphabet.len());
        let index = || Index::new(group, digits, &group.packed(0, digits));
        (group.index).get_or_init(|| Arc::new(index()))
    }

    pub(crate) fn entry(&self, length: usize, id: usize) -> ListedWord<'_> {
        let Listing { spelling, score } = self.listing(length, id);
        ListedWord {
            letters: self.of_length(length).letters(id),
            spelling,
            score,
        }
    }

    fn listing(&self, length: usize, id: usize) -> Listing<'_> {
        let record = self.of_length(length).records[id];
        let bytes = self.spelling_bytes.get(&record.start);
        Listing {
            spelling: &self.text[record.start as usize..][..bytes.map_or(length, |&n| n as usize)],
            score: record.score,
        }
    }

    /// Every word, the shortest first.
    pub(crate) fn iter(&self) -> impl Iterator<Item = ListedWord<'_>> {
        (self.by_length.iter().enumerate())
            .flat_map(move |(length, group)| (0..group.len()).map(move |id| self.entry(length, id)))
    }

    /// A word, whatever its case, spaces and hyphens.
    pub(crate) fn find(&self, word: &str) -> Option<Listing<'_>> {
        self.locate(word)
            .map(|(length, id)| self.listing(length, id))
    }

    /// A word's length, and its number among the words of that length.
    pub(crate) fn locate(&self, word: &str) -> Option<(usize, usize)> {
        let letters: Vec<Letter> = (grid_letters(word)?.iter())
            .map(|text| self.alphabet.letter(text))
            .collect::<Option<_>>()?;
        let id = self.of_length(letters.len()).find(&letters)?;
        Some((letters.len(), id))
    }

    /// The words that `keep` accepts, in the same alphabet.
    pub(crate) fn filtered(&self, mut keep: impl FnMut(ListedWord<'_>) -> bool) -> Self {
        self.selected(|group, id| keep(self.entry(group.word_length(), id)))
    }

    fn selected(&self, mut keep: impl FnMut(&LengthGroup, usize) -> bool) -> Self {
        let by_length = (self.by_length.iter())
            .map(|group| group.select((0..group.len()).filter(|&id| keep(group, id))));
        Self {
            by_length: by_length.map(Arc::new).collect(),
            ..self.clone()
        }
    }

    /// The same words, with the scores that `score` gives them.
    pub(crate) fn rescored(&self, mut score: impl FnMut(ListedWord<'_>) -> i32) -> Self {
        let by_length = self.by_length.iter().enumerate().map(|(length, group)| {
            let mut group = LengthGroup::clone(group);
            for (id, record) in group.records.iter_mut().enumerate() {
                record.score = score(self.entry(length, id));
            }
            Arc::new(group)
        });
        Self {
            by_length: by_length.collect(),
            ..self.clone()
        }
    }
}

impl fmt::Debug for WordList {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "WordList({})", self.summary())
    }
}
