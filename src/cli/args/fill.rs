use std::path::PathBuf;

use super::shared::{EncodingArgs, OutputArgs, PageArgs, SearchArgs};

#[derive(Debug, clap::Args)]
#[command(after_help = "Examples:
  gridpress fill pattern.txt
  gridpress fill draft.puz --words scored.dict --min-score 50 -o monday.ipuz")]
pub struct FillArgs {
    /// One row on each line (# a block, . an empty square, a letter a given square), a puzzle
    /// file, or - for standard input
    pub pattern: PathBuf,
    /// A word list: a file, an http(s) URL, or - for standard input [default: the built-in list]
    #[arg(long, value_name = "SRC")]
    pub words: Option<PathBuf>,
    /// Leave out words that score less than this; a word without a score has 50
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    pub min_score: Option<i32>,
    /// Leave out the words in this list; may be given more than once
    #[arg(long, value_name = "FILE")]
    pub exclude: Vec<PathBuf>,
    #[command(flatten)]
    pub search: SearchArgs,
    #[command(flatten)]
    pub output: OutputArgs,
    #[command(flatten)]
    pub encoding: EncodingArgs,
    #[command(flatten)]
    pub pages: PageArgs,
}
