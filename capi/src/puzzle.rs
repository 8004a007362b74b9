//! `GridpressPuzzle`. C names a clue by its place among all the puzzle's clues.

use std::ffi::{c_char, c_int, c_uint};
use std::sync::Arc;

use glib::Bytes;
use glib::ffi::{GBytes, gboolean};
use glib::translate::{Borrowed, from_glib_borrow};
use gridpress::{Clue, ClueId};

use crate::boundary::{
    ErrorOut, Result, Text, boxed_type, fallible, infallible, owned_bytes, owned_text, owned_texts,
    put, required,
};

boxed_type!(Puzzle(Arc<gridpress::Puzzle>) = "GridpressPuzzle", gridpress_puzzle_get_type, gridpress_puzzle_copy, gridpress_puzzle_free);

pub fn clue_id(puzzle: &gridpress::Puzzle, clue: c_int) -> Option<ClueId> {
    puzzle.clue_ids().nth(clue.try_into().ok()?)
}

/// A `gint` that names a clue. Its default, which a misused function returns, is none.
#[repr(transparent)]
pub struct ClueIndex(c_int);

impl Default for ClueIndex {
    fn default() -> Self {
        Self(-1)
    }
}

pub fn clue_index(puzzle: &gridpress::Puzzle, id: Option<ClueId>) -> ClueIndex {
    let index = puzzle.clue_ids().position(|other| Some(other) == id);
    index
        .map(|index| ClueIndex(index as c_int))
        .unwrap_or_default()
}

fn read<T: Default>(puzzle: Option<&Puzzle>, get: impl FnOnce(&gridpress::Puzzle) -> T) -> T {
    infallible(|| Ok(get(&required(puzzle)?.0)))
}

fn clue_of(puzzle: &gridpress::Puzzle, clue: c_int) -> Option<&Clue> {
    puzzle.clue(clue_id(puzzle, clue)?)
}

pub fn opened(puzzle: gridpress::Result<gridpress::Puzzle>) -> Result<Option<Box<Puzzle>>> {
    Ok(Puzzle::boxed(Arc::new(puzzle?)))
}

#[unsafe(no_mangle)]
extern "C" fn gridpress_puzzle_new_from_file(
    path: Text,
    error: ErrorOut<'_>,
) -> Option<Box<Puzzle>> {
    fallible(error, || opened(gridpress::Puzzle::open(path.path()?)))
}

#[unsafe(no_mangle)]
extern "C" fn gridpress_puzzle_new_from_bytes(
    bytes: *mut GBytes,
    error: ErrorOut<'_>,
) -> Option<Box<Puzzle>> {
    fallible(error, || {
        // SAFETY: the caller passed a GBytes or null.
        let bytes: Borrowed<Option<Bytes>> = unsafe { from_glib_borrow(bytes) };
        opened(gridpress::Puzzle::from_bytes(required(Option::as_ref(
            &bytes,
        ))?))
    })
}

#[unsafe(no_mangle)]
extern "C" fn gridpress_puzzle_new_sample() -> Option<Box<Puzzle>> {
    infallible(|| opened(Ok(gridpress::Puzzle::sample())))
}

#[unsafe(no_mangle)]
extern "C" fn gridpress_puzzle_get_title(puzzle: Option<&Puzzle>) -> *mut c_char {
    read(puzzle, |puzzle| owned_text(Some(puzzle.title())))
}

#[unsafe(no_mangle)]
extern "C" fn gridpress_puzzle_get_author(puzzle: Option<&Puzzle>) -> *mut c_char {
    read(puzzle, |puzzle| owned_text(Some(puzzle.author())))
}

#[unsafe(no_mangle)]
extern "C" fn gridpress_puzzle_get_copyright(puzzle: Option<&Puzzle>) -> *mut c_char {
    read(puzzle, |puzzle| owned_text(Some(puzzle.copyright())))
}

#[unsafe(no_mangle)]
extern "C" fn gridpress_puzzle_get_notes(puzzle: Option<&Puzzle>) -> *mut c_char {
    read(puzzle, |puzzle| owned_text(Some(puzzle.notes())))
}

#[unsafe(no_mangle)]
extern "C" fn gridpress_puzzle_get_warnings(puzzle: Option<&Puzzle>) -> *mut *mut c_char {
    read(puzzle, |puzzle| owned_texts(puzzle.warnings()))
}

#[unsafe(no_mangle)]
extern "C" fn gridpress_puzzle_get_rows(puzzle: Option<&Puzzle>) -> c_uint {
    read(puzzle, |puzzle| puzzle.rows() as c_uint)
}

#[unsafe(no_mangle)]
extern "C" fn gridpress_puzzle_get_columns(puzzle: Option<&Puzzle>) -> c_uint {
    read(puzzle, |puzzle| puzzle.cols() as c_uint)
}

#[unsafe(no_mangle)]
extern "C" fn gridpress_puzzle_is_light(
    puzzle: Option<&Puzzle>,
    row: c_uint,
    column: c_uint,
) -> gboolean {
    read(puzzle, |puzzle| {
        let square = puzzle.square(row as usize, column as usize);
        square.is_some_and(|square| square.is_light()).into()
    })
}

#[unsafe(no_mangle)]
extern "C" fn gridpress_puzzle_get_answer(
    puzzle: Option<&Puzzle>,
    row: c_uint,
    column: c_uint,
) -> *mut c_char {
    read(puzzle, |puzzle| {
        let square = puzzle.square(row as usize, column as usize);
        owned_text(square.and_then(|square| square.answer()))
    })
}

#[unsafe(no_mangle)]
extern "C" fn gridpress_puzzle_get_n_clues(puzzle: Option<&Puzzle>) -> c_int {
    read(puzzle, |puzzle| puzzle.clue_ids().count() as c_int)
}

#[unsafe(no_mangle)]
extern "C" fn gridpress_puzzle_get_clue_heading(
    puzzle: Option<&Puzzle>,
    clue: c_int,
) -> *mut c_char {
    read(puzzle, |puzzle| {
        owned_text(clue_id(puzzle, clue).map(|id| puzzle.clue_groups()[id.group()].heading()))
    })
}

#[unsafe(no_mangle)]
extern "C" fn gridpress_puzzle_get_clue_label(puzzle: Option<&Puzzle>, clue: c_int) -> *mut c_char {
    read(puzzle, |puzzle| {
        owned_text(clue_of(puzzle, clue).and_then(Clue::label))
    })
}

#[unsafe(no_mangle)]
extern "C" fn gridpress_puzzle_get_clue_text(puzzle: Option<&Puzzle>, clue: c_int) -> *mut c_char {
    read(puzzle, |puzzle| {
        owned_text(clue_of(puzzle, clue).map(Clue::text))
    })
}

#[unsafe(no_mangle)]
extern "C" fn gridpress_puzzle_get_clue_square(
    puzzle: Option<&Puzzle>,
    clue: c_int,
    index: c_uint,
    row: Option<&mut c_uint>,
    column: Option<&mut c_uint>,
) -> gboolean {
    read(puzzle, |puzzle| {
        let square = clue_of(puzzle, clue).and_then(|clue| clue.squares().nth(index as usize));
        put(square.map(as_pair), [row, column])
    })
}

#[unsafe(no_mangle)]
extern "C" fn gridpress_puzzle_get_clue_at(
    puzzle: Option<&Puzzle>,
    row: c_uint,
    column: c_uint,
    index: c_uint,
) -> ClueIndex {
    read(puzzle, |puzzle| {
        let clues = puzzle.clues_at(row as usize, column as usize);
        clue_index(puzzle, clues.get(index as usize).copied())
    })
}

pub fn as_pair((row, column): (usize, usize)) -> [c_uint; 2] {
    [row as c_uint, column as c_uint]
}

#[unsafe(no_mangle)]
extern "C" fn gridpress_puzzle_get_clue_markup(
    puzzle: Option<&Puzzle>,
    clue: c_int,
) -> *mut c_char {
    read(puzzle, |puzzle| {
        owned_text(
            clue_of(puzzle, clue)
                .map(|clue| clue.styled_text().to_markup())
                .as_deref(),
        )
    })
}

#[unsafe(no_mangle)]
extern "C" fn gridpress_puzzle_get_clue_enumeration(
    puzzle: Option<&Puzzle>,
    clue: c_int,
) -> *mut c_char {
    read(puzzle, |puzzle| {
        owned_text(clue_of(puzzle, clue).and_then(Clue::enumeration))
    })
}

#[unsafe(no_mangle)]
extern "C" fn gridpress_puzzle_to_bytes(
    puzzle: Option<&Puzzle>,
    format: Text,
    error: ErrorOut<'_>,
) -> *mut GBytes {
    fallible(error, || {
        Ok(owned_bytes(
            required(puzzle)?.0.to_bytes(format.choice()?)?.0,
        ))
    })
}

#[unsafe(no_mangle)]
extern "C" fn gridpress_puzzle_save(
    puzzle: Option<&Puzzle>,
    path: Text,
    error: ErrorOut<'_>,
) -> *mut *mut c_char {
    fallible(error, || {
        Ok(owned_texts(required(puzzle)?.0.save(path.path()?)?))
    })
}

#[unsafe(no_mangle)]
extern "C" fn gridpress_puzzle_review(puzzle: Option<&Puzzle>) -> *mut *mut c_char {
    read(puzzle, |puzzle| owned_texts(puzzle.review()))
}
