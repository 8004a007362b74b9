//! Making a book: its puzzles, its sections and its choices.

use std::path::PathBuf;
use std::rc::Rc;

use gridpress::Puzzle;
use gtk4::prelude::*;
use toml_edit::{Table, value};

use crate::app::{App, Screen};
use crate::model::book::{BookItem, OpenBook};
use crate::model::style;
use crate::widgets::dialogs::Sought;

impl App {
    pub(super) fn connect_book(self: &Rc<Self>) {
        let app = self.clone();
        self.book_pane
            .items
            .selected
            .connect(move |_| app.refresh_controls());
        let app = self.clone();
        self.book_pane
            .edited
            .connect(move |(id, text)| match id.split_once('-') {
                Some(("book", key)) => app.set_book_key(key, Some(&text)),
                Some((_, key)) => app.change_items(|items, row| {
                    if let Some(BookItem::Section(section)) = items.get_mut(row) {
                        section[key] = if text.is_empty() {
                            toml_edit::Item::None
                        } else {
                            value(text)
                        };
                    }
                    row
                }),
                None => {}
            });
    }

    /// Starts with the open puzzles that have files.
    pub(crate) async fn new_book(self: Rc<Self>) {
        let mut book = OpenBook::new();
        let paths = Vec::from_iter(
            self.puzzles
                .borrow()
                .iter()
                .filter_map(|open| open.path().map(PathBuf::from)),
        );
        book.set_items(
            paths
                .iter()
                .map(|path| BookItem::Puzzles(book.name_for(path)))
                .collect(),
        );
        self.replace_book(book).await;
    }

    pub(super) async fn replace_book(self: &Rc<Self>, book: OpenBook) {
        if self.may_lose_book().await {
            self.book.replace(Some(book));
            self.show(Screen::Book);
        }
    }

    /// The panel shows a book's own choices while the book does, and afterwards the user's again.
    pub(crate) fn exchange_choices(&self) {
        if self.screen.get() == Screen::Book {
            self.own_choices
                .borrow_mut()
                .get_or_insert_with(|| self.panel.choices());
            let style = self
                .book
                .borrow()
                .as_ref()
                .and_then(|book| book.style().ok());
            style.inspect(|style| self.panel.set_choices(&style::choices_of(style)));
        } else if let Some(choices) = self.own_choices.take() {
            self.panel.set_choices(&choices);
        }
    }

    /// A copy of the book, if that is what the window shows.
    pub(crate) fn shown_book(&self) -> Option<OpenBook> {
        (self.screen.get() == Screen::Book).then(|| self.book.borrow().clone())?
    }

    pub(super) fn change_book(self: &Rc<Self>, change: impl FnOnce(&mut OpenBook)) {
        self.book.borrow_mut().as_mut().map(change);
        self.refresh();
    }

    pub(super) fn set_book_key(self: &Rc<Self>, key: &str, text: Option<&str>) {
        // A field is empty for a moment when it is typed over, and its key must keep its comment.
        let is_value =
            |text: &&str| !text.is_empty() || ["title", "subtitle", "author"].contains(&key);
        self.change_book(|book| style::set(&mut book.file, key, text.filter(is_value)));
    }

    /// Sets a key to a picture that the user chooses.
    pub(crate) async fn choose_book_picture(self: &Rc<Self>, key: &str) {
        let path = self.choose(Sought::Picture).await.pop();
        let name = path.and_then(|path| Some(self.book.borrow().as_ref()?.name_for(&path)));
        name.inspect(|name| self.set_book_key(key, Some(name)));
    }

    /// `change` is given the selected row, or the one after the last, and returns the row to select.
    fn change_items(self: &Rc<Self>, change: impl FnOnce(&mut Vec<BookItem>, usize) -> usize) {
        let (table, mut selected) = (&self.book_pane.items, None);
        self.change_book(|book| {
            let mut items = book.items();
            let row = table.selected_row().unwrap_or(items.len());
            let row = change(&mut items, row);
            selected = items.len().checked_sub(1).map(|last| row.min(last));
            book.set_items(items);
        });
        table.select(selected);
        self.refresh_controls();
    }

    /// Adds them after the selected row.
    pub(super) fn add_to_book(self: &Rc<Self>, paths: &[PathBuf]) {
        let files = paths.iter().flat_map(|path| {
            path.is_dir()
                .then(|| Puzzle::paths_in(path).ok())
                .flatten()
                .unwrap_or(vec![path.clone()])
        });
        let added = Vec::from_iter(files.filter_map(|path| {
            Some(BookItem::Puzzles(
                self.book.borrow().as_ref()?.name_for(&path),
            ))
        }));
        if !added.is_empty() {
            self.change_items(|items, row| {
                let (at, count) = (items.len().min(row + 1), added.len());
                items.splice(at..at, added);
                at + count - 1
            });
        }
    }

    pub(crate) async fn choose_book_puzzles(self: Rc<Self>) {
        self.add_to_book(&self.choose(Sought::PuzzlesAndLists).await);
    }

    /// Starts a section at the selected row.
    pub(crate) fn add_section(self: &Rc<Self>) {
        self.change_items(|items, row| {
            let number = 1 + items
                .iter()
                .filter(|item| matches!(item, BookItem::Section(_)))
                .count();
            items.insert(
                row,
                BookItem::Section(Table::from_iter([("title", format!("Part {number}"))])),
            );
            row
        });
        self.parts.widget("section-title").grab_focus();
    }

    pub(crate) fn has_book_row(&self) -> bool {
        self.screen.get() == Screen::Book && self.book_pane.items.selected_row().is_some()
    }

    pub(crate) fn move_book_row(self: &Rc<Self>, by: isize) {
        self.change_items(|items, row| {
            let other = row.saturating_add_signed(by).min(items.len() - 1);
            items.swap(row, other);
            other
        });
    }

    /// A section's puzzles stay, and no file is touched.
    pub(crate) fn remove_book_row(self: &Rc<Self>) {
        let mut removed = None;
        self.change_items(|items, row| {
            removed = Some((row, items.remove(row)));
            row
        });
        if let Some(book) = self.book.borrow_mut().as_mut() {
            book.removed.extend(removed);
        }
        self.enable_actions();
        self.messages.offer_undo("Removed it from the book.");
    }

    pub(crate) fn can_restore_book_row(&self) -> bool {
        (self.book.borrow().as_ref()).is_some_and(|book| !book.removed.is_empty())
    }

    pub(crate) fn restore_book_row(self: &Rc<Self>) {
        let removed = (self.book.borrow_mut().as_mut()).and_then(|book| book.removed.pop());
        let Some((row, item)) = removed else { return };
        self.messages.dismiss();
        self.change_items(|items, _| {
            items.insert(row.min(items.len()), item);
            row
        });
    }
}
