//! The table of page options. The flags, `book.toml`, the app's settings and C are driven by it.
//!
//! A row gives a field of `PageOptions` with its type, the function in `values.rs` that reads its
//! text, and all that a user is told of it. `build.rs` includes this file to make the man pages, with
//! a `page_options!` that keeps only the last of those.

use crate::choices::{Choice, GridPosition, Layout, Named, Numbering, Solution};
use ValueKind::{File, Lines, Name, Number, Switch, Text};

/// A row of the table.
#[derive(Clone, Copy)]
pub struct PageOption {
    /// Its flag without the dashes, and its key.
    pub name: &'static str,
    /// What it takes.
    pub kind: ValueKind,
    /// One line, with no full stop.
    pub help: &'static str,
    /// In words. It is empty where the help says it, or the option is simply off.
    pub default: &'static str,
    /// Whether it means anything to a book.
    pub is_for_books: bool,
    /// Whether it means anything to the quilt.
    pub is_for_quilts: bool,
    /// Whether it belongs to a person or a printer and not to one job, so that the app keeps it.
    pub is_remembered: bool,
}

/// What an option takes, with the word that stands for that in the help.
#[derive(Clone, Copy)]
pub enum ValueKind {
    /// On or off.
    Switch,
    /// One of some choices.
    Name(&'static str, fn() -> Vec<Choice>),
    /// With or without a unit.
    Number(&'static str),
    /// Any text.
    Text(&'static str),
    /// Text whose flag is repeated for each line.
    Lines,
    /// The path of a file.
    File,
}

const fn option(name: &'static str, kind: ValueKind, help: &'static str) -> PageOption {
    PageOption {
        name,
        kind,
        help,
        default: "",
        is_for_books: true,
        is_for_quilts: false,
        is_remembered: false,
    }
}

impl PageOption {
    const fn default(self, default: &'static str) -> Self {
        Self { default, ..self }
    }

    const fn not_for_books(mut self) -> Self {
        self.is_for_books = false;
        self
    }

    const fn for_quilts(mut self) -> Self {
        self.is_for_quilts = true;
        self
    }

    const fn remembered(mut self) -> Self {
        self.is_remembered = true;
        self
    }
}

page_options! {
    layout: Option<Layout> = named::<Layout>,
        option("layout", Name("LAYOUT", Layout::choices), "The design of the page")
            .default("the one that suits the puzzle: classic for an archive, newspaper for most").remembered();
    paper: Option<Paper> = paper,
        option("paper", Text("PAPER"), "letter, legal, tabloid, a3, a4, a5, or a size such as 6x9in or 210x297mm")
            .default("letter").for_quilts().remembered();
    landscape: bool = switch,
        option("landscape", Switch, "Turn the paper on its side").for_quilts().remembered();
    margin: Option<f64> = parse_length,
        option("margin", Number("LENGTH"), "The margin on all sides, in pt, mm, cm or in")
            .default("1in for classic and manuscript, else 0.5in").for_quilts().remembered();
    solution: Solution = named::<Solution>,
        option("solution", Name("SOLUTION", Solution::choices), "Where to print the solution").default("page").remembered();
    previous: Option<Arc<Puzzle>> = solved_puzzle,
        option("previous", Text("FILE"), "Print this puzzle's solution in a corner, in place of the puzzle's own, all on one page")
            .not_for_books();
    per_page: Option<usize> = per_page,
        option("per-page", Number("N"), "Put 2, 4 or 6 puzzles on each page");
    one_page: bool = switch,
        option("one-page", Switch, "Keep each puzzle to one page, or fail and say what room it needs");
    contact: String = lines,
        option("contact", Lines, "A line of contact details, in the manuscript layout; repeat it for more")
            .remembered();
    anonymous: bool = switch,
        option("anonymous", Switch, "Leave out the byline, the editor, the publisher, the copyright and the contact details");
    clue_size: Option<f64> = clue_size,
        option("clue-size", Number("PT"), "A fixed size for the clues, in points")
            .default("the largest that fits").remembered();
    clue_font: Option<String> = family,
        option("clue-font", Text("FAMILY"), "The font family of the clues").remembered();
    heading_font: Option<String> = family,
        option("heading-font", Text("FAMILY"), "The font family of titles, headings, running heads and a cover")
            .default("that of --clue-font").remembered();
    grid_font: Option<String> = family,
        option("grid-font", Text("FAMILY"), "The font family of the grid's numbers and letters").remembered();
    square_size: Option<f64> = square_size,
        option("square-size", Number("LENGTH"), "A fixed side for the squares, in pt, mm, cm or in")
            .default("chosen by the layout");
    columns: Option<usize> = columns,
        option("columns", Number("N"), "A fixed number of columns for the clues")
            .default("chosen by the layout");
    grid_position: Option<GridPosition> = named::<GridPosition>,
        option("grid-position", Name("CORNER", GridPosition::choices),
            "The corner of the page that holds the grid, in the newspaper layout").remembered();
    ink_saver: bool = switch,
        option("ink-saver", Switch, "Print dark squares in grey").remembered();
    is_for_print: bool = switch,
        option("for-print", Switch, "Keep a press's rules: black ink only, and no transparency, hairlines, links or metadata");
    has_plain_letters: bool = switch,
        option("plain-letters", Switch, "Drop the accents in the grid, so that É crosses E");
    lacks_name_and_date: bool = switch,
        option("no-name-date", Switch, "Leave the lines for a name and a date off a worksheet");
    word_bank: bool = switch,
        option("word-bank", Switch, "List the answers in alphabetical order, in the worksheet layout");
    progress: bool = switch,
        option("progress", Switch, "Print the letters that a solver has saved in the file");
    picture: Option<Picture> = picture,
        option("image", File, "A JPEG, PNG or GIF picture to print with the puzzle");
    title: Option<String> = lines,
        option("title", Text("TITLE"), "The title, in place of the puzzle's own").for_quilts();
    author: Option<String> = lines,
        option("author", Text("AUTHOR"), "The byline, in place of the puzzle's own");
    language: Option<String> = language,
        option("language", Text("TAG"), "The language of the headings and other fixed words: ar, de, en, es, fr, he, it, ja, ko, nl, pl, pt, ru or zh")
            .default("the puzzle's own, or that of its script").not_for_books();
    dpi: Option<f64> = dpi,
        option("dpi", Number("DPI"), "The resolution of PNG output")
            .default("150").not_for_books().for_quilts().remembered();
    duplex: bool = switch,
        option("duplex", Switch, "Print on both sides, starting each puzzle on a fresh sheet")
            .not_for_books().remembered();
    numbering: Numbering = named::<Numbering>,
        option("numbering", Name("RULE", Numbering::choices), "Which squares get a number").default("auto");
}
