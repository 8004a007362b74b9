//! The letters that a worksheet prints to get its pupils started.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BinaryHeap, HashMap};

use crate::error::counted;
use crate::puzzle::{Grid, Position, PuzzleBuilder};

/// Which letters a worksheet prints in its grid.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum GivenLetters {
    /// This many, chosen to give as many words as possible a start.
    Count(usize),
    /// The first letter of each word.
    First,
}

/// Prints letters in the grid whose words have the squares `words`. Those it has count too.
pub(super) fn give(wanted: GivenLetters, words: &[Vec<Position>], builder: &mut PuzzleBuilder) {
    let squares = match wanted {
        GivenLetters::First => words.iter().map(|word| word[0]).collect(),
        GivenLetters::Count(count) => most_helpful(count, words, &builder.grid),
    };
    for at in squares {
        builder.grid[at].given = builder.grid[at].answer.clone();
    }
    let given = builder
        .grid
        .squares()
        .iter()
        .filter(|square| square.given.is_some())
        .count();
    match wanted {
        GivenLetters::Count(count) if given < count => builder.warn(format!(
            "the grid has only {}, and all are given",
            counted(given, "letter")
        )),
        GivenLetters::Count(count @ 1..) if given > count => builder.warn(format!(
            "{given} letters are given, since with fewer the words would fit in several ways"
        )),
        _ => {}
    }
}

/// Takes one square at a time: the one whose words have had least help, so crossings come first.
///
/// Of equal squares it takes one whose words have few other crossings, which leaves the most pairs
/// of words for later letters, and then a rare letter, which rules out the most wrong answers.
fn most_helpful(count: usize, words: &[Vec<Position>], grid: &Grid) -> Vec<Position> {
    let mut owners: BTreeMap<Position, Vec<usize>> = BTreeMap::new();
    let mut uses: HashMap<Option<&str>, usize> = HashMap::new();
    for (index, word) in words.iter().enumerate() {
        for &at in word {
            owners.entry(at).or_default().push(index);
            *uses.entry(grid[at].answer()).or_default() += 1;
        }
    }
    let count_in = |holds: &dyn Fn(&Position) -> bool| -> Vec<usize> {
        words
            .iter()
            .map(|word| word.iter().filter(|at| holds(at)).count())
            .collect()
    };
    let crossings = count_in(&|at| owners[at].len() > 1);
    let mut shown = count_in(&|&at| grid[at].given.is_some());
    let worth = |at: Position, shown: &[usize]| {
        // A word's last letter leaves nothing of it to solve, so it is given last.
        let help = |&word: &usize| match shown[word] + 1 == words[word].len() {
            true => -1_000_000,
            false => 1_000_000 / (1 + shown[word] as i64).pow(2),
        };
        let rivals: usize = owners[&at].iter().map(|&word| crossings[word]).sum();
        (
            owners[&at].iter().map(help).sum::<i64>(),
            Reverse((rivals, uses[&grid[at].answer()], at)),
        )
    };
    let open = owners.keys().filter(|&&at| grid[at].given.is_none());
    let mut queue: BinaryHeap<_> = open.map(|&at| worth(at, &shown)).collect();
    let wanted = count.saturating_sub(owners.len() - queue.len());
    let mut chosen = Vec::new();
    while let Some(best @ (_, Reverse((.., at)))) = queue.pop().filter(|_| chosen.len() < wanted) {
        // A square's worth only falls, so it is brought up to date when it comes to the top.
        if worth(at, &shown) < best {
            queue.push(worth(at, &shown));
        } else {
            owners[&at].iter().for_each(|&word| shown[word] += 1);
            chosen.push(at);
        }
    }
    chosen
}
