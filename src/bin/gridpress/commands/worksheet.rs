use gridpress::internal::{FILE_BYTES, ListHints, summary_json};
use gridpress::{CrissCross, Format, GivenLetters, Puzzle, Result};

use crate::common::args::worksheet::{GivenArg, WorksheetArgs};
use crate::common::job::Job;
use crate::common::report::Progress;
use crate::common::{Outcome, Status, input, report, usage_error};
use crate::output::Destination;

pub fn run(args: &WorksheetArgs) -> Outcome {
    let (name, stem) = (input::name(&args.list), input::stem(&args.list));
    let options = args.pages.options()?;
    let mut destination =
        Destination::new(&args.output, Format::Pdf, options, [&args.list])?.for_random_results();
    // With no `-o`, the variants share one PDF.
    let is_pdf = matches!(args.output.format, None | Some(Format::Pdf));
    destination.joined_stem = (is_pdf && args.output.output.is_none()).then(|| stem.clone());
    let wants_file = !args.json || args.output.output.is_some() || args.output.format.is_some();
    if args.json && destination.is_stdout() {
        return Err(usage_error("--json and -o - both write to standard output")
            .with_hint("give -o a file"));
    }
    let mut list = read(args).map_err(|error| error.in_file(&name))?;
    report::warnings(&name, &list.warnings());
    // The title goes in before the variants' letters are added to it.
    if let Some(title) = args.pages.get("title") {
        list = list.with_title(title);
        destination.options.reset("title")?;
    }
    let paper = destination.options.paper();
    let seed = input::seed(&args.search);
    let list = list
        .with_landscape(paper.width() > paper.height())
        .with_seed(seed);

    if wants_file {
        destination.check_writable()?;
    }
    let progress = Progress::spinner("Weaving");
    let variants = list
        .weave_variants_with_unconnected(args.variants.into())
        .map_err(|error| error.in_file(&name))?;
    drop(progress);

    let is_one_of_several = variants.len() > 1;
    let jobs: Vec<Job<'_>> = (variants.iter().zip('A'..))
        .map(|((puzzle, _), label)| job(puzzle, &name, &stem, is_one_of_several.then_some(label)))
        .collect();
    for (job, (puzzle, _)) in jobs.iter().zip(&variants) {
        report::warnings(&job.name, &puzzle.warnings());
    }
    let status = match wants_file {
        true => destination.save(&jobs, args.search.threads.count())?,
        false => Status::Done,
    };
    for (puzzle, unconnected) in variants.iter().filter(|_| args.json) {
        let mut fields = summary_json(&destination.options.applied_to(puzzle), false);
        fields["seed"] = seed.into();
        fields["unconnected"] = unconnected.clone().into();
        report::result(fields)?;
    }
    Ok(status)
}

fn read(args: &WorksheetArgs) -> Result<CrissCross> {
    let hints = ListHints {
        separator: args.separator,
        language: args.language.as_deref(),
        decoding: input::decoding(&args.encoding)?,
        folder: args.list.parent(),
    };
    let list = hints.read(&input::read_bytes(&args.list, FILE_BYTES)?)?;
    list.picture_files().for_each(input::protect);
    let given = match args.given.unwrap_or(GivenArg::Count(0)) {
        GivenArg::Count(count) => GivenLetters::Count(count),
        GivenArg::First => GivenLetters::First,
    };
    Ok(list
        .with_given(given)
        .with_threads(args.search.threads.count())
        .with_timeout(args.search.timeout))
}

fn job<'a>(puzzle: &'a Puzzle, name: &str, stem: &str, label: Option<char>) -> Job<'a> {
    let labelled =
        |text: &str, joint| label.map_or(text.into(), |label| format!("{text}{joint}{label}"));
    Job::ready(&labelled(name, ", variant "), &labelled(stem, "-"), puzzle)
}
