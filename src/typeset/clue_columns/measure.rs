//! How much room entries take in a column.

use std::ops::Range;

use super::{ClueColumns, ColumnEntry, EntryKind, Piece, RULE_ROOM};
use crate::document::Rect;
use crate::typeset::flow::Block;

/// Between a label and its text, and between columns: the usual, and in a tight list.
const LABEL_GAPS: [f64; 2] = [0.45, 0.33];
const COLUMN_GAPS: [f64; 2] = [1.0, 0.7];
/// The indent of the later lines of a clue in a list with no labels.
const HANG: f64 = 1.0;
/// Between a clue and the column of answers.
const ANSWER_GAP: f64 = 1.5;

impl ClueColumns {
    /// The space between its columns, in ems.
    pub fn column_gap(&self) -> f64 {
        COLUMN_GAPS[usize::from(self.is_tight)]
    }

    /// Whether everything in it takes whole lines, so that columns can share their baselines.
    pub fn shares_baselines(&self) -> bool {
        self.style.refined && self.style.clue_gap == 0.0 && self.style.heading_gap == 1.0
    }

    /// Lowers the top of each column to the next line of the highest, if they are to share their baselines.
    pub fn align(&self, columns: &mut [Rect], size: f64) {
        let (line, top) = (
            self.style.leading * size,
            columns
                .iter()
                .map(|column| column.y)
                .fold(f64::INFINITY, f64::min),
        );
        for column in columns.iter_mut().filter(|_| self.shares_baselines()) {
            *column = column.below(top + ((column.y - top) / line - 1e-6).ceil() * line);
        }
    }

    /// The room, in ems, that labels and answers take from a column.
    pub fn gutter(&self) -> f64 {
        let answers = self.entries.iter().map(|entry| self.answer_room(entry));
        self.gutter_for(self.label_width) + answers.fold(0.0, f64::max)
    }

    fn gutter_for(&self, label_width: f64) -> f64 {
        match label_width > 0.0 {
            true => label_width + LABEL_GAPS[usize::from(self.is_tight)],
            false => 0.0,
        }
    }

    pub(super) fn label_room(&self, entry: &ColumnEntry) -> f64 {
        let own = entry.label.as_ref().filter(|_| self.is_tight);
        own.map_or(0.0, |label| label.width()).max(self.label_width)
    }

    /// The room, in ems, that the column of answers takes from an entry.
    pub(super) fn answer_room(&self, entry: &ColumnEntry) -> f64 {
        match entry.kind {
            EntryKind::Clue | EntryKind::RunIn if self.answer_width > 0.0 => {
                self.answer_width + ANSWER_GAP
            }
            _ => 0.0,
        }
    }

    /// What a column of `width` ems leaves for an entry's text.
    pub(super) fn measure(&self, entry: &ColumnEntry, width: f64) -> f64 {
        width - self.indents(entry).0 - self.answer_room(entry)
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
    pub(super) fn indents(&self, entry: &ColumnEntry) -> (f64, f64) {
        match entry.kind {
            // With no label to show where a clue starts, its later lines hang.
            EntryKind::Clue | EntryKind::RunIn if self.label_width == 0.0 => (HANG, HANG),
            EntryKind::Clue if entry.label.is_none() && self.style.refined => {
                (self.gutter_for(self.label_width) + HANG, HANG)
            }
            EntryKind::Clue => (self.gutter_for(self.label_room(entry)), 0.0),
            EntryKind::RunIn => [self.gutter_for(self.label_width); 2].into(),
            EntryKind::Heading | EntryKind::Paragraph => (0.0, 0.0),
        }
    }

    /// A whole entry as one piece, in a column `width` points wide.
    pub fn piece(&self, index: usize, width: f64, size: f64) -> Piece {
        let entry = &self.entries[index];
        let of_answer = entry
            .answer
            .as_ref()
            .map(|answer| answer.count_lines(self.answer_width, 0.0));
        let lines = self
            .lines_with_attached(entry, width / size, size)
            .max(of_answer.unwrap_or(0))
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
        let ruled = is_heading && self.style.refined && lines.end == of && !self.shares_baselines();
        let rule = if ruled { RULE_ROOM } else { 0.0 };
        // A heading is not left at the foot of a column over a single line.
        let is_lone_line = follows_heading
            && of == 1
            && self.style.refined
            && entry + 1 < self.len()
            && !self.is_heading(entry + 1);
        let block = Block {
            height: (lines.len() as f64 * self.style.leading + rule) * size,
            gap: gap * size,
            keeps_next: is_heading && lines.end == of || is_lone_line,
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
            // Three things kept together might fit no column.
            if entry > 1 && self.is_heading(entry - 2) && whole.block.height + 2.0 * size > tallest
            {
                pieces.last_mut().into_iter().for_each(|last: &mut Piece| {
                    last.block.keeps_next = self.is_heading(last.entry)
                });
            }
            match whole.block.height > tallest {
                true => pieces.extend((0..count).map(|n| self.part(entry, n..n + 1, count, size))),
                false => pieces.push(whole),
            }
        }
        pieces
    }
}
