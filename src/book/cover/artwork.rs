//! The squares that decorate a cover.

use super::{BLEED, CoverDesign, GOLD};
use crate::document::{Figure, Frame, Ink, Rect, Size};
use crate::error::Result;
use crate::layouts::sheet::{LEAST_LINE, LEAST_TYPE, extent, grid_frame};
use crate::puzzle::{Color, Puzzle, Variety};
use crate::typeset::{BlockClues, GridAppearance, GridFace, SANS};

/// The side of a square of the border, in units.
const BORDER_SQUARE: f64 = 5.0;
const BORDER_ROWS: usize = 2;
/// The grid leans by this many degrees, and so must be this much smaller than its room.
const TILT: f64 = -4.0;
const TILTED_SCALE: f64 = 0.92;
/// The grid that looks most like a crossword has about this many squares.
const TYPICAL_SQUARES: usize = 15 * 15;

impl CoverDesign<'_> {
    pub(super) fn border_bottom(&self) -> f64 {
        BLEED + BORDER_ROWS as f64 * BORDER_SQUARE * self.unit
    }

    /// Rows of squares along the top. They run right round the book, so no fold has to meet a line.
    pub(super) fn add_border(&self, frame: &mut Frame) {
        let side = BORDER_SQUARE * self.unit;
        let columns = (self.size.width / side).ceil() as usize;
        let mut squares: [Vec<Figure>; 2] = Default::default();
        // One more row, mostly cut off, fills the bleed.
        for (row, column) in (0..=BORDER_ROWS).flat_map(|row| (0..columns).map(move |c| (row, c))) {
            let rect = Rect::new(
                column as f64 * side,
                BLEED + (row as f64 - 1.0) * side,
                side,
                side,
            );
            let (step, square) = (
                (column + 4 * row) % 11,
                Figure::Rect(rect.outset(-0.045 * side)),
            );
            match step {
                0 | 5 => {}
                2 | 8 => squares[1].push(square),
                _ => squares[0].push(square),
            }
        }
        let [plain, colored] = squares;
        frame.fill(Ink::Fixed(Color::WHITE), plain);
        frame.fill(self.accent, colored);
    }

    /// One of the book's own grids, empty and leaning, with two crossing words picked out.
    /// Returns about the rectangle that it takes.
    pub(super) fn add_grid(&mut self, frame: &mut Frame, room: Rect) -> Result<Rect> {
        let puzzles = self.book.entries.iter().map(|entry| &entry.puzzle);
        let oddness = |puzzle: &&Puzzle| {
            (
                puzzle.details.diagramless,
                (puzzle.rows() * puzzle.cols()).abs_diff(TYPICAL_SQUARES),
            )
        };
        let Some(own) = puzzles.min_by_key(oddness) else {
            return Ok(room);
        };
        let puzzle = highlighted(own);
        let upright = Size::new(TILTED_SCALE * room.width, TILTED_SCALE * room.height);
        // A codeword's key is not part of its grid, and would be too small here.
        let variety = self.book.design().style.variety(own);
        let variety = variety.filter(|grid| !matches!(grid.kind, Variety::Codeword(_)));
        let variety = variety.map(|grid| grid.on_page(GridFace::Puzzle, upright, LEAST_TYPE));
        let shape = extent(&puzzle, variety.as_ref());
        let square = shape.fitted_in(upright).width / shape.width;
        let appearance = GridAppearance {
            face: GridFace::Puzzle,
            family: SANS,
            text_family: SANS,
            square,
            line: (0.03 * square).max(LEAST_LINE),
            outline: 2.0 * LEAST_LINE,
            number_size: (square >= 2.3 * LEAST_TYPE).then_some((0.3 * square).max(LEAST_TYPE)),
            letter_size: LEAST_TYPE,
            ink_saver: false,
            hides_blocks: false,
            shows_progress: false,
            has_plain_letters: true,
        };
        let size = Size::new(shape.width * square, shape.height * square);
        let (mut card, at) = (
            Frame::default(),
            size.at(-size.width / 2.0, -size.height / 2.0),
        );
        card.fill(
            Ink::Fixed(Color::WHITE),
            vec![Figure::Rect(at.outset(1.3 * self.unit))],
        );
        let grid = grid_frame(&appearance, &mut self.setter, &puzzle, variety.as_ref())?;
        card.place(at.x, at.y, grid);
        if variety.is_some_and(|grid| matches!(grid.kind, Variety::Arrowword)) {
            card.place(at.x, at.y, self.block_clues(puzzle, square)?);
        }
        frame.place_turned(
            room.x + room.width / 2.0,
            room.y + room.height / 2.0,
            TILT,
            card,
        );
        Ok(size.centered_in(room))
    }

    /// An arrowword's arrows, and the clues that fit their blocks. A cover has no list for the rest.
    fn block_clues(&mut self, mut puzzle: Puzzle, square: f64) -> Result<Frame> {
        // Styles go, since a superscript would be too small for a press.
        for clue in puzzle.groups.iter_mut().flat_map(|group| &mut group.clues) {
            clue.text = clue.text().into();
        }
        let (too_long, _) =
            BlockClues::new(&mut self.setter, &puzzle, SANS, LEAST_TYPE, None)?.listed(square);
        for id in too_long {
            let clue = &mut puzzle.groups[id.group()].clues[id.index()];
            (clue.text, clue.enumeration, clue.picture) = Default::default();
        }
        let clues = BlockClues::new(&mut self.setter, &puzzle, SANS, LEAST_TYPE, None)?;
        Ok(clues.frame(square, LEAST_LINE))
    }

    /// A small grid, if the back has room left for it.
    pub(super) fn add_ornament(&self, frame: &mut Frame, room: Rect) {
        const ROWS: [&str; 5] = ["  xoo", " oxoo", "xxxxx", "ooxo ", "oox  "];
        let side = BORDER_SQUARE * self.unit;
        let size = Size::new(ROWS[0].len() as f64 * side, ROWS.len() as f64 * side);
        if size.height > room.height {
            return;
        }
        let corner = size.centered_in(room);
        for (mark, ink) in [('o', Ink::Fixed(Color::WHITE)), ('x', self.accent)] {
            let squares = (0..).zip(ROWS).flat_map(|(row, marks): (u8, &str)| {
                marks.match_indices(mark).map(move |(column, _)| {
                    let (x, y) = (
                        corner.x + column as f64 * side,
                        corner.y + f64::from(row) * side,
                    );
                    Figure::Rect(Rect::new(x, y, side, side).outset(-0.045 * side))
                })
            });
            frame.fill(ink, squares.collect());
        }
    }
}

/// The puzzle with no letters or marks, and with its longest word and the longest that crosses it
/// in colour.
fn highlighted(puzzle: &Puzzle) -> Puzzle {
    let mut puzzle = puzzle.clone();
    for square in puzzle.grid.squares_mut() {
        square.given = None;
        square.marks = Default::default();
        square.label.take_if(|label| label.len() > 3);
    }
    let mut words: Vec<Vec<_>> = puzzle
        .clues()
        .filter(|clue| !clue.is_placeholder())
        .map(|clue| clue.squares().collect())
        .collect();
    words.sort_by_key(|word| std::cmp::Reverse(word.len()));
    let first = words.first().cloned().unwrap_or_default();
    let crossing = words
        .into_iter()
        .skip(1)
        .find(|word| word.iter().any(|at| first.contains(at)));
    for at in first.into_iter().chain(crossing.unwrap_or_default()) {
        puzzle.grid[at].color = Some(GOLD);
    }
    puzzle
}
