//! The desktop application.
//!
//! [`App`] holds what is open. The modules in `jobs` change it and call `refresh`, which lays the
//! pages out again on another thread. `model` has no widgets, and `widgets` knows nothing of `App`.

mod actions;
mod jobs;
mod model;
mod refresh;
mod startup;
mod widgets;

use std::cell::{Cell, OnceCell, RefCell};
use std::path::PathBuf;
use std::rc::Rc;

use gtk4::prelude::*;
use gtk4::{gio, glib};

pub(crate) use model::choices::PageChoices;
pub(crate) use startup::start_gtk;

use crate::files::discard_unfinished;
use crate::puzzle::PuzzleEdits;
use crate::{Decoding, Error, Puzzle, Quilt, Result};
use model::latest::LatestOnly;
use model::open_puzzle::OpenPuzzle;
use model::opening::{self, Opened};
use model::settings::AppSettings;
use model::worksheet::OpenWorksheet;
use widgets::messages::MessageBars;
use widgets::page_list::PageList;
use widgets::page_panel::PagePanel;
use widgets::panes::Panes;
use widgets::parts::Parts;
use widgets::solver::SolvingView;
use widgets::tasks::Tasks;
use widgets::word_table::WordTable;

/// What the window opens with.
#[derive(Default)]
pub(crate) struct Launch {
    pub paths: Vec<PathBuf>,
    /// A puzzle that has no file.
    pub piped: Option<Result<Puzzle>>,
    pub quilt: Option<Quilt>,
    /// These beat the remembered choices, and are not remembered themselves.
    pub choices: PageChoices,
    /// For the puzzles that it opens with.
    pub edits: PuzzleEdits,
    pub decoding: Decoding,
}

impl Launch {
    /// Shows the window until it is closed, and says whether every file opened. `report` hears of
    /// each one that didn't.
    pub fn run(self, report: fn(&Error)) -> Result<bool> {
        if let Err(error) = start_gtk() {
            // With no window to say it in, what is wrong with the files is still worth saying.
            let opened = (self.paths.iter()).flat_map(|path| opening::open(path, self.decoding));
            opened.filter_map(Result::err).for_each(|e| report(&e));
            return Err(error.with_hint("write a file with -o instead"));
        }
        let app = App::new(&self);
        app.window.present();
        let all_opened = Rc::new(Cell::new(true));
        let outcome = all_opened.clone();
        app.spawn(async move |app| {
            let piped = self.piped.map(|puzzle| {
                puzzle.map(|puzzle| Opened::Puzzle(OpenPuzzle::without_file(puzzle)))
            });
            let mut opened = app.read(self.paths).await;
            opened.extend(piped);
            for error in opened.iter().filter_map(|opened| opened.as_ref().err()) {
                report(error);
                outcome.set(false);
            }
            app.add(opened, &self.edits).await;
        });
        app.main_loop.run();
        // An export that was stopped may still be at work on its temporary file.
        drop(discard_unfinished());
        Ok(all_opened.get())
    }
}

/// What the window is being used for.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Screen {
    Start,
    Puzzles,
    Worksheet,
    Solve,
    Quilt,
}

/// It lives as long as the process, so callbacks hold it strongly.
struct App {
    parts: Parts,
    window: gtk4::Window,
    main_loop: glib::MainLoop,
    actions: gio::SimpleActionGroup,
    panes: Rc<Panes>,
    pages: Rc<PageList>,
    panel: Rc<PagePanel>,
    table: Rc<WordTable>,
    solver: Rc<SolvingView>,
    messages: MessageBars,
    tasks: Tasks,
    new_puzzle_form: OnceCell<Parts>,

    settings: RefCell<AppSettings>,
    decoding: Decoding,
    screen: Cell<Screen>,
    puzzles: RefCell<Vec<OpenPuzzle>>,
    selected: Cell<usize>,
    worksheet: RefCell<Option<OpenWorksheet>>,
    quilt: Option<Quilt>,
    laying_out: LatestOnly,
    loading_grid: LatestOnly,
    /// From the request to print until the job is sent or given up.
    is_printing: Cell<bool>,
    /// Whether the next pages open at the selected puzzle.
    turns_to_selected: Cell<bool>,
}

impl App {
    fn new(launch: &Launch) -> Rc<Self> {
        let (parts, settings) = (Parts::of_window(), AppSettings::load());
        let window: gtk4::Window = parts.get("window");
        window.set_default_size(settings.size.0, settings.size.1);
        window.set_maximized(settings.is_maximized);
        let choices = PageChoices::for_locale()
            .overlaid(&settings.choices)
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
            messages: MessageBars::new(&parts),
            tasks: Tasks::new(&parts),
            new_puzzle_form: OnceCell::new(),
            parts,
            settings: RefCell::new(settings),
            decoding: launch.decoding,
            screen: Cell::new(Screen::Start),
            puzzles: RefCell::default(),
            selected: Cell::new(0),
            worksheet: RefCell::default(),
            quilt: launch.quilt.clone(),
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
    fn spawn(self: &Rc<Self>, work: impl AsyncFnOnce(Rc<Self>) + 'static) {
        let app = self.clone();
        glib::spawn_future_local(async move { work(app).await });
    }

    fn remember(&self, change: impl FnOnce(&mut AppSettings)) {
        let mut settings = self.settings.borrow_mut();
        change(&mut settings);
        // A read-only home is no reason to interrupt the work.
        let _ = settings.save();
    }
}
