//! Options that several commands share.

use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::time::Duration;

use clap::{Args, ValueEnum};

#[derive(Debug, Clone, Default, Args)]
pub struct OutputArgs {
    /// Where to write: a file, whose extension gives its format; DIR/; or - for standard output
    #[arg(short, long, value_name = "OUT")]
    pub output: Option<PathBuf>,
    /// The format to write where OUT has no extension
    #[arg(long)]
    pub format: Option<FormatArg>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum FormatArg {
    Pdf,
    Svg,
    Png,
    #[value(alias = "htm")]
    Html,
    #[value(alias = "archive")]
    Zip,
    Puz,
    Ipuz,
    Jpz,
    Xd,
}

#[derive(Debug, Clone, Default, Args)]
pub struct EncodingArgs {
    /// The encoding of text that is not UTF-8, such as windows-1251 or utf-16le [default: guessed]
    #[arg(long, value_name = "NAME")]
    pub encoding: Option<String>,
}

#[derive(Debug, Clone, Default, Args)]
pub struct ThreadArgs {
    /// How many threads to use [default: one for each core]
    #[arg(long, value_name = "N")]
    pub threads: Option<NonZeroUsize>,
}

impl ThreadArgs {
    pub fn count(&self) -> usize {
        let cores = || std::thread::available_parallelism().ok();
        self.threads.or_else(cores).map_or(1, NonZeroUsize::get)
    }
}

#[derive(Debug, Clone, Default, Args)]
pub struct PrinterArgs {
    /// Send straight to this printer, with no dialog
    #[arg(long, value_name = "NAME", value_parser = clap::builder::NonEmptyStringValueParser::new())]
    pub printer: Option<String>,
    /// Send straight to the default printer
    #[arg(long)]
    pub no_dialog: bool,
    /// How many copies to print [default: 1]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=999))]
    pub copies: Option<u16>,
}

#[derive(Debug, Clone, Args)]
pub struct SearchArgs {
    /// Repeat an earlier result [default: chosen at random and printed]
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// How long to search for each puzzle
    #[arg(long, value_name = "SECONDS", default_value = "60", value_parser = seconds)]
    pub timeout: Duration,
    #[command(flatten)]
    pub threads: ThreadArgs,
}

fn seconds(text: &str) -> Result<Duration, String> {
    // Long enough to mean "no limit", and short enough to add to any clock.
    const A_YEAR: f64 = 365.0 * 24.0 * 3600.0;
    match text.parse::<f64>() {
        Ok(seconds) if seconds > 0.0 => Ok(Duration::from_secs_f64(seconds.min(A_YEAR))),
        _ => Err("give a number of seconds above 0".into()),
    }
}

#[derive(Debug, Clone, Default, Args)]
#[command(next_help_heading = "Page options")]
pub struct PageArgs {
    /// The design of the page [default: classic for an archive, else newspaper]
    #[arg(long)]
    pub layout: Option<LayoutArg>,
    /// letter, legal, tabloid, a3, a4, a5, or a size such as 6x9in or 210x297mm [default: letter]
    #[arg(long)]
    pub paper: Option<String>,
    /// Turn the paper on its side
    #[arg(long)]
    pub landscape: bool,
    /// The margin on all sides, in pt, mm, cm or in [default: 1in for classic, else 0.5in]
    #[arg(long, value_name = "LENGTH", allow_hyphen_values = true)]
    pub margin: Option<String>,
    /// Where to print the solution [default: page]
    #[arg(long)]
    pub solution: Option<SolutionArg>,
    /// Put 2, 4 or 6 puzzles on each page
    #[arg(long, value_name = "N")]
    pub per_page: Option<usize>,
    /// Keep each puzzle to one page, or fail and say what room it needs
    #[arg(long)]
    pub one_page: bool,
    /// A line of contact details, in the manuscript layout; repeat it for more
    #[arg(long, value_name = "TEXT")]
    pub contact: Vec<String>,
    /// Leave out the byline, the copyright and the contact details
    #[arg(long)]
    pub anonymous: bool,
    /// A fixed size for the clues, in points [default: the largest that fits]
    #[arg(long, value_name = "PT", allow_hyphen_values = true)]
    pub clue_size: Option<String>,
    /// The font family of the clues
    #[arg(long, value_name = "FAMILY")]
    pub clue_font: Option<String>,
    /// The font family of the grid's numbers and letters
    #[arg(long, value_name = "FAMILY")]
    pub grid_font: Option<String>,
    /// The corner of the page that holds the grid, in the newspaper layout
    #[arg(long, value_name = "CORNER")]
    pub grid_position: Option<GridPositionArg>,
    /// Print dark squares in grey
    #[arg(long)]
    pub ink_saver: bool,
    /// List the answers in alphabetical order, in the worksheet layout
    #[arg(long)]
    pub word_bank: bool,
    /// Print the letters that a solver has saved in the file
    #[arg(long)]
    pub progress: bool,
    /// A JPEG, PNG or GIF picture to print with the puzzle
    #[arg(long, value_name = "FILE")]
    pub image: Option<PathBuf>,
    /// The title, in place of the puzzle's own
    #[arg(long)]
    pub title: Option<String>,
    /// The byline, in place of the puzzle's own
    #[arg(long)]
    pub author: Option<String>,
    /// The resolution of PNG output [default: 150]
    #[arg(long, value_parser = clap::value_parser!(u32).range(10..=2400))]
    pub dpi: Option<u32>,
    /// Print on both sides, starting each puzzle on a fresh sheet
    #[arg(long)]
    pub duplex: bool,
    /// Which squares get a number [default: auto]
    #[arg(long, value_name = "RULE")]
    pub numbering: Option<NumberingArg>,
}

macro_rules! layouts {
    ($($(#[doc = $doc:literal])* $variant:ident = $name:literal in $module:ident,)*) => {
        /// In the order of `Layout::ALL`.
        #[derive(Debug, Clone, Copy, PartialEq, Eq, ValueEnum)]
        pub enum LayoutArg {
            $($(#[doc = $doc])* #[value(name = $name)] $variant,)*
        }
    };
}
include!("../../layouts/list.rs");

#[derive(Debug, Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum SolutionArg {
    /// After the puzzle, on a page of its own
    Page,
    /// The puzzle alone
    None,
    /// The solution alone
    Only,
    /// After the last puzzle, several to a page
    End,
    /// Small and upside down, on the puzzle's own page
    Corner,
    /// The same, on the next puzzle's page
    Previous,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum GridPositionArg {
    TopLeft,
    TopRight,
    BottomLeft,
    BottomRight,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, ValueEnum)]
pub enum NumberingArg {
    /// The file's own numbers, or the rule that suits its clues
    Auto,
    /// Every square with a block or the edge above it or to its left
    Edge,
    /// The first square of each word
    Standard,
}
