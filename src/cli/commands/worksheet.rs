use std::path::Path;

use crate::cli::args::shared::{FormatArg, OutputArgs};
use crate::cli::args::worksheet::{GivenArg, SeparatorArg, WorksheetArgs};
use crate::cli::job::Job;
use crate::cli::output::Destination;
use crate::cli::report::Progress;
use crate::cli::{Outcome, Status, input, report};
use crate::construct::crisscross::{CrissCross, GivenLetters, Woven};
use crate::formats::summary_json;
use crate::vocabulary::{ListHints, Separator};
use crate::{Error, Result, limits};

pub fn run(args: &WorksheetArgs) -> Outcome {
    let (name, stem) = (input::name(&args.list), input::stem(&args.list));
    let mut destination = Destination::new(
        &output(args, &stem),
        FormatArg::Pdf,
        &args.pages,
        [&args.list],
    )?;
    if args.json && destination.is_stdout() {
        return Err(
            Error::usage("--json and -o - both write to standard output")
                .with_hint("give -o a file"),
        );
    }
    let mut list = read(args).map_err(|error| error.in_file(&name))?;
    report::warnings(&name, &list.warnings());
    // The title goes in before the variants' letters are added to it.
    if let Some(title) = destination.settings.edits.title.take() {
        list = list.with_title(&title);
    }
    let paper = destination.settings.options.paper();
    let seed = input::seed(&args.search);
    let list = list
        .with_landscape(paper.width() > paper.height())
        .with_seed(seed);

    let progress = Progress::spinner("Weaving");
    let variants = list
        .woven(args.variants.into())
        .map_err(|error| error.in_file(&name))?;
    drop(progress);

    let job = |(woven, label)| job(woven, &name, &stem, (variants.len() > 1).then_some(label));
    let jobs: Vec<Job<'_>> = variants.iter().zip('A'..).map(job).collect();
    for (job, woven) in jobs.iter().zip(&variants) {
        report::warnings(&job.name, &woven.puzzle.warnings());
    }
    let wants_file = !args.json || args.output.output.is_some() || args.output.format.is_some();
    let status = match wants_file {
        true => destination.save(&jobs, args.search.threads.count())?,
        false => Status::Done,
    };
    for woven in variants.iter().filter(|_| args.json) {
        let mut fields = summary_json(&destination.settings.adjust(woven.puzzle.clone()), false);
        fields["seed"] = seed.into();
        fields["unconnected"] = woven.unconnected.clone().into();
        report::result(fields)?;
    }
    Ok(status)
}

/// With no `-o`, the variants share one PDF that is named after the list.
fn output(args: &WorksheetArgs, stem: &str) -> OutputArgs {
    let is_pdf = matches!(args.output.format, None | Some(FormatArg::Pdf));
    let usual = || is_pdf.then(|| Path::new(&format!("{stem}.pdf")).to_owned());
    OutputArgs {
        output: args.output.output.clone().or_else(usual),
        ..args.output
    }
}

fn read(args: &WorksheetArgs) -> Result<CrissCross> {
    let hints = ListHints {
        separator: args.separator.map(separator),
        language: args.language.as_deref(),
        decoding: input::decoding(&args.encoding)?,
        folder: args.list.parent(),
    };
    let list = CrissCross::read(&input::read_bytes(&args.list, limits::FILE_BYTES)?, hints)?;
    let given = match args.given.unwrap_or(GivenArg::Count(0)) {
        GivenArg::Count(count) => GivenLetters::Count(count),
        GivenArg::First => GivenLetters::First,
    };
    Ok(list
        .with_given(given)
        .with_threads(args.search.threads.count())
        .with_timeout(args.search.timeout))
}

fn job<'a>(woven: &'a Woven, name: &str, stem: &str, label: Option<char>) -> Job<'a> {
    let labelled =
        |text: &str, joint| label.map_or(text.into(), |label| format!("{text}{joint}{label}"));
    Job {
        name: labelled(name, ", variant "),
        ..Job::ready(labelled(stem, "-"), &woven.puzzle)
    }
}

fn separator(arg: SeparatorArg) -> Separator {
    match arg {
        SeparatorArg::Tab => Separator::Tab,
        SeparatorArg::Comma => Separator::Comma,
        SeparatorArg::Semicolon => Separator::Semicolon,
        SeparatorArg::Colon => Separator::Colon,
        SeparatorArg::Dash => Separator::Dash,
        SeparatorArg::Hyphen => Separator::Hyphen,
        SeparatorArg::Equals => Separator::Equals,
        SeparatorArg::Bar => Separator::Bar,
        SeparatorArg::Space => Separator::Space,
        SeparatorArg::None => Separator::None,
    }
}
