use crate::common::args::pages::PageArgs;
use crate::lists::report_reading;
use gridpress::internal::{FILE_BYTES, SavedWorksheet, has_extension, summary_json};
use gridpress::{CrissCross, Format, GivenLetters, PageOptions, Puzzle, Result};

use crate::common::args::worksheet::{GivenArg, WorksheetArgs};
use crate::common::job::Job;
use crate::common::report::Progress;
use crate::common::{Outcome, Status, input, report, usage_error};
use crate::output::Destination;

pub fn run(args: &WorksheetArgs) -> Outcome {
    let (name, stem) = (input::name(&args.list), input::stem(&args.list));
    let options = args.pages.options()?;
    let mut destination = Destination::new(&args.output, Format::Pdf, options, [&args.list])?
        .for_random_results(args.search.seed);
    // With no `-o`, the variants share one PDF.
    let is_pdf = !args.output.solvable && matches!(args.output.format, None | Some(Format::Pdf));
    destination.joined_stem = (is_pdf && args.output.output.is_none()).then(|| stem.clone());
    let wants_file = !args.json || args.output.output.is_some() || args.output.format.is_some();
    if args.json && destination.is_stdout() {
        return Err(usage_error("--json and -o - both write to standard output")
            .with_hint("give -o a file"));
    }
    let (mut list, saved) =
        read(args, &destination.options).map_err(|error| error.in_file(&name))?;
    report::warnings(&name, &list.warnings());
    report_reading(&name, &list.summary(), list.reading());
    let saved_seed = saved.as_ref().map(|saved| saved.seed.into());
    if let Some(saved) = saved {
        destination.options = with_choices(destination.options, saved, &args.pages)?;
    }
    // The title goes in before the variants' letters are added to it.
    if let Some(title) = destination.options.title() {
        list = list.with_title(title);
        destination.options.reset("title")?;
    }
    let paper = destination.options.paper();
    let seed = args
        .search
        .seed
        .or(saved_seed)
        .unwrap_or_else(|| input::seed(&args.search));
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

fn read(args: &WorksheetArgs, pages: &PageOptions) -> Result<(CrissCross, Option<SavedWorksheet>)> {
    let options = input::list_options(&args.lists)?
        .with_folder(args.list.parent().unwrap_or(&args.list))
        .with_plain_letters(pages.has_plain_letters());
    let options = pages
        .language()
        .iter()
        .fold(options, |options, tag| options.with_language(tag));
    // A saved worksheet holds its pictures too, in Base64.
    let is_saved = has_extension(&args.list, &["worksheet"]);
    let bytes = input::read_bytes(
        &args.list,
        if is_saved { 3 * FILE_BYTES } else { FILE_BYTES },
    )?;
    let saved = (is_saved || SavedWorksheet::is_one(&bytes))
        .then(|| SavedWorksheet::read(&bytes))
        .transpose()?;
    let list = CrissCross::from_bytes_with(&bytes, &options)?;
    list.picture_files().for_each(input::protect);
    let list = match args.given {
        Some(GivenArg::Count(count)) => list.with_given(GivenLetters::Count(count)),
        Some(GivenArg::First) => list.with_given(GivenLetters::First),
        None => list,
    };
    Ok((
        list.with_threads(args.search.threads.count())
            .with_timeout(args.search.timeout),
        saved,
    ))
}

/// The options with a saved worksheet's choices, where no flag makes another.
fn with_choices(
    mut options: PageOptions,
    saved: SavedWorksheet,
    flags: &PageArgs,
) -> Result<PageOptions> {
    let is_free = |name| flags.get(name).is_none();
    if saved.word_bank {
        options = options.with_word_bank(true);
    }
    if let Some(author) = saved
        .author
        .filter(|author| !author.is_empty() && is_free("author"))
    {
        options.set("author", &author)?;
    }
    Ok(saved
        .picture
        .filter(|_| is_free("image"))
        .into_iter()
        .fold(options, PageOptions::with_picture))
}

fn job<'a>(puzzle: &'a Puzzle, name: &str, stem: &str, label: Option<char>) -> Job<'a> {
    let labelled =
        |text: &str, joint| label.map_or(text.into(), |label| format!("{text}{joint}{label}"));
    Job::ready(&labelled(name, ", variant "), &labelled(stem, "-"), puzzle)
}
