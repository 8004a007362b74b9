//! Which way text reads.

use std::cmp::Ordering;

/// Whether most of its words are in a right-to-left script. `on_a_tie` settles a draw.
///
/// Going by the first word, as Pango would, flips an English clue that opens with a Hebrew word.
pub(crate) fn is_right_to_left(text: &str, on_a_tie: bool) -> bool {
    if text.is_ascii() {
        return on_a_tie && !text.contains(char::is_alphabetic);
    }
    let initials = text
        .split_whitespace()
        .filter_map(|word| word.chars().find(|c| c.is_alphabetic()));
    let lead: isize = initials
        .map(|initial| match pango::unichar_direction(initial) {
            pango::Direction::Rtl => 1,
            _ => -1,
        })
        .sum();
    match lead.cmp(&0) {
        Ordering::Equal => on_a_tie,
        order => order.is_gt(),
    }
}

/// The left-to-right order of runs with these embedding levels, by rule L2 of Unicode's UAX #9.
pub(super) fn visual_order(levels: &[u8]) -> Vec<usize> {
    let mut order: Vec<usize> = (0..levels.len()).collect();
    for level in (1..=levels.iter().copied().max().unwrap_or(0)).rev() {
        for stretch in order.split_mut(|&run| levels[run] < level) {
            stretch.reverse();
        }
    }
    order
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn most_words_decide_the_direction() {
        assert!(!is_right_to_left("שלום means this", false));
        assert!(is_right_to_left("DNA הוא חומר תורשתי", false));
        assert!(is_right_to_left("1948", true));
        assert!(!is_right_to_left("Plain English", true));
    }

    #[test]
    fn numbers_keep_their_order_inside_right_to_left_text() {
        assert_eq!(visual_order(&[0, 1, 2, 2, 1, 0]), [0, 4, 2, 3, 1, 5]);
    }
}
