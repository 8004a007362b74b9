//! Dividing an xd file by its `##` headings, or else by what its paragraphs look like.

use std::borrow::Cow;

use super::clues::{is_clue, is_clue_metadata};
use crate::error::{Error, Result};
use crate::files;
use crate::formats::section::Section;

const NAMES: [&str; 6] = ["metadata", "grid", "clues", "notes", "design", "start"];

#[derive(Default)]
pub struct XdSections<'a> {
    pub has_headings: bool,
    /// There may be more than one.
    pub metadata: Vec<Section<'a>>,
    pub grid: Option<Section<'a>>,
    pub clues: Option<Section<'a>>,
    pub notes: Option<Section<'a>>,
    pub design: Option<Section<'a>>,
    pub start: Option<Section<'a>>,
    pub has_others: bool,
}

pub fn is_xd(text: &str) -> bool {
    let mut lines = Section::whole(text)
        .filled_lines()
        .map(|(_, line)| line)
        .peekable();
    let first_key = lines.peek().and_then(|line| field(line));
    first_key.is_some_and(|(key, _)| key.eq_ignore_ascii_case("title"))
        || (text.contains("##") || text.contains('~'))
            && lines.any(|line| {
                let is_its_heading =
                    |name: &str| NAMES[..2].iter().any(|n| n.eq_ignore_ascii_case(name));
                heading(line).is_some_and(is_its_heading) || is_clue(line) && line.contains('~')
            })
}

/// The name in a heading. A row of a grid may start with `##` too, but has no space.
fn heading(line: &str) -> Option<&str> {
    let name = line.strip_prefix("##")?;
    let is_known = || NAMES.iter().any(|known| known.eq_ignore_ascii_case(name));
    let is_unspaced = name.contains(|c: char| c.is_ascii_lowercase()) && is_known();
    (name.starts_with(char::is_whitespace) || is_unspaced).then(|| name.trim())
}

/// The key and value of a line of metadata.
pub fn field(line: &str) -> Option<(&str, &str)> {
    let (key, value) = line.split_once(':')?;
    let is_key = key.starts_with(char::is_alphabetic)
        && key
            .chars()
            .all(|c| c.is_alphanumeric() || " -_".contains(c));
    let is_unlike_a_row =
        value.starts_with(char::is_whitespace) || key.contains(char::is_lowercase);
    (is_key && is_unlike_a_row).then(|| (key.trim(), value.trim()))
}

/// Blanks the lines from one that starts with `<!--` to one that ends with `-->`.
pub fn without_comments(text: &str) -> Cow<'_, str> {
    let Some(last_end) = text.rfind("-->") else {
        return text.into();
    };
    let mut kept = String::new();
    let mut in_comment = false;
    for (_, line) in files::lines(text) {
        let can_end = line.as_ptr().addr() - text.as_ptr().addr() < last_end;
        in_comment |= can_end && line.trim_start().starts_with("<!--");
        kept.extend([if in_comment { "" } else { line }, "\n"]);
        in_comment &= !line.contains("-->");
    }
    if !text.ends_with(['\n', '\r']) {
        kept.pop();
    }
    kept.into()
}

pub fn split(text: &str) -> Result<XdSections<'_>> {
    let whole = Section::whole(text);
    let is_known = |line| {
        heading(line).is_some_and(|name| NAMES[..3].iter().any(|n| n.eq_ignore_ascii_case(name)))
    };
    if text.contains("##") && whole.lines().any(|(_, line)| is_known(line)) {
        let (before, rest) = whole.split_before(|line| heading(line).is_some());
        let mut sections = XdSections {
            has_headings: true,
            metadata: vec![before],
            ..XdSections::default()
        };
        return add_headed(rest, &mut sections).map(|()| sections);
    }
    // Puzzmo's own sections may follow those that have no headings.
    let is_extra =
        |line| heading(line).is_some_and(|name| NAMES.iter().any(|n| n.eq_ignore_ascii_case(name)));
    let (plain, rest) = whole.split_before(is_extra);
    let mut sections = by_order(plain);
    add_headed(rest, &mut sections).map(|()| sections)
}

fn add_headed<'a>(mut rest: Section<'a>, sections: &mut XdSections<'a>) -> Result<()> {
    const MOST_METADATA: usize = 100;
    while let (line, after) = rest.split_first()
        && let Some(name) = heading(line)
    {
        let section;
        (section, rest) = after.split_before(|line| heading(line).is_some());
        let place = match name.to_ascii_lowercase().as_str() {
            "metadata" if sections.metadata.len() < MOST_METADATA => {
                sections.metadata.push(section);
                continue;
            }
            "grid" => &mut sections.grid,
            "clues" => &mut sections.clues,
            "notes" => &mut sections.notes,
            "design" => &mut sections.design,
            "start" => &mut sections.start,
            _ => {
                sections.has_others = true;
                continue;
            }
        };
        if place
            .replace(section)
            .is_some_and(|earlier| !earlier.text.trim().is_empty())
        {
            return Err(
                Error::input(format!("there are two sections called {name}")).with_hint("keep one"),
            );
        }
    }
    Ok(())
}

/// Metadata, grid, clues and notes, however many blank lines are between them.
fn by_order(text: Section<'_>) -> XdSections<'_> {
    let mut in_paragraph = false;
    let (metadata, rest) = text.split_before(|line| {
        let starts_paragraph = !std::mem::replace(&mut in_paragraph, !line.is_empty());
        starts_paragraph && !line.is_empty() && field(line).is_none()
    });
    let (grid, rest) = rest.split_before(|line| {
        line.is_empty() || is_clue(line) && line.contains(char::is_whitespace)
    });
    let mut after_blank = true;
    let (clues, notes) = rest.split_before(|line| {
        let starts_paragraph = std::mem::replace(&mut after_blank, line.is_empty());
        starts_paragraph && !line.is_empty() && !is_clue(line) && !is_clue_metadata(line)
    });
    let has_text = |section: &Section<'_>| !section.text.trim().is_empty();
    XdSections {
        metadata: vec![metadata],
        grid: Some(grid).filter(has_text),
        clues: Some(clues).filter(has_text),
        notes: Some(notes),
        ..XdSections::default()
    }
}
