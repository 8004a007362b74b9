//! Setting the page: the panel's choices, and a puzzle's own title, author and picture.

use std::rc::Rc;

use gridpress::Picture;

use crate::app::{App, Screen};
use crate::common::WRITER;
use crate::model::edits::PuzzleEdits;
use crate::widgets::dialogs::Sought;

impl App {
    pub(super) fn connect_page_panel(self: &Rc<Self>) {
        let app = self.clone();
        self.panel.changed.connect(move |key| {
            let choices = app.panel.choices();
            if app.screen.get() == Screen::Book {
                let key = if key == "custom-paper" { "paper" } else { key };
                return app.set_book_key(key, choices.typed(key));
            }
            app.remember(|settings| settings.choose(key, choices.get(key).unwrap_or("")));
            match (key, app.screen.get()) {
                ("solution", Screen::Worksheet) => app.keep_sheet_choices(),
                _ => app.refresh(),
            }
        });
        let app = self.clone();
        self.panel.edited.connect(move |(key, text)| {
            if app.screen.get() == Screen::Book {
                return app.set_book_key(key, Some(&text));
            }
            app.edit(|edits| match key {
                "title" => edits.title = Some(text),
                _ => edits.author = Some(text),
            });
        });
        let app = self.clone();
        self.pages
            .failed
            .connect(move |error| app.messages.fail(&[error]));
    }

    /// Those of the worksheet, or of the selected puzzle.
    pub(crate) fn edits(&self) -> PuzzleEdits {
        let edits = match self.screen.get() {
            Screen::Worksheet => self
                .worksheet
                .borrow()
                .as_ref()
                .map(|open| open.sheet.edits.clone()),
            _ => self.selected_puzzle().map(|open| open.edits),
        };
        edits.unwrap_or_default()
    }

    pub(crate) fn edit(self: &Rc<Self>, change: impl FnOnce(&mut PuzzleEdits)) {
        if self.screen.get() == Screen::Worksheet {
            return self.change_worksheet(|sheet| change(&mut sheet.edits));
        }
        if let Some(open) = self.puzzles.borrow_mut().get_mut(self.selected.get()) {
            change(&mut open.edits);
            open.is_unsaved = true;
        }
        self.show_puzzle_list();
        self.refresh();
    }

    pub(crate) fn show_edits(&self) {
        if let (Screen::Book, Some(book)) = (self.screen.get(), &*self.book.borrow()) {
            return self
                .panel
                .show_texts(book.text("title"), book.text("author"));
        }
        match self
            .selected_puzzle()
            .filter(|_| self.screen.get() != Screen::Worksheet)
        {
            Some(open) => self.panel.show_texts(open.title(), open.author()),
            None => self
                .panel
                .show_texts("", &self.edits().author.unwrap_or_default()),
        }
    }

    pub(crate) fn has_own_picture(&self) -> bool {
        match (self.screen.get(), &*self.book.borrow()) {
            (Screen::Book, Some(book)) => !book.text("image").is_empty(),
            _ => self.edits().picture.is_some(),
        }
    }

    pub(crate) fn clear_picture(self: &Rc<Self>) {
        match self.screen.get() {
            Screen::Book => self.set_book_key("image", None),
            _ => self.edit(|edits| edits.picture = None),
        }
    }

    pub(crate) async fn choose_picture(self: Rc<Self>) {
        if self.screen.get() == Screen::Book {
            return self.choose_book_picture("image").await;
        }
        let Some(path) = self.choose(Sought::Picture).await.pop() else {
            return;
        };
        WRITER.protect(&path);
        let reading = self
            .tasks
            .read("Opening the picture", 1, move |_| Picture::open(path));
        match reading.await {
            Some(Ok(picture)) => self.edit(|edits| edits.picture = Some(picture)),
            Some(Err(error)) => self.messages.fail(&[error]),
            None => {}
        }
    }
}
