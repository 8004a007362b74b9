//! Writing ipuz version 2, in the subset that strict validators accept.

use std::collections::HashMap;

use serde_json::{Map, Value, json};

use super::{CORNERS, DESIGN, LANGUAGE, LISTS, PICTURE, RIGHT_TO_LEFT, SIDES, clues, lists};
use crate::formats::decoration::data_address;
use crate::formats::html;
use crate::formats::losses::Losses;
use crate::puzzle::{
    Clue, ClueGroup, Color, Grid, Labels, Picture, Position, Puzzle, Side, Square, SquareKind,
};

type Object = Map<String, Value>;

pub fn write(puzzle: &Puzzle, losses: &mut Losses) -> Vec<u8> {
    let mut root = Object::new();
    root.insert("version".into(), "http://ipuz.org/v2".into());
    let kind = match puzzle.details.diagramless {
        true => "http://ipuz.org/crossword/diagramless#1",
        false => "http://ipuz.org/crossword#1",
    };
    root.insert("kind".into(), json!([kind]));
    write_details(puzzle, &mut root);
    write_grid(puzzle, &mut root);
    write_clues(puzzle, &mut root, losses);
    write_extensions(puzzle, &mut root);
    let mut text = String::new();
    lay_out(&Value::Object(root), 0, &mut text);
    (text + "\n").into_bytes()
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
    let fields = [
        (DESIGN, details.is_worksheet.then(|| json!("worksheet"))),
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
            .flat_map(|s| [s.label(), s.answer(), s.given()])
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
        fields.extend(named.style(grid, at).map(|style| ("style".into(), style)));
        fields.extend(square.given().map(|given| ("value".into(), given.into())));
        if fields.len() > 1 {
            fields.into()
        } else {
            cell
        }
    });
    let solution = rows(grid, |at| {
        content(&grid[at], grid[at].answer().map(Value::from))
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
    if puzzle.has_solution() {
        root.insert("solution".into(), solution);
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

/// A label, as a number if it is plainly one.
fn number(label: &str) -> Value {
    match label.parse::<u32>() {
        Ok(number) if number > 0 && number.to_string() == label => number.into(),
        _ => label.into(),
    }
}

/// The styles that hold a picture, so that each picture is written once.
#[derive(Default)]
struct NamedStyles<'a> {
    names: HashMap<(&'a Picture, String), String>,
    styles: Object,
}

impl<'a> NamedStyles<'a> {
    fn style(&mut self, grid: &'a Grid, at: Position) -> Option<Value> {
        let mut style = plain_style(grid, at);
        let Some(picture) = &grid[at].picture else {
            return (!style.is_empty()).then(|| style.into());
        };
        let name = self
            .names
            .entry((picture, json!(style).to_string()))
            .or_insert_with(|| {
                let name = format!("picture{}", self.styles.len() + 1);
                style.insert("imagebg".into(), data_address(picture).into());
                self.styles.insert(name.clone(), style.into());
                name
            });
        Some(name.as_str().into())
    }
}

fn plain_style(grid: &Grid, at: Position) -> Object {
    let square = &grid[at];
    let hex = |color: Color| Value::from(color.to_string()[1..].to_uppercase());
    let owns = |side: Side| grid.owns_bar(at, side);
    let barred: String = SIDES
        .iter()
        .filter(|(_, side)| owns(*side))
        .map(|(letter, _)| letter)
        .collect();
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
        ("barred", (!barred.is_empty()).then(|| barred.into())),
        ("mark", (!marks.is_empty()).then(|| marks.into())),
    ];
    fields
        .into_iter()
        .filter_map(|(key, value)| Some((key.into(), value?)))
        .collect()
}

fn write_clues(puzzle: &Puzzle, root: &mut Object, losses: &mut Losses) {
    let labels = Labels::of(&puzzle.grid);
    let (mut lists, mut own) = (Object::new(), Vec::new());
    for group in &puzzle.groups {
        let mut key = key(group);
        if lists.contains_key(&key) {
            key = format!(
                "{}:{} ({})",
                kind(group),
                group.heading.replace(':', ""),
                lists.len() + 1
            );
        }
        let mut record = Object::new();
        if lists::list(&key).heading != group.heading {
            record.insert("heading".into(), group.heading.as_str().into());
        }
        let cells = unimplied_cells(group, &labels, losses);
        record.extend((!cells.is_empty()).then(|| ("cells".into(), cells.into())));
        own.push(record);
        lists.insert(key, group.clues.iter().map(clue).collect());
    }
    if puzzle.clues().any(|clue| clue.enumeration.is_some()) {
        root.insert("showenumerations".into(), true.into());
    }
    root.insert("clues".into(), lists.into());
    let in_order = puzzle.groups.is_sorted_by_key(clues::place_in_order);
    if !in_order || own.iter().any(|record| !record.is_empty()) {
        root.insert(LISTS.into(), own.into());
        // Tells other editors to drop the field when they change the puzzle.
        root.insert("volatile".into(), json!({LISTS: "*"}));
    }
}

fn kind(group: &ClueGroup) -> &'static str {
    group
        .direction
        .map_or("Clues", |direction| direction.name())
}

fn key(group: &ClueGroup) -> String {
    match group.heading.replace(':', "") {
        heading if heading == kind(group) || heading.is_empty() => kind(group).into(),
        heading => format!("{}:{heading}", kind(group)),
    }
}

/// By the clue's index, the squares of each clue whose label doesn't lead to them.
fn unimplied_cells(group: &ClueGroup, labels: &Labels<'_>, losses: &mut Losses) -> Object {
    let mut cells = Object::new();
    for (index, clue) in group.clues.iter().enumerate() {
        let named = clue.label().zip(group.direction);
        let implied = named.map_or_else(Vec::new, |(label, way)| labels.words(label, way));
        if !implied.into_iter().flatten().eq(clue.squares()) {
            let pairs = |word: &Vec<Position>| -> Value {
                word.iter()
                    .map(|(row, col)| json!([col + 1, row + 1]))
                    .collect()
            };
            cells.insert(index.to_string(), clue.words.iter().map(pairs).collect());
            if clue.label.is_some() {
                losses.add(
                    "the squares of irregular answers",
                    "only Gridpress will find them",
                );
            }
        }
    }
    cells
}

fn clue(clue: &Clue) -> Value {
    let text = html::write(&clue.text, "<br>");
    let mut fields = Object::new();
    fields.extend(clue.label().map(|label| ("number".into(), number(label))));
    fields.insert("clue".into(), text.as_str().into());
    fields.extend(
        clue.enumeration()
            .map(|lengths| ("enumeration".into(), lengths.into())),
    );
    if !clue.explanation.is_empty() {
        fields.insert(
            "explanation".into(),
            html::write(&clue.explanation, "<br>").into(),
        );
    }
    match (clue.label(), fields.len()) {
        (None, 1) => text.into(),
        (Some(label), 2) => json!([number(label), text]),
        _ => fields.into(),
    }
}
