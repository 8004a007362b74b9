//! The title, byline, note and picture at the top of a page, and the copyright at its foot.

use std::sync::Arc;

use super::sheet::Sheet;
use crate::document::{Frame, Image, Item, Rect, Role, Size};
use crate::error::Result;
use crate::puzzle::StyledText;
use crate::typeset::{Align, ClueColumns, ListStyle, Pen, Shaped};

/// The share of a page past which this text moves into the columns, where it can run on.
const MOST_OF_PAGE: f64 = 0.36;

/// The least space between two texts on one line, in ems.
const SPACE_APART: f64 = 1.5;

/// Sizes of type, in points.
#[derive(Debug, Clone, Copy)]
pub(super) struct MastheadStyle {
    pub title: f64,
    pub byline: f64,
    pub note: f64,
    pub copyright: f64,
}

impl MastheadStyle {
    /// Everything in one size.
    pub const fn plain(size: f64) -> Self {
        Self {
            title: size,
            byline: size,
            note: size,
            copyright: size,
        }
    }
}

pub(super) struct Masthead {
    style: MastheadStyle,
    title: Shaped,
    byline: Shaped,
    note: Shaped,
    copyright: Shaped,
    picture: Option<Arc<Image>>,
    right_to_left: bool,
    /// Text too long for its place, to be set before the clues.
    pub overflow: Vec<StyledText>,
}

/// A masthead in place.
pub(super) struct PlacedMasthead {
    pub head: Frame,
    pub foot: Frame,
    /// What is left between them.
    pub body: Rect,
    /// What the foot leaves of its own band, under the body.
    pub beside_foot: Option<Rect>,
}

impl Masthead {
    pub fn for_puzzle(sheet: &mut Sheet<'_>, style: MastheadStyle) -> Result<Self> {
        let details = &sheet.puzzle.details;
        // The instructions speak of a variety puzzle's own shape.
        let notes = if sheet.variety.is_some() {
            sheet.options.notes_for(sheet.puzzle)
        } else {
            details.notes.clone()
        };
        let sans = sheet.setter.shaper(&sheet.heading_family, false)?;
        let note = sheet.setter.shaper(&sheet.clue_family, false)?;
        let mut masthead = Self {
            byline: sans.prose(&details.author),
            note: note.prose(&notes),
            copyright: sans.prose(&details.copyright),
            picture: details
                .picture
                .as_ref()
                .map(|p| sheet.setter.image(p))
                .transpose()?,
            ..Self::titled(sheet, &details.title, style)?
        };
        let is_crowded = |masthead: &Self| masthead.crowds(sheet.area());
        if is_crowded(&masthead) {
            masthead.note = Shaped::default();
            masthead.overflow = vec![notes.clone()];
        }
        if is_crowded(&masthead) {
            let texts = [&details.title, &details.author, &notes, &details.copyright];
            masthead = Self {
                picture: masthead.picture,
                overflow: texts.map(StyledText::clone).into(),
                ..Self::titled(sheet, &StyledText::default(), style)?
            };
        }
        masthead.overflow.retain(|text| !text.is_empty());
        Ok(masthead)
    }

    /// The puzzle's title, marked as the solution.
    pub fn for_solution(sheet: &Sheet<'_>, style: MastheadStyle) -> Result<Self> {
        let mut masthead = Self::titled(sheet, &sheet.puzzle.details.title, style)?;
        if masthead.title.is_empty() || masthead.crowds(sheet.area()) {
            return Self::titled(sheet, &"Solution".into(), style);
        }
        masthead.byline = sheet
            .setter
            .shaper(&sheet.heading_family, false)?
            .paragraph(&"Solution".into());
        Ok(masthead)
    }

    /// A title and nothing else.
    pub fn titled(sheet: &Sheet<'_>, title: &StyledText, style: MastheadStyle) -> Result<Self> {
        Ok(Self {
            style,
            title: sheet
                .setter
                .shaper(&sheet.heading_family, true)?
                .prose(title),
            byline: Shaped::default(),
            note: Shaped::default(),
            copyright: Shaped::default(),
            picture: None,
            right_to_left: sheet.setter.right_to_left,
            overflow: Vec::new(),
        })
    }

    pub fn crowds(&self, area: Rect) -> bool {
        self.place(area).body.height < (1.0 - MOST_OF_PAGE) * area.height
    }

    /// A list that opens with whatever the masthead had no room for.
    pub fn overflow_list(&self, sheet: &Sheet<'_>, style: ListStyle) -> Result<ClueColumns> {
        let mut list = sheet.empty_list(style)?;
        self.overflow
            .iter()
            .for_each(|text| list.add_paragraph(text));
        Ok(list)
    }

    pub fn place(&self, area: Rect) -> PlacedMasthead {
        let (mut head, mut foot) = (Frame::default(), Frame::default());
        let (text_area, picture_bottom) = self.add_picture(&mut head, area);
        let (height, holds_copyright) = self.add_credits(&mut head, text_area);
        let mut top = text_area.y + height;
        let note = Pen::new(self.style.note);
        let add_note = |frame: &mut Frame, area: Rect| {
            frame.tagged(Role::Paragraph, |frame| {
                note.write_paragraph(frame, &self.note, area, Align::Start)
            })
        };
        if !self.note.is_empty() {
            top += if top > area.y { 0.2 * note.size } else { 0.0 };
            top += add_note(&mut head, text_area.below(top));
        }
        top = top.max(picture_bottom);
        if top > area.y {
            top += 0.4 * self.style.title;
        }

        let mut bottom = area.bottom();
        if !self.copyright.is_empty() && !holds_copyright {
            let pen = Pen::new(self.style.copyright);
            let mut line = Frame::default();
            bottom -= line.tagged(Role::Paragraph, |frame| {
                pen.write_paragraph(
                    frame,
                    &self.copyright,
                    Rect { y: 0.0, ..area },
                    Align::Start,
                )
            });
            foot.place(0.0, bottom, line);
            bottom -= 0.8 * pen.size;
        }
        let body = Rect::new(area.x, top, area.width, bottom - top);
        let taken = (self.copyright.width() + SPACE_APART) * self.style.copyright;
        let beside = Rect::new(
            area.x + taken,
            bottom,
            area.width - taken,
            area.bottom() - bottom,
        );
        let beside_foot = (!foot.items.is_empty()).then(|| match self.copyright.right_to_left {
            true => beside.mirrored_in(area),
            false => beside,
        });
        PlacedMasthead {
            head,
            foot,
            body,
            beside_foot,
        }
    }

    /// Puts the picture in the top corner. Returns the room beside it, and its bottom edge.
    fn add_picture(&self, frame: &mut Frame, area: Rect) -> (Rect, f64) {
        let Some(image) = &self.picture else {
            return (area, area.y);
        };
        let room = Size::new(0.25 * area.width, 0.085 * area.height);
        let mut rect = image.size().fitted_in(room).at(area.x, area.y);
        let indent = rect.width + 0.6 * self.style.title;
        let mut beside = Rect::new(area.x + indent, area.y, area.width - indent, area.height);
        if self.right_to_left {
            (rect, beside) = (rect.mirrored_in(area), beside.mirrored_in(area));
        }
        frame.tagged(Role::Figure, |frame| {
            frame.push(Item::Image(rect, image.clone()))
        });
        (beside, rect.bottom())
    }

    /// The largest size at which the title takes one line with `spare` points left over, or else
    /// two. A title that is really a sentence ends up little larger than the byline.
    fn title_size(&self, width: f64, spare: f64) -> f64 {
        let sizes = |least: f64| {
            (0..=9)
                .map(move |step| self.style.title * (1.0 - (1.0 - least) * f64::from(step) / 9.0))
        };
        let takes = |lines, width: f64| {
            move |size: &f64| self.title.count_lines(width / size, 0.0) <= lines
        };
        (sizes(0.75).find(takes(1, width - spare)))
            .or_else(|| sizes(0.75).find(takes(1, width)))
            .or_else(|| sizes(0.7).map(|size| 0.88 * size).find(takes(2, width)))
            .unwrap_or(0.62 * self.style.title)
    }

    /// The title and byline. Returns the height used, and whether the copyright found room here.
    fn add_credits(&self, frame: &mut Frame, area: Rect) -> (f64, bool) {
        let [byline, copyright] = [self.style.byline, self.style.copyright].map(Pen::new);
        let title = Pen::new(self.title_size(
            area.width,
            (self.byline.width() + SPACE_APART) * byline.size,
        ));
        let (height, holds_byline) = add_pair(
            frame,
            area,
            Role::Title,
            (title, &self.title),
            (byline, &self.byline),
        );
        if holds_byline {
            return (height, false);
        }
        let rest = area.below(area.y + height);
        let (more, holds_copyright) = add_pair(
            frame,
            rest,
            Role::Paragraph,
            (byline, &self.byline),
            (copyright, &self.copyright),
        );
        (height + more, holds_copyright)
    }
}

/// Writes a paragraph, and a second text at the far end of its last line if there is room.
/// Returns the height used, and whether there was room.
fn add_pair(
    frame: &mut Frame,
    area: Rect,
    role: Role,
    (pen, text): (Pen, &Shaped),
    (end_pen, end): (Pen, &Shaped),
) -> (f64, bool) {
    let height = frame.tagged(role, |frame| {
        pen.write_paragraph(frame, text, area, Align::Start)
    });
    let lines = text.lines(area.width / pen.size, 0.0);
    let room = lines
        .last()
        .map_or(0.0, |last| area.width - last.width * pen.size);
    let fits = (end.width() + SPACE_APART) * end_pen.size <= room && !end.as_str().contains('\n');
    if fits {
        let x = if text.right_to_left {
            area.x
        } else {
            area.right() - end.width() * end_pen.size
        };
        let pitch = height / lines.len() as f64;
        let y = area.y + height - pitch + pen.baseline(pitch / pen.size);
        frame.tagged(Role::Paragraph, |frame| end_pen.write(frame, end, x, y));
    }
    (height, fits)
}

/// A bold label over a solution, in lines of `width`. Returns it with the height that it takes.
pub(super) fn caption(
    sheet: &Sheet<'_>,
    text: &StyledText,
    size: f64,
    width: f64,
) -> Result<(Frame, f64)> {
    let text = sheet
        .setter
        .shaper(&sheet.heading_family, true)?
        .prose(text);
    let (mut frame, area) = (Frame::default(), Rect::new(0.0, 0.0, width, 0.0));
    let height = frame.tagged(Role::Heading, |frame| {
        Pen::new(size).write_paragraph(frame, &text, area, Align::Start)
    });
    Ok((frame, height + 0.25 * size))
}
