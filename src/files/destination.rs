//! What a path that is to be written leads to.

use std::path::{Path, PathBuf};

/// As many links in a row as Linux follows.
const MOST_LINKS: usize = 40;

/// What a path leads to, through any links.
#[derive(Debug, PartialEq, Eq)]
pub enum OutputKind {
    /// A file, new or old, by its real path.
    File(PathBuf),
    /// One that the process was given open, such as `/dev/stdout`, by its number.
    Descriptor(u32),
    /// A device or a pipe, which can't be replaced, only written to.
    Device,
}

impl OutputKind {
    /// Names for `count` files: `path` itself for one, else `out-1.png`, `out-2.png` and so on.
    /// A device takes them all, one after another.
    pub fn numbered(path: &Path, count: usize) -> Vec<PathBuf> {
        match count > 1 && matches!(Self::of(path), Self::File(_)) {
            true => (1..=count).map(|number| Self::nth(path, number)).collect(),
            false => vec![path.to_owned(); count],
        }
    }

    /// `out-2.png` for `out.png` and 2.
    pub(crate) fn nth(path: &Path, number: usize) -> PathBuf {
        let mut name = path.file_stem().unwrap_or_default().to_owned();
        name.push(format!("-{number}"));
        if let Some(extension) = path.extension() {
            name.push(".");
            name.push(extension);
        }
        path.with_file_name(name)
    }

    /// Follows links, even to a file that doesn't exist yet.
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
