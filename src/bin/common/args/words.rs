//! The options that choose words and clues, which several commands share.

use std::path::PathBuf;

use clap::{Args, ValueEnum};

#[derive(Debug, Args)]
pub struct WordArgs {
    /// A word list: a file, an http(s) URL, - for standard input, or built-in; may be given more than
    /// once, and a later list's score wins [default: built-in]
    #[arg(long, value_name = "SRC")]
    pub words: Vec<PathBuf>,
    /// Leave out words that score less than this; a word without a score has 50
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    pub min_score: Option<i32>,
    /// Leave out the words in this list; may be given more than once
    #[arg(long, value_name = "FILE")]
    pub exclude: Vec<PathBuf>,
}

#[derive(Debug, Args)]
pub struct PatternArgs {
    /// One row on each line (# a block, . an empty square, a letter a given square), a puzzle
    /// file, or - for standard input
    pub pattern: PathBuf,
    #[command(flatten)]
    pub list: WordArgs,
    /// Whether a grid may have two forms of one English word, such as ASSET and ASSETS, or phrases
    /// that share a word [default: forbid with the built-in list, else allow]
    #[arg(long, value_name = "RULE")]
    pub related_words: Option<RelatedWordsArg>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum RelatedWordsArg {
    Allow,
    Forbid,
}
