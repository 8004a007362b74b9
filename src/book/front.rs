//! The pages that hold only the book's own text: title, copyright, introduction and dividers.

use std::sync::Arc;

use super::Book;
use super::fonts::{BookFonts, shape, write_centered};
use super::margins::Margins;
use super::prose::Prose;
use crate::document::{Frame, Image, Item, Rect, Role, Size};
use crate::error::Result;
use crate::layouts::sheet::LEAST_LINE;
use crate::typeset::Pen;

pub(super) struct FrontMatter<'a> {
    pub book: &'a Book,
    pub fonts: &'a BookFonts,
    pub margins: &'a Margins,
}

impl FrontMatter<'_> {
    /// A band across the body, from `top` down for `height`, both as shares of the body's height.
    fn band(&self, top: f64, height: f64) -> Rect {
        let body = self.margins.body_size();
        Rect::new(0.0, top * body.height, body.width, height * body.height)
    }

    /// A size for display type that grows with the page, and is never under the text's.
    fn display_size(&self, share_of_width: f64) -> f64 {
        let Size { width, height } = self.margins.body_size();
        (share_of_width * width.min(0.75 * height)).max(self.margins.text_size)
    }

    /// Writes a title with a short rule under it. Returns where the next thing may start.
    fn write_title(&self, frame: &mut Frame, title: &str, size: f64, room: Rect) -> f64 {
        let title = shape(&self.fonts.bold, title);
        let y = room.y + write_centered(frame, Role::Title, &title, size, room) + 0.45 * size;
        frame.rule(0.42 * room.width, y, 0.16 * room.width, 0.04 * size);
        y + 0.6 * size
    }

    pub fn title_page(&self) -> Result<Frame> {
        let (book, mut frame) = (self.book, Frame::default());
        let top = if book.picture.is_some() { 0.06 } else { 0.2 };
        let size = self.display_size(0.095);
        let mut y = self.write_title(&mut frame, &book.title, size, self.band(top, 0.3));
        let size = self.display_size(0.044);
        let mut write = |text: &str, room| {
            let text = shape(&self.fonts.text, text);
            write_centered(&mut frame, Role::Paragraph, &text, size, room)
        };
        let room = self.band(0.0, 0.15);
        y += write(&book.subtitle, Rect { y, ..room });
        let byline = self.band(0.84, 0.14);
        write(book.byline(), byline);

        if let Some((name, picture)) = &book.picture {
            let image = Image::new(picture).map_err(|error| error.in_file(name))?;
            let between = Rect::new(0.0, y + size, byline.width, byline.y - y - 2.5 * size);
            let side = (0.55 * between.width).min(between.height);
            let size = image.size().fitted_in(Size::new(0.7 * between.width, side));
            let x = (between.width - size.width) / 2.0;
            let rect = size.at(x, between.y + (between.height - size.height) / 2.0);
            frame.tagged(Role::Figure, |frame| {
                frame.push(Item::Image(rect, Arc::new(image)));
            });
        }
        Ok(frame)
    }

    /// In small type at the foot of its page.
    pub fn copyright_pages(&self) -> Vec<Frame> {
        let body = self.margins.body_size();
        let prose = Prose {
            keeps_lines: true,
            pen: Pen::new(match self.book.design().book.large_type {
                Some(_) => self.margins.small_size,
                None => self.margins.small_size + 0.5,
            }),
            ..self.prose(&self.book.copyright)
        };
        let (mut frames, height) = prose.pages(Frame::default(), 0.0, body);
        if let [only] = &mut frames[..] {
            let text = std::mem::take(only);
            only.place(0.0, body.height - height, text);
        }
        frames
    }

    pub fn introduction_pages(&self) -> Vec<Frame> {
        let (book, mut frame) = (self.book, Frame::default());
        let heading = &book.phrases.introduction;
        let top = self.fonts.write_heading(&mut frame, heading, self.margins);
        let prose = self.prose(&book.introduction);
        prose.pages(frame, top, self.margins.body_size()).0
    }

    /// A section's title, and its introduction if it has one.
    pub fn divider_pages(&self, title: &str, introduction: &str) -> Vec<Frame> {
        let (body, mut frame) = (self.margins.body_size(), Frame::default());
        let size = self.display_size(0.075);
        let top = self.write_title(&mut frame, title, size, self.band(0.25, 0.3));
        let prose = self.prose(introduction);
        // A sentence or two is centred like the title; more is set as paragraphs.
        let Some(text) = prose.as_few_lines(body.width) else {
            return prose.pages(frame, top, body).0;
        };
        let room = Rect::new(0.1 * body.width, top, 0.8 * body.width, body.height - top);
        write_centered(&mut frame, Role::Paragraph, &text, prose.pen.size, room);
        vec![frame]
    }

    /// A heading over lines to write on.
    pub fn notes_page(&self) -> Frame {
        let (body, mut frame) = (self.margins.body_size(), Frame::default());
        let top = self
            .fonts
            .write_heading(&mut frame, &self.book.phrases.notes, self.margins);
        let pitch = 2.3 * self.margins.text_size;
        for line in 1..=((body.height - top - LEAST_LINE) / pitch) as usize {
            frame.rule(0.0, top + line as f64 * pitch, body.width, LEAST_LINE);
        }
        frame
    }

    fn prose<'a>(&'a self, text: &'a str) -> Prose<'a> {
        Prose {
            text,
            shaper: &self.fonts.text,
            headings: &self.fonts.bold,
            pen: Pen::new(self.margins.text_size),
            keeps_lines: false,
        }
    }
}
