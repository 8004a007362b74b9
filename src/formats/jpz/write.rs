//! Writing a `.jpz`: Crossword Compiler's XML in a ZIP.

use std::collections::HashMap;

use htmlize::escape_attribute;

use super::BARS;
use crate::error::Result;
use crate::formats::losses::{Feature, Losses};
use crate::formats::variety::picture_tag;
use crate::formats::{bundle, decoration, html};
use crate::limits;
use crate::puzzle::{
    Clue, ClueGroup, Corner, Direction, Grid, Picture, Position, Puzzle, Square, SquareKind,
};

const LACKS: [Feature; 7] = [
    Feature::Hints,
    Feature::Picture,
    Feature::OtherMarks,
    Feature::Diagramless,
    Feature::RightToLeft,
    Feature::Language,
    Feature::Worksheet,
];

pub fn write(puzzle: &Puzzle, losses: &mut Losses) -> Result<Vec<u8>> {
    losses.lacks(puzzle, &LACKS);
    let grid = &puzzle.grid;
    // Each square has its own copy of a picture that the model shares.
    let pictures = grid
        .squares()
        .iter()
        .filter_map(|square| square.picture.as_ref());
    if pictures
        .map(|picture| picture.as_bytes().len() as u64)
        .sum::<u64>()
        > limits::FILE_BYTES
    {
        return Err(limits::too_large(limits::FILE_BYTES));
    }
    let kind = kind(puzzle);
    let mut lines = vec![
        r#"<?xml version="1.0" encoding="UTF-8"?>"#.to_owned(),
        r#"<crossword-compiler xmlns="http://crossword.info/xml/crossword-compiler">"#.into(),
        settings(puzzle),
        r#"<rectangular-puzzle xmlns="http://crossword.info/xml/rectangular-puzzle">"#.into(),
        metadata(puzzle),
        format!("<{kind}>"),
        format!(r#"<grid width="{}" height="{}">"#, grid.cols(), grid.rows()),
        r#"<grid-look numbering-scheme="normal"/>"#.into(),
    ];
    lines.extend(
        grid.iter()
            .filter_map(|(at, square)| panel(at, square, grid)),
    );
    let contents = arrow_elements(puzzle);
    lines.extend(
        grid.positions()
            .map(|at| cell(grid, at, contents.get(&at).map_or("", String::as_str))),
    );
    lines.push("</grid>".into());
    lines.extend(
        puzzle
            .clues()
            .zip(1..)
            .map(|(clue, id)| word(id, &clue.words)),
    );
    // With no clues to name them, the words still tell a solver's program where the cursor goes.
    let unclued = grid.words().filter(|_| puzzle.groups.is_empty());
    lines.extend(
        unclued
            .zip(1..)
            .map(|(found, id)| word(id, &[found.squares])),
    );
    let mut ids = 1..;
    lines.extend(puzzle.groups.iter().map(|group| list(group, &mut ids)));
    lines.retain(|line| !line.is_empty());
    lines.push(format!(
        "</{kind}>\n</rectangular-puzzle>\n</crossword-compiler>\n"
    ));
    // These two are the only characters in the model that XML forbids.
    let xml = lines
        .join("\n")
        .replace(['\u{fffe}', '\u{ffff}'], "\u{fffd}");
    bundle::zip(&[("puzzle.xml", xml.as_bytes())])
}

/// The element around the grid, by which a solver's program knows which squares fill together.
fn kind(puzzle: &Puzzle) -> &'static str {
    match () {
        () if puzzle.groups.is_empty() && puzzle.grid.is_coded() => "coded",
        () if puzzle.clues().any(|clue| clue.keys.is_some()) => "acrostic",
        () => "crossword",
    }
}

fn metadata(puzzle: &Puzzle) -> String {
    let details = &puzzle.details;
    let date = details
        .date
        .map(|date| date.to_string())
        .unwrap_or_default();
    let fields = [
        ("title", &details.title),
        ("created", &date.as_str().into()),
        ("creator", &details.author),
        ("editor", &details.editor),
        ("copyright", &details.copyright),
        ("publisher", &details.publisher),
        ("description", &details.notes),
    ];
    let filled = fields.into_iter().filter(|(_, text)| !text.is_empty());
    let elements = filled.map(|(name, text)| {
        format!(
            "<{name}>{}</{name}>\n",
            html::write_with_spans(text, "&#10;")
        )
    });
    format!("<metadata>\n{}</metadata>", elements.collect::<String>())
}

fn attributes<'a>(pairs: impl IntoIterator<Item = (&'a str, Option<&'a str>)>) -> String {
    let written =
        |(name, value): (_, Option<_>)| Some(format!(r#" {name}="{}""#, escape_attribute(value?)));
    pairs.into_iter().filter_map(written).collect()
}

fn cell(grid: &Grid, at @ (row, col): Position, contents: &str) -> String {
    let square = &grid[at];
    let kind = match square.kind {
        SquareKind::Light => None,
        _ if !contents.is_empty() => Some("clue"),
        SquareKind::Block => Some("block"),
        SquareKind::Void => Some("void"),
    };
    let mark = square
        .marks
        .iter()
        .find(|(corner, _)| *corner == Corner::TopRight);
    let [color, text_color] = [square.color, square.text_color].map(|c| c.map(|c| c.to_string()));
    let own = [
        ("type", kind),
        ("solution", square.answer()),
        ("number", square.label()),
        ("top-right-number", mark.map(|(_, mark)| mark.as_str())),
        ("solve-state", square.given().or(square.saved())),
        ("pencil", square.is_pencilled.then_some("true")),
        (
            "solve-status",
            square
                .is_revealed
                .then_some("revealed")
                .or(square.is_pencilled.then_some("pencil")),
        ),
        ("hint", square.given().map(|_| "true")),
        ("background-shape", square.circled.then_some("circle")),
        ("background-color", color.as_deref()),
        ("foreground-color", text_color.as_deref()),
    ];
    let bars = BARS.map(|(name, side)| (name, grid.owns_bar(at, side).then_some("true")));
    let attributes = attributes(own.into_iter().chain(bars));
    format!(
        r#"<cell x="{}" y="{}"{attributes}{}"#,
        col + 1,
        row + 1,
        cell_end(
            square.picture().filter(|_| square.picture_span() == (1, 1)),
            contents
        )
    )
}

fn cell_end(picture: Option<&Picture>, contents: &str) -> String {
    let picture = picture.map_or(String::new(), |picture| {
        let format = picture.kind().extension().to_uppercase();
        let data = decoration::base64(picture);
        format!("<background-picture format=\"{format}\"><encoded-image>{data}</encoded-image></background-picture>")
    });
    match picture.is_empty() && contents.is_empty() {
        true => "/>".into(),
        false => format!(">{picture}{contents}</cell>"),
    }
}

/// One cell for a picture that covers several squares.
fn panel((row, col): Position, square: &Square, grid: &Grid) -> Option<String> {
    let (rows, cols) = Some(square.picture_span()).filter(|&span| span != (1, 1))?;
    let (bottom, right) = ((row + rows).min(grid.rows()), (col + cols).min(grid.cols()));
    let kind = attributes([("type", (!square.is_light()).then_some("block"))]);
    let end = cell_end(square.picture(), "");
    Some(format!(
        r#"<cell x="{}-{right}" y="{}-{bottom}"{kind}{end}"#,
        col + 1,
        row + 1
    ))
}

/// An arrowword's clues, by their blocks, and its arrows, by their words' first squares.
fn arrow_elements(puzzle: &Puzzle) -> HashMap<Position, String> {
    let side = |from: Position, to: Position| {
        let upright = ["top", "", "bottom"][(to.0.cmp(&from.0) as i8 + 1) as usize];
        let level = ["left", "", "right"][(to.1.cmp(&from.1) as i8 + 1) as usize];
        format!("{upright}-{level}").trim_matches('-').to_owned()
    };
    let mut elements: HashMap<Position, String> = HashMap::new();
    for (clue, id) in puzzle.clues().zip(1..) {
        let mut squares = clue.squares();
        if let (Some(block), Some(first)) = (clue.block, squares.next()) {
            let (from, to) = (
                side(first, block),
                squares
                    .next()
                    .map_or(side(block, first), |next| side(first, next)),
            );
            *elements.entry(block).or_default() += &clue_element(clue, id);
            *elements.entry(first).or_default() += &format!(r#"<arrow from="{from}" to="{to}"/>"#);
        }
    }
    elements
}

/// A solver's time, and an acrostic's quotation and source as the message that is shown after solving.
fn settings(puzzle: &Puzzle) -> String {
    // Once there are settings, solvers' programs hide each button that those don't list.
    const ACTIONS: &str = concat!(
        r#"<actions><reveal-word label="Reveal Word"/><reveal-letter label="Reveal Letter"/>"#,
        r#"<check label="Check"/><solution label="Solution"/><pencil label="Pencil"/></actions>"#
    );
    let quotation = html::write(&puzzle.details.quotation, "&#10;");
    let completion =
        (!quotation.is_empty()).then(|| format!("<completion>{quotation}</completion>"));
    let seconds = puzzle.details.solving_seconds;
    let timer = (seconds > 0)
        .then(|| format!(r#"<timer start-on-load="false" initial-value="{seconds}"/>"#));
    match [completion, timer].map(Option::unwrap_or_default) {
        [completion, timer] if completion.is_empty() && timer.is_empty() => completion,
        [completion, timer] => {
            format!("<applet-settings>{completion}{ACTIONS}{timer}</applet-settings>")
        }
    }
}

/// Square by square, which is the form that every reader knows.
fn word(id: usize, parts: &[Vec<Position>]) -> String {
    let cell = |(row, col): &Position| format!(r#"<cells x="{}" y="{}"/>"#, col + 1, row + 1);
    let cells: String = parts.iter().flatten().map(cell).collect();
    format!(r#"<word id="{id}">{cells}</word>"#)
}

fn list(group: &ClueGroup, ids: &mut impl Iterator<Item = usize>) -> String {
    // Readers take a list headed "Across" to name words, unless it is marked as fake.
    let names_a_way = Direction::BOTH
        .iter()
        .any(|way| way.name().eq_ignore_ascii_case(&group.heading));
    let is_fake =
        names_a_way && group.direction.is_none() && group.clues.iter().all(|c| c.words.is_empty());
    let head = format!(
        "<clues ordering=\"normal\"{}>\n<title><b>{}</b></title>\n",
        attributes([("fake", is_fake.then_some("true"))]),
        htmlize::escape_text(&group.heading)
    );
    let listed: String = group
        .clues
        .iter()
        .zip(ids)
        .filter(|(clue, _)| clue.block.is_none())
        .map(|(clue, id)| clue_element(clue, id))
        .collect();
    if listed.is_empty() {
        listed
    } else {
        head + &listed + "</clues>"
    }
}

fn clue_element(clue: &Clue, id: usize) -> String {
    let label = clue.label().unwrap_or("");
    let citation = html::write(&clue.explanation, "<br/>");
    let attributes = attributes([
        ("number", Some(label)),
        ("format", clue.enumeration()),
        ("citation", Some(&*citation).filter(|text| !text.is_empty())),
    ]);
    let text = html::write_with_spans(&clue.marked_text(), "<br/>") + &picture_tag(clue);
    format!("<clue word=\"{id}\"{attributes}>{text}</clue>\n")
}
