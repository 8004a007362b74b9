//! Writing a `.puz` file: version 1.3 in Windows-1252, or 2.0 in UTF-8 when the text needs it.

use encoding_rs::WINDOWS_1252;
use unicode_normalization::UnicodeNormalization;

use super::layout::{self, Body, checksum};
use super::text;
use crate::choices::Numbering;
use crate::formats::flatten::Flat;
use crate::formats::html;
use crate::formats::losses::{Feature, Losses, is_shaded};
use crate::puzzle::{Clue, Grid, Puzzle, Square};

const LACKS: [Feature; 18] = [
    Feature::Hints,
    Feature::LettersInBlocks,
    Feature::Explanations,
    Feature::Bars,
    Feature::Voids,
    Feature::Givens,
    Feature::Marks,
    Feature::SquarePictures,
    Feature::TextColors,
    Feature::Styles,
    Feature::Headings,
    Feature::Picture,
    Feature::Editor,
    Feature::Publisher,
    Feature::Date,
    Feature::RightToLeft,
    Feature::Language,
    Feature::Worksheet,
];

const MASKED_SUMS_AT: usize = 0x10;
const MASK: &[u8; 8] = b"ICHEATED";
const ORDINARY: u16 = 0x0001;
/// A square's byte is its key plus one.
const MOST_REBUSES: usize = 255;

pub fn write(puzzle: &Puzzle, losses: &mut Losses) -> Vec<u8> {
    losses.lacks(puzzle, &LACKS);
    let flat = Flat::new(puzzle, puzzle.grid.blocked(), Numbering::Standard, losses);
    let notes = flat.notes(puzzle, losses);
    let joined = |clues: &[Clue]| clues.iter().map(Clue::text).collect::<Vec<_>>().join(" / ");
    let mut texts = [puzzle.title(), puzzle.author(), puzzle.copyright()]
        .map(str::to_owned)
        .to_vec();
    texts.extend(flat.words.iter().map(|(_, clues)| joined(clues)));
    texts.push(notes.as_str().replace('\n', "\r\n"));

    let mut answers = (flat.grid.squares().iter())
        .flat_map(|s| [s.answer(), s.saved()])
        .flatten();
    let texts: Vec<_> = texts
        .iter()
        .map(|text| html::escape_if_like_markup(text))
        .collect();
    let is_legacy = texts.iter().all(|text| text::survives_windows_1252(text))
        && answers.all(text::survives_windows_1252);
    let strings: Vec<Vec<u8>> = texts.iter().map(|text| encode(text, is_legacy)).collect();
    let squares = Squares::of(puzzle, is_legacy, losses);

    let mut file = header(puzzle, flat.words.len(), is_legacy);
    let sums = sums(&Body {
        header: &file,
        solution: &squares.solution,
        progress: &squares.progress,
        credits: [0, 1, 2].map(|at| &*strings[at]),
        clues: strings[3..strings.len() - 1]
            .iter()
            .map(Vec::as_slice)
            .collect(),
        notes: &strings[strings.len() - 1],
    });
    for (at, sum) in sums {
        put(&mut file, at, &sum);
    }
    file.extend([&squares.solution[..], &squares.progress].concat());
    file.extend(strings.iter().flat_map(|string| string.iter().chain(&[0])));
    if !squares.rebuses.is_empty() {
        add_section(&mut file, layout::REBUS_GRID, &squares.keys);
        add_section(
            &mut file,
            layout::REBUS_TABLE,
            &encode(&squares.table(), is_legacy),
        );
    }
    if let seconds @ 1.. = puzzle.details.solving_seconds {
        add_section(&mut file, layout::TIMER, format!("{seconds},1").as_bytes());
    }
    let markup = markup(puzzle, &flat.grid, losses);
    if markup.iter().any(|&flags| flags != 0) {
        add_section(&mut file, layout::MARKUP, &markup);
    }
    match &squares.saved_rebuses {
        none if none.iter().all(|&byte| byte == 0) => {}
        long if long.len() > u16::MAX.into() => losses.add("so many saved rebuses", ""),
        saved => add_section(&mut file, layout::SAVED_REBUSES, saved),
    }
    file
}

fn encode(text: &str, is_legacy: bool) -> Vec<u8> {
    match is_legacy {
        true => WINDOWS_1252.encode(text).0.into(),
        false => text.into(),
    }
}

fn put(file: &mut [u8], at: usize, bytes: &[u8]) {
    file[at..at + bytes.len()].copy_from_slice(bytes);
}

fn header(puzzle: &Puzzle, clues: usize, is_legacy: bool) -> Vec<u8> {
    let kind = ORDINARY
        | if puzzle.details.diagramless {
            layout::DIAGRAMLESS
        } else {
            0
        };
    let state = if puzzle.has_solution() {
        0
    } else {
        layout::NO_SOLUTION
    };
    let mut header = vec![0; layout::HEADER_LEN];
    put(&mut header, layout::MAGIC_AT, layout::MAGIC);
    put(
        &mut header,
        layout::VERSION_AT,
        if is_legacy { b"1.3" } else { b"2.0" },
    );
    // The limit on a grid's size keeps these in range.
    put(
        &mut header,
        layout::COLS_AT,
        &[puzzle.cols() as u8, puzzle.rows() as u8],
    );
    put(
        &mut header,
        layout::CLUE_COUNT_AT,
        &(clues as u16).to_le_bytes(),
    );
    put(&mut header, layout::KIND_AT, &kind.to_le_bytes());
    put(&mut header, layout::STATE_AT, &state.to_le_bytes());
    header
}

/// Each checksum field of the header, with its offset.
fn sums(body: &Body<'_>) -> [(usize, Vec<u8>); 3] {
    let parts = [
        body.header_sum(),
        checksum(0, body.solution),
        checksum(0, body.progress),
        body.text_sum(0, true),
    ];
    let low_then_high = (0..2).flat_map(|half| parts.map(|sum| sum.to_le_bytes()[half]));
    let masked = low_then_high.zip(MASK).map(|(byte, mask)| byte ^ mask);
    [
        (
            layout::FILE_SUM_AT,
            body.file_sum(true).to_le_bytes().into(),
        ),
        (
            layout::HEADER_SUM_AT,
            body.header_sum().to_le_bytes().into(),
        ),
        (MASKED_SUMS_AT, masked.collect()),
    ]
}

fn add_section(file: &mut Vec<u8>, name: &str, data: &[u8]) {
    file.extend(name.as_bytes());
    file.extend((data.len() as u16).to_le_bytes());
    file.extend(checksum(0, data).to_le_bytes());
    file.extend(data.iter().chain(&[0]));
}

/// The `GEXT` bytes. One shade in a grid with no circles becomes circles, as is the custom.
fn markup(puzzle: &Puzzle, grid: &Grid, losses: &mut Losses) -> Vec<u8> {
    let is_shaded_light = |square: &Square| square.is_light() && is_shaded(square);
    let mut shades = grid
        .squares()
        .iter()
        .filter(|s| is_shaded(s))
        .map(|s| (s.color, s.is_light()));
    let one_shade = shades
        .next()
        .is_some_and(|first| first.1 && shades.all(|other| other == first));
    let as_circles = one_shade && !grid.squares().iter().any(Square::is_circled);
    match as_circles {
        true => losses.add("shading", "the shaded squares get circles"),
        false => losses.lacks(puzzle, &[Feature::Shading]),
    }
    let circled = |square: &Square| square.circled || as_circles && is_shaded_light(square);
    let flags = |square: &Square| {
        u8::from(circled(square)) * layout::CIRCLED
            + u8::from(square.is_pencilled) * layout::PENCILLED
            + u8::from(square.is_revealed) * layout::REVEALED
    };
    grid.squares().iter().map(flags).collect()
}

/// The one byte that stands for a square's text, if there is one.
fn plain_byte(text: &str, is_legacy: bool) -> Option<u8> {
    let [byte] = encode(text, is_legacy)[..] else {
        return None;
    };
    (!layout::is_block(byte) && byte != layout::EMPTY).then_some(byte)
}

/// What programs that know no rebuses show for a square's text.
fn initial(text: &str) -> u8 {
    (text.nfd().find(char::is_ascii_alphanumeric)).map_or(b'X', |c| c as u8)
}

/// The grids of bytes. An answer that is not one plain byte goes into the rebus table.
#[derive(Default)]
struct Squares<'a> {
    solution: Vec<u8>,
    progress: Vec<u8>,
    /// A string for each square, which is empty unless a solver entered more than a plain byte.
    saved_rebuses: Vec<u8>,
    keys: Vec<u8>,
    rebuses: Vec<&'a str>,
}

impl<'a> Squares<'a> {
    fn of(puzzle: &'a Puzzle, is_legacy: bool, losses: &mut Losses) -> Self {
        let block = if puzzle.details.diagramless {
            layout::HIDDEN
        } else {
            b'.'
        };
        let unknown = if puzzle.has_solution() {
            layout::EMPTY
        } else {
            b'X'
        };
        let mut squares = Self::default();
        for square in puzzle.grid.squares() {
            let (byte, key) = match square.answer() {
                _ if !square.is_light() => (block, 0),
                None => (unknown, 0),
                Some(answer) => squares.answer(answer, is_legacy, losses),
            };
            squares.solution.push(byte);
            squares.keys.push(key);
            let saved = square.saved().filter(|_| square.is_light());
            squares.progress.push(match saved {
                Some(saved) => plain_byte(saved, is_legacy).unwrap_or_else(|| {
                    squares.saved_rebuses.extend(encode(saved, is_legacy));
                    initial(saved)
                }),
                None if square.is_light() => layout::EMPTY,
                None => block,
            });
            squares.saved_rebuses.push(0);
        }
        squares
    }

    /// An answer's byte in the solution, and in the rebus grid.
    fn answer(&mut self, answer: &'a str, is_legacy: bool, losses: &mut Losses) -> (u8, u8) {
        if let Some(byte) = plain_byte(answer, is_legacy) {
            return (byte, 0);
        }
        let initial = initial(answer);
        let known = self.rebuses.iter().position(|other| *other == answer);
        let index = known.unwrap_or(self.rebuses.len());
        if known.is_none() {
            let table: usize = self
                .rebuses
                .iter()
                .chain([&answer])
                .map(|text| text.len() + 5)
                .sum();
            if index == MOST_REBUSES || table > u16::MAX.into() || answer.contains([';', ':']) {
                losses.add("some of these rebus answers", "they become single letters");
                return (initial, 0);
            }
            self.rebuses.push(answer);
        }
        (initial, index as u8 + 1)
    }

    fn table(&self) -> String {
        let entries = self.rebuses.iter().enumerate();
        entries
            .map(|(key, answer)| format!("{key:2}:{answer};"))
            .collect()
    }
}
