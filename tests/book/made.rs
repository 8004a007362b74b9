//! Puzzles whose every clue and solution can be told apart in a book.

use gridpress::{Book, Clue, Format, PageOptions, Picture, Puzzle, PuzzleBuilder, cairo};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;

use crate::common::{Run, Scratch};
use crate::pdf::Pdf;

/// The side of a grid and the words in each clue, as they come out on 6 x 9 inch paper.
pub type Kind = (usize, usize);
pub const MINI: Kind = (4, 2);
pub const ONE_PAGE: Kind = (13, 14);
pub const SPREAD: Kind = (18, 23);

/// The word that starts a clue of puzzle `number`, and that no other text has.
pub fn marker(number: usize, clue: usize) -> String {
    format!("p{number}c{clue}x")
}

pub fn title(number: usize) -> String {
    format!("Theme{number}x")
}

/// The rows of the solution.
pub fn letters(number: usize, side: usize) -> Vec<String> {
    let mut random = Pcg64::seed_from_u64(number as u64);
    let mut row = |_| (0..side).map(|_| random.random_range('A'..='Z')).collect();
    (0..side).map(&mut row).collect()
}

pub fn puzzle(number: usize, (side, words): Kind) -> Puzzle {
    let mut builder = PuzzleBuilder::from_rows(letters(number, side)).unwrap();
    for clue in 0..2 * side {
        let (heading, label) = match clue {
            0 => ("Across", 1),
            _ if clue < side => ("Across", side + clue),
            _ => ("Down", clue - side + 1),
        };
        let text = marker(number, clue) + &" word".repeat(words - 1);
        builder = builder.with_clue(heading, Clue::new(&label.to_string(), &text));
    }
    builder.with_title(&title(number)).build().unwrap()
}

pub fn save(scratch: &Scratch, name: &str, puzzle: &Puzzle, format: Format) {
    scratch.write(name, puzzle.to_bytes(format).unwrap().0);
}

/// A folder `puzzles` with `1.ipuz`, `2.ipuz` and so on.
pub fn folder_of(kinds: &[Kind]) -> Scratch {
    let scratch = Scratch::new();
    for (number, &kind) in (1..).zip(kinds) {
        let name = format!("puzzles/{number}.ipuz");
        save(&scratch, &name, &puzzle(number, kind), Format::Ipuz);
    }
    scratch
}

/// Runs `book` with these arguments, to write `book.pdf`.
pub fn run(scratch: &Scratch, args: &[&str]) -> Run {
    scratch.run(&[&["book", "-o", "book.pdf"], args].concat())
}

/// A 6 x 9 inch book of the folder `puzzles`.
pub fn paperback(scratch: &Scratch, args: &[&str]) -> Pdf {
    run(scratch, &[&["puzzles", "--paper", "6x9in"], args].concat()).succeeds();
    Pdf::open(scratch.path("book.pdf"))
}

/// A 6 x 9 inch book from the library.
pub fn book(puzzles: impl IntoIterator<Item = Puzzle>, options: PageOptions) -> Book {
    Book::new(puzzles).with_options(options.with_paper("6x9in".parse().unwrap()))
}

pub fn of_kinds(kinds: &[Kind]) -> Vec<Puzzle> {
    (1..)
        .zip(kinds)
        .map(|(number, &kind)| puzzle(number, kind))
        .collect()
}

pub fn saved(book: &Book) -> Pdf {
    let scratch = Scratch::new();
    book.save(scratch.path("book.pdf")).unwrap();
    Pdf::open(scratch.path("book.pdf"))
}

/// A square PNG.
pub fn picture(pixels: i32) -> Picture {
    let surface = cairo::ImageSurface::create(cairo::Format::Rgb24, pixels, pixels).unwrap();
    let mut bytes = Vec::new();
    surface.write_to_png(&mut bytes).unwrap();
    Picture::from_bytes(&bytes).unwrap()
}
