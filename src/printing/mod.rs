//! Printing straight to a CUPS queue.
//!
//! The PDF is handed to CUPS's own `lp`. That needs no display, and it avoids GTK's dialog-free
//! printing, which crashes in 4.8 and sends a mistyped printer's job to the default.

mod cups;
mod pages;
mod papers;

use std::process::Command;
use std::time::Duration;

pub(crate) use pages::pages_for;

use crate::document::{Document, Size};
use crate::error::{Error, Remedy, Result, Warning, excerpt};
use crate::layouts::typeset_all;
use crate::options::{PageOptions, Paper};
use crate::puzzle::Puzzle;
use papers::Papers;

const PATIENCE_FOR_A_JOB: Duration = Duration::from_secs(60);

/// A CUPS queue, to print on with no dialog and no display.
///
/// ```no_run
/// use gridpress::{PageOptions, Printer, Puzzle};
///
/// let printer = Printer::named("Office").with_copies(2);
/// let job = printer.print_puzzles(&[Puzzle::sample()], &PageOptions::new())?;
/// println!("sent as {}", job.name());
/// # Ok::<(), gridpress::Error>(())
/// ```
#[derive(Debug, Clone, Default)]
pub struct Printer {
    name: Option<String>,
    copies: Option<u16>,
}

/// A job that CUPS has accepted.
#[derive(Debug, Clone)]
pub struct PrintJob {
    name: String,
    warnings: Vec<Warning>,
}

impl PrintJob {
    /// What CUPS calls it, such as `Office-12`.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// What had to give way for this printer, such as the margins.
    pub fn warnings(&self) -> Vec<Warning> {
        self.warnings.clone()
    }
}

impl Printer {
    /// The queue of this name. [`Printer::default`] is the user's default queue.
    pub fn named(name: &str) -> Self {
        Self {
            name: Some(name.into()),
            copies: None,
        }
    }

    /// Sets how many collated copies to print.
    #[must_use]
    pub fn with_copies(mut self, copies: u16) -> Self {
        self.copies = Some(copies.max(1));
        self
    }

    /// Prints finished pages, with their marks. A page whose ink would be cropped is shrunk.
    ///
    /// # Errors
    /// If the printer doesn't exist or lacks the paper, or CUPS refuses the job or doesn't answer.
    pub fn print(&self, document: &Document) -> Result<PrintJob> {
        let options = PageOptions::for_document(document)?;
        self.print_with(document, &options, |_| Ok(document.clone()))
    }

    /// Prints puzzles as one job, laid out inside the printer's own margins.
    ///
    /// # Errors
    /// As for [`Printer::print`] and [`typeset_all`].
    pub fn print_puzzles(&self, puzzles: &[Puzzle], options: &PageOptions) -> Result<PrintJob> {
        let lay_out = |options: &PageOptions| typeset_all(puzzles, options);
        let first = lay_out(options)?;
        let mut job = self.print_with(&first, options, lay_out)?;
        job.warnings.splice(..0, first.warnings);
        Ok(job)
    }

    /// Prints pages that a program lays out itself. `first` is what `lay_out` made for `options`, and
    /// `lay_out` is called again only if the printer needs wider margins. The job's warnings are
    /// those that `first` lacks.
    ///
    /// # Errors
    /// As for [`Printer::print`].
    pub fn print_with(
        &self,
        first: &Document,
        options: &PageOptions,
        lay_out: impl Fn(&PageOptions) -> Result<Document>,
    ) -> Result<PrintJob> {
        let (paper, mut warnings) = (options.paper(), Vec::new());
        let settings = self.settings()?;
        // A network printer that CUPS has only heard of has no address.
        let address = setting(&settings, "printer-uri-supported");
        let resource = address.and_then(|address| address.splitn(4, '/').nth(3));
        let unprintable = match resource.map(|path| Papers::of_queue(&format!("/{path}"))) {
            Some(Ok(papers)) => papers.unprintable(paper)?,
            Some(Err(error)) => {
                let cause =
                    "the printer's papers and margins are unknown, so a page may be cropped";
                warnings.push(Warning::new(format!("{cause}: {error}")));
                Size::default()
            }
            None => Size::default(),
        };
        let document = pages_for(first, options, &lay_out, paper, unprintable)?;
        warnings.extend(document.warnings());
        let pdf = cups::input(|out| document.write_pdf(out));
        let pdf = pdf.map_err(|error| error.in_file("the print job"))?;
        let sent = cups::run(
            self.lp(&document, options, &settings).stdin(pdf),
            PATIENCE_FOR_A_JOB,
        )?;
        match sent.succeeded {
            true => Ok(PrintJob {
                name: job_name(&sent.output).into(),
                warnings,
            }),
            false => Err(Error::output(format!(
                "CUPS refused the job: {}",
                sent.errors
            ))),
        }
    }

    /// The queue's attributes, and the options that are saved for it.
    fn settings(&self) -> Result<String> {
        let choice = self.name.iter().flat_map(|name| ["-p", name]);
        let settings = cups::ask("lpoptions", &choice.collect::<Vec<_>>())?.output;
        if settings.contains("printer-") {
            return Ok(settings);
        }
        if !cups::ask("lpstat", &["-o"])?.succeeded {
            return Err(cups::not_answering());
        }
        let cause = match &self.name {
            Some(name) => format!("there is no printer called {}", excerpt(name)),
            None => "there is no default printer".into(),
        };
        Err(Error::output(cause)
            .with_hint("`lpstat -e` lists the printers' names")
            .with_remedy(Remedy::Printer))
    }

    fn lp(&self, document: &Document, options: &PageOptions, settings: &str) -> Command {
        let mut lp = Command::new("lp");
        lp.args(self.name.iter().flat_map(|name| ["-d", name]));
        // CUPS refuses a job name of more than 255 bytes.
        let title: String = document.title().chars().take(60).collect();
        lp.args(["-t", &title, "-n", &self.copies.unwrap_or(1).to_string()]);
        lp.args(["-o", "print-scaling=none", "-o", "collate=true"]);
        // Saved options are sent too, and one under a driver's name beats the standard one.
        let mut set = |standard: (&str, &str), drivers: (&[&str], &str)| {
            let saved = drivers
                .0
                .iter()
                .filter(|name| setting(settings, name).is_some());
            for (name, value) in saved.map(|&name| (name, drivers.1)).chain([standard]) {
                lp.args(["-o", &format!("{name}={value}")]);
            }
        };
        let media = media(options.paper());
        set(("media", &media), (&["PageSize", "PageRegion"], &media));
        if options.duplex {
            let (sides, duplex) = match options.paper() == options.paper().portrait() {
                true => ("two-sided-long-edge", "DuplexNoTumble"),
                false => ("two-sided-short-edge", "DuplexTumble"),
            };
            set(
                ("sides", sides),
                (&["Duplex", "JCLDuplex", "EFDuplex"], duplex),
            );
        }
        lp
    }
}

/// The value of one of the `name=value` pairs that `lpoptions` prints.
fn setting<'a>(settings: &'a str, name: &str) -> Option<&'a str> {
    let mut pairs = settings.split(' ').filter_map(|pair| pair.split_once('='));
    Some(pairs.find(|(known, _)| known.eq_ignore_ascii_case(name))?.1)
}

/// The word such as `Office-12` in what `lp` says, whatever the language around it.
fn job_name(said: &str) -> &str {
    let words = said.split(|c: char| c.is_whitespace() || "()（）“”「」".contains(c));
    let ends_in_number = |word: &&str| {
        word.rsplit_once('-')
            .is_some_and(|(_, number)| number.parse::<u32>().is_ok())
    };
    let mut bare = words.map(|word| word.trim_end_matches(|c: char| !c.is_ascii_digit()));
    bare.find(ends_in_number).unwrap_or(said)
}

fn media(paper: Paper) -> String {
    let upright = paper.portrait();
    match Paper::NAMED.iter().find(|(_, named)| *named == upright) {
        Some((name, _)) => name[..1].to_uppercase() + &name[1..],
        None => format!("Custom.{:.2}x{:.2}", upright.width(), upright.height()),
    }
}
