//! Puzzles to typeset.

use gridpress::{Clue, PageOptions, Puzzle, PuzzleBuilder, typeset};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;

use crate::common::pages::{PdfPage, Pixels, picture, read_pdf};
use crate::common::{Run, Scratch, zip_of};

pub const GRID: &str = include_str!("../../data/sample/grid.txt");
pub const CLUES: &str = include_str!("../../data/sample/clues.txt");
pub const MINI_GRID: &str = "CAT\nO O\nWÉE\n";
pub const MINI_CLUES: &str =
    "1A\tPet that purrs\n3A\tTiny, in “Scots”\n1D\tSay \"moo\"\n2D\t\"Me ___!\"\n";

pub fn jpeg(size: &str) -> Vec<u8> {
    picture(&["-size", size, "xc:teal"], "jpg")
}

pub fn archive(grid: impl AsRef<[u8]>, clues: impl AsRef<[u8]>, picture: &[u8]) -> Vec<u8> {
    zip_of(&[
        ("data/grid.txt", grid.as_ref()),
        ("data/clues.txt", clues.as_ref()),
        ("data/spirit.jpg", picture),
    ])
}

/// A puzzle file rendered by the command.
pub struct Rendered {
    pub scratch: Scratch,
    pub run: Run,
}

impl Rendered {
    pub fn of(file: &[u8], options: &[&str]) -> Self {
        let scratch = Scratch::new();
        scratch.write("in.zip", file);
        let mut command =
            scratch.command(&[&["render", "in.zip", "-o", "out.pdf"], options].concat());
        let run = Run::of(command.env("SOURCE_DATE_EPOCH", "0"), b"");
        Self { scratch, run }
    }

    #[track_caller]
    pub fn bytes(&self) -> Vec<u8> {
        assert_eq!(self.run.code, Some(0), "{}", self.run.stderr);
        self.scratch.read("out.pdf")
    }

    #[track_caller]
    pub fn pages(&self) -> Vec<PdfPage> {
        assert_eq!(self.run.code, Some(0), "{}", self.run.stderr);
        read_pdf(&self.scratch.path("out.pdf"))
    }

    pub fn pixels(&self, page: usize, dpi: u32) -> Pixels {
        Pixels::of_pdf(&self.scratch.path("out.pdf"), page, dpi)
    }

    #[track_caller]
    pub fn warns(&self, words: &[&str]) {
        let warns =
            |line: &str| line.starts_with("warning:") && words.iter().all(|w| line.contains(w));
        assert!(
            self.run.stderr.lines().any(warns),
            "no {words:?} in: {}",
            self.run.stderr
        );
    }
}

/// A puzzle typeset by the library, saved as `out.pdf` and read back.
pub fn set(puzzle: &Puzzle, options: &PageOptions) -> (Vec<PdfPage>, Scratch) {
    let scratch = Scratch::new();
    typeset(puzzle, options)
        .unwrap()
        .save(scratch.path("out.pdf"))
        .unwrap();
    (read_pdf(&scratch.path("out.pdf")), scratch)
}

/// The same for several puzzles as one document.
pub fn set_all(puzzles: &[Puzzle], options: &PageOptions) -> Vec<PdfPage> {
    let scratch = Scratch::new();
    let document = gridpress::typeset_all(puzzles, options).unwrap();
    document.save(scratch.path("out.pdf")).unwrap();
    read_pdf(&scratch.path("out.pdf"))
}

/// A grid with scattered blocks, and for each word a clue of up to `most_words` words that starts
/// with a mark of its own, such as `a12z`.
pub fn random_puzzle(seed: u64, rows: usize, cols: usize, most_words: usize) -> PuzzleBuilder {
    const WORDS: &str = "a of the it's \"so\" ___ part with light river ancient half-time perhaps, instrument (Abbr.)";
    let words: Vec<&str> = WORDS.split(' ').collect();
    let mut random = Pcg64::seed_from_u64(seed);
    let mut letter = |_| if random.random_bool(0.14) { '#' } else { 'E' };
    let grid: Vec<String> = (0..rows)
        .map(|_| (0..cols).map(&mut letter).collect())
        .collect();
    let mut builder = PuzzleBuilder::from_rows(&grid).unwrap();
    let numbered = builder.clone().build().unwrap();
    let light = |row, col| {
        numbered
            .square(row, col)
            .is_some_and(|square| square.is_light())
    };
    for (heading, down, across) in [("Across", 0, 1), ("Down", 1, 0)] {
        for (row, col) in (0..rows).flat_map(|row| (0..cols).map(move |col| (row, col))) {
            let is_first =
                light(row, col) && !light(row.wrapping_sub(down), col.wrapping_sub(across));
            if is_first && light(row + down, col + across) {
                let label = numbered.square(row, col).unwrap().label().unwrap();
                let mut text = format!("{}{label}z", heading[..1].to_lowercase());
                for _ in 0..random.random_range(0..=most_words) {
                    text = text + " " + words[random.random_range(0..words.len())];
                }
                builder = builder.with_clue(heading, Clue::new(label, &text));
            }
        }
    }
    builder
}

pub fn clues(puzzle: &Puzzle) -> impl Iterator<Item = &Clue> {
    puzzle.clue_groups().iter().flat_map(|group| group.clues())
}

/// Letters and digits alone, so that spacing and the shape of quotes don't matter.
pub fn letters(text: &str) -> String {
    text.chars().filter(|c| c.is_alphanumeric()).collect()
}

#[track_caller]
pub fn assert_near(found: f64, wanted: f64, tolerance: f64) {
    assert!(
        (found - wanted).abs() <= tolerance,
        "{found} is not within {tolerance} of {wanted}"
    );
}
