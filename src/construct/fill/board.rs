//! A grid as the filler sees it: entries that are lists of places, each with one letter or none.
//! A rebus square is several places, and bars and blocks only end entries.

use rustc_hash::{FxHashMap, FxHashSet};
use unicode_segmentation::UnicodeSegmentation;

use super::kernels::Vectors;
use super::lexicon::{Key, Lexicon};
use super::problem::Problem;
use super::schedule::{self, Effort, Setback};
use crate::puzzle::{Grid, Position, Word};
use crate::words::Letter;

/// Why a grid was not filled.
#[derive(Debug, Clone)]
pub(crate) enum Failure {
    /// No word of the list has this entry's length and given letters.
    NoWord(Word),
    /// The words that fit this entry don't fit those that cross it.
    NoCrossing(Word),
    /// This entry can only be a word that another entry has.
    Repeat(Word),
    /// Every possibility failed, most often at this entry.
    Exhausted(Word),
    /// The effort ran out. This entry was the hardest.
    GaveUp(Word),
}

impl Failure {
    pub fn entry(&self) -> &Word {
        let (Self::NoWord(word)
        | Self::NoCrossing(word)
        | Self::Repeat(word)
        | Self::Exhausted(word)
        | Self::GaveUp(word)) = self;
        word
    }
}

pub(crate) struct Board<'a> {
    pub(super) lexicon: &'a Lexicon,
    /// The entries that were not complete at the start, and the places of each.
    words: Vec<Word>,
    pub(super) entries: Vec<Vec<usize>>,
    pub(super) letters: Vec<Option<Letter>>,
    /// The square of each place that was empty at the start.
    pub(super) blanks: Vec<Option<Position>>,
    /// The keys of the complete entries.
    pub(super) taken: FxHashSet<Key>,
    pub(super) vectors: Vectors,
}

impl<'a> Board<'a> {
    pub fn new(lexicon: &'a Lexicon, grid: &Grid) -> Result<Self, Failure> {
        let mut board = Self {
            lexicon,
            words: Vec::new(),
            entries: Vec::new(),
            letters: Vec::new(),
            blanks: Vec::new(),
            taken: FxHashSet::default(),
            vectors: Vectors::fastest(),
        };
        let mut complete = FxHashSet::default();
        let mut places = FxHashMap::default();
        for word in grid.words() {
            if let Some(text) = grid.spell(&word.squares) {
                board.taken.extend(lexicon.key_of_text(&text));
                if !complete.insert(text) {
                    return Err(Failure::Repeat(word));
                }
                continue;
            }
            let mut entry = Vec::new();
            for &at in &word.squares {
                let known = places
                    .entry(at)
                    .or_insert_with(|| board.add_square(grid, at));
                entry.extend(known.clone().ok_or_else(|| Failure::NoWord(word.clone()))?);
            }
            board.entries.push(entry);
            board.words.push(word);
        }
        Ok(board)
    }

    /// The new places of a square, unless it holds a letter that no word has.
    fn add_square(&mut self, grid: &Grid, at: Position) -> Option<std::ops::Range<usize>> {
        let start = self.letters.len();
        match grid[at].answer() {
            None => self.letters.push(None),
            Some(answer) => {
                let alphabet = self.lexicon.words.alphabet();
                for text in answer
                    .graphemes(true)
                    .filter(|text| !text.trim().is_empty())
                {
                    self.letters.push(Some(alphabet.letter(text)?));
                }
            }
        }
        let blank = grid[at].answer().is_none().then_some(at);
        self.blanks.resize(self.letters.len(), blank);
        Some(start..self.letters.len())
    }

    /// Finds a letter for every place. An entry with no given letter takes a word of grade
    /// `floor` or above.
    pub fn fill(&mut self, floor: usize, effort: Effort) -> Result<(), Failure> {
        if let Some(entry) = (0..self.entries.len()).find(|&entry| !self.has_candidate(entry)) {
            return Err(Failure::NoWord(self.words[entry].clone()));
        }
        let entries = self.entries.iter().map(Vec::as_slice);
        let mut problem = Problem::new(self.lexicon, entries, &self.letters, &self.taken);
        for (slot, places) in problem.slots.iter_mut().zip(&self.entries) {
            if places.iter().all(|&place| self.letters[place].is_none()) {
                slot.floor = floor;
            }
        }
        let word = |slot: usize| self.words[slot].clone();
        let fill = schedule::solve(&problem, effort, self.vectors).map_err(|why| match why {
            Setback::Contradiction(at) if at.repeat => Failure::Repeat(word(at.slot)),
            Setback::Contradiction(at) => Failure::NoCrossing(word(at.slot)),
            Setback::Exhausted(slot) => Failure::Exhausted(word(slot)),
            Setback::GaveUp(slot) => Failure::GaveUp(word(slot)),
        })?;
        for (place, letter) in fill {
            self.letters[place] = Some(letter);
        }
        Ok(())
    }

    fn has_candidate(&self, entry: usize) -> bool {
        let places = &self.entries[entry];
        let index = self.lexicon.words.index(places.len());
        let mut set = index.all();
        for (position, &place) in places.iter().enumerate() {
            if let Some(letter) = self.letters[place].filter(|_| !set.is_empty()) {
                index.narrow(&mut set, position, letter);
            }
        }
        set.iter().any(|&block| block != 0)
    }

    /// Writes the letters that were found into the grid that it came from.
    pub fn write(&self, grid: &mut Grid) {
        let alphabet = self.lexicon.words.alphabet();
        for (blank, letter) in self.blanks.iter().zip(&self.letters) {
            if let (Some(at), Some(letter)) = (*blank, *letter) {
                grid[at].answer = Some(alphabet.text(letter).to_owned());
            }
        }
    }
}
