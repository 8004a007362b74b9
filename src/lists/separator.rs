//! What stands between a list's columns.

use std::ops::Range;

use super::column::{before_part_of_speech, is_in_capitals, number, script_of, word_count};
use super::{commonest, mostly};
use crate::error::{Remedy, Warning, excerpt};
use crate::files::cells;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Separator<'a> {
    /// One that spreadsheets write, or its form in another script.
    Delimiter(char),
    Colon,
    /// A long dash, an arrow, or a hyphen with a space beside it.
    Dash,
    Equals,
    /// Two spaces or more.
    Gap,
    /// A hyphen with no space, which may as well belong to the word.
    Hyphen,
    Space,
    /// The space before a score.
    LastSpace,
    /// Where one script ends and another starts.
    Script,
    /// The space before a part of speech such as `adj.`.
    PartOfSpeech,
    /// Every line is one cell.
    Whole,
    Text(&'a str),
}

pub(super) const TAB: Separator<'_> = Separator::Delimiter('\t');

impl<'a> Separator<'a> {
    /// The one with this name, or else the text itself.
    pub fn named(text: &'a str) -> Self {
        match &*text.to_lowercase() {
            "tab" | "\t" | "\\t" => TAB,
            "semicolon" | ";" => Self::Delimiter(';'),
            "comma" | "," => Self::Delimiter(','),
            "bar" | "pipe" | "|" => Self::Delimiter('|'),
            "colon" | ":" => Self::Colon,
            "dash" | "-" => Self::Dash,
            "equals" | "=" => Self::Equals,
            "gap" => Self::Gap,
            "hyphen" => Self::Hyphen,
            "space" | " " => Self::Space,
            "none" => Self::Whole,
            _ => Self::Text(text),
        }
    }

    pub fn name(self) -> String {
        let name = match self {
            Self::Delimiter('\t') => "tab",
            Self::Delimiter(';' | '；' | '؛') => "semicolon",
            Self::Delimiter('|') => "bar",
            Self::Delimiter(_) => "comma",
            Self::Colon => "colon",
            Self::Dash => "dash",
            Self::Equals => "equals sign",
            Self::Gap => "gap",
            Self::Hyphen => "hyphen",
            Self::Space | Self::LastSpace => "space",
            Self::Script => "change of script",
            Self::PartOfSpeech => "part of speech",
            Self::Whole => "end of the line",
            Self::Text(text) => return excerpt(text).to_string(),
        };
        name.into()
    }

    /// Its places in a line, but for those inside a quoted cell.
    pub fn places<'l>(self, line: &'l str) -> Box<dyn Iterator<Item = Range<usize>> + 'l>
    where
        'a: 'l,
    {
        let of_text = move |text: &'l str| {
            line.match_indices(text)
                .map(|(at, mark)| at..at + mark.len())
        };
        match self {
            Self::Text(text) => Box::new(of_text(text)),
            Self::Hyphen => Box::new(of_text("-")),
            Self::Space => {
                let start = cells::quoted_length(line)
                    .or_else(|| end_of_capitals(line))
                    .unwrap_or(0);
                Box::new(of_text(" ").filter(move |place| {
                    place.start >= start && !line[place.end..].starts_with(' ')
                }))
            }
            Self::LastSpace => {
                let score = line
                    .rsplit_once(' ')
                    .filter(|(_, last)| number(last).is_some());
                Box::new(
                    score
                        .map(|(word, _)| word.len()..word.len() + 1)
                        .into_iter(),
                )
            }
            Self::Script => Box::new(change_of_script(line).map(|at| at..at).into_iter()),
            Self::PartOfSpeech => {
                Box::new(before_part_of_speech(line).map(|at| at..at + 1).into_iter())
            }
            Self::Whole => Box::new(std::iter::empty()),
            _ => Box::new(
                marks(line)
                    .filter(move |mark| mark.1 == self)
                    .map(|mark| mark.0),
            ),
        }
    }

    pub fn is_in(self, line: &str) -> bool {
        self.places(line).next().is_some()
    }

    /// The separator of a whole list, from a sample of its lines.
    pub fn of_lines(lines: &[&'a str], warnings: &mut Vec<Warning>) -> Self {
        let mut uses = Usage::all_in(lines);
        let most = uses.iter().map(|usage| usage.lines).max().unwrap_or(0);
        let marked = lines
            .iter()
            .filter(|line| marks(line).next().is_some())
            .count();
        // Nobody types a tab by accident, and long clues may take many lines that have none.
        let tabs = lines
            .iter()
            .filter(|line| line.trim().contains('\t'))
            .count();
        if 2 * tabs > most && (2 * marked >= lines.len() || tabs > 1 && 5 * tabs >= lines.len()) {
            return TAB;
        }
        uses.retain(|usage| 5 * usage.lines >= 4 * most);
        // In `Paris, France: On the Seine` the comma belongs to the word.
        let is_outranked = |usage: &Usage| {
            let outranks = |other: &Usage| other.ends_words && other.lines >= usage.lines;
            usage.separator == Self::Delimiter(',') && uses.iter().any(outranks)
        };
        let rank = |usage: &&Usage| {
            (
                usage.is_saved,
                !is_outranked(usage),
                usage.leads,
                usage.lines,
            )
        };
        let Some(best) = uses.iter().rev().max_by_key(rank) else {
            return Self::unmarked(lines, warnings).unwrap_or(Self::Whole);
        };
        // A comma in most clues is no separator if the word has plainly ended before it.
        let has_ended = |line: &&str| {
            let word = best
                .separator
                .places(line)
                .next()
                .map_or(*line, |place| &line[..place.start]);
            change_of_script(word)
                .or(end_of_capitals(word))
                .or(before_part_of_speech(word))
                .is_some()
        };
        let is_prose =
            matches!(best.separator, Self::Delimiter(',' | ';' | '，' | '、')) && !best.is_saved;
        if 2 * marked < lines.len() || is_prose && mostly(lines, has_ended) {
            return Self::unmarked(lines, warnings).unwrap_or(best.separator);
        }
        let is_rival = |other: &&Usage| {
            let is_punctuation =
                matches!(other.separator, Self::Delimiter(_) | Self::Gap) && !other.is_saved;
            let is_doubtful =
                other.leads > best.leads || !is_punctuation && !best.is_saved || other.is_saved;
            other.separator != best.separator && other.lines >= best.lines && is_doubtful
        };
        if let Some(rival) = uses.iter().find(is_rival) {
            let (best, rival) = (best.separator.name(), rival.separator.name());
            warnings.push(ambiguous(format!(
                "the separator is ambiguous, as the lines have both {best} and {rival}: each word is taken to end at the {best}"
            )));
        }
        best.separator
    }

    /// What divides lines that have no mark between their columns, if they have several.
    fn unmarked(lines: &[&'a str], warnings: &mut Vec<Warning>) -> Option<Self> {
        let has_number =
            |line: &&str| line.contains(' ') && line.split(' ').any(|part| number(part).is_some());
        let is_scored = |line: &&str| {
            Self::LastSpace.is_in(line) && line.split(' ').filter_map(number).count() == 1
        };
        let is_hyphenated = |line: &&str| {
            line.split_once('-')
                .is_some_and(|(_, clue)| clue.contains(' ') || lines.len() > 2)
        };
        let is_sentence = |line: &&str| {
            line.split_whitespace()
                .nth(2)
                .or(end_of_capitals(line).map(|_| ""))
                .is_some()
        };
        let symbols = commonest(lines.iter().filter_map(|line| symbols_in(line)));
        if let Some((symbols, _)) =
            symbols.filter(|&(_, count)| count > 1 && 5 * count >= 4 * lines.len())
        {
            return Some(Self::Text(symbols));
        }
        let separator = match () {
            () if mostly(lines, |line| before_part_of_speech(line).is_some()) => {
                return Some(Self::PartOfSpeech);
            }
            () if mostly(lines, |line| change_of_script(line).is_some()) => {
                return Some(Self::Script);
            }
            () if mostly(lines, is_scored) => return Some(Self::LastSpace),
            () if mostly(lines, has_number) => return Some(Self::Space),
            () if lines.len() > 1
                && mostly(lines, is_hyphenated)
                && mostly(lines, |line| line.contains(' ')) =>
            {
                Self::Hyphen
            }
            () if mostly(lines, is_sentence) => Self::Space,
            () => return None,
        };
        let name = separator.name();
        warnings.push(ambiguous(format!(
            "the separator is ambiguous: each word is taken to end at a {name}"
        )));
        Some(separator)
    }
}

/// How the lines of a sample use one separator.
struct Usage {
    separator: Separator<'static>,
    lines: usize,
    /// The lines in which it comes before any other.
    leads: usize,
    /// Whether it is used as a spreadsheet would: equally often in each line, with no space after it.
    is_saved: bool,
    /// Whether it is one that prose seldom has, and only a few words come before it.
    ends_words: bool,
}

impl Usage {
    fn all_in(lines: &[&str]) -> Vec<Self> {
        let found = lines
            .iter()
            .map(|line| (*line, Vec::from_iter(marks(line))));
        let found = Vec::from_iter(found.filter(|(_, marks)| !marks.is_empty()));
        let all = found.iter().flat_map(|(_, marks)| marks).map(|mark| mark.1);
        let usage = |separator| {
            let own = |mark: &&(Range<usize>, Separator<'_>)| mark.1 == separator;
            let starts = found
                .iter()
                .filter_map(|(line, marks)| Some(&line[..marks.iter().find(own)?.0.start]));
            let tight = found.iter().map(|(line, marks)| {
                marks
                    .iter()
                    .filter(own)
                    .filter(|mark| is_tight(line, &mark.0))
                    .count()
            });
            let usual = commonest(tight.filter(|&count| count > 0)).map_or(0, |(_, lines)| lines);
            let lines = starts.clone().count();
            Self {
                separator,
                lines,
                leads: found
                    .iter()
                    .filter(|(_, marks)| marks[0].1 == separator)
                    .count(),
                is_saved: matches!(separator, Separator::Delimiter(c) if c.is_ascii())
                    && 5 * usual >= 4 * lines,
                ends_words: matches!(
                    separator,
                    Separator::Colon | Separator::Dash | Separator::Equals
                ) && mostly(starts, |start| word_count(start) <= 4),
            }
        };
        std::collections::BTreeSet::from_iter(all)
            .into_iter()
            .map(usage)
            .collect()
    }
}

/// Whether a mark has no space after it, and is not inside a number.
fn is_tight(line: &str, place: &Range<usize>) -> bool {
    let (before, after) = (&line[..place.start], &line[place.end..]);
    let is_digit = |c: char| c.is_ascii_digit();
    !(after.starts_with(' ') || before.ends_with(is_digit) && after.starts_with(is_digit))
}

/// The separators in a line that seldom belong to a word, but for those inside a quoted cell.
pub(super) fn marks(line: &str) -> impl Iterator<Item = (Range<usize>, Separator<'static>)> {
    let mut at = 0;
    std::iter::from_fn(move || {
        at += cells::quoted_length(&line[at..]).unwrap_or(0);
        loop {
            let (start, c) = (at, line[at..].chars().next()?);
            at += c.len_utf8();
            if c.is_alphanumeric() {
                continue;
            }
            let (before, after) = (&line[..start], &line[at..]);
            let is_sign = after.starts_with(|c: char| c.is_ascii_digit());
            let is_apart =
                before.ends_with(char::is_whitespace) || after.starts_with([' ', '-', '>']);
            let (separator, continued_by): (_, &[char]) = match c {
                '\t' | ';' | '；' | '؛' | ',' | '，' | '،' | '、' | '|' => {
                    (Separator::Delimiter(c), &[])
                }
                ':' | '：' if !after.starts_with("//") => (Separator::Colon, &[':']),
                '=' => (Separator::Equals, &['=', '>']),
                '–' | '—' | '―' | '→' if start > 0 => (Separator::Dash, &[]),
                '−' if !is_sign => (Separator::Dash, &[]),
                '-' if start > 0 && is_apart && !is_sign => (Separator::Dash, &['-', '>']),
                ' ' | '\u{3000}' if c != ' ' || after.starts_with(' ') => {
                    (Separator::Gap, &[' ', '\u{3000}'])
                }
                _ => continue,
            };
            let rest = after.trim_start_matches(continued_by);
            at = line.len() - rest.len();
            // Spaces beside another separator only line it up.
            let lines_up = || {
                before.ends_with(['\t', ';', ',', ':', '-', '–', '—', '=', '|'])
                    || rest.is_empty()
                    || rest.starts_with(['\t', ';', ',', ':', '-', '–', '—', '=', '|'])
            };
            if separator != Separator::Gap || !lines_up() {
                return Some((start..at, separator));
            }
        }
    })
}

pub(super) fn ambiguous(cause: String) -> Warning {
    let warning = Warning::new(cause).with_hint("put a tab or a colon before each clue");
    warning.with_remedy(Remedy::Separator)
}

/// The first run of symbols that someone may have chosen as a separator, such as `///` or ` > `.
fn symbols_in(line: &str) -> Option<&str> {
    const SYMBOLS: &str = "/\\~*#@<>+$%^&";
    let rest = &line[line
        .find(|c| SYMBOLS.contains(c))
        .filter(|&start| start > 0)?..];
    let after = rest.trim_start_matches(|c| SYMBOLS.contains(c));
    let run = &rest[..rest.len() - after.len()];
    (!after.is_empty() && (run.len() > 1 || after.starts_with(' '))).then_some(run)
}

/// Where `cat` starts in `кошка cat`. What is in brackets belongs to the word before it.
fn change_of_script(line: &str) -> Option<usize> {
    if line.is_ascii() {
        return None;
    }
    let mut depth = 0_usize;
    let mut letters = line.char_indices().filter_map(|(at, c)| {
        depth += usize::from(matches!(c, '(' | '[' | '（'));
        depth = depth.saturating_sub(usize::from(matches!(c, ')' | ']' | '）')));
        Some((at, script_of(c).filter(|_| depth == 0)?))
    });
    let (_, first) = letters.next()?;
    Some(letters.find(|&(_, script)| script != first)?.0)
}

/// The space after `BUENOS DÍAS` in `BUENOS DÍAS A greeting`.
pub(super) fn end_of_capitals(line: &str) -> Option<usize> {
    let is_part = |&(index, word): &(usize, &str)| {
        is_in_capitals(word) && (index == 0 || word.chars().count() > 1)
    };
    let words = line.split(' ').enumerate().take_while(is_part);
    let end: usize = words.map(|(_, word)| word.len() + 1).sum();
    (end > 0 && line.get(end..)?.contains(char::is_lowercase)).then(|| end - 1)
}
