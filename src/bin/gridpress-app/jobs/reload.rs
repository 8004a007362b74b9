//! Following the files on disk.

use std::rc::Rc;
use std::time::Duration;

use gridpress::{Error, ErrorKind, Result};
use gtk4::{gio, glib};

use crate::app::{App, Screen};
use crate::model::names;
use crate::model::opening::{self, Opened};
use crate::model::watch::Watch;
use crate::model::worksheet::Worksheet;
use crate::widgets::dialogs;

const CHECK_EVERY: Duration = Duration::from_millis(250);

impl App {
    pub(super) async fn watch_files(self: Rc<Self>) {
        loop {
            glib::timeout_future(CHECK_EVERY).await;
            self.reload(false).await;
        }
    }

    /// Reads again the files that have changed, or all of them. Even looking at a file may take
    /// long on a network drive, so that is on another thread too.
    pub(crate) async fn reload(self: &Rc<Self>, is_forced: bool) {
        let mut watches: Vec<Watch> = self
            .puzzles
            .borrow()
            .iter()
            .filter_map(|open| open.watch.clone())
            .collect();
        watches.extend(
            self.worksheet
                .borrow()
                .as_ref()
                .and_then(|open| open.watch.clone()),
        );
        let lists = self.lists.clone();
        let check = move |mut watch: Watch| {
            let is_due = watch.has_changed() || is_forced;
            (
                is_due.then(|| opening::open_file(watch.path(), &lists)),
                watch,
            )
        };
        let checked = gio::spawn_blocking(move || Vec::from_iter(watches.into_iter().map(check)));
        let checked = checked.await.unwrap_or_default();
        let (mut has_changed, before) = (is_forced, self.selected_puzzle());
        for (opened, watch) in checked {
            has_changed |= opened.is_some();
            let name = names::quoted(&[watch.path()]);
            let refused = self.take_reloaded(watch, opened);
            let is_asked_for = is_forced && self.screen.get() == Screen::Worksheet;
            if let Some(new) = refused.filter(|_| is_asked_for) {
                self.offer_to_reload(&name, new).await;
            }
        }
        if has_changed {
            self.show_puzzle_list();
            self.show_word_table();
            self.refresh();
            let is_same =
                (self.selected_puzzle().zip(before)).is_some_and(|(a, b)| a.is_same_version(&b));
            if self.screen.get() == Screen::Edit && !is_same {
                self.show_editor();
            }
            if self.screen.get() == Screen::Solve && !is_same {
                self.show_solver().await;
            }
        }
    }

    async fn offer_to_reload(&self, name: &str, new: Worksheet) {
        let question = format!("Reload {name}?");
        let detail = "It has changed on disk. The changes that you have made here will be lost.";
        let answer = dialogs::ask(&self.window, "Reload", &question, detail, &["_Reload"]).await;
        if let Some(open) = answer.and(self.worksheet.borrow_mut().as_mut()) {
            open.discard_edits();
            open.take_reloaded(new);
            open.stale = None;
            self.messages.dismiss();
        }
    }

    /// A bad file leaves the last good version in place. So does a list with unsaved edits, whose
    /// new version is returned.
    fn take_reloaded(&self, watch: Watch, opened: Option<Result<Opened>>) -> Option<Worksheet> {
        let mut refused = None;
        let (mut puzzles, mut worksheet) = (self.puzzles.borrow_mut(), self.worksheet.borrow_mut());
        let path = Some(watch.path());
        let error =
            |cause| Some(Error::new(ErrorKind::Input, cause).in_file(watch.path().display()));
        if let Some(open) = puzzles.iter_mut().find(|open| open.path() == path) {
            match opened {
                Some(Ok(Opened::Puzzle(new))) => {
                    let is_refused = !open.take_reloaded(new.puzzle);
                    open.stale = error("it has changed on disk, and your unsaved edits are kept")
                        .filter(|_| is_refused);
                }
                Some(Ok(_)) => open.stale = error("it is no longer a puzzle"),
                Some(Err(error)) => open.stale = Some(error),
                None => {}
            }
            open.watch = Some(watch);
        } else if let Some(open) = worksheet.as_mut().filter(|open| open.path() == path) {
            match opened {
                Some(Ok(Opened::Worksheet(new))) => match open.take_reloaded(new.sheet.clone()) {
                    true => open.stale = None,
                    false => {
                        open.stale = error("it has changed on disk, and your unsaved list is kept")
                            .map(|error| error.with_hint("press F5 to reload it"));
                        refused = Some(new.sheet);
                    }
                },
                Some(Ok(_)) => open.stale = error("it is no longer a word list"),
                Some(Err(error)) => open.stale = Some(error),
                None => {}
            }
            open.watch = Some(watch);
        }
        refused
    }
}
