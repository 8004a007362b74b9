//! Telling HTML from text that only looks like it, in formats that are meant to have none.

use std::borrow::Cow;

use super::{BLOCK_TAGS, STYLE_TAGS, Tag, read, split_tag, unescape};
use crate::error::Result;
use crate::formats::budget::check_markup_size;
use crate::puzzle::{PuzzleBuilder, StyledText};

/// Reads text from a format that has no markup, though some programs put HTML in it.
pub fn read_if_markup(
    source: &str,
    what: &str,
    limit: usize,
    builder: &mut PuzzleBuilder,
) -> Result<StyledText> {
    check_markup_size(what, source, limit)?;
    match as_markup(source) {
        Some(markup) => read(&markup, what, limit, builder),
        None => Ok(StyledText::from(source).trimmed()),
    }
}

/// Plain text as [`read_if_markup`] will read it back.
pub fn escape_if_like_markup(text: &str) -> Cow<'_, str> {
    as_markup(text).map_or(text.into(), |_| htmlize::escape_text(text))
}

impl StyledText {
    /// The text with its styles as the tags `b`, `i`, `u`, `s`, `sub` and `sup`, which both Pango and HTML read.
    pub fn to_markup(&self) -> String {
        super::write(self, "\n")
    }

    /// The text as a person would type it: as it is, or with such tags if it has styles.
    pub fn to_typed(&self) -> String {
        match self.is_plain() {
            true => escape_if_like_markup(self.as_str()).into(),
            false => self.to_markup(),
        }
    }

    /// Reads what a person has typed. Tags that are closed give styles, and all else is text.
    pub fn from_typed(typed: &str) -> Self {
        let styled = as_markup(typed).and_then(|markup| super::read_unprinted(&markup).ok());
        styled.unwrap_or_else(|| typed.into())
    }
}

/// The text with every `<` escaped that starts no real tag, if it has a real tag or an entity.
///
/// A real tag is one of HTML's that is closed, a picture, or a line break with text before it.
/// So a clue about `<b>`, or one with `x<y`, stays as it is.
fn as_markup(text: &str) -> Option<String> {
    const OTHER_TAGS: [&str; 10] = [
        "span", "a", "font", "small", "big", "code", "tt", "ul", "ol", "center",
    ];
    let tags = || {
        let starts = memchr::memchr_iter(b'<', text.as_bytes());
        starts.filter_map(|at| Some((at, split_tag(&text[at..])?.0)))
    };
    let known = || {
        STYLE_TAGS
            .into_iter()
            .flatten()
            .chain(&BLOCK_TAGS)
            .chain(&OTHER_TAGS)
    };
    let is_paired = |name: &&&str| {
        tags()
            .skip_while(|(_, tag)| tag.closes || !tag.is(name))
            .any(|(_, tag)| tag.closes && tag.is(name))
    };
    let paired: Vec<&str> = known().filter(is_paired).copied().collect();
    let is_real = |(at, tag): &(usize, Tag<'_>)| {
        let is_spoken_of = text[..*at].is_empty()
            || text[..*at].ends_with(' ') && text[*at..].get(4..5).is_none_or(|next| next == " ");
        tag.is_any(&paired)
            || tag.is("img") && tag.attributes.contains("src")
            || tag.is("br") && !(is_spoken_of && paired.is_empty())
    };
    let mut real = tags().filter(is_real).map(|(at, _)| at).peekable();
    if real.peek().is_none() && unescape(text) == text {
        return None;
    }
    let mut markup = String::new();
    for (at, c) in text.char_indices() {
        match c == '<' && real.next_if_eq(&at).is_none() {
            true => markup.push_str("&lt;"),
            false => markup.push(c),
        }
    }
    Some(markup)
}
