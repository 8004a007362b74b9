//! Finding squares and clues on a page, and the marks that go over them.

use std::collections::BTreeMap;

use cairo::Matrix;

use super::marks::{Marks, SquareMarks};
use super::{
    Document, Figure, Frame, GridRegion, Ink, Item, LetterSpot, Page, Point, Rect, Region,
};
use crate::puzzle::{ClueId, Position};

/// A highlight reaches this far beyond a clue's box at each side, in points.
const CLUE_PADDING: f64 = 1.5;

/// A square as it is drawn on a page.
pub(crate) struct SquareShape {
    pub at: Position,
    pub bounds: Rect,
    /// None for a rectangle.
    pub corners: Vec<Point>,
    pub letter: Option<LetterSpot>,
    pub is_in_key: bool,
}

impl Frame {
    /// Each region inside it, with the matrix from the region's frame to the page.
    fn collect_regions<'a>(&'a self, matrix: Matrix, found: &mut Vec<(Matrix, &'a Region)>) {
        for item in &self.items {
            match item {
                Item::Region(region) => found.push((matrix, region)),
                Item::Tagged(_, frame) => frame.collect_regions(matrix, found),
                Item::Placed { x, y, scale, frame } => {
                    let inner = Matrix::new(*scale, 0.0, 0.0, *scale, *x, *y);
                    frame.collect_regions(Matrix::multiply(&inner, &matrix), found);
                }
                Item::Turned(angle, frame) => {
                    let mut turned = matrix;
                    turned.rotate(*angle);
                    frame.collect_regions(turned, found);
                }
                _ => {}
            }
        }
    }
}

impl Page {
    fn regions(&self) -> Vec<(Matrix, &Region)> {
        let mut found = Vec::new();
        self.frame.collect_regions(Matrix::identity(), &mut found);
        found
    }

    /// The grids to solve come before any solutions.
    fn grids(&self) -> Vec<(Matrix, &GridRegion)> {
        let mut grids = Vec::new();
        for (matrix, region) in self.regions() {
            if let Region::Grid(grid) = region {
                grids.push((matrix, &**grid));
            }
        }
        grids.sort_by_key(|(_, grid)| grid.set_marks.is_none());
        grids
    }

    fn clue_boxes(&self) -> impl Iterator<Item = (ClueId, Rect)> {
        self.regions()
            .into_iter()
            .filter_map(|(matrix, region)| match *region {
                Region::Clue(id, rect) => Some((id, transformed(rect, matrix))),
                Region::Grid(_) => None,
            })
    }

    /// All of `marks`, or else those that its grids came with, to paint over it.
    pub(crate) fn marks_frame(&self, marks: Option<&Marks>) -> Frame {
        let mut frame = Frame::default();
        for (matrix, grid) in self.grids() {
            let marks = marks.unwrap_or(&grid.own_marks);
            add_squares(&mut frame, matrix, grid, marks.squares());
        }
        let clues = marks.iter().flat_map(|marks| marks.highlighted_clues());
        clues.for_each(|clue| frame.items.extend(self.clue_highlight(clue).items));
        frame
    }

    /// One square's marks alone, for a widget that repaints only what has changed.
    #[cfg(feature = "gui")]
    pub(crate) fn square_marks(&self, at: Position, marks: &SquareMarks) -> Frame {
        let mut frame = Frame::default();
        for (matrix, grid) in self.grids() {
            add_squares(&mut frame, matrix, grid, [(at, marks)].into_iter());
        }
        frame
    }

    /// Each square that `square_bounds` finds, with its box.
    pub(crate) fn square_boxes(&self) -> Vec<(Position, Rect)> {
        let mut boxes = BTreeMap::new();
        for (matrix, grid) in self.grids() {
            for at in grid.geometry.squares() {
                boxes
                    .entry(at)
                    .or_insert_with(|| transformed(grid.geometry.bounds(at), matrix));
            }
        }
        boxes.into_iter().collect()
    }

    /// Every place where a square is drawn. An acrostic's has two, and so has one that is in a codeword's key.
    pub(crate) fn square_shapes(&self) -> Vec<SquareShape> {
        let mut shapes = Vec::new();
        for (matrix, grid) in self.grids() {
            let on_page = |&(x, y): &Point| matrix.transform_point(x, y);
            let scaled = |spot: LetterSpot| LetterSpot {
                center: on_page(&spot.center),
                size: spot.size * matrix.xx(),
                width: spot.width * matrix.xx(),
                ..spot
            };
            shapes.extend(grid.geometry.squares().into_iter().map(|at| {
                SquareShape {
                    at,
                    bounds: transformed(grid.geometry.bounds(at), matrix),
                    corners: match grid.geometry.outline(at) {
                        Figure::Path { points, .. } => points.iter().map(on_page).collect(),
                        _ => Vec::new(),
                    },
                    letter: grid
                        .set_marks
                        .as_ref()
                        .and_then(|marks| marks.letter_spot(at))
                        .map(scaled),
                    is_in_key: grid.is_key,
                }
            }));
        }
        shapes
    }

    pub(crate) fn clue_highlight(&self, clue: ClueId) -> Frame {
        let boxes = self.clue_boxes().filter(|&(id, _)| id == clue);
        let padded = |(_, rect): (_, Rect)| {
            let (x, width) = (rect.x - CLUE_PADDING, rect.width + 2.0 * CLUE_PADDING);
            Figure::Rect(Rect { x, width, ..rect })
        };
        let mut frame = Frame::default();
        frame.fill(Ink::Highlight, boxes.map(padded).collect());
        frame
    }
}

fn add_squares<'a>(
    page: &mut Frame,
    matrix: Matrix,
    grid: &GridRegion,
    squares: impl Iterator<Item = (Position, &'a SquareMarks)>,
) {
    let Some(set_marks) = &grid.set_marks else {
        return;
    };
    let mut frame = Frame::default();
    for (at, marks) in squares.filter(|&(at, _)| grid.geometry.has(at)) {
        match grid.is_key {
            true => set_marks.add(
                &mut frame,
                at,
                &SquareMarks {
                    is_highlighted: false,
                    ..marks.clone()
                },
            ),
            false => set_marks.add(&mut frame, at, marks),
        }
    }
    if !frame.items.is_empty() {
        let (x, y, scale) = (matrix.x0(), matrix.y0(), matrix.xx());
        page.push(Item::Placed { x, y, scale, frame });
    }
}

fn transformed(rect: Rect, matrix: Matrix) -> Rect {
    let (x, y) = matrix.transform_point(rect.x, rect.y);
    let (width, height) = matrix.transform_distance(rect.width, rect.height);
    // A frame that is upside down has its corner at the other end.
    Rect::new(
        x.min(x + width),
        y.min(y + height),
        width.abs(),
        height.abs(),
    )
}

fn as_tuple(rect: Rect) -> (f64, f64, f64, f64) {
    (rect.x, rect.y, rect.width, rect.height)
}

/// Pages count from 0, and positions are in points from a page's top left corner.
impl Document {
    /// The row and column of the square at a point: a light or a block, but never a void.
    ///
    /// ```
    /// use gridpress::{PageOptions, Puzzle, typeset};
    ///
    /// let document = typeset(&Puzzle::sample(), &PageOptions::new())?;
    /// let (x, y, width, height) = document.square_bounds(0, 2, 5).unwrap();
    /// assert_eq!(document.square_at(0, x + width / 2.0, y + height / 2.0), Some((2, 5)));
    /// # Ok::<(), gridpress::Error>(())
    /// ```
    pub fn square_at(&self, page: usize, x: f64, y: f64) -> Option<(usize, usize)> {
        self.pages
            .get(page)?
            .grids()
            .into_iter()
            .find_map(|(matrix, grid)| {
                let (x, y) = matrix.try_invert().ok()?.transform_point(x, y);
                grid.geometry.square_at(x, y)
            })
    }

    /// The x, y, width and height of a square, or of the box around one of another shape. If a
    /// page shows it twice, it is the first that is to be solved.
    pub fn square_bounds(
        &self,
        page: usize,
        row: usize,
        col: usize,
    ) -> Option<(f64, f64, f64, f64)> {
        let mut grids = self.pages.get(page)?.grids().into_iter();
        let (matrix, grid) = grids.find(|(_, grid)| grid.geometry.has((row, col)))?;
        let bounds = grid.geometry.bounds((row, col));
        Some(as_tuple(transformed(bounds, matrix)))
    }

    /// The clue at a point.
    pub fn clue_at(&self, page: usize, x: f64, y: f64) -> Option<ClueId> {
        let holds = |rect: Rect| {
            (rect.x..rect.right()).contains(&x) && (rect.y..rect.bottom()).contains(&y)
        };
        let mut boxes = self.pages.get(page)?.clue_boxes();
        boxes.find(|&(_, rect)| holds(rect)).map(|(id, _)| id)
    }

    /// The x, y, width and height of a clue with its label, or of its first part on this page if it
    /// is divided between columns.
    pub fn clue_bounds(&self, page: usize, clue: ClueId) -> Option<(f64, f64, f64, f64)> {
        let mut boxes = self.pages.get(page)?.clue_boxes();
        boxes
            .find(|&(id, _)| id == clue)
            .map(|(_, rect)| as_tuple(rect))
    }
}
