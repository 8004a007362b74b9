//! What each key does in the editor.

use std::collections::HashSet;

use super::Editor;
use crate::error::Result;
use crate::puzzle::{Direction, Position, Side, squares_of};
use crate::solve::Key;

impl Editor {
    /// Takes typed text. A letter or a digit goes in the cursor's square and a space turns. `.` or `#`
    /// makes or removes a block, `|` a bar after the square, and `_` a bar under it.
    pub fn type_text(&mut self, text: &str) -> Result<()> {
        squares_of(text).try_for_each(|typed| match typed {
            " " => self.press(Key::Turn),
            "." | "#" => self.toggle_block(),
            "|" => self.toggle_bar(Side::Right),
            "_" => self.toggle_bar(Side::Bottom),
            _ if typed.starts_with(char::is_alphanumeric) => self.enter(typed),
            _ => Ok(()),
        })
    }

    /// Puts a letter or a rebus in the cursor's square, even if that is a block, and moves on.
    pub fn enter(&mut self, text: &str) -> Result<()> {
        let at = self.cursor;
        self.change(|draft| draft.type_letter(at, text))?;
        self.advance(1);
        Ok(())
    }

    /// Makes the cursor's square a block or a light, and moves on.
    pub fn toggle_block(&mut self) -> Result<()> {
        let ((row, col), is_block) = (self.cursor, self.puzzle().grid[self.cursor].is_block());
        self.change(|draft| draft.set_block(row, col, !is_block))?;
        self.advance(1);
        Ok(())
    }

    /// Puts a bar on one side of the cursor's square, or takes it away.
    pub fn toggle_bar(&mut self, side: Side) -> Result<()> {
        let (row, col) = self.cursor;
        let has_bar = self.puzzle().has_bar(row, col, side);
        self.change(|draft| draft.set_bar(row, col, side, !has_bar))
    }

    /// Takes a key that is no letter.
    pub fn press(&mut self, key: Key) -> Result<()> {
        let entry = self.entry();
        match key {
            Key::Left | Key::Right | Key::Up | Key::Down => {
                let (row, col) = self.beside(key);
                self.select_square(row, col);
            }
            Key::Turn => {
                self.select_square(self.cursor.0, self.cursor.1);
                self.direction = self.direction.crossing();
            }
            Key::Next | Key::Previous => {
                let puzzle = self.puzzle();
                let step = |id| {
                    if key == Key::Next {
                        puzzle.next_clue(id)
                    } else {
                        puzzle.previous_clue(id)
                    }
                };
                let next = self.clue().map_or_else(|| puzzle.clue_ids().next(), step);
                next.into_iter().for_each(|id| self.select_clue(id));
            }
            Key::Home => {
                self.select_squares(entry.first().map(std::slice::from_ref).unwrap_or_default())
            }
            Key::End => {
                self.select_squares(entry.last().map(std::slice::from_ref).unwrap_or_default())
            }
            Key::Backspace if self.anchor.is_none() && self.is_empty(self.cursor) => {
                self.advance(-1);
                return self.press(Key::Delete);
            }
            Key::Backspace | Key::Delete if self.anchor.is_some() => {
                return self.clear(&self.selection());
            }
            Key::Backspace | Key::Delete => {
                let ((row, col), is_block) =
                    (self.cursor, self.puzzle().grid[self.cursor].is_block());
                return self.change(|draft| match is_block {
                    true => draft.set_block(row, col, false),
                    false => draft.set_letter(row, col, ""),
                });
            }
        }
        Ok(())
    }

    /// Takes an arrow with Shift, which selects an area.
    pub fn press_selecting(&mut self, arrow: Key) {
        let (row, col) = self.beside(arrow);
        self.extend_selection(row, col);
    }

    /// Takes a click. A second one on a square turns.
    pub fn click(&mut self, row: usize, col: usize) {
        if (row, col) == self.cursor && self.anchor.is_none() {
            self.direction = self.direction.crossing();
        }
        self.select_square(row, col);
    }

    /// Empties these squares, apart from those of locked entries.
    pub fn clear(&mut self, squares: &[(usize, usize)]) -> Result<()> {
        let locked: HashSet<Position> = self.puzzle().locked_squares().collect();
        let emptied = Vec::from_iter(
            squares
                .iter()
                .filter(|at| !locked.contains(at))
                .map(|&at| (at, "")),
        );
        self.change(|draft| draft.write_letters(&emptied, true))
    }

    fn is_empty(&self, at: Position) -> bool {
        let square = &self.puzzle().grid[at];
        !square.is_block() && square.answer.is_none()
    }

    /// The square that an arrow points to on the screen. It may be outside the grid.
    fn beside(&self, arrow: Key) -> Position {
        let (across, down) = arrow.step().unwrap_or_default();
        let across = if self.puzzle().details.right_to_left {
            -across
        } else {
            across
        };
        (
            self.cursor.0.wrapping_add_signed(down),
            self.cursor.1.wrapping_add_signed(across),
        )
    }

    /// Moves along the row or the column, so that a whole line can be typed with its blocks.
    pub(super) fn advance(&mut self, by: isize) {
        let (row, col) = self.cursor;
        match self.direction {
            Direction::Across => self.select_square(row, col.wrapping_add_signed(by)),
            Direction::Down => self.select_square(row.wrapping_add_signed(by), col),
        }
    }
}
