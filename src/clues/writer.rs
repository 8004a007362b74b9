//! Picks a clue for a word, from the first source that has one fit for its puzzle.

use std::sync::{Arc, LazyLock, OnceLock};

use rustc_hash::{FxHashMap, FxHashSet};

use super::ClueList;
use super::bank::BankLine;
use super::cluable::CluableTable;
use super::english::English;
use super::overlap::holds_long_answer;
use super::wordnet::WordNet;
use crate::choices::{ClueSource, Difficulty};
use crate::error::{Error, ErrorKind, Remedy, Result};
use crate::parallel;
use crate::puzzle::capitals;
use crate::words::{ListedWord, WordList, grid_letters};

/// Definitions of the short words that grids use most, where WordNet is weakest.
pub(super) static SUPPLEMENT: LazyLock<ClueList> = LazyLock::new(|| {
    ClueList::from_reader(&include_bytes!("../../data/words/clues.tsv")[..]).unwrap_or_default()
});

/// A longer definition would stand out among the bank's clues.
const LONGEST_BESIDE_BANK: usize = 40;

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
    /// Loaded for the first word that nothing else can clue.
    english: OnceLock<Option<English>>,
    /// If set, the shortest clues are preferred, and one of more characters than this is unfit.
    pub longest: Option<usize>,
}

impl ClueWriter {
    /// For the entries of grids that are made from `words`.
    pub fn new(own: Arc<ClueList>, source: ClueSource, words: &WordList) -> Result<Self> {
        let english = match source {
            ClueSource::Definitions => Some(English::new(WordNet::installed()?)).into(),
            _ => OnceLock::new(),
        };
        Ok(Self {
            own,
            source,
            is_english: match source {
                ClueSource::Auto => words.is_english(),
                _ => source != ClueSource::Words,
            },
            english,
            longest: None,
        })
    }

    pub fn source(&self) -> ClueSource {
        self.source
    }

    /// Whether clues come from the bank.
    pub fn uses_bank(&self) -> bool {
        self.is_english && matches!(self.source, ClueSource::Bank | ClueSource::Auto)
    }

    fn english(&self) -> Option<&English> {
        let load = || WordNet::installed().ok().map(English::new);
        self.is_english
            .then(|| self.english.get_or_init(load).as_ref())?
    }

    /// The words to try first where any may be used: those of the built-in list that have a written
    /// clue. A list of the user's is never narrowed.
    pub fn first_choice(&self, words: &WordList) -> Option<WordList> {
        (self.source == ClueSource::Auto && words.is_built_in()).then(|| {
            words.filtered(|entry| self.has_written_clue(&words.alphabet().spell(entry.letters)))
        })
    }

    /// Whether the user has given an answer a clue.
    pub fn has_own_clue(&self, answer: &str) -> bool {
        !self.own.for_answer(answer).is_empty()
    }

    fn has_written_clue(&self, answer: &str) -> bool {
        !self.listed(answer).is_empty() || self.bank_line(answer).is_some()
    }

    /// The words that it can write a clue for. It is an error if there are none.
    pub fn cluable(&self, words: &WordList, threads: usize) -> Result<WordList> {
        if self.source == ClueSource::Words || self.source == ClueSource::Auto && !self.is_english {
            return Ok(words.clone());
        }
        let known = self.english().map(|english| {
            (
                CluableTable::for_edition(english.wordnet.edition()),
                english,
            )
        });
        let can_clue = |entry: &ListedWord| {
            let answer = words.alphabet().spell(entry.letters);
            self.has_written_clue(&answer)
                || (known.as_ref())
                    .is_some_and(|(known, english)| known.can_clue(entry.spelling, english))
        };
        let entries: Vec<ListedWord> = words.iter().collect();
        let parts: Vec<&[ListedWord]> = entries.chunks(4_000).collect();
        let judge = |part: usize| parts[part].iter().map(can_clue).collect::<Vec<bool>>();
        let mut verdicts = parallel::map(parts.len(), threads, judge)
            .into_iter()
            .flatten();
        let cluable = words.filtered(|_| verdicts.next().unwrap_or(false));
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

    /// How many clues were written for an answer, by the user or for the bank. `None` unless the
    /// source is the bank, since no other has better clues for some words than for others.
    pub fn written_count(&self, answer: &str) -> Option<usize> {
        self.uses_bank().then(|| match self.own.for_answer(answer) {
            [] => BankLine::find(answer).map_or(0, |line| line.clues().count()),
            own => own.len(),
        })
    }

    fn listed(&self, answer: &str) -> &[String] {
        match self.own.for_answer(answer) {
            [] if self.is_english && self.bank_line(answer).is_none() => {
                SUPPLEMENT.for_answer(answer)
            }
            own => own,
        }
    }

    fn bank_line(&self, answer: &str) -> Option<BankLine> {
        self.uses_bank().then(|| BankLine::find(answer))?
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
        let listed = self.listed(answer);
        if !listed.is_empty() {
            let choice = |text: &String| (0, written(text.clone(), spelling));
            return listed.iter().map(choice).collect();
        }
        // A list may run a phrase together that the bank or the dictionary keeps apart.
        let is_solid = !spelling.contains([' ', '-']);
        if let Some(line) = self.bank_line(answer) {
            let spelling = if is_solid { line.spelling } else { spelling };
            // A medium puzzle leaves room for chance to bring in some clues of the other grades.
            let step = if wanted == Difficulty::Medium { 4 } else { 8 };
            let choice = |(grade, text): (Difficulty, &str)| {
                let distance = (grade as i32 - wanted as i32).abs();
                (-step * distance, written(text.into(), spelling))
            };
            return line.clues().map(choice).collect();
        }
        let drafts = self
            .english()
            .into_iter()
            .flat_map(|english| english.drafts(spelling));
        let choices = drafts.map(|draft| {
            let mut clue = written(with_capital(&draft.text), spelling);
            if is_solid && draft.lemma.contains(['_', '-']) {
                let letters = |text: &str| text.chars().filter(|c| c.is_alphabetic()).count();
                let ending = "s".repeat(letters(spelling).saturating_sub(letters(&draft.lemma)));
                clue.spelling = draft.lemma.replace('_', " ") + &ending;
            }
            clue.is_fit = !self.uses_bank()
                || clue.text.len() <= LONGEST_BESIDE_BANK && !clue.text.contains("(plural)");
            (draft.merit, clue)
        });
        choices.collect()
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

fn with_capital(text: &str) -> String {
    let (first, rest) = text.split_at(text.chars().next().map_or(0, char::len_utf8));
    capitals(first) + rest
}
