use std::path::PathBuf;

use super::pages::PageArgs;
use super::shared::{ListArgs, OutputArgs, SearchArgs};

#[derive(Debug, clap::Args)]
#[command(
    after_help = "Examples:
  gridpress worksheet words.csv --word-bank -o quiz.pdf   A sheet and its key
  gridpress worksheet palabras.xlsx --language es         Spanish headings, in palabras.pdf
  gridpress worksheet words.txt --variants 4              Four grids, A to D, in words.pdf
  gridpress worksheet words.txt -o quiz.ipuz              Saves it for gridpress render",
    mut_arg("layout", |arg| arg.help("The design of the page [default: worksheet]")),
    mut_arg("word-bank", |arg| arg.help("List the answers in alphabetical order").help_heading(None)),
)]
pub struct WorksheetArgs {
    /// A word and its clue on each line: text, CSV, a workbook or a .worksheet, or - for standard input. Words with
    /// no clues make a fill-in puzzle
    #[arg(value_name = "LIST")]
    pub list: PathBuf,
    /// How many different grids to make, labelled from A
    #[arg(long, value_name = "K", default_value = "1", value_parser = clap::value_parser!(u8).range(1..=26))]
    pub variants: u8,
    /// Print starter letters in the grid: the N that help most, or each word's first
    #[arg(long, value_name = "N|first", value_parser = given)]
    pub given: Option<GivenArg>,
    #[command(flatten)]
    pub output: OutputArgs,
    /// Print each puzzle as a line of JSON, and write a file only if -o is given
    #[arg(long)]
    pub json: bool,
    #[command(flatten)]
    pub search: SearchArgs,
    #[command(flatten)]
    pub lists: ListArgs,
    #[command(flatten)]
    pub pages: PageArgs,
}

#[derive(Debug, Clone, Copy)]
pub enum GivenArg {
    Count(usize),
    First,
}

fn given(text: &str) -> Result<GivenArg, String> {
    match text.parse() {
        Ok(count) => Ok(GivenArg::Count(count)),
        Err(_) if text.eq_ignore_ascii_case("first") => Ok(GivenArg::First),
        Err(_) => Err("give a number of letters, or first".into()),
    }
}
