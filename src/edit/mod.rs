//! Changing a puzzle. No GTK, and no word list.

mod draft;
mod editor;
mod editor_marks;
mod following;
mod review;
mod step;
mod typing;

pub use draft::Draft;
pub use editor::Editor;
pub use review::Figures;
