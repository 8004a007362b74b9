use std::path::PathBuf;

use super::pages::PageArgs;
use super::shared::{ListArgs, SearchArgs};

#[derive(Debug, clap::Args)]
#[command(after_help = "Example:\n  gridpress interactive --words animals.txt")]
pub struct InteractiveArgs {
    /// A word list: a file or an http(s) URL [default: the built-in list]
    #[arg(long, value_name = "SRC")]
    pub words: Option<PathBuf>,
    #[command(flatten)]
    pub search: SearchArgs,
    #[command(flatten)]
    pub lists: ListArgs,
    #[command(flatten)]
    pub pages: PageArgs,
}
