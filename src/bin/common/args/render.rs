use std::path::PathBuf;

use super::pages::PageArgs;
use super::shared::{EncodingArgs, OutputArgs, ThreadArgs};

#[derive(Debug, clap::Args)]
#[command(after_help = "Examples:
  gridpress render monday.puz                 Writes monday.pdf
  gridpress render *.puz -o week.pdf          Joins the puzzles
  gridpress render *.puz -o pages/ --paper a4 Writes a file for each")]
pub struct RenderArgs {
    /// Puzzle files, folders of them or of an archive's files, or - for standard input [default: the sample]
    #[arg(value_name = "PUZZLE")]
    pub puzzles: Vec<PathBuf>,
    #[command(flatten)]
    pub output: OutputArgs,
    #[command(flatten)]
    pub threads: ThreadArgs,
    #[command(flatten)]
    pub encoding: EncodingArgs,
    #[command(flatten)]
    pub pages: PageArgs,
}
