//! A clue's lines in a block, where even one word may be too wide.

use hypher::Lang;
use unicode_normalization::UnicodeNormalization;

use crate::typeset::shaped::{Hyphens, ShapedLine};
use crate::typeset::{Shaped, Shaper};

/// A longer run of letters is no word.
const MOST_BYTES: usize = 40;

/// Lets any word be divided, in capitals or not, since a block leaves no choice. With no
/// `language`, a syllable starts at a consonant before a vowel, as it does in most.
pub(super) fn allow_hyphens(text: &mut Shaped, shaper: &Shaper, language: Option<Lang>) {
    let (plain, mut offsets, mut start) = (text.as_str(), Vec::new(), 0);
    let is_word = |c: char| c.is_alphabetic() && c < '\u{530}';
    for part in plain.split_inclusive(|c| !is_word(c)) {
        let word = part.trim_end_matches(|c| !is_word(c));
        let lower = word.to_lowercase();
        if part.ends_with('\u{ad}') {
            offsets.push(start + part.len());
        } else if lower.len() == word.len()
            && word.len() <= MOST_BYTES
            && !plain[..start].ends_with('\u{ad}')
        {
            offsets.extend(
                syllable_starts(&lower, language)
                    .into_iter()
                    .map(|at| start + at),
            );
        }
        start += part.len();
    }
    let cluster_at = |at| {
        text.clusters
            .binary_search_by_key(&at, |c| c.start as usize)
            .ok()
    };
    let clusters = offsets.into_iter().filter_map(cluster_at).collect();
    text.hyphens = Some(Hyphens {
        clusters,
        mark: shaper.label("-"),
    });
}

fn syllable_starts(word: &str, language: Option<Lang>) -> Vec<usize> {
    if let Some(language) = language {
        let syllables = hypher::hyphenate(word, language).map(str::len);
        let ends = syllables.scan(0, |end, length| {
            *end += length;
            Some(*end)
        });
        return ends.filter(|&end| end < word.len()).collect();
    }
    let is_vowel = |c: char| {
        let base = c.nfd().next().unwrap_or(c);
        "aeiouyæøœıаеиоуыэюяіαεηιουω".contains(base)
    };
    let letters: Vec<(usize, bool)> = word
        .char_indices()
        .map(|(at, c)| (at, is_vowel(c)))
        .collect();
    let starts = |&index: &usize| {
        !letters[index].1
            && letters[index + 1].1
            && letters[..index].iter().any(|&(_, is_vowel)| is_vowel)
    };
    // Pairs such as ch and sz are one sound.
    let whole = |index: usize| {
        let is_pair = !letters[index - 1].1 && word[letters[index].0..].starts_with(['h', 'z']);
        letters[index - usize::from(is_pair)].0
    };
    (2..letters.len().saturating_sub(1))
        .filter(starts)
        .map(whole)
        .collect()
}

/// Its lines of at most `width`, or `None` if a syllable is wider than that. A word is divided
/// only if it is too wide by itself, or if `fills` asks for every line to be full.
pub(super) fn lines(text: &Shaped, width: f64, fills: bool) -> Option<Vec<ShapedLine>> {
    let hyphens = text.hyphens.as_ref()?;
    let measured = |start: usize, end: usize, is_hyphenated: bool| {
        let mark = if is_hyphenated {
            hyphens.mark.width()
        } else {
            0.0
        };
        ShapedLine {
            clusters: start..end,
            width: text.width_of(start..end) + mark,
            is_hyphenated,
        }
    };
    let (mut lines, mut open) = (Vec::new(), None::<ShapedLine>);
    for word in &text.words {
        let (mut from, end) = (word.clusters.start, word.clusters.end);
        loop {
            let start = open.as_ref().map_or(from, |line| line.clusters.start);
            let whole = measured(start, end, false);
            if whole.width <= width {
                open = Some(whole);
                break;
            }
            let places = hyphens
                .clusters
                .iter()
                .filter(|&&at| from < at && at < end && (fills || open.is_none()));
            match places
                .map(|&at| measured(start, at, true))
                .take_while(|line| line.width <= width)
                .last()
            {
                Some(front) => {
                    (from, open) = (front.clusters.end, None);
                    lines.push(front);
                }
                None => lines.push(open.take()?),
            }
        }
        lines.extend(open.take_if(|_| word.ends_line));
    }
    lines.extend(open);
    Some(lines)
}
