//! What each key of a `book.toml` sets, and the values that it takes.

use std::path::Path;

use super::values::KeyValue;
use super::{Manifest, Text};
use crate::book::solutions::solutions_per_page;
use crate::book::{check_solution, cleaned};
use crate::error::Result;
use crate::files::Decoding;
use crate::options::values::{lines, named, parse_length, switch};
use crate::options::{INSTRUCTIONS, PageOption, ValueKind};

/// The keys that a book has beside the page options.
const OWN_KEYS: [(&str, ValueKind); 13] = {
    let (text, number) = (ValueKind::Text(""), ValueKind::Number(""));
    [
        ("subtitle", text),
        ("copyright", text),
        ("introduction", text),
        ("output", text),
        ("gutter", number),
        ("solutions-per-page", number),
        ("booklet", ValueKind::Switch),
        ("cover-image", text),
        ("cover", text),
        ("cover-color", text),
        ("paper-color", text),
        ("back-text", text),
        ("encoding", text),
    ]
};

fn keys() -> impl Iterator<Item = (&'static str, ValueKind)> {
    let pages = PageOption::ALL
        .iter()
        .map(|option| (option.name, option.kind));
    OWN_KEYS.into_iter().chain(pages)
}

pub(super) fn is_book_key(key: &str) -> bool {
    key == "version" || keys().any(|(name, _)| name == key)
}

impl Manifest {
    /// Sets a key from text, as it would be typed after its flag. Paths start from `folder`.
    pub fn set(&mut self, key: &str, text: &str, folder: &Path) -> Result<()> {
        match key {
            "subtitle" => self.subtitle = lines(text)?,
            "image" => self.picture = Some(folder.join(text)),
            "copyright" => self.copyright = Some(Text::new(text, folder)?),
            "introduction" => self.introduction = Some(Text::new(text, folder)?),
            "back-text" => self.back_text = Some(Text::new(text, folder)?),
            "output" => self.output = Some(folder.join(text)),
            "cover" => self.cover = Some(folder.join(text)),
            "gutter" => self.gutter = Some(parse_length(text)?),
            "solutions-per-page" => self.solutions_per_page = Some(solutions_per_page(text)?),
            "booklet" => self.booklet = switch(text)?,
            "cover-image" => self.cover_image = Some(folder.join(text)),
            "previous" => return self.set_option(key, &folder.join(text).to_string_lossy()),
            "cover-color" => self.cover_color = Some(text.parse()?),
            "paper-color" => self.paper_color = named(text)?,
            "encoding" => self.decoding = Decoding::named(text)?,
            "solution" if !self.parts_are_optional => {
                check_solution(named(text)?)?;
                self.set_option(key, text)?;
            }
            _ => self.set_option(key, text)?,
        }
        Ok(())
    }

    fn set_option(&mut self, key: &str, text: &str) -> Result<()> {
        self.options.set(key, text)?;
        let mut names = PageOption::ALL
            .iter()
            .map(|option| option.name)
            .chain(INSTRUCTIONS);
        self.given.extend(
            names
                .find(|&name| name == key)
                .map(|name| (name, text.to_owned())),
        );
        Ok(())
    }
}

/// `folder` is where paths start.
pub(super) fn read_choice(value: KeyValue<'_>, folder: &Path, book: &mut Manifest) -> Result<()> {
    let Some((_, kind)) = keys().find(|(name, _)| *name == value.key) else {
        let names = ["version", "title", "puzzles"].into_iter();
        let others = keys().map(|(name, _)| name).filter(|&name| name != "title");
        let all = Vec::from_iter(names.chain(others).chain(["[[section]]", "[words]"]));
        return Err(value.unknown("of a book", &all));
    };
    value.set_as(kind, |text| book.set(value.key, text, folder))
}

pub(super) fn read_word(value: KeyValue<'_>, book: &mut Manifest) -> Result<()> {
    let kinds = INSTRUCTIONS.map(|key| key.trim_start_matches("words."));
    if kinds.contains(&value.key) {
        return book.set_option(&format!("words.{}", value.key), value.text()?);
    }
    let words = &mut book.phrases;
    let mut slots = [
        ("contents", &mut words.contents),
        ("introduction", &mut words.introduction),
        ("puzzles", &mut words.puzzles),
        ("solutions", &mut words.solutions),
        ("puzzle", &mut words.puzzle),
        ("solution-on-page", &mut words.solution_on_page),
        ("page", &mut words.page),
        ("notes", &mut words.notes),
        ("large-print", &mut words.large_print),
    ];
    let keys = [&slots.each_ref().map(|(key, _)| *key)[..], &kinds].concat();
    let slot = slots.iter_mut().find(|(key, _)| *key == value.key);
    let (_, phrase) = slot.ok_or_else(|| value.unknown("under [words]", &keys))?;
    let text = cleaned(&value.short_text()?);
    match phrase.contains("{}") {
        true if !text.contains("{}") => return Err(value.wrong("a phrase with {} for the number")),
        false if text.is_empty() => return Err(value.wrong("a word or phrase")),
        _ => **phrase = text,
    }
    Ok(())
}
