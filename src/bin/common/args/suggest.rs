use super::shared::{ListArgs, SearchArgs};
use super::words::PatternArgs;

#[derive(Debug, clap::Args)]
#[command(after_help = "Examples:
  gridpress suggest pattern.txt --entry 1A
  gridpress suggest draft.ipuz --entry 17D --words scored.dict --limit 50 --json")]
pub struct SuggestArgs {
    #[command(flatten)]
    pub draft: PatternArgs,
    /// The entry to find words for, such as 1A or 17D
    #[arg(long)]
    pub entry: String,
    /// The most words to list
    #[arg(long, value_name = "N", default_value = "20", value_parser = clap::value_parser!(u32).range(1..))]
    pub limit: u32,
    /// Print one JSON object instead of text
    #[arg(long)]
    pub json: bool,
    #[command(flatten)]
    pub search: SearchArgs,
    #[command(flatten)]
    pub lists: ListArgs,
}
