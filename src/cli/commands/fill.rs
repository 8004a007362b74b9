//! Filling a pattern.

use crate::Error;
use crate::cli::args::fill::FillArgs;
use crate::cli::args::shared::FormatArg;
use crate::cli::job::Job;
use crate::cli::output::Destination;
use crate::cli::report::{self, Progress};
use crate::cli::{Outcome, Status, input, words};
use crate::formats::write_pattern;

pub fn run(args: &FillArgs) -> Outcome {
    let inputs = || args.draft.paths().chain(&args.clue_file);
    words::check_one_standard_input(inputs())?;
    if args.output.output.is_none() && args.output.format.is_some() {
        return Err(Error::usage("--format needs -o").with_hint("add -o - for standard output"));
    }
    let destination = (args.output.output.as_ref())
        .map(|_| Destination::new(&args.output, FormatArg::Ipuz, &args.pages, inputs()))
        .transpose()?;
    let name = input::name(&args.draft.pattern);
    let decoding = input::decoding(&args.encoding)?;
    let pattern = args.draft.read(decoding)?;
    let threads = args.search.threads.count();
    let list = args.draft.list.scoring_words(decoding)?;
    let mut filler = args.draft.filler(list.clone(), decoding)?;
    if let Some(path) = &args.clue_file {
        let grid = &pattern.grid;
        let given: Vec<String> =
            (grid.words().filter_map(|word| grid.spell(&word.squares))).collect();
        filler = filler.with_clue_list(words::load_clues(path, &list, &given, decoding)?);
    }
    let filler = filler
        .with_clue_source(args.clues.source())
        .with_seed(input::seed(&args.search))
        .with_timeout(args.search.timeout)
        .with_threads(threads);
    let puzzle = {
        let _progress = Progress::spinner("Filling");
        let [replace, keep] = [&args.replace, &args.keep]
            .map(|names| Vec::from_iter(names.iter().map(String::as_str)));
        let filled = match args.refill || !replace.is_empty() {
            true => filler.refill(&pattern, &replace, &keep),
            false => filler.fill(&pattern),
        };
        filled.map_err(|error| error.in_file(&name))?
    };
    report::warnings(&name, &puzzle.warnings);
    match destination {
        Some(destination) => {
            let stem = format!("{}-filled", input::stem(&args.draft.pattern));
            destination.save(&[Job::ready(&stem, &puzzle)], threads)
        }
        None => {
            report::result(write_pattern(&puzzle.grid))?;
            Ok(Status::Done)
        }
    }
}
