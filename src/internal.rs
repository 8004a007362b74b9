//! What the command and the app need and other programs don't. It may change in any release.

pub use crate::book::{BookPlan, Manifest, first_of};
pub use crate::choices::{Choice, Named};
pub use crate::document::PdfWriter;
pub use crate::error::{Checked, Printable, capitalized, counted, excerpt};
pub use crate::export::Export;
pub use crate::files::{
    FileWriter, OutputKind, decode, has_extension, read_capped, read_file, write_error,
};
pub use crate::formats::{folder::subfolders_left_out, summary_json};
#[cfg(feature = "gui")]
pub use crate::gui::{accessible::describe, question::ask};
pub use crate::layouts::Joiner;
pub use crate::limits::FILE_BYTES;
pub use crate::options::{INSTRUCTIONS, PageOption, ValueKind, parse_length};
pub use crate::parallel::{cores, map as parallel_map};
pub use crate::puzzle::{Facts, png_chunk};
pub use crate::typeset::skip_system_font_setup;
pub use crate::web::{index_of_pages, is_index};
#[cfg(feature = "construct")]
pub use crate::{
    construct::search::settings::new_seed,
    files::{FILE_VERSION, read_versioned},
    limits::WORD_LIST_BYTES,
    lists::{SavedWord, SavedWorksheet},
    puzzle::accents::in_plain_letters,
    words::Download,
};
