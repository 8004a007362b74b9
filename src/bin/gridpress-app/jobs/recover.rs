//! Bringing unsaved work back after a crash.

use std::rc::Rc;
use std::sync::Arc;
use std::time::Duration;

use gtk4::{gio, glib};

use crate::app::{App, Screen};
use crate::model::open_puzzle::OpenPuzzle;
use crate::model::opening::Opened;
use crate::model::recovery::{RecoveryFolder, UnsavedWork};

const COPY_EVERY: Duration = Duration::from_millis(200);

impl App {
    /// Shows what an earlier window left unsaved, and from then on keeps copies of this one's work.
    pub(crate) async fn recover_and_keep_copies(self: Rc<Self>) {
        // A worksheet that was asked for is not pushed aside.
        if self.worksheet.borrow().is_none() && self.book.borrow().is_none() && self.quilt.is_none()
        {
            let found = gio::spawn_blocking(RecoveryFolder::abandoned).await;
            if let Ok(Some((folder, work))) = found {
                self.show_recovered(work).await;
                self.recovery.replace(Some(Arc::new(folder)));
            }
        }
        let mut copied = None;
        loop {
            let work = self.unsaved_work();
            let has_folder = self.recovery.borrow().is_some();
            if copied.as_ref() != Some(&work) && (has_folder || work != UnsavedWork::default()) {
                if !has_folder {
                    self.recovery
                        .replace(RecoveryFolder::create().map(Arc::new));
                }
                let folder = self.recovery.borrow().clone();
                copied = Some(work.clone());
                // A read-only home is no reason to interrupt the work.
                let _ = gio::spawn_blocking(move || folder.map(|folder| folder.keep(&work))).await;
            }
            glib::timeout_future(COPY_EVERY).await;
        }
    }

    async fn show_recovered(self: &Rc<Self>, work: Vec<Opened>) {
        let (screen, named) = (self.screen.get(), self.selected_puzzle());
        for opened in work {
            match opened {
                Opened::Puzzle(open) => self.add_recovered(*open),
                Opened::Book(book) => self.replace_book(*book).await,
                Opened::Worksheet(open) => self.replace_worksheet(*open).await,
            }
        }
        // The file that was asked for stays in front.
        if let Some(named) = named.filter(|open| open.path().is_some()) {
            self.add_puzzles(vec![named]);
        }
        if screen == Screen::Edit && self.screen.get() == Screen::Puzzles {
            self.show_editor();
        }
        self.messages.tell("Your unsaved work was recovered.", &[]);
    }

    /// If its file is open already, the recovered version takes the place of that.
    fn add_recovered(self: &Rc<Self>, recovered: OpenPuzzle) {
        self.add_puzzles(vec![recovered.clone()]);
        if let Some(open) = self.puzzles.borrow_mut().get_mut(self.selected.get()) {
            *open = recovered;
        }
        self.show_puzzle_list();
        self.refresh();
    }

    fn unsaved_work(&self) -> UnsavedWork {
        let (puzzles, worksheet) = (self.puzzles.borrow(), self.worksheet.borrow());
        let worksheet = worksheet.as_ref().filter(|open| open.is_unsaved());
        UnsavedWork {
            puzzles: puzzles
                .iter()
                .filter(|open| open.is_unsaved)
                .cloned()
                .collect(),
            book: self
                .book
                .borrow()
                .as_ref()
                .filter(|book| book.is_unsaved())
                .map(|book| {
                    (
                        book.clone().without_file().file.to_string(),
                        book.path.clone(),
                    )
                }),
            worksheet: worksheet.map(|open| {
                let file = open.own_file().filter(|_| open.stale.is_none());
                (open.sheet.clone(), file.map(Into::into))
            }),
        }
    }
}
