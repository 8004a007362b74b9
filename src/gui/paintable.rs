//! A page as something that any GTK widget can show.

use std::cell::OnceCell;

use gtk4::prelude::*;
use gtk4::subclass::prelude::*;
use gtk4::{gdk, glib, graphene};

use super::panics::caught;
use crate::document::{Document, Target, draw_for};
use crate::error::Result;

/// One page, counted from 0, on its paper and with its marks, for a [`gtk4::Picture`] or any other widget.
///
/// It is drawn afresh at whatever size it is given, so it is sharp at any zoom, and its lines
/// break exactly as they do in the PDF. Its natural size is one pixel to the point.
///
/// # Errors
/// If there is no such page.
pub fn paintable(document: &Document, page: usize) -> Result<gdk::Paintable> {
    let object: PagePaintable = glib::Object::new();
    let mut single = document.only_page(page)?;
    single.palette.get_or_insert_default();
    object.imp().page.get_or_init(|| single);
    Ok(object.upcast())
}

glib::wrapper! {
    pub struct PagePaintable(ObjectSubclass<PaintableState>) @implements gdk::Paintable;
}

#[derive(Default)]
pub struct PaintableState {
    page: OnceCell<Document>,
}

impl PaintableState {
    fn size(&self) -> (f64, f64) {
        self.page
            .get()
            .and_then(|page| page.page_size(0))
            .unwrap_or((1.0, 1.0))
    }
}

#[glib::object_subclass]
impl ObjectSubclass for PaintableState {
    const NAME: &str = "GridpressPagePaintable";
    const ALLOW_NAME_CONFLICT: bool = true;
    type Type = PagePaintable;
    type Interfaces = (gdk::Paintable,);
}

impl ObjectImpl for PaintableState {}

impl PaintableImpl for PaintableState {
    fn flags(&self) -> gdk::PaintableFlags {
        gdk::PaintableFlags::all()
    }

    fn intrinsic_width(&self) -> i32 {
        self.size().0.round() as i32
    }

    fn intrinsic_height(&self) -> i32 {
        self.size().1.round() as i32
    }

    fn intrinsic_aspect_ratio(&self) -> f64 {
        self.size().0 / self.size().1
    }

    fn snapshot(&self, snapshot: &gdk::Snapshot, width: f64, height: f64) {
        let (Some(page), Some(snapshot)) =
            (self.page.get(), snapshot.downcast_ref::<gtk4::Snapshot>())
        else {
            return;
        };
        let context =
            snapshot.append_cairo(&graphene::Rect::new(0.0, 0.0, width as f32, height as f32));
        context.scale(width / self.size().0, height / self.size().1);
        // A widget has nowhere to report a failure, so it shows what could be drawn.
        let _ = caught(|| draw_for(Target::Pixels, page, 0, &context));
    }
}
