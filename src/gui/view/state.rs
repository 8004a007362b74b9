//! The widget's properties and signals, and its size and painting.

use std::cell::{Cell, OnceCell, RefCell};
use std::marker::PhantomData;
use std::path::PathBuf;
use std::rc::Rc;
use std::sync::{Arc, LazyLock};

use gtk4::glib::subclass::Signal;
use gtk4::prelude::*;
use gtk4::subclass::prelude::*;
use gtk4::{gdk, glib, pango};

use super::PuzzleView;
use super::large_scene::{self, LargeScene};
use super::scene::Scene;
use super::solver::SolverState;
use super::viewport::Viewport;
use crate::choices::{Layout, Solution};
use crate::document::{Document, Page, Palette, Rect};
use crate::error::Result;
use crate::gui::panics::caught;
use crate::layouts::typeset;
use crate::options::PageOptions;
use crate::puzzle::{Color, Position, Puzzle};

/// The least that the widget asks for, so that it can shrink with its window.
const LEAST_SIDE: i32 = 48;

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
    shows_page: Cell<bool>,
    /// The page that it shows, counted from 0.
    #[property(get, set = Self::set_page)]
    page: Cell<u32>,
    /// The selected clue, as in `17 Across: Floor cover`, or the rule of a codeword.
    #[property(get, nullable)]
    pub(super) clue_text: RefCell<Option<String>>,
    /// The cursor's square in words, as a screen reader is told it.
    #[property(get, nullable)]
    pub(super) square_text: RefCell<Option<String>>,
    /// Whether every answer is entered and right.
    #[property(get, name = "solved")]
    pub(super) is_solved: Cell<bool>,
    /// Why there is nothing to show. The widget shows this instead.
    #[property(get = Self::error_text, nullable)]
    error: PhantomData<Option<String>>,

    pub(super) solver: RefCell<Option<SolverState>>,
    pub(super) options: RefCell<PageOptions>,
    pub(super) palette: Cell<Option<Palette>>,
    pub(super) document: RefCell<Option<Result<Arc<Document>>>>,
    /// Each square on the page that shows, with its box.
    pub(super) boxes: RefCell<Vec<(Position, Rect)>>,
    scene: RefCell<Option<Scene>>,
    /// Takes the place of `scene` for a page with many squares.
    large_scene: RefCell<Option<Rc<LargeScene>>>,
    pub(super) input_method: OnceCell<gtk4::IMMulticontext>,
    pub(super) rebus: RefCell<Option<gtk4::Popover>>,
}

impl ViewState {
    fn open(&self, path: Option<PathBuf>) {
        let puzzle = (path.as_ref().map(|path| caught(|| Puzzle::open(path)))).transpose();
        self.file.replace(path);
        self.show(puzzle.as_ref().ok().and_then(Option::as_ref));
        if let Err(error) = puzzle {
            self.document.replace(Some(Err(error)));
            self.obj().notify_error();
        }
    }

    pub(super) fn show(&self, puzzle: Option<&Puzzle>) {
        let document = puzzle.map(|puzzle| self.lay_out(puzzle));
        self.show_typeset(puzzle.cloned(), document);
    }

    pub(super) fn show_typeset(&self, puzzle: Option<Puzzle>, document: Option<Result<Document>>) {
        self.close_rebus();
        self.solver
            .replace(puzzle.map(|puzzle| SolverState::new(puzzle.into())));
        self.set_document(document);
        self.change(|_| ());
    }

    pub(super) fn forget_file(&self) {
        if self.file.take().is_some() {
            self.obj().notify_file();
        }
    }

    fn set_editable(&self, is_editable: bool) {
        self.is_editable.set(is_editable);
        self.obj().set_focusable(is_editable);

        self.change(|solver| {
            if !is_editable {
                (solver.marks, solver.clue) = (solver.marks.clone().letters_only(), None);
            }
        });
    }

    fn set_shows_page(&self, shows_page: bool) {
        self.shows_page.set(shows_page);
        self.typeset();
    }

    fn set_page(&self, page: u32) {
        self.page.set(page);
        self.forget_page();
    }

    fn error_text(&self) -> Option<String> {
        let document = self.document.borrow();
        let page = (document.as_ref()?.as_ref().map_err(Clone::clone))
            .and_then(|document| document.page(self.page_index()));
        Some(page.err()?.to_string())
    }

    pub(super) fn layout_options(&self) -> PageOptions {
        let mut options = self.options.borrow().clone();
        if !self.shows_page.get() {
            options = options.with_layout(Layout::Grid);
            if options.solution != Solution::Only {
                options.solution = Solution::None;
            }
        }
        options
    }

    fn lay_out(&self, puzzle: &Puzzle) -> Result<Document> {
        caught(|| typeset(puzzle, &self.layout_options()))
    }

    pub(super) fn typeset(&self) {
        let document = (self.solver.borrow().as_ref()).map(|solver| self.lay_out(&solver.puzzle));
        // With no puzzle, the error of a file that couldn't be read must stay.
        if document.is_some() {
            self.set_document(document);
        }
    }

    fn set_document(&self, document: Option<Result<Document>>) {
        self.document
            .replace(document.map(|document| document.map(Arc::new)));
        self.forget_page();
    }

    fn forget_page(&self) {
        self.scene.take();
        let boxes = self.with_page(|_, page| page.square_boxes());
        self.boxes.replace(boxes.unwrap_or_default());
        let is_large = self.boxes.borrow().len() > large_scene::MOST_SQUARES;
        let document = self.document.borrow().clone().and_then(Result::ok);
        let scene = |document| LargeScene::new(document, self.page_index());
        self.large_scene
            .replace(document.filter(|_| is_large).map(scene));
        self.obj().queue_resize();
        self.obj().notify_error();
    }

    pub(super) fn page_index(&self) -> usize {
        match self.shows_page.get() {
            true => self.page.get() as usize,
            false => 0,
        }
    }

    pub(super) fn with_page<T>(&self, read: impl FnOnce(&Document, &Page) -> T) -> Option<T> {
        let document = self.document.borrow();
        let document = document.as_ref()?.as_ref().ok()?;
        Some(read(document, document.pages.get(self.page_index())?))
    }

    pub(super) fn viewport(&self, page: &Page) -> Viewport {
        let palette = self.palette.get().unwrap_or_else(|| self.theme_palette());
        Viewport::fitting(page, &*self.obj(), palette)
    }

    fn theme_palette(&self) -> Palette {
        let lightness = |color: gdk::RGBA| {
            let [red, green, blue] =
                [color.red(), color.green(), color.blue()].map(|level| (level * 255.0) as u8);
            Color::from_rgb(red, green, blue).lightness()
        };
        let style = self.obj().style_context();
        // The text's own colour is a mid grey in a window that is not in front, so it comes second.
        let ground = (style.lookup_color("theme_bg_color").map(lightness))
            .unwrap_or_else(|| 1.0 - lightness(style.color()));
        match ground < 0.5 {
            true => Palette::dark(),
            false => Palette::light(),
        }
    }

    fn paint(&self, snapshot: &gtk4::Snapshot, page: &Page) -> Result<()> {
        let viewport = self.viewport(page);
        if let (Some(scene), Some(solver)) = (&*self.large_scene.borrow(), &*self.solver.borrow()) {
            return scene.append_to(snapshot, self.obj().upcast_ref(), viewport, &solver.marks);
        }
        let kept = self.scene.take().filter(|scene| scene.viewport == viewport);
        let mut scene = kept.map_or_else(|| Scene::new(page, viewport), Ok)?;
        if let Some(solver) = self.solver.borrow().as_ref() {
            let boxes = self.boxes.borrow();
            scene.append_to(
                snapshot,
                page,
                boxes.iter().map(|&(at, _)| at),
                &solver.marks,
            )?;
        }
        self.scene.replace(Some(scene));
        Ok(())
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
        self.listen();
        self.set_editable(false);
    }

    fn dispose(&self) {
        self.close_rebus();
    }
}

impl WidgetImpl for ViewState {
    fn request_mode(&self) -> gtk4::SizeRequestMode {
        gtk4::SizeRequestMode::ConstantSize
    }

    /// Its natural size is one unit to the point.
    fn measure(&self, orientation: gtk4::Orientation, _: i32) -> (i32, i32, i32, i32) {
        let natural = self.with_page(|_, page| match orientation {
            gtk4::Orientation::Horizontal => page.cropped().width,
            _ => page.cropped().height,
        });
        let natural = natural.unwrap_or_default().ceil() as i32;
        (LEAST_SIDE, natural.max(LEAST_SIDE), -1, -1)
    }

    fn size_allocate(&self, _: i32, _: i32, _: i32) {
        let rebus = self.rebus.borrow().clone();
        rebus.inspect(|popover| popover.present());
    }

    fn snapshot(&self, snapshot: &gtk4::Snapshot) {
        let painted = self.with_page(|_, page| caught(|| self.paint(snapshot, page)));
        let failure = painted.and_then(Result::err).map(|error| error.to_string());
        if let Some(message) = failure.or_else(|| self.error_text()) {
            let view = self.obj();
            let view = view.upcast_ref::<gtk4::Widget>();
            let layout = view.create_pango_layout(Some(&message));
            layout.set_width(view.width().saturating_mul(pango::SCALE));
            layout.set_wrap(pango::WrapMode::WordChar);
            snapshot.append_layout(&layout, &view.style_context().color());
        }
    }

    fn realize(&self) {
        self.parent_realize();
        (self.input_method.get()).inspect(|method| method.set_client_widget(Some(&*self.obj())));
    }

    fn unrealize(&self) {
        (self.input_method.get()).inspect(|method| method.set_client_widget(gtk4::Widget::NONE));
        self.parent_unrealize();
    }
}
