//! Ink by its role, and the colours that the roles get when a page is painted.

use crate::puzzle::Color;

/// Text needs this much difference in lightness from its ground to be read.
const CONTRAST: f64 = 0.3;

/// The blue of revealed letters, on a light ground and on a dark one.
const REVEALED: [Color; 2] = [
    Color::from_rgb(0x1a, 0x4f, 0xb4),
    Color::from_rgb(0xb4, 0xd3, 0xff),
];

/// What something on a page is painted with.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) enum Ink {
    Text,
    Line,
    Block,
    /// Letters on a block.
    OnBlock,
    /// A grey between the text, at 0, and the paper, at 255.
    Gray(u8),
    /// The puzzle's own colour, whatever the palette.
    Fixed(Color),
    /// The puzzle's own colour for letters on bare paper, unless it would be lost there.
    Colored(Color),
    Wrong,
    /// The same on a square of this colour, or black or white if it would be lost there.
    WrongOn(Color),
    /// A letter that was revealed, on paper or on a square of this colour.
    Revealed(Option<Color>),
    /// These three let what is under them show.
    Tint(Color),
    Highlight,
    Cursor,
}

impl Ink {
    /// For letters on a square of the puzzle's own colour: theirs if it can be read, or else black
    /// or white.
    pub fn on(ground: Color, own: Option<Color>) -> Self {
        Self::Fixed(legible_on(ground, own))
    }

    /// As `Gray`, on a square of the puzzle's own colour.
    pub fn gray_on(ground: Color, level: u8) -> Self {
        Self::on(ground, Some(between(opposite(ground), ground, level)))
    }
}

fn legible_on(ground: Color, wanted: Option<Color>) -> Color {
    (wanted.filter(|&color| stands_out(color, ground))).unwrap_or(opposite(ground))
}

/// The colour on the way from one, at 0, to the other, at 255.
fn between(from: Color, to: Color, level: u8) -> Color {
    let [red, green, blue] = std::array::from_fn(|channel| {
        let [from, to] = [from, to].map(|color| f64::from(color.to_rgb()[channel]));
        (from + (to - from) * f64::from(level) / 255.0).round() as u8
    });
    Color::from_rgb(red, green, blue)
}

fn stands_out(color: Color, ground: Color) -> bool {
    (color.lightness() - ground.lightness()).abs() > CONTRAST
}

fn opposite(ground: Color) -> Color {
    match ground.is_dark() {
        true => Color::WHITE,
        false => Color::BLACK,
    }
}

/// The colours in which a [`Document`](crate::Document) is painted.
///
/// A puzzle's own colours and pictures are kept, and the letters on them stay legible.
///
/// ```
/// use gridpress::{PageOptions, Palette, Puzzle, typeset};
///
/// let mut document = typeset(&Puzzle::sample(), &PageOptions::new())?;
/// document.set_palette(Palette::dark().with_transparent_paper(true));
/// # Ok::<(), gridpress::Error>(())
/// ```
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Palette {
    paper: Color,
    is_transparent: bool,
    text: Color,
    line: Color,
    block: Color,
    highlight: Color,
    cursor: Color,
    wrong: Color,
}

impl Default for Palette {
    fn default() -> Self {
        Self::light()
    }
}

macro_rules! color_setters {
    ($($(#[$doc:meta])* $setter:ident: $field:ident,)*) => {$(
        $(#[$doc])*
        #[must_use]
        pub fn $setter(self, $field: Color) -> Self {
            Self { $field, ..self }
        }
    )*};
}

impl Palette {
    /// Black on white, as it prints.
    pub fn light() -> Self {
        Self {
            paper: Color::WHITE,
            is_transparent: false,
            text: Color::BLACK,
            line: Color::BLACK,
            block: Color::BLACK,
            highlight: Color::from_rgb(0x1c, 0x8c, 0xff),
            cursor: Color::from_rgb(0xff, 0xc4, 0x00),
            wrong: Color::from_rgb(0xc0, 0x1c, 0x28),
        }
    }

    /// Light on dark grey, for a dark theme. Blocks are still darker than the other squares.
    pub fn dark() -> Self {
        Self {
            paper: Color::gray(0x36),
            text: Color::gray(0xf2),
            line: Color::gray(0x8c),
            block: Color::gray(0x08),
            cursor: Color::from_rgb(0xe5, 0xa5, 0x0a),
            wrong: Color::from_rgb(0xff, 0x93, 0x8c),
            ..Self::light()
        }
    }

    /// Leaves the paper unpainted. Its colour still says what the letters must stand out from.
    #[must_use]
    pub fn with_transparent_paper(self, is_transparent: bool) -> Self {
        Self {
            is_transparent,
            ..self
        }
    }

    color_setters! {
        /// Sets the colour of the paper.
        with_paper: paper,
        /// Sets the colour of the clues, headings, numbers and letters.
        with_text: text,
        /// Sets the colour of the grid's lines and of rules.
        with_lines: line,
        /// Sets the colour of the blocks.
        with_blocks: block,
        /// Sets the tint over highlighted squares and clues.
        with_highlight: highlight,
        /// Sets the tint of the cursor's square.
        with_cursor: cursor,
        /// Sets the colour of letters that are marked wrong.
        with_wrong: wrong,
    }

    /// The colour of the paper, unless it is transparent.
    pub fn paper(self) -> Option<Color> {
        (!self.is_transparent).then_some(self.paper)
    }

    /// Its own red suits its paper, and would be faint on a light square of a dark page.
    fn wrong_on(self, ground: Color) -> Color {
        match opposite(ground) {
            ink if ink == opposite(self.paper) => self.wrong,
            Color::BLACK => Self::light().wrong,
            _ => Self::dark().wrong,
        }
    }

    /// An ink's colour and opacity.
    pub(crate) fn resolve(self, ink: Ink) -> (Color, f64) {
        let opaque = match ink {
            Ink::Highlight => return (self.highlight, 0.25),
            Ink::Tint(color) => return (color, 0.35),
            Ink::Revealed(ground) => {
                let ground = ground.unwrap_or(self.paper);
                legible_on(ground, Some(REVEALED[usize::from(ground.is_dark())]))
            }
            Ink::Cursor => return (self.cursor, 0.45),
            Ink::Colored(color) if stands_out(color, self.paper) => color,
            Ink::Text | Ink::Colored(_) => self.text,
            Ink::Line => self.line,
            Ink::Block => self.block,
            Ink::OnBlock => opposite(self.block),
            Ink::Fixed(color) => color,
            Ink::Wrong => self.wrong,
            Ink::WrongOn(ground) => legible_on(ground, Some(self.wrong_on(ground))),
            Ink::Gray(level) => between(self.text, self.paper, level),
        };
        (opaque, 1.0)
    }
}
