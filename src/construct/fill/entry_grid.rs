//! A grid reduced to what the filler needs: its incomplete entries and their letters.
//!
//! A *place* is a position that holds one letter, and an entry is a list of places. An ordinary
//! square is one place and a rebus square is several. Bars and blocks matter only in that they end
//! entries, so the search never sees them.

use rustc_hash::{FxHashMap, FxHashSet};

use super::instruction_set::InstructionSet;
use super::problem::Problem;
use super::schedule::{self, FillSettings, Unsolved};
use super::search::Searcher;
use super::tables::{WordKey, WordTables};
use crate::puzzle::squares_of;
use crate::puzzle::{Grid, Position, Word};
use crate::words::Letter;

/// Why a grid was not filled.
#[derive(Debug, Clone)]
pub(crate) enum FillFailure {
    /// No word of the list has this entry's length and given letters.
    NoWord(Word),
    /// The words that fit this entry don't fit those that cross it.
    NoCrossing(Word),
    /// This entry can only be a word that another entry has.
    Repeat(Word),
    /// Every possibility failed, most often at this entry.
    Exhausted(Word),
    /// The search ran out of time or steps. Most conflicts were at this entry.
    GaveUp(Word),
}

impl FillFailure {
    pub fn entry(&self) -> &Word {
        let (Self::NoWord(word)
        | Self::NoCrossing(word)
        | Self::Repeat(word)
        | Self::Exhausted(word)
        | Self::GaveUp(word)) = self;
        word
    }
}

#[derive(Clone)]
pub(crate) struct EntryGrid<'a> {
    pub(super) tables: &'a WordTables,
    /// The entries that were incomplete at the start.
    pub(super) words: Vec<Word>,
    /// The places of each of `words`.
    pub(super) entries: Vec<Vec<usize>>,
    /// The letter at each place, if it has one yet.
    pub(super) letters: Vec<Option<Letter>>,
    /// For each place, its square if that was empty at the start.
    pub(super) blanks: Vec<Option<Position>>,
    /// The keys of the complete entries, which no other entry may repeat.
    pub(super) taken: FxHashSet<WordKey>,
    pub(super) instruction_set: InstructionSet,
    /// The steps that the latest search took.
    pub(super) steps: u64,
}

impl<'a> EntryGrid<'a> {
    pub fn new(tables: &'a WordTables, grid: &Grid) -> Result<Self, FillFailure> {
        let mut complete = FxHashSet::default();
        let mut is_repeat = |text: String| !complete.insert(text);
        match (grid.words()).find(|word| grid.spell(&word.squares).is_some_and(&mut is_repeat)) {
            Some(word) => Err(FillFailure::Repeat(word)),
            None => Self::allowing_repeats(tables, grid),
        }
    }

    /// As `new`, but the entries that are complete already may repeat each other.
    pub fn allowing_repeats(tables: &'a WordTables, grid: &Grid) -> Result<Self, FillFailure> {
        let mut entry_grid = Self {
            tables,
            words: Vec::new(),
            entries: Vec::new(),
            letters: Vec::new(),
            blanks: Vec::new(),
            taken: FxHashSet::default(),
            instruction_set: InstructionSet::fastest(),
            steps: 0,
        };
        let mut places = FxHashMap::default();
        for word in grid.words() {
            if let Some(text) = grid.spell(&word.squares) {
                entry_grid.taken.extend(tables.keys_of_text(&text).iter());
                continue;
            }
            let mut entry = Vec::new();
            for &at in &word.squares {
                let known = places
                    .entry(at)
                    .or_insert_with(|| entry_grid.add_square(grid, at));
                entry.extend(
                    known
                        .clone()
                        .ok_or_else(|| FillFailure::NoWord(word.clone()))?,
                );
            }
            entry_grid.entries.push(entry);
            entry_grid.words.push(word);
        }
        Ok(entry_grid)
    }

    /// Adds the places of a square. Returns `None` if it holds a letter that no word has.
    fn add_square(&mut self, grid: &Grid, at: Position) -> Option<std::ops::Range<usize>> {
        let start = self.letters.len();
        match grid[at].answer() {
            None => self.letters.push(None),
            Some(answer) => {
                let alphabet = self.tables.words.alphabet();
                for text in squares_of(answer).filter(|text| !text.trim().is_empty()) {
                    self.letters.push(Some(alphabet.letter(text)?));
                }
            }
        }
        let blank = grid[at].answer().is_none().then_some(at);
        self.blanks.resize(self.letters.len(), blank);
        Some(start..self.letters.len())
    }

    /// Finds a letter for every place. An entry with no given letter takes a word of grade
    /// `min_grade` or above.
    pub fn fill(&mut self, min_grade: usize, settings: FillSettings) -> Result<(), FillFailure> {
        // A search that is stopped names an entry, so it needs one.
        if self.entries.is_empty() {
            return Ok(());
        }
        let mut problem = self.problem()?;
        for (slot, places) in problem.slots.iter_mut().zip(&self.entries) {
            if places.iter().all(|&place| self.letters[place].is_none()) {
                slot.min_grade = min_grade;
            }
        }
        let mut steps = 0;
        let solved = schedule::solve(&problem, settings, self.instruction_set, &mut steps);
        self.steps = steps;
        let fill = solved.map_err(|why| self.failure(why))?;
        for (place, letter) in fill {
            self.letters[place] = Some(letter);
        }
        Ok(())
    }

    fn problem(&self) -> Result<Problem<'_>, FillFailure> {
        match (0..self.entries.len()).find(|&entry| !self.has_candidate(entry)) {
            Some(entry) => Err(FillFailure::NoWord(self.words[entry].clone())),
            None => Ok(Problem::new(
                self.tables,
                self.entries.iter().map(Vec::as_slice),
                &self.letters,
                &self.taken,
            )),
        }
    }

    fn failure(&self, why: Unsolved) -> FillFailure {
        let word = |slot: usize| self.words[slot].clone();
        match why {
            Unsolved::Contradiction(at) if at.repeat => FillFailure::Repeat(word(at.slot)),
            Unsolved::Contradiction(at) => FillFailure::NoCrossing(word(at.slot)),
            Unsolved::Exhausted(slot) => FillFailure::Exhausted(word(slot)),
            Unsolved::GaveUp(slot) => FillFailure::GaveUp(word(slot)),
        }
    }

    /// For each place and each digit of its letter, the symbols that all the entries together allow, as bits.
    pub(super) fn symbols_left(&self) -> Result<Vec<Vec<u32>>, FillFailure> {
        let problem = self.problem()?;
        let searcher = Searcher::new(&problem, self.instruction_set)
            .map_err(|at| self.failure(Unsolved::Contradiction(at)))?;
        let mut symbols = vec![Vec::new(); self.letters.len()];
        for (&place, cells) in problem
            .places
            .iter()
            .zip(searcher.cells().chunks(self.tables.digits))
        {
            symbols[place] = cells.to_vec();
        }
        Ok(symbols)
    }

    /// How many letters can stand in each empty square, before any search.
    pub fn letter_counts(&self) -> Result<Vec<(Position, usize)>, FillFailure> {
        let count = |digits: Vec<u32>| {
            digits
                .iter()
                .map(|left| left.count_ones() as usize)
                .product()
        };
        let by_place = self.blanks.iter().zip(self.symbols_left()?);
        Ok(by_place
            .filter_map(|(&at, digits)| Some((at?, count(digits))))
            .collect())
    }

    /// Leaves out the entries that are not wanted, as if they were not in the grid.
    pub fn retain(&mut self, is_wanted: impl Fn(&Word) -> bool) {
        let both = self.words.drain(..).zip(self.entries.drain(..));
        (self.words, self.entries) = both.filter(|(word, _)| is_wanted(word)).unzip();
    }

    /// The words that have an entry's length and letters, as a bitset.
    pub(super) fn candidates(&self, entry: usize) -> Vec<u64> {
        let places = &self.entries[entry];
        let index = &self.tables.table(places.len()).index;
        let mut set = index.all();
        for (position, &place) in places.iter().enumerate() {
            if let Some(letter) = self.letters[place].filter(|_| !set.is_empty()) {
                index.narrow(&mut set, position, letter);
            }
        }
        set
    }

    pub(super) fn has_candidate(&self, entry: usize) -> bool {
        self.candidates(entry).iter().any(|&block| block != 0)
    }

    /// Writes the letters that were found into `grid`, which must be the one given to `new`.
    pub fn write(&self, grid: &mut Grid) {
        let alphabet = self.tables.words.alphabet();
        for (blank, letter) in self.blanks.iter().zip(&self.letters) {
            if let (Some(at), Some(letter)) = (*blank, *letter) {
                grid[at].answer = Some(alphabet.text(letter).to_owned());
            }
        }
    }
}
