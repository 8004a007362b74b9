//! The app's own files: JSON objects that carry the version of their format.

use std::fs;
use std::path::{Path, PathBuf};

use gtk4::glib;
use serde_json::Value;

use crate::{Error, ErrorKind, Result, files};

const VERSION: u64 = 1;

pub fn config_folder() -> PathBuf {
    glib::user_config_dir().join("gridpress")
}

pub fn state_folder() -> PathBuf {
    let named = std::env::var_os("XDG_STATE_HOME").map(PathBuf::from);
    let state = named.filter(|folder| folder.is_absolute());
    (state.unwrap_or_else(|| glib::home_dir().join(".local/state"))).join("gridpress")
}

pub fn read(path: &Path) -> Result<Value> {
    let read = || {
        let text = files::read_saved_text(path)?;
        let damaged = |line| {
            Error::new(
                ErrorKind::Input,
                format!("line {line}: the file is damaged"),
            )
        };
        let value: Value = serde_json::from_str(text.trim_start_matches('\u{feff}'))
            .map_err(|error| damaged(error.line()))?;
        match value["version"].as_u64() {
            Some(VERSION) => Ok(value),
            Some(_) => Err(Error::new(
                ErrorKind::Input,
                "it was saved by a newer Gridpress",
            )),
            None => Err(Error::new(
                ErrorKind::Input,
                "it was not saved by Gridpress",
            )),
        }
    };
    read().map_err(|error| error.in_file(path.display()))
}

/// What a file holds, or null. One that can't be used is copied to `NAME.bak`, since it will be
/// replaced.
pub fn read_or_set_aside(path: &Path) -> Value {
    if !path.is_file() {
        return Value::Null;
    }
    read(path).unwrap_or_else(|_| {
        let _ = fs::copy(path, path.with_added_extension("bak"));
        Value::Null
    })
}

pub fn write(path: &Path, mut object: Value) -> Result<()> {
    if let Some(fields) = object.as_object_mut() {
        fields.shift_insert(0, "version".into(), VERSION.into());
    }
    // If this fails, so does the writing, which says why.
    let _ = path.parent().map(fs::create_dir_all);
    files::write_whole(path, |out| {
        writeln!(out, "{object:#}").map_err(files::write_error)
    })
}

/// The items of a list, or none if the value is something else.
pub fn items(value: &Value) -> impl Iterator<Item = &Value> {
    value.as_array().into_iter().flatten()
}
