//! What is open in the window.
//!
//! The modules in `jobs` change it and call `refresh`, which lays the pages out again on another
//! thread. `model` has no widgets, and `widgets` knows nothing of `App`.

use std::cell::{Cell, OnceCell, RefCell};
use std::path::PathBuf;
use std::rc::Rc;
use std::sync::Arc;

use crate::model::book::OpenBook;
use crate::model::recovery::RecoveryFolder;
use crate::widgets::book_pane::BookPane;
use gridpress::{Draft, ListOptions, Puzzle, Quilt, Result};
use gtk4::prelude::*;
use gtk4::{gio, glib};

use crate::common::{Outcome, Status, WRITER, report};
use crate::jobs::edit::Editing;
use crate::model::choices::PageChoices;
use crate::model::edits::PuzzleEdits;
use crate::model::latest::LatestOnly;
use crate::model::open_puzzle::OpenPuzzle;
use crate::model::opening::{self, Opened};
use crate::model::settings::AppSettings;
use crate::model::worksheet::OpenWorksheet;
use crate::startup::start_gtk;
use crate::widgets::messages::MessageBars;
use crate::widgets::page_list::PageList;
use crate::widgets::page_panel::PagePanel;
use crate::widgets::panes::Panes;
use crate::widgets::parts::Parts;
use crate::widgets::solver::SolvingView;
use crate::widgets::tasks::Tasks;
use crate::widgets::word_table::WordTable;

/// What the window opens with.
#[derive(Default)]
pub struct Launch {
    pub paths: Vec<PathBuf>,
    /// A puzzle that has no file.
    pub piped: Option<Result<Puzzle>>,
    pub quilt: Option<Quilt>,
    /// These beat the remembered choices, and are not remembered themselves.
    pub choices: PageChoices,
    /// For the puzzles that it opens with.
    pub edits: PuzzleEdits,
    pub lists: ListOptions,
    /// Whether it opens in the editor.
    pub is_editing: bool,
}

impl Launch {
    /// Shows the window until it is closed, and reports each file that didn't open.
    pub fn run(self) -> Outcome {
        if let Err(error) = start_gtk() {
            // With no window to say it in, what is wrong with the files is still worth saying.
            let opened = (self.paths.iter()).flat_map(|path| opening::open(path, &self.lists));
            opened
                .filter_map(Result::err)
                .for_each(|e| report::error(&e));
            return Err(error.with_hint("write a file with -o instead"));
        }
        let app = App::new(&self);
        app.window.present();
        let status = Rc::new(Cell::new(Status::Done));
        let outcome = status.clone();
        app.spawn(async move |app| {
            let piped = self.piped.map(|puzzle| {
                puzzle.map(|puzzle| Opened::Puzzle(OpenPuzzle::without_file(puzzle).into()))
            });
            let mut opened = app.read(self.paths).await;
            opened.extend(piped);
            for error in opened.iter().filter_map(|opened| opened.as_ref().err()) {
                report::error(error);
                outcome.set(Status::Failed);
            }
            let is_new = opened.is_empty();
            app.add(opened, &self.edits).await;
            match app.screen.get() {
                Screen::Puzzles if self.is_editing => app.show_editor(),
                _ if self.is_editing && is_new => app.new_grid(Draft::new(15, 15)),
                _ => {}
            }
            app.recover_and_keep_copies().await;
        });
        app.main_loop.run();
        // An export that was stopped may still be at work on its temporary file.
        drop(WRITER.discard_unfinished());
        // The user has saved the work or given it up.
        app.recovery
            .take()
            .iter()
            .for_each(|folder| folder.remove());
        Ok(status.get())
    }
}

/// What the window is being used for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Screen {
    Start,
    Puzzles,
    Worksheet,
    Solve,
    Edit,
    Book,
    Quilt,
}

/// It lives as long as the process, so callbacks hold it strongly.
pub struct App {
    pub parts: Parts,
    pub window: gtk4::Window,
    pub main_loop: glib::MainLoop,
    pub actions: gio::SimpleActionGroup,
    pub panes: Rc<Panes>,
    pub pages: Rc<PageList>,
    pub panel: Rc<PagePanel>,
    pub table: Rc<WordTable>,
    pub solver: Rc<SolvingView>,
    pub editing: Editing,
    /// The files that the start page offers to go on solving.
    pub under_way: RefCell<Vec<PathBuf>>,
    pub messages: MessageBars,
    pub tasks: Tasks,
    pub new_puzzle_form: OnceCell<Parts>,

    pub settings: RefCell<AppSettings>,
    pub lists: ListOptions,
    pub screen: Cell<Screen>,
    pub puzzles: RefCell<Vec<OpenPuzzle>>,
    pub selected: Cell<usize>,
    pub worksheet: RefCell<Option<OpenWorksheet>>,
    pub book: RefCell<Option<OpenBook>>,
    pub book_pane: Rc<BookPane>,
    /// The user's page choices, while the panel shows a book's.
    pub own_choices: RefCell<Option<PageChoices>>,
    pub quilt: Option<Quilt>,
    pub recovery: RefCell<Option<Arc<RecoveryFolder>>>,
    pub laying_out: LatestOnly,
    pub loading_grid: LatestOnly,
    /// From the request to print until the job is sent or given up.
    pub is_printing: Cell<bool>,
    /// Whether the next pages open at the selected puzzle.
    pub turns_to_selected: Cell<bool>,
}

impl App {
    fn new(launch: &Launch) -> Rc<Self> {
        let (parts, settings) = (Parts::of_window(), AppSettings::load());
        let window: gtk4::Window = parts.get("window");
        window.set_default_size(settings.width, settings.height);
        window.set_maximized(settings.is_maximized);
        let choices = PageChoices::for_locale()
            .overlaid(&settings.choices())
            .overlaid(&launch.choices);
        let app = Rc::new(Self {
            window,
            main_loop: glib::MainLoop::new(None, false),
            actions: gio::SimpleActionGroup::new(),
            panes: Panes::new(&parts),
            pages: PageList::new(&parts),
            panel: PagePanel::new(&parts, &choices),
            table: WordTable::new(&parts),
            solver: SolvingView::new(&parts),
            editing: Editing::new(&parts),
            under_way: RefCell::default(),
            book: RefCell::default(),
            book_pane: BookPane::new(&parts),
            own_choices: RefCell::default(),
            messages: MessageBars::new(&parts),
            tasks: Tasks::new(&parts),
            new_puzzle_form: OnceCell::new(),
            parts,
            settings: RefCell::new(settings),
            lists: launch.lists.clone(),
            screen: Cell::new(Screen::Start),
            puzzles: RefCell::default(),
            selected: Cell::new(0),
            worksheet: RefCell::default(),
            quilt: launch.quilt.clone(),
            recovery: RefCell::default(),
            laying_out: LatestOnly::default(),
            loading_grid: LatestOnly::default(),
            is_printing: Cell::new(false),
            turns_to_selected: Cell::new(false),
        });
        app.connect_actions();
        app.connect_jobs();
        app.show(match app.quilt {
            Some(_) => Screen::Quilt,
            None => Screen::Start,
        });
        app
    }

    /// Starts something that waits for the user or for another thread.
    pub fn spawn(self: &Rc<Self>, work: impl AsyncFnOnce(Rc<Self>) + 'static) {
        let app = self.clone();
        glib::spawn_future_local(async move { work(app).await });
    }

    pub fn remember(&self, change: impl FnOnce(&mut AppSettings)) {
        let mut settings = self.settings.borrow_mut();
        change(&mut settings);
        // A read-only home is no reason to interrupt the work.
        let _ = settings.save();
    }
}
