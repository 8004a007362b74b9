//! The things on a page, each already in its place.

use std::sync::Arc;

use super::grid_geometry::GridGeometry;
use super::marks::{Marks, SquareMarks};
use super::{Figure, Image, Ink, Point, Rect};
use crate::puzzle::{ClueId, Color, Position};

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
    /// A frame turned clockwise about the origin, by an angle in radians.
    Turned(f64, Frame),
    /// A frame with a part to play in the document's structure.
    Tagged(Role, Frame),
    Text(GlyphRun),
    Shape(Shape),
    Image(Rect, Arc<Image>),
    /// A place that links can lead to.
    Anchor(usize),
    /// An area that leads to an anchor when clicked, and the words in it.
    Link(Rect, usize, Frame),
    /// What a part of the page stands for. It has no ink.
    Region(Region),
}

impl Item {
    /// The frame that it holds, if any.
    pub fn inner(&self) -> Option<&Frame> {
        match self {
            Self::Placed { frame, .. }
            | Self::Turned(_, frame)
            | Self::Tagged(_, frame)
            | Self::Link(_, _, frame) => Some(frame),
            _ => None,
        }
    }

    pub fn inner_mut(&mut self) -> Option<&mut Frame> {
        match self {
            Self::Placed { frame, .. }
            | Self::Turned(_, frame)
            | Self::Tagged(_, frame)
            | Self::Link(_, _, frame) => Some(frame),
            _ => None,
        }
    }
}

#[derive(Debug, Clone)]
pub(crate) enum Region {
    Grid(Arc<GridRegion>),
    /// A clue's box in one column. A divided clue has several.
    Clue(ClueId, Rect),
}

/// Shows a solver's marks in the type of one grid.
pub(crate) trait SetMarks: Send + Sync {
    fn add(&self, frame: &mut Frame, at: Position, marks: &SquareMarks);

    /// `None` for a square that can't be written in.
    fn letter_spot(&self, at: Position) -> Option<LetterSpot>;
}

/// Where a solver's letter goes.
#[derive(Debug, Clone, Copy)]
pub(crate) struct LetterSpot {
    pub center: Point,
    pub size: f64,
    pub width: f64,
    /// The square's own colour.
    pub ground: Option<Color>,
}

/// A grid whose origin is that of its frame.
pub(crate) struct GridRegion {
    pub geometry: Arc<GridGeometry>,
    /// `None` for a solution, which takes no marks.
    pub set_marks: Option<Box<dyn SetMarks>>,
    /// The marks that it shows until its document is given others.
    pub own_marks: Marks,
    /// Its boxes stand for squares of another grid and are in no word, so they take no highlight.
    pub is_key: bool,
}

impl std::fmt::Debug for GridRegion {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.geometry.fmt(f)
    }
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
    /// A running head or a page number, which is not read out.
    Artifact,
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

    /// Adds a frame turned clockwise about its origin, which goes at `x`, `y`.
    pub fn place_turned(&mut self, x: f64, y: f64, degrees: f64, frame: Self) {
        let items = vec![Item::Turned(degrees.to_radians(), frame)];
        self.place(x, y, Self { items });
    }

    /// Keeps its squares and clues from being found, for a puzzle that isn't the page's own.
    pub fn forget_regions(&mut self) {
        self.items.retain(|item| !matches!(item, Item::Region(_)));
        self.items
            .iter_mut()
            .filter_map(Item::inner_mut)
            .for_each(Self::forget_regions);
    }

    /// Adds what `fill` puts in a new frame, as a link from `area` to an anchor.
    pub fn linked(&mut self, area: Rect, anchor: usize, fill: impl FnOnce(&mut Self)) {
        let mut inner = Self::default();
        fill(&mut inner);
        self.push(Item::Link(area, anchor, inner));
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

    pub fn fill(&mut self, ink: Ink, figures: Vec<Figure>) {
        self.shape(ink, None, figures);
    }

    pub fn stroke(&mut self, ink: Ink, width: f64, figures: Vec<Figure>) {
        self.shape(ink, Some(width), figures);
    }

    fn shape(&mut self, ink: Ink, line_width: Option<f64>, figures: Vec<Figure>) {
        if !figures.is_empty() {
            self.push(Item::Shape(Shape {
                figures,
                ink,
                line_width,
            }));
        }
    }

    /// A level line.
    pub fn rule(&mut self, x: f64, y: f64, length: f64, thickness: f64) {
        let line = Rect::new(x, y, length, thickness);
        self.fill(Ink::Line, vec![Figure::Rect(line)]);
    }
}

/// Figures painted together in one ink.
#[derive(Debug, Clone)]
pub(crate) struct Shape {
    pub figures: Vec<Figure>,
    pub ink: Ink,
    /// Outlined with square line ends if set; otherwise filled.
    pub line_width: Option<f64>,
}

/// A typeface, ready for Cairo.
#[derive(Debug)]
pub(crate) struct Font {
    pub face: cairo::FontFace,
    /// The font matrix at size 1. It slants a face that has no italic.
    pub matrix: cairo::Matrix,
}

// SAFETY: the bindings keep every Cairo object to one thread, but Cairo itself gives one face to
// all the threads that ask for a font. It counts the references atomically, and locks the font's
// file while it reads glyphs. Nothing here changes a face.
unsafe impl Send for Font {}
// SAFETY: as above.
unsafe impl Sync for Font {}

/// Glyphs of one font, size and ink, with the text that they stand for.
#[derive(Debug, Clone)]
pub(crate) struct GlyphRun {
    pub font: Arc<Font>,
    pub size: f64,
    pub ink: Ink,
    pub text: String,
    /// From left to right.
    pub glyphs: Vec<cairo::Glyph>,
    /// Which glyphs stand for which bytes of `text`.
    pub clusters: Vec<cairo::TextCluster>,
    pub right_to_left: bool,
    /// Whether it carries on the line of the run before, with no space between.
    pub continues_line: bool,
    /// Whether it is a hyphen that was added at the end of a line.
    pub divides_word: bool,
    /// Whether it is a superscript or a subscript.
    pub is_script: bool,
}
