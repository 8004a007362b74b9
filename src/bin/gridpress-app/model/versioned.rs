//! The app's own files: JSON objects that carry the version of their format.

use std::fs;
use std::path::{Path, PathBuf};

use gridpress::internal::{FILE_BYTES, FILE_VERSION, read_file, read_versioned, write_error};
use gridpress::{Error, Result};
use gtk4::glib;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Deserializer, Serialize};

use crate::common::WRITER;

/// A worksheet holds its own picture and those of its clues, in Base64.
pub const MOST_BYTES: u64 = 3 * FILE_BYTES;

pub fn config_folder() -> PathBuf {
    glib::user_config_dir().join("gridpress")
}

pub fn state_folder() -> PathBuf {
    let named = std::env::var_os("XDG_STATE_HOME").map(PathBuf::from);
    let state = named.filter(|folder| folder.is_absolute());
    (state.unwrap_or_else(|| glib::home_dir().join(".local/state"))).join("gridpress")
}

#[derive(Serialize)]
struct Versioned<T> {
    version: u64,
    #[serde(flatten)]
    contents: T,
}

pub fn read<T: DeserializeOwned>(path: &Path) -> Result<T> {
    read_versioned(&read_file(path, MOST_BYTES)?).map_err(|error| error.in_file(path.display()))
}

/// What a file holds, if there is one. One that can't be used is copied to `NAME.bak`, since it
/// will be replaced.
pub fn read_or_set_aside<T: DeserializeOwned>(path: &Path) -> Option<T> {
    let set_aside = |_: &Error| _ = fs::copy(path, path.with_added_extension("bak"));
    path.is_file()
        .then(|| read(path).inspect_err(set_aside).ok())?
}

pub fn write(path: &Path, contents: impl Serialize) -> Result<()> {
    // If this fails, so does the writing, which says why.
    let _ = path.parent().map(fs::create_dir_all);
    let version = FILE_VERSION;
    WRITER.write(path, |out| {
        let written = serde_json::to_writer_pretty(&mut *out, &Versioned { version, contents });
        (written.map_err(Into::into).and_then(|()| writeln!(out))).map_err(write_error)
    })
}

/// For a field whose damage is no reason to lose the others.
pub fn or_default<'de, D: Deserializer<'de>, T: DeserializeOwned + Default>(
    field: D,
) -> std::result::Result<T, D::Error> {
    Ok(T::deserialize(serde_json::Value::deserialize(field)?).unwrap_or_default())
}
