//! What a book is made from, as a `book.toml` lists it.

mod file;
mod keys;
mod load;
mod sources;
mod values;

use std::path::{Path, PathBuf};

use super::BookPhrases;
use crate::choices::PaperColor;
use crate::error::{Error, Result, Warning, excerpt};
use crate::files::{Decoding, has_extension};
use crate::options::PageOptions;
use crate::puzzle::Color;

/// The choices for a book, and the names of its files, none of which has been read yet.
#[derive(Debug, Clone, Default)]
pub struct Manifest {
    /// Where to write the book.
    pub output: Option<PathBuf>,
    /// Where to write the cover.
    pub cover: Option<PathBuf>,
    /// Its title and author are the book's.
    pub options: PageOptions,
    /// For its puzzles and texts.
    pub decoding: Decoding,
    subtitle: String,
    /// For the title page, unless `options` has one.
    pub picture: Option<PathBuf>,
    copyright: Option<Text>,
    introduction: Option<Text>,
    parts: Vec<Part>,
    gutter: Option<f64>,
    solutions_per_page: Option<usize>,
    booklet: bool,
    paper_color: PaperColor,
    cover_color: Option<Color>,
    cover_image: Option<PathBuf>,
    /// Each page option that was set, as it would be typed after its flag.
    pub given: Vec<(&'static str, String)>,
    /// A file of options alone names no puzzles.
    parts_are_optional: bool,
    back_text: Option<Text>,
    phrases: BookPhrases,
    /// From reading the `book.toml`.
    warnings: Vec<Warning>,
}

/// A section, or the puzzles that are in none.
#[derive(Debug, Clone, Default)]
struct Part {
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
enum Text {
    Given(String),
    File(PathBuf),
}

impl Text {
    fn new(text: &str, base: &Path) -> Result<Self> {
        const OTHER_DOCUMENTS: [&str; 10] = [
            "doc", "docx", "odt", "rtf", "pages", "pdf", "htm", "html", "tex", "epub",
        ];
        let path = base.join(text);
        match () {
            () if text.contains('\n') => Ok(Self::Given(text.into())),
            // A sentence may end in a web address, which is no file's name.
            () if has_extension(&path, &OTHER_DOCUMENTS)
                && !text.contains("://")
                && !text.contains("www.") =>
            {
                Err(Error::input(format!("{} is not plain text", excerpt(text)))
                    .with_hint("save it as a .txt file, and name that"))
            }
            () if has_extension(&path, &["txt", "text", "md", "markdown"]) || path.is_file() => {
                Ok(Self::File(path))
            }
            () => Ok(Self::Given(text.into())),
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
