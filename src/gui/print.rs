//! The GTK print operation.

use std::cell::RefCell;
use std::rc::Rc;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::Duration;

use gtk4::prelude::*;
use gtk4::{
    PageOrientation, PageSetup, PaperSize, PrintContext, PrintDuplex, PrintOperation,
    PrintSettings, Unit, glib,
};

use super::panics::caught;
use crate::document::{Document, Size, draw};
use crate::error::{Error, Result, Warning, counted};
use crate::layouts::{typeset, typeset_all};
use crate::options::{PageOptions, Paper};
use crate::printing::pages_for;
use crate::puzzle::Puzzle;

/// GTK asks for the pages again at once. Waiting this long spares a core and misses no frame.
const WAIT_FOR_PAGES: Duration = Duration::from_millis(5);

/// A print operation for a puzzle, ready to run with `PrintOperationAction::PrintDialog`.
///
/// The dialog opens set to the paper of `options`, and the pages are laid out for the paper and
/// the printer that are finally chosen, on another thread. If the puzzle can't be laid out on
/// that, it is shrunk.
///
/// # Errors
/// If the puzzle can't be typeset with `options`.
pub fn print_operation(puzzle: &Puzzle, options: &PageOptions) -> Result<PrintOperation> {
    let (document, puzzle) = (typeset(puzzle, options)?, puzzle.clone());
    let lay_out = move |options: &PageOptions| typeset(&puzzle, options);
    Ok(PrintDialog::new(document, options, lay_out).operation)
}

/// The same for several puzzles as one job.
///
/// # Errors
/// As for [`typeset_all`].
pub fn print_puzzles(puzzles: &[Puzzle], options: &PageOptions) -> Result<PrintOperation> {
    let (document, puzzles) = (typeset_all(puzzles, options)?, puzzles.to_vec());
    let lay_out = move |options: &PageOptions| typeset_all(&puzzles, options);
    Ok(PrintDialog::new(document, options, lay_out).operation)
}

/// A print operation for finished pages with their marks: a half-solved puzzle, several joined
/// ones, or a quilt. A page is shrunk if the printer would crop it.
///
/// # Errors
/// If the document has no pages.
pub fn print_document(document: &Document) -> Result<PrintOperation> {
    let (options, pages) = (PageOptions::for_document(document)?, document.clone());
    Ok(PrintDialog::new(document.clone(), &options, move |_| Ok(pages.clone())).operation)
}

/// GTK's print dialog for pages that an app lays out itself, with a report of what came of it.
///
/// ```no_run
/// use gridpress::gtk4::prelude::*;
/// use gridpress::{PageOptions, Puzzle, gui::PrintDialog, typeset_all};
///
/// let (sheets, options) = (vec![Puzzle::sample(); 25], PageOptions::new());
/// let lay_out = move |options: &PageOptions| typeset_all(&sheets, options);
/// let dialog = PrintDialog::new(lay_out(&options)?, &options, lay_out);
/// dialog.operation().set_show_progress(true);
/// if let Some(warnings) = dialog.run(None)? {
///     println!("printed, with {} warnings", warnings.len());
/// }
/// # Ok::<(), gridpress::Error>(())
/// ```
pub struct PrintDialog {
    operation: PrintOperation,
    job: Rc<RefCell<JobState>>,
}

#[derive(Default)]
struct JobState {
    /// Brings the pages from the thread that lays them out once the dialog has ended.
    coming: Option<Receiver<Document>>,
    /// The pages as the printer gets them.
    document: Option<Document>,
    has_drawn: bool,
    error: Option<Error>,
}

impl JobState {
    /// Whether the pages have come.
    fn paginate(&mut self, operation: &PrintOperation) -> bool {
        let coming = self.coming.as_ref();
        match coming.map(|coming| coming.recv_timeout(WAIT_FOR_PAGES)) {
            Some(Ok(document)) => {
                operation.set_n_pages(document.page_count() as i32);
                self.document = Some(document);
            }
            Some(Err(RecvTimeoutError::Timeout)) => {}
            _ => {
                self.error = Some(Error::output("the pages could not be laid out"));
                operation.cancel();
            }
        }
        self.document.is_some()
    }
}

impl PrintDialog {
    /// `first` is what `lay_out` made for `options`. Once the paper and the printer are chosen,
    /// `lay_out` is called again on another thread if they need other options. If it fails then,
    /// `first` is shrunk to fit.
    pub fn new(
        first: Document,
        options: &PageOptions,
        lay_out: impl Fn(&PageOptions) -> Result<Document> + Send + Sync + 'static,
    ) -> Self {
        let setup = page_setup(options.paper());
        let operation = PrintOperation::builder()
            .job_name(first.title())
            // Without these two the origin moves in by the printer's own margins.
            .use_full_page(true)
            .unit(Unit::Points)
            .embed_page_setup(true)
            .default_page_setup(&setup)
            .print_settings(&settings(&setup, options.duplex))
            .build();

        let job = Rc::new(RefCell::new(JobState::default()));
        let (state, source) = (job.clone(), Arc::new((first, options.clone(), lay_out)));
        operation.connect_begin_print(move |_, context| {
            let (sheet, source) = (chosen_sheet(context), source.clone());
            let (sender, coming) = mpsc::channel();
            let mut state = state.borrow_mut();
            (state.coming, state.document) = (Some(coming), None);
            std::thread::spawn(move || {
                let (first, options, lay_out) = &*source;
                let pages = sheet.and_then(|(paper, unprintable)| {
                    pages_for(first, options, lay_out, paper, unprintable)
                });
                // Nobody waits for them if the user has cancelled.
                let _ = sender.send(pages.unwrap_or_else(|_| first.clone()));
            });
        });
        let state = job.clone();
        operation.connect_paginate(move |operation, _| state.borrow_mut().paginate(operation));
        let state = job.clone();
        operation.connect_draw_page(move |operation, context, page| {
            let mut state = state.borrow_mut();
            let paint = |pages| caught(|| draw(pages, page as usize, &context.cairo_context()));
            state.error = state.document.as_ref().and_then(|pages| paint(pages).err());
            state.has_drawn = true;
            if state.error.is_some() {
                operation.cancel();
            }
        });
        Self { operation, job }
    }

    /// Sets the number of copies that the dialog opens with.
    #[must_use]
    pub fn with_copies(self, copies: u16) -> Self {
        if let Some(settings) = self.operation.print_settings() {
            settings.set_n_copies(copies.into());
        }
        self
    }

    /// The operation that it runs, on which to set the printer or the current page.
    pub fn operation(&self) -> &PrintOperation {
        &self.operation
    }

    /// Shows the dialog and prints, and runs the main loop meanwhile. Returns what had to give way
    /// for the printer, or `None` if the user cancelled.
    ///
    /// # Errors
    /// If the job fails, the pages chosen don't exist, or a preview has no program to show it.
    pub fn run(self, parent: Option<&gtk4::Window>) -> Result<Option<Vec<Warning>>> {
        self.catch_missing_previewer();
        let failed = |cause: &str| Error::output(format!("printing failed: {cause}"));
        let result = (self.operation).run(gtk4::PrintOperationAction::PrintDialog, parent);
        let job = self.job.take();
        job.error.map_or(Ok(()), Err)?;
        match (job.document, result) {
            (Some(document), _) if !job.has_drawn => {
                let pages = counted(document.page_count(), "page");
                let cause = format!(
                    "nothing was printed: the pages chosen are not among the {pages} of the document"
                );
                Err(Error::output(cause))
            }
            (_, Err(error)) => Err(failed(error.message())),
            (None, _) | (_, Ok(gtk4::PrintOperationResult::Cancel)) => Ok(None),
            _ if self.operation.status() == gtk4::PrintStatus::FinishedAborted => {
                Err(failed("the job was not accepted"))
            }
            (Some(document), _) => Ok(Some(document.warnings())),
        }
    }

    /// GTK would write a file for a program that isn't there, leave it behind and say nothing.
    fn catch_missing_previewer(&self) {
        let state = self.job.clone();
        self.operation
            .connect_preview(move |_, preview, context, _| {
                let Some(program) = missing_previewer() else {
                    return false;
                };
                let cause = format!("there is no preview, because {program} is not installed");
                let hint = "install it, or see the same pages in Gridpress's own window";
                state.borrow_mut().error = Some(Error::output(cause).with_hint(hint));
                // Whoever takes over a preview must give GTK a context, and end the preview.
                let nowhere = cairo::RecordingSurface::create(cairo::Content::Color, None);
                if let Ok(nowhere) = nowhere.and_then(cairo::Context::new) {
                    context.set_cairo_context(&nowhere, 72.0, 72.0);
                }
                preview.connect_ready(|preview, _| preview.end_preview());
                true
            });
    }
}

/// The program that GTK would run for a preview, if it is not installed.
fn missing_previewer() -> Option<String> {
    let command = gtk4::Settings::default()?.gtk_print_preview_command()?;
    let program = glib::shell_parse_argv(command).ok()?.into_iter().next()?;
    let is_missing = glib::find_program_in_path(&program).is_none();
    is_missing.then(|| program.display().to_string())
}

/// The paper, and how much of an upright sheet the printer leaves bare.
fn chosen_sheet(context: &PrintContext) -> Result<(Paper, Size)> {
    let setup = context.page_setup();
    let paper = Paper::new(
        setup.paper_width(Unit::Points),
        setup.paper_height(Unit::Points),
    )?;
    Ok((paper, unprintable(context.hard_margins())))
}

/// A file has no margins. The print portal can't tell a printer's, and reports them as zero.
fn unprintable(hard_margins: Option<(f64, f64, f64, f64)>) -> Size {
    /// A quarter of an inch, which nearly every printer reaches.
    const SAFE: f64 = 18.0;
    match hard_margins {
        None => Size::default(),
        Some((0.0, 0.0, 0.0, 0.0)) => Size::new(SAFE, SAFE),
        Some((top, bottom, left, right)) => Size::new(left.max(right), top.max(bottom)),
    }
}

fn page_setup(paper: Paper) -> PageSetup {
    let upright = paper.portrait();
    let is_same = |size: &PaperSize| {
        let sides = [size.width(Unit::Points), size.height(Unit::Points)];
        (sides[0] - upright.width())
            .abs()
            .max((sides[1] - upright.height()).abs())
            < 1.0
    };
    let size = PaperSize::paper_sizes(false)
        .into_iter()
        .find(is_same)
        .unwrap_or_else(|| {
            let (shown, Size { width, height }) = (upright.to_string(), upright.0);
            PaperSize::new_custom(
                &format!("custom_{shown}"),
                &shown,
                width,
                height,
                Unit::Points,
            )
        });
    let setup = PageSetup::new();
    setup.set_paper_size(&size);
    setup.set_orientation(match paper == upright {
        true => PageOrientation::Portrait,
        false => PageOrientation::Landscape,
    });
    setup
}

fn settings(setup: &PageSetup, duplex: bool) -> PrintSettings {
    let settings = PrintSettings::new();
    settings.set_paper_size(&setup.paper_size());
    settings.set_orientation(setup.orientation());
    settings.set_collate(true);
    if duplex {
        // GTK's name for turning about the long edge.
        settings.set_duplex(match setup.orientation() {
            PageOrientation::Portrait => PrintDuplex::Horizontal,
            _ => PrintDuplex::Vertical,
        });
    }
    settings
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn margins_of_zero_are_taken_as_unknown() {
        assert_eq!(
            unprintable(Some((0.0, 0.0, 0.0, 0.0))),
            Size::new(18.0, 18.0)
        );
        assert_eq!(unprintable(Some((0.0, 9.0, 4.0, 0.0))), Size::new(4.0, 9.0));
        assert_eq!(unprintable(None), Size::default());
    }
}
