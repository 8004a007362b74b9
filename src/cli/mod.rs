//! The `gridpress` command. It lives in the library so that its needs don't widen the public API.

mod args;
mod commands;
mod input;
mod job;
mod output;
mod pages;
mod printing;
mod report;
#[cfg(unix)]
mod signals;
mod window;
mod words;

use std::process::ExitCode;

use clap::Parser;

use crate::{ErrorKind, Result, files};

/// How a command ended, when it has no error left to report.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Status {
    Done,
    /// It has reported its failures itself.
    Failed,
}

type Outcome = Result<Status>;

#[cfg(not(feature = "gui"))]
fn without_gui(wanted: &str) -> crate::Error {
    crate::Error::output(format!("this build has no GTK, so it can't show {wanted}"))
}

/// Runs the command that the process's arguments ask for.
pub fn run() -> ExitCode {
    let cli = args::Cli::parse();
    files::protect_inputs();
    #[cfg(unix)]
    signals::clean_up_when_stopped();
    ExitCode::from(match commands::run(&cli.command) {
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
