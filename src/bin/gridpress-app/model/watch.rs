//! Noticing that a puzzle has changed on disk.
//!
//! It compares sizes and dates. Unlike a change notification, that also works on a network drive,
//! through a link, for an editor that saves by renaming, and for every file of a folder.

use std::path::{Path, PathBuf};
use std::time::SystemTime;

/// A puzzle's folder holds a few files. This bounds the work if it holds many.
const MOST_FILES: usize = 500;

type Stamp = Vec<(PathBuf, u64, Option<SystemTime>)>;

#[derive(Clone)]
pub struct Watch {
    path: PathBuf,
    read: Stamp,
    seen: Stamp,
}

impl Watch {
    pub fn new(path: PathBuf) -> Self {
        let read = stamp(&path);
        Self {
            path,
            seen: read.clone(),
            read,
        }
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Whether it has changed and then kept still for one check, so is no longer being written.
    pub fn has_changed(&mut self) -> bool {
        let now = stamp(&self.path);
        let settled = now == self.seen && now != self.read;
        if settled {
            self.read.clone_from(&now);
        }
        self.seen = now;
        settled
    }
}

fn stamp(path: &Path) -> Stamp {
    let (mut stamp, mut pending) = (
        Vec::new(),
        std::collections::VecDeque::from([path.to_owned()]),
    );
    while let Some(path) = pending.pop_front().filter(|_| stamp.len() < MOST_FILES) {
        let Ok(metadata) = path.metadata() else {
            continue;
        };
        if metadata.is_dir() {
            let entries = path.read_dir().into_iter().flatten().flatten();
            pending.extend(entries.take(MOST_FILES).map(|entry| entry.path()));
        }
        stamp.push((path, metadata.len(), metadata.modified().ok()));
    }
    stamp
}
