//! Writing a file whole or not at all.

use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

use super::destination::OutputKind;
use super::inputs::Inputs;
use crate::error::{Error, ErrorKind, Result};

/// Writes files whole or not at all, and never over those that it is told to protect.
pub struct FileWriter {
    inputs: Mutex<Inputs>,
    /// Temporary files now being written.
    unfinished: Mutex<Vec<PathBuf>>,
}

fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl FileWriter {
    /// One that protects nothing yet. A program keeps one for its whole run.
    pub const fn unprotected() -> Self {
        Self {
            inputs: Mutex::new(Inputs::NONE),
            unfinished: Mutex::new(Vec::new()),
        }
    }

    pub(crate) fn inputs(&self) -> MutexGuard<'_, Inputs> {
        locked(&self.inputs)
    }

    /// Removes every half-written file. No other can be started or finished while the result lives.
    #[must_use]
    pub fn discard_unfinished(&self) -> impl Sized {
        let paths = locked(&self.unfinished);
        for path in paths.iter() {
            let _ = fs::remove_file(path);
        }
        paths
    }

    /// Refuses an input or a write-protected file. Call it for all of a set before writing any.
    pub fn check(&self, path: &Path) -> Result<()> {
        let refuse_input = |real: &Path| self.inputs().refuse(real);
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

    /// Replaces `path` with what `write` produces, or leaves it as it was.
    pub fn write(
        &self,
        path: &Path,
        write: impl FnOnce(&mut dyn Write) -> Result<()>,
    ) -> Result<()> {
        self.check(path)?;
        let direct = |file: io::Result<File>| file.map_err(write_error);
        let result = match OutputKind::of(path) {
            OutputKind::File(real) => self.replace(&real, write),
            // The shell has already emptied it, unless what it holds is to be kept.
            OutputKind::Descriptor(_) => {
                direct(File::options().append(true).open(path)).and_then(|file| fill(&file, write))
            }
            OutputKind::Device => direct(File::create(path)).and_then(|file| fill(&file, write)),
        };
        result.map_err(|error| error.in_file(path.display()))
    }

    fn replace(
        &self,
        target: &Path,
        write: impl FnOnce(&mut dyn Write) -> Result<()>,
    ) -> Result<()> {
        let folder = target.parent().unwrap_or(Path::new(""));
        let temporary = {
            let mut paths = locked(&self.unfinished);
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
        let mut paths = locked(&self.unfinished);
        paths.retain(|other| other != temporary.path());
        filled?;
        temporary
            .persist(target)
            .map(drop)
            .map_err(|failure| write_error(failure.error))
    }
}

/// Replacing a file needs only its folder's permission, so the file's own must be asked for.
fn refuse_protected(path: &Path) -> Result<()> {
    let refused = |cause| Error::output(format!("can't be written: {cause}"));
    let error = match path.metadata() {
        Ok(existing) if existing.permissions().readonly() => refused("it is write-protected"),
        Ok(_) => match File::options().write(true).open(path) {
            Ok(_) => return Ok(()),
            Err(error) => write_error(error),
        },
        Err(_) if path.is_symlink() => refused("its links lead round in a circle"),
        Err(_) => return Ok(()),
    };
    Err(error.with_hint("choose another name, or change the file's permissions"))
}

fn fill(file: &File, write: impl FnOnce(&mut dyn Write) -> Result<()>) -> Result<()> {
    let mut buffered = BufWriter::with_capacity(1 << 16, file);
    write(&mut buffered)?;
    buffered.flush().map_err(write_error)
}

/// The error for a failed write. A closed pipe counts as the reader cancelling.
pub fn write_error(error: io::Error) -> Error {
    let cause = error.kind();
    let failed = |kind| Error::of_io(kind, "can't be written", error);
    match cause {
        io::ErrorKind::BrokenPipe => failed(ErrorKind::Cancelled),
        io::ErrorKind::NotFound => failed(ErrorKind::Output).with_hint("create its folder first"),
        io::ErrorKind::StorageFull => {
            failed(ErrorKind::Output).with_hint("free some space and try again")
        }
        _ => failed(ErrorKind::Output),
    }
}
