//! What the command and the app need and other programs don't. It may change in any release.

pub use crate::book::{BookPlan, Manifest};
pub use crate::choices::{Choice, Named};
pub use crate::construct::search::settings::new_seed;
pub use crate::document::PdfWriter;
pub use crate::error::{Checked, Printable, counted, excerpt};
pub use crate::export::Export;
pub use crate::files::{
    FILE_VERSION, FileWriter, OutputKind, has_extension, read_capped, read_file, read_versioned,
    write_error,
};
pub use crate::formats::{folder::subfolders_left_out, summary_json};
#[cfg(feature = "gui")]
pub use crate::gui::accessible::describe;
pub use crate::layouts::Joiner;
pub use crate::limits::{FILE_BYTES, WORD_LIST_BYTES};
pub use crate::lists::{SavedWord, SavedWorksheet};
pub use crate::options::{PageOption, ValueKind, parse_length};
pub use crate::parallel::map as parallel_map;
pub use crate::puzzle::{Facts, png_chunk};
pub use crate::typeset::skip_system_font_setup;
pub use crate::words::Download;
