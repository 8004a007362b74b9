//! The styles of squares, inline or named.

use std::collections::HashMap;

use super::{CORNERS, SIDES};
use crate::error::{Result, excerpt};
use crate::formats::budget::Budget;
use crate::formats::decoration::{self, Decoration, PALETTE, SHADE};
use crate::formats::tree::Json;
use crate::puzzle::{Color, Corner, Position, PuzzleBuilder, Square, clean_label};

const UNDRAWN: [(&str, &str); 6] = [
    ("dotted", "dotted edges"),
    ("dashed", "dashed edges"),
    ("divided", "divided squares"),
    ("lessthan", "signs between squares"),
    ("greaterthan", "signs between squares"),
    ("equal", "signs between squares"),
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

    /// Styles a square, or with `is_for_solution` only its look in the solution.
    pub fn apply(
        &mut self,
        style: &'a Json<'a>,
        at: Position,
        is_for_solution: bool,
        builder: &mut PuzzleBuilder,
    ) -> Result<()> {
        let inline;
        let decoration = match style {
            Json::Text(name) if !name.is_empty() => {
                let Some(spec) = self.named.get(&**name) else {
                    builder.warn_once(format!("the style {} is not defined", excerpt(name)));
                    return Ok(());
                };
                &*self
                    .read
                    .entry(name)
                    .or_insert_with(|| read(&with_base(spec, &self.named), builder))
            }
            _ => {
                inline = read(&with_base(style, &self.named), builder);
                &inline
            }
        };
        self.budget.spend(decoration.text_size())?;
        if is_for_solution {
            add_solution_look(decoration, at, builder);
            return Ok(());
        }
        decoration.apply(&mut builder.grid[at]);
        for &side in &decoration.bars {
            builder.grid.add_bar(at, side);
        }
        Ok(())
    }
}

/// Many files repeat the puzzle's styles in the solution, and those add nothing.
fn add_solution_look(decoration: &Decoration, at: Position, builder: &mut PuzzleBuilder) {
    if decoration
        .bars
        .iter()
        .any(|&side| !builder.grid.has_bar(at, side))
    {
        builder.warn_once("bars that only the solution has can't be drawn");
    }
    let mut look = Square::default();
    decoration.apply(&mut look);
    if look
        .given
        .take()
        .is_some_and(|label| builder.grid[at].given != Some(label))
    {
        builder.warn_once("a label that only the solution has can't be drawn");
    }
    let styled = builder.grid[at].clone().with_solution_look(look);
    if *styled.solved() != builder.grid[at] {
        builder.grid[at] = styled;
    }
}

/// A style, then the one that it is `named` after, for what it doesn't say itself.
fn with_base<'a>(spec: &'a Json<'a>, named: &HashMap<&str, &'a Json<'a>>) -> [&'a Json<'a>; 2] {
    let base = spec
        .text_of("named")
        .and_then(|name| named.get(&*name).copied());
    [spec, base.unwrap_or(spec)]
}

fn read(specs: &[&Json<'_>; 2], builder: &mut PuzzleBuilder) -> Decoration {
    let source = |key| specs[usize::from(specs[0].get(key).is_none())];
    let (get, has) = (|key| source(key).get(key), |key| source(key).has(key));
    let text = |key| source(key).text_of(key).unwrap_or_default();
    for (_, name) in UNDRAWN.iter().filter(|(key, _)| has(key)) {
        builder.warn_once(format!("{name} can't be drawn"));
    }
    let barred = text("barred").to_ascii_uppercase();
    let bars = SIDES.iter().filter(|(letter, _)| barred.contains(*letter));
    Decoration {
        circled: decoration::is_circled(&text("shapebg"), builder),
        color: color(get("color"), builder).or(has("highlight").then_some(SHADE)),
        text_color: ink(get("colortext"), builder),
        border_color: ink(get("colorborder"), builder).or(has("border").then_some(Color::BLACK)),
        bar_color: ink(get("colorbar"), builder),
        given: clean_label(&text("label")),
        marks: get("mark").map_or_else(Vec::new, |spec| marks(spec, builder)),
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

/// A colour for letters or lines. The palette is too pale for them, and 0 is the usual ink.
fn ink(spec: Option<&Json<'_>>, builder: &mut PuzzleBuilder) -> Option<Color> {
    let color = color(spec, builder)?;
    let [red, green, blue] = color.to_rgb().map(|level| level.saturating_sub(0x88));
    match spec? {
        Json::Number(0.0) => None,
        Json::Number(_) => Some(Color::from_rgb(red, green, blue)),
        _ => Some(color),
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
