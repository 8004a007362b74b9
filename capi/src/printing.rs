//! Print operations.

use glib::translate::IntoGlibPtr;
use gridpress::gui::{print_document, print_operation};
use gtk4::ffi::GtkPrintOperation;

use crate::boundary::{ErrorOut, fallible, required};
use crate::document::Document;
use crate::options::{Options, or_default};
use crate::puzzle::Puzzle;

#[unsafe(no_mangle)]
extern "C" fn gridpress_puzzle_create_print_operation(
    puzzle: Option<&Puzzle>,
    options: Option<&Options>,
    error: ErrorOut<'_>,
) -> *mut GtkPrintOperation {
    fallible(error, || {
        Ok(print_operation(&required(puzzle)?.0, &or_default(options))?.into_glib_ptr())
    })
}

#[unsafe(no_mangle)]
extern "C" fn gridpress_document_create_print_operation(
    document: Option<&Document>,
    error: ErrorOut<'_>,
) -> *mut GtkPrintOperation {
    fallible(error, || {
        Ok(print_document(&required(document)?.0.pages)?.into_glib_ptr())
    })
}
