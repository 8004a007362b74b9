use std::path::PathBuf;

use gridpress::Numbering;

use super::shared::{EncodingArgs, named};

#[derive(Debug, clap::Args)]
#[command(after_help = "Example:\n  gridpress show monday.puz --blank")]
pub struct ShowArgs {
    /// A puzzle file, a folder of an archive's files, or - for standard input
    pub puzzle: PathBuf,
    /// Hide the answers
    #[arg(long)]
    pub blank: bool,
    /// Print one JSON object instead of text
    #[arg(long)]
    pub json: bool,
    /// Which squares get a number [default: auto]
    #[arg(long, value_name = "RULE", value_parser = named::<Numbering>())]
    pub numbering: Option<Numbering>,
    #[command(flatten)]
    pub encoding: EncodingArgs,
}
