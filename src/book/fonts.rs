//! The type in which a book sets its own text.

use super::Book;
use super::margins::Margins;
use crate::document::{Frame, Rect, Role};
use crate::error::{Result, Warning};
use crate::puzzle::{Style, StyledText};
use crate::typeset::{Align, Pen, SANS, SERIF, Shaped, Shaper, Typesetter, cut_to};

/// The distance between lines that `Pen::write_paragraph` uses at most, in ems.
const LOOSEST_LEADING: f64 = 1.4;

pub(super) struct BookFonts {
    setter: Typesetter,
    /// The clues' family.
    pub text: Shaper,
    pub sans: Shaper,
    asides: Shaper,
    pub bold: Shaper,
    /// Italics are hard on the readers of large print.
    has_italics: bool,
}

impl BookFonts {
    pub fn new(book: &Book) -> Result<Self> {
        let first = book.entries.first();
        let language = first.and_then(|entry| entry.puzzle.details.language.as_deref());
        let mut setter = Typesetter::new(language);
        let usual = book.design().style.clue_family;
        let family = setter.family(book.options.clue_font.as_deref(), usual)?;
        let headings = setter.family(book.options.heading_font(), SANS)?;
        let asides = setter.family(book.options.heading_font(), usual)?;
        Ok(Self {
            asides: setter.shaper(&asides, false)?,
            text: setter.shaper(&family, false)?,
            sans: setter.shaper(&headings, false)?,
            bold: setter.shaper(&headings, true)?,
            has_italics: usual == SERIF,
            setter,
        })
    }

    /// A running head or a cross-reference, cut to `width` ems.
    pub fn aside(&self, text: &str, width: f64) -> Shaped {
        let style = Style {
            italic: self.has_italics,
            ..Style::default()
        };
        cut_to(width, text, |text| {
            let mut styled = StyledText::default();
            styled.push(text, style);
            self.asides.prose(&styled)
        })
    }

    /// A bold label, cut to `width` ems.
    pub fn label(&self, text: &str, width: f64) -> Shaped {
        cut_to(width, text, |text| shape(&self.bold, text))
    }

    /// Writes the heading that opens a part of the book. Returns the height that it takes, with
    /// the space under it.
    pub fn write_heading(&self, frame: &mut Frame, text: &str, margins: &Margins) -> f64 {
        let size = (1.9 * margins.text_size).min(margins.text_size + 11.0);
        let room = Rect {
            height: LOOSEST_LEADING * size,
            ..margins.body_size().at(0.0, 0.0)
        };
        write_centered(frame, Role::Title, &shape(&self.bold, text), size, room);
        1.9 * size
    }

    pub fn finish(self) -> Vec<Warning> {
        self.setter.finish()
    }
}

pub(super) fn shape(shaper: &Shaper, text: &str) -> Shaped {
    shaper.prose(&text.into())
}

/// Writes centred lines of about equal length from the top of `room`, in type of `size` or as much
/// smaller as it takes to fit with no word broken. Returns the height used.
pub(super) fn write_centered(
    frame: &mut Frame,
    role: Role,
    text: &Shaped,
    size: f64,
    room: Rect,
) -> f64 {
    write_centered_in(frame, role, text, Pen::new(size), room)
}

/// The same in a pen's ink, starting from its size.
pub(super) fn write_centered_in(
    frame: &mut Frame,
    role: Role,
    text: &Shaped,
    pen: Pen,
    room: Rect,
) -> f64 {
    const SHRINK: f64 = 0.95;
    let size = pen.size;
    let widest_word = text.widest_word_within(2.0 * room.width / size);
    let mut size = size.min(0.999 * room.width / widest_word);
    let lines = |width: f64, size: f64| text.count_lines(width / size, 0.0);
    while lines(room.width, size) as f64 * LOOSEST_LEADING * size > room.height + 0.01 && size > 0.1
    {
        size *= SHRINK;
    }
    let count = lines(room.width, size);
    let mut width = room.width;
    while count > 1 && SHRINK * width > widest_word * size && lines(SHRINK * width, size) == count {
        width *= SHRINK;
    }
    let area = Rect::new(room.x + (room.width - width) / 2.0, room.y, width, 0.0);
    frame.tagged(role, |frame| {
        Pen { size, ..pen }.write_paragraph(frame, text, area, Align::Center)
    })
}
