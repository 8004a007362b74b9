use crate::cli::args::print::PrintArgs;
use crate::cli::pages::PageSettings;
use crate::cli::{Outcome, Status, input, printing, report};
use crate::{Document, PageOptions, Puzzle, Result};

pub fn run(args: &PrintArgs) -> Outcome {
    let settings = PageSettings::new(&args.pages)?;
    let paths = input::or_sample_on_disk(&args.puzzles);
    let mut status = Status::Done;
    let mut puzzles = Vec::new();
    for job in input::jobs(&paths) {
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
        let first_paper = settings.options.paper();
        let lay_out =
            move |options: &PageOptions| joined(&puzzles, options, options.paper() != first_paper);
        printing::print(&args.printer, &settings.options, lay_out)?;
    }
    Ok(status)
}

fn joined(puzzles: &[(String, Puzzle)], options: &PageOptions, warns: bool) -> Result<Document> {
    let mut all = Document::default().with_title("Crosswords");
    for (name, puzzle) in puzzles {
        let mut document = crate::typeset(puzzle, options).map_err(|error| error.in_file(name))?;
        if warns {
            report::warnings(name, &document.warnings());
        }
        if puzzles.len() == 1 {
            return Ok(document);
        }
        if options.duplex {
            document.pad_to_whole_sheets();
        }
        all.append(document);
    }
    Ok(all)
}
