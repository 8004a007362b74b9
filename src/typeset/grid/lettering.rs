//! What is written in the squares, and the circles that make way for it.

use std::f64::consts::{PI, TAU};

use unicode_segmentation::UnicodeSegmentation;

use super::lines::{BAR, BORDER};
use super::{GridAppearance, GridFace, GridView};
use crate::document::{Figure, Frame, Ink, LetterSpot, Rect};
use crate::puzzle::{Color, Corner, Position, Side, Square};
use crate::typeset::{CAP_HEIGHT, Pen, Shaper};

/// A rebus this long or longer is set on two lines.
const TWO_LINE_REBUS: usize = 5;
const CIRCLE_GRAY: u8 = 40;

pub(super) fn add(view: &GridView<'_>, frame: &mut Frame, shaper: &Shaper) {
    // Kept apart so that each kind is one run of glyphs.
    let (mut corners, mut letters) = (Frame::default(), Frame::default());
    let (mut circles, mut circles_on_color) = (Vec::new(), Vec::new());
    for (at, square) in view.squares() {
        let cell = LetteredSquare {
            view,
            at,
            square,
            shaper,
        };
        let number = cell.write_corners(&mut corners);
        cell.write_letter(&mut letters);
        match view.background(at, square) {
            _ if !square.circled => {}
            Some(Ink::Fixed(_)) => circles_on_color.push(cell.circle(number)),
            _ => circles.push(cell.circle(number)),
        }
    }
    frame.stroke(Ink::Gray(CIRCLE_GRAY), view.style.line, circles);
    frame.stroke(
        Ink::Fixed(Color::gray(CIRCLE_GRAY)),
        view.style.line,
        circles_on_color,
    );
    frame
        .items
        .extend(corners.items.into_iter().chain(letters.items));
}

struct LetteredSquare<'a> {
    view: &'a GridView<'a>,
    at: Position,
    square: &'a Square,
    shaper: &'a Shaper,
}

impl LetteredSquare<'_> {
    fn pen(&self, size: f64) -> Pen {
        Pen {
            size,
            ink: self.view.letter_ink(self.at, self.square),
            batches: true,
        }
    }

    /// The part of the square that is clear of its lines and bars.
    fn inside(&self) -> Rect {
        let style = self.view.style;
        let pad = |side| {
            let barred = self.view.has_bar(self.at, side);
            (0.055 + self.square.border_color.map_or(0.0, |_| BORDER)) * style.square
                + if barred {
                    BAR * style.square
                } else {
                    style.line
                } / 2.0
        };
        let [top, right, bottom, left] =
            [Side::Top, Side::Right, Side::Bottom, Side::Left].map(pad);
        let Rect {
            x,
            y,
            width,
            height,
        } = self.view.rect(self.at);
        Rect::new(
            x + left,
            y + top,
            width - left - right,
            height - top - bottom,
        )
    }

    /// Writes the label and the marks. Returns the box around the label.
    fn write_corners(&self, frame: &mut Frame) -> Option<Rect> {
        let size = self.view.style.number_size?;
        let label_corner = match self.view.puzzle.details.right_to_left {
            true => Corner::TopRight,
            false => Corner::TopLeft,
        };
        let marks = &self.square.marks;
        let shared = marks.iter().find(|(corner, _)| *corner == label_corner);
        let label = self.square.label().map(|label| match shared {
            Some((_, mark)) if mark != label => {
                self.write_corner(frame, label_corner, &format!("{label} {mark}"), size)
            }
            _ => self.write_corner(frame, label_corner, label, size),
        });
        for (corner, mark) in marks {
            if *corner != label_corner || label.is_none() {
                self.write_corner(frame, *corner, mark, size);
            }
        }
        label
    }

    fn write_corner(&self, frame: &mut Frame, corner: Corner, text: &str, size: f64) -> Rect {
        let inside = self.inside();
        let is_top = matches!(corner, Corner::TopLeft | Corner::TopRight);
        let opposite = |(other, _): &(Corner, String)| {
            *other != corner && matches!(other, Corner::TopLeft | Corner::TopRight) == is_top
        };
        let shares_row = self.square.marks.iter().any(opposite)
            || (corner == Corner::TopRight
                && self.square.label.is_some()
                && !self.view.puzzle.details.right_to_left);
        let room = inside.width * if shares_row { 0.47 } else { 1.0 };
        let text = self.shaper.label(text);
        let size = size.min(room / text.width());
        let (width, height) = (text.width() * size, CAP_HEIGHT * size);
        let x = match corner {
            Corner::TopLeft | Corner::BottomLeft => inside.x,
            Corner::TopRight | Corner::BottomRight => inside.right() - width,
        };
        let y = if is_top {
            inside.y
        } else {
            inside.bottom() - height
        };
        self.pen(size).write(frame, &text, x, y + height);
        Rect::new(x, y, width, height)
    }

    fn write_letter(&self, frame: &mut Frame) {
        let style = self.view.style;
        let text = match style.face {
            GridFace::Puzzle => self.square.given(),
            GridFace::Solution => self.square.answer().or(self.square.given()),
        };
        if let Some(text) = text {
            let place = LetterPlace::of(self.view, self.at, self.square);
            let ink = self.view.letter_ink(self.at, self.square);
            place.write(frame, self.shaper, ink, text);
        }
    }

    /// The square's circle, open where it would cut through `number`.
    fn circle(&self, number: Option<Rect>) -> Figure {
        const STEPS: u32 = 120;
        let rect = self.view.rect(self.at);
        let center = (rect.x + rect.width / 2.0, rect.y + rect.height / 2.0);
        let radius = rect.width / 2.0 - self.view.style.line;
        let clearance = 0.035 * rect.width + self.view.style.line / 2.0;
        let touches = |angle: &f64| {
            let (x, y) = (
                center.0 + radius * angle.cos(),
                center.1 + radius * angle.sin(),
            );
            number.is_some_and(|n| {
                x > n.x - clearance && x < n.right() + clearance && y < n.bottom() + clearance
            })
        };
        // From six o'clock, so that the gap, which is at the top, is one stretch of angles.
        let angles = (0..=STEPS).map(|step| PI / 2.0 + TAU * f64::from(step) / f64::from(STEPS));
        let mut gap = angles.filter(touches);
        match (gap.next(), gap.next_back()) {
            (Some(first), Some(last)) => Figure::Arc {
                center,
                radius,
                angles: (last as f32, (first + TAU) as f32),
            },
            _ => Figure::Circle { center, radius },
        }
    }
}

/// Where a square's letter goes, whether it is the answer or a solver's.
#[derive(Clone, Copy)]
pub(super) struct LetterPlace {
    /// The middle of the capitals.
    center: (f64, f64),
    width: f64,
    size: f64,
    /// The size of a rebus on two lines.
    small_size: f64,
}

impl LetterPlace {
    pub fn of(view: &GridView<'_>, at: Position, square: &Square) -> Self {
        Self::in_square(view.style, view.rect(at), square.circled)
    }

    pub fn in_square(style: &GridAppearance<'_>, rect: Rect, is_circled: bool) -> Self {
        // Under a number, the letter sits a little low to keep clear of it.
        let drop = style.number_size.map_or(0.0, |number| 0.36 * number);
        Self {
            center: (rect.x + rect.width / 2.0, rect.y + rect.height / 2.0 + drop),
            width: style.square * if is_circled { 0.74 } else { 0.86 },
            size: style.letter_size,
            small_size: 0.32 * style.square,
        }
    }

    /// For a letter of `size` that has `width` to itself.
    pub fn around(center: (f64, f64), width: f64, size: f64) -> Self {
        Self {
            center,
            width,
            size,
            small_size: 0.5 * size,
        }
    }

    pub fn spot(self, ground: Option<Color>) -> LetterSpot {
        LetterSpot {
            center: self.center,
            size: self.size,
            width: self.width,
            ground,
        }
    }

    /// The square of this side around the letter.
    pub fn square(self, side: f64) -> Rect {
        Rect::new(
            self.center.0 - side / 2.0,
            self.center.1 - side / 2.0,
            side,
            side,
        )
    }

    pub fn write(self, frame: &mut Frame, shaper: &Shaper, ink: Ink, text: &str) {
        let halves = halves(text);
        let lines = halves
            .as_ref()
            .map_or(std::slice::from_ref(&text), |both| both);
        let widths = lines.iter().map(|line| shaper.label(line).width());
        let tallest = halves.map_or(self.size, |_| self.small_size);
        let size = tallest.min(self.width / widths.fold(0.0, f64::max));
        let pen = Pen {
            size,
            ink,
            batches: true,
        };
        let height = size * (CAP_HEIGHT + 0.95 * (lines.len() - 1) as f64);
        let mut y = self.center.1 - height / 2.0 + CAP_HEIGHT * size;
        for line in lines {
            let line = shaper.label(line);
            pen.write(frame, &line, self.center.0 - line.width() * size / 2.0, y);
            y += 0.95 * size;
        }
    }
}

fn halves(text: &str) -> Option<[&str; 2]> {
    if text.len() < TWO_LINE_REBUS {
        return None;
    }
    let starts: Vec<usize> = text.grapheme_indices(true).map(|(at, _)| at).collect();
    (starts.len() >= TWO_LINE_REBUS).then(|| text.split_at(starts[starts.len().div_ceil(2)]).into())
}
