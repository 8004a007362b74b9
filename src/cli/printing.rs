//! Printing: through the GTK dialog, or straight to a CUPS queue.

use super::args::shared::PrinterArgs;
use super::report::{self, Progress};
use crate::printing::PrintJob;
use crate::{Document, PageOptions, Result};

/// Prints what `lay_out` makes. The dialog calls it again if other paper is chosen.
pub(super) fn print(
    args: &PrinterArgs,
    options: &PageOptions,
    lay_out: impl Fn(&PageOptions) -> Result<Document> + 'static,
) -> Result<()> {
    match args.no_dialog || args.printer.is_some() {
        true => send(&lay_out(options)?, args, options),
        false => ask(args, options, lay_out),
    }
}

#[cfg(feature = "gui")]
fn ask(
    args: &PrinterArgs,
    options: &PageOptions,
    lay_out: impl Fn(&PageOptions) -> Result<Document> + 'static,
) -> Result<()> {
    let document = lay_out(options)?;
    crate::gui::start()
        .map_err(|error| error.with_hint("print without one by --no-dialog or --printer NAME"))?;
    let operation = crate::gui::operation_for(document, options, args.copies.unwrap_or(1), lay_out);
    if !crate::gui::run_print_dialog(&operation, None)? {
        report::note("printing was cancelled");
    }
    Ok(())
}

#[cfg(not(feature = "gui"))]
fn ask(
    _: &PrinterArgs,
    _: &PageOptions,
    _: impl Fn(&PageOptions) -> Result<Document>,
) -> Result<()> {
    Err(super::without_gui("a print dialog").with_hint("use --no-dialog or --printer NAME"))
}

fn send(document: &Document, args: &PrinterArgs, options: &PageOptions) -> Result<()> {
    let _progress = Progress::spinner("Waiting for CUPS");
    let job = PrintJob {
        printer: args.printer.clone(),
        copies: args.copies.unwrap_or(1),
    };
    let name = job.send(document, options)?;
    report::note(format_args!("sent to the printer as job {name}"));
    Ok(())
}
