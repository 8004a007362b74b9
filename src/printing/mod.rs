//! Printing straight to a CUPS queue.
//!
//! The PDF is handed to CUPS's own `lp`. That needs no display, and it avoids GTK's dialog-free
//! printing, which crashes in 4.8 and sends a mistyped printer's job to the default.

use std::io::{Read, Seek};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use crate::document::Document;
use crate::error::{Error, Remedy, Result, excerpt, io_cause};
use crate::files::write_error;
use crate::layouts::{PageOptions, Paper};

const PATIENCE_FOR_AN_ANSWER: Duration = Duration::from_secs(8);
const PATIENCE_FOR_A_JOB: Duration = Duration::from_secs(60);

pub(crate) struct PrintJob {
    /// `None` is the default printer.
    pub printer: Option<String>,
    pub copies: u16,
}

impl PrintJob {
    /// Returns the name that CUPS gave the job.
    pub fn send(&self, document: &Document, options: &PageOptions) -> Result<String> {
        // -r alone is content with a connection. Asking for the classes too needs an answer.
        let (_, status) = run_cups(
            Command::new("lpstat").args(["-r", "-c"]),
            PATIENCE_FOR_AN_ANSWER,
        )?;
        if !status.contains("is running") {
            return Err(not_answering());
        }
        let mut pdf = tempfile::tempfile().map_err(write_error)?;
        document
            .write_pdf(&mut pdf)
            .map_err(|error| error.in_file("the print job"))?;
        pdf.rewind().map_err(write_error)?;

        let mut lp = Command::new("lp");
        if let Some(printer) = &self.printer {
            lp.args(["-d", printer]);
        }
        // CUPS refuses a job name of more than 255 bytes.
        let title: String = document.title().chars().take(60).collect();
        lp.args(["-t", &title, "-n", &self.copies.to_string()]);
        let media = format!("media={}", media(options.paper()));
        lp.args([
            "-o",
            &media,
            "-o",
            "print-scaling=none",
            "-o",
            "collate=true",
        ]);
        if options.duplex {
            let is_landscape = options.paper() != options.paper().portrait();
            let edge = if is_landscape { "short" } else { "long" };
            lp.args(["-o", &format!("sides=two-sided-{edge}-edge")]);
        }
        let (accepted, said) = run_cups(lp.stdin(pdf), PATIENCE_FOR_A_JOB)?;
        let said = said
            .trim()
            .trim_start_matches("lp: ")
            .trim_start_matches("Error - ");
        if accepted {
            let job = said.trim_start_matches("request id is ").split(' ').next();
            return Ok(job.unwrap_or("").into());
        }
        let cause = match &self.printer {
            Some(name) if said.contains("does not exist") || said.contains("No such") => {
                format!("there is no printer called {}", excerpt(name))
            }
            None if said.contains("o default destination") => "there is no default printer".into(),
            _ => format!("CUPS refused the job: {}", said.trim_end_matches('.')),
        };
        Err(Error::output(cause).with_remedy(Remedy::Printer))
    }
}

fn media(paper: Paper) -> String {
    let upright = paper.portrait();
    match Paper::NAMED.iter().find(|(_, named)| *named == upright) {
        Some((name, _)) => name[..1].to_uppercase() + &name[1..],
        None => format!("Custom.{:.2}x{:.2}", upright.width(), upright.height()),
    }
}

/// Runs a CUPS program. Returns whether it succeeded, and all that it printed.
fn run_cups(command: &mut Command, patience: Duration) -> Result<(bool, String)> {
    let program = command.get_program().display().to_string();
    let failed = |error| {
        Error::output(format!(
            "CUPS's {program} can't be run: {}",
            io_cause(&error)
        ))
        .with_hint("install the CUPS client programs (cups-client on Debian)")
    };
    // Its messages are read, so they must not be translated. Names are UTF-8 all the same.
    let command = command.env("LC_ALL", "C").env_remove("LANGUAGE");
    let mut child = command
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .map_err(failed)?;
    let deadline = Instant::now() + patience;
    let status = loop {
        if let Some(status) = child.try_wait().map_err(failed)? {
            break status;
        }
        if Instant::now() > deadline {
            let _ = child.kill().and_then(|()| child.wait());
            return Err(not_answering());
        }
        std::thread::sleep(Duration::from_millis(5));
    };
    let mut said = Vec::new();
    if let (Some(out), Some(errors)) = (child.stdout, child.stderr) {
        out.chain(errors).read_to_end(&mut said).map_err(failed)?;
    }
    Ok((
        status.success(),
        String::from_utf8_lossy(&said).into_owned(),
    ))
}

fn not_answering() -> Error {
    Error::output("the CUPS print server is not answering")
        .with_hint("start it, or check CUPS_SERVER if that is set")
}
