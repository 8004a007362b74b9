//! The text in an element, which may hold markup.

use crate::error::{Error, Result};
use crate::formats::budget::check_markup_size;
use crate::formats::html;
use crate::formats::xml::{Element, without_cdata};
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
    read_content(element, element.content, what, limit, lines, builder)
}

/// The same for what is left of its `content`.
pub fn read_content(
    element: &Element<'_>,
    content: &str,
    what: &str,
    limit: usize,
    lines: LineEnds,
    builder: &mut PuzzleBuilder,
) -> Result<StyledText> {
    let place = |error: Error| error.at_line(element.line);
    check_markup_size(what, content, limit).map_err(place)?;
    let content = without_cdata(content);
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
