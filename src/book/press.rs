//! Holding a finished page to the rules of a print-on-demand press.

use crate::document::{Figure, Frame, GlyphRun, Item, Role, Shape};
use crate::error::{Error, Result, Warning, excerpt};
use crate::layouts::sheet::{LEAST_LINE, LEAST_TYPE};

/// What a press asks of a picture.
const LEAST_DPI: f64 = 300.0;
/// Forgives the rounding in a size.
const SLACK: f64 = 1e-6;
/// A superscript or subscript of at least this size can grow to the least without crowding.
const LEAST_SCRIPT: f64 = 5.4;

/// Takes out links, thickens thin lines, and enlarges superscripts.
pub(super) fn mend(frame: &mut Frame) {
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
        match item {
            Item::Shape(shape) => thicken(shape),
            Item::Text(run) if run.is_script && (LEAST_SCRIPT..LEAST_TYPE).contains(&run.size) => {
                enlarge(run)
            }
            _ => item.inner_mut().into_iter().for_each(mend),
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
pub(super) fn small_type(frame: &Frame) -> Option<Error> {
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
pub(super) fn refuse(faults: &[(usize, Error)]) -> Result<()> {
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
pub(super) fn coarse_picture(frames: &[Frame]) -> Option<Warning> {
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
