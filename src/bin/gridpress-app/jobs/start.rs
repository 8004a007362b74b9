//! The start page.

use std::rc::Rc;

use gtk4::prelude::*;

use crate::app::{App, Screen};
use crate::model::progress::{self, Summary};
use crate::model::{background, names};
use crate::widgets::parts::{fill_files, icon};

impl App {
    pub(super) fn connect_start_page(self: &Rc<Self>) {
        self.parts
            .get::<gtk4::Image>("logo")
            .set_paintable(icon().as_ref());
        let app = self.clone();
        self.parts
            .get::<gtk4::ListBox>("under-way")
            .connect_row_activated(move |_, row| {
                let path = app.under_way.borrow().get(row.index() as usize).cloned();
                app.spawn(async |app| app.open_and_solve(path.into_iter().collect()).await);
            });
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

    async fn show_puzzles_under_way(self: Rc<Self>) {
        let puzzles = background::run(|_| Ok(progress::under_way()))
            .await
            .unwrap_or_default();
        let row = |summary: &Summary| {
            let name = Some(summary.title.replace('\n', " ")).filter(|title| !title.is_empty());
            let percent = summary.filled.saturating_mul(100) / summary.to_fill.max(1);
            (
                name.or(summary.file.as_deref().map(names::stem))
                    .unwrap_or_default(),
                format!("{percent}% filled"),
            )
        };
        fill_files(
            &self.parts.get("under-way"),
            &Vec::from_iter(puzzles.iter().map(row)),
        );
        self.parts
            .widget("under-way-section")
            .set_visible(!puzzles.is_empty());
        self.under_way.replace(
            puzzles
                .into_iter()
                .filter_map(|summary| summary.file)
                .collect(),
        );
    }

    pub(crate) fn show_start_page(self: &Rc<Self>) {
        self.spawn(Self::show_puzzles_under_way);
        let recent = self.settings.borrow().recent.clone();
        let row = |path: &std::path::PathBuf| {
            (
                names::file_name(path),
                format!("in {}", names::file_name(path.parent().unwrap_or(path))),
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
        self.parts
            .widget("back-to-book")
            .set_visible(self.book.borrow().is_some());
        GtkWindowExt::set_focus(&self.window, gtk4::Widget::NONE);
        self.parts
            .widget("start")
            .child_focus(gtk4::DirectionType::TabForward);
    }

    /// What is open stays open, and the start page leads back to it.
    pub(crate) fn go_back(self: &Rc<Self>) {
        self.show(match self.screen.get() {
            Screen::Solve | Screen::Edit => Screen::Puzzles,
            _ => Screen::Start,
        });
    }
}
