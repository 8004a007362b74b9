//! Reading an option's value from text. Each error's hint says what is allowed.

use std::sync::Arc;

pub(crate) use super::paper::parse_length;

use super::Paper;
use crate::choices::Named;
use crate::error::{Error, Result, excerpt, one_of};
use crate::limits;
use crate::puzzle::{Picture, Puzzle, StyledText, clean_label};

fn not_allowed(text: &str, allowed: &str) -> Error {
    Error::usage(format!("{} is not allowed", excerpt(text))).with_hint(format!("use {allowed}"))
}

pub(crate) fn named<T: Named>(text: &str) -> Result<T> {
    T::named(text).ok_or_else(|| {
        let names = Vec::from_iter(T::choices().iter().map(|choice| excerpt(choice.name)));
        not_allowed(text, &one_of(&names))
    })
}

pub(crate) fn switch(text: &str) -> Result<bool> {
    match &*text.to_ascii_lowercase() {
        "true" | "on" | "yes" | "1" => Ok(true),
        "false" | "off" | "no" | "0" => Ok(false),
        _ => Err(not_allowed(text, "true or false")),
    }
}

/// A count of things on a page, which must be one of those `allowed`.
pub(crate) fn count(text: &str, things: &str, allowed: &[usize]) -> Result<usize> {
    let names = one_of(&Vec::from_iter(allowed.iter().map(usize::to_string)));
    match text.trim().parse() {
        Ok(count) if allowed.contains(&count) => Ok(count),
        Ok(count) => Err(Error::usage(format!("{count} {things} can't share a page"))
            .with_hint(format!("use {names}"))),
        Err(_) => Err(not_allowed(text, &names)),
    }
}

pub(super) fn per_page(text: &str) -> Result<usize> {
    count(text, "puzzles", &[1, 2, 4, 6])
}

pub(super) fn clue_size(text: &str) -> Result<f64> {
    let size = parse_length(text)
        .ok()
        .filter(|size| (3.0..=72.0).contains(size));
    size.ok_or_else(|| {
        Error::usage(format!("the clue size can't be {}", excerpt(text)))
            .with_hint("use a size from 3 to 72 pt")
    })
}

pub(super) fn dpi(text: &str) -> Result<f64> {
    let dpi = text
        .trim()
        .parse()
        .ok()
        .filter(|dpi| (10.0..=2400.0).contains(dpi));
    dpi.ok_or_else(|| not_allowed(text, "a resolution from 10 to 2400"))
}

pub(super) fn paper(text: &str) -> Result<Paper> {
    text.parse()
}

pub(super) fn picture(path: &str) -> Result<Picture> {
    Picture::open(path)
}

/// Text with its line ends, and without other control characters.
pub(crate) fn lines(text: &str) -> Result<String> {
    limits::check_length("the text", text, limits::NOTE_CHARS)?;
    Ok(StyledText::from(text).as_str().trim().into())
}

pub(super) fn family(text: &str) -> Result<Option<String>> {
    Ok(clean_label(&lines(text)?))
}

/// A BCP 47 tag.
pub(super) fn language(text: &str) -> Result<String> {
    let mut parts = text.split(['-', '_']);
    let is_code =
        |part: &str| (2..=3).contains(&part.len()) && part.bytes().all(|b| b.is_ascii_alphabetic());
    let is_subtag = |part: &str| {
        (1..=8).contains(&part.len()) && part.bytes().all(|b| b.is_ascii_alphanumeric())
    };
    match parts.next().is_some_and(is_code) && parts.all(is_subtag) {
        true => Ok(text.replace('_', "-")),
        false => Err(not_allowed(
            text,
            "a language's tag, such as es for Spanish or pt-BR for Brazilian Portuguese",
        )),
    }
}

pub(super) fn square_size(text: &str) -> Result<f64> {
    let size = parse_length(text)
        .ok()
        .filter(|size| (5.0..=144.0).contains(size));
    size.ok_or_else(|| not_allowed(text, "a length from 5pt to 2in, such as 7mm"))
}

pub(super) fn columns(text: &str) -> Result<usize> {
    let count = text
        .trim()
        .parse()
        .ok()
        .filter(|count| (1..=16).contains(count));
    count.ok_or_else(|| not_allowed(text, "a number from 1 to 16"))
}

pub(super) fn solved_puzzle(path: &str) -> Result<Arc<Puzzle>> {
    let puzzle = Some(Puzzle::open(path)?).filter(Puzzle::has_solution);
    puzzle
        .map(Arc::new)
        .ok_or_else(|| Error::input("the puzzle has no answers to print").in_file(path))
}
