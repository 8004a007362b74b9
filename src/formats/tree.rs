//! JSON as a small tree that borrows its text and is checked against the limits while it grows.
//!
//! A `serde_json::Value` takes many times the size of its file before any limit can be checked,
//! and of two lists with one name it keeps only the last.

use std::borrow::Cow;
use std::fmt;

use serde::de::{self, DeserializeSeed, MapAccess, SeqAccess, Visitor};

use crate::error::{Error, Result, Warning};
use crate::formats::budget::{cut_short, grid_too_large, nested_too_deeply};
use crate::limits;
use crate::puzzle::Puzzle;

/// Over twice what the largest grid has with every square styled.
const MOST_VALUES: usize = 2_000_000;

#[derive(Debug)]
pub enum Json<'a> {
    Null,
    Bool(bool),
    Number(f64),
    Text(Cow<'a, str>),
    List(Box<[Json<'a>]>),
    Object(Box<[(Cow<'a, str>, Json<'a>)]>),
}

pub fn is_json(text: &str) -> bool {
    unwrapped(text).is_some()
}

/// What comes before the JSON, and the JSON without any `ipuz(…)` around it.
fn unwrapped(text: &str) -> Option<(&str, &str)> {
    let is_name = |c: char| c.is_ascii_alphanumeric() || "_.$".contains(c);
    let call = text.trim_start().trim_start_matches(is_name).trim_start();
    let argument = call.strip_prefix('(');
    let json = argument.unwrap_or(text).trim_start();
    let before = &text[..text.len() - json.len()];
    let json = match argument {
        Some(_) => json.trim_end_matches(|c: char| c.is_whitespace() || ");".contains(c)),
        None => json,
    };
    let object = json.strip_prefix('[').unwrap_or(json).trim_start();
    object.starts_with('{').then_some((before, json))
}

/// Gives `reader` the object in `text`, which may stand in a call or a list.
pub fn read(text: &str, reader: fn(&Json<'_>) -> Result<Puzzle>) -> Result<Puzzle> {
    let (before, json) = unwrapped(text).unwrap_or(("", text));
    let skipped = before.matches('\n').count();
    let (json, comma) = without_trailing_commas(json);
    let root = Json::parse(&json, skipped)?;
    let mut puzzle = reader(root.items().first().unwrap_or(&root))?;
    if let Some(at) = comma {
        let warning =
            Warning::new("JSON allows no comma before a closing bracket; it is passed over");
        puzzle
            .warnings
            .push(warning.at_line(skipped + 1 + json[..at].matches('\n').count()));
    }
    if root.items().len() > 1 {
        puzzle.warnings.push(Warning::new(
            "the file holds several puzzles, and only the first is read",
        ));
    }
    Ok(puzzle)
}

/// The text with a space for each comma that ends a list or object, and where the first was.
fn without_trailing_commas(json: &str) -> (Cow<'_, str>, Option<usize>) {
    let (mut mended, mut first) = (Cow::Borrowed(json), None);
    let (mut in_string, mut is_escaped) = (false, false);
    for (at, byte) in json.bytes().enumerate() {
        match byte {
            _ if is_escaped => is_escaped = false,
            b'\\' => is_escaped = in_string,
            b'"' => in_string = !in_string,
            b',' if !in_string && json[at + 1..].trim_ascii_start().starts_with([']', '}']) => {
                mended.to_mut().replace_range(at..=at, " ");
                first = first.or(Some(at));
            }
            _ => {}
        }
    }
    (mended, first)
}

impl<'a> Json<'a> {
    /// Parses `text`, which starts after `skipped_lines` lines of its file.
    fn parse(text: &'a str, skipped_lines: usize) -> Result<Self> {
        let mut tally = Tally::default();
        let mut parser = serde_json::Deserializer::from_str(text);
        let root = Seed {
            tally: &mut tally,
            depth: 0,
            part: TopField::Other,
        };
        let tree = root.deserialize(&mut parser);
        tree.and_then(|tree| parser.end().map(|()| tree))
            .map_err(|error| {
                let message = error.to_string();
                let cause = message.split(" at line ").next().unwrap_or_default();
                let (line, column) = (error.line() + skipped_lines, error.column());
                let error = match tally.refusal {
                    Some(refusal) => refusal,
                    None if error.is_eof() => cut_short("in its JSON"),
                    None => Error::input(format!("the JSON is not valid: {cause}"))
                        .with_hint("mend it there, or export the puzzle again"),
                };
                error.at(format_args!("column {column}")).at_line(line)
            })
    }

    pub fn get(&self, key: &str) -> Option<&Self> {
        let mut fields = self.fields().iter().rev();
        fields.find(|(name, _)| name == key).map(|(_, value)| value)
    }

    /// The first object, at any depth, that has a field called `key`.
    pub fn holder_of(&self, key: &str) -> Option<&Self> {
        let mut members = self
            .items()
            .iter()
            .chain(self.fields().iter().map(|(_, value)| value));
        self.get(key)
            .map(|_| self)
            .or_else(|| members.find_map(|member| member.holder_of(key)))
    }

    /// A field that is a string or a number, as text.
    pub fn text_of(&self, key: &str) -> Option<Cow<'_, str>> {
        self.get(key)?.text()
    }

    /// Whether a field holds more than `null`, `false`, 0 or something empty.
    pub fn has(&self, key: &str) -> bool {
        self.get(key).is_some_and(|value| match value {
            Self::Null => false,
            Self::Bool(on) => *on,
            Self::Number(number) => *number != 0.0,
            Self::Text(text) => !matches!(&**text, "" | "false"),
            Self::List(items) => !items.is_empty(),
            Self::Object(fields) => !fields.is_empty(),
        })
    }

    /// The items of a field that is a list, or none.
    pub fn items_of(&self, key: &str) -> &[Self] {
        self.get(key).map_or(&[], Self::items)
    }

    pub fn text(&self) -> Option<Cow<'_, str>> {
        match self {
            Self::Text(text) => Some(Cow::Borrowed(text)),
            Self::Number(number) => Some(number.to_string().into()),
            _ => None,
        }
    }

    /// A whole number from 0 up, with or without quotes.
    pub fn index(&self) -> Option<usize> {
        match self {
            Self::Number(number) if *number >= 0.0 => Some(*number as usize),
            Self::Text(text) => text.trim().parse().ok(),
            _ => None,
        }
    }

    pub fn items(&self) -> &[Self] {
        match self {
            Self::List(items) => items,
            _ => &[],
        }
    }

    pub fn fields(&self) -> &[(Cow<'a, str>, Self)] {
        match self {
            Self::Object(fields) => fields,
            _ => &[],
        }
    }
}

#[derive(Default)]
struct Tally {
    values: usize,
    clues: usize,
    refusal: Option<Error>,
}

/// Which top-level field a value is in.
#[derive(Clone, Copy, PartialEq)]
enum TopField {
    Grid,
    Clues,
    Other,
}

struct Seed<'t> {
    tally: &'t mut Tally,
    /// How many lists and objects are around the value.
    depth: usize,
    part: TopField,
}

impl Seed<'_> {
    fn inner(&mut self, part: TopField) -> Seed<'_> {
        Seed {
            tally: self.tally,
            depth: self.depth + 1,
            part,
        }
    }

    /// Checks the limits for a list or object that now has `len` members.
    fn check<E: de::Error>(&mut self, len: usize) -> std::result::Result<(), E> {
        self.tally.values += 1;
        self.tally.clues += usize::from(self.part == TopField::Clues && self.depth == 2 && len > 0);
        self.tally.refusal = if self.depth >= limits::NESTING {
            Some(nested_too_deeply())
        } else if self.part == TopField::Grid && self.depth <= 2 && len > limits::GRID_SIDE {
            Some(grid_too_large())
        } else if self.tally.values > MOST_VALUES {
            Some(Error::input(format!(
                "there are more values than the limit of {MOST_VALUES}"
            )))
        } else {
            limits::check_clue_count(self.tally.clues).err()
        };
        match self.tally.refusal {
            Some(_) => Err(E::custom("refused")),
            None => Ok(()),
        }
    }
}

type Parsed<'a, E> = std::result::Result<Json<'a>, E>;

impl<'a> DeserializeSeed<'a> for Seed<'_> {
    type Value = Json<'a>;

    fn deserialize<D: de::Deserializer<'a>>(self, parser: D) -> Parsed<'a, D::Error> {
        parser.deserialize_any(self)
    }
}

impl<'a> Visitor<'a> for Seed<'_> {
    type Value = Json<'a>;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("any value")
    }

    fn visit_unit<E>(self) -> Parsed<'a, E> {
        Ok(Json::Null)
    }

    fn visit_bool<E>(self, on: bool) -> Parsed<'a, E> {
        Ok(Json::Bool(on))
    }

    fn visit_i64<E>(self, number: i64) -> Parsed<'a, E> {
        Ok(Json::Number(number as f64))
    }

    fn visit_u64<E>(self, number: u64) -> Parsed<'a, E> {
        Ok(Json::Number(number as f64))
    }

    fn visit_f64<E>(self, number: f64) -> Parsed<'a, E> {
        Ok(Json::Number(number))
    }

    fn visit_borrowed_str<E>(self, text: &'a str) -> Parsed<'a, E> {
        Ok(Json::Text(text.into()))
    }

    fn visit_str<E>(self, text: &str) -> Parsed<'a, E> {
        Ok(Json::Text(text.to_owned().into()))
    }

    fn visit_seq<A: SeqAccess<'a>>(mut self, mut list: A) -> Parsed<'a, A::Error> {
        let mut items = Vec::new();
        loop {
            self.check(items.len())?;
            match list.next_element_seed(self.inner(self.part))? {
                Some(item) => items.push(item),
                None => return Ok(Json::List(items.into())),
            }
        }
    }

    fn visit_map<A: MapAccess<'a>>(mut self, mut object: A) -> Parsed<'a, A::Error> {
        let mut fields = Vec::new();
        loop {
            self.check(fields.len())?;
            let Some(Json::Text(key)) = object.next_key_seed(self.inner(self.part))? else {
                return Ok(Json::Object(fields.into()));
            };
            let part = match (self.depth, &*key) {
                (0, "puzzle" | "solution" | "saved") => TopField::Grid,
                (0, "clues") => TopField::Clues,
                _ => self.part,
            };
            fields.push((key, object.next_value_seed(self.inner(part))?));
        }
    }
}
