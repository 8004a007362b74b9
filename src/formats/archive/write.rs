//! Writing the archive, so that it reads back with the same grid, numbers and text.

use unicode_segmentation::UnicodeSegmentation;

use super::{STANDARD_NUMBERING, clues, grid};
use crate::choices::Numbering;
use crate::error::Result;
use crate::formats::bundle;
use crate::formats::flatten::Flat;
use crate::formats::losses::{Feature, Losses};
use crate::puzzle::{Clue, Direction, Grid, Puzzle, Square, number};

const LACKS: [Feature; 23] = [
    Feature::LettersInBlocks,
    Feature::Explanations,
    Feature::Bars,
    Feature::Voids,
    Feature::Circles,
    Feature::Shading,
    Feature::Givens,
    Feature::Marks,
    Feature::SquarePictures,
    Feature::TextColors,
    Feature::Styles,
    Feature::Headings,
    Feature::Title,
    Feature::Byline,
    Feature::Copyright,
    Feature::Notes,
    Feature::Editor,
    Feature::Publisher,
    Feature::Date,
    Feature::Diagramless,
    Feature::RightToLeft,
    Feature::Language,
    Feature::Worksheet,
];

pub fn write(puzzle: &Puzzle, losses: &mut Losses) -> Result<Vec<u8>> {
    losses.lacks(puzzle, &LACKS);
    let mut by_edge = puzzle.grid.blocked();
    number(&mut by_edge, &[], Numbering::Edge);
    let rule = match by_edge.labels().eq(puzzle.grid.labels()) {
        true => Numbering::Edge,
        false => Numbering::Standard,
    };
    let mut flat = Flat::new(puzzle, by_edge, rule, losses);
    let grid = grid_text(&flat.grid, losses);
    let clues = clue_text(&mut flat, losses);
    let picture = puzzle.picture().map(|picture| {
        let name = format!("data/spirit.{}", picture.kind().extension());
        (name, picture.as_bytes())
    });
    let mut files = vec![
        ("data/grid.txt", grid.as_bytes()),
        ("data/clues.txt", clues.as_bytes()),
    ];
    files.extend(
        picture
            .as_ref()
            .map(|(name, bytes)| (name.as_str(), *bytes)),
    );
    bundle::zip(&files)
}

fn grid_text(grid: &Grid, losses: &mut Losses) -> String {
    // Spaces at the top, the bottom or the right would be trimmed away.
    let (rows, cols) = (grid.rows(), grid.cols());
    let row_has_light = |row| (0..cols).any(|col| grid.is_light((row, col)));
    let reaches_right = (0..rows).any(|row| grid.is_light((row, cols - 1)));
    let fills_its_edges = row_has_light(0) && row_has_light(rows - 1) && reaches_right;
    let dark = if fills_its_edges { " " } else { "#" };
    let mut text = String::new();
    for row in grid.squares().chunks(cols) {
        for square in row {
            text.push_str(if square.is_light() {
                letter(square, losses)
            } else {
                dark
            });
        }
        text.push('\n');
    }
    text
}

fn letter<'a>(square: &'a Square, losses: &mut Losses) -> &'a str {
    let answer = square.answer().unwrap_or(grid::UNKNOWN);
    let first = answer.graphemes(true).next().unwrap_or(answer);
    let stands_alone = format!("A{first}{first}A").graphemes(true).count() == 4;
    if !stands_alone || !grid::is_answer(first) && square.answer.is_some() {
        losses.add(
            "some of the symbols in this grid",
            "their squares have no answer",
        );
        return grid::UNKNOWN;
    }
    if first != answer {
        losses.add("rebus answers", "each keeps its first letter");
    }
    first
}

fn clue_text(flat: &mut Flat<'_>, losses: &mut Losses) -> String {
    let lines = clue_lines(flat, losses);
    let plain: String = lines
        .iter()
        .map(|(name, text)| format!("{name}\t{text}\n"))
        .collect();
    // The reader may take a clue's own quotes for a spreadsheet's, unless all is quoted.
    let groups = clues::read(&plain, drop).unwrap_or_default();
    let read_size: usize = groups
        .iter()
        .flat_map(|group| &group.clues)
        .map(|c| c.text().len())
        .sum();
    let quoted = |(name, text): &(String, String)| {
        format!("\"{name}\"\t\"{}\"\n", text.replace('"', "\"\""))
    };
    let text = match read_size == lines.iter().map(|(_, text)| text.len()).sum::<usize>() {
        true => plain,
        false => lines.iter().map(quoted).collect(),
    };
    let mut as_read = flat.grid.clone();
    number(&mut as_read, &groups, Numbering::Auto);
    match as_read.labels().eq(flat.grid.labels()) {
        true => text,
        false => format!("{STANDARD_NUMBERING}\n{text}"),
    }
}

/// Each clue's name, such as `12A`, and its text.
fn clue_lines(flat: &mut Flat<'_>, losses: &mut Losses) -> Vec<(String, String)> {
    // A clue that names no word stays, for as long as its number means what it did.
    let is_kept = |clue: &Clue| {
        clue.words.is_empty()
            && clue
                .label()
                .is_some_and(|l| l.bytes().all(|b| b.is_ascii_digit()))
    };
    let keeps_numbers = !flat.is_renumbered;
    let strays: Vec<_> = (flat.left_over)
        .extract_if(.., |(group, clue)| {
            keeps_numbers && group.direction.is_some() && is_kept(clue)
        })
        .collect();
    flat.report_left_over("left out", losses);
    let mut lines = Vec::new();
    for direction in Direction::BOTH {
        let placed = flat
            .clues(direction)
            .map(|(word, clue)| (flat.number(word), clue.text.clone()));
        let strays = strays
            .iter()
            .filter(|(group, _)| group.direction == Some(direction));
        let strays =
            strays.map(|(_, clue)| (clue.label().unwrap_or_default(), clue.printed_text()));
        for (number, text) in placed.chain(strays) {
            let is_special = |c| c == '\n' || clues::is_no_break_space(c);
            if text.as_str().contains(is_special) {
                losses.add("line breaks and no-break spaces", "they become spaces");
            }
            let name = format!("{number}{}", &direction.name()[..1]);
            lines.push((name, text.as_str().replace(is_special, " ")));
        }
    }
    lines
}
