//! The files that a command has read or will read, which it must never overwrite.

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

use crate::error::{Error, Result};

/// Whether a file of this name, anywhere in some folder, would be read with that folder.
type IsMember = fn(&str) -> bool;

/// All by their real paths.
#[derive(Default)]
struct Inputs {
    files: HashSet<PathBuf>,
    folders: Vec<(PathBuf, IsMember)>,
}

/// `None` in an app that uses the library, which may well mean to save over what it opened.
static INPUTS: Mutex<Option<Inputs>> = Mutex::new(None);

fn inputs() -> MutexGuard<'static, Option<Inputs>> {
    INPUTS.lock().unwrap_or_else(PoisonError::into_inner)
}

/// From now on, this process refuses to write any file that it has read.
pub(crate) fn protect_inputs() {
    inputs().get_or_insert_default();
}

pub(crate) fn add_input(path: &Path) {
    if let Some(inputs) = inputs().as_mut() {
        let real = path.canonicalize().ok();
        inputs.files.extend(real.filter(|real| real.is_file()));
    }
}

/// Protects a folder's members, and the names under which a new file would become one.
pub(crate) fn add_input_folder(path: &Path, is_member: IsMember) {
    if let Some(inputs) = inputs().as_mut() {
        let real = path.canonicalize().ok();
        inputs.folders.extend(real.map(|real| (real, is_member)));
    }
}

/// Refuses to write at `real`, a path with no links in it, if that would change an input.
pub(super) fn refuse_input(real: &Path) -> Result<()> {
    let inputs = inputs();
    let Some(inputs) = inputs.as_ref() else {
        return Ok(());
    };
    let name = real.file_name().unwrap_or_default().to_string_lossy();
    let holds = |(folder, is_member): &(PathBuf, IsMember)| {
        real.starts_with(folder) && is_member(&name.to_lowercase())
    };
    let is_member = inputs.folders.iter().any(holds);
    if inputs.files.contains(real) || (is_member && real.exists()) {
        return Err(Error::output("it is an input, and is never overwritten")
            .with_hint("choose another name for the output"));
    }
    match is_member {
        true => Err(
            Error::output("it would be read as a part of the puzzle in its folder")
                .with_hint("write it outside that folder"),
        ),
        false => Ok(()),
    }
}
