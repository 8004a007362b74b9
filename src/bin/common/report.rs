//! Everything that the commands print: results, messages and progress.

use std::fmt::Display;
use std::io::{self, IsTerminal, Write};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::thread::{self, JoinHandle};
use std::time::Duration;

use gridpress::internal::{Printable, write_error};
use gridpress::{Error, Puzzle, Remedy, Result, Warning};
use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

/// The progress bar on screen, which must step aside for other output.
static BAR: Mutex<Option<ProgressBar>> = Mutex::new(None);

static READER_HAS_LEFT: AtomicBool = AtomicBool::new(false);

fn current_bar() -> MutexGuard<'static, Option<ProgressBar>> {
    BAR.lock().unwrap_or_else(PoisonError::into_inner)
}

fn clear_of_bar<T>(print: impl FnOnce() -> T) -> T {
    let bar = current_bar().clone();
    match bar {
        Some(bar) => bar.suspend(print),
        None => print(),
    }
}

/// Prints a result and a line end on standard output.
pub fn result(text: impl Display) -> Result<()> {
    bytes(format!("{text}\n").as_bytes())
}

/// Writes a file's contents to standard output. A reader that has left is no reason to stop, since
/// there may still be files to write.
pub fn bytes(contents: &[u8]) -> Result<()> {
    let written = clear_of_bar(|| {
        let mut out = io::stdout().lock();
        out.write_all(contents).and_then(|()| out.flush())
    });
    match written {
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => {
            READER_HAS_LEFT.store(true, Ordering::Relaxed);
            Ok(())
        }
        other => other.map_err(|error| write_error(error).in_file("standard output")),
    }
}

/// Whether standard output is a pipe that nobody reads any more.
pub fn reader_has_left() -> bool {
    READER_HAS_LEFT.load(Ordering::Relaxed)
}

/// Prints one line on standard error.
pub fn note(text: impl Display) {
    let line = format!("{}\n", Printable(&text.to_string()));
    // There is nowhere left to report a failure.
    let _ = clear_of_bar(|| io::stderr().write_all(line.as_bytes()));
}

pub fn warning(warning: &Warning) {
    match warning.remedy().and_then(with_flags) {
        Some(hint) => note(format_args!("warning: {}", warning.clone().with_hint(hint))),
        None => note(format_args!("warning: {warning}")),
    }
}

/// Prints the warnings about one file.
pub fn warnings<'a>(file: &str, warnings: impl IntoIterator<Item = &'a Warning>) {
    for each in warnings {
        warning(&each.clone().in_file(file));
    }
}

/// Prints the doubts from reading or filling a puzzle, without those that `check` counts as faults.
pub fn doubts(file: &str, puzzle: &Puzzle, matters: impl Fn(&Warning) -> bool) {
    let mut doubts = Vec::from_iter(puzzle.warnings().into_iter().filter(matters));
    if !doubts.is_empty() {
        let faults = puzzle.check();
        doubts.retain(|doubt| !faults.contains(doubt));
    }
    warnings(file, &doubts);
}

pub fn error(error: &Error) {
    match error.remedy().and_then(with_flags) {
        Some(hint) => note(format_args!("error: {}", error.clone().with_hint(hint))),
        None => note(format_args!("error: {error}")),
    }
}

/// The library's hints name no flag, since an app has none. These take their place.
fn with_flags(remedy: Remedy) -> Option<&'static str> {
    Some(match remedy {
        Remedy::Encoding => "if letters come out wrong, choose another with --encoding NAME",
        Remedy::Utf16 => "if it is text in UTF-16, give --encoding utf-16le or utf-16be",
        Remedy::Separator => "put a tab or a colon before each clue, or choose with --separator",
        Remedy::OwnClue => "give it one with --clue-file",
        Remedy::OtherClues => "give clues with --clue-file, or use --clues words",
        Remedy::Refill => "add --refill to replace it",
        Remedy::NoWordNet => {
            "install it (Debian's wordnet-base), set WNSEARCHDIR to its folder, \
             or let each word be its own clue with --clues words"
        }
        Remedy::Printer => "`lpstat -e` lists the names that --printer takes",
        Remedy::Render => "print it with: gridpress render --layout worksheet",
        _ => return None,
    })
}

/// A progress bar that appears after a second, on a terminal only, and goes when dropped.
pub struct Progress {
    bar: ProgressBar,
    ticker: Option<(mpsc::Sender<()>, JoinHandle<()>)>,
}

impl Progress {
    /// For `total` pieces of work.
    pub fn items(doing: &'static str, total: usize) -> Self {
        Self::start(doing, Some(total as u64), "{msg} {wide_bar} {pos}/{len}")
    }

    /// For a download, whose size may be unknown.
    pub fn bytes(doing: &'static str, total: Option<u64>) -> Self {
        match total {
            Some(_) => Self::start(doing, total, "{msg} {wide_bar} {bytes}/{total_bytes}"),
            None => Self::start(doing, None, "{spinner} {msg} {bytes}"),
        }
    }

    /// For a search, which can't tell how far it has to go.
    pub fn spinner(doing: &'static str) -> Self {
        Self::start(doing, None, "{spinner} {msg} {elapsed}")
    }

    fn start(doing: &'static str, total: Option<u64>, template: &'static str) -> Self {
        let bar = ProgressBar::with_draw_target(total, ProgressDrawTarget::hidden());
        let ticker = io::stderr().is_terminal().then(|| {
            let (alive, dropped) = mpsc::channel::<()>();
            let bar = bar.clone().with_message(doing);
            let tick = move || {
                let outlasts = |wait| dropped.recv_timeout(wait) == Err(RecvTimeoutError::Timeout);
                if !outlasts(Duration::from_secs(1)) {
                    return;
                }
                if let Ok(style) = ProgressStyle::with_template(template) {
                    bar.set_style(style);
                }
                bar.set_draw_target(ProgressDrawTarget::stderr());
                *current_bar() = Some(bar.clone());
                while outlasts(Duration::from_millis(100)) {
                    bar.tick();
                }
                bar.finish_and_clear();
                *current_bar() = None;
            };
            (alive, thread::spawn(tick))
        });
        Self { bar, ticker }
    }

    pub fn advance(&self, amount: u64) {
        self.bar.inc(amount);
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        if let Some((alive, ticker)) = self.ticker.take() {
            drop(alive);
            let _ = ticker.join();
        }
    }
}
