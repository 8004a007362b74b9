//! The files that a program has read or will read, which it must never overwrite.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use crate::error::{Error, Result};

/// Whether a file of this name, anywhere in some folder, would be read with that folder.
type IsMember = fn(&str) -> bool;

/// All by their real paths.
pub(crate) struct Inputs {
    files: BTreeSet<PathBuf>,
    folders: Vec<(PathBuf, IsMember)>,
}

impl Inputs {
    pub const NONE: Self = Self {
        files: BTreeSet::new(),
        folders: Vec::new(),
    };

    pub fn add_file(&mut self, path: &Path) {
        let real = path.canonicalize().ok();
        self.files.extend(real.filter(|real| real.is_file()));
    }

    /// Protects a folder's members, and the names under which a new file would become one.
    pub fn add_folder(&mut self, path: &Path, is_member: IsMember) {
        let real = path.canonicalize().ok();
        self.folders.extend(real.map(|real| (real, is_member)));
    }

    /// Refuses to write at `real`, a path with no links in it, if that would change an input.
    pub(super) fn refuse(&self, real: &Path) -> Result<()> {
        let name = real.file_name().unwrap_or_default().to_string_lossy();
        let holds = |(folder, is_member): &(PathBuf, IsMember)| {
            real.starts_with(folder) && is_member(&name.to_lowercase())
        };
        let is_member = self.folders.iter().any(holds);
        if self.files.contains(real) || (is_member && real.exists()) {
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
}
