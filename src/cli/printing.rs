//! Printing: through the GTK dialog, or straight to a CUPS queue.

use super::args::shared::PrinterArgs;
use super::report::{self, Progress};
use crate::{Document, PageOptions, Printer, Result};

/// Prints what `lay_out` makes. It is called again once the printer and its paper are known.
pub(super) fn print(
    args: &PrinterArgs,
    options: &PageOptions,
    lay_out: impl Fn(&PageOptions) -> Result<Document> + Send + Sync + 'static,
) -> Result<()> {
    let (first, copies) = (lay_out(options)?, args.copies.unwrap_or(1));
    if !args.no_dialog && args.printer.is_none() {
        return ask(first, options, copies, lay_out);
    }
    let _progress = Progress::spinner("Waiting for CUPS");
    let printer = args
        .printer
        .as_deref()
        .map(Printer::named)
        .unwrap_or_default();
    let job = printer
        .with_copies(copies)
        .send(&first, options, &lay_out)?;
    job.warnings().iter().for_each(report::warning);
    report::note(format_args!("sent to the printer as job {}", job.name()));
    Ok(())
}

#[cfg(feature = "gui")]
fn ask(
    first: Document,
    options: &PageOptions,
    copies: u16,
    lay_out: impl Fn(&PageOptions) -> Result<Document> + Send + Sync + 'static,
) -> Result<()> {
    crate::app::start_gtk()
        .map_err(|error| error.with_hint("print without one by --no-dialog or --printer NAME"))?;
    let dialog = crate::gui::PrintDialog::new(first, options, lay_out).with_copies(copies);
    match dialog.run(None)? {
        Some(warnings) => warnings.iter().for_each(report::warning),
        None => report::note("printing was cancelled"),
    }
    Ok(())
}

#[cfg(not(feature = "gui"))]
fn ask(
    _: Document,
    _: &PageOptions,
    _: u16,
    _: impl Fn(&PageOptions) -> Result<Document>,
) -> Result<()> {
    Err(super::without_gui("a print dialog").with_hint("use --no-dialog or --printer NAME"))
}
