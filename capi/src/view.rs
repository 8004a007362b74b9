//! `GridpressView` and its clues. Their properties and signals need no code here.

use std::ffi::{c_int, c_uint};

use glib::Object;
use glib::ffi::{GType, gboolean};
use glib::gobject_ffi::{GObject, g_object_new};
use glib::translate::from_glib_borrow;
use gridpress::gui::{ClueItem, ClueListView, ClueState, PuzzleView};
use gridpress::{Editor, Scope, Solver};
use gtk4::ffi::GtkWidget;
use gtk4::prelude::*;

use crate::boundary::{Result, Text, infallible, misuse, required, type_of};
use crate::draft::Draft;
use crate::marks::Marks;
use crate::options::{Options, or_default};
use crate::palette::Palette;
use crate::puzzle::{ClueIndex, Puzzle, clue_id, clue_index, opened};

/// A `GridpressView *`.
#[repr(transparent)]
struct View(*mut GObject);

impl View {
    fn read<T: Default>(self, work: impl FnOnce(&PuzzleView) -> Result<T>) -> T {
        infallible(|| {
            // SAFETY: the caller passed a GObject or null. It is borrowed, so that one which has
            // no parent yet keeps its floating reference.
            let object = unsafe { from_glib_borrow::<_, Option<Object>>(self.0) };
            let view = required(Option::as_ref(&object))?.downcast_ref();
            work(view.ok_or_else(|| misuse("an argument is not a GridpressView"))?)
        })
    }

    fn change(self, change: impl FnOnce(&PuzzleView)) {
        self.read(|view| {
            change(view);
            Ok(())
        });
    }
}

#[unsafe(no_mangle)]
extern "C" fn gridpress_view_get_type() -> GType {
    type_of::<PuzzleView>()
}

#[unsafe(no_mangle)]
extern "C" fn gridpress_view_new() -> *mut GtkWidget {
    infallible(|| {
        // GTK would crash making any widget.
        if gtk4::gdk::Display::default().is_none() {
            return Err(misuse("a view needs GTK to have been started"));
        }
        // SAFETY: the type is registered, and null ends the properties. `PuzzleView::new` would
        // take the floating reference that C expects of a new widget.
        Ok(unsafe { g_object_new(gridpress_view_get_type(), std::ptr::null()).cast() })
    })
}

#[unsafe(no_mangle)]
extern "C" fn gridpress_view_get_puzzle(view: View) -> Option<Box<Puzzle>> {
    view.read(|view| {
        Ok(view
            .puzzle()
            .and_then(|puzzle| Puzzle::boxed(puzzle.into())))
    })
}

#[unsafe(no_mangle)]
extern "C" fn gridpress_view_set_puzzle(view: View, puzzle: Option<&Puzzle>) {
    view.change(|view| view.set_puzzle(puzzle.map(|puzzle| &*puzzle.0)));
}

#[unsafe(no_mangle)]
extern "C" fn gridpress_view_set_options(view: View, options: Option<&Options>) {
    view.change(|view| view.set_options(&or_default(options)));
}

#[unsafe(no_mangle)]
extern "C" fn gridpress_view_set_palette(view: View, palette: Option<&Palette>) {
    view.change(|view| view.set_palette(palette.map(|palette| palette.0)));
}

#[unsafe(no_mangle)]
extern "C" fn gridpress_view_get_marks(view: View) -> Option<Box<Marks>> {
    view.read(|view| Ok(Marks::boxed(view.marks())))
}

#[unsafe(no_mangle)]
extern "C" fn gridpress_view_set_marks(view: View, marks: Option<&Marks>) {
    view.read(|view| required(marks).map(|marks| view.set_marks(marks.0.clone())));
}

#[unsafe(no_mangle)]
extern "C" fn gridpress_view_check(view: View) -> c_uint {
    view.read(|view| Ok(view.check() as c_uint))
}

#[unsafe(no_mangle)]
extern "C" fn gridpress_view_get_clue(view: View) -> ClueIndex {
    view.read(|view| {
        let index = view.puzzle().map(|puzzle| clue_index(&puzzle, view.clue()));
        Ok(index.unwrap_or_default())
    })
}

#[unsafe(no_mangle)]
extern "C" fn gridpress_view_select_clue(view: View, clue: c_int) {
    view.change(|view| {
        if let Some(id) = view.puzzle().and_then(|puzzle| clue_id(&puzzle, clue)) {
            view.select_clue(id);
        }
    });
}

#[unsafe(no_mangle)]
extern "C" fn gridpress_view_select_square(view: View, row: c_uint, column: c_uint) {
    view.change(|view| view.select_square(row as usize, column as usize));
}

#[unsafe(no_mangle)]
extern "C" fn gridpress_view_type_text(view: View, text: Text) {
    view.read(|view| text.required().map(|text| view.type_text(text)));
}

#[unsafe(no_mangle)]
extern "C" fn gridpress_view_ask_for_rebus(view: View) {
    view.change(PuzzleView::ask_for_rebus);
}

/// A `GridpressScope`.
fn scope_of(scope: c_uint) -> Result<Scope> {
    let known = [Scope::Letter, Scope::Word, Scope::All]
        .get(scope as usize)
        .copied();
    known.ok_or_else(|| misuse("an argument is not a GridpressScope"))
}

#[unsafe(no_mangle)]
extern "C" fn gridpress_view_undo(view: View) -> gboolean {
    view.read(|view| Ok(view.undo().into()))
}

#[unsafe(no_mangle)]
extern "C" fn gridpress_view_redo(view: View) -> gboolean {
    view.read(|view| Ok(view.redo().into()))
}

#[unsafe(no_mangle)]
extern "C" fn gridpress_view_check_scope(view: View, scope: c_uint) -> c_uint {
    view.read(|view| {
        let scope = scope_of(scope)?;
        Ok(view.with_solver(|solver| solver.check(scope)).unwrap_or(0) as c_uint)
    })
}

#[unsafe(no_mangle)]
extern "C" fn gridpress_view_reveal(view: View, scope: c_uint) {
    view.read(|view| scope_of(scope).map(|scope| view.with_solver(|solver| solver.reveal(scope))));
}

#[unsafe(no_mangle)]
extern "C" fn gridpress_view_reveal_all(view: View) {
    view.change(|view| _ = view.with_solver(|solver| solver.reveal(Scope::All)));
}

#[unsafe(no_mangle)]
extern "C" fn gridpress_view_clear(view: View) {
    view.change(|view| _ = view.with_solver(Solver::clear));
}

#[unsafe(no_mangle)]
extern "C" fn gridpress_view_get_progress(view: View) -> Option<Box<Puzzle>> {
    view.read(|view| {
        view.read_solver(Solver::to_puzzle)
            .map_or(Ok(None), |puzzle| opened(Ok(puzzle)))
    })
}

#[unsafe(no_mangle)]
extern "C" fn gridpress_view_set_draft(view: View, draft: Option<&Draft>) {
    view.read(|view| required(draft).map(|draft| view.set_editor(Editor::new(draft.0.clone()))));
}

#[unsafe(no_mangle)]
extern "C" fn gridpress_view_get_draft(view: View) -> Option<Box<Draft>> {
    view.read(|view| {
        Ok(view
            .read_editor(|editor| editor.draft().clone())
            .and_then(Draft::boxed))
    })
}

#[unsafe(no_mangle)]
extern "C" fn gridpress_clue_get_type() -> GType {
    type_of::<ClueItem>()
}

#[unsafe(no_mangle)]
extern "C" fn gridpress_clue_state_get_type() -> GType {
    type_of::<ClueState>()
}

#[unsafe(no_mangle)]
extern "C" fn gridpress_clue_list_get_type() -> GType {
    type_of::<ClueListView>()
}
