//! Holding a finished page to the rules of a print-on-demand press.

use std::sync::Arc;

use rustc_hash::FxHashMap;

use crate::document::{
    Document, Figure, Frame, GlyphRun, Image, Ink, Item, Palette, Rect, Role, Shape,
};
use crate::error::{Error, Result, Warning, excerpt};
use crate::layouts::sheet::{LEAST_LINE, LEAST_TYPE};
use crate::puzzle::Color;

/// What a press asks of a picture.
const LEAST_DPI: f64 = 300.0;
/// Forgives the rounding in a size.
const SLACK: f64 = 1e-6;
/// A superscript or subscript of at least this size can grow to the least without crowding.
const LEAST_SCRIPT: f64 = 5.4;

/// Makes pages that stand alone fit for a press, and warns of what it can't mend.
pub(super) fn prepare(document: &mut Document) {
    document.bleed = Some(0.0);
    for page in &mut document.pages {
        page.bookmarks.clear();
        mend(&mut page.frame, Inks::Black);
        let small = small_type(&page.frame).map(|_| {
            Warning::new(format!(
                "some type is under {LEAST_TYPE} pt, which a press may not print cleanly"
            ))
        });
        document.warnings.extend(
            small
                .into_iter()
                .chain(coarse_picture(std::slice::from_ref(&page.frame))),
        );
    }
}

/// Each picture on each ground, kept alive beside its opaque form so that its address stays its own.
type FlatImages = FxHashMap<(*const Image, Color), (Arc<Image>, Arc<Image>)>;

/// What a page is printed with.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Inks {
    Black,
    Colors,
}

/// Takes out links and transparency, thickens thin lines, enlarges superscripts, and keeps to `inks`.
pub(crate) fn mend(frame: &mut Frame, inks: Inks) {
    mend_over(frame, inks, &[], &mut FxHashMap::default());
}

/// `under` is the filled rectangles that are known to lie beneath.
fn mend_over(frame: &mut Frame, inks: Inks, under: &[(Rect, Color)], flat: &mut FlatImages) {
    let mut under = under.to_vec();
    frame.items.retain(|item| !matches!(item, Item::Anchor(_)));
    for item in &mut frame.items {
        // In the version of PDF that a press gets, Cairo 1.18 damages the file at an artifact.
        if let Item::Link(_, _, words) | Item::Tagged(Role::Artifact, words) = item {
            let frame = std::mem::take(words);
            *item = Item::Placed {
                x: 0.0,
                y: 0.0,
                scale: 1.0,
                frame,
            };
        }
        if let (Item::Shape(Shape { ink, .. }) | Item::Text(GlyphRun { ink, .. }), Inks::Black) =
            (&mut *item, inks)
        {
            *ink = Ink::Fixed(Palette::light().resolve(*ink).0.to_gray());
        }
        match item {
            Item::Shape(shape) => {
                thicken(shape);
                let color = Palette::light().resolve(shape.ink).0;
                under.extend(shape.figures.iter().filter_map(|figure| match figure {
                    Figure::Rect(rect) if shape.line_width.is_none() => Some((*rect, color)),
                    _ => None,
                }));
            }
            Item::Image(rect, image) => {
                let holds = |(ground, _): &&(Rect, Color)| {
                    ground.overlaps(Rect::new(
                        rect.x + rect.width / 2.0,
                        rect.y + rect.height / 2.0,
                        0.1,
                        0.1,
                    ))
                };
                let ground = under
                    .iter()
                    .rfind(holds)
                    .map_or(Color::WHITE, |&(_, color)| color);
                // A picture that can't be decoded is reported when it is drawn.
                let made = || {
                    (
                        image.clone(),
                        image
                            .flattened(ground, inks == Inks::Black)
                            .map_or(image.clone(), Arc::new),
                    )
                };
                *image = flat
                    .entry((Arc::as_ptr(image), ground))
                    .or_insert_with(made)
                    .1
                    .clone();
            }
            Item::Tagged(_, inner) => mend_over(inner, inks, &under, flat),
            Item::Text(run) if run.is_script && (LEAST_SCRIPT..LEAST_TYPE).contains(&run.size) => {
                enlarge(run)
            }
            _ => item
                .inner_mut()
                .into_iter()
                .for_each(|inner| mend_over(inner, inks, &[], flat)),
        }
    }
}

fn thicken(shape: &mut Shape) {
    if let Some(width) = &mut shape.line_width {
        *width = width.max(LEAST_LINE);
        return;
    }
    // Rules and underlines are filled rectangles.
    for figure in &mut shape.figures {
        if let Figure::Rect(rect) = figure {
            rect.height = rect.height.max(LEAST_LINE);
        }
    }
}

/// Spreads the glyphs from the first, so that they keep clear of each other.
fn enlarge(run: &mut GlyphRun) {
    let (scale, left) = (
        LEAST_TYPE / run.size,
        run.glyphs.first().map_or(0.0, |glyph| glyph.x()),
    );
    run.glyphs
        .iter_mut()
        .for_each(|glyph| glyph.set_x(left + scale * (glyph.x() - left)));
    run.size = LEAST_TYPE;
}

/// An error about the smallest type in a frame, if a press would refuse it.
pub(crate) fn small_type(frame: &Frame) -> Option<Error> {
    let run = smallest_run(frame).filter(|run| run.size < LEAST_TYPE - SLACK)?;
    let (text, size) = (excerpt(&run.text), (run.size * 10.0).floor() / 10.0);
    Some(Error::input(format!(
        "{text} is set in {size} pt, and a press takes no type under {LEAST_TYPE} pt"
    )))
}

fn smallest_run(frame: &Frame) -> Option<&GlyphRun> {
    let runs = frame.items.iter().filter_map(|item| match item {
        Item::Text(run) => Some(run),
        _ => smallest_run(item.inner()?),
    });
    runs.min_by(|a, b| a.size.total_cmp(&b.size))
}

/// Fails with the first of these pages' faults, and the numbers of the others. Pages count from 0.
pub(crate) fn refuse(faults: &[(usize, Error)]) -> Result<()> {
    const MOST_NAMED: usize = 8;
    let Some(((index, first), others)) = faults.split_first() else {
        return Ok(());
    };
    let mut hint = first.hint().unwrap_or_default().to_owned();
    if !others.is_empty() {
        let numbers = others
            .iter()
            .take(MOST_NAMED)
            .map(|(index, _)| (index + 1).to_string());
        let plural = if others.len() > 1 { "s" } else { "" };
        let more = if others.len() > MOST_NAMED {
            " and others"
        } else {
            ""
        };
        hint += &format!(
            " (also on page{plural} {}{more})",
            Vec::from_iter(numbers).join(", ")
        );
    }
    Err(first
        .clone()
        .at(format_args!("page {}", index + 1))
        .with_hint(hint))
}

/// A warning about the coarsest picture in these frames, if it would print badly.
pub(crate) fn coarse_picture(frames: &[Frame]) -> Option<Warning> {
    let dpi = frames.iter().map(least_dpi).fold(f64::INFINITY, f64::min);
    (dpi.round() < LEAST_DPI).then(|| {
        Warning::new(format!(
            "a picture is only {dpi:.0} dpi at its printed size, and under {LEAST_DPI} dpi it \
             may look blurred; use one with more pixels"
        ))
    })
}

fn least_dpi(frame: &Frame) -> f64 {
    let dpi = |item: &Item| match item {
        Item::Placed { scale, frame, .. } => least_dpi(frame) / scale,
        Item::Image(rect, image) => {
            let pixels = image.size();
            72.0 * (pixels.width / rect.width).min(pixels.height / rect.height)
        }
        _ => item.inner().map_or(f64::INFINITY, least_dpi),
    };
    frame.items.iter().map(dpi).fold(f64::INFINITY, f64::min)
}
