use std::path::PathBuf;

use super::shared::{EncodingArgs, PageArgs};

#[derive(Debug, clap::Args)]
#[command(after_help = "Example:\n  gridpress view monday.puz --layout large-print")]
pub struct ViewArgs {
    /// A puzzle file, a folder of an archive's files, or - for standard input [default: the sample]
    pub puzzle: Option<PathBuf>,
    #[command(flatten)]
    pub encoding: EncodingArgs,
    #[command(flatten)]
    pub pages: PageArgs,
}
