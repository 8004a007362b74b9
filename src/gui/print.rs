//! The GTK print operation.

use std::cell::RefCell;
use std::rc::Rc;

use gtk4::prelude::*;
use gtk4::{
    PageOrientation, PageSetup, PaperSize, PrintDuplex, PrintOperation, PrintSettings, Unit,
};

use crate::document::{Document, draw};
use crate::error::{Error, Result};
use crate::layouts::{PageOptions, Paper, typeset};
use crate::puzzle::Puzzle;

/// A print operation for a puzzle, ready to run with `PrintOperationAction::PrintDialog`.
///
/// The dialog opens set to the paper of `options`, and the pages are laid out for the paper that
/// is finally chosen. If the puzzle can't be laid out on that, its pages are scaled to fit.
///
/// # Errors
/// If the puzzle can't be typeset with `options`.
pub fn print_operation(puzzle: &Puzzle, options: &PageOptions) -> Result<PrintOperation> {
    let document = typeset(puzzle, options)?;
    let puzzle = puzzle.clone();
    Ok(operation_for(document, options, 1, move |options| {
        typeset(&puzzle, options)
    }))
}

/// Prints `document`, or what `lay_out` makes if the dialog ends on other paper.
pub(crate) fn operation_for(
    document: Document,
    options: &PageOptions,
    copies: u16,
    lay_out: impl Fn(&PageOptions) -> Result<Document> + 'static,
) -> PrintOperation {
    let setup = page_setup(options.paper());
    let operation = PrintOperation::builder()
        .job_name(document.title())
        // Without these two the origin moves in by the printer's own margins.
        .use_full_page(true)
        .unit(Unit::Points)
        .embed_page_setup(true)
        .default_page_setup(&setup)
        .print_settings(&settings(&setup, copies, options.duplex))
        .build();

    let document = Rc::new(RefCell::new(document));
    let (pages, options) = (document.clone(), options.clone());
    operation.connect_begin_print(move |operation, context| {
        let setup = context.page_setup();
        let (width, height) = (
            setup.paper_width(Unit::Points),
            setup.paper_height(Unit::Points),
        );
        let (was_width, was_height) = pages.borrow().page_size(0).unwrap_or_default();
        // Printer drivers round their sizes to whole points.
        if (width - was_width).abs().max((height - was_height).abs()) > 1.0
            && let Ok(paper) = Paper::new(width, height)
            && let Ok(fresh) = lay_out(&options.clone().with_paper(paper))
        {
            pages.replace(fresh);
        }
        operation.set_n_pages(pages.borrow().page_count() as i32);
    });
    operation.connect_draw_page(move |operation, context, page| {
        let (document, surface) = (document.borrow(), context.cairo_context());
        let (width, height) = document.page_size(page as usize).unwrap_or_default();
        let shrink = (context.width() / width).min(context.height() / height);
        if shrink < 0.995 {
            surface.scale(shrink, shrink);
        }
        if draw(&document, page as usize, &surface).is_err() {
            operation.cancel();
        }
    });
    operation
}

/// Shows the dialog and prints. Returns whether anything was printed.
pub(crate) fn run_print_dialog(
    operation: &PrintOperation,
    parent: Option<&gtk4::Window>,
) -> Result<bool> {
    let failed = |cause: &str| Error::output(format!("printing failed: {cause}"));
    let result = operation.run(gtk4::PrintOperationAction::PrintDialog, parent);
    match result.map_err(|error| failed(error.message()))? {
        gtk4::PrintOperationResult::Cancel => Ok(false),
        _ if operation.status() == gtk4::PrintStatus::FinishedAborted => {
            Err(failed("the job was not accepted"))
        }
        _ => Ok(true),
    }
}

fn page_setup(paper: Paper) -> PageSetup {
    let upright = paper.portrait();
    let name = match upright.to_string().as_str() {
        "letter" => Some("na_letter"),
        "legal" => Some("na_legal"),
        "tabloid" => Some("na_ledger"),
        "a3" => Some("iso_a3"),
        "a4" => Some("iso_a4"),
        "a5" => Some("iso_a5"),
        _ => None,
    };
    let size = match name {
        Some(_) => PaperSize::new(name),
        None => {
            let shown = upright.to_string();
            PaperSize::new_custom(
                &format!("custom_{shown}"),
                &shown,
                upright.width(),
                upright.height(),
                Unit::Points,
            )
        }
    };
    let setup = PageSetup::new();
    setup.set_paper_size(&size);
    setup.set_orientation(match paper == upright {
        true => PageOrientation::Portrait,
        false => PageOrientation::Landscape,
    });
    setup
}

fn settings(setup: &PageSetup, copies: u16, duplex: bool) -> PrintSettings {
    let settings = PrintSettings::new();
    settings.set_paper_size(&setup.paper_size());
    settings.set_orientation(setup.orientation());
    settings.set_n_copies(copies.into());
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
