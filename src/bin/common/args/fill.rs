use std::path::PathBuf;

use gridpress::ClueSource;

use super::pages::PageArgs;
use super::shared::{ListArgs, OutputArgs, SearchArgs, named};
use super::words::PatternArgs;

#[derive(Debug, clap::Args)]
#[command(after_help = "Examples:
  gridpress fill pattern.txt
  gridpress fill draft.puz --words scored.dict --min-score 50 -o monday.ipuz
  gridpress fill monday.ipuz --exclude no.txt --refill --keep 17A --clues bank -o new.ipuz")]
#[command(group = clap::ArgGroup::new("replacing").multiple(true))]
pub struct FillArgs {
    #[command(flatten)]
    pub draft: PatternArgs,
    /// Replace the excluded words that are in the grid, and change as little else as possible
    #[arg(long, group = "replacing")]
    pub refill: bool,
    /// Replace these entries, such as 17A or 3D; implies --refill
    #[arg(
        long,
        value_name = "ENTRY,...",
        value_delimiter = ',',
        group = "replacing"
    )]
    pub replace: Vec<String>,
    /// Never change these entries in a refill
    #[arg(
        long,
        value_name = "ENTRY,...",
        value_delimiter = ',',
        requires = "replacing"
    )]
    pub keep: Vec<String>,
    /// Where new clues come from
    #[arg(long, value_name = "SOURCE", default_value = "auto", value_parser = named::<ClueSource>())]
    pub clues: ClueSource,
    /// Your own clues, used first: any list of words with their clues
    #[arg(long, value_name = "FILE")]
    pub clue_file: Option<PathBuf>,
    #[command(flatten)]
    pub search: SearchArgs,
    #[command(flatten)]
    pub output: OutputArgs,
    #[command(flatten)]
    pub lists: ListArgs,
    #[command(flatten)]
    pub pages: PageArgs,
}
