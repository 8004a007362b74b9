//! Dividing Exolve's text at its lines such as `exolve-grid:`.

use crate::error::{Error, Result};
use crate::{files, limits};

/// Five for each clue that a puzzle may have.
const MOST_LINES: usize = 5 * limits::CLUES;

pub struct ExolveSection<'a> {
    /// Without `exolve-`.
    pub name: &'a str,
    pub line: usize,
    /// What follows the name on its line.
    pub value: &'a str,
    /// The lines below it that are not blank, with their numbers.
    pub lines: Vec<(usize, &'a str)>,
}

impl ExolveSection<'_> {
    /// The value and the lines as one paragraph of HTML.
    pub fn text(&self) -> String {
        let lines = self.lines.iter().map(|&(_, line)| line);
        [self.value]
            .into_iter()
            .chain(lines)
            .collect::<Vec<_>>()
            .join(" ")
    }
}

pub struct ExolveSections<'a>(pub Vec<ExolveSection<'a>>);

impl<'a> ExolveSections<'a> {
    pub fn of(text: &'a str, skipped: usize) -> Result<Self> {
        let mut sections: Vec<ExolveSection<'a>> = Vec::new();
        let lines = files::lines(text)
            .map(|(number, line)| (skipped + number, without_comment(line).trim()));
        for (count, (line, content)) in lines.filter(|(_, content)| !content.is_empty()).enumerate()
        {
            if count == MOST_LINES {
                return Err(Error::input(format!(
                    "there are more lines than the limit of {MOST_LINES}"
                ))
                .at_line(line));
            }
            if let Some(named) = content.strip_prefix("exolve-") {
                let (name, value) = named.split_once(':').unwrap_or((named, ""));
                sections.push(ExolveSection {
                    name: name.trim(),
                    line,
                    value: value.trim(),
                    lines: Vec::new(),
                });
            } else if let Some(section) = sections.last_mut() {
                section.lines.push((line, content));
            }
        }
        Ok(Self(sections))
    }

    pub fn all(&self, name: &'static str) -> impl Iterator<Item = &ExolveSection<'a>> {
        self.0.iter().filter(move |section| section.name == name)
    }

    /// The last section of a name, which is the one that counts.
    pub fn get(&self, name: &'static str) -> Option<&ExolveSection<'a>> {
        self.all(name).last()
    }

    /// The words on the lines of every section of a name.
    pub fn words(&self, name: &'static str) -> impl Iterator<Item = &'a str> {
        self.all(name)
            .flat_map(|section| section.value.split_whitespace())
    }

    pub fn has_option(&self, name: &str) -> bool {
        self.words("option").any(|option| option == name)
    }
}

/// A comment starts at a `#` that stands alone. `#a1` names a square, and `C#` a note.
fn without_comment(line: &str) -> &str {
    let is_gap = |c: Option<char>| c.is_none_or(char::is_whitespace);
    let mut marks = line.match_indices('#').map(|(at, _)| at);
    let start = marks.find(|&at| {
        is_gap(line[..at].chars().next_back()) && is_gap(line[at + 1..].chars().next())
    });
    &line[..start.unwrap_or(line.len())]
}
