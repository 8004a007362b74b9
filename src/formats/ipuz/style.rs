//! The styles of squares, inline or named.

use std::collections::HashMap;

use super::tree::Json;
use super::{CORNERS, SIDES};
use crate::error::{Result, excerpt};
use crate::formats::budget::Budget;
use crate::formats::decoration::{self, Decoration, SHADE};
use crate::puzzle::{Color, Corner, Position, PuzzleBuilder, clean_label};

const UNDRAWN: [(&str, &str); 8] = [
    ("dotted", "dotted edges"),
    ("dashed", "dashed edges"),
    ("border", "thick borders around squares"),
    ("divided", "divided squares"),
    ("lessthan", "signs between squares"),
    ("greaterthan", "signs between squares"),
    ("equal", "signs between squares"),
    ("slice", "slices of a picture"),
];

/// For colours given by number, which leave the choice to the reader.
const PALETTE: [Color; 8] = [
    SHADE,
    Color::from_rgb(0xff, 0xe9, 0x99),
    Color::from_rgb(0xb3, 0xd9, 0xff),
    Color::from_rgb(0xff, 0xbf, 0xbf),
    Color::from_rgb(0xbf, 0xe8, 0xbf),
    Color::from_rgb(0xdd, 0xc4, 0xf2),
    Color::from_rgb(0xff, 0xcf, 0x9e),
    Color::from_rgb(0xb0, 0xe8, 0xe4),
];

/// Where a mark that stands at an edge or in the middle goes, if that corner is free.
const OTHER_PLACES: [(&str, Corner); 5] = [
    ("T", Corner::TopRight),
    ("R", Corner::BottomRight),
    ("B", Corner::BottomLeft),
    ("L", Corner::BottomLeft),
    ("C", Corner::BottomRight),
];

pub struct Styles<'a> {
    named: HashMap<&'a str, &'a Json<'a>>,
    /// Those of `named` that have been used.
    read: HashMap<&'a str, Decoration>,
    budget: Budget,
}

impl<'a> Styles<'a> {
    pub fn of(root: &'a Json<'a>) -> Self {
        let named = root.get("styles").map_or(&[][..], Json::fields);
        Self {
            named: named.iter().map(|(name, spec)| (&**name, spec)).collect(),
            read: HashMap::new(),
            budget: Budget::new(),
        }
    }

    pub fn apply(
        &mut self,
        style: &'a Json<'a>,
        at: Position,
        builder: &mut PuzzleBuilder,
    ) -> Result<()> {
        let inline;
        let decoration = match style {
            Json::Text(name) if !name.is_empty() => {
                let Some(spec) = self.named.get(&**name) else {
                    builder.warn_once(format!("the style {} is not defined", excerpt(name)));
                    return Ok(());
                };
                &*self.read.entry(name).or_insert_with(|| read(spec, builder))
            }
            _ => {
                inline = read(style, builder);
                &inline
            }
        };
        self.budget.spend(decoration.text_size())?;
        decoration.apply(&mut builder.grid[at]);
        for &side in &decoration.bars {
            builder.grid.add_bar(at, side);
        }
        Ok(())
    }
}

fn read(spec: &Json<'_>, builder: &mut PuzzleBuilder) -> Decoration {
    for (_, name) in UNDRAWN.iter().filter(|(key, _)| spec.has(key)) {
        builder.warn_once(format!("{name} can't be drawn"));
    }
    let text = |key| spec.text_of(key).unwrap_or_default();
    let barred = text("barred").to_ascii_uppercase();
    let bars = SIDES.iter().filter(|(letter, _)| barred.contains(*letter));
    Decoration {
        circled: decoration::is_circled(&text("shapebg"), builder),
        color: color(spec.get("color"), builder).or(spec.has("highlight").then_some(SHADE)),
        text_color: match spec.get("colortext") {
            Some(Json::Number(_)) => None,
            spec => color(spec, builder),
        },
        given: clean_label(&text("label")),
        marks: spec
            .get("mark")
            .map_or_else(Vec::new, |spec| marks(spec, builder)),
        picture: decoration::picture_at(&text("imagebg"), builder)
            .or_else(|| decoration::picture_at(&text("image"), builder)),
        bars: bars.map(|&(_, side)| side).collect(),
    }
}

fn color(spec: Option<&Json<'_>>, builder: &mut PuzzleBuilder) -> Option<Color> {
    match spec? {
        number @ Json::Number(_) => Some(PALETTE[number.index()? % PALETTE.len()]),
        other => decoration::color(&other.text()?, builder),
    }
}

fn marks(spec: &Json<'_>, builder: &mut PuzzleBuilder) -> Vec<(Corner, String)> {
    let mut marks: Vec<(Corner, String)> = Vec::new();
    for (place, nearest) in CORNERS.into_iter().chain(OTHER_PLACES) {
        let Some(mark) = spec.text_of(place).and_then(|text| clean_label(&text)) else {
            continue;
        };
        if place.len() == 1 {
            builder.warn_once("a mark at the edge or middle of a square prints in a corner");
        }
        match marks.iter_mut().find(|(corner, _)| *corner == nearest) {
            Some((_, earlier)) => *earlier = format!("{earlier} {mark}"),
            None => marks.push((nearest, mark)),
        }
    }
    marks
}
