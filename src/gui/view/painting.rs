//! The widget's pages, its size and its painting.

use std::sync::Arc;

use gtk4::prelude::*;
use gtk4::subclass::prelude::*;
use gtk4::{gdk, graphene, pango};

use super::large_scene::{self, LargeScene};
use super::model::Model;
use super::scene::Scene;
use super::state::ViewState;
use super::viewport::Viewport;
use crate::choices::{Layout, Solution};
use crate::document::{Document, Page, Palette};
use crate::error::Result;
use crate::gui::panics::caught;
use crate::layouts::typeset;
use crate::options::PageOptions;
use crate::puzzle::{Color, Puzzle};

/// The least that the widget asks for, so that it can shrink with its window.
const LEAST_SIDE: i32 = 48;

impl ViewState {
    pub(super) fn error_text(&self) -> Option<String> {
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

    pub(super) fn lay_out(&self, puzzle: &Puzzle) -> Result<Document> {
        caught(|| typeset(puzzle, &self.layout_options()))
    }

    pub(super) fn typeset(&self) {
        let document = self
            .model
            .borrow()
            .as_ref()
            .map(|model| self.lay_out(&model.printed()));
        // With no puzzle, the error of a file that couldn't be read must stay.
        if document.is_some() {
            self.set_document(document);
        }
    }

    pub(super) fn set_document(&self, document: Option<Result<Document>>) {
        self.document
            .replace(document.map(|document| document.map(Arc::new)));
        self.forget_page();
    }

    pub(super) fn forget_page(&self) {
        self.scene.take();
        let boxes = self.with_page(|_, page| page.square_boxes());
        self.boxes.replace(boxes.unwrap_or_default());
        if let Some(Model::Solver(solver)) = &mut *self.model.borrow_mut() {
            self.with_page(|document, _| solver.follow_page(document, self.page_index()));
        }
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
        Viewport::fitting(page, &*self.obj(), palette, self.zoom.get())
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
        let (viewport, marks) = (self.viewport(page), self.marks.borrow());
        if let Some(scene) = &*self.large_scene.borrow() {
            return scene.append_to(snapshot, self.obj().upcast_ref(), viewport, &marks);
        }
        let kept = self.scene.take().filter(|scene| scene.viewport == viewport);
        let mut scene = kept.map_or_else(|| Scene::new(page, viewport), Ok)?;
        scene.append_to(
            snapshot,
            page,
            self.boxes.borrow().iter().map(|&(at, _)| at),
            &marks,
        )?;
        self.scene.replace(Some(scene));
        Ok(())
    }

    /// The point of the page that is under a point of the widget.
    pub(super) fn to_page(&self, page: &Page, x: f64, y: f64) -> (f64, f64) {
        let scrolled = self.scrolled.get();
        self.viewport(page).to_page(x + scrolled.0, y + scrolled.1)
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
        self.show_cursor();
        let rebus = self.rebus.borrow().clone();
        rebus.inspect(|popover| popover.present());
    }

    fn snapshot(&self, snapshot: &gtk4::Snapshot) {
        let (x, y) = self.scrolled.get();
        snapshot.save();
        snapshot.translate(&graphene::Point::new(-x as f32, -y as f32));
        let painted = self.with_page(|_, page| caught(|| self.paint(snapshot, page)));
        snapshot.restore();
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

    fn map(&self) {
        self.parent_map();
        self.run_timer();
    }

    fn unmap(&self) {
        self.parent_unmap();
        self.run_timer();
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
