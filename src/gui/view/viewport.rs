//! Where a page is in the widget, and painting its frames on the widget's pixels.

use gtk4::prelude::*;
use gtk4::{graphene, gsk};

use crate::document::{Frame, Page, Palette, Rect, Size, Target, draw_frame};
use crate::error::{Error, Result};

/// How a page is shown. When it changes, everything is painted again.
#[derive(Debug, Clone, Copy, PartialEq)]
pub(super) struct Viewport {
    /// The part of the page that shows.
    area: Rect,
    /// Where its corner is in the widget.
    x: f64,
    y: f64,
    /// Units of the widget to a point.
    zoom: f64,
    /// Pixels to a unit of the widget.
    scale_factor: f64,
    palette: Palette,
}

impl Viewport {
    /// The page so many times as large as fits in the widget, and centred if there is room.
    pub fn fitting(
        page: &Page,
        widget: &impl IsA<gtk4::Widget>,
        palette: Palette,
        times: f64,
    ) -> Self {
        /// A zoomed page is painted whole, in up to 100 MB.
        const MOST_PIXELS: f64 = 5000.0;

        let (area, width, height) = (page.cropped(), widget.width(), widget.height());
        let (width, height) = (f64::from(width.max(1)), f64::from(height.max(1)));
        let fit = (width / area.width).min(height / area.height);
        let most = MOST_PIXELS / f64::from(widget.scale_factor()) / area.width.max(area.height);
        let zoom = (times * fit).min(most).max(fit);
        Self {
            area,
            x: ((width - zoom * area.width) / 2.0).floor().max(0.0),
            y: ((height - zoom * area.height) / 2.0).floor().max(0.0),
            zoom,
            scale_factor: widget.scale_factor().into(),
            palette,
        }
    }

    /// Of the whole page, in units of the widget.
    pub fn size(self) -> Size {
        self.to_widget(self.area).size()
    }

    pub fn to_page(self, x: f64, y: f64) -> (f64, f64) {
        (
            self.area.x + (x - self.x) / self.zoom,
            self.area.y + (y - self.y) / self.zoom,
        )
    }

    pub fn to_widget(self, rect: Rect) -> Rect {
        Rect::new(
            self.x + (rect.x - self.area.x) * self.zoom,
            self.y + (rect.y - self.area.y) * self.zoom,
            rect.width * self.zoom,
            rect.height * self.zoom,
        )
    }

    /// Makes what was painted for this viewport land where `other` has the page.
    pub fn stretch_to(self, other: Self, snapshot: &gtk4::Snapshot) {
        let scale = other.zoom / self.zoom;
        let (x, y) = (other.x - scale * self.x, other.y - scale * self.y);
        snapshot.translate(&graphene::Point::new(x as f32, y as f32));
        snapshot.scale(scale as f32, scale as f32);
    }

    /// Paints the page on its paper, without its marks.
    pub fn paint_page(self, page: &Page) -> Result<PixelPatch> {
        self.paint(&[&page.paper_frame(self.palette), &page.frame], self.area)
    }

    /// Paints a frame of marks, wherever on the page its ink is.
    pub fn paint_marks(self, frame: &Frame) -> Result<PixelPatch> {
        let recording = cairo::RecordingSurface::create(cairo::Content::ColorAlpha, None)?;
        let context = cairo::Context::new(&recording)?;
        draw_frame(Target::Pixels, frame, self.palette, &context)?;
        let (x, y, width, height) = recording.ink_extents();
        self.paint(&[frame], Rect::new(x, y, width, height))
    }

    /// Paints frames on the whole pixels that cover `bounds` of the page.
    fn paint(self, frames: &[&Frame], bounds: Rect) -> Result<PixelPatch> {
        let (rect, factor) = (self.to_widget(bounds), self.scale_factor);
        let (left, top) = ((rect.x * factor).floor(), (rect.y * factor).floor());
        let width = ((rect.right() * factor).ceil() - left).max(1.0) as i32;
        let height = ((rect.bottom() * factor).ceil() - top).max(1.0) as i32;
        let surface = cairo::ImageSurface::create(cairo::Format::ARgb32, width, height)?;
        {
            let context = cairo::Context::new(&surface)?;
            context.translate(self.x * factor - left, self.y * factor - top);
            context.scale(self.zoom * factor, self.zoom * factor);
            context.translate(-self.area.x, -self.area.y);
            for frame in frames {
                draw_frame(Target::Pixels, frame, self.palette, &context)?;
            }
        }
        let [x, y, width, height] =
            [left, top, width.into(), height.into()].map(|pixels: f64| pixels / factor);
        surface.set_device_scale(factor, factor);
        Ok(PixelPatch {
            pixels: surface
                .take_data()
                .map_err(|error| Error::output(error.to_string()))?,
            place: Rect::new(x, y, width, height),
        })
    }
}

/// Painted pixels with their place in the widget. Unlike a node, they can cross threads.
pub(super) struct PixelPatch {
    pixels: cairo::ImageSurfaceDataOwned,
    place: Rect,
}

impl PixelPatch {
    pub fn into_node(self) -> Result<gsk::RenderNode> {
        let place = self.place;
        let [x, y, width, height] =
            [place.x, place.y, place.width, place.height].map(|length| length as f32);
        // Not a texture, which GTK 4.8 without a GPU converts whole for every frame.
        let node = gsk::CairoNode::new(&graphene::Rect::new(x, y, width, height));
        let context = node.draw_context();
        context.set_source_surface(self.pixels.into_inner(), place.x, place.y)?;
        context.paint()?;
        Ok(node.upcast())
    }
}
