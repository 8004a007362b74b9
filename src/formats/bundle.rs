//! The files in a ZIP archive or a folder, read within the limits.

use std::collections::HashSet;
use std::io::{Cursor, Write};
use std::path::{Path, PathBuf};

use zip::ZipWriter;
use zip::result::ZipResult;
use zip::write::SimpleFileOptions;

use crate::error::{Error, Result};
use crate::files::zip::{DIRECTORY_ENTRY, Zip, unpack};
use crate::{files, limits};

/// One file of a bundle.
#[derive(Debug, Clone)]
pub(super) struct Member {
    /// Its path inside the bundle, with forward slashes.
    pub path: String,
    index: usize,
}

impl Member {
    /// The last part of its path, in lower case.
    pub fn name(&self) -> String {
        self.path.rsplit('/').next().unwrap_or("").to_lowercase()
    }

    pub fn folder(&self) -> &str {
        self.path.rsplit_once('/').map_or("", |(folder, _)| folder)
    }
}

enum Store<'a> {
    Zip(Zip<'a>),
    Folder(Vec<PathBuf>),
}

pub(super) struct Bundle<'a> {
    store: Store<'a>,
    members: Vec<Member>,
}

impl<'a> Bundle<'a> {
    pub fn from_zip(bytes: &'a [u8]) -> Result<Self> {
        let zip = files::zip::open(bytes)?;
        let mut members = Vec::new();
        for index in 0..zip.len() {
            if let Some(Ok(name)) = zip.name_for_index(index) {
                let path = name.replace('\\', "/");
                members.push(Member { path, index });
            }
        }
        // The library keeps only the last entry of a name. The others are listed too, so that
        // a reader sees the ambiguity.
        let directory = bytes.get(zip.central_directory_start() as usize..);
        let repeated = repeated_names(directory.unwrap_or_default());
        let shadowed = members.iter().filter(|m| repeated.contains(&m.path));
        members.extend(shadowed.cloned().collect::<Vec<_>>());
        members.retain(|member| !member.path.ends_with('/') && !is_litter(&member.path));
        let store = Store::Zip(zip);
        Ok(Self { store, members })
    }

    pub fn from_folder(root: &Path) -> Result<Self> {
        let (mut pending, mut paths, mut seen) = (vec![root.to_owned()], Vec::new(), 0);
        while let Some(folder) = pending.pop() {
            for entry in folder.read_dir().map_err(files::read_error)? {
                let entry = entry.map_err(files::read_error)?;
                seen += 1;
                limits::check_entries(seen)?;
                if is_litter(&entry.file_name().to_string_lossy()) {
                    continue;
                }
                if entry.file_type().map_err(files::read_error)?.is_dir() {
                    pending.push(entry.path());
                } else if entry.path().is_file() {
                    paths.push(entry.path());
                }
            }
        }
        paths.sort();
        let member = |(index, path): (usize, &PathBuf)| {
            let inside = path.strip_prefix(root).unwrap_or(path);
            let path = inside.to_string_lossy().replace('\\', "/");
            Member { path, index }
        };
        let members = paths.iter().enumerate().map(member).collect();
        let store = Store::Folder(paths);
        Ok(Self { store, members })
    }

    pub fn members(&self) -> &[Member] {
        &self.members
    }

    pub fn read(&mut self, member: &Member) -> Result<Vec<u8>> {
        match &mut self.store {
            Store::Folder(paths) => files::read_file(&paths[member.index], limits::FILE_BYTES),
            Store::Zip(zip) => unpack(zip, member.index).map_err(|error| error.at(&member.path)),
        }
    }
}

/// A ZIP of these files. It has no dates in it, so the same files give the same bytes.
pub(super) fn zip(files: &[(&str, &[u8])]) -> Result<Vec<u8>> {
    let pack = || -> ZipResult<_> {
        let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
        for (name, contents) in files {
            zip.start_file(name, SimpleFileOptions::default())?;
            zip.write_all(contents)?;
        }
        Ok(zip.finish()?.into_inner())
    };
    pack().map_err(|error| Error::output(format!("can't be zipped ({error})")).with_source(error))
}

/// Hidden files and what file managers leave behind.
fn is_litter(path: &str) -> bool {
    let hidden = |part: &str| part.starts_with('.') && !matches!(part, "." | "..");
    path.split('/')
        .any(|part| hidden(part) || part.eq_ignore_ascii_case("__MACOSX"))
}

/// The names that a ZIP's central directory lists more than once.
fn repeated_names(mut directory: &[u8]) -> HashSet<String> {
    const HEADER: usize = 46;
    let (mut seen, mut repeated) = (HashSet::new(), HashSet::new());
    while directory.starts_with(DIRECTORY_ENTRY) && directory.len() >= HEADER {
        let length = |at: usize| usize::from(directory[at]) | usize::from(directory[at + 1]) << 8;
        let name = directory.get(HEADER..HEADER + length(28)).unwrap_or(&[]);
        if !seen.insert(name) {
            repeated.insert(String::from_utf8_lossy(name).replace('\\', "/"));
        }
        let next = HEADER + length(28) + length(30) + length(32);
        directory = directory.get(next..).unwrap_or(&[]);
    }
    repeated
}
