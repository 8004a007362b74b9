use gridpress::internal::summary_json;
use gridpress::{Construction, Constructor, Error, ErrorKind, Format, Puzzle, Result};
use serde_json::Value;

use crate::common::args::generate::GenerateArgs;
use crate::common::args::shared::OutputArgs;
use crate::common::job::Job;
use crate::common::report::{self, Progress};
use crate::common::{Outcome, Status, input, usage_error};
use crate::output::Destination;
use crate::words;

pub fn run(args: &GenerateArgs) -> Outcome {
    let inputs = args.list.paths().chain(&args.clue_file);
    words::check_one_standard_input(inputs.clone())?;
    let OutputArgs { output, format } = &args.output;
    let writes_file = output.is_some() || format.is_some();
    let destination = Destination::new(&args.output, Format::Ipuz, args.pages.options()?, inputs)?;
    if args.json && destination.is_stdout() {
        return Err(usage_error("--json and -o - can't share standard output"));
    }
    let (rows, cols) = (args.rows as usize, args.cols as usize);
    let constructor = constructor(args)?;
    constructor.check(rows, cols)?;

    let count = args.count as usize;
    let threads = args.search.threads.count();
    let constructor = constructor
        .with_threads(threads)
        .with_seed(input::seed(&args.search));
    let progress = match count {
        1 => Progress::spinner("Building"),
        count => Progress::items("Building", count),
    };
    let mut puzzles: Vec<(String, Puzzle)> = Vec::new();
    let building = constructor.build_series(rows, cols, count, |built| {
        progress.advance(1);
        let stem = stem(puzzles.len() + 1, count);
        for warning in built.puzzle().warnings() {
            match count {
                1 => report::warning(&warning),
                _ => report::warnings(&stem, &[warning]),
            }
        }
        if args.json || !writes_file {
            let puzzle = destination.options.applied_to(built.puzzle());
            show(args, &puzzle, &built, puzzles.is_empty())?;
        }
        if !writes_file && report::reader_has_left() {
            return Err(Error::new(ErrorKind::Cancelled, "nobody reads the rest"));
        }
        puzzles.push((stem, built.into_puzzle()));
        Ok(())
    });
    drop(progress);
    // Puzzles that were built are written even if the rest could not be.
    let mut status = Status::Done;
    if writes_file && !puzzles.is_empty() {
        let jobs: Vec<Job> = (puzzles.iter())
            .map(|(stem, puzzle)| Job::ready(stem, stem, puzzle))
            .collect();
        status = destination.save(&jobs, threads)?;
    }
    building.map(|()| status)
}

fn constructor(args: &GenerateArgs) -> Result<Constructor> {
    let theme = args.theme.iter().filter(|entry| !entry.trim().is_empty());
    let decoding = input::decoding(&args.encoding)?;
    let mut words = args.list.scoring_words(decoding)?;
    for excluded in args.list.excluded_lists(&words, decoding)? {
        words = words.without(&excluded);
    }
    let mut constructor = Constructor::new(words.clone())
        .with_style(args.style)
        .with_difficulty(args.difficulty)
        .with_theme(theme)
        .with_timeout(args.search.timeout);
    if let Some(percent) = args.max_blocked_percent {
        constructor = constructor.with_max_blocked_percent(percent);
    }
    if let Some(clues) = args.clues {
        constructor = constructor.with_clue_source(clues);
    }
    if let Some(path) = &args.clue_file {
        let clues = words::load_clues(path, &words, &args.theme, decoding)?;
        constructor = constructor.with_clue_list(clues);
    }
    Ok(constructor)
}

/// Numbered so that the files sort in order.
fn stem(number: usize, count: usize) -> String {
    match count {
        1 => "crossword".into(),
        _ => format!(
            "crossword-{number:0width$}",
            width = count.to_string().len()
        ),
    }
}

fn show(args: &GenerateArgs, puzzle: &Puzzle, built: &Construction, is_first: bool) -> Result<()> {
    if args.json {
        let mut fields = summary_json(puzzle, args.blank);
        fields["seed"] = built.seed().into();
        fields["center_word"] = Value::from(built.center_word().filter(|_| !args.blank));
        return report::result(fields);
    }
    let gap = if is_first { "" } else { "\n" };
    match args.blank {
        true => report::result(format_args!("{gap}{}", puzzle.display_blank())),
        false => report::result(format_args!("{gap}{puzzle}")),
    }
}
