//! Seeded random puzzles, with text chosen to break out of each format, come back as they went.

use gridpress::{Clue, Color, Format, Picture, Puzzle, PuzzleBuilder, Side, Square};
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;
use serde_json::json;

use crate::inspect::*;

pub const FORMATS: [Format; 5] = [
    Format::Archive,
    Format::Puz,
    Format::Ipuz,
    Format::Jpz,
    Format::Xd,
];

const SEEDS: u64 = 300;

const PIECES: [&str; 44] = [
    "word",
    " ",
    "  ",
    "é",
    "Ã©",
    "’",
    "λ",
    "שלום",
    "🙂",
    "\"",
    "\"\"",
    "'",
    ",",
    ";",
    "<",
    ">",
    "&",
    "&amp;",
    "&#65;",
    "<i>",
    "</i>",
    "</clue>",
    "<![CDATA[",
    "]]>",
    "<!--",
    "-->",
    "{/",
    "/}",
    "{*",
    "*}",
    "{\\",
    "\\}",
    "\\",
    "{",
    "}",
    " ~ ",
    "~",
    "^",
    "## Grid",
    "A1. ",
    "N/A",
    "-",
    "=SUM(A1)",
    "ACROSS&DOWN",
];
const LETTERS: [&str; 8] = ["A", "B", "E", "Z", "Ñ", "Ж", "7", "0"];
const ODD_ANSWERS: [&str; 14] = [
    "STAR", "A|B", "1,2", "#", "##", ".", "_", "?", "-", "*", "$", "<&\">", "\\", "Q̃",
];

/// Makes puzzles with everything that one format holds.
struct Maker {
    random: Pcg64,
    format: Format,
}

impl Maker {
    fn new(seed: u64, format: Format) -> Self {
        Self {
            random: Pcg64::seed_from_u64(seed),
            format,
        }
    }

    /// True now and then, if the format is one of those that hold the feature.
    fn sometimes(&mut self, holders: &[Format]) -> bool {
        self.random.random_bool(0.15) && holders.contains(&self.format)
    }

    fn pick(&mut self, choices: &[&'static str]) -> &'static str {
        choices.choose(&mut self.random).unwrap()
    }

    fn text(&mut self) -> String {
        let count = self.random.random_range(0..6);
        let piece = |_| {
            if self.sometimes(&FORMATS[1..]) {
                "\n"
            } else {
                self.pick(&PIECES)
            }
        };
        (0..count).map(piece).collect()
    }

    fn square(&mut self) -> Square {
        let mut square = match () {
            () if self.sometimes(&FORMATS) => return Square::block(),
            () if self.sometimes(&FORMATS[2..]) => return Square::void(),
            () if self.sometimes(&FORMATS) => Square::default(),
            () if self.sometimes(&FORMATS[1..]) => Square::light(self.pick(&ODD_ANSWERS)),
            () => Square::light(self.pick(&LETTERS)),
        };
        if self.sometimes(&FORMATS[2..]) {
            square = square.with_color(Color::from_rgb(self.random.random(), 200, 7));
        }
        if self.sometimes(&FORMATS[2..]) {
            square = square.with_given(self.pick(&["A", "b", "0", "#", "TWO"]));
        }
        square.with_circle(self.sometimes(&FORMATS[1..]))
    }

    fn grid(&mut self) -> PuzzleBuilder {
        let [rows, cols] = [(); 2].map(|()| self.random.random_range(1..8));
        let mut builder = PuzzleBuilder::new(rows, cols).unwrap();
        for (row, col) in (0..rows).flat_map(|row| (0..cols).map(move |col| (row, col))) {
            builder = builder.with_square(row, col, self.square());
            if self.sometimes(&FORMATS[2..]) {
                let sides = [Side::Top, Side::Right, Side::Bottom, Side::Left];
                builder = builder.with_bar(row, col, *sides.choose(&mut self.random).unwrap());
            }
        }
        builder
    }

    fn puzzle(&mut self) -> Puzzle {
        let mut builder = self.grid();
        let numbered = builder.clone().build().unwrap();
        for (heading, label) in word_starts(&numbered) {
            let mut clue = Clue::new(label, &self.text());
            if self.sometimes(&FORMATS[2..4]) {
                clue = clue.with_enumeration(self.pick(&["5", "2,3", "3, 4", "1-4", "9, 2 words"]));
            }
            builder = builder.with_clue(heading, clue);
        }
        while self.sometimes(&FORMATS[2..4]) {
            let heading = self.pick(&["Extra", "A: <b>", "A <b>", "Clues"]);
            builder = builder.with_clue(
                heading,
                Clue::new(self.pick(&["", "A", "07"]), &self.text()),
            );
        }
        if self.sometimes(&[Format::Archive, Format::Ipuz]) {
            builder = builder.with_picture(Picture::from_bytes(GIF).unwrap());
        }
        if self.format != Format::Archive {
            builder = builder.with_title(&self.text()).with_author(&self.text());
            builder = builder
                .with_copyright(&self.text())
                .with_notes(&self.text());
        }
        builder.build().unwrap()
    }
}

/// The heading and number of every word, across first.
fn word_starts(puzzle: &Puzzle) -> Vec<(&'static str, &str)> {
    let is_light = |row, col| puzzle.square(row, col).is_some_and(Square::is_light);
    let mut starts = Vec::new();
    for (heading, down, right, side) in [("Across", 0, 1, Side::Left), ("Down", 1, 0, Side::Top)] {
        let joins_previous = |row: usize, col: usize| {
            is_light(row, col)
                && is_light(row.wrapping_sub(down), col.wrapping_sub(right))
                && !puzzle.has_bar(row, col, side)
        };
        for (row, col) in
            (0..puzzle.rows()).flat_map(|row| (0..puzzle.cols()).map(move |col| (row, col)))
        {
            if joins_previous(row + down, col + right) && !joins_previous(row, col) {
                starts.push((heading, puzzle.square(row, col).unwrap().label().unwrap()));
            }
        }
    }
    starts
}

/// All that the public accessors tell, so that the comparison leans on no writer.
fn everything(puzzle: &Puzzle) -> Vec<String> {
    let mut facts = vec![puzzle.to_string(), format!("{:?}", puzzle.picture())];
    facts.extend(
        [
            puzzle.title(),
            puzzle.author(),
            puzzle.copyright(),
            puzzle.notes(),
        ]
        .map(String::from),
    );
    for (row, col) in
        (0..puzzle.rows()).flat_map(|row| (0..puzzle.cols()).map(move |col| (row, col)))
    {
        facts.push(format!("{:?}", puzzle.square(row, col)));
    }
    for clue in puzzle.clue_groups().iter().flat_map(|group| group.clues()) {
        let squares: Vec<_> = clue.squares().collect();
        facts.push(format!(
            "{:?} {:?} {squares:?}",
            clue.text(),
            clue.enumeration()
        ));
    }
    facts
}

#[track_caller]
fn assert_round_trips(format: Format) {
    for seed in 0..SEEDS {
        let puzzle = Maker::new(seed, format).puzzle();
        let (bytes, losses) = puzzle
            .to_bytes(format)
            .unwrap_or_else(|e| panic!("seed {seed}: {e}"));
        assert_eq!(losses, [], "seed {seed}");
        for (after, before) in everything(&read(&bytes)).iter().zip(everything(&puzzle)) {
            assert_eq!(*after, before, "seed {seed}");
        }
        assert_eq!(
            read(&bytes).to_bytes(format).unwrap().0,
            bytes,
            "seed {seed}"
        );
    }
}

#[test]
fn archive() {
    assert_round_trips(Format::Archive);
}

#[test]
fn puz() {
    assert_round_trips(Format::Puz);
}

#[test]
fn ipuz() {
    assert_round_trips(Format::Ipuz);
}

#[test]
fn jpz() {
    assert_round_trips(Format::Jpz);
}

#[test]
fn xd() {
    assert_round_trips(Format::Xd);
}

#[test]
fn styles_stay_on_their_letters() {
    for seed in 0..SEEDS {
        let mut maker = Maker::new(seed, Format::Ipuz);
        let span = |_| {
            let tag = maker.pick(&["b", "i", "u", "s", "sub", "sup", "span"]);
            let end = if maker.sometimes(&FORMATS) {
                String::new()
            } else {
                format!("</{tag}>")
            };
            format!("<{tag}>{}{end}", htmlize::escape_text(maker.text()))
        };
        let markup: String = (0..4).map(span).collect();
        let puzzle = read(crate::ipuz::file(
            json!({"title": markup, "notes": markup, "clues": {"Across": [[1, markup]]}}),
        ));
        for format in &FORMATS[2..] {
            let again = read(puzzle.to_bytes(*format).unwrap().0);
            assert_eq!(as_ipuz(&again), as_ipuz(&puzzle), "seed {seed}, {format:?}");
        }
    }
}

#[test]
fn any_puzzle_goes_into_any_format_and_nothing_changes_in_silence() {
    for seed in 0..SEEDS {
        let puzzle = Maker::new(seed, Format::Ipuz).puzzle();
        for format in FORMATS {
            let (bytes, losses) = puzzle
                .to_bytes(format)
                .unwrap_or_else(|e| panic!("seed {seed}: {e}"));
            let again = read(bytes);
            assert_eq!((again.rows(), again.cols()), (puzzle.rows(), puzzle.cols()));
            assert!(
                !losses.is_empty() || again.to_string() == puzzle.to_string(),
                "seed {seed}, {format:?}"
            );
        }
    }
}
