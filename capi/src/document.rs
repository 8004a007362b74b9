//! `GridpressDocument`.

use std::ffi::{c_char, c_int, c_uint};
use std::sync::Arc;

use glib::ffi::{GBytes, gboolean};
use glib::translate::ToGlibPtr;
use gridpress::internal::Export;
use gridpress::{cairo, draw, typeset, typeset_in};

use crate::boundary::{
    ErrorOut, Result, Text, boxed_type, fallible, infallible, owned_bytes, owned_texts, put,
    required,
};
use crate::marks::Marks;
use crate::options::{Options, or_default};
use crate::palette::Palette;
use crate::puzzle::{ClueIndex, Puzzle, as_pair, clue_id, clue_index};

/// The puzzle says which clue a number means.
#[derive(Clone)]
pub struct Pages {
    pub pages: gridpress::Document,
    pub puzzle: Arc<gridpress::Puzzle>,
}

boxed_type!(
    Document(Pages) = "GridpressDocument",
    gridpress_document_get_type,
    gridpress_document_copy,
    gridpress_document_free
);

fn lay_out(
    puzzle: Option<&Puzzle>,
    set: impl FnOnce(&gridpress::Puzzle) -> gridpress::Result<gridpress::Document>,
) -> Result<Option<Box<Document>>> {
    let puzzle = required(puzzle)?.0.clone();
    let pages = set(&puzzle)?;
    Ok(Document::boxed(Pages { pages, puzzle }))
}

fn read<T: Default>(document: Option<&Document>, get: impl FnOnce(&Pages) -> T) -> T {
    infallible(|| Ok(get(&required(document)?.0)))
}

fn change(
    document: Option<&mut Document>,
    change: impl FnOnce(&mut gridpress::Document) -> Result<()>,
) {
    infallible(|| change(&mut required(document)?.0.pages));
}

#[unsafe(no_mangle)]
extern "C" fn gridpress_document_new(
    puzzle: Option<&Puzzle>,
    options: Option<&Options>,
    error: ErrorOut<'_>,
) -> Option<Box<Document>> {
    fallible(error, || {
        lay_out(puzzle, |puzzle| typeset(puzzle, &or_default(options)))
    })
}

#[unsafe(no_mangle)]
extern "C" fn gridpress_document_new_in_box(
    puzzle: Option<&Puzzle>,
    width: f64,
    height: f64,
    options: Option<&Options>,
    error: ErrorOut<'_>,
) -> Option<Box<Document>> {
    fallible(error, || {
        lay_out(puzzle, |puzzle| {
            typeset_in(puzzle, width, height, &or_default(options))
        })
    })
}

#[unsafe(no_mangle)]
extern "C" fn gridpress_document_append(document: *mut Document, other: *const Document) {
    // SAFETY: each is a document or null. They may be the same one, so they are borrowed in turn.
    let added = unsafe { other.as_ref() }.map(|other| other.0.pages.clone());
    change(unsafe { document.as_mut() }, |pages| {
        required(added).map(|added| pages.append(added))
    });
}

#[unsafe(no_mangle)]
extern "C" fn gridpress_document_set_marks(document: Option<&mut Document>, marks: Option<&Marks>) {
    change(document, |pages| {
        required(marks).map(|marks| pages.set_marks(marks.0.clone()))
    });
}

#[unsafe(no_mangle)]
extern "C" fn gridpress_document_set_palette(
    document: Option<&mut Document>,
    palette: Option<&Palette>,
) {
    change(document, |pages| {
        required(palette).map(|palette| pages.set_palette(palette.0))
    });
}

#[unsafe(no_mangle)]
extern "C" fn gridpress_document_get_n_pages(document: Option<&Document>) -> c_uint {
    read(document, |d| d.pages.page_count() as c_uint)
}

#[unsafe(no_mangle)]
extern "C" fn gridpress_document_get_warnings(document: Option<&Document>) -> *mut *mut c_char {
    read(document, |d| owned_texts(d.pages.warnings()))
}

#[unsafe(no_mangle)]
extern "C" fn gridpress_document_get_page_size(
    document: Option<&Document>,
    page: c_uint,
    width: Option<&mut f64>,
    height: Option<&mut f64>,
) -> gboolean {
    read(document, |d| {
        put(
            d.pages.page_size(page as usize).map(Into::into),
            [width, height],
        )
    })
}

#[unsafe(no_mangle)]
extern "C" fn gridpress_document_get_square_at(
    document: Option<&Document>,
    page: c_uint,
    x: f64,
    y: f64,
    row: Option<&mut c_uint>,
    column: Option<&mut c_uint>,
) -> gboolean {
    read(document, |d| {
        put(
            d.pages.square_at(page as usize, x, y).map(as_pair),
            [row, column],
        )
    })
}

#[unsafe(no_mangle)]
extern "C" fn gridpress_document_get_square_bounds(
    document: Option<&Document>,
    page: c_uint,
    row: c_uint,
    column: c_uint,
    x: Option<&mut f64>,
    y: Option<&mut f64>,
    width: Option<&mut f64>,
    height: Option<&mut f64>,
) -> gboolean {
    read(document, |d| {
        let bounds = (d.pages).square_bounds(page as usize, row as usize, column as usize);
        put(bounds.map(Into::into), [x, y, width, height])
    })
}

#[unsafe(no_mangle)]
extern "C" fn gridpress_document_get_clue_at(
    document: Option<&Document>,
    page: c_uint,
    x: f64,
    y: f64,
) -> ClueIndex {
    read(document, |d| {
        clue_index(&d.puzzle, d.pages.clue_at(page as usize, x, y))
    })
}

#[unsafe(no_mangle)]
extern "C" fn gridpress_document_get_clue_bounds(
    document: Option<&Document>,
    page: c_uint,
    clue: c_int,
    x: Option<&mut f64>,
    y: Option<&mut f64>,
    width: Option<&mut f64>,
    height: Option<&mut f64>,
) -> gboolean {
    read(document, |d| {
        let bounds = clue_id(&d.puzzle, clue).and_then(|id| d.pages.clue_bounds(page as usize, id));
        put(bounds.map(Into::into), [x, y, width, height])
    })
}

#[unsafe(no_mangle)]
extern "C" fn gridpress_document_draw(
    document: Option<&Document>,
    page: c_uint,
    context: Option<&mut cairo::ffi::cairo_t>,
    error: ErrorOut<'_>,
) -> gboolean {
    fallible(error, || {
        // SAFETY: the caller passed a Cairo context, and this takes its own reference.
        let context = unsafe { cairo::Context::from_raw_none(required(context)?) };
        draw(&required(document)?.0.pages, page as usize, &context)?;
        Ok(true.into())
    })
}

#[unsafe(no_mangle)]
extern "C" fn gridpress_document_save(
    document: Option<&Document>,
    path: Text,
    error: ErrorOut<'_>,
) -> gboolean {
    fallible(error, || {
        required(document)?.0.pages.save(path.path()?)?;
        Ok(true.into())
    })
}

#[unsafe(no_mangle)]
extern "C" fn gridpress_document_save_files(
    document: Option<&Document>,
    path: Text,
    error: ErrorOut<'_>,
) -> *mut *mut c_char {
    fallible(error, || {
        let paths = required(document)?.0.pages.save(path.path()?)?;
        Ok(paths.to_glib_full())
    })
}

#[unsafe(no_mangle)]
extern "C" fn gridpress_document_to_bytes(
    document: Option<&Document>,
    format: Text,
    error: ErrorOut<'_>,
) -> *mut GBytes {
    gridpress_document_page_to_bytes(document, 0, format, error)
}

#[unsafe(no_mangle)]
extern "C" fn gridpress_document_page_to_bytes(
    document: Option<&Document>,
    page: c_uint,
    format: Text,
    error: ErrorOut<'_>,
) -> *mut GBytes {
    fallible(error, || {
        let mut bytes = Vec::new();
        Export::Pages(&required(document)?.0.pages, format.choice()?)
            .write(page as usize, &mut bytes)?;
        Ok(owned_bytes(bytes))
    })
}
