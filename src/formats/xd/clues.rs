//! The clue lines of an xd file, such as `A1. Young goat ~ KID`.

use std::collections::HashMap;

use unicode_segmentation::UnicodeSegmentation;

use super::markup;
use crate::error::{Result, Warning, excerpt};
use crate::formats::budget::check_markup_size;
use crate::formats::section::Section;
use crate::limits;
use crate::puzzle::{Clue, ClueGroup, Direction, Grid, Labels, Position, PuzzleBuilder, capitals};

pub struct XdClueLine<'a> {
    pub number: usize,
    /// The letter of its list, or `""` where one list serves both directions.
    list: &'a str,
    label: &'a str,
    /// The text and the answers.
    rest: &'a str,
    explanation: &'a str,
    hints: Vec<&'a str>,
    /// Where the lines of the text and of the explanation end.
    breaks: [&'a str; 2],
}

/// The letter, the digits and what follows them.
fn split_name(line: &str) -> Option<(&str, &str, &str)> {
    let (list, rest) = line.split_at(usize::from(
        line.starts_with(|c: char| c.is_ascii_alphabetic()),
    ));
    let (digits, rest) = rest.split_at(rest.bytes().take_while(u8::is_ascii_digit).count());
    (!digits.is_empty()).then_some((list, digits, rest))
}

pub fn is_clue(line: &str) -> bool {
    XdClueLine::parse(0, line).is_some()
}

/// As in `A1 ^Hint: …`, or the older `A1~Hint. …`.
pub fn is_clue_metadata(line: &str) -> bool {
    split_name(line)
        .is_some_and(|(_, _, rest)| rest.starts_with('~') || rest.trim_start().starts_with('^'))
}

impl<'a> XdClueLine<'a> {
    fn parse(number: usize, line: &'a str) -> Option<Self> {
        let (list, digits, rest) = split_name(line)?;
        let rest = rest.strip_prefix('.')?;
        let line = Self {
            number,
            list,
            label: digits.trim_start_matches('0'),
            rest,
            explanation: "",
            hints: Vec::new(),
            breaks: [""; 2],
        };
        // Without an answer, "1. Start here" is more likely a note.
        (!list.is_empty() || line.divisions().next().is_some()).then_some(line)
    }

    /// Keeps a line such as `A1 ^Explanation: …`, if it is about this clue and is one that is read.
    fn take_field(&mut self, line: &'a str) -> Option<()> {
        let (list, digits, rest) = split_name(line)?;
        let (key, value) = rest.trim_start().get(1..)?.split_once([':', '.'])?;
        (list == self.list && digits.trim_start_matches('0') == self.label).then_some(())?;
        let place = match &*key.trim().to_ascii_lowercase() {
            "explanation" | "revealer" | "annotation" => &mut self.explanation,
            "hint" => {
                self.hints.push(value.trim());
                return Some(());
            }
            "breaks" => &mut self.breaks[0],
            "explanationbreaks" => &mut self.breaks[1],
            _ => return None,
        };
        place.is_empty().then(|| *place = value.trim())
    }

    fn direction(&self) -> Option<Direction> {
        Direction::BOTH
            .into_iter()
            .find(|way| way.name()[..1].eq_ignore_ascii_case(self.list))
    }

    /// Each way to divide the line into a text and the first word of an answer.
    fn divisions(&self) -> impl Iterator<Item = (&'a str, &'a str)> {
        let rest = self.rest;
        rest.match_indices('~').filter_map(move |(at, _)| {
            let (before, after) = (
                rest[..at].strip_suffix(char::is_whitespace)?,
                &rest[at + 1..],
            );
            let is_apart = after.is_empty() || after.starts_with(char::is_whitespace);
            is_apart.then(|| (before, after.split_whitespace().next().unwrap_or("")))
        })
    }

    /// The last answer on the line, if it has one.
    pub fn answer(&self) -> Option<&'a str> {
        self.divisions().last().map(|(_, answer)| answer)
    }

    /// The squares that its number names.
    pub fn word(&self, labels: &Labels<'_>) -> Option<Vec<Position>> {
        labels.word(self.label, self.direction()?)
    }
}

pub fn lines<'a>(section: Section<'a>, builder: &mut PuzzleBuilder) -> Result<Vec<XdClueLine<'a>>> {
    let mut lines: Vec<XdClueLine<'a>> = Vec::new();
    for (number, text) in section.filled_lines() {
        match XdClueLine::parse(number, text) {
            Some(line) => lines.push(line),
            None if is_clue_metadata(text) => {
                if lines
                    .last_mut()
                    .and_then(|line| line.take_field(text))
                    .is_none()
                {
                    builder.details.leave_out("the clues' other fields");
                }
            }
            None => builder.add_warning(
                Warning::new(format!("{} is no clue, and is left out", excerpt(text)))
                    .at_line(number),
            ),
        }
        limits::check_clue_count(lines.len()).map_err(|error| error.at_line(number))?;
    }
    Ok(lines)
}

/// What the metadata says about the clue lines.
pub struct Conventions<'a> {
    /// The `Cluegroup:` field, such as `X=Diagonal`.
    pub lists: &'a str,
    pub rebus: &'a HashMap<String, String>,
    /// Before version 4 a backslash ends a line.
    pub backslash_breaks: bool,
}

/// Adds the clues to a builder whose grid is numbered.
pub fn add(
    lines: &[XdClueLine<'_>],
    conventions: &Conventions<'_>,
    builder: &mut PuzzleBuilder,
) -> Result<()> {
    let grid = builder.grid.clone();
    let labels = Labels::of(&grid);
    let mut lists: HashMap<String, usize> = HashMap::from([("A".into(), 0), ("D".into(), 1)]);
    builder.groups = Direction::BOTH.map(|way| ClueGroup::new(way.name())).into();
    for line in lines {
        check_markup_size("the clue", line.rest, limits::CLUE_CHARS)
            .map_err(|error| error.at_line(line.number))?;
        let word = line.word(&labels).unwrap_or_default();
        let agrees = |answer: &str| agrees(answer, &word, &grid, conventions.rebus);
        let (text, answer) = (line.divisions().take(10).find(|(_, answer)| agrees(answer)))
            .or_else(|| line.divisions().last())
            // Without its spaces, a tilde divides the line only if the grid's answer follows.
            .or_else(|| {
                let (text, answer) = line.rest.rsplit_once('~')?;
                (!word.is_empty() && agrees(answer)).then_some((text, answer.trim()))
            })
            .unwrap_or((line.rest, ""));
        if !agrees(answer) && !answer.is_empty() && !word.is_empty() {
            let (number, answer) = (line.number, excerpt(answer));
            let cause = format!("the answer {answer} is not what the grid has; the grid is used");
            builder.add_warning(Warning::new(cause).at_line(number));
        }
        fill_open_squares(answer, &word, &mut builder.grid);
        let text = match conventions.backslash_breaks && !text.contains("{\\") {
            true => text.replace('\\', "\n"),
            false => text.to_owned(),
        };
        let text = markup::read(&text, "the clue", limits::CLUE_CHARS, builder);
        let mut clue = Clue::styled(
            line.label,
            text.map_err(|error| error.at_line(line.number))?,
        );
        clue.line = Some(line.number);
        clue.explanation = markup::read(
            line.explanation,
            "an explanation",
            limits::NOTE_CHARS,
            builder,
        )
        .map_err(|error| error.at_line(line.number))?;
        for hint in &line.hints {
            let hint = markup::read(hint, "a hint", limits::NOTE_CHARS, builder);
            clue = clue.with_hint(hint.map_err(|error| error.at_line(line.number))?);
        }
        clue.text = markup::with_breaks(clue.text, line.breaks[0]);
        clue.explanation = markup::with_breaks(clue.explanation, line.breaks[1]);
        if clue.text.is_empty() && answer.is_empty() {
            builder.add_warning(
                Warning::new("the line has neither a clue nor an answer").at_line(line.number),
            );
        }
        if line.list.is_empty() {
            clue.words = Direction::BOTH
                .iter()
                .filter_map(|&way| labels.word(line.label, way))
                .collect();
        }
        let list = *lists
            .entry(line.list.to_ascii_uppercase())
            .or_insert_with(|| {
                builder
                    .groups
                    .push(ClueGroup::new(heading(line.list, conventions.lists)));
                builder.groups.len() - 1
            });
        builder.groups[list].clues.push(clue);
    }
    Ok(())
}

fn heading<'a>(letter: &'a str, lists: &'a str) -> &'a str {
    if letter.is_empty() {
        return "Clues";
    }
    let named = lists
        .split([',', ';'])
        .find_map(|rule| rule.trim().strip_prefix(letter)?.strip_prefix('='));
    named.unwrap_or(if lists.is_empty() || lists.contains('=') {
        letter
    } else {
        lists
    })
}

/// Whether an answer is the grid's, as far as the grid has one. Word breaks don't count.
fn agrees(answer: &str, word: &[Position], grid: &Grid, rebus: &HashMap<String, String>) -> bool {
    let letters = |text: &str| -> String {
        capitals(text)
            .chars()
            .filter(|c| c.is_alphanumeric())
            .collect()
    };
    let is_open = |&at: &Position| {
        grid[at]
            .answer()
            .is_none_or(|a| a == "*" || a.contains('/'))
    };
    if word.iter().any(is_open) || answer.len() > limits::CLUE_CHARS {
        return !answer.is_empty();
    }
    let symbols = answer
        .graphemes(true)
        .map(|symbol| rebus.get(symbol).map_or(symbol, String::as_str));
    let in_grid = || {
        word.iter()
            .flat_map(|&at| grid[at].answer().unwrap_or("").chars())
            .filter(|c| c.is_alphanumeric())
    };
    let expanded = symbols.flat_map(str::chars).filter(|c| c.is_alphanumeric());
    letters(answer).chars().eq(in_grid()) || expanded.eq(in_grid())
}

/// Puzzmo writes `*` for a square with two answers, and gives the first on the clue's line.
fn fill_open_squares(answer: &str, word: &[Position], grid: &mut Grid) {
    let letters = || answer.graphemes(true).filter(|letter| *letter != "|");
    if letters().count() == word.len() {
        for (&at, letter) in word.iter().zip(letters()) {
            if grid[at].answer() == Some("*") && letter.starts_with(char::is_alphabetic) {
                grid[at].answer = Some(capitals(letter));
            }
        }
    }
}
