use crate::cli::args::quilt::QuiltArgs;
use crate::cli::args::shared::FormatArg;
use crate::cli::output::Destination;
use crate::cli::window::{self, WindowContent};
use crate::cli::{Outcome, Status, printing, report};
use crate::layouts::parse_length;
use crate::{Error, Quilt, Warning};

pub fn run(args: &QuiltArgs) -> Outcome {
    let destination = Destination::new(&args.output, FormatArg::Pdf, &args.pages, [])?;
    let options = &destination.settings.options;
    let diameter = parse_length(&args.diameter).map_err(|error| {
        error
            .at("--diameter")
            .with_hint("give a size above 0, such as 144 or 5cm")
    })?;
    let colors = [args.colors[0].parse()?, args.colors[1].parse()?];
    let quilt = Quilt::checkerboard(args.rows, args.cols, diameter, args.circles, colors)?;
    if colors[0] == colors[1] || args.circles[0] == args.circles[1] {
        report::warning(&Warning::new(
            "the two kinds of patch usually differ in both colour and number of circles",
        ));
    }
    let names_printer = args.printer.no_dialog || args.printer.printer.is_some();
    if args.view {
        return window::show(
            &args.pages,
            &destination.settings,
            WindowContent::Quilt(quilt),
        );
    } else if args.print {
        printing::print(&args.printer, options, move |options| {
            quilt.typeset(options)
        })?;
    } else if names_printer || args.printer.copies.is_some() {
        return Err(Error::usage(
            "--printer, --no-dialog and --copies go with --print",
        ));
    } else {
        let title = args.pages.title.as_deref().unwrap_or("Quilt");
        destination.save_document("quilt", &quilt.typeset(options)?.with_title(title))?;
    }
    Ok(Status::Done)
}
