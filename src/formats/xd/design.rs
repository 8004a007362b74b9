//! The `## Design` section: rules like CSS, then a grid of the characters that they define.

use std::collections::HashMap;

use crate::error::{Result, excerpt};
use crate::formats::budget::cut_short;
use crate::formats::decoration::{self, Decoration, SHADE};
use crate::formats::section::Section;
use crate::puzzle::{Grid, Picture, Position, PuzzleBuilder, Side};

const BARS: [(&str, Side); 4] = [
    ("bar-top", Side::Top),
    ("bar-left", Side::Left),
    ("bar-right", Side::Right),
    ("bar-bottom", Side::Bottom),
];

pub fn read(section: Section<'_>, builder: &mut PuzzleBuilder) -> Result<()> {
    let place = |error: crate::Error| error.at("## Design");
    let (rules, rows) = rules(
        section.text.trim_start().trim_start_matches("<style>"),
        builder,
    )
    .map_err(place)?;
    let rows = Section::whole(rows.trim_start().trim_start_matches("</style>"));
    // Rows may be short, since a blank means no style.
    let mut symbols = rows
        .filled_lines()
        .enumerate()
        .flat_map(|(row, (_, line))| {
            line.chars()
                .enumerate()
                .map(move |(col, symbol)| ((row, col), symbol))
        });
    let fits = symbols.all(|(at, symbol)| {
        let inside = builder.grid.get(at).is_some();
        match rules.get(&symbol).filter(|_| inside) {
            Some(decoration) => {
                decoration.apply(&mut builder.grid[at]);
                decoration
                    .bars
                    .iter()
                    .for_each(|&side| builder.grid.add_bar(at, side));
            }
            None if symbol.is_alphanumeric() && inside => {
                builder.warn_once(format!(
                    "the style \"{symbol}\" in ## Design is not defined"
                ));
            }
            None => {}
        }
        inside
    });
    if !fits || !rules.is_empty() && rows.filled_lines().count() != builder.grid.rows() {
        builder.warn(
            "## Design is not the size of the grid, so circles, shading or bars may be missing",
        );
    }
    Ok(())
}

/// The decorations by their characters, and the text after the last rule.
fn rules<'a>(
    mut text: &'a str,
    builder: &mut PuzzleBuilder,
) -> Result<(HashMap<char, Decoration>, &'a str)> {
    let mut rules: HashMap<char, Decoration> = HashMap::new();
    while let Some((selectors, rest)) = text.split_once('{') {
        let body = split_unquoted(rest, '}').next().unwrap_or_default();
        text = rest
            .get(body.len() + 1..)
            .ok_or_else(|| cut_short("in a rule"))?;
        let mut new = Decoration::default();
        for (key, value) in
            split_unquoted(body, ';').filter_map(|property| property.split_once(':'))
        {
            set(&mut new, key.trim(), value.trim(), builder);
        }
        for symbol in selectors
            .split(',')
            .filter_map(|selector| selector.trim().parse().ok())
        {
            let old = rules.entry(symbol).or_default();
            old.circled |= new.circled;
            old.color = new.color.or(old.color);
            old.picture = new.picture.clone().or(old.picture.take());
            old.bars = BARS
                .map(|(_, side)| side)
                .into_iter()
                .filter(|s| old.bars.contains(s) || new.bars.contains(s))
                .collect();
        }
    }
    Ok((rules, text))
}

fn split_unquoted(text: &str, divider: char) -> impl Iterator<Item = &str> {
    let mut closer = None;
    text.split(move |c: char| {
        match (closer, c) {
            (None, '\'' | '"') => closer = Some(c),
            (None, '(') => closer = Some(')'),
            (Some(awaited), _) if awaited == c => closer = None,
            _ => {}
        }
        closer.is_none() && c == divider
    })
}

fn set(decoration: &mut Decoration, key: &str, value: &str, builder: &mut PuzzleBuilder) {
    let bar = BARS
        .iter()
        .find(|(name, _)| *name == key)
        .map(|&(_, side)| side);
    match (key, value) {
        ("background", "circle") => decoration.circled = true,
        ("background", "shaded" | "shade") => decoration.color = Some(SHADE),
        ("background" | "background-light" | "background-color", _) => {
            decoration.color = decoration::color(value, builder);
        }
        ("background-image", _) => {
            let address = value
                .trim_start_matches("url")
                .trim_matches(['(', ')', '\'', '"']);
            decoration.picture = decoration::picture_at(address, builder);
        }
        ("background-size", "1 1") | ("background-dark", _) => {}
        ("background-size", _) => {
            builder.warn_once("a picture that covers several squares prints in the first of them")
        }
        _ if bar.is_some() => decoration
            .bars
            .extend(bar.filter(|side| value != "false" && !decoration.bars.contains(side))),
        _ => builder.warn_once(format!(
            "the property {} in ## Design can't be drawn",
            excerpt(key)
        )),
    }
}

/// The section's text, if any square needs it.
pub fn write(grid: &Grid) -> Option<String> {
    let mut free = ('A'..='Z').chain('a'..='z').chain('\u{20000}'..);
    let mut symbols: HashMap<(String, Option<&Picture>), char> = HashMap::new();
    let (mut rules, mut rows) = (String::new(), String::new());
    for (at @ (_, col), square) in grid.iter() {
        let look = (properties(grid, at), square.picture.as_ref());
        rows.push(match look.0.is_empty() && look.1.is_none() {
            true if square.is_light() => '.',
            true => '#',
            false => *symbols
                .entry(look)
                .or_insert_with_key(|(properties, picture)| {
                    let symbol = free.next().unwrap_or('.');
                    let picture = picture.map(|p| {
                        format!("; background-image: url('{}')", decoration::data_address(p))
                    });
                    let body = format!("{properties}{}", picture.unwrap_or_default());
                    rules.push_str(&format!(
                        "{symbol} {{ {} }}\n",
                        body.trim_start_matches("; ")
                    ));
                    symbol
                }),
        });
        rows.extend((col + 1 == grid.cols()).then_some('\n'));
    }
    (!rules.is_empty()).then(|| format!("<style>\n{rules}</style>\n\n{rows}"))
}

fn properties(grid: &Grid, at: Position) -> String {
    let square = &grid[at];
    let circle = square.circled.then(|| "background: circle".to_owned());
    let color = square
        .color
        .map(|color| format!("background-light: {color}; background-dark: {color}"));
    let bars = BARS.iter().filter(|(_, side)| grid.owns_bar(at, *side));
    let all = circle
        .into_iter()
        .chain(color)
        .chain(bars.map(|(name, _)| format!("{name}: true")));
    all.collect::<Vec<_>>().join("; ")
}
