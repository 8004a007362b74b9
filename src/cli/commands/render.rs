use crate::cli::args::render::RenderArgs;
use crate::cli::args::shared::FormatArg;
use crate::cli::output::Destination;
use crate::cli::{Outcome, input, job};
use crate::typeset::start_with_usual_fonts;

pub fn run(args: &RenderArgs) -> Outcome {
    start_with_usual_fonts();
    let paths = input::with_folders_opened(&input::or_sample_on_disk(&args.puzzles));
    let destination = Destination::new(&args.output, FormatArg::Pdf, &args.pages, &paths)?;
    destination.save(
        &job::jobs(&paths, input::decoding(&args.encoding)?),
        args.threads.count(),
    )
}
