//! What a book is made from, as a `book.toml` lists it.

mod file;
mod keys;
mod load;
mod sources;
mod values;

use std::path::{Path, PathBuf};

use super::{BookPhrases, PaperColor};
use crate::error::Warning;
use crate::files::{Decoding, has_extension};
use crate::layouts::{PageOptions, Paper};
use crate::puzzle::{Color, Numbering};

/// The choices for a book, and the names of its files, none of which has been read yet.
#[derive(Debug, Clone, Default)]
pub(crate) struct Manifest {
    pub title: String,
    pub subtitle: String,
    pub author: String,
    /// For the title page.
    pub picture: Option<PathBuf>,
    pub copyright: Option<Text>,
    pub introduction: Option<Text>,
    pub parts: Vec<Part>,
    pub output: Option<PathBuf>,
    /// These two replace the paper of `options`, since the usual one depends on `booklet`.
    pub paper: Option<Paper>,
    pub landscape: bool,
    pub options: PageOptions,
    pub gutter: Option<f64>,
    pub numbering: Option<Numbering>,
    pub solutions_per_page: Option<usize>,
    pub booklet: bool,
    /// Where to write the cover.
    pub cover: Option<PathBuf>,
    pub paper_color: PaperColor,
    pub cover_color: Option<Color>,
    pub back_text: Option<Text>,
    pub phrases: BookPhrases,
    pub decoding: Decoding,
    /// From reading the `book.toml`.
    pub warnings: Vec<Warning>,
}

/// A section, or the puzzles that are in none.
#[derive(Debug, Clone, Default)]
pub(crate) struct Part {
    title: String,
    introduction: Option<Text>,
    sources: Vec<Source>,
}

/// A puzzle, a folder of them, or a pattern.
#[derive(Debug, Clone)]
struct Source {
    /// What `path` is relative to.
    base: PathBuf,
    path: PathBuf,
    /// The `book.toml` and the line that named it.
    named_at: Option<(String, usize)>,
}

/// Text that was given in place, or as the name of a file.
#[derive(Debug, Clone)]
pub(crate) enum Text {
    Given(String),
    File(PathBuf),
}

impl Text {
    pub fn new(text: &str, base: &Path) -> Self {
        match !text.contains('\n') && has_extension(Path::new(text), &["txt", "text", "md"]) {
            true => Self::File(base.join(text)),
            false => Self::Given(text.to_owned()),
        }
    }
}

impl Manifest {
    /// For these puzzle files and folders of them, in order.
    pub fn of_puzzles(paths: &[PathBuf]) -> Self {
        let source = |path: &PathBuf| Source {
            base: PathBuf::new(),
            path: path.clone(),
            named_at: None,
        };
        let part = Part {
            sources: paths.iter().map(source).collect(),
            ..Part::default()
        };
        Self {
            parts: vec![part],
            ..Self::default()
        }
    }
}
