//! The values of a TOML file, each checked and each with its line.

use toml::Spanned;
use toml::de::{DeTable, DeValue};

use crate::error::{excerpt, one_of};
use crate::options::ValueKind;
use crate::{Error, Result, limits};

#[derive(Clone, Copy)]
pub struct KeyValue<'a> {
    pub key: &'a str,
    /// Where it starts in the file, in bytes.
    pub offset: usize,
    value: &'a DeValue<'a>,
}

/// The keys and values of a table, in the file's order.
pub fn entries<'a>(table: &'a DeTable<'a>) -> Vec<KeyValue<'a>> {
    let value = |(key, value): (&'a Spanned<_>, &'a Spanned<_>)| {
        let name: &'a std::borrow::Cow<'a, str> = key.get_ref();
        KeyValue {
            key: name,
            offset: key.span().start,
            value: value.get_ref(),
        }
    };
    let mut entries: Vec<KeyValue<'a>> = table.iter().map(value).collect();
    entries.sort_by_key(|entry| entry.offset);
    entries
}

impl<'a> KeyValue<'a> {
    /// The error for a value that isn't one of those `allowed`.
    pub fn wrong(self, allowed: &str) -> Error {
        let found = match self.value {
            DeValue::String(text) => excerpt(text),
            DeValue::Integer(number) => number.to_string(),
            DeValue::Float(number) => number.to_string(),
            DeValue::Boolean(truth) => truth.to_string(),
            DeValue::Datetime(_) => "a date".into(),
            DeValue::Array(_) => "a list".into(),
            DeValue::Table(_) => "a table".into(),
        };
        Error::input(format!("{} can't be {found}", self.key)).with_hint(format!("use {allowed}"))
    }

    /// The error for a key that isn't one of those `allowed`.
    pub fn unknown(self, place: &str, allowed: &[&str]) -> Error {
        Error::input(format!("{} is not a key {place}", excerpt(self.key)))
            .with_hint(format!("use {}", one_of(allowed)))
    }

    pub fn text(self) -> Result<&'a str> {
        (self.value.as_str()).ok_or_else(|| self.wrong("text in quotes"))
    }

    /// A title or a name.
    pub fn short_text(self) -> Result<String> {
        let text = self.text()?;
        limits::check_length(self.key, text, limits::NOTE_CHARS)?;
        Ok(text.into())
    }

    /// Text or a number, as it would be typed after a flag.
    pub fn as_typed(self) -> Option<String> {
        match self.value {
            DeValue::String(text) => Some(text.to_string()),
            DeValue::Integer(number) => Some(number.to_string()),
            DeValue::Float(number) => Some(number.to_string()),
            _ => None,
        }
    }

    /// Hands the value to `set` as text, if it is of that kind.
    pub fn set_as(self, kind: ValueKind, set: impl FnOnce(&str) -> Result<()>) -> Result<()> {
        let text = match kind {
            ValueKind::Switch => (self.value.as_bool().map(|truth| truth.to_string()))
                .ok_or_else(|| self.wrong("true or false, without quotes"))?,
            // What is wrong with any other value is for `set` to say.
            ValueKind::Number(_) | ValueKind::Name(..) => self.as_typed().unwrap_or_default(),
            _ => self.text()?.into(),
        };
        set(&text).map_err(|error| match error.hint() {
            Some(hint) => self.wrong("").with_hint(hint),
            None => self.wrong("").with_hint(error.message()),
        })
    }

    /// The items of a list. Anything else counts as a list of one.
    pub fn items(self) -> Vec<Self> {
        let item = |item: &'a Spanned<DeValue<'a>>| Self {
            offset: item.span().start,
            value: item.get_ref(),
            ..self
        };
        match self.value.as_array() {
            Some(items) => items.iter().map(item).collect(),
            None => vec![self],
        }
    }

    /// The entries of a table, which would be written under `header`.
    pub fn table(self, header: &str) -> Result<Vec<Self>> {
        let table = self.value.as_table().map(entries);
        table.ok_or_else(|| self.wrong(&format!("a line {header} with its keys under it")))
    }
}
