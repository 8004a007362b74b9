//! Running heads, page numbers and the reference to a solution.

use super::fonts::BookFonts;
use super::margins::{Margins, is_right_hand};
use crate::document::{Frame, Rect, Role};
use crate::typeset::{Pen, Shaped};

/// Italics and descenders reach this far past their place, in ems.
const OVERHANG: f64 = 0.12;
const DESCENT: f64 = 0.25;
/// For the page number in the same line, in ems.
const NUMBER_ROOM: f64 = 2.8;

/// The edge of one page.
pub(super) struct PageEdges<'a> {
    pub fonts: &'a BookFonts,
    pub margins: &'a Margins,
    pub index: usize,
}

impl PageEdges<'_> {
    fn pen(&self) -> Pen {
        Pen::new(self.margins.small_size)
    }

    fn area(&self) -> Rect {
        let (area, inset) = (self.margins.area(self.index), OVERHANG * self.pen().size);
        Rect::new(
            area.x + inset,
            area.y,
            area.width - 2.0 * inset,
            area.height,
        )
    }

    /// Writes at the outer edge or at the spine. Returns the box around the text.
    fn write(&self, frame: &mut Frame, text: &Shaped, is_outer: bool, y: f64) -> Rect {
        let (area, pen) = (self.area(), self.pen());
        let width = text.width() * pen.size;
        let x = match is_outer == is_right_hand(self.index) {
            true => area.right() - width,
            false => area.x,
        };
        pen.write(frame, text, x, y);
        Rect::new(x, y - pen.size, width, (1.0 + DESCENT) * pen.size)
    }

    fn foot(&self) -> f64 {
        self.area().bottom() - DESCENT * self.pen().size
    }

    pub fn write_running_head(&self, frame: &mut Frame, text: &str) {
        let (area, pen) = (self.area(), self.pen());
        let text = self.fonts.aside(text, area.width / pen.size);
        let y = area.y + pen.baseline(1.15);
        frame.tagged(Role::Artifact, |frame| self.write(frame, &text, true, y));
    }

    pub fn write_page_number(&self, frame: &mut Frame) {
        let number = self.fonts.sans.label(&(self.index + 1).to_string());
        frame.tagged(Role::Artifact, |frame| {
            self.write(frame, &number, true, self.foot())
        });
    }

    /// Names the puzzle beside the spine, on a later page that has no room for a title.
    pub fn write_title(&self, frame: &mut Frame, title: &str) {
        let title = self
            .fonts
            .label(title, self.area().width / self.pen().size - NUMBER_ROOM);
        frame.tagged(Role::Artifact, |frame| {
            self.write(frame, &title, false, self.foot())
        });
    }

    /// Writes `text` beside the spine, as a link to `page`.
    pub fn write_reference(&self, frame: &mut Frame, text: &str, page: usize) {
        let width = self.area().width / self.pen().size - NUMBER_ROOM;
        let mut words = Frame::default();
        let rect = self.write(
            &mut words,
            &self.fonts.aside(text, width),
            false,
            self.foot(),
        );
        frame.tagged(Role::Paragraph, |frame| {
            frame.linked(rect, page, |frame| *frame = words)
        });
    }
}
