//! Writing pieces into a column.

use std::ops::Range;

use super::{ClueColumns, ColumnEntry, EntryKind, Piece, RULE_ROOM, TALL_LEADING};
use crate::document::{Frame, Item, Rect, Region, Role};
use crate::typeset::Pen;

/// How far a rule stands above the foot of its heading's own line, in ems. Capitals leave room for it.
const RULE_IN_LINE: f64 = 0.12;

impl ClueColumns {
    /// Writes pieces down a column.
    pub fn write(&self, frame: &mut Frame, pieces: &[Piece], column: Rect, size: f64) {
        let mut top = column.y;
        let mut is_first = true;
        let mut write_entry = |frame: &mut Frame, parts: &[Piece]| {
            if !std::mem::take(&mut is_first) {
                top += parts[0].block.gap;
            }
            let lines = parts[0].lines.start..parts[parts.len() - 1].lines.end;
            let height = parts.iter().map(|part| part.block.height).sum();
            let area = Rect {
                y: top,
                height,
                ..column
            };
            self.write_entry(
                frame,
                &self.entries[parts[0].entry],
                lines,
                area,
                Pen::new(size),
            );
            top += height;
        };
        let is_clue = |piece: &Piece| {
            matches!(
                self.entries[piece.entry].kind,
                EntryKind::Clue | EntryKind::RunIn
            )
        };
        for stretch in pieces.chunk_by(|a, b| is_clue(a) == is_clue(b)) {
            let mut write_all = |frame: &mut Frame| {
                let entries = stretch.chunk_by(|a, b| a.entry == b.entry);
                entries.for_each(|parts| write_entry(frame, parts));
            };
            match is_clue(&stretch[0]) {
                true => frame.tagged(Role::List, write_all),
                false => write_all(frame),
            }
        }
    }

    fn write_entry(
        &self,
        frame: &mut Frame,
        entry: &ColumnEntry,
        lines: Range<usize>,
        area: Rect,
        pen: Pen,
    ) {
        let text_area = area.below(area.y + self.drop_to_dashes(entry, area.width, pen.size));
        let write_text =
            |frame: &mut Frame| self.write_lines(frame, entry, lines.clone(), text_area, pen);
        frame
            .items
            .extend(entry.id.map(|id| Item::Region(Region::Clue(id, area))));
        match entry.kind {
            EntryKind::Paragraph => frame.tagged(Role::Paragraph, write_text),
            EntryKind::Heading => frame.tagged(Role::Heading, |frame| {
                write_text(frame);
                if self.style.refined {
                    // In double spacing it still belongs to the heading.
                    let slack = (self.style.leading - TALL_LEADING).max(0.0) / 2.0;
                    let room = if self.shares_baselines() {
                        RULE_IN_LINE
                    } else {
                        0.95 * RULE_ROOM + slack
                    };
                    let y = area.bottom() - room * pen.size;
                    frame.rule(area.x, y, area.width, 0.05 * pen.size);
                }
            }),
            EntryKind::Clue | EntryKind::RunIn => frame.tagged(Role::ListItem, |frame| {
                if let Some(label) = entry.label.as_ref().filter(|_| lines.start == 0) {
                    let room = self.label_room(entry);
                    let x = match self.right_to_left {
                        true => area.right() - room * pen.size,
                        false => area.x + (room - label.width()) * pen.size,
                    };
                    let y = text_area.y + pen.baseline(self.style.leading);
                    frame.tagged(Role::Label, |frame| pen.write(frame, label, x, y));
                }
                frame.tagged(Role::ListBody, |frame| {
                    write_text(frame);
                    self.write_answer(frame, entry, lines.clone(), area, pen);
                    self.write_attached(frame, entry, lines.clone(), area, pen.size);
                });
            }),
        }
    }

    fn write_answer(
        &self,
        frame: &mut Frame,
        entry: &ColumnEntry,
        wanted: Range<usize>,
        area: Rect,
        pen: Pen,
    ) {
        let Some(answer) = &entry.answer else { return };
        let (leading, lines) = (self.style.leading, answer.lines(self.answer_width, 0.0));
        for (row, line) in lines.iter().take(wanted.end).skip(wanted.start).enumerate() {
            let x = match self.right_to_left {
                true => area.x + (self.answer_width - line.width) * pen.size,
                false => area.right() - self.answer_width * pen.size,
            };
            let y = area.y + pen.baseline(leading) + row as f64 * leading * pen.size;
            pen.write_line(frame, answer, line, x, y);
        }
    }

    fn write_lines(
        &self,
        frame: &mut Frame,
        entry: &ColumnEntry,
        wanted: Range<usize>,
        area: Rect,
        pen: Pen,
    ) {
        let (indent, outdent) = self.indents(entry);
        let leading = self.style.leading;
        let lines = entry
            .text
            .lines(self.measure(entry, area.width / pen.size), outdent);
        let answers = self.answer_room(entry) * pen.size;
        let flush_right =
            entry.text.right_to_left || (self.right_to_left && entry.kind == EntryKind::Heading);
        let mut y = area.y + pen.baseline(leading);
        for (index, line) in lines.iter().enumerate().take(wanted.end).skip(wanted.start) {
            let indent = (indent - if index == 0 { outdent } else { 0.0 }) * pen.size;
            let left = area.x + if self.right_to_left { answers } else { indent };
            let spare = area.width - answers - indent - line.width * pen.size;
            pen.write_line(
                frame,
                &entry.text,
                line,
                left + if flush_right { spare } else { 0.0 },
                y,
            );
            y += leading * pen.size;
        }
    }
}
