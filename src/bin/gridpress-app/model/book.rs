//! A book that is being made. Its model is its `book.toml`, so that comments and every key are kept.

use std::path::{Path, PathBuf};

use gridpress::Result;
use gridpress::internal::{Checked, Manifest, first_of};
use toml_edit::{Array, ArrayOfTables, DocumentMut, Item, Table, TableLike, value};

use super::{names, style};

/// The keys whose text may name a file that it reads.
const FILE_KEYS: [&str; 5] = [
    "image",
    "cover-image",
    "copyright",
    "introduction",
    "back-text",
];

/// A row of the book's list.
#[derive(Clone)]
pub enum BookItem {
    Section(Table),
    /// A file, a folder or a pattern.
    Puzzles(String),
}

#[derive(Clone)]
pub struct OpenBook {
    pub file: DocumentMut,
    /// Until it has one, the files that it names have whole paths.
    pub path: Option<PathBuf>,
    /// The rows that were taken out, each with its place, for Undo.
    pub removed: Vec<(usize, BookItem)>,
    saved: String,
}

impl OpenBook {
    pub fn new() -> Self {
        let mut file = style::new_file();
        style::set(&mut file, "paper", Some("6x9in"));
        Self {
            saved: file.to_string(),
            file,
            path: None,
            removed: Vec::new(),
        }
    }

    pub fn open(path: &Path) -> Result<Self> {
        let (file, _) = style::load(path)?;
        Ok(Self {
            saved: file.to_string(),
            file,
            path: Some(std::path::absolute(path).unwrap_or(path.into())),
            removed: Vec::new(),
        })
    }

    /// The same as work that no file holds.
    pub fn without_file(self) -> Self {
        Self {
            saved: String::new(),
            ..self.moved_to(None)
        }
    }

    /// The same as unsaved changes to a book that has a file.
    pub fn as_edit_of(&self, saved: &Self) -> Self {
        Self {
            saved: saved.saved.clone(),
            ..self.clone().moved_to(saved.path.clone())
        }
    }

    pub fn is_unsaved(&self) -> bool {
        self.file.to_string() != self.saved
    }

    pub fn name(&self) -> String {
        self.path.as_deref().map_or("Book".into(), names::file_name)
    }

    pub fn stem(&self) -> String {
        self.path.as_ref().map_or("book".into(), |path| {
            names::file_name(&path.with_extension(""))
        })
    }

    pub fn text(&self, key: &str) -> &str {
        self.file.get(key).and_then(Item::as_str).unwrap_or("")
    }

    fn folder(&self) -> &Path {
        self.path
            .as_deref()
            .and_then(Path::parent)
            .unwrap_or(Path::new(""))
    }

    /// What the book calls a file: its path from the book's folder, if it is in there.
    pub fn name_for(&self, path: &Path) -> String {
        let path = std::path::absolute(path).unwrap_or(path.into());
        path.strip_prefix(self.folder())
            .unwrap_or(&path)
            .to_string_lossy()
            .into()
    }

    pub fn manifest(&self) -> Checked<Manifest> {
        Manifest::default().with_text(&self.file.to_string(), &self.folder().join(self.name()))
    }

    /// Its choices, even if it has no puzzles yet.
    pub fn style(&self) -> Result<Manifest> {
        let mut sample = self.clone();
        sample.set_items(vec![BookItem::Puzzles(".".into())]);
        sample.manifest().map_err(first_of)
    }

    pub fn items(&self) -> Vec<BookItem> {
        let puzzles = |table: &Table| {
            let listed = table.get("puzzles").and_then(Item::as_value).into_iter();
            let names = listed.flat_map(|list| {
                list.as_array()
                    .map_or(vec![list], |all| all.iter().collect())
            });
            Vec::from_iter(names.filter_map(|name| Some(BookItem::Puzzles(name.as_str()?.into()))))
        };
        let sections = self
            .file
            .get("section")
            .cloned()
            .and_then(|sections| sections.into_array_of_tables().ok());
        let sections = sections.into_iter().flatten().flat_map(|section| {
            [vec![BookItem::Section(section.clone())], puzzles(&section)].concat()
        });
        puzzles(&self.file).into_iter().chain(sections).collect()
    }

    pub fn set_items(&mut self, items: Vec<BookItem>) {
        let (mut sections, mut names) = (Vec::new(), Vec::new());
        let list = |names: Vec<String>| {
            let mut list = Array::from_iter(names.into_iter().rev());
            list.iter_mut()
                .for_each(|name| name.decor_mut().set_prefix("\n  "));
            list.set_trailing("\n");
            if list.is_empty() {
                Item::None
            } else {
                value(list)
            }
        };
        for item in items.into_iter().rev() {
            match item {
                BookItem::Puzzles(name) => names.push(name),
                BookItem::Section(mut section) => {
                    section["puzzles"] = list(std::mem::take(&mut names));
                    // A table that was read would be written where it stood.
                    section.set_position(None);
                    sections.push(section);
                }
            }
        }
        self.file["puzzles"] = list(names);
        self.file["section"] = if sections.is_empty() {
            Item::None
        } else {
            ArrayOfTables::from_iter(sections.into_iter().rev()).into()
        };
    }

    /// The same book at another path, naming the same files.
    fn moved_to(self, path: Option<PathBuf>) -> Self {
        let mut moved = Self {
            path,
            ..self.clone()
        };
        if moved.folder() == self.folder() {
            return moved;
        }
        let place = moved.clone();
        let renamed = |name: &str| place.name_for(&self.folder().join(name));
        let rename_files = |table: &mut dyn TableLike| {
            for key in FILE_KEYS {
                let is_file = |text: &&str| self.folder().join(text).is_file();
                if let Some(name) = table
                    .get(key)
                    .and_then(Item::as_str)
                    .filter(is_file)
                    .map(renamed)
                {
                    table.insert(key, value(name));
                }
            }
        };
        let mut items = self.items();
        let removed = moved.removed.iter_mut().map(|(_, item)| item);
        for item in items.iter_mut().chain(removed) {
            match item {
                BookItem::Section(section) => rename_files(section),
                BookItem::Puzzles(name) => *name = renamed(name),
            }
        }
        rename_files(moved.file.as_table_mut());
        moved.set_items(items);
        moved
    }

    pub fn saved_at(&self, path: &Path) -> Result<Self> {
        let moved = self.clone().moved_to(Some(path.into()));
        style::write(&moved.file, path).map(|()| Self {
            saved: moved.file.to_string(),
            ..moved
        })
    }
}
