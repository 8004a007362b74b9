//! Picks a clue for a word, from the first source that has one fit for its puzzle.

use std::sync::Arc;

use rustc_hash::{FxHashMap, FxHashSet};

use super::bank::BankLine;
use super::overlap::holds_long_answer;
use super::wordnet::WordNet;
use super::{ClueList, british};
use crate::choices::{ClueSource, Difficulty};
use crate::error::{Error, ErrorKind, Remedy, Result};
use crate::puzzle::capitals;
use crate::words::{ListedWord, WordList, grid_letters};

/// The score of a British word, which the built-in list ranks low as it is no American one.
const BRITISH_SCORE: i32 = 80;

/// A clue, and its answer with the spaces and hyphens that an enumeration counts by.
pub(crate) struct Written {
    pub text: String,
    pub spelling: String,
    /// False if it repeats a clue, shows another answer or reads badly, and nothing better exists.
    pub is_fit: bool,
}

/// What a clue has to suit, besides its answer.
pub(crate) struct ClueContext<'a> {
    /// Every answer of the grid.
    pub answers: &'a [String],
    /// The puzzle's clues so far.
    pub taken: &'a FxHashSet<String>,
    /// For each clue of earlier puzzles, the number of the last puzzle to have it, from 1.
    pub last_uses: &'a FxHashMap<String, usize>,
    pub difficulty: Difficulty,
}

pub(crate) struct ClueWriter {
    own: Arc<ClueList>,
    source: ClueSource,
    /// Whether English clues suit the list.
    is_english: bool,
    wordnet: Option<WordNet>,
    /// Whether words and clues are British, and not American.
    pub is_british: bool,
    /// If set, the shortest clues are preferred, and one of more characters than this is unfit.
    pub longest: Option<usize>,
}

impl ClueWriter {
    /// For the entries of grids that are made from `words`.
    pub fn new(own: Arc<ClueList>, source: ClueSource, words: &WordList) -> Result<Self> {
        Ok(Self {
            own,
            source,
            is_english: match source {
                ClueSource::Auto => words.is_english(),
                _ => source != ClueSource::Words,
            },
            wordnet: (source == ClueSource::Definitions)
                .then(WordNet::installed)
                .transpose()?,
            is_british: false,
            longest: None,
        })
    }

    pub fn source(&self) -> ClueSource {
        self.source
    }

    /// Whether clues come from the bank.
    pub fn uses_bank(&self) -> bool {
        self.is_english
    }

    /// The words to try first where any may be used: those of the built-in list that have a written
    /// clue. A list of the user's is never narrowed.
    pub fn first_choice(&self, words: &WordList) -> Option<WordList> {
        (self.source == ClueSource::Auto && words.is_built_in()).then(|| self.in_bank(words))
    }

    /// The words of the built-in list that the user, or the bank for this country, has a clue for.
    fn in_bank(&self, words: &WordList) -> WordList {
        let answer = |word: ListedWord<'_>| words.alphabet().spell(word.letters);
        let find = if self.is_british {
            british::find
        } else {
            BankLine::find
        };
        let clued = words.filtered(|word| {
            let answer = answer(word);
            find(&answer).is_some() || self.has_own_clue(&answer)
        });
        match self.is_british {
            true => clued.rescored(|word| {
                BankLine::find(&answer(word)).map_or(BRITISH_SCORE, |_| word.score)
            }),
            false => clued,
        }
    }

    /// Whether the user has given an answer a clue.
    pub fn has_own_clue(&self, answer: &str) -> bool {
        !self.own.for_answer(answer).is_empty()
    }

    /// The words that a grid may have. It is an error if there are none.
    pub fn cluable(&self, words: &WordList) -> Result<WordList> {
        let can_clue = |word: ListedWord<'_>| {
            let answer = words.alphabet().spell(word.letters);
            self.has_own_clue(&answer)
                || self.bank_line(&answer).is_some()
                || self.gloss(word.spelling).is_some()
        };
        let cluable = match self.source {
            ClueSource::Words => return Ok(words.clone()),
            _ if words.is_built_in() => self.in_bank(words),
            ClueSource::Auto => return Ok(words.clone()),
            _ => words.filtered(can_clue),
        };
        if cluable.is_empty() {
            let source = match self.source {
                ClueSource::Definitions => "WordNet",
                _ => "the clue bank",
            };
            let cause = format!("{source}, which is in English, can clue no word of the list");
            return Err(Error::new(ErrorKind::Impossible, cause)
                .with_hint("give your own clues, or let each word be its own clue")
                .with_remedy(Remedy::OtherClues));
        }
        Ok(cluable)
    }

    /// How many clues were written for an answer, by the user or for the bank. `None` without the
    /// bank, since then no word has better clues than another.
    pub fn written_count(&self, answer: &str) -> Option<usize> {
        self.uses_bank().then(|| match self.own.for_answer(answer) {
            [] => self
                .bank_line(answer)
                .map_or(0, |line| line.clues().count()),
            own => own.len(),
        })
    }

    /// A list of the user's may have the other country's words too.
    fn bank_line(&self, answer: &str) -> Option<BankLine> {
        self.uses_bank()
            .then(|| BankLine::find(answer).or_else(|| british::find(answer)))?
    }

    fn gloss(&self, spelling: &str) -> Option<&str> {
        self.wordnet.as_ref()?.gloss(spelling)
    }

    /// The best clue for a word: one that is fit for the puzzle, then the one that has gone unused
    /// for longest, and then the one with most merit.
    pub fn write(
        &self,
        spelling: &str,
        context: &ClueContext,
        mut random_below: impl FnMut(usize) -> usize,
    ) -> Option<Written> {
        let answer = grid_letters(spelling).unwrap_or_default().concat();
        let is_own = self.has_own_clue(&answer);
        if self.source == ClueSource::Words && !is_own {
            return Some(written(mixed_case(spelling), spelling));
        }
        let choices = self.choices(&answer, spelling, context.difficulty);
        let ranked = choices.into_iter().map(|(merit, mut clue)| {
            clue.is_fit &= !context.taken.contains(&clue.text)
                && !holds_long_answer(&clue.text, context.answers);
            let last_use = context.last_uses.get(&clue.text).copied().unwrap_or(0);
            let length = clue.text.chars().count();
            clue.is_fit &= self.longest.is_none_or(|longest| length <= longest);
            let merit = match self.longest {
                Some(_) => merit - 4 * length as i32,
                // A little chance keeps separate puzzles from sharing all their clues.
                None => merit + random_below(8) as i32,
            };
            ((clue.is_fit, std::cmp::Reverse(last_use), merit), clue)
        });
        let (_, mut clue) = ranked.max_by_key(|&(rank, _)| rank)?;
        clue.is_fit |= is_own;
        Some(clue)
    }

    /// The clues of the first source that has any, each with its merit.
    fn choices(&self, answer: &str, spelling: &str, wanted: Difficulty) -> Vec<(i32, Written)> {
        if let own @ [_, ..] = self.own.for_answer(answer) {
            return own
                .iter()
                .map(|text| (0, written(text.clone(), spelling)))
                .collect();
        }
        let Some(line) = self.bank_line(answer) else {
            return Vec::from_iter(
                self.gloss(spelling)
                    .map(|gloss| (0, written(with_capital(gloss), spelling))),
            );
        };
        // A list may run a phrase together that the bank keeps apart.
        let spelling = if spelling.contains([' ', '-']) {
            spelling
        } else {
            line.spelling
        };
        let choice = |(grade, text): (Difficulty, &str)| {
            let distance = (grade as i32 - wanted as i32).abs();
            let merit = match (self.source, wanted) {
                (ClueSource::Definitions, _) => {
                    -8 * grade as i32 - 24 * i32::from(text.contains(['_', '"', '?']))
                }
                // A medium puzzle leaves room for chance to bring in some clues of the other grades.
                (_, Difficulty::Medium) => -4 * distance,
                _ => -8 * distance,
            };
            let text = if self.is_british {
                british::respelt_clue(text)
            } else {
                text.into()
            };
            (merit, written(text, spelling))
        };
        line.clues().map(choice).collect()
    }
}

fn written(text: String, spelling: &str) -> Written {
    Written {
        text,
        spelling: spelling.into(),
        is_fit: true,
    }
}

/// `Kid` from `kid` or `KID`. A spelling such as `McCoy` keeps its capitals.
pub(crate) fn mixed_case(spelling: &str) -> String {
    let Some(first) = spelling.chars().next() else {
        return String::new();
    };
    if spelling.chars().any(char::is_lowercase) {
        return with_capital(spelling);
    }
    // The whole word goes into lower case, as a Greek sigma depends on its place.
    let lower = spelling.to_lowercase();
    let rest = lower.chars().skip(first.to_lowercase().count());
    std::iter::once(first).chain(rest).collect()
}

pub(super) fn with_capital(text: &str) -> String {
    let (first, rest) = text.split_at(text.chars().next().map_or(0, char::len_utf8));
    capitals(first) + rest
}
