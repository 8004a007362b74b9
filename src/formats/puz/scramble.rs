//! Recovering a solution that is locked with a four-digit key.
//!
//! Locking takes the letters column by column and, once for each digit of the key, advances each
//! letter by a digit, cuts the string at that digit and riffles its halves. The header keeps a
//! 16-bit checksum of the true letters. All 10,000 keys are tried. A wrong one passes for about one
//! file in seven, so the letters that look most like language win, and gibberish never does.

use super::layout::{checksum, is_block};

/// How often each letter occurs in English, in thousandths.
const FREQUENCIES: [u8; 26] = [
    85, 17, 31, 37, 120, 18, 21, 38, 70, 3, 9, 45, 26, 67, 73, 23, 2, 66, 72, 80, 28, 10, 15, 3,
    18, 2,
];

/// Between the mean scores of words (about 0.3) and of random letters (about -0.5).
const LEAST_LIKENESS: f64 = -0.25;

/// The true solution, if some key gives one.
pub fn unlock(solution: &[u8], cols: usize, true_sum: u16) -> Option<Vec<u8>> {
    let places: Vec<usize> = (0..cols)
        .flat_map(|col| (col..solution.len()).step_by(cols))
        .filter(|&at| !is_block(solution[at]))
        .collect();
    let locked: Vec<u8> = places.iter().map(|&at| solution[at]).collect();
    if locked.is_empty() || !locked.iter().all(u8::is_ascii_uppercase) {
        return None;
    }
    let (mut letters, mut spare) = (locked.clone(), locked.clone());
    let mut best = (LEAST_LIKENESS, None);
    for number in 0..10_000_u16 {
        let key = [1000, 100, 10, 1].map(|place| (number / place % 10) as u8);
        letters.copy_from_slice(&locked);
        undo(&mut letters, &mut spare, key);
        if checksum(0, &letters) == true_sum && likeness(&letters) > best.0 {
            best = (likeness(&letters), Some(letters.clone()));
        }
    }
    let mut unlocked = solution.to_vec();
    for (at, letter) in places.into_iter().zip(best.1?) {
        unlocked[at] = letter;
    }
    Some(unlocked)
}

fn undo(letters: &mut [u8], spare: &mut [u8], key: [u8; 4]) {
    let len = letters.len();
    let steps: [u8; 32] = std::array::from_fn(|at| key[at % 4]);
    for cut in key.into_iter().rev().map(usize::from) {
        // An odd letter out stays at the end.
        spare[len - 1] = letters[len - 1];
        let (first, second) = spare.split_at_mut(len / 2);
        for ((pair, first), second) in letters.chunks_exact(2).zip(first).zip(second) {
            (*second, *first) = (pair[0], pair[1]);
        }
        let cut = cut.min(len);
        letters[..cut].copy_from_slice(&spare[len - cut..]);
        letters[cut..].copy_from_slice(&spare[..len - cut]);
        for chunk in letters.chunks_mut(steps.len()) {
            for (letter, step) in chunk.iter_mut().zip(steps) {
                let back = letter.wrapping_sub(step);
                *letter = back.wrapping_add(if back < b'A' { 26 } else { 0 });
            }
        }
    }
}

/// The mean log of how much likelier each letter is in English than by chance.
fn likeness(letters: &[u8]) -> f64 {
    let odds = |&letter: &u8| f64::from(FREQUENCIES[usize::from(letter - b'A')]) * 26.0 / 1000.0;
    letters.iter().map(odds).map(f64::ln).sum::<f64>() / letters.len() as f64
}
