//! Page choices as the keys of a TOML file: a house style, or a book's own.

use std::path::Path;

use gridpress::Result;
use gridpress::internal::{Manifest, write_error};
use toml_edit::{DocumentMut, Item, value};

use super::choices::{PageChoices, is_switch};
use crate::common::WRITER;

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

pub fn load(path: &Path) -> Result<PageChoices> {
    Manifest::default()
        .with_style(path)
        .map(|style| choices_of(&style))
}

pub fn save(choices: &PageChoices, path: &Path) -> Result<()> {
    choices.options()?;
    let mut file = new_file();
    // These two belong to one job.
    choices
        .all_typed()
        .filter(|(key, _)| !["progress", "previous"].contains(key))
        .for_each(|(key, text)| set(&mut file, key, Some(text)));
    write(&file, path)
}

pub fn write(file: &DocumentMut, path: &Path) -> Result<()> {
    WRITER.write(path, |out| {
        out.write_all(file.to_string().as_bytes())
            .map_err(write_error)
    })
}
