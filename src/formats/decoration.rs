//! Colours, shapes and pictures in squares, as the text formats spell them.

use base64::Engine;
use base64::engine::general_purpose::{STANDARD, STANDARD_NO_PAD};

use crate::error::excerpt;
use crate::puzzle::{Color, Corner, Grid, Picture, Position, PuzzleBuilder, Side, Square};

pub(super) const NEVER_FETCHED: &str =
    "a picture given by its URL is left out: none is ever fetched";

/// For a square that a file only calls shaded or highlighted.
pub(super) const SHADE: Color = Color::gray(0xd9);

/// For colours given by number, which leave the choice to the reader.
pub(super) const PALETTE: [Color; 8] = [
    SHADE,
    Color::from_rgb(0xff, 0xe9, 0x99),
    Color::from_rgb(0xb3, 0xd9, 0xff),
    Color::from_rgb(0xff, 0xbf, 0xbf),
    Color::from_rgb(0xbf, 0xe8, 0xbf),
    Color::from_rgb(0xdd, 0xc4, 0xf2),
    Color::from_rgb(0xff, 0xcf, 0x9e),
    Color::from_rgb(0xb0, 0xe8, 0xe4),
];

/// Looks that a file defines once and gives to many squares.
#[derive(Debug, Clone, Default)]
pub(super) struct Decoration {
    pub circled: bool,
    pub color: Option<Color>,
    pub text_color: Option<Color>,
    pub border_color: Option<Color>,
    pub bar_color: Option<Color>,
    pub given: Option<String>,
    pub marks: Vec<(Corner, String)>,
    pub picture: Option<Picture>,
    pub bars: Vec<Side>,
}

impl Decoration {
    /// The bytes of text that each square gets a copy of.
    pub fn text_size(&self) -> usize {
        let marks = self.marks.iter().map(|(_, mark)| mark);
        marks.chain(&self.given).map(String::len).sum()
    }

    /// Adds all but the bars, which belong to the grid.
    pub fn apply(&self, square: &mut Square) {
        square.circled |= self.circled && square.is_light();
        square.color = self.color.or(square.color);
        square.text_color = self.text_color;
        square.border_color = self.border_color;
        square.bar_color = self.bar_color;
        square.marks.clone_from(&self.marks);
        square.picture.clone_from(&self.picture);
        if square.given.is_none() {
            square.given.clone_from(&self.given);
        }
    }
}

/// Gives blocks and voids the letters that the file has for them, unless those only fill the place.
pub(super) fn hide_letters(mut letters: Vec<(Position, Square)>, grid: &mut Grid) {
    let is_letter = |text: &str| {
        text.contains(char::is_alphabetic) || !text.is_ascii() && !["■", "█", "⬛"].contains(&text)
    };
    letters.retain(|(_, square)| square.answer().is_some_and(is_letter));
    let blocks = grid
        .squares()
        .iter()
        .filter(|square| !square.is_light())
        .count();
    let is_filler = letters.len() == blocks
        && blocks > 1
        && letters.iter().all(|(_, square)| *square == letters[0].1);
    for (at, square) in letters.into_iter().filter(|_| !is_filler) {
        grid[at].answer = square.answer;
    }
}

pub(super) fn color(text: &str, builder: &mut PuzzleBuilder) -> Option<Color> {
    let text = text.trim();
    if text.is_empty() || text == "none" || text == "transparent" {
        return None;
    }
    text.parse().ok().or_else(|| {
        builder.warn_once(format!("{} is no colour, so grey is used", excerpt(text)));
        Some(SHADE)
    })
}

/// Whether a square with this background shape is circled. Every shape marks its square somehow.
pub(super) fn is_circled(shape: &str, builder: &mut PuzzleBuilder) -> bool {
    if shape.is_empty() || shape == "none" {
        return false;
    }
    if !shape.eq_ignore_ascii_case("circle") {
        builder.warn_once(format!("the shape {} prints as a circle", excerpt(shape)));
    }
    true
}

/// The picture in a `data:` address. No other address is ever followed.
pub(super) fn picture_at(address: &str, builder: &mut PuzzleBuilder) -> Option<Picture> {
    let address = address.trim();
    match address
        .strip_prefix("data:")
        .and_then(|a| a.split_once(','))
    {
        Some((_, data)) => picture_from_base64(data, builder),
        None if address.is_empty() => None,
        None => {
            builder.warn_once(NEVER_FETCHED);
            None
        }
    }
}

pub(super) fn picture_from_base64(data: &str, builder: &mut PuzzleBuilder) -> Option<Picture> {
    let is_digit = |byte: &u8| !byte.is_ascii_whitespace() && *byte != b'=';
    let digits: Vec<u8> = super::html::unescape(data)
        .bytes()
        .filter(is_digit)
        .collect();
    Picture::from_bytes(&STANDARD_NO_PAD.decode(digits).unwrap_or_default())
        .inspect_err(|error| builder.warn_once(format!("a picture is left out: {error}")))
        .ok()
}

pub(super) fn base64(picture: &Picture) -> String {
    STANDARD.encode(picture.as_bytes())
}

pub(super) fn data_address(picture: &Picture) -> String {
    let kind = picture.kind().media_type();
    format!("data:{kind};base64,{}", base64(picture))
}
