//! What the script is told. `PageData` in `page.js` describes it.

use std::collections::HashMap;
use std::io::Write;

use base64::prelude::*;
use flate2::{Compression, write::GzEncoder};
use serde_json::{Value, json};

use super::{Parts, sha256, short_svg};
use crate::document::{Marks, Palette, SquareShape};
use crate::error::Result;
use crate::files::write_error;
use crate::puzzle::Position;

impl Parts<'_> {
    /// JSON that is safe inside a `script` element. `clues` is the text by which the puzzle is known again.
    pub(super) fn data(&self, clues: &str) -> Result<String> {
        let board = &self.board;
        let numbers: HashMap<Position, usize> = board.squares.keys().copied().zip(0..).collect();
        let numbered = |squares: &[Position]| Vec::from_iter(squares.iter().map(|at| numbers[at]));
        let words = board.words.iter().map(|word| {
            json!([
                numbered(&word.squares),
                word.list,
                word.is_stop,
                word.clue.as_ref().map(|clue| &clue.named)
            ])
        });
        let twins = board.twins.iter().map(|set| numbered(set));
        let mut data = json!({"words": Value::from_iter(words), "twins": Value::from_iter(twins), "takesBlocks": board.takes_blocks});
        // Not from the answers, which could then be guessed one by one.
        let squares = Vec::from_iter(board.squares.iter().map(|(at, square)| (at, &square.given)));
        data["key"] = format!(
            "gridpress:{}",
            sha256(&format!(
                "{}{data}{clues}{}",
                json!(squares),
                self.puzzle.title()
            ))
        )
        .into();
        data["squares"] = squares
            .iter()
            .map(|((row, col), given)| json!([row, col, given]))
            .collect();
        let shapes = self.grid.pages[0].square_shapes();
        data["shapes"] = shapes
            .iter()
            .filter_map(|shape| Some(self.shape(*numbers.get(&shape.at)?, shape)))
            .collect();
        if self.has_answers {
            let answers = Value::from_iter(
                board
                    .squares
                    .values()
                    .map(|square| square.answer.as_deref()),
            );
            data["answers"] = BASE64_STANDARD.encode(answers.to_string()).into();
        }
        if self.options.progress {
            let saved = Marks::saved(self.puzzle);
            let mark = |&(row, col): &Position| {
                Some(
                    json!({"letter": saved.letter(row, col)?, "pencil": saved.is_pencilled(row, col), "revealed": saved.is_revealed(row, col)}),
                )
            };
            data["marks"] = board.squares.keys().map(mark).collect();
        }
        data["phrases"] = json!(self.phrases);
        data["drawings"] = self.drawings()?.into();
        Ok(data.to_string().replace('<', "\\u003c"))
    }

    /// `Shape` in `view.js`.
    fn shape(&self, number: usize, shape: &SquareShape) -> Value {
        let (crop, rect) = (self.grid.pages[0].cropped(), shape.bounds);
        let short = |length: f64| (length * 10.0).round() / 10.0;
        let bounds = [rect.x - crop.x, rect.y - crop.y, rect.width, rect.height].map(short);
        let letter = shape.letter.map(|spot| {
            [
                spot.center.0 - crop.x,
                spot.center.1 - crop.y,
                spot.size,
                spot.width,
            ]
            .map(short)
        });
        let corners = String::from_iter(
            shape
                .corners
                .iter()
                .map(|(x, y)| format!("{} {} ", short(x - crop.x), short(y - crop.y))),
        );
        let ground = shape
            .letter
            .and_then(|spot| spot.ground)
            .map(|color| if color.is_dark() { "dark" } else { "light" });
        json!([number, bounds, letter, corners, ground])
    }

    /// The dark grid and the printed pages. Packed, they take a tenth of the room.
    fn drawings(&self) -> Result<String> {
        let mut dark = self.grid.clone();
        dark.set_palette(Palette::dark());
        let pages = (0..self.printed.page_count())
            .map(|page| short_svg(&self.printed, page, &format!("p{page}")));
        let drawings: Vec<String> = [short_svg(&dark, 0, "d")]
            .into_iter()
            .chain(pages)
            .collect::<Result<_>>()?;
        let mut packer = GzEncoder::new(Vec::new(), Compression::best());
        let packed = packer
            .write_all(json!(drawings).to_string().as_bytes())
            .and_then(|()| packer.finish());
        Ok(BASE64_STANDARD.encode(packed.map_err(write_error)?))
    }
}
