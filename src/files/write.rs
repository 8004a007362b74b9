//! Writing a file whole or not at all.

use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

use crate::error::{Error, Result, io_cause};

/// Temporary files now being written, for Ctrl-C to remove.
static UNFINISHED: Mutex<Vec<PathBuf>> = Mutex::new(Vec::new());

fn unfinished() -> MutexGuard<'static, Vec<PathBuf>> {
    UNFINISHED.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Removes every half-written file. No other can be started or finished while the result lives.
#[must_use]
pub(crate) fn discard_unfinished() -> impl Sized {
    let paths = unfinished();
    for path in paths.iter() {
        let _ = fs::remove_file(path);
    }
    paths
}

/// Names for `count` files: `path` itself for one, else `out-1.png`, `out-2.png` and so on.
pub(crate) fn numbered(path: &Path, count: usize) -> Vec<PathBuf> {
    let nth = |number: usize| {
        let mut name = path.file_stem().unwrap_or_default().to_owned();
        name.push(format!("-{number}"));
        if let Some(extension) = path.extension() {
            name.push(".");
            name.push(extension);
        }
        path.with_file_name(name)
    };
    match count {
        1 => vec![path.to_owned()],
        _ => (1..=count).map(nth).collect(),
    }
}

/// Replaces `path` with what `write` produces, or leaves it as it was.
pub(crate) fn write_whole(
    path: &Path,
    write: impl FnOnce(&mut dyn Write) -> Result<()>,
) -> Result<()> {
    let result = match fs::metadata(path) {
        // A device or a pipe can't be replaced, only written to.
        Ok(existing) if !existing.is_file() => File::create(path)
            .map_err(write_error)
            .and_then(|file| fill(&file, write)),
        existing => replace(path, existing.ok(), write),
    };
    result.map_err(|error| error.in_file(path.display()))
}

fn replace(
    path: &Path,
    existing: Option<fs::Metadata>,
    write: impl FnOnce(&mut dyn Write) -> Result<()>,
) -> Result<()> {
    // Following a link keeps it a link.
    let target = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
    let folder = target.parent().unwrap_or(Path::new(""));
    let temporary = {
        let mut paths = unfinished();
        let temporary = tempfile::Builder::new()
            .prefix(".gridpress-")
            .make_in(folder, |name| File::create_new(name))
            .map_err(write_error)?;
        paths.push(temporary.path().to_owned());
        temporary
    };
    let filled = fill(temporary.as_file(), write);
    let mut paths = unfinished();
    paths.retain(|other| other != temporary.path());
    filled?;
    if let Some(existing) = existing {
        // Some file systems have no permissions to set.
        let _ = temporary.as_file().set_permissions(existing.permissions());
    }
    temporary
        .persist(&target)
        .map(drop)
        .map_err(|failure| write_error(failure.error))
}

fn fill(file: &File, write: impl FnOnce(&mut dyn Write) -> Result<()>) -> Result<()> {
    let mut buffered = BufWriter::with_capacity(1 << 16, file);
    write(&mut buffered)?;
    buffered.flush().map_err(write_error)
}

/// The error for a failed write. A closed pipe counts as the reader cancelling.
pub(crate) fn write_error(error: io::Error) -> Error {
    let cause = format!("can't be written: {}", io_cause(&error));
    match error.kind() {
        io::ErrorKind::BrokenPipe => Error::new(crate::ErrorKind::Cancelled, cause),
        io::ErrorKind::NotFound => Error::output(cause).with_hint("create its folder first"),
        io::ErrorKind::StorageFull => {
            Error::output(cause).with_hint("free some space and try again")
        }
        _ => Error::output(cause),
    }
}
