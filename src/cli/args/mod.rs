//! The command line's definition. `build.rs` includes it too, so it uses nothing but clap.

pub mod book;
pub mod check;
pub mod convert;
pub mod fill;
pub mod generate;
pub mod interactive;
pub mod print;
pub mod quilt;
pub mod render;
pub mod shared;
pub mod show;
pub mod view;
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

// Each command's description is the comment on its arguments.
#[derive(Debug, Subcommand)]
pub enum Command {
    Render(render::RenderArgs),
    Print(print::PrintArgs),
    View(view::ViewArgs),
    Show(show::ShowArgs),
    Check(check::CheckArgs),
    Convert(convert::ConvertArgs),
    Generate(generate::GenerateArgs),
    Interactive(interactive::InteractiveArgs),
    Fill(fill::FillArgs),
    Worksheet(worksheet::WorksheetArgs),
    Book(book::BookArgs),
    Quilt(quilt::QuiltArgs),
}
