//! Starting GTK under the app's name.

use gridpress::{Error, ErrorKind, Result};
use gtk4::glib;

/// Names the icon and the `.desktop` file.
const APP_NAME: &str = "gridpress";

/// Initialises GTK once for the process.
pub fn start_gtk() -> Result<()> {
    glib::set_prgname(Some(APP_NAME));
    glib::set_application_name("Gridpress");
    // GTK's passing remarks, such as that the print dialog has no parent, are not for users.
    glib::log_set_writer_func(|level, fields| match level {
        glib::LogLevel::Message => glib::LogWriterOutput::Handled,
        _ => glib::log_writer_default(level, fields),
    });
    gtk4::init()
        .map_err(|_| Error::new(ErrorKind::Output, "there is no display to open a window on"))?;
    gtk4::Window::set_default_icon_name(APP_NAME);
    Ok(())
}
