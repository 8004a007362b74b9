//! The one drawing routine. It measures nothing and decides nothing.

use std::borrow::Cow;
use std::cell::RefCell;
use std::collections::hash_map::Entry;

use cairo::{Context, ImageSurface, Matrix, SurfaceType, TextClusterFlags};
use rustc_hash::FxHashMap;

use super::{Document, Figure, Frame, GlyphRun, Image, Ink, Item, Palette, Rect, Role, Shape};
use crate::error::Result;

/// Paints one page of a document, with its marks, on any Cairo context.
///
/// Pages count from 0. One unit of the context is one point, and the page's top left corner is at
/// the origin: scale or move the context to put it elsewhere. The paper is painted only if the
/// document has a [`Palette`]. The context's state and current path are left as they were.
///
/// ```
/// use gridpress::{PageOptions, Puzzle, cairo, draw, typeset};
///
/// let document = typeset(&Puzzle::sample(), &PageOptions::new())?;
/// let surface = cairo::ImageSurface::create(cairo::Format::ARgb32, 1224, 1584)?;
/// let context = cairo::Context::new(&surface)?;
/// context.scale(2.0, 2.0);
/// draw(&document, 0, &context)?;
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
/// If there is no such page, a picture can't be decoded, or Cairo fails.
pub fn draw(document: &Document, page: usize, context: &Context) -> Result<()> {
    let target = match context.target().type_() {
        SurfaceType::Image | SurfaceType::Xlib | SurfaceType::Xcb => Target::Pixels,
        _ => Target::Unknown,
    };
    draw_for(target, document, page, context)
}

/// What is known of the surface. It never changes where the ink goes.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Target {
    Unknown,
    /// Cairo would move each glyph to a whole pixel, so their outlines are filled instead.
    Pixels,
    /// A PDF file of our own, which takes tags and links, and embeds a JPEG as it is.
    Pdf,
}

pub(crate) fn draw_for(
    target: Target,
    document: &Document,
    page: usize,
    context: &Context,
) -> Result<()> {
    let page = document.page(page)?;
    let paper = (document.palette.map(|palette| page.paper_frame(palette))).unwrap_or_default();
    let palette = document.palette.unwrap_or_default();
    let mut marks = page.marks.as_deref().map(Cow::Borrowed);
    if document.bleed.is_some() {
        // A press takes nothing transparent, which the cursor and the highlights are.
        marks = marks.map(|marks| Cow::Owned(marks.into_owned().letters_only()));
    }
    let marks = page.marks_frame(marks.as_deref());
    let layers = [&paper, &page.frame, &marks];
    let mut filled = layers.into_iter().filter(|frame| !frame.items.is_empty());
    filled.try_for_each(|frame| draw_frame(target, frame, palette, context))
}

pub(crate) fn draw_frame(
    target: Target,
    frame: &Frame,
    palette: Palette,
    context: &Context,
) -> Result<()> {
    // The path is not part of the state that `save` keeps.
    let path = context.copy_path()?;
    let painter = Painter {
        context,
        target,
        palette,
        surfaces: RefCell::default(),
    };
    let painted = painter.saved(|| {
        painter.reset()?;
        painter.frame(frame)
    });
    context.new_path();
    context.append_path(&path);
    painted
}

/// Unhinted outlines keep their shape and place at every scale and on every surface.
pub(crate) fn font_options() -> Result<cairo::FontOptions> {
    let mut options = cairo::FontOptions::new()?;
    options.set_hint_style(cairo::HintStyle::None);
    options.set_hint_metrics(cairo::HintMetrics::Off);
    options.set_antialias(cairo::Antialias::Gray);
    Ok(options)
}

struct Painter<'a> {
    context: &'a Context,
    target: Target,
    palette: Palette,
    /// A picture that the frame repeats is copied to a surface only once.
    surfaces: RefCell<FxHashMap<*const Image, ImageSurface>>,
}

impl Painter<'_> {
    fn saved(&self, paint: impl FnOnce() -> Result<()>) -> Result<()> {
        self.context.save()?;
        let painted = paint();
        self.context.restore()?;
        painted
    }

    fn reset(&self) -> Result<()> {
        let context = self.context;
        context.new_path();
        context.set_operator(cairo::Operator::Over);
        context.set_fill_rule(cairo::FillRule::Winding);
        context.set_line_cap(cairo::LineCap::Square);
        context.set_line_join(cairo::LineJoin::Miter);
        // A right angle keeps its corner, and a triangle grows no spike.
        context.set_miter_limit(1.5);
        context.set_dash(&[], 0.0);
        context.set_font_options(&font_options()?);
        Ok(())
    }

    fn frame(&self, frame: &Frame) -> Result<()> {
        frame.items.iter().try_for_each(|item| self.item(item))
    }

    fn item(&self, item: &Item) -> Result<()> {
        match item {
            Item::Placed { x, y, scale, frame } => self.saved(|| {
                self.context.translate(*x, *y);
                self.context.scale(*scale, *scale);
                self.frame(frame)
            }),
            Item::Turned(angle, frame) => self.saved(|| {
                self.context.rotate(*angle);
                self.frame(frame)
            }),
            Item::Tagged(Role::Artifact, frame) if !knows_artifacts() => self.frame(frame),
            Item::Tagged(role, frame) => self.tagged(tag_name(*role), "", || self.frame(frame)),
            Item::Text(run) => self.text(run),
            Item::Shape(shape) => self.shape(shape),
            Item::Image(rect, image) => self.saved(|| self.image(*rect, image)),
            Item::Region(_) => Ok(()),
            Item::Anchor(id) => {
                let attributes = format!("name='anchor{id}' x=0 y=0");
                self.tagged("cairo.dest", &attributes, || Ok(()))
            }
            Item::Link(rect, id, words) => {
                // Cairo takes a link's rectangle as it is, without the current transformation.
                let (x, y) = self.context.user_to_device(rect.x, rect.y);
                let (width, height) = self
                    .context
                    .user_to_device_distance(rect.width, rect.height)?;
                let attributes =
                    format!("dest='anchor{id}' rect=[{x:.2} {y:.2} {width:.2} {height:.2}]");
                self.tagged("Link", &attributes, || self.frame(words))
            }
        }
    }

    fn tagged(
        &self,
        tag: &str,
        attributes: &str,
        paint: impl FnOnce() -> Result<()>,
    ) -> Result<()> {
        if self.target != Target::Pdf {
            return paint();
        }
        self.context.tag_begin(tag, attributes);
        let painted = paint();
        self.context.tag_end(tag);
        painted
    }

    fn ink(&self, ink: Ink) {
        let (color, opacity) = self.palette.resolve(ink);
        let [red, green, blue] = color.to_rgb().map(|level| f64::from(level) / 255.0);
        self.context.set_source_rgba(red, green, blue, opacity);
    }

    fn text(&self, run: &GlyphRun) -> Result<()> {
        let mut matrix = run.font.matrix;
        matrix.scale(run.size, run.size);
        self.ink(run.ink);
        self.context.set_font_face(&run.font.face);
        self.context.set_font_matrix(matrix);
        if self.target == Target::Pixels {
            self.context.glyph_path(&run.glyphs);
            return Ok(self.context.fill()?);
        }
        let order = match run.right_to_left {
            true => TextClusterFlags::Backward,
            false => TextClusterFlags::None,
        };
        Ok(self
            .context
            .show_text_glyphs(&run.text, &run.glyphs, &run.clusters, order)?)
    }

    fn shape(&self, shape: &Shape) -> Result<()> {
        self.ink(shape.ink);
        for figure in &shape.figures {
            self.trace(figure);
        }
        match shape.line_width {
            Some(width) => {
                self.context.set_line_width(width);
                Ok(self.context.stroke()?)
            }
            None => Ok(self.context.fill()?),
        }
    }

    fn trace(&self, figure: &Figure) {
        let context = self.context;
        match *figure {
            Figure::Rect(rect) => context.rectangle(rect.x, rect.y, rect.width, rect.height),
            Figure::Line { from, to } => {
                context.move_to(from.0, from.1);
                context.line_to(to.0, to.1);
            }
            Figure::Path {
                ref points,
                is_closed,
            } => {
                context.new_sub_path();
                points.iter().for_each(|&(x, y)| context.line_to(x, y));
                if is_closed {
                    context.close_path();
                }
            }
            Figure::Circle { center, radius } => {
                self.arc(center, radius, 0.0, std::f64::consts::TAU);
                context.close_path();
            }
            Figure::Arc {
                center,
                radius,
                angles,
            } => {
                self.arc(center, radius, angles.0.into(), angles.1.into());
            }
        }
    }

    /// In quarters, since Cairo's own halves are visibly out of round in a magnified PDF.
    fn arc(&self, (x, y): (f64, f64), radius: f64, from: f64, to: f64) {
        let step = (to - from) / 4.0;
        let handle = 4.0 / 3.0 * (step / 4.0).tan();
        let point = |angle: f64, along: f64| {
            let (sin, cos) = angle.sin_cos();
            (
                x + radius * (cos - along * sin),
                y + radius * (sin + along * cos),
            )
        };
        let start = point(from, 0.0);
        self.context.move_to(start.0, start.1);
        for quarter in 0..4 {
            let angle = from + f64::from(quarter) * step;
            let (a, b) = (point(angle, handle), point(angle + step, -handle));
            let end = point(angle + step, 0.0);
            self.context.curve_to(a.0, a.1, b.0, b.1, end.0, end.1);
        }
    }

    fn image(&self, rect: Rect, image: &Image) -> Result<()> {
        let context = self.context;
        let mut surfaces = self.surfaces.borrow_mut();
        let surface = match surfaces.entry(image) {
            Entry::Occupied(known) => known.into_mut(),
            Entry::Vacant(new) => new.insert(image.surface(self.target == Target::Pdf)?),
        };
        context.transform(Matrix::new(
            rect.width,
            0.0,
            0.0,
            rect.height,
            rect.x,
            rect.y,
        ));
        context.transform(image.upright());
        context.scale(
            1.0 / f64::from(surface.width()),
            1.0 / f64::from(surface.height()),
        );
        context.set_source_surface(&*surface, 0.0, 0.0)?;
        // Not `paint`, which on a page with no ink yet makes Cairo forget the tags before it.
        context.rectangle(0.0, 0.0, surface.width().into(), surface.height().into());
        Ok(context.fill()?)
    }
}

/// Cairo 1.16 fails on the tag, and leaves untagged ink out of the structure anyway. Later ones
/// would count that ink as the document's text.
pub(super) fn knows_artifacts() -> bool {
    let version = cairo::Version::new();
    (version.major(), version.minor()) >= (1, 18)
}

fn tag_name(role: Role) -> &'static str {
    match role {
        Role::Title => "H1",
        Role::Heading => "H2",
        Role::Paragraph => "P",
        Role::List => "L",
        Role::ListItem => "LI",
        Role::Label => "Lbl",
        Role::ListBody => "LBody",
        Role::Figure => "Figure",
        Role::Artifact => "Artifact",
    }
}
