//! What the script is told. `PageData` in `page.js` describes it.

use std::collections::HashMap;
use std::io::Write;

use base64::prelude::*;
use flate2::{Compression, write::GzEncoder};
use serde_json::{Value, json};

use super::svg::short_svg;
use super::{Parts, sha256};
use crate::document::{Marks, Palette, Rect, SquareShape};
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
        let mut data = json!({"words": Value::from_iter(words), "twins": Value::from_iter(twins)});
        data["rules"] = json!({
            "takesBlocks": board.takes_blocks,
            "isTypedWhole": board.is_typed_whole,
            "hasPlainLetters": self.options.has_plain_letters,
        });
        if board.rule.is_some() {
            let code = |set: &Vec<Position>| self.puzzle.grid[set[0]].label();
            data["codes"] = board.twins.iter().map(code).collect();
        }
        // Not from the answers, which could then be guessed one by one. Homework has its own key, or it
        // would show what was revealed in the teacher's copy.
        let squares = Vec::from_iter(board.squares.iter().map(|(at, square)| (at, &square.given)));
        data["key"] = format!(
            "gridpress:{}",
            sha256(&format!(
                "{}{}{data}{clues}{}",
                self.has_answers,
                json!(squares),
                self.puzzle.title()
            ))
        )
        .into();
        data["squares"] = squares
            .iter()
            .map(|((row, col), given)| json!([row, col, given]))
            .collect();
        (data["shapes"], data["forms"]) = self.shapes(&numbers);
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

    /// Each `Shape` and each different `Form`, as `view.js` has them.
    fn shapes(&self, numbers: &HashMap<Position, usize>) -> (Value, Value) {
        let (page, mut forms, mut places) = (&self.grid.pages[0], Vec::new(), HashMap::new());
        let crop = page.cropped();
        let shapes = Value::from_iter(page.square_shapes().iter().filter_map(|shape| {
            let (x, y) = (shape.bounds.x - crop.x, shape.bounds.y - crop.y);
            let number = numbers.get(&shape.at)?;
            let form = places.entry(form(shape)).or_insert_with_key(|form| {
                forms.push(form.clone());
                forms.len() - 1
            });
            Some(json!([number, short(x), short(y), form]))
        }));
        (shapes, Value::from_iter(forms))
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

fn short(length: f64) -> f64 {
    (length * 10.0).round() / 10.0
}

/// All of a shape but its place.
fn form(shape: &SquareShape) -> Value {
    let Rect {
        x,
        y,
        width,
        height,
    } = shape.bounds;
    let letter = (shape.letter)
        .map(|spot| [spot.center.0 - x, spot.center.1 - y, spot.size, spot.width].map(short));
    let corners = shape
        .corners
        .iter()
        .flat_map(|corner| [corner.0 - x, corner.1 - y])
        .map(short);
    let ground = shape.letter.and_then(|spot| spot.ground);
    json!({
        "size": ([width, height].map(short)),
        "letter": letter,
        "corners": Value::from_iter(corners),
        "ground": ground.map(|color| if color.is_dark() { "dark" } else { "light" }),
        "isInKey": shape.is_in_key,
    })
}
