//! A codeword's grid, over an alphabet to cross off and a key to fill in.

use crate::document::{Figure, Frame, Ink, Rect, Role, Size};
use crate::error::Result;
use crate::puzzle::{Codeword, Puzzle, Square};
use crate::typeset::grid::SmallText;
use crate::typeset::{GridAppearance, GridFace, Pen, Typesetter};

/// The height that the alphabet takes between the grid and the key, in the key's squares.
const STRIP: f64 = 1.3;

/// The key's columns, its rows, and the side of its squares against the grid's.
fn key_shape(puzzle: &Puzzle, codeword: &Codeword) -> (usize, usize, f64) {
    let count = codeword.key.len();
    let rows = count.div_ceil(17);
    let cols = count.div_ceil(rows);
    (
        cols,
        rows,
        (puzzle.cols() as f64 / cols as f64).clamp(0.75, 1.2),
    )
}

pub(super) fn extent(puzzle: &Puzzle, codeword: &Codeword) -> Size {
    let (cols, rows, scale) = key_shape(puzzle, codeword);
    Size::new(
        (puzzle.cols() as f64).max(cols as f64 * scale),
        puzzle.rows() as f64 + (STRIP + rows as f64) * scale,
    )
}

pub(super) fn frame(
    style: &GridAppearance<'_>,
    setter: &mut Typesetter,
    puzzle: &Puzzle,
    codeword: &Codeword,
) -> Result<Frame> {
    let (cols, _, scale) = key_shape(puzzle, codeword);
    let width = extent(puzzle, codeword).width * style.square;
    // The numbers are all that a solver has, so they are larger than a crossword's.
    let numbered = |square: f64| GridAppearance {
        square,
        number_size: Some((0.28 * square).max(style.number_size.unwrap_or(0.0))),
        letter_size: style.letter_size.min(0.54 * style.square) * square / style.square,
        ..*style
    };
    let (mut frame, grid) = (Frame::default(), style.size(puzzle));
    frame.place(
        (width - grid.width) / 2.0,
        0.0,
        numbered(style.square).frame(setter, puzzle)?,
    );

    let side = scale * style.square;
    let left = (width - cols as f64 * side) / 2.0;
    let pitch = cols as f64 * side / codeword.alphabet.len() as f64;
    let (shaper, pen) = (
        setter.shaper(style.family, false)?,
        Pen::new((0.8 * pitch).min(0.5 * side)),
    );
    frame.tagged(Role::Figure, |frame| {
        for (index, letter) in codeword.alphabet.iter().enumerate() {
            let (x, y) = (
                left + (index as f64 + 0.5) * pitch,
                grid.height + STRIP * side / 2.0,
            );
            SmallText {
                text: letter.clone(),
                point: (x, y),
                anchor: 0.5,
            }
            .write(frame, &shaper, pen);
            let is_given = codeword
                .key
                .iter()
                .any(|code| code.given.as_ref() == Some(letter));
            if is_given && style.face == GridFace::Puzzle {
                let reach = 0.45 * pen.size;
                let stroke = Figure::Line {
                    from: (x - reach, y + reach),
                    to: (x + reach, y - reach),
                };
                frame.stroke(Ink::Text, style.outline, vec![stroke]);
            }
        }
    });
    let squares = codeword.key.iter().map(|code| Square {
        answer: code.answer.clone(),
        given: code.given.clone(),
        ..Square::default()
    });
    let key = numbered(side).numbered_boxes(setter, squares, cols, false)?;
    let top = grid.height + STRIP * side;
    frame.place(left, top, key);
    let boxes = Vec::from_iter(codeword.key.iter().enumerate().filter_map(|(index, code)| {
        let (row, col) = ((index / cols) as f64, (index % cols) as f64);
        Some((
            code.square?,
            Rect::new(left + col * side, top + row * side, side, side),
        ))
    }));
    frame.push(numbered(side).key_region(shaper, puzzle, &boxes));
    Ok(frame)
}
