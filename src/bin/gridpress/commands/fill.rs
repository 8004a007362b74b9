//! Filling a pattern.

use crate::lists::ListReader;
use gridpress::{ClueSource, Format, Remedy};

use crate::common::args::fill::FillArgs;
use crate::common::job::Job;
use crate::common::report::{self, Progress};
use crate::common::{Outcome, Status, input, usage_error};
use crate::output::Destination;
use crate::words;

pub fn run(args: &FillArgs) -> Outcome {
    let inputs = || args.draft.paths().chain(&args.clue_file);
    words::check_one_standard_input(inputs())?;
    if args.output.output.is_none() && args.output.format.is_some() {
        return Err(usage_error("--format needs -o").with_hint("add -o - for standard output"));
    }
    if args.output.output.is_none() && args.output.solvable {
        return Err(usage_error("--solvable needs -o").with_hint("add -o NAME.html"));
    }
    let destination = (args.output.output.as_ref())
        .map(|_| Destination::new(&args.output, Format::Ipuz, args.pages.options()?, inputs()))
        .transpose()?
        .map(|destination| destination.for_random_results(args.search.seed));
    let name = input::name(&args.draft.pattern);
    let has_plain_letters = match &destination {
        Some(destination) => destination.options.has_plain_letters(),
        None => args.pages.options_without_picture()?.has_plain_letters(),
    };
    let lists = ListReader::new(
        &args.lists,
        args.draft.list.paths().chain(&args.clue_file).count(),
    )?
    .with_plain_letters(has_plain_letters);
    let pattern = crate::words::read_pattern(&args.draft.pattern, lists.decoding())?;
    let threads = args.search.threads.count();
    let list = args.draft.list.scoring_words(&lists)?;
    let mut filler = args.draft.filler(list.clone(), &lists)?;
    if let Some(path) = &args.clue_file {
        let given: Vec<String> = pattern.answers().collect();
        filler = filler.with_clue_list(words::load_clues(path, &list, &given, &lists)?);
    }
    destination
        .iter()
        .try_for_each(Destination::check_writable)?;
    // Text has no clues, and they have no bearing on the fill from a list of the user's.
    let needs_no_clues =
        destination.is_none() && args.clues == ClueSource::Auto && !list.is_built_in();
    let filler = filler
        .with_clue_source(if needs_no_clues {
            ClueSource::Words
        } else {
            args.clues
        })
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
    match destination {
        Some(destination) => {
            report::doubts(&name, &puzzle, |_| true);
            let puzzle = words::fit_to_write(puzzle, destination.holds_pages())?;
            let stem = format!("{}-filled", input::stem(&args.draft.pattern));
            destination.save(&[Job::ready(&stem, &stem, &puzzle)], threads)
        }
        None => {
            report::doubts(&name, &puzzle, |doubt| {
                doubt.remedy() != Some(Remedy::OwnClue)
            });
            report::result(puzzle.to_pattern())?;
            Ok(Status::Done)
        }
    }
}
