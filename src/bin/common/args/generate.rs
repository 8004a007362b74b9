use std::path::PathBuf;

use gridpress::{ClueSource, Difficulty, GridStyle, Symmetry};

use super::pages::PageArgs;
use super::shared::{ListArgs, OutputArgs, SearchArgs, named};
use super::words::WordArgs;

#[derive(Debug, clap::Args)]
#[command(after_help = "Examples:
  gridpress generate --rows 10 --cols 15
  gridpress generate --rows 15 --cols 15 --style american --themed -o monday.pdf
  gridpress generate --rows 13 --cols 13 --style british --count 100 -o puzzles/")]
pub struct GenerateArgs {
    /// The height of the grid
    #[arg(long, value_name = "N", required_unless_present = "pattern", value_parser = clap::value_parser!(u32).range(1..))]
    pub rows: Option<u32>,
    /// The width of the grid
    #[arg(long, value_name = "M", required_unless_present = "pattern", value_parser = clap::value_parser!(u32).range(1..))]
    pub cols: Option<u32>,
    #[command(flatten)]
    pub list: WordArgs,
    /// The kind of grid
    #[arg(long, default_value = "dense", value_parser = named::<GridStyle>())]
    pub style: GridStyle,
    /// How hard the words and clues are, and how open the grid is
    #[arg(long, default_value = "medium", value_parser = named::<Difficulty>())]
    pub difficulty: Difficulty,
    /// Fail rather than block more of the squares than this [default for dense: aim for 25, accept 50]
    #[arg(long, value_name = "P", allow_hyphen_values = true, value_parser = percent)]
    pub max_blocked_percent: Option<f64>,
    /// Entries to place symmetrically in an american or british grid
    #[arg(long, value_name = "WORD,...", value_delimiter = ',')]
    pub theme: Vec<String>,
    /// Take one of the built-in themes, with its title; a series uses none twice
    #[arg(long, conflicts_with = "theme")]
    pub themed: bool,
    /// Your own blocks, and any letters, in a file as for `fill`
    #[arg(long, value_name = "FILE", conflicts_with_all = ["symmetry", "max_blocked_percent"])]
    pub pattern: Option<PathBuf>,
    /// How the blocks match; with mirror, theme entries need not come in pairs
    #[arg(long, default_value = "rotational", value_parser = named::<Symmetry>())]
    pub symmetry: Symmetry,
    /// Where clues come from [default: auto; the text and JSON of a dense grid list its words]
    #[arg(long, value_name = "SOURCE", value_parser = named::<ClueSource>())]
    pub clues: Option<ClueSource>,
    /// Your own clues, used first: any list of words with their clues
    #[arg(long, value_name = "FILE")]
    pub clue_file: Option<PathBuf>,
    /// How many different puzzles to build
    #[arg(long, value_name = "K", default_value = "1", value_parser = clap::value_parser!(u32).range(1..=10_000))]
    pub count: u32,
    /// Print one JSON object for each puzzle instead of text
    #[arg(long)]
    pub json: bool,
    /// Hide the answers in the text or JSON
    #[arg(long)]
    pub blank: bool,
    #[command(flatten)]
    pub search: SearchArgs,
    #[command(flatten)]
    pub output: OutputArgs,
    #[command(flatten)]
    pub lists: ListArgs,
    #[command(flatten)]
    pub pages: PageArgs,
}

fn percent(text: &str) -> Result<f64, String> {
    match text.trim_end_matches('%').parse() {
        Ok(percent) if (0.0..=100.0).contains(&percent) => Ok(percent),
        _ => Err("give a number from 0 to 100".into()),
    }
}
