//! The word list as a trie, in which each node knows the total weight of the unused words below it.
//!
//! The list keeps the words of each length sorted, so the words with one prefix form one range for
//! each length. A node stores those ranges. Its children are created only when the search first
//! reaches it.

use std::ops::Range;

use rustc_hash::FxHashMap;

use super::costs::{self, Cost, Familiarity};
use crate::construct::search::random::Random;
use crate::words::{Letter, WordList, ones};

/// A word's index among the words of all lengths. The empty word and the single letters come first.
pub(super) type WordId = u32;
pub(super) type NodeId = u32;
pub(super) type FilterId = u32;

pub(super) const ROOT: NodeId = 0;

/// Each length's weights are scaled to integers up to this, which keeps running sums exact.
const MAX_WEIGHT: f64 = (1u64 << 36) as f64;

/// The words of one length below a node.
#[derive(Clone, Copy)]
pub(super) struct WordRange {
    pub length: u32,
    first: WordId,
    end: WordId,
    pub weight: u64,
}

struct Node {
    letter: Letter,
    depth: u16,
    ranges: Range<u32>,
    children: Option<Range<NodeId>>,
}

/// The words of one length that have given letters at given positions.
struct Filter {
    words: Vec<WordId>,
    /// Prefix sums of the words' weights, computed when `used_count` words were in use.
    sums: Vec<u64>,
    used_count: usize,
}

pub(super) struct Trie<'a> {
    words: &'a WordList,
    /// The first word of each length.
    starts: Vec<WordId>,
    /// For each length, the factor that converts an integer weight back to a true weight.
    scales: Vec<f64>,
    crossing_weights: Vec<f64>,
    costs: Vec<u8>,
    weights: Vec<u64>,
    used: Vec<bool>,
    used_count: usize,
    nodes: Vec<Node>,
    ranges: Vec<WordRange>,
    filters: Vec<Filter>,
    filter_ids: FxHashMap<Vec<Option<Letter>>, FilterId>,
}

impl<'a> Trie<'a> {
    /// Builds the trie of the words that have up to `longest` letters.
    pub fn new(words: &'a WordList, longest: usize, random: &mut Random) -> Self {
        let mut trie = Self {
            words,
            starts: Vec::new(),
            scales: Vec::new(),
            crossing_weights: costs::crossing_weights(words),
            costs: Vec::new(),
            weights: Vec::new(),
            used: Vec::new(),
            used_count: 0,
            nodes: Vec::new(),
            ranges: Vec::new(),
            filters: Vec::new(),
            filter_ids: FxHashMap::default(),
        };
        let letters = (0..words.alphabet().len()).map(|letter| [letter as Letter]);
        trie.add_group([(0, [])].into_iter());
        trie.add_group(letters.map(|letter| (costs::length_cost(1), letter)));
        let familiarity = Familiarity::of(words);
        for length in 2..=longest.min(words.longest()) {
            let (group, base) = (words.of_length(length), costs::length_cost(length));
            trie.add_group((0..group.len()).map(|id| {
                let noise = random.below(costs::NOISE + 1) as Cost;
                let cost = base + familiarity.cost(group.score(id)) + noise;
                (cost, group.letters(id))
            }));
        }
        trie.used = vec![false; trie.weights.len()];
        trie.nodes.push(Node {
            letter: 0,
            depth: 0,
            ranges: 0..trie.ranges.len() as u32,
            children: None,
        });
        trie
    }

    /// Adds the words of the next length, as one range of the root.
    fn add_group(&mut self, words: impl Iterator<Item = (Cost, impl AsRef<[Letter]>)>) {
        let first = self.costs.len() as WordId;
        let by_cost: Vec<f64> = (0..=u8::MAX.into()).map(costs::weight).collect();
        let mut exact = Vec::new();
        for (cost, letters) in words {
            let cost = u8::try_from(cost).unwrap_or(u8::MAX);
            let crossing_weights = letters
                .as_ref()
                .iter()
                .map(|&l| self.crossing_weights[usize::from(l)]);
            exact.push(by_cost[usize::from(cost)] * crossing_weights.product::<f64>());
            self.costs.push(cost);
        }
        let scale = exact.iter().copied().fold(1e-100, f64::max) / MAX_WEIGHT;
        let rounded = exact.iter().map(|weight| (weight / scale) as u64 + 1);
        self.weights.extend(rounded);
        self.ranges.push(WordRange {
            length: self.starts.len() as u32,
            first,
            end: self.weights.len() as WordId,
            weight: self.weights[first as usize..].iter().sum(),
        });
        self.starts.push(first);
        self.scales.push(scale);
    }

    pub fn longest(&self) -> usize {
        self.starts.len() - 1
    }

    pub fn scale(&self, length: usize) -> f64 {
        self.scales[length]
    }

    pub fn crossing_weight(&self, letter: Letter) -> f64 {
        self.crossing_weights[usize::from(letter)]
    }

    pub fn depth(&self, node: NodeId) -> usize {
        self.nodes[node as usize].depth.into()
    }

    pub fn letter(&self, node: NodeId) -> Letter {
        self.nodes[node as usize].letter
    }

    /// The words below a node, as one range for each length, the shortest first.
    pub fn ranges(&self, node: NodeId) -> &[WordRange] {
        let Range { start, end } = self.nodes[node as usize].ranges;
        &self.ranges[start as usize..end as usize]
    }

    /// The word of two or more letters that a node spells.
    pub fn word(&self, node: NodeId) -> Option<WordId> {
        let (shortest, depth) = (self.ranges(node)[0], self.depth(node));
        (depth > 1 && shortest.length as usize == depth).then_some(shortest.first)
    }

    /// A node's children, in the order of their letters.
    pub fn children(&mut self, node: NodeId) -> Range<NodeId> {
        let known = self.nodes[node as usize].children.clone();
        known.unwrap_or_else(|| self.expand(node))
    }

    fn expand(&mut self, node: NodeId) -> Range<NodeId> {
        let depth = self.depth(node);
        let mut parts: Vec<(Letter, WordRange)> = Vec::new();
        for range in self.ranges(node) {
            let length = range.length as usize;
            for word in (range.first..range.end).take_while(|_| length > depth) {
                let id = (word - self.starts[length]) as usize;
                let letter = match length {
                    1 => id as Letter,
                    _ => self.words.of_length(length).letters(id)[depth],
                };
                let (first, end, weight) = (word, word + 1, self.weight(word));
                match parts.last_mut() {
                    Some((last, part)) if *last == letter && part.length == range.length => {
                        (part.end, part.weight) = (end, part.weight + weight);
                    }
                    _ => parts.push((
                        letter,
                        WordRange {
                            first,
                            end,
                            weight,
                            ..*range
                        },
                    )),
                }
            }
        }
        parts.sort_by_key(|&(letter, _)| letter);
        let first_child = self.nodes.len() as NodeId;
        for child in parts.chunk_by(|a, b| a.0 == b.0) {
            let start = self.ranges.len() as u32;
            self.ranges.extend(child.iter().map(|&(_, part)| part));
            self.nodes.push(Node {
                letter: child[0].0,
                depth: depth as u16 + 1,
                ranges: start..self.ranges.len() as u32,
                children: None,
            });
        }
        let children = first_child..self.nodes.len() as NodeId;
        self.nodes[node as usize].children = Some(children.clone());
        children
    }

    pub fn descend(&mut self, from: NodeId, letters: &[Letter]) -> Option<NodeId> {
        letters.iter().try_fold(from, |node, letter| {
            let Range { start, end } = self.children(node);
            let children = &self.nodes[start as usize..end as usize];
            let place = children.binary_search_by_key(letter, |child| child.letter);
            Some(start + place.ok()? as NodeId)
        })
    }

    fn weight(&self, word: WordId) -> u64 {
        match self.used[word as usize] {
            true => 0,
            false => self.weights[word as usize],
        }
    }

    /// Marks a run's word as used or free, and returns its cost. Single letters are never marked,
    /// since they may repeat.
    pub fn set_used(&mut self, run: &[Letter], used: bool) -> Cost {
        let length = run.len();
        let Some(id) = self.words.of_length(length).find(run) else {
            return costs::length_cost(1);
        };
        let word = self.starts[length] + id as WordId;
        let before = self.weight(word);
        let was_used = std::mem::replace(&mut self.used[word as usize], used);
        self.used_count = self.used_count + usize::from(used) - usize::from(was_used);
        let after = self.weight(word);
        // Only existing nodes need updating, since `expand` reads the current weights.
        let (mut node, mut letters) = (Some(ROOT), run.chunks(1));
        while let Some(at) = node {
            let Range { start, end } = self.nodes[at as usize].ranges;
            let mut ranges = self.ranges[start as usize..end as usize].iter_mut();
            if let Some(range) = ranges.find(|range| range.length as usize == length) {
                range.weight = range.weight - before + after;
            }
            let is_expanded = self.nodes[at as usize].children.is_some();
            let letter = letters.next().filter(|_| is_expanded);
            node = letter.and_then(|letter| self.descend(at, letter));
        }
        self.costs[word as usize].into()
    }

    /// Returns the filter for a pattern, in which `None` stands for any letter.
    pub fn filter(&mut self, pattern: &[Option<Letter>]) -> FilterId {
        let known = self.filter_ids.get(pattern).copied();
        let id = known.unwrap_or_else(|| self.add_filter(pattern));
        // Recomputing the sums after every change would be too slow, so they may be a little stale.
        let Filter {
            words,
            sums,
            used_count,
        } = &self.filters[id as usize];
        if sums.is_empty() || used_count.abs_diff(self.used_count) > 20 + words.len() / 8 {
            let mut sums = vec![0];
            for (before, &word) in words.iter().enumerate() {
                sums.push(sums[before] + self.weight(word));
            }
            let filter = &mut self.filters[id as usize];
            (filter.sums, filter.used_count) = (sums, self.used_count);
        }
        id
    }

    fn add_filter(&mut self, pattern: &[Option<Letter>]) -> FilterId {
        let start = self.starts[pattern.len()];
        let words: Vec<WordId> = if let &[Some(letter)] = pattern {
            vec![start + WordId::from(letter)]
        } else {
            let index = self.words.index(pattern.len());
            let mut set = index.all();
            for (position, letter) in pattern.iter().enumerate() {
                letter.inspect(|&letter| index.narrow(&mut set, position, letter));
            }
            ones(&set).map(|id| start + id as WordId).collect()
        };

        let id = self.filters.len() as FilterId;
        self.filters.push(Filter {
            words,
            sums: Vec::new(),
            used_count: 0,
        });
        self.filter_ids.insert(pattern.to_vec(), id);
        id
    }

    /// The weight of the words in a range that pass a filter. If there are many, it comes from the
    /// prefix sums, and is approximate.
    pub fn filtered_weight(&self, range: &WordRange, filter: FilterId) -> u64 {
        const FEW: usize = 16;
        let Filter { words, sums, .. } = &self.filters[filter as usize];
        let first = words.partition_point(|&word| word < range.first);
        let rest = &words[first..];
        if rest.get(FEW).is_none_or(|&word| word >= range.end) {
            let inside = rest.iter().take_while(|&&word| word < range.end);
            return inside.map(|&word| self.weight(word)).sum();
        }
        sums[first + rest.partition_point(|&word| word < range.end)] - sums[first] + 1
    }
}
