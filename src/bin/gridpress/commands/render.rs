use gridpress::Format;

use crate::common::args::render::RenderArgs;
use crate::common::{Outcome, input, job};
use crate::output::Destination;

pub fn run(args: &RenderArgs) -> Outcome {
    let paths = input::with_folders_opened(&input::or_sample_on_disk(&args.puzzles));
    let destination = Destination::new(&args.output, Format::Pdf, args.pages.options()?, &paths)?;
    destination.save(
        &job::jobs(&paths, input::decoding(&args.encoding)?),
        args.threads.count(),
    )
}
