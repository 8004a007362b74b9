//! The HTML in which files style their text.

mod plain;

use std::borrow::Cow;

pub(super) use plain::{escape_if_like_markup, read_if_markup};

use super::budget::{check_markup_size, check_size};
use crate::error::Result;
use crate::limits;
use crate::puzzle::{PuzzleBuilder, Style, StyledText};

pub(super) const PICTURE_IN_TEXT: &str = "a picture in a clue or note can't be printed";

/// The tags for each style, in the order of [`Style::flags`]. The first is the one written.
const STYLE_TAGS: [&[&str]; 6] = [
    &["b", "strong"],
    &["i", "em", "cite"],
    &["u", "ins"],
    &["s", "strike", "del"],
    &["sub"],
    &["sup"],
];
const BLOCK_TAGS: [&str; 10] = ["p", "div", "li", "tr", "h1", "h2", "h3", "h4", "h5", "h6"];

enum Token<'a> {
    Text(&'a str),
    Tag(Tag<'a>),
}

struct Tag<'a> {
    name: &'a str,
    attributes: &'a str,
    closes: bool,
    /// As in `<i/>`.
    is_empty: bool,
}

impl Tag<'_> {
    fn is(&self, name: &str) -> bool {
        self.name.eq_ignore_ascii_case(name)
    }

    fn is_any(&self, names: &[&str]) -> bool {
        names.iter().any(|name| self.is(name))
    }

    fn is_block(&self) -> bool {
        self.is_any(&BLOCK_TAGS)
    }
}

/// Reads styled text of at most `limit` characters. `what` names it in an error.
pub(super) fn read(
    source: &str,
    what: &str,
    limit: usize,
    builder: &mut PuzzleBuilder,
) -> Result<StyledText> {
    parse(source, what, limit, || builder.warn_once(PICTURE_IN_TEXT))
}

/// Reads an explanation, where a picture is no loss to the page.
pub(super) fn read_unprinted(source: &str) -> Result<StyledText> {
    parse(source, "an explanation", limits::NOTE_CHARS, || ())
}

/// The words of some HTML, without their styles.
#[cfg(feature = "construct")]
pub(crate) fn html_to_text(source: &str) -> Option<String> {
    Some(read_unprinted(source).ok()?.as_str().into())
}

fn parse(
    source: &str,
    what: &str,
    limit: usize,
    mut on_picture: impl FnMut(),
) -> Result<StyledText> {
    check_markup_size(what, source, limit)?;
    // Where tags end the lines, the source's own line ends are only white space.
    let flows = tokens(source)
        .any(|token| matches!(token, Token::Tag(tag) if tag.is("br") || tag.is_block()));
    let mut text = StyledText::default();
    let mut open = [0_usize; STYLE_TAGS.len()];
    let (mut owes_space, mut is_code) = (false, false);
    for token in tokens(source) {
        let piece = match token {
            Token::Tag(tag) if tag.is("script") || tag.is("style") => {
                is_code = !tag.closes && !tag.is_empty && source.contains("</");
                continue;
            }
            _ if is_code => continue,
            Token::Text(raw) if flows && raw.contains(['\n', '\r']) => {
                let lines = raw.split(['\n', '\r']).map(str::trim_ascii);
                let words = lines
                    .filter(|line| !line.is_empty())
                    .collect::<Vec<_>>()
                    .join(" ");
                owes_space |= raw.starts_with(|c: char| c.is_ascii_whitespace());
                push(&mut text, &unescape(&words), &mut owes_space, open);
                owes_space |= raw.ends_with(|c: char| c.is_ascii_whitespace());
                "".into()
            }
            Token::Text(raw) => unescape(raw),
            Token::Tag(tag) if tag.is("br") => "\n".into(),
            Token::Tag(tag) if tag.is("img") => {
                on_picture();
                unescape(alt_text(tag.attributes).unwrap_or(""))
            }
            Token::Tag(tag) if tag.is_block() => {
                let wanted = if tag.is("p") { "\n\n" } else { "\n" };
                let present = text
                    .as_str()
                    .bytes()
                    .rev()
                    .take(wanted.len())
                    .take_while(|&byte| byte == b'\n');
                wanted[present.count()..].into()
            }
            Token::Tag(tag) => {
                match STYLE_TAGS.iter().position(|names| tag.is_any(names)) {
                    Some(style) if tag.closes => open[style] = open[style].saturating_sub(1),
                    Some(style) if !tag.is_empty => open[style] += 1,
                    _ => {}
                }
                continue;
            }
        };
        check_size(what, text.as_str().len() + piece.len(), limit)?;
        push(&mut text, &piece, &mut owes_space, open);
    }
    // A clue such as "<sigh>" is its own text.
    let word = source.strip_prefix('<').and_then(|s| s.strip_suffix('>'));
    if word.is_some_and(|word| word.len() > 2 && word.bytes().all(|b| b.is_ascii_alphabetic())) {
        check_size(what, source.len(), limit)?;
        return Ok(source.into());
    }
    Ok(text.trimmed())
}

/// Appends a piece in the styles that are open, after the space that is owed if it is mid-line.
fn push(text: &mut StyledText, piece: &str, owes_space: &mut bool, open: [usize; 6]) {
    let style = Style::from_flags(open.map(|count| count > 0));
    if !piece.is_empty()
        && std::mem::take(owes_space)
        && !piece.starts_with(['\n', ' '])
        && !text.as_str().ends_with(['\n', ' '])
    {
        text.push(" ", Style::default());
    }
    text.push(piece, style);
}

/// The most elements that are open at once.
pub(super) fn depth(source: &str) -> usize {
    let (mut open, mut most) = (0_usize, 0);
    for token in tokens(source) {
        match token {
            Token::Tag(tag) if tag.closes => open = open.saturating_sub(1),
            Token::Tag(tag) if !(tag.is_empty || tag.is("br") || tag.is("img")) => open += 1,
            _ => {}
        }
        most = most.max(open);
    }
    most
}

fn tokens(mut rest: &str) -> impl Iterator<Item = Token<'_>> {
    std::iter::from_fn(move || {
        if let Some(comment) = rest.strip_prefix("<!--") {
            rest = comment.split_once("-->").map_or("", |(_, after)| after);
            return Some(Token::Text(""));
        }
        if let Some((tag, after)) = split_tag(rest) {
            rest = after;
            return Some(Token::Tag(tag));
        }
        let next = memchr::memchr(b'<', rest.as_bytes().get(1..)?);
        let (text, after) = rest.split_at(next.map_or(rest.len(), |at| at + 1));
        rest = after;
        Some(Token::Text(text))
    })
}

/// The tag at the start of `text`. What only looks a little like one, as in `a<b or c>d`, is not.
fn split_tag(text: &str) -> Option<(Tag<'_>, &str)> {
    let text = text.strip_prefix('<')?;
    let (inside, after) = text.split_at(memchr::memchr2(b'<', b'>', text.as_bytes())?);
    let after = after.strip_prefix('>')?;
    let named = inside.trim_start_matches('/').trim_end_matches('/');
    let (name, attributes) = named.split_once(char::is_whitespace).unwrap_or((named, ""));
    let is_name = name.starts_with(|c: char| c.is_ascii_alphabetic())
        && (name.chars()).all(|c| c.is_ascii_alphanumeric() || matches!(c, ':' | '-' | '_'));
    let tag = Tag {
        name: name.rsplit(':').next()?,
        attributes,
        closes: inside.starts_with('/'),
        is_empty: inside.ends_with('/'),
    };
    (is_name && (attributes.trim().is_empty() || attributes.contains('='))).then_some((tag, after))
}

fn alt_text(attributes: &str) -> Option<&str> {
    let (_, value) = attributes.split_once("alt=")?;
    let quote = value.chars().next().filter(|c| matches!(c, '"' | '\''))?;
    value[1..].split(quote).next()
}

/// Replaces the entities that end in a semicolon, so that `R&notes` stays as it is.
pub(super) fn unescape(text: &str) -> Cow<'_, str> {
    replace_entities(text, htmlize::unescape_attribute)
}

/// Replaces each `&name;` with what `replace` makes of it.
pub(super) fn replace_entities<'a>(
    text: &'a str,
    mut replace: impl FnMut(&'a str) -> Cow<'a, str>,
) -> Cow<'a, str> {
    let mut replaced = String::new();
    let mut done = 0;
    for start in memchr::memchr_iter(b'&', text.as_bytes()) {
        let is_name = |byte: &u8| byte.is_ascii_alphanumeric() || b"#_-.".contains(byte);
        let end = start + 1 + text[start + 1..].bytes().take_while(is_name).count();
        if text[end..].starts_with(';') {
            replaced.push_str(&text[done..start]);
            replaced.push_str(&replace(&text[start..=end]));
            done = end + 1;
        }
    }
    match done {
        0 => text.into(),
        _ => (replaced + &text[done..]).into(),
    }
}

/// Text as markup that is both HTML and XML, with `line_break` for each line's end.
pub(super) fn write(text: &StyledText, line_break: &str) -> String {
    let mut markup = String::new();
    for (span, style) in text.spans() {
        let mut inside = htmlize::escape_text(span).replace('\n', line_break);
        for (names, _) in STYLE_TAGS.iter().zip(style.flags()).filter(|(_, on)| *on) {
            inside = format!("<{0}>{inside}</{0}>", names[0]);
        }
        markup.push_str(&inside);
    }
    markup
}

/// The same for jpz, whose readers drop plain text that stands beside markup unless it is in a span.
pub(super) fn write_with_spans(text: &StyledText, line_break: &str) -> String {
    if text.is_plain() && !(line_break.starts_with('<') && text.as_str().contains('\n')) {
        return write(text, line_break);
    }
    let piece = |(span, style): (&str, Style)| {
        let markup = write(&StyledText::default().with_span(span, style), line_break);
        if style == Style::default() {
            format!("<span>{markup}</span>")
        } else {
            markup
        }
    };
    text.spans().into_iter().map(piece).collect()
}
