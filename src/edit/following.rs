//! Puts each clue with its word in a changed grid, and sets aside those whose word is gone.
//!
//! A clue knows its word by the squares and the letters, never by a number. It takes the entry that
//! has both, or else any entry with no clue that spells the same answer.

use std::collections::{HashMap, HashSet};
use std::ops::Range;
use std::sync::Arc;

use super::step::Contents;
use crate::puzzle::{Clue, ClueGroup, Direction, Grid, Labels, Position, Puzzle, StyledText, Word};
use crate::puzzle::{label_parts, references_in};

/// Stands for the number of an entry that is gone, in a clue that is set aside.
const LOST_NUMBER: &str = "[?]";

/// Two squares in a row, which is enough to tell a grid's entries apart.
type FirstStep = (Position, Position);

/// The entries of a grid, to be found by their squares or their letters.
pub(super) struct Entries<'a> {
    grid: &'a Grid,
    labels: Labels<'a>,
    words: Vec<Word>,
    by_step: HashMap<FirstStep, usize>,
    by_answer: HashMap<String, Vec<usize>>,
}

impl<'a> Entries<'a> {
    pub fn of(grid: &'a Grid) -> Self {
        let words = Vec::from_iter(grid.words());
        let (mut by_step, mut by_answer) = (HashMap::new(), HashMap::<_, Vec<_>>::new());
        for (index, word) in words.iter().enumerate() {
            by_step.insert((word.squares[0], word.squares[1]), index);
            if let Some(answer) = grid.spell(&word.squares) {
                by_answer.entry(answer).or_default().push(index);
            }
        }
        Self {
            grid,
            labels: Labels::of(grid),
            words,
            by_step,
            by_answer,
        }
    }

    /// The entries whose first two squares these run through.
    fn along<'s>(&'s self, squares: &'s [Position]) -> impl Iterator<Item = &'s Word> {
        let found = squares
            .windows(2)
            .filter_map(|two| self.by_step.get(&(two[0], two[1])));
        found.map(|&index| &self.words[index])
    }

    fn spelling(&self, answer: &str) -> impl Iterator<Item = &Word> {
        self.by_answer
            .get(answer)
            .into_iter()
            .flatten()
            .map(|&index| &self.words[index])
    }

    pub fn remember(&self, squares: &[Position]) -> KnownWord {
        KnownWord {
            squares: squares.to_vec(),
            letters: self.grid.pattern(squares),
            entries: self.along(squares).cloned().collect(),
        }
    }

    /// The entry that each number in a text names. One with no direction is likelier to run `way`.
    fn named_in(&self, text: &StyledText, way: Direction) -> Vec<(Range<usize>, KnownWord)> {
        let named = |(range, stated): (Range<usize>, Option<Direction>)| {
            let number = &text.as_str()[range.clone()];
            let word = match stated {
                Some(way) => self.labels.word(number, way),
                None => self.labels.either_way(number, way),
            };
            Some((range, self.remember(&word?)))
        };
        references_in(text.as_str())
            .into_iter()
            .filter_map(named)
            .collect()
    }

    /// Whether the squares still make the same entries.
    fn has_squares(&self, word: &KnownWord) -> bool {
        !word.squares.is_empty()
            && word.squares.iter().all(|&at| self.grid.is_light(at))
            && self.along(&word.squares).eq(&word.entries)
    }

    pub fn has_in_place(&self, word: &KnownWord) -> bool {
        self.has_squares(word) && self.grid.pattern(&word.squares) == word.letters
    }

    /// The number that a named entry has now: where its word stands, or else where it stood.
    fn number_of(&self, named: &KnownWord) -> Option<&'a str> {
        let way = named.entries.first()?.direction;
        let moved = || {
            self.spelling(&named.letters)
                .find(|word| word.direction == way)
        };
        let start = match moved() {
            Some(word) if !self.has_in_place(named) => word.squares[0],
            _ => *named.squares.first().filter(|_| self.has_squares(named))?,
        };
        self.grid[start].label()
    }

    /// A text that named entries of `before`, with the new numbers of those that are still there.
    fn renumbered(&self, text: &StyledText, before: &Entries<'_>, way: Direction) -> StyledText {
        let named = before.named_in(text, way);
        text.with_replaced(
            named
                .iter()
                .filter_map(|(range, word)| Some((range.clone(), self.number_of(word)?))),
        )
    }
}

/// A part of an answer, as it was.
#[derive(Debug, Clone)]
pub(super) struct KnownWord {
    /// Empty for a clue that a file had set aside.
    squares: Vec<Position>,
    /// With a full stop for each empty square.
    letters: String,
    /// Usually just itself. A diagonal has none, and a file may run several together.
    entries: Vec<Word>,
}

/// A clue apart from any numbering.
#[derive(Debug, Clone)]
pub(super) struct LooseClue {
    clue: Clue,
    /// Its list's place among the draft's. A file doesn't say for a clue that is set aside.
    list: Option<usize>,
    words: Vec<KnownWord>,
    /// The numbers in its text, each with the entry that it names.
    named: Vec<(Range<usize>, KnownWord)>,
}

impl LooseClue {
    /// One that a puzzle lists as set aside, with its answer for a label.
    pub fn of_saved(clue: &Clue, entries: &Entries<'_>) -> Self {
        let word = |letters: &str| KnownWord {
            squares: Vec::new(),
            letters: letters.into(),
            entries: Vec::new(),
        };
        Self {
            list: None,
            words: clue.label().unwrap_or("").split(' ').map(word).collect(),
            named: entries.named_in(&clue.text, Direction::Across),
            clue: clue.clone(),
        }
    }

    fn text(&self, entries: &Entries<'_>) -> StyledText {
        let number = |(range, word): &(Range<usize>, _)| {
            (
                range.clone(),
                entries.number_of(word).unwrap_or(LOST_NUMBER),
            )
        };
        self.clue.text.with_replaced(self.named.iter().map(number))
    }

    fn to_saved(&self, entries: &Entries<'_>) -> Clue {
        let answer = Vec::from_iter(self.words.iter().map(|word| word.letters.as_str())).join(" ");
        Clue {
            label: Some(answer).filter(|answer| !answer.is_empty()),
            text: self.text(entries),
            words: Vec::new(),
            keys: None,
            line: None,
            ..self.clue.clone()
        }
    }

    /// Whether somebody wrote any of it.
    fn is_written(&self) -> bool {
        !(self.clue.is_blank() && self.clue.explanation.is_empty() && self.clue.hints.is_empty())
    }
}

/// What a change to the grid needs to know of its draft.
pub(super) struct Change<'a> {
    pub before: &'a Contents,
    /// Every list that the draft has had, without its clues. There is one for each direction.
    pub lists: &'a [ClueGroup],
    /// Whether a clue for an unfinished entry stays as its letters change.
    pub is_typed: bool,
}

/// The clues that have found their words so far.
struct Placing<'a> {
    entries: &'a Entries<'a>,
    lists: Vec<ClueGroup>,
    /// The first words of those clues.
    taken: HashSet<Vec<Position>>,
    /// The entries that any of their words run along.
    covered: HashSet<&'a Word>,
}

impl Change<'_> {
    /// The draft with this grid, which is numbered already.
    pub fn apply(&self, grid: Grid) -> Contents {
        let puzzle = &self.before.puzzle;
        let (old, entries) = (Entries::of(&puzzle.grid), Entries::of(&grid));
        let (written, blank): (Vec<_>, Vec<_>) = self
            .loosen(&old, &entries)
            .partition(|clue| clue.is_written());
        let mut placing = Placing {
            entries: &entries,
            lists: self.lists.to_vec(),
            taken: HashSet::new(),
            covered: HashSet::new(),
        };
        let keeps_numbers = puzzle.grid.labels().eq(grid.labels());
        let mut set_aside = written;
        set_aside.retain(|clue| !placing.keep(clue, keeps_numbers));
        set_aside.extend(self.before.set_aside.iter().cloned());
        for may_move in [false, true] {
            set_aside.retain(|clue| !placing.bring_back(clue, may_move));
        }
        for clue in &blank {
            let mut along = clue.words.iter().flat_map(|word| &word.entries);
            if !along.any(|word| placing.covered.contains(word)) {
                placing.keep(clue, keeps_numbers);
            }
        }
        placing.add_blank_clues(&left_unclued(puzzle, &old));

        let mut details = puzzle.details.clone();
        // In a title, "3 Down" is as likely to be a phrase.
        if details.title.as_str().contains("-Across") || details.title.as_str().contains("-Down") {
            details.title = entries.renumbered(&details.title, &old, Direction::Across);
        }
        details.notes = entries.renumbered(&details.notes, &old, Direction::Across);
        details.set_aside = set_aside
            .iter()
            .map(|clue| clue.to_saved(&entries))
            .collect();
        for clue in details
            .hidden_groups
            .iter_mut()
            .flat_map(|group| &mut group.clues)
        {
            clue.words
                .retain(|word| word.iter().all(|&at| grid.get(at).is_some()));
        }
        let locked: HashSet<_> = puzzle
            .clues()
            .filter(|clue| clue.is_locked)
            .flat_map(|clue| &clue.words)
            .collect();
        let mut groups = placing.finish();
        for group in &mut groups {
            let way = group.direction.unwrap_or(Direction::Across);
            for clue in &mut group.clues {
                clue.is_locked = clue.words.iter().any(|word| locked.contains(word));
                for text in clue.hints.iter_mut().chain([&mut clue.explanation]) {
                    *text = entries.renumbered(text, &old, way);
                }
            }
        }
        // What was doubtful in its file need no longer be true.
        let warnings = Vec::new();
        Contents {
            puzzle: Puzzle {
                grid,
                groups,
                details,
                warnings,
            },
            set_aside,
        }
    }

    fn loosen(&self, old: &Entries<'_>, new: &Entries<'_>) -> impl Iterator<Item = Arc<LooseClue>> {
        let word = move |squares: &Vec<Position>| {
            let mut word = old.remember(squares);
            if self.is_typed && old.grid.spell(squares).is_none() {
                word.letters = new.grid.pattern(squares);
            }
            word
        };
        self.before.puzzle.groups.iter().flat_map(move |group| {
            let list = self.lists.iter().position(|list| list.is_same_list(group));
            group.clues.iter().map(move |clue| {
                Arc::new(LooseClue {
                    clue: clue.clone(),
                    list,
                    words: clue.words.iter().map(word).collect(),
                    named: old.named_in(&clue.text, group.direction.unwrap_or(Direction::Across)),
                })
            })
        })
    }
}

/// The entries that a puzzle with clues gives none, as a setter may mean to.
fn left_unclued<'a>(puzzle: &'a Puzzle, entries: &'a Entries<'_>) -> HashSet<&'a Word> {
    let words = puzzle.clues().flat_map(|clue| &clue.words);
    let clued: HashSet<&Word> = words.flat_map(|word| entries.along(word)).collect();
    entries
        .words
        .iter()
        .filter(|word| !clued.is_empty() && !clued.contains(word))
        .collect()
}

impl<'a> Placing<'a> {
    /// Leaves a clue where it is, if its words are as they were.
    fn keep(&mut self, loose: &LooseClue, keeps_numbers: bool) -> bool {
        let is_directed = loose
            .list
            .is_some_and(|list| self.lists[list].direction.is_some());
        // A number that led to no word could come to lead to the wrong one.
        let is_stray =
            loose.words.is_empty() && is_directed && loose.clue.label.is_some() && !keeps_numbers;
        !is_stray
            && loose
                .words
                .iter()
                .all(|word| self.entries.has_in_place(word))
            && self.place(loose, loose.clue.words.clone())
    }

    /// Gives a clue that is set aside to its words, unless they have a clue.
    fn bring_back(&mut self, loose: &LooseClue, may_move: bool) -> bool {
        let find = |(index, word): (usize, &KnownWord)| {
            let is_free = |squares: &&Vec<Position>| index > 0 || !self.taken.contains(*squares);
            let own = self.entries.has_in_place(word).then_some(&word.squares);
            let others = self.entries.spelling(&word.letters).filter(|_| may_move);
            own.into_iter()
                .chain(others.map(|other| &other.squares))
                .find(is_free)
                .cloned()
        };
        let words: Option<Vec<_>> = loose.words.iter().enumerate().map(find).collect();
        let is_whole = !loose.words.is_empty() && !loose.clue.text().contains(LOST_NUMBER);
        words.is_some_and(|words| is_whole && self.place(loose, words))
    }

    /// Adds a clue for these words, unless it names an entry that is gone.
    fn place(&mut self, loose: &LooseClue, words: Vec<Vec<Position>>) -> bool {
        let entries = self.entries;
        let way = words
            .first()
            .and_then(|word| entries.along(word).next())
            .map(|word| word.direction);
        let has_moved = words != loose.clue.words;
        let own = loose.list.filter(|&list| {
            !has_moved
                || self.lists[list]
                    .direction
                    .is_none_or(|own| Some(own) == way)
        });
        let Some(list) = own.or_else(|| self.list_for(way?)) else {
            return false;
        };
        let is_numbered = self.lists[list].direction.is_some() && loose.clue.label.is_some();
        let label = match is_numbered && !words.is_empty() {
            true => self.label(loose, &words),
            false => Some(loose.clue.label.clone()),
        };
        let has_its_names = loose
            .named
            .iter()
            .all(|(_, word)| entries.number_of(word).is_some());
        let Some(label) = label.filter(|_| has_its_names) else {
            return false;
        };
        if self.lists[list].direction.is_some() {
            self.taken.extend(words.first().cloned());
            let steps = words.iter().flat_map(|word| word.windows(2));
            let along = steps.filter_map(|two| entries.by_step.get(&(two[0], two[1])));
            self.covered
                .extend(along.map(|&index| &entries.words[index]));
        }
        let text = loose.text(entries);
        self.lists[list].clues.push(Clue {
            label,
            text,
            words,
            ..loose.clue.clone()
        });
        true
    }

    /// The label of a numbered clue. `None` if its first square has no number to give it.
    fn label(&self, loose: &LooseClue, words: &[Vec<Position>]) -> Option<Option<String>> {
        let Entries { grid, labels, .. } = self.entries;
        let old = loose
            .clue
            .label()
            .filter(|_| loose.list.is_some())
            .unwrap_or("");
        let parts = Vec::from_iter(words.iter().flat_map(|word| self.entries.along(word)));
        let Some(way) = parts.first().map(|word| word.direction) else {
            return grid[words[0][0]].label().map(|label| Some(label.into()));
        };
        if labels
            .words(old, way)
            .iter()
            .flatten()
            .eq(words.iter().flatten())
        {
            return Some(Some(old.into()));
        }
        let name = |word: &&Word| {
            let number = grid[word.squares[0]].label()?;
            Some(match word.direction == way {
                true => number.to_owned(),
                false => format!("{number} {}", word.direction.name()),
            })
        };
        let named = if label_parts(old).count() > 1 || loose.list.is_none() {
            parts.len()
        } else {
            1
        };
        let names: Option<Vec<String>> = parts[..named].iter().map(name).collect();
        Some(names.map(|names| names.join(", ")))
    }

    fn list_for(&self, way: Direction) -> Option<usize> {
        self.lists
            .iter()
            .position(|list| list.direction == Some(way))
    }

    fn add_blank_clues(&mut self, left_unclued: &HashSet<&Word>) {
        for word in &self.entries.words {
            if !self.covered.contains(word)
                && !left_unclued.contains(word)
                && let Some(list) = self.list_for(word.direction)
            {
                self.lists[list]
                    .clues
                    .push(blank_clue(self.entries.grid, word));
            }
        }
    }

    fn finish(mut self) -> Vec<ClueGroup> {
        self.lists.retain(|list| !list.clues.is_empty());
        self.lists.iter_mut().for_each(put_in_order);
        self.lists
    }
}

pub(super) fn blank_clue(grid: &Grid, word: &Word) -> Clue {
    Clue::new(grid[word.squares[0]].label().unwrap_or(""), "")
        .with_word(word.squares.iter().copied())
}

/// Sorts a list whose clues go by their numbers.
pub(super) fn put_in_order(list: &mut ClueGroup) {
    if list.direction.is_some() && list.clues.iter().all(|clue| clue.label.is_some()) {
        list.clues
            .sort_by_key(|clue| clue.squares().next().unwrap_or((usize::MAX, 0)));
    }
}
