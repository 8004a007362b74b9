//! Makes a codeword of a filled grid: it brings in every letter of the alphabet, numbers them, and
//! gives away enough for the `solver` to prove that only one solution is left.

mod solver;

use crate::construct::fill::{EntryGrid, FillSettings, Stop, WordTables};
use crate::construct::search::random::Random;
use crate::error::{Error, ErrorKind, Result};
use crate::puzzle::{Grid, Position, Puzzle, PuzzleBuilder, Word};
use crate::words::{Letter, WordList};
use solver::{CodeSolver, LETTERS};

/// A solver needs somewhere to start, even if fewer would leave one solution.
const FEWEST_GIVEN: usize = 3;
const MOST_REFILLS: u64 = 8_000;
const REFILL_STEPS: u64 = 1_000_000;
/// The first refills use only this many of the best words.
const FAMILIAR_WORDS: u64 = 25_000;

/// The single words that have only the letters A to Z, if they have all of those between them.
pub(super) fn usable_words(words: &WordList, (rows, cols): (usize, usize)) -> Result<WordList> {
    let mut used = 0_u32;
    let usable = words.filtered(|word| {
        // The built-in list's names and abbreviations would be unfair with no clue.
        let is_name = words.is_built_in() && word.spelling.contains(char::is_uppercase);
        let is_plain = !is_name && !word.spelling.contains([' ', '-', '_']);
        let fits = is_plain
            && (3..=rows.max(cols)).contains(&word.letters.len())
            && word
                .letters
                .iter()
                .all(|&letter| usize::from(letter) < LETTERS);
        used |= word
            .letters
            .iter()
            .filter(|_| fits)
            .fold(0, |set, letter| set | 1 << letter);
        fits
    });
    if rows * cols < 2 * LETTERS - 3 {
        let cause =
            format!("a {rows} x {cols} grid is too small for a codeword, which has all 26 letters");
        return Err(Error::new(ErrorKind::Impossible, cause).with_hint("try 13 x 13"));
    }
    match missing(used).as_slice() {
        [] => Ok(usable),
        letters => {
            let names: Vec<&str> = letters
                .iter()
                .map(|&letter| words.alphabet().text(letter))
                .collect();
            let cause = format!(
                "a codeword has all 26 letters, but no word that fits has {}",
                names.join(", ")
            );
            Err(Error::new(ErrorKind::Impossible, cause).with_hint("use a longer list"))
        }
    }
}

fn missing(used: u32) -> Vec<Letter> {
    (0..LETTERS as Letter)
        .filter(|letter| used >> letter & 1 == 0)
        .collect()
}

fn letter_at(grid: &Grid, at: Position) -> Option<Letter> {
    Some(Letter::from(grid[at].answer()?.bytes().next()? - b'A'))
}

fn missing_from(grid: &Grid) -> Vec<Letter> {
    let letters = grid.positions().filter_map(|at| letter_at(grid, at));
    missing(letters.fold(0, |set, letter| set | 1 << letter))
}

/// Puts a missing letter in some square and refills the words around it, until none is missing.
/// A refill is kept unless it loses more letters than it gains.
pub(super) fn with_every_letter(
    tables: &WordTables,
    mut grid: Grid,
    seed: u64,
    stop: Stop,
) -> Option<Grid> {
    let min_grade = tables.min_grade_with(FAMILIAR_WORDS);
    let familiar = tables
        .words
        .filtered(|word| tables.grade(word.score) >= min_grade);
    let familiar = WordTables::of_grades(&familiar).with_distinct_roots(true);
    let words: Vec<Word> = grid.words().collect();
    let mut random = Random::stream(seed, u64::MAX - 1);
    for number in (0..MOST_REFILLS).take_while(|_| !stop()) {
        let wanted = missing_from(&grid);
        if wanted.is_empty() {
            return Some(grid);
        }
        let chosen = &words[random.below(words.len())].squares;
        let at = chosen[random.below(chosen.len())];
        let mut trial = cleared_around(&grid, &words, chosen, &mut random);
        trial[at].answer = Some(
            tables
                .words
                .alphabet()
                .text(wanted[random.below(wanted.len())])
                .into(),
        );
        let settings = FillSettings {
            seed: random.next_u64(),
            threads: 1,
            noise: 50.0,
            max_steps: REFILL_STEPS,
            stop,
        };
        let is_word = |word: &Word| {
            trial
                .spell(&word.squares)
                .is_none_or(|text| tables.words.contains(&text))
        };
        if words
            .iter()
            .filter(|word| word.squares.contains(&at))
            .all(is_word)
            && let Ok(mut entries) = EntryGrid::new(
                if number < MOST_REFILLS / 2 {
                    &familiar
                } else {
                    tables
                },
                &trial,
            )
            && entries.fill(0, settings).is_ok()
        {
            entries.write(&mut trial);
            if missing_from(&trial).len() <= wanted.len() {
                grid = trial;
            }
        }
    }
    None
}

pub(super) fn not_found(rows: usize, cols: usize) -> Error {
    let cause = format!("no {rows} x {cols} grid with all 26 letters was found");
    Error::new(ErrorKind::TimedOut, cause).with_hint("try a larger grid or a longer word list")
}

/// The grid without the words that cross `chosen`, and at times those that cross them. A letter
/// that would be lost nearly always keeps one of its squares.
fn cleared_around(grid: &Grid, words: &[Word], chosen: &[Position], random: &mut Random) -> Grid {
    let crosses =
        |word: &Word, squares: &[Position]| word.squares.iter().any(|at| squares.contains(at));
    let mut near = chosen.to_vec();
    if random.below(2) == 0 {
        near.extend(
            words
                .iter()
                .filter(|word| crosses(word, chosen))
                .flat_map(|word| &word.squares),
        );
    }
    let (cleared, kept): (Vec<&Word>, Vec<&Word>) =
        words.iter().partition(|word| crosses(word, &near));
    let mut squares: Vec<Position> = cleared
        .iter()
        .flat_map(|word| word.squares.clone())
        .collect();
    squares.retain(|at| !kept.iter().any(|word| word.squares.contains(at)));
    let mut trial = grid.clone();
    squares.iter().for_each(|&at| trial[at].answer = None);
    random.shuffle(&mut squares);
    for letter in missing_from(&trial) {
        let mut places = squares
            .iter()
            .filter(|&&at| letter_at(grid, at) == Some(letter));
        // A letter that was in several squares is common enough to come back by itself.
        if let Some(&at) = places
            .next()
            .filter(|_| places.count() < 4 && random.below(12) > 0)
        {
            trial[at].answer.clone_from(&grid[at].answer);
        }
    }
    trial
}

/// The puzzle, whose given letters leave no other solution among `words`.
pub(super) fn encode(mut grid: Grid, words: &WordList, seed: u64, stop: Stop) -> Result<Puzzle> {
    let mut random = Random::stream(seed, u64::MAX - 2);
    let spelt = |word: Word| {
        word.squares
            .iter()
            .filter_map(|&at| letter_at(&grid, at))
            .collect()
    };
    let entries: Vec<Vec<Letter>> = grid.words().map(spelt).collect();
    // The first givens are letters of one word, which is where a solver would begin.
    let mut given = entries[random.below(entries.len())].clone();
    given.sort_unstable();
    given.dedup();
    random.shuffle(&mut given);
    // Vowels alone would be a poor start.
    let is_consonant = |letter: &Letter| !b"AEIOU".contains(&(b'A' + *letter as u8));
    let consonant = given
        .iter()
        .chain(entries.iter().flatten())
        .copied()
        .find(is_consonant);
    given.retain(|&letter| Some(letter) != consonant);
    given.truncate(FEWEST_GIVEN - 1);
    given.extend(consonant);
    let solver = CodeSolver::new(words, &entries);
    while let Some(doubtful) = solver.doubtful_letter(&given, stop)? {
        given.push(doubtful);
    }
    let mut numbers: Vec<usize> = (1..=LETTERS).collect();
    random.shuffle(&mut numbers);
    for at in grid.positions() {
        if let Some(letter) = letter_at(&grid, at) {
            let square = &mut grid[at];
            square.label = Some(numbers[usize::from(letter)].to_string());
            square.given = square.answer.clone().filter(|_| given.contains(&letter));
        }
    }
    PuzzleBuilder::from_grid(grid).build()
}
