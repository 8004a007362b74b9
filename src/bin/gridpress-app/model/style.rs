//! Page choices as the keys of a TOML file: a house style, or a book's own.

use std::path::Path;

use gridpress::internal::{FILE_BYTES, Manifest, decode, read_file, write_error};
use gridpress::{Decoding, Error, ErrorKind, Result};
use toml_edit::{DocumentMut, Item, value};

use super::choices::{PageChoices, is_switch};
use crate::common::WRITER;

/// The keys of a style that only a book has, and the panel doesn't show.
const BOOK_KEYS: [&str; 6] = [
    "gutter",
    "solutions-per-page",
    "booklet",
    "cover-color",
    "paper-color",
    "words",
];
/// These belong to one job.
const JOB_KEYS: [&str; 5] = ["title", "author", "image", "progress", "previous"];

pub fn new_file() -> DocumentMut {
    let mut file = DocumentMut::new();
    file["version"] = value(1);
    file
}

/// Sets a key, or takes it away. The file's comments stay.
pub fn set(file: &mut DocumentMut, key: &str, text: Option<&str>) {
    let slot = match key.strip_prefix("words.") {
        Some(kind) => &mut file["words"].or_insert(toml_edit::table())[kind],
        None => &mut file[key],
    };
    let comments = slot.as_value().map(|old| old.decor().clone());
    *slot = text.map_or(Item::None, |text| {
        if is_switch(key) {
            value(true)
        } else {
            value(text)
        }
    });
    if let Some((new, comments)) = slot.as_value_mut().zip(comments) {
        *new.decor_mut() = comments;
    }
}

pub fn choices_of(manifest: &Manifest) -> PageChoices {
    PageChoices::of_flags(&manifest.given, manifest.options.paper())
}

/// A file's text, and its choices.
pub fn load(path: &Path) -> Result<(DocumentMut, PageChoices)> {
    let choices = choices_of(&Manifest::default().with_style(path)?);
    let bytes = read_file(path, FILE_BYTES)?;
    let text = decode(&bytes, Decoding::default())?.text;
    let file = text
        .replace("\r\n", "\n")
        .parse()
        .map_err(|error: toml_edit::TomlError| {
            Error::new(ErrorKind::Input, error.message()).in_file(path.display())
        })?;
    Ok((file, choices))
}

/// Gives `file` the keys of `style` that only a book has.
pub fn take_book_keys(file: &mut DocumentMut, style: &DocumentMut) {
    for (key, item) in BOOK_KEYS
        .iter()
        .filter_map(|&key| Some((key, style.get(key)?)))
    {
        match item.as_table_like() {
            Some(words) => (words.iter())
                .for_each(|(word, text)| set(file, &format!("{key}.{word}"), text.as_str())),
            None => file[key] = item.clone(),
        }
    }
}

/// Makes the page options of `file`, which were `before`, those of `choices`.
pub fn change_choices(file: &mut DocumentMut, before: &PageChoices, choices: &PageChoices) {
    let keys = before
        .all_typed()
        .chain(choices.all_typed())
        .map(|(key, _)| key);
    keys.filter(|key| !JOB_KEYS.contains(key) && before.typed(key) != choices.typed(key))
        .for_each(|key| set(file, key, choices.typed(key)));
}

/// A style that is there already keeps its comments, and the keys that the app has no control for.
pub fn save(choices: &PageChoices, book: Option<&DocumentMut>, path: &Path) -> Result<()> {
    choices.options()?;
    let known = path.is_file().then(|| load(path).ok()).flatten();
    let (mut file, before) = known.unwrap_or_else(|| (new_file(), PageChoices::default()));
    change_choices(&mut file, &before, choices);
    book.inspect(|book| take_book_keys(&mut file, book));
    write(&file, path)
}

pub fn write(file: &DocumentMut, path: &Path) -> Result<()> {
    WRITER.write(path, |out| {
        out.write_all(file.to_string().as_bytes())
            .map_err(write_error)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn saving_over_a_style_keeps_its_comments_and_takes_a_book_s_keys() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("house.toml");
        let old = "# Ours\nversion = 1\nmargin = \"5mm\" # The trim\nink-saver = true\ngutter = \"1in\"\n\n[words]\ncontents = \"Inhalt\"\n";
        std::fs::write(&path, old).unwrap();
        let (_, mut choices) = load(&path).unwrap();
        choices.set_on("ink-saver", false);
        let book = "title = \"One\"\nwords = { notes = \"Notizen\" }"
            .parse()
            .unwrap();
        save(&choices, Some(&book), &path).unwrap();
        let wanted = old.replace("ink-saver = true\n", "") + "notes = \"Notizen\"\n";
        assert_eq!(std::fs::read_to_string(&path).unwrap(), wanted);
    }
}
