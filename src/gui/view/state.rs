//! The widget's properties and signals.

use std::cell::{Cell, OnceCell, RefCell};
use std::marker::PhantomData;
use std::path::PathBuf;
use std::rc::Rc;
use std::sync::{Arc, LazyLock};

use gtk4::glib::subclass::Signal;
use gtk4::prelude::*;
use gtk4::subclass::prelude::*;
use gtk4::{gio, glib};

use super::PuzzleView;
use super::large_scene::LargeScene;
use super::model::Model;
use super::scene::Scene;
use super::zoom::MOST_ZOOM;
use crate::document::{Document, Marks, Palette, Rect};
use crate::error::Result;
use crate::gui::ClueItem;
use crate::gui::panics::caught;
use crate::options::PageOptions;
use crate::puzzle::{Position, Puzzle};
use crate::solve::Solver;

#[derive(Default, glib::Properties)]
#[properties(wrapper_type = PuzzleView)]
pub struct ViewState {
    /// The puzzle file that it shows, if it was given one.
    #[property(get, set = Self::open, nullable)]
    file: RefCell<Option<PathBuf>>,
    /// Whether it has a cursor and takes letters.
    #[property(get, set = Self::set_editable, name = "editable")]
    pub(super) is_editable: Cell<bool>,
    /// Whether letters are entered in pencil.
    #[property(get, set, name = "pencil")]
    pub(super) is_pencil: Cell<bool>,
    /// Whether it shows a whole page and not the grid alone.
    #[property(get, set = Self::set_shows_page)]
    pub(super) shows_page: Cell<bool>,
    /// The page that it shows, counted from 0.
    #[property(get, set = Self::set_page)]
    pub(super) page: Cell<u32>,
    /// The selected clue, as in `17 Across: Floor cover`, or the rule of a codeword.
    #[property(get, nullable)]
    pub(super) clue_text: RefCell<Option<String>>,
    /// The cursor's square in words, as a screen reader is told it.
    #[property(get, nullable)]
    pub(super) square_text: RefCell<Option<String>>,
    /// Whether every answer is entered and right.
    #[property(get, name = "solved")]
    pub(super) is_solved: RefCell<bool>,
    /// Whether typing skips filled squares.
    #[property(get, set, construct, default = true)]
    pub(super) skip_filled: Cell<bool>,
    /// Whether typing goes on to the next clue at a word's end.
    #[property(get, set, construct, default = true)]
    pub(super) go_to_next_clue: Cell<bool>,
    /// Whether Tab skips finished words.
    #[property(get, set, construct, default = true)]
    pub(super) skip_finished: Cell<bool>,
    /// Whether a wrong letter is marked as it is typed.
    #[property(get, set)]
    pub(super) check_as_you_type: Cell<bool>,
    /// Whether the timer is stopped. It also stops while the view is hidden, read-only or solved. Typing starts it again.
    #[property(get, set = Self::set_paused, name = "paused")]
    pub(super) is_paused: Cell<bool>,
    /// How much larger the page is than would fit, from 1 to 8. The cursor is kept in view.
    #[property(get, set = Self::set_zoom, construct, minimum = 1.0, maximum = MOST_ZOOM, default = 1.0)]
    pub(super) zoom: Cell<f64>,
    /// The clues that the selected one names, and the crossing clue, each on a line.
    #[property(get, nullable)]
    pub(super) related_text: RefCell<Option<String>>,
    /// What to tell the user: how a full grid stands, what a check found, or why an edit was refused.
    #[property(get, nullable)]
    pub(super) status_text: RefCell<Option<String>>,
    /// Whether there is a change to take back.
    #[property(get)]
    pub(super) can_undo: RefCell<bool>,
    /// Whether there is a change to make again.
    #[property(get)]
    pub(super) can_redo: RefCell<bool>,
    /// How many squares hold a revealed letter.
    #[property(get)]
    pub(super) revealed: RefCell<u32>,
    /// The time spent solving.
    #[property(get)]
    pub(super) seconds: RefCell<u32>,
    /// The same as `12:05`.
    #[property(get)]
    pub(super) time_text: RefCell<String>,
    /// A [`ClueItem`] for each clue that the solver is shown. The model stays, and its items change with the puzzle.
    #[property(get = |state: &Self| state.clue_items().clone().upcast(), type = gio::ListModel)]
    clues: OnceCell<gio::ListStore>,
    /// Its commands, to insert in a window for buttons and menus: `undo`, `redo`, `check-` and `reveal-` with
    /// `letter`, `word` or `all`, `clear`, `rebus`, `zoom-in`, `zoom-out`, `zoom-fit`, and a switch for
    /// `pencil`, `paused` and each way of typing. `reveal-all` and `clear` ask first.
    #[property(get = |state: &Self| super::actions::group(&state.obj()))]
    actions: PhantomData<gio::ActionGroup>,
    /// Why there is nothing to show. The widget shows this instead.
    #[property(get = Self::error_text, nullable)]
    error: PhantomData<Option<String>>,

    pub(super) model: RefCell<Option<Model>>,
    /// The model's, as they are painted.
    pub(super) marks: RefCell<Marks>,
    /// Counts the puzzles that it has been given, so that a slow one can tell that it is outdated.
    pub(super) requests: Cell<u64>,
    /// How far a zoomed page is scrolled.
    pub(super) scrolled: Cell<(f64, f64)>,
    pub(super) ticking: RefCell<Option<glib::SourceId>>,
    pub(super) options: RefCell<PageOptions>,
    pub(super) palette: Cell<Option<Palette>>,
    pub(super) document: RefCell<Option<Result<Arc<Document>>>>,
    /// Each square on the page that shows, with its box.
    pub(super) boxes: RefCell<Vec<(Position, Rect)>>,
    pub(super) scene: RefCell<Option<Scene>>,
    /// Takes the place of `scene` for a page with many squares.
    pub(super) large_scene: RefCell<Option<Rc<LargeScene>>>,
    pub(super) input_method: OnceCell<gtk4::IMMulticontext>,
    pub(super) rebus: RefCell<Option<gtk4::Popover>>,
}

impl ViewState {
    fn open(&self, path: Option<PathBuf>) {
        let puzzle = (path.as_ref().map(|path| caught(|| Puzzle::open(path)))).transpose();
        self.file.replace(path);
        self.show(
            puzzle
                .clone()
                .ok()
                .flatten()
                .map(|puzzle| Model::Solver(Solver::new(puzzle))),
        );
        if let Err(error) = puzzle {
            self.document.replace(Some(Err(error)));
            self.obj().notify_error();
        }
    }

    pub(super) fn show(&self, model: Option<Model>) {
        let document = model.as_ref().map(|model| self.lay_out(&model.printed()));
        self.show_typeset(model, document);
    }

    pub(super) fn show_typeset(
        &self,
        mut model: Option<Model>,
        document: Option<Result<Document>>,
    ) {
        self.requests.update(|count| count + 1);
        self.close_rebus();
        model.iter_mut().for_each(|model| self.configure(model));
        self.model.replace(model);
        // So that the new cursor counts as a move, wherever the last one was.
        self.marks.take();
        self.set_document(document);
        self.list_clues();
        self.report(Some(false));
    }

    pub(super) fn clue_items(&self) -> &gio::ListStore {
        self.clues.get_or_init(gio::ListStore::new::<ClueItem>)
    }

    fn set_paused(&self, is_paused: bool) {
        self.is_paused.set(is_paused);
        match is_paused {
            true => self.obj().add_css_class("paused"),
            false => self.obj().remove_css_class("paused"),
        }
        self.run_timer();
    }

    pub(super) fn forget_file(&self) {
        if self.file.take().is_some() {
            self.obj().notify_file();
        }
    }

    fn set_editable(&self, is_editable: bool) {
        self.is_editable.set(is_editable);
        self.obj().set_focusable(is_editable);

        self.run_timer();
        self.change(|_| ());
    }

    fn set_shows_page(&self, shows_page: bool) {
        self.shows_page.set(shows_page);
        self.typeset();
    }

    fn set_page(&self, page: u32) {
        self.page.set(page);
        self.forget_page();
    }
}

#[glib::object_subclass]
impl ObjectSubclass for ViewState {
    const NAME: &str = "GridpressView";
    const ALLOW_NAME_CONFLICT: bool = true;
    type Type = PuzzleView;
    type ParentType = gtk4::Widget;

    fn class_init(class: &mut Self::Class) {
        class.set_css_name("crossword");
        class.set_accessible_role(gtk4::AccessibleRole::Grid);
    }
}

#[glib::derived_properties]
impl ObjectImpl for ViewState {
    fn signals() -> &'static [Signal] {
        static SIGNALS: LazyLock<[Signal; 3]> = LazyLock::new(|| {
            let square = Signal::builder("square-clicked").param_types([u32::static_type(); 2]);
            let [changed, moved] = ["changed", "cursor-moved"].map(Signal::builder);
            [changed.build(), moved.build(), square.build()]
        });
        &*SIGNALS
    }

    fn constructed(&self) {
        self.parent_constructed();
        self.obj().set_overflow(gtk4::Overflow::Hidden);
        self.listen();
        self.listen_for_zoom();
        self.set_editable(false);
    }

    fn dispose(&self) {
        self.ticking
            .take()
            .into_iter()
            .for_each(glib::SourceId::remove);
        self.close_rebus();
    }
}
