use crate::lists::ListReader;
use gridpress::internal::summary_json;
use gridpress::{
    ClueSource, Construction, Constructor, Error, ErrorKind, Format, GridStyle, PageOptions,
    Puzzle, Result,
};
use serde_json::Value;

use crate::common::args::generate::GenerateArgs;
use crate::common::args::shared::OutputArgs;
use crate::common::job::Job;
use crate::common::report::{self, Progress};
use crate::common::{Outcome, Status, input, usage_error};
use crate::output::Destination;
use crate::words;

/// How many of the puzzles that are already in its folder a series takes account of.
const EARLIER_PUZZLES: usize = 500;

pub fn run(args: &GenerateArgs) -> Outcome {
    let inputs = args
        .list
        .paths()
        .chain(&args.clue_file)
        .chain(&args.pattern);
    words::check_one_standard_input(inputs.clone())?;
    let OutputArgs { output, format, .. } = &args.output;
    let writes_file = output.is_some() || format.is_some() || args.output.solvable;
    let destination = Destination::new(&args.output, Format::Ipuz, args.pages.options()?, inputs)?
        .for_random_results(args.search.seed);
    if args.json && destination.is_stdout() {
        return Err(usage_error("--json and -o - can't share standard output"));
    }
    let decoding = input::decoding(&args.lists.encoding)?;
    let pattern = args
        .pattern
        .as_deref()
        .map(|path| words::read_pattern(path, decoding))
        .transpose()?;
    let (rows, cols) = pattern
        .as_ref()
        .map_or((0, 0), |pattern| (pattern.rows(), pattern.cols()));
    let (rows, cols) = (
        args.rows.map_or(rows, |rows| rows as usize),
        args.cols.map_or(cols, |cols| cols as usize),
    );
    let mut constructor = pattern.iter().fold(
        constructor(args, &destination.options, writes_file)?,
        Constructor::with_pattern,
    );
    constructor.check(rows, cols)?;
    if writes_file {
        destination.check_writable()?;
        for puzzle in destination.kept_puzzles(EARLIER_PUZZLES) {
            constructor = constructor.with_earlier_puzzle(&puzzle);
        }
    }

    let count = args.count as usize;
    let threads = args.search.threads.count();
    let constructor = constructor
        .with_threads(threads)
        .with_seed(input::seed(&args.search));
    let progress = match count {
        1 => Progress::spinner("Building"),
        count => Progress::items("Building", count),
    };
    let first = destination.next_in_series(input::USUAL_STEM);
    let (mut stems, mut waiting) = (Vec::new(), Vec::new());
    let mut status = Status::Done;
    let building = constructor.build_series(rows, cols, count, |built| {
        progress.advance(1);
        let stem = stem(first + stems.len(), first, count);
        let shown = match args.style == GridStyle::Dense && args.clues.is_none() {
            true => built.with_words_as_clues(),
            false => built.puzzle().clone(),
        };
        for warning in if writes_file { built.puzzle() } else { &shown }.warnings() {
            match count {
                1 => report::warning(&warning),
                _ => report::warnings(&stem, &[warning]),
            }
        }
        if args.json || !writes_file {
            show(
                args,
                &destination.options.applied_to(&shown),
                &built,
                stems.is_empty(),
            )?;
        }
        stems.push(stem.clone());
        if !writes_file {
            let is_wanted = !report::reader_has_left();
            return (is_wanted.then_some(()))
                .ok_or(Error::new(ErrorKind::Cancelled, "nobody reads the rest"));
        }
        let puzzle = words::fit_to_write(built.into_puzzle(), destination.holds_pages())?;
        match destination.writes_each_to_folder() {
            true => _ = destination.save_one(&Job::ready(&stem, &stem, &puzzle))?,
            false => waiting.push(puzzle),
        }
        Ok(())
    });
    drop(progress);
    destination.write_index(stems.len() > 1)?;
    // Puzzles that were built are written even if the rest could not be.
    if !waiting.is_empty() {
        let jobs = stems
            .iter()
            .zip(&waiting)
            .map(|(stem, puzzle)| Job::ready(stem, stem, puzzle));
        status = destination.save(&Vec::from_iter(jobs), threads)?;
    } else if let [start, .., end] = &stems[..]
        && writes_file
        && first > 1
    {
        report::note(format_args!(
            "the earlier puzzles are kept, so these are {start} to {end}; --force would replace them"
        ));
    }
    building.map(|()| status)
}

fn constructor(args: &GenerateArgs, pages: &PageOptions, writes_file: bool) -> Result<Constructor> {
    let theme = args.theme.iter().filter(|entry| !entry.trim().is_empty());
    let lists = ListReader::new(
        &args.lists,
        args.list.paths().chain(&args.clue_file).count(),
    )?
    .with_plain_letters(pages.has_plain_letters());
    let mut words = args.list.scoring_words(&lists)?;
    for excluded in args.list.excluded_lists(&words, &lists)? {
        words = words.without(&excluded);
    }
    let mut constructor = Constructor::new(words.clone())
        .with_style(args.style)
        .with_difficulty(args.difficulty)
        .with_theme(theme)
        .with_built_in_theme(args.themed)
        .with_symmetry(args.symmetry)
        .with_timeout(args.search.timeout);
    if let Some(percent) = args.max_blocked_percent {
        constructor = constructor.with_max_blocked_percent(percent);
    }
    // The text lists a dense grid's words, and clues have no bearing on one from a list of the user's.
    let needs_clues = writes_file || words.is_built_in();
    if let Some(clues) = args.clues.or(needs_clues.then_some(ClueSource::Auto)) {
        constructor = constructor.with_clue_source(clues);
    }
    if let Some(path) = &args.clue_file {
        let clues = words::load_clues(path, &words, &args.theme, &lists)?;
        constructor = constructor.with_clue_list(clues);
    }
    Ok(constructor)
}

/// For one of `count` puzzles that are numbered from `first`, so that the files sort in order.
fn stem(number: usize, first: usize, count: usize) -> String {
    let (usual, width) = (input::USUAL_STEM, (first + count - 1).to_string().len());
    match count {
        1 => usual.into(),
        _ => format!("{usual}-{number:0width$}"),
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
