//! The record that a grid leaves on its page, and how a solver's marks look in it.

use std::rc::Rc;

use super::lettering::LetterPlace;
use super::{GridFace, GridView};
use crate::document::{
    Figure, Frame, GridGeometry, GridRegion, Ink, Item, Marks, Rect, Region, SquareMarks,
};
use crate::puzzle::{Position, Square};
use crate::typeset::Shaper;

const PENCIL: Ink = Ink::Gray(115);

/// What a finished grid still needs to know to show marks.
struct MarkSetter {
    geometry: GridGeometry,
    shaper: Shaper,
    /// Row by row, for each square that a solver can write in.
    letters: Vec<Option<(LetterPlace, Ink)>>,
    /// The solver places the blocks too.
    is_diagramless: bool,
}

pub(super) fn region(view: &GridView<'_>, shaper: Shaper) -> Item {
    let (grid, geometry) = (&view.puzzle.grid, view.geometry);
    let plain = Square::default();
    let letter = |(at, square): (Position, &Square)| {
        let square = if view.is_lattice { &plain } else { square };
        let place = LetterPlace::of(view, geometry.mirrored(at), square);
        (square.is_light() && square.given.is_none()).then(|| (place, view.letter_ink(square)))
    };
    let setter = (view.style.face == GridFace::Puzzle).then(|| MarkSetter {
        geometry,
        shaper,
        letters: grid.iter().map(letter).collect(),
        is_diagramless: view.is_lattice,
    });
    let is_present = |square: &Square| view.is_lattice || !square.is_void();
    Item::Region(Region::Grid(Rc::new(GridRegion {
        geometry,
        is_present: grid.squares().iter().map(is_present).collect(),
        set_marks: setter.map(|setter| {
            Box::new(move |frame: &mut Frame, at, marks: &SquareMarks| setter.add(frame, at, marks))
                as _
        }),
        own_marks: match view.style.shows_progress {
            true => Marks::saved(view.puzzle),
            false => Marks::new(),
        },
    })))
}

impl MarkSetter {
    fn add(&self, frame: &mut Frame, at: Position, marks: &SquareMarks) {
        let outline = || vec![self.geometry.outline(at)];
        let (rect, side) = (self.geometry.bounds(at), self.geometry.side);
        let is_block = self.is_diagramless && marks.letter.as_deref() == Some("#");
        if is_block {
            frame.fill(Ink::Block, outline());
        }
        if marks.has_cursor {
            frame.fill(Ink::Cursor, outline());
        } else if marks.is_highlighted {
            frame.fill(Ink::Highlight, outline());
        }
        let Some((place, usual)) = self.letters[at.0 * self.geometry.cols + at.1] else {
            return;
        };
        // On the puzzle's own colour, only black or white is sure to be legible.
        let ink = match usual {
            Ink::Fixed(_) => usual,
            _ if marks.is_wrong => Ink::Wrong,
            _ if marks.is_pencilled => PENCIL,
            _ => usual,
        };
        if let Some(letter) = marks.letter.as_deref().filter(|_| !is_block) {
            place.write(frame, &self.shaper, ink, letter);
        }
        if marks.is_wrong {
            frame.stroke(ink, 0.03 * side, vec![slash(rect)]);
        }
    }
}

/// From the bottom left to the top right, short of the corners.
fn slash(rect: Rect) -> Figure {
    let inset = 0.14 * rect.width;
    Figure::Line {
        from: (rect.x + inset, rect.bottom() - inset),
        to: (rect.right() - inset, rect.y + inset),
    }
}
