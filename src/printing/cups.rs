//! Running CUPS's client programs.
//!
//! Their messages may be in any language, so only exit codes and machine-readable output are used.

use std::fs::File;
use std::io::{self, Read, Seek, Write};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use crate::error::{Error, ErrorKind, Result};

pub(super) const PATIENCE_FOR_AN_ANSWER: Duration = Duration::from_secs(8);

pub(super) struct Finished {
    pub succeeded: bool,
    pub output: String,
    pub errors: String,
}

/// Runs a program that only asks the server something.
pub(super) fn ask(program: &str, args: &[&str]) -> Result<Finished> {
    run(
        Command::new(program).args(args).stdin(Stdio::null()),
        PATIENCE_FOR_AN_ANSWER,
    )
}

pub(super) fn run(command: &mut Command, patience: Duration) -> Result<Finished> {
    let program = command.get_program().display().to_string();
    let finished = run_for(command, patience).map_err(|error| {
        Error::of_io(
            ErrorKind::Output,
            &format!("CUPS's {program} can't be run"),
            error,
        )
        .with_hint("install the CUPS client programs (cups-client and cups-ipp-utils on Debian)")
    })?;
    finished.ok_or_else(not_answering)
}

/// `None` if the time ran out.
fn run_for(command: &mut Command, patience: Duration) -> io::Result<Option<Finished>> {
    // Files, since a full pipe would stop a program that nobody reads until it ends.
    let (output, errors) = (tempfile::tempfile()?, tempfile::tempfile()?);
    let mut child = command
        .stdout(output.try_clone()?)
        .stderr(errors.try_clone()?)
        .spawn()?;
    let deadline = Instant::now() + patience;
    while Instant::now() < deadline {
        if let Some(status) = child.try_wait()? {
            return Ok(Some(Finished {
                succeeded: status.success(),
                output: text_of(output)?,
                errors: text_of(errors)?,
            }));
        }
        std::thread::sleep(Duration::from_millis(5));
    }
    child.kill().and_then(|()| child.wait()).map(|_| None)
}

fn text_of(mut file: File) -> io::Result<String> {
    let mut bytes = Vec::new();
    file.rewind().and_then(|()| file.read_to_end(&mut bytes))?;
    Ok(String::from_utf8_lossy(&bytes).trim().into())
}

/// A file with no name that holds what `write` produces, to be a program's standard input.
pub(super) fn input(write: impl FnOnce(&mut dyn Write) -> Result<()>) -> Result<File> {
    let mut file = tempfile::tempfile().map_err(crate::files::write_error)?;
    write(&mut file)?;
    file.rewind().map_err(crate::files::write_error)?;
    Ok(file)
}

pub(super) fn not_answering() -> Error {
    Error::output("the CUPS print server is not answering")
        .with_hint("start it, or check CUPS_SERVER if that is set")
}
