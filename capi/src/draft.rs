//! `GridpressDraft`.

use std::ffi::{c_int, c_uint};

use glib::ffi::gboolean;
use gridpress::{ClueId, Side, StyledText, TextField};

use crate::boundary::{ErrorOut, Result, Text, boxed_type, fallible, infallible, misuse, required};
use crate::puzzle::{Puzzle, clue_id, opened};

boxed_type!(
    Draft(gridpress::Draft) = "GridpressDraft",
    gridpress_draft_get_type,
    gridpress_draft_copy,
    gridpress_draft_free
);

fn edit(
    draft: Option<&mut Draft>,
    error: ErrorOut<'_>,
    change: impl FnOnce(&mut gridpress::Draft) -> Result<()>,
) -> gboolean {
    fallible(error, || {
        change(&mut required(draft)?.0).map(|()| true.into())
    })
}

fn clue_in(draft: &gridpress::Draft, clue: c_int) -> Result<ClueId> {
    clue_id(draft.puzzle(), clue).ok_or_else(|| misuse(format!("the puzzle has no clue {clue}")))
}

#[unsafe(no_mangle)]
extern "C" fn gridpress_draft_new(
    rows: c_uint,
    columns: c_uint,
    error: ErrorOut<'_>,
) -> Option<Box<Draft>> {
    fallible(error, || {
        gridpress::Draft::new(rows as usize, columns as usize).map(Draft::boxed)
    })
}

#[unsafe(no_mangle)]
extern "C" fn gridpress_draft_new_from_puzzle(
    puzzle: Option<&Puzzle>,
    error: ErrorOut<'_>,
) -> Option<Box<Draft>> {
    fallible(error, || {
        let draft = gridpress::Draft::from_puzzle(&required(puzzle)?.0)?;
        Ok(Draft::boxed(draft.with_blank_clues()))
    })
}

#[unsafe(no_mangle)]
extern "C" fn gridpress_draft_to_puzzle(draft: Option<&Draft>) -> Option<Box<Puzzle>> {
    infallible(|| opened(Ok(required(draft)?.0.to_puzzle())))
}

#[unsafe(no_mangle)]
extern "C" fn gridpress_draft_undo(draft: Option<&mut Draft>) -> gboolean {
    infallible(|| Ok(required(draft)?.0.undo().into()))
}

#[unsafe(no_mangle)]
extern "C" fn gridpress_draft_redo(draft: Option<&mut Draft>) -> gboolean {
    infallible(|| Ok(required(draft)?.0.redo().into()))
}

#[unsafe(no_mangle)]
extern "C" fn gridpress_draft_set_symmetry(
    draft: Option<&mut Draft>,
    name: Text,
    error: ErrorOut<'_>,
) -> gboolean {
    edit(draft, error, |draft| {
        name.choice().map(|symmetry| draft.set_symmetry(symmetry))
    })
}

#[unsafe(no_mangle)]
extern "C" fn gridpress_draft_set_block(
    draft: Option<&mut Draft>,
    row: c_uint,
    column: c_uint,
    is_on: gboolean,
    error: ErrorOut<'_>,
) -> gboolean {
    edit(draft, error, |draft| {
        draft.set_block(row as usize, column as usize, is_on != 0)
    })
}

#[unsafe(no_mangle)]
extern "C" fn gridpress_draft_set_letter(
    draft: Option<&mut Draft>,
    row: c_uint,
    column: c_uint,
    text: Text,
    error: ErrorOut<'_>,
) -> gboolean {
    edit(draft, error, |draft| {
        draft.set_letter(
            row as usize,
            column as usize,
            text.optional()?.unwrap_or(""),
        )
    })
}

#[unsafe(no_mangle)]
extern "C" fn gridpress_draft_set_bar(
    draft: Option<&mut Draft>,
    row: c_uint,
    column: c_uint,
    side: Text,
    is_on: gboolean,
    error: ErrorOut<'_>,
) -> gboolean {
    edit(draft, error, |draft| {
        let side = match side.required()? {
            "top" => Side::Top,
            "right" => Side::Right,
            "bottom" => Side::Bottom,
            "left" => Side::Left,
            other => return Err(misuse(format!("a square has no side {other:?}"))),
        };
        draft.set_bar(row as usize, column as usize, side, is_on != 0)
    })
}

#[unsafe(no_mangle)]
extern "C" fn gridpress_draft_set_circled(
    draft: Option<&mut Draft>,
    row: c_uint,
    column: c_uint,
    is_on: gboolean,
    error: ErrorOut<'_>,
) -> gboolean {
    edit(draft, error, |draft| {
        draft.set_circles(&[(row as usize, column as usize)], is_on != 0)
    })
}

#[unsafe(no_mangle)]
extern "C" fn gridpress_draft_set_shading(
    draft: Option<&mut Draft>,
    row: c_uint,
    column: c_uint,
    color: Text,
    error: ErrorOut<'_>,
) -> gboolean {
    edit(draft, error, |draft| {
        draft.set_shading(
            &[(row as usize, column as usize)],
            color.optional()?.map(str::parse).transpose()?,
        )
    })
}

#[unsafe(no_mangle)]
extern "C" fn gridpress_draft_resize(
    draft: Option<&mut Draft>,
    rows: c_uint,
    columns: c_uint,
    error: ErrorOut<'_>,
) -> gboolean {
    edit(draft, error, |draft| {
        draft.resize(rows as usize, columns as usize)
    })
}

#[unsafe(no_mangle)]
extern "C" fn gridpress_draft_set_clue(
    draft: Option<&mut Draft>,
    clue: c_int,
    text: Text,
    error: ErrorOut<'_>,
) -> gboolean {
    edit(draft, error, |draft| {
        draft.set_clue(
            clue_in(draft, clue)?,
            StyledText::from_typed(text.required()?),
        )
    })
}

#[unsafe(no_mangle)]
extern "C" fn gridpress_draft_set_enumeration(
    draft: Option<&mut Draft>,
    clue: c_int,
    text: Text,
    error: ErrorOut<'_>,
) -> gboolean {
    edit(draft, error, |draft| {
        draft.set_enumeration(clue_in(draft, clue)?, text.required()?)
    })
}

#[unsafe(no_mangle)]
extern "C" fn gridpress_draft_set_locked(
    draft: Option<&mut Draft>,
    clue: c_int,
    is_on: gboolean,
    error: ErrorOut<'_>,
) -> gboolean {
    edit(draft, error, |draft| {
        draft.set_locked(clue_in(draft, clue)?, is_on != 0)
    })
}

#[unsafe(no_mangle)]
extern "C" fn gridpress_draft_set_text(
    draft: Option<&mut Draft>,
    field: Text,
    text: Text,
    error: ErrorOut<'_>,
) -> gboolean {
    edit(draft, error, |draft| {
        let field = match field.required()? {
            "title" => TextField::Title,
            "author" => TextField::Author,
            "copyright" => TextField::Copyright,
            "notes" => TextField::Notes,
            "editor" => TextField::Editor,
            "publisher" => TextField::Publisher,
            other => return Err(misuse(format!("a puzzle has no text {other:?}"))),
        };
        draft.set_text(field, StyledText::from_typed(text.required()?))
    })
}
