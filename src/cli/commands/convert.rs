use std::slice;

use crate::cli::args::convert::ConvertArgs;
use crate::cli::args::shared::{FormatArg, OutputArgs, PageArgs};
use crate::cli::output::Destination;
use crate::cli::{Outcome, input, job};

pub fn run(args: &ConvertArgs) -> Outcome {
    let output = OutputArgs {
        output: Some(args.output.clone()),
        format: args.format,
    };
    let pages = PageArgs {
        numbering: args.numbering,
        ..PageArgs::default()
    };
    let inputs = slice::from_ref(&args.puzzle);
    let jobs = job::jobs(inputs, input::decoding(&args.encoding)?);
    Destination::new(&output, FormatArg::Ipuz, &pages, inputs)?.save(&jobs, 1)
}
