//! What a clue may have besides its text: a picture under it, or an answer's dashes beside it.
//! Both take whole lines, so that columns flow as they do for text.

use std::ops::Range;
use std::rc::Rc;
use std::sync::Arc;

use super::{ClueColumns, ColumnEntry};
use crate::document::{Figure, Frame, Image, Ink, Item, Rect, Size};
use crate::puzzle::{Clue, ClueGroup, ClueId};
use crate::typeset::{AnswerDashes, Pen};

/// The height of a picture, in lines.
const PICTURE_LINES: usize = 4;
/// The side of a leader's dot, in points.
const DOT: f64 = 0.75;

#[derive(Clone, Default)]
pub(super) struct Attached {
    pub picture: Option<Arc<Image>>,
    dashes: Option<Rc<AnswerDashes>>,
}

impl ClueColumns {
    /// Adds some of the puzzle's clues under the heading of `like`, as they are to be printed.
    pub fn add_chosen(&mut self, like: &ClueGroup, chosen: Vec<(ClueId, Clue)>) {
        let (ids, clues): (Vec<ClueId>, Vec<Clue>) = chosen.into_iter().unzip();
        if !ids.is_empty() {
            self.add_group(&ClueGroup {
                heading: like.heading.clone(),
                direction: like.direction,
                clues,
            });
        }
        let first = self.entries.len() - ids.len();
        self.entries[first..]
            .iter_mut()
            .zip(ids)
            .for_each(|(entry, id)| entry.id = Some(id));
    }

    /// Lets labels of up to this many ems hang, in the clues that are added next.
    pub fn hang_labels_up_to(&mut self, width: f64) {
        self.widest_label = width;
    }

    /// Sets dashes beside each of the puzzle's clues, at most `per_row` to a row.
    pub fn add_dashes(&mut self, per_row: usize, dashes: impl Fn(ClueId) -> AnswerDashes) {
        for entry in &mut self.entries {
            entry.attached.dashes = entry.id.map(&dashes).map(Rc::new);
            let count = entry
                .attached
                .dashes
                .as_ref()
                .map_or(0, |dashes| dashes.len());
            self.answer_width = self
                .answer_width
                .max(count.min(per_row) as f64 * AnswerDashes::PITCH);
        }
    }

    /// The width of a dash, the lines that a row of them takes, and how many it holds.
    fn dash_rows(&self, dashes: &AnswerDashes, size: f64) -> (f64, usize, usize) {
        let (pitch, lines) = dashes.room(size, self.style.leading);
        let (count, most) = (
            dashes.len().max(1),
            (self.answer_width * size / pitch + 1e-6) as usize,
        );
        // Rows of even length leave no dash alone, where it would be missed.
        (pitch, lines, count.div_ceil(count.div_ceil(most.max(1))))
    }

    /// The lines of an entry whose text takes `text_lines`.
    pub(super) fn lines_with_attached(
        &self,
        entry: &ColumnEntry,
        text_lines: usize,
        size: f64,
    ) -> usize {
        let Attached { picture, dashes } = &entry.attached;
        let of_dashes = dashes.as_ref().map_or(0, |dashes| {
            let (_, lines, per_row) = self.dash_rows(dashes, size);
            lines * dashes.len().div_ceil(per_row)
        });
        (text_lines + picture.as_ref().map_or(0, |_| PICTURE_LINES)).max(of_dashes)
    }

    /// How far a clue of one line is lowered to stand level with its dashes.
    pub(super) fn drop_to_dashes(&self, entry: &ColumnEntry, width: f64, size: f64) -> f64 {
        let is_short = || {
            entry.attached.picture.is_none()
                && entry
                    .text
                    .count_lines(self.measure(entry, width / size), 0.0)
                    == 1
        };
        let dashes = entry.attached.dashes.as_ref().filter(|_| is_short());
        dashes.map_or(0.0, |dashes| {
            let (pitch, lines, _) = self.dash_rows(dashes, size);
            let bottom = lines as f64 * self.style.leading * size;
            (bottom - dashes.room_for_number(pitch) - Pen::new(size).baseline(self.style.leading))
                .max(0.0)
        })
    }

    /// Writes what starts in the `wanted` lines, which fill `area`.
    pub(super) fn write_attached(
        &self,
        frame: &mut Frame,
        entry: &ColumnEntry,
        wanted: Range<usize>,
        area: Rect,
        size: f64,
    ) {
        let line = self.style.leading * size;
        let top_of = |first: usize| {
            wanted
                .contains(&first)
                .then(|| area.y + (first - wanted.start) as f64 * line)
        };
        let placed = |rect: Rect| {
            if self.right_to_left {
                rect.mirrored_in(area)
            } else {
                rect
            }
        };
        if let Some(image) = &entry.attached.picture {
            let (measure, (indent, outdent)) =
                (self.measure(entry, area.width / size), self.indents(entry));
            if let Some(top) = top_of(entry.text.count_lines(measure, outdent)) {
                let room = Size::new(
                    measure * size,
                    (PICTURE_LINES as f64 * line).min(area.bottom() - top) - 0.3 * size,
                );
                let rect = image
                    .size()
                    .fitted_in(room)
                    .at(area.x + indent * size, top + 0.15 * size);
                frame.push(Item::Image(placed(rect), image.clone()));
            }
        }
        if let Some(dashes) = &entry.attached.dashes {
            let (pitch, lines, per_row) = self.dash_rows(dashes, size);
            let room = |index: usize| {
                let x = area.right() - self.answer_width * size + (index % per_row) as f64 * pitch;
                Some((
                    index,
                    placed(Rect::new(
                        x,
                        top_of(index / per_row * lines)?,
                        pitch,
                        lines as f64 * line,
                    )),
                ))
            };
            dashes.write(frame, (0..dashes.len()).filter_map(room));
            // Dots lead the eye from a short clue to its dashes.
            let drop = self.drop_to_dashes(entry, area.width, size);
            let y = area.y + drop + Pen::new(size).baseline(self.style.leading);
            let dots = (0..)
                .map(|dot| area.right() - (self.answer_width + 0.5 + 0.6 * f64::from(dot)) * size);
            let end = area.x + (self.indents(entry).0 + entry.text.width() + 0.5) * size;
            let dots = dots.take_while(|&x| x > end && drop > 0.0 && wanted.start == 0);
            frame.fill(
                Ink::Line,
                dots.map(|x| Figure::Rect(placed(Rect::new(x, y - DOT, DOT, DOT))))
                    .collect(),
            );
        }
    }
}
