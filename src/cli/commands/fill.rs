//! Filling a pattern.

use std::path::Path;

use crate::cli::args::fill::FillArgs;
use crate::cli::args::shared::FormatArg;
use crate::cli::job::Job;
use crate::cli::output::Destination;
use crate::cli::report::{self, Progress};
use crate::cli::{Outcome, Status, input, words};
use crate::error::counted;
use crate::files::Decoding;
use crate::formats::write_pattern;
use crate::{Error, ErrorKind, Filler, Puzzle, Result, WordList, limits};

pub fn run(args: &FillArgs) -> Outcome {
    let inputs = || {
        [&args.pattern]
            .into_iter()
            .chain(&args.words)
            .chain(&args.exclude)
    };
    if inputs().filter(|path| input::is_dash(path)).count() > 1 {
        return Err(Error::usage("only one input can be standard input")
            .with_hint("give the others as files"));
    }
    if args.output.output.is_none() && args.output.format.is_some() {
        return Err(Error::usage("--format needs -o").with_hint("add -o - for standard output"));
    }
    let destination = (args.output.output.as_ref())
        .map(|_| Destination::new(&args.output, FormatArg::Ipuz, &args.pages, inputs()))
        .transpose()?;
    let name = input::name(&args.pattern);
    let decoding = input::decoding(&args.encoding)?;
    let pattern = pattern(&args.pattern, decoding).map_err(|error| error.in_file(&name))?;
    report::warnings(&name, &pattern.warnings);
    let threads = args.search.threads.count();
    let filler = Filler::new(allowed_words(args, decoding)?)
        .with_seed(input::seed(&args.search))
        .with_timeout(args.search.timeout)
        .with_threads(threads);
    let puzzle = {
        let _progress = Progress::spinner("Filling");
        filler
            .fill(&pattern)
            .map_err(|error| error.in_file(&name))?
    };
    match destination {
        Some(destination) => {
            let stem = format!("{}-filled", input::stem(&args.pattern));
            destination.save(&[Job::ready(&stem, &puzzle)], threads)
        }
        None => {
            report::warnings(&name, &puzzle.warnings);
            report::result(write_pattern(&puzzle.grid))?;
            Ok(Status::Done)
        }
    }
}

fn pattern(path: &Path, decoding: Decoding) -> Result<Puzzle> {
    match path.is_dir() {
        true => Puzzle::read_file(path, decoding),
        false => Puzzle::read_pattern(&input::read_bytes(path, limits::FILE_BYTES)?, decoding),
    }
}

fn allowed_words(args: &FillArgs, decoding: Decoding) -> Result<WordList> {
    let mut words = words::load(args.words.as_deref(), decoding)?;
    if let Some(min_score) = args.min_score {
        let all = counted(words.len(), "word");
        words = words.with_min_score(min_score);
        if words.is_empty() {
            let cause =
                format!("no fill exists: of the list's {all}, none scores {min_score} or more");
            return Err(Error::new(ErrorKind::Impossible, cause).with_hint("lower --min-score"));
        }
    }
    for path in &args.exclude {
        let bytes = input::read_bytes(path, limits::WORD_LIST_BYTES)?;
        let excluded =
            WordList::maybe_empty(bytes, decoding).map_err(|e| e.in_file(input::name(path)))?;
        report::warnings(&input::name(path), &excluded.warnings());
        words = words.without(&excluded);
    }
    Ok(words)
}
