//! An acrostic's quotation, in rows as long as its page allows. A solution has the quotation in
//! words, and its source, underneath.

use super::blanks::AnswerBlanks;
use crate::document::{Frame, Point, Rect, Role, Size};
use crate::error::Result;
use crate::puzzle::{Acrostic, Position, Puzzle, StyledText};
use crate::typeset::grid::{OutlinedSquare, SmallText};
use crate::typeset::{
    Align, CAP_HEIGHT, GridAppearance, GridFace, Pen, Shaper, Typesetter, largest_size,
};

/// The size of the words under a solution: in squares, and at most in points.
const CREDIT_SIZE: f64 = 0.7;
const LARGEST_CREDIT: f64 = 13.0;
/// In squares.
const CREDIT_GAP: f64 = 0.5;

/// The widths of a digit and of a capital, and the room around them in a square, in ems.
const DIGIT: f64 = 0.56;
const CAPITAL: f64 = 0.8;
const PADDING: f64 = 0.75;

/// The side that holds the longest number beside the longest clue letter.
pub(super) fn least_square(puzzle: &Puzzle, acrostic: &Acrostic, size: f64) -> f64 {
    let widths = label_widths(puzzle, acrostic).map(|(number, letter)| number + letter);
    (widths.fold(2.4, f64::max) + PADDING) * size
}

/// The widths of each square's number and clue letter, in ems.
fn label_widths(puzzle: &Puzzle, acrostic: &Acrostic) -> impl Iterator<Item = (f64, f64)> {
    let length = |text: Option<&str>| text.map_or(0, |text| text.chars().count().min(4)) as f64;
    acrostic.owners.iter().map(move |(&at, &id)| {
        (
            DIGIT * length(puzzle.grid[at].label()),
            CAPITAL * length(puzzle.clue(id).and_then(|clue| clue.label())),
        )
    })
}

pub(super) struct QuotationRows<'a> {
    puzzle: &'a Puzzle,
    acrostic: &'a Acrostic,
    columns: usize,
    least_type: f64,
    credits: Vec<StyledText>,
    blanks: Option<AnswerBlanks<'a>>,
}

impl<'a> QuotationRows<'a> {
    pub fn new(
        puzzle: &'a Puzzle,
        acrostic: &'a Acrostic,
        page: Option<(GridFace, Size)>,
        least_type: f64,
    ) -> Self {
        let count = acrostic.squares.len();
        let least = least_square(puzzle, acrostic, least_type);
        let most = match page {
            // A short quotation takes more rows, and so larger squares.
            Some((_, room)) => {
                (room.width / least).min((4.5 * count as f64).sqrt().max(14.0)) as usize
            }
            None => (1.6 * count as f64).sqrt().max(10.0) as usize,
        };
        // The setter's width is kept if it is near what the page holds.
        let is_near = (most * 3 / 4..=most).contains(&puzzle.cols());
        let even = count.div_ceil(count.div_ceil(most.max(1)));
        let columns = if is_near {
            puzzle.cols().min(count)
        } else {
            even
        };
        let credits = match page {
            Some((GridFace::Puzzle, _)) => Vec::new(),
            _ => acrostic.credits(puzzle),
        };
        let mut rows = Self {
            puzzle,
            acrostic,
            columns,
            least_type,
            credits,
            blanks: None,
        };
        if let Some((_, room)) = page {
            rows.lengthen_for(room, least);
        }
        rows
    }

    /// With the answers' dashes underneath, in rows that make the whole about square.
    pub fn over_blanks(mut self) -> Self {
        let count = self.acrostic.squares.len();
        self.columns = count
            .div_ceil(count.div_ceil((2.6 * count as f64).sqrt().max(12.0) as usize))
            .max(6);
        self.credits.clear();
        self.blanks = Some(AnswerBlanks::new(
            self.puzzle,
            self.columns as f64,
            self.rows(),
        ));
        self
    }

    /// If the rows are too many for squares of `least` in `room`, takes those with the largest.
    fn lengthen_for(&mut self, room: Size, least: f64) {
        let square = |rows: &Self| {
            (room.width / rows.columns as f64).min(room.height / rows.extent().height)
        };
        let mut best = (square(self), self.columns);
        while best.0 < least
            && self.columns < self.acrostic.squares.len()
            && room.width / self.columns as f64 > best.0
        {
            self.columns += 1;
            if square(self) > best.0 {
                best = (square(self), self.columns);
            }
        }
        self.columns = best.1;
    }

    /// The size of the numbers in a square of this side. They shrink only if they would leave it.
    fn number_size(&self, side: f64) -> f64 {
        let widths =
            label_widths(self.puzzle, self.acrostic).map(|(number, letter)| number.max(letter));
        (side / least_square(self.puzzle, self.acrostic, 1.0))
            .min(8.5)
            .max(self.least_type)
            .min(side / (widths.fold(3.0 * DIGIT, f64::max) + PADDING / 2.0))
    }

    fn rows(&self) -> f64 {
        self.acrostic.squares.len().div_ceil(self.columns) as f64
    }

    /// The room for the credits is estimated from their length, and they shrink if it is too little.
    pub fn extent(&self) -> Size {
        let width = self.columns as f64;
        let ems = |c: char| {
            if c.is_lowercase() || c.is_ascii_punctuation() || c == ' ' {
                0.46
            } else {
                0.76
            }
        };
        let lines = |line: &str| {
            (line.chars().map(ems).sum::<f64>() * CREDIT_SIZE / width)
                .ceil()
                .max(1.0)
        };
        let lines: f64 = self
            .credits
            .iter()
            .flat_map(|text| text.as_str().lines())
            .map(lines)
            .sum();
        let under = if lines > 0.0 {
            CREDIT_GAP + 1.16 * CREDIT_SIZE * lines
        } else {
            0.0
        };
        Size::new(
            width,
            self.blanks
                .as_ref()
                .map_or(self.rows() + under, AnswerBlanks::bottom),
        )
    }

    pub fn frame(&self, style: &GridAppearance<'_>, setter: &Typesetter) -> Result<Frame> {
        let (puzzle, side) = (self.puzzle, style.square);
        let whole = Rect::new(
            0.0,
            0.0,
            self.columns as f64 * side,
            self.extent().height * side,
        );
        let fits_numbers = side + 0.5 >= least_square(puzzle, self.acrostic, self.least_type);
        let is_numbered = match style.face {
            GridFace::Puzzle => style.number_size.is_some(),
            GridFace::Solution => fits_numbers,
        };
        let number_size = is_numbered.then(|| self.number_size(side));
        let (inset, drop) = number_size.map_or((0.0, 0.0), |size| (0.22 * size, 0.42 * size));
        let square = |(index, &at): (usize, &Position)| {
            let rect = Size::new(side, side).at(
                (index % self.columns) as f64 * side,
                (index / self.columns) as f64 * side,
            );
            let rect = if puzzle.details.right_to_left {
                rect.mirrored_in(whole)
            } else {
                rect
            };
            let from_edge = inset + CAP_HEIGHT * number_size.unwrap_or(0.0) / 2.0;
            let top = rect.y + from_edge;
            // A clue letter with no room beside the number goes to the bottom corner.
            let letter_y = if fits_numbers {
                top
            } else {
                rect.bottom() - from_edge
            };
            let letter = self
                .acrostic
                .owners
                .get(&at)
                .and_then(|&id| puzzle.clue(id)?.label());
            let corners = [
                (puzzle.grid[at].label(), (rect.x + inset, top), 0.0),
                (letter, (rect.right() - inset, letter_y), 1.0),
            ];
            let label = |(text, point, anchor): (Option<&str>, Point, f64)| {
                Some(SmallText {
                    text: text?.to_owned(),
                    point,
                    anchor,
                })
            };
            OutlinedSquare {
                at,
                corners: rect.corners(),
                center: (rect.x + side / 2.0, rect.y + side / 2.0 + drop),
                shade: None,
                labels: corners.into_iter().filter_map(label).collect(),
            }
        };
        let squares = self
            .acrostic
            .squares
            .iter()
            .enumerate()
            .map(square)
            .collect();
        let letter_size =
            number_size.map_or(style.letter_size, |_| style.letter_size.min(0.56 * side));
        let style = GridAppearance {
            number_size,
            letter_size,
            ..*style
        };
        let mut frame = style.outlined(
            setter.shaper(style.family, false)?,
            puzzle,
            squares,
            Vec::new(),
        );
        self.blanks
            .iter()
            .try_for_each(|blanks| blanks.add_to(&mut frame, &style, setter))?;
        self.add_credits(
            &mut frame,
            &setter.shaper(style.text_family, false)?,
            whole.below((self.rows() + CREDIT_GAP) * side),
            CREDIT_SIZE * side,
        );
        Ok(frame)
    }

    fn add_credits(&self, frame: &mut Frame, shaper: &Shaper, room: Rect, largest: f64) {
        let texts: Vec<_> = self.credits.iter().map(|text| shaper.prose(text)).collect();
        let write = |frame: &mut Frame, size: f64| {
            texts.iter().fold(room.y, |top, text| {
                top + frame.tagged(Role::Paragraph, |frame| {
                    Pen::new(size).write_paragraph(frame, text, room.below(top), Align::Start)
                })
            })
        };
        let largest = largest.min(LARGEST_CREDIT);
        let fits = |size| write(&mut Frame::default(), size) <= room.bottom();
        write(
            frame,
            largest_size(largest / 2.0, largest, largest / 32.0, fits),
        );
    }
}
