use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering};

use gridpress::internal::{BookPlan, Checked, Manifest, has_extension};
use gridpress::{Error, ErrorKind, Format, PageOptions, Result};

use crate::common::args::book::BookArgs;
use crate::common::args::shared::OutputArgs;
use crate::common::report::{self, Progress};
use crate::common::{Outcome, Status, input, usage_error};
use crate::output::{Destination, is_folder};

pub fn run(args: &BookArgs) -> Outcome {
    bind(args).map(|()| Status::Done).or_else(fail)
}

fn bind(args: &BookArgs) -> Checked<()> {
    let decoding = input::decoding(&args.encoding).map_err(one)?;
    let is_toml = |path: &PathBuf| has_extension(path, &["toml"]);
    let (mut manifest, stem) = match &args.inputs[..] {
        [path] if is_toml(path) => (Manifest::read(path, decoding)?, input::stem(path)),
        paths if paths.iter().any(is_toml) => {
            let error = usage_error("a book comes from one .toml file or from puzzles");
            return Err(one(error.with_hint("list the puzzles in the .toml file")));
        }
        paths => (Manifest::of_puzzles(paths), "book".into()),
    };
    if let Some(path) = &args.pages.style {
        input::protect(path);
        manifest = manifest.with_style(path).map_err(one)?;
    }
    apply_flags(args, &mut manifest).map_err(one)?;
    if args.cover_image.is_some() && manifest.cover.is_none() {
        return Err(one(
            usage_error("--cover-image needs --cover").with_hint("add --cover cover.pdf")
        ));
    }
    let destination_of = |path| destination(path, args, &manifest).map_err(one);
    let destination = destination_of(&manifest.output)?;
    let for_cover = manifest
        .cover
        .as_ref()
        .map(|_| destination_of(&manifest.cover))
        .transpose()?;
    let cover_stem = format!("{stem}-cover");
    if let Some(for_cover) = &for_cover {
        destination
            .check_apart(&stem, for_cover, &cover_stem)
            .map_err(one)?;
    }

    let threads = args.threads.count();
    let progress = Steps::new(manifest.puzzle_files().len());
    let step = || progress.step();
    let book = manifest.load(threads, &|path| {
        step();
        input::read_puzzle(path, manifest.decoding)
    })?;
    book.warnings().iter().for_each(report::warning);
    let plan = BookPlan::new(&book, threads, &step)?;
    let cover = for_cover
        .as_ref()
        .map(|_| plan.cover())
        .transpose()
        .map_err(one)?;
    let (mut summary, mut warnings) = (plan.summary(), Vec::new());
    let write = |out: &mut dyn std::io::Write| {
        warnings = plan.write_pdf(out, &step)?;
        // Before the book takes its name, so that a cover that can't be written replaces nothing.
        if let Some((destination, cover)) = for_cover.zip(cover) {
            destination.save_stream(&cover_stem, |out| cover.write_pdf(out))?;
            summary.push(cover.summary());
            warnings.extend(cover.warnings);
        }
        Ok(())
    };
    destination.save_stream(&stem, write).map_err(one)?;
    drop(progress);
    warnings.iter().for_each(report::warning);
    summary.iter().for_each(report::note);
    Ok(())
}

fn one(error: Error) -> Vec<Error> {
    vec![error]
}

/// A flag that was given wins over the key of the same name.
fn apply_flags(args: &BookArgs, book: &mut Manifest) -> Result<()> {
    let on = |is_on: bool| is_on.then_some("true");
    let own = [
        ("subtitle", args.subtitle.as_deref()),
        ("copyright", args.copyright.as_deref()),
        ("introduction", args.introduction.as_deref()),
        ("back-text", args.back_text.as_deref()),
        ("gutter", args.gutter.as_deref()),
        ("solutions-per-page", args.solutions_per_page.as_deref()),
        (
            "booklet",
            on(args.booklet).or(args.no_booklet.then_some("false")),
        ),
        ("cover-image", args.cover_image.as_deref()),
        ("cover-color", args.cover_color.as_deref()),
        ("paper-color", args.paper_color.map(Into::into)),
        ("encoding", args.encoding.encoding.as_deref()),
    ];
    let own = own.into_iter().filter_map(|(key, text)| Some((key, text?)));
    let pages = args
        .pages
        .given
        .iter()
        .map(|(key, text)| (*key, text.as_str()));
    for (key, text) in own.chain(pages) {
        let set = book.set(key, text, Path::new(""));
        set.map_err(|error| error.in_file(format_args!("--{key}")))?;
    }
    book.picture = args.pages.image.clone().or(book.picture.take());
    if args.pages.image.as_deref().is_some_and(input::is_dash) {
        let piped = args.pages.picture()?.into_iter();
        book.options = piped.fold(book.options.clone(), PageOptions::with_picture);
    }
    book.output = args.output.output.clone().or(book.output.take());
    book.cover = args.cover.clone().or(book.cover.take());
    Ok(())
}

fn destination(output: &Option<PathBuf>, args: &BookArgs, book: &Manifest) -> Result<Destination> {
    let names_other_format = output.as_deref().is_some_and(|path| {
        !is_folder(path) && path.extension().is_some() && !has_extension(path, &["pdf"])
    });
    if names_other_format || args.output.format.is_some_and(|f| f != Format::Pdf) {
        return Err(
            usage_error("a book can only be a PDF, and so can its cover")
                .with_hint("end its name with .pdf"),
        );
    }
    let output = OutputArgs {
        output: output.clone(),
        format: None,
        force: args.output.force,
        solvable: false,
    };
    let files = book.files();
    let inputs = files.iter().chain(&args.inputs);
    Destination::new(&output, Format::Pdf, PageOptions::new(), inputs)
}

fn fail(errors: Vec<Error>) -> Outcome {
    if let [only] = &errors[..]
        && matches!(only.kind(), ErrorKind::Usage | ErrorKind::Cancelled)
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
        if done.is_multiple_of(BookPlan::STEPS_PER_PUZZLE + 1) {
            self.bar.advance(1);
        }
    }
}
