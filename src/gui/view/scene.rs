//! A page and its marks as pictures, kept so that a keystroke paints only the squares it changes.

use gtk4::prelude::*;
use gtk4::{graphene, gsk};
use rustc_hash::FxHashMap;

use crate::document::{Frame, Marks, Page, Palette, Rect, SquareMarks, Target, draw_frame};
use crate::error::Result;
use crate::puzzle::{ClueId, Position};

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
    /// The page as large as fits in the widget, and centred.
    pub fn fitting(page: &Page, widget: &impl IsA<gtk4::Widget>, palette: Palette) -> Self {
        let (area, width, height) = (page.cropped(), widget.width(), widget.height());
        let (width, height) = (f64::from(width.max(1)), f64::from(height.max(1)));
        let zoom = (width / area.width).min(height / area.height);
        Self {
            area,
            x: ((width - zoom * area.width) / 2.0).floor(),
            y: ((height - zoom * area.height) / 2.0).floor(),
            zoom,
            scale_factor: widget.scale_factor().into(),
            palette,
        }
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

    /// Paints frames on the whole pixels that cover `bounds` of the page.
    fn node(self, frames: &[&Frame], bounds: Rect) -> Result<gsk::RenderNode> {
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
        // Not a texture, which GTK 4.8 without a GPU converts whole for every frame.
        let node = gsk::CairoNode::new(&graphene::Rect::new(
            x as f32,
            y as f32,
            width as f32,
            height as f32,
        ));
        let context = node.draw_context();
        context.set_source_surface(&surface, x, y)?;
        context.paint()?;
        Ok(node.upcast())
    }

    /// Paints a frame of marks, wherever on the page its ink is.
    fn marks_node(self, frame: &Frame) -> Result<gsk::RenderNode> {
        let recording = cairo::RecordingSurface::create(cairo::Content::ColorAlpha, None)?;
        let context = cairo::Context::new(&recording)?;
        draw_frame(Target::Pixels, frame, self.palette, &context)?;
        let (x, y, width, height) = recording.ink_extents();
        self.node(&[frame], Rect::new(x, y, width, height))
    }
}

pub(super) struct Scene {
    pub viewport: Viewport,
    page: gsk::RenderNode,
    squares: FxHashMap<Position, (SquareMarks, gsk::RenderNode)>,
    clues: FxHashMap<ClueId, gsk::RenderNode>,
}

impl Scene {
    pub fn new(page: &Page, viewport: Viewport) -> Result<Self> {
        let paper = page.paper_frame(viewport.palette);
        Ok(Self {
            viewport,
            page: viewport.node(&[&paper, &page.frame], viewport.area)?,
            squares: FxHashMap::default(),
            clues: FxHashMap::default(),
        })
    }

    /// GTK pairs these nodes with the last ones in order, and repaints the screen where a pair
    /// differs. So each of `squares` has a container, even if there is nothing in it.
    pub fn append_to(
        &mut self,
        snapshot: &gtk4::Snapshot,
        page: &Page,
        squares: impl Iterator<Item = Position>,
        marks: &Marks,
    ) -> Result<()> {
        snapshot.append_node(&self.page);
        let container = |nodes: &[gsk::RenderNode]| gsk::ContainerNode::new(nodes).upcast();
        let empty = container(&[]);
        for at in squares {
            let Some(wanted) = marks.square(at) else {
                snapshot.append_node(&empty);
                continue;
            };
            if self.squares.get(&at).is_none_or(|(kept, _)| kept != wanted) {
                let node = self.viewport.marks_node(&page.square_marks(at, wanted))?;
                self.squares
                    .insert(at, (wanted.clone(), container(&[node])));
            }
            snapshot.append_node(&self.squares[&at].1);
        }
        let mut kept = std::mem::take(&mut self.clues);
        for clue in marks.highlighted_clues() {
            let paint = || self.viewport.marks_node(&page.clue_highlight(clue));
            let node = kept.remove(&clue).map_or_else(paint, Ok)?;
            snapshot.append_node(&node);
            self.clues.insert(clue, node);
        }
        Ok(())
    }
}
