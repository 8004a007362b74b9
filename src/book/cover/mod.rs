//! The wrap-around cover of a paperback: back, spine and front on one page, with bleed.

mod artwork;
mod front;
mod own_art;

use std::io::Write;

use super::fonts::{shape, write_centered_in};
use super::margins::inches;
use super::plan::BookPlan;
use super::prose::Prose;
use super::{Book, trim};
use crate::document::{Document, Figure, Frame, Ink, Page, PdfWriter, Rect, Role, Size};
use crate::error::{Error, Result, Warning};
use crate::layouts::press;
use crate::layouts::sheet::LEAST_TYPE;
use crate::puzzle::Color;
use crate::typeset::{Pen, SANS, SERIF, Shaper, Typesetter, cut_to};

use own_art::OwnArt;

const INCH: f64 = 72.0;
/// The ink that runs past each cut edge.
const BLEED: f64 = 0.125 * INCH;
/// The press prints its barcode here, this far from the spine and the bottom edge.
const BARCODE: Size = Size::new(2.0 * INCH, 1.2 * INCH);
const BARCODE_MARGIN: f64 = 0.25 * INCH;
/// A thinner book may have no text on its spine, and any must keep this far from the folds.
const FEWEST_PAGES_LETTERED: usize = 80;
const SPINE_MARGIN: f64 = INCH / 16.0;
const USUAL_COLOR: Color = Color::from_rgb(0x14, 0x33, 0x5c);
const GOLD: Color = Color::from_rgb(0xff, 0xc8, 0x3d);

/// A finished cover.
pub struct Cover {
    pub(super) page: Page,
    spine: f64,
    pub warnings: Vec<Warning>,
}

impl Cover {
    pub fn write_pdf(&self, mut out: impl Write) -> Result<()> {
        let mut pdf = PdfWriter::new(&mut out, "", "")?;
        pdf.add(&Document {
            pages: vec![self.page.clone()],
            bleed: Some(BLEED),
            ..Document::default()
        })?;
        pdf.finish()
    }

    /// The figures that a printer's form asks for.
    pub fn summary(&self) -> String {
        let [width, height, spine] =
            [self.page.size.width, self.page.size.height, self.spine].map(inches);
        format!("the cover is {width} by {height} with its bleed, and has a spine of {spine}")
    }
}

impl BookPlan<'_> {
    /// The wrap-around cover, whose spine depends on the count of pages.
    pub fn cover(&self) -> Result<Cover> {
        let (book, pages) = (self.book, self.page_count());
        if book.booklet {
            return Err(Error::usage(
                "a booklet is folded, so it has no spine for a cover to wrap",
            )
            .with_hint("make the booklet and the cover one at a time"));
        }
        trim::check_size(book.options.paper())?;
        let (trim, spine) = (book.options.paper().0, book.paper_color.spine(pages));
        let back = trim.at(BLEED, BLEED);
        let front = trim.at(back.right() + spine, BLEED);
        let size = Size::new(front.right() + BLEED, front.bottom() + BLEED);

        let mut design = CoverDesign::new(book, size)?;
        let mut frame = Frame::default();
        frame.fill(
            Ink::Fixed(design.ground),
            vec![Figure::Rect(size.at(0.0, 0.0))],
        );
        let art = book
            .cover_image
            .as_ref()
            .map(|art| OwnArt::fitted(art, size, front))
            .transpose()?;
        let is_covered = art.as_ref().is_some_and(|art| art.is_whole);
        let enlarged = art.as_ref().and_then(|art| art.warning.clone());
        if !is_covered {
            design.add_border(&mut frame);
        }
        match art {
            Some(art) => art.add_to(&mut frame),
            None => design.add_front(&mut frame, front)?,
        }
        if pages >= FEWEST_PAGES_LETTERED && !is_covered {
            design.add_spine(
                &mut frame,
                Rect::new(back.right(), BLEED, spine, trim.height),
            );
        }
        if !is_covered {
            design.add_back(&mut frame, back)?;
        }

        press::mend(&mut frame, press::Inks::Colors);
        if let Some(error) = press::small_type(&frame) {
            return Err(error.at("the cover").with_hint("shorten it"));
        }
        let coarse = press::coarse_picture(std::slice::from_ref(&frame));
        let warnings = design
            .setter
            .finish()
            .into_iter()
            .chain(coarse)
            .chain(enlarged);
        Ok(Cover {
            page: Page::new(size, frame),
            spine,
            warnings: warnings.map(|warning| warning.at("the cover")).collect(),
        })
    }
}

/// The colours and type of one cover.
struct CoverDesign<'a> {
    book: &'a Book,
    /// The whole page, with its bleed.
    size: Size,
    /// A hundredth of a side of the front. Every measure is in these, so any trim looks the same.
    unit: f64,
    ground: Color,
    text: Ink,
    accent: Ink,
    /// For letters on the accent.
    on_accent: Ink,
    setter: Typesetter,
    bold: Shaper,
    serif: Shaper,
}

impl<'a> CoverDesign<'a> {
    fn new(book: &'a Book, size: Size) -> Result<Self> {
        let (ground, trim) = (
            book.cover_color.unwrap_or(USUAL_COLOR),
            book.options.paper().0,
        );
        let (text, accent, on_accent) = match ground.lightness() < 0.5 {
            true => (Color::WHITE, GOLD, Color::BLACK),
            false => (Color::BLACK, USUAL_COLOR, Color::WHITE),
        };
        let first = book.entries.first();
        let mut setter =
            Typesetter::new(first.and_then(|entry| entry.puzzle.details.language.as_deref()));
        let headings = setter.family(book.options.heading_font(), SANS)?;
        let text_family = setter.family(
            book.options
                .clue_font
                .as_deref()
                .or(book.options.heading_font()),
            SERIF,
        )?;
        Ok(Self {
            book,
            size,
            unit: trim.width.min(trim.height / 1.4) / 100.0,
            ground,
            text: Ink::Fixed(text),
            accent: Ink::Fixed(accent),
            on_accent: Ink::Fixed(on_accent),
            bold: setter.shaper(&headings, true)?,
            serif: setter.shaper(&text_family, false)?,
            setter,
        })
    }

    fn pen(&self, units: f64, ink: Ink) -> Pen {
        Pen {
            ink,
            ..Pen::new(units * self.unit)
        }
    }

    /// The title and the byline, reading downwards, if the spine has room for the least type.
    fn add_spine(&self, frame: &mut Frame, spine: Rect) {
        /// From the top of a capital to the foot of a descender, and to the baseline, in ems.
        const HEIGHT: f64 = 0.94;
        const BASELINE: f64 = 0.73;
        let largest = ((spine.width - 2.0 * SPINE_MARGIN) / HEIGHT).min(5.0 * self.unit);
        if largest < LEAST_TYPE {
            return;
        }
        let start = self.border_bottom() - spine.y + 6.0 * self.unit;
        let length = spine.height - start - 8.0 * self.unit;
        let line = |text: &str| shape(&self.bold, &text.replace('\n', " "));
        let needed = line(&self.book.title).width() + line(self.book.byline()).width() + 2.0;
        let size = (length / needed).clamp(LEAST_TYPE, largest);
        let ems = length / size + 0.01;
        let byline_room = (ems - line(&self.book.title).width() - 2.0).max(0.35 * ems);
        let byline = cut_to(byline_room, self.book.byline(), line);
        let title = cut_to(ems - byline.width() - 2.0, &self.book.title, line);

        let (mut words, y) = (Frame::default(), (BASELINE - HEIGHT / 2.0) * size);
        let pen = |ink| Pen {
            ink,
            ..Pen::new(size)
        };
        pen(self.text).write(&mut words, &title, 0.0, y);
        pen(self.accent).write(&mut words, &byline, length - byline.width() * size, y);
        frame.tagged(Role::Paragraph, |frame| {
            frame.place_turned(spine.x + spine.width / 2.0, spine.y + start, 90.0, words);
        });
    }

    fn add_back(&self, frame: &mut Frame, back: Rect) -> Result<()> {
        let (unit, book) = (self.unit, self.book);
        let barcode = BARCODE.at(
            back.right() - BARCODE_MARGIN - BARCODE.width,
            back.bottom() - BARCODE_MARGIN - BARCODE.height,
        );
        frame.fill(Ink::Fixed(Color::WHITE), vec![Figure::Rect(barcode)]);

        let room = back
            .outset(-12.0 * unit)
            .below(self.border_bottom() + 11.0 * unit)
            .above(barcode.y - 5.0 * unit);
        let (title, pen) = (shape(&self.bold, &book.title), self.pen(6.0, self.accent));
        let height = write_centered_in(
            frame,
            Role::Heading,
            &title,
            pen,
            room.above(room.y + 18.0 * unit),
        );
        let room = room.below(room.y + height + 5.0 * unit);
        let text = if book.back_text.is_empty() {
            &book.subtitle
        } else {
            &book.back_text
        };
        let sizes = std::iter::successors(Some(3.5 * unit), |size| Some(size - 0.5));
        let (words, height) = (sizes.take_while(|&size| size >= LEAST_TYPE + 1.0))
            .find_map(|size| {
                let pen = Pen {
                    ink: self.text,
                    ..Pen::new(size)
                };
                let prose = Prose {
                    text,
                    shaper: &self.serif,
                    pen,
                    headings: &self.bold,
                    keeps_lines: false,
                };
                let (mut frames, height) = prose.pages_or_lines(room.size());
                frames
                    .pop()
                    .filter(|_| frames.is_empty())
                    .map(|frame| (frame, height))
            })
            .ok_or_else(|| {
                Error::input("the text for the back doesn't fit above the barcode")
                    .at("the cover")
                    .with_hint("shorten it")
            })?;
        frame.place(room.x, room.y, words);
        self.add_ornament(frame, room.below(room.y + height + 4.0 * unit));
        Ok(())
    }
}
