//! Paragraphs that run over as many pages as they need.

use super::fonts::{shape, write_centered_in};
use crate::document::{Frame, Role, Size};
use crate::files;
use crate::typeset::flow::{self, Block};
use crate::typeset::{Pen, Shaped, Shaper};

/// The longest line that is easy to follow, in ems.
const MEASURE: f64 = 35.0;
const LEADING: f64 = 1.35;
const PARAGRAPH_GAP: f64 = 0.65;

/// Text in which an empty line starts a paragraph.
pub(super) struct Prose<'a> {
    pub text: &'a str,
    pub shaper: &'a Shaper,
    pub pen: Pen,
    /// Whether every line end is kept, as in an address. Otherwise only a list's are.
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
        let text = shape(self.shaper, self.text.trim());
        (!self.text.trim().contains('\n') && text.width() * self.pen.size <= 2.5 * width)
            .then_some(text)
    }

    /// Starts `top` points down `first`. Returns every page, and where the last one ends.
    pub fn pages(&self, first: Frame, mut top: f64, body: Size) -> (Vec<Frame>, f64) {
        let pen = self.pen;
        let width = body.width.min(MEASURE * pen.size);
        let left = (body.width - width) / 2.0;
        let paragraphs = paragraphs(self.text, self.keeps_lines);
        let shaped: Vec<_> = paragraphs.iter().map(|p| shape(self.shaper, p)).collect();
        let mut lines = Vec::new();
        for (paragraph, text) in shaped.iter().enumerate() {
            let broken = text.lines(width / pen.size, 0.0);
            let count = broken.len();
            lines.extend(broken.into_iter().enumerate().map(|(index, line)| {
                let block = Block {
                    height: LEADING * pen.size,
                    gap: if index == 0 { PARAGRAPH_GAP } else { 0.0 } * pen.size,
                    // A paragraph's first or last line never stands alone on a page.
                    keeps_next: index + 1 < count && (index == 0 || index + 2 == count),
                };
                (paragraph, line, block)
            }));
        }

        let (mut frames, mut frame, mut done) = (Vec::new(), first, 0);
        loop {
            let end = flow::fill_column(done, body.height - top, |at| Some(lines.get(at)?.2));
            let end = end.max(done + usize::from(top == 0.0)).min(lines.len());
            for (index, part) in lines[done..end].chunk_by(|a, b| a.0 == b.0).enumerate() {
                top += if index > 0 { part[0].2.gap } else { 0.0 };
                frame.tagged(Role::Paragraph, |frame| {
                    for (paragraph, line, block) in part {
                        let text = &shaped[*paragraph];
                        let spare = width - line.width * pen.size;
                        let x = left + if text.right_to_left { spare } else { 0.0 };
                        pen.write_line(frame, text, line, x, top + pen.baseline(LEADING));
                        top += block.height;
                    }
                });
            }
            frames.push(std::mem::take(&mut frame));
            if end == lines.len() {
                return (frames, top);
            }
            (done, top) = (end, 0.0);
        }
    }
}

fn paragraphs(text: &str, keeps_lines: bool) -> Vec<String> {
    let lines: Vec<&str> = files::lines(text).map(|(_, line)| line.trim()).collect();
    let join = |lines: &[&str]| {
        let mut paragraph = String::new();
        for line in lines {
            if !paragraph.is_empty() {
                let breaks = keeps_lines || is_list_item(line);
                paragraph.push(if breaks { '\n' } else { ' ' });
            }
            paragraph.push_str(line);
        }
        paragraph
    };
    let paragraphs = lines.split(|line| line.is_empty());
    paragraphs.filter(|p| !p.is_empty()).map(join).collect()
}

fn is_list_item(line: &str) -> bool {
    let mark = line.split_once(' ').map_or("", |(mark, _)| mark);
    let number = mark.strip_suffix(['.', ')']);
    matches!(mark, "-" | "*" | "•") || number.is_some_and(|n| matches!(n.parse(), Ok(1..100u8)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn typed_lines_join_unless_they_start_a_paragraph_or_an_item() {
        let text = "\nFirst made in\r\n1913. Then\n \n\nRules:\n- one\n  more\n2. two\n";
        assert_eq!(
            paragraphs(text, false),
            ["First made in 1913. Then", "Rules:\n- one more\n2. two"]
        );
        assert_eq!(paragraphs("a\nb", true), ["a\nb"]);
    }
}
