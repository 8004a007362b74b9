//! The JSON format `.ipuz`.

mod arrowword;
mod clues;
mod grid;
mod linker;
mod lists;
mod locks;
mod other_fields;
mod read;
mod set_aside;
mod spans;
mod style;
mod write;
mod write_clues;

pub(super) use other_fields::keeps;
pub(super) use read::read;
pub(super) use write::write;

use crate::puzzle::{Corner, Side};

// Extension fields, for what ipuz has no place for.
const DESIGN: &str = "gridpress:design";
const LANGUAGE: &str = "gridpress:language";
const RIGHT_TO_LEFT: &str = "gridpress:righttoleft";
/// The squares whose saved letters are guesses.
const PENCILLED: &str = "gridpress:pencilled";
/// The squares whose saved letters were revealed.
const REVEALED: &str = "gridpress:revealed";
/// The time that a solver has spent.
const SECONDS: &str = "gridpress:seconds";
/// A draft's clues whose words have changed.
const SET_ASIDE: &str = "gridpress:setaside";
/// The entries that stay when the grid is filled again.
const LOCKED: &str = "gridpress:locked";
const PICTURE: &str = "gridpress:picture";
/// The pictures that cover several squares.
const SPANS: &str = "gridpress:spans";
/// For each list of clues, its heading and the squares that its labels don't imply.
const LISTS: &str = "gridpress:lists";

/// The direction of a list that a solver is not shown.
const HIDDEN: &str = "Hidden";

const SIDES: [(char, Side); 4] = [
    ('T', Side::Top),
    ('R', Side::Right),
    ('B', Side::Bottom),
    ('L', Side::Left),
];
const CORNERS: [(&str, Corner); 4] = [
    ("TL", Corner::TopLeft),
    ("TR", Corner::TopRight),
    ("BL", Corner::BottomLeft),
    ("BR", Corner::BottomRight),
];
