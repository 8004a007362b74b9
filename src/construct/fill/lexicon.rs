//! A word list in the forms that the search reads, prepared for each length on first use.

use std::sync::{Arc, OnceLock};

use super::bitsets::count_common;
use super::packed::{self, GRADES, Packed};
use crate::words::{Chunk, Index, LengthGroup, Letter, SYMBOLS, WordList, digit, digit_count};

/// Gives the same number for words that must not share a grid.
pub(crate) type Family = fn(&str) -> u64;

/// What no two entries of a grid may share.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Key {
    /// A length, and the word's number among those of that length.
    Word(usize, usize),
    Family(u64),
}

pub(crate) struct Lexicon {
    pub words: WordList,
    /// The columns that one letter takes.
    pub(super) digits: usize,
    pub(super) family: Option<Family>,
    /// The lowest score of each grade but the first. Empty if all words score alike.
    steps: Vec<i32>,
    tables: Vec<OnceLock<Table>>,
}

/// The words of one length.
pub(super) struct Table {
    pub group: Arc<LengthGroup>,
    pub index: Arc<Index>,
    /// Empty if the words are too long to pack.
    pub packed: Vec<Packed>,
    pub grades: Vec<u8>,
    /// The symbols that occur in each column.
    pub symbols: Vec<u32>,
    /// For each column and symbol, the chunks outside which its set is empty.
    pub spans: Vec<(u32, u32)>,
    /// For each column and symbol, the number of words.
    pub counts: Vec<u32>,
    by_floor: [OnceLock<WordSet>; GRADES],
}

pub(super) struct WordSet {
    pub chunks: Vec<Chunk>,
    pub count: u32,
}

impl Table {
    pub fn of_grade_at_least(&self, floor: usize) -> &WordSet {
        self.by_floor[floor].get_or_init(|| {
            let mut chunks = vec![Chunk::default(); self.grades.len().div_ceil(Chunk::WORDS)];
            let blocks = chunks.iter_mut().flat_map(|chunk| &mut chunk.0);
            for (block, grades) in blocks.zip(self.grades.chunks(64)) {
                let passes = grades
                    .iter()
                    .rev()
                    .map(|&grade| usize::from(grade) >= floor);
                *block = passes.fold(0, |block, passes| block << 1 | u64::from(passes));
            }
            let count = count_common(&chunks, &chunks);
            WordSet { chunks, count }
        })
    }
}

/// What a word of this grade takes from a fill. One very poor word is worse than two middling.
pub(super) fn penalty(grade: usize) -> u32 {
    let short = (GRADES - 1 - grade) as u32;
    short * (short + 12)
}

impl Lexicon {
    pub fn new(words: &WordList) -> Self {
        Self {
            words: words.clone(),
            digits: digit_count(words.alphabet().len()),
            family: None,
            steps: grade_steps(words),
            tables: (0..=words.longest()).map(|_| OnceLock::new()).collect(),
        }
    }

    /// Lets a grid hold only one word of each family.
    pub fn with_families(mut self, family: Family) -> Self {
        self.family = Some(family);
        self
    }

    /// Whether some words score higher than others.
    pub(super) fn is_graded(&self) -> bool {
        !self.steps.is_empty()
    }

    pub(super) fn grade(&self, score: i32) -> usize {
        self.steps.iter().filter(|&&step| score >= step).count()
    }

    /// The highest grade that, with those above it, has this many words; or else the lowest.
    pub fn floor_with(&self, words: u64) -> usize {
        let count = |floor: usize| -> u64 {
            let tables = (0..self.tables.len()).map(|length| self.table(length));
            tables
                .map(|table| u64::from(table.of_grade_at_least(floor).count))
                .sum()
        };
        (0..GRADES)
            .rfind(|&floor| count(floor) >= words)
            .unwrap_or(0)
    }

    pub(super) fn table(&self, length: usize) -> &Table {
        let length = if length < self.tables.len() {
            length
        } else {
            0
        };
        self.tables[length].get_or_init(|| self.build_table(length))
    }

    /// The symbols of a word, one for each column.
    #[inline(always)]
    pub(super) fn symbols(&self, letters: &[Letter]) -> impl Iterator<Item = usize> {
        let digits = self.digits;
        (letters.iter()).flat_map(move |&letter| (0..digits).map(move |at| digit(letter, at)))
    }

    pub(super) fn key(&self, length: usize, id: usize) -> Key {
        let text = || {
            self.words
                .alphabet()
                .spell(self.words.of_length(length).letters(id))
        };
        (self.family).map_or(Key::Word(length, id), |family| Key::Family(family(&text())))
    }

    /// The key of a word in capitals, unless no word of the list can clash with it.
    pub(super) fn key_of_text(&self, text: &str) -> Option<Key> {
        if let Some(family) = self.family {
            return Some(Key::Family(family(text)));
        }
        let letters = self.words.find(text)?.letters;
        Some(self.key(
            letters.len(),
            self.words.of_length(letters.len()).find(letters)?,
        ))
    }

    /// The number of one of a table's packed words.
    pub(super) fn id(&self, table: &Table, word: Packed) -> usize {
        let mut letters = [0; packed::COLUMNS];
        for column in (0..table.symbols.len()).rev() {
            let letter = &mut letters[column / self.digits];
            *letter = *letter * SYMBOLS as Letter + packed::symbol(word, column) as Letter;
        }
        let found = table.group.find(&letters[..table.group.word_length()]);
        found.expect("a packed word comes from its length group")
    }

    fn build_table(&self, length: usize) -> Table {
        let (group, index) = (self.words.of_length(length), self.words.index(length));
        let columns = length * self.digits;
        let grades: Vec<u8> = (0..group.len())
            .map(|id| self.grade(group.score(id)) as u8)
            .collect();
        let pack = |id: usize| match (group.letters(id), usize::from(grades[id])) {
            (word, grade) if self.digits == 1 => {
                packed::pack(word.iter().map(|&l| l.into()), grade)
            }
            (word, grade) => packed::pack(self.symbols(word), grade),
        };
        let packable = if columns <= packed::COLUMNS {
            group.len()
        } else {
            0
        };
        let spans: Vec<(u32, u32)> = (0..columns * SYMBOLS)
            .map(|at| span(index.set(at / SYMBOLS, at % SYMBOLS)))
            .collect();
        let occurring = |spans: &[(u32, u32)]| {
            (spans.iter().rev()).fold(0, |mask, span| mask << 1 | u32::from(span.0 < span.1))
        };
        Table {
            group: group.clone(),
            index: index.clone(),
            packed: (0..packable).map(pack).collect(),
            symbols: spans.chunks(SYMBOLS).map(occurring).collect(),
            grades,
            counts: (0..columns * SYMBOLS)
                .map(|at| index.set(at / SYMBOLS, at % SYMBOLS))
                .map(|s| count_common(s, s))
                .collect(),
            spans,
            by_floor: Default::default(),
        }
    }
}

/// The first chunk that has a member, and the end of the last.
#[inline(always)]
pub(super) fn span(set: &[Chunk]) -> (u32, u32) {
    let has_member = |chunk: &Chunk| chunk.0.iter().fold(0, |any, block| any | block) != 0;
    let end = set.iter().rposition(has_member).map_or(0, |last| last + 1);
    let start = set[..end].iter().position(has_member).unwrap_or(0);
    (start as u32, end as u32)
}

/// Even steps from the lowest score to the highest. Scores such as word counts, which span
/// orders of magnitude, are graded by rank instead.
fn grade_steps(words: &WordList) -> Vec<i32> {
    const WIDEST_EVEN_SCALE: i64 = 1000;
    let scores = || {
        let by_length = (0..=words.longest()).map(|length| words.of_length(length));
        by_length.flat_map(|group| (0..group.len()).map(|id| group.score(id)))
    };
    let (low, high) = scores().fold((i32::MAX, i32::MIN), |(low, high), score| {
        (low.min(score), high.max(score))
    });
    let range = i64::from(high) - i64::from(low);
    if range <= 0 {
        return Vec::new();
    }
    if range <= WIDEST_EVEN_SCALE {
        let step = |grade: usize| (range as usize * grade).div_ceil(GRADES);
        return (1..GRADES).map(|grade| low + step(grade) as i32).collect();
    }
    let mut ranked: Vec<i32> = scores().collect();
    ranked.sort_unstable();
    let step = |grade: usize| ranked[ranked.len() * grade / GRADES];
    (1..GRADES).map(step).collect()
}
