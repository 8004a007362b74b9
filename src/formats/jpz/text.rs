//! The text in an element, which may hold markup.

use super::xml::Element;
use crate::error::{Error, Result};
use crate::formats::budget::check_markup_size;
use crate::formats::html;
use crate::puzzle::{PuzzleBuilder, StyledText};

/// What a line's end in the file means.
#[derive(Clone, Copy, PartialEq)]
pub enum LineEnds {
    Kept,
    /// It is only the file's layout.
    Joined,
}

/// The text in an element, without the file's indentation.
pub fn read_text(
    element: &Element<'_>,
    what: &str,
    limit: usize,
    lines: LineEnds,
    builder: &mut PuzzleBuilder,
) -> Result<StyledText> {
    let place = |error: Error| error.at_line(element.line);
    check_markup_size(what, element.content, limit).map_err(place)?;
    let content = without_cdata(element.content);
    let (mut source, mut previous) = (String::new(), "");
    for (_, line) in crate::files::lines(&content) {
        let line = line.trim_ascii();
        // A line's end beside a span that has its own space adds no second one.
        let spaced = previous
            .rsplit_once('<')
            .is_some_and(|(text, tag)| tag.ends_with('>') && text.ends_with(' '))
            || line.starts_with('<')
                && line
                    .split_once('>')
                    .is_some_and(|(_, text)| text.starts_with(' '));
        match lines {
            LineEnds::Kept => source.push('\n'),
            LineEnds::Joined if line.is_empty() || spaced => {}
            LineEnds::Joined => source.push(' '),
        }
        source.push_str(line);
        previous = line;
    }
    html::read(&source, what, limit, builder).map_err(place)
}

/// Opens each CDATA section: as markup if it has an end tag, which is why most are there.
fn without_cdata(content: &str) -> String {
    let mut parts = content.split("<![CDATA[");
    let mut source = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        let (data, after) = part.split_once("]]>").unwrap_or((part, ""));
        match data.contains("</") || data.contains("<br") {
            true => source.push_str(data),
            false => source.push_str(&data.replace('<', "&lt;")),
        }
        source.push_str(after);
    }
    source
}
