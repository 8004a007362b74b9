//! Headings and clues as measured entries, cut into pieces for columns and written into them.

mod attached;
mod measure;
mod write;

use std::cell::RefCell;
use std::ops::Range;
use std::rc::Rc;
use std::sync::Arc;

use super::flow::Block;
use super::{Shaped, Shaper, Typesetter};
use crate::document::Image;
use crate::error::Result;
use crate::puzzle::{Clue, ClueGroup, ClueId, Phrases, Picture, Style, StyledText};
use attached::Attached;

/// A longer label, such as a linked clue's, runs into the text instead of widening the gutter.
const WIDEST_HANGING_LABEL: f64 = 2.3;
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

#[derive(Clone)]
struct ColumnEntry {
    kind: EntryKind,
    label: Option<Rc<Shaped>>,
    text: Shaped,
    /// In a column of its own, at the end of the line.
    answer: Option<Shaped>,
    attached: Attached,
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

#[derive(Clone)]
pub(crate) struct ClueColumns {
    style: ListStyle,
    entries: Vec<ColumnEntry>,
    /// The room for a hanging label. In a tight list a long one takes more for itself.
    label_width: f64,
    widest_label: f64,
    answer_width: f64,
    images: Rc<rustc_hash::FxHashMap<Picture, Arc<Image>>>,
    /// The continued headings that have been shaped. A search for a layout asks for each many times.
    continued: Rc<RefCell<rustc_hash::FxHashMap<String, ColumnEntry>>>,
    is_tight: bool,
    hyphenation: Option<hypher::Lang>,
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
            widest_label: WIDEST_HANGING_LABEL,
            answer_width: 0.0,
            images: Rc::new(setter.distinct_images.clone()),
            continued: Rc::default(),
            is_tight: false,
            hyphenation: setter.hyphenation,
            right_to_left: setter.right_to_left,
            phrases: setter.phrases,
            text: setter.shaper(family, false)?,
            bold: setter.shaper(family, true)?,
            headings: setter.shaper(heading_family, true)?,
        })
    }

    /// The same list with less leading, gaps and room for labels.
    pub fn tightened(&self, (leading, clue_gap): (f64, f64)) -> Self {
        let labels = self.entries.iter().filter_map(|entry| entry.label.as_ref());
        let short = labels.filter(|label| label.as_str().chars().count() <= 2);
        let is_tall = self.style.leading >= TALL_LEADING;
        let leading = if is_tall { self.style.leading } else { leading };
        Self {
            style: ListStyle {
                leading,
                clue_gap,
                ..self.style
            },
            label_width: short
                .map(|label| label.width())
                .reduce(f64::max)
                .unwrap_or(self.label_width),
            is_tight: true,
            ..self.clone()
        }
    }

    /// The same list, with a clue's words divided wherever that saves it a line.
    pub fn hyphenated(&self) -> Self {
        let mut list = self.clone();
        if let Some(language) = self.hyphenation {
            let clues = list
                .entries
                .iter_mut()
                .filter(|entry| entry.kind == EntryKind::Clue);
            clues.for_each(|entry| self.text.hyphenate(&mut entry.text, language));
        }
        list
    }

    /// A list that holds only the heading over an entry, marked as continued in one line of `width` ems.
    pub fn continued_heading(&self, entry: usize, width: f64) -> Option<Self> {
        let heading = self.entries[..entry]
            .iter()
            .rfind(|e| e.kind == EntryKind::Heading);
        let heading = heading.filter(|_| !self.is_heading(entry))?.text.as_str();
        let [text, bold, headings] = [&self.text, &self.bold, &self.headings].map(Shaper::clone);
        let mut list = Self {
            entries: Vec::new(),
            text,
            bold,
            headings,
            images: Rc::default(),
            continued: self.continued.clone(),
            ..*self
        };
        let mut shaped = |text: String| {
            let known = self.continued.borrow().get(&text).cloned();
            known.or_else(|| {
                list.add_heading(&text);
                let entry = list.entries.pop()?;
                self.continued.borrow_mut().insert(text, entry.clone());
                Some(entry)
            })
        };
        let entry = shaped(format!("{heading} ({})", self.phrases.continued))
            .filter(|entry| entry.text.width() <= width)
            .or_else(|| shaped(format!("{heading}…")));
        list.entries.extend(entry);
        Some(list)
    }

    pub fn add_paragraph(&mut self, text: &StyledText) {
        self.add(EntryKind::Paragraph, None, text);
    }

    fn add_heading(&mut self, heading: &str) {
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

    /// Sets the answer of each of the puzzle's clues in a column at most `widest` ems wide.
    pub fn add_answers(&mut self, widest: f64, answer: impl Fn(ClueId) -> Option<String>) {
        for entry in &mut self.entries {
            let text = entry.id.and_then(&answer);
            entry.answer = text.map(|text| self.text.paragraph(&text.as_str().into()));
            // The excess keeps the widest answer whole after rounding.
            let width = entry
                .answer
                .as_ref()
                .map_or(0.0, |answer| answer.width() + 0.01);
            self.answer_width = self.answer_width.max(width.min(widest));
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
            Some((label, shaped)) if shaped.width() > self.widest_label => {
                let mut text = StyledText::default();
                text.push(
                    label,
                    Style {
                        bold: true,
                        ..Style::default()
                    },
                );
                text.push("  ", Style::default());
                text.append(&clue.text_on_paper());
                self.add(EntryKind::RunIn, None, &text);
            }
            _ => {
                let label = label.map(|(_, shaped)| shaped);
                self.label_width = self
                    .label_width
                    .max(label.as_ref().map_or(0.0, |l| l.width()));
                self.add(EntryKind::Clue, label, &clue.text_on_paper());
            }
        }
        if let (Some(picture), Some(entry)) = (&clue.picture, self.entries.last_mut()) {
            entry.attached.picture = self.images.get(picture).cloned();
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
                let mut shaped = shaper.prose(text);
                shaped.tie_loose_ends();
                shaped
            }
            false => shaper.paragraph(text),
        };
        self.entries.push(ColumnEntry {
            kind,
            label,
            text,
            answer: None,
            attached: Attached::default(),
            id: None,
        });
    }

    pub fn len(&self) -> usize {
        self.entries.len()
    }

    pub fn is_heading(&self, entry: usize) -> bool {
        self.entries[entry].kind == EntryKind::Heading
    }
}
