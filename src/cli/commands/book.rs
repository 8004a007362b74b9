use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering};

use crate::book::{BookPlan, Manifest, STEPS_PER_PUZZLE, Text};
use crate::cli::args::book::{BookArgs, PaperColorArg};
use crate::cli::args::shared::{FormatArg, OutputArgs, PageArgs};
use crate::cli::output::{Destination, is_folder};
use crate::cli::report::{self, Progress};
use crate::cli::{Outcome, Status, input, pages};
use crate::error::Checked;
use crate::files::has_extension;
use crate::{Error, ErrorKind, PaperColor, Result, limits};

pub fn run(args: &BookArgs) -> Outcome {
    bind(args).map(|()| Status::Done).or_else(fail)
}

fn bind(args: &BookArgs) -> Checked<()> {
    let decoding = input::decoding(&args.encoding).map_err(one)?;
    let is_toml = |path: &PathBuf| has_extension(path, &["toml"]);
    let (mut manifest, stem) = match &args.inputs[..] {
        [path] if is_toml(path) => (Manifest::read(path, decoding)?, input::stem(path)),
        paths if paths.iter().any(is_toml) => {
            let error = Error::usage("a book comes from one .toml file or from puzzles");
            return Err(one(error.with_hint("list the puzzles in the .toml file")));
        }
        paths => (Manifest::of_puzzles(paths), "book".into()),
    };
    apply_flags(args, &mut manifest).map_err(one)?;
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
    let picture = pages::picture(&args.pages).map_err(one)?;

    let threads = args.threads.count();
    let progress = Steps::new(manifest.puzzle_files().len());
    let step = || progress.step();
    let mut book = manifest.load(threads, &|path| {
        step();
        Ok((
            input::name(path),
            input::read_puzzle(path, manifest.decoding)?,
        ))
    })?;
    book.picture = picture.or(book.picture);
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
    let pages = &args.pages;
    for (flag, given, text) in [
        ("--title", &pages.title, &mut book.title),
        ("--subtitle", &args.subtitle, &mut book.subtitle),
        ("--author", &pages.author, &mut book.author),
    ] {
        if let Some(given) = given {
            limits::check_length(flag, given, limits::NOTE_CHARS)?;
            text.clone_from(given);
        }
    }
    let text = |text: &Option<String>| Some(Text::new(text.as_ref()?, Path::new("")));
    book.copyright = text(&args.copyright).or(book.copyright.take());
    book.introduction = text(&args.introduction).or(book.introduction.take());
    book.picture.take_if(|_| pages.image.is_some());
    book.output = args.output.output.clone().or(book.output.take());
    book.paper = pages::paper(pages)?.or(book.paper);
    book.landscape |= pages.landscape;
    pages::apply(pages, &mut book.options)?;
    book.gutter = pages::length(&args.gutter, "--gutter")?.or(book.gutter);
    book.numbering = pages.numbering.map_or(book.numbering, input::numbering);
    book.solutions_per_page = args.solutions_per_page.or(book.solutions_per_page);
    book.booklet = (book.booklet || args.booklet) && !args.no_booklet;
    book.options.is_for_print |= args.for_print;
    book.cover = args.cover.clone().or(book.cover.take());
    book.back_text = text(&args.back_text).or(book.back_text.take());
    let color = args.cover_color.as_deref().map(str::parse).transpose();
    book.cover_color = color
        .map_err(|error: Error| error.at("--cover-color"))?
        .or(book.cover_color);
    book.paper_color = args
        .paper_color
        .map_or(book.paper_color, |color| match color {
            PaperColorArg::White => PaperColor::White,
            PaperColorArg::Cream => PaperColor::Cream,
        });
    if args.encoding.encoding.is_some() {
        book.decoding = input::decoding(&args.encoding)?;
    }
    Ok(())
}

fn destination(output: &Option<PathBuf>, args: &BookArgs, book: &Manifest) -> Result<Destination> {
    let names_other_format = output.as_deref().is_some_and(|path| {
        !is_folder(path) && path.extension().is_some() && !has_extension(path, &["pdf"])
    });
    if names_other_format || args.output.format.is_some_and(|f| f != FormatArg::Pdf) {
        return Err(
            Error::usage("a book can only be a PDF, and so can its cover")
                .with_hint("end its name with .pdf"),
        );
    }
    let output = OutputArgs {
        output: output.clone(),
        format: None,
    };
    let files = book.files();
    let inputs = files.iter().chain(&args.inputs).chain(&args.pages.image);
    Destination::new(&output, FormatArg::Pdf, &PageArgs::default(), inputs)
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
        if done.is_multiple_of(STEPS_PER_PUZZLE + 1) {
            self.bar.advance(1);
        }
    }
}
