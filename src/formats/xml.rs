//! XML as a tree of slices of its text, without namespaces.
//!
//! Elements that hold a person's text are not parsed as XML but kept whole for the HTML reader,
//! since real files put `<br>`, `&nbsp;` and bare ampersands in them.

use std::borrow::Cow;

use encoding_rs::Encoding;
use quick_xml::Reader;
use quick_xml::events::Event;
use quick_xml::events::attributes::Attributes;

use crate::error::{Error, Result, excerpt};
use crate::formats::budget::{cut_short, nested_too_deeply};
use crate::formats::html;
use crate::limits;

/// Five times what the largest grid has with each word listed square by square.
const MOST_ELEMENTS: usize = 700_000;

#[derive(Debug, Default)]
pub struct Element<'a> {
    pub name: &'a str,
    attributes: &'a str,
    /// The markup inside an element that holds text.
    pub content: &'a str,
    pub children: Vec<Element<'a>>,
    pub line: usize,
}

impl<'a> Element<'a> {
    pub fn is(&self, name: &str) -> bool {
        self.name.eq_ignore_ascii_case(name)
    }

    /// An attribute's trimmed value, unless it is missing or blank.
    pub fn attribute(&self, name: &str) -> Option<Cow<'a, str>> {
        let mut attributes = Attributes::html(self.attributes, 0);
        let mut readable = attributes
            .with_checks(false)
            .map_while(|attribute| attribute.ok());
        let Cow::Borrowed(value) = readable.find(|found| found.key.0 == name)?.value else {
            return None;
        };
        Some(html::unescape(value.trim())).filter(|value| !value.is_empty())
    }

    pub fn attribute_names(&self) -> Vec<&'a str> {
        let mut attributes = Attributes::html(self.attributes, 0);
        let readable = attributes
            .with_checks(false)
            .map_while(|attribute| attribute.ok());
        readable.map(|attribute| attribute.key.0).collect()
    }

    pub fn is_set(&self, name: &str) -> bool {
        self.attribute(name)
            .is_some_and(|value| value == "1" || value.eq_ignore_ascii_case("true"))
    }

    pub fn all(&self, name: &'static str) -> impl Iterator<Item = &Self> {
        self.children.iter().filter(move |child| child.is(name))
    }

    pub fn child(&self, name: &'static str) -> Option<&Self> {
        self.all(name).next()
    }

    /// The first element, at any depth, that has a child called `name`.
    pub fn parent_of(&self, name: &'static str) -> Option<&Self> {
        let below = || self.children.iter().find_map(|child| child.parent_of(name));
        self.child(name).map(|_| self).or_else(below)
    }
}

/// The encoding that XML or a web page declares, unless that is Unicode, which needs no declaring.
pub fn declared_encoding(bytes: &[u8]) -> Option<&'static Encoding> {
    // Browsers look no further than this.
    let start = String::from_utf8_lossy(&bytes[..bytes.len().min(1024)]).to_ascii_lowercase();
    let mut tags = start.trim_start().strip_prefix('<')?.split('<');
    let (_, rest) = tags.find_map(|tag| match tag.split('>').next()? {
        tag if tag.starts_with("?xml") => tag.split_once("encoding"),
        tag => tag.strip_prefix("meta")?.split_once("charset"),
    })?;
    let label = (rest.split(['=', '"', '\'', ' ', ';', '/'])).find(|part| !part.is_empty())?;
    let encoding = Encoding::for_label(label.as_bytes())?;
    (encoding.output_encoding() != encoding_rs::UTF_8).then_some(encoding)
}

/// A nameless element around the file's root. `inspect` can refuse the file as each element opens.
pub fn parse<'a>(
    text: &'a str,
    text_elements: &[&str],
    inspect: impl FnMut(&Element<'a>) -> Result<()>,
) -> Result<Element<'a>> {
    let mut parser = Parser {
        text,
        at: 0,
        line: 1,
        open: vec![Element::default()],
        elements: 0,
    };
    match parser.run(text_elements, inspect) {
        Ok(()) => Ok(parser.open.swap_remove(0)),
        Err(error) => Err(error.at_line(parser.line)),
    }
}

struct Parser<'a> {
    text: &'a str,
    at: usize,
    line: usize,
    open: Vec<Element<'a>>,
    elements: usize,
}

impl<'a> Parser<'a> {
    fn run(
        &mut self,
        text_elements: &[&str],
        mut inspect: impl FnMut(&Element<'a>) -> Result<()>,
    ) -> Result<()> {
        // Whatever follows the root is left alone.
        while self.open.len() > 1 || self.open[0].children.is_empty() {
            let (event, markup) = self.next_markup()?;
            match event {
                Event::Start(_) | Event::Empty(_) => {
                    let (name, element) = self.element(markup)?;
                    inspect(&element)?;
                    let holds_text = text_elements.iter().any(|name| element.is(name));
                    self.open.push(element);
                    match event {
                        Event::Empty(_) => self.close(name)?,
                        _ if holds_text => self.take_content(name)?,
                        _ => {}
                    }
                }
                Event::End(end) => self.close(end.name().0)?,
                _ => {}
            }
        }
        Ok(())
    }

    fn advance(&mut self, len: usize) -> &'a str {
        let passed = &self.text[self.at..self.at + len];
        self.line += memchr::memchr_iter(b'\n', passed.as_bytes()).count();
        self.at += len;
        passed
    }

    /// The next tag, comment or declaration, and its text.
    fn next_markup(&mut self) -> Result<(Event<'a>, &'a str)> {
        let rest = &self.text[self.at..];
        self.advance(rest.find('<').unwrap_or(rest.len()));
        let mut reader = Reader::from_str(&self.text[self.at..]);
        reader.config_mut().allow_unmatched_ends = true;
        match reader.read_event() {
            Ok(Event::Eof) | Err(quick_xml::Error::Syntax(_)) => Err(self.unclosed()),
            Ok(event) => Ok((event, self.advance(reader.buffer_position() as usize))),
            Err(error) => Err(Error::input(format!("the XML is not valid: {error}"))),
        }
    }

    fn unclosed(&self) -> Error {
        match self.open.last().filter(|_| self.open.len() > 1) {
            Some(element) => cut_short(&format!("or damaged inside {}", excerpt(element.name))),
            None => cut_short("or damaged before its first element"),
        }
    }

    /// The element that `tag` opens, and its name with any prefix.
    fn element(&mut self, tag: &'a str) -> Result<(&'a str, Element<'a>)> {
        self.elements += 1;
        if self.elements > MOST_ELEMENTS {
            return Err(Error::input(format!(
                "there are more elements than the limit of {MOST_ELEMENTS}"
            )));
        }
        if self.open.len() > limits::NESTING {
            return Err(nested_too_deeply());
        }
        let inside = tag
            .trim_start_matches('<')
            .trim_end_matches('>')
            .trim_end_matches('/');
        let (name, attributes) = inside
            .split_once(char::is_whitespace)
            .unwrap_or((inside, ""));
        let element = Element {
            name: local(name),
            attributes,
            line: self.line,
            ..Element::default()
        };
        Ok((name, element))
    }

    /// Moves to the end tag of the text element that has just opened.
    fn take_content(&mut self, name: &str) -> Result<()> {
        let rest = &self.text[self.at..];
        let follows = |at: usize| {
            let after = rest[at..].strip_prefix(name);
            after.is_some_and(|after| after.starts_with(|c: char| c == '>' || c.is_whitespace()))
        };
        let mut tags = memchr::memchr_iter(b'<', rest.as_bytes());
        let closes = |at: usize| rest[at..].starts_with("</") && follows(at + 2);
        let end = tags
            .find(|&at| closes(at) || follows(at + 1))
            .filter(|&at| closes(at));
        let content = self.advance(end.ok_or_else(|| self.unclosed())?);
        if self.open.len() - 1 + html::depth(content) > limits::NESTING {
            return Err(nested_too_deeply());
        }
        if let Some(element) = self.open.last_mut() {
            element.content = content;
        }
        Ok(())
    }

    fn close(&mut self, name: &str) -> Result<()> {
        match (self.open.pop(), self.open.last_mut()) {
            (Some(element), Some(parent)) if element.is(local(name)) => {
                parent.children.push(element);
                Ok(())
            }
            _ => Err(Error::input(format!(
                "the XML is not valid: {} closes out of turn",
                excerpt(name)
            ))),
        }
    }
}

fn local(name: &str) -> &str {
    name.rsplit(':').next().unwrap_or(name)
}

/// Opens each CDATA section: as markup if it has an end tag, which is why most are there.
pub fn without_cdata(content: &str) -> String {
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
