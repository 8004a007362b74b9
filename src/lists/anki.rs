//! What a flashcard program adds to a list: lines of settings, HTML, sounds and cloze deletions.

use std::borrow::Cow;

use super::separator::Separator;
use crate::files;
use crate::formats::html_to_text;

/// Enough lines to hold the settings and to show whether there is HTML.
const SAMPLE_LINES: usize = 60;

/// What the `#key:value` lines at the top of an Anki export say.
#[derive(Debug, Clone, Default)]
pub(super) struct AnkiSettings<'a> {
    pub separator: Option<Separator<'a>>,
    /// The line that names the columns.
    pub columns: Option<&'a str>,
    /// Whether the cells need cleaning.
    pub is_export: bool,
    has_html: bool,
    /// The columns that hold no field of a note, such as its deck.
    others: Vec<usize>,
}

impl<'a> AnkiSettings<'a> {
    pub fn of(text: &'a str) -> Self {
        let lines = || files::lines(text).take(SAMPLE_LINES).map(|(_, line)| line);
        // Older versions write no settings.
        let marks = [
            "<br>",
            "<br />",
            "</div>",
            "&nbsp;",
            "[sound:",
            "<img src=",
            "{{c1::",
        ];
        let has_html =
            lines().any(|line| line.contains('\t') && marks.iter().any(|mark| line.contains(mark)));
        let mut settings = Self {
            has_html,
            is_export: has_html,
            ..Self::default()
        };
        for (key, value) in lines().map_while(|line| line.strip_prefix('#')?.split_once(':')) {
            match key {
                "separator" if !value.is_empty() => {
                    settings.separator = Some(Separator::named(value))
                }
                "html" => settings.has_html = value.trim() == "true",
                "columns" => settings.columns = Some(value),
                "guid column" | "notetype column" | "deck column" | "tags column" => {
                    let number = value.trim().parse::<usize>().ok();
                    settings
                        .others
                        .extend(number.and_then(|number| number.checked_sub(1)));
                }
                _ => continue,
            }
            settings.is_export = true;
        }
        settings
    }

    /// Leaves only the text of a note's fields.
    pub fn clean(&self, cells: &mut Vec<Cow<'_, str>>) {
        for (column, cell) in cells.iter_mut().enumerate() {
            let text = replaced(cell, "[sound:", "]", |_| "");
            *cell = match () {
                () if self.others.contains(&column) => "".into(),
                () if self.has_html => html_to_text(&text).unwrap_or(text).into(),
                () => text.into(),
            };
        }
        // The first deletion is the word, and the sentence around it the clue.
        if let Some(column) = cells.iter().position(|cell| cell.contains("{{c1::")) {
            let sentence = cells[column].to_string();
            let hidden = sentence
                .split("{{c1::")
                .nth(1)
                .and_then(|rest| rest.split("}}").next());
            let word = hidden
                .and_then(|hidden| hidden.split("::").next())
                .unwrap_or("");
            let clue = replaced(&sentence, "{{c1::", "}}", |_| "___");
            let clue = replaced(&clue, "{{c", "}}", |other| {
                other.split("::").nth(1).unwrap_or("")
            });
            cells.truncate(column);
            cells.extend([word.to_owned().into(), clue.into()]);
        }
    }
}

/// `text` with something else for each part from `open` to `close`.
fn replaced(mut text: &str, open: &str, close: &str, new: impl Fn(&str) -> &str) -> String {
    let mut result = String::new();
    while let Some((before, rest)) = text.split_once(open)
        && let Some((inside, after)) = rest.split_once(close)
    {
        result.extend([before, new(inside)]);
        text = after;
    }
    result + text
}
