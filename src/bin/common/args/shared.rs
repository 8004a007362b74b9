//! Options that several commands share.

use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::time::Duration;

use clap::Args;
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use gridpress::Format;
use gridpress::internal::{Choice, Named};

#[derive(Debug, Clone, Default, Args)]
pub struct OutputArgs {
    /// Where to write: a file, whose extension gives its format; DIR/; or - for standard output
    #[arg(short, long, value_name = "OUT")]
    pub output: Option<PathBuf>,
    /// The format to write where OUT has no extension
    #[arg(long, value_parser = named::<Format>())]
    pub format: Option<Format>,
    /// Replace a puzzle file or a random result even where OUT doesn't name it
    #[arg(long)]
    pub force: bool,
    /// Write a web page on which the puzzle can be solved. With --solution none it holds no answers
    #[arg(long)]
    pub solvable: bool,
}

/// Reads the name of one of the library's choices.
pub fn named<T: Named + Send + Sync>() -> impl TypedValueParser<Value = T> {
    one_of(T::choices()).try_map(|name| T::named(&name).ok_or("it is not one of the choices"))
}

pub fn one_of(choices: Vec<Choice>) -> PossibleValuesParser {
    PossibleValuesParser::new(choices.into_iter().map(|choice| {
        let help = choice.help.replace('\n', " ");
        let value = PossibleValue::new(choice.name).aliases(choice.aliases);
        match help.trim().trim_end_matches('.') {
            "" => value,
            help => value.help(help.to_owned()),
        }
    }))
}

#[derive(Debug, Clone, Default, Args)]
pub struct EncodingArgs {
    /// The encoding of text that is not UTF-8, such as windows-1251 or utf-16le [default: guessed]
    #[arg(long, value_name = "NAME")]
    pub encoding: Option<String>,
}

#[derive(Debug, Clone, Default, Args)]
pub struct ListArgs {
    /// A list's columns of words and clues, by name or number [default: recognised from the list]
    #[arg(long, value_name = "WORD,CLUE")]
    pub fields: Option<String>,
    /// What stands between a list's columns: any text, or tab, comma, semicolon, colon, dash,
    /// equals, bar, gap, hyphen, space or none [default: recognised from the list]
    #[arg(long, value_name = "NAME", allow_hyphen_values = true, value_parser = clap::builder::NonEmptyStringValueParser::new())]
    pub separator: Option<String>,
    #[command(flatten)]
    pub encoding: EncodingArgs,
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

impl PrinterArgs {
    pub fn wants_dialog(&self) -> bool {
        !self.no_dialog && self.printer.is_none()
    }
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
