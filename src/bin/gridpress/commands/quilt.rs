use gridpress::Format;

use super::print;
use crate::app;
use crate::common::args::quilt::QuiltArgs;
use crate::common::printing::Printout;
use crate::common::{Outcome, Status, usage_error};
use crate::output::Destination;

pub fn run(args: &QuiltArgs) -> Outcome {
    if args.view {
        return app::hand_over("a window", "write a file with -o");
    } else if args.print && args.printer.wants_dialog() {
        return print::hand_over();
    }
    let destination = Destination::new(&args.output, Format::Pdf, args.pages.options()?, [])?;
    let (quilt, options) = (args.quilt()?, &destination.options);
    if args.print {
        print::send(&args.printer, Printout::of_quilt(quilt, options)?)?;
    } else if !args.printer.wants_dialog() || args.printer.copies.is_some() {
        return Err(usage_error(
            "--printer, --no-dialog and --copies go with --print",
        ));
    } else {
        destination.save_document("quilt", &quilt.typeset(options)?)?;
    }
    Ok(Status::Done)
}
