use crate::PageOptions;
use crate::cli::args::print::PrintArgs;
use crate::cli::pages::PageSettings;
use crate::cli::{Outcome, Status, input, job, printing, report};
use crate::layouts::typeset_joined;

pub fn run(args: &PrintArgs) -> Outcome {
    let settings = PageSettings::new(&args.pages)?;
    let paths = input::with_folders_opened(&input::or_sample_on_disk(&args.puzzles));
    let mut status = Status::Done;
    let mut puzzles = Vec::new();
    for job in job::jobs(&paths, input::decoding(&args.encoding)?) {
        // Typeset now, so that a puzzle that can't be is reported like one that can't be read.
        let usable = job.puzzle(&settings).and_then(|puzzle| {
            settings.typeset(&job.name, &puzzle)?;
            Ok(puzzle)
        });
        match usable {
            Ok(puzzle) => puzzles.push((job.name, puzzle)),
            Err(error) if paths.len() <= 1 => return Err(error),
            Err(error) => {
                report::error(&error);
                status = Status::Failed;
            }
        }
    }
    if !puzzles.is_empty() {
        let lay_out = move |options: &PageOptions| typeset_joined(&puzzles, options);
        printing::print(&args.printer, &settings.options, lay_out)?;
    }
    Ok(status)
}
