//! A word list in the forms that the search reads. The table for each length is built on first use.

use std::sync::{Arc, OnceLock};

use rustc_hash::FxHashSet;

use super::chunks::{count, count_by_symbol};
use super::instruction_set::InstructionSet;
use super::kernels::{Kernels, Routine};
use crate::words::packed::{self, GRADES, Packed};
use crate::words::{
    Chunk, Index, LengthGroup, Letter, SYMBOLS, WordList, digit_count, root_hash, words_of_phrase,
};

/// Identifies a word for the rule against repeats: no two entries may share a key.
pub(super) type WordKey = u64;

/// An entry's key, and then those of the words of a phrase. The unused ones are 0.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct WordKeys([WordKey; 5]);

impl WordKeys {
    fn of_roots(answer: &str, spelling: Option<&str>) -> Self {
        let (mut keys, mut count) = ([0; 5], 0);
        let words = words_of_phrase(answer, spelling);
        for key in [answer]
            .into_iter()
            .chain(words.iter().map(String::as_str))
            .map(root_hash)
        {
            if count < keys.len() && !keys.contains(&key) {
                keys[count] = key;
                count += 1;
            }
        }
        Self(keys)
    }

    #[inline(always)]
    pub fn iter(self) -> impl Iterator<Item = WordKey> {
        self.0.into_iter().take_while(|&key| key != 0)
    }
}

pub(crate) struct WordTables {
    pub words: WordList,
    /// The number of symbols, and so of columns, that one letter takes.
    pub(super) digits: usize,
    /// Whether a grid may not have two words with the same root, even as parts of phrases.
    pub(super) has_distinct_roots: bool,
    /// The lowest score of each grade but the first, unless all words score alike.
    grade_thresholds: Option<[i32; GRADES - 1]>,
    by_length: Vec<OnceLock<LengthTable>>,
}

/// The words of one length.
pub(super) struct LengthTable {
    pub group: Arc<LengthGroup>,
    pub index: Index,
    /// Empty if the words are too long to pack.
    pub packed: Vec<Packed>,
    pub grades: Vec<u8>,
    /// For each column, the symbols that occur in it, as bits.
    pub symbols: Vec<u32>,
    /// For each column and symbol, the number of words.
    pub counts: Vec<[u32; SYMBOLS]>,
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
                let mut passes = [0; 64];
                for (passes, &grade) in passes.iter_mut().zip(grades) {
                    *passes = u8::from(grade >= min_grade as u8);
                }
                // The product gathers the low bits of eight bytes in its top byte.
                let gather =
                    |&eight| u64::from_le_bytes(eight).wrapping_mul(0x0102_0408_1020_4080) >> 56;
                *block = (passes.as_chunks().0.iter())
                    .rfold(0, |block, eight| block << 8 | gather(eight));
            }
            let count = count(&chunks);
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
        let found = (answers.iter()).filter_map(|answer| self.words.locate(answer));
        let dropped: FxHashSet<&[Letter]> = found
            .map(|(length, id)| self.words.entry(length, id).letters)
            .collect();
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

    /// A test of whether one of these answers repeats another, or is related to it where that is forbidden.
    pub fn clashes_among(&self, answers: impl Iterator<Item = String>) -> impl Fn(&str) -> bool {
        let mut seen = FxHashSet::default();
        let keys = answers.flat_map(|answer| self.keys_of_text(&answer).iter());
        let repeated = FxHashSet::from_iter(keys.filter(|&key| !seen.insert(key)));
        move |answer| {
            self.keys_of_text(answer)
                .iter()
                .any(|key| repeated.contains(&key))
        }
    }

    /// Whether some words score higher than others.
    pub fn is_graded(&self) -> bool {
        self.grade_thresholds.is_some()
    }

    #[inline]
    pub fn grade(&self, score: i32) -> usize {
        (self.grade_thresholds).map_or(0, |thresholds| grade_among(thresholds, score).into())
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
        let build = || InstructionSet::fastest().run(BuildTable(self, length));
        self.by_length[length].get_or_init(build)
    }

    pub(super) fn keys(&self, length: usize, id: usize) -> WordKeys {
        if !self.has_distinct_roots {
            return WordKeys([(length as u64) << 32 | id as u64, 0, 0, 0, 0]);
        }
        let word = self.words.entry(length, id);
        WordKeys::of_roots(
            &self.words.alphabet().spell(word.letters),
            Some(word.spelling),
        )
    }

    /// The keys of a word in capitals. It has none if it can't clash with any word of the list.
    pub(super) fn keys_of_text(&self, text: &str) -> WordKeys {
        match self.words.locate(text) {
            Some((length, id)) => self.keys(length, id),
            None if self.has_distinct_roots => WordKeys::of_roots(text, None),
            None => WordKeys::default(),
        }
    }

    /// Finds a packed word's index in its table.
    pub(super) fn id(&self, table: &LengthTable, word: Packed) -> usize {
        if self.digits == 1 {
            return (table.packed).partition_point(|&other| packed::precedes(other, word));
        }
        let mut letters = [0; packed::COLUMNS];
        for column in (0..table.symbols.len()).rev() {
            let letter = &mut letters[column / self.digits];
            *letter = *letter * SYMBOLS as Letter + packed::symbol(word, column) as Letter;
        }
        self.id_of_letters(&letters[..table.group.word_length()])
    }

    /// Finds the index of a word that is known to be in the list.
    pub(super) fn id_of_letters(&self, letters: &[Letter]) -> usize {
        let table = self.table(letters.len());
        if self.digits == 1 && !table.packed.is_empty() {
            let symbols = letters.iter().map(|&letter| letter.into());
            return self.id(table, packed::pack(symbols));
        }
        (table.group.find(letters)).expect("the search takes each word from the list")
    }
}

/// Builds the table for a length, with the vector instructions that the processor has.
struct BuildTable<'a>(&'a WordTables, usize);

impl Routine for BuildTable<'_> {
    type Output = LengthTable;

    #[inline(always)]
    fn run(self, _: impl Kernels) -> LengthTable {
        let Self(tables, length) = self;
        let group = tables.words.of_length(length);
        let columns = length * tables.digits;
        let mut grades = vec![0; group.len()];
        if let Some(thresholds) = tables.grade_thresholds {
            for (grade, score) in grades.iter_mut().zip(group.scores()) {
                *grade = grade_among(thresholds, score);
            }
        }
        let mut words = group.packed(0, tables.digits);
        for (word, &grade) in words.iter_mut().zip(&grades) {
            *word = packed::with_grade(*word, grade);
        }
        let mut table = LengthTable {
            group: group.clone(),
            index: Index::new(group, tables.digits, &words),
            packed: if columns <= packed::COLUMNS {
                words
            } else {
                Vec::new()
            },
            grades,
            symbols: Vec::new(),
            counts: Vec::new(),
            by_min_grade: Default::default(),
        };
        let possible = u32::MAX >> SYMBOLS.saturating_sub(tables.words.alphabet().len());
        for column in 0..columns {
            let all = &table.of_grade_at_least(0).chunks;
            let counts = count_by_symbol(all, table.index.column(column), possible);
            let occurring = (counts.iter().rev()).fold(0, |mask, &n| mask << 1 | u32::from(n > 0));
            table.symbols.push(occurring);
            table.counts.push(counts);
        }
        table
    }
}

#[inline(always)]
fn grade_among(thresholds: [i32; GRADES - 1], score: i32) -> u8 {
    let mut grade = 0;
    for least in thresholds {
        grade += u8::from(score >= least);
    }
    grade
}

/// Divides the range of the scores evenly into grades. Scores such as word counts, which span
/// orders of magnitude, are divided by rank instead.
fn grade_thresholds(words: &WordList) -> Option<[i32; GRADES - 1]> {
    const WIDEST_EVEN_SCALE: i64 = 1000;
    let scores = || {
        let by_length = (0..=words.longest()).map(|length| words.of_length(length));
        by_length.flat_map(|group| group.scores())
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
