//! Handing windows and the print dialog to `gridpress-app`.

use std::io::Write;
use std::path::PathBuf;
use std::process::{Command, Stdio};

use gridpress::{Error, ErrorKind, Format, Puzzle, Result};

use crate::common::Outcome;
use crate::common::args::pages::PageArgs;

/// Only beside the command, since one found elsewhere might be of another version.
fn path() -> PathBuf {
    let name = format!("gridpress-app{}", std::env::consts::EXE_SUFFIX);
    let command = std::env::current_exe().and_then(std::fs::canonicalize);
    command.unwrap_or_default().with_file_name(name)
}

pub fn is_installed() -> bool {
    path().is_file()
}

fn not_started(error: std::io::Error) -> Error {
    let failure = format!("{} can't be run", path().display());
    Error::of_io(ErrorKind::Output, &failure, error)
}

/// Becomes the app, with the same arguments and streams. If there is none, the error says that
/// `wanted` can't be shown, and what to do `instead`.
pub fn hand_over(wanted: &str, instead: &str) -> Outcome {
    if !is_installed() {
        let cause = format!(
            "{} is missing, and only it can show {wanted}",
            path().display()
        );
        return Err(Error::new(ErrorKind::Output, cause).with_hint(format!(
            "install Gridpress with its feature gui, or {instead}"
        )));
    }
    let mut app = Command::new(path());
    app.args(std::env::args_os().skip(1));
    #[cfg(unix)]
    return Err(not_started(std::os::unix::process::CommandExt::exec(
        &mut app,
    )));
    #[cfg(not(unix))]
    std::process::exit(app.status().map_err(not_started)?.code().unwrap_or(1))
}

/// Shows the print dialog for a puzzle that has no file, and waits. The app reports for itself.
pub fn print(puzzle: &Puzzle, pages: &PageArgs) -> Result<()> {
    let (file, _) = puzzle.to_bytes(Format::Ipuz)?;
    let mut app = Command::new(path());
    app.args(["print", "-"]).args(pages.to_flags());
    let mut app = app.stdin(Stdio::piped()).spawn().map_err(not_started)?;
    // If it has left without reading, it has said why.
    let _ = app.stdin.take().map(|mut input| input.write_all(&file));
    app.wait().map(drop).map_err(not_started)
}
