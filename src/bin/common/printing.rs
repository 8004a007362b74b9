//! The pages that `print` and `quilt --print` make, for the dialog or straight for a queue.

use gridpress::{Document, PageOptions, Puzzle, Quilt, Result, typeset_all};

use super::args::print::PrintArgs;
use super::{Outcome, Status, input, job, report};

type LayOut = Box<dyn Fn(&PageOptions) -> Result<Document> + Send + Sync>;

/// Pages to print, and how to make them again if the printer needs other options.
pub struct Printout {
    pub pages: Document,
    pub options: PageOptions,
    pub lay_out: LayOut,
}

impl Printout {
    pub fn of_quilt(quilt: Quilt, options: &PageOptions) -> Result<Self> {
        Self::new(options, Box::new(move |options| quilt.typeset(options)))
    }

    pub fn of_puzzles(puzzles: Vec<Puzzle>, options: &PageOptions) -> Result<Self> {
        Self::new(
            options,
            Box::new(move |options| typeset_all(&puzzles, options)),
        )
    }

    fn new(options: &PageOptions, lay_out: LayOut) -> Result<Self> {
        let pages = lay_out(options)?;
        pages.warnings().iter().for_each(report::warning);
        let options = options.clone();
        Ok(Self {
            pages,
            options,
            lay_out,
        })
    }
}

/// Hands the pages of the puzzles to `print`. Of several, one that fails is reported and left out.
pub fn print_puzzles(args: &PrintArgs, print: impl FnOnce(Printout) -> Result<()>) -> Outcome {
    let options = args.pages.options()?;
    let paths = input::with_folders_opened(&input::or_sample_on_disk(&args.puzzles));
    let jobs = job::jobs(&paths, input::decoding(&args.encoding)?);
    if let [only] = &jobs[..] {
        print(Printout::of_puzzles(
            vec![only.puzzle(&options)?],
            &options,
        )?)?;
        return Ok(Status::Done);
    }
    let read = jobs
        .iter()
        .map(|job| job.puzzle(&options).inspect_err(report::error));
    let mut puzzles: Vec<Puzzle> = read.flatten().collect();
    let printout = Printout::of_puzzles(puzzles.clone(), &options).or_else(|_| {
        let alone = |puzzle: &Puzzle| typeset_all(std::slice::from_ref(puzzle), &options);
        puzzles.retain(|puzzle| alone(puzzle).inspect_err(report::error).is_ok());
        Printout::of_puzzles(puzzles.clone(), &options)
    });
    if !puzzles.is_empty() {
        print(printout?)?;
    }
    Ok(match puzzles.len() == jobs.len() {
        true => Status::Done,
        false => Status::Failed,
    })
}
