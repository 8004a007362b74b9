//! The preview window: the pages as they will print, reloaded when their file changes.

mod actions;
mod canvas;
mod choices;
mod choosers;
mod chrome;
mod export;
mod watch;

use std::cell::{Cell, RefCell};
use std::path::{Path, PathBuf};
use std::rc::Rc;

use gtk4::prelude::*;
use gtk4::{gio, glib};

use crate::document::Document;
use crate::error::{Error, Result};
use crate::files::Decoding;
use crate::layouts::{PageOptions, Quilt, typeset};
use crate::puzzle::Puzzle;
use canvas::Canvas;
use choices::OptionBar;
use chrome::{Chrome, Parts};
use watch::Watch;

/// What the window can show.
#[derive(Clone)]
pub(crate) enum Content {
    Puzzle(Box<Puzzle>),
    Quilt(Quilt),
}

impl Content {
    fn lay_out(&self, options: &PageOptions) -> Result<Document> {
        match self {
            Self::Puzzle(puzzle) => typeset(puzzle, options),
            Self::Quilt(quilt) => quilt.typeset(options),
        }
    }
}

/// What a window opens with.
pub(crate) struct Preview {
    pub content: Content,
    /// The file to watch.
    pub path: Option<PathBuf>,
    pub options: PageOptions,
    pub decoding: Decoding,
    /// Applied to the puzzle each time that file is read again.
    pub adjust: Box<dyn Fn(Puzzle) -> Puzzle>,
}

impl Preview {
    /// Shows the window until it is closed.
    pub fn run(self) -> Result<()> {
        let document = self.content.lay_out(&self.options)?;
        super::start().map_err(|error| error.with_hint("write a file with -o instead"))?;
        let viewer = Viewer::new(self, document);
        let main_loop = glib::MainLoop::new(None, false);
        let running = main_loop.clone();
        viewer.chrome.window.connect_close_request(move |_| {
            running.quit();
            glib::Propagation::Proceed
        });
        viewer.chrome.window.present();
        main_loop.run();
        Ok(())
    }
}

/// The last pages that could be made, and what they were made from.
struct Shown {
    content: Content,
    options: PageOptions,
    document: Document,
}

struct Viewer {
    chrome: Chrome,
    canvas: Canvas,
    choices: OptionBar,
    actions: gio::SimpleActionGroup,
    shown: RefCell<Shown>,
    page: Cell<usize>,
    watch: RefCell<Option<Watch>>,
    first_path: Option<PathBuf>,
    decoding: Decoding,
    adjust: Box<dyn Fn(Puzzle) -> Puzzle>,
    /// Why the file on disk is not the one shown.
    stale: RefCell<Option<Error>>,
}

impl Viewer {
    fn new(preview: Preview, document: Document) -> Rc<Self> {
        let Preview {
            content,
            path,
            options,
            decoding,
            adjust,
        } = preview;
        let parts = Parts::new();
        let viewer = Rc::new(Self {
            chrome: Chrome::new(&parts),
            canvas: Canvas::new(&parts),
            choices: OptionBar::new(&parts, &options),
            actions: gio::SimpleActionGroup::new(),
            shown: RefCell::new(Shown {
                content,
                options,
                document,
            }),
            page: Cell::new(0),
            watch: RefCell::new(path.clone().map(Watch::new)),
            first_path: path,
            decoding,
            adjust,
            stale: RefCell::new(None),
        });
        actions::connect(&viewer);
        viewer.refresh(None);
        viewer.canvas.scroller.grab_focus();
        viewer
    }

    fn path(&self) -> Option<PathBuf> {
        self.watch
            .borrow()
            .as_ref()
            .map(|watch| watch.path().to_owned())
    }

    /// Shows another file. If it is bad, the window stays as it was and says why.
    fn open(&self, path: &Path) {
        let watch = Watch::new(path.to_owned());
        let loaded = self.load(path);
        if loaded.is_ok() {
            self.watch.replace(Some(watch));
            self.stale.take();
            self.page.set(0);
        }
        self.refresh(loaded.err());
    }

    fn reload(&self) {
        if let Some(path) = self.path() {
            self.stale.replace(self.load(&path).err());
            self.refresh(None);
        }
    }

    fn load(&self, path: &Path) -> Result<()> {
        let mut puzzle = Puzzle::read_file(path, self.decoding)?;
        if self.first_path.as_deref() == Some(path) {
            puzzle = (self.adjust)(puzzle);
        }
        self.lay_out(Content::Puzzle(Box::new(puzzle)))
            .map_err(|error| error.in_file(path.display()))
    }

    fn choices_changed(&self) {
        let content = self.shown.borrow().content.clone();
        self.refresh(self.lay_out(content).err());
    }

    fn lay_out(&self, content: Content) -> Result<()> {
        let options = self.choices.applied_to(self.shown.borrow().options.clone());
        let document = content.lay_out(&options)?;
        self.shown.replace(Shown {
            content,
            options,
            document,
        });
        Ok(())
    }

    fn turn_to(&self, page: usize) {
        if page.min(self.shown.borrow().document.page_count() - 1) != self.page.get() {
            self.page.set(page);
            self.refresh(None);
            self.canvas.scroll_to_top();
        }
    }

    /// Brings every part of the window up to date.
    fn refresh(&self, error: Option<Error>) {
        let shown = self.shown.borrow();
        let count = shown.document.page_count();
        let page = self.page.get().min(count - 1);
        self.page.set(page);
        self.canvas.show(&shown.document, page);
        self.chrome.show_position(page, count);
        actions::enable(self, "previous-page", page > 0);
        actions::enable(self, "next-page", page + 1 < count);

        let file = self
            .path()
            .and_then(|path| Some(path.file_name()?.to_string_lossy().into_owned()));
        let name = file.as_deref().unwrap_or(shown.document.title());
        self.chrome
            .window
            .set_title(Some(&format!("{name} - Gridpress")));
        let mut warnings = match &shown.content {
            Content::Puzzle(puzzle) => puzzle.warnings(),
            Content::Quilt(_) => Vec::new(),
        };
        warnings.extend(shown.document.warnings());
        self.choices
            .show_puzzle_choices(matches!(shown.content, Content::Puzzle(_)));
        self.chrome
            .show_messages(error.or(self.stale.borrow().clone()), &warnings);
    }

    fn print(&self) {
        // The dialog runs the main loop, in which the file may reload, so nothing stays borrowed.
        let printing = {
            let shown = self.shown.borrow();
            let content = shown.content.clone();
            let lay_out = move |options: &PageOptions| content.lay_out(options);
            super::Printing::new(shown.document.clone(), &shown.options, 1, lay_out)
        };
        match printing.run_dialog(Some(&self.chrome.window)) {
            Ok(Some(warnings)) if !warnings.is_empty() => {
                self.chrome.show_messages(None, &warnings)
            }
            outcome => self.refresh(outcome.err()),
        }
    }
}
