//! Word lists: reading them, and finding words by length, position and letter.

mod alphabet;
mod built_in;
mod by_length;
mod collect;
mod download;
mod index;
pub(crate) mod packed;
mod parse;
mod roots;

use std::borrow::Cow;
use std::fmt;
use std::io::Read;
use std::path::Path;
use std::sync::Arc;

use rustc_hash::FxHashMap;

pub(crate) use alphabet::{Alphabet, Letter, grid_letters};
pub(crate) use built_in::BUILT_IN_TEXT;
pub(crate) use by_length::LengthGroup;
pub use download::Download;
pub(crate) use index::{
    BitPlanes, Chunk, Index, SYMBOLS, bits, digit, digit_count, ones, with_symbol,
};
pub(crate) use roots::{are_forms_of_one_word, root_hash};

use crate::error::{Error, Origin, Result, Warning, counted};
use crate::files::{Decoded, Decoding, OtherKind};
use crate::vocabulary::{ListHints, Vocabulary};
use crate::{files, limits};
use by_length::Text;
use collect::{Collector, Skipped};

/// The score of a word that is listed without one.
pub(crate) const DEFAULT_SCORE: i32 = 50;

/// The words from which a crossword is made, each with a score: the higher, the better.
///
/// A list has one word or phrase on each line, with or without `;SCORE` after it, or words
/// separated by spaces or commas. It may be in any alphabet and letter case. A word without a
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
    /// Names the encoding, if that was guessed.
    guess: Option<Warning>,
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
    /// If it can't be read, is over 256 MiB, is not plain text, or has no words.
    pub fn open(path: impl AsRef<Path>) -> Result<Self> {
        let path = path.as_ref();
        Self::from_bytes(
            files::read_file(path, limits::WORD_LIST_BYTES)?,
            Decoding::default(),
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
            Decoding::default(),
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

    /// Reads the contents of a file.
    ///
    /// # Errors
    /// As for [`WordList::open`].
    pub fn from_bytes(bytes: Vec<u8>, decoding: Decoding) -> Result<Self> {
        Self::maybe_empty(bytes, decoding)?.unless_empty()
    }

    /// Reads the contents of a file of words to leave out of this list. It may have none, and a line
    /// that this list has as a phrase is that phrase.
    ///
    /// # Errors
    /// If it is not plain text.
    pub fn read_exclusions(&self, bytes: Vec<u8>, decoding: Decoding) -> Result<Self> {
        Ok(Self::maybe_empty(bytes, decoding)?.with_phrases_of(self))
    }

    fn maybe_empty(bytes: Vec<u8>, decoding: Decoding) -> Result<Self> {
        if files::zip::is_zip(&bytes) {
            return Ok(Self::of_vocabulary(&Vocabulary::read(
                &bytes,
                ListHints::default(),
            )?));
        }
        if let Some(kind) = OtherKind::of(&bytes) {
            return Err(not_a_word_list(kind));
        }
        let Decoded { text, warning } = files::decode(&bytes, decoding)?;
        // Plain UTF-8, the usual case, is kept without a copy.
        let text = match text {
            Cow::Borrowed(text) if text.len() == bytes.len() => {
                String::from_utf8(bytes).map_err(|error| Error::input(error.to_string()))?
            }
            text => text.into_owned(),
        };
        Ok(Self {
            guess: warning,
            ..parse::parse_any(text)
        })
    }

    fn of_vocabulary(list: &Vocabulary) -> Self {
        let (mut text, mut collector) = (String::new(), Collector::new(""));
        for entry in &list.entries {
            collector.add(&entry.answer.spelling, text.len(), DEFAULT_SCORE);
            collector.skipped.clues += usize::from(entry.has_clue());
            text.push_str(&entry.answer.spelling);
        }
        collector.finish(Arc::new(text.into()))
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

    /// The encoding, if it was guessed, and one line that counts what was skipped.
    pub fn warnings(&self) -> Vec<Warning> {
        let skipped = self.skipped.describe().map(Warning::new);
        let all = self.guess.iter().cloned().chain(skipped);
        all.map(|warning| warning.about_file(&self.origin))
            .collect()
    }

    /// The one of its warnings that is about the encoding.
    pub fn encoding_warning(&self) -> Option<&Warning> {
        self.guess.as_ref()
    }

    /// Its counts in one line, such as `3 words; skipped 1 possessive`.
    pub fn summary(&self) -> String {
        let words = counted(self.len(), "word");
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

fn not_a_word_list(kind: OtherKind) -> Error {
    let error = |what| Error::input(format!("this is {what}, not a word list"));
    match kind {
        OtherKind::WebPage => {
            error("an HTML page").with_hint("use the plain or raw text of the list")
        }
        _ => error(kind.name()).with_hint("save it as plain text with one word on each line"),
    }
}

impl fmt::Debug for WordList {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "WordList({})", self.summary())
    }
}
