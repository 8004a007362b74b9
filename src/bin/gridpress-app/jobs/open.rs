//! Opening files, whether they are named, chosen or dropped.

use std::path::PathBuf;
use std::rc::Rc;

use gridpress::internal::has_extension;
use gridpress::{Error, ErrorKind, Puzzle, Result};
use gtk4::gdk;
use gtk4::prelude::*;

use crate::app::{App, Screen};
use crate::model::edits::PuzzleEdits;
use crate::model::open_puzzle::OpenPuzzle;
use crate::model::opening::{self, Opened};
use crate::widgets::dialogs::{self, Sought};

impl App {
    pub(super) fn connect_drops(self: &Rc<Self>) {
        let target = gtk4::DropTarget::new(gdk::FileList::static_type(), gdk::DragAction::COPY);
        let app = self.clone();
        target.connect_drop(move |_, value, _, _| {
            let files = value
                .get::<gdk::FileList>()
                .map(|list| list.files())
                .unwrap_or_default();
            let paths: Vec<PathBuf> = files.iter().filter_map(FileExt::path).collect();
            let is_taken = !paths.is_empty();
            match app.screen.get() == Screen::Book
                && !paths.iter().any(|path| has_extension(path, &["toml"]))
            {
                true => app.add_to_book(&paths),
                false => app.spawn(async |app| app.open(paths).await),
            }
            is_taken
        });
        self.window.add_controller(target);
    }

    /// Where a file dialog starts: beside what is shown.
    pub(super) fn folder(&self) -> PathBuf {
        let path = match self.screen.get() {
            Screen::Book => self
                .book
                .borrow()
                .as_ref()
                .and_then(|book| book.path.clone()),
            Screen::Worksheet => self
                .worksheet
                .borrow()
                .as_ref()
                .and_then(|open| open.path().map(PathBuf::from)),
            _ => self
                .selected_puzzle()
                .and_then(|open| open.path().map(PathBuf::from)),
        };
        let beside = path.and_then(|path| Some(path.canonicalize().ok()?.parent()?.to_owned()));
        beside
            .or_else(|| std::env::current_dir().ok())
            .unwrap_or_default()
    }

    pub(super) async fn choose(&self, sought: Sought) -> Vec<PathBuf> {
        dialogs::choose_to_open(&self.window, sought, &self.folder()).await
    }

    pub(crate) fn choose_and_open(self: &Rc<Self>, sought: Sought) {
        self.spawn(async move |app| app.open(app.choose(sought).await).await);
    }

    pub(crate) fn open_sample(self: &Rc<Self>) {
        self.add_puzzles(vec![OpenPuzzle::without_file(Puzzle::sample())]);
    }

    pub(super) async fn open(self: &Rc<Self>, paths: Vec<PathBuf>) {
        self.add(self.read(paths).await, &PuzzleEdits::default())
            .await;
    }

    pub(crate) async fn read(&self, paths: Vec<PathBuf>) -> Vec<Result<Opened>> {
        let (lists, count) = (self.lists.clone(), paths.len());
        let reading = self.tasks.read("Opening", count, move |task| {
            let wanted = paths
                .into_iter()
                .enumerate()
                .take_while(|(done, _)| task.go_on(*done));
            Ok(Vec::from_iter(
                wanted.map(|(_, path)| (opening::open(&path, &lists), path)),
            ))
        });
        let mut all = Vec::new();
        match reading.await {
            Some(Ok(read)) => {
                for (opened, path) in read {
                    if opened.iter().any(Result::is_ok) {
                        self.settings.borrow_mut().add_recent(&path);
                    }
                    all.extend(opened);
                }
            }
            Some(Err(error)) => all.push(Err(error)),
            None => {}
        }
        if !all.is_empty() {
            self.remember(|_| {});
        }
        all
    }

    /// Shows what was opened, and says what is wrong with the rest.
    pub(crate) async fn add(self: &Rc<Self>, opened: Vec<Result<Opened>>, edits: &PuzzleEdits) {
        if opened.is_empty() {
            return;
        }
        let (mut puzzles, mut worksheet, mut errors) = (Vec::new(), None, Vec::new());
        for opened in opened {
            match opened {
                Ok(Opened::Puzzle(open)) => puzzles.push(OpenPuzzle {
                    edits: edits.clone(),
                    ..*open
                }),
                Ok(Opened::Worksheet(open)) if worksheet.is_none() => worksheet = Some(open),
                Ok(Opened::Worksheet(open)) => {
                    let error =
                        Error::new(ErrorKind::Input, "only one word list can be open at a time");
                    errors.push(error.in_file(open.path().unwrap_or("".as_ref()).display()));
                }
                Ok(Opened::Book(book)) => self.replace_book(*book).await,
                Err(error) => errors.push(error),
            }
        }
        if let Some(mut open) = worksheet {
            open.start_with(edits, self.panel.choices().is_on("word-bank"));
            self.replace_worksheet(*open).await;
        }
        if !puzzles.is_empty() {
            self.add_puzzles(puzzles);
        }
        self.messages.fail(&errors);
    }
}
