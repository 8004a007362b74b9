//! An acrostic's quotation, in rows as long as its page allows. A solution has the quotation in
//! words, and its source, underneath.

use crate::document::{Frame, Rect, Role, Size};
use crate::error::Result;
use crate::puzzle::{Acrostic, Position, Puzzle, StyledText};
use crate::typeset::grid::{OutlinedSquare, SmallText};
use crate::typeset::{
    Align, CAP_HEIGHT, GridAppearance, GridFace, Pen, SERIF, Typesetter, curled, largest_size,
};

/// The size of the words under a solution: in squares, and at most in points.
const CREDIT_SIZE: f64 = 0.7;
const LARGEST_CREDIT: f64 = 13.0;
/// In squares.
const CREDIT_GAP: f64 = 0.5;

/// The side that holds the longest number beside the longest clue letter.
pub(super) fn least_square(puzzle: &Puzzle, acrostic: &Acrostic, size: f64) -> f64 {
    let length = |text: Option<&str>| text.map_or(0, |text| text.chars().count().min(4)) as f64;
    let ems = |(&at, &id): (&Position, &_)| {
        0.56 * length(puzzle.grid[at].label())
            + 0.8 * length(puzzle.clue(id).and_then(|clue| clue.label()))
    };
    (acrostic.owners.iter().map(ems).fold(2.4, f64::max) + 0.75) * size
}

pub(super) struct QuotationRows<'a> {
    puzzle: &'a Puzzle,
    acrostic: &'a Acrostic,
    columns: usize,
    least_type: f64,
    credits: Vec<StyledText>,
}

impl<'a> QuotationRows<'a> {
    pub fn new(
        puzzle: &'a Puzzle,
        acrostic: &'a Acrostic,
        page: Option<(GridFace, f64)>,
        least_type: f64,
    ) -> Self {
        let count = acrostic.squares.len();
        let most = match page {
            // A short quotation takes more rows, and so larger squares.
            Some((_, width)) => (width / least_square(puzzle, acrostic, least_type))
                .min((4.5 * count as f64).sqrt().max(14.0))
                as usize,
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
        Self {
            puzzle,
            acrostic,
            columns,
            least_type,
            credits,
        }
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
        Size::new(width, self.rows() + under)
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
        let number_size = (side / least_square(puzzle, self.acrostic, 1.0))
            .min(8.5)
            .max(self.least_type);
        let number_size = (style.face == GridFace::Puzzle || fits_numbers).then_some(number_size);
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
            let y = rect.y + inset + CAP_HEIGHT * number_size.unwrap_or(0.0) / 2.0;
            let letter = self
                .acrostic
                .owners
                .get(&at)
                .and_then(|&id| puzzle.clue(id)?.label());
            let corners = [
                (puzzle.grid[at].label(), rect.x + inset, 0.0),
                (letter, rect.right() - inset, 1.0),
            ];
            let label = |(text, x, anchor): (Option<&str>, f64, f64)| {
                Some(SmallText {
                    text: text?.to_owned(),
                    point: (x, y),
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
        self.add_credits(
            &mut frame,
            setter,
            whole.below((self.rows() + CREDIT_GAP) * side),
            CREDIT_SIZE * side,
        )?;
        Ok(frame)
    }

    fn add_credits(
        &self,
        frame: &mut Frame,
        setter: &Typesetter,
        room: Rect,
        largest: f64,
    ) -> Result<()> {
        let shaper = setter.shaper(SERIF, false)?;
        let texts: Vec<_> = self
            .credits
            .iter()
            .map(|text| shaper.paragraph(&curled(text)))
            .collect();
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
        Ok(())
    }
}
