//! Paragraphs that run over as many pages as they need.

use super::fonts::write_centered_in;
use super::markdown::{self, Paragraph};
use crate::document::{Frame, Role, Size};
use crate::typeset::flow::{self, Block};
use crate::typeset::{Pen, Shaped, Shaper};

/// The longest line that is easy to follow, in ems.
const MEASURE: f64 = 35.0;
const LEADING: f64 = 1.35;
const PARAGRAPH_GAP: f64 = 0.65;

/// The size of a first and a second heading against the text. Any other is as large as the text.
const HEADING_SCALES: [f64; 2] = [1.35, 1.15];
const HEADING_GAP: f64 = 1.2;
const ITEM_GAP: f64 = 0.2;
const INDENT: f64 = 1.6;

/// Plain text or Markdown.
pub(super) struct Prose<'a> {
    pub text: &'a str,
    pub shaper: &'a Shaper,
    pub headings: &'a Shaper,
    pub pen: Pen,
    /// Whether every line end is kept, as in an address. It is then not Markdown.
    pub keeps_lines: bool,
}

impl Prose<'_> {
    /// From the top of `body`. A sentence or two is centred; more is set as paragraphs.
    pub fn pages_or_lines(&self, body: Size) -> (Vec<Frame>, f64) {
        let Some(text) = self.as_few_lines(body.width) else {
            return self.pages(Frame::default(), 0.0, body);
        };
        let mut frame = Frame::default();
        let height = write_centered_in(
            &mut frame,
            Role::Paragraph,
            &text,
            self.pen,
            body.at(0.0, 0.0),
        );
        (vec![frame], height)
    }

    /// The text, if it is short enough to centre.
    pub fn as_few_lines(&self, width: f64) -> Option<Shaped> {
        let [only] = &markdown::paragraphs(self.text)[..] else {
            return None;
        };
        let text = self.shaper.prose(
            &Some(only)
                .filter(|only| only.level.is_none() && only.depth == 0)?
                .text,
        );
        (!self.text.trim().contains('\n') && text.width() * self.pen.size <= 2.5 * width)
            .then_some(text)
    }

    /// Starts `top` points down `first`. Returns every page, and where the last one ends.
    pub fn pages(&self, first: Frame, mut top: f64, body: Size) -> (Vec<Frame>, f64) {
        let pen = self.pen;
        let width = body.width.min(MEASURE * pen.size);
        let left = (body.width - width) / 2.0;
        let paragraphs = if self.keeps_lines {
            markdown::with_lines_kept(self.text)
        } else {
            markdown::paragraphs(self.text)
        };
        let shape = |own: &Paragraph| {
            if own.level.is_some() {
                self.headings
            } else {
                self.shaper
            }
            .prose(&own.text)
        };
        let shaped = Vec::from_iter(paragraphs.iter().map(shape));
        // A paragraph's pen, and its indent.
        let setting = |own: &Paragraph| {
            let scale = own
                .level
                .and_then(|level| HEADING_SCALES.get(level - 1))
                .unwrap_or(&1.0);
            (
                Pen {
                    size: scale * pen.size,
                    ..pen
                },
                (INDENT * own.depth as f64 * pen.size).min(width / 2.0),
            )
        };
        let mut lines = Vec::new();
        for (paragraph, (own, text)) in paragraphs.iter().zip(&shaped).enumerate() {
            let (pen, indent) = setting(own);
            let broken = text.lines((width - indent) / pen.size, 0.0);
            let count = broken.len();
            let gap = match own {
                Paragraph { level: Some(_), .. } => HEADING_GAP,
                Paragraph {
                    marker: Some(_), ..
                } => ITEM_GAP,
                _ => PARAGRAPH_GAP,
            };
            lines.extend(broken.into_iter().enumerate().map(|(index, line)| {
                let block = Block {
                    height: LEADING * pen.size,
                    gap: if index == 0 { gap } else { 0.0 } * pen.size,
                    // A heading, or a paragraph's first or last line, never stands alone on a page.
                    keeps_next: own.level.is_some()
                        || index + 1 < count && (index == 0 || index + 2 == count),
                };
                (
                    paragraph,
                    line,
                    block,
                    own.marker.as_deref().filter(|_| index == 0),
                )
            }));
        }

        let (mut frames, mut frame, mut done) = (Vec::new(), first, 0);
        loop {
            let end = flow::fill_column(done, body.height - top, |at| Some(lines.get(at)?.2));
            let end = end.max(done + usize::from(top == 0.0)).min(lines.len());
            for (index, part) in lines[done..end].chunk_by(|a, b| a.0 == b.0).enumerate() {
                top += if index > 0 { part[0].2.gap } else { 0.0 };
                let (own, text) = (&paragraphs[part[0].0], &shaped[part[0].0]);
                let (pen, indent) = setting(own);
                // Where something of this width starts, if it is so far from the side that the text starts at.
                let x = |from_start: f64, own_width: f64| {
                    left + if text.right_to_left {
                        width - from_start - own_width
                    } else {
                        from_start
                    }
                };
                frame.tagged(
                    if own.level.is_some() {
                        Role::Heading
                    } else {
                        Role::Paragraph
                    },
                    |frame| {
                        for (_, line, block, marker) in part {
                            let y = top + pen.baseline(LEADING);
                            if let Some(marker) = marker.map(|marker| self.shaper.label(marker)) {
                                let wide = marker.width() * pen.size;
                                pen.write(
                                    frame,
                                    &marker,
                                    x((indent - wide - 0.45 * pen.size).max(0.0), wide),
                                    y,
                                );
                            }
                            pen.write_line(frame, text, line, x(indent, line.width * pen.size), y);
                            top += block.height;
                        }
                    },
                );
            }
            frames.push(std::mem::take(&mut frame));
            if end == lines.len() {
                return (frames, top);
            }
            (done, top) = (end, 0.0);
        }
    }
}
