//! Loading and saving a house style.

use std::rc::Rc;

use crate::app::{App, Screen};
use crate::model::choices::PageChoices;
use crate::model::{names, style};
use crate::widgets::dialogs::{self, Sought};

impl App {
    /// A choice that the file doesn't make goes back to its default, as on the command line.
    pub(crate) async fn load_style(self: Rc<Self>) -> Option<()> {
        let path = self.choose(Sought::Style).await.pop()?;
        let (file, choices) = self.or_report(style::load(&path))?;
        let (before, choices) = (
            self.panel.choices(),
            PageChoices::for_locale().overlaid(&choices),
        );
        self.panel.set_choices(&choices);
        if self.screen.get() == Screen::Book {
            self.change_book(|book| {
                style::change_choices(&mut book.file, &before, &choices);
                style::take_book_keys(&mut book.file, &file);
            });
        }
        self.refresh();
        self.messages
            .tell(&format!("Loaded {}.", names::quoted(&[path])), &[]);
        Some(())
    }

    pub(crate) async fn save_style(self: Rc<Self>) -> Option<()> {
        let paths = [self
            .choose_to_write("Save the style", "_Save", "style", "toml")
            .await?];
        dialogs::may_replace(&self.window, &paths)
            .await
            .then_some(())?;
        let book = self.shown_book();
        let file = book.as_ref().map(|book| &book.file);
        self.or_report(style::save(&self.panel.choices(), file, &paths[0]))?;
        self.messages
            .tell(&format!("Saved {}.", names::quoted_in_folder(&paths)), &[]);
        Some(())
    }
}
