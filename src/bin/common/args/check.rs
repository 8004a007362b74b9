use std::path::PathBuf;

use super::shared::EncodingArgs;

#[derive(Debug, clap::Args)]
#[command(after_help = "Example:\n  gridpress check monday.puz tuesday.ipuz")]
pub struct CheckArgs {
    /// Puzzle files, folders of them or of an archive's files, or - for standard input
    #[arg(required = true, value_name = "PUZZLE")]
    pub puzzles: Vec<PathBuf>,
    /// Print one JSON object for each puzzle instead of text
    #[arg(long)]
    pub json: bool,
    #[command(flatten)]
    pub encoding: EncodingArgs,
}
