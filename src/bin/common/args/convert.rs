use std::path::PathBuf;

use gridpress::{Format, Numbering};

use super::shared::{EncodingArgs, named};

#[derive(Debug, clap::Args)]
#[command(after_help = "Example:\n  gridpress convert monday.puz monday.ipuz")]
pub struct ConvertArgs {
    /// A puzzle file, a folder of an archive's files, or - for standard input
    #[arg(value_name = "IN")]
    pub puzzle: PathBuf,
    /// Where to write: a .zip, .puz, .ipuz, .jpz or .xd file; DIR/; or - for standard output
    #[arg(value_name = "OUT")]
    pub output: PathBuf,
    /// The format to write where OUT has no extension [default: ipuz]
    #[arg(long, value_parser = named::<Format>())]
    pub format: Option<Format>,
    /// Replace a file in DIR/ instead of taking the next free name
    #[arg(long)]
    pub force: bool,
    /// Which squares get a number [default: auto]
    #[arg(long, value_name = "RULE", value_parser = named::<Numbering>())]
    pub numbering: Option<Numbering>,
    #[command(flatten)]
    pub encoding: EncodingArgs,
}
