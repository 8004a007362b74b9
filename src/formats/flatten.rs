//! A puzzle as the simpler formats need it: numbered by rule, with one list each way.
//!
//! Each clue goes to the word of the new grid in which its answer starts. The other words of a
//! linked answer get "See 7 Across". What has no such word is left over, for the notes.

use std::collections::HashMap;

use super::losses::Losses;
use crate::choices::Numbering;
use crate::error::counted;
use crate::limits;
use crate::puzzle::{Clue, ClueGroup, Direction, Grid, Position, Puzzle, StyledText, Word, number};

pub(super) struct Flat<'a> {
    /// The grid under its new numbers.
    pub grid: Grid,
    /// Its words by number, across before down.
    pub words: Vec<(Word, Vec<Clue>)>,
    pub left_over: Vec<(&'a ClueGroup, &'a Clue)>,
    pub is_renumbered: bool,
}

impl<'a> Flat<'a> {
    /// Fits the clues to `grid`, which is the puzzle's own less what the format lacks.
    pub fn new(puzzle: &'a Puzzle, mut grid: Grid, rule: Numbering, losses: &mut Losses) -> Self {
        number(&mut grid, &[], rule);
        let mut flat = Self {
            words: grid.words().map(|word| (word, Vec::new())).collect(),
            left_over: Vec::new(),
            is_renumbered: !grid.labels().eq(puzzle.grid.labels()),
            grid,
        };
        if flat.is_renumbered
            && (puzzle.grid.labels().any(|l| l.is_some()) || !puzzle.groups.is_empty())
        {
            losses.add(
                "this numbering",
                "the squares get new numbers, so check any cross-references",
            );
        }
        flat.place_clues(puzzle, losses);
        flat
    }

    pub fn number(&self, word: &Word) -> &str {
        self.grid[word.squares[0]].label().unwrap_or_default()
    }

    fn place_clues(&mut self, puzzle: &'a Puzzle, losses: &mut Losses) {
        let mut word_at: HashMap<(Position, Position), usize> = HashMap::new();
        for (index, (word, _)) in self.words.iter().enumerate() {
            word_at.extend(
                word.squares
                    .windows(2)
                    .map(|pair| ((pair[0], pair[1]), index)),
            );
        }
        let mut continuations = Vec::new();
        for group in &puzzle.groups {
            for clue in &group.clues {
                let steps = clue.words.iter().flat_map(|word| word.windows(2));
                let mut words = steps.map(|pair| word_at.get(&(pair[0], pair[1])).copied());
                let is_listed = group.direction.is_some() && clue.label.is_some();
                let Some(first) = words.next().flatten().filter(|_| is_listed) else {
                    self.left_over.push((group, clue));
                    continue;
                };
                let text = self.with_order(clue, first, words.clone());
                let (word, clues) = &mut self.words[first];
                clues.push(Clue {
                    explanation: clue.explanation.clone(),
                    hints: clue.hints.clone(),
                    ..Clue::styled("", text)
                });
                let is_inside = clue.squares().count() < word.squares.len();
                if !is_inside && !clue.squares().eq(word.squares.iter().copied()) {
                    losses.add(
                        "linked clues",
                        "each further word gets a clue such as \"See 7 Across\"",
                    );
                    continuations.extend(words.flatten().map(|later| (later, first)));
                }
            }
        }
        for (later, first) in continuations {
            if self.words[later].1.is_empty() {
                let word = &self.words[first].0;
                let pointer = format!("See {} {}", self.number(word), word.direction.name());
                self.words[later].1.push(Clue::new("", &pointer));
            }
        }
    }

    /// A clue's text. "See 7" doesn't say in which order three words go, so then it starts `(7, 12, 9)`.
    fn with_order(
        &self,
        clue: &Clue,
        first: usize,
        later: impl Iterator<Item = Option<usize>>,
    ) -> StyledText {
        let mut order: Vec<usize> = [first].into_iter().chain(later.flatten()).collect();
        order.dedup();
        let name = |&index: &usize| match &self.words[index].0 {
            word if word.direction == self.words[first].0.direction => self.number(word).to_owned(),
            word => format!("{} {}", self.number(word), word.direction.name()),
        };
        let names = format!(
            "({}) ",
            order.iter().map(name).collect::<Vec<_>>().join(", ")
        );
        let mut text = StyledText::from(if order.len() > 2 { &*names } else { "" });
        text.append(&clue.printed_text());
        text
    }

    /// The clues of the words that run one way, each with its word.
    pub fn clues(&self, direction: Direction) -> impl Iterator<Item = (&Word, &Clue)> {
        let words = self
            .words
            .iter()
            .filter(move |(word, _)| word.direction == direction);
        words.flat_map(|(word, clues)| clues.iter().map(move |clue| (word, clue)))
    }

    /// The puzzle's notes, followed by the clues that are left over if there is room.
    pub fn notes(&self, puzzle: &Puzzle, losses: &mut Losses) -> StyledText {
        let mut notes = puzzle.details.notes.clone();
        let mut heading = None;
        for (group, clue) in &self.left_over {
            if heading.replace(&group.heading) != Some(&group.heading) {
                notes.append(&format!("\n\n{}", group.heading).as_str().into());
            }
            let label = clue
                .label()
                .map_or_else(String::new, |label| format!("{label}. "));
            notes.append(&format!("\n{label}").as_str().into());
            notes.append(&clue.printed_text());
        }
        let fits = limits::check_length("", notes.as_str(), limits::NOTE_CHARS).is_ok();
        self.report_left_over(
            if fits {
                "moved to the notes"
            } else {
                "left out"
            },
            losses,
        );
        if fits {
            notes.trimmed()
        } else {
            puzzle.details.notes.clone()
        }
    }

    pub fn report_left_over(&self, fate: &str, losses: &mut Losses) {
        if !self.left_over.is_empty() {
            let outcome = format!("{} {fate}", counted(self.left_over.len(), "clue"));
            losses.add("clues that belong to no across or down word", &outcome);
        }
    }
}
