//! `GridpressMarks`.

use std::ffi::{c_char, c_int, c_uint};

use glib::ffi::gboolean;

use crate::boundary::{Result, Text, boxed_type, infallible, owned_text, put, required};
use crate::puzzle::{Puzzle, as_pair, clue_id};

boxed_type!(
    Marks(gridpress::Marks) = "GridpressMarks",
    gridpress_marks_get_type,
    gridpress_marks_copy,
    gridpress_marks_free
);

fn read<T: Default>(marks: Option<&Marks>, get: impl FnOnce(&gridpress::Marks) -> Result<T>) -> T {
    infallible(|| get(&required(marks)?.0))
}

fn change<T: Default>(
    marks: Option<&mut Marks>,
    change: impl FnOnce(&mut gridpress::Marks) -> Result<T>,
) -> T {
    infallible(|| change(&mut required(marks)?.0))
}

fn set(marks: Option<&mut Marks>, set: impl FnOnce(&mut gridpress::Marks)) {
    infallible(|| required(marks).map(|marks| set(&mut marks.0)));
}

#[unsafe(no_mangle)]
extern "C" fn gridpress_marks_new() -> Option<Box<Marks>> {
    Marks::boxed(gridpress::Marks::new())
}

#[unsafe(no_mangle)]
extern "C" fn gridpress_marks_new_saved(puzzle: Option<&Puzzle>) -> Option<Box<Marks>> {
    infallible(|| Ok(Marks::boxed(gridpress::Marks::saved(&required(puzzle)?.0))))
}

#[unsafe(no_mangle)]
extern "C" fn gridpress_marks_get_letter(
    marks: Option<&Marks>,
    row: c_uint,
    column: c_uint,
) -> *mut c_char {
    read(marks, |marks| {
        Ok(owned_text(marks.letter(row as usize, column as usize)))
    })
}

#[unsafe(no_mangle)]
extern "C" fn gridpress_marks_set_letter(
    marks: Option<&mut Marks>,
    row: c_uint,
    column: c_uint,
    text: Text,
) {
    change(marks, |marks| {
        let text = text.optional()?.unwrap_or_default();
        marks.set_letter(row as usize, column as usize, text);
        Ok(())
    });
}

#[unsafe(no_mangle)]
extern "C" fn gridpress_marks_is_pencilled(
    marks: Option<&Marks>,
    row: c_uint,
    column: c_uint,
) -> gboolean {
    read(marks, |marks| {
        Ok(marks.is_pencilled(row as usize, column as usize).into())
    })
}

#[unsafe(no_mangle)]
extern "C" fn gridpress_marks_set_pencilled(
    marks: Option<&mut Marks>,
    row: c_uint,
    column: c_uint,
    is_on: gboolean,
) {
    set(marks, |marks| {
        marks.set_pencilled(row as usize, column as usize, is_on != 0)
    });
}

#[unsafe(no_mangle)]
extern "C" fn gridpress_marks_is_wrong(
    marks: Option<&Marks>,
    row: c_uint,
    column: c_uint,
) -> gboolean {
    read(marks, |marks| {
        Ok(marks.is_wrong(row as usize, column as usize).into())
    })
}

#[unsafe(no_mangle)]
extern "C" fn gridpress_marks_set_wrong(
    marks: Option<&mut Marks>,
    row: c_uint,
    column: c_uint,
    is_on: gboolean,
) {
    set(marks, |marks| {
        marks.set_wrong(row as usize, column as usize, is_on != 0)
    });
}

#[unsafe(no_mangle)]
extern "C" fn gridpress_marks_get_cursor(
    marks: Option<&Marks>,
    row: Option<&mut c_uint>,
    column: Option<&mut c_uint>,
) -> gboolean {
    read(marks, |marks| {
        Ok(put(marks.cursor().map(as_pair), [row, column]))
    })
}

#[unsafe(no_mangle)]
extern "C" fn gridpress_marks_set_cursor(marks: Option<&mut Marks>, row: c_uint, column: c_uint) {
    set(marks, |marks| {
        marks.set_cursor(Some((row as usize, column as usize)))
    });
}

#[unsafe(no_mangle)]
extern "C" fn gridpress_marks_highlight_square(
    marks: Option<&mut Marks>,
    row: c_uint,
    column: c_uint,
) {
    set(marks, |marks| {
        let square = (row as usize, column as usize);
        let squares: Vec<_> = marks.highlighted_squares().chain([square]).collect();
        marks.set_highlighted_squares(squares);
    });
}

#[unsafe(no_mangle)]
extern "C" fn gridpress_marks_highlight_clue(
    marks: Option<&mut Marks>,
    puzzle: Option<&Puzzle>,
    clue: c_int,
) {
    change(marks, |marks| {
        let id = clue_id(&required(puzzle)?.0, clue);
        let clues: Vec<_> = marks.highlighted_clues().chain(id).collect();
        marks.set_highlighted_clues(clues);
        Ok(())
    });
}

#[unsafe(no_mangle)]
extern "C" fn gridpress_marks_keep_letters_only(marks: Option<&mut Marks>) {
    set(marks, |marks| *marks = std::mem::take(marks).letters_only());
}

#[unsafe(no_mangle)]
extern "C" fn gridpress_marks_check(marks: Option<&mut Marks>, puzzle: Option<&Puzzle>) -> c_uint {
    change(marks, |marks| {
        Ok(marks.check(&required(puzzle)?.0) as c_uint)
    })
}

#[unsafe(no_mangle)]
extern "C" fn gridpress_marks_is_solved(
    marks: Option<&Marks>,
    puzzle: Option<&Puzzle>,
) -> gboolean {
    read(marks, |marks| {
        Ok(marks.is_solved(&required(puzzle)?.0).into())
    })
}

#[unsafe(no_mangle)]
extern "C" fn gridpress_marks_is_revealed(
    marks: Option<&Marks>,
    row: c_uint,
    column: c_uint,
) -> gboolean {
    read(marks, |marks| {
        Ok(marks.is_revealed(row as usize, column as usize).into())
    })
}

#[unsafe(no_mangle)]
extern "C" fn gridpress_marks_set_revealed(
    marks: Option<&mut Marks>,
    row: c_uint,
    column: c_uint,
    is_on: gboolean,
) {
    set(marks, |marks| {
        marks.set_revealed(row as usize, column as usize, is_on != 0)
    });
}
