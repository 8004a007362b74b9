//! The markup of xd: `{/italic/}`, `{*bold*}` and the like, with `{\…\}` for literal text.

use std::collections::HashSet;

use crate::error::Result;
use crate::formats::budget::{check_markup_size, check_size};
use crate::formats::html::PICTURE_IN_TEXT;
use crate::puzzle::{PuzzleBuilder, Style, StyledText};

/// The sign for each style in the order of [`Style::flags`], then small capitals, which print plain.
const STYLE_SIGNS: [u8; 7] = *b"*/_-~^=";
const LITERAL: u8 = b'\\';
const PICTURE: u8 = b'!';
/// A link and a colour: text, then `|` and details that don't print.
const ANNOTATED: [u8; 2] = *b"@#";

/// Reads styled text of at most `limit` characters. `what` names it in an error.
pub fn read(
    source: &str,
    what: &str,
    limit: usize,
    builder: &mut PuzzleBuilder,
) -> Result<StyledText> {
    check_markup_size(what, source, limit)?;
    let mut reader = MarkupReader::default();
    reader.read(source);
    check_size(what, reader.text.as_str().len(), limit)?;
    if reader.has_picture {
        builder.warn_once(PICTURE_IN_TEXT);
    }
    Ok(reader.text.trimmed())
}

#[derive(Default)]
struct MarkupReader {
    text: StyledText,
    open: [usize; STYLE_SIGNS.len()],
    has_picture: bool,
}

impl MarkupReader {
    fn push(&mut self, text: &str) {
        let style = Style::from_flags(std::array::from_fn(|style| self.open[style] > 0));
        self.text.push(text, style);
    }

    fn read(&mut self, source: &str) {
        let bytes = source.as_bytes();
        // A span opens only if it closes somewhere, so that `{-1, 0}` is text.
        let mut last_close = [0; 256];
        for end in memchr::memchr_iter(b'}', bytes).filter(|&end| end > 0) {
            last_close[usize::from(bytes[end - 1])] = end - 1;
        }
        let style_of = |sign: u8| STYLE_SIGNS.iter().position(|&known| known == sign);
        let (mut done, mut at) = (0, 0);
        while let Some(&[first, second]) = bytes.get(at..at + 2) {
            let opens = first == b'{' && last_close[usize::from(second)] >= at + 2;
            let closed = style_of(first).filter(|&style| second == b'}' && self.open[style] > 0);
            let is_whole =
                opens && (ANNOTATED.contains(&second) || [LITERAL, PICTURE].contains(&second));
            let opened = style_of(second).filter(|_| opens);
            if !is_whole && opened.is_none() && closed.is_none() {
                at += 1;
                continue;
            }
            self.push(&source[done..at]);
            at += 2;
            match (opened, closed) {
                (Some(style), _) => self.open[style] += 1,
                (_, Some(style)) => self.open[style] -= 1,
                _ => {
                    let len = memchr::memmem::find(&bytes[at..], &[second, b'}']).unwrap_or(0);
                    self.read_whole(second, &source[at..at + len]);
                    at += len + 2;
                }
            }
            done = at;
        }
        self.push(&source[done..]);
    }

    fn read_whole(&mut self, sign: u8, content: &str) {
        let mut parts = content.split('|').map(str::trim);
        let first = parts.next().unwrap_or_default();
        match sign {
            LITERAL if content.is_empty() => self.push("\n"),
            LITERAL => self.push(content),
            PICTURE => {
                self.has_picture = true;
                // Version 4 puts the description first, and Puzzmo the address.
                let second = parts.next().unwrap_or_default();
                self.push(if second.contains("src:") {
                    first
                } else {
                    second.trim_end_matches(']')
                });
            }
            _ => self.read(first),
        }
    }
}

/// Where a text's lines end, as counts of characters. Other programs print the markup for a line
/// break as it stands, so [`write`] puts a space, and these go in a field that they pass over.
pub fn breaks(text: &StyledText) -> String {
    let ends = text
        .as_str()
        .chars()
        .enumerate()
        .filter(|(_, c)| *c == '\n');
    ends.map(|(at, _)| at.to_string())
        .collect::<Vec<_>>()
        .join(" ")
}

/// The text with a line's end for each space that `breaks` lists.
pub fn with_breaks(text: StyledText, breaks: &str) -> StyledText {
    let ends: HashSet<usize> = breaks
        .split(' ')
        .take(text.as_str().len())
        .filter_map(|at| at.parse().ok())
        .collect();
    if ends.is_empty() {
        return text;
    }
    let mut places = 0..;
    let mut restore = |c| {
        if places.next().is_some_and(|at| ends.contains(&at)) && c == ' ' {
            '\n'
        } else {
            c
        }
    };
    let add = |restored: StyledText, (span, style): (&str, Style)| {
        restored.with_span(&span.chars().map(&mut restore).collect::<String>(), style)
    };
    text.spans().into_iter().fold(StyledText::default(), add)
}

/// Text on one line, in which nothing reads as markup or as the start of an answer.
pub fn write(text: &StyledText) -> String {
    let mut line = String::new();
    for (span, style) in text.spans() {
        let mut inside = escape(span, style != Style::default());
        for (sign, _) in STYLE_SIGNS
            .map(char::from)
            .into_iter()
            .zip(style.flags())
            .filter(|(_, on)| *on)
        {
            inside = format!("{{{sign}{inside}{sign}}}");
        }
        line.push_str(&inside);
    }
    line
}

fn escape(span: &str, is_styled: bool) -> String {
    let mut escaped = String::new();
    for (at, c) in span.char_indices() {
        let next = span[at + c.len_utf8()..].chars().next();
        let is_literal = match c {
            '{' => next.is_none_or(|next| next.is_ascii_punctuation()),
            '}' => is_styled,
            '~' => next.is_none_or(char::is_whitespace),
            _ => false,
        };
        match c {
            '\n' => escaped.push(' '),
            _ if is_literal => escaped.push_str(&literal(&c.to_string())),
            _ => escaped.push(c),
        }
    }
    escaped
}

pub fn literal(text: &str) -> String {
    format!("{{\\{text}\\}}")
}
