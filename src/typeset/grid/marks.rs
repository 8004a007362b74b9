//! The record that a grid leaves on its page, and how a solver's marks look in it.

use std::sync::Arc;

use super::lettering::LetterPlace;
use super::{GridAppearance, GridFace, GridView};
use crate::document::{
    Figure, Frame, GridGeometry, GridRegion, Ink, Item, LetterSpot, Marks, Rect, Region, SetMarks,
    SquareMarks,
};
use crate::puzzle::{Position, Puzzle, Square};
use crate::typeset::shaper::{Missing, Shaper, ShaperStyle};

/// The grey of pencil, from 0 for the ink to 255 for its ground.
const PENCIL: u8 = 115;

/// A square that a solver can write in.
type Writable = (Position, LetterPlace, LetterInks);

/// The inks of a solver's letter in one square.
#[derive(Clone, Copy)]
pub(super) struct LetterInks {
    usual: Ink,
    pencilled: Ink,
    wrong: Ink,
    revealed: Ink,
}

impl LetterInks {
    pub const ON_PAPER: Self = Self {
        usual: Ink::Text,
        pencilled: Ink::Gray(PENCIL),
        wrong: Ink::Wrong,
        revealed: Ink::Revealed(None),
    };

    /// `at` is a position on the page.
    pub fn of(view: &GridView<'_>, at: Position, square: &Square) -> Self {
        let usual = view.letter_ink(at, square);
        match view.background(at, square) {
            Some(Ink::Fixed(ground)) => Self {
                usual,
                pencilled: Ink::gray_on(ground, PENCIL),
                wrong: Ink::WrongOn(ground),
                revealed: Ink::Revealed(Some(ground)),
            },
            _ => Self {
                usual,
                ..Self::ON_PAPER
            },
        }
    }
}

/// What a finished grid still needs to know to show marks.
pub(super) struct MarkSetter {
    geometry: Arc<GridGeometry>,
    side: f64,
    /// Letters are shaped with the fonts of whichever thread paints them.
    style: Arc<ShaperStyle>,
    /// In the order of their positions.
    letters: Vec<Writable>,
    /// The solver places the blocks too.
    is_diagramless: bool,
    is_key: bool,
}

pub(super) fn region(view: &GridView<'_>, shaper: Shaper) -> Item {
    let (grid, lattice) = (&view.puzzle.grid, view.geometry);
    let plain = Square::default();
    let letter = |(at, square): (Position, &Square)| {
        let square = if view.is_lattice { &plain } else { square };
        let place = LetterPlace::of(view, lattice.mirrored(at), square);
        let inks = LetterInks::of(view, lattice.mirrored(at), square);
        (square.is_light() && square.given.is_none()).then_some((at, place, inks))
    };
    let letters = grid.iter().filter(|_| view.style.face == GridFace::Puzzle);
    let is_present = |square: &Square| view.is_lattice || !square.is_void();
    let geometry = GridGeometry::Lattice(lattice, grid.squares().iter().map(is_present).collect());
    let setter = MarkSetter {
        is_diagramless: view.is_lattice,
        ..MarkSetter::new(
            geometry,
            lattice.side,
            shaper,
            letters.filter_map(letter).collect(),
        )
    };
    setter.region(view.style.face, view.style.own_marks(view.puzzle))
}

impl GridAppearance<'_> {
    /// Lets boxes that are drawn already show the letters of some of a puzzle's squares.
    pub fn key_region(&self, shaper: Shaper, puzzle: &Puzzle, boxes: &[(Position, Rect)]) -> Item {
        let open = boxes
            .iter()
            .filter(|&&(at, _)| puzzle.grid[at].given.is_none());
        let letters = open.map(|&(at, rect)| {
            (
                at,
                LetterPlace::in_square(self, rect, false),
                LetterInks::ON_PAPER,
            )
        });
        let outlines = boxes.iter().map(|&(at, rect)| (at, rect.corners()));
        let setter = MarkSetter {
            is_key: true,
            ..MarkSetter::new(
                GridGeometry::Outlines(outlines.collect()),
                self.square,
                shaper,
                letters.collect(),
            )
        };
        setter.region(self.face, self.own_marks(puzzle))
    }
}

impl MarkSetter {
    pub fn new(
        geometry: GridGeometry,
        side: f64,
        shaper: Shaper,
        mut letters: Vec<Writable>,
    ) -> Self {
        letters.sort_by_key(|&(at, ..)| at);
        Self {
            geometry: Arc::new(geometry),
            side,
            style: shaper.style,
            letters,
            is_diagramless: false,
            is_key: false,
        }
    }

    pub fn region(self, face: GridFace, own_marks: Marks) -> Item {
        let (geometry, is_key) = (self.geometry.clone(), self.is_key);
        let set_marks = (face == GridFace::Puzzle).then(|| Box::new(self) as _);
        Item::Region(Region::Grid(Arc::new(GridRegion {
            geometry,
            set_marks,
            own_marks,
            is_key,
        })))
    }
}

impl SetMarks for MarkSetter {
    fn letter_spot(&self, at: Position) -> Option<LetterSpot> {
        let (_, place, inks) = self.letters[self
            .letters
            .binary_search_by_key(&at, |&(at, ..)| at)
            .ok()?];
        Some(place.spot(if let Ink::Revealed(ground) = inks.revealed {
            ground
        } else {
            None
        }))
    }

    fn add(&self, frame: &mut Frame, at: Position, marks: &SquareMarks) {
        let outline = || vec![self.geometry.outline(at)];
        let is_block = self.is_diagramless && marks.letter.as_deref() == Some("#");
        if is_block {
            frame.fill(Ink::Block, outline());
        }
        if let Some(tint) = marks.tint {
            frame.fill(Ink::Tint(tint), outline());
        }
        if marks.has_cursor {
            frame.fill(Ink::Cursor, outline());
        } else if marks.is_highlighted {
            frame.fill(Ink::Highlight, outline());
        }
        let Ok(index) = self.letters.binary_search_by_key(&at, |&(at, ..)| at) else {
            return;
        };
        let (_, place, inks) = self.letters[index];
        let ink = match (marks.is_wrong, marks.is_pencilled) {
            _ if marks.is_revealed => inks.revealed,
            (true, _) => inks.wrong,
            (false, true) => inks.pencilled,
            (false, false) => inks.usual,
        };
        if let Some(letter) = marks.letter.as_deref().filter(|_| !is_block)
            && let Ok(shaper) = Shaper::new(self.style.clone(), Missing::default())
        {
            place.write(frame, &shaper, ink, letter);
        }
        let rect = match *self.geometry {
            GridGeometry::Lattice(..) => self.geometry.bounds(at),
            GridGeometry::Outlines(_) => place.square(0.8 * self.side),
        };
        if marks.is_revealed {
            let (x, y, side) = (rect.right(), rect.bottom(), 0.26 * rect.width);
            frame.fill(
                ink,
                vec![Figure::polygon(&[(x, y), (x - side, y), (x, y - side)])],
            );
        } else if marks.is_wrong {
            frame.stroke(ink, 0.03 * self.side, vec![slash(rect)]);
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
