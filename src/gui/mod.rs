//! Showing and printing pages in a GTK 4 app. Needs the `gui` feature, which is on by default.
//!
//! GTK must be initialised before these are called.
//!
//! ```no_run
//! use gridpress::gtk4::{self as gtk, prelude::*};
//! use gridpress::{PageOptions, Puzzle, gui, typeset};
//!
//! # fn show(window: &gtk::Window) -> Result<(), Box<dyn std::error::Error>> {
//! let (puzzle, options) = (Puzzle::sample(), PageOptions::new());
//! let page = gui::paintable(&typeset(&puzzle, &options)?, 0)?;
//! window.set_child(Some(&gtk::Picture::for_paintable(&page)));
//!
//! let operation = gui::print_operation(&puzzle, &options)?;
//! operation.run(gtk::PrintOperationAction::PrintDialog, Some(window))?;
//! # Ok(())
//! # }
//! ```

pub(crate) mod accessible;
mod paintable;
mod print;
mod view;

pub use paintable::paintable;
pub use print::{PrintDialog, print_document, print_operation, print_puzzles};
pub use view::PuzzleView;

use gtk4::glib;

use crate::error::{Error, Result};

/// Names the icon and the `.desktop` file.
const APP_NAME: &str = "gridpress";

/// Initialises GTK for the command's own windows.
pub(crate) fn start() -> Result<()> {
    glib::set_prgname(Some(APP_NAME));
    glib::set_application_name("Gridpress");
    // GTK's passing remarks, such as that the print dialog has no parent, are not for users.
    static QUIET: std::sync::Once = std::sync::Once::new();
    QUIET.call_once(|| {
        glib::log_set_writer_func(|level, fields| match level {
            glib::LogLevel::Message => glib::LogWriterOutput::Handled,
            _ => glib::log_writer_default(level, fields),
        });
    });
    gtk4::init().map_err(|_| Error::output("there is no display to open a window on"))?;
    gtk4::Window::set_default_icon_name(APP_NAME);
    Ok(())
}
