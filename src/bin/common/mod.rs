//! What the command and the app share, so that both read flags and files and report alike.

pub mod args;
pub mod input;
pub mod job;
pub mod options;
pub mod printing;
pub mod report;
#[cfg(unix)]
mod signals;

use std::process::ExitCode;

use gridpress::internal::FileWriter;
use gridpress::{Error, ErrorKind, Result};

/// Writes every file, and is told of every input.
pub static WRITER: FileWriter = FileWriter::unprotected();

/// How a command ended, when it has no error left to report.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Status {
    Done,
    /// It has reported its failures itself.
    Failed,
}

pub type Outcome = Result<Status>;

pub fn usage_error(cause: impl Into<String>) -> Error {
    Error::new(ErrorKind::Usage, cause)
}

/// Runs a command, reports its error, and gives the exit code.
pub fn run(command: impl FnOnce() -> Outcome) -> ExitCode {
    #[cfg(unix)]
    signals::clean_up_when_stopped();
    ExitCode::from(match command() {
        Ok(Status::Done) => 0,
        Ok(Status::Failed) => 1,
        // The reader closed the pipe, or the user cancelled: nothing is wrong.
        Err(error) if error.kind() == ErrorKind::Cancelled => 0,
        Err(error) => {
            report::error(&error);
            match error.kind() {
                ErrorKind::Usage => 2,
                ErrorKind::Impossible => 3,
                ErrorKind::TimedOut => 4,
                _ => 1,
            }
        }
    })
}
