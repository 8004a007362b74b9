use std::path::PathBuf;

/// Report what is wrong with each puzzle, and exit with 1 if anything is
///
/// Faults are words with no clue, clues with no word, duplicate answers, numbering that doesn't
/// match the grid, wrong enumerations, cross-references to no clue, and a disconnected grid.
/// Symmetry, unchecked squares, the word count and the share of blocks are reported as facts.
#[derive(Debug, clap::Args)]
#[command(after_help = "Example:\n  gridpress check monday.puz tuesday.ipuz")]
pub struct CheckArgs {
    /// Puzzle files, folders of an archive's files, or - for standard input
    #[arg(required = true, value_name = "PUZZLE")]
    pub puzzles: Vec<PathBuf>,
    /// Print one JSON object for each puzzle instead of text
    #[arg(long)]
    pub json: bool,
}
