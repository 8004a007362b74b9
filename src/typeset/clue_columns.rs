//! Headings and clues as measured entries, cut into pieces for columns and written into them.

use std::ops::Range;
use std::rc::Rc;

use super::flow::Block;
use super::{Pen, Shaped, Shaper, Typesetter, curled};
use crate::document::{Frame, Item, Rect, Region, Role};
use crate::error::Result;
use crate::puzzle::{Clue, ClueGroup, ClueId, Phrases, Style, StyledText};

/// A longer label, such as a linked clue's, runs into the text instead of widening the gutter.
const WIDEST_HANGING_LABEL: f64 = 2.3;
/// Between a label and its text.
const LABEL_GAP: f64 = 0.45;
/// The indent of the later lines of a clue in a list with no labels.
const HANG: f64 = 1.0;
/// The rule under a heading, and the room above and below it.
const RULE_ROOM: f64 = 0.35;
/// The least leading for scripts that are taller than Latin.
const TALL_LEADING: f64 = 1.3;

/// How a list looks. Lengths are in ems.
#[derive(Debug, Clone, Copy)]
pub(crate) struct ListStyle {
    pub leading: f64,
    pub clue_gap: f64,
    /// In lines, not ems.
    pub heading_gap: f64,
    /// Real quotes, no blank alone on a line, and ruled headings. Otherwise the text is as typed.
    pub refined: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum EntryKind {
    Heading,
    Clue,
    /// A clue whose label is part of its text, and whose first line starts in the gutter.
    RunIn,
    Paragraph,
}

struct ColumnEntry {
    kind: EntryKind,
    label: Option<Rc<Shaped>>,
    text: Shaped,
    /// The clue that it is, if it is one of the puzzle's own.
    id: Option<ClueId>,
}

/// Some lines of one entry.
#[derive(Debug, Clone)]
pub(crate) struct Piece {
    pub entry: usize,
    lines: Range<usize>,
    pub block: Block,
}

pub(crate) struct ClueColumns {
    style: ListStyle,
    entries: Vec<ColumnEntry>,
    /// The width of the widest hanging label.
    label_width: f64,
    right_to_left: bool,
    phrases: Phrases,
    text: Shaper,
    bold: Shaper,
    headings: Shaper,
}

impl ClueColumns {
    pub fn new(
        setter: &Typesetter,
        family: &str,
        heading_family: &str,
        style: ListStyle,
    ) -> Result<Self> {
        Ok(Self {
            style,
            entries: Vec::new(),
            label_width: 0.0,
            right_to_left: setter.right_to_left,
            phrases: setter.phrases,
            text: setter.shaper(family, false)?,
            bold: setter.shaper(family, true)?,
            headings: setter.shaper(heading_family, true)?,
        })
    }

    pub fn add_paragraph(&mut self, text: &StyledText) {
        self.add(EntryKind::Paragraph, None, text);
    }

    pub fn add_heading(&mut self, heading: &str) {
        self.add(EntryKind::Heading, None, &heading.into());
    }

    /// Adds one of the puzzle's lists, which is at `index` among them, so that its clues can be
    /// found on the page.
    pub fn add_own_group(&mut self, index: usize, group: &ClueGroup) {
        self.add_group(group);
        let first = self.entries.len() - group.clues.len();
        for (place, entry) in self.entries[first..].iter_mut().enumerate() {
            entry.id = Some(ClueId::new(index, place));
        }
    }

    /// Adds a heading in capitals, and its clues.
    pub fn add_group(&mut self, group: &ClueGroup) {
        if !group.heading.is_empty() {
            self.add_heading(&self.phrases.heading(group).to_uppercase());
        }
        let first = self.entries.len();
        group.clues.iter().for_each(|clue| self.add_clue(clue));
        let tall = self.entries[first..]
            .iter()
            .filter(|entry| entry.text.is_tall());
        if 4 * tall.count() > group.clues.len() {
            self.style.leading = self.style.leading.max(TALL_LEADING);
        }
    }

    fn add_clue(&mut self, clue: &Clue) {
        let label = clue.label().map(|label| (label, self.bold.label(label)));
        match label {
            Some((label, shaped)) if shaped.width() > WIDEST_HANGING_LABEL => {
                let mut text = StyledText::default();
                text.push(
                    label,
                    Style {
                        bold: true,
                        ..Style::default()
                    },
                );
                text.push("  ", Style::default());
                text.append(&clue.printed_text());
                self.add(EntryKind::RunIn, None, &text);
            }
            _ => {
                let label = label.map(|(_, shaped)| shaped);
                self.label_width = self
                    .label_width
                    .max(label.as_ref().map_or(0.0, |l| l.width()));
                self.add(EntryKind::Clue, label, &clue.printed_text());
            }
        }
    }

    fn add(&mut self, kind: EntryKind, label: Option<Rc<Shaped>>, text: &StyledText) {
        let shaper = if kind == EntryKind::Heading {
            &self.headings
        } else {
            &self.text
        };
        let text = match self.style.refined {
            true => {
                let mut shaped = shaper.paragraph(&curled(text));
                shaped.tie_loose_ends();
                shaped
            }
            false => shaper.paragraph(text),
        };
        self.entries.push(ColumnEntry {
            kind,
            label,
            text,
            id: None,
        });
    }

    pub fn len(&self) -> usize {
        self.entries.len()
    }

    pub fn is_heading(&self, entry: usize) -> bool {
        self.entries[entry].kind == EntryKind::Heading
    }

    /// The heading that a clue stands under.
    pub fn heading_over(&self, entry: usize) -> Option<&str> {
        let heading = self.entries[..entry]
            .iter()
            .rfind(|e| e.kind == EntryKind::Heading)?;
        Some(heading.text.as_str())
    }

    /// The room, in ems, that labels take from a column.
    pub fn gutter(&self) -> f64 {
        if self.label_width > 0.0 {
            self.label_width + LABEL_GAP
        } else {
            0.0
        }
    }

    /// The narrowest column, in ems, that breaks no word inside. Words that would need one wider
    /// than `limit` are left out.
    pub fn narrowest_column(&self, limit: f64) -> f64 {
        let needs = |entry: &ColumnEntry| {
            let (indent, _) = self.indents(entry);
            indent + entry.text.widest_word_within(limit - indent)
        };
        self.entries.iter().map(needs).fold(0.0, f64::max)
    }

    /// How far an entry's lines are indented, and how much of that the first gets back.
    fn indents(&self, entry: &ColumnEntry) -> (f64, f64) {
        match entry.kind {
            // With no label to show where a clue starts, its later lines hang.
            EntryKind::Clue | EntryKind::RunIn if self.label_width == 0.0 => (HANG, HANG),
            EntryKind::Clue if entry.label.is_none() && self.style.refined => {
                (self.gutter() + HANG, HANG)
            }
            EntryKind::Clue => (self.gutter(), 0.0),
            EntryKind::RunIn => (self.gutter(), self.gutter()),
            EntryKind::Heading | EntryKind::Paragraph => (0.0, 0.0),
        }
    }

    /// A whole entry as one piece, in a column `width` points wide.
    pub fn piece(&self, index: usize, width: f64, size: f64) -> Piece {
        let entry = &self.entries[index];
        let (indent, outdent) = self.indents(entry);
        let lines = entry
            .text
            .count_lines(width / size - indent, outdent)
            .max(1);
        self.part(index, 0..lines, lines, size)
    }

    fn part(&self, entry: usize, lines: Range<usize>, of: usize, size: f64) -> Piece {
        let is_heading = self.is_heading(entry);
        let follows_heading = entry > 0 && self.is_heading(entry - 1);
        let gap = match (lines.start, is_heading) {
            (0, true) => self.style.heading_gap * self.style.leading,
            (0, false) if !follows_heading => self.style.clue_gap,
            _ => 0.0,
        };
        let ruled = is_heading && self.style.refined && lines.end == of;
        let rule = if ruled { RULE_ROOM } else { 0.0 };
        let block = Block {
            height: (lines.len() as f64 * self.style.leading + rule) * size,
            gap: gap * size,
            keeps_next: is_heading && lines.end == of,
        };
        Piece {
            entry,
            lines,
            block,
        }
    }

    /// Every entry in order. One taller than `tallest` is divided into its lines.
    pub fn pieces(&self, width: f64, size: f64, tallest: f64) -> Vec<Piece> {
        let mut pieces = Vec::with_capacity(self.len());
        for entry in 0..self.len() {
            let whole = self.piece(entry, width, size);
            let count = whole.lines.end;
            match whole.block.height > tallest {
                true => pieces.extend((0..count).map(|n| self.part(entry, n..n + 1, count, size))),
                false => pieces.push(whole),
            }
        }
        pieces
    }

    /// Writes pieces down a column, with `extra_gap` points more wherever there is a gap.
    pub fn write(
        &self,
        frame: &mut Frame,
        pieces: &[Piece],
        column: Rect,
        size: f64,
        extra_gap: f64,
    ) {
        let mut top = column.y;
        let mut is_first = true;
        let mut write_entry = |frame: &mut Frame, parts: &[Piece]| {
            let gap = parts[0].block.gap;
            if !std::mem::take(&mut is_first) && gap > 0.0 {
                top += gap + extra_gap;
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
        let write_text =
            |frame: &mut Frame| self.write_lines(frame, entry, lines.clone(), area, pen);
        frame
            .items
            .extend(entry.id.map(|id| Item::Region(Region::Clue(id, area))));
        match entry.kind {
            EntryKind::Paragraph => frame.tagged(Role::Paragraph, write_text),
            EntryKind::Heading => frame.tagged(Role::Heading, |frame| {
                write_text(frame);
                if self.style.refined {
                    let y = area.bottom() - 0.95 * RULE_ROOM * pen.size;
                    frame.rule(area.x, y, area.width, 0.05 * pen.size);
                }
            }),
            EntryKind::Clue | EntryKind::RunIn => frame.tagged(Role::ListItem, |frame| {
                if let Some(label) = entry.label.as_ref().filter(|_| lines.start == 0) {
                    let x = match self.right_to_left {
                        true => area.right() - self.label_width * pen.size,
                        false => area.x + (self.label_width - label.width()) * pen.size,
                    };
                    let y = area.y + pen.baseline(self.style.leading);
                    frame.tagged(Role::Label, |frame| pen.write(frame, label, x, y));
                }
                frame.tagged(Role::ListBody, write_text);
            }),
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
        let lines = entry.text.lines(area.width / pen.size - indent, outdent);
        let flush_right =
            entry.text.right_to_left || (self.right_to_left && entry.kind == EntryKind::Heading);
        let mut y = area.y + pen.baseline(leading);
        for (index, line) in lines.iter().enumerate().take(wanted.end).skip(wanted.start) {
            let indent = (indent - if index == 0 { outdent } else { 0.0 }) * pen.size;
            let left = area.x + if self.right_to_left { 0.0 } else { indent };
            let spare = area.width - indent - line.width * pen.size;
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
