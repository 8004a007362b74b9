use std::slice;

use gridpress::{Format, PageOptions};

use crate::common::args::convert::ConvertArgs;
use crate::common::args::shared::OutputArgs;
use crate::common::{Outcome, input, job};
use crate::output::Destination;

pub fn run(args: &ConvertArgs) -> Outcome {
    let output = OutputArgs {
        output: Some(args.output.clone()),
        format: args.format,
        force: args.force,
        solvable: false,
    };
    let mut options = PageOptions::new();
    options.set("numbering", args.numbering.unwrap_or_default().into())?;
    let inputs = slice::from_ref(&args.puzzle);
    let jobs = job::jobs(inputs, input::decoding(&args.encoding)?);
    Destination::new(&output, Format::Ipuz, options, inputs)?.save(&jobs, 1)
}
