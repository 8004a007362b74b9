//! A word list in the forms that the search reads. The table for each length is built on first use.

use std::sync::{Arc, OnceLock};

use rustc_hash::FxHashSet;

use super::chunks::{count_common, span};
use super::packed::{self, GRADES, Packed};
use crate::words::{
    Chunk, Index, LengthGroup, Letter, SYMBOLS, WordList, digit, digit_count, root_hash,
};

/// Identifies a word for the rule against repeats: no two entries may have the same key.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum WordKey {
    /// A length, and the word's number among those of that length.
    Word(usize, usize),
    /// The hash of the word's root.
    Root(u64),
}

pub(crate) struct WordTables {
    pub words: WordList,
    /// The number of symbols, and so of columns, that one letter takes.
    pub(super) digits: usize,
    /// Whether two words with the same root are forbidden in one grid.
    pub(super) has_distinct_roots: bool,
    /// The lowest score of each grade but the first, unless all words score alike.
    grade_thresholds: Option<[i32; GRADES - 1]>,
    by_length: Vec<OnceLock<LengthTable>>,
}

/// The words of one length.
pub(super) struct LengthTable {
    pub group: Arc<LengthGroup>,
    pub index: Arc<Index>,
    /// Empty if the words are too long to pack.
    pub packed: Vec<Packed>,
    pub grades: Vec<u8>,
    /// For each column, the symbols that occur in it, as bits.
    pub symbols: Vec<u32>,
    /// For each column and symbol, the range of chunks that holds all the words with it.
    pub spans: Vec<(u32, u32)>,
    /// For each column and symbol, the number of words.
    pub counts: Vec<u32>,
    by_min_grade: [OnceLock<WordSet>; GRADES],
}

pub(super) struct WordSet {
    pub chunks: Vec<Chunk>,
    pub count: u32,
}

impl LengthTable {
    pub fn of_grade_at_least(&self, min_grade: usize) -> &WordSet {
        self.by_min_grade[min_grade].get_or_init(|| {
            let mut chunks = vec![Chunk::default(); self.grades.len().div_ceil(Chunk::WORDS)];
            let blocks = chunks.iter_mut().flat_map(|chunk| &mut chunk.0);
            for (block, grades) in blocks.zip(self.grades.chunks(64)) {
                let passes = grades
                    .iter()
                    .rev()
                    .map(|&grade| usize::from(grade) >= min_grade);
                *block = passes.fold(0, |block, passes| block << 1 | u64::from(passes));
            }
            let count = count_common(&chunks, &chunks);
            WordSet { chunks, count }
        })
    }
}

/// The cost of using a word of this grade. It is quadratic, so that one very poor word costs more
/// than two middling ones.
pub(super) fn penalty(grade: usize) -> u32 {
    let shortfall = (GRADES - 1 - grade) as u32;
    shortfall * (shortfall + 12)
}

impl WordTables {
    pub fn new(words: &WordList) -> Self {
        Self {
            words: words.clone(),
            digits: digit_count(words.alphabet().len()),
            has_distinct_roots: false,
            grade_thresholds: grade_thresholds(words),
            by_length: (0..=words.longest()).map(|_| OnceLock::new()).collect(),
        }
    }

    /// Tables for a list whose scores are its grades.
    pub fn of_grades(words: &WordList) -> Self {
        Self {
            grade_thresholds: Some(std::array::from_fn(|below| below as i32 + 1)),
            ..Self::new(words)
        }
    }

    pub fn with_distinct_roots(mut self, are_distinct: bool) -> Self {
        self.has_distinct_roots = are_distinct;
        self
    }

    /// Tables with the same grades and rules, less some answers.
    pub fn without(&self, answers: &[String]) -> Self {
        let found = answers.iter().filter_map(|answer| self.words.find(answer));
        let dropped: FxHashSet<&[Letter]> = found.map(|word| word.letters).collect();
        self.of_part(&self.words.filtered(|word| !dropped.contains(word.letters)))
    }

    /// Tables with the same grades and rules, for some of the words.
    pub fn of_part(&self, words: &WordList) -> Self {
        Self {
            has_distinct_roots: self.has_distinct_roots,
            grade_thresholds: self.grade_thresholds,
            ..Self::new(words)
        }
    }

    /// Whether some words score higher than others.
    pub fn is_graded(&self) -> bool {
        self.grade_thresholds.is_some()
    }

    #[inline]
    pub fn grade(&self, score: i32) -> usize {
        let reached = |thresholds: [i32; GRADES - 1]| -> u32 {
            (thresholds.iter().map(|&least| u32::from(score >= least))).sum()
        };
        self.grade_thresholds.map_or(0, reached) as usize
    }

    /// The highest minimum grade that leaves at least this many words, or 0 if none does.
    pub fn min_grade_with(&self, words: u64) -> usize {
        let count = |min_grade: usize| -> u64 {
            let by_length = (0..self.by_length.len()).map(|length| self.table(length));
            by_length
                .map(|table| u64::from(table.of_grade_at_least(min_grade).count))
                .sum()
        };
        (0..GRADES)
            .rfind(|&min_grade| count(min_grade) >= words)
            .unwrap_or(0)
    }

    /// The table for a length. Lengths beyond the longest word share the empty table for length 0.
    pub(super) fn table(&self, length: usize) -> &LengthTable {
        let length = if length < self.by_length.len() {
            length
        } else {
            0
        };
        self.by_length[length].get_or_init(|| self.build_table(length))
    }

    /// The symbols of a word, one for each column.
    #[inline(always)]
    pub(super) fn symbols(&self, letters: &[Letter]) -> impl Iterator<Item = usize> {
        let digits = self.digits;
        (letters.iter()).flat_map(move |&letter| (0..digits).map(move |at| digit(letter, at)))
    }

    pub(super) fn key(&self, length: usize, id: usize) -> WordKey {
        if !self.has_distinct_roots {
            return WordKey::Word(length, id);
        }
        let letters = self.words.of_length(length).letters(id);
        WordKey::Root(root_hash(&self.words.alphabet().spell(letters)))
    }

    /// The key of a word in capitals, or `None` if it can't clash with any word of the list.
    pub(super) fn key_of_text(&self, text: &str) -> Option<WordKey> {
        if self.has_distinct_roots {
            return Some(WordKey::Root(root_hash(text)));
        }
        let letters = self.words.find(text)?.letters;
        Some(self.key(
            letters.len(),
            self.words.of_length(letters.len()).find(letters)?,
        ))
    }

    /// Finds a packed word's index in its table.
    pub(super) fn id(&self, table: &LengthTable, word: Packed) -> usize {
        let mut letters = [0; packed::COLUMNS];
        for column in (0..table.symbols.len()).rev() {
            let letter = &mut letters[column / self.digits];
            *letter = *letter * SYMBOLS as Letter + packed::symbol(word, column) as Letter;
        }
        let found = table.group.find(&letters[..table.group.word_length()]);
        found.expect("a packed word comes from its length group")
    }

    fn build_table(&self, length: usize) -> LengthTable {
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
        LengthTable {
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
            by_min_grade: Default::default(),
        }
    }
}

/// Divides the range of the scores evenly into grades. Scores such as word counts, which span
/// orders of magnitude, are divided by rank instead.
fn grade_thresholds(words: &WordList) -> Option<[i32; GRADES - 1]> {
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
        return None;
    }
    if range <= WIDEST_EVEN_SCALE {
        let threshold = |grade: usize| (range as usize * grade).div_ceil(GRADES);
        return Some(std::array::from_fn(|below| {
            low + threshold(below + 1) as i32
        }));
    }
    let mut ranked: Vec<i32> = scores().collect();
    ranked.sort_unstable();
    let threshold = |grade: usize| ranked[ranked.len() * grade / GRADES];
    Some(std::array::from_fn(|below| threshold(below + 1)))
}
