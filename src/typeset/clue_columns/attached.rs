//! What a clue may have besides its text: a picture under it, or an answer's dashes beside it
//! or under it. Both take whole lines, so that columns flow as they do for text.

use std::ops::Range;
use std::rc::Rc;
use std::sync::Arc;

use super::{ClueColumns, ColumnEntry};
use crate::document::{Figure, Frame, Image, Ink, Item, Rect, Role, Size};
use crate::puzzle::{Clue, ClueGroup, ClueId};
use crate::typeset::{AnswerDashes, Pen};

/// The height of a picture, in lines.
const PICTURE_LINES: usize = 4;
/// The gap before the dashes holds no wider a label, in ems.
const WIDEST_REPEATED_LABEL: f64 = 1.1;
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

    /// Sets dashes under each of the puzzle's clues.
    pub fn add_dashes(&mut self, dashes: impl Fn(ClueId) -> AnswerDashes) {
        for entry in &mut self.entries {
            entry.attached.dashes = entry.id.map(&dashes).map(Rc::new);
        }
    }

    /// The same list with its dashes beside the clues, at most `per_row` to a row.
    pub fn with_dashes_beside(&self, per_row: usize) -> Self {
        let all = self.entries.iter().flat_map(|entry| &entry.attached.dashes);
        let longest = all.map(|dashes| dashes.len()).max().unwrap_or(0);
        Self {
            answer_width: longest.min(per_row) as f64 * AnswerDashes::PITCH,
            ..self.clone()
        }
    }

    fn has_dashes_beside(&self) -> bool {
        self.answer_width > 0.0
    }

    /// The width that an entry's dashes have in a column of `width`, both in ems.
    fn dash_room(&self, entry: &ColumnEntry, width: f64) -> f64 {
        match self.has_dashes_beside() {
            true => self.answer_width,
            false => self.measure(entry, width),
        }
    }

    /// The width of a dash, the lines that a row of them takes, and how many it holds in `room` ems.
    fn dash_rows(&self, dashes: &AnswerDashes, room: f64, size: f64) -> (f64, usize, usize) {
        let (pitch, lines) = dashes.room(size, self.style.leading);
        let (count, most) = (dashes.len().max(1), (room * size / pitch + 1e-6) as usize);
        // Rows of even length leave no dash alone, where it would be missed.
        (pitch, lines, count.div_ceil(count.div_ceil(most.max(1))))
    }

    /// The lines of an entry's text and picture, in a column of `width` ems.
    fn clue_lines(&self, entry: &ColumnEntry, width: f64) -> usize {
        let of_text = entry
            .text
            .count_lines(self.measure(entry, width), self.indents(entry).1);
        of_text + entry.attached.picture.as_ref().map_or(0, |_| PICTURE_LINES)
    }

    /// The same with its dashes.
    pub(super) fn lines_with_attached(&self, entry: &ColumnEntry, width: f64, size: f64) -> usize {
        let of_dashes = entry.attached.dashes.as_ref().map_or(0, |dashes| {
            let (_, lines, per_row) = self.dash_rows(dashes, self.dash_room(entry, width), size);
            lines * dashes.len().div_ceil(per_row)
        });
        match self.has_dashes_beside() {
            true => self.clue_lines(entry, width).max(of_dashes),
            false => self.clue_lines(entry, width) + of_dashes,
        }
    }

    /// How far a clue of one line is lowered to stand level with its dashes.
    pub(super) fn drop_to_dashes(&self, entry: &ColumnEntry, width: f64, size: f64) -> f64 {
        let is_short = || self.has_dashes_beside() && self.clue_lines(entry, width / size) == 1;
        let dashes = entry.attached.dashes.as_ref().filter(|_| is_short());
        dashes.map_or(0.0, |dashes| {
            let (pitch, lines, _) = self.dash_rows(dashes, self.answer_width, size);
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
            let width = self.dash_room(entry, area.width / size);
            let (pitch, lines, per_row) = self.dash_rows(dashes, width, size);
            let first = match self.has_dashes_beside() {
                true => 0,
                false => self.clue_lines(entry, area.width / size),
            };
            let room = |index: usize| {
                let x = area.right() - width * size + (index % per_row) as f64 * pitch;
                Some((
                    index,
                    placed(Rect::new(
                        x,
                        top_of(first + index / per_row * lines)?,
                        pitch,
                        lines as f64 * line,
                    )),
                ))
            };
            dashes.write(frame, (0..dashes.len()).filter_map(room));
            // The label stands again by the dashes, where the eye has to find its row.
            let mut lead = 0.5;
            if let Some(label) = entry.label.as_ref().filter(|label| {
                self.has_dashes_beside()
                    && wanted.start == 0
                    && label.width() <= WIDEST_REPEATED_LABEL
            }) {
                lead += label.width();
                let spot = placed(Rect::new(
                    area.right() - (self.answer_width + lead - 0.25) * size,
                    0.0,
                    label.width() * size,
                    0.0,
                ));
                let y = area.y + lines as f64 * line - dashes.room_for_number(pitch);
                frame.tagged(Role::Artifact, |frame| {
                    Pen::new(size).write(frame, label, spot.x, y)
                });
            }
            // Dots lead the eye from a short clue to its dashes.
            let drop = self.drop_to_dashes(entry, area.width, size);
            let y = area.y + drop + Pen::new(size).baseline(self.style.leading);
            let dots = (0..).map(|dot| {
                area.right() - (self.answer_width + lead + 0.2 + 0.6 * f64::from(dot)) * size
            });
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
