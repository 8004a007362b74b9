//! An acrostic's answers as rows of numbered dashes, for a page that has no clues to set them beside.

use std::rc::Rc;

use crate::document::{Frame, Rect};
use crate::error::Result;
use crate::puzzle::{Acrostic, Clue, Puzzle};
use crate::typeset::grid::SmallText;
use crate::typeset::{AnswerDashes, GridAppearance, Pen, Typesetter};

/// Lengths are in squares of the quotation.
const PITCH: f64 = 0.8;
const ROW_HEIGHT: f64 = 1.3;
const LABEL_WIDTH: f64 = 1.0;
const GAP: f64 = 0.5;

pub(super) struct AnswerBlanks<'a> {
    puzzle: &'a Puzzle,
    width: f64,
    /// Each answer, with the room for its label and then for each of its letters.
    answers: Vec<(&'a Clue, Vec<Rect>)>,
}

impl<'a> AnswerBlanks<'a> {
    /// Fills rows of this width, from `top` down. An answer starts a new row unless it fits the last.
    pub fn new(puzzle: &'a Puzzle, width: f64, top: f64) -> Self {
        let (mut x, mut y) = (0.0, top + GAP);
        let mut answers = Vec::new();
        for (_, clue) in Acrostic::answers(puzzle) {
            let count = clue
                .squares()
                .filter(|&at| puzzle.grid[at].label.is_some())
                .count();
            if x > 0.0 && x + LABEL_WIDTH + count as f64 * PITCH > width {
                (x, y) = (0.0, y + ROW_HEIGHT);
            }
            let mut room = |length: f64| {
                if x + length > width {
                    (x, y) = (LABEL_WIDTH, y + ROW_HEIGHT);
                }
                x += length;
                Rect::new(x - length, y, length, ROW_HEIGHT - 0.1)
            };
            answers.push((
                clue,
                [LABEL_WIDTH]
                    .into_iter()
                    .chain(vec![PITCH; count])
                    .map(&mut room)
                    .collect(),
            ));
            x += GAP;
        }
        Self {
            puzzle,
            width,
            answers,
        }
    }

    pub fn bottom(&self) -> f64 {
        self.answers
            .iter()
            .flat_map(|(_, rooms)| rooms)
            .map(|room| room.bottom())
            .fold(0.0, f64::max)
    }

    pub fn add_to(
        &self,
        frame: &mut Frame,
        style: &GridAppearance<'_>,
        setter: &Typesetter,
    ) -> Result<()> {
        let (side, marks) = (style.square, Rc::new(style.own_marks(self.puzzle)));
        let (shaper, bold) = (
            setter.shaper(style.family, false)?,
            setter.shaper(style.family, true)?,
        );
        let placed = |room: &Rect| {
            let x = if self.puzzle.details.right_to_left {
                self.width - room.right()
            } else {
                room.x
            };
            Rect::new(
                x * side,
                room.y * side,
                room.width * side,
                room.height * side,
            )
        };
        for (clue, rooms) in &self.answers {
            let (room, text) = (placed(&rooms[0]), clue.label().unwrap_or("").to_owned());
            let size = (0.5 * side).min(0.9 * room.width / bold.label(&text).width());
            let point = (room.x + room.width / 2.0, room.y + 0.45 * room.height);
            SmallText {
                text,
                point,
                anchor: 0.5,
            }
            .write(frame, &bold, Pen::new(size));
            let dashes = AnswerDashes::new(
                shaper.clone(),
                self.puzzle,
                clue.squares(),
                marks.clone(),
                (0.0, style.line),
            );
            dashes.write(frame, rooms[1..].iter().map(placed).enumerate());
        }
        Ok(())
    }
}
