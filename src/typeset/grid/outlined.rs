//! A grid whose squares have any shape and place: triangles, the cells of a spiral, dashes.

use std::rc::Rc;

use super::lettering::LetterPlace;
use super::marks::{LetterInks, MarkSetter};
use super::{GridAppearance, GridFace, GridView};
use crate::document::{
    Figure, Frame, GridGeometry, Ink, Item, Marks, Point, Rect, Role, SquareLattice,
};
use crate::puzzle::{Color, Position, Puzzle, Square};
use crate::typeset::{CAP_HEIGHT, Pen, Shaper};

pub(crate) struct OutlinedSquare {
    pub at: Position,
    pub corners: Vec<Point>,
    /// The middle of its letter.
    pub center: Point,
    /// In place of its own colour.
    pub shade: Option<Color>,
    pub labels: Vec<SmallText>,
}

/// A number or the like, by the middle of its height.
pub(crate) struct SmallText {
    pub text: String,
    pub point: Point,
    /// The share of its width that lies left of the point.
    pub anchor: f64,
}

impl SmallText {
    pub fn write(&self, frame: &mut Frame, shaper: &Shaper, pen: Pen) {
        let (text, (x, y)) = (shaper.label(&self.text), self.point);
        pen.write(
            frame,
            &text,
            x - self.anchor * text.width() * pen.size,
            y + CAP_HEIGHT * pen.size / 2.0,
        );
    }
}

impl GridAppearance<'_> {
    /// The squares with a line around each, and `heavy` lines over those.
    pub fn outlined(
        &self,
        shaper: Shaper,
        puzzle: &Puzzle,
        squares: Vec<OutlinedSquare>,
        heavy: Vec<Figure>,
    ) -> Frame {
        let puzzle = &*self.shown(puzzle);
        // A white shade is told from the greys by being the lightest, even on dark paper.
        let white = squares.iter().filter(|s| s.shade == Some(Color::WHITE));
        let view = GridView {
            puzzle,
            style: self,
            geometry: SquareLattice::of(puzzle, self.square),
            is_lattice: false,
            on_white: white.map(|square| square.at).collect(),
        };
        let (mut figure, mut numbers, mut letters) = <(Frame, Frame, Frame)>::default();
        let (mut lines, mut writable) = (Vec::new(), Vec::new());
        for outlined in &squares {
            let own = &puzzle.grid[outlined.at];
            let square = Square {
                color: outlined.shade.or(own.color),
                ..own.clone()
            };
            let at = view.mirrored(outlined.at);
            if let Some(ground) = view.background(at, &square) {
                figure.fill(ground, vec![Figure::polygon(&outlined.corners)]);
            }
            lines.push(Figure::polygon(&outlined.corners));
            if square.circled {
                lines.push(Figure::Circle {
                    center: outlined.center,
                    radius: 0.36 * self.square,
                });
            }
            let ink = view.letter_ink(at, &square);
            for (label, size) in outlined
                .labels
                .iter()
                .filter_map(|label| Some((label, self.number_size?)))
            {
                label.write(
                    &mut numbers,
                    &shaper,
                    Pen {
                        size,
                        ink,
                        batches: true,
                    },
                );
            }
            let place = LetterPlace::around(outlined.center, 0.74 * self.square, self.letter_size);
            let answer = square.answer().filter(|_| self.face == GridFace::Solution);
            match answer.or(square.given()) {
                Some(text) => place.write(&mut letters, &shaper, ink, text),
                None if square.is_light() => {
                    writable.push((outlined.at, place, LetterInks::of(&view, at, &square)))
                }
                None => {}
            }
        }
        figure.stroke(Ink::Line, self.line, lines);
        figure.stroke(Ink::Line, self.outline, heavy);
        figure
            .items
            .extend(numbers.items.into_iter().chain(letters.items));
        let outlines = squares
            .into_iter()
            .map(|square| (square.at, square.corners));
        let geometry = GridGeometry::Outlines(outlines.collect());
        let setter = MarkSetter::new(geometry, self.square, shaper, writable);
        let items = vec![
            Item::Tagged(Role::Figure, figure),
            setter.region(self.face, self.own_marks(puzzle)),
        ];
        Frame { items }
    }
}

/// A row of dashes for an answer, each over the number of its square in the quotation.
pub(crate) struct AnswerDashes {
    shaper: Shaper,
    /// Each square with its number, and its letter if that is given.
    blanks: Vec<(Position, String, Option<String>)>,
    own_marks: Rc<Marks>,
    least_number: f64,
    line: f64,
}

impl AnswerDashes {
    /// From one dash to the next, in ems of the clue.
    pub const PITCH: f64 = 1.5;
    /// The least room for a letter over a number, in points.
    const LEAST_HEIGHT: f64 = 17.0;

    /// `least` is the smallest number and the thinnest line allowed.
    pub fn new(
        shaper: Shaper,
        puzzle: &Puzzle,
        squares: impl Iterator<Item = Position>,
        own_marks: Rc<Marks>,
        (least_number, line): (f64, f64),
    ) -> Self {
        let blank = |at: Position| {
            Some((
                at,
                puzzle.grid[at].label.clone()?,
                puzzle.grid[at].given.clone(),
            ))
        };
        Self {
            shaper,
            blanks: squares.filter_map(blank).collect(),
            own_marks,
            least_number,
            line,
        }
    }

    /// The room for one dash beside clues of `size`: at least two of their lines high.
    pub fn room(&self, size: f64, leading: f64) -> (f64, usize) {
        let lines = (Self::LEAST_HEIGHT / (leading * size)).ceil() as usize;
        (
            (Self::PITCH * size).max(2.0 * self.least_number),
            lines.max(2),
        )
    }

    pub fn len(&self) -> usize {
        self.blanks.len()
    }

    fn number_size(&self, pitch: f64) -> f64 {
        (0.41 * pitch).max(self.least_number)
    }

    /// The height under a dash.
    pub fn room_for_number(&self, pitch: f64) -> f64 {
        1.05 * self.number_size(pitch)
    }

    /// Writes dashes, each by its index and the room for it.
    pub fn write(&self, frame: &mut Frame, rooms: impl Iterator<Item = (usize, Rect)>) {
        let (mut figure, mut dashes, mut writable, mut outlines) =
            (Frame::default(), Vec::new(), Vec::new(), Vec::new());
        let mut side = 0.0;
        for (index, room) in rooms {
            let (at, number, given) = &self.blanks[index];
            let pen = Pen::new(self.number_size(room.width));
            let (x, y) = (
                room.x + room.width / 2.0,
                room.bottom() - self.room_for_number(room.width),
            );
            let dash = Rect::new(
                x - 0.42 * room.width,
                y - self.line,
                0.84 * room.width,
                self.line,
            );
            dashes.push(Figure::Rect(dash));
            SmallText {
                text: number.clone(),
                point: (x, y + 0.55 * pen.size),
                anchor: 0.5,
            }
            .write(&mut figure, &self.shaper, pen);
            side = room.width.min(y - room.y);
            let place = LetterPlace::around((x, y - 0.45 * side), dash.width, 0.8 * side);
            match given {
                Some(letter) => place.write(&mut figure, &self.shaper, Ink::Text, letter),
                None => writable.push((*at, place, LetterInks::ON_PAPER)),
            }
            outlines.push((*at, room.above(y).corners()));
        }
        figure.fill(Ink::Line, dashes);
        frame.items.append(&mut figure.items);
        let geometry = GridGeometry::Outlines(outlines.into_iter().collect());
        let setter = MarkSetter::new(geometry, side, self.shaper.clone(), writable);
        frame.push(setter.region(GridFace::Puzzle, Marks::clone(&self.own_marks)));
    }
}
