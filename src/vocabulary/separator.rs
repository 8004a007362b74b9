//! What stands between a word and its clue.

use std::ops::Range;

use super::{LineWarnings, is_in_capitals, mostly};
use crate::choices::Separator;
use crate::error::{Remedy, Warning};
use crate::files::cells;

impl Separator {
    /// Those that seldom belong to a word.
    const CLEAR: [Self; 8] = [
        Self::Tab,
        Self::Semicolon,
        Self::Comma,
        Self::Colon,
        Self::Dash,
        Self::Equals,
        Self::Bar,
        Self::Gap,
    ];

    pub(super) fn name(self) -> &'static str {
        match self {
            Self::Equals => "equals sign",
            Self::None => "end of the line",
            _ => self.into(),
        }
    }

    /// The byte, if spreadsheets divide their columns with it.
    pub(super) fn delimiter(self) -> Option<u8> {
        match self {
            Self::Tab => Some(b'\t'),
            Self::Semicolon => Some(b';'),
            Self::Comma => Some(b','),
            Self::Bar => Some(b'|'),
            _ => None,
        }
    }

    /// Its first place in a line, after any quoted word that the line starts with.
    pub(super) fn find(self, line: &str) -> Option<Range<usize>> {
        let start = cells::quoted_length(line).unwrap_or(0);
        let rest = &line[start..];
        let any_of = |marks: &[&str]| {
            let found = marks
                .iter()
                .filter_map(|mark| Some((rest.find(mark)?, mark.len())));
            found.min_by_key(|&(at, length)| (at, usize::MAX - length))
        };
        let (at, length) = match self {
            Self::Tab => any_of(&["\t"]),
            Self::Semicolon => any_of(&[";", "；", "؛"]),
            Self::Comma => any_of(&[",", "，", "،"]),
            Self::Colon => any_of(&[":", "："]),
            Self::Dash => any_of(&[
                " --", "--", " ->", " -", "- ", "\u{a0}-", "–", "—", "―", "−", "→",
            ]),
            Self::Equals => any_of(&["=>", "="]),
            Self::Bar => any_of(&["|"]),
            Self::Gap => rest
                .trim_end()
                .find("  ")
                .filter(|&at| is_followed_by_text(&rest[at..]))
                .map(|at| (at, 2)),
            Self::Hyphen => any_of(&["-"]),
            Self::Space => end_of_capitals(rest)
                .map(|at| (at, 1))
                .or_else(|| any_of(&[" "])),
            Self::None => None,
        }?;
        Some(start + at..start + at + length)
    }

    /// The clear separator that comes first in a line, with where it starts.
    pub(super) fn first_in(line: &str) -> Option<(usize, Self)> {
        let found = Self::CLEAR.map(|mark| Some((mark.find(line)?.start, mark)));
        found.into_iter().flatten().min()
    }

    /// The separator of a whole list: the one on most lines, or of those that are on nearly as
    /// many, the one that comes first.
    pub(super) fn of_lines(lines: &[&str], warnings: &mut LineWarnings) -> Self {
        let count = |mark: Self| {
            lines
                .iter()
                .filter(|line| mark.find(line).is_some())
                .count()
        };
        let counts = Self::CLEAR.map(|mark| (mark, count(mark)));
        let most = counts.iter().map(|&(_, count)| count).max().unwrap_or(0);
        let marked = lines
            .iter()
            .filter(|line| Self::first_in(line).is_some())
            .count();
        // Nobody types a tab by accident, and long clues may take many lines that have none.
        let tabs = count(Self::Tab);
        if 2 * tabs > most && (2 * marked >= lines.len() || tabs > 1 && 5 * tabs >= lines.len()) {
            return Self::Tab;
        }
        if 2 * marked < lines.len() || most == 0 {
            return Self::faint(lines, warnings)
                .or(counts.iter().find(|c| c.1 > 0 && c.1 == most).map(|c| c.0))
                .unwrap_or(Self::None);
        }
        let firsts: Vec<Self> = lines
            .iter()
            .filter_map(|line| Some(Self::first_in(line)?.1))
            .collect();
        let leads = |mark: Self| firsts.iter().filter(|&&first| first == mark).count();
        let mut rivals: Vec<(Self, usize)> = counts
            .into_iter()
            .filter(|&(_, count)| 5 * count >= 4 * most)
            .collect();
        rivals.sort_by_key(|&(mark, count)| std::cmp::Reverse((leads(mark), count)));
        let (best, best_count) = rivals[0];
        let is_rival = |&&(mark, count): &&(Self, usize)| {
            count >= best_count
                && mark != Self::Gap
                && mostly(lines, |line| mark.is_unquoted_in(line))
        };
        if let Some((rival, _)) = rivals[1..].iter().find(is_rival) {
            let (best, rival) = (best.name(), rival.name());
            warnings.0.push(ambiguous(format!(
                "the separator is ambiguous, as the lines have both {best} and {rival}: each word is taken to end at the {best}"
            )));
        }
        best
    }

    fn is_unquoted_in(self, line: &str) -> bool {
        line.split('"')
            .step_by(2)
            .any(|outside| self.find(outside).is_some())
    }

    /// A hyphen or a space, if the lines are too long to be answers alone.
    fn faint(lines: &[&str], warnings: &mut LineWarnings) -> Option<Self> {
        let hyphenated = |line: &&str| {
            line.split_once('-')
                .is_some_and(|(_, clue)| !clue.is_empty())
        };
        let is_sentence =
            |line: &&str| line.split_whitespace().count() >= 3 || end_of_capitals(line).is_some();
        let mark = match () {
            () if lines.len() > 1 && mostly(lines, hyphenated) => Self::Hyphen,
            () if mostly(lines, is_sentence) => Self::Space,
            () => return None,
        };
        warnings.0.push(ambiguous(format!(
            "the separator is ambiguous: each word is taken to end at a {}",
            mark.name()
        )));
        Some(mark)
    }
}

fn ambiguous(cause: String) -> Warning {
    let warning = Warning::new(cause).with_hint("put a tab or a colon before each clue");
    warning.with_remedy(Remedy::Separator)
}

/// Spaces before another separator only line it up.
fn is_followed_by_text(rest: &str) -> bool {
    !rest
        .trim_start_matches(' ')
        .starts_with(['\t', ';', ',', ':', '-', '–', '—', '=', '|'])
}

/// The space after `BUENOS DÍAS` in `BUENOS DÍAS A greeting`.
fn end_of_capitals(line: &str) -> Option<usize> {
    let is_part = |&(index, word): &(usize, &str)| {
        is_in_capitals(word) && (index == 0 || word.chars().count() > 1)
    };
    let words = line.split(' ').enumerate().take_while(is_part);
    let end: usize = words.map(|(_, word)| word.len() + 1).sum();
    (end > 0 && end < line.trim_end().len()).then(|| end - 1)
}
