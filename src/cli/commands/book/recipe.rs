//! The choices for a book: the flags, with a `book.toml` behind them if there is one.

use std::path::{Path, PathBuf};

use super::{Checked, file};
use crate::book::{Book, BookPhrases, BookSection, SOLUTIONS_PER_PAGE};
use crate::cli::args::book::BookArgs;
use crate::cli::args::shared::{FormatArg, SolutionArg};
use crate::cli::input;
use crate::cli::pages::PageSettings;
use crate::layouts::parse_length;
use crate::{Error, Result, files, limits};

const USUAL_TITLE: &str = "Crosswords";
/// Two of these fill a Letter sheet.
const BOOKLET_PAPER: &str = "5.5x8.5in";
/// An introduction: a hundred pages or more.
const TEXT_BYTES: u64 = 1 << 20;

pub struct Recipe {
    pub args: BookArgs,
    /// The output's name where `-o` gives none.
    pub stem: String,
    pub copyright: Option<Text>,
    pub introduction: Option<Text>,
    pub parts: Vec<Part>,
    pub phrases: BookPhrases,
}

/// A section, or the puzzles that are in none.
#[derive(Default)]
pub struct Part {
    pub title: String,
    pub introduction: Option<Text>,
    pub sources: Vec<Source>,
}

/// A puzzle, a folder of them, or a pattern.
pub struct Source {
    /// What `path` is relative to.
    pub base: PathBuf,
    pub path: PathBuf,
    /// The `book.toml` and the line that named it.
    pub named_at: Option<(String, usize)>,
}

/// Text that was given in place, or as the name of a file.
pub enum Text {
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

    fn read(&self) -> Result<String> {
        let path = match self {
            Self::Given(text) => return Ok(text.trim().into()),
            Self::File(path) => path,
        };
        match files::decode_text(&files::read_file(path, TEXT_BYTES)?).trim() {
            "" => Err(Error::input("it has no text").in_file(path.display())),
            text => Ok(text.into()),
        }
    }
}

pub fn has_extension(path: &Path, extensions: &[&str]) -> bool {
    let is_known =
        |found: &std::ffi::OsStr| extensions.iter().any(|e| found.eq_ignore_ascii_case(e));
    path.extension().is_some_and(is_known)
}

/// The error for a count of solutions that isn't allowed.
pub fn check_solutions_per_page(count: usize) -> Result<usize> {
    match SOLUTIONS_PER_PAGE.contains(&count) {
        true => Ok(count),
        false => Err(
            Error::usage(format!("{count} solutions can't share a page"))
                .hint("use 1, 2, 4, 6 or 9"),
        ),
    }
}

impl Recipe {
    pub fn new(args: &BookArgs) -> Checked<Self> {
        let text = |text: &Option<String>| Some(Text::new(text.as_ref()?, Path::new("")));
        let mut recipe = Self {
            args: args.clone(),
            stem: "book".into(),
            copyright: text(&args.copyright),
            introduction: text(&args.introduction),
            parts: Vec::new(),
            phrases: BookPhrases::default(),
        };
        let is_toml = |path: &PathBuf| has_extension(path, &["toml"]);
        match &args.inputs[..] {
            [path] if is_toml(path) => {
                recipe.stem = input::stem(path);
                file::read(path, &mut recipe)?;
            }
            paths if paths.iter().any(is_toml) => {
                let error = Error::usage("a book comes from one .toml file or from puzzles");
                return Err(vec![error.hint("list the puzzles in the .toml file")]);
            }
            paths => {
                let source = |path: &PathBuf| Source {
                    base: PathBuf::new(),
                    path: path.clone(),
                    named_at: None,
                };
                recipe.parts.push(Part {
                    sources: paths.iter().map(source).collect(),
                    ..Part::default()
                });
            }
        }
        recipe.args.booklet &= !args.no_booklet;
        if recipe.args.booklet {
            let paper = &mut recipe.args.pages.paper;
            paper.get_or_insert_with(|| BOOKLET_PAPER.into());
        }
        Ok(recipe)
    }

    /// Refuses the options that other commands take but a book can't.
    pub fn check(&self) -> Result<()> {
        let args = &self.args;
        let names_other_format = args.output.output.as_ref().is_some_and(|path| {
            let is_folder = path.is_dir() || path.to_string_lossy().ends_with('/');
            !is_folder && path.extension().is_some() && !has_extension(path, &["pdf"])
        });
        if names_other_format || args.output.format.is_some_and(|f| f != FormatArg::Pdf) {
            return Err(Error::usage("a book can only be a PDF").hint("end its name with .pdf"));
        }
        if args.pages.solution == Some(SolutionArg::Only) {
            return Err(Error::usage("a book can't hold only solutions")
                .hint("use --solution page or none, or `gridpress render --solution only`"));
        }
        let per_page = args.solutions_per_page.map(check_solutions_per_page);
        per_page.transpose()?;
        let subtitle = args.subtitle.as_deref().unwrap_or("");
        limits::check_length("--subtitle", subtitle, limits::NOTE_CHARS)
    }

    /// The files other than puzzles that the book is made from.
    pub fn other_inputs(&self) -> impl Iterator<Item = PathBuf> {
        let of_parts = self.parts.iter().map(|part| &part.introduction);
        let texts = [&self.copyright, &self.introduction]
            .into_iter()
            .chain(of_parts);
        let files = texts.flatten().filter_map(|text| match text {
            Text::File(path) => Some(path),
            Text::Given(_) => None,
        });
        files.chain(&self.args.inputs).cloned()
    }

    /// The book without its puzzles, whose `paths` are given part by part. A text that can't be
    /// read is added to `errors`.
    pub fn book(
        &self,
        settings: &PageSettings,
        paths: &[Vec<PathBuf>],
        errors: &mut Vec<Error>,
    ) -> Result<Book> {
        let args = &self.args;
        let mut read = |text: &Option<Text>| {
            let text = text.as_ref().map(Text::read).transpose();
            let text = text.map_err(|error| errors.push(error));
            text.ok().flatten().unwrap_or_default()
        };
        let mut first = 0;
        let section = |(part, paths): (&Part, &Vec<PathBuf>)| {
            first += paths.len();
            BookSection {
                title: cleaned(&part.title),
                introduction: read(&part.introduction),
                entries: first - paths.len()..first,
            }
        };
        let sections = self.parts.iter().zip(paths).map(section).collect();
        let line = |text: &Option<String>| cleaned(text.as_deref().unwrap_or(""));
        let title = Some(line(&settings.title)).filter(|title| !title.is_empty());
        let gutter = args.gutter.as_deref().map(parse_length).transpose();
        let picture_name = args.pages.image.as_deref().map(input::name);
        Ok(Book {
            title: title.unwrap_or_else(|| USUAL_TITLE.into()),
            subtitle: line(&args.subtitle),
            author: line(&settings.author),
            copyright: read(&self.copyright),
            introduction: read(&self.introduction),
            picture: picture_name.zip(settings.picture.clone()),
            entries: Vec::new(),
            sections,
            options: settings.options.clone(),
            gutter: gutter.map_err(|error| error.at("--gutter"))?,
            solutions_per_page: args.solutions_per_page,
            booklet: args.booklet,
            phrases: self.phrases.clone(),
        })
    }
}

/// Text without its control characters, which the outline and the metadata can't hold.
pub fn cleaned(text: &str) -> String {
    crate::puzzle::StyledText::from(text).as_str().trim().into()
}
