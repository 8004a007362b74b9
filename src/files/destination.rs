//! What a path that is to be written leads to.

use std::fs;
use std::path::{Path, PathBuf};

use super::inputs::refuse_input;
use crate::error::{Error, Result, io_cause};

/// As many links in a row as Linux follows.
const MOST_LINKS: usize = 40;

#[derive(Debug, PartialEq, Eq)]
pub(crate) enum OutputKind {
    /// A file, new or old, by its real path.
    File(PathBuf),
    /// One that the process was given open, such as `/dev/stdout`, by its number.
    Descriptor(u32),
    /// A device or a pipe, which can't be replaced, only written to.
    Device,
}

impl OutputKind {
    pub fn of(path: &Path) -> Self {
        let mut path = path.to_owned();
        for _ in 0..MOST_LINKS {
            let folder = path.parent().filter(|parent| parent != &Path::new(""));
            let (Ok(folder), Some(name)) = (
                folder.unwrap_or(Path::new(".")).canonicalize(),
                path.file_name(),
            ) else {
                break;
            };
            let lists_descriptors = folder.ends_with("fd")
                && (folder.starts_with("/proc") || folder.starts_with("/dev"));
            if lists_descriptors && let Ok(number) = name.to_string_lossy().parse() {
                return Self::Descriptor(number);
            }
            path = folder.join(name);
            // Following a link keeps it a link.
            match path.read_link() {
                Ok(target) => path = folder.join(target),
                Err(_) => break,
            }
        }
        match path.metadata() {
            Ok(existing) if !existing.is_file() => Self::Device,
            _ => Self::File(path.canonicalize().unwrap_or(path)),
        }
    }
}

/// Refuses an input or a write-protected file. Call it for all of a set before writing any.
pub(crate) fn check_writable(path: &Path) -> Result<()> {
    let checked = match OutputKind::of(path) {
        OutputKind::File(real) => refuse_input(&real).and_then(|()| refuse_protected(&real)),
        OutputKind::Descriptor(_) => path
            .canonicalize()
            .map_or(Ok(()), |real| refuse_input(&real)),
        OutputKind::Device if path.is_dir() => {
            Err(Error::output("can't be written: it is a folder"))
        }
        OutputKind::Device => Ok(()),
    };
    checked.map_err(|error| error.in_file(path.display()))
}

/// Replacing a file needs only its folder's permission, so the file's own must be asked for.
fn refuse_protected(path: &Path) -> Result<()> {
    let cause = match path.metadata() {
        Ok(existing) if existing.permissions().readonly() => "it is write-protected".into(),
        Ok(_) => match fs::File::options().write(true).open(path) {
            Ok(_) => return Ok(()),
            Err(error) => io_cause(&error),
        },
        Err(_) if path.is_symlink() => "its links lead round in a circle".into(),
        Err(_) => return Ok(()),
    };
    Err(Error::output(format!("can't be written: {cause}"))
        .with_hint("choose another name, or change the file's permissions"))
}
