//! A book's list of sections and puzzles, and the fields that only a book has.

use std::path::Path;
use std::rc::Rc;

use gtk4::prelude::*;

use super::parts::{Listener, Parts};
use super::text_table::{Column, TextRow, TextTable};
use crate::model::book::{BookItem, OpenBook};
use crate::model::names;

/// Each field's id is its key in the book or in the selected section, after one of those two words.
const FIELDS: [&str; 8] = [
    "book-subtitle",
    "book-introduction",
    "book-copyright",
    "book-back-text",
    "book-cover-color",
    "book-cover-image",
    "section-title",
    "section-introduction",
];

pub struct BookPane {
    parts: Parts,
    pub items: Rc<TextTable>,
    /// Hears a field's id, with its new text.
    pub edited: Listener<(&'static str, String)>,
}

impl BookPane {
    pub fn new(parts: &Parts) -> Rc<Self> {
        let pane = Rc::new(Self {
            parts: parts.clone(),
            items: TextTable::new(parts, "book-items", &[Column::Rest]),
            edited: Listener::default(),
        });
        for id in FIELDS {
            let told = pane.clone();
            pane.field(id)
                .connect_notify_local(Some("text"), move |field, _| {
                    told.edited.tell((id, field.property("text")))
                });
        }
        pane
    }

    /// What has the property `text`.
    fn field(&self, id: &str) -> gtk4::glib::Object {
        let widget = self.parts.widget(id);
        widget
            .downcast_ref::<gtk4::TextView>()
            .map_or(widget.clone().upcast(), |view| view.buffer().upcast())
    }

    pub fn show(&self, book: &OpenBook) {
        let items = book.items();
        let text = |section: &toml_edit::Table, key| {
            section
                .get(key)
                .and_then(toml_edit::Item::as_str)
                .unwrap_or("")
                .to_owned()
        };
        self.items
            .show(Vec::from_iter(items.iter().map(|item| match item {
                BookItem::Section(section) => TextRow {
                    cells: vec![format!("Section: {}", text(section, "title"))],
                    look: "heading",
                },
                BookItem::Puzzles(name) => TextRow {
                    cells: vec![names::stem(Path::new(name))],
                    look: "",
                },
            })));
        let section = match self.items.selected_row().and_then(|row| items.get(row)) {
            Some(BookItem::Section(section)) => Some(section),
            _ => None,
        };
        self.parts
            .widget("section-fields")
            .set_visible(section.is_some());
        for id in FIELDS {
            let wanted = match id.split_once('-') {
                Some(("book", key)) => book.text(key).into(),
                other => section
                    .zip(other)
                    .map(|(section, (_, key))| text(section, key))
                    .unwrap_or_default(),
            };
            if self.field(id).property::<String>("text") != wanted {
                self.edited.muted(|| {
                    self.field(id)
                        .set_property("text", wanted.replace('\0', ""))
                });
            }
        }
    }
}
