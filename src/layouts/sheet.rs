//! What every design is given, what it hands back, and the grid that most of them share.

use super::holes;
use crate::document::{Frame, Rect, Size};
use crate::error::{Error, ErrorKind, Result};
use crate::options::PageOptions;
use crate::puzzle::Puzzle;
use crate::typeset::{
    ClueColumns, GridAppearance, GridFace, ListStyle, SANS, SERIF, SolutionWord, Typesetter,
    VarietyGrid,
};

/// Under this a square is hard to write in.
pub(crate) const SMALL_SQUARE: f64 = 14.0;
/// Under this a square is a smudge.
const SMALLEST_SQUARE: f64 = 2.5;
/// Under this the letters of a solution are less than 5 pt.
pub(crate) const ILLEGIBLE_SQUARE: f64 = 7.4;
/// The smallest type and the thinnest line that a press takes.
pub(crate) const LEAST_TYPE: f64 = 7.0;
pub(crate) const LEAST_LINE: f64 = 0.75;
/// The most of a square's side that a number, and a letter, may be given as its size.
const LARGEST_NUMBER: f64 = 0.48;
const LARGEST_LETTER: f64 = 0.8;
/// The line around a grid, which is drawn inside the room that the grid is given.
pub(crate) const OUTLINE: f64 = 1.2;

/// What a design asks of the type and the grid that a sheet gives it.
pub(crate) struct SheetStyle {
    pub clue_family: &'static str,
    /// The size of the numbers in a square of this side.
    pub number_size: fn(f64) -> f64,
    /// A solution shows its numbers if its squares are at least this large.
    pub least_numbered_solution: f64,
    pub hides_blocks: bool,
    /// The side of the grid that the puzzle's own pages show.
    pub face: GridFace,
    /// Whether its pages make way for a solution in the corner by themselves.
    pub places_inset: bool,
    pub prints_contact: bool,
    /// Whether a variety puzzle has its own shape, and not the rectangle of its file.
    pub draws_variety: bool,
    /// Whether a second page is worth a warning.
    pub aims_for_one_page: bool,
}

impl SheetStyle {
    pub const USUAL: Self = Self {
        clue_family: SERIF,
        // Large squares gain more from room to write than from larger numbers.
        number_size: |square| (0.34 * square).min(3.4 + 0.15 * square),
        least_numbered_solution: 20.0,
        hides_blocks: false,
        face: GridFace::Puzzle,
        places_inset: false,
        prints_contact: false,
        draws_variety: false,
        aims_for_one_page: false,
    };

    /// The width and height of a puzzle's grid, in squares.
    pub fn extent(&self, puzzle: &Puzzle) -> Size {
        extent(puzzle, self.variety(puzzle).as_ref())
    }

    /// The shape that is drawn in place of a puzzle's lattice.
    pub fn variety(&self, puzzle: &Puzzle) -> Option<VarietyGrid> {
        self.draws_variety.then(|| VarietyGrid::of(puzzle))?
    }
}

/// The width and height of that shape or else of the lattice with any solution word, in squares.
pub(crate) fn extent(puzzle: &Puzzle, variety: Option<&VarietyGrid>) -> Size {
    let lattice = Size::new(puzzle.cols() as f64, puzzle.rows() as f64);
    let with_word = || SolutionWord::of(puzzle).map_or(lattice, |word| word.extent(puzzle));
    variety.map_or_else(with_word, |grid| grid.extent(puzzle))
}

/// What takes that [`extent`], with its top left at the origin.
pub(crate) fn grid_frame(
    style: &GridAppearance<'_>,
    setter: &mut Typesetter,
    puzzle: &Puzzle,
    variety: Option<&VarietyGrid>,
) -> Result<Frame> {
    if let Some(grid) = variety {
        return grid.frame(style, setter, puzzle);
    }
    let mut frame = style.frame(setter, puzzle)?;
    if let Some(word) = SolutionWord::of(puzzle) {
        word.add_to(&mut frame, style, setter, puzzle)?;
    }
    Ok(frame)
}

/// A puzzle to be set in a rectangle of `size`, whose top left is the origin.
pub(crate) struct Sheet<'a> {
    pub puzzle: &'a Puzzle,
    pub options: &'a PageOptions,
    pub style: &'static SheetStyle,
    pub size: Size,
    /// A limit on the puzzle's squares, with which a book keeps its grids alike.
    pub largest_square: f64,
    /// Squares give way no further than this to save a page.
    pub least_square: f64,
    /// Whether a book names the puzzle on its later pages, so that they need no title.
    pub is_named_elsewhere: bool,
    /// The number of clue columns, with which it keeps its pages alike.
    pub clue_columns: Option<usize>,
    /// Numbers grow to this size, as far as their squares allow.
    pub least_number: f64,
    /// A small solution for the corner of the first page.
    pub inset: Option<(Size, Frame)>,
    /// The shape that is drawn in place of the lattice.
    pub variety: Option<VarietyGrid>,
    /// The width and height of the grid, in squares.
    pub extent: Size,
    pub setter: Typesetter,
    pub clue_family: String,
    pub grid_family: String,
    pub heading_family: String,
}

/// The contents of one rectangle for each page that a design took.
pub(crate) struct Filled {
    pub frames: Vec<Frame>,
    /// The size of the clues in lists. Those in an arrowword's blocks have sizes of their own.
    pub clue_size: Option<f64>,
    pub square_size: f64,
    /// How many columns of clues a page has, if the design can be asked for another number.
    pub clue_columns: Option<usize>,
    /// The part worth keeping in a picture of the page.
    pub crop: Option<Rect>,
}

impl Filled {
    /// One page with no clues.
    pub fn page(frame: Frame, square_size: f64) -> Self {
        Self {
            frames: vec![frame],
            clue_size: None,
            square_size,
            clue_columns: None,
            crop: None,
        }
    }
}

impl<'a> Sheet<'a> {
    pub fn new(
        puzzle: &'a Puzzle,
        options: &'a PageOptions,
        style: &'static SheetStyle,
        size: Size,
    ) -> Result<Self> {
        let mut setter = Typesetter::for_puzzle(puzzle)?;
        let variety = style.variety(puzzle);
        Ok(Self {
            extent: extent(puzzle, variety.as_ref()),
            variety,
            puzzle,
            options,
            style,
            size,
            largest_square: f64::INFINITY,
            least_square: SMALL_SQUARE,
            is_named_elsewhere: false,
            clue_columns: options.columns,
            least_number: 0.0,
            inset: None,
            clue_family: setter.family(options.clue_font.as_deref(), style.clue_family)?,
            heading_family: setter.family(options.heading_font(), SANS)?,
            grid_family: setter.family(options.grid_font.as_deref(), SANS)?,
            setter,
        })
    }

    pub fn set_variety(&mut self, grid: VarietyGrid) {
        (self.extent, self.variety) = (grid.extent(self.puzzle), Some(grid));
    }

    /// Warns of the words that have no clue, if the pages that were `filled` have any clues.
    pub fn warn_of_missing_clues(&mut self, filled: &Filled) {
        if filled.clue_size.is_some() || self.variety.is_some() {
            self.puzzle
                .missing_clues()
                .into_iter()
                .for_each(|text| self.setter.warn(text));
        }
    }

    /// Fails if the pages lack the squares or the columns that were asked for.
    pub fn check_fixed_measures(&self, filled: &Filled) -> Result<()> {
        let square = self
            .options
            .square_size
            .filter(|size| (size - filled.square_size).abs() > 0.01);
        let columns = self
            .options
            .columns
            .filter(|&count| filled.clue_size.is_some() && filled.clue_columns != Some(count));
        let wanted = match (square, columns) {
            (Some(size), _) => {
                let Size { width, height } = self.grid_size(size);
                format!("squares of {size:.1} pt, which make the grid {width:.0} x {height:.0} pt")
            }
            (_, Some(count)) => format!("{count} columns"),
            _ => return Ok(()),
        };
        Err(Error::new(
            ErrorKind::TooLarge,
            format!("this page can't have {wanted}"),
        )
        .with_hint("choose larger paper, smaller squares, fewer columns or another layout"))
    }

    /// A list in the sheet's fonts, with nothing in it yet.
    pub fn empty_list(&self, style: ListStyle) -> Result<ClueColumns> {
        ClueColumns::new(&self.setter, &self.clue_family, &self.heading_family, style)
    }

    pub fn area(&self) -> Rect {
        self.size.at(0.0, 0.0)
    }

    /// The puzzle, for a design that is nothing without its answers.
    pub fn solved_puzzle(&self) -> Result<&'a Puzzle> {
        Some(self.puzzle)
            .filter(|puzzle| puzzle.has_solution())
            .ok_or_else(no_answers)
    }

    /// The room that the grid takes with squares of this side, outline included.
    pub fn grid_size(&self, square: f64) -> Size {
        let side = |squares: f64| squares * square + OUTLINE;
        Size::new(side(self.extent.width), side(self.extent.height))
    }

    /// The largest square with which the grid fits in `room`.
    pub fn square_for(&self, room: Size) -> f64 {
        let side = |length: f64, squares: f64| (length - OUTLINE) / squares;
        side(room.width, self.extent.width).min(side(room.height, self.extent.height))
    }

    /// Adds the grid with the corner of its outline at `x`, `y`.
    pub fn add_grid(
        &mut self,
        frame: &mut Frame,
        face: GridFace,
        square: f64,
        x: f64,
        y: f64,
    ) -> Result<()> {
        if square < SMALLEST_SQUARE {
            return Err(squares_too_small(square, SMALLEST_SQUARE));
        }
        if square < SMALL_SQUARE && face == GridFace::Puzzle && self.options.square_size.is_none() {
            self.setter.warn(format!(
                "the squares are only {square:.1} pt, which is hard to write in; larger paper would help"
            ));
        }
        let is_numbered = face == GridFace::Puzzle || square >= self.style.least_numbered_solution;
        let (least_type, least_line) = match self.options.is_for_print {
            true => (LEAST_TYPE, LEAST_LINE),
            false => (0.0, 0.2),
        };
        let number =
            (self.style.number_size)(square).max(self.least_number.min(LARGEST_NUMBER * square));
        let letter = square * if is_numbered { 0.56 } else { 0.68 };
        let style = GridAppearance {
            face,
            family: &self.grid_family,
            text_family: &self.clue_family,
            square,
            line: (0.024 * square).clamp(least_line, 0.9),
            outline: OUTLINE.min(0.1 * square),
            number_size: is_numbered.then_some(number.max(least_type)),
            letter_size: letter.max(least_type.min(LARGEST_LETTER * square)),
            has_plain_letters: self.options.is_for_print,
            ink_saver: self.options.ink_saver,
            shows_progress: self.options.progress && !self.options.is_for_print,
            hides_blocks: self.style.hides_blocks || self.puzzle.details.is_worksheet,
        };
        if style.hides_blocks && self.variety.is_none() {
            let rect = style
                .size(self.puzzle)
                .at(x + OUTLINE / 2.0, y + OUTLINE / 2.0);
            holes::shade(self.puzzle, frame, rect, square);
        }
        let grid = grid_frame(&style, &mut self.setter, self.puzzle, self.variety.as_ref())?;
        frame.place(x + OUTLINE / 2.0, y + OUTLINE / 2.0, grid);
        Ok(())
    }

    /// Adds the grid at the top centre of `room`, as large as fits with squares of at most
    /// `largest`. Returns the side of a square and the rectangle taken.
    pub fn fit_grid(
        &mut self,
        frame: &mut Frame,
        face: GridFace,
        room: Rect,
        largest: f64,
    ) -> Result<(f64, Rect)> {
        let largest = self
            .options
            .square_size
            .filter(|_| face == self.style.face)
            .unwrap_or(largest);
        let square = self.square_for(room.size()).min(largest);
        let size = self.grid_size(square);
        let rect = size.at(room.x + (room.width - size.width) / 2.0, room.y);
        self.add_grid(frame, face, square, rect.x, rect.y)?;
        Ok((square, rect))
    }
}

pub(crate) fn squares_too_small(square: f64, least: f64) -> Error {
    let square = square.max(0.0);
    Error::input(format!(
        "the squares would be {square:.1} pt, under the least of {least} pt"
    ))
    .with_hint("choose larger paper or a smaller margin")
}

pub(crate) fn no_answers() -> Error {
    Error::input("the puzzle has no answers to print")
}

pub(crate) fn clues_do_not_fit(size: f64) -> Error {
    Error::input(format!("the page has no room for clues at {size} pt"))
        .with_hint("choose larger paper, a smaller margin or a smaller clue size")
}
