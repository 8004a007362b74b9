//! Entities that a file declares for itself.
//!
//! Those that stand for plain text are replaced. One that names a file or an address is never
//! resolved, and one that is built from others, which can grow without bound, is refused.

use std::borrow::Cow;
use std::collections::HashMap;

use crate::error::{Error, Result, Warning};
use crate::formats::budget::Budget;
use crate::formats::html::replace_entities;

/// Real files declare a few dozen at most.
const MOST_DECLARATIONS: usize = 10_000;

/// The text with its own entities replaced, and a warning if it uses an external one.
pub fn expand(text: &str) -> Result<(Cow<'_, str>, Option<Warning>)> {
    let Some((prolog, _)) = text
        .split_once("]>")
        .filter(|(p, _)| p.contains("<!DOCTYPE"))
    else {
        return Ok((text.into(), None));
    };
    let declarations = prolog.split("<!ENTITY").skip(1).take(MOST_DECLARATIONS);
    let declared: HashMap<&str, Option<&str>> = declarations.filter_map(declaration).collect();
    let (mut budget, mut failure, mut warning) = (Budget::new(), None, None);
    let body = replace_entities(&text[prolog.len()..], |reference| {
        match declared.get(name(reference)) {
            _ if failure.is_some() => "".into(),
            None => reference.into(),
            Some(None) => {
                warning = Some(Warning::new(
                    "an external entity is left out: none is ever fetched",
                ));
                "".into()
            }
            Some(&Some(value)) => {
                failure = budget
                    .spend(value.len())
                    .and_then(|()| check_flat(value, &declared))
                    .err();
                value.into()
            }
        }
    });
    match failure {
        Some(error) => Err(error.at("<!DOCTYPE>")),
        None => Ok((format!("{prolog}{body}").into(), warning)),
    }
}

fn name(reference: &str) -> &str {
    reference.trim_matches(['&', ';'])
}

/// An entity's name, and its text unless it is external.
fn declaration(text: &str) -> Option<(&str, Option<&str>)> {
    let (name, rest) = text.trim_start().split_once(char::is_whitespace)?;
    let rest = rest.trim_start();
    let quote = rest.chars().next().filter(|c| matches!(c, '"' | '\''));
    Some((name, quote.and_then(|quote| rest[1..].split(quote).next())))
}

fn check_flat(value: &str, declared: &HashMap<&str, Option<&str>>) -> Result<()> {
    let mut names = value
        .split('&')
        .skip(1)
        .filter_map(|rest| rest.split(';').next());
    match names.any(|name| declared.contains_key(name)) {
        true => Err(Error::input(
            "an entity is built from other entities, past the limit of one level",
        )),
        false => Ok(()),
    }
}
