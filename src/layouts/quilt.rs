//! The quilt: patches of concentric circles.

use super::design::USUAL_MARGIN;
use crate::document::{Document, Figure, Frame, Ink, Item, Page, Rect, Role};
use crate::error::{Error, Result};
use crate::limits;
use crate::options::PageOptions;
use crate::puzzle::Color;

/// Concentric circles whose rings are equally wide and alternate between a colour and white.
///
/// Lengths are in points, from the top left corner of the page.
#[derive(Debug, Clone, Copy, PartialEq)]
pub struct Patch {
    /// The left edge of the largest circle.
    pub x: f64,
    /// The top edge of the largest circle.
    pub y: f64,
    /// The diameter of the largest circle.
    pub diameter: f64,
    /// The number of circles.
    pub circles: u32,
    /// The colour of the outermost ring, and of every second one inside it.
    pub color: Color,
}

impl Patch {
    /// Its discs from the largest down, each to be painted over the one before.
    fn disc(&self, index: u32) -> (Color, Figure) {
        let outer = self.diameter / 2.0;
        let circle = Figure::Circle {
            center: (self.x + outer, self.y + outer),
            radius: outer * f64::from(self.circles - index) / f64::from(self.circles),
        };
        (
            if index.is_multiple_of(2) {
                self.color
            } else {
                Color::WHITE
            },
            circle,
        )
    }
}

/// Patches on a page.
///
/// ```
/// use gridpress::{Color, PageOptions, Quilt};
///
/// let (blue, red) = ("blue".parse()?, Color::from_rgb(255, 0, 0));
/// let quilt = Quilt::checkerboard(3, 3, 144.0, [5, 3], [blue, red])?;
/// assert_eq!(quilt.patches()[1].color, red);
/// let document = quilt.typeset(&PageOptions::new())?;
/// assert_eq!(document.page_count(), 1);
/// # Ok::<(), gridpress::Error>(())
/// ```
#[derive(Debug, Clone, PartialEq)]
pub struct Quilt {
    patches: Vec<Patch>,
    /// Its patches never overlap, and it goes in the middle of the page.
    is_checkerboard: bool,
}

impl Quilt {
    /// Patches at the places that they give. A later one covers an earlier.
    ///
    /// # Errors
    /// If a patch has no circles or no size, or there are more than a million circles in all.
    pub fn new(patches: impl IntoIterator<Item = Patch>) -> Result<Self> {
        let mut circles = 0;
        let checked = patches.into_iter().map(|patch| {
            circles += u128::from(patch.circles);
            check_patch(&patch)
                .and(check_total(circles))
                .map(|()| patch)
        });
        Ok(Self {
            patches: checked.collect::<Result<_>>()?,
            is_checkerboard: false,
        })
    }

    /// Touching patches of two alternating kinds, in the middle of the page. The first of
    /// `circles` and of `colors` make the top left patch.
    ///
    /// # Errors
    /// If a count or the diameter is not above 0, or there are more than a million circles in all.
    pub fn checkerboard(
        rows: u32,
        cols: u32,
        diameter: f64,
        circles: [u32; 2],
        colors: [Color; 2],
    ) -> Result<Self> {
        if rows == 0 || cols == 0 {
            return Err(Error::usage("a quilt needs at least 1 row and 1 column"));
        }
        let patch = |row: u32, col: u32| {
            let kind = ((row ^ col) & 1) as usize;
            let [x, y] = [col, row].map(|index| f64::from(index) * diameter);
            Patch {
                x,
                y,
                diameter,
                circles: circles[kind],
                color: colors[kind],
            }
        };
        check_patch(&patch(0, 1))?;
        let count = u128::from(rows) * u128::from(cols);
        check_total(
            count.div_ceil(2) * u128::from(circles[0]) + count / 2 * u128::from(circles[1]),
        )?;
        let quilt = Self::new((0..rows).flat_map(|row| (0..cols).map(move |col| patch(row, col))))?;
        Ok(Self {
            is_checkerboard: true,
            ..quilt
        })
    }

    /// Its patches, in painting order.
    pub fn patches(&self) -> &[Patch] {
        &self.patches
    }

    /// Lays it out on the paper of `options`. If it is too large, it is scaled to fit the margins.
    ///
    /// # Errors
    /// If the margin leaves no room on the paper.
    pub fn typeset(&self, options: &PageOptions) -> Result<Document> {
        let (paper, area, bounds) = (
            options.paper().0,
            options.area(USUAL_MARGIN)?,
            self.bounds(),
        );
        let is_on_paper = bounds.x.min(bounds.y) >= 0.0
            && bounds.right() <= paper.width
            && bounds.bottom() <= paper.height;
        let (mut x, mut y, mut scale) = (0.0, 0.0, 1.0);
        if self.is_checkerboard || !is_on_paper {
            scale = (area.width / bounds.width)
                .min(area.height / bounds.height)
                .min(1.0);
            x = area.x + (area.width - scale * bounds.width) / 2.0 - scale * bounds.x;
            y = area.y + (area.height - scale * bounds.height) / 2.0 - scale * bounds.y;
        }
        let mut page = Frame::default();
        page.tagged(Role::Figure, |page| {
            page.push(Item::Placed {
                x,
                y,
                scale,
                frame: self.discs(),
            })
        });
        Ok(Document {
            pages: vec![Page::new(paper, page)],
            title: options.title.clone().unwrap_or("Quilt".into()),
            dpi: options.dpi,
            warnings: Vec::from_iter(options.widened_margins(USUAL_MARGIN)),
            ..Document::default()
        })
    }

    fn bounds(&self) -> Rect {
        let least = |edge: fn(&Patch) -> f64| {
            self.patches
                .iter()
                .map(edge)
                .reduce(f64::min)
                .unwrap_or(0.0)
        };
        let (left, top) = (least(|p| p.x), least(|p| p.y));
        let (right, bottom) = (-least(|p| -p.x - p.diameter), -least(|p| -p.y - p.diameter));
        Rect::new(left, top, right - left, bottom - top)
    }

    fn discs(&self) -> Frame {
        // Cairo keeps a large record of each operation, so patches that don't overlap share theirs.
        const SHARED: usize = 256;
        let mut frame = Frame::default();
        for group in self
            .patches
            .chunks(if self.is_checkerboard { SHARED } else { 1 })
        {
            for index in 0..group.iter().map(|patch| patch.circles).max().unwrap_or(0) {
                let deep = group.iter().filter(|patch| index < patch.circles);
                let mut discs: Vec<_> = deep.map(|patch| patch.disc(index)).collect();
                discs.sort_by_key(|(color, _)| color.to_rgb());
                for same in discs.chunk_by(|a, b| a.0 == b.0) {
                    frame.fill(
                        Ink::Fixed(same[0].0),
                        same.iter().map(|(_, disc)| disc.clone()).collect(),
                    );
                }
            }
        }
        frame
    }
}

fn check_patch(patch: &Patch) -> Result<()> {
    const FARTHEST: f64 = 1e12;
    if patch.circles == 0 {
        return Err(Error::usage("a patch needs at least 1 circle"));
    }
    if !(patch.diameter > 0.0 && patch.diameter <= 1e6) {
        let diameter = patch.diameter;
        return Err(Error::usage(format!(
            "the diameter is {diameter}, but must be above 0 and at most 1000000 pt"
        )));
    }
    match patch.x.abs() <= FARTHEST && patch.y.abs() <= FARTHEST {
        true => Ok(()),
        false => Err(Error::usage(
            "a patch's x and y must be numbers within 1e12 pt of the page",
        )),
    }
}

fn check_total(circles: u128) -> Result<()> {
    if circles > limits::QUILT_CIRCLES.into() {
        let limit = limits::QUILT_CIRCLES;
        return Err(Error::usage(format!(
            "the quilt has {circles} circles, over the limit of {limit} (a million) in all"
        ))
        .with_hint("use fewer rows, columns or circles"));
    }
    Ok(())
}
