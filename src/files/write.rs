//! Writing a file whole or not at all.

use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

use super::destination::{OutputKind, check_writable};
use crate::error::{Error, Result, io_cause};

/// Temporary files now being written, for a signal to remove.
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
/// A device takes them all, one after another.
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
    match count > 1 && matches!(OutputKind::of(path), OutputKind::File(_)) {
        true => (1..=count).map(nth).collect(),
        false => vec![path.to_owned(); count],
    }
}

/// Replaces `path` with what `write` produces, or leaves it as it was.
pub(crate) fn write_whole(
    path: &Path,
    write: impl FnOnce(&mut dyn Write) -> Result<()>,
) -> Result<()> {
    check_writable(path)?;
    let direct = |file: io::Result<File>| file.map_err(write_error);
    let result = match OutputKind::of(path) {
        OutputKind::File(real) => replace(&real, write),
        // The shell has already emptied it, unless what it holds is to be kept.
        OutputKind::Descriptor(_) => {
            direct(File::options().append(true).open(path)).and_then(|file| fill(&file, write))
        }
        OutputKind::Device => direct(File::create(path)).and_then(|file| fill(&file, write)),
    };
    result.map_err(|error| error.in_file(path.display()))
}

fn replace(target: &Path, write: impl FnOnce(&mut dyn Write) -> Result<()>) -> Result<()> {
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
    if let Ok(existing) = target.metadata() {
        // Some file systems have no owners or permissions, and only root may give a file away.
        #[cfg(unix)]
        {
            use std::os::unix::fs::{MetadataExt, fchown};
            let _ = fchown(temporary.as_file(), None, Some(existing.gid()));
            let _ = fchown(temporary.as_file(), Some(existing.uid()), None);
        }
        let _ = temporary.as_file().set_permissions(existing.permissions());
    }
    let filled = fill(temporary.as_file(), write);
    let mut paths = unfinished();
    paths.retain(|other| other != temporary.path());
    filled?;
    temporary
        .persist(target)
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
