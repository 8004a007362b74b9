use std::path::PathBuf;

use super::pages::PageArgs;
use super::shared::{EncodingArgs, PrinterArgs};

#[derive(Debug, clap::Args)]
#[command(after_help = "Examples:
  gridpress print monday.puz                  Opens the print dialog
  gridpress print *.puz --printer Office      Prints at once")]
pub struct PrintArgs {
    /// Puzzle files, folders of them or of an archive's files, or - for standard input [default: the sample]
    #[arg(value_name = "PUZZLE")]
    pub puzzles: Vec<PathBuf>,
    #[command(flatten)]
    pub printer: PrinterArgs,
    #[command(flatten)]
    pub encoding: EncodingArgs,
    #[command(flatten)]
    pub pages: PageArgs,
}
