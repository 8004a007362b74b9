//! The start page.

use std::rc::Rc;

use gtk4::prelude::*;

use crate::app::{App, Screen};
use crate::model::names;
use crate::widgets::parts::fill_files;

impl App {
    pub(super) fn connect_start_page(self: &Rc<Self>) {
        let app = self.clone();
        self.parts
            .get::<gtk4::ListBox>("recent")
            .connect_row_activated(move |_, row| {
                let path = app
                    .settings
                    .borrow()
                    .recent
                    .get(row.index() as usize)
                    .cloned();
                app.spawn(async |app| app.open(path.into_iter().collect()).await);
            });
    }

    pub(crate) fn show_start_page(&self) {
        let recent = self.settings.borrow().recent.clone();
        let row = |path: &std::path::PathBuf| {
            (
                names::file_name(path),
                path.parent().unwrap_or(path).display().to_string(),
            )
        };
        fill_files(
            &self.parts.get("recent"),
            &recent.iter().map(row).collect::<Vec<_>>(),
        );
        self.parts
            .widget("recent-section")
            .set_visible(!recent.is_empty());
        self.parts
            .widget("back-to-puzzles")
            .set_visible(!self.puzzles.borrow().is_empty());
        self.parts
            .widget("back-to-worksheet")
            .set_visible(self.worksheet.borrow().is_some());
        GtkWindowExt::set_focus(&self.window, gtk4::Widget::NONE);
        self.parts
            .widget("start")
            .child_focus(gtk4::DirectionType::TabForward);
    }

    /// What is open stays open, and the start page leads back to it.
    pub(crate) fn go_back(self: &Rc<Self>) {
        self.show(match self.screen.get() {
            Screen::Solve => Screen::Puzzles,
            _ => Screen::Start,
        });
    }
}
