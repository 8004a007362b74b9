//! Closing, with nothing lost unasked.

use std::rc::Rc;

use gtk4::glib;
use gtk4::prelude::*;

use crate::app::App;
use crate::model::open_puzzle::OpenPuzzle;
use crate::widgets::dialogs;

impl App {
    pub(super) fn connect_close(self: &Rc<Self>) {
        let app = self.clone();
        self.window.connect_close_request(move |_| {
            app.spawn(Self::close);
            glib::Propagation::Stop
        });
    }

    async fn close(self: Rc<Self>) {
        let puzzles = self.puzzles.borrow().clone();
        for open in &puzzles {
            if !self.may_lose_puzzle(open).await {
                return;
            }
        }
        if !self.may_lose_worksheet().await || !self.may_lose_book().await {
            return;
        }
        if self.tasks.is_busy() || self.is_printing.get() {
            let detail = "Gridpress is still at work, and what it has not finished will be lost.";
            if dialogs::ask(&self.window, "Quit", "Quit now?", detail, &["_Quit"])
                .await
                .is_none()
            {
                return;
            }
        }
        self.remember(|settings| {
            (settings.width, settings.height) = self.window.default_size();
            settings.is_maximized = self.window.is_maximized();
        });
        self.solver.report();
        self.save_progress().await;
        self.window.destroy();
        self.main_loop.quit();
    }

    pub(super) async fn may_lose_puzzle(&self, open: &OpenPuzzle) -> bool {
        !open.is_unsaved
            || self
                .offer_to_save(&open.name(), self.save_puzzle(open, false))
                .await
    }

    pub(super) async fn may_lose_worksheet(self: &Rc<Self>) -> bool {
        let unsaved = self
            .worksheet
            .borrow()
            .as_ref()
            .filter(|open| open.is_unsaved())
            .map(|open| open.stem());
        match unsaved {
            Some(name) => self.offer_to_save(&name, self.save_worksheet()).await,
            None => true,
        }
    }

    pub(super) async fn may_lose_book(&self) -> bool {
        let unsaved = self
            .book
            .borrow()
            .as_ref()
            .filter(|book| book.is_unsaved())
            .map(|book| book.name());
        match unsaved {
            Some(name) => {
                self.offer_to_save(&name, async { self.save_book(false).await.is_some() })
                    .await
            }
            None => true,
        }
    }

    /// Whether the thing was saved or given up.
    async fn offer_to_save(&self, name: &str, save: impl Future<Output = bool>) -> bool {
        let (question, detail) = (format!("Save “{name}”?"), "What is not saved will be lost.");
        match dialogs::ask(
            &self.window,
            "Save Changes",
            &question,
            detail,
            &["_Discard", "_Save"],
        )
        .await
        {
            Some(0) => true,
            Some(_) => save.await,
            None => false,
        }
    }
}
