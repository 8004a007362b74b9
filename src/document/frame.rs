//! The things on a page, each already in its place.

use std::rc::Rc;

use super::{Image, Rect};
use crate::puzzle::Color;

/// Items in painting order, which is also reading order.
#[derive(Debug, Clone, Default)]
pub(crate) struct Frame {
    pub items: Vec<Item>,
}

#[derive(Debug, Clone)]
pub(crate) enum Item {
    /// A frame scaled about its origin, then moved.
    Placed {
        x: f64,
        y: f64,
        scale: f64,
        frame: Frame,
    },
    /// A frame with a part to play in the document's structure.
    Tagged(Role, Frame),
    Text(GlyphRun),
    Shape(Shape),
    Image(Rect, Rc<Image>),
    /// A place that links can lead to.
    Anchor(usize),
    /// An area that leads to an anchor when clicked.
    Link(Rect, usize),
}

/// What a screen reader is told about a frame.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Role {
    Title,
    Heading,
    Paragraph,
    List,
    ListItem,
    Label,
    ListBody,
    Figure,
}

impl Frame {
    pub fn push(&mut self, item: Item) {
        self.items.push(item);
    }

    /// Adds a frame with its origin at `x`, `y`.
    pub fn place(&mut self, x: f64, y: f64, frame: Self) {
        let scale = 1.0;
        self.push(Item::Placed { x, y, scale, frame });
    }

    /// Adds what `fill` puts in a new frame, under a role.
    pub fn tagged<T>(&mut self, role: Role, fill: impl FnOnce(&mut Self) -> T) -> T {
        let mut inner = Self::default();
        let result = fill(&mut inner);
        if !inner.items.is_empty() {
            self.push(Item::Tagged(role, inner));
        }
        result
    }

    pub fn fill(&mut self, color: Color, figures: Vec<Figure>) {
        self.shape(color, None, figures);
    }

    pub fn stroke(&mut self, color: Color, width: f64, figures: Vec<Figure>) {
        self.shape(color, Some(width), figures);
    }

    fn shape(&mut self, color: Color, line_width: Option<f64>, figures: Vec<Figure>) {
        if !figures.is_empty() {
            self.push(Item::Shape(Shape {
                figures,
                color,
                line_width,
            }));
        }
    }

    /// A level line.
    pub fn rule(&mut self, x: f64, y: f64, length: f64, thickness: f64) {
        let line = Rect::new(x, y, length, thickness);
        self.fill(Color::BLACK, vec![Figure::Rect(line)]);
    }
}

/// Figures painted together in one colour.
#[derive(Debug, Clone)]
pub(crate) struct Shape {
    pub figures: Vec<Figure>,
    pub color: Color,
    /// Outlined with square line ends if set; otherwise filled.
    pub line_width: Option<f64>,
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) enum Figure {
    Rect(Rect),
    Line {
        from: (f64, f64),
        to: (f64, f64),
    },
    Circle {
        center: (f64, f64),
        radius: f64,
    },
    /// Clockwise between two angles, in radians from three o'clock.
    Arc {
        center: (f64, f64),
        radius: f64,
        angles: (f32, f32),
    },
}

/// A typeface, ready for Cairo.
#[derive(Debug)]
pub(crate) struct Font {
    pub face: cairo::FontFace,
    /// The font matrix at size 1. It slants a face that has no italic.
    pub matrix: cairo::Matrix,
}

/// Glyphs of one font, size and colour, with the text that they stand for.
#[derive(Debug, Clone)]
pub(crate) struct GlyphRun {
    pub font: Rc<Font>,
    pub size: f64,
    pub color: Color,
    pub text: String,
    /// From left to right.
    pub glyphs: Vec<cairo::Glyph>,
    /// Which glyphs stand for which bytes of `text`.
    pub clusters: Vec<cairo::TextCluster>,
    pub right_to_left: bool,
    /// Whether it carries on the line of the run before, with no space between.
    pub continues_line: bool,
}
