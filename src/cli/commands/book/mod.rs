//! The `book` command.

mod file;
mod messages;
mod puzzles;
mod recipe;
mod values;

use std::path::PathBuf;
use std::sync::atomic::{AtomicUsize, Ordering};

use crate::book::{BookPlan, STEPS_PER_PUZZLE};
use crate::cli::args::book::BookArgs;
use crate::cli::args::shared::FormatArg;
use crate::cli::output::Destination;
use crate::cli::report::{self, Progress};
use crate::cli::{Outcome, Status};
use crate::{Error, ErrorKind};
use recipe::Recipe;

/// A result that may have several things wrong with it, all to be reported in one run.
type Checked<T> = Result<T, Vec<Error>>;

pub fn run(args: &BookArgs) -> Outcome {
    let recipe = match Recipe::new(args) {
        Ok(recipe) => recipe,
        Err(errors) => return fail(errors),
    };
    recipe.check()?;
    let (paths, mut errors) = puzzles::find(&recipe.parts);
    let inputs: Vec<PathBuf> =
        (paths.iter().flatten().cloned().chain(recipe.other_inputs())).collect();
    let args = &recipe.args;
    let destination = Destination::new(&args.output, FormatArg::Pdf, &args.pages, &inputs)?;
    let mut book = recipe.book(&destination.settings, &paths, &mut errors)?;

    let paths = paths.concat();
    let threads = args.threads.count();
    let progress = Steps::new(paths.len());
    let step = || progress.step();
    match puzzles::read(&paths, &recipe, &step) {
        Ok(entries) => book.entries = entries,
        Err(unreadable) => errors.extend(unreadable),
    }
    if !errors.is_empty() {
        return fail(errors);
    }
    let plan = match BookPlan::new(&book, threads, &step) {
        Ok(plan) => plan,
        Err(errors) => return fail(errors),
    };
    let summary = messages::summary(&book, &plan);
    let mut remarks = Vec::new();
    destination.save_stream(&recipe.stem, |out| {
        plan.write_pdf(out, &step).map(|found| remarks = found)
    })?;
    drop(progress);
    messages::warnings(&remarks)
        .iter()
        .for_each(report::warning);
    summary.iter().for_each(report::note);
    Ok(Status::Done)
}

fn fail(errors: Vec<Error>) -> Outcome {
    if let [only] = &errors[..]
        && only.kind() == ErrorKind::Usage
    {
        return Err(only.clone());
    }
    errors.iter().for_each(report::error);
    report::note("no book was written");
    Ok(Status::Failed)
}

/// One bar over reading, measuring and writing, which counts in whole puzzles.
struct Steps {
    bar: Progress,
    done: AtomicUsize,
}

impl Steps {
    fn new(puzzles: usize) -> Self {
        Self {
            bar: Progress::items("Binding", puzzles),
            done: AtomicUsize::new(0),
        }
    }

    fn step(&self) {
        let done = self.done.fetch_add(1, Ordering::Relaxed) + 1;
        if done.is_multiple_of(STEPS_PER_PUZZLE + 1) {
            self.bar.advance(1);
        }
    }
}
