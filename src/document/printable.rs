//! Keeping all of a page's ink where a printer can put it.

use super::draw::{Target, draw_frame};
use super::{Document, Item, Palette, Rect, Size};
use crate::error::Result;

/// Cairo measures ink in whole units, so a page is measured this many times as large.
const MAGNIFICATION: f64 = 16.0;
/// Drivers round their papers and margins, in points, by about this much.
const SLACK: f64 = 0.15;

impl Document {
    /// Puts each page on `paper`, shrunk if any of its ink would fall in the `unprintable` edges.
    /// Returns the least scale that a page took.
    pub(crate) fn keep_printable(&mut self, paper: Size, unprintable: Size) -> Result<f64> {
        let room = Size::new(
            paper.width - 2.0 * unprintable.width,
            paper.height - 2.0 * unprintable.height,
        );
        let mut least: f64 = 1.0;
        for index in 0..self.pages.len() {
            let ink = self.ink_bounds(index)?;
            let page = &mut self.pages[index];
            // The page stays centred, so what counts is how far its ink reaches from the middle.
            let (middle_x, middle_y) = (page.size.width / 2.0, page.size.height / 2.0);
            let across = (middle_x - ink.x).max(ink.right() - middle_x);
            let down = (middle_y - ink.y).max(ink.bottom() - middle_y);
            let fits = across <= room.width / 2.0 + SLACK && down <= room.height / 2.0 + SLACK;
            let scale = match fits || ink.width <= 0.0 {
                true => 1.0,
                false => (room.width / 2.0 / across).min(room.height / 2.0 / down),
            };
            if scale < 1.0 || !page.size.is_near(paper) {
                let (x, y) = (
                    paper.width / 2.0 - scale * middle_x,
                    paper.height / 2.0 - scale * middle_y,
                );
                let frame = std::mem::take(&mut page.frame);
                page.frame.push(Item::Placed { x, y, scale, frame });
                page.size = if page.size.is_near(paper) {
                    page.size
                } else {
                    paper
                };
            }
            least = least.min(scale);
        }
        Ok(least)
    }

    fn ink_bounds(&self, page: usize) -> Result<Rect> {
        let surface = cairo::RecordingSurface::create(cairo::Content::ColorAlpha, None)?;
        let context = cairo::Context::new(&surface)?;
        context.scale(MAGNIFICATION, MAGNIFICATION);
        // Coloured paper reaches the edges, and may well be cropped.
        draw_frame(
            Target::Unknown,
            &self.page(page)?.frame,
            Palette::light(),
            &context,
        )?;
        let (x, y, width, height) = surface.ink_extents();
        let [x, y, width, height] = [x, y, width, height].map(|length| length / MAGNIFICATION);
        Ok(Rect::new(x, y, width, height))
    }
}
