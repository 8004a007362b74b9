//! A rows garden's triangles, with a heavy line around each bloom and a letter before each row.

use crate::document::{Figure, Frame, Point, Size};
use crate::error::Result;
use crate::puzzle::{Bloom, Puzzle, RowsGarden};
use crate::typeset::grid::{OutlinedSquare, SmallText};
use crate::typeset::{GridAppearance, Pen, Typesetter};

/// In squares. A triangle of this side has about as much room for a letter as a square has.
const SIDE: f64 = 1.6;
const HEIGHT: f64 = SIDE * 0.866_025_403_784_438_6;
/// The room for the rows' letters.
const MARGIN: f64 = 0.5;

pub(super) fn extent(puzzle: &Puzzle) -> Size {
    Size::new(
        MARGIN + (puzzle.cols() + 1) as f64 * SIDE / 2.0,
        puzzle.rows() as f64 * HEIGHT,
    )
}

pub(super) fn frame(
    style: &GridAppearance<'_>,
    setter: &Typesetter,
    puzzle: &Puzzle,
    garden: &RowsGarden,
) -> Result<Frame> {
    let is_mirrored = puzzle.details.right_to_left;
    // Rows are counted down, and half sides across.
    let point = |row: f64, half_sides: f64| -> Point {
        let x = MARGIN + half_sides * SIDE / 2.0;
        (
            style.square
                * if is_mirrored {
                    extent(puzzle).width - x
                } else {
                    x
                },
            style.square * row * HEIGHT,
        )
    };
    let (mut triangles, mut hexagons) = (Vec::new(), Vec::new());
    for bloom @ Bloom {
        corner: (top, left),
        shade,
    } in garden.blooms.iter().copied()
    {
        let from_middle =
            |(down, right): Point| point(top as f64 + 1.0 + down, left as f64 + 2.0 + right);
        // Clockwise from the left, as the bloom's squares go.
        let rim = [
            (0.0, -2.0),
            (-1.0, -1.0),
            (-1.0, 1.0),
            (0.0, 2.0),
            (1.0, 1.0),
            (1.0, -1.0),
        ]
        .map(from_middle);
        for (index, at) in bloom.squares().into_iter().enumerate() {
            let [a, b, c] = [from_middle((0.0, 0.0)), rim[index], rim[(index + 1) % 6]];
            triangles.push(OutlinedSquare {
                at,
                corners: vec![a, b, c],
                center: ((a.0 + b.0 + c.0) / 3.0, (a.1 + b.1 + c.1) / 3.0),
                shade: Some(
                    shade
                        .color()
                        .tinted(if style.ink_saver { 0.75 } else { 1.0 }),
                ),
                labels: Vec::new(),
            });
        }
        hexagons.push(Figure::polygon(&rim));
    }
    // The shades must stay as far apart as they are.
    let plain = GridAppearance {
        ink_saver: false,
        ..*style
    };
    let mut frame = plain.outlined(
        setter.shaper(style.family, false)?,
        puzzle,
        triangles,
        hexagons,
    );

    let (bold, pen) = (
        setter.shaper(style.family, true)?,
        Pen::new((0.5 * style.square).max(style.number_size.unwrap_or(style.letter_size))),
    );
    let mut labels: Vec<(usize, &str)> = puzzle
        .clues()
        .filter_map(|clue| RowsGarden::row_of(clue).zip(clue.label()))
        .collect();
    labels.dedup_by_key(|&mut (row, _)| row);
    for (row, label) in labels {
        let first = (0..puzzle.cols())
            .position(|col| puzzle.grid.is_light((row, col)))
            .unwrap_or(0);
        // A row's clues may be labelled A1 and A2.
        let letters = label.trim_end_matches(|c: char| !c.is_alphabetic());
        let text = if letters.is_empty() { label } else { letters }.to_owned();
        let point = point(row as f64 + 0.5, first as f64 - 0.25);
        SmallText {
            text,
            point,
            anchor: 0.5,
        }
        .write(&mut frame, &bold, pen);
    }
    Ok(frame)
}
