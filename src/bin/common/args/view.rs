use std::path::PathBuf;

use super::pages::PageArgs;
use super::shared::ListArgs;

#[derive(Debug, clap::Args)]
#[command(after_help = "Example:\n  gridpress view monday.puz --layout large-print")]
pub struct ViewArgs {
    /// Puzzle files, folders of them, a word list, or - for a puzzle on standard input
    /// [default: data/crossword.zip if it exists, else the start page]
    #[arg(value_name = "PUZZLE")]
    pub puzzles: Vec<PathBuf>,
    /// Open the puzzle in the editor; with no file, start from an empty grid
    #[arg(long)]
    pub edit: bool,
    #[command(flatten)]
    pub lists: ListArgs,
    #[command(flatten)]
    pub pages: PageArgs,
}
