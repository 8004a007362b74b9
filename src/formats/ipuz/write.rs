//! Writing ipuz version 2.

use std::collections::HashMap;

use serde_json::{Map, Value, json};

use super::write_clues::{number, write_clues};
use super::{CORNERS, DESIGN, LANGUAGE, PENCILLED, PICTURE, RIGHT_TO_LEFT, SIDES};
use crate::formats::decoration::data_address;
use crate::formats::html;
use crate::puzzle::{Color, Grid, Picture, Position, Puzzle, Square, SquareKind, Variety};

type Object = Map<String, Value>;

pub fn write(puzzle: &Puzzle) -> Vec<u8> {
    let mut root = Object::new();
    root.insert("version".into(), "http://ipuz.org/v2".into());
    root.insert("kind".into(), kinds(puzzle));
    write_details(puzzle, &mut root);
    write_grid(puzzle, &mut root);
    write_clues(puzzle, &mut root);
    super::arrowword::write(puzzle, &mut root);
    write_extensions(puzzle, &mut root);
    super::other_fields::write(&puzzle.details, &mut root);
    let mut text = String::new();
    lay_out(&Value::Object(root), 0, &mut text);
    (text + "\n").into_bytes()
}

/// Its own kind first, if it has one, then the one that every reader knows.
fn kinds(puzzle: &Puzzle) -> Value {
    let own = match Variety::of(puzzle) {
        Some(Variety::Arrowword) => Some("http://ipuz.org/crossword/arrowword#1"),
        // The specification has no such kind. This is the one that solvers' programs know.
        Some(Variety::Codeword(_)) => Some("http://crosswordnexus.com/ipuz/coded#1"),
        _ => puzzle
            .details
            .diagramless
            .then_some("http://ipuz.org/crossword/diagramless#1"),
    };
    own.into_iter()
        .chain(["http://ipuz.org/crossword#1"])
        .collect()
}

/// One row or clue to a line, so that the file can be read and compared.
fn lay_out(value: &Value, depth: usize, text: &mut String) {
    let named = |(key, value): (&String, _)| (format!("{}: ", json!(key)), value);
    let (brackets, members): (_, Vec<(String, &Value)>) = match value {
        Value::Object(fields) if depth < 2 && fields.values().any(Value::is_array) => {
            (['{', '}'], fields.iter().map(named).collect())
        }
        Value::Array(items) if depth < 3 && items.iter().any(|i| i.is_array() || i.is_object()) => {
            (
                ['[', ']'],
                items.iter().map(|item| (String::new(), item)).collect(),
            )
        }
        _ => return text.push_str(&value.to_string()),
    };
    text.push(brackets[0]);
    for (index, (name, member)) in members.into_iter().enumerate() {
        let comma = if index == 0 { "" } else { "," };
        text.push_str(&format!("{comma}\n{}{name}", "  ".repeat(depth + 1)));
        lay_out(member, if value.is_array() { 3 } else { depth + 1 }, text);
    }
    text.push_str(&format!("\n{}{}", "  ".repeat(depth), brackets[1]));
}

fn write_details(puzzle: &Puzzle, root: &mut Object) {
    let details = &puzzle.details;
    let texts = [
        ("title", &details.title),
        ("author", &details.author),
        ("editor", &details.editor),
        ("publisher", &details.publisher),
        ("copyright", &details.copyright),
        ("notes", &details.notes),
        ("explanation", &details.quotation),
    ];
    for (key, text) in texts.into_iter().filter(|(_, text)| !text.is_empty()) {
        root.insert(key.into(), html::write(text, "<br>").into());
    }
    if let Some(date) = details.date {
        root.insert("date".into(), date.strftime("%m/%d/%Y").to_string().into());
    }
}

fn write_extensions(puzzle: &Puzzle, root: &mut Object) {
    let details = &puzzle.details;
    let squares = |has: fn(&Square) -> bool| {
        let found =
            super::write_clues::cells(puzzle.grid.positions().filter(|&at| has(&puzzle.grid[at])));
        Some(found).filter(|found| *found != json!([]))
    };
    let fields = [
        (DESIGN, details.is_worksheet.then(|| json!("worksheet"))),
        (super::LOCKED, super::locks::write(puzzle)),
        (super::SPANS, super::spans::write(&puzzle.grid)),
        (super::SET_ASIDE, super::set_aside::write(puzzle)),
        (PENCILLED, squares(Square::is_pencilled)),
        (super::REVEALED, squares(Square::is_revealed)),
        (
            super::SECONDS,
            (details.solving_seconds > 0).then(|| details.solving_seconds.into()),
        ),
        (LANGUAGE, details.language.as_ref().map(|tag| json!(tag))),
        (RIGHT_TO_LEFT, details.right_to_left.then(|| json!(true))),
        (
            PICTURE,
            details.picture.as_ref().map(|p| data_address(p).into()),
        ),
    ];
    root.extend(
        fields
            .into_iter()
            .filter_map(|(key, value)| Some((key.into(), value?))),
    );
}

fn write_grid(puzzle: &Puzzle, root: &mut Object) {
    let grid = &puzzle.grid;
    let texts = || {
        grid.squares()
            .iter()
            .flat_map(|s| [s.label(), s.answer(), s.given(), s.saved()])
            .flatten()
    };
    // A marker is a run of its symbol that is longer than any in a square.
    let marker = |symbol: &str| {
        let runs = texts().filter(|text| text.trim_matches(|c| symbol.contains(c)).is_empty());
        Value::from(symbol.repeat(1 + runs.map(str::len).max().unwrap_or(0)))
    };
    let mut answers = grid.squares().iter().filter_map(Square::answer);
    let has_digits = answers.any(|a| a.parse::<usize>().is_ok()) || texts().any(|text| text == "0");
    let (block, empty) = (marker("#"), if has_digits { marker("_") } else { json!(0) });
    let content = |square: &Square, text: Option<Value>| match square.kind {
        SquareKind::Void => Value::Null,
        SquareKind::Block => block.clone(),
        SquareKind::Light => text.unwrap_or_else(|| empty.clone()),
    };
    let mut named = NamedStyles::default();
    let cells = rows(grid, |at| {
        let square = &grid[at];
        let cell = content(square, square.label().map(number));
        let mut fields = Object::from_iter([("cell".into(), cell.clone())]);
        fields.extend(
            named
                .style(square, &barred(grid, at))
                .map(|style| ("style".into(), style)),
        );
        fields.extend(square.given().map(|given| ("value".into(), given.into())));
        if fields.len() > 1 {
            fields.into()
        } else {
            cell
        }
    });
    let solution = rows(grid, |at| {
        let square = &grid[at];
        let value = square
            .answer()
            .map_or_else(|| content(square, None), Value::from);
        match square.solution_look().map(|look| named.name(look, "")) {
            Some(style) => json!({"value": value, "style": style}),
            None => value,
        }
    });
    let saved = rows(grid, |at| {
        content(&grid[at], grid[at].saved().map(Value::from))
    });
    root.insert(
        "dimensions".into(),
        json!({"width": grid.cols(), "height": grid.rows()}),
    );
    root.extend([("block".into(), block), ("empty".into(), empty)]);
    if !named.styles.is_empty() {
        root.insert("styles".into(), named.styles.into());
    }
    root.insert("puzzle".into(), cells);
    if grid
        .squares()
        .iter()
        .any(|s| s.answer.is_some() || s.solution_look.is_some())
    {
        root.insert("solution".into(), solution);
    }
    if grid.squares().iter().any(|square| square.saved.is_some()) {
        root.insert("saved".into(), saved);
    }
}

fn rows(grid: &Grid, mut cell: impl FnMut(Position) -> Value) -> Value {
    (0..grid.rows())
        .map(|row| {
            (0..grid.cols())
                .map(|col| cell((row, col)))
                .collect::<Value>()
        })
        .collect()
}

/// The styles that go by a name: those with a picture, so that each picture is written once, and
/// those of the solution, which validators accept in no other form.
#[derive(Default)]
struct NamedStyles<'a> {
    names: HashMap<(Option<&'a Picture>, String), String>,
    styles: Object,
}

impl<'a> NamedStyles<'a> {
    fn style(&mut self, square: &'a Square, barred: &str) -> Option<Value> {
        match square.picture {
            Some(_) => Some(self.name(square, barred)),
            None => Some(plain_style(square, barred))
                .filter(|style| !style.is_empty())
                .map(Value::from),
        }
    }

    fn name(&mut self, square: &'a Square, barred: &str) -> Value {
        let (mut style, picture) = (plain_style(square, barred), square.picture());
        let name = self
            .names
            .entry((picture, json!(style).to_string()))
            .or_insert_with(|| {
                let name = format!(
                    "{}{}",
                    picture.map_or("style", |_| "picture"),
                    self.styles.len() + 1
                );
                style.extend(
                    picture.map(|picture| ("imagebg".into(), data_address(picture).into())),
                );
                self.styles.insert(name.clone(), style.into());
                name
            });
        name.as_str().into()
    }
}

/// The letters of the sides whose bars are written with this square. One that colours its bars has all.
fn barred(grid: &Grid, at: Position) -> String {
    let is_written =
        |side| grid.owns_bar(at, side) || grid[at].bar_color.is_some() && grid.has_bar(at, side);
    SIDES
        .iter()
        .filter(|(_, side)| is_written(*side))
        .map(|(letter, _)| letter)
        .collect()
}

fn plain_style(square: &Square, barred: &str) -> Object {
    let hex = |color: Color| Value::from(color.to_string()[1..].to_uppercase());
    let marks: Object = (CORNERS.iter())
        .filter_map(|&(place, corner)| {
            let (_, mark) = square.marks.iter().find(|(at, _)| *at == corner)?;
            Some((place.into(), mark.as_str().into()))
        })
        .collect();
    let fields = [
        ("shapebg", square.circled.then(|| "circle".into())),
        ("color", square.color.map(hex)),
        ("colortext", square.text_color.map(hex)),
        ("colorborder", square.border_color.map(hex)),
        ("colorbar", square.bar_color.map(hex)),
        ("barred", (!barred.is_empty()).then(|| barred.into())),
        ("mark", (!marks.is_empty()).then(|| marks.into())),
    ];
    fields
        .into_iter()
        .filter_map(|(key, value)| Some((key.into(), value?)))
        .collect()
}
