//! The command line's definition. `build.rs` includes it too, so it uses nothing but clap,
//! the named choices and the table of page options.

pub mod book;
pub mod check;
pub mod convert;
pub mod fill;
pub mod generate;
pub mod interactive;
pub mod pages;
pub mod print;
pub mod quilt;
pub mod render;
pub mod shared;
pub mod show;
pub mod suggest;
pub mod view;
pub mod words;
pub mod worksheet;

use clap::{Parser, Subcommand};

/// Makes and prints crosswords
#[derive(Debug, Parser)]
#[command(
    name = "gridpress",
    version,
    max_term_width = 100,
    after_help = "Examples:
  gridpress render                         Writes the sample puzzle as crossword.pdf
  gridpress generate --rows 10 --cols 15   Shows a new puzzle"
)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Command,
}

#[derive(Debug, Subcommand)]
// Only the chosen command's options are built, which shortens every start.
#[command(defer = true)]
pub enum Command {
    /// Typeset puzzles to PDF, SVG, PNG or HTML
    Render(render::RenderArgs),
    /// Print puzzles through the print dialog, or straight to a printer
    Print(print::PrintArgs),
    /// Open the app, which prints, makes and solves puzzles in a window
    View(view::ViewArgs),
    /// Show a puzzle as text: the grid, the clues and a summary
    Show(show::ShowArgs),
    /// Report what is wrong with each puzzle, and exit with 1 if anything is
    ///
    /// Faults are words with no clue, clues with no word, duplicate answers, numbering that doesn't
    /// match the grid, wrong enumerations, cross-references to no clue, and a disconnected grid.
    /// Symmetry, unchecked squares, the word count and the share of blocks are reported as facts.
    /// Related entries, a clue that holds its answer and a repeated clue are remarks, which don't
    /// change the exit code.
    Check(check::CheckArgs),
    /// Rewrite a puzzle in another format, with a warning for each thing that it can't hold
    Convert(convert::ConvertArgs),
    /// Build a crossword from a word list
    Generate(generate::GenerateArgs),
    /// Build, save and print crosswords from a menu
    Interactive(interactive::InteractiveArgs),
    /// Fill a pattern of blocks with words
    Fill(fill::FillArgs),
    /// List the words that fit one entry, and say which leave a complete fill
    Suggest(suggest::SuggestArgs),
    /// Turn a list of words and clues into a worksheet and its answer key
    Worksheet(worksheet::WorksheetArgs),
    /// Bind puzzles into a print-ready book
    Book(book::BookArgs),
    /// Draw a checkerboard of concentric circles
    Quilt(quilt::QuiltArgs),
}
