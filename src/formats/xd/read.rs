//! Reading an xd file.

use std::collections::HashMap;

use unicode_segmentation::UnicodeSegmentation;

use super::clues::{self, Conventions, XdClueLine};
use super::grid::Legend;
use super::sections::{self, XdSections, field};
use super::xwordgiver;
use super::{BREAKS, PLACEHOLDERS, design, markup, rebus};
use crate::choices::Numbering;
use crate::error::{Result, Warning, excerpt};
use crate::formats::budget::{check_size, cut_short};
use crate::formats::finish::{add_note, finish, set_date};
use crate::puzzle::{Labels, Puzzle, PuzzleBuilder, number, unclued_words};
use crate::{files, limits};

const KEYS: [&str; 12] = [
    "title",
    "author",
    "creator",
    "editor",
    "publisher",
    "copyright",
    "date",
    "description",
    "notes",
    "rebus",
    "special",
    "cluegroup",
];

/// The fields that are read, by their keys in lower case.
#[derive(Default)]
struct Metadata<'a> {
    values: HashMap<&'static str, &'a str>,
    /// Where the lines of each value end.
    breaks: HashMap<&'static str, &'a str>,
    /// The first few lines that are no field.
    strays: Vec<(usize, &'a str)>,
}

impl<'a> Metadata<'a> {
    fn read(sections: &XdSections<'a>) -> Result<Self> {
        let mut metadata = Self::default();
        for (number, line) in sections
            .metadata
            .iter()
            .flat_map(|section| section.filled_lines())
        {
            let Some((key, value)) = field(line) else {
                metadata
                    .strays
                    .extend((metadata.strays.len() < 10).then_some((number, line)));
                continue;
            };
            let (key, place) = match key.strip_suffix(BREAKS) {
                Some(key) => (key, &mut metadata.breaks),
                None => (key, &mut metadata.values),
            };
            let known = KEYS
                .into_iter()
                .find(|known| known.eq_ignore_ascii_case(key));
            if let Some(key) = known.filter(|_| !PLACEHOLDERS.contains(&value)) {
                check_size("the field", value.len() / 10, limits::NOTE_CHARS)
                    .map_err(|e| e.at_line(number))?;
                place.insert(key, value);
            }
        }
        Ok(metadata)
    }

    fn get(&self, key: &str) -> &'a str {
        self.values.get(key).copied().unwrap_or_default()
    }
}

pub fn read(text: &str) -> Result<Puzzle> {
    let text = sections::without_comments(text);
    let sections = sections::split(&text)?;
    let metadata = Metadata::read(&sections)?;
    let rows = sections
        .grid
        .ok_or_else(|| cut_short("or has no grid"))?
        .rectangle()?;
    let mut builder = PuzzleBuilder::new(rows.len(), rows.first().map_or(0, Vec::len))?;
    let rebus = rebus::read(metadata.get("rebus"), &mut builder);
    let legend = Legend {
        rebus: &rebus,
        special: metadata.get("special"),
    };
    let lines = clues::lines(sections.clues.unwrap_or_default(), &mut builder)?;
    let dots_are_blocks = dots_are_blocks(&rows, &legend, &lines, &mut builder)?;
    builder.grid = legend.grid(&rows, dots_are_blocks)?;
    if let Some(section) = sections.design {
        design::read(section, &mut builder)?;
    }
    if let Some(section) = sections.start {
        let given = section.rectangle()?;
        match given.iter().map(Vec::len).eq(rows.iter().map(Vec::len)) {
            true => legend.give(&given, &mut builder.grid)?,
            false => {
                builder.warn("## Start is not the size of the grid, so its letters are left out")
            }
        }
    }
    number(&mut builder.grid, &[], Numbering::Standard);
    let conventions = Conventions {
        lists: metadata.get("cluegroup"),
        rebus: &rebus,
        backslash_breaks: !sections.has_headings,
    };
    clues::add(&lines, &conventions, &mut builder)?;
    read_details(&metadata, &sections, &mut builder)?;
    if sections.clues.is_none() {
        builder.warn("there are no clues; the file may be cut short");
    }
    let puzzle = finish(builder)?;
    check_ending(&text, &lines, &puzzle).map(|()| puzzle)
}

/// The dialects differ on `.`, so the clues decide: by how many name a word of their answer's
/// length. In a tie, a grid that has `#` for its blocks doesn't need `.` for them.
fn dots_are_blocks(
    rows: &[Vec<&str>],
    legend: &Legend<'_>,
    lines: &[XdClueLine<'_>],
    builder: &mut PuzzleBuilder,
) -> Result<bool> {
    let has = |symbol| rows.iter().any(|row| row.contains(&symbol));
    if !has(".") {
        return Ok(false);
    }
    let fit = |dots_are_blocks| {
        let mut grid = legend.grid(rows, dots_are_blocks)?;
        number(&mut grid, &[], Numbering::Standard);
        let labels = Labels::of(&grid);
        let points = |line: &XdClueLine<'_>| {
            let letters = line.answer().map(|answer| answer.graphemes(true).count());
            line.word(&labels)
                .map_or(0, |word| 1 + usize::from(letters == Some(word.len())))
        };
        Ok::<usize, crate::Error>(lines.iter().map(points).sum())
    };
    let (as_blocks, as_lights) = (fit(true)?, fit(false)?);
    if as_blocks != as_lights {
        return Ok(as_blocks > as_lights);
    }
    let is_blank = rows.iter().flatten().all(|symbol| *symbol == ".");
    let are_blocks = !has("#") && !is_blank;
    if are_blocks {
        builder.warn("\".\" is read as a block; write \"?\" for a square with no answer");
    }
    Ok(are_blocks)
}

fn read_details(
    metadata: &Metadata<'_>,
    sections: &XdSections<'_>,
    builder: &mut PuzzleBuilder,
) -> Result<()> {
    for &(number, line) in &metadata.strays {
        let warning = Warning::new(format!("{} is no field, and is left out", excerpt(line)));
        builder.add_warning(
            warning
                .at_line(number)
                .with_hint("write a name, a colon and the value"),
        );
    }
    let text = |key: &str, what, builder: &mut PuzzleBuilder| {
        let breaks = metadata.breaks.get(key).copied().unwrap_or_default();
        markup::read(metadata.get(key), what, limits::NOTE_CHARS, builder)
            .map(|text| markup::with_breaks(text, breaks))
    };
    let byline = if metadata.get("author").is_empty() {
        "creator"
    } else {
        "author"
    };
    builder.details.title = text("title", "the title", builder)?;
    builder.details.author = text(byline, "the byline", builder)?;
    builder.details.copyright = text("copyright", "the copyright", builder)?;
    builder.details.editor = text("editor", "the editor", builder)?;
    builder.details.publisher = text("publisher", "the publisher", builder)?;
    set_date(builder, metadata.get("date"));
    for key in ["description", "notes"] {
        let note = text(key, "the note", builder)?;
        add_note(builder, &note);
    }
    let notes = sections.notes.unwrap_or_default().text.trim();
    check_size("the note", notes.len(), limits::NOTE_CHARS)?;
    let lines: Vec<&str> = files::lines(notes)
        .map(|(_, line)| line.trim_end())
        .collect();
    let note = xwordgiver::take_settings(lines, &mut builder.grid).join("\n");
    add_note(builder, &note.trim().into());
    if sections.has_others {
        builder.details.leave_out("the file's other sections");
    }
    Ok(())
}

/// Nothing marks an xd file's end, but one that stops inside a clue with more to come is cut.
fn check_ending(text: &str, lines: &[XdClueLine<'_>], puzzle: &Puzzle) -> Result<()> {
    let Some((last, content)) = files::lines(text)
        .last()
        .filter(|_| !text.ends_with(['\n', '\r']))
    else {
        return Ok(());
    };
    let is_unfinished = match lines {
        [.., before, line] if line.number == last => {
            before.answer().is_some() && line.answer().is_none_or(str::is_empty)
        }
        [.., line] => line.number + 1 == last && content.trim().len() <= "A1000".len(),
        [] => false,
    };
    match is_unfinished && unclued_words(puzzle).next().is_some() {
        true => Err(cut_short("in a clue").at_line(last)),
        false => Ok(()),
    }
}
