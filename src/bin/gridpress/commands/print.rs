use gridpress::{Printer, Result};

use crate::app;
use crate::common::Outcome;
use crate::common::args::print::PrintArgs;
use crate::common::args::shared::PrinterArgs;
use crate::common::printing::{Printout, print_puzzles};
use crate::common::report::{self, Progress};

pub fn run(args: &PrintArgs) -> Outcome {
    match args.printer.wants_dialog() {
        true => hand_over(),
        false => print_puzzles(args, |printout| send(&args.printer, printout)),
    }
}

pub fn hand_over() -> Outcome {
    app::hand_over("a print dialog", "use --no-dialog or --printer NAME")
}

/// Sends pages straight to a CUPS queue.
pub fn send(args: &PrinterArgs, printout: Printout) -> Result<()> {
    let _progress = Progress::spinner("Waiting for CUPS");
    let printer = args.printer.as_deref().map(Printer::named);
    let printer = printer
        .unwrap_or_default()
        .with_copies(args.copies.unwrap_or(1));
    let job = printer.print_with(&printout.pages, &printout.options, printout.lay_out)?;
    job.warnings().iter().for_each(report::warning);
    report::note(format_args!("sent to the printer as job {}", job.name()));
    Ok(())
}
