//! Reading a `.puz` file.

use std::collections::HashMap;

use encoding_rs::{Encoding, WINDOWS_1252};
use memchr::memmem;

use super::layout::{self, Body, HEADER_LEN, MAGIC, MAGIC_AT, MARKUP, REBUS_GRID, REBUS_TABLE};
use super::{scramble, text};
use crate::error::{Error, Result, counted};
use crate::files::Decoding;
use crate::formats::budget::{check_size, cut_short};
use crate::formats::finish::spot_dummy_answers;
use crate::formats::{html, slots};
use crate::limits;
use crate::puzzle::{Clue, Grid, Puzzle, PuzzleBuilder, Square, TextField};

type ExtraSections<'a> = HashMap<&'static str, &'a [u8]>;

pub fn is_puz(bytes: &[u8]) -> bool {
    memmem::find(bytes, MAGIC).is_some()
}

pub fn read(bytes: &[u8], decoding: Decoding) -> Result<Puzzle> {
    let start = memmem::find(bytes, MAGIC).and_then(|at| at.checked_sub(MAGIC_AT));
    let start = start.ok_or_else(|| cut_short("in its header").at("byte 0"))?;
    let mut file = Cursor { bytes, at: start };
    let header = file.take(HEADER_LEN, "its header")?;
    let [rows, cols] = [layout::ROWS_AT, layout::COLS_AT].map(|at| usize::from(header[at]));
    let mut builder = PuzzleBuilder::new(rows, cols)?;
    let body = read_body(&mut file, header, &mut builder)?;
    let sections = read_sections(&mut file, &mut builder)?;

    // No string can be in UTF-16, since a NUL ends it.
    let chosen = decoding
        .encoding
        .filter(|chosen| chosen.is_ascii_compatible());
    let legacy = chosen.unwrap_or(WINDOWS_1252);
    let fields = [
        TextField::Title,
        TextField::Author,
        TextField::Copyright,
        TextField::Notes,
    ];
    for (field, bytes) in fields
        .into_iter()
        .zip(body.credits.into_iter().chain([body.notes]))
    {
        let source = text::decode(bytes, legacy);
        *builder.details.text_mut(field) =
            html::read_if_markup(&source, "the text", limits::NOTE_CHARS, &mut builder)?;
    }
    builder.details.diagramless = body.number(layout::KIND_AT) & layout::DIAGRAMLESS != 0;
    read_answers(&body, &sections, legacy, &mut builder);
    read_saved(&body, &sections, legacy, &mut builder.grid);
    let markup = sections.get(MARKUP).copied().unwrap_or_default();
    for (square, flags) in builder.grid.squares_mut().iter_mut().zip(markup) {
        square.circled = square.is_light() && flags & layout::CIRCLED != 0;
        square.is_pencilled = square.saved.is_some() && flags & layout::PENCILLED != 0;
        square.set_revealed(flags & layout::REVEALED != 0);
    }
    let timer = text::decode(
        sections.get(layout::TIMER).copied().unwrap_or_default(),
        legacy,
    );
    builder.details.solving_seconds = timer
        .split(',')
        .next()
        .and_then(|seconds| seconds.parse().ok())
        .unwrap_or(0);
    let mut clues = Vec::new();
    for bytes in &body.clues {
        let text = html::read_if_markup(
            &text::decode(bytes, legacy),
            "a clue",
            limits::CLUE_CHARS,
            &mut builder,
        )?;
        clues.push(Clue::styled("", text));
    }
    slots::deal_interleaved(&mut builder, clues);
    builder.build_as_given()
}

struct Cursor<'a> {
    bytes: &'a [u8],
    at: usize,
}

impl<'a> Cursor<'a> {
    fn rest(&self) -> &'a [u8] {
        self.bytes.get(self.at..).unwrap_or_default()
    }

    fn ends_in(&self, what: &str) -> Error {
        cut_short(&format!("in {what}")).at(format_args!("byte {}", self.bytes.len()))
    }

    fn take(&mut self, len: usize, what: &str) -> Result<&'a [u8]> {
        let taken = self.rest().get(..len).ok_or_else(|| self.ends_in(what))?;
        self.at += len;
        Ok(taken)
    }

    /// The next string, which the end of the file may end in place of a NUL.
    fn string(&mut self, what: &str, limit: usize) -> Result<&'a [u8]> {
        let rest = self.rest();
        let string = &rest[..memchr::memchr(0, rest).unwrap_or(rest.len())];
        check_size(what, string.len(), limit)
            .map_err(|error| error.at(format_args!("byte {}", self.at)))?;
        self.at += string.len() + 1;
        Ok(string)
    }

    fn overran(&self) -> bool {
        self.at > self.bytes.len()
    }
}

/// Reads up to the end of the notes, and puts the blocks into the builder's grid.
fn read_body<'a>(
    file: &mut Cursor<'a>,
    header: &'a [u8],
    builder: &mut PuzzleBuilder,
) -> Result<Body<'a>> {
    let squares = builder.grid.squares_mut();
    let mut body = Body {
        header,
        solution: file.take(squares.len(), "its solution")?,
        progress: file.take(squares.len(), "its grid")?,
        credits: [b""; 3],
        clues: Vec::new(),
        notes: b"",
    };
    let is_diagramless = body.number(layout::KIND_AT) & layout::DIAGRAMLESS != 0;
    for (square, &byte) in squares.iter_mut().zip(body.solution) {
        if byte == layout::HIDDEN && !is_diagramless {
            *square = Square::void();
        } else if layout::is_block(byte) {
            *square = Square::block();
        }
    }
    for (credit, what) in
        (body.credits.iter_mut()).zip(["the title", "the byline", "the copyright"])
    {
        *credit = file.string(what, limits::NOTE_CHARS)?;
    }
    let count = clue_count(body.number(layout::CLUE_COUNT_AT), file.rest(), builder);
    limits::check_clue_count(count)?;
    for index in 1..=count {
        if file.rest().is_empty() {
            return Err(file.ends_in(&format!("clue {index} of {count}")));
        }
        body.clues.push(file.string("a clue", limits::CLUE_CHARS)?);
    }
    let last_clue_unended = file.overran();
    if !starts_section(file.rest(), builder.grid.squares().len()) {
        body.notes = file.string("the note", limits::NOTE_CHARS)?;
    }
    let stored = body.number(layout::FILE_SUM_AT);
    let adds_up = stored == body.file_sum(true) || stored == body.file_sum(false);
    // Some writers leave out the last NUL, so only the checksum tells that from a cut.
    if !adds_up && (last_clue_unended || file.overran() && !body.notes.is_empty()) {
        return Err(file.ends_in("its last clue or its notes"));
    }
    if !adds_up || body.number(layout::HEADER_SUM_AT) != body.header_sum() {
        builder.warn("the checksum is wrong, so the file may be damaged");
    }
    Ok(body)
}

fn clue_count(stored: u16, rest: &[u8], builder: &mut PuzzleBuilder) -> usize {
    let (count, swapped) = (usize::from(stored), usize::from(stored.swap_bytes()));
    let words = builder.grid.words().count();
    let strings = || memchr::memchr_iter(0, rest).take(count).count() + 1;
    let near_words = swapped.abs_diff(words) <= words / 2 && count.abs_diff(words) > words / 2;
    if count != swapped && (swapped == words || near_words && strings() < count) {
        builder.warn("the number of clues is stored with its bytes swapped");
        return swapped;
    }
    count
}

/// Whether a grid-sized section starts here, as it does when a writer leaves the notes out.
fn starts_section(bytes: &[u8], squares: usize) -> bool {
    let named = |name: &str| bytes.strip_prefix(name.as_bytes());
    let rest = named(MARKUP).or_else(|| named(REBUS_GRID));
    rest.is_some_and(|rest| rest.starts_with(&(squares as u16).to_le_bytes()))
}

/// The sections that bear on the squares.
fn read_sections<'a>(
    file: &mut Cursor<'a>,
    builder: &mut PuzzleBuilder,
) -> Result<ExtraSections<'a>> {
    let mut sections = ExtraSections::new();
    loop {
        let padding = |byte: &&u8| **byte == 0 || byte.is_ascii_whitespace();
        file.at += file.rest().iter().take_while(padding).count();
        let name = &file.rest()[..file.rest().len().min(4)];
        if name.is_empty() || !name.iter().all(u8::is_ascii_uppercase) {
            return Ok(sections);
        }
        let mut wanted = [REBUS_GRID, REBUS_TABLE, MARKUP].into_iter();
        let wanted = wanted.find(|wanted| wanted.as_bytes().starts_with(name));
        match (wanted, read_section(file, wanted.unwrap_or_default())) {
            (None, Ok((data, _))) => {
                let mut progress = [layout::SAVED_REBUSES, layout::TIMER].into_iter();
                sections.extend(
                    progress
                        .find(|known| known.as_bytes() == name)
                        .map(|known| (known, data)),
                );
            }
            (None, Err(_)) => return Ok(sections),
            (Some(name), section) => {
                let (data, adds_up) = section?;
                let fits = name == REBUS_TABLE || data.len() == builder.grid.squares().len();
                if sections.insert(name, data).is_none() && !(adds_up && fits) {
                    builder.warn(format!(
                        "the {name} section is damaged, so circles or rebus squares may be wrong"
                    ));
                }
            }
        }
    }
}

/// A section's data, and whether its checksum is right.
fn read_section<'a>(file: &mut Cursor<'a>, name: &str) -> Result<(&'a [u8], bool)> {
    let what = format!("its {name} section");
    let head = file.take(8, &what)?;
    let [len, sum] = [4, 6].map(|at| u16::from_le_bytes([head[at], head[at + 1]]));
    let data = file.take(len.into(), &what)?;
    Ok((data, layout::checksum(0, data) == sum))
}

fn read_answers(
    body: &Body<'_>,
    sections: &ExtraSections<'_>,
    legacy: &'static Encoding,
    builder: &mut PuzzleBuilder,
) {
    let Some(solution) = true_solution(body, builder) else {
        return;
    };
    for (square, byte) in builder.grid.squares_mut().iter_mut().zip(solution) {
        if square.is_light() && byte != layout::EMPTY {
            *square = Square::light(&text::decode(&[byte], legacy));
        }
    }
    let table = sections.get(REBUS_TABLE).copied().unwrap_or_default();
    let keys = sections.get(REBUS_GRID).copied().unwrap_or_default();
    let unknown = apply_rebus(&mut builder.grid, keys, &text::decode(table, legacy));
    if unknown > 0 {
        let squares = counted(unknown, "square");
        builder.warn(format!(
            "the rebus table has no entry for {squares}, so only a first letter is known"
        ));
    }
    spot_dummy_answers(builder);
}

fn read_saved(
    body: &Body<'_>,
    sections: &ExtraSections<'_>,
    legacy: &'static Encoding,
    grid: &mut Grid,
) {
    let rebuses = sections.get(layout::SAVED_REBUSES).copied();
    let mut rebuses = rebuses.unwrap_or_default().split(|&byte| byte == 0);
    for (square, &byte) in grid.squares_mut().iter_mut().zip(body.progress) {
        let rebus = rebuses
            .next()
            .filter(|r| (1..=limits::CLUE_CHARS).contains(&r.len()));
        if square.is_light()
            && (rebus.is_some() || byte != layout::EMPTY && !layout::is_block(byte))
        {
            square.save(&text::decode(rebus.unwrap_or(&[byte]), legacy), false);
        }
    }
}

fn true_solution(body: &Body<'_>, builder: &mut PuzzleBuilder) -> Option<Vec<u8>> {
    let state = body.number(layout::STATE_AT);
    if state & layout::NO_SOLUTION != 0 {
        builder.warn("there is no solution: the file was saved without one");
        return None;
    }
    if state & layout::SCRAMBLED == 0 {
        return Some(body.solution.to_vec());
    }
    let sum = body.number(layout::UNSCRAMBLED_SUM_AT);
    let unlocked = scramble::unlock(body.solution, builder.grid.cols(), sum);
    if unlocked.is_none() {
        builder.warn("there is no solution: it is scrambled, and no key unlocks it");
    }
    unlocked
}

/// Gives rebus squares their answers, and counts those that the table lacks.
fn apply_rebus(grid: &mut Grid, keys: &[u8], table: &str) -> usize {
    let entries = table.split(';').filter_map(|entry| entry.split_once(':'));
    let answers: HashMap<u8, &str> = entries
        .filter_map(|(key, answer)| Some((key.trim().parse().ok()?, answer.trim())))
        .filter(|(_, answer)| (1..=limits::CLUE_CHARS).contains(&answer.len()))
        .collect();
    let mut unknown = 0;
    for (square, &key) in grid.squares_mut().iter_mut().zip(keys) {
        if key != 0 && square.is_light() {
            match answers.get(&(key - 1)) {
                Some(answer) => *square = Square::light(answer),
                None => unknown += 1,
            }
        }
    }
    unknown
}
