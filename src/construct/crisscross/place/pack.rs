//! Packs separate pieces into one grid.
//!
//! Pieces are added greedily, roughly from largest to smallest, each in the orientation and
//! position that take the least area. No two touch, even at a corner. Several random orders are
//! tried, and the best result is kept.

use super::PlacementRequest;
use super::geometry::{Bounds, GridPiece, Spot};
use crate::construct::search::random::Random;
use crate::limits::GRID_SIDE;

const SIDE: i32 = GRID_SIDE as i32;
const MOST_TRIES: usize = 60;

/// A lower bound on the squares that a piece takes, with the gap that separates it from the next.
pub fn least_area(piece: &GridPiece) -> usize {
    piece.0.iter().map(|placed| placed.length + 1).sum()
}

/// Combines `pieces` into one, or returns `None` if they don't fit in the largest grid.
pub fn pack(
    pieces: &[GridPiece],
    request: &PlacementRequest,
    random: &mut Random,
) -> Option<GridPiece> {
    if let [only] = pieces {
        return Some(only.clone());
    }
    let mut steps = 0;
    let mut best: Option<(f64, GridPiece)> = None;
    for _ in 0..MOST_TRIES {
        let mut order: Vec<(usize, &GridPiece)> = pieces
            .iter()
            .map(|piece| (least_area(piece) * (4 + random.below(3)), piece))
            .collect();
        order.sort_by_key(|&(size, _)| std::cmp::Reverse(size));
        let mut packing = Packing::new(request.shape);
        for (_, piece) in order {
            if packing.add(piece, random).is_none() {
                return best.map(|(_, all)| all);
            }
        }
        let area = packing.all.bounds().effective_area(request.shape);
        if best.as_ref().is_none_or(|&(least, _)| area < least) {
            best = Some((area, packing.all));
        }
        steps += packing.steps;
        if steps > request.effort.reduced(1).0 || request.deadline.has_come() {
            break;
        }
    }
    best.map(|(_, all)| all)
}

/// The pieces packed so far, starting from the top left corner.
struct Packing {
    shape: f64,
    all: GridPiece,
    /// The squares that a word covers or touches.
    is_taken: Vec<bool>,
    steps: u64,
}

impl Packing {
    fn new(shape: f64) -> Self {
        Self {
            shape,
            all: GridPiece(Vec::new()),
            is_taken: vec![false; GRID_SIDE * GRID_SIDE],
            steps: 0,
        }
    }

    fn add(&mut self, piece: &GridPiece, random: &mut Random) -> Option<()> {
        let mut orientations = [piece.clone(), piece.mapped(Spot::transposed)];
        random.shuffle(&mut orientations);
        let options = orientations
            .iter()
            .filter_map(|orientation| self.best_place(orientation));
        let (_, piece) = options.min_by(|a, b| a.0.total_cmp(&b.0))?;
        for (row, col) in piece.0.iter().flat_map(|placed| placed.squares()) {
            let around = |at: i32| (at - 1).max(0)..(at + 2).min(SIDE);
            for row in around(row) {
                around(col).for_each(|col| self.is_taken[(row * SIDE + col) as usize] = true);
            }
        }
        self.all.0.extend(piece.0);
        Some(())
    }

    /// Moves a piece to the first free position that gives the least area, and returns that area
    /// too.
    fn best_place(&mut self, piece: &GridPiece) -> Option<(f64, GridPiece)> {
        let own = piece.bounds();
        let piece = piece.mapped(|spot| spot.moved(-own.top, -own.left));
        let squares: Vec<i32> = piece
            .0
            .iter()
            .flat_map(|placed| placed.squares())
            .map(|(row, col)| row * SIDE + col)
            .collect();
        let used = self.all.bounds();
        let mut best: Option<(f64, i32, i32)> = None;
        for top in 0..=(used.bottom + 2).min(SIDE - own.rows()) {
            for left in 0..=(used.right + 2).min(SIDE - own.cols()) {
                self.steps += 1;
                let is_free = |&square: &i32| !self.is_taken[(top * SIDE + left + square) as usize];
                if !squares.iter().all(is_free) {
                    continue;
                }
                let (bottom, right) = (top + own.rows() - 1, left + own.cols() - 1);
                let area = used
                    .union(Bounds {
                        top,
                        left,
                        bottom,
                        right,
                    })
                    .effective_area(self.shape);
                if best.is_none_or(|(least, ..)| area < least) {
                    best = Some((area, top, left));
                }
                // Further right is never better.
                break;
            }
        }
        best.map(|(area, top, left)| (area, piece.mapped(|spot| spot.moved(top, left))))
    }
}
