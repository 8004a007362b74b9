//! A page with so many squares that painting it would stall the window.
//!
//! Another thread paints the page as one picture and all its marks as a second. The last pair
//! shows until the next is ready.

use std::cell::{Cell, RefCell};
use std::rc::Rc;
use std::sync::Arc;

use gtk4::prelude::*;
use gtk4::{gio, glib, gsk};

use super::viewport::{PixelPatch, Viewport};
use crate::document::{Document, Marks, Page};
use crate::error::{Error, Result};

/// A page with more is large. Up to here, painting it takes about as long as a frame or two.
pub(super) const MOST_SQUARES: usize = 40 * 40;

pub(super) struct LargeScene {
    document: Arc<Document>,
    page: usize,
    shown: RefCell<Option<PaintedPair>>,
    is_painting: Cell<bool>,
}

struct PaintedPair {
    viewport: Viewport,
    marks: Marks,
    /// The page, and then the marks.
    nodes: Result<[gsk::RenderNode; 2]>,
}

impl LargeScene {
    pub fn new(document: Arc<Document>, page: usize) -> Rc<Self> {
        Rc::new(Self {
            document,
            page,
            shown: RefCell::default(),
            is_painting: Cell::new(false),
        })
    }

    /// Appends what has been painted. If that is outdated, `widget` is drawn again later.
    pub fn append_to(
        self: &Rc<Self>,
        snapshot: &gtk4::Snapshot,
        widget: &gtk4::Widget,
        viewport: Viewport,
        marks: &Marks,
    ) -> Result<()> {
        let shown = self.shown.borrow();
        let same_size = shown.as_ref().filter(|shown| shown.viewport == viewport);
        if same_size.is_none_or(|shown| shown.marks != *marks) && !self.is_painting.replace(true) {
            let page = same_size.and_then(|shown| Some(shown.nodes.as_ref().ok()?[0].clone()));
            let (scene, marks, widget) = (self.clone(), marks.clone(), widget.downgrade());
            glib::spawn_future_local(async move {
                let nodes = scene.paint(viewport, marks.clone(), page).await;
                scene.shown.replace(Some(PaintedPair {
                    viewport,
                    marks,
                    nodes,
                }));
                scene.is_painting.set(false);
                widget.upgrade().inspect(WidgetExt::queue_draw);
            });
        }
        if let Some(shown) = &*shown {
            let nodes = shown.nodes.clone()?;
            snapshot.save();
            shown.viewport.stretch_to(viewport, snapshot);
            nodes.iter().for_each(|node| snapshot.append_node(node));
            snapshot.restore();
        }
        Ok(())
    }

    /// Paints the marks, and the page too unless its node is `kept`.
    async fn paint(
        &self,
        viewport: Viewport,
        marks: Marks,
        kept: Option<gsk::RenderNode>,
    ) -> Result<[gsk::RenderNode; 2]> {
        let page = match kept {
            Some(node) => node,
            None => self.node(move |page| viewport.paint_page(page)).await?,
        };
        let marks = self.node(move |page| viewport.paint_marks(&page.marks_frame(Some(&marks))));
        Ok([page, marks.await?])
    }

    async fn node(
        &self,
        paint: impl FnOnce(&Page) -> Result<PixelPatch> + Send + 'static,
    ) -> Result<gsk::RenderNode> {
        let (document, page) = (self.document.clone(), self.page);
        let painted = gio::spawn_blocking(move || paint(document.page(page)?)).await;
        let failed = |_| Error::output("the page could not be drawn");
        painted.map_err(failed)??.into_node()
    }
}
