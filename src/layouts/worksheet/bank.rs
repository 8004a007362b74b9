//! The word bank: the answers in a box, in columns.

use std::rc::Rc;

use unicode_segmentation::UnicodeSegmentation;

use super::{alphabetical, is_fill_in};
use crate::document::{Figure, Frame, Ink, Rect, Role};
use crate::error::Result;
use crate::layouts::sheet::{Sheet, clues_do_not_fit};
use crate::layouts::spelling::spelling;
use crate::puzzle::Puzzle;
use crate::typeset::{Pen, Shaped};

/// Lengths in ems of the clues' type.
const PADDING: f64 = 0.6;
const LEADING: f64 = 1.25;
const HEADING_HEIGHT: f64 = 1.45;
const COLUMN_GAP: f64 = 1.0;
/// Room for the length that opens each group of a fill-in.
const GUTTER: f64 = 2.1;
/// Capitals look larger than the clues at the same size.
const CAPITALS: f64 = 0.9;
const LINE: f64 = 0.7;

pub(super) struct Bank {
    heading: Rc<Shaped>,
    words: Vec<BankWord>,
    /// The size of the words against that of the clues.
    scale: f64,
    gutter: f64,
    heading_right_to_left: bool,
    right_to_left: bool,
}

struct BankWord {
    text: Shaped,
    /// Its number of letters, if it is the first that has so many.
    length: Option<Rc<Shaped>>,
}

impl Bank {
    /// The bank, if one was asked for or the puzzle can't be solved without.
    pub fn for_sheet(sheet: &mut Sheet<'_>) -> Result<Option<Self>> {
        let (puzzle, is_asked_for) = (sheet.puzzle, sheet.options.word_bank);
        let Some(mut answers) = bank_words(puzzle, is_asked_for) else {
            return Ok(None);
        };
        if answers.is_empty() {
            sheet
                .setter
                .warn("the puzzle has no answers, so there is no word bank");
            return Ok(None);
        }

        // A fill-in is solved by counting squares.
        let by_length = !is_asked_for;
        let length = |answer: &String| {
            answer
                .graphemes(true)
                .filter(|letter| !" -'".contains(letter))
                .count()
        };
        if by_length {
            answers.sort_by_key(length);
        }
        let plain = sheet.setter.shaper(&sheet.clue_family, false)?;
        let bold = sheet.setter.shaper(&sheet.heading_family, true)?;
        let mut previous = 0;
        let word = |answer: &String| {
            let opens_group =
                by_length && std::mem::replace(&mut previous, length(answer)) != previous;
            BankWord {
                text: plain.prose(&answer.as_str().into()),
                length: opens_group.then(|| bold.label(&format!("({previous})"))),
            }
        };
        Ok(Some(Self {
            words: answers.iter().map(word).collect(),
            heading: bold.label(&sheet.setter.phrases.word_bank.to_uppercase()),
            scale: if answers[0].contains(char::is_uppercase) {
                CAPITALS
            } else {
                1.0
            },
            gutter: if by_length { GUTTER } else { 0.0 },
            heading_right_to_left: sheet.setter.right_to_left,
            right_to_left: puzzle.details.right_to_left,
        }))
    }

    /// How many columns fit across a box `width` points wide.
    fn columns(&self, width: f64, size: f64) -> usize {
        let widest = self
            .words
            .iter()
            .map(|word| word.text.width())
            .fold(0.0, f64::max);
        let pitch = (widest + self.gutter) * self.scale + COLUMN_GAP;
        (((width / size - 2.0 * PADDING + COLUMN_GAP) / pitch) as usize).max(1)
    }

    fn leading(&self) -> f64 {
        let is_tall = self.words[0].text.is_tall();
        self.scale * if is_tall { 1.15 * LEADING } else { LEADING }
    }

    fn height_of(&self, rows: usize, size: f64) -> f64 {
        (2.0 * PADDING + HEADING_HEIGHT + rows as f64 * self.leading()) * size
    }

    pub fn height(&self, width: f64, size: f64) -> f64 {
        self.height_of(self.words.len().div_ceil(self.columns(width, size)), size)
    }

    /// Writes all of it at the top of `area`.
    pub fn write(&self, frame: &mut Frame, area: Rect, size: f64) {
        self.write_part(frame, &self.words, area, size);
    }

    /// Writes it in `room` on the last of `frames` if it fits there whole, and otherwise on new
    /// pages. Returns the room that is left on the last.
    pub fn write_over_pages(
        &self,
        frames: &mut Vec<Frame>,
        room: Rect,
        page: Rect,
        size: f64,
    ) -> Result<Rect> {
        if let Some(last) = frames
            .last_mut()
            .filter(|_| self.height(room.width, size) <= room.height)
        {
            return Ok(self.write_part(last, &self.words, room, size));
        }
        let rows = ((page.height - self.height_of(0, size)) / (self.leading() * size)) as usize;
        if rows == 0 {
            return Err(clues_do_not_fit(size));
        }
        let mut rest = page;
        for words in self.words.chunks(rows * self.columns(page.width, size)) {
            rest = self.write_part(frames.push_mut(Frame::default()), words, page, size);
        }
        Ok(rest)
    }

    /// Returns the room under what it wrote.
    fn write_part(&self, frame: &mut Frame, words: &[BankWord], area: Rect, size: f64) -> Rect {
        let rows = words.len().div_ceil(self.columns(area.width, size));
        let outer = Rect {
            height: self.height_of(rows, size),
            ..area
        };
        frame.stroke(
            Ink::Line,
            LINE,
            vec![Figure::Rect(inset(outer, LINE / 2.0))],
        );
        let inner = inset(outer, PADDING * size);
        frame.tagged(Role::Heading, |frame| {
            write_flush(
                frame,
                &self.heading,
                inner,
                size,
                self.heading_right_to_left,
            );
        });
        // A few words stay together instead of spreading across the page.
        let count = if rows == 1 {
            self.columns(area.width, size)
        } else {
            words.len().div_ceil(rows)
        };
        let columns = inner.columns(count, COLUMN_GAP * size);
        frame.tagged(Role::List, |frame| {
            for (column, words) in columns.zip(words.chunks(rows)) {
                for (row, word) in words.iter().enumerate() {
                    let line = column
                        .below(inner.y + (HEADING_HEIGHT + row as f64 * self.leading()) * size);
                    frame.tagged(Role::ListItem, |frame| {
                        self.write_word(frame, word, line, inner, size * self.scale)
                    });
                }
            }
        });
        area.below(outer.bottom())
    }

    fn write_word(&self, frame: &mut Frame, word: &BankWord, line: Rect, outer: Rect, size: f64) {
        let indent = self.gutter * size;
        let text = Rect {
            x: line.x + indent,
            width: line.width - indent,
            ..line
        };
        let parts = [
            (Role::Label, word.length.as_deref(), line),
            (Role::ListBody, Some(&word.text), text),
        ];
        for (role, text, rect) in parts {
            let rect = if self.right_to_left {
                rect.mirrored_in(outer)
            } else {
                rect
            };
            if let Some(text) = text {
                frame.tagged(role, |frame| {
                    write_flush(frame, text, rect, size, self.right_to_left)
                });
            }
        }
    }
}

fn inset(rect: Rect, by: f64) -> Rect {
    Rect::new(
        rect.x + by,
        rect.y + by,
        rect.width - 2.0 * by,
        rect.height - 2.0 * by,
    )
}

/// Writes one line at the top of `area` and against one side, smaller if it must be to fit.
fn write_flush(frame: &mut Frame, text: &Shaped, area: Rect, size: f64, at_right: bool) {
    let pen = Pen::new(size.min(area.width / text.width()).max(0.1));
    let x = if at_right {
        area.right() - text.width() * pen.size
    } else {
        area.x
    };
    pen.write(frame, text, x, area.y + Pen::new(size).baseline(LEADING));
}

/// Its words in alphabetical order, if it was asked for or the puzzle can't be solved without.
pub(crate) fn bank_words(puzzle: &Puzzle, is_asked_for: bool) -> Option<Vec<String>> {
    let mut words = (is_asked_for || is_fill_in(puzzle)).then(|| answers(puzzle))?;
    alphabetical::sort(&mut words, puzzle.details.language.as_deref());
    Some(words)
}

/// The answer to each clue or, where no clue has one, each word of the grid.
fn answers(puzzle: &Puzzle) -> Vec<String> {
    if !puzzle.has_solution() {
        return Vec::new();
    }
    let clued: Vec<String> = puzzle
        .clues()
        .filter_map(|clue| spelling(puzzle, clue))
        .collect();
    if !clued.is_empty() {
        return clued;
    }
    puzzle
        .grid
        .words()
        .filter_map(|word| puzzle.grid.spell(&word.squares))
        .collect()
}
