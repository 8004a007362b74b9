//! A round spiral: a band one square wide, which winds clockwise from the top to the middle.
//!
//! The band moves in by its own width at each turn. The area between two places on it is then pi
//! times the difference of their radii squared, which gives cells of equal area directly.

use std::f64::consts::{PI, TAU};

use crate::document::{Figure, Frame, Point, Rect, Size};
use crate::error::Result;
use crate::puzzle::{Position, Puzzle, Spiral};
use crate::typeset::grid::{OutlinedSquare, SmallText};
use crate::typeset::{GridAppearance, Typesetter};

/// The radius of the band's middle where it ends. Cells any nearer would be wedges.
const LAST_RADIUS: f64 = 1.15;
/// The longest straight piece of a curve, in radians.
const STEP: f64 = 0.03;

struct SpiralBand {
    cells: usize,
}

impl SpiralBand {
    /// The radius of the band's middle, so many cells from its start.
    fn radius(&self, along: f64) -> f64 {
        (LAST_RADIUS.powi(2) + (self.cells as f64 - along) / PI).sqrt()
    }

    /// `outward` is from the band's middle, so its edges are at a half.
    fn point(&self, along: f64, outward: f64) -> Point {
        let radius = self.radius(along);
        let (sin, cos) = (TAU * (self.radius(0.0) - radius)).sin_cos();
        ((radius + outward) * sin, -(radius + outward) * cos)
    }

    fn edge(&self, cell: usize, outward: f64) -> impl DoubleEndedIterator<Item = Point> {
        let steps = (1.0 / (self.radius(cell as f64 + 1.0) * STEP)).ceil() as u32;
        (0..=steps)
            .map(move |step| self.point(cell as f64 + f64::from(step) / f64::from(steps), outward))
    }

    /// Along the outer edge, and back along the inner one.
    fn around(&self, cells: std::ops::Range<usize>) -> Vec<Point> {
        let outer = cells.clone().flat_map(|cell| self.edge(cell, 0.5));
        outer
            .chain(cells.flat_map(|cell| self.edge(cell, -0.5)).rev())
            .collect()
    }

    fn bounds(&self) -> Rect {
        Rect::around(&self.around(0..self.cells))
    }
}

pub(super) fn extent(spiral: &Spiral) -> Size {
    SpiralBand {
        cells: spiral.path.len(),
    }
    .bounds()
    .size()
}

pub(super) fn frame(
    style: &GridAppearance<'_>,
    setter: &Typesetter,
    puzzle: &Puzzle,
    spiral: &Spiral,
) -> Result<Frame> {
    let band = SpiralBand {
        cells: spiral.path.len(),
    };
    let (bounds, shaper) = (band.bounds(), setter.shaper(style.family, false)?);
    let placed = |(x, y): Point| ((x - bounds.x) * style.square, (y - bounds.y) * style.square);
    let around = |cells| {
        band.around(cells)
            .into_iter()
            .map(placed)
            .collect::<Vec<_>>()
    };
    let number_size = style.number_size.unwrap_or(0.0) / style.square;
    let cell = |(index, &at): (usize, &Position)| {
        let text = puzzle.grid[at]
            .label()
            .map_or_else(|| (index + 1).to_string(), str::to_owned);
        // The number stays upright in the outer corner where the cell starts, clear of both lines.
        let (width, height) = (shaper.label(&text).width() * number_size, 0.7 * number_size);
        let (x, y) = band.point(index as f64 + 0.2, 0.0);
        let (across, down) = (x.abs() / x.hypot(y), y.abs() / x.hypot(y));
        let outward = 0.43 - (width * across + height * down) / 2.0;
        let radius = band.radius(index as f64);
        let along = (0.07 + (width * down + height * across) / 2.0) * radius / (radius + outward);
        let point = placed(band.point(index as f64 + along, outward));
        let aside = 0.3 * number_size;
        OutlinedSquare {
            at,
            corners: around(index..index + 1),
            center: placed(band.point(index as f64 + 0.5 + aside, -aside)),
            shade: None,
            labels: vec![SmallText {
                text,
                point,
                anchor: 0.5,
            }],
        }
    };
    let cells = spiral.path.iter().enumerate().map(cell).collect();
    let wall = Figure::polygon(&around(0..band.cells));
    let style = GridAppearance {
        letter_size: style.letter_size * (1.0 - 0.5 * number_size),
        ..*style
    };
    Ok(style.outlined(shaper, puzzle, cells, vec![wall]))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_cell_has_the_area_of_a_square() {
        for cells in [9, 100, 400] {
            for cell in 0..cells {
                let corners = SpiralBand { cells }.around(cell..cell + 1);
                let sides = corners.iter().zip(corners.iter().cycle().skip(1));
                let area: f64 = sides.map(|(a, b)| (a.0 * b.1 - b.0 * a.1) / 2.0).sum();
                assert!((area - 1.0).abs() < 0.001, "cell {cell} of {cells}: {area}");
            }
        }
    }
}
