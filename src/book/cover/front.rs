//! The front of a cover: title, picture, badge and byline.

use std::sync::Arc;

use super::CoverDesign;
use crate::book::fonts::{shape, write_centered_in};
use crate::document::{Figure, Frame, Image, Item, Rect, Role};
use crate::error::Result;
use crate::layouts::press;

/// Text keeps this far from the cut edges and the spine, in units.
const MARGIN: f64 = 9.0;
const BADGE_RADIUS: f64 = 11.5;

impl CoverDesign<'_> {
    pub(super) fn add_front(&mut self, frame: &mut Frame, front: Rect) -> Result<()> {
        let (unit, book) = (self.unit, self.book);
        let mut room = front
            .outset(-MARGIN * unit)
            .below(self.border_bottom() + 7.0 * unit);
        let title = shape(&self.bold, &book.title);
        let subtitle = shape(&self.serif, &book.subtitle);
        for (role, text, pen, most) in [
            (Role::Title, &title, self.pen(13.5, self.text), 42.0),
            (Role::Paragraph, &subtitle, self.pen(5.0, self.accent), 14.0),
        ] {
            let height =
                write_centered_in(frame, role, text, pen, room.above(room.y + most * unit));
            room = room.below(room.y + height + unit);
        }

        let (byline, mut words) = (shape(&self.bold, book.byline()), Frame::default());
        let line = Rect::new(room.x, 0.0, room.width, 13.0 * unit);
        let height = write_centered_in(
            &mut words,
            Role::Paragraph,
            &byline,
            self.pen(4.8, self.text),
            line,
        );
        let between = room.above(room.bottom() - height).outset(-4.5 * unit);
        let art = match &book.picture {
            Some((name, picture)) => {
                let image = Image::new(picture).map_err(|error| error.in_file(name))?;
                let rect = image.size().fitted_in(between.size()).centered_in(between);
                frame.tagged(Role::Figure, |frame| {
                    frame.push(Item::Image(rect, Arc::new(image)))
                });
                rect
            }
            None => self.add_grid(frame, between)?,
        };
        self.add_badge(frame, art, room);
        frame.place(0.0, room.bottom() - height, words);
        Ok(())
    }

    /// A disc over the corner of the artwork, with what a buyer asks first: how many puzzles, and
    /// whether the print is large.
    fn add_badge(&self, frame: &mut Frame, art: Rect, room: Rect) {
        let (unit, book) = (self.unit, self.book);
        let (count, phrases) = (book.entries.len(), &book.phrases);
        let (caption, top) = match book.design().book.large_type {
            Some(_) => (
                format!("{}\n{}", phrases.large_print, phrases.puzzles),
                -10.0,
            ),
            None => (phrases.puzzles.clone(), -8.0),
        };
        let radius = BADGE_RADIUS * unit;
        let x = (art.right() + 0.2 * radius).min(room.right() + 2.0 * unit - radius);
        let (center, mut badge) = ((x, art.bottom() - 0.9 * radius), Frame::default());
        badge.fill(self.accent, vec![Figure::Circle { center, radius }]);
        for (text, size, top) in [
            (count.to_string(), 9.0, top),
            (caption.to_uppercase(), 3.2, top + 10.0),
        ] {
            let lines = text.lines().count() as f64;
            let band = Rect::new(
                x - 0.85 * radius,
                center.1 + top * unit,
                1.7 * radius,
                1.4 * lines * size * unit,
            );
            let pen = self.pen(size, self.on_accent);
            write_centered_in(
                &mut badge,
                Role::Paragraph,
                &shape(&self.bold, &text),
                pen,
                band,
            );
        }
        if count > 1 && press::small_type(&badge).is_none() {
            frame.items.extend(badge.items);
        }
    }
}
