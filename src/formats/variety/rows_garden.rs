//! Reading a rows garden's `.rg`, which a `.rgz` holds zipped.
//!
//! It looks like YAML, but its clues hold quotes and colons that no YAML parser takes, so it is
//! read a line at a time.

use super::{letter_label, letters};
use crate::error::{Error, Result, excerpt};
use crate::formats::budget::check_size;
use crate::formats::finish::set_date;
use crate::limits;
use crate::puzzle::{
    Bloom, Clue, Corner, Grid, Position, Puzzle, PuzzleBuilder, Shade, Square, Style, StyledText,
};

#[derive(Default)]
struct GardenEntry {
    line: usize,
    clue: String,
    answer: String,
}

#[derive(Default)]
struct GardenFile {
    details: Vec<(String, String)>,
    rows: Vec<Vec<GardenEntry>>,
    /// By shade.
    blooms: [Vec<GardenEntry>; 3],
}

pub fn is_rows_garden(text: &str) -> bool {
    let has = |key: &str| {
        crate::files::lines(text).any(|(_, line)| line.trim_end().eq_ignore_ascii_case(key))
    };
    text.contains("answer:") && has("rows:")
}

impl GardenFile {
    fn parse(text: &str) -> Result<Self> {
        let (mut file, mut section) = (Self::default(), String::new());
        // The dashes since the last key: two start a row, and one starts an entry.
        let mut dashes = 0;
        let mut last_key = String::new();
        for (count, (number, line)) in crate::files::lines(text).enumerate() {
            limits::check_clue_count(count / 4)?;
            check_size("a line", line.len(), limits::NOTE_CHARS).map_err(|e| e.at_line(number))?;
            let rest = line.trim_start_matches(|c: char| c == '-' || c.is_whitespace());
            if line.starts_with("---")
                || line.trim_end() == "..."
                || line.trim_start().starts_with('#')
            {
                continue;
            }
            dashes += line[..line.len() - rest.len()].matches('-').count();
            let (key, value) = rest.split_once(':').unwrap_or(("", rest));
            let (key, value) = (key.trim().to_lowercase(), value.trim());
            let is_entry = key == "clue" || key == "answer";
            if !is_entry && !key.is_empty() && line.starts_with(char::is_alphabetic) {
                section.clone_from(&key);
                file.details
                    .push((key, value.trim_start_matches(['|', '>']).into()));
                (dashes, last_key) = (0, String::new());
            } else if is_entry {
                let entry = file.entry(&section, std::mem::take(&mut dashes), number);
                let entry = entry.ok_or_else(|| {
                    Error::input(format!(
                        "this {key} is not under rows, light, medium or dark, after a dash"
                    ))
                    .at_line(number)
                })?;
                let field = if key == "clue" {
                    &mut entry.clue
                } else {
                    &mut entry.answer
                };
                if !field.is_empty() {
                    return Err(Error::input(format!(
                        "this {key} needs a dash before it, to start a new entry"
                    ))
                    .at_line(number));
                }
                // These only say that the text follows on the next lines.
                let is_marker = matches!(value, ">" | ">-" | "|" | "|-");
                (*field, last_key) = (if is_marker { "" } else { value }.into(), key);
            } else if !rest.is_empty() {
                // A long value runs on over further lines.
                let text = match &*last_key {
                    "" => file.details.last_mut().map(|(_, value)| value),
                    "clue" => file.entry(&section, 0, number).map(|entry| &mut entry.clue),
                    _ => None,
                };
                let stray = || {
                    Error::input(format!("{} is neither a clue nor an answer", excerpt(rest)))
                        .at_line(number)
                };
                text.ok_or_else(stray)?
                    .push_str(&format!(" {}", rest.trim_end()));
            }
        }
        Ok(file)
    }

    /// The entry that a line belongs to.
    fn entry(&mut self, section: &str, dashes: usize, line: usize) -> Option<&mut GardenEntry> {
        let list = match Shade::ALL
            .iter()
            .position(|shade| shade.name().eq_ignore_ascii_case(section))
        {
            Some(shade) => &mut self.blooms[shade],
            None if section == "rows" => {
                self.rows.extend((dashes > 1).then(Vec::new));
                self.rows.last_mut()?
            }
            None => return None,
        };
        list.extend((dashes > 0).then(|| GardenEntry {
            line,
            ..GardenEntry::default()
        }));
        list.last_mut()
    }

    /// The grid and its blooms, if the rows have the lengths for a first stack at `first_row`.
    fn garden(&self, first_row: usize) -> Result<(Grid, Vec<Bloom>)> {
        let row_letters =
            |row: &Vec<GardenEntry>| row.iter().flat_map(|e| letters(&e.answer)).collect();
        let rows: Vec<Vec<String>> = self.rows.iter().map(row_letters).collect();
        if rows.len() < 3 {
            return Err(Error::input("a rows garden needs at least three rows"));
        }
        let mut lengths: Vec<usize> = rows[1..rows.len() - 1].iter().map(Vec::len).collect();
        lengths.sort_unstable();
        let mut grid = Grid::new(rows.len(), lengths[lengths.len() / 2].next_multiple_of(3))?;
        grid.squares_mut().fill(Square::block());
        let blooms = Bloom::all(grid.rows(), grid.cols(), first_row);
        for bloom in &blooms {
            bloom
                .squares()
                .into_iter()
                .for_each(|at| grid[at] = Square::default().with_color(bloom.shade.color()));
        }
        for (row, letters) in rows.into_iter().enumerate() {
            let squares = row_squares(&grid, row);
            if squares.len() != letters.len() {
                let (label, has, needs) = (letter_label(row), letters.len(), squares.len());
                return Err(Error::input(format!(
                    "row {label} has {has} letters, but needs {needs}"
                ))
                .at_line(self.rows[row][0].line));
            }
            squares
                .into_iter()
                .zip(letters)
                .for_each(|(at, letter)| grid[at].answer = Some(letter));
        }
        Ok((grid, blooms))
    }
}

fn row_squares(grid: &Grid, row: usize) -> Vec<Position> {
    (0..grid.cols())
        .map(|col| (row, col))
        .filter(|&at| grid.is_light(at))
        .collect()
}

pub fn read(text: &str) -> Result<Puzzle> {
    let file = GardenFile::parse(text)?;
    // If neither shape fits, the one that was meant is the one that fails later.
    let later = |one: Error, other: Error| {
        if other.line() > one.line() {
            other
        } else {
            one
        }
    };
    let (grid, blooms) = file
        .garden(1)
        .or_else(|error| file.garden(0).map_err(|other| later(error, other)))?;
    let mut builder = PuzzleBuilder::from_grid(grid);
    for (row, entries) in file.rows.iter().enumerate() {
        let (squares, label) = (row_squares(&builder.grid, row), letter_label(row));
        if let Some(&first) = squares.first() {
            builder.grid[first].label = Some(label.clone());
        }
        // Where one answer ends is for the solver to find, so the row has one clue.
        let mut text = StyledText::default();
        for entry in entries {
            text.append(&(if text.is_empty() { "" } else { " / " }).into());
            text.append(&clue_text(entry));
        }
        let clue = Clue {
            words: vec![squares],
            ..Clue::styled(&label, text)
        };
        builder.group("Rows").clues.push(clue);
    }
    for (shade, entries) in Shade::ALL.into_iter().zip(&file.blooms) {
        if entries.is_empty() {
            return Err(Error::input(format!(
                "there are no {} blooms",
                shade.name().to_lowercase()
            ))
            .with_hint("the file may be cut short"));
        }
        let own = blooms.iter().filter(|bloom| bloom.shade == shade);
        add_blooms(&mut builder, shade, own.copied().collect(), entries);
    }
    for (key, value) in &file.details {
        let text = emphasized(unquoted(value.trim()));
        match &**key {
            "title" => builder.details.title = text,
            "author" => builder.details.author = text,
            "copyright" => builder.details.copyright = text,
            "notes" => builder.details.notes = text,
            "created" => set_date(&mut builder, text.as_str()),
            _ => {}
        }
    }
    builder.build_as_given()
}

/// Finds each answer among the `free` blooms, since setters list them in any order.
fn add_blooms(
    builder: &mut PuzzleBuilder,
    shade: Shade,
    mut free: Vec<Bloom>,
    entries: &[GardenEntry],
) {
    for (entry, number) in entries.iter().zip(1..) {
        let label = format!("{}{number}", &shade.name()[..1]);
        let mut clue = Clue::styled(&label, clue_text(entry));
        let answer = letters(&entry.answer).concat();
        let reading = |(index, bloom): (usize, &Bloom)| {
            let mut readings = (0..12).map(|way| {
                let mut squares = bloom.squares();
                squares.rotate_left(way % 6);
                squares[..way / 6 * 6].reverse();
                squares
            });
            Some((
                index,
                readings.find(|squares| builder.grid.spell(squares).as_ref() == Some(&answer))?,
            ))
        };
        match free.iter().enumerate().find_map(reading) {
            Some((index, squares)) => {
                let (row, col) = free.remove(index).corner;
                builder.grid[(row, col + 2)]
                    .marks
                    .push((Corner::TopRight, label));
                clue.words.push(squares.into());
            }
            None => {
                let (answer, shade) = (excerpt(&entry.answer), shade.name().to_lowercase());
                builder.add_warning(
                    crate::Warning::new(format!("no {shade} bloom spells {answer}"))
                        .at_line(entry.line),
                );
            }
        }
        builder.group("Blooms").clues.push(clue);
    }
}

/// The clue, with a note of an answer that is a phrase, as this kind's solvers expect.
fn clue_text(entry: &GardenEntry) -> StyledText {
    let mut text = emphasized(unquoted(entry.clue.trim()));
    let words = entry.answer.split_whitespace().count();
    let notes = [
        (words > 1).then(|| format!("{words} wds.")),
        entry.answer.contains('-').then(|| "hyph.".to_owned()),
    ];
    let notes: Vec<String> = notes.into_iter().flatten().collect();
    let is_noted = ["wds", "hyph", "words)"]
        .iter()
        .any(|note| entry.clue.contains(note));
    if !notes.is_empty() && !is_noted {
        text.push(&format!(" ({})", notes.join(", ")), Style::default());
    }
    text
}

/// Quotes are part of a clue, unless they go around other quotes as a YAML writer's do.
fn unquoted(value: &str) -> &str {
    let inside = value
        .strip_prefix('\'')
        .and_then(|rest| rest.strip_suffix('\''));
    inside
        .filter(|text| text.contains('"') && !text.contains('\''))
        .unwrap_or(value)
}

/// Text between asterisks is in italics, and between doubled ones in bold, unless they are inside a
/// word, as in M*A*S*H.
fn emphasized(source: &str) -> StyledText {
    let (mut text, mut rest) = (StyledText::default(), source);
    let opening = |text: &str| {
        let mut stars = text.match_indices('*').map(|(at, _)| at);
        stars.find(|&at| !text[..at].ends_with(char::is_alphanumeric))
    };
    while let Some(at) = opening(rest)
        && let stars = &rest[at..rest.len() - rest[at..].trim_start_matches('*').len()]
        && let (before, after) = (&rest[..at], &rest[at + stars.len()..])
        && let Some((inside, after)) = after.split_once(stars).filter(|_| stars.len() <= 3)
        && !inside.is_empty()
        && inside.trim() == inside
    {
        text.push(before, Style::default());
        text.push(
            inside,
            Style {
                italic: stars.len() != 2,
                bold: stars.len() > 1,
                ..Style::default()
            },
        );
        rest = after;
    }
    text.push(rest, Style::default());
    text
}
