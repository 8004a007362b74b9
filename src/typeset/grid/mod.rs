//! A grid as a frame: its squares, lines, decoration and lettering.

mod lettering;
mod lines;
mod marks;
mod outlined;

use std::borrow::Cow;
use std::collections::{BTreeMap, BTreeSet};

pub(crate) use outlined::AnswerDashes;
pub(super) use outlined::{OutlinedSquare, SmallText};

use super::Typesetter;
use crate::document::{Figure, Frame, Ink, Item, Marks, Rect, Role, Size, SquareLattice};
use crate::error::Result;
use crate::puzzle::{Color, Grid, Position, Puzzle, PuzzleBuilder, Side, Square, SquareKind};

const INK_SAVER_BLOCK: Ink = Ink::Gray(128);

/// Which side of the puzzle a grid shows.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum GridFace {
    Puzzle,
    Solution,
}

/// How a grid looks. Lengths are in points.
#[derive(Debug, Clone, Copy)]
pub(crate) struct GridAppearance<'a> {
    pub face: GridFace,
    pub family: &'a str,
    /// For sentences that go with the grid, such as an acrostic's quotation.
    pub text_family: &'a str,
    /// The side of a square.
    pub square: f64,
    pub line: f64,
    /// The line around the outside. Half of it lies beyond the squares.
    pub outline: f64,
    /// `None` leaves out numbers and corner marks.
    pub number_size: Option<f64>,
    pub letter_size: f64,
    pub ink_saver: bool,
    /// Leaves blocks as bare paper, as a criss-cross does.
    pub hides_blocks: bool,
    /// Shows the letters that the puzzle's file had saved.
    pub shows_progress: bool,
    /// Leaves out the colours that the puzzle gives its letters.
    pub has_plain_letters: bool,
}

impl GridAppearance<'_> {
    /// The size of the squares together, without the outline.
    pub fn size(&self, puzzle: &Puzzle) -> Size {
        Size::new(
            puzzle.cols() as f64 * self.square,
            puzzle.rows() as f64 * self.square,
        )
    }

    pub(super) fn own_marks(&self, puzzle: &Puzzle) -> Marks {
        match self.shows_progress {
            true => Marks::saved(puzzle),
            false => Marks::new(),
        }
    }

    /// The puzzle with the looks that its squares have on this face.
    fn shown<'p>(&self, puzzle: &'p Puzzle) -> Cow<'p, Puzzle> {
        let mut shown = Cow::Borrowed(puzzle);
        for (at, square) in puzzle
            .grid
            .iter()
            .filter(|_| self.face == GridFace::Solution)
        {
            if let Cow::Owned(solved) = square.solved() {
                shown.to_mut().grid[at] = solved;
            }
        }
        shown
    }

    /// Squares that are numbered from 1 and belong to no grid, in rows of so many.
    pub(super) fn numbered_boxes(
        &self,
        setter: &mut Typesetter,
        squares: impl Iterator<Item = Square>,
        columns: usize,
        right_to_left: bool,
    ) -> Result<Frame> {
        let mut squares = Vec::from_iter(
            squares
                .zip(1_usize..)
                .map(|(square, number)| square.with_label(&number.to_string())),
        );
        squares.resize(squares.len().next_multiple_of(columns), Square::void());
        let mut builder = PuzzleBuilder::from_grid(Grid::from_rows(
            squares.chunks(columns).map(<[Square]>::to_vec).collect(),
        )?);
        builder.details.right_to_left = right_to_left;
        let mut boxes = self.frame(setter, &builder.build()?)?;
        boxes.forget_regions();
        Ok(boxes)
    }

    /// The grid, with the corner of its top left square at the origin.
    pub fn frame(&self, setter: &mut Typesetter, puzzle: &Puzzle) -> Result<Frame> {
        let puzzle = &*self.shown(puzzle);
        let view = GridView {
            puzzle,
            style: self,
            geometry: SquareLattice::of(puzzle, self.square),
            is_lattice: puzzle.details.diagramless && self.face == GridFace::Puzzle,
            on_white: under_pictures(puzzle),
        };
        let mut frame = Frame::default();
        frame.tagged(Role::Figure, |frame| {
            view.shade(frame);
            let panels = view.add_pictures(frame, setter);
            lines::add(&view, frame);
            frame.items.extend(panels.items);
            lettering::add(&view, frame, &setter.shaper(self.family, false)?);
            Result::Ok(())
        })?;
        frame.push(marks::region(&view, setter.shaper(self.family, false)?));
        Ok(frame)
    }
}

/// A puzzle's squares as they appear on one face.
struct GridView<'a> {
    puzzle: &'a Puzzle,
    style: &'a GridAppearance<'a>,
    geometry: SquareLattice,
    /// A diagramless puzzle shows its solver nothing but empty squares.
    is_lattice: bool,
    /// The squares of the model that are white on any paper, unless they have a colour.
    on_white: BTreeSet<Position>,
}

impl GridView<'_> {
    fn mirrored(&self, at: Position) -> Position {
        self.geometry.mirrored(at)
    }

    fn is_drawn(&self, at: Position) -> bool {
        self.puzzle.grid.get(at).is_some()
            && match self.puzzle.grid[self.mirrored(at)].kind {
                SquareKind::Light => true,
                SquareKind::Block => !self.style.hides_blocks,
                SquareKind::Void => self.is_lattice,
            }
    }

    fn has_bar(&self, at: Position, side: Side) -> bool {
        let side = match (side, self.puzzle.details.right_to_left) {
            (Side::Left, true) => Side::Right,
            (Side::Right, true) => Side::Left,
            _ => side,
        };
        !self.is_lattice && self.puzzle.grid.has_bar(self.mirrored(at), side)
    }

    /// `at` is a position on the page.
    fn rect(&self, at: Position) -> Rect {
        self.geometry.bounds(self.mirrored(at))
    }

    /// The squares whose contents show, each with its position on the page.
    fn squares(&self) -> impl Iterator<Item = (Position, &Square)> {
        let all = self.puzzle.grid.iter().filter(|_| !self.is_lattice);
        all.map(|(at, square)| (self.mirrored(at), square))
    }

    /// `at` is a position on the page.
    fn background(&self, at: Position, square: &Square) -> Option<Ink> {
        let saves_ink = self.style.ink_saver;
        match (square.kind, square.color) {
            (SquareKind::Block, _) if self.style.hides_blocks => None,
            (SquareKind::Block, Some(color))
                if color != Color::BLACK && (!saves_ink || color.lightness() > 0.5) =>
            {
                Some(Ink::Fixed(color))
            }
            (SquareKind::Block, _) if saves_ink => Some(INK_SAVER_BLOCK),
            (SquareKind::Block, _) => Some(Ink::Block),
            (_, None | Some(Color::WHITE)) if self.is_on_white(at) => {
                Some(Ink::Fixed(Color::WHITE))
            }
            // Many files give every plain square a white ground, and mean only the paper.
            (_, None | Some(Color::WHITE)) => None,
            (_, Some(color)) if saves_ink => Some(Ink::Fixed(lightened(color))),
            (_, Some(color)) => Some(Ink::Fixed(color)),
        }
    }

    fn is_on_white(&self, at: Position) -> bool {
        !self.is_lattice && self.on_white.contains(&self.mirrored(at))
    }

    /// For the letters and numbers of a square.
    fn letter_ink(&self, at: Position, square: &Square) -> Ink {
        let own = square.text_color.filter(|_| !self.style.has_plain_letters);
        match (self.background(at, square), own) {
            (Some(Ink::Fixed(ground)), own) => Ink::on(ground, own),
            (Some(Ink::Block), None) => Ink::OnBlock,
            (Some(Ink::Block), own) => Ink::on(Color::BLACK, own),
            (Some(INK_SAVER_BLOCK), _) => Ink::Fixed(Color::WHITE),
            (None, Some(own)) => Ink::Colored(own),
            _ => Ink::Text,
        }
    }

    fn shade(&self, frame: &mut Frame) {
        let mut by_ink: BTreeMap<Option<[u8; 3]>, (Ink, Vec<Figure>)> = BTreeMap::new();
        for (at, square) in self.squares() {
            if let Some(ink) = self.background(at, square) {
                let own = if let Ink::Fixed(color) = ink {
                    Some(color.to_rgb())
                } else {
                    None
                };
                let (_, figures) = by_ink.entry(own).or_insert((ink, Vec::new()));
                figures.push(Figure::Rect(self.rect(at)));
            }
        }
        for (ink, figures) in by_ink.into_values() {
            frame.fill(ink, figures);
        }
    }

    /// Returns those that go over the lines.
    fn add_pictures(&self, frame: &mut Frame, setter: &mut Typesetter) -> Frame {
        let mut panels = Frame::default();
        for (at @ (row, col), square) in self.squares() {
            match square.picture.as_ref().map(|picture| setter.image(picture)) {
                Some(Ok(image)) => {
                    let (rows, cols) = square.picture_span();
                    let (top, left) = self.mirrored(at);
                    let far = (
                        (top + rows).min(self.geometry.rows) - 1,
                        (left + cols).min(self.geometry.cols) - 1,
                    );
                    let corners = [self.rect(at).corners(), self.geometry.bounds(far).corners()];
                    let rect = Rect::around(&corners.concat());
                    // No line crosses a picture that stands in for blocks.
                    if rows * cols > 1 && !square.is_light() {
                        panels.fill(Ink::Fixed(Color::WHITE), vec![Figure::Rect(rect)]);
                        panels.push(Item::Image(rect, image));
                        panels.stroke(Ink::Line, self.style.outline, vec![Figure::Rect(rect)]);
                    } else {
                        frame.push(Item::Image(rect, image));
                    }
                }
                Some(Err(error)) => {
                    setter.warn(format!("row {}, column {}: {error}", row + 1, col + 1));
                }
                None => {}
            }
        }
        panels
    }
}

/// The lights that pictures cover. A picture is made for white paper and black letters.
fn under_pictures(puzzle: &Puzzle) -> BTreeSet<Position> {
    // For each column, the row before which the pictures so far end.
    let (mut ends, mut covered) = (vec![0; puzzle.cols()], BTreeSet::new());
    for ((row, col), square) in puzzle.grid.iter() {
        if square.picture.is_some() {
            let (rows, cols) = square.picture_span();
            for end in ends[col..].iter_mut().take(cols) {
                *end = (row + rows).max(*end);
            }
        }
        if row < ends[col] && square.is_light() {
            covered.insert((row, col));
        }
    }
    covered
}

/// Shading pale enough to tell from a grey block. Darker shades stay darker than lighter ones.
fn lightened(color: Color) -> Color {
    let ink = 1.0 - color.lightness();
    let allowed = 0.12 + 0.14 * ink;
    if ink > allowed {
        color.tinted(allowed / ink)
    } else {
        color
    }
}
