//! The values of a TOML file, each checked and each with its line.

use clap::ValueEnum;
use toml::Spanned;
use toml::de::{DeTable, DeValue};

use crate::error::excerpt;
use crate::{Error, Result, limits};

#[derive(Clone, Copy)]
pub struct Value<'a> {
    pub key: &'a str,
    /// Where it starts in the file, in bytes.
    pub offset: usize,
    value: &'a DeValue<'a>,
}

/// The keys and values of a table, in the file's order.
pub fn entries<'a>(table: &'a DeTable<'a>) -> Vec<Value<'a>> {
    let value = |(key, value): (&'a Spanned<_>, &'a Spanned<_>)| {
        let name: &'a std::borrow::Cow<'a, str> = key.get_ref();
        Value {
            key: name,
            offset: key.span().start,
            value: value.get_ref(),
        }
    };
    let mut entries: Vec<Value<'a>> = table.iter().map(value).collect();
    entries.sort_by_key(|entry| entry.offset);
    entries
}

impl<'a> Value<'a> {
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
        Error::input(format!("{} can't be {found}", self.key)).hint(format!("use {allowed}"))
    }

    /// The error for a key that isn't one of those `allowed`.
    pub fn unknown(self, place: &str, allowed: &[&str]) -> Error {
        Error::input(format!("{} is not a key {place}", excerpt(self.key)))
            .hint(format!("use {}", one_of(allowed)))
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

    pub fn flag(self) -> Result<bool> {
        let truth = self.value.as_bool();
        truth.ok_or_else(|| self.wrong("true or false, without quotes"))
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

    /// Text or a number that passes `check`.
    pub fn checked(self, allowed: &str, check: impl Fn(&str) -> bool) -> Result<String> {
        let typed = self.as_typed().filter(|text| check(text));
        typed.ok_or_else(|| self.wrong(allowed))
    }

    /// One of a flag's values, other than those `left_out`.
    pub fn choice<T: ValueEnum + PartialEq>(self, left_out: &[T]) -> Result<T> {
        let is_allowed = |choice: &T| !left_out.contains(choice);
        let found = self.value.as_str().and_then(|t| T::from_str(t, true).ok());
        found.filter(is_allowed).ok_or_else(|| {
            let allowed = T::value_variants().iter().filter(|c| is_allowed(c));
            let names = allowed.filter_map(T::to_possible_value);
            let names: Vec<String> = names.map(|name| excerpt(name.get_name())).collect();
            self.wrong(&one_of(&names))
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

/// `a, b or c`.
fn one_of(names: &[impl AsRef<str>]) -> String {
    let names: Vec<&str> = names.iter().map(AsRef::as_ref).collect();
    match names.split_last() {
        Some((last, others)) if !others.is_empty() => format!("{} or {last}", others.join(", ")),
        _ => names.concat(),
    }
}
