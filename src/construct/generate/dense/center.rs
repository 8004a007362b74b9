//! Choosing the word that the grid is built around.

use super::DenseRequest;
use super::costs::Familiarity;
use crate::construct::search::random::Random;
use crate::error::{Error, ErrorKind, Result, counted};
use crate::words::{ListedWord, WordList};

/// This is more than any search has the steps to try.
const MOST_CANDIDATES: usize = 2_000;

/// Lists words that fit the middle row, in a random order but with long, familiar words first. The
/// list is never empty.
pub(super) fn candidates<'a>(
    words: &'a WordList,
    request: &DenseRequest,
    goal: usize,
    random: &mut Random,
) -> Result<Vec<ListedWord<'a>>> {
    let DenseRequest { rows, cols, .. } = *request;
    let room = if cols == 1 { rows } else { cols };
    // In a single row the centre word is the whole puzzle.
    let is_alone = rows == 1 || cols == 1;
    let good_length = if is_alone {
        room - goal
    } else {
        room.div_ceil(2).min(5)
    };
    let familiarity = Familiarity::of(words);
    let mut ranked: Vec<_> = (words.iter())
        .take_while(|entry| entry.letters.len() <= room)
        .map(|entry| {
            let too_short = good_length.saturating_sub(entry.letters.len());
            let rarity = familiarity.cost(entry.score) / 24;
            ((too_short, rarity, random.next_u64()), entry)
        })
        .collect();
    if ranked.is_empty() {
        let cause = format!("no word of the list fits in {}", counted(room, "square"));
        return Err(Error::new(ErrorKind::Impossible, cause)
            .with_hint("use more columns, or a list with shorter words"));
    }
    if ranked.len() > MOST_CANDIDATES {
        ranked.select_nth_unstable_by_key(MOST_CANDIDATES, |&(rank, _)| rank);
        ranked.truncate(MOST_CANDIDATES);
    }
    ranked.sort_unstable_by_key(|&(rank, _)| rank);
    Ok(ranked.into_iter().map(|(_, entry)| entry).collect())
}
