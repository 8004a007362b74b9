//! The page on its grey ground, at some zoom.

use std::cell::Cell;

use gtk4::prelude::*;

use super::chrome::Parts;
use crate::document::Document;
use crate::gui::paintable;

/// Pixels to the point at actual size, on a screen of the usual 96 dpi.
const ACTUAL_SIZE: f64 = 96.0 / 72.0;
const ZOOMS: [f64; 11] = [0.25, 0.35, 0.5, 0.7, 0.85, 1.0, 1.25, 1.5, 2.0, 3.0, 5.0];
/// A graphics card holds the whole page as one texture, of at most about this many pixels a side.
const LONGEST_SIDE: f64 = 16_000.0;
const GROUND: i32 = 12;

pub(super) struct Canvas {
    pub scroller: gtk4::ScrolledWindow,
    holder: gtk4::Overlay,
    picture: gtk4::Picture,
    /// `None` fits the page to the window.
    zoom: Cell<Option<f64>>,
    page_size: Cell<(f64, f64)>,
}

impl Canvas {
    pub fn new(parts: &Parts) -> Self {
        let holder: gtk4::Overlay = parts.get("holder");
        for margin in ["margin-top", "margin-bottom", "margin-start", "margin-end"] {
            holder.set_property(margin, GROUND);
        }
        Self {
            scroller: parts.get("scroller"),
            holder,
            picture: parts.get("picture"),
            zoom: Cell::new(None),
            page_size: Cell::new((1.0, 1.0)),
        }
    }

    pub fn show(&self, document: &Document, page: usize) {
        self.picture
            .set_paintable(paintable(document, page).ok().as_ref());
        let description = format!("Page {} of {}", page + 1, document.title());
        self.picture.set_alternative_text(Some(&description));
        self.page_size
            .set(document.page_size(page).unwrap_or((1.0, 1.0)));
        self.set_zoom(self.zoom.get());
    }

    pub fn scroll_to_top(&self) {
        self.scroller.vadjustment().set_value(0.0);
    }

    pub fn zoom_in(&self) {
        let now = self.current_zoom();
        self.set_zoom(
            ZOOMS
                .into_iter()
                .find(|&zoom| zoom > 1.03 * now)
                .or(self.zoom.get()),
        );
    }

    pub fn zoom_out(&self) {
        let now = self.current_zoom();
        self.set_zoom(
            ZOOMS
                .into_iter()
                .rfind(|&zoom| zoom < 0.97 * now)
                .or(self.zoom.get()),
        );
    }

    fn current_zoom(&self) -> f64 {
        let (width, height) = self.page_size.get();
        let fitted = (f64::from(self.picture.width()) / width)
            .min(f64::from(self.picture.height()) / height);
        self.zoom.get().unwrap_or(fitted / ACTUAL_SIZE)
    }

    pub fn set_zoom(&self, zoom: Option<f64>) {
        self.zoom.set(zoom);
        let (width, height) = self.page_size.get();
        let most = LONGEST_SIDE / f64::from(self.picture.scale_factor()) / width.max(height);
        let pixels = |side: f64| {
            zoom.map_or(-1, |zoom| {
                (side * (zoom * ACTUAL_SIZE).min(most)).round() as i32
            })
        };
        self.holder.set_size_request(pixels(width), pixels(height));
        let align = if zoom.is_some() {
            gtk4::Align::Center
        } else {
            gtk4::Align::Fill
        };
        self.holder.set_halign(align);
        self.holder.set_valign(align);
        self.keep_center();
    }

    /// Keeps the same part of the page in the middle once its new size is known.
    fn keep_center(&self) {
        let (width, height) = self.holder.size_request();
        for (adjustment, side) in [
            (self.scroller.hadjustment(), width),
            (self.scroller.vadjustment(), height),
        ] {
            let (window, extent) = (adjustment.page_size(), f64::from(side + 2 * GROUND));
            if adjustment.upper() > 0.0 && extent > window {
                let center = (adjustment.value() + window / 2.0) / adjustment.upper();
                adjustment.set_upper(extent);
                adjustment.set_value(center * extent - window / 2.0);
            }
        }
    }
}
