//! Writing an xd file with headings, in terms that both dialects read alike.

use super::rebus::Symbols;
use super::{BREAKS, PLACEHOLDERS, design, markup};
use crate::choices::Numbering;
use crate::formats::flatten::Flat;
use crate::formats::losses::{Feature, Losses};
use crate::puzzle::{Direction, Grid, Puzzle, Square, SquareKind, StyledText};

const LACKS: [Feature; 10] = [
    Feature::SavedLetters,
    Feature::LettersInBlocks,
    Feature::Marks,
    Feature::TextColors,
    Feature::Headings,
    Feature::Picture,
    Feature::Diagramless,
    Feature::RightToLeft,
    Feature::Language,
    Feature::Worksheet,
];

const UNKNOWN: char = '?';

pub fn write(puzzle: &Puzzle, losses: &mut Losses) -> Vec<u8> {
    losses.lacks(puzzle, &LACKS);
    let flat = Flat::new(puzzle, puzzle.grid.clone(), Numbering::Standard, losses);
    let grid = &flat.grid;
    let texts = grid
        .squares()
        .iter()
        .flat_map(|square| [square.answer(), square.given()])
        .flatten();
    if texts.clone().any(|text| text.contains(char::is_whitespace)) {
        losses.add("spaces inside a square", "");
    }
    let symbols = Symbols::of(texts);
    // Notes of several lines have their own section, if nothing in them would be misread there.
    let notes = flat.notes(puzzle, losses);
    let is_safe =
        |line: &str| line == line.trim_end() && !line.contains("##") && !line.contains("<!--");
    let has_section =
        notes.is_plain() && notes.as_str().contains('\n') && notes.as_str().lines().all(is_safe);
    let description = if has_section {
        &StyledText::default()
    } else {
        &notes
    };
    let letters = |text: fn(&Square) -> Option<&str>, blank| {
        rows(grid, |square| {
            text(square).map_or(blank, |text| symbols.get(text))
        })
    };
    let has_givens = grid.squares().iter().any(|square| square.given.is_some());
    let sections = [
        ("Metadata", Some(metadata(puzzle, description, &symbols))),
        ("Grid", Some(letters(Square::answer, UNKNOWN))),
        ("Clues", Some(clues(&flat))),
        ("Design", design::write(grid)),
        ("Start", has_givens.then(|| letters(Square::given, '.'))),
        (
            "Notes",
            has_section.then(|| format!("{}\n", notes.as_str())),
        ),
    ];
    let written = |(name, text): (_, Option<String>)| Some(format!("## {name}\n\n{}", text?));
    let sections: Vec<String> = sections.into_iter().filter_map(written).collect();
    sections.join("\n").into_bytes()
}

fn metadata(puzzle: &Puzzle, description: &StyledText, symbols: &Symbols<'_>) -> String {
    let details = &puzzle.details;
    let value = |text: &StyledText| match markup::write(text) {
        line if PLACEHOLDERS.contains(&line.as_str()) => markup::literal(&line),
        line => line,
    };
    let texts = [
        ("Title", &details.title),
        ("Author", &details.author),
        ("Editor", &details.editor),
        ("Publisher", &details.publisher),
        ("Copyright", &details.copyright),
        ("Description", description),
    ];
    let mut lines = String::new();
    for (key, text) in texts {
        lines += &field(key, &value(text));
        lines += &field(&format!("{key}{BREAKS}"), &markup::breaks(text));
    }
    lines
        + &field("Date", &puzzle.date().unwrap_or_default())
        + &field("Rebus", &symbols.rules.join(" "))
}

/// A line of metadata, unless it has no value.
fn field(key: &str, value: &str) -> String {
    match value.is_empty() {
        true => String::new(),
        false => format!("{key}: {value}\n"),
    }
}

fn rows(grid: &Grid, light: impl Fn(&Square) -> char) -> String {
    let symbol = |square: &Square| match square.kind {
        SquareKind::Light => light(square),
        SquareKind::Block => '#',
        SquareKind::Void => '_',
    };
    let rows = grid.squares().chunks(grid.cols());
    rows.flat_map(|row| row.iter().map(symbol).chain(['\n']))
        .collect()
}

fn clues(flat: &Flat<'_>) -> String {
    let list = |direction: Direction| -> String {
        let lines = flat.clues(direction).map(|(word, clue)| {
            let letters = word
                .squares
                .iter()
                .map(|&at| flat.grid[at].answer().unwrap_or("?"));
            let answer: String = letters.flat_map(str::split_whitespace).collect();
            let (letter, number) = (&direction.name()[..1], flat.number(word));
            let line = format!(
                "{letter}{number}. {} ~ {answer}\n",
                markup::write(&clue.text)
            );
            let fields = [
                (BREAKS.into(), markup::breaks(&clue.text)),
                ("Explanation".into(), markup::write(&clue.explanation)),
                (
                    format!("Explanation{BREAKS}"),
                    markup::breaks(&clue.explanation),
                ),
            ];
            let hints = clue
                .hints
                .iter()
                .map(|hint| ("Hint".into(), markup::write(hint)));
            (fields.into_iter().chain(hints)).fold(line, |all, (key, value): (String, _)| {
                all + &field(&format!("{letter}{number} ^{key}"), &value)
            })
        });
        lines.collect()
    };
    Direction::BOTH.map(list).join("\n")
}
