//! `GridpressView`. Its properties and signals need no code here.

use std::ffi::{c_int, c_uint};

use glib::Object;
use glib::ffi::GType;
use glib::gobject_ffi::{GObject, g_object_new};
use glib::translate::{IntoGlib, from_glib_borrow};
use gridpress::gui::PuzzleView;
use gtk4::ffi::GtkWidget;
use gtk4::prelude::*;

use crate::boundary::{Failure, Result, Text, infallible, required};
use crate::marks::Marks;
use crate::options::{Options, or_default};
use crate::palette::Palette;
use crate::puzzle::{ClueIndex, Puzzle, clue_id, clue_index};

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
            work(view.ok_or_else(|| Failure::usage("an argument is not a GridpressView"))?)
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
    PuzzleView::static_type().into_glib()
}

#[unsafe(no_mangle)]
extern "C" fn gridpress_view_new() -> *mut GtkWidget {
    infallible(|| {
        // GTK would crash making any widget.
        if gtk4::gdk::Display::default().is_none() {
            return Err(Failure::usage("a view needs GTK to have been started"));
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
