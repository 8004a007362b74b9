//! Across Lite's text format: tags such as `<GRID>`, each followed by its lines.

use std::collections::HashMap;

use super::budget::{Budget, check_size, cut_short};
use super::finish::spot_dummy_answers;
use super::section::Section;
use super::{html, slots};
use crate::error::{Error, Result, excerpt};
use crate::limits;
use crate::puzzle::{Clue, Direction, Puzzle, PuzzleBuilder, Square};

const TAGS: [&str; 9] = [
    "TITLE",
    "AUTHOR",
    "COPYRIGHT",
    "SIZE",
    "GRID",
    "REBUS",
    "ACROSS",
    "DOWN",
    "NOTEPAD",
];

type TaggedSections<'a> = HashMap<&'static str, Section<'a>>;

pub(super) fn is_across_text(text: &str) -> bool {
    const HEADER: &str = "<ACROSS PUZZLE";
    let start = text.trim_start().get(..HEADER.len());
    start.is_some_and(|start| start.eq_ignore_ascii_case(HEADER))
}

pub(super) fn read(text: &str) -> Result<Puzzle> {
    let sections = sections(text)?;
    let mut builder = read_grid(&sections)?;
    let text_of = |tag, what, builder: &mut PuzzleBuilder| {
        let section = sections.get(tag).copied().unwrap_or_default();
        check_size(what, section.text.trim().len(), limits::NOTE_CHARS)?;
        let lines = Section::whole(section.text.trim()).lines();
        let lines: Vec<&str> = lines.map(|(_, line)| line).collect();
        html::read_if_markup(&lines.join("\n"), what, limits::NOTE_CHARS, builder)
    };
    builder.details.title = text_of("TITLE", "the title", &mut builder)?;
    builder.details.author = text_of("AUTHOR", "the byline", &mut builder)?;
    builder.details.copyright = text_of("COPYRIGHT", "the copyright", &mut builder)?;
    builder.details.notes = text_of("NOTEPAD", "the note", &mut builder)?;
    spot_dummy_answers(&mut builder);

    let words = |way| builder.grid.words().filter(|w| w.direction == way).count();
    let [across_words, down_words] = Direction::BOTH.map(words);
    let across = read_clues(required(&sections, "ACROSS")?, across_words, &mut builder)?;
    let down = read_clues(required(&sections, "DOWN")?, down_words, &mut builder)?;
    let ends_there = text.ends_with(sections["DOWN"].text) && !sections.contains_key("NOTEPAD");
    if down.len() < down_words && across.len() == across_words && ends_there {
        let place = format!("after {} of {down_words} down clues", down.len());
        return Err(cut_short(&place).at("<DOWN>"));
    }
    slots::deal_lists(&mut builder, [across, down]);
    builder.build_as_given()
}

fn tag(line: &str) -> Option<&'static str> {
    let name = line.strip_prefix('<')?.strip_suffix('>')?.trim();
    TAGS.into_iter().find(|tag| tag.eq_ignore_ascii_case(name))
}

fn sections(text: &str) -> Result<TaggedSections<'_>> {
    let is_tag = |line| tag(line).is_some();
    let mut sections = TaggedSections::new();
    let (_, mut rest) = Section::whole(text).split_before(is_tag);
    while let (line, after) = rest.split_first()
        && let Some(name) = tag(line)
    {
        let section;
        (section, rest) = after.split_before(|line| name != "NOTEPAD" && is_tag(line));
        if sections.insert(name, section).is_some() {
            return Err(
                Error::input(format!("there are two <{name}> sections")).with_hint("keep one")
            );
        }
    }
    Ok(sections)
}

fn required<'a>(sections: &TaggedSections<'a>, tag: &str) -> Result<Section<'a>> {
    let missing = || cut_short(&format!("or has no <{tag}> section"));
    sections.get(tag).copied().ok_or_else(missing)
}

fn read_grid(sections: &TaggedSections<'_>) -> Result<PuzzleBuilder> {
    let declared = sections.get("SIZE").and_then(|size| {
        let (cols, rows) = size.text.split_once(['x', 'X', '×'])?;
        Some((rows.trim().parse().ok()?, cols.trim().parse().ok()?))
    });
    declared.map_or(Ok(()), |(rows, cols)| limits::check_grid(rows, cols))?;
    let rows = required(sections, "GRID")?.rectangle()?;
    let cols = rows
        .first()
        .ok_or_else(|| cut_short("or has no rows in <GRID>"))?
        .len();
    let mut builder = PuzzleBuilder::new(rows.len(), cols)?;
    let found = (builder.grid.rows(), builder.grid.cols());
    if let Some((rows, cols)) = declared.filter(|&size| size != found && size != (found.1, found.0))
    {
        builder.warn(format!(
            "<SIZE> says {cols}x{rows}, but the grid is {}x{} and is read as it stands",
            found.1, found.0
        ));
    }
    let rebus = Rebus::read(
        sections.get("REBUS").copied().unwrap_or_default(),
        &mut builder,
    )?;
    let mut budget = Budget::new();
    for (at, symbol) in builder.grid.positions().zip(rows.into_iter().flatten()) {
        let answer = rebus.answers.get(symbol).copied();
        budget.spend(answer.unwrap_or(symbol).len())?;
        builder.details.diagramless |= answer.is_none() && symbol == ":";
        builder.grid[at] = match (answer, symbol) {
            (None, "." | ":" | "#") => Square::block(),
            (None, "-" | "?") => Square::default(),
            _ => Square::light(answer.unwrap_or(symbol))
                .with_circle(rebus.marks && symbol.starts_with(char::is_lowercase)),
        };
    }
    Ok(builder)
}

#[derive(Default)]
struct Rebus<'a> {
    /// Whether lower case means a circle.
    marks: bool,
    answers: HashMap<&'a str, &'a str>,
}

impl<'a> Rebus<'a> {
    fn read(section: Section<'a>, builder: &mut PuzzleBuilder) -> Result<Self> {
        let mut rebus = Self::default();
        for (number, line) in section.filled_lines() {
            if line.trim_end_matches(';').eq_ignore_ascii_case("MARK") {
                rebus.marks = true;
                continue;
            }
            let (key, rest) = line.split_at(line.ceil_char_boundary(1));
            let Some(rest) = rest.strip_prefix(':') else {
                let error = Error::input(format!("{} is not a rebus", excerpt(line)));
                return Err(error.at_line(number).with_hint("write it as in 1:STAR:S"));
            };
            let (long, short) = rest.rsplit_once(':').unwrap_or((rest, rest));
            let is_symbol = long.starts_with('[') && long.ends_with(']');
            if is_symbol {
                builder.warn_once("a rebus that is a Webdings symbol prints as its letter");
            }
            rebus
                .answers
                .insert(key, if is_symbol { short } else { long });
        }
        Ok(rebus)
    }
}

/// One clue to a line. Blank lines are blank clues only if the grid's `words` need them.
fn read_clues(
    section: Section<'_>,
    words: usize,
    builder: &mut PuzzleBuilder,
) -> Result<Vec<Clue>> {
    let keeps_blanks = section.lines().count() == words;
    let mut clues = Vec::new();
    for (number, line) in section
        .lines()
        .filter(|(_, l)| keeps_blanks || !l.is_empty())
    {
        limits::check_clue_count(clues.len() + 1)
            .and_then(|()| limits::check_length("the clue", line, limits::CLUE_CHARS))
            .map_err(|error| error.at_line(number))?;
        clues.push(Clue {
            line: Some(number),
            ..Clue::styled(
                "",
                html::read_if_markup(line, "the clue", limits::CLUE_CHARS, builder)?,
            )
        });
    }
    Ok(clues)
}
